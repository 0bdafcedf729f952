#pragma once

#include "ui/library/lv-library-row.h"

#include <adwaita.h>

G_BEGIN_DECLS

/* The rows of the lists that match a query. It holds a screenful, and more as the user scrolls, so
 * its cost does not depend on the size of the library.
 *
 * Signals: "activated" (the list's id); "more", when it wants lv_library_list_show() again. */

#define LV_TYPE_LIBRARY_LIST (lv_library_list_get_type ())
G_DECLARE_FINAL_TYPE (LvLibraryList, lv_library_list, LV, LIBRARY_LIST, AdwBin)

/* Reads and judges only the lists that are new to it or have changed. @query's limit is ignored. */
gboolean lv_library_list_show (LvLibraryList *self, LvLibrary *library, LvPackStore *packs,
                               LvQuery query, GError **error);

/* For another query: goes back to the first screenful. */
void lv_library_list_rewind (LvLibraryList *self);

/* For other packs: the next showing judges every row afresh. */
void lv_library_list_forget_verdicts (LvLibraryList *self);

/* Marks the row of the open list; none if @id is NULL. */
void lv_library_list_set_open (LvLibraryList *self, const char *id);

/* NULL if there are no rows. */
GtkWidget *lv_library_list_get_first (LvLibraryList *self);

G_END_DECLS
