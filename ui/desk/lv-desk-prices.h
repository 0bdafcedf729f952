#pragma once

#include "core/event/desk/lv-desk.h"
#include <adwaita.h>

G_BEGIN_DECLS

/* A notice that hides itself unless the submitted lists agree on a price that the event's pack only
 * guesses. It offers to amend the event with those prices. */
GtkWidget *lv_desk_prices_new (LvDesk *desk);

G_END_DECLS
