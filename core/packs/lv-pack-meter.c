#include "core/packs/lv-pack-meter.h"

#include "core/engine/rules/lv-prices.h"
#include "core/packs/lv-pack-store.h"

typedef struct
{
  const LvPack *pack;
  const LvArmy *army; /* NULL for all */
  GArray *provisional;
  guint total;
} Meter;

static gboolean
army_uses (const Meter *meter, LvPackPath path, const LvPrice *price)
{
  LvPackPath top_path = lv_pack_path_cut (path, 1);
  const LvRecord *top_record = lv_pack_path_get_record (top_path);
  gconstpointer top = lv_pack_path_resolve (top_path, meter->pack);
  const LvGrade *grade = price != NULL ? lv_entries_find (meter->pack->grades, price->grade) : NULL;

  if (price != NULL
      && price
             != lv_prices_find (lv_pack_path_get_siblings (path, meter->pack),
                                meter->army->entry.id, price->grade, price->size))
    return FALSE;
  return top_record->is_used == NULL || top_record->is_used (meter->pack, top, meter->army, grade);
}

static void
measure (LvPackPath path, gpointer item, gpointer data)
{
  Meter *meter = data;
  const LvRecord *record = lv_pack_path_get_record (path);
  const LvPrice *price = lv_pack_path_get_price (path, meter->pack);

  if (price != NULL && !meter->pack->has_points)
    return;
  if (meter->army != NULL && !army_uses (meter, path, price))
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

guint
lv_packs_find_best (const GPtrArray *packs)
{
  guint best = 0;

  for (guint i = 1; i < packs->len; i++)
    {
      const LvPack *pack = packs->pdata[i];
      const LvPack *rival = packs->pdata[best];

      if (g_str_equal (pack->game, rival->game)
          && lv_pack_count_provisional (pack) < lv_pack_count_provisional (rival))
        best = i;
    }
  return best;
}

char *
lv_packs_dup_distinct_title (const GPtrArray *packs, guint index)
{
  const LvPack *pack = packs->pdata[index];
  g_autofree char *title = lv_pack_dup_title (pack);

  for (guint i = 0; !lv_pack_is_shipped (pack) && i < packs->len; i++)
    {
      g_autofree char *other = lv_pack_dup_title (packs->pdata[i]);

      if (i != index && g_str_equal (other, title))
        return g_strdup_printf ("%s · %s", title, pack->id);
    }
  return g_steal_pointer (&title);
}
