#include "core/io/lv-recovery-file.h"

#include "core/io/lv-file.h"
#include "core/io/lv-lock.h"

#include <glib/gstdio.h>

#define FOLDER "recovery"
#define DELAY_MS 1000
#define ORIGIN_SUFFIX ".origin"

/* Locked while a process owns the copy. Without a session bus, several Livrets may run at once. */
#define LOCK_SUFFIX ".lock"

struct LvRecoveryFile
{
  char *path;
  char *origin_path;
  LvLock *lock; /* held while there is a copy */
  guint timeout;
  LvRecoveryFileFunc *func;
  gpointer data;
};

static LvRecoveryFile *
new_named (const char *name)
{
  g_autofree char *folder = lv_file_build_data_path (FOLDER);
  LvRecoveryFile *self = g_new0 (LvRecoveryFile, 1);

  self->path = g_build_filename (folder, name, NULL);
  self->origin_path = g_strconcat (self->path, ORIGIN_SUFFIX, NULL);
  return self;
}

static gboolean
take_lock (LvRecoveryFile *self)
{
  g_autofree char *path = g_strconcat (self->path, LOCK_SUFFIX, NULL);

  if (self->lock == NULL)
    self->lock = lv_lock_try (path);
  return self->lock != NULL;
}

LvRecoveryFile *
lv_recovery_file_new (const char *extension)
{
  g_autofree char *id = g_uuid_string_random ();
  g_autofree char *name = g_strconcat (id, extension, NULL);

  return new_named (name);
}

GPtrArray *
lv_recovery_file_find_all (const char *extension)
{
  GPtrArray *found = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_recovery_file_free);
  g_autofree char *folder = lv_file_build_data_path (FOLDER);
  g_autoptr (GDir) names = g_dir_open (folder, 0, NULL);

  for (const char *name; names != NULL && (name = g_dir_read_name (names)) != NULL;)
    {
      g_autoptr (LvRecoveryFile) each =
          g_str_has_suffix (name, extension) ? new_named (name) : NULL;

      if (each != NULL && take_lock (each))
        g_ptr_array_add (found, g_steal_pointer (&each));
    }
  return found;
}

void
lv_recovery_file_free (LvRecoveryFile *self)
{
  g_clear_handle_id (&self->timeout, g_source_remove);
  g_clear_pointer (&self->lock, lv_lock_free);
  g_free (self->path);
  g_free (self->origin_path);
  g_free (self);
}

/* A failure is not reported: the work is still in the window, and saving it reports for itself. */
static gboolean
write_copy (gpointer data)
{
  LvRecoveryFile *self = data;
  g_autofree char *folder = g_path_get_dirname (self->path);
  g_autofree char *origin = NULL;
  g_autoptr (GBytes) bytes = self->func (self->data, &origin);

  self->timeout = 0;
  if (lv_file_make_folder (folder, NULL) && take_lock (self)
      && lv_file_write (self->path, bytes, NULL) && origin != NULL)
    g_file_set_contents (self->origin_path, origin, -1, NULL);
  return G_SOURCE_REMOVE;
}

void
lv_recovery_file_schedule (LvRecoveryFile *self, LvRecoveryFileFunc *func, gpointer data)
{
  self->func = func;
  self->data = data;
  if (self->timeout == 0)
    self->timeout = g_timeout_add (DELAY_MS, write_copy, self);
}

void
lv_recovery_file_discard (LvRecoveryFile *self)
{
  g_clear_handle_id (&self->timeout, g_source_remove);
  if (self->lock != NULL)
    {
      g_remove (self->path);
      g_remove (self->origin_path);
    }
  g_clear_pointer (&self->lock, lv_lock_free);
}

GBytes *
lv_recovery_file_read (LvRecoveryFile *self, gsize max_size)
{
  return lv_file_read (self->path, max_size, NULL);
}

char *
lv_recovery_file_dup_origin (LvRecoveryFile *self)
{
  char *origin = NULL;

  g_file_get_contents (self->origin_path, &origin, NULL, NULL);
  return origin;
}
