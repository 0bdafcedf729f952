#include "core/solve/lv-search.h"

#include "core/engine/rules/lv-check.h"
#include "core/engine/rules/lv-terms.h"
#include "core/solve/lv-remedies.h"

/* What is left to do is reckoned at these costs when attempts are compared; a point costs 1. */
#define COST_OF_SURPLUS 50
#define COST_OF_SHORTAGE 8

/* A repair reads best if it does one kind of thing: "Remove A and B". */
#define SAVING_FOR_SAME_KIND 12
#define SAVING_FOR_SAME_UNIT 6

/* How many successful moves are compared at each step, if the effort that is left allows. */
#define BREADTH 12

LvReport *
lv_search_prepare (const LvReport *report)
{
  g_autoptr (LvRoster) minted = lv_roster_mint_ids (report->roster);
  LvRoster draft = *minted;

  draft.id = report->roster->id;

  g_autoptr (LvRoster) roster = lv_roster_new (&draft);
  return lv_check_again (report, roster);
}

void
lv_search_drop_acceptances (LvSearch *self)
{
  if (self->origin->terms == NULL || self->origin->terms->n_acceptances == 0)
    return;

  g_autoptr (LvReport) accepted = self->origin;
  LvTerms draft = *accepted->terms;

  draft.n_acceptances = 0;

  g_autoptr (LvTerms) terms = lv_terms_new (&draft);
  self->origin = lv_check (accepted->pack, terms, accepted->roster);
}

void
lv_search_clear (LvSearch *self)
{
  g_clear_pointer (&self->goal, lv_goal_free);
  g_clear_pointer (&self->origin, lv_report_unref);
}

void
lv_attempt_free (LvAttempt *self)
{
  if (self == NULL)
    return;
  lv_report_unref (self->report);
  g_free (self);
}

void
lv_attempt_replace (LvAttempt **attempt, LvAttempt *next)
{
  lv_attempt_free (*attempt);
  *attempt = next;
}

/* Takes @report. */
static LvAttempt *
attempt_new (LvSearch *search, LvReport *report, int cost)
{
  LvAttempt *attempt = g_new0 (LvAttempt, 1);

  attempt->report = report;
  attempt->distance = lv_goal_measure (search->goal, report);
  attempt->cost = cost;
  return attempt;
}

LvAttempt *
lv_search_start (LvSearch *self)
{
  return attempt_new (self, lv_report_ref (self->origin), 0);
}

/* Wording a finding takes about as long as judging several units. */
static gint64
effort_to_check (const LvReport *report)
{
  return 10 + lv_roster_count_units (report->roster) + report->roster->n_divisions
         + 5 * (gint64) report->findings->len;
}

LvAttempt *
lv_search_try_roster (LvSearch *self, const LvAttempt *from, const LvRoster *roster)
{
  self->effort -= effort_to_check (from->report);
  if (self->effort < 0 || g_cancellable_is_cancelled (self->cancellable))
    self->gave_up = TRUE;
  if (self->gave_up || !lv_roster_check_size (roster, NULL))
    return NULL;
  return attempt_new (self, lv_check_again (from->report, roster), from->cost);
}

int
lv_search_get_cost (const LvSearch *self, const LvMove *move)
{
  return move->cost + move->losses * (int) self->loss_cost;
}

static int
cost_after (const LvSearch *search, const LvAttempt *from, const LvMove *move)
{
  int cost = lv_search_get_cost (search, move);

  if (move->kind != from->last.kind)
    return cost;
  if (move->kind == LV_MOVE_ADD_UNIT && move->is.grade == from->last.is.grade
      && move->is.size == from->last.is.size)
    cost -= SAVING_FOR_SAME_UNIT;
  return cost - MIN (SAVING_FOR_SAME_KIND, cost / 2);
}

LvAttempt *
lv_search_try (LvSearch *self, const LvAttempt *from, const LvMove *move)
{
  g_autoptr (LvRoster) roster = lv_move_apply (move, from->report);
  LvAttempt *attempt = lv_search_try_roster (self, from, roster);

  if (attempt != NULL)
    {
      attempt->cost += cost_after (self, from, move);
      attempt->last = *move;
    }
  return attempt;
}

typedef struct
{
  const LvSearch *search;
  const LvAttempt *from;
} Outlook;

/* What a move is expected to cost, with the points that it would leave to be saved. */
static gint64
estimate (const Outlook *outlook, const LvMove *move)
{
  const LvReport *report = outlook->from->report;
  int over = report->limit > 0 ? report->points.value + move->points - report->limit : 0;

  return (gint64) cost_after (outlook->search, outlook->from, move) + MAX (over, 0) / 2;
}

static int
compare_moves (gconstpointer a, gconstpointer b, gpointer outlook)
{
  gint64 difference = estimate (outlook, a) - estimate (outlook, b);

  return (difference > 0) - (difference < 0);
}

static gint64
score (const LvAttempt *attempt)
{
  const LvDistance *left = &attempt->distance;

  return attempt->cost + (gint64) COST_OF_SURPLUS * left->surplus
         + (gint64) COST_OF_SHORTAGE * left->shortage + (left->points + (gint64) left->over) / 2;
}

static int
compare_attempts (gconstpointer a, gconstpointer b)
{
  gint64 difference = score (*(LvAttempt *const *) a) - score (*(LvAttempt *const *) b);

  return (difference > 0) - (difference < 0);
}

/* One more of what earns an allowance may not yet be enough, so additions are repeated until they
 * tell, or do harm. */
static LvAttempt *
try_until_it_tells (LvSearch *search, const LvAttempt *from, const LvMove *move)
{
  const LvFinding *finding = from->distance.next;
  const LvAllowance *rule = finding != NULL && finding->tag == LV_TAG_ALLOWANCE
                                ? lv_entries_find (from->report->pack->allowances, finding->rule)
                                : NULL;
  gboolean adds = (move->kind & (LV_MOVE_ADD_UNIT | LV_MOVE_ADD_DIVISION)) != 0;
  LvAttempt *attempt = lv_search_try (search, from, move);

  for (int i = 1; adds && rule != NULL && i < MIN (rule->per, 4) && attempt != NULL
                  && attempt->distance.surplus == from->distance.surplus;
       i++)
    lv_attempt_replace (&attempt, lv_search_try (search, attempt, move));
  return attempt;
}

GPtrArray *
lv_search_advance (LvSearch *self, const LvAttempt *from, GArray *moves, LvMoveKinds kinds,
                   guint enough)
{
  GPtrArray *nearer = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_attempt_free);
  Outlook outlook = { self, from };

  g_array_sort_with_data (moves, compare_moves, &outlook);
  for (guint i = 0; i < moves->len && nearer->len < enough && !self->gave_up; i++)
    {
      const LvMove *move = &g_array_index (moves, LvMove, i);
      g_autoptr (LvAttempt) attempt =
          move->kind & kinds ? try_until_it_tells (self, from, move) : NULL;

      if (attempt != NULL && lv_distance_is_nearer (&attempt->distance, &from->distance))
        g_ptr_array_add (nearer, g_steal_pointer (&attempt));
    }
  g_ptr_array_sort (nearer, compare_attempts);
  return nearer;
}

gboolean
lv_search_mend (LvSearch *self, LvAttempt **attempt)
{
  while ((*attempt)->distance.next != NULL)
    {
      const LvAttempt *from = *attempt;
      gint64 steps = (gint64) from->distance.surplus + from->distance.shortage;
      gint64 affordable = self->effort / (4 * steps * effort_to_check (from->report));
      g_autoptr (GArray) moves = lv_remedies_for (from->report, from->distance.next);
      g_autoptr (GPtrArray) nearer =
          lv_search_advance (self, from, moves, LV_MOVES_ALL, CLAMP (affordable, 1, BREADTH));

      if (nearer->len == 0)
        return FALSE;
      lv_attempt_replace (attempt, g_ptr_array_steal_index (nearer, 0));
    }
  return TRUE;
}

gboolean
lv_search_finish (LvSearch *self, LvAttempt **attempt)
{
  return lv_search_mend (self, attempt)
         && lv_search_save_points (self, attempt, LV_MOVES_TUNING | LV_MOVES_REMOVING);
}
