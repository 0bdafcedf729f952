#include "core/engine/rules/lv-defaults.h"

#include "core/engine/model/lv-edit.h"
#include "core/engine/rules/lv-prices.h"
#include "core/engine/rules/lv-slots.h"

static int
find_usual_grade (const LvPack *pack)
{
  for (guint i = 0; i < pack->grades->len; i++)
    if (((const LvGrade *) pack->grades->pdata[i])->usual)
      return (int) i;
  return 0;
}

LvUnit *
lv_unit_new_default (const LvPack *pack, const LvArmy *army, const LvSlot *slot,
                     const LvUnitType *type)
{
  int usual = find_usual_grade (pack);
  int best = -1;

  for (int i = 0; i < (int) pack->grades->len; i++)
    {
      const LvGrade *grade = pack->grades->pdata[i];

      if ((slot == NULL || lv_slot_takes_grade (slot, pack, grade))
          && lv_price_unit (pack, army->entry.id, type, grade, lv_pack_get_default_size (pack),
                            NULL)
          && (best < 0 || ABS (i - usual) < ABS (best - usual)))
        best = i;
    }
  if (best < 0)
    return NULL;

  g_autofree char *id = lv_id_new ();
  return lv_unit_new (&(LvUnit){ .id = id,
                                 .type = type->entry.id,
                                 .grade = ((const LvEntry *) pack->grades->pdata[best])->id });
}

/* Adds units of the slot's first possible type until it has @wanted more. Returns how many. */
static int
fill (GPtrArray *units, const LvPack *pack, const LvArmy *army, const LvSlot *slot, int wanted)
{
  int added = 0;

  for (guint i = 0; slot->types != NULL && slot->types[i] != NULL; i++)
    {
      const LvUnitType *type = lv_entries_find (pack->types, slot->types[i]);
      g_autoptr (LvUnit) unit = type != NULL ? lv_unit_new_default (pack, army, slot, type) : NULL;

      for (; unit != NULL && added < wanted; added++)
        g_ptr_array_add (units, lv_unit_duplicate (unit));
    }
  return added;
}

LvDivision *
lv_division_new_default (const LvPack *pack, const LvRoster *roster, const LvArmy *army,
                         const LvDivisionType *type)
{
  g_autoptr (GPtrArray) units = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_unit_unref);
  g_autofree char *id = lv_id_new ();
  int short_by = pack->organisation->min_units;

  for (guint i = 0; i < type->slots->len; i++)
    short_by -= lv_slot_get_min (type->slots->pdata[i], pack);

  /* Where the slots ask for fewer units than any Division needs, the first ones make it up. */
  for (guint i = 0; i < type->slots->len; i++)
    {
      const LvSlot *slot = type->slots->pdata[i];
      int min = lv_slot_get_min (slot, pack);

      short_by -= fill (units, pack, army, slot, MIN (min + MAX (short_by, 0), slot->max)) - min;
    }

  return lv_division_new (&(LvDivision){
      .id = id,
      .type = type->entry.id,
      .army = g_strcmp0 (army->entry.id, roster->army) != 0 ? army->entry.id : NULL,
      .units = (LvUnit *const *) units->pdata,
      .n_units = units->len,
  });
}
