#include "core/solve/lv-fix.h"

#include "core/engine/base/lv-i18n.h"
#include "core/solve/lv-mend.h"
#include "core/solve/lv-obstacle.h"
#include "core/solve/lv-steps.h"

#define CHANGES_PER_LOST_UNIT 3

G_DEFINE_QUARK (lv - fix - error - quark, lv_fix_error)

LvRepair *
lv_fix_within (const LvReport *report, LvFixStyle style, const LvBounds *bounds,
               GCancellable *cancellable, GError **error)
{
  if (report->verdict == LV_VERDICT_LEGAL)
    return lv_repair_new (report, report, LV_NOWHERE);
  if (!lv_obstacle_rule_out (report, error))
    return NULL;

  const LvModelOptions options = {
    style == LV_FIX_KEEP_UNITS ? LV_PURPOSE_KEEP_UNITS : LV_PURPOSE_FEWER_EDITS,
    .bounds = bounds,
    .cancellable = cancellable,
  };
  g_autoptr (LvModel) model = lv_model_new (report, &options);
  LvOutcome outcome = model != NULL ? lv_mend (model) : LV_OUTCOME_GAVE_UP;
  g_autoptr (LvReport) after = lv_outcome_is_solved (outcome) ? lv_model_read (model) : NULL;

  if (after == NULL)
    {
      lv_obstacle_explain (report, &options, outcome, error);
      return NULL;
    }

  LvRepair *repair = lv_repair_new (model->origin, after, LV_NOWHERE);
  repair->cut_short = outcome != LV_OUTCOME_BEST;
  return repair;
}

LvRepair *
lv_fix (const LvReport *report, LvFixStyle style, GCancellable *cancellable, GError **error)
{
  return lv_fix_within (report, style, NULL, cancellable, error);
}

/* Each style weighs harm in its own way, so they are compared by a plain count of changes. */
static int
count_changes (const LvReport *report, const LvRepair *repair)
{
  int lost =
      (int) lv_roster_count_units (report->roster) - (int) lv_roster_count_units (repair->roster);
  int changes = (CHANGES_PER_LOST_UNIT - 1) * MAX (lost, 0);

  for (guint i = 0; i < repair->steps->len; i++)
    changes += (int) ((const LvStep *) repair->steps->pdata[i])->moves->len;
  return changes;
}

GPtrArray *
lv_offer_fixes (const LvReport *report, const LvBounds *bounds, GCancellable *cancellable,
                GError **error)
{
  LvRepair *gentle = lv_fix_within (report, LV_FIX_KEEP_UNITS, bounds, cancellable, error);

  if (gentle == NULL)
    return NULL;

  g_autoptr (LvRepair) brief =
      lv_fix_within (report, LV_FIX_FEWER_EDITS, bounds, cancellable, NULL);
  GPtrArray *offers = lv_offers_new ();

  lv_offers_insert (offers, -1, _ ("Keep Units"), gentle);
  if (brief != NULL && brief->steps->len < gentle->steps->len)
    {
      int index = count_changes (report, brief) < count_changes (report, gentle) ? 0 : -1;

      lv_offers_insert (offers, index, _ ("Fewer Edits"), g_steal_pointer (&brief));
    }
  return offers;
}
