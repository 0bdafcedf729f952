#pragma once

#include "core/engine/rules/lv-pack.h"

G_BEGIN_DECLS

/* A pack's prices as a table for a spreadsheet, with the columns type, grade, size, points, army
 * and confirmed. Prices that are worked out from others have no row. */

#define LV_MAX_PRICE_TABLE_BYTES ((gsize) 4 * 1024 * 1024)

GBytes *lv_price_table_write (const LvPack *pack);

/* A sealed copy of @pack with the prices in @rows (LvTableRow), of which those that changed or are
 * marked as confirmed become "from my rulebook". A price with no row stays. An error names row and
 * column. */
LvPack *lv_price_table_apply (const LvPack *pack, const GPtrArray *rows, GError **error);

G_END_DECLS
