#include "core/packs/lv-pack-meter.h"

#include "core/engine/rules/lv-prices.h"
#include "core/engine/rules/lv-slots.h"

typedef struct
{
  const LvPack *pack;
  const LvArmy *army; /* NULL for all */
  GArray *provisional;
  guint total;
} Meter;

/* Whether some slot of the army takes @type in @grade. Either may be NULL, for any. */
static gboolean
army_fields (const Meter *meter, const LvUnitType *type, const LvGrade *grade)
{
  for (guint d = 0; d < meter->army->divisions->len; d++)
    {
      const LvDivisionType *division = meter->army->divisions->pdata[d];

      for (guint s = 0; s < division->slots->len; s++)
        if ((type == NULL || lv_slot_takes_type (division->slots->pdata[s], type))
            && (grade == NULL
                || lv_slot_takes_grade (division->slots->pdata[s], meter->pack, grade)))
          return TRUE;
    }
  return FALSE;
}

static gboolean
army_takes_upgrade (const Meter *meter, const LvUpgrade *upgrade)
{
  for (guint i = 0; i < meter->pack->types->len; i++)
    {
      const LvUnitType *type = meter->pack->types->pdata[i];

      if (lv_upgrade_is_open (upgrade, meter->army->entry.id, type)
          && army_fields (meter, type, NULL))
        return TRUE;
    }
  return FALSE;
}

static gboolean
army_uses (const Meter *meter, LvPackPath path, gconstpointer item)
{
  LvPackPath top_path = lv_pack_path_cut (path, 1);
  const LvRecord *top_record = lv_pack_path_get_record (top_path);
  gconstpointer top = lv_pack_path_resolve (top_path, meter->pack);
  const LvPrice *price = lv_pack_path_get_record (path) == &lv_price_record ? item : NULL;

  if (price != NULL
      && price
             != lv_prices_find (lv_pack_path_get_siblings (path, meter->pack),
                                meter->army->entry.id, price->grade, price->size))
    return FALSE;
  if (top_record == &lv_army_record)
    return top == meter->army;
  if (top_record == &lv_grade_record)
    return army_fields (meter, NULL, top);
  if (top_record == &lv_upgrade_record)
    return army_takes_upgrade (meter, top);
  if (top_record == &lv_unit_type_record)
    return army_fields (meter, top,
                        price && price->grade ? lv_entries_find (meter->pack->grades, price->grade)
                                              : NULL);
  return TRUE;
}

static void
measure (LvPackPath path, gpointer item, gpointer data)
{
  Meter *meter = data;
  const LvRecord *record = lv_pack_path_get_record (path);

  if (record == &lv_price_record && !meter->pack->has_points)
    return;
  if (meter->army != NULL && !army_uses (meter, path, item))
    return;
  for (const LvField *field = record->fields; field->name != NULL; field++)
    if (field->kind == LV_FIELD_STANDING)
      {
        LvPackValue value = { path, field };

        meter->total++;
        if (LV_FIELD (LvStanding, item, field) == LV_STANDING_PROVISIONAL)
          g_array_append_val (meter->provisional, value);
      }
}

GArray *
lv_pack_list_provisional (const LvPack *pack, const char *army, guint *total)
{
  Meter meter = {
    .pack = pack,
    .army = army != NULL ? lv_entries_find (pack->armies, army) : NULL,
    .provisional = g_array_new (FALSE, FALSE, sizeof (LvPackValue)),
  };

  lv_pack_walk (pack, LV_PACK_ROOT, measure, &meter);
  if (total != NULL)
    *total = meter.total;
  return meter.provisional;
}

guint
lv_pack_count_provisional (const LvPack *pack)
{
  g_autoptr (GArray) values = lv_pack_list_provisional (pack, NULL, NULL);

  return values->len;
}

static void
widen (LvPackPath path, gpointer item, gpointer data)
{
  LvStandingRange *range = data;

  for (const LvField *field = lv_pack_path_get_record (path)->fields; field->name; field++)
    if (field->kind == LV_FIELD_STANDING)
      {
        range->weakest = MIN (range->weakest, LV_FIELD (LvStanding, item, field));
        range->strongest = MAX (range->strongest, LV_FIELD (LvStanding, item, field));
      }
}

LvStandingRange
lv_pack_get_standings (const LvPack *pack, LvPackPath path, gboolean deep)
{
  LvStandingRange range = { LV_STANDING_PUBLISHED, LV_STANDING_PROVISIONAL };
  gpointer item = lv_pack_path_resolve (path, pack);

  if (deep)
    lv_pack_walk (pack, path, widen, &range);
  else if (item != NULL)
    widen (path, item, &range);
  return range;
}
