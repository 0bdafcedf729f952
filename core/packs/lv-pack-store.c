#include "core/packs/lv-pack-store.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/xml/lv-pack-xml.h"
#include "core/io/lv-file.h"
#include "core/packs/lv-pack-validate.h"

#define KEPT_FOLDER "kept"

struct _LvPackStore
{
  GObject parent_instance;

  char *folder;

  GRWLock lock;
  GHashTable *installed; /* id to LvPack: those read so far */
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (LvPackStore, lv_pack_store, G_TYPE_OBJECT)

typedef struct
{
  char *id; /* NULL ends the table */
  LvPack *pack;
} Shipped;

/* A shipped pack's file is named after its id, so the table needs no parsing. */
static Shipped *
get_shipped_table (void)
{
  static Shipped *table;

  if (g_once_init_enter (&table))
    {
      g_auto (GStrv) names = lv_file_list_shipped ("packs");
      Shipped *rows = g_new0 (Shipped, g_strv_length (names) + 1);

      for (guint i = 0; names[i] != NULL; i++)
        rows[i].id = g_strndup (names[i], strlen (names[i]) - strlen (LV_PACK_EXTENSION));
      g_once_init_leave (&table, rows);
    }
  return table;
}

static Shipped *
find_shipped (const char *id)
{
  for (Shipped *row = get_shipped_table (); row->id != NULL; row++)
    if (g_strcmp0 (row->id, id) == 0)
      return row;
  return NULL;
}

const LvPack *
lv_pack_get_shipped (const char *id)
{
  Shipped *row = find_shipped (id);

  if (row == NULL)
    return NULL;
  if (g_once_init_enter (&row->pack))
    {
      g_autofree char *path = g_strconcat ("packs/", id, LV_PACK_EXTENSION, NULL);
      g_autoptr (GBytes) bytes = lv_file_read_shipped (path);
      g_autoptr (GError) error = NULL;
      LvPack *pack = lv_pack_xml_read (bytes, &error);

      if (pack == NULL)
        g_error ("%s", lv_error_describe (error, path));
      g_once_init_leave (&row->pack, pack);
    }
  return row->pack;
}

gboolean
lv_pack_is_shipped (const LvPack *pack)
{
  const LvPack *shipped = lv_pack_get_shipped (pack->id);

  return shipped != NULL && g_strcmp0 (shipped->fingerprint, pack->fingerprint) == 0;
}

/* An id comes from a stranger's file. Its hash tells it from the others, even where file names are
 * blind to case; the letters before that are only for someone who looks into the folder. */
static char *
build_installed_path (LvPackStore *self, const char *id)
{
  g_autofree char *hash = g_compute_checksum_for_string (G_CHECKSUM_SHA256, id, -1);
  g_autofree char *stem = g_ascii_strdown (id, (gssize) MIN (strlen (id), 40));
  g_autofree char *name = NULL;

  g_strcanon (stem, G_CSET_a_2_z G_CSET_DIGITS, '-');
  name = g_strdup_printf ("%s-%.16s%s", stem, hash, LV_PACK_EXTENSION);
  return g_build_filename (self->folder, name, NULL);
}

/* NULL for what cannot be a fingerprint. */
static char *
build_kept_path (LvPackStore *self, const char *fingerprint)
{
  gsize length = fingerprint != NULL ? strspn (fingerprint, G_CSET_DIGITS "abcdefABCDEF") : 0;
  g_autofree char *name = NULL;

  if (length == 0 || length > 64 || fingerprint[length] != '\0')
    return NULL;
  name = g_strconcat (fingerprint, LV_PACK_EXTENSION, NULL);
  return g_build_filename (self->folder, KEPT_FOLDER, name, NULL);
}

static gboolean
write_pack (const char *path, const LvPack *pack, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GBytes) bytes = lv_pack_xml_write (pack);

  if (g_bytes_get_size (bytes) > LV_MAX_PACK_BYTES)
    return lv_fail (error, LV_ERROR_TOO_LARGE, 0, _ ("The pack is too large to be read again."));
  return lv_file_make_folder (folder, error) && lv_file_write (path, bytes, error);
}

/* A NULL @pack forgets @id. */
static void
remember (LvPackStore *self, const char *id, const LvPack *pack)
{
  g_rw_lock_writer_lock (&self->lock);
  if (pack != NULL)
    g_hash_table_replace (self->installed, g_strdup (id), lv_pack_ref (pack));
  else
    g_hash_table_remove (self->installed, id);
  g_rw_lock_writer_unlock (&self->lock);
}

static LvPack *
recall (LvPackStore *self, const char *id)
{
  LvPack *pack;

  g_rw_lock_reader_lock (&self->lock);
  pack = g_hash_table_lookup (self->installed, id);
  if (pack != NULL)
    lv_pack_ref (pack);
  g_rw_lock_reader_unlock (&self->lock);
  return pack;
}

/* @name is what a list knows the pack as, or NULL. */
static void
fail_as_missing (const char *id, const char *name, GError **error)
{
  g_autofree char *shown = name != NULL ? lv_text_abridge (name) : NULL;

  if (shown == NULL)
    lv_fail (error, LV_ERROR_PACK_MISSING, 0, _ ("The rule pack “%s” is not installed."), id);
  else
    lv_fail (error, LV_ERROR_PACK_MISSING, 0,
             /* Translators: a pack's name, and its id */
             _ ("The rule pack “%s” (%s) is not installed. Ask whoever made the list for the "
                "pack’s file."),
             shown, id);
}

static LvPack *
read_installed (LvPackStore *self, const char *id, const char *name, GError **error)
{
  g_autofree char *path = build_installed_path (self, id);
  g_autofree char *cause = NULL;
  g_autoptr (GError) failure = NULL;
  g_autoptr (LvPack) pack = NULL;

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    {
      fail_as_missing (id, name, error);
      return NULL;
    }

  pack = lv_pack_read (path, &failure);
  if (pack != NULL && g_str_equal (pack->id, id))
    return g_steal_pointer (&pack);
  if (pack != NULL)
    lv_fail (&failure, LV_ERROR_INVALID, 0, _ ("It holds the pack “%s” instead."), pack->id);
  cause = lv_error_describe (failure, path);
  lv_fail (error, LV_ERROR_PACK_MISSING, 0, _ ("The installed rule pack “%s” cannot be read. %s"),
           id, cause);
  return NULL;
}

static LvPack *
dup_pack (LvPackStore *self, const char *id, const char *name, GError **error)
{
  const LvPack *shipped = lv_pack_get_shipped (id);
  LvPack *pack;

  g_return_val_if_fail (id != NULL, NULL);

  if (shipped != NULL)
    return lv_pack_ref (shipped);
  if ((pack = recall (self, id)) != NULL)
    return pack;

  /* Read under the lock, so that threads neither repeat the work nor overtake an install. */
  g_rw_lock_writer_lock (&self->lock);
  pack = g_hash_table_lookup (self->installed, id);
  if (pack == NULL && (pack = read_installed (self, id, name, error)) != NULL)
    g_hash_table_insert (self->installed, g_strdup (id), pack);
  if (pack != NULL)
    lv_pack_ref (pack);
  g_rw_lock_writer_unlock (&self->lock);
  return pack;
}

LvPack *
lv_pack_store_dup (LvPackStore *self, const char *id, GError **error)
{
  return dup_pack (self, id, NULL, error);
}

LvPack *
lv_pack_store_dup_for_roster (LvPackStore *self, const LvRoster *roster, GError **error)
{
  g_autoptr (LvPack) pack =
      dup_pack (self, roster->pack ? roster->pack : roster->game, roster->pack_name, error);

  if (pack != NULL && g_strcmp0 (pack->game, roster->game) != 0)
    {
      lv_fail (error, LV_ERROR_PACK_MISSING, 0,
               _ ("The list is for the game “%s”, but its rule pack “%s” is for “%s”."),
               roster->game, pack->id, pack->game);
      return NULL;
    }
  return g_steal_pointer (&pack);
}

gboolean
lv_pack_names_file (const char *id_or_path)
{
  /* A mistyped file name deserves "no such file", not "not installed". */
  if (g_str_has_suffix (id_or_path, LV_PACK_EXTENSION)
      || strpbrk (id_or_path, "/" G_DIR_SEPARATOR_S))
    return TRUE;
  return g_file_test (id_or_path, G_FILE_TEST_EXISTS)
         && !g_file_test (id_or_path, G_FILE_TEST_IS_DIR);
}

LvPack *
lv_pack_store_resolve (LvPackStore *self, const char *id_or_path, GError **error)
{
  if (lv_pack_names_file (id_or_path))
    return lv_pack_read (id_or_path, error);
  return lv_pack_store_dup (self, id_or_path, error);
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  const LvPack *first = *(LvPack *const *) a, *second = *(LvPack *const *) b;
  int order = g_utf8_collate (first->name, second->name);

  return order != 0 ? order : strcmp (first->id, second->id);
}

/* Adds the folder's packs to @packs, and to @problems a line for each file that is not one. */
static void
scan_folder (LvPackStore *self, GPtrArray *packs, GStrvBuilder *problems)
{
  g_autoptr (GDir) dir = g_dir_open (self->folder, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = g_build_filename (self->folder, name, NULL);
      g_autofree char *expected = NULL;
      g_autofree char *problem = NULL;
      g_autoptr (GError) error = NULL;
      g_autoptr (LvPack) pack = NULL;
      LvPack *known;

      if (!g_str_has_suffix (name, LV_PACK_EXTENSION))
        continue;
      if ((pack = lv_pack_read (path, &error)) != NULL)
        expected = build_installed_path (self, pack->id);
      if (pack != NULL && (!g_str_equal (path, expected) || find_shipped (pack->id) != NULL))
        lv_fail (&error, LV_ERROR_INVALID, 0,
                 _ ("It is not installed. Open it with Livret to install it."));

      if (error != NULL)
        g_strv_builder_add (problems, problem = lv_error_describe (error, path));
      else if ((known = lv_pack_store_dup (self, pack->id, NULL)) != NULL)
        g_ptr_array_add (packs, known);
    }
}

GPtrArray *
lv_pack_store_list_with_problems (LvPackStore *self, GStrv *problems)
{
  GPtrArray *packs = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_pack_unref);
  GPtrArray *installed = g_ptr_array_new ();
  g_autoptr (GStrvBuilder) lines = g_strv_builder_new ();

  for (const Shipped *row = get_shipped_table (); row->id != NULL; row++)
    g_ptr_array_add (packs, lv_pack_ref (lv_pack_get_shipped (row->id)));
  scan_folder (self, installed, lines);
  g_ptr_array_sort (installed, compare_names);
  g_ptr_array_extend_and_steal (packs, installed);
  if (problems != NULL)
    *problems = g_strv_builder_end (lines);
  return packs;
}

GPtrArray *
lv_pack_store_list (LvPackStore *self)
{
  return lv_pack_store_list_with_problems (self, NULL);
}

gboolean
lv_pack_store_keep (LvPackStore *self, const LvPack *pack, GError **error)
{
  g_autofree char *path = build_kept_path (self, pack->fingerprint);

  g_return_val_if_fail (path != NULL, FALSE);

  return g_file_test (path, G_FILE_TEST_EXISTS) || write_pack (path, pack, error);
}

LvPack *
lv_pack_store_dup_kept (LvPackStore *self, const char *fingerprint)
{
  g_autofree char *path = build_kept_path (self, fingerprint);
  g_autoptr (LvPack) pack = path != NULL ? lv_pack_read (path, NULL) : NULL;

  if (pack != NULL && g_str_equal (pack->fingerprint, fingerprint))
    return g_steal_pointer (&pack);
  for (const Shipped *row = get_shipped_table (); path != NULL && row->id != NULL; row++)
    if (g_str_equal (lv_pack_get_shipped (row->id)->fingerprint, fingerprint))
      return lv_pack_ref (row->pack);
  return NULL;
}

/* Lists may have been checked with the pack that is about to go. */
static gboolean
keep_installed (LvPackStore *self, const char *id, GError **error)
{
  g_autoptr (LvPack) old = lv_pack_store_dup (self, id, NULL);

  return old == NULL || lv_pack_store_keep (self, old, error);
}

static gboolean
refuse_shipped (const char *id, GError **error)
{
  return find_shipped (id) == NULL
         || lv_fail (error, LV_ERROR_INVALID, 0,
                     _ ("The pack “%s” comes with Livret, and stays as it is."), id);
}

gboolean
lv_pack_store_install (LvPackStore *self, const LvPack *pack, GError **error)
{
  g_autofree char *path = build_installed_path (self, pack->id);

  g_return_val_if_fail (pack->fingerprint != NULL, FALSE);

  if (!refuse_shipped (pack->id, error) || !lv_pack_validate (pack, error)
      || !keep_installed (self, pack->id, error) || !write_pack (path, pack, error))
    return FALSE;
  remember (self, pack->id, pack);
  g_signal_emit (self, changed_signal, 0);
  return TRUE;
}

gboolean
lv_pack_store_adopt (LvPackStore *self, const LvPack *pack, GError **error)
{
  g_autoptr (LvPack) present = lv_pack_store_dup (self, pack->id, NULL);

  return lv_pack_store_keep (self, pack, error)
         && (present != NULL || lv_pack_store_install (self, pack, error));
}

gboolean
lv_pack_store_remove (LvPackStore *self, const char *id, GError **error)
{
  g_autofree char *path = build_installed_path (self, id);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) failure = NULL;

  if (!refuse_shipped (id, error) || !keep_installed (self, id, error))
    return FALSE;
  if (!g_file_delete (file, NULL, &failure))
    return lv_fail (error, LV_ERROR_IO, 0, "%s", failure->message);
  remember (self, id, NULL);
  g_signal_emit (self, changed_signal, 0);
  return TRUE;
}

LvPackStore *
lv_pack_store_new (const char *folder)
{
  LvPackStore *self = g_object_new (LV_TYPE_PACK_STORE, NULL);

  self->folder = folder != NULL ? g_strdup (folder) : lv_file_build_data_path ("packs");
  return self;
}

static void
lv_pack_store_finalize (GObject *object)
{
  LvPackStore *self = LV_PACK_STORE (object);

  g_free (self->folder);
  g_hash_table_unref (self->installed);
  g_rw_lock_clear (&self->lock);

  G_OBJECT_CLASS (lv_pack_store_parent_class)->finalize (object);
}

static void
lv_pack_store_class_init (LvPackStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lv_pack_store_finalize;

  changed_signal = g_signal_new ("changed", LV_TYPE_PACK_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
lv_pack_store_init (LvPackStore *self)
{
  g_rw_lock_init (&self->lock);
  self->installed =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) lv_pack_unref);
}
