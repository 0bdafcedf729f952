#include "core/formats/text/lv-option.h"

#include "core/engine/rules/lv-prices.h"
#include "core/formats/text/lv-wording.h"

int
lv_option_get_price (const LvOption *self, const LvPack *pack, const LvArmy *army)
{
  const char *army_id = army ? army->entry.id : NULL;
  const LvUnitType *type = lv_entries_find (pack->types, self->type);
  const LvGrade *grade = lv_entries_find (pack->grades, self->grade);
  const LvSize *size = lv_entries_find (pack->sizes, self->size);
  LvFigure price;

  if (type == NULL || grade == NULL || size == NULL
      || !lv_price_unit (pack, army_id, type, grade, lv_unit_type_read_size (type, pack, size),
                         &price))
    return -1;
  for (guint i = 0; self->upgrades[i] != NULL; i++)
    {
      const LvUpgrade *upgrade = lv_entries_find (pack->upgrades, self->upgrades[i]);
      price.value += upgrade ? lv_price_item (pack, army_id, upgrade->prices).value : 0;
    }
  return price.value * MIN (self->count, LV_MAX_UNITS);
}

gboolean
lv_option_equal (const LvOption *a, const LvOption *b)
{
  return a->count == b->count && g_str_equal (a->type, b->type) && g_str_equal (a->grade, b->grade)
         && g_str_equal (a->size, b->size) && g_strv_equal (a->upgrades, b->upgrades);
}

gboolean
lv_types_share_arm (const LvPack *pack, const char *a, const char *b)
{
  const LvEntry *first = lv_entries_find (pack->types, a),
                *second = lv_entries_find (pack->types, b);

  return first == NULL || second == NULL || first->traits == NULL || second->traits == NULL
         || g_str_equal (first->traits[0], second->traits[0]);
}

char *
lv_option_dup_label (const LvOption *self, const LvPack *pack)
{
  LvUnit unit = {
    .type = self->type, .grade = self->grade, .size = self->size, .upgrades = self->upgrades
  };
  g_autofree char *kind = lv_wording_dup_unit (pack, &unit, LV_SPELL_NAMES);

  return g_strdup_printf ("%d × %s", self->count, kind);
}
