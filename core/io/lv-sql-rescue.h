#pragma once

#include "core/io/lv-sql-pages.h"
#include "core/io/lv-sql.h"

G_BEGIN_DECLS

/* Getting what is whole out of a damaged database, and putting a sound one in its place. */

/* Whether @error, from opening or reading a database, may be due to damage. */
gboolean lv_sql_error_may_be_damage (const GError *error);

/* A database in memory, migrated, with every row of @pages that can be read and fits its table.
 * Foreign keys may dangle. Fails if nothing shows that @pages were a database of @schema. */
LvSql *lv_sql_salvage (GBytes *pages, const LvSqlSchema *schema, GError **error);

/* The same for the file at @path. */
LvSql *lv_sql_salvage_file (const char *path, const LvSqlSchema *schema, GError **error);

/* The first of "PATH.set-aside-N" that is free. */
char *lv_sql_dup_aside_path (const char *path);

/* Overwrites the database at @path with @sound in one transaction, so others may have it open. Its
 * old @pages are first set aside in a file, whose path is returned. Fails with LV_ERROR_CHANGED if
 * it has been written to since they were read. */
char *lv_sql_overwrite (const char *path, GBytes *pages, LvSql *sound, GError **error);

/* Makes rescued rows agree with each other again. */
typedef gboolean (*LvSqlMendFunc) (LvSql *rescued, GError **error);

/* All of that, for a file that can only be ours: salvages it, adds the rows that only its latest
 * sound backup has, calls
 * @mend, drops rows whose foreign keys still dangle, and overwrites it. */
char *lv_sql_repair (const char *path, const LvSqlSchema *schema, LvSqlMendFunc mend,
                     GError **error);

G_END_DECLS
