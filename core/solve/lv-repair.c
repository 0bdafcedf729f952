#include "core/solve/lv-repair.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/rules/lv-labels.h"
#include "core/solve/lv-mend.h"
#include "core/solve/lv-plan-repair.h"
#include "core/solve/lv-steps.h"

/* A repair with more steps, or this much more harm than the best, is not offered beside that. */
#define MAX_HANDY_STEPS 4
#define MAX_FURTHER_HARM 30

#define MAX_TRIES (2 * LV_MAX_REPAIRS)

/* The Division that the finding has just named, if all its causes lie there. */
static int
find_setting (const LvFinding *finding)
{
  if (finding->tag == LV_TAG_ALLOWANCE || finding->tag == LV_TAG_OVER_EVENT_CAP
      || finding->tag == LV_TAG_TOO_MANY_DIVISIONS)
    return LV_NOWHERE;
  return finding->division;
}

/* What the last solution's most harmful move has in common with those that are the same idea. */
static LvMove
find_idea (const LvModel *model, const LvFinding *finding)
{
  LvMove idea = LV_MOVE (0);
  int most = 0;

  for (guint i = 0; i < model->variables->len; i++)
    {
      const LvVariable *variable = lv_model_get_variable (model, i);
      int harm = variable->harm * lv_program_get_column (model->program, variable->column);

      if (harm > most)
        {
          idea = variable->move;
          most = harm;
        }
    }
  if (most == 0)
    return idea;

  idea.kinds = 1 << g_bit_nth_msf (idea.kinds, -1);

  /* A saving that is spread over several units is hardly another idea for being spread otherwise.
   */
  if (finding->tag == LV_TAG_OVER_LIMIT && most < lv_program_get_row (model->program, model->harm))
    return LV_MOVE (idea.kinds);
  idea.unit = LV_NOWHERE;
  if (idea.type != NULL)
    {
      idea.division = LV_NOWHERE;
      idea.division_type = NULL;
    }
  return idea;
}

static gboolean
adds_type (const LvRepair *repair, const LvUnitType *type)
{
  for (guint i = 0; i < repair->steps->len; i++)
    {
      const LvMove *move =
          &g_array_index (((const LvStep *) repair->steps->pdata[i])->moves, LvMove, 0);

      if (move->kinds == LV_MOVE_ADD_UNIT && move->type == type)
        return TRUE;
    }
  return FALSE;
}

/* Adding the same unit in another grade is a choice, but not if it takes more steps. */
static gboolean
is_worth_offering (const LvRepair *repair, const LvRepair *best)
{
  const LvMove *first = &g_array_index (((const LvStep *) best->steps->pdata[0])->moves, LvMove, 0);

  return repair->steps->len <= MAX_HANDY_STEPS
         && !(first->kinds == LV_MOVE_ADD_UNIT && repair->steps->len > best->steps->len
              && adds_type (repair, first->type));
}

/* Each further repair is the best that does without the ideas before it. Nothing is ever demanded
 * of one, so none has a step that it could do without. Returns whether the search gave up. */
static gboolean
find_repairs (LvModel *model, const LvFinding *finding, GPtrArray *repairs)
{
  g_autoptr (GHashTable) codes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < MAX_TRIES && repairs->len < LV_MAX_REPAIRS; i++)
    {
      LvOutcome outcome = lv_mend (model);

      if (!lv_outcome_is_solved (outcome) || (outcome != LV_OUTCOME_BEST && repairs->len > 0))
        return outcome != LV_OUTCOME_IMPOSSIBLE;

      g_autoptr (LvReport) after = lv_model_read (model);
      g_autoptr (LvRepair) repair =
          after != NULL ? lv_repair_new (model->origin, after, find_setting (finding)) : NULL;
      LvMove idea = find_idea (model, finding);

      if (idea.kinds == 0)
        break;
      if (repair != NULL && repair->steps->len > 0
          && (repairs->len == 0 || is_worth_offering (repair, repairs->pdata[0]))
          && g_hash_table_add (codes, lv_report_dup_check_code (after)))
        {
          if (repairs->len == 0)
            lv_program_bound_row (model->program, model->harm, LV_NO_MIN,
                                  lv_program_get_row (model->program, model->harm)
                                      + MAX_FURTHER_HARM);
          repair->cut_short = outcome != LV_OUTCOME_BEST;
          g_ptr_array_add (repairs, g_steal_pointer (&repair));
        }
      lv_model_forbid (model, &idea);
    }
  return FALSE;
}

gboolean
lv_finding_is_repairable (const LvFinding *finding)
{
  return finding->severity == LV_SEVERITY_ERROR || finding->tag == LV_TAG_RESERVE_TOO_SMALL
         || finding->tag == LV_TAG_RESERVE_TOO_LARGE;
}

GPtrArray *
lv_repairs_find (const LvReport *report, const LvFinding *finding, GCancellable *cancellable,
                 gboolean *gave_up)
{
  GPtrArray *repairs = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_repair_free);
  gboolean cut_short = FALSE;

  if (finding->severity != LV_SEVERITY_ERROR && lv_finding_is_repairable (finding))
    lv_plan_find_repairs (report, lv_report_get_battle (report, finding->rule), repairs);
  else if (finding->severity == LV_SEVERITY_ERROR && report->army != NULL
           && g_strcmp0 (report->roster->game, report->pack->game) == 0)
    {
      const LvModelOptions options = { LV_PURPOSE_FEWER_EDITS, finding,
                                       .cancellable = cancellable };
      g_autoptr (LvModel) model = lv_model_new (report, &options);

      cut_short = model == NULL || find_repairs (model, finding, repairs);
    }

  if (gave_up != NULL)
    *gave_up = cut_short;
  return repairs;
}

const char *
lv_repair_get_caveat (const LvRepair *self)
{
  return self->cut_short ? _ (
             "The search was cut short. This is the best that it found, and there may be a better.")
                         : NULL;
}

static char *
dup_priced (const char *text, int points)
{
  if (points == 0)
    return g_strdup (text);

  g_autofree char *change = lv_label_dup_signed (points);
  /* Translators: a repair and its change in points: “Add Regular Light Infantry, +45”. */
  return g_strdup_printf (C_ ("repair and points", "%s, %s"), text, change);
}

char *
lv_repair_dup_text (const LvRepair *self)
{
  return dup_priced (self->sentence, self->points.value);
}

char *
lv_step_dup_text (const LvStep *self)
{
  return dup_priced (self->text, self->points);
}

void
lv_repair_free (LvRepair *self)
{
  if (self == NULL)
    return;
  g_free (self->sentence);
  g_ptr_array_unref (self->steps);
  lv_roster_unref (self->roster);
  g_free (self);
}

static void
offer_free (gpointer data)
{
  lv_repair_free (((LvOffer *) data)->repair);
  g_free (data);
}

GPtrArray *
lv_offers_new (void)
{
  return g_ptr_array_new_with_free_func (offer_free);
}

void
lv_offers_insert (GPtrArray *offers, int index, const char *title, LvRepair *repair)
{
  g_ptr_array_insert (offers, index, g_memdup2 (&(LvOffer){ title, repair }, sizeof (LvOffer)));
}
