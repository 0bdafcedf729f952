#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Stands in for AdwBreakpointBin, which libadwaita 1.2 lacks. It can be as narrow as its
 * width-request, whatever its child needs; whoever follows its property "narrow" makes the child
 * fit. */

#define LV_TYPE_BREAKPOINT_BIN (lv_breakpoint_bin_get_type ())
G_DECLARE_FINAL_TYPE (LvBreakpointBin, lv_breakpoint_bin, LV, BREAKPOINT_BIN, AdwBin)

/* Whether it has less than the width that its child needed while it was not narrow. */
gboolean lv_breakpoint_bin_get_narrow (LvBreakpointBin *self);

G_END_DECLS
