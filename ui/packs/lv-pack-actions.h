#pragma once

#include "core/packs/lv-pack-install.h"
#include "ui/session/lv-session.h"

G_BEGIN_DECLS

/* win.edit-rules and win.choose-pack */
void lv_pack_actions_install (LvSession *session);

/* For above the list's pages. It hides itself unless the list's pack is missing or has changed. */
GtkWidget *lv_pack_notice_new (LvSession *session);

/* Shows what @install would do, in a dialog over @parent, and does it if the user agrees. */
void lv_pack_offer_install (LvSession *session, GtkWidget *parent, LvPackInstall *install);

/* The same for the pack file at @path. */
void lv_pack_open_path (LvSession *session, const char *path);

/* Judges the list by @pack from now on. The notice then explains what that changed. */
void lv_pack_switch_document (LvDocument *document, const LvPack *pack);

/* Opens the editor. If @pack is the open list's, saving switches that list to the user's copy. */
void lv_pack_edit_for_session (LvSession *session, const LvPack *pack);

/* Asks for a pack file, and offers to install it. */
void lv_pack_choose_file (LvSession *session);

/* The window that lists the packs, to choose, edit, share and remove them. */
void lv_pack_chooser_present (LvSession *session);

G_END_DECLS
