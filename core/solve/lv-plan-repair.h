#pragma once

#include "core/solve/lv-repair.h"

G_BEGIN_DECLS

/* Adds to @repairs the ways to bring @battle's plan within its bounds: those that post the fewest
 * Divisions anew, and then the fewest units. */
void lv_plan_find_repairs (const LvReport *report, const LvBattleReport *battle,
                           GPtrArray *repairs);

G_END_DECLS
