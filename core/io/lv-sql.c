#include "core/io/lv-sql-private.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/io/lv-sql-backup.h"

#include <glib/gstdio.h>
#include <unistd.h>

/* For RETURNING and sqlite3_serialize(). The build asks for the same. */
#define MIN_VERSION "3.36"
#define MIN_VERSION_NUMBER 3036000

#define WAIT_MS 10000
#define WINDOW_WAIT_MS 500
#define RETRY_MS 5

struct LvStatement
{
  LvSql *sql;
  const char *text;
  sqlite3_stmt *compiled;
  GError *error;
};

struct LvTransaction
{
  LvSql *sql;
  gboolean nested;
  gboolean committed;
};

gboolean
lv_sql_fail (LvSql *self, int status, GError **error)
{
  /* It may quote damaged bytes. */
  g_autofree char *detail = g_utf8_make_valid (sqlite3_errcode (self->db) != SQLITE_OK
                                                       && sqlite3_errcode (self->db) < SQLITE_ROW
                                                   ? sqlite3_errmsg (self->db)
                                                   : sqlite3_errstr (status),
                                               -1);

  self->damaged |= (status & 0xff) == SQLITE_CORRUPT || status == SQLITE_NOTADB;
  switch (status & 0xff)
    {
    case SQLITE_CORRUPT:
      return lv_fail (error, LV_ERROR_MALFORMED, 0, _ ("The database is damaged (%s)."), detail);
    case SQLITE_NOTADB:
      return lv_fail (error, LV_ERROR_WRONG_KIND, 0,
                      _ ("The file is not a database, or its beginning is damaged."));
    case SQLITE_BUSY:
      return lv_fail (error, LV_ERROR_IO, 0, _ ("Another program is keeping the database busy."));
    case SQLITE_FULL:
      return lv_fail (error, LV_ERROR_IO, 0, _ ("The disk is full."));
    case SQLITE_READONLY:
      return lv_fail (error, LV_ERROR_IO, 0, _ ("The database or its folder is read-only."));
    case SQLITE_CANTOPEN:
      return lv_fail (
          error, LV_ERROR_IO, 0,
          _ ("The database cannot be opened. Check that its folder exists and may be written to."));
    default:
      return lv_fail (error, LV_ERROR_IO, 0, _ ("The database could not be read or written (%s)."),
                      detail);
    }
}

gboolean
lv_sql_run_script (LvSql *self, const char *script, GError **error)
{
  int status = sqlite3_exec (self->db, script, NULL, NULL, NULL);

  return status == SQLITE_OK || lv_sql_fail (self, status, error);
}

/* Statements */

static int
bind_argument (sqlite3_stmt *compiled, int index, char type, va_list *arguments)
{
  gsize size = 0;
  gconstpointer data;

  switch (type)
    {
    case 's':
      return sqlite3_bind_text (compiled, index, va_arg (*arguments, const char *), -1,
                                SQLITE_TRANSIENT);
    case 'i':
      return sqlite3_bind_int (compiled, index, va_arg (*arguments, int));
    case 'x':
      return sqlite3_bind_int64 (compiled, index, va_arg (*arguments, gint64));
    case 'b':
      data = g_bytes_get_data (va_arg (*arguments, GBytes *), &size);
      return sqlite3_bind_blob64 (compiled, index, size > 0 ? data : "", size, SQLITE_TRANSIENT);
    default:
      g_return_val_if_reached (SQLITE_MISUSE);
    }
}

static LvStatement *
statement_new (LvSql *sql, const char *text, const char *types, va_list *arguments)
{
  LvStatement *self = g_new0 (LvStatement, 1);
  int status = SQLITE_OK;

  self->sql = sql;
  self->text = text;

  /* SQLite ends a transaction by itself on a full disk. What follows must not commit alone. */
  if (sql->depth > 0 && sqlite3_get_autocommit (sql->db))
    {
      lv_sql_fail (sql, SQLITE_ABORT, &self->error);
      return self;
    }

  if (!g_hash_table_steal_extended (sql->idle, text, NULL, (gpointer *) &self->compiled))
    status =
        sqlite3_prepare_v3 (sql->db, text, -1, SQLITE_PREPARE_PERSISTENT, &self->compiled, NULL);

  /* Our statements are right, so a table or column that is unknown has a damaged name. */
  if (status == SQLITE_ERROR)
    status = SQLITE_CORRUPT;
  for (int i = 0; status == SQLITE_OK && types[i] != '\0'; i++)
    status = bind_argument (self->compiled, i + 1, types[i], arguments);
  if (status != SQLITE_OK)
    lv_sql_fail (sql, status, &self->error);
  return self;
}

LvStatement *
lv_sql_query (LvSql *self, const char *sql, const char *types, ...)
{
  LvStatement *statement;
  va_list arguments;

  va_start (arguments, types);
  statement = statement_new (self, sql, types, &arguments);
  va_end (arguments);
  return statement;
}

gboolean
lv_sql_run (LvSql *self, GError **error, const char *sql, const char *types, ...)
{
  g_autoptr (LvStatement) statement = NULL;
  va_list arguments;

  va_start (arguments, types);
  statement = statement_new (self, sql, types, &arguments);
  va_end (arguments);

  while (lv_statement_next (statement))
    ;
  return lv_statement_finish (statement, error);
}

gboolean
lv_statement_next (LvStatement *self)
{
  int status;

  if (self->error != NULL)
    return FALSE;

  status = sqlite3_step (self->compiled);
  if (status != SQLITE_ROW && status != SQLITE_DONE)
    lv_sql_fail (self->sql, status, &self->error);
  return status == SQLITE_ROW;
}

gboolean
lv_statement_finish (LvStatement *self, GError **error)
{
  if (self->error != NULL)
    g_propagate_error (error, g_error_copy (self->error));
  return self->error == NULL;
}

const char *
lv_statement_get_text (LvStatement *self, int column)
{
  return (const char *) sqlite3_column_text (self->compiled, column);
}

gint64
lv_statement_get_int (LvStatement *self, int column)
{
  return sqlite3_column_int64 (self->compiled, column);
}

GBytes *
lv_statement_dup_bytes (LvStatement *self, int column)
{
  gconstpointer data = sqlite3_column_blob (self->compiled, column);

  return g_bytes_new (data, sqlite3_column_bytes (self->compiled, column));
}

void
lv_statement_free (LvStatement *self)
{
  if (self->compiled != NULL)
    {
      sqlite3_reset (self->compiled);
      sqlite3_clear_bindings (self->compiled);
      g_hash_table_replace (self->sql->idle, (gpointer) self->text, self->compiled);
    }
  g_clear_error (&self->error);
  g_free (self);
}

/* Transactions */

LvTransaction *
lv_sql_begin (LvSql *self, GError **error)
{
  LvTransaction *transaction;

  /* A plain BEGIN that later needs the write lock fails at once, ignoring the busy timeout. */
  if (!lv_sql_run (self, error, self->depth > 0 ? "SAVEPOINT nested" : "BEGIN IMMEDIATE", ""))
    return NULL;

  transaction = g_new0 (LvTransaction, 1);
  transaction->sql = self;
  transaction->nested = self->depth++ > 0;
  return transaction;
}

gboolean
lv_transaction_commit (LvTransaction *self, GError **error)
{
  g_return_val_if_fail (!self->committed, FALSE);

  self->committed = lv_sql_run (self->sql, error, self->nested ? "RELEASE nested" : "COMMIT", "");
  if (self->committed)
    self->sql->depth--;
  return self->committed;
}

void
lv_transaction_free (LvTransaction *self)
{
  if (!self->committed)
    {
      lv_sql_run_script (self->sql,
                         self->nested ? "ROLLBACK TO nested; RELEASE nested" : "ROLLBACK", NULL);
      self->sql->depth--;
    }
  g_free (self);
}

/* Connections */

static void
finalize_statement (gpointer compiled)
{
  sqlite3_finalize (compiled);
}

static gboolean
check_version (GError **error)
{
  return sqlite3_libversion_number () >= MIN_VERSION_NUMBER
         || lv_fail (error, LV_ERROR_IO, 0,
                     _ ("Livret needs SQLite %s or later, but this computer has %s."), MIN_VERSION,
                     sqlite3_libversion ());
}

/* Returns whether to try again. The thread that runs the main loop gives up early. */
static int
wait_for_lock (gpointer data, int n_tries)
{
  int limit = g_main_context_is_owner (g_main_context_default ()) ? WINDOW_WAIT_MS : WAIT_MS;

  if (n_tries * RETRY_MS >= limit)
    return FALSE;
  g_usleep (RETRY_MS * G_TIME_SPAN_MILLISECOND);
  return TRUE;
}

LvSql *
lv_sql_connect (const char *path, int flags, GError **error)
{
  g_autoptr (LvSql) self = NULL;
  /* To SQLite, a relative ":memory:" or "file:x" would not be the name of a file. */
  g_autofree char *name =
      path != NULL ? g_canonicalize_filename (path, NULL) : g_strdup (":memory:");
  int status;

  if (!check_version (error))
    return NULL;
  lv_sql_protect_locks ();

  self = g_new0 (LvSql, 1);
  self->idle = g_hash_table_new_full (NULL, NULL, NULL, finalize_statement);
  status = sqlite3_open_v2 (name, &self->db, flags, NULL);
  if (status != SQLITE_OK)
    {
      lv_sql_fail (self, status, error);
      return NULL;
    }
  sqlite3_busy_handler (self->db, wait_for_lock, NULL);

  /* On a damaged file this fails, and so does whatever follows. */
  lv_sql_run_script (self, "PRAGMA page_size = " G_STRINGIFY (LV_SQL_PAGE_SIZE), NULL);
  return g_steal_pointer (&self);
}

void
lv_sql_close (LvSql *self)
{
  g_hash_table_unref (self->idle);
  sqlite3_close (self->db);
  g_free (self);
}

gint64
lv_sql_schema_get_version (const LvSqlSchema *schema)
{
  return g_strv_length ((GStrv) schema->migrations);
}

gint64
lv_sql_schema_get_base_version (const LvSqlSchema *schema)
{
  return schema->base_version > 0 ? schema->base_version : lv_sql_schema_get_version (schema);
}

gboolean
lv_sql_schema_check_version (const LvSqlSchema *schema, gint64 version, GError **error)
{
  if (version > lv_sql_schema_get_version (schema))
    return lv_fail (error, LV_ERROR_NEWER_FORMAT, 0,
                    _ ("The database was made by a newer version of Livret (its format is %d, and "
                       "this version knows up to %d). Update Livret to open it."),
                    (int) version, (int) lv_sql_schema_get_version (schema));
  return TRUE;
}

gboolean
lv_sql_read_version (LvSql *self, const LvSqlSchema *schema, gint64 *version, GError **error)
{
  g_autoptr (LvStatement) row =
      lv_sql_query (self,
                    "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)"
                    " FROM pragma_application_id, pragma_user_version",
                    "");
  guint32 id;
  gboolean blank;

  *version = 0;
  if (!lv_statement_next (row))
    return lv_statement_finish (row, error);

  id = (guint32) lv_statement_get_int (row, 0);
  *version = lv_statement_get_int (row, 1);
  blank = id == 0 && *version == 0 && lv_statement_get_int (row, 2) == 0;
  if (!blank && (id != schema->application_id || *version < 1))
    return lv_fail (error, LV_ERROR_WRONG_KIND, 0, "%s", _ (schema->foreign));
  return lv_sql_schema_check_version (schema, *version, error);
}

gboolean
lv_sql_migrate (LvSql *self, const LvSqlSchema *schema, gint64 target, GError **error)
{
  g_autoptr (LvTransaction) transaction = lv_sql_begin (self, error);
  g_autofree char *stamp = NULL;
  gint64 version;

  /* Read again under the lock: another program may have been quicker. */
  if (transaction == NULL || !lv_sql_read_version (self, schema, &version, error))
    return FALSE;

  for (; version < target; version++)
    if (!lv_sql_run_script (self, schema->migrations[version], error))
      return FALSE;

  stamp = g_strdup_printf ("PRAGMA application_id = %d; PRAGMA user_version = %d",
                           (int) schema->application_id, (int) version);
  return lv_sql_run_script (self, stamp, error) && lv_transaction_commit (transaction, error);
}

static gboolean
upgrade_to (LvSql *self, const LvSqlSchema *schema, gint64 target, GError **error)
{
  g_autofree char *backup = NULL;
  gint64 version;

  if (!lv_sql_read_version (self, schema, &version, error))
    return FALSE;
  if (version >= target)
    return TRUE;
  backup = g_strdup_printf ("%s.v%d.backup", sqlite3_db_filename (self->db, "main"), (int) version);
  return (version == 0 || lv_sql_back_up (self, backup, error))
         && lv_sql_migrate (self, schema, target, error);
}

gboolean
lv_sql_upgrade (LvSql *self, const LvSqlSchema *schema, GError **error)
{
  return upgrade_to (self, schema, lv_sql_schema_get_version (schema), error);
}

/* Switching to a write-ahead log does not wait for other programs by itself. */
static gboolean
use_log (LvSql *self, GError **error)
{
  for (int n_tries = 0;; n_tries++)
    {
      int status = sqlite3_exec (self->db, "PRAGMA journal_mode = WAL", NULL, NULL, NULL);

      if (status != SQLITE_BUSY || !wait_for_lock (NULL, n_tries))
        return status == SQLITE_OK || lv_sql_fail (self, status, error);
    }
}

static gboolean
check_features (const LvSqlSchema *schema, GError **error)
{
  g_autofree char *option = g_strconcat ("ENABLE_", schema->feature, NULL);

  return schema->feature == NULL || sqlite3_compileoption_used (option)
         || lv_fail (error, LV_ERROR_IO, 0,
                     _ ("Livret needs SQLite with %s, but this computer’s was built without it."),
                     schema->feature);
}

/* An empty file is a new database, unless it has backups. */
static gboolean
check_not_emptied (const char *path, GError **error)
{
  GStatBuf file;
  g_auto (GStrv) backups =
      g_stat (path, &file) == 0 && file.st_size == 0 ? lv_sql_list_backups (path) : NULL;

  return backups == NULL || backups[0] == NULL
         || lv_fail (error, LV_ERROR_MALFORMED, 0, _ ("The file is empty."));
}

/* One wrong byte in the header makes SQLite take a file for read-only. */
static gboolean
check_header (LvSql *self, const char *path, GError **error)
{
  return sqlite3_db_readonly (self->db, "main") != 1 || g_access (path, W_OK) != 0
         || lv_sql_fail (self, SQLITE_CORRUPT, error);
}

LvSql *
lv_sql_open (const char *path, const LvSqlSchema *schema, GError **error)
{
  g_autoptr (LvSql) self = NULL;
  gint64 version;

  if (!check_features (schema, error) || !check_not_emptied (path, error))
    return NULL;

  self = lv_sql_connect (path, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, error);
  if (self == NULL || !lv_sql_read_version (self, schema, &version, error)
      || !check_header (self, path, error) || !use_log (self, error)
      || !lv_sql_run_script (self, "PRAGMA synchronous = FULL", error)
      || !upgrade_to (self, schema, lv_sql_schema_get_base_version (schema), error))
    return NULL;

  return lv_sql_run_script (self, "PRAGMA foreign_keys = ON", error) ? g_steal_pointer (&self)
                                                                     : NULL;
}

LvSql *
lv_sql_new (const LvSqlSchema *schema, GError **error)
{
  g_autoptr (LvSql) self = lv_sql_connect (NULL, SQLITE_OPEN_READWRITE, error);

  return self != NULL && lv_sql_migrate (self, schema, lv_sql_schema_get_version (schema), error)
             ? g_steal_pointer (&self)
             : NULL;
}

const char *
lv_sql_get_real_path (LvSql *self)
{
  const char *path = sqlite3_db_filename (self->db, "main");

  return path != NULL ? path : "";
}

gboolean
lv_sql_is_locked (LvSql *self)
{
  int status;

  if (self->depth > 0)
    return FALSE;

  sqlite3_busy_handler (self->db, NULL, NULL);
  status = sqlite3_exec (self->db, "BEGIN IMMEDIATE; ROLLBACK", NULL, NULL, NULL);
  sqlite3_busy_handler (self->db, wait_for_lock, NULL);
  return status == SQLITE_BUSY;
}

gboolean
lv_sql_is_damaged (LvSql *self)
{
  return self->damaged;
}

void
lv_sql_set_damaged (LvSql *self, gboolean damaged)
{
  self->damaged = damaged;
}

gint64
lv_sql_get_data_version (LvSql *self)
{
  g_autoptr (LvStatement) row = lv_sql_query (self, "PRAGMA data_version", "");

  return lv_statement_next (row) ? lv_statement_get_int (row, 0) : 0;
}
