#pragma once

#include "core/event/lv-event.h"

#include <adwaita.h>

G_BEGIN_DECLS

/* Export as Web Page. Each asks where to save it, or says why this Livret cannot make one. @parent
 * is any widget in the window. */

/* @roster may be NULL. */
void lv_web_export_pack (GtkWidget *parent, const LvPack *pack, const LvRoster *roster);

/* First asks where the players are to mail their lists. */
void lv_web_export_event (GtkWidget *parent, const LvEvent *event);

G_END_DECLS
