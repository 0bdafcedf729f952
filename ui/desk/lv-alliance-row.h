#pragma once

#include "core/engine/rules/lv-terms.h"

#include <adwaita.h>

G_BEGIN_DECLS

/* One line of the allies that an event allows. */

#define LV_TYPE_ALLIANCE_ROW (lv_alliance_row_get_type ())
G_DECLARE_FINAL_TYPE (LvAllianceRow, lv_alliance_row, LV, ALLIANCE_ROW, GtkListBoxRow)

GtkWidget *lv_alliance_row_new (const LvPack *pack, const LvAlliance *alliance);

/* Its ids are lent by @pack, which must be the same. */
LvAlliance lv_alliance_row_read (LvAllianceRow *self, const LvPack *pack);

G_END_DECLS
