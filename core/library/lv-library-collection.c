#include "core/library/lv-library-collection.h"

#include "core/collection/lv-collection-table.h"
#include "core/io/lv-table.h"
#include "core/library/lv-library-private.h"

gboolean
lv_library_find_collection (LvLibrary *self, const char *game, LvRevision **current, GError **error)
{
  g_autofree char *id = lv_revision_compute_item (LV_ITEM_COLLECTION, game);
  g_autoptr (LvStatement) row =
      lv_sql_query (lv_library_get_sql (self), "SELECT revision FROM items WHERE id = ?", "s", id);
  g_auto (GStrv) found = lv_library_collect (row, error);

  *current = found != NULL && found[0] != NULL ? lv_library_load (self, found[0], error) : NULL;
  return found != NULL && (found[0] == NULL || *current != NULL);
}

gboolean
lv_library_save_collection (LvLibrary *self, const char *game, const LvCollection *collection,
                            GError **error)
{
  g_autofree char *id = lv_revision_compute_item (LV_ITEM_COLLECTION, game);
  g_autoptr (GBytes) table = lv_collection_write_table (collection);
  g_autoptr (LvTransaction) transaction = lv_sql_begin (lv_library_get_sql (self), error);

  return transaction != NULL
         && lv_library_store_file (
             self, (LvRevision){ .kind = LV_ITEM_COLLECTION, .item = id, .content = table }, NULL,
             error)
         && lv_library_commit (self, transaction, error);
}

LvCollection *
lv_revision_read_collection (const LvRevision *self, GError **error)
{
  g_autoptr (GPtrArray) rows = lv_table_read (self->content, error);

  return rows != NULL ? lv_collection_read_table (rows, NULL, NULL, error) : NULL;
}
