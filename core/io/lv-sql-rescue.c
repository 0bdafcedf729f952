#include "core/io/lv-sql-rescue.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/io/lv-file.h"
#include "core/io/lv-sql-backup.h"
#include "core/io/lv-sql-private.h"

gboolean
lv_sql_error_may_be_damage (const GError *error)
{
  return g_error_matches (error, LV_ERROR, LV_ERROR_MALFORMED)
         || g_error_matches (error, LV_ERROR, LV_ERROR_WRONG_KIND);
}

/* The tables that rows are put in */

typedef struct
{
  char *name;
  int type; /* as declared; 0 for any */
  gboolean not_null;
  gboolean has_default;
  gboolean is_rowid; /* its value is then stored as NULL */
} Column;

typedef struct
{
  char *name;
  GArray *columns;
  guint n_rows; /* that were put in */
} Table;

typedef struct
{
  LvSql *sql;
  GPtrArray *tables; /* in the order of their creation */
  GError *error;
} Salvage;

static void
column_clear (gpointer column)
{
  g_free (((Column *) column)->name);
}

static void
table_free (gpointer data)
{
  Table *self = data;

  g_free (self->name);
  g_array_unref (self->columns);
  g_free (self);
}

static int
parse_type (const char *declared)
{
  static const char *const names[] = {
    [SQLITE_INTEGER] = "INTEGER",
    [SQLITE_FLOAT] = "REAL",
    [SQLITE_TEXT] = "TEXT",
    [SQLITE_BLOB] = "BLOB",
  };

  for (guint type = 0; type < G_N_ELEMENTS (names); type++)
    if (g_strcmp0 (declared, names[type]) == 0)
      return type;
  return 0;
}

static Table *
table_new (LvSql *sql, const char *name)
{
  g_autoptr (LvStatement) rows =
      lv_sql_query (sql,
                    "SELECT name, upper (type), \"notnull\", dflt_value IS NOT NULL,"
                    " pk AND (SELECT max (pk) FROM pragma_table_info (?1)) = 1"
                    " FROM pragma_table_info (?1)",
                    "s", name);
  Table *self = g_new0 (Table, 1);

  self->name = g_strdup (name);
  self->columns = g_array_new (FALSE, FALSE, sizeof (Column));
  g_array_set_clear_func (self->columns, column_clear);
  while (lv_statement_next (rows))
    {
      int type = parse_type (lv_statement_get_text (rows, 1));
      Column column = { g_strdup (lv_statement_get_text (rows, 0)), type,
                        lv_statement_get_int (rows, 2) != 0, lv_statement_get_int (rows, 3) != 0,
                        lv_statement_get_int (rows, 4) != 0 && type == SQLITE_INTEGER };

      g_array_append_val (self->columns, column);
    }
  return self;
}

/* The ordinary ones: a search index and the tables behind it are for their owner to make again. */
static GPtrArray *
list_tables (LvSql *sql)
{
  g_autoptr (LvStatement) rows =
      lv_sql_query (sql,
                    "SELECT name FROM sqlite_master AS t WHERE type = 'table' AND rootpage > 0"
                    " AND name NOT GLOB 'sqlite_*' AND NOT EXISTS (SELECT 1 FROM sqlite_master"
                    " WHERE rootpage = 0 AND t.name GLOB name || '_*') ORDER BY rowid",
                    "");
  GPtrArray *tables = g_ptr_array_new_with_free_func (table_free);

  while (lv_statement_next (rows))
    g_ptr_array_add (tables, table_new (sql, lv_statement_get_text (rows, 0)));
  return tables;
}

/* A NULL @value is one that an older row lacks, because the column was added later. */
static gboolean
fits_column (const LvSqlValue *value, const Column *column, gboolean is_own)
{
  if (value == NULL)
    return !column->not_null || column->has_default;
  if (column->is_rowid || value->type == SQLITE_NULL)
    return value->type == SQLITE_NULL && (column->is_rowid || !column->not_null);
  return column->type == 0 || value->type == column->type
         || (is_own && column->type == SQLITE_BLOB && value->type == SQLITE_TEXT)
         || (column->type == SQLITE_FLOAT && value->type == SQLITE_INTEGER);
}

static gboolean
fits_table (const LvSqlRow *row, const Table *table)
{
  for (guint i = 0; i < table->columns->len; i++)
    if (!fits_column (i < row->n_values ? &row->values[i] : NULL,
                      &g_array_index (table->columns, Column, i),
                      g_strcmp0 (row->table, table->name) == 0))
      return FALSE;
  return row->n_values <= table->columns->len;
}

/* A row that has lost its table goes to the narrowest that it fits. */
static Table *
find_table (const Salvage *salvage, const LvSqlRow *row)
{
  gboolean is_internal = row->table != NULL && g_str_has_prefix (row->table, "sqlite_");
  Table *best = NULL;

  for (guint i = 0; !is_internal && i < salvage->tables->len; i++)
    {
      Table *table = salvage->tables->pdata[i];

      if (!fits_table (row, table))
        continue;
      if (g_strcmp0 (row->table, table->name) == 0)
        return table;
      if (best == NULL || table->columns->len < best->columns->len)
        best = table;
    }
  return best;
}

/* Its parameters are the row's values, and then its rowid. */
static char *
dup_insert_script (const Table *table, guint n_values)
{
  g_autoptr (GString) names = g_string_new ("rowid");
  g_autoptr (GString) values = g_string_new (NULL);

  g_string_printf (values, "?%u", n_values + 1);
  for (guint i = 0; i < n_values; i++)
    {
      const Column *column = &g_array_index (table->columns, Column, i);

      if (column->is_rowid)
        continue;
      g_string_append_printf (names, ", \"%s\"", column->name);
      g_string_append_printf (values, ", ?%u", i + 1);
    }
  return g_strdup_printf ("INSERT OR IGNORE INTO \"%s\" (%s) VALUES (%s)", table->name, names->str,
                          values->str);
}

static void
bind_value (sqlite3_stmt *insert, int index, const LvSqlValue *value, const Column *column)
{
  if (value->type == SQLITE_INTEGER)
    sqlite3_bind_int64 (insert, index, value->integer);
  else if (value->type == SQLITE_FLOAT)
    sqlite3_bind_double (insert, index, value->real);
  else if (value->type == SQLITE_TEXT && column->type != SQLITE_BLOB)
    sqlite3_bind_text (insert, index, g_utf8_make_valid (value->data, value->size), -1, g_free);
  else if (value->type != SQLITE_NULL)
    sqlite3_bind_blob64 (insert, index, value->data, value->size, SQLITE_STATIC);
}

static void
insert_row (const LvSqlRow *row, gpointer data)
{
  Salvage *salvage = data;
  Table *table = salvage->error == NULL ? find_table (salvage, row) : NULL;
  g_autofree char *script = table != NULL ? dup_insert_script (table, row->n_values) : NULL;
  sqlite3_stmt *insert = NULL;
  int status;

  if (table == NULL)
    return;

  status = sqlite3_prepare_v2 (salvage->sql->db, script, -1, &insert, NULL);
  if (status == SQLITE_OK)
    {
      for (guint i = 0; i < row->n_values; i++)
        bind_value (insert, i + 1, &row->values[i], &g_array_index (table->columns, Column, i));
      sqlite3_bind_int64 (insert, row->n_values + 1, row->rowid);
      status = sqlite3_step (insert);
    }
  if (status == SQLITE_DONE)
    table->n_rows++;
  else
    lv_sql_fail (salvage->sql, status, &salvage->error);
  sqlite3_finalize (insert);
}

/* Adds the rows of @pages whose keys @sql lacks, and counts those of its first table. */
static gboolean
add_rows (LvSql *sql, GBytes *pages, guint *n_first, GError **error)
{
  g_autoptr (GPtrArray) tables = list_tables (sql);
  Salvage salvage = { sql, tables };

  lv_sql_pages_foreach_row (pages, insert_row, &salvage);
  *n_first = tables->len > 0 ? ((Table *) tables->pdata[0])->n_rows : 0;
  if (salvage.error != NULL)
    g_propagate_error (error, salvage.error);
  return salvage.error == NULL;
}

LvSql *
lv_sql_salvage (GBytes *pages, const LvSqlSchema *schema, GError **error)
{
  LvSqlHeader header = lv_sql_pages_get_header (pages);
  gboolean is_ours = header.application_id == schema->application_id;
  gint64 latest = lv_sql_schema_get_version (schema);
  gint64 version = is_ours && header.version > 0 ? header.version : latest;
  g_autoptr (LvSql) sql = NULL;
  guint n_first;

  if (!lv_sql_schema_check_version (schema, version, error))
    return NULL;

  sql = lv_sql_connect (NULL, SQLITE_OPEN_READWRITE, error);
  if (sql == NULL || !lv_sql_migrate (sql, schema, version, error)
      || !add_rows (sql, pages, &n_first, error))
    return NULL;
  if (!is_ours && n_first == 0)
    {
      lv_fail (error, LV_ERROR_WRONG_KIND, 0, "%s", _ (schema->foreign));
      return NULL;
    }
  return lv_sql_migrate (sql, schema, lv_sql_schema_get_base_version (schema), error)
             ? g_steal_pointer (&sql)
             : NULL;
}

LvSql *
lv_sql_salvage_file (const char *path, const LvSqlSchema *schema, GError **error)
{
  g_autoptr (GBytes) pages = lv_sql_pages_read (path, error);

  return pages != NULL ? lv_sql_salvage (pages, schema, error) : NULL;
}

/* Overwriting */

char *
lv_sql_dup_aside_path (const char *path)
{
  for (guint n = 1;; n++)
    {
      g_autofree char *aside = g_strdup_printf ("%s.set-aside-%u", path, n);

      if (!g_file_test (aside, G_FILE_TEST_EXISTS))
        return g_steal_pointer (&aside);
    }
}

static gboolean
set_aside (const char *path, GBytes *pages, const char *aside, GError **error)
{
  g_autoptr (GBytes) now = lv_sql_pages_read (path, error);

  if (now != NULL && !g_bytes_equal (now, pages))
    return lv_fail (error, LV_ERROR_CHANGED, 0,
                    _ ("Another program has changed the file since it was opened."));
  return now != NULL && lv_file_write (aside, pages, error);
}

char *
lv_sql_overwrite (const char *path, GBytes *pages, LvSql *sound, GError **error)
{
  g_autoptr (LvSql) target = lv_sql_connect (path, SQLITE_OPEN_READWRITE, error);
  g_autofree char *aside = lv_sql_dup_aside_path (path);
  gboolean kept = TRUE;
  sqlite3_backup *backup;
  int status;

  if (target == NULL)
    return NULL;

  /* Reading joins the log that other connections use; the reset then ignores what is there. */
  lv_sql_run_script (target, "PRAGMA writable_schema = ON; PRAGMA schema_version", NULL);
  sqlite3_db_config (target->db, SQLITE_DBCONFIG_RESET_DATABASE, 1, NULL);

  /* A step of no pages takes the write lock. */
  backup = sqlite3_backup_init (target->db, "main", sound->db, "main");
  status = backup != NULL ? sqlite3_backup_step (backup, 0) : sqlite3_errcode (target->db);
  if (status == SQLITE_OK && (kept = set_aside (path, pages, aside, error)))
    status = sqlite3_backup_step (backup, -1);
  sqlite3_backup_finish (backup);

  if (!kept || (status != SQLITE_DONE && !lv_sql_fail (target, status, error)))
    return NULL;
  return g_steal_pointer (&aside);
}

static gboolean
add_backup_rows (LvSql *sql, const char *path, const LvSqlSchema *schema, GError **error)
{
  g_auto (GStrv) backups = lv_sql_list_backups (path);

  for (guint i = 0; backups[i] != NULL; i++)
    {
      g_autoptr (LvSql) backup = lv_sql_open_copy (backups[i], schema, NULL);
      g_autoptr (GBytes) pages = backup != NULL ? lv_sql_serialize (backup, NULL) : NULL;
      guint n_first;

      if (pages != NULL)
        return add_rows (sql, pages, &n_first, error);
    }
  return TRUE;
}

static gboolean
drop_dangling_rows (LvSql *sql, GError **error)
{
  for (;;)
    {
      g_autoptr (LvStatement) rows = lv_sql_query (
          sql,
          "SELECT group_concat (printf ('DELETE FROM \"%w\" WHERE rowid = %d', \"table\", rowid),"
          " ';') FROM pragma_foreign_key_check",
          "");
      g_autofree char *script =
          lv_statement_next (rows) ? g_strdup (lv_statement_get_text (rows, 0)) : NULL;

      if (script == NULL)
        return lv_statement_finish (rows, error);
      g_clear_pointer (&rows, lv_statement_free);
      if (!lv_sql_run_script (sql, script, error))
        return FALSE;
    }
}

char *
lv_sql_repair (const char *path, const LvSqlSchema *schema, LvSqlMendFunc mend, GError **error)
{
  g_autoptr (GError) failure = NULL;
  g_autoptr (GBytes) pages = lv_sql_pages_read (path, &failure);
  g_autoptr (LvSql) sql = pages != NULL ? lv_sql_salvage (pages, schema, &failure) : NULL;

  if (lv_sql_error_may_be_damage (failure))
    sql = lv_sql_new (schema, error);
  else if (failure != NULL)
    g_propagate_error (error, g_steal_pointer (&failure));

  if (sql == NULL || !add_backup_rows (sql, path, schema, error) || !mend (sql, error)
      || !drop_dangling_rows (sql, error))
    return NULL;
  return lv_sql_overwrite (path, pages, sql, error);
}
