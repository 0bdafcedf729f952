#pragma once

#include "core/engine/rules/lv-terms.h"

#include <adwaita.h>

G_BEGIN_DECLS

/* One ban or cap in the event editor. Its button takes it out of its GtkListBox. */

#define LV_TYPE_CAP_ROW (lv_cap_row_get_type ())
G_DECLARE_FINAL_TYPE (LvCapRow, lv_cap_row, LV, CAP_ROW, GtkListBoxRow)

/* @cap may be NULL, for a row with nothing chosen yet. */
GtkWidget *lv_cap_row_new (const LvPack *pack, const LvCap *cap);

/* Appends its LvCap to @caps, unless nothing is chosen. The row lends the strings. */
void lv_cap_row_append_to (LvCapRow *self, GArray *caps);

G_END_DECLS
