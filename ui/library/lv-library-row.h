#pragma once

#include "core/library/lv-library.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* One list in the sidebar. Its menu names "library." actions, which take the list's id. */

#define LV_TYPE_LIBRARY_ROW (lv_library_row_get_type ())
G_DECLARE_FINAL_TYPE (LvLibraryRow, lv_library_row, LV, LIBRARY_ROW, GtkListBoxRow)

/* Takes @item, and shows it as the pack in @packs now judges it. */
void lv_library_row_set_item (LvLibraryRow *self, LvItem *item, LvLibrary *library,
                              LvPackStore *packs);
const LvItem *lv_library_row_get_item (LvLibraryRow *self);

G_END_DECLS
