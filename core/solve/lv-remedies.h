#pragma once

#include "core/solve/lv-move.h"

G_BEGIN_DECLS

/* The moves (LvMove) that bear on @finding, an error other than the points limit's. */
GArray *lv_remedies_for (const LvReport *report, const LvFinding *finding);

/* The moves of @kinds that save points. */
GArray *lv_remedies_for_points (const LvReport *report, LvMoveKinds kinds);

/* Whether @move makes one more unit of a kind that the list may have no more of. */
gboolean lv_move_exceeds_allowance (const LvMove *move, const LvReport *report);

/* Whether @rule, which may be NULL, is a modifier that Divisions earn, such as a battle bonus. */
gboolean lv_number_is_bonus (const LvNumber *rule);

G_END_DECLS
