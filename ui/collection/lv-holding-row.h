#pragma once

#include "core/collection/lv-collection.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* One line of the collection's table.
 *
 * Signals: "edited"; "removed", when the user asks for that. */

#define LV_TYPE_HOLDING_ROW (lv_holding_row_get_type ())
G_DECLARE_FINAL_TYPE (LvHoldingRow, lv_holding_row, LV, HOLDING_ROW, GtkBox)

#define LV_N_HOLDING_COLUMNS 7

/* Each cell joins the one of @columns for its place. @pack must outlive the row. */
GtkWidget *lv_holding_row_new (const LvPack *pack, GtkSizeGroup *const *columns);

void lv_holding_row_show (LvHoldingRow *self, const LvHolding *holding);

/* The texts are lent. */
void lv_holding_row_read (LvHoldingRow *self, LvHolding *holding);

G_END_DECLS
