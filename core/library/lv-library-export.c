/* Writes the library out as plain files. */

#include "core/library/lv-backup.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/rules/lv-labels.h"
#include "core/engine/xml/lv-roster-xml.h"
#include "core/io/lv-file.h"
#include "core/library/lv-library-private.h"
#include "core/library/lv-templates.h"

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
  else if (item->current->kind == LV_ITEM_PACK || item->current->kind == LV_ITEM_EVENT)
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
      lv_sql_query (lv_library_get_sql (self),
                    "SELECT id FROM items WHERE kind <> ? ORDER BY number", "i", LV_ITEM_TEMPLATE);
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
