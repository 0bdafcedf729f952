#pragma once

#include "core/formats/lv-checked-file.h"

G_BEGIN_DECLS

/* Typed lists often state the rulebook's prices, where ours are guesses. */

typedef struct
{
  LvStatedPrice price;
  int guess;
  guint n_lists;
} LvAgreedPrice;

/* The LvAgreedPrice of each provisional price in @pack against which at least two of @lists
 * (LvCheckedFile), and most of those that price the unit at all, state one other price. */
GArray *lv_prices_find_agreed (const LvPack *pack, const GPtrArray *lists);

/* "9 lists price Regular Line Infantry at 32; ours is a guess of 40." */
char *lv_agreed_price_describe (const LvAgreedPrice *self, const LvPack *pack);

/* Gives the unsealed @pack the price, as one from the rulebook. */
void lv_agreed_price_apply (const LvAgreedPrice *self, LvPack *pack);

G_END_DECLS
