#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* One of the army's numbers in the verdict panel. */

#define LV_TYPE_NUMBER_ROW (lv_number_row_get_type ())
G_DECLARE_FINAL_TYPE (LvNumberRow, lv_number_row, LV, NUMBER_ROW, GtkListBoxRow)

/* @note, which may be NULL, explains the number. */
void lv_number_row_show (LvNumberRow *self, const char *name, const char *value, const char *note);

G_END_DECLS
