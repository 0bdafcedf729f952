#pragma once

#include "core/engine/rules/lv-report.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* The army's units as a bar, filled as far as those held back, with the legal range bracketed under
 * it. */

#define LV_TYPE_RESERVE_BAR (lv_reserve_bar_get_type ())
G_DECLARE_FINAL_TYPE (LvReserveBar, lv_reserve_bar, LV, RESERVE_BAR, GtkWidget)

void lv_reserve_bar_show (LvReserveBar *self, const LvReport *report, const LvBattleReport *battle);

G_END_DECLS
