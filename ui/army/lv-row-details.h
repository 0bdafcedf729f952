#pragma once

#include "ui/army/lv-army-rows.h"

G_BEGIN_DECLS

/* The items of a row's menu, and their actions, for locks, the player's own regiments, and a
 * scenario's armies, notes and turns of arrival. */

void lv_row_details_install_for_unit (GtkWidgetClass *widget_class);
void lv_row_details_install_for_division (GtkWidgetClass *widget_class);

void lv_row_details_offer_for_unit (GMenu *menu, const LvRowState *state);
void lv_row_details_offer_for_division (GMenu *menu, const LvRowState *state);

G_END_DECLS
