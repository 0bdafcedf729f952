#pragma once

#include "core/event/papers/lv-handout.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* The titles of @table, and up to @n of its rows from @first, which is at least 1. Columns with
 * nothing in them are left out. */
GtkWidget *lv_handout_grid_new (const LvBlock *table, guint first, guint n);

G_END_DECLS
