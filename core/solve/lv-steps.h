#pragma once

#include "core/solve/lv-repair.h"

G_BEGIN_DECLS

/* The repair that makes @before into @after. Its words come from comparing the two lists by ids,
 * not from the moves that led there, so they are true of the result. Units of the Division @here,
 * which may be LV_NOWHERE, are named without it. */
LvRepair *lv_repair_new (const LvReport *before, const LvReport *after, int here);

/* The same for two lists that differ only in their plan for @battle. */
LvRepair *lv_repair_new_for_plan (const LvReport *before, const LvReport *after,
                                  const char *battle);

G_END_DECLS
