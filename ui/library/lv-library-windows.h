#pragma once

#include "ui/library/lv-shelf.h"
#include "ui/shell/lv-window.h"

G_BEGIN_DECLS

/* The library's own windows, each modal over the main one. @id is a list's. */

void lv_history_window_present (LvWindow *parent, LvLibrary *library, const char *id);
void lv_conflict_window_present (LvWindow *parent, LvLibrary *library, const char *id);
void lv_templates_window_present (LvWindow *parent, LvLibrary *library);
void lv_club_window_present (LvWindow *parent, LvShelf *shelf);

/* What they share. */

/* A window of @type for @parent, which Escape closes. */
gpointer lv_library_window_new (GType type, LvWindow *parent);

/* A boxed list of @changes (LvChange) with their notice, or @nothing if there are none. */
GtkWidget *lv_changes_view_new (const GPtrArray *changes, const char *nothing);

/* Adds to @row a button with @label, or failing that @icon_name, whose accessible name is @name. */
GtkWidget *lv_row_add_button (AdwActionRow *row, const char *label, const char *icon_name,
                              const char *name);

G_END_DECLS
