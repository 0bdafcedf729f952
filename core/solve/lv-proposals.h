#pragma once

#include "core/solve/lv-move.h"

G_BEGIN_DECLS

/* The moves that the pack leaves open. Each function appends LvMove to @moves. */

GArray *lv_moves_new (void);

/* Moves of the given @kinds that start from one unit, from one Division, or add a Division. */
void lv_propose_for_unit (GArray *moves, const LvReport *report, LvPlace place, LvMoveKinds kinds);
void lv_propose_for_division (GArray *moves, const LvReport *report, guint index,
                              LvMoveKinds kinds);
void lv_propose_new_divisions (GArray *moves, const LvReport *report);

/* Brings a unit from each other Division that has one to suit the Division @to. */
void lv_propose_arrivals (GArray *moves, const LvReport *report, guint to);

/* Whether the pack knows all of a unit, or of a Division and its units. What it does not know may
 * be right under another pack, so nothing but a repair of that very error may touch it. */
gboolean lv_unit_is_known (const LvReport *report, LvPlace place);
gboolean lv_division_is_known (const LvReport *report, guint index);

/* Whether the unit is known, and no later one in its Division would serve as well. */
gboolean lv_unit_stands_for_its_kind (const LvReport *report, LvPlace place);

G_END_DECLS
