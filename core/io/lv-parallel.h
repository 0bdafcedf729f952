#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Does item @index and returns what came of it. Runs on any thread, beside others. */
typedef gpointer (*LvWorkFunc) (guint index, gpointer data);

/* Takes what came of an item. Runs on any thread, but one call at a time and in order. */
typedef void (*LvDeliverFunc) (gpointer product, gpointer data);

/* Works through @n_items on every core, and returns when all that was begun has been delivered.
 * Only so many products wait their turn, so memory does not grow with @n_items. @cancellable, which
 * may be NULL, stops further items from being begun. */
void lv_parallel_run (guint n_items, LvWorkFunc work, LvDeliverFunc deliver, gpointer data,
                      GCancellable *cancellable);

G_END_DECLS
