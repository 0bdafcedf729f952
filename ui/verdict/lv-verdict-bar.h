#pragma once

#include "core/document/lv-document.h"

#include <adwaita.h>

G_BEGIN_DECLS

/* The verdict in one line, for a window too narrow for the panel. It is a button for
 * win.go-to-verdict. */

#define LV_TYPE_VERDICT_BAR (lv_verdict_bar_get_type ())
G_DECLARE_FINAL_TYPE (LvVerdictBar, lv_verdict_bar, LV, VERDICT_BAR, GtkButton)

GtkWidget *lv_verdict_bar_new (LvDocument *document);

G_END_DECLS
