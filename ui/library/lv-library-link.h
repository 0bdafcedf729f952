#pragma once

#include "ui/session/lv-session.h"

G_BEGIN_DECLS

/* Ties a session to the library: it opens lists there, keeps the open one saved, and gives the
 * window its library actions.
 *
 * Signal "changed": another library list is open, or none; or its edits are held, or no
 * longer. */

#define LV_TYPE_LIBRARY_LINK (lv_library_link_get_type ())
G_DECLARE_FINAL_TYPE (LvLibraryLink, lv_library_link, LV, LIBRARY_LINK, GObject)

LvLibraryLink *lv_library_link_new (LvSession *session);

LvSession *lv_library_link_get_session (LvLibraryLink *self);

/* NULL unless the window shows a list of the library's. */
const char *lv_library_link_get_open_id (LvLibraryLink *self);

/* The open list as it stands in the library; NULL if it is not the library's. */
LvItem *lv_library_link_dup_open_item (LvLibraryLink *self);

void lv_library_link_open (LvLibraryLink *self, const char *id);

/* Saves the open list's last edits. FALSE, having said why, if that cannot be done. */
gboolean lv_library_link_flush (LvLibraryLink *self);

/* For above the open list's pages. It hides itself unless the list is in conflict or held. */
GtkWidget *lv_library_notice_new (LvLibraryLink *link);

/* Whether the open list is another member's, with edits that are not saved until one of the next
 * two is called. A flush chooses the copy. */
gboolean lv_library_link_is_held (LvLibraryLink *self);
void lv_library_link_edit_original (LvLibraryLink *self);
void lv_library_link_edit_copy (LvLibraryLink *self);

/* Adds the "library." actions of the sidebar's menus to @sidebar. They need a usable library, all
 * but restore-backup, start-afresh and try-again. */
void lv_library_actions_install (GtkWidget *sidebar, LvLibraryLink *link);

G_END_DECLS
