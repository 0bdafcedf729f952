#pragma once

#include "ui/session/lv-session.h"

G_BEGIN_DECLS

/* The library's lists. It holds the library open, and adds win.add-to-library, win.history,
 * win.keep-template (the Division's id, "s") and win.insert-template. One for each session. */
GtkWidget *lv_library_sidebar_new (LvSession *session);

G_END_DECLS
