#pragma once

#include "ui/army/lv-army-rows.h"

G_BEGIN_DECLS

/* The line in a Division's foot that adds the units typed into it: "4 vet jägers". */

#define LV_TYPE_QUICK_ADD (lv_quick_add_get_type ())
G_DECLARE_FINAL_TYPE (LvQuickAdd, lv_quick_add, LV, QUICK_ADD, GtkEntry)

void lv_quick_add_show (LvQuickAdd *self, const LvReport *report, guint division);

G_END_DECLS
