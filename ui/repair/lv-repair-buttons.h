#pragma once

#include "core/document/lv-document.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* The repairs that go under an error, which they must be shown anew from each report. */
GtkWidget *lv_repair_buttons_new (LvDocument *document);
void lv_repair_buttons_show (GtkWidget *buttons, const LvFinding *finding);

G_END_DECLS
