#include "core/library/lv-backup.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/rules/lv-labels.h"
#include "core/engine/xml/lv-roster-xml.h"
#include "core/io/lv-file.h"
#include "core/io/lv-sql-backup.h"
#include "core/library/lv-library-private.h"
#include "core/library/lv-templates.h"

/* The files that SQLite keeps for one database. */
static const char *const suffixes[] = { "", "-wal", "-shm" };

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

gboolean
lv_library_back_up (LvLibrary *self, const char *path, GError **error)
{
  /* A draft that was replaced after the backup would come back from it as a rival. Failing to seal
   * must not stop the backup, though: a full disk is a good time for one. */
  lv_library_seal (self, NULL, NULL);
  return lv_library_check_is_elsewhere (self, path, error)
         && lv_sql_back_up (lv_library_get_sql (self), path, error);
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
      g_autoptr (LvRevision) revision = lv_library_read_row (rows, error);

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

static gboolean
restore_templates_and_settings (LvSql *sql, LvSql *backup, GError **error)
{
  g_autoptr (LvStatement) templates = lv_sql_query (backup, "SELECT id, roster FROM templates", "");
  g_autoptr (LvStatement) settings = lv_sql_query (backup, "SELECT key, value FROM settings", "");

  while (lv_statement_next (templates))
    {
      g_autoptr (GBytes) roster = lv_statement_dup_bytes (templates, 1);

      if (!lv_sql_run (sql, error, "INSERT OR IGNORE INTO templates VALUES (?, ?)", "sb",
                       lv_statement_get_text (templates, 0), roster))
        return FALSE;
    }
  while (lv_statement_next (settings))
    if (!lv_sql_run (sql, error, "INSERT OR IGNORE INTO settings VALUES (?, ?)", "ss",
                     lv_statement_get_text (settings, 0), lv_statement_get_text (settings, 1)))
      return FALSE;
  return lv_statement_finish (templates, error) && lv_statement_finish (settings, error);
}

gboolean
lv_library_restore_backup (LvLibrary *self, const char *path, guint *n_restored, GError **error)
{
  LvSql *sql = lv_library_get_sql (self);
  g_autoptr (LvSql) backup = lv_sql_open_copy (path, &lv_library_schema, error);
  g_autoptr (LvTransaction) transaction = backup != NULL ? lv_sql_begin (sql, error) : NULL;
  g_autoptr (LvStatement) items = NULL;

  *n_restored = 0;
  if (transaction == NULL)
    return FALSE;

  items = lv_sql_query (backup, "SELECT id, revision, shared FROM items", "");
  while (lv_statement_next (items))
    if (!restore_item (self, backup, items, n_restored, error))
      return FALSE;
  return lv_statement_finish (items, error) && restore_templates_and_settings (sql, backup, error)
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
lv_library_replace (const char *path, const char *backup, GError **error)
{
  g_autoptr (LvSql) source =
      backup != NULL ? lv_sql_open_copy (backup, &lv_library_schema, error) : NULL;
  g_autofree char *aside = NULL;

  if (backup != NULL && source == NULL)
    return NULL;

  for (guint n = 1; aside == NULL || g_file_test (aside, G_FILE_TEST_EXISTS); n++)
    {
      g_free (aside);
      aside = g_strdup_printf ("%s.set-aside-%u", path, n);
    }
  for (guint i = 0; i < G_N_ELEMENTS (suffixes); i++)
    if (!move_if_there (path, aside, suffixes[i], error))
      return NULL;
  return source == NULL || lv_sql_back_up (source, path, error) ? g_steal_pointer (&aside) : NULL;
}

/* Exporting */

typedef struct
{
  LvLibrary *library;
  const char *folder;
  GHashTable *numbers; /* the last number that each name was given; many lists may share a name */
  guint n_files;
  GError *damage; /* one unreadable list does not keep the others in */
} Export;

static gboolean
export_file (Export *export, const char *subfolder, const char *name, const char *extension,
             GBytes *contents, GError **error)
{
  g_autofree char *folder = g_build_filename (export->folder, subfolder, NULL);
  g_autofree char *stem = lv_file_name_for (name, "");
  g_autofree char *start = g_build_filename (folder, stem, NULL);
  g_autofree char *path = g_strconcat (start, extension, NULL);
  guint n = MAX (1, GPOINTER_TO_UINT (g_hash_table_lookup (export->numbers, start)));

  while (g_file_test (path, G_FILE_TEST_EXISTS))
    {
      g_free (path);
      path = g_strdup_printf ("%s (%u)%s", start, ++n, extension);
    }
  g_hash_table_insert (export->numbers, g_steal_pointer (&start), GUINT_TO_POINTER (n));

  if (!lv_file_make_folder (folder, error) || !lv_file_write (path, contents, error))
    return FALSE;
  export->n_files++;
  return TRUE;
}

static gboolean
export_revision (Export *export, const char *subfolder, const LvRevision *revision, gboolean rival,
                 GError **error)
{
  g_autofree char *name = lv_revision_dup_name (revision);
  const char *shown = name != NULL ? name : _ ("Untitled");
  g_autofree char *full = rival
                              ? g_strdup_printf (_ ("%s (version by %s)"), shown, revision->author)
                              : g_strdup (shown);

  return export_file (export, subfolder, full, lv_item_kind_get_extension (revision->kind),
                      revision->content, error);
}

static gboolean
export_item (Export *export, const char *id, GError **error)
{
  g_autoptr (LvItem) item =
      lv_library_dup_item (export->library, id, export->damage == NULL ? &export->damage : NULL);
  g_autoptr (GPtrArray) sides = NULL;
  const char *subfolder = NULL;

  if (item == NULL)
    return TRUE;

  if (item->in_bin)
    subfolder = _ ("Bin");
  else if (item->current->kind != LV_ITEM_LIST)
    subfolder = _ ("Packs and events");
  if (!export_revision (export, subfolder, item->current, FALSE, error))
    return FALSE;

  if (item->in_conflict)
    sides = lv_library_list_sides (export->library, id,
                                   export->damage == NULL ? &export->damage : NULL);
  for (guint i = 0; sides != NULL && i < sides->len; i++)
    {
      const LvConflictSide *side = sides->pdata[i];

      if (!side->own && !export_revision (export, subfolder, side->tip, TRUE, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
export_templates (Export *export, GError **error)
{
  g_autoptr (GPtrArray) templates = lv_library_list_templates (export->library, NULL, error);

  for (guint i = 0; templates != NULL && i < templates->len; i++)
    {
      const LvRoster *roster = ((LvTemplate *) templates->pdata[i])->roster;
      g_autoptr (GBytes) bytes = lv_roster_xml_write (roster);

      if (!export_file (export, _ ("Templates"), lv_label_get_list_name (roster),
                        LV_ROSTER_EXTENSION, bytes, error))
        return FALSE;
    }
  return templates != NULL;
}

gboolean
lv_library_export (LvLibrary *self, const char *folder, guint *n_files, GError **error)
{
  g_autoptr (GHashTable) numbers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (LvStatement) rows =
      lv_sql_query (lv_library_get_sql (self), "SELECT id FROM items ORDER BY number", "");
  g_auto (GStrv) ids = lv_library_collect (rows, error);
  Export export = { self, folder, numbers };
  gboolean done = ids != NULL;

  for (guint i = 0; done && ids[i] != NULL; i++)
    done = export_item (&export, ids[i], error);
  done = done && export_templates (&export, error);

  *n_files = export.n_files;
  if (done && export.damage != NULL)
    {
      g_propagate_error (error, export.damage);
      return FALSE;
    }
  g_clear_error (&export.damage);
  return done;
}
