#pragma once

#include "core/event/desk/lv-desk-rounds.h"

#include <adwaita.h>

G_BEGIN_DECLS

/* The form in which a game's result is entered or corrected. */

#define LV_TYPE_RESULT_EDITOR (lv_result_editor_get_type ())
G_DECLARE_FINAL_TYPE (LvResultEditor, lv_result_editor, LV, RESULT_EDITOR, AdwWindow)

void lv_result_editor_present (GtkWidget *parent, LvDesk *desk, guint round,
                               const LvPairing *pairing);

G_END_DECLS
