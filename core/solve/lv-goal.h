#pragma once

#include "core/engine/rules/lv-report.h"

G_BEGIN_DECLS

/* Which errors may stay in a list. An error is known again after an edit by its tag and the ids of
 * what it names, so every unit must have an id. */

typedef struct LvGoal LvGoal;

/* An error apart from its wording and from where its cause now stands in the list. Errors that
 * differ in nothing here count as one, and so must go together. */
typedef struct
{
  LvTag tag;
  int slot;             /* or LV_NOWHERE */
  const char *rule;     /* as in the finding; for too many Divisions, their type */
  const char *division; /* an id; for too many Divisions, the ally's */
  const char *unit;
} LvFault;

/* With no @target, none may stay. With one, that must go, and the other errors of @report may stay
 * but not grow; only a list that is over its points limit may go further over. @report must outlive
 * the goal. */
LvGoal *lv_goal_new (const LvReport *report, const LvFinding *target);
void lv_goal_free (LvGoal *self);

/* How much of @fault may stay, in points, units or Divisions. */
int lv_goal_get_leeway (const LvGoal *self, LvFault fault);
gboolean lv_goal_tolerates (const LvGoal *self, const LvReport *report, const LvFinding *finding);

gboolean lv_goal_is_met (LvGoal *self, const LvReport *report);

G_END_DECLS
