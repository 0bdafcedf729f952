#include "core/solve/lv-repair.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/rules/lv-labels.h"
#include "core/solve/lv-remedies.h"
#include "core/solve/lv-search.h"
#include "core/solve/lv-steps.h"

/* In units checked; see lv-search.h. */
#define EFFORT 300000

/* So that three repairs are three ideas, one counts this much dearer for each like it before. */
#define COST_OF_LIKENESS 22

/* A repair with more steps than this is offered only if there is no other. */
#define MAX_HANDY_STEPS 4

typedef struct
{
  LvAttempt *attempt;
  LvMoveKinds idea;
  int cost;
} Candidate;

static void
candidate_clear (gpointer data)
{
  lv_attempt_free (((Candidate *) data)->attempt);
}

static void
add_candidate (GArray *candidates, LvAttempt *attempt, LvMoveKinds idea)
{
  Candidate candidate = { attempt, idea, attempt->cost + attempt->distance.over / 2 };

  g_array_append_val (candidates, candidate);
}

/* Returns the type of the unit that was changed last, or NULL. */
static const LvUnitType *
find_saving (LvSearch *search, GArray *candidates, LvMoveKinds kinds)
{
  g_autoptr (LvAttempt) attempt = lv_search_start (search);

  if (!lv_search_mend (search, &attempt) || !lv_search_save_points (search, &attempt, kinds))
    return NULL;

  const LvUnitType *type = attempt->last.is.type;
  add_candidate (candidates, g_steal_pointer (&attempt),
                 kinds == LV_MOVES_TUNING ? LV_MOVE_REGRADE : kinds);
  return type;
}

static void
find_savings (LvSearch *search, GArray *candidates)
{
  static const LvMoveKinds ideas[] = {
    LV_MOVE_REMOVE_UNIT,
    LV_MOVE_REGRADE,
    LV_MOVE_RESIZE,
    LV_MOVE_DROP_UPGRADE | LV_MOVE_SWAP,
    LV_MOVES_TUNING,
    LV_MOVE_REMOVE_DIVISION,
    LV_MOVES_TUNING | LV_MOVES_REMOVING,
  };

  for (guint i = 0; i < G_N_ELEMENTS (ideas); i++)
    {
      /* For variety, try again without the type of unit that the first try ended on. */
      search->spared_type = find_saving (search, candidates, ideas[i]);
      if (search->spared_type != NULL)
        find_saving (search, candidates, ideas[i]);
      search->spared_type = NULL;
    }
}

/* Opens with the best few moves of each kind, and sees each through. */
static void
find_remedies (LvSearch *search, GArray *candidates)
{
  g_autoptr (LvAttempt) start = lv_search_start (search);

  if (start->distance.next == NULL)
    return;

  g_autoptr (GArray) moves = lv_remedies_for (start->report, start->distance.next);
  for (guint kind = 1; kind & LV_MOVES_ALL; kind <<= 1)
    {
      g_autoptr (GPtrArray) openings =
          lv_search_advance (search, start, moves, kind, 2 * LV_MAX_REPAIRS);

      for (guint i = 0; i < LV_MAX_REPAIRS && openings->len > 0; i++)
        {
          g_autoptr (LvAttempt) attempt = g_ptr_array_steal_index (openings, 0);

          if (lv_search_finish (search, &attempt))
            add_candidate (candidates, g_steal_pointer (&attempt), kind);
        }
    }
}

static LvAttempt *
take_best (GArray *candidates, LvMoveKinds *idea)
{
  Candidate *best = &g_array_index (candidates, Candidate, 0);

  for (guint i = 1; i < candidates->len; i++)
    if (g_array_index (candidates, Candidate, i).cost < best->cost)
      best = &g_array_index (candidates, Candidate, i);

  LvAttempt *attempt = g_steal_pointer (&best->attempt);
  *idea = best->idea;
  g_array_remove_index (candidates, best - &g_array_index (candidates, Candidate, 0));
  return attempt;
}

static gboolean
says_the_same (gconstpointer a, gconstpointer b)
{
  return g_str_equal (((const LvRepair *) a)->sentence, ((const LvRepair *) b)->sentence);
}

static void
choose (GPtrArray *repairs, GArray *candidates, const LvReport *origin, int here)
{
  while (candidates->len > 0 && repairs->len < LV_MAX_REPAIRS)
    {
      LvMoveKinds idea;
      g_autoptr (LvAttempt) attempt = take_best (candidates, &idea);
      g_autoptr (LvRepair) repair = lv_repair_new (origin, attempt->report, here);

      if ((repairs->len > 0 && repair->steps->len > MAX_HANDY_STEPS)
          || g_ptr_array_find_with_equal_func (repairs, repair, says_the_same, NULL))
        continue;

      g_ptr_array_add (repairs, g_steal_pointer (&repair));
      for (guint i = 0; i < candidates->len; i++)
        if (g_array_index (candidates, Candidate, i).idea == idea)
          g_array_index (candidates, Candidate, i).cost += COST_OF_LIKENESS;
    }
}

/* The Division that the finding has just named, if all its causes lie there. */
static int
find_setting (const LvFinding *finding)
{
  if (finding->tag == LV_TAG_ALLOWANCE || finding->tag == LV_TAG_OVER_EVENT_CAP
      || finding->tag == LV_TAG_TOO_MANY_DIVISIONS)
    return LV_NOWHERE;
  return finding->division;
}

GPtrArray *
lv_repairs_find (const LvReport *report, const LvFinding *finding, GCancellable *cancellable,
                 gboolean *gave_up)
{
  GPtrArray *repairs = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_repair_free);
  g_autoptr (GArray) candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
  g_auto (LvSearch) search = { .loss_cost = LV_LOSS_ACCEPTABLE,
                               .effort = EFFORT,
                               .cancellable = cancellable };

  g_array_set_clear_func (candidates, candidate_clear);
  if (finding->severity == LV_SEVERITY_ERROR)
    {
      search.origin = lv_search_prepare (report);
      search.goal = lv_goal_new_no_worse (search.origin, finding);
      lv_search_drop_acceptances (&search);
      if (finding->tag == LV_TAG_OVER_LIMIT)
        find_savings (&search, candidates);
      else
        find_remedies (&search, candidates);
      choose (repairs, candidates, search.origin, find_setting (finding));
    }

  if (gave_up != NULL)
    *gave_up = search.gave_up;
  return repairs;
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
