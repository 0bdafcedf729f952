#pragma once

#include "core/io/lv-sql.h"

G_BEGIN_DECLS

/* What the lv-sql files share. */

/* Every database that we make has pages of this size, which is also SQLite's default. */
#define LV_SQL_PAGE_SIZE 4096

struct LvSql
{
  sqlite3 *db;
  GHashTable *idle; /* the address of its text to a compiled statement that nobody is using */
  guint depth;      /* of open transactions */
  gboolean damaged;
};

/* Keeps SQLite's locks from being lost when other code closes the same file. Call it before the
 * first connection is made. */
void lv_sql_protect_locks (void);

/* A bare connection, with SQLite's @flags. A NULL @path is a database in memory. */
LvSql *lv_sql_connect (const char *path, int flags, GError **error);

/* Sets the error for SQLite's @status, and returns FALSE. */
gboolean lv_sql_fail (LvSql *self, int status, GError **error);

gboolean lv_sql_run_script (LvSql *self, const char *script, GError **error);

gint64 lv_sql_schema_get_version (const LvSqlSchema *schema);
gint64 lv_sql_schema_get_base_version (const LvSqlSchema *schema);

/* Fails if @version is newer than @schema's. */
gboolean lv_sql_schema_check_version (const LvSqlSchema *schema, gint64 version, GError **error);

/* Brings the database up to the version @target, in one transaction. */
gboolean lv_sql_migrate (LvSql *self, const LvSqlSchema *schema, gint64 target, GError **error);

G_END_DECLS
