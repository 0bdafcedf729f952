#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The files that a path stands for: itself, or what is in a folder or a zip. A source is little
 * more than its name until it is read. Sources are reference-counted, and safe to use from any
 * thread. */

/* Folders inside the one that was given. lv-zip.h has the limits for zips. */
#define LV_MAX_FOLDER_DEPTH 16

typedef struct LvSource LvSource;

/* The sources (LvSource) of @path, sorted by name within each folder and zip. Hidden files and the
 * litter of Windows and macOS are passed over, so an empty folder gives none. A .rosz or a Word
 * file is one source, though it is a zip.
 *
 * Never fails: whatever cannot be opened, a zip past its limits included, is one source whose
 * reading gives the cause. */
GPtrArray *lv_sources_expand (const char *path);

LvSource *lv_source_ref (const LvSource *self);
void lv_source_unref (LvSource *self);

/* For people, in UTF-8: "inbox/anna.pdf", or "inbox/club.zip/ben.txt". */
const char *lv_source_get_name (const LvSource *self);

/* The file on disk, which for an entry of a zip is the zip. */
const char *lv_source_get_path (const LvSource *self);

/* When it was last modified, in seconds since 1970; 0 if that is not known. */
gint64 lv_source_query_time (const LvSource *self);

/* Its contents, for lv_import_check_bytes(). */
GBytes *lv_source_read (const LvSource *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvSource, lv_source_unref)

G_END_DECLS
