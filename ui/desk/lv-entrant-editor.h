#pragma once

#include "core/event/desk/lv-desk-rounds.h"

#include <adwaita.h>

G_BEGIN_DECLS

/* The form in which an entrant is added or changed. */

#define LV_TYPE_ENTRANT_EDITOR (lv_entrant_editor_get_type ())
G_DECLARE_FINAL_TYPE (LvEntrantEditor, lv_entrant_editor, LV, ENTRANT_EDITOR, AdwWindow)

/* An @id of 0 adds one. */
void lv_entrant_editor_present (GtkWidget *parent, LvDesk *desk, int id);

G_END_DECLS
