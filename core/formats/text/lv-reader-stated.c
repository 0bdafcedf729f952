#include "core/formats/text/lv-reader.h"

/* The prices that a list states for its units. */

/* 0 if it cannot be told. "3 Line Infantry 96" may give the price of each or of all, and is taken
 * as whichever is nearer to the pack's. */
static int
find_price_of_one (const LvMention *mention, int ours)
{
  const int *prices = mention->troops.prices;
  int count = mention->chosen.count;

  if (mention->troops.n_prices == 2)
    {
      int each = MIN (prices[0], prices[1]);

      return (gint64) each * count == MAX (prices[0], prices[1]) ? each : 0;
    }
  if (mention->troops.n_prices != 1 || prices[0] > LV_MAX_PACK_NUMBER)
    return 0;

  return prices[0] % count == 0 && (gint64) prices[0] * prices[0] > (gint64) ours * ours * count
             ? prices[0] / count
             : prices[0];
}

/* A price beside "6 line (2 veteran)" is that of neither part. */
static gboolean
is_whole (const LvGroup *group, const LvMention *mention)
{
  for (guint i = 0; i < group->mentions->len; i++)
    {
      const LvMention *other = group->mentions->pdata[i];

      if (other != mention
          && (other->item == mention->item || other->item->whole == mention->item
              || mention->item->whole == other->item))
        return FALSE;
    }

  return TRUE;
}

GArray *
lv_reader_list_stated_prices (const LvReader *self)
{
  GArray *prices = g_array_new (FALSE, FALSE, sizeof (LvStatedPrice));

  for (guint g = 0; g < self->groups->len; g++)
    {
      const LvGroup *group = self->groups->pdata[g];

      for (guint m = 0; m < group->mentions->len; m++)
        {
          const LvMention *mention = group->mentions->pdata[m];
          const LvOption *option = &mention->chosen;

          if (mention->troops.n_prices == 0 || mention->doubt != LV_DOUBT_NONE || option->count < 1
              || option->upgrades[0] != NULL)
            continue;

          int ours = lv_option_get_price (option, self->pack, group->army) / option->count;
          int points =
              ours > 0 && is_whole (group, mention) ? find_price_of_one (mention, ours) : 0;

          if (points > 0)
            g_array_append_vals (
                prices,
                &(LvStatedPrice){
                    g_intern_string (option->type), g_intern_string (option->grade),
                    g_intern_string (option->size != NULL ? option->size : LV_DEFAULT_SIZE),
                    points },
                1);
        }
    }

  return prices;
}
