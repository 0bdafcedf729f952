#include "core/solve/lv-proposals.h"

#include "core/engine/rules/lv-prices.h"
#include "core/engine/rules/lv-slots.h"

/* How far each move strays from the player's choices. */
enum
{
  COST_NAMED = 1, /* on top: a player is fonder of a unit that has a name */
  COST_GRADE_STEP = 2,
  COST_NEEDED = -3, /* on top, where the unit fills a place that must be filled */
  COST_UPGRADE = 8,
  COST_REGRADE = 8,
  COST_RESIZE = 12,
  COST_SWAP = 14,
  COST_ADD = 20,
  COST_TRANSFER = 25,
  COST_RETYPE = 28,
  COST_CONVERT = 45,
  COST_DETACH = 60,
  COST_MERGE = 60,
  COST_REMOVE_DIVISION = 100,
  COST_OTHER_ARM = 90, /* on top: hussars make unconvincing musketeers */
};

typedef enum
{
  ARM_FOOT,
  ARM_HORSE,
  ARM_GUNS,
} Arm;

static const char *const no_upgrades[] = { NULL };

GArray *
lv_moves_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (LvMove));
}

static const LvUnitReport *
unit_at (const LvReport *report, LvPlace place)
{
  return &report->divisions[place.division].units[place.unit];
}

static Arm
arm_of (const LvUnitType *type)
{
  if (type->symbol >= LV_SYMBOL_ARTILLERY)
    return ARM_GUNS;
  return type->symbol >= LV_SYMBOL_CAVALRY ? ARM_HORSE : ARM_FOOT;
}

gboolean
lv_unit_is_known (const LvReport *report, LvPlace place)
{
  const LvUnitReport *unit = unit_at (report, place);

  for (const char *const *id = unit->unit->upgrades; *id != NULL; id++)
    if (lv_entries_find (report->pack->upgrades, *id) == NULL)
      return FALSE;
  return unit->is.division != NULL && unit->is.type != NULL && unit->is.grade != NULL
         && unit->is.size != NULL;
}

gboolean
lv_division_is_known (const LvReport *report, guint index)
{
  for (guint i = 0; i < report->roster->divisions[index]->n_units; i++)
    if (!lv_unit_is_known (report, (LvPlace){ index, i }))
      return FALSE;
  return report->divisions[index].is.division != NULL;
}

gboolean
lv_unit_stands_for_its_kind (const LvReport *report, LvPlace place)
{
  const LvDivisionReport *division = &report->divisions[place.division];
  const LvUnitReport *unit = unit_at (report, place);

  for (guint i = place.unit + 1; i < division->division->n_units; i++)
    {
      const LvUnitReport *other = &division->units[i];

      if (other->is.type == unit->is.type && other->is.grade == unit->is.grade
          && other->is.size == unit->is.size
          && g_strv_equal (other->unit->upgrades, unit->unit->upgrades)
          && (other->unit->name == NULL || unit->unit->name != NULL))
        return FALSE;
    }
  return lv_unit_is_known (report, place);
}

/* Whether the pack offers @unit just as it is. */
static gboolean
is_offered (const LvSubject *unit, const LvPack *pack)
{
  LvSubject fitted = *unit;

  return lv_move_fit (&fitted, pack, NULL) && fitted.grade == unit->grade
         && fitted.size == unit->size;
}

/* The price of a unit without its upgrades; 0 if it has none. */
static int
price_of (const LvSubject *unit, const LvPack *pack)
{
  LvFigure price = { 0 };

  if (unit->type != NULL && unit->grade != NULL && unit->size != NULL)
    lv_price_unit (pack, unit->army->entry.id, unit->type, unit->grade, unit->size, &price);
  return price.value;
}

/* A full slot may still take a unit, if it can pass one of its own to a slot that overlaps it. */
static gboolean
may_have_room (const LvDivisionReport *division, guint index)
{
  const LvSlotReport *slot = &division->slots[index];

  if (slot->filled < slot->max)
    return TRUE;
  for (guint i = 0; i < division->n_slots; i++)
    for (GStrv type = slot->slot->types; i != index && type != NULL && *type != NULL; type++)
      if (division->slots[i].slot->types != NULL
          && g_strv_contains ((const char *const *) division->slots[i].slot->types, *type))
        return TRUE;
  return FALSE;
}

static int
need_of (const LvSlotReport *slot)
{
  return slot->filled < slot->min ? COST_NEEDED : 0;
}

/* A move that makes the unit at @place into @is. */
static LvMove
unit_move (const LvReport *report, LvPlace place, LvMoveKinds kind, int cost, const LvSubject *is)
{
  const LvPack *pack = report->pack;
  const LvUnitReport *was = unit_at (report, place);

  return (LvMove){
    .kind = kind,
    .place = place,
    .to = place.division,
    .is = *is,
    .cost = cost + (was->unit->name != NULL ? COST_NAMED : 0)
            + COST_GRADE_STEP * lv_grade_distance (pack, was->is.grade, is->grade),
    .points = price_of (is, pack) - price_of (&was->is, pack),
  };
}

static void
add (GArray *moves, LvMove move)
{
  g_array_append_val (moves, move);
}

/* A unit may be wrong in both grade and size, so each is judged here without the other. */
static void
propose_grades (GArray *moves, const LvReport *report, LvPlace place)
{
  const LvUnitReport *was = unit_at (report, place);

  for (guint i = 0; i < report->pack->grades->len; i++)
    {
      LvSubject is = was->is;

      is.grade = g_ptr_array_index (report->pack->grades, i);

      LvSubject fitted = is;
      if (is.grade != was->is.grade && lv_move_fit (&fitted, report->pack, NULL)
          && fitted.grade == is.grade)
        add (moves, unit_move (report, place, LV_MOVE_REGRADE, COST_REGRADE, &is));
    }
}

static void
propose_sizes (GArray *moves, const LvReport *report, LvPlace place)
{
  const LvUnitReport *was = unit_at (report, place);

  for (guint i = 0; i < report->pack->sizes->len; i++)
    {
      LvSubject is = was->is;

      is.size = g_ptr_array_index (report->pack->sizes, i);

      gboolean usual = g_str_equal (is.size->entry.id, LV_DEFAULT_SIZE);
      LvSubject fitted = is;
      if (is.size != was->is.size
          && (usual || (lv_move_fit (&fitted, report->pack, NULL) && fitted.size == is.size)))
        add (moves, unit_move (report, place, LV_MOVE_RESIZE, COST_RESIZE - (usual ? 2 : 0), &is));
    }
}

static void
propose_upgrade (GArray *moves, const LvReport *report, LvPlace place, LvMoveKinds kind,
                 const char *id)
{
  const LvSubject *is = &unit_at (report, place)->is;
  const LvUpgrade *upgrade = lv_entries_find (report->pack->upgrades, id);
  LvMove move = unit_move (report, place, kind, COST_UPGRADE, is);

  move.upgrade = id;
  if (upgrade != NULL)
    move.points = lv_price_item (report->pack, is->army->entry.id, upgrade->prices).value
                  * (kind == LV_MOVE_TAKE_UPGRADE ? 1 : -1);
  add (moves, move);
}

static void
propose_new_upgrades (GArray *moves, const LvReport *report, LvPlace place)
{
  const LvUnitReport *was = unit_at (report, place);

  if (g_strv_length ((GStrv) was->unit->upgrades) >= LV_MAX_UPGRADES)
    return;
  for (guint i = 0; i < report->pack->upgrades->len; i++)
    {
      const LvUpgrade *upgrade = g_ptr_array_index (report->pack->upgrades, i);

      if (lv_upgrade_is_open (upgrade, was->is.army->entry.id, was->is.type)
          && !g_strv_contains (was->unit->upgrades, upgrade->entry.id))
        propose_upgrade (moves, report, place, LV_MOVE_TAKE_UPGRADE, upgrade->entry.id);
    }
}

static void
propose_types (GArray *moves, const LvReport *report, LvPlace place, LvMoveKinds kinds)
{
  const LvDivisionReport *division = &report->divisions[place.division];
  const LvUnitReport *was = unit_at (report, place);

  for (guint i = 0; i < division->n_slots; i++)
    {
      const LvSlotReport *slot = &division->slots[i];
      LvMoveKinds kind = was->slot == (int) i ? LV_MOVE_SWAP : LV_MOVE_RETYPE;

      if (!(kinds & kind) || (kind == LV_MOVE_RETYPE && !may_have_room (division, i)))
        continue;
      for (GStrv id = slot->slot->types; id != NULL && *id != NULL; id++)
        {
          LvSubject is = was->is;
          int cost = kind == LV_MOVE_SWAP ? COST_SWAP : COST_RETYPE + need_of (slot);

          is.type = lv_entries_find (report->pack->types, *id);
          if (is.type == NULL || is.type == was->is.type
              || !lv_move_fit (&is, report->pack, slot->slot))
            continue;
          if (was->is.type != NULL && arm_of (was->is.type) != arm_of (is.type))
            cost += COST_OTHER_ARM;
          add (moves, unit_move (report, place, kind, cost, &is));
        }
    }
}

/* A unit never changes its army. */
static void
propose_transfer (GArray *moves, const LvReport *report, LvPlace place, guint to)
{
  const LvDivisionReport *division = &report->divisions[to];
  const LvUnitReport *was = unit_at (report, place);

  if (to == place.division || division->is.army != was->is.army)
    return;
  for (guint i = 0; i < division->n_slots; i++)
    {
      LvSubject is = was->is;

      is.division = division->is.division;
      if (lv_move_fit (&is, report->pack, division->slots[i].slot) && may_have_room (division, i))
        {
          int cost = COST_TRANSFER + need_of (&division->slots[i])
                     + (is.grade != was->is.grade ? COST_REGRADE : 0);
          LvMove move = unit_move (report, place, LV_MOVE_TRANSFER, cost, &is);

          move.to = to;
          add (moves, move);
        }
    }
}

static void
propose_detachments (GArray *moves, const LvReport *report, LvPlace place)
{
  const LvUnitReport *was = unit_at (report, place);

  for (guint i = 0; i < was->is.army->divisions->len; i++)
    {
      LvSubject is = was->is;

      is.division = g_ptr_array_index (is.army->divisions, i);
      if (lv_move_fit (&is, report->pack, NULL))
        add (moves, unit_move (report, place, LV_MOVE_DETACH,
                               COST_DETACH + (is.grade != was->is.grade ? COST_CONVERT : 0), &is));
    }
}

void
lv_propose_for_unit (GArray *moves, const LvReport *report, LvPlace place, LvMoveKinds kinds)
{
  const LvUnitReport *was = unit_at (report, place);

  if (kinds & LV_MOVE_REMOVE_UNIT)
    add (moves, (LvMove){ .kind = LV_MOVE_REMOVE_UNIT,
                          .place = place,
                          .is = was->is,
                          .cost = was->unit->name != NULL ? COST_NAMED : 0,
                          .losses = 1,
                          .points = -was->points.value });
  if (was->is.division == NULL)
    return;

  if (kinds & LV_MOVE_DROP_UPGRADE)
    for (const char *const *id = was->unit->upgrades; *id != NULL; id++)
      propose_upgrade (moves, report, place, LV_MOVE_DROP_UPGRADE, *id);
  propose_types (moves, report, place, kinds);
  if (was->is.type == NULL)
    return;

  if (kinds & LV_MOVE_REGRADE)
    propose_grades (moves, report, place);
  if (kinds & LV_MOVE_RESIZE)
    propose_sizes (moves, report, place);
  if (kinds & LV_MOVE_TAKE_UPGRADE)
    propose_new_upgrades (moves, report, place);
  if (kinds & LV_MOVE_DETACH)
    propose_detachments (moves, report, place);
  if (kinds & LV_MOVE_TRANSFER)
    for (guint to = 0; to < report->roster->n_divisions; to++)
      propose_transfer (moves, report, place, to);
}

void
lv_propose_arrivals (GArray *moves, const LvReport *report, guint to)
{
  for (guint d = 0; d < report->roster->n_divisions; d++)
    for (guint u = 0; u < report->roster->divisions[d]->n_units; u++)
      if (lv_unit_stands_for_its_kind (report, (LvPlace){ d, u }))
        propose_transfer (moves, report, (LvPlace){ d, u }, to);
}

static void
propose_new_units (GArray *moves, const LvReport *report, guint index, const LvUnitType *type,
                   int cost)
{
  const LvPack *pack = report->pack;
  LvMove move = { .kind = LV_MOVE_ADD_UNIT, .to = index, .is = report->divisions[index].is };

  move.is.kind = LV_SUBJECT_UNIT;
  move.is.type = type;
  move.is.upgrades = no_upgrades;
  for (guint g = 0; g < pack->grades->len; g++)
    for (guint s = 0; s < pack->sizes->len; s++)
      {
        move.is.grade = g_ptr_array_index (pack->grades, g);
        move.is.size = g_ptr_array_index (pack->sizes, s);
        if (!is_offered (&move.is, pack))
          continue;
        move.points = price_of (&move.is, pack);
        move.cost = cost + COST_GRADE_STEP * lv_grade_distance (pack, move.is.grade, NULL)
                    + (g_str_equal (move.is.size->entry.id, LV_DEFAULT_SIZE) ? 0 : COST_RESIZE);
        add (moves, move);
      }
}

static void
propose_additions (GArray *moves, const LvReport *report, guint index)
{
  const LvDivisionReport *division = &report->divisions[index];

  for (guint t = 0; t < report->pack->types->len; t++)
    {
      const LvUnitType *type = g_ptr_array_index (report->pack->types, t);

      for (guint i = 0; i < division->n_slots; i++)
        if (lv_slot_takes_type (division->slots[i].slot, type) && may_have_room (division, i))
          {
            propose_new_units (moves, report, index, type,
                               COST_ADD + need_of (&division->slots[i]));
            break;
          }
    }
}

/* Proposes @move, which puts all of a Division's units under another Division type, if that type
 * takes them. */
static void
propose_regrouping (GArray *moves, const LvReport *report, LvMove move)
{
  const LvDivisionReport *from = &report->divisions[move.place.division];

  for (guint i = 0; i < from->division->n_units; i++)
    {
      LvSubject is = from->units[i].is;

      is.division = move.is.division;
      if (is.type == NULL || !lv_move_fit (&is, report->pack, NULL))
        return;
      move.cost +=
          COST_GRADE_STEP * 2 * lv_grade_distance (report->pack, is.grade, from->units[i].is.grade);
    }
  add (moves, move);
}

void
lv_propose_for_division (GArray *moves, const LvReport *report, guint index, LvMoveKinds kinds)
{
  const LvDivisionReport *division = &report->divisions[index];
  const LvArmy *army = division->is.army;
  LvPlace place = { index, 0 };

  if (kinds & LV_MOVE_REMOVE_DIVISION)
    add (moves, (LvMove){ .kind = LV_MOVE_REMOVE_DIVISION,
                          .place = place,
                          .cost = COST_REMOVE_DIVISION,
                          .losses = (int) division->division->n_units,
                          .points = -division->points.value });
  if (army == NULL)
    return;

  if (kinds & LV_MOVE_ADD_UNIT)
    propose_additions (moves, report, index);

  for (guint i = 0; (kinds & LV_MOVE_CONVERT_DIVISION) && i < army->divisions->len; i++)
    {
      LvMove move = { LV_MOVE_CONVERT_DIVISION, place, index, division->is, .cost = COST_CONVERT };

      move.is.division = g_ptr_array_index (army->divisions, i);
      if (move.is.division != division->is.division)
        propose_regrouping (moves, report, move);
    }

  for (guint to = 0; (kinds & LV_MOVE_MERGE_DIVISION) && to < report->roster->n_divisions; to++)
    {
      LvMove move = { LV_MOVE_MERGE_DIVISION, place, to, report->divisions[to].is,
                      .cost = COST_MERGE };

      if (to != index && division->division->n_units > 0 && move.is.army == army
          && move.is.division != NULL)
        propose_regrouping (moves, report, move);
    }
}

static void
propose_divisions_of (GArray *moves, const LvArmy *army, gboolean allied)
{
  for (guint i = 0; army != NULL && i < army->divisions->len; i++)
    add (moves, (LvMove){ .kind = LV_MOVE_ADD_DIVISION,
                          .is = { .kind = LV_SUBJECT_DIVISION,
                                  .army = army,
                                  .division = g_ptr_array_index (army->divisions, i),
                                  .allied = allied },
                          .cost = allied ? 2 * COST_ADD : COST_ADD });
}

void
lv_propose_new_divisions (GArray *moves, const LvReport *report)
{
  propose_divisions_of (moves, report->army, FALSE);
  for (guint i = 0; report->army != NULL && i < report->army->allies->len; i++)
    {
      const LvAlly *ally = g_ptr_array_index (report->army->allies, i);

      propose_divisions_of (moves, lv_entries_find (report->pack->armies, ally->army), TRUE);
    }
}
