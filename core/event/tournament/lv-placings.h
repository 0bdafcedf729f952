#pragma once

#include "core/event/tournament/lv-tournament.h"

G_BEGIN_DECLS

/* The standings of a tournament. (An LvStanding is how sure a rule is.) */

typedef struct
{
  const LvPlayer *player; /* lent by the tournament */
  guint rank;             /* from 1; shared by those whom no tie-break parts */
  int score;              /* with byes, and less penalties */
  int penalty;
  int played;
  int won;
  int drawn;
  int lost;
  int byes;
  int tie_breaks[LV_N_TIE_BREAKS]; /* in tenths, as scores are */
} LvPlacing;

/* An LvPlacing for each entrant who is no spare, the best first. One who dropped out before being
 * drawn has none. */
GArray *lv_placings_list (const LvTournament *tournament, const LvScoring *scoring);

/* "1 bye · Penalty 2 · Dropped"; NULL if there is none of those. */
char *lv_placing_dup_remarks (const LvPlacing *self);

G_END_DECLS
