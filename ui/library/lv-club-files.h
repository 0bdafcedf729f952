#pragma once

#include "ui/session/lv-session.h"

G_BEGIN_DECLS

/* The rule packs and events that the club shares, and the user's packs that it might. A pack that
 * arrives changes prices, so it is installed only when the user says so. */
GtkWidget *lv_club_files_new (LvSession *session, LvLibrary *library);

G_END_DECLS
