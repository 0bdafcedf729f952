/* The part of the search that brings a list within its points limit. Prices foretell what each move
 * saves, so only the moves that are chosen need a check. */

#include "core/solve/lv-remedies.h"
#include "core/solve/lv-search.h"

/* Whether @a saves more of the @needed points than @b for its cost, or as much with less waste. */
static gboolean
saves_better (const LvSearch *search, const LvMove *a, const LvMove *b, int needed)
{
  gint64 worth_of_a = (gint64) MIN (-a->points, needed) * lv_search_get_cost (search, b);
  gint64 worth_of_b = (gint64) MIN (-b->points, needed) * lv_search_get_cost (search, a);

  return worth_of_a != worth_of_b ? worth_of_a > worth_of_b : a->points > b->points;
}

static LvMove
take_best (const LvSearch *search, GArray *moves, int needed)
{
  guint best = 0;

  for (guint i = 1; i < moves->len; i++)
    if (saves_better (search, &g_array_index (moves, LvMove, i),
                      &g_array_index (moves, LvMove, best), needed))
      best = i;

  LvMove move = g_array_index (moves, LvMove, best);
  g_array_remove_index (moves, best);
  return move;
}

/* Drops the moves that were proposed for the unit at @place, which has changed. */
static void
forget_unit (GArray *moves, LvPlace place)
{
  for (guint i = moves->len; i-- > 0;)
    {
      const LvMove *move = &g_array_index (moves, LvMove, i);

      if (move->place.division == place.division && move->place.unit == place.unit)
        g_array_remove_index (moves, i);
    }
}

static gboolean
is_spared (const LvSearch *search, const LvReport *report, const LvMove *move)
{
  const LvDivisionReport *division = &report->divisions[move->place.division];

  return g_strcmp0 (division->division->id, search->spared_division) == 0
         || (move->kind != LV_MOVE_REMOVE_DIVISION
             && division->units[move->place.unit].is.type == search->spared_type);
}

/* Where allowances count the points spent or the units, a saving can make an error of its own. */
static LvAttempt *
try_saving (LvSearch *search, const LvAttempt *from, const LvMove *move, gboolean may_mend)
{
  g_autoptr (LvAttempt) next = lv_search_try (search, from, move);

  if (next == NULL || next->distance.shortage > 0
      || (next->distance.surplus > 0 && !(may_mend && lv_search_mend (search, &next))))
    return NULL;
  return next->distance.points < from->distance.points ? g_steal_pointer (&next) : NULL;
}

/* Makes the best savings for as long as one set of proposals holds good: tuning each unit at most
 * once, or else one removal, which shifts the places of the rest. FALSE if nothing was saved. */
static gboolean
save_some (LvSearch *search, LvAttempt **attempt, LvMoveKinds kinds, gboolean may_mend)
{
  g_autoptr (LvReport) proposed_for = lv_report_ref ((*attempt)->report);
  g_autoptr (GArray) moves = lv_remedies_for_points (proposed_for, kinds);
  gboolean saved = FALSE;

  search->effort -= moves->len;
  while (moves->len > 0 && (*attempt)->distance.points > 0 && !search->gave_up)
    {
      LvMove move = take_best (search, moves, (*attempt)->distance.points);
      gboolean removes = (move.kind & LV_MOVES_REMOVING) != 0;

      if (removes && saved)
        break;
      if (lv_move_exceeds_allowance (&move, (*attempt)->report)
          || is_spared (search, proposed_for, &move))
        continue;

      LvAttempt *next = try_saving (search, *attempt, &move, may_mend);
      if (next == NULL)
        continue;

      lv_attempt_replace (attempt, next);
      saved = TRUE;
      if (removes || may_mend)
        break;
      forget_unit (moves, move.place);
    }
  return saved;
}

static int
find_unit (const LvDivision *division, const char *id)
{
  for (guint i = 0; i < division->n_units; i++)
    if (g_str_equal (division->units[i]->id, id))
      return (int) i;
  return LV_NOWHERE;
}

/* The list with the unit at @place of @before as it was there, if it has since been removed (or
 * else if it has been changed) and the points would allow that. */
static LvRoster *
restore_unit (const LvReport *now, const LvReport *before, LvPlace place, gboolean removed)
{
  const LvDivision *division = before->roster->divisions[place.division];
  const LvUnitReport *was = &before->divisions[place.division].units[place.unit];
  int index = lv_roster_find_division (now->roster, division->id);
  int spare = now->limit - now->points.value;

  if (index < 0)
    return NULL;

  int unit = find_unit (now->roster->divisions[index], was->unit->id);
  if (removed != (unit == LV_NOWHERE))
    return NULL;
  if (!removed)
    {
      const LvUnitReport *is = &now->divisions[index].units[unit];

      if (is->unit == was->unit || was->points.value - is->points.value > spare)
        return NULL;
      return lv_roster_replace_unit (now->roster, (LvPlace){ index, unit }, was->unit);
    }

  for (guint i = 0; i < now->roster->n_divisions; i++)
    if (find_unit (now->roster->divisions[i], was->unit->id) != LV_NOWHERE)
      return NULL;
  if (was->points.value > spare)
    return NULL;

  /* After the nearest of its old predecessors that is still there. */
  for (guint i = place.unit; i-- > 0 && unit == LV_NOWHERE;)
    unit = find_unit (now->roster->divisions[index], division->units[i]->id);
  return lv_roster_insert_unit (now->roster, (LvPlace){ index, unit + 1 }, was->unit);
}

/* A late, large saving can make earlier ones needless. */
static void
take_back (LvSearch *search, LvAttempt **attempt, const LvReport *before, gboolean removals)
{
  for (guint d = 0; d < before->roster->n_divisions; d++)
    for (guint u = 0; u < before->roster->divisions[d]->n_units && !search->gave_up; u++)
      {
        g_autoptr (LvRoster) roster =
            restore_unit ((*attempt)->report, before, (LvPlace){ d, u }, removals);
        g_autoptr (LvAttempt) next =
            roster != NULL ? lv_search_try_roster (search, *attempt, roster) : NULL;

        if (next != NULL && next->distance.next == NULL && next->distance.points == 0)
          lv_attempt_replace (attempt, g_steal_pointer (&next));
      }
}

gboolean
lv_search_save_points (LvSearch *self, LvAttempt **attempt, LvMoveKinds kinds)
{
  g_autoptr (LvReport) before = lv_report_ref ((*attempt)->report);

  if ((*attempt)->distance.points == 0)
    return TRUE;
  while ((*attempt)->distance.points > 0)
    if (self->gave_up
        || (!save_some (self, attempt, kinds, FALSE) && !save_some (self, attempt, kinds, TRUE)))
      return FALSE;

  take_back (self, attempt, before, TRUE);
  take_back (self, attempt, before, FALSE);
  return TRUE;
}
