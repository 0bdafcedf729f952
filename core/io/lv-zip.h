#pragma once

#include "core/io/lv-file.h"

G_BEGIN_DECLS

/* Zips, in memory only: no entry is ever written to disk, so no name in one can do harm. */

#define LV_MAX_ZIP_BYTES (64 * LV_MIB)
#define LV_MAX_ZIP_UNPACKED_BYTES (128 * LV_MIB)
#define LV_MAX_ZIP_ENTRIES 10000

/* What may still be unpacked. Zips inside one another share one. */
typedef struct
{
  gsize bytes;
  guint entries;
} LvZipBudget;

#define LV_ZIP_BUDGET_INIT ((LvZipBudget){ LV_MAX_ZIP_UNPACKED_BYTES, LV_MAX_ZIP_ENTRIES })

typedef struct
{
  char *name; /* UTF-8, with "/" between folders */
  GBytes *contents;
  GError *error; /* why there are no contents; NULL too if they were not wanted */
} LvZipEntry;

typedef gboolean (*LvZipFilter) (const char *name);

gboolean lv_zip_sniff (GBytes *bytes);

/* The files (LvZipEntry) in a zip, sorted by name. Only those that are @wanted are unpacked, or all
 * if that is NULL. @budget may be NULL. */
GPtrArray *lv_zip_read (GBytes *bytes, LvZipFilter wanted, LvZipBudget *budget, GError **error);

/* A zip of one file; the same bytes for the same arguments. */
GBytes *lv_zip_pack (const char *name, GBytes *contents, GError **error);

G_END_DECLS
