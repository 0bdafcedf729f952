#pragma once

#include "core/event/lv-dates.h"

#include <adwaita.h>

G_BEGIN_DECLS

/* A date, typed or chosen from a calendar. */

#define LV_TYPE_DATE_ROW (lv_date_row_get_type ())
G_DECLARE_FINAL_TYPE (LvDateRow, lv_date_row, LV, DATE_ROW, AdwEntryRow)

G_END_DECLS
