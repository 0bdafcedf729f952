#pragma once

#include "ui/session/lv-session.h"

#include <adwaita.h>

G_BEGIN_DECLS

/* The open list's verdict, points, findings and numbers.
 *
 * Signal "finding-chosen" (const LvFinding *): the user wants to see its cause. */

#define LV_TYPE_VERDICT_PANEL (lv_verdict_panel_get_type ())
G_DECLARE_FINAL_TYPE (LvVerdictPanel, lv_verdict_panel, LV, VERDICT_PANEL, AdwBin)

GtkWidget *lv_verdict_panel_new (LvSession *session);

/* Goes to what most wants doing: the first finding, or else the points that are left. */
void lv_verdict_panel_take_focus (LvVerdictPanel *self);

G_END_DECLS
