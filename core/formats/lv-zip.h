#pragma once

#include "core/io/lv-file.h"

G_BEGIN_DECLS

/* Zips, in memory only: no entry is ever written to disk, so no name in one can do harm. */

/* For a zip together with the zips inside it. */
#define LV_MAX_ZIP_BYTES (64 * LV_MIB)
#define LV_MAX_ZIP_UNPACKED_BYTES (128 * LV_MIB)
#define LV_MAX_ZIP_ENTRIES 10000
#define LV_MAX_ZIP_DEPTH 3

typedef struct
{
  char *name;  /* UTF-8, with "/" between folders; NULL where the zip is itself the document */
  gint64 time; /* or 0 */
  GBytes *contents;
  GError *error; /* why there are no contents */
} LvZipEntry;

gboolean lv_zip_sniff (GBytes *bytes);

/* The files (LvZipEntry) in a zip and in the zips inside it, sorted by name and without litter. A
 * .rosz gives one nameless entry, its roster; an office document gives one with an error. */
GPtrArray *lv_zip_unpack (GBytes *bytes, GError **error);

/* A zip of one file; the same bytes for the same arguments. */
GBytes *lv_zip_pack (const char *name, GBytes *contents, GError **error);

/* Whether a file or folder is hidden, or was left by a system or an editor. */
gboolean lv_name_is_litter (const char *name);

G_END_DECLS
