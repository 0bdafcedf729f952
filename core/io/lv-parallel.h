#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Does item @index and returns its output. Runs on any thread, beside others. */
typedef gpointer (*LvWorkFunc) (guint index, gpointer data);

/* Takes an item's output. Runs on the caller's thread, in the items' order. */
typedef void (*LvDeliverFunc) (gpointer output, gpointer data);

/* Works through @n_items on every core, and returns when all that was begun has been delivered.
 * The number of waiting outputs is bounded, so memory does not grow with @n_items. @cancellable,
 * which may be NULL, stops further items from being begun. */
void lv_parallel_run (guint n_items, LvWorkFunc work, LvDeliverFunc deliver, gpointer data,
                      GCancellable *cancellable);

G_END_DECLS
