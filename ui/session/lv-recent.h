#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The files that the user has lately opened or saved, in the desktop's own list. */

void lv_recent_add (const char *path);

/* The paths of the latest few that are still there, newest first. */
GStrv lv_recent_list (void);

G_END_DECLS
