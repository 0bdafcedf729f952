#include "core/solve/lv-move.h"

#include "core/engine/rules/lv-defaults.h"
#include "core/engine/rules/lv-prices.h"
#include "core/engine/rules/lv-slots.h"

static int
grade_rank (const LvPack *pack, const LvGrade *grade)
{
  for (guint i = 0; i < pack->grades->len; i++)
    {
      const LvGrade *each = g_ptr_array_index (pack->grades, i);

      if (grade != NULL ? each == grade : each->usual)
        return (int) i;
    }
  return 0;
}

int
lv_grade_distance (const LvPack *pack, const LvGrade *a, const LvGrade *b)
{
  int steps = grade_rank (pack, a) - grade_rank (pack, b);

  return ABS (steps);
}

guint
lv_count_id (const char *const *ids, const char *id)
{
  guint count = 0;

  for (; *ids != NULL; ids++)
    count += g_str_equal (*ids, id);
  return count;
}

static gboolean
is_taken (const LvSubject *unit, const LvPack *pack, const LvSlot *only, const LvGrade *grade)
{
  for (guint i = 0; i < unit->division->slots->len; i++)
    {
      const LvSlot *slot = g_ptr_array_index (unit->division->slots, i);

      if ((only == NULL || slot == only) && lv_slot_takes_type (slot, unit->type)
          && lv_slot_takes_grade (slot, pack, grade))
        return TRUE;
    }
  return FALSE;
}

static gboolean
fit_in_size (LvSubject *unit, const LvPack *pack, const LvSlot *slot, const LvSize *size)
{
  const LvGrade *best = NULL;

  size = lv_unit_type_read_size (unit->type, pack, size);
  for (guint i = 0; i < pack->grades->len; i++)
    {
      const LvGrade *grade = g_ptr_array_index (pack->grades, i);

      if (is_taken (unit, pack, slot, grade)
          && lv_price_unit (pack, unit->army->entry.id, unit->type, grade, size, NULL)
          && (best == NULL
              || lv_grade_distance (pack, grade, unit->grade)
                     < lv_grade_distance (pack, best, unit->grade)))
        best = grade;
    }
  if (best == NULL)
    return FALSE;

  unit->grade = best;
  unit->size = size;
  return TRUE;
}

gboolean
lv_move_fit (LvSubject *unit, const LvPack *pack, const LvSlot *slot)
{
  if (slot != NULL && !lv_slot_takes_type (slot, unit->type))
    return FALSE;
  return (unit->size != NULL && fit_in_size (unit, pack, slot, unit->size))
         || fit_in_size (unit, pack, slot, lv_pack_get_default_size (pack));
}

/* The unit of @was, made into @is. What does not change stays as the player wrote it. */
static LvUnit *
remake_unit (const LvPack *pack, const LvUnitReport *was, const LvSubject *is)
{
  g_autoptr (GPtrArray) upgrades = g_ptr_array_new ();
  gboolean retyped = is->type != was->is.type;
  LvUnit draft = *was->unit;

  if (retyped)
    draft.type = is->type->entry.id;
  if (is->grade != was->is.grade)
    draft.grade = is->grade->entry.id;
  if (is->size != was->is.size || retyped)
    draft.size = is->size->entry.id;

  for (const char *const *id = draft.upgrades; *id != NULL; id++)
    {
      const LvUpgrade *upgrade = lv_entries_find (pack->upgrades, *id);

      if (!retyped || upgrade == NULL || lv_upgrade_is_open (upgrade, is->army->entry.id, is->type))
        g_ptr_array_add (upgrades, (gpointer) *id);
    }
  g_ptr_array_add (upgrades, NULL);
  draft.upgrades = (const char *const *) upgrades->pdata;
  return lv_unit_new (&draft);
}

static LvUnit *
make_unit (const LvMove *move, const LvReport *report)
{
  if (move->kind == LV_MOVE_ADD_UNIT)
    {
      g_autofree char *id = lv_id_new ();

      return lv_unit_new (&(LvUnit){ .id = id,
                                     .type = move->is.type->entry.id,
                                     .grade = move->is.grade->entry.id,
                                     .size = move->is.size->entry.id });
    }

  const LvUnitReport *was = &report->divisions[move->place.division].units[move->place.unit];
  if (move->upgrade != NULL)
    return lv_unit_set_upgrade (was->unit, move->upgrade,
                                move->kind == LV_MOVE_TAKE_UPGRADE
                                    || lv_count_id (was->unit->upgrades, move->upgrade) > 1);
  return remake_unit (report->pack, was, &move->is);
}

/* A new unit joins the last of its type, where a player would put it. */
static LvRoster *
join_division (const LvRoster *roster, guint index, const LvUnit *unit)
{
  const LvDivision *division = roster->divisions[index];
  LvPlace place = { index, division->n_units };

  for (guint i = 0; i < division->n_units; i++)
    if (g_str_equal (division->units[i]->type, unit->type))
      place.unit = i + 1;
  return lv_roster_insert_unit (roster, place, unit);
}

static LvRoster *
detach (const LvRoster *roster, LvPlace place, const char *type, LvUnit *unit)
{
  g_autofree char *id = lv_id_new ();
  g_autoptr (LvRoster) without = lv_roster_remove_unit (roster, place);
  LvDivision draft = { .id = id,
                       .type = type,
                       .army = roster->divisions[place.division]->army,
                       .units = &unit,
                       .n_units = 1 };
  g_autoptr (LvDivision) division = lv_division_new (&draft);

  return lv_roster_insert_division (without, without->n_divisions, division);
}

static LvRoster *
apply_to_unit (const LvMove *move, const LvReport *report)
{
  const LvRoster *roster = report->roster;
  g_autoptr (LvUnit) unit = make_unit (move, report);

  if (move->kind == LV_MOVE_ADD_UNIT)
    return join_division (roster, move->to, unit);
  if (move->kind == LV_MOVE_DETACH)
    return detach (roster, move->place, move->is.division->entry.id, unit);
  if (move->kind == LV_MOVE_TRANSFER)
    {
      g_autoptr (LvRoster) without = lv_roster_remove_unit (roster, move->place);

      return join_division (without, move->to, unit);
    }
  return lv_roster_replace_unit (roster, move->place, unit);
}

/* The list in which the units of the move's Division, regraded where they must be, have joined
 * those of @draft, and @draft has replaced the Division that the move ends in. */
static LvRoster *
regroup (const LvMove *move, const LvReport *report, LvDivision draft)
{
  const LvDivisionReport *from = &report->divisions[move->place.division];
  g_autoptr (GPtrArray) units = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_unit_unref);

  for (guint i = 0; i < draft.n_units; i++)
    g_ptr_array_add (units, lv_unit_ref (draft.units[i]));
  for (guint i = 0; i < from->division->n_units; i++)
    {
      LvSubject is = from->units[i].is;

      is.division = move->is.division;
      lv_move_fit (&is, report->pack, NULL);
      g_ptr_array_add (units, remake_unit (report->pack, &from->units[i], &is));
    }
  draft.units = (LvUnit *const *) units->pdata;
  draft.n_units = units->len;

  g_autoptr (LvDivision) division = lv_division_new (&draft);
  return lv_roster_replace_division (report->roster, move->to, division);
}

LvRoster *
lv_move_apply (const LvMove *self, const LvReport *report)
{
  const LvRoster *roster = report->roster;

  switch (self->kind)
    {
    case LV_MOVE_REMOVE_UNIT:
      return lv_roster_remove_unit (roster, self->place);

    case LV_MOVE_REMOVE_DIVISION:
      return lv_roster_remove_division (roster, self->place.division);

    case LV_MOVE_ADD_DIVISION:
      {
        g_autoptr (LvDivision) division =
            lv_division_new_default (report->pack, roster, self->is.army, self->is.division);

        return lv_roster_insert_division (roster, roster->n_divisions, division);
      }

    case LV_MOVE_CONVERT_DIVISION:
      {
        LvDivision draft = *roster->divisions[self->to];

        draft.type = self->is.division->entry.id;
        draft.n_units = 0;
        return regroup (self, report, draft);
      }

    case LV_MOVE_MERGE_DIVISION:
      {
        g_autoptr (LvRoster) joined = regroup (self, report, *roster->divisions[self->to]);

        return lv_roster_remove_division (joined, self->place.division);
      }

    default:
      return apply_to_unit (self, report);
    }
}
