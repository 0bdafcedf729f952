#include "core/library/lv-backup.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/event/desk/lv-desk-file.h"
#include "core/io/lv-file.h"
#include "core/io/lv-sql-backup.h"
#include "core/io/lv-sql-rescue.h"
#include "core/library/lv-library-private.h"

#include <glib/gstdio.h>

/* All that belongs to one database. */
static const char *const suffixes[] = { "", "-wal", "-shm", LV_SQL_BACKUPS_SUFFIX };

gboolean
lv_library_check_is_elsewhere (LvLibrary *self, const char *path, GError **error)
{
  for (guint i = 0; i < G_N_ELEMENTS (suffixes); i++)
    {
      g_autofree char *own_path = g_strconcat (lv_library_get_path (self), suffixes[i], NULL);

      if (lv_file_is_same (path, own_path))
        return lv_fail (error, LV_ERROR_INVALID, 0,
                        _ ("That file is the library itself. Choose another."));
    }
  return TRUE;
}

/* Verifying */

/* Whether each of the @rows, of an id and some bytes, has the bytes that the id stands for. */
static gboolean
match_their_ids (LvStatement *rows)
{
  while (lv_statement_next (rows))
    {
      g_autoptr (GBytes) bytes = lv_statement_dup_bytes (rows, 1);
      g_autofree char *id = lv_revision_compute_id (bytes);

      if (g_strcmp0 (id, lv_statement_get_text (rows, 0)) != 0)
        return FALSE;
    }
  return lv_statement_finish (rows, NULL);
}

/* Whether the columns say what the revisions' own headers do, and all that they name is there. */
static gboolean
is_consistent (LvSql *sql)
{
  g_autoptr (LvStatement) faults = lv_sql_query (
      sql,
      "WITH RECURSIVE link (item, depth, rest) AS ("
      "  SELECT item, depth, parents FROM revisions WHERE parents <> ''"
      "  UNION ALL SELECT item, depth, substr (rest, 34) FROM link WHERE length (rest) > 33)"
      "SELECT 1 FROM link WHERE NOT EXISTS (SELECT 1 FROM revisions AS parent"
      "  WHERE id = substr (rest, 1, 32) AND parent.item = link.item AND parent.depth < link.depth)"
      "UNION ALL SELECT 1 FROM revisions WHERE item NOT IN (SELECT id FROM items)"
      "  OR automatic NOT IN (0, 1) OR typeof (parents) <> 'text'"
      "UNION ALL SELECT 1 FROM items WHERE NOT EXISTS ("
      "  SELECT 1 FROM revisions WHERE revisions.id = revision AND item = items.id)",
      "");

  return !lv_statement_next (faults) && lv_statement_finish (faults, NULL);
}

/* A checked copy in memory. Checking the search index needs the right to write. */
static LvSql *
dup_verified (LvLibrary *self, GError **error)
{
  g_autoptr (LvSql) copy = lv_sql_copy (lv_library_get_sql (self), error);
  g_autoptr (LvStatement) revisions = NULL;
  g_autoptr (LvStatement) templates = NULL;

  if (copy == NULL)
    return NULL;

  revisions = lv_sql_query (copy, "SELECT id, bytes FROM revisions", "");
  templates = lv_sql_query (copy, "SELECT id, roster FROM templates", "");
  if (!match_their_ids (revisions))
    lv_library_fail_damaged (
        self, _ ("The library is damaged: a revision is no longer as it was saved."), error);
  else if (!match_their_ids (templates))
    lv_library_fail_damaged (self, _ ("The library is damaged: a template cannot be read."), error);
  else if (!is_consistent (copy) || !lv_sql_check_schema (copy, &lv_library_schema, NULL)
           || !lv_sql_run (copy, NULL, "INSERT INTO search (search) VALUES ('integrity-check')",
                           ""))
    lv_library_fail_damaged (self, _ ("The library is damaged: its index is wrong."), error);
  else
    return g_steal_pointer (&copy);
  return NULL;
}

gboolean
lv_library_verify (LvLibrary *self, GError **error)
{
  g_autoptr (LvSql) copy = dup_verified (self, error);

  return copy != NULL;
}

/* Backing up */

/* A draft that was replaced after the backup would come back from it as a rival. Failing to seal
 * must not stop the backup, though: a full disk is a good time for one. */
static LvSql *
dup_for_backup (LvLibrary *self, GError **error)
{
  lv_library_seal (self, NULL, NULL);
  return dup_verified (self, error);
}

static gboolean
check_is_replaceable (const char *path, GError **error)
{
  g_autofree char *log = g_strconcat (path, "-wal", NULL);
  GStatBuf file, log_file;

  if (g_stat (path, &file) != 0 || !S_ISREG (file.st_mode) || file.st_size == 0)
    return TRUE;
  if (lv_sql_is_kind (path, &lv_library_schema)
      && (g_stat (log, &log_file) != 0 || log_file.st_size == 0))
    return TRUE;
  return lv_fail (error, LV_ERROR_INVALID, 0,
                  _ ("It is another kind of file, and would be lost. Choose a new name."));
}

/* The user's desks go into the backups of their own library, and of no other. */
static gboolean
is_users_own (LvLibrary *self)
{
  g_autofree char *path = lv_library_dup_default_path ();

  return lv_file_is_same (path, lv_library_get_path (self));
}

gboolean
lv_library_back_up (LvLibrary *self, const char *path, GError **error)
{
  g_autoptr (LvSql) copy = NULL;

  if (!lv_library_check_is_elsewhere (self, path, error) || !check_is_replaceable (path, error))
    return FALSE;
  copy = dup_for_backup (self, error);
  return copy != NULL && (!is_users_own (self) || lv_desks_add_to_backup (copy, error))
         && lv_sql_write (copy, path, error);
}

static gboolean
is_empty (LvLibrary *self)
{
  g_autoptr (LvStatement) rows =
      lv_sql_query (lv_library_get_sql (self), "SELECT 1 FROM revisions", "");

  return !lv_statement_next (rows) && lv_statement_finish (rows, NULL);
}

gboolean
lv_library_back_up_if_due (LvLibrary *self, GTimeSpan min_age, GError **error)
{
  const char *path = lv_library_get_path (self);
  g_autoptr (LvSql) copy = NULL;

  if (!lv_sql_backup_is_due (path, min_age) || is_empty (self))
    return TRUE;
  copy = dup_for_backup (self, error);
  return copy != NULL && lv_sql_add_backup (copy, path, error);
}

/* Restoring */

static gint64
count_revisions (LvLibrary *self, const char *item)
{
  g_autoptr (LvStatement) row = lv_sql_query (
      lv_library_get_sql (self), "SELECT count(*) FROM revisions WHERE item = ?", "s", item);

  return lv_statement_next (row) ? lv_statement_get_int (row, 0) : 0;
}

/* @item is a row of the backup's items: its id, its revision and whether it is shared. */
static gboolean
restore_item (LvLibrary *self, LvSql *backup, LvStatement *item, guint *n_restored, GError **error)
{
  const char *id = lv_statement_get_text (item, 0);
  g_autoptr (LvStatement) rows = lv_sql_query (
      backup, "SELECT id, bytes FROM revisions WHERE item = ? ORDER BY depth", "s", id);
  gint64 had = count_revisions (self, id);

  while (lv_statement_next (rows))
    {
      g_autoptr (LvRevision) revision = lv_library_read_row (self, rows, error);

      if (revision == NULL || !lv_library_insert (self, revision, LV_SEALING_SEALED, error))
        return FALSE;
    }
  if (!lv_statement_finish (rows, error))
    return FALSE;
  if (count_revisions (self, id) == had)
    return TRUE;

  (*n_restored)++;
  if (had > 0)
    return lv_library_update_item (self, id, NULL, error);
  return lv_library_update_item (self, id, lv_statement_get_text (item, 1), error)
         && lv_library_mark_shared (self, id, lv_statement_get_int (item, 2) != 0, error);
}

gboolean
lv_library_copy_templates_and_settings (LvLibrary *self, LvSql *source, GHashTable *damaged,
                                        GError **error)
{
  LvSql *sql = lv_library_get_sql (self);
  g_autoptr (LvStatement) templates = lv_sql_query (source, "SELECT id, roster FROM templates", "");
  g_autoptr (LvStatement) settings = lv_sql_query (source, "SELECT key, value FROM settings", "");

  while (lv_statement_next (templates))
    {
      g_autoptr (GBytes) roster = lv_statement_dup_bytes (templates, 1);
      g_autofree char *id = lv_revision_compute_id (roster);

      if (g_strcmp0 (id, lv_statement_get_text (templates, 0)) == 0)
        {
          if (!lv_sql_run (sql, error, "INSERT OR IGNORE INTO templates VALUES (?, ?)", "sb", id,
                           roster))
            return FALSE;
        }
      else if (damaged != NULL)
        g_hash_table_add (damaged, g_strdup (lv_statement_get_text (templates, 0)));
    }
  while (lv_statement_next (settings))
    if (!lv_sql_run (sql, error, "INSERT OR IGNORE INTO settings VALUES (?, ?)", "ss",
                     lv_statement_get_text (settings, 0), lv_statement_get_text (settings, 1)))
      return FALSE;
  return lv_statement_finish (templates, error) && lv_statement_finish (settings, error);
}

LvLibrary *
lv_library_open_backup (const char *path, LvRescueReport **damage, GError **error)
{
  g_autoptr (GError) failure = NULL;
  LvSql *copy = lv_sql_open_copy (path, &lv_library_schema, &failure);
  g_autoptr (LvLibrary) backup = copy != NULL ? lv_library_new_in_memory (copy, path) : NULL;

  if (backup != NULL && lv_library_verify (backup, &failure))
    return g_steal_pointer (&backup);

  g_clear_object (&backup);
  if (lv_sql_error_may_be_damage (failure))
    backup = lv_library_rescue (path, (LvRescueSources){ NULL }, damage, NULL);
  if (backup == NULL)
    g_propagate_error (error, g_steal_pointer (&failure));
  return g_steal_pointer (&backup);
}

gboolean
lv_library_restore_backup (LvLibrary *self, LvLibrary *backup, guint *n_restored, GError **error)
{
  LvSql *source = lv_library_get_sql (backup);
  g_autoptr (LvTransaction) transaction = lv_sql_begin (lv_library_get_sql (self), error);
  g_autoptr (LvStatement) items = NULL;

  *n_restored = 0;
  if (transaction == NULL || (is_users_own (self) && !lv_desks_restore_backup (source, error)))
    return FALSE;

  items = lv_sql_query (source, "SELECT id, revision, shared FROM items", "");
  while (lv_statement_next (items))
    if (!restore_item (self, source, items, n_restored, error))
      return FALSE;
  return lv_statement_finish (items, error)
         && lv_library_copy_templates_and_settings (self, source, NULL, error)
         && lv_library_commit (self, transaction, error);
}

static gboolean
move_if_there (const char *path, const char *new_path, const char *suffix, GError **error)
{
  g_autofree char *old_name = g_strconcat (path, suffix, NULL);
  g_autofree char *new_name = g_strconcat (new_path, suffix, NULL);
  g_autoptr (GFile) from = g_file_new_for_path (old_name);
  g_autoptr (GFile) to = g_file_new_for_path (new_name);

  return !g_file_query_exists (from, NULL)
         || g_file_move (from, to, G_FILE_COPY_NOFOLLOW_SYMLINKS, NULL, NULL, NULL, error);
}

char *
lv_library_replace (const char *path, LvLibrary *backup, GError **error)
{
  g_autofree char *aside = lv_sql_dup_aside_path (path);

  for (guint i = 0; i < G_N_ELEMENTS (suffixes); i++)
    if (!move_if_there (path, aside, suffixes[i], error))
      return NULL;
  return backup == NULL || lv_sql_write (lv_library_get_sql (backup), path, error)
             ? g_steal_pointer (&aside)
             : NULL;
}
