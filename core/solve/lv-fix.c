#include "core/solve/lv-fix.h"

#include "core/engine/base/lv-i18n.h"
#include "core/solve/lv-search.h"
#include "core/solve/lv-steps.h"

/* In units checked; see lv-search.h. */
#define EFFORT 3000000

G_DEFINE_QUARK (lv - fix - error - quark, lv_fix_error)

static const LvFinding *
find_error (const LvReport *report, LvTag tag)
{
  for (guint i = 0; i < report->findings->len; i++)
    {
      const LvFinding *finding = g_ptr_array_index (report->findings, i);

      if (finding->tag == tag && finding->severity == LV_SEVERITY_ERROR)
        return finding;
    }
  return NULL;
}

static void
explain_failure (const LvSearch *search, const LvAttempt *attempt, GError **error)
{
  int limit = search->origin->limit;

  if (search->gave_up)
    g_set_error_literal (error, LV_FIX_ERROR, LV_FIX_ERROR_GAVE_UP,
                         _ ("This list is too large, and too far from legal, to mend in one go. "
                            "Mend some of its errors and try again."));
  else if (attempt->distance.next != NULL)
    /* Translators: %s is a finding, in whole sentences. */
    g_set_error (error, LV_FIX_ERROR, LV_FIX_ERROR_NO_WAY, _ ("No way was found to mend this: %s"),
                 attempt->distance.next->message);
  else
    g_set_error (error, LV_FIX_ERROR, LV_FIX_ERROR_NO_WAY,
                 LV_N ("No way was found to bring this list within %d point.",
                       "No way was found to bring this list within %d points.", limit),
                 limit);
}

/* Mending comes before saving, and may spend what a small limit cannot spare or keep the wrong
 * Division. So where that fails, see whether any one Division could be an army by itself. */
static LvAttempt *
keep_one_division (LvSearch *search)
{
  const LvRoster *roster = search->origin->roster;
  g_autoptr (LvAttempt) start = lv_search_start (search);

  for (guint keep = 0; keep < roster->n_divisions && !search->gave_up; keep++)
    {
      g_autoptr (LvRoster) alone = lv_roster_ref (roster);

      for (guint i = roster->n_divisions; i-- > 0;)
        if (i != keep)
          {
            g_autoptr (LvRoster) larger = g_steal_pointer (&alone);

            alone = lv_roster_remove_division (larger, i);
          }

      g_autoptr (LvAttempt) attempt = lv_search_try_roster (search, start, alone);
      if (attempt != NULL && lv_search_finish (search, &attempt))
        return g_steal_pointer (&attempt);
    }
  return NULL;
}

LvRepair *
lv_fix (const LvReport *report, LvFixStyle style, GCancellable *cancellable, GError **error)
{
  const LvFinding *unknown = find_error (report, LV_TAG_UNKNOWN_ENTRY);

  if (report->verdict == LV_VERDICT_LEGAL)
    return lv_repair_new (report, report, LV_NOWHERE);
  if (unknown != NULL)
    {
      /* Translators: %s is a finding, in whole sentences. */
      g_set_error (error, LV_FIX_ERROR, LV_FIX_ERROR_UNKNOWN_ENTRY,
                   _ ("What the rule pack does not know is never changed for you. %s"),
                   unknown->message);
      return NULL;
    }

  g_auto (LvSearch) search = {
    .origin = lv_search_prepare (report),
    .goal = lv_goal_new_legal (),
    .loss_cost = style == LV_FIX_KEEP_UNITS ? LV_LOSS_LAST_RESORT : LV_LOSS_ACCEPTABLE,
    .effort = EFFORT,
    .cancellable = cancellable,
  };

  lv_search_drop_acceptances (&search);

  g_autoptr (LvAttempt) attempt = lv_search_start (&search);
  if (!lv_search_finish (&search, &attempt))
    {
      LvAttempt *remnant = keep_one_division (&search);

      if (remnant == NULL)
        {
          explain_failure (&search, attempt, error);
          return NULL;
        }
      lv_attempt_replace (&attempt, remnant);
    }
  return lv_repair_new (search.origin, attempt->report, LV_NOWHERE);
}
