#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* An AdwToastOverlay in which a new toast replaces the last, instead of waiting behind it. A window
 * that shows messages by lv_dialog_toast() puts its "content" in one. */

#define LV_TYPE_TOAST_OVERLAY (lv_toast_overlay_get_type ())
G_DECLARE_FINAL_TYPE (LvToastOverlay, lv_toast_overlay, LV, TOAST_OVERLAY, AdwBin)

/* Takes @toast. */
void lv_toast_overlay_show (LvToastOverlay *self, AdwToast *toast);

G_END_DECLS
