#pragma once

#include "core/event/lv-event.h"
#include "core/packs/lv-pack-store.h"

#include <adwaita.h>

G_BEGIN_DECLS

/* The form in which an event is made or amended.
 *
 * Signal "done" (const LvEvent *, as a pointer): the user has finished, and the form is sound. It
 * stays open, so that nothing typed is lost if saving fails; the handler destroys it. */

#define LV_TYPE_EVENT_EDITOR (lv_event_editor_get_type ())
G_DECLARE_FINAL_TYPE (LvEventEditor, lv_event_editor, LV, EVENT_EDITOR, AdwWindow)

/* Starts from @event, or from a blank form if that is NULL. */
LvEventEditor *lv_event_editor_new (GtkWindow *parent, LvPackStore *packs, const LvEvent *event);

/* Opens the rules editor on the chosen pack, and chooses whatever is saved there. */
void lv_event_editor_edit_rules (LvEventEditor *self);

G_END_DECLS
