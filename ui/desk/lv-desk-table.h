#pragma once

#include "core/event/desk/lv-desk.h"

#include <adwaita.h>

G_BEGIN_DECLS

/* A desk's submissions, to sort, filter and search.
 *
 * Signal "selected": another submission is, or none. */

#define LV_TYPE_DESK_TABLE (lv_desk_table_get_type ())
G_DECLARE_FINAL_TYPE (LvDeskTable, lv_desk_table, LV, DESK_TABLE, AdwBin)

/* May be called once. */
void lv_desk_table_set_desk (LvDeskTable *self, LvDesk *desk);

LvSubmission *lv_desk_table_get_selected (LvDeskTable *self);
void lv_desk_table_focus_search (LvDeskTable *self);

G_END_DECLS
