#include "core/io/lv-sql-backup.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/io/lv-file.h"
#include "core/io/lv-sql-private.h"

#include <glib/gstdio.h>

#define BACKUP_PATTERN "?\?\?\?-?\?-?\?.sqlite"

/* Places in a database's header. */
enum
{
  WRITE_VERSION_AT = 18,
  READ_VERSION_AT = 19,
  APPLICATION_ID_AT = 68,
};

static gboolean
check_structure (LvSql *self, GError **error)
{
  g_autoptr (LvStatement) row = lv_sql_query (self, "PRAGMA integrity_check(1)", "");

  if (lv_statement_next (row) && g_strcmp0 (lv_statement_get_text (row, 0), "ok") != 0)
    return lv_sql_fail (self, SQLITE_CORRUPT, error);
  return lv_statement_finish (row, error);
}

/* NULL on a failure. */
static GHashTable *
dup_names (LvSql *self)
{
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (LvStatement) rows =
      lv_sql_query (self,
                    "SELECT printf ('%s %s %s %s', t.name, c.name, upper (c.type), c.pk)"
                    " FROM sqlite_master AS t LEFT JOIN pragma_table_info (t.name) AS c",
                    "");

  while (lv_statement_next (rows))
    g_hash_table_add (names, g_strdup (lv_statement_get_text (rows, 0)));
  return lv_statement_finish (rows, NULL) ? g_steal_pointer (&names) : NULL;
}

static gboolean
has_schema (LvSql *self, const LvSqlSchema *schema)
{
  g_autoptr (LvSql) model = lv_sql_connect (NULL, SQLITE_OPEN_READWRITE, NULL);
  g_autoptr (GHashTable) found = dup_names (self);
  g_autoptr (GHashTable) wanted = NULL;
  g_autoptr (GList) names = NULL;
  gint64 version;

  if (found == NULL || model == NULL || !lv_sql_read_version (self, schema, &version, NULL)
      || !lv_sql_migrate (model, schema, version, NULL) || (wanted = dup_names (model)) == NULL)
    return FALSE;

  names = g_hash_table_get_keys (wanted);
  for (const GList *link = names; link != NULL; link = link->next)
    if (!g_hash_table_contains (found, link->data))
      return FALSE;
  return TRUE;
}

gboolean
lv_sql_check_schema (LvSql *self, const LvSqlSchema *schema, GError **error)
{
  return has_schema (self, schema) || lv_sql_fail (self, SQLITE_CORRUPT, error);
}

gboolean
lv_sql_check (LvSql *self, const LvSqlSchema *schema, GError **error)
{
  return check_structure (self, error) && lv_sql_check_schema (self, schema, error);
}

LvSql *
lv_sql_copy (LvSql *self, GError **error)
{
  g_autoptr (LvSql) copy = lv_sql_connect (NULL, SQLITE_OPEN_READWRITE, error);
  sqlite3_backup *backup;
  int status;

  if (copy == NULL)
    return NULL;

  /* Only the step tells whether the copy is whole: finishing an unfinished one succeeds. */
  backup = sqlite3_backup_init (copy->db, "main", self->db, "main");
  status = backup != NULL ? sqlite3_backup_step (backup, -1) : sqlite3_errcode (copy->db);
  sqlite3_backup_finish (backup);
  if (status != SQLITE_DONE)
    {
      lv_sql_fail (self, status, error);
      return NULL;
    }
  if (check_structure (copy, error))
    return g_steal_pointer (&copy);
  self->damaged |= copy->damaged;
  return NULL;
}

LvSql *
lv_sql_open_copy (const char *path, const LvSqlSchema *schema, GError **error)
{
  g_autoptr (LvSql) source = lv_sql_connect (path, SQLITE_OPEN_READONLY, error);
  g_autoptr (LvSql) copy = NULL;
  gint64 version;

  if (source == NULL || !lv_sql_read_version (source, schema, &version, error))
    return NULL;
  if (version == 0)
    {
      lv_fail (error, LV_ERROR_EMPTY, 0, _ ("The file is empty."));
      return NULL;
    }

  copy = lv_sql_copy (source, error);
  if (copy == NULL
      || !lv_sql_migrate (copy, schema, lv_sql_schema_get_base_version (schema), error))
    return NULL;
  return g_steal_pointer (&copy);
}

GBytes *
lv_sql_serialize (LvSql *self, GError **error)
{
  sqlite3_int64 size = 0;
  guint8 *image = sqlite3_serialize (self->db, "main", &size, 0);

  if (image == NULL)
    {
      lv_sql_fail (self, SQLITE_NOMEM, error);
      return NULL;
    }

  /* Marked as having no log, the copy is one file that can be read in a read-only folder. */
  image[WRITE_VERSION_AT] = image[READ_VERSION_AT] = 1;
  return g_bytes_new_with_free_func (image, size, sqlite3_free, image);
}

gboolean
lv_sql_write (LvSql *copy, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = lv_sql_serialize (copy, error);

  return bytes != NULL && lv_file_write (path, bytes, error);
}

gboolean
lv_sql_back_up (LvSql *self, const char *path, GError **error)
{
  g_autoptr (LvSql) copy = lv_sql_copy (self, error);

  return copy != NULL && lv_sql_write (copy, path, error);
}

gboolean
lv_sql_is_kind (const char *path, const LvSqlSchema *schema)
{
  FILE *stream = g_fopen (path, "rb");
  guint32 id = 0;
  gboolean read;

  if (stream == NULL)
    return FALSE;
  read = fseek (stream, APPLICATION_ID_AT, SEEK_SET) == 0 && fread (&id, sizeof id, 1, stream) == 1;
  fclose (stream);
  return read && GUINT32_FROM_BE (id) == schema->application_id;
}

/* Automatic backups */

static char *
dup_backups_folder (const char *path)
{
  return g_strconcat (path, LV_SQL_BACKUPS_SUFFIX, NULL);
}

static int
compare_latest_first (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) b, *(char *const *) a);
}

GStrv
lv_sql_list_backups (const char *path)
{
  g_autofree char *folder = dup_backups_folder (path);
  g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);
  GPtrArray *paths = g_ptr_array_new ();
  const char *name;

  while (entries != NULL && (name = g_dir_read_name (entries)) != NULL)
    if (g_pattern_match_simple (BACKUP_PATTERN, name))
      g_ptr_array_add (paths, g_build_filename (folder, name, NULL));
  g_ptr_array_sort (paths, compare_latest_first);
  g_ptr_array_add (paths, NULL);
  return (GStrv) g_ptr_array_free (paths, FALSE);
}

static char *
dup_todays_backup (const char *path)
{
  g_autofree char *folder = dup_backups_folder (path);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *name = g_date_time_format (now, "%F.sqlite");

  return g_build_filename (folder, name, NULL);
}

/* In Unix seconds; 0 for a file that is absent or empty. */
static gint64
get_modified (const char *path)
{
  GStatBuf file;

  return g_stat (path, &file) == 0 && file.st_size > 0 ? file.st_mtime : 0;
}

gboolean
lv_sql_backup_is_due (const char *path, GTimeSpan min_age)
{
  g_auto (GStrv) backups = lv_sql_list_backups (path);
  g_autofree char *log = g_strconcat (path, "-wal", NULL);
  gint64 now = g_get_real_time () / G_USEC_PER_SEC;
  gint64 latest = 0;

  /* One from the future was made while the clock was wrong. */
  for (guint i = 0; backups[i] != NULL; i++)
    if (get_modified (backups[i]) <= now)
      latest = MAX (latest, get_modified (backups[i]));
  return MAX (get_modified (path), get_modified (log)) >= latest
         && now - latest >= min_age / G_USEC_PER_SEC;
}

gboolean
lv_sql_add_backup (LvSql *copy, const char *path, GError **error)
{
  g_autofree char *folder = dup_backups_folder (path);
  g_autofree char *today = dup_todays_backup (path);
  g_auto (GStrv) backups = NULL;
  guint n_kept = 1;

  if (!lv_file_make_folder (folder, error) || !lv_sql_write (copy, today, error))
    return FALSE;

  backups = lv_sql_list_backups (path);
  for (guint i = 0; backups[i] != NULL; i++)
    if (!g_str_equal (backups[i], today) && ++n_kept > LV_SQL_BACKUP_DAYS)
      g_unlink (backups[i]);
  return TRUE;
}
