#include "core/document/lv-recovery.h"

#include "core/engine/model/lv-edit.h"
#include "core/engine/xml/lv-roster-xml.h"
#include "core/io/lv-file.h"
#include "core/io/lv-lock.h"

#include <glib/gstdio.h>

#define FOLDER "recovery"
#define DELAY_MS 1000

/* Beside a copy, which is a plain roster file: the hash of the list's own file, then its path. */
#define ORIGIN_SUFFIX ".origin"

/* Locked while a process owns the copy. Without a session bus, several Livrets may run at once. */
#define LOCK_SUFFIX ".lock"

struct LvRecovery
{
  LvDocument *document;
  char *path;
  char *origin_path;
  LvLock *lock; /* held while there is a copy */
  gboolean written;
  guint timeout;
};

static LvLock *
try_lock (const char *path)
{
  g_autofree char *lock_path = g_strconcat (path, LOCK_SUFFIX, NULL);

  return lv_lock_try (lock_path);
}

static void
remove_copy (LvRecovery *self)
{
  g_clear_handle_id (&self->timeout, g_source_remove);
  if (self->written)
    {
      g_remove (self->path);
      g_remove (self->origin_path);
    }
  self->written = FALSE;
  g_clear_pointer (&self->lock, lv_lock_free);
}

static char *
dup_origin (LvDocument *document)
{
  GBytes *on_disk = lv_document_get_file_contents (document);
  g_autofree char *hash =
      on_disk != NULL ? g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, on_disk) : NULL;

  return hash != NULL ? g_strconcat (hash, "\n", lv_document_get_path (document), NULL) : NULL;
}

/* A failure goes untold: the work is still in the window, and saving it reports for itself. */
static gboolean
write_copy (gpointer data)
{
  LvRecovery *self = data;
  g_autofree char *folder = g_path_get_dirname (self->path);
  g_autoptr (GBytes) bytes = lv_roster_xml_write (lv_document_get_roster (self->document));
  g_autofree char *origin = dup_origin (self->document);

  self->timeout = 0;
  if (!lv_file_make_folder (folder, NULL))
    return G_SOURCE_REMOVE;
  if (self->lock == NULL)
    self->lock = try_lock (self->path);
  self->written = TRUE;
  if (lv_file_write (self->path, bytes, NULL) && origin != NULL)
    g_file_set_contents (self->origin_path, origin, -1, NULL);
  return G_SOURCE_REMOVE;
}

static void
follow (LvRecovery *self)
{
  if (!lv_document_is_modified (self->document))
    remove_copy (self);
  else if (self->timeout == 0)
    self->timeout = g_timeout_add (DELAY_MS, write_copy, self);
}

static LvRecovery *
new_at (LvDocument *document, const char *path)
{
  LvRecovery *self = g_new0 (LvRecovery, 1);

  self->document = g_object_ref (document);
  self->path = g_strdup (path);
  self->origin_path = g_strconcat (path, ORIGIN_SUFFIX, NULL);
  g_signal_connect_swapped (document, "changed", G_CALLBACK (follow), self);
  g_signal_connect_swapped (document, "saved", G_CALLBACK (follow), self);
  return self;
}

LvRecovery *
lv_recovery_new (LvDocument *document)
{
  g_autofree char *folder = lv_file_build_data_path (FOLDER);
  g_autofree char *id = lv_id_new ();
  g_autofree char *path = g_strconcat (folder, G_DIR_SEPARATOR_S, id, LV_ROSTER_EXTENSION, NULL);
  LvRecovery *self = new_at (document, path);

  follow (self);
  return self;
}

void
lv_recovery_free (LvRecovery *self)
{
  remove_copy (self);
  g_signal_handlers_disconnect_by_data (self->document, self);
  g_object_unref (self->document);
  g_free (self->path);
  g_free (self->origin_path);
  g_free (self);
}

LvDocument *
lv_recovery_get_document (LvRecovery *self)
{
  return self->document;
}

static LvRoster *
read_roster (const char *path, GBytes **bytes)
{
  *bytes = lv_file_read (path, LV_MAX_ROSTER_BYTES, NULL);
  return *bytes != NULL ? lv_roster_xml_read (*bytes, NULL) : NULL;
}

/* The file that the copy at @path came from, unless that has changed since. */
static LvDocument *
open_origin (const char *path, LvPackStore *packs)
{
  g_autofree char *origin_path = g_strconcat (path, ORIGIN_SUFFIX, NULL);
  g_autofree char *origin = NULL;

  if (!g_file_get_contents (origin_path, &origin, NULL, NULL) || strchr (origin, '\n') == NULL)
    return NULL;

  const char *file = strchr (origin, '\n') + 1;
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (LvRoster) roster = read_roster (file, &bytes);

  if (roster == NULL)
    return NULL;

  g_autoptr (LvDocument) document = lv_document_new (roster, packs);
  g_autofree char *found = NULL;

  lv_document_set_file (document, file, bytes);
  found = dup_origin (document);
  return g_strcmp0 (found, origin) == 0 ? g_steal_pointer (&document) : NULL;
}

static LvRecovery *
recover (const char *path, LvPackStore *packs)
{
  g_autoptr (LvLock) lock = try_lock (path);
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (LvRoster) roster = lock != NULL ? read_roster (path, &bytes) : NULL;

  if (roster == NULL)
    return NULL;

  g_autoptr (LvDocument) document = open_origin (path, packs);

  if (document != NULL)
    lv_document_edit (document, lv_roster_mint_ids (roster));
  else
    document = lv_document_new (roster, packs);
  lv_document_mark_modified (document);

  LvRecovery *self = new_at (document, path);
  self->lock = g_steal_pointer (&lock);
  self->written = TRUE;
  return self;
}

GPtrArray *
lv_recovery_find_all (LvPackStore *packs)
{
  GPtrArray *found = g_ptr_array_new ();
  g_autofree char *folder = lv_file_build_data_path (FOLDER);
  g_autoptr (GDir) names = g_dir_open (folder, 0, NULL);

  for (const char *name; names != NULL && (name = g_dir_read_name (names)) != NULL;)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      LvRecovery *recovery =
          g_str_has_suffix (name, LV_ROSTER_EXTENSION) ? recover (path, packs) : NULL;

      if (recovery != NULL)
        g_ptr_array_add (found, recovery);
    }
  return found;
}
