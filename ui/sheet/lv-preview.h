#pragma once

#include "core/print/lv-page.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Pages, one under another, as wide as there is room for. It goes in a GtkViewport, and draws only
 * the pages that can be seen through that. */

#define LV_TYPE_PREVIEW (lv_preview_get_type ())
G_DECLARE_FINAL_TYPE (LvPreview, lv_preview, LV, PREVIEW, GtkWidget)

/* @pages (LvPage) are all of one size; NULL for none. */
void lv_preview_set_pages (LvPreview *self, GPtrArray *pages);
const GPtrArray *lv_preview_get_pages (LvPreview *self);

/* Large enough for the small print, even if that takes scrolling sideways. */
void lv_preview_set_enlarged (LvPreview *self, gboolean enlarged);

G_END_DECLS
