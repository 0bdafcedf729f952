#include "core/io/lv-lock.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

struct LvLock
{
  char *path;
  int descriptor; /* or -1 */
};

LvLock *
lv_lock_try (const char *path)
{
  int descriptor = g_open (path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);

  /* Not fcntl(), whose locks are lost when a file chooser opens and closes the same file. */
  if (descriptor >= 0 && flock (descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    {
      g_close (descriptor, NULL);
      return NULL;
    }

  LvLock *self = g_new (LvLock, 1);

  *self = (LvLock){ g_strdup (path), descriptor };
  return self;
}

void
lv_lock_free (LvLock *self)
{
  if (self->descriptor >= 0)
    {
      g_remove (self->path);
      g_close (self->descriptor, NULL);
    }
  g_free (self->path);
  g_free (self);
}
