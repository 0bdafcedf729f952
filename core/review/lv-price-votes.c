#include "core/review/lv-price-votes.h"

#include "core/engine/base/lv-i18n.h"
#include "core/formats/text/lv-wording.h"
#include "core/packs/lv-price-grid.h"

#define LEAST_LISTS 2

static gboolean
is_same_unit (const LvStatedPrice *a, const LvStatedPrice *b)
{
  return a->type == b->type && a->grade == b->grade && a->size == b->size;
}

static gboolean
is_same_price (const LvStatedPrice *a, const LvStatedPrice *b)
{
  return is_same_unit (a, b) && a->points == b->points;
}

static LvPriceCell
get_cell (const LvStatedPrice *price, const LvPack *pack)
{
  return (LvPriceCell){ lv_pack_path_find (LV_PACK_ROOT, pack, "unit-type", price->type), NULL,
                        price->grade,
                        g_str_equal (price->size, LV_DEFAULT_SIZE) ? NULL : price->size };
}

/* A list has one vote for a price, however often it states it. */
static void
add_votes (GArray *votes, const GArray *prices)
{
  g_autoptr (GHashTable) cast = g_hash_table_new (NULL, NULL);

  for (guint p = 0; prices != NULL && p < prices->len; p++)
    {
      const LvStatedPrice *price = &g_array_index (prices, LvStatedPrice, p);
      guint v = 0;

      while (v < votes->len
             && !is_same_price (&g_array_index (votes, LvAgreedPrice, v).price, price))
        v++;
      if (v == votes->len)
        g_array_append_vals (votes, &(LvAgreedPrice){ *price }, 1);
      g_array_index (votes, LvAgreedPrice, v).n_lists +=
          g_hash_table_add (cast, GUINT_TO_POINTER (v + 1));
    }
}

static gboolean
has_majority (const GArray *votes, const LvAgreedPrice *vote)
{
  guint n_all = 0;

  for (guint v = 0; v < votes->len; v++)
    if (is_same_unit (&g_array_index (votes, LvAgreedPrice, v).price, &vote->price))
      n_all += g_array_index (votes, LvAgreedPrice, v).n_lists;

  return vote->n_lists >= LEAST_LISTS && 2 * vote->n_lists > n_all;
}

/* The standard size comes first, since the other sizes' prices follow from it. */
static int
compare_votes (gconstpointer a, gconstpointer b)
{
  const LvAgreedPrice *x = a, *y = b;
  int by_size =
      g_str_equal (y->price.size, LV_DEFAULT_SIZE) - g_str_equal (x->price.size, LV_DEFAULT_SIZE);

  return by_size != 0 ? by_size : (int) y->n_lists - (int) x->n_lists;
}

GArray *
lv_prices_find_agreed (const LvPack *pack, const GPtrArray *lists)
{
  g_autoptr (GArray) votes = g_array_new (FALSE, FALSE, sizeof (LvAgreedPrice));
  GArray *agreed = g_array_new (FALSE, FALSE, sizeof (LvAgreedPrice));
  g_autoptr (LvPack) amended = NULL;

  for (guint i = 0; i < lists->len; i++)
    if (((const LvCheckedFile *) lists->pdata[i])->review != NULL)
      add_votes (votes, ((const LvCheckedFile *) lists->pdata[i])->review->prices);
  g_array_sort (votes, compare_votes);

  for (guint v = 0; v < votes->len; v++)
    {
      LvAgreedPrice *vote = &g_array_index (votes, LvAgreedPrice, v);
      LvPriceCell cell = get_cell (&vote->price, pack);
      LvFigure ours = { .standing = LV_STANDING_PUBLISHED }, by_then = { 0 };

      lv_price_cell_get (pack, &cell, &ours);
      lv_price_cell_get (amended != NULL ? amended : pack, &cell, &by_then);
      if (ours.standing != LV_STANDING_PROVISIONAL || ours.value == vote->price.points
          || by_then.value == vote->price.points || !has_majority (votes, vote))
        continue;

      vote->guess = ours.value;
      g_array_append_val (agreed, *vote);
      amended = amended != NULL ? amended : lv_pack_copy (pack);
      lv_agreed_price_apply (vote, amended);
    }

  return agreed;
}

char *
lv_agreed_price_describe (const LvAgreedPrice *self, const LvPack *pack)
{
  g_autofree char *unit =
      lv_wording_dup_unit (pack,
                           &(LvUnit){ .type = self->price.type,
                                      .grade = self->price.grade,
                                      .size = self->price.size,
                                      .upgrades = (const char *const[]){ NULL } },
                           LV_SPELL_NAMES);

  return g_strdup_printf (LV_N ("%u list prices %s at %d; ours is a guess of %d.",
                                "%u lists price %s at %d; ours is a guess of %d.", self->n_lists),
                          self->n_lists, unit, self->price.points, self->guess);
}

void
lv_agreed_price_apply (const LvAgreedPrice *self, LvPack *pack)
{
  LvPriceCell cell = get_cell (&self->price, pack);

  if (lv_pack_path_resolve (cell.owner, pack) != NULL)
    lv_price_cell_set (pack, &cell, self->price.points, NULL);
}
