#pragma once

#include "ui/session/lv-session.h"

G_BEGIN_DECLS

/* For a game with battles. */
GtkWidget *lv_reserves_view_new (LvSession *session);
gboolean lv_reserves_view_is_available (const LvReport *report);

/* For a game with a dice pool. */
GtkWidget *lv_activation_view_new (LvSession *session);
gboolean lv_activation_view_is_available (const LvReport *report);

G_END_DECLS
