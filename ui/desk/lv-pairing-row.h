#pragma once

#include "core/event/desk/lv-desk-rounds.h"

#include <adwaita.h>

G_BEGIN_DECLS

/* One game of a round, or its bye. */

#define LV_TYPE_PAIRING_ROW (lv_pairing_row_get_type ())
G_DECLARE_FINAL_TYPE (LvPairingRow, lv_pairing_row, LV, PAIRING_ROW, GtkListBoxRow)

/* Shows the pairing that has the row's own index. @desk must outlive the row. */
void lv_pairing_row_show (LvPairingRow *self, LvDesk *desk, guint round);

G_END_DECLS
