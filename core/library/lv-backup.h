#pragma once

#include "core/library/lv-library.h"

G_BEGIN_DECLS

/* Getting everything out of a library, and back in. */

/* Fails if writing to @path would overwrite the library. */
gboolean lv_library_check_is_elsewhere (LvLibrary *self, const char *path, GError **error);

/* Writes the whole library to the one file @path. */
gboolean lv_library_back_up (LvLibrary *self, const char *path, GError **error);

/* Adds the revisions and templates of the backup at @path that the library lacks, and counts the
 * items that gained any in @n_restored. Work done since the backup is kept. */
gboolean lv_library_restore_backup (LvLibrary *self, const char *path, guint *n_restored,
                                    GError **error);

/* For a library at @path that cannot be used, and that nobody has open: renames it, and puts the
 * backup at @backup in its place, or nothing if that is NULL. Returns the old file's new path. */
char *lv_library_replace (const char *path, const char *backup, GError **error);

/* Writes each list as a roster file in @folder, with every side of a conflict, and the bin, the
 * templates and the shared packs and events in folders inside it. No file is overwritten. */
gboolean lv_library_export (LvLibrary *self, const char *folder, guint *n_files, GError **error);

G_END_DECLS
