#pragma once

#include "ui/session/lv-session.h"

G_BEGIN_DECLS

/* The table of the figures that the player owns for one game. Each change is saved in the library.
 */

#define LV_TYPE_COLLECTION_WINDOW (lv_collection_window_get_type ())
G_DECLARE_FINAL_TYPE (LvCollectionWindow, lv_collection_window, LV, COLLECTION_WINDOW, AdwWindow)

/* win.collection, which opens it for the game of the open list, or else for the usual one. */
void lv_collection_actions_install (LvSession *session);

G_END_DECLS
