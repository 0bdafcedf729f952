#pragma once

#include "core/engine/rules/lv-pack.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* A unit's map symbol, in the colour of the text round it. */

#define LV_TYPE_SYMBOL_ICON (lv_symbol_icon_get_type ())
G_DECLARE_FINAL_TYPE (LvSymbolIcon, lv_symbol_icon, LV, SYMBOL_ICON, GtkWidget)

GtkWidget *lv_symbol_icon_new (LvSymbol symbol);
void lv_symbol_icon_set_symbol (LvSymbolIcon *self, LvSymbol symbol);

G_END_DECLS
