#pragma once

#include "core/solve/lv-model.h"

G_BEGIN_DECLS

/* Solves for the least harm. Among equals, the later Divisions bear it, and then a list that is
 * over its limit ends as near to that as it can. */
LvOutcome lv_mend (LvModel *model);

G_END_DECLS
