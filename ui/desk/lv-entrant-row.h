#pragma once

#include "core/event/desk/lv-desk-rounds.h"

#include <adwaita.h>

G_BEGIN_DECLS

/* One entrant in the register. */

#define LV_TYPE_ENTRANT_ROW (lv_entrant_row_get_type ())
G_DECLARE_FINAL_TYPE (LvEntrantRow, lv_entrant_row, LV, ENTRANT_ROW, AdwActionRow)

/* @desk must outlive the row. */
void lv_entrant_row_show (LvEntrantRow *self, LvDesk *desk, const LvEntrant *entrant);

G_END_DECLS
