#pragma once

#include "core/review/lv-list-rows.h"

#include <adwaita.h>

G_BEGIN_DECLS

/* A row that stands for a line of what was sent: some of the list, or a problem with it. */

#define LV_TYPE_LINE_ROW (lv_line_row_get_type ())
G_DECLARE_FINAL_TYPE (LvLineRow, lv_line_row, LV, LINE_ROW, GtkListBoxRow)

GtkWidget *lv_line_row_new (const LvListRow *row);
GtkWidget *lv_line_row_new_problem (LvSeverity severity, const char *text, guint line);

/* 0 if it is not known. */
guint lv_line_row_get_line (LvLineRow *self);

G_END_DECLS
