#pragma once

#include "core/solve/lv-move.h"

G_BEGIN_DECLS

/* How far each edit strays from what a player chose, or would choose. The optimiser finds the edits
 * with the least harm in all. */

typedef enum
{
  LV_PURPOSE_KEEP_UNITS,  /* a repair that removes units only as a last resort */
  LV_PURPOSE_FEWER_EDITS, /* one that removes a unit instead of downgrading three */
  LV_PURPOSE_SPEND,       /* removes no unit, and only improves those that are not at fault */
} LvPurpose;

int lv_harm_of_change (const LvPack *pack, const LvUnit *was, const LvUnit *is);
int lv_harm_of_transfer (const LvUnit *unit);

/* Of losing @unit from the Division @index. */
int lv_harm_of_removal (LvPurpose purpose, const LvReport *report, guint index, const LvUnit *unit);

/* What is left of the harm of a @removal when the player has no figures for the unit. */
int lv_harm_if_unowned (int removal);

int lv_harm_of_addition (LvPurpose purpose, const LvPack *pack, const LvSubject *unit);

/* Of @kind, which is one of the moves of a whole Division. @division is NULL for a new one. Its
 * units' harm is extra. */
int lv_harm_to_division (LvPurpose purpose, LvMoveKinds kind, const LvDivision *division);

/* Of a Division that no longer earns the bonus that it did. */
#define LV_HARM_OF_LOST_BONUS 15

/* The position of @grade among the pack's, which are worst first. NULL gives the usual one's. */
int lv_grade_get_rank (const LvPack *pack, const LvGrade *grade);

G_END_DECLS
