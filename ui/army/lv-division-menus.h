#pragma once

#include "core/engine/rules/lv-report.h"

#include <gio/gio.h>

G_BEGIN_DECLS

/* Menus of the types of Division that a list may have: its army's, then each ally's. The list's
 * army must be known. Each item's target is "(ss)", the ids of an army and of its type. */

/* Shows what each would cost, and activates row.add-division. */
GMenu *lv_division_menu_new_add (const LvReport *report);

/* Activates row.change-type. */
GMenu *lv_division_menu_new_change (const LvReport *report);

G_END_DECLS
