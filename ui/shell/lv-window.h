#pragma once

#include "ui/session/lv-session.h"

G_BEGIN_DECLS

/* The main window: the library's sidebar, and the first screen or one open list. */

#define LV_TYPE_WINDOW (lv_window_get_type ())
G_DECLARE_FINAL_TYPE (LvWindow, lv_window, LV, WINDOW, AdwApplicationWindow)

LvWindow *lv_window_new (GtkApplication *application, LvContext *context);

LvSession *lv_window_get_session (LvWindow *self);

/* Those of its session. */
LvPackStore *lv_window_get_packs (LvWindow *self);
LvDocument *lv_window_get_document (LvWindow *self);

/* Opens a list, pack or event, or says why it cannot. */
void lv_window_open_path (LvWindow *self, const char *path);

/* Opens the list that was open when a window last closed, if it is still there. */
void lv_window_open_last_list (LvWindow *self);

G_END_DECLS
