#pragma once

#include "ui/shell/lv-window.h"

G_BEGIN_DECLS

/* Where the window meets the views and actions that live in other folders. The window makes a view
 * when it is first shown, and a new one for each document; a view follows its document's "changed",
 * and must bear a document whose report is NULL. */

/* ui/sheet: win.print, win.export, win.copy-text */
GtkWidget *lv_sheet_view_new (LvDocument *document);
void lv_sheet_actions_install (LvWindow *window);

/* ui/battle: shown for a game with battles, and for one with a dice pool. */
GtkWidget *lv_reserves_view_new (LvDocument *document);
GtkWidget *lv_activation_view_new (LvDocument *document);

/* ui/repair: win.make-legal, win.spend-the-rest. The buttons go under an error, and must be shown
 * it anew from each report. */
GtkWidget *lv_repair_buttons_new (LvDocument *document);
void lv_repair_buttons_show (GtkWidget *buttons, const LvFinding *finding);
void lv_repair_actions_install (LvWindow *window);

/* ui/packs: win.edit-rules, win.choose-pack. The notice stands above the list's views; it hides
 * itself unless the list's pack is missing or has changed. */
GtkWidget *lv_pack_notice_new (LvDocument *document);
void lv_pack_actions_install (LvWindow *window);
void lv_pack_open_path (LvWindow *window, const char *path);

/* ui/exchange: win.paste-list, win.save-csv-template, win.export-battlescribe */
void lv_exchange_actions_install (LvWindow *window);

/* ui/desk: win.new-event */
void lv_desk_actions_install (LvWindow *window);
void lv_desk_open_path (LvWindow *window, const char *path);

/* ui/library: win.add-to-library, win.history, win.keep-template (the Division's id, "s"),
 * win.insert-template. The sidebar, made once for each window, installs them. */
GtkWidget *lv_library_sidebar_new (LvWindow *window);

G_END_DECLS
