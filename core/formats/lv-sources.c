#include "core/formats/lv-sources.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/xml/lv-roster-xml.h"
#include "core/formats/lv-import.h"
#include "core/formats/lv-zip.h"

#include <string.h>

/* A zip that sources share. Finding one entry costs as much as unpacking them all, so the first
 * reading unpacks all, and each is kept only until it has been read. */
typedef struct
{
  GMutex lock;
  GPtrArray *waiting; /* LvZipEntry, or NULL */
  guint n_unread;
  gboolean unpacked;
} Zip;

struct LvSource
{
  char *path;
  char *name; /* NULL if that is the path */
  GError *error;
  Zip *zip; /* NULL for a file of its own */
  guint index;
  gint64 time;
};

static void
zip_clear (gpointer data)
{
  Zip *zip = data;
  g_mutex_clear (&zip->lock);
  g_clear_pointer (&zip->waiting, g_ptr_array_unref);
}

static void
source_clear (gpointer data)
{
  LvSource *self = data;
  g_free (self->path);
  g_free (self->name);
  g_clear_error (&self->error);
  if (self->zip != NULL)
    g_atomic_rc_box_release_full (self->zip, zip_clear);
}

LvSource *
lv_source_ref (const LvSource *self)
{
  return g_atomic_rc_box_acquire ((LvSource *) self);
}

void
lv_source_unref (LvSource *self)
{
  g_atomic_rc_box_release_full (self, source_clear);
}

const char *
lv_source_get_name (const LvSource *self)
{
  return self->name ? self->name : self->path;
}

const char *
lv_source_get_path (const LvSource *self)
{
  return self->path;
}

gint64
lv_source_query_time (const LvSource *self)
{
  g_autoptr (GFile) file = NULL;
  g_autoptr (GFileInfo) info = NULL;

  if (self->time > 0)
    return self->time;
  file = g_file_new_for_path (self->path);
  info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_TIME_MODIFIED, G_FILE_QUERY_INFO_NONE, NULL, NULL);
  return info ? g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_TIME_MODIFIED) : 0;
}

static GPtrArray *
unpack_file (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = lv_file_read (path, LV_MAX_ZIP_BYTES, error);
  return bytes ? lv_zip_unpack (bytes, error) : NULL;
}

static GBytes *
take_entry (const LvSource *self, GPtrArray *entries)
{
  LvZipEntry *entry =
      entries != NULL && self->index < entries->len ? entries->pdata[self->index] : NULL;

  if (entry == NULL || entry->name == NULL || !g_str_has_suffix (self->name, entry->name))
    return NULL;
  return g_steal_pointer (&entry->contents);
}

static GBytes *
take_waiting (const LvSource *self)
{
  Zip *zip = self->zip;
  GBytes *contents;

  g_mutex_lock (&zip->lock);

  if (!zip->unpacked)
    zip->waiting = unpack_file (self->path, NULL);
  zip->unpacked = TRUE;
  contents = take_entry (self, zip->waiting);
  if (contents != NULL && --zip->n_unread == 0)
    g_clear_pointer (&zip->waiting, g_ptr_array_unref);
  g_mutex_unlock (&zip->lock);
  return contents;
}

GBytes *
lv_source_read (const LvSource *self, GError **error)
{
  g_autoptr (GPtrArray) entries = NULL;
  GBytes *contents;

  if (self->error != NULL)
    {
      g_propagate_error (error, g_error_copy (self->error));
      return NULL;
    }
  if (self->zip == NULL)
    return lv_file_read (self->path, LV_MAX_IMPORT_BYTES, error);
  if ((contents = take_waiting (self)) != NULL)
    return contents;

  if ((entries = unpack_file (self->path, error)) == NULL)
    return NULL;
  if ((contents = take_entry (self, entries)) == NULL)
    lv_fail (error, LV_ERROR_CHANGED, 0, _ ("The zip has changed since it was opened."));
  return contents;
}

static LvSource *
add_source (GPtrArray *sources, const char *path, const GError *error)
{
  LvSource *source = g_atomic_rc_box_new0 (LvSource);

  source->path = g_strdup (path);
  source->name = g_utf8_validate (path, -1, NULL) ? NULL : g_filename_display_name (path);
  source->error = error ? g_error_copy (error) : NULL;
  g_ptr_array_add (sources, source);
  return source;
}

static void
add_zip (GPtrArray *sources, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) entries = unpack_file (path, &error);
  g_autofree char *zip_name = g_filename_display_name (path);
  Zip *zip;

  if (entries == NULL || entries->len == 0 || ((LvZipEntry *) entries->pdata[0])->name == NULL)
    {
      add_source (sources, path, error);
      return;
    }

  zip = g_atomic_rc_box_new0 (Zip);
  g_mutex_init (&zip->lock);
  for (guint i = 0; i < entries->len; i++)
    {
      const LvZipEntry *entry = entries->pdata[i];
      LvSource *source = add_source (sources, path, entry->error);

      g_free (source->name);
      source->name = g_strconcat (zip_name, "/", entry->name, NULL);
      source->zip = g_atomic_rc_box_acquire (zip);
      source->index = i;
      source->time = entry->time;
      zip->n_unread += entry->error == NULL;
    }
  g_atomic_rc_box_release_full (zip, zip_clear);
}

static gboolean
is_zip_file (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, NULL);
  g_autoptr (GBytes) head =
      stream ? g_input_stream_read_bytes (G_INPUT_STREAM (stream), 4, NULL, NULL) : NULL;
  return head != NULL && lv_zip_sniff (head);
}

/* Roster files come by the thousand, and are not opened twice to see whether they are zips. One
 * that is will still be read as a zip, of one list. */
static gboolean
is_named_as_roster (const char *path)
{
  return g_str_has_suffix (path, LV_ROSTER_EXTENSION);
}

static void
add_file (GPtrArray *sources, const char *path)
{
  if (!is_named_as_roster (path) && is_zip_file (path))
    add_zip (sources, path);
  else
    add_source (sources, path, NULL);
}

typedef struct
{
  char *name;
  GFileType type;
} Child;

static void
child_clear (gpointer data)
{
  g_free (((Child *) data)->name);
}

static int
compare_children (gconstpointer a, gconstpointer b)
{
  return strcmp (((const Child *) a)->name, ((const Child *) b)->name);
}

static GArray *
list_children (GFile *folder, GError **error)
{
  g_autoptr (GArray) children = g_array_new (FALSE, FALSE, sizeof (Child));
  g_autoptr (GFileEnumerator) enumerator = g_file_enumerate_children (
      folder, G_FILE_ATTRIBUTE_STANDARD_NAME "," G_FILE_ATTRIBUTE_STANDARD_TYPE,
      G_FILE_QUERY_INFO_NONE, NULL, error);
  GFileInfo *info;

  g_array_set_clear_func (children, child_clear);
  while (enumerator != NULL && g_file_enumerator_iterate (enumerator, &info, NULL, NULL, error))
    {
      Child child;

      if (info == NULL)
        {
          g_array_sort (children, compare_children);
          return g_steal_pointer (&children);
        }
      if (lv_name_is_litter (g_file_info_get_name (info)))
        continue;
      child = (Child){ g_strdup (g_file_info_get_name (info)), g_file_info_get_file_type (info) };
      g_array_append_val (children, child);
    }
  return NULL;
}

/* Links can lead to a folder twice, or in a circle. */
static gboolean
is_first_visit (GFile *folder, GHashTable *visited)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (folder, G_FILE_ATTRIBUTE_ID_FILE, G_FILE_QUERY_INFO_NONE, NULL, NULL);
  const char *id = info ? g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ID_FILE) : NULL;
  return id == NULL || g_hash_table_add (visited, g_strdup (id));
}

static void
add_folder (GPtrArray *sources, const char *path, guint depth, GHashTable *visited)
{
  g_autoptr (GFile) folder = g_file_new_for_path (path);
  g_autoptr (GArray) children = NULL;
  g_autoptr (GError) error = NULL;

  if (!is_first_visit (folder, visited))
    return;
  if (depth > LV_MAX_FOLDER_DEPTH)
    lv_fail (&error, LV_ERROR_TOO_LARGE, 0,
             _ ("This folder lies too deep. The most is %u folders, one inside another."),
             LV_MAX_FOLDER_DEPTH);
  else
    children = list_children (folder, &error);
  if (children == NULL)
    {
      add_source (sources, path, error);
      return;
    }

  for (guint i = 0; i < children->len; i++)
    {
      const Child *child = &g_array_index (children, Child, i);
      g_autofree char *child_path = g_build_filename (path, child->name, NULL);

      /* Reading a pipe or a device could wait for ever. */
      if (child->type == G_FILE_TYPE_DIRECTORY)
        add_folder (sources, child_path, depth + 1, visited);
      else if (child->type != G_FILE_TYPE_SPECIAL)
        add_file (sources, child_path);
    }
}

GPtrArray *
lv_sources_expand (const char *path)
{
  GPtrArray *sources = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_source_unref);

  if (g_file_test (path, G_FILE_TEST_IS_REGULAR))
    add_file (sources, path);
  else if (g_file_test (path, G_FILE_TEST_IS_DIR))
    {
      g_autoptr (GHashTable) visited =
          g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
      add_folder (sources, path, 0, visited);
    }
  else
    add_source (sources, path, NULL);
  return sources;
}
