#include "core/event/desk/lv-desk-file.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/event/desk/lv-desk-index.h"
#include "core/event/desk/lv-desk-private.h"
#include "core/event/desk/lv-desk-store.h"
#include "core/event/lv-event-xml.h"
#include "core/io/lv-file.h"
#include "core/io/lv-sql-backup.h"
#include "core/io/lv-sql-rescue.h"

#define DESK_NAME "^[0-9a-f]{32}\\.sqlite$"

GBytes *
lv_desk_file_write (LvDesk *desk, GError **error)
{
  g_autoptr (LvSql) copy =
      lv_desk_store_register (desk, error) ? lv_sql_copy (desk->sql, error) : NULL;

  return copy != NULL ? lv_sql_serialize (copy, error) : NULL;
}

gboolean
lv_desk_file_sniff (const char *path)
{
  return lv_sql_is_kind (path, &lv_desk_schema);
}

static LvSql *
open_file (const char *path, GBytes **event_file, GError **error)
{
  g_autoptr (LvSql) copy = lv_sql_open_copy (path, &lv_desk_schema, error);
  g_autoptr (LvStatement) row = NULL;

  if (copy == NULL || !lv_sql_check (copy, &lv_desk_schema, error))
    return NULL;
  row = lv_sql_query (copy, "SELECT bytes FROM event_file", "");
  if (!lv_statement_next (row))
    {
      lv_fail (error, LV_ERROR_WRONG_KIND, 0,
               _ ("This desk does not have its event inside. Open the event’s file instead."));
      return NULL;
    }
  *event_file = lv_statement_dup_bytes (row, 0);
  return g_steal_pointer (&copy);
}

LvEvent *
lv_desk_file_read_event (const char *path, GError **error)
{
  g_autoptr (GBytes) file = NULL;
  g_autoptr (LvSql) copy = open_file (path, &file, error);

  return copy != NULL ? lv_event_xml_read (file, error) : NULL;
}

/* Returns where it was written. */
static char *
place_event (const LvEvent *event, GBytes *file, const char *wanted, GError **error)
{
  g_autofree char *path =
      wanted != NULL ? g_canonicalize_filename (wanted, NULL) : lv_desk_index_find (event);
  g_autofree char *desk = lv_desk_store_dup_path (event);
  g_autofree char *folder = g_path_get_dirname (desk);
  g_autoptr (GBytes) old = NULL;

  if (path == NULL)
    path = g_strconcat (desk, LV_EVENT_EXTENSION, NULL);
  old = lv_file_read (path, LV_MAX_EVENT_BYTES, NULL);
  if (wanted != NULL && g_file_test (path, G_FILE_TEST_EXISTS)
      && (old == NULL || !lv_event_xml_holds (old, event)))
    {
      lv_fail (error, LV_ERROR_INVALID, 0,
               _ ("“%s” holds something other than this event. Choose another file."), wanted);
      return NULL;
    }
  if (!lv_file_make_folder (folder, error) || !lv_file_write (path, file, error))
    return NULL;
  lv_desk_index_add (event, path);
  return g_steal_pointer (&path);
}

static gboolean
place_desk (LvSql *copy, const char *path, GError **error)
{
  g_autoptr (GBytes) pages = NULL;
  g_autofree char *old_file = NULL;

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return lv_sql_write (copy, path, error);
  pages = lv_sql_pages_read (path, error);
  old_file = pages != NULL ? lv_sql_overwrite (path, pages, copy, error) : NULL;
  return old_file != NULL;
}

char *
lv_desk_file_install (const char *path, const char *event_path, GError **error)
{
  g_autoptr (GBytes) file = NULL;
  g_autoptr (LvSql) copy = open_file (path, &file, error);
  g_autoptr (LvEvent) event = copy != NULL ? lv_event_xml_read (file, error) : NULL;
  g_autofree char *placed = event != NULL ? place_event (event, file, event_path, error) : NULL;
  g_autofree char *desk = placed != NULL ? lv_desk_store_dup_path (event) : NULL;

  return desk != NULL && place_desk (copy, desk, error) ? g_steal_pointer (&placed) : NULL;
}

/* In the library's backups */

/* The file of each event that the index knows, by the path of its desk. */
static GHashTable *
read_event_files (void)
{
  g_autoptr (GPtrArray) events = lv_desk_index_list ();
  GHashTable *files =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);

  for (guint i = 0; i < events->len; i++)
    {
      g_autoptr (GBytes) file = lv_file_read (((const LvIndexedEvent *) events->pdata[i])->path,
                                              LV_MAX_EVENT_BYTES, NULL);
      g_autoptr (LvEvent) event = file != NULL ? lv_event_xml_read (file, NULL) : NULL;

      if (event != NULL)
        g_hash_table_insert (files, lv_desk_store_dup_path (event), g_steal_pointer (&file));
    }
  return files;
}

/* A damaged desk must not stop the backup of all else, so it goes in as it is. Opening repairs it.
 */
static GBytes *
read_desk (const char *path, GError **error)
{
  g_autoptr (LvSql) copy = lv_sql_open_copy (path, &lv_desk_schema, NULL);

  return copy != NULL ? lv_sql_serialize (copy, error) : lv_sql_pages_read (path, error);
}

gboolean
lv_desks_add_to_backup (LvSql *backup, GError **error)
{
  g_autofree char *folder = lv_file_build_data_path ("desks");
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  g_autoptr (GHashTable) files = read_event_files ();
  g_autoptr (GBytes) none = g_bytes_new_static ("", 0);

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      GBytes *file = g_hash_table_lookup (files, path);
      g_autoptr (GBytes) bytes = NULL;

      if (g_regex_match_simple (DESK_NAME, name, G_REGEX_RAW, 0)
          && ((bytes = read_desk (path, error)) == NULL
              || !lv_sql_run (
                  backup, error,
                  "CREATE TABLE IF NOT EXISTS desks (name TEXT PRIMARY KEY, desk BLOB, event BLOB)",
                  "")
              || !lv_sql_run (backup, error, "INSERT OR REPLACE INTO desks VALUES (?, ?, ?)", "sbb",
                              name, bytes, file != NULL ? file : none)))
        return FALSE;
    }
  return TRUE;
}

gboolean
lv_desks_restore_backup (LvSql *backup, GError **error)
{
  g_autofree char *folder = lv_file_build_data_path ("desks");
  g_autoptr (LvStatement) row =
      lv_sql_query (backup, "SELECT name, desk, event FROM desks WHERE name NOT NULL", "");

  /* A backup with no desks has no such table, and so gives no rows. */
  while (lv_statement_next (row))
    {
      const char *name = lv_statement_get_text (row, 0);
      g_autofree char *path = g_build_filename (folder, name, NULL);
      g_autoptr (GBytes) desk = lv_statement_dup_bytes (row, 1);
      g_autoptr (GBytes) file = lv_statement_dup_bytes (row, 2);
      g_autoptr (LvEvent) event = lv_event_xml_read (file, NULL);
      g_autofree char *event_path = event != NULL ? lv_desk_index_find (event) : NULL;

      if (!g_regex_match_simple (DESK_NAME, name, G_REGEX_RAW, 0)
          || g_file_test (path, G_FILE_TEST_EXISTS))
        continue;
      if (event != NULL && event_path == NULL
          && (event_path = place_event (event, file, NULL, error)) == NULL)
        return FALSE;
      if (!lv_file_make_folder (folder, error) || !lv_file_write (path, desk, error))
        return FALSE;
    }
  return TRUE;
}
