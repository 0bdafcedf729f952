#pragma once

#include "ui/army/lv-army-rows.h"

G_BEGIN_DECLS

/* The menus of a unit's row. Each is made as it opens, which keeps the rows cheap. These are
 * GtkMenuButtonCreatePopupFuncs, whose data is the row. */
void lv_unit_menu_grades (GtkMenuButton *button, gpointer row);
void lv_unit_menu_sizes (GtkMenuButton *button, gpointer row);
void lv_unit_menu_upgrades (GtkMenuButton *button, gpointer row);
void lv_unit_menu_more (GtkMenuButton *button, gpointer row);

G_END_DECLS
