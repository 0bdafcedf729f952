#include "core/solve/lv-remedies.h"

#include "core/engine/base/lv-text.h"
#include "core/engine/rules/lv-slots.h"
#include "core/solve/lv-proposals.h"

/* Of a saving that gives up a bonus, on the scale of a move's cost. */
#define COST_OF_BONUS 40

/* For a unit, or a Division, that cannot stay as it is. */
#define RID_OF_UNIT                                                                                \
  (LV_MOVES_TUNING | LV_MOVE_RETYPE | LV_MOVE_TRANSFER | LV_MOVE_DETACH | LV_MOVE_REMOVE_UNIT)
#define RID_OF_DIVISION                                                                            \
  (LV_MOVE_CONVERT_DIVISION | LV_MOVE_MERGE_DIVISION | LV_MOVE_REMOVE_DIVISION)

static const LvSubject *
subject_at (const LvReport *report, LvPlace place)
{
  return &report->divisions[place.division].units[place.unit].is;
}

static void
dissolve (GArray *moves, const LvReport *report, guint division, LvMoveKinds kinds)
{
  if (lv_division_is_known (report, division))
    lv_propose_for_division (moves, report, division, kinds);
}

/* For each kind of unit in @division that matches @which and, unless that is NULL, suits @slot. */
static void
change_units (GArray *moves, const LvReport *report, guint division, const LvSelector *which,
              const LvSlot *slot, LvMoveKinds kinds)
{
  for (guint i = report->roster->divisions[division]->n_units; i-- > 0;)
    {
      LvPlace place = { division, i };
      const LvSubject *unit = subject_at (report, place);

      if (lv_unit_stands_for_its_kind (report, place)
          && lv_subject_matches (unit, report->pack, which)
          && (slot == NULL || lv_slot_takes_type (slot, unit->type)))
        lv_propose_for_unit (moves, report, place, kinds);
    }
}

static void
remedy_shortage (GArray *moves, const LvReport *report, guint division, const LvSlot *slot)
{
  g_autoptr (GArray) fillers = lv_moves_new ();

  lv_propose_for_division (fillers, report, division, LV_MOVE_ADD_UNIT);
  lv_propose_arrivals (fillers, report, division);
  change_units (fillers, report, division, NULL, NULL,
                LV_MOVE_RETYPE | LV_MOVE_SWAP | LV_MOVE_REGRADE);
  for (guint i = 0; i < fillers->len; i++)
    {
      const LvMove *move = &g_array_index (fillers, LvMove, i);

      if (slot == NULL ? move->kind & (LV_MOVE_ADD_UNIT | LV_MOVE_TRANSFER)
                       : lv_slot_takes_type (slot, move->is.type)
                             && lv_slot_takes_grade (slot, report->pack, move->is.grade))
        g_array_append_vals (moves, move, 1);
    }
  dissolve (moves, report, division, RID_OF_DIVISION);
}

static void
remedy_too_many_divisions (GArray *moves, const LvReport *report, guint division)
{
  const LvSubject *surplus = &report->divisions[division].is;

  for (guint i = report->roster->n_divisions; i-- > 0;)
    {
      const LvSubject *each = &report->divisions[i].is;

      if (each->army == surplus->army && (each->allied || each->division == surplus->division))
        dissolve (moves, report, i, RID_OF_DIVISION);
    }
}

/* Have fewer of what the rule limits, or more of what earns it. */
static void
remedy_allowance (GArray *moves, const LvReport *report, const LvAllowance *rule)
{
  g_autoptr (GArray) all = lv_moves_new ();

  for (guint i = report->roster->n_divisions; i-- > 0;)
    {
      const LvDivisionReport *division = &report->divisions[i];

      if (rule->counts == LV_COUNT_UNITS)
        change_units (all, report, i, rule->which, NULL, RID_OF_UNIT);
      if (rule->counts == LV_COUNT_UNITS
              ? lv_report_count_units (report, division, rule->which) > 0
              : lv_subject_matches (&division->is, report->pack, rule->which))
        dissolve (moves, report, i,
                  rule->counts == LV_COUNT_UNITS ? LV_MOVE_REMOVE_DIVISION : RID_OF_DIVISION);
      if (rule->of == LV_COUNT_UNITS)
        lv_propose_for_division (all, report, i, LV_MOVE_ADD_UNIT);
    }
  if (rule->of == LV_COUNT_DIVISIONS)
    lv_propose_new_divisions (all, report);

  for (guint i = 0; i < all->len; i++)
    {
      const LvMove *move = &g_array_index (all, LvMove, i);
      gboolean adds = (move->kind & (LV_MOVE_ADD_UNIT | LV_MOVE_ADD_DIVISION)) != 0;

      if (adds ? lv_subject_matches (&move->is, report->pack, rule->others)
               : (move->kind & (LV_MOVE_REMOVE_UNIT | LV_MOVE_DROP_UPGRADE))
                     || !lv_subject_matches (&move->is, report->pack, rule->which))
        g_array_append_vals (moves, move, 1);
    }
}

/* The finding's rule is the id of the Division type, grade or unit type that an event caps. */
static void
remedy_cap (GArray *moves, const LvReport *report, const LvFinding *finding)
{
  for (guint d = report->roster->n_divisions; d-- > 0;)
    {
      const LvDivision *division = report->roster->divisions[d];
      gboolean involved =
          finding->unit == LV_NOWHERE && g_str_equal (division->type, finding->rule);

      for (guint u = division->n_units; finding->unit != LV_NOWHERE && u-- > 0;)
        {
          gboolean by_grade = g_str_equal (division->units[u]->grade, finding->rule);

          if ((!by_grade && !g_str_equal (division->units[u]->type, finding->rule))
              || !lv_unit_stands_for_its_kind (report, (LvPlace){ d, u }))
            continue;
          involved = TRUE;
          lv_propose_for_unit (moves, report, (LvPlace){ d, u },
                               LV_MOVE_SWAP | LV_MOVE_RETYPE | LV_MOVE_REMOVE_UNIT
                                   | (by_grade ? LV_MOVE_REGRADE : 0));
        }
      if (involved)
        dissolve (moves, report, d, RID_OF_DIVISION);
    }
}

/* An unknown id is most often a misspelling of a known one. */
static void
favour_near_spellings (GArray *moves, const LvUnit *unit)
{
  for (guint i = 0; i < moves->len; i++)
    {
      LvMove *move = &g_array_index (moves, LvMove, i);
      const char *written = move->kind == LV_MOVE_REGRADE  ? unit->grade
                            : move->kind == LV_MOVE_RESIZE ? unit->size
                                                           : unit->type;
      gconstpointer meant = move->kind == LV_MOVE_REGRADE  ? (gconstpointer) move->is.grade
                            : move->kind == LV_MOVE_RESIZE ? (gconstpointer) move->is.size
                                                           : move->is.type;

      if (meant != NULL
          && lv_text_find_nearest (written, (const char *[]){ ((const LvEntry *) meant)->id, NULL })
                 != NULL)
        move->cost /= 4;
    }
}

static LvMoveKinds
kinds_for_unit (LvTag tag)
{
  switch (tag)
    {
    case LV_TAG_SIZE_NOT_ALLOWED:
      return LV_MOVE_RESIZE | LV_MOVE_REGRADE | LV_MOVE_SWAP;
    case LV_TAG_UPGRADE_NOT_ALLOWED:
      return LV_MOVE_DROP_UPGRADE;
    case LV_TAG_UNKNOWN_ENTRY:
      return LV_MOVES_TUNING | LV_MOVE_RETYPE | LV_MOVE_REMOVE_UNIT;
    default:
      return RID_OF_UNIT;
    }
}

/* An error that lies in the one unit or Division that it names. */
static void
remedy_in_place (GArray *moves, const LvReport *report, const LvFinding *finding)
{
  gboolean unknown = finding->tag == LV_TAG_UNKNOWN_ENTRY;
  LvPlace place = { finding->division, finding->unit };

  if (finding->unit == LV_NOWHERE && unknown)
    lv_propose_for_division (moves, report, place.division,
                             LV_MOVE_CONVERT_DIVISION | LV_MOVE_REMOVE_DIVISION);
  else if (finding->unit == LV_NOWHERE)
    dissolve (moves, report, place.division, RID_OF_DIVISION);
  else if (unknown || lv_unit_is_known (report, place))
    {
      lv_propose_for_unit (moves, report, place, kinds_for_unit (finding->tag));
      if (unknown)
        favour_near_spellings (moves, lv_roster_get_unit (report->roster, place));
      if (finding->tag == LV_TAG_UNIT_NOT_ALLOWED || finding->tag == LV_TAG_GRADE_NOT_ALLOWED)
        dissolve (moves, report, place.division, LV_MOVE_CONVERT_DIVISION);
      if (finding->tag == LV_TAG_BANNED)
        dissolve (moves, report, place.division,
                  LV_MOVE_CONVERT_DIVISION | LV_MOVE_REMOVE_DIVISION);
    }
}

GArray *
lv_remedies_for (const LvReport *report, const LvFinding *finding)
{
  GArray *moves = lv_moves_new ();
  gboolean placed = finding->division != LV_NOWHERE;
  const LvSlot *slot = placed && finding->slot != LV_NOWHERE
                           ? report->divisions[finding->division].slots[finding->slot].slot
                           : NULL;

  switch (finding->tag)
    {
    case LV_TAG_NO_DIVISIONS:
      lv_propose_new_divisions (moves, report);
      break;
    case LV_TAG_DIVISION_TOO_SMALL:
    case LV_TAG_SLOT_TOO_FEW:
      remedy_shortage (moves, report, finding->division, slot);
      break;
    case LV_TAG_SLOT_TOO_MANY:
      change_units (moves, report, finding->division, NULL, slot,
                    RID_OF_UNIT & ~(LV_MOVE_RESIZE | LV_MOVE_DROP_UPGRADE));
      dissolve (moves, report, finding->division, LV_MOVE_CONVERT_DIVISION);
      break;
    case LV_TAG_TOO_MANY_DIVISIONS:
      remedy_too_many_divisions (moves, report, finding->division);
      break;
    case LV_TAG_ALLOWANCE:
      remedy_allowance (moves, report, lv_entries_find (report->pack->allowances, finding->rule));
      break;
    case LV_TAG_OVER_EVENT_CAP:
      remedy_cap (moves, report, finding);
      break;
    default:
      if (placed)
        remedy_in_place (moves, report, finding);
    }
  return moves;
}

gboolean
lv_move_exceeds_allowance (const LvMove *move, const LvReport *report)
{
  if (!(move->kind & LV_MOVES_TUNING))
    return FALSE;

  for (guint i = 0; i < report->n_counters; i++)
    {
      const LvCounter *counter = &report->counters[i];
      const LvAllowance *rule = counter->allowance;

      if (rule != NULL && rule->counts == LV_COUNT_UNITS
          && counter->figure.value >= counter->allowed
          && lv_subject_matches (&move->is, report->pack, rule->which)
          && !lv_subject_matches (subject_at (report, move->place), report->pack, rule->which))
        return TRUE;
    }
  return FALSE;
}

static gboolean
is_compulsory (const LvDivisionReport *division, guint unit)
{
  int slot = division->units[unit].slot;

  return slot != LV_NOWHERE && division->slots[slot].filled <= division->slots[slot].min;
}

gboolean
lv_number_is_bonus (const LvNumber *rule)
{
  return rule != NULL && rule->kind == LV_NUMBER_DIVISIONS && rule->modifier;
}

/* Whether @move leaves a Division one short of the units that earn it a bonus. */
static gboolean
forfeits_bonus (const LvMove *move, const LvReport *report)
{
  const LvDivisionReport *division = &report->divisions[move->place.division];

  for (guint i = 0; move->kind != LV_MOVE_REMOVE_DIVISION && i < report->n_counters; i++)
    {
      const LvNumber *rule = report->counters[i].number;

      if (lv_number_is_bonus (rule)
          && lv_subject_matches (&division->is, report->pack, rule->divisions)
          && lv_subject_matches (subject_at (report, move->place), report->pack, rule->units)
          && (move->losses > 0 || !lv_subject_matches (&move->is, report->pack, rule->units))
          && lv_report_count_units (report, division, rule->units) == rule->per)
        return TRUE;
    }
  return FALSE;
}

GArray *
lv_remedies_for_points (const LvReport *report, LvMoveKinds kinds)
{
  g_autoptr (GArray) all = lv_moves_new ();
  GArray *moves = lv_moves_new ();

  for (guint d = report->roster->n_divisions; d-- > 0;)
    {
      for (guint u = report->roster->divisions[d]->n_units; u-- > 0;)
        if (lv_unit_is_known (report, (LvPlace){ d, u }))
          lv_propose_for_unit (
              all, report, (LvPlace){ d, u },
              is_compulsory (&report->divisions[d], u) ? kinds & ~LV_MOVE_REMOVE_UNIT : kinds);
      dissolve (all, report, d, kinds);
    }

  for (guint i = 0; i < all->len; i++)
    {
      LvMove move = g_array_index (all, LvMove, i);

      if (move.points >= 0)
        continue;
      if (forfeits_bonus (&move, report))
        move.cost += COST_OF_BONUS;
      g_array_append_val (moves, move);
    }
  return moves;
}
