#include "core/solve/lv-spend.h"

#include "core/engine/base/lv-i18n.h"
#include "core/solve/lv-obstacle.h"
#include "core/solve/lv-shape.h"
#include "core/solve/lv-steps.h"

/* A way that spends less than this share of what the best one does is not offered. */
#define MAX_STEP 25
#define WORTHWHILE_PERCENT 90

const char *const lv_wish_keys[] = { "balanced", "units", "troops", "bonus", NULL };

const char *
lv_wish_get_label (LvWish wish, const LvPack *pack)
{
  static const char *const labels[] = { N_ ("Balanced"), N_ ("Most Units"), N_ ("Best Troops"),
                                        N_ ("Most Bonus") };

  return wish != LV_WISH_MOST_BONUS || lv_pack_find_bonus (pack) != NULL ? _ (labels[wish]) : NULL;
}

/* Most prices are multiples of one step, such as 5, and only the few others can make up an odd
 * total. Fractions hide that from the search, so these are counted by what they leave over. */
typedef struct
{
  int step;
  guint row; /* what is left over of all the changes in points */
} Remainders;

static int
get_change (const LvModel *model, const LvVariable *variable)
{
  int points = variable->unit != NULL   ? variable->unit->report->points.value
               : variable->home != NULL ? variable->home->listed->report->general_points.value
                                        : 0;

  if (variable->lot != NULL)
    return points
           - model->origin->divisions[variable->move.division]
                 .units[variable->move.unit]
                 .points.value;
  if (variable->role <= LV_ROLE_DISBAND && variable->move.division != LV_NOWHERE)
    return points - model->origin->divisions[variable->move.division].general_points.value;
  return points;
}

static int
get_remainder (int points, int step)
{
  return (points % step + step) % step;
}

static Remainders
add_remainders (LvModel *model)
{
  LvProgram *program = model->program;
  Remainders self = { 0, lv_program_add_row (program, LV_NO_MIN, LV_NO_MAX) };
  guint counts[MAX_STEP];

  for (guint i = 0; i < model->variables->len; i++)
    {
      const LvVariable *each = lv_model_get_variable (model, i);

      if (each->role == LV_ROLE_ADD && g_str_equal (each->kind->size, LV_DEFAULT_SIZE)
          && each->kind->upgrades[0] == NULL)
        self.step = lv_gcd (each->unit->report->points.value, self.step);
    }
  if (self.step < 1 || self.step > MAX_STEP)
    self.step = 1;

  lv_program_add (program, self.row, lv_program_add_column (program, LV_NO_MAX, LV_RANK_LEADS, 0),
                  -self.step);
  for (int over = 1; over < self.step; over++)
    {
      guint count = lv_program_add_column (program, LV_NO_MAX, LV_RANK_LEADS, 0);

      counts[over] = lv_program_add_row (program, 0, 0);
      lv_program_add (program, counts[over], count, -1);
      lv_program_add (program, self.row, count, over);
    }
  for (guint i = 0; i < model->variables->len; i++)
    {
      int over = get_remainder (get_change (model, lv_model_get_variable (model, i)), self.step);

      if (over > 0)
        lv_program_add (program, counts[over], lv_model_get_variable (model, i)->column, 1);
    }
  return self;
}

static void
aim_at (LvModel *model, Remainders remainders, int total)
{
  int points = total - model->origin->commander_points.value;
  int over = get_remainder (total - model->origin->points.value, remainders.step);

  lv_program_bound_row (model->program, model->points, points, points);
  lv_program_bound_row (model->program, remainders.row, over, over);
}

/* Solves for the most points, and among those lists for the least of the row @next. Nearly always
 * the limit itself can be reached, and asking for just that is the quickest way to find out. */
static LvOutcome
spend_all (LvModel *model, Remainders remainders, guint next)
{
  int budget = model->origin->limit - model->origin->commander_points.value;

  lv_program_release (model->program);
  aim_at (model, remainders, model->origin->limit);
  if (lv_outcome_is_solved (lv_program_minimise (model->program, next, LV_EFFORT_BRIEF)))
    return LV_OUTCOME_BEST;

  lv_program_bound_row (model->program, model->points, LV_NO_MIN, budget);
  lv_program_bound_row (model->program, remainders.row, LV_NO_MIN, LV_NO_MAX);

  LvOutcome outcome = lv_program_maximise (model->program, model->points, LV_EFFORT_PROOF);
  if (!lv_outcome_is_solved (outcome))
    return outcome;
  lv_program_minimise (model->program, next, LV_EFFORT_BRIEF);
  return outcome;
}

/* Building */

static guint
add_wish (LvModel *model, LvWish wish)
{
  const LvPack *pack = model->origin->pack;

  if (wish == LV_WISH_MOST_BONUS)
    return model->bonus;

  guint row = lv_program_add_row (model->program, LV_NO_MIN, LV_NO_MAX);
  for (guint i = 0; i < model->variables->len; i++)
    {
      const LvVariable *each = lv_model_get_variable (model, i);

      if (each->unit != NULL)
        lv_program_add (model->program, row, each->column,
                        wish == LV_WISH_MOST_UNITS
                            ? each->unit->report->counts
                            : lv_grade_get_rank (pack, each->unit->report->is.grade)
                                  - lv_grade_get_rank (pack, NULL));
    }
  return row;
}

static LvOutcome
build (LvModel *model, LvWish wish)
{
  Remainders remainders = add_remainders (model);
  guint proportions = lv_shape_add_proportions (model);

  lv_shape_add_divisions (model);
  if (wish == LV_WISH_BALANCED)
    return spend_all (model, remainders, model->harm);

  LvOutcome outcome = spend_all (model, remainders, proportions);
  if (!lv_outcome_is_solved (outcome))
    return outcome;
  if (lv_program_maximise (model->program, add_wish (model, wish), LV_EFFORT_PROOF)
      != LV_OUTCOME_BEST)
    outcome = LV_OUTCOME_FOUND;
  lv_program_minimise (model->program, model->harm, LV_EFFORT_BRIEF);
  return outcome;
}

LvRepair *
lv_build (const LvReport *report, LvWish wish, const LvBounds *bounds, GCancellable *cancellable,
          GError **error)
{
  g_return_val_if_fail (report->limit > 0, NULL);

  if (!lv_obstacle_rule_out (report, error))
    return NULL;

  const LvModelOptions options = { LV_PURPOSE_SPEND, NULL, bounds, wish == LV_WISH_MOST_BONUS,
                                   cancellable };
  g_autoptr (LvModel) model = lv_model_new (report, &options);
  LvOutcome outcome = model != NULL ? build (model, wish) : LV_OUTCOME_GAVE_UP;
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

GPtrArray *
lv_offer_build (const LvReport *report, LvWish wish, const LvBounds *bounds,
                GCancellable *cancellable, GError **error)
{
  LvRepair *repair = lv_build (report, wish, bounds, cancellable, error);
  GPtrArray *offers = repair != NULL ? lv_offers_new () : NULL;

  if (repair != NULL)
    lv_offers_insert (offers, -1, lv_wish_get_label (wish, report->pack), repair);
  return offers;
}

/* Filling */

typedef enum
{
  NEEDS_NOTHING,
  NEEDS_DIVISION,
  NEEDS_BONUS,
} Need;

typedef struct
{
  const char *title;
  LvMoveKinds forbidden;
  Need need;
} Way;

#define REARRANGING (LV_MOVE_TRANSFER | LV_MOVE_CONVERT_DIVISION | LV_MOVE_REMOVE_DIVISION)

/* The last may do anything, so it is tried only if no other has spent everything. */
static const Way ways[] = {
  { N_ ("Reinforce"), LV_MOVES_ALTERING | REARRANGING | LV_MOVE_ADD_DIVISION },
  { N_ ("New Division"), LV_MOVES_ALTERING | REARRANGING, NEEDS_DIVISION },
  { N_ ("Better Troops"), LV_MOVE_ADD_UNIT | LV_MOVE_ADD_DIVISION },
  { N_ ("More Bonus"), 0, NEEDS_BONUS },
  { N_ ("Best Fit") },
};

typedef struct
{
  LvModel *model;
  Remainders remainders;
  guint new_divisions; /* a row */
  GPtrArray *offers;
  GHashTable *codes; /* of the lists so far */
} Filling;

static int
get_points (const GPtrArray *offers, guint index)
{
  return ((const LvOffer *) offers->pdata[index])->repair->points.value;
}

static int
get_bonus (const LvModel *model)
{
  const LvReport *report = model->origin;

  return lv_counters_find (report->counters, report->n_counters, model->bonus_rule->entry.id)
      ->figure.value;
}

static LvOutcome
try_way (Filling *self, const Way *way)
{
  LvModel *model = self->model;

  if (way->need == NEEDS_BONUS && model->bonus_rule == NULL)
    return LV_OUTCOME_IMPOSSIBLE;
  lv_model_permit_all (model);
  lv_model_forbid (model, &LV_MOVE (way->forbidden));
  lv_program_bound_row (model->program, self->new_divisions,
                        way->need == NEEDS_DIVISION ? 1 : LV_NO_MIN, LV_NO_MAX);
  lv_program_bound_row (model->program, model->bonus,
                        way->need == NEEDS_BONUS ? get_bonus (model) + 1 : LV_NO_MIN, LV_NO_MAX);

  LvOutcome outcome = spend_all (model, self->remainders, model->harm);
  g_autoptr (LvReport) after = lv_outcome_is_solved (outcome) ? lv_model_read (model) : NULL;
  if (after == NULL || !g_hash_table_add (self->codes, lv_report_dup_check_code (after)))
    return outcome;

  LvRepair *repair = lv_repair_new (model->origin, after, LV_NOWHERE);
  guint at = 0;

  repair->cut_short = outcome != LV_OUTCOME_BEST;
  while (at < self->offers->len && get_points (self->offers, at) >= repair->points.value)
    at++;
  lv_offers_insert (self->offers, (int) at, _ (way->title), repair);
  return outcome;
}

static LvOutcome
fill (LvModel *model, GPtrArray *offers)
{
  const LvReport *origin = model->origin;
  g_autoptr (GHashTable) codes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Filling self = { model, add_remainders (model), 0, offers, codes };
  LvOutcome outcome = LV_OUTCOME_BEST;

  self.new_divisions = lv_program_add_row (model->program, LV_NO_MIN, LV_NO_MAX);
  g_hash_table_add (codes, lv_report_dup_check_code (origin));
  for (guint i = 0; i < model->homes->len; i++)
    lv_program_add (model->program, self.new_divisions,
                    ((const LvHome *) model->homes->pdata[i])->column,
                    ((const LvHome *) model->homes->pdata[i])->division == LV_NOWHERE);
  lv_shape_add_proportions (model);
  lv_shape_add_divisions (model);

  for (guint i = 0; i + 1 < G_N_ELEMENTS (ways); i++)
    try_way (&self, &ways[i]);
  if (offers->len == 0 || origin->points.value + get_points (offers, 0) < origin->limit)
    outcome = try_way (&self, &ways[G_N_ELEMENTS (ways) - 1]);

  while (offers->len > 1
         && (offers->len > LV_MAX_OFFERS
             || get_points (offers, offers->len - 1) * 100
                    < get_points (offers, 0) * WORTHWHILE_PERCENT))
    g_ptr_array_remove_index (offers, offers->len - 1);
  if (offers->len > 0)
    ((LvOffer *) offers->pdata[0])->repair->cut_short = outcome != LV_OUTCOME_BEST;
  return outcome;
}

GPtrArray *
lv_fill (const LvReport *report, const LvBounds *bounds, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (report->limit > 0, NULL);

  g_autoptr (GPtrArray) offers = lv_offers_new ();
  gboolean legal = report->verdict == LV_VERDICT_LEGAL;

  if (legal && report->points.value == report->limit)
    return g_steal_pointer (&offers);
  if (!lv_obstacle_rule_out (report, error))
    return NULL;

  const LvModelOptions options = { LV_PURPOSE_SPEND, NULL, bounds, TRUE, cancellable };
  g_autoptr (LvModel) model = lv_model_new (report, &options);
  LvOutcome outcome = model != NULL ? fill (model, offers) : LV_OUTCOME_GAVE_UP;

  if (offers->len > 0 || (legal && outcome == LV_OUTCOME_BEST))
    return g_steal_pointer (&offers);
  lv_obstacle_explain (report, &options, outcome, error);
  return NULL;
}
