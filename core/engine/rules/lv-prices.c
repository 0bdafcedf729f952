#include "core/engine/rules/lv-prices.h"

#include "core/engine/base/lv-text.h"
#include "core/engine/model/lv-roster.h"

static const LvFigure free_of_charge = { 0, LV_STANDING_PUBLISHED };

const LvPrice *
lv_prices_find (const GPtrArray *prices, const char *army, const char *grade, const char *size)
{
  const LvPrice *general = NULL;

  for (guint i = 0; i < prices->len; i++)
    {
      const LvPrice *price = prices->pdata[i];

      if (g_strcmp0 (price->grade, grade) != 0 || g_strcmp0 (price->size, size) != 0)
        continue;
      if (price->army == NULL)
        general = price;
      else if (g_strcmp0 (price->army, army) == 0)
        return price;
    }
  return general;
}

static gboolean
work_out (const LvPrice *base, const LvSize *size, LvFigure *out)
{
  int points = size->pricing == LV_PRICING_FLAT ? base->points + size->amount
                                                : (base->points * size->amount + 50) / 100;

  out->value = CLAMP (points, 0, LV_MAX_PACK_NUMBER);
  out->standing = lv_standing_weakest (base->standing, size->price_standing);
  return size->pricing != LV_PRICING_CELLS;
}

static gboolean
find_price (const char *army, const LvUnitType *type, const LvGrade *grade, const LvSize *size,
            LvFigure *out)
{
  const LvPrice *base = lv_prices_find (type->prices, army, grade->entry.id, NULL);
  const LvPrice *cell = g_str_equal (size->entry.id, LV_DEFAULT_SIZE)
                            ? base
                            : lv_prices_find (type->prices, army, grade->entry.id, size->entry.id);

  if (cell == NULL)
    return base != NULL && work_out (base, size, out);
  *out = (LvFigure){ cell->points, cell->standing };
  return TRUE;
}

gboolean
lv_price_unit (const LvPack *pack, const char *army, const LvUnitType *type, const LvGrade *grade,
               const LvSize *size, LvFigure *out)
{
  LvFigure price = free_of_charge;

  size = lv_unit_type_read_size (type, pack, size);
  if (type->bases != 0 && !g_str_equal (size->entry.id, LV_DEFAULT_SIZE))
    return FALSE;
  if (pack->has_points && !find_price (army, type, grade, size, &price))
    return FALSE;
  if (out != NULL)
    *out = price;
  return TRUE;
}

LvFigure
lv_price_item (const LvPack *pack, const char *army, const GPtrArray *prices)
{
  const LvPrice *price = pack->has_points ? lv_prices_find (prices, army, NULL, NULL) : NULL;

  return price != NULL ? (LvFigure){ price->points, price->standing } : free_of_charge;
}

gboolean
lv_upgrade_is_open (const LvUpgrade *upgrade, const char *army, const LvUnitType *type)
{
  return lv_strv_has (upgrade->types, type->entry.id)
         && (upgrade->armies == NULL || lv_strv_has (upgrade->armies, army));
}

const LvSize *
lv_unit_type_read_size (const LvUnitType *type, const LvPack *pack, const LvSize *size)
{
  if (type->bases != 0 && lv_strv_has (type->same_sizes, size->entry.id))
    return lv_pack_get_default_size (pack);
  return size;
}
