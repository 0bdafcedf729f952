#pragma once

#include "core/library/lv-rescue.h"

G_BEGIN_DECLS

/* Getting everything out of a library, and back in. */

/* Fails if writing to @path would overwrite the library. */
gboolean lv_library_check_is_elsewhere (LvLibrary *self, const char *path, GError **error);

/* Reads all of the library, and fails with LV_ERROR_MALFORMED if any of it is damaged. */
gboolean lv_library_verify (LvLibrary *self, GError **error);

/* Verifies the library, and writes it to the one file @path. That may replace an earlier backup,
 * but no other file. */
gboolean lv_library_back_up (LvLibrary *self, const char *path, GError **error);

/* The same into the library's automatic backups, if it has changed and the last is @min_age old. */
gboolean lv_library_back_up_if_due (LvLibrary *self, GTimeSpan min_age, GError **error);

/* The backup at @path, in memory. A damaged one gives what is whole in it, and sets @damage. */
LvLibrary *lv_library_open_backup (const char *path, LvRescueReport **damage, GError **error);

/* Adds the revisions and templates of @backup that the library lacks, and counts the items that
 * gained any in @n_restored. Work done since the backup is kept. */
gboolean lv_library_restore_backup (LvLibrary *self, LvLibrary *backup, guint *n_restored,
                                    GError **error);

/* For a library at @path that cannot be used, and that nobody has open: renames it, and puts
 * @backup in its place, or nothing if that is NULL. Returns the old file's new path. */
char *lv_library_replace (const char *path, LvLibrary *backup, GError **error);

/* Writes each list as a roster file in @folder, with every side of a conflict, and the bin, the
 * templates and the shared packs and events in folders inside it. No file is overwritten. */
gboolean lv_library_export (LvLibrary *self, const char *folder, guint *n_files, GError **error);

G_END_DECLS
