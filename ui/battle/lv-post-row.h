#pragma once

#include "core/engine/battle/lv-plan.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* One Division in the reserves view. Its buttons raise the actions reserves.post (the row's index
 * and an LvPost, "(ii)") and reserves.pin (its index and whether to pin, "(ib)"). */

#define LV_TYPE_POST_ROW (lv_post_row_get_type ())
G_DECLARE_FINAL_TYPE (LvPostRow, lv_post_row, LV, POST_ROW, GtkListBoxRow)

/* Touches only the widgets whose content differs. */
void lv_post_row_show (LvPostRow *self, const LvReport *report, guint division, LvPost post,
                       gboolean pinned);

G_END_DECLS
