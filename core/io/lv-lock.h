#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Tells other processes that something is in use, until this is freed or its process dies. */

typedef struct LvLock LvLock;

/* Makes the empty file @path, and locks it. NULL only if it is locked already, even by this
 * process: where a lock cannot be had at all, the work must go on without one. */
LvLock *lv_lock_try (const char *path);

/* Removes the file. */
void lv_lock_free (LvLock *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvLock, lv_lock_free)

G_END_DECLS
