#pragma once

#include "core/context/lv-context.h"
#include "core/document/lv-recovery.h"

#include <adwaita.h>

G_BEGIN_DECLS

/* One main window, as its pages and actions see it: the open document, saving, and messages.
 *
 * Signal "document-changed": another document is open, or none.
 *
 * Signal "flush": the open document is about to be saved or closed. Whatever saves it automatically
 * must do so now; if it is still modified afterwards, the user is asked. */

#define LV_TYPE_SESSION (lv_session_get_type ())
G_DECLARE_FINAL_TYPE (LvSession, lv_session, LV, SESSION, GObject)

/* Adds win.save, win.save-as, win.undo and win.redo to @window, which must keep the session. */
LvSession *lv_session_new (LvContext *context, GtkApplicationWindow *window);

LvContext *lv_session_get_context (LvSession *self);
LvPackStore *lv_session_get_packs (LvSession *self);

/* The parent for dialogs; NULL once it has been destroyed. */
GtkWidget *lv_session_get_window (LvSession *self);

/* NULL on the first screen. */
LvDocument *lv_session_get_document (LvSession *self);

/* The open document's report; NULL if there is none. */
const LvReport *lv_session_get_report (LvSession *self);

/* Shows @document, or the first screen if it is NULL. If the open list has unsaved work, the user
 * is asked first and may refuse. */
void lv_session_show_document (LvSession *self, LvDocument *document);

/* The same without asking. Takes @recovery, which may be NULL. */
void lv_session_set_document (LvSession *self, LvDocument *document, LvRecovery *recovery);

/* The id of the battle whose set-up is on the screen, or NULL. Print and Export give its sheet. */
void lv_session_set_shown_battle (LvSession *self, const char *id);
const char *lv_session_get_shown_battle (LvSession *self);

/* Destroys the window, once any unsaved work is saved or discarded. */
void lv_session_close (LvSession *self);

/* For the window's dispose: drops the document, with no question and no signal. */
void lv_session_end (LvSession *self);

/* @text is shown as it is, not as markup. */
void lv_session_toast (LvSession *self, const char *text);

typedef enum
{
  LV_NEEDS_NOTHING, /* left to its owner to enable and disable */
  LV_NEEDS_DOCUMENT,
  LV_NEEDS_REPORT, /* a list that can be checked */
  LV_NEEDS_ERRORS, /* an illegal one */
  LV_NEEDS_POINTS, /* one with a points limit */
  LV_NEEDS_EVENT,  /* one that an event's terms apply to */
  LV_NEEDS_UNDO,
  LV_NEEDS_REDO,
} LvNeeds;

/* Adds "win." actions, whose user data is the session, enabled while it has what they need. */
void lv_session_add_actions (LvSession *self, LvNeeds needs, const GActionEntry *entries,
                             guint n_entries);

/* The window's "win." actions. */
GActionMap *lv_session_get_actions (LvSession *self);

G_END_DECLS
