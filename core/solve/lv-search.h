#pragma once

#include "core/solve/lv-goal.h"
#include "core/solve/lv-move.h"

#include <gio/gio.h>

G_BEGIN_DECLS

/* The search behind every repair. It is greedy: it mends one error at a time by the move that looks
 * best once checked, and saves points last. Effort is counted in units checked, not in time, so the
 * answers are the same on every machine. */

/* A list on the way to the goal. */
typedef struct
{
  LvReport *report;
  LvDistance distance;
  int cost;    /* of the moves so far */
  LvMove last; /* only its kind and pack entries are still valid */
} LvAttempt;

/* What deleting a unit costs, beside a move's own cost. */
typedef enum
{
  LV_LOSS_ACCEPTABLE = 24,
  LV_LOSS_LAST_RESORT = 200,
} LvLossCost;

typedef struct
{
  LvReport *origin; /* with an id for every unit */
  LvGoal *goal;
  LvLossCost loss_cost;
  const char *spared_division; /* an id; no points are saved on these, if they are set */
  const LvUnitType *spared_type;
  gint64 effort; /* that is left */
  GCancellable *cancellable;
  gboolean gave_up;
} LvSearch;

/* @report again, with an id for each unit that lacks one. Its findings are in the same places. */
LvReport *lv_search_prepare (const LvReport *report);

/* An organiser's acceptance holds only for the very list that it was given for. So from here on the
 * origin's accepted findings are errors again, which any repair must mend too. */
void lv_search_drop_acceptances (LvSearch *self);

void lv_search_clear (LvSearch *self);

LvAttempt *lv_search_start (LvSearch *self);

/* @from after @move, or after any edit; NULL if the search must give up or the list is too large.
 */
LvAttempt *lv_search_try (LvSearch *self, const LvAttempt *from, const LvMove *move);
LvAttempt *lv_search_try_roster (LvSearch *self, const LvAttempt *from, const LvRoster *roster);

/* The attempts (LvAttempt) that one of @moves, of the given @kinds, brings nearer than @from, best
 * first. The cheapest moves are tried first, until @enough have succeeded. Sorts @moves. */
GPtrArray *lv_search_advance (LvSearch *self, const LvAttempt *from, GArray *moves,
                              LvMoveKinds kinds, guint enough);

/* Each replaces *@attempt with one that has gone further, and says whether it went all the way: to
 * no error but that of points, to that one gone too by moves of @kinds, and both. */
gboolean lv_search_mend (LvSearch *self, LvAttempt **attempt);
gboolean lv_search_save_points (LvSearch *self, LvAttempt **attempt, LvMoveKinds kinds);
gboolean lv_search_finish (LvSearch *self, LvAttempt **attempt);

int lv_search_get_cost (const LvSearch *self, const LvMove *move);

void lv_attempt_free (LvAttempt *self);

/* Frees *@attempt, and puts @next in its place. */
void lv_attempt_replace (LvAttempt **attempt, LvAttempt *next);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvAttempt, lv_attempt_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LvSearch, lv_search_clear)

G_END_DECLS
