#pragma once

#include "core/library/lv-library.h"

#include <adwaita.h>

G_BEGIN_DECLS

/* The rule packs and events that the club shares, and the user's packs that it might. A pack that
 * arrives changes prices, so it is installed only when the user says so. */
GtkWidget *lv_club_files_new (LvLibrary *library, LvPackStore *packs);

G_END_DECLS
