#include "core/io/lv-lock.h"

#include "core/io/lv-platform.h"

struct LvLock
{
  char *path;
  int descriptor; /* or -1 */
};

LvLock *
lv_lock_try (const char *path)
{
  int descriptor;

  if (!lv_platform_lock (path, &descriptor))
    return NULL;

  LvLock *self = g_new (LvLock, 1);

  *self = (LvLock){ g_strdup (path), descriptor };
  return self;
}

void
lv_lock_free (LvLock *self)
{
  if (self->descriptor >= 0)
    lv_platform_unlock (self->path, self->descriptor);
  g_free (self->path);
  g_free (self);
}
