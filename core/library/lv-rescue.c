/* Finds the whole revisions. */

#include "core/library/lv-rescue-private.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/io/lv-sql-backup.h"
#include "core/io/lv-sql-rescue.h"
#include "core/library/lv-club-folder.h"
#include "core/library/lv-library-private.h"

typedef struct
{
  char *item;
  char *actual_id;
} Damaged;

static void
found_free (gpointer data)
{
  LvFound *self = data;

  lv_revision_unref (self->revision);
  g_free (self->stored_as);
  g_free (self);
}

static void
item_free (gpointer data)
{
  LvRescuedItem *self = data;

  g_free (self->id);
  g_free (self->name);
  g_free (self->current);
  g_ptr_array_unref (self->found);
  g_hash_table_unref (self->lost);
  g_free (self);
}

static void
damaged_free (gpointer data)
{
  Damaged *self = data;

  g_free (self->item);
  g_free (self->actual_id);
  g_free (self);
}

void
lv_rescue_report_free (LvRescueReport *self)
{
  g_ptr_array_unref (self->losses);
  g_free (self->old_file);
  g_free (self);
}

char *
lv_rescue_report_dup_summary (const LvRescueReport *self)
{
  return g_strdup_printf (LV_N ("The file was damaged. %u list was rescued.",
                                "The file was damaged. %u lists were rescued.", self->n_lists),
                          self->n_lists);
}

/* Collecting */

static LvRescuedItem *
provide_item (LvRescue *rescue, const char *id)
{
  LvRescuedItem *item = g_hash_table_lookup (rescue->items, id);

  if (item == NULL)
    {
      item = g_new0 (LvRescuedItem, 1);
      item->id = g_strdup (id);
      item->found = g_ptr_array_new_with_free_func (found_free);
      item->lost = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
      g_hash_table_insert (rescue->items, item->id, item);
    }
  return item;
}

static LvFound *
add_found (LvRescue *rescue, const LvRevision *revision, gint64 depth, gboolean is_healing)
{
  LvRescuedItem *item = provide_item (rescue, revision->item);
  LvFound *found = g_new0 (LvFound, 1);

  found->revision = lv_revision_ref (revision);
  found->depth = CLAMP (depth, 0, G_MAXINT);
  g_ptr_array_add (item->found, found);
  g_hash_table_insert (rescue->found, (char *) revision->id, found);
  item->healed |= is_healing;
  return found;
}

static gboolean
collect_revisions (LvRescue *rescue, LvSql *source, gboolean is_backup, GError **error)
{
  g_autoptr (LvStatement) rows =
      lv_sql_query (source, "SELECT id, bytes, item, depth FROM revisions", "");

  while (lv_statement_next (rows))
    {
      const char *id = lv_statement_get_text (rows, 0);
      g_autoptr (GBytes) bytes = NULL;
      g_autoptr (LvRevision) revision = NULL;

      if (g_hash_table_contains (rescue->found, id))
        continue;

      bytes = lv_statement_dup_bytes (rows, 1);
      revision = lv_revision_read (bytes, NULL);
      if (revision != NULL && g_str_equal (revision->id, id))
        {
          add_found (rescue, revision, lv_statement_get_int (rows, 3), is_backup);
          continue;
        }

      if (!is_backup)
        g_hash_table_insert (rescue->damaged, g_strdup (id),
                             g_memdup2 (&(Damaged){ g_strdup (lv_statement_get_text (rows, 2)),
                                                    lv_revision_compute_id (bytes) },
                                        sizeof (Damaged)));
      if (revision != NULL)
        g_hash_table_replace (rescue->spares, (char *) revision->id, lv_revision_ref (revision));
    }
  return lv_statement_finish (rows, error);
}

static gboolean
collect_items (LvRescue *rescue, LvSql *source, GError **error)
{
  g_autoptr (LvStatement) rows =
      lv_sql_query (source, "SELECT id, revision, name, shared FROM items", "");

  while (lv_statement_next (rows))
    {
      const char *current = lv_statement_get_text (rows, 1);
      const char *name = lv_statement_get_text (rows, 2);
      const LvFound *found = g_hash_table_lookup (rescue->found, current);
      LvRescuedItem *item = provide_item (rescue, found != NULL ? found->revision->item
                                                                : lv_statement_get_text (rows, 0));

      if (item->current != NULL)
        continue;
      item->current = g_strdup (current);
      item->name = name != NULL ? lv_text_clean_line (name) : NULL;
      item->shared = lv_statement_get_int (rows, 3) == 1;
    }
  return lv_statement_finish (rows, error);
}

/* What an earlier source gave comes first. */
static gboolean
collect (LvRescue *rescue, LvSql *source, gboolean is_backup, GError **error)
{
  return collect_revisions (rescue, source, is_backup, error)
         && collect_items (rescue, source, error)
         && lv_library_copy_templates_and_settings (
             rescue->library, source, is_backup ? NULL : rescue->lost_templates, error);
}

static gboolean
collect_backup (LvRescue *rescue, const char *path, GError **error)
{
  g_autoptr (LvSql) backup =
      path != NULL ? lv_sql_salvage_file (path, &lv_library_schema, NULL) : NULL;

  return backup == NULL || collect (rescue, backup, TRUE, error);
}

LvRevision *
lv_rescue_read_from_club (LvRescue *rescue, const char *id)
{
  LvRevision *revision = NULL;

  for (guint i = 0; revision == NULL && i < rescue->folders->len; i++)
    revision = lv_club_folder_read (rescue->folders->pdata[i], id);
  return revision;
}

/* Looks everywhere for a revision that @item had. NULL if it is lost. */
static LvFound *
seek (LvRescue *rescue, LvRescuedItem *item, const char *id, gint64 depth)
{
  LvFound *found = g_hash_table_lookup (rescue->found, id);
  const LvRevision *spare = g_hash_table_lookup (rescue->spares, id);
  g_autoptr (LvRevision) revision = NULL;

  if (found != NULL)
    return g_str_equal (found->revision->item, item->id) ? found : NULL;

  revision = spare != NULL ? lv_revision_ref (spare) : lv_rescue_read_from_club (rescue, id);
  if (revision != NULL && g_str_equal (revision->item, item->id))
    return add_found (rescue, revision, depth, spare == NULL);
  g_hash_table_add (item->lost, g_strdup (id));
  return NULL;
}

/* Goes on through the revisions that this finds, too. */
static void
seek_ancestors (LvRescue *rescue, LvRescuedItem *item)
{
  if (item->current != NULL)
    seek (rescue, item, item->current, G_MAXINT);
  for (guint i = 0; i < item->found->len; i++)
    {
      const LvFound *child = item->found->pdata[i];

      for (guint p = 0; child->revision->parents[p] != NULL; p++)
        {
          LvFound *parent = seek (rescue, item, child->revision->parents[p], child->depth - 1);

          if (parent != NULL)
            parent->has_child = TRUE;
        }
    }
}

static void
seek_all (LvRescue *rescue)
{
  g_autoptr (GList) items = g_hash_table_get_values (rescue->items);
  GHashTableIter iter;
  const char *id;
  Damaged *row;

  for (GList *link = items; link != NULL; link = link->next)
    seek_ancestors (rescue, link->data);

  /* Nothing else names the other side of a conflict. A row whose bytes were wanted is no loss. */
  g_hash_table_iter_init (&iter, rescue->damaged);
  while (g_hash_table_iter_next (&iter, (gpointer *) &id, (gpointer *) &row))
    {
      LvRescuedItem *item = g_hash_table_lookup (rescue->items, row->item);

      if (item != NULL && !g_hash_table_contains (rescue->found, row->actual_id)
          && seek (rescue, item, id, G_MAXINT) != NULL)
        seek_ancestors (rescue, item);
    }
}

static gboolean
fill (LvRescue *rescue, const char *path, LvSql *salvaged, LvRescueSources sources, GError **error)
{
  g_autoptr (LvTransaction) transaction =
      lv_sql_begin (lv_library_get_sql (rescue->library), error);
  g_auto (GStrv) backups = lv_sql_list_backups (path);
  char *own_folder;

  if (transaction == NULL || !collect (rescue, salvaged, FALSE, error))
    return FALSE;
  for (guint i = 0; backups[i] != NULL; i++)
    if (!collect_backup (rescue, backups[i], error))
      return FALSE;
  if (!collect_backup (rescue, sources.backup, error))
    return FALSE;

  if (sources.club_folder != NULL)
    g_ptr_array_add (rescue->folders, g_strdup (sources.club_folder));
  if ((own_folder = lv_library_dup_setting (rescue->library, LV_SETTING_CLUB_FOLDER)) != NULL)
    g_ptr_array_add (rescue->folders, own_folder);
  seek_all (rescue);
  return lv_rescue_store (rescue, error) && lv_transaction_commit (transaction, error);
}

/* A file that has automatic backups was a library, even if nothing at all is left of it. */
static LvSql *
salvage (const char *path, GBytes *pages, GError **error)
{
  g_autoptr (GError) failure = NULL;
  g_auto (GStrv) backups = lv_sql_list_backups (path);
  LvSql *sql = lv_sql_salvage (pages, &lv_library_schema, &failure);

  if (lv_sql_error_may_be_damage (failure) && backups[0] != NULL)
    return lv_sql_new (&lv_library_schema, error);
  if (sql == NULL)
    g_propagate_error (error, g_steal_pointer (&failure));
  return sql;
}

static LvLibrary *
rescue_pages (const char *path, GBytes *pages, LvRescueSources sources, LvRescueReport **report,
              GError **error)
{
  g_autoptr (LvSql) salvaged = salvage (path, pages, error);
  LvSql *empty = salvaged != NULL ? lv_sql_new (&lv_library_schema, error) : NULL;
  LvRescue rescue;

  if (empty == NULL)
    return NULL;

  rescue = (LvRescue){
    .library = lv_library_new_in_memory (empty, path),
    .items = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, item_free),
    .found = g_hash_table_new (g_str_hash, g_str_equal),
    .spares =
        g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) lv_revision_unref),
    .damaged = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, damaged_free),
    .folders = g_ptr_array_new_with_free_func (g_free),
    .lost_templates = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
    .report = g_new0 (LvRescueReport, 1),
  };
  rescue.report->losses = g_ptr_array_new_with_free_func (g_free);

  if (fill (&rescue, path, salvaged, sources, error))
    *report = g_steal_pointer (&rescue.report);
  else
    g_clear_object (&rescue.library);

  g_clear_pointer (&rescue.report, lv_rescue_report_free);
  g_hash_table_unref (rescue.lost_templates);
  g_ptr_array_unref (rescue.folders);
  g_hash_table_unref (rescue.damaged);
  g_hash_table_unref (rescue.spares);
  g_hash_table_unref (rescue.found);
  g_hash_table_unref (rescue.items);
  return rescue.library;
}

LvLibrary *
lv_library_rescue (const char *path, LvRescueSources sources, LvRescueReport **report,
                   GError **error)
{
  g_autoptr (GBytes) pages = lv_sql_pages_read (path, error);

  return pages != NULL ? rescue_pages (path, pages, sources, report, error) : NULL;
}

LvRescueReport *
lv_library_repair (const char *path, LvRescueSources sources, GError **error)
{
  g_autoptr (GBytes) pages = lv_sql_pages_read (path, error);
  g_autoptr (LvRescueReport) report = NULL;
  g_autoptr (LvLibrary) sound =
      pages != NULL ? rescue_pages (path, pages, sources, &report, error) : NULL;

  if (sound == NULL)
    return NULL;
  report->old_file = lv_sql_overwrite (path, pages, lv_library_get_sql (sound), error);
  return report->old_file != NULL ? g_steal_pointer (&report) : NULL;
}
