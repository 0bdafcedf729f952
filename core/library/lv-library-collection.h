#pragma once

#include "core/collection/lv-collection.h"
#include "core/library/lv-library.h"

G_BEGIN_DECLS

/* The player's collections, one for each game. Each is an item whose revisions hold its table, so
 * it has a history and is backed up as lists are. */

/* Sets @current to NULL if none was ever saved. */
gboolean lv_library_find_collection (LvLibrary *self, const char *game, LvRevision **current,
                                     GError **error);
gboolean lv_library_save_collection (LvLibrary *self, const char *game,
                                     const LvCollection *collection, GError **error);

LvCollection *lv_revision_read_collection (const LvRevision *self, GError **error);

G_END_DECLS
