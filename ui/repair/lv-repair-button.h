#pragma once

#include "core/solve/lv-repair.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* One repair, with its change in points. */

#define LV_TYPE_REPAIR_BUTTON (lv_repair_button_get_type ())
G_DECLARE_FINAL_TYPE (LvRepairButton, lv_repair_button, LV, REPAIR_BUTTON, GtkButton)

void lv_repair_button_show (LvRepairButton *self, const LvRepair *repair);

G_END_DECLS
