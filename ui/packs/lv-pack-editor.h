#pragma once

#include "core/packs/lv-pack-draft.h"

#include <adwaita.h>

G_BEGIN_DECLS

/* The rules editor's window.
 *
 * Signal "saved" (const LvPack *, as a pointer): the pack has been installed in the store. */

#define LV_TYPE_PACK_EDITOR (lv_pack_editor_get_type ())
G_DECLARE_FINAL_TYPE (LvPackEditor, lv_pack_editor, LV, PACK_EDITOR, AdwWindow)

/* Edits @pack if it is one that the user installed, and otherwise a copy of it under a new id. An
 * editor that is already open on it is raised instead. The window owns itself. */
LvPackEditor *lv_pack_editor_present (GtkWindow *parent, LvPackStore *packs, const LvPack *pack);

/* The same for a game that has nothing yet but its @name. */
LvPackEditor *lv_pack_editor_present_new_game (GtkWindow *parent, LvPackStore *packs,
                                               const char *name);

/* The same for a @draft from lv_pack_draft_recover_all(). */
LvPackEditor *lv_pack_editor_present_recovered (GtkWindow *parent, LvPackDraft *draft);

/* Asks where to save @pack as the one file that another player opens to install it. */
void lv_pack_share (GtkWidget *parent, const LvPack *pack);

G_END_DECLS
