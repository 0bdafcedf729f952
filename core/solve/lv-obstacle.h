#pragma once

#include "core/solve/lv-model.h"

G_BEGIN_DECLS

/* What stands in the way of a legal list. Errors are of LV_FIX_ERROR. */

/* Fails for an error of @report that the optimiser never mends, such as an unknown entry. */
gboolean lv_obstacle_rule_out (const LvReport *report, GError **error);

/* Says why the model of @report with @options had no solution, but @outcome. */
void lv_obstacle_explain (const LvReport *report, const LvModelOptions *options, LvOutcome outcome,
                          GError **error);

G_END_DECLS
