#pragma once

#include "core/engine/rules/lv-pack.h"

#include <cairo.h>

G_BEGIN_DECLS

/* Draws a military map symbol in the current source colour, filling a box at the origin. Three
 * wide to two high looks best. */
void lv_symbol_draw (cairo_t *cr, LvSymbol symbol, double width, double height);

G_END_DECLS
