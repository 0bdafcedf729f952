#include "core/formats/lv-sources.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/xml/lv-roster-xml.h"
#include "core/formats/lv-container.h"
#include "core/formats/lv-format.h"
#include "core/io/lv-file-names.h"

#include <string.h>

/* Enough to tell a container by. */
#define HEAD_BYTES 65536

/* A container that holds no more than this is unpacked only once. */
#define MAX_KEPT_BYTES (LV_MIB / 4)

/* A container that sources share. So that a folder of large ones need not fit in memory, their
 * contents are dropped once they are listed. Finding one member costs as much as unpacking them
 * all, so the first reading unpacks all again, and each is kept only until it has been read. */
typedef struct
{
  GPtrArray *members; /* LvMember; never changes */

  GMutex lock;
  GPtrArray *waiting; /* LvMember, or NULL */
  guint n_unread;
  gboolean unpacked;
} Container;

struct LvSource
{
  char *path;
  char *name; /* NULL if that is the path */
  GError *error;
  Container *container; /* NULL for a file of its own */
  guint index;
};

static void
container_clear (gpointer data)
{
  Container *container = data;

  g_ptr_array_unref (container->members);
  g_mutex_clear (&container->lock);
  g_clear_pointer (&container->waiting, g_ptr_array_unref);
}

static void
source_clear (gpointer data)
{
  LvSource *self = data;

  g_free (self->path);
  g_free (self->name);
  g_clear_error (&self->error);
  if (self->container != NULL)
    g_atomic_rc_box_release_full (self->container, container_clear);
}

static const LvMember *
get_member (const LvSource *self)
{
  static const LvMember none;

  return self->container != NULL ? self->container->members->pdata[self->index] : &none;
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

const char *
lv_source_get_sender (const LvSource *self)
{
  return get_member (self)->sender;
}

const char *
lv_source_get_address (const LvSource *self)
{
  return get_member (self)->address;
}

const char *
lv_source_get_note (const LvSource *self)
{
  return get_member (self)->note;
}

LvImportContext
lv_source_get_context (const LvSource *self, const LvImportContext *context)
{
  return lv_member_get_context (get_member (self), context);
}

gint64
lv_source_query_time (const LvSource *self)
{
  g_autoptr (GFile) file = NULL;
  g_autoptr (GFileInfo) info = NULL;

  if (get_member (self)->time > 0)
    return get_member (self)->time;
  file = g_file_new_for_path (self->path);
  info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_TIME_MODIFIED, G_FILE_QUERY_INFO_NONE, NULL, NULL);
  return info ? g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_TIME_MODIFIED) : 0;
}

static GPtrArray *
unpack_file (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = lv_file_read (path, LV_MAX_ZIP_BYTES, error);
  return bytes ? lv_container_unpack (bytes, error) : NULL;
}

static GBytes *
take_contents (const LvSource *self, GPtrArray *members)
{
  LvMember *member =
      members != NULL && self->index < members->len ? members->pdata[self->index] : NULL;

  if (member == NULL || g_strcmp0 (member->name, get_member (self)->name) != 0)
    return NULL;
  return g_steal_pointer (&member->contents);
}

static GBytes *
take_waiting (const LvSource *self)
{
  Container *container = self->container;
  GBytes *contents;

  g_mutex_lock (&container->lock);
  if (!container->unpacked)
    container->waiting = unpack_file (self->path, NULL);
  container->unpacked = TRUE;
  contents = take_contents (self, container->waiting);
  if (contents != NULL && --container->n_unread == 0)
    g_clear_pointer (&container->waiting, g_ptr_array_unref);
  g_mutex_unlock (&container->lock);
  return contents;
}

GBytes *
lv_source_read (const LvSource *self, GError **error)
{
  g_autoptr (GPtrArray) members = NULL;
  GBytes *contents;

  if (self->error != NULL)
    {
      g_propagate_error (error, g_error_copy (self->error));
      return NULL;
    }
  if (self->container == NULL)
    return lv_file_read (self->path, LV_MAX_IMPORT_BYTES, error);
  if (get_member (self)->contents != NULL)
    return g_bytes_ref (get_member (self)->contents);
  if ((contents = take_waiting (self)) != NULL)
    return contents;

  if ((members = unpack_file (self->path, error)) == NULL)
    return NULL;
  if ((contents = take_contents (self, members)) == NULL)
    lv_fail (error, LV_ERROR_CHANGED, 0, _ ("The file has changed since it was opened."));
  return contents;
}

LvCheckedFile *
lv_source_check (const LvSource *self, const LvImportContext *context, GBytes **contents)
{
  const LvMember *member = get_member (self);
  LvImportContext inner = lv_source_get_context (self, context);
  GError *error = NULL;
  LvCheckedFile *checked;

  if ((*contents = lv_source_read (self, &error)) != NULL)
    checked = lv_checked_file_read (lv_source_get_name (self), *contents, &inner);
  else
    checked = lv_checked_file_new (lv_source_get_name (self), NULL, error);
  checked->sender = g_strdup (member->sender);
  checked->address = g_strdup (member->address);
  checked->sent = member->time;
  return checked;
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

/* Takes @members. */
static Container *
container_new (GPtrArray *members)
{
  Container *container = g_atomic_rc_box_new0 (Container);
  gsize size = 0;

  container->members = members;
  g_mutex_init (&container->lock);
  for (guint i = 0; i < members->len; i++)
    {
      LvMember *member = members->pdata[i];

      size += member->contents != NULL ? g_bytes_get_size (member->contents) : 0;
      if (member->contents != NULL && size > MAX_KEPT_BYTES)
        {
          g_clear_pointer (&member->contents, g_bytes_unref);
          container->n_unread++;
        }
    }
  return container;
}

/* Its first bytes do not tell a zip from a Word file, which is one source. */
static void
add_container (GPtrArray *sources, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = lv_file_read (path, LV_MAX_ZIP_BYTES, &error);
  g_autoptr (GPtrArray) members = NULL;
  g_autofree char *name = g_filename_display_name (path);
  Container *container;

  if (bytes != NULL && lv_format_recognise (bytes)->unpack != NULL)
    members = lv_container_unpack (bytes, &error);
  if (members == NULL || members->len == 0)
    {
      add_source (sources, path, error);
      return;
    }

  container = container_new (g_ptr_array_ref (members));
  for (guint i = 0; i < members->len; i++)
    {
      const LvMember *member = members->pdata[i];
      LvSource *source = add_source (sources, path, member->error);

      g_free (source->name);
      source->name = g_strjoin ("/", name, member->name, NULL);
      source->container = g_atomic_rc_box_acquire (container);
      source->index = i;
    }
  g_atomic_rc_box_release_full (container, container_clear);
}

static gboolean
may_be_container (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, NULL);
  g_autoptr (GBytes) head =
      stream ? g_input_stream_read_bytes (G_INPUT_STREAM (stream), HEAD_BYTES, NULL, NULL) : NULL;
  return head != NULL && lv_format_may_be_container (head);
}

/* Roster files come by the thousand, and are not opened twice to see whether they are containers.
 * One that is will still be read as a container, of one list. */
static void
add_file (GPtrArray *sources, const char *path)
{
  if (!g_str_has_suffix (path, LV_ROSTER_EXTENSION) && may_be_container (path))
    add_container (sources, path);
  else
    add_source (sources, path, NULL);
}

/* Returns whether @path is a partial download or a placeholder, and so was added. */
static gboolean
add_incomplete (GPtrArray *sources, const char *path)
{
  g_autofree char *name = g_path_get_basename (path);
  g_autoptr (GError) error = NULL;

  if (lv_file_name_check_complete (name, &error))
    return FALSE;
  add_source (sources, path, error);
  return TRUE;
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
      if (lv_file_name_get_kind (g_file_info_get_name (info)) == LV_NAME_LITTER)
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

      if (add_incomplete (sources, child_path))
        continue;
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

  if (add_incomplete (sources, path))
    return sources;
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
