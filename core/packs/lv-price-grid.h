#pragma once

#include "core/packs/lv-pack-path.h"

G_BEGIN_DECLS

/* A pack's prices as cells, the way that the editor's grid and a price table show them. What
 * changes a pack here needs an unsealed one, as in lv-pack-edit.h. */

typedef struct
{
  LvPackPath owner;  /* a unit type, an upgrade or an officer */
  const char *army;  /* NULL for every army without a price of its own */
  const char *grade; /* these two are for a unit type alone */
  const char *size;  /* NULL for the default size */
} LvPriceCell;

typedef enum
{
  LV_CELL_CLOSED,  /* the type does not come in that size */
  LV_CELL_EMPTY,   /* it has no price, so does not exist */
  LV_CELL_DERIVED, /* worked out from the default size's price, or from the one for all armies */
  LV_CELL_OWN,
} LvCellState;

/* @out gets the price of a derived cell or of one with its own. */
LvCellState lv_price_cell_get (const LvPack *pack, const LvPriceCell *cell, LvFigure *out);

/* "Light Infantry, Veteran, Small" */
char *lv_price_cell_describe (const LvPack *pack, const LvPriceCell *cell);

/* Stands for a blank or a dash. */
#define LV_NO_PRICE (-1)

/* Reads a price as people type it and spreadsheets save it. */
gboolean lv_price_parse (const char *text, int *points, GError **error);

/* Gives @cell a price of its own, or takes that away. Fails for a closed cell. */
gboolean lv_price_cell_set (LvPack *pack, const LvPriceCell *cell, int points, GError **error);

/* Confirms the price that @cell shows, with whatever it is worked out from. */
void lv_price_cell_confirm (LvPack *pack, const LvPriceCell *cell);

/* Takes back the confirmation of a cell's own price. FALSE if it has none to take back. */
gboolean lv_price_cell_unconfirm (LvPack *pack, const LvPriceCell *cell);

/* Confirms every cell of the grid for @army and @size, with its unit types, and the officers and
 * upgrades below it. */
void lv_price_grid_confirm (LvPack *pack, const char *army, const char *size);

/* Fills the grid from @corner with a @block copied from a spreadsheet. If the block has the names
 * of grades above it or of unit types beside it, they say where its prices go. On failure, which
 * names the row and column, @pack is half changed and must be dropped. */
gboolean lv_price_grid_paste (LvPack *pack, const LvPriceCell *corner, const char *block,
                              GError **error);

/* Whether two names are the same but for case, accents and punctuation. */
gboolean lv_pack_names_match (const char *a, const char *b);

/* The entry that @text names, by id or by name; or NULL. */
gpointer lv_pack_find_named (const LvPack *pack, const GPtrArray *entries, const char *text);

/* The LvPackPath of the General, the Commander and each upgrade: all that has a single price. */
GArray *lv_pack_list_priced_items (const LvPack *pack);

G_END_DECLS
