#pragma once

#include "core/engine/rules/lv-report.h"
#include "core/print/lv-sheet-options.h"

#include <gio/gio.h>

G_BEGIN_DECLS

/* Called on the thread that writes the booklet, as it works through the lists. */
typedef void (*LvBookletProgressFunc) (guint done, guint total, gpointer data);

/* One PDF of the sheets of @reports (LvReport), in their order, after a contents page headed
 * @title. It carries no list inside. May run on a worker thread. @options, @progress and
 * @cancellable may be NULL; cancelling fails with G_IO_ERROR_CANCELLED. */
GBytes *lv_booklet_write (const char *title, const GPtrArray *reports,
                          const LvSheetOptions *options, LvBookletProgressFunc progress,
                          gpointer data, GCancellable *cancellable, GError **error);

G_END_DECLS
