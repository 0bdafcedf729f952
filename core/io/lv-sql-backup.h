#pragma once

#include "core/io/lv-sql.h"

G_BEGIN_DECLS

/* Copies of a database: in memory, in a file, and the automatic backups in "PATH.backups". */

/* A copy in memory, whose structure has been checked from end to end. */
LvSql *lv_sql_copy (LvSql *self, GError **error);

/* The same for the database at @path, which is never written. The copy is migrated. */
LvSql *lv_sql_open_copy (const char *path, const LvSqlSchema *schema, GError **error);

/* Checks that it has all the tables, columns and indexes of its version of @schema. */
gboolean lv_sql_check_schema (LvSql *self, const LvSqlSchema *schema, GError **error);

/* The same, and the structure of all its pages. That cannot tell if a value has changed. */
gboolean lv_sql_check (LvSql *self, const LvSqlSchema *schema, GError **error);

/* The pages of a database in memory, as a file would hold them. */
GBytes *lv_sql_serialize (LvSql *self, GError **error);

/* Replaces @path, in one durable step, with @copy, which must be in memory. */
gboolean lv_sql_write (LvSql *copy, const char *path, GError **error);

/* lv_sql_copy(), then lv_sql_write(). */
gboolean lv_sql_back_up (LvSql *self, const char *path, GError **error);

/* Whether the file at @path begins as a database of @schema does. */
gboolean lv_sql_is_kind (const char *path, const LvSqlSchema *schema);

#define LV_SQL_BACKUPS_SUFFIX ".backups"
#define LV_SQL_BACKUP_DAYS 7
#define LV_SQL_BACKUP_EVERY G_TIME_SPAN_HOUR

/* The automatic backups of the database at @path, the latest first. */
GStrv lv_sql_list_backups (const char *path);

/* Whether it has changed since the latest of them, and that is at least @min_age old. */
gboolean lv_sql_backup_is_due (const char *path, GTimeSpan min_age);

/* Makes @copy today's backup, and keeps those of the last LV_SQL_BACKUP_DAYS days that have one. */
gboolean lv_sql_add_backup (LvSql *copy, const char *path, GError **error);

G_END_DECLS
