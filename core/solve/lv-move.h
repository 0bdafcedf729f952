#pragma once

#include "core/engine/rules/lv-report.h"

G_BEGIN_DECLS

/* The edits that the optimiser may make. None gives a unit another type, since those are other
 * figures. */

typedef enum
{
  LV_MOVE_REGRADE = 1 << 0,
  LV_MOVE_RESIZE = 1 << 1,
  LV_MOVE_DROP_UPGRADE = 1 << 2,
  LV_MOVE_TAKE_UPGRADE = 1 << 3,
  LV_MOVE_RESPELL = 1 << 4,  /* a type that the pack does not know */
  LV_MOVE_TRANSFER = 1 << 5, /* to another Division */
  LV_MOVE_ADD_UNIT = 1 << 6,
  LV_MOVE_REMOVE_UNIT = 1 << 7,
  LV_MOVE_ADD_DIVISION = 1 << 8,
  LV_MOVE_CONVERT_DIVISION = 1 << 9, /* to another type */
  LV_MOVE_REMOVE_DIVISION = 1 << 10,

  LV_MOVES_ALTERING =
      LV_MOVE_REGRADE | LV_MOVE_RESIZE | LV_MOVE_DROP_UPGRADE | LV_MOVE_TAKE_UPGRADE,
} LvMoveKinds;

/* What is done to one unit or Division. As a pattern, it stands for every move that has one of its
 * kinds and agrees with it wherever it is not LV_NOWHERE or NULL. */
typedef struct
{
  LvMoveKinds kinds;
  int division; /* indices into the list as it was */
  int unit;
  const LvUnitType *type;
  const LvGrade *grade;                /* of a new unit */
  const LvDivisionType *division_type; /* of a new or converted Division, or the one added to */
} LvMove;

#define LV_MOVE(of_kinds) ((LvMove){ (of_kinds), LV_NOWHERE, LV_NOWHERE })

/* Units of one Division that a player could not tell apart count as one unit here. */
gboolean lv_move_matches (const LvMove *self, const LvMove *pattern, const LvRoster *roster);

/* Whether two units have the same type, grade, size, upgrades and army. */
gboolean lv_units_are_alike (const LvUnit *a, const LvUnit *b);

/* How often @id is among @ids: a file may give a unit one upgrade twice. */
guint lv_count_id (const char *const *ids, const char *id);

/* What making @was into @is involves. */
LvMoveKinds lv_move_kinds_between (const LvUnit *was, const LvUnit *is);

G_END_DECLS
