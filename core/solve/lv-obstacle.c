#include "core/solve/lv-obstacle.h"

#include "core/collection/lv-packing.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/model/lv-edit.h"
#include "core/engine/rules/lv-check.h"
#include "core/solve/lv-fix.h"

static void
fail_on_finding (const LvFinding *finding, GError **error)
{
  /* Translators: %s is a finding, in whole sentences. */
  g_set_error (error, LV_FIX_ERROR, LV_FIX_ERROR_NO_WAY, _ ("No way was found to mend this: %s"),
               finding->message);
}

gboolean
lv_obstacle_rule_out (const LvReport *report, GError **error)
{
  for (guint i = 0; i < report->findings->len; i++)
    {
      const LvFinding *finding = report->findings->pdata[i];

      if (finding->tag == LV_TAG_UNKNOWN_ENTRY)
        /* Translators: %s is a finding, in whole sentences. */
        g_set_error (error, LV_FIX_ERROR, LV_FIX_ERROR_UNKNOWN_ENTRY,
                     _ ("What the rule pack does not know is never changed for you. %s"),
                     finding->message);
      else if (finding->tag == LV_TAG_WRONG_GAME || finding->tag == LV_TAG_DOUBT
               || (finding->tag == LV_TAG_ARMY_NOT_ALLOWED && finding->division == LV_NOWHERE))
        fail_on_finding (finding, error);
      else
        continue;
      return FALSE;
    }
  return TRUE;
}

/* Each of the next few lifts one thing that holds the optimiser back. If a list is then possible,
 * it returns the message that says so. */

static gboolean
is_possible (const LvReport *report, const LvModelOptions *options)
{
  g_autoptr (LvModel) model = lv_model_new (report, options);

  return model != NULL
         && lv_outcome_is_solved (
             lv_program_minimise (model->program, model->harm, LV_EFFORT_BRIEF));
}

static char *
blame_declined (const LvReport *report, const LvModelOptions *options)
{
  if (options->bounds == NULL || options->bounds->n_declined == 0)
    return NULL;

  LvModelOptions lifted = *options;
  lifted.bounds = &(LvBounds){ options->bounds->collection };
  return is_possible (report, &lifted)
             ? g_strdup (_ ("There is no way without the changes that you declined."))
             : NULL;
}

static char *
blame_locks (const LvReport *report, const LvModelOptions *options)
{
  g_autoptr (LvRoster) roster = lv_roster_unlock (report->roster);
  g_autoptr (LvReport) unlocked = lv_check_again (report, roster);

  if (lv_roster_equal (roster, report->roster) || !is_possible (unlocked, options))
    return NULL;
  return g_strdup (
      _ ("There is no way that leaves the locked units and Divisions alone. Unlock some."));
}

static char *
blame_collection (const LvReport *report, const LvModelOptions *options)
{
  if (options->bounds == NULL || options->bounds->collection == NULL)
    return NULL;

  g_autoptr (LvModel) model = lv_model_new (report, options);
  if (model == NULL
      || !lv_outcome_is_solved (
          lv_program_minimise (model->program, lv_model_permit_loans (model), LV_EFFORT_PROOF)))
    return NULL;
  lv_program_minimise (model->program, model->harm, LV_EFFORT_BRIEF);

  g_autoptr (LvReport) nearest = lv_model_read (model);
  g_autoptr (LvPacking) packing =
      nearest != NULL ? lv_packing_new (model->collection, nearest) : NULL;
  g_autofree char *shortfall = packing != NULL ? lv_packing_dup_shortfall (packing) : NULL;
  if (shortfall == NULL)
    return NULL;
  /* Translators: %s is one or more lines like “Line Infantry: 2 needed, 1 owned.” */
  return g_strdup_printf (
      _ ("The collection is too small for a legal list. The nearest one falls short:\n%s"),
      shortfall);
}

static char *
blame_limit (const LvReport *report, const LvModelOptions *options)
{
  g_autoptr (LvModel) model = report->limit > 0 ? lv_model_new (report, options) : NULL;

  if (model == NULL)
    return NULL;
  lv_program_bound_row (model->program, model->points, LV_NO_MIN, LV_NO_MAX);
  if (!lv_outcome_is_solved (lv_program_minimise (model->program, model->points, LV_EFFORT_PROOF)))
    return NULL;

  int least = lv_program_get_row (model->program, model->points) + report->commander_points.value;
  if (options->purpose == LV_PURPOSE_SPEND && report->roster->n_divisions > 0)
    return g_strdup_printf (_ ("With every unit kept, the list costs at least %d points, but the "
                               "limit is %d. Make it legal first."),
                            least, report->limit);
  return g_strdup_printf (
      LV_N (
          "No way was found to bring this list within %d point. The cheapest legal one costs %d.",
          "No way was found to bring this list within %d points. The cheapest legal one costs %d.",
          report->limit),
      report->limit, least);
}

static char *
blame_limit_alone (const LvReport *report, const LvModelOptions *options)
{
  LvModelOptions lifted = *options;

  lifted.bounds = NULL;
  return options->bounds != NULL ? blame_limit (report, &lifted) : NULL;
}

void
lv_obstacle_explain (const LvReport *report, const LvModelOptions *options, LvOutcome outcome,
                     GError **error)
{
  static char *(*const suspects[]) (const LvReport *, const LvModelOptions *) = {
    blame_declined, blame_locks, blame_collection, blame_limit, blame_limit_alone,
  };

  if (outcome != LV_OUTCOME_IMPOSSIBLE)
    {
      g_set_error_literal (error, LV_FIX_ERROR, LV_FIX_ERROR_GAVE_UP,
                           _ ("The list or the rule pack is too large to search in one go. Lock "
                              "the Divisions that are right, or mend some errors, and try again."));
      return;
    }

  for (guint i = 0; i < G_N_ELEMENTS (suspects) && error != NULL; i++)
    {
      g_autofree char *message = suspects[i](report, options);

      if (message != NULL)
        {
          g_set_error_literal (error, LV_FIX_ERROR, LV_FIX_ERROR_NO_WAY, message);
          return;
        }
    }

  if (report->verdict != LV_VERDICT_LEGAL && report->roster->n_divisions > 0)
    fail_on_finding (report->findings->pdata[0], error);
  else
    g_set_error_literal (error, LV_FIX_ERROR, LV_FIX_ERROR_NO_WAY,
                         report->terms != NULL
                             ? _ ("The event’s bans and caps leave this army no legal list.")
                             : _ ("The rule pack gives this army no legal list."));
}
