#pragma once

#include "ui/session/lv-session.h"

G_BEGIN_DECLS

/* "Make Legal": shows the edits that would, and applies them as one step of undo. */
#define LV_TYPE_FIX_DIALOG (lv_fix_dialog_get_type ())
G_DECLARE_FINAL_TYPE (LvFixDialog, lv_fix_dialog, LV, FIX_DIALOG, AdwWindow)

GtkWindow *lv_fix_dialog_new (LvSession *session);

/* "Spend the Rest": what the points left would buy. It stays open for the next purchase. */
#define LV_TYPE_SPEND_DIALOG (lv_spend_dialog_get_type ())
G_DECLARE_FINAL_TYPE (LvSpendDialog, lv_spend_dialog, LV, SPEND_DIALOG, AdwWindow)

GtkWindow *lv_spend_dialog_new (LvSession *session);

/* A change in points, "+45"; hidden if it is 0. */
GtkWidget *lv_points_label_new (int points);

G_END_DECLS
