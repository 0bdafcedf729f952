#pragma once

#include "ui/session/lv-session.h"

G_BEGIN_DECLS

/* The library's lists. It holds the library open, and adds win.add-to-library, win.history,
 * win.keep-template (the Division's id, "s") and win.insert-template. One for each session. */
GtkWidget *lv_library_sidebar_new (LvSession *session);

/* NULL unless the window shows a list of the library's. */
const char *lv_library_sidebar_get_open_id (GtkWidget *sidebar);

/* Opens a list, unless it has gone, is in the bin or is in conflict. */
void lv_library_sidebar_reopen (GtkWidget *sidebar, const char *id);

/* For above the open list: it shows that the list is in conflict. */
GtkWidget *lv_library_sidebar_new_notice (GtkWidget *sidebar);

G_END_DECLS
