#pragma once

#include "ui/shell/lv-features.h"

G_BEGIN_DECLS

/* What the main window's pack actions, its notice and the list of packs share. */

/* Judges the list by @pack from now on. The notice then explains what that changed. */
void lv_pack_switch_document (LvDocument *document, const LvPack *pack);

/* Opens the editor. If @pack is the open list's, saving switches that list to the user's copy. */
void lv_pack_edit_for_window (LvWindow *window, const LvPack *pack);

/* Asks for a pack file, and offers to install it. */
void lv_pack_choose_file (LvWindow *window);

/* The window that lists the packs, to choose, edit, share and remove them. */
void lv_pack_chooser_present (LvWindow *window);

G_END_DECLS
