#include "core/io/lv-sql.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/io/lv-file.h"

#define BUSY_TIMEOUT_MS 10000
#define BUSY_RETRY_MS 10

struct LvSql
{
  sqlite3 *db;
  GHashTable *idle; /* the address of its text to a compiled statement that nobody is using */
  guint depth;      /* of open transactions */
};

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

static gboolean
fail (int status, const char *detail, GError **error)
{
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

static gboolean
run_script (LvSql *self, const char *script, GError **error)
{
  int status = sqlite3_exec (self->db, script, NULL, NULL, NULL);

  return status == SQLITE_OK || fail (status, sqlite3_errmsg (self->db), error);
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
      fail (SQLITE_ABORT, sqlite3_errstr (SQLITE_ABORT), &self->error);
      return self;
    }

  if (!g_hash_table_steal_extended (sql->idle, text, NULL, (gpointer *) &self->compiled))
    status =
        sqlite3_prepare_v3 (sql->db, text, -1, SQLITE_PREPARE_PERSISTENT, &self->compiled, NULL);
  for (int i = 0; status == SQLITE_OK && types[i] != '\0'; i++)
    status = bind_argument (self->compiled, i + 1, types[i], arguments);
  if (status != SQLITE_OK)
    fail (status, sqlite3_errmsg (sql->db), &self->error);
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
    fail (status, sqlite3_errmsg (self->sql->db), &self->error);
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
      run_script (self->sql, self->nested ? "ROLLBACK TO nested; RELEASE nested" : "ROLLBACK",
                  NULL);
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

/* A NULL @path is a database in memory. */
static LvSql *
connect_to (const char *path, int flags, GError **error)
{
  g_autoptr (LvSql) self = g_new0 (LvSql, 1);
  /* To SQLite, a relative ":memory:" or "file:x" would not be the name of a file. */
  g_autofree char *name =
      path != NULL ? g_canonicalize_filename (path, NULL) : g_strdup (":memory:");
  int status = sqlite3_open_v2 (name, &self->db, flags, NULL);

  self->idle = g_hash_table_new_full (NULL, NULL, NULL, finalize_statement);
  if (status != SQLITE_OK)
    {
      fail (status, sqlite3_errstr (status), error);
      return NULL;
    }
  sqlite3_busy_timeout (self->db, BUSY_TIMEOUT_MS);
  return g_steal_pointer (&self);
}

void
lv_sql_close (LvSql *self)
{
  g_hash_table_unref (self->idle);
  sqlite3_close (self->db);
  g_free (self);
}

static gint64
count_migrations (const LvSqlSchema *schema)
{
  return g_strv_length ((GStrv) schema->migrations);
}

/* Gives 0 for a database with nothing in it. */
static gboolean
read_version (LvSql *self, const LvSqlSchema *schema, gint64 *version, GError **error)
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
  if (*version > count_migrations (schema))
    return lv_fail (error, LV_ERROR_NEWER_FORMAT, 0,
                    _ ("The database was made by a newer version of Livret (its format is %d, and "
                       "this version knows up to %d). Update Livret to open it."),
                    (int) *version, (int) count_migrations (schema));
  return TRUE;
}

static gboolean
migrate (LvSql *self, const LvSqlSchema *schema, GError **error)
{
  g_autoptr (LvTransaction) transaction = lv_sql_begin (self, error);
  g_autofree char *stamp = NULL;
  gint64 version;

  /* Read again under the lock: another program may have been quicker. */
  if (transaction == NULL || !read_version (self, schema, &version, error))
    return FALSE;

  for (; schema->migrations[version] != NULL; version++)
    if (!run_script (self, schema->migrations[version], error))
      return FALSE;

  stamp = g_strdup_printf ("PRAGMA application_id = %d; PRAGMA user_version = %d",
                           (int) schema->application_id, (int) version);
  return run_script (self, stamp, error) && lv_transaction_commit (transaction, error);
}

/* Switching to a write-ahead log does not wait for other programs by itself. */
static gboolean
use_log (LvSql *self, GError **error)
{
  for (int waited = 0;; waited += BUSY_RETRY_MS)
    {
      int status = sqlite3_exec (self->db, "PRAGMA journal_mode = WAL", NULL, NULL, NULL);

      if (status != SQLITE_BUSY || waited >= BUSY_TIMEOUT_MS)
        return status == SQLITE_OK || fail (status, sqlite3_errmsg (self->db), error);
      sqlite3_sleep (BUSY_RETRY_MS);
    }
}

LvSql *
lv_sql_open (const char *path, const LvSqlSchema *schema, GError **error)
{
  g_autoptr (LvSql) self = connect_to (path, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, error);
  gint64 version;

  if (self == NULL || !read_version (self, schema, &version, error) || !use_log (self, error)
      || !run_script (self, "PRAGMA synchronous = FULL", error))
    return NULL;

  if (version < count_migrations (schema))
    {
      g_autofree char *backup = g_strdup_printf ("%s.v%d.backup", path, (int) version);

      if ((version > 0 && !lv_sql_back_up (self, backup, error)) || !migrate (self, schema, error))
        return NULL;
    }

  return run_script (self, "PRAGMA foreign_keys = ON", error) ? g_steal_pointer (&self) : NULL;
}

static LvSql *
copy_to_memory (LvSql *source, GError **error)
{
  g_autoptr (LvSql) copy = connect_to (NULL, SQLITE_OPEN_READWRITE, error);
  sqlite3_backup *backup;
  int status;

  if (copy == NULL)
    return NULL;

  /* Only the step tells whether the copy is whole: finishing an unfinished one succeeds. */
  backup = sqlite3_backup_init (copy->db, "main", source->db, "main");
  status = backup != NULL ? sqlite3_backup_step (backup, -1) : sqlite3_errcode (copy->db);
  sqlite3_backup_finish (backup);
  if (status != SQLITE_DONE)
    {
      fail (status, sqlite3_errstr (status), error);
      return NULL;
    }
  return g_steal_pointer (&copy);
}

static gboolean
check_integrity (LvSql *self, GError **error)
{
  g_autoptr (LvStatement) row = lv_sql_query (self, "PRAGMA integrity_check(1)", "");

  if (lv_statement_next (row) && g_strcmp0 (lv_statement_get_text (row, 0), "ok") != 0)
    return fail (SQLITE_CORRUPT, sqlite3_errstr (SQLITE_CORRUPT), error);
  return lv_statement_finish (row, error);
}

LvSql *
lv_sql_open_copy (const char *path, const LvSqlSchema *schema, GError **error)
{
  g_autoptr (LvSql) source = connect_to (path, SQLITE_OPEN_READONLY, error);
  g_autoptr (LvSql) copy = NULL;
  gint64 version;

  if (source == NULL || !read_version (source, schema, &version, error))
    return NULL;
  if (version == 0)
    {
      lv_fail (error, LV_ERROR_EMPTY, 0, _ ("The file is empty."));
      return NULL;
    }

  copy = copy_to_memory (source, error);
  if (copy == NULL || !check_integrity (copy, error) || !migrate (copy, schema, error))
    return NULL;
  return g_steal_pointer (&copy);
}

gboolean
lv_sql_back_up (LvSql *self, const char *path, GError **error)
{
  enum
  {
    WRITE_VERSION_AT = 18,
    READ_VERSION_AT = 19,
    NO_LOG = 1
  };
  g_autoptr (LvSql) copy = copy_to_memory (self, error);
  g_autoptr (GBytes) bytes = NULL;
  sqlite3_int64 size = 0;
  guint8 *image;

  /* A damaged database must not replace what may be its last good backup. */
  if (copy == NULL || !check_integrity (copy, error))
    return FALSE;

  image = sqlite3_serialize (copy->db, "main", &size, 0);
  if (image == NULL)
    return fail (SQLITE_NOMEM, sqlite3_errstr (SQLITE_NOMEM), error);

  /* Marked as having no log, the copy is one file that can be read in a read-only folder. */
  image[WRITE_VERSION_AT] = image[READ_VERSION_AT] = NO_LOG;
  bytes = g_bytes_new_with_free_func (image, size, sqlite3_free, image);
  return lv_file_write (path, bytes, error);
}

gint64
lv_sql_get_data_version (LvSql *self)
{
  g_autoptr (LvStatement) row = lv_sql_query (self, "PRAGMA data_version", "");

  return lv_statement_next (row) ? lv_statement_get_int (row, 0) : 0;
}
