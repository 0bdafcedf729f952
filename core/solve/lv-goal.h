#pragma once

#include "core/engine/rules/lv-report.h"

G_BEGIN_DECLS

/* What a search is to achieve: which errors may stay, and so how far any list is from being done.
 * An error is known again after an edit by its tag and the ids of what it names, so every unit must
 * have an id. */

typedef struct LvGoal LvGoal;

typedef struct
{
  int surplus;  /* units and Divisions that must change or go */
  int shortage; /* 2 for a missing unit; 1 for a Division, so that a hopeless last one can go */
  int points;   /* that must be saved */
  int over;     /* points over the limit, whether or not that may stay */
  const LvFinding *next; /* the error to mend first, points aside; lent by the report */
} LvDistance;

/* No error may stay. */
LvGoal *lv_goal_new_legal (void);

/* The errors of @report may stay, but not grow; @target, unless it is NULL, must go. Only a list
 * that is over its points limit may go further over. @report must outlive the goal. */
LvGoal *lv_goal_new_no_worse (const LvReport *report, const LvFinding *target);

LvDistance lv_goal_measure (LvGoal *self, const LvReport *report);
void lv_goal_free (LvGoal *self);

/* Whether @a is nearer than @b, points aside. A surplus counts before any shortage, because ridding
 * a Division of one often leaves it short. */
gboolean lv_distance_is_nearer (const LvDistance *a, const LvDistance *b);

G_END_DECLS
