#include "core/library/lv-library-private.h"

#include "core/library/lv-club-folder.h"

/* Emptying the bin. */

/* In the column `in_bin`: deleted, and found by no query. The item's next revision resets it. */
#define OUT_OF_SIGHT 2

/* If so, the next exchange would bring it back. A folder that is away may have anything. */
static gboolean
club_may_have (LvLibrary *self, const LvItem *item)
{
  g_autofree char *folder = lv_library_dup_setting (self, LV_SETTING_CLUB_FOLDER);

  if (folder == NULL)
    return FALSE;
  if (item->shared || !g_file_test (folder, G_FILE_TEST_IS_DIR))
    return TRUE;

  g_autoptr (LvStatement) row = lv_sql_query (
      lv_library_get_sql (self), "SELECT id FROM revisions WHERE item = ? ORDER BY depth LIMIT 1",
      "s", item->id);
  g_autoptr (LvRevision) first =
      lv_statement_next (row) ? lv_club_folder_read (folder, lv_statement_get_text (row, 0)) : NULL;

  return first != NULL;
}

static gboolean
erase (LvSql *sql, const char *id, GError **error)
{
  return lv_sql_run (sql, error,
                     "DELETE FROM search WHERE rowid IN (SELECT number FROM items WHERE id = ?)",
                     "s", id)
         && lv_sql_run (sql, error, "DELETE FROM items WHERE id = ?", "s", id)
         && lv_sql_run (sql, error,
                        "DELETE FROM settings WHERE substr (key, instr (key, ':') + 1)"
                        " IN (SELECT id FROM revisions WHERE item = ?)",
                        "s", id)
         && lv_sql_run (sql, error, "DELETE FROM revisions WHERE item = ?", "s", id);
}

gboolean
lv_library_empty_bin (LvLibrary *self, GError **error)
{
  LvSql *sql = lv_library_get_sql (self);
  g_autoptr (LvTransaction) transaction = lv_sql_begin (sql, error);
  g_auto (GStrv) ids =
      transaction != NULL
          ? lv_library_find (self, &(LvQuery){ LV_ITEM_LIST, .in_bin = TRUE }, error)
          : NULL;

  for (guint i = 0; ids != NULL && ids[i] != NULL; i++)
    {
      g_autoptr (LvItem) item = lv_library_dup_item (self, ids[i], error);

      if (item == NULL
          || !(club_may_have (self, item)
                   ? lv_sql_run (sql, error, "UPDATE items SET in_bin = ? WHERE id = ?", "is",
                                 OUT_OF_SIGHT, ids[i])
                   : erase (sql, ids[i], error)))
        return FALSE;
    }

  return ids != NULL && lv_library_commit (self, transaction, error);
}
