#pragma once

#include "core/document/lv-document.h"

#include <adwaita.h>

G_BEGIN_DECLS

/* The main window: the library's sidebar, and the first screen or one open list.
 *
 * Signal "document-changed": it shows another document, or none.
 *
 * Signal "flush": the open document is about to be put away. Whatever saves it by itself must do so
 * now; if it is still modified afterwards, the user is asked. */

#define LV_TYPE_WINDOW (lv_window_get_type ())
G_DECLARE_FINAL_TYPE (LvWindow, lv_window, LV, WINDOW, AdwApplicationWindow)

LvWindow *lv_window_new (GtkApplication *application, LvPackStore *packs);

LvPackStore *lv_window_get_packs (LvWindow *self);

/* NULL on the first screen. */
LvDocument *lv_window_get_document (LvWindow *self);

/* Shows @document, or the first screen if it is NULL. If the open list has unsaved work, the user
 * is asked first and may refuse. */
void lv_window_show_document (LvWindow *self, LvDocument *document);

/* Opens a list, pack or event, or says why it cannot. */
void lv_window_open_path (LvWindow *self, const char *path);

/* @text is shown as it is, not as markup. */
void lv_window_toast (LvWindow *self, const char *text);

typedef enum
{
  LV_NEEDS_NOTHING,
  LV_NEEDS_DOCUMENT,
  LV_NEEDS_REPORT, /* a list that can be checked */
  LV_NEEDS_ERRORS, /* an illegal one */
  LV_NEEDS_POINTS, /* one in a game with points */
  LV_NEEDS_UNDO,
  LV_NEEDS_REDO,
} LvNeeds;

/* Adds "win." actions, whose user data is the window, enabled while it has what they need. */
void lv_window_add_actions (LvWindow *self, LvNeeds needs, const GActionEntry *entries,
                            guint n_entries);

G_END_DECLS
