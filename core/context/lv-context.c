#include "core/context/lv-context-private.h"

#include "config.h"
#include "core/io/lv-platform.h"

G_DEFINE_FINAL_TYPE (LvContext, lv_context, G_TYPE_OBJECT)

enum
{
  LIBRARY_CHANGED,
  SYNCED,
  NEW_WINDOW,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

/* Files that come with the program */

static char *
find_prefix (const char *program)
{
  g_autofree char *real = lv_platform_find_program (program);

  return real != NULL ? g_canonicalize_filename ("../..", real) : g_strdup (LV_PREFIX);
}

/* The folder that holds @name: a build's data/, or else @installed under the data folder. */
static char *
find_folder (LvContext *self, const char *installed, const char *name)
{
  g_autofree char *built = g_build_filename (self->prefix, "data", name, NULL);
  g_autofree char *data = g_canonicalize_filename (LV_DATADIR, self->prefix);

  return g_file_test (built, G_FILE_TEST_EXISTS) ? g_path_get_dirname (built)
                                                 : g_build_filename (data, installed, NULL);
}

/* GLib itself would look only in the system's folders. */
static GSettings *
open_settings (LvContext *self)
{
  g_autofree char *folder = find_folder (self, "glib-2.0/schemas", "gschemas.compiled");
  g_autoptr (GSettingsSchemaSource) source =
      g_settings_schema_source_new_from_directory (folder, NULL, FALSE, NULL);
  g_autoptr (GSettingsSchema) schema =
      source != NULL ? g_settings_schema_source_lookup (source, LV_APP_ID, FALSE) : NULL;

  return schema != NULL ? g_settings_new_full (schema, NULL, NULL) : g_settings_new (LV_APP_ID);
}

char *
lv_context_dup_manual_path (LvContext *self)
{
  g_autofree char *folder = find_folder (self, "doc" G_DIR_SEPARATOR_S "livret", "manual");

  return g_build_filename (folder, "manual", "index.html", NULL);
}

/* The object */

LvContext *
lv_context_new (const char *program)
{
  LvContext *self = g_object_new (LV_TYPE_CONTEXT, NULL);

  self->prefix = find_prefix (program);
  self->packs = lv_pack_store_new (NULL);
  self->settings = open_settings (self);
  return self;
}

LvPackStore *
lv_context_get_packs (LvContext *self)
{
  return self->packs;
}

GSettings *
lv_context_get_settings (LvContext *self)
{
  return self->settings;
}

LvPaper
lv_context_get_paper (LvContext *self)
{
  return lv_paper_resolve (g_settings_get_enum (self->settings, "paper"));
}

void
lv_context_show_in_new_window (LvContext *self, LvDocument *document)
{
  g_signal_emit (self, signals[NEW_WINDOW], 0, document);
}

static void
lv_context_finalize (GObject *object)
{
  LvContext *self = LV_CONTEXT (object);

  lv_context_close_library (self);
  g_clear_pointer (&self->repair_report, lv_rescue_report_free);
  g_hash_table_unref (self->collections);
  g_object_unref (self->settings);
  g_object_unref (self->packs);
  g_free (self->prefix);

  G_OBJECT_CLASS (lv_context_parent_class)->finalize (object);
}

static void
lv_context_class_init (LvContextClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lv_context_finalize;

  signals[LIBRARY_CHANGED] = g_signal_new ("library-changed", LV_TYPE_CONTEXT, G_SIGNAL_RUN_LAST, 0,
                                           NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SYNCED] = g_signal_new ("synced", LV_TYPE_CONTEXT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
  signals[NEW_WINDOW] = g_signal_new ("new-window", LV_TYPE_CONTEXT, G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 1, LV_TYPE_DOCUMENT);
}

static void
lv_context_init (LvContext *self)
{
  self->collections =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) lv_collection_unref);
  g_hash_table_insert (self->collections, g_strdup (""), lv_collection_new (NULL, 0));
}
