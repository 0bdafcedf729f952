#pragma once

#include <glib.h>
#include <sqlite3.h>

G_BEGIN_DECLS

/* SQLite with GError and g_autoptr. A connection belongs to one thread. It waits ten seconds for
 * another's lock, but only half a second on the thread that runs the main loop. */

/* What kind of database a file must be. */
typedef struct
{
  guint32 application_id;
  const char *foreign;           /* marked with N_(): "This is not a Livret library." */
  const char *const *migrations; /* NULL-terminated scripts; the nth leads from version n to n+1 */
  const char *feature; /* an optional part of SQLite that it needs, such as "FTS5"; or NULL */
  int base_version;    /* if not 0, opening migrates only this far, and lv_sql_upgrade() the rest */
} LvSqlSchema;

typedef struct LvSql LvSql;
typedef struct LvStatement LvStatement;

/* Opens @path, making the file if it is absent or empty. An older version is copied to
 * "PATH.vN.backup" and then migrated in one transaction. A foreign (LV_ERROR_WRONG_KIND), newer
 * (LV_ERROR_NEWER_FORMAT) or damaged (LV_ERROR_MALFORMED) file is refused and left as it is. */
LvSql *lv_sql_open (const char *path, const LvSqlSchema *schema, GError **error);

/* Brings the database to the latest version, in the same way. Not inside a transaction. */
gboolean lv_sql_upgrade (LvSql *self, const LvSqlSchema *schema, GError **error);

/* Gives 0 for a database with nothing in it, and fails on a foreign or newer one. */
gboolean lv_sql_read_version (LvSql *self, const LvSqlSchema *schema, gint64 *version,
                              GError **error);

/* An empty database in memory. Its foreign keys are not enforced. */
LvSql *lv_sql_new (const LvSqlSchema *schema, GError **error);

void lv_sql_close (LvSql *self);

/* The path of its file, with no links in it; "" if it is in memory. */
const char *lv_sql_get_real_path (LvSql *self);

/* Whether a write would have to wait for another connection just now. */
gboolean lv_sql_is_locked (LvSql *self);

/* Whether any statement has met damage. Its owner may add what it finds in the values. */
gboolean lv_sql_is_damaged (LvSql *self);
void lv_sql_set_damaged (LvSql *self, gboolean damaged);

/* A number that changes whenever another connection commits. */
gint64 lv_sql_get_data_version (LvSql *self);

/* One statement. @sql must be a literal: it is compiled once, and remembered by its address.
 * @types has a letter for each argument that follows: `s` a string or NULL, `i` an int, `x` a
 * gint64, `b` a GBytes. Never NULL: a failure is kept for lv_statement_finish(). */
LvStatement *lv_sql_query (LvSql *self, const char *sql, const char *types, ...);

/* Runs one statement to its end. */
gboolean lv_sql_run (LvSql *self, GError **error, const char *sql, const char *types, ...);

/* Moves to the next row; FALSE at the end, and on a failure. */
gboolean lv_statement_next (LvStatement *self);

/* Whether all has gone well so far. */
gboolean lv_statement_finish (LvStatement *self, GError **error);

/* A column of the current row. Text is lent until the next row, and is NULL for SQL's NULL. */
const char *lv_statement_get_text (LvStatement *self, int column);
gint64 lv_statement_get_int (LvStatement *self, int column);
GBytes *lv_statement_dup_bytes (LvStatement *self, int column);

void lv_statement_free (LvStatement *self);

/* A write transaction, which is rolled back when it is freed unless it was committed. They nest.
 *
 *   g_autoptr (LvTransaction) transaction = lv_sql_begin (sql, error);
 *   return transaction != NULL && lv_sql_run (...) && lv_transaction_commit (transaction, error);
 */
typedef struct LvTransaction LvTransaction;

LvTransaction *lv_sql_begin (LvSql *self, GError **error);
gboolean lv_transaction_commit (LvTransaction *self, GError **error);
void lv_transaction_free (LvTransaction *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvSql, lv_sql_close)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvStatement, lv_statement_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvTransaction, lv_transaction_free)

G_END_DECLS
