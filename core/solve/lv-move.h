#pragma once

#include "core/engine/model/lv-edit.h"
#include "core/engine/rules/lv-report.h"

G_BEGIN_DECLS

/* One edit that a player might make. A move is a cheap proposal, which only a check of its result
 * can prove. It borrows from the report that it was proposed for. */

typedef enum
{
  LV_MOVE_REGRADE = 1 << 0,
  LV_MOVE_RESIZE = 1 << 1,
  LV_MOVE_DROP_UPGRADE = 1 << 2,
  LV_MOVE_TAKE_UPGRADE = 1 << 3,
  LV_MOVE_SWAP = 1 << 4,   /* for another type of the same slot */
  LV_MOVE_RETYPE = 1 << 5, /* to a type of another slot */
  LV_MOVE_ADD_UNIT = 1 << 6,
  LV_MOVE_TRANSFER = 1 << 7, /* to another Division */
  LV_MOVE_DETACH = 1 << 8,   /* to a new Division */
  LV_MOVE_REMOVE_UNIT = 1 << 9,
  LV_MOVE_ADD_DIVISION = 1 << 10,
  LV_MOVE_CONVERT_DIVISION = 1 << 11, /* to another type */
  LV_MOVE_MERGE_DIVISION = 1 << 12,
  LV_MOVE_REMOVE_DIVISION = 1 << 13,

  /* Those that leave every unit in its place and slot. */
  LV_MOVES_TUNING = LV_MOVE_REGRADE | LV_MOVE_RESIZE | LV_MOVE_DROP_UPGRADE | LV_MOVE_SWAP,
  LV_MOVES_REMOVING = LV_MOVE_REMOVE_UNIT | LV_MOVE_REMOVE_DIVISION,
  LV_MOVES_ALL = (1 << 14) - 1,
} LvMoveKinds;

typedef struct
{
  LvMoveKinds kind;
  LvPlace place; /* the unit or Division that it starts from */
  guint to;      /* the Division that it ends in */
  LvSubject is;  /* what the unit or Division becomes */
  const char *upgrade;
  int cost;   /* how far it strays from what the player chose, losses aside; a regrade is 10 */
  int losses; /* units that it deletes */
  int points; /* the change to expect in the total; 0 for a new, merged or converted Division */
} LvMove;

LvRoster *lv_move_apply (const LvMove *self, const LvReport *report);

/* Makes @unit, whose army, Division type and unit type are set, something that @slot takes and the
 * pack prices, as near to its grade and size as can be. A NULL @slot means any of the Division's.
 * FALSE if there is no such thing. */
gboolean lv_move_fit (LvSubject *unit, const LvPack *pack, const LvSlot *slot);

/* How often @id is among @ids: a file may give a unit one upgrade twice. */
guint lv_count_id (const char *const *ids, const char *id);

/* How many steps lie between two grades. NULL stands for the usual one. */
int lv_grade_distance (const LvPack *pack, const LvGrade *a, const LvGrade *b);

G_END_DECLS
