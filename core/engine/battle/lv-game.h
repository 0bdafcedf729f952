#pragma once

#include "core/engine/battle/lv-activation.h"
#include "core/engine/battle/lv-plan.h"

G_BEGIN_DECLS

/* One army's side of a game in progress. It is its list, its battle and its moves, so to store a
 * game, or to undo a move, keep the moves and play them again.
 *
 * It counts and never decides: nothing is lost, and no game ends, unless the player says so or the
 * rules leave no choice. A pack takes part by having entries with these ids. */

#define LV_NUMBER_BREAKS "breaks_at" /* of a Division; its `units` are the losses that count */
#define LV_NUMBER_LOSES "attrition_losses"    /* of the army */
#define LV_NUMBER_TRIES "reserve_activations" /* the Divisions in reserve that may be tried */
#define LV_NUMBER_BONUS "battle_bonus"        /* to the roll for the advantage */
#define LV_NUMBER_OBJECTIVES "objectives"
#define LV_STAT_HITS "bears" /* one more hit shakes the unit, and the next removes it */

/* A reminder has no id, and goes by its untranslated title. */
#define LV_REMINDER_GENERALS "Generals" /* what follows from losing one */
#define LV_REMINDER_OBJECTIVES "Objectives"

typedef enum
{
  LV_MOVE_MARK, /* a base is disordered, or the unit is hit */
  LV_MOVE_UNMARK,
  LV_MOVE_LOSE,
  LV_MOVE_RESTORE,
  LV_MOVE_ARRIVE, /* this and the next two are about the Division of the place */
  LV_MOVE_LOSE_GENERAL,
  LV_MOVE_RESTORE_GENERAL,
  LV_MOVE_NEXT_TURN,
  LV_N_MOVES,
} LvGameMove;

typedef enum
{
  LV_MARKS_NONE,
  LV_MARKS_DISORDER,
  LV_MARKS_HITS,
} LvMarkKind;

typedef struct
{
  LvMarkKind kind;
  int marks;
  int max_marks; /* its bases, or the hits that shake it */
  gboolean lost;
  gboolean shaken;
  LvSubject is; /* in the grade that it counts as now */
} LvGameUnit;

/* Losses, towards the number that breaks a Division or loses the game. */
typedef struct
{
  int lost;
  int limit; /* 0 if there is none */
} LvLosses;

typedef struct
{
  LvPost post;
  LvLosses losses;
  int general_lost_in; /* the turn, or 0 */
  LvGameUnit *units;
} LvGameDivision;

typedef struct
{
  LvReport *report;
  const LvBattleReport *battle; /* or NULL */
  int turn;
  int arrivals; /* in this turn */
  LvLosses losses;
  LvGameDivision *divisions;
} LvGame;

/* The battle that a roll of @die picks, or NULL. */
const LvBattleReport *lv_game_find_battle (const LvReport *report, int die);

/* Turn 1, with the reserves of @battle's saved plan. @battle may be NULL. */
LvGame *lv_game_new (const LvReport *report, const LvBattleReport *battle);
void lv_game_free (LvGame *self);

/* FALSE, with nothing changed, if the move cannot be made at @place. */
gboolean lv_game_play (LvGame *self, LvGameMove move, LvPlace place);

/* How many more losses reach the limit; LV_UNLIMITED if there is none. */
int lv_losses_count_left (LvLosses self);

/* The Divisions that are held back, and how many of them may still be tried in this turn (-1 if
 * no rule says). */
int lv_game_count_reserves (const LvGame *self);
int lv_game_count_tries (const LvGame *self);

/* The text of the reminder with @title, or NULL. */
const char *lv_game_get_reminder (const LvPack *pack, const char *title);

/* The dice pool of the units that are left; NULL in a game without one. */
LvActivation *lv_game_dup_activation (const LvGame *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvGame, lv_game_free)

G_END_DECLS
