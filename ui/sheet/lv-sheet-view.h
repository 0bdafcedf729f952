#pragma once

#include "ui/session/lv-session.h"

G_BEGIN_DECLS

/* A preview of the printed sheet, and the choices that shape it. */
GtkWidget *lv_sheet_view_new (LvSession *session);
gboolean lv_sheet_view_is_available (const LvReport *report);

G_END_DECLS
