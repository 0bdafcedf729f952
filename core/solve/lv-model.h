#pragma once

#include "core/collection/lv-packing.h"
#include "core/solve/lv-catalogue.h"
#include "core/solve/lv-goal.h"
#include "core/solve/lv-harm.h"
#include "core/solve/lv-program.h"
#include "core/solve/lv-repair.h"

G_BEGIN_DECLS

/* The one optimiser: all that a list could be edited into, as an integer program. Every solution is
 * a list that meets the goal. Repairs, filling and building differ only in what they optimise.
 *
 * Units are counted, never told apart. Those of the list form lots, each of which is shared out
 * between staying, leaving and being removed. Units that leave one home arrive in another. */

/* Where units can be: a Division of the list, as it is or as another type; or all the new Divisions
 * of one type, among which the units are dealt afterwards. */
typedef struct
{
  const LvListedDivision *listed;
  int division;     /* or LV_NOWHERE */
  gboolean as_is;   /* it is the Division's present type */
  gboolean earning; /* these new Divisions each earn the bonus */
  guint column;     /* how many Divisions it stands for */
  GArray *members;  /* guint: the variables that put units in it */
} LvHome;

/* Units of one Division that the optimiser has no reason to tell apart. */
typedef struct
{
  guint division;
  GArray *units;      /* guint indices, ascending */
  LvTagSet tolerated; /* the faults that they may keep */
  gboolean frozen;
  gboolean unowned; /* the collection has no figures for them */
  guint row;
} LvLot;

typedef enum
{
  LV_ROLE_HOME,
  LV_ROLE_DISBAND,
  LV_ROLE_STAY, /* perhaps altered, as those that leave may be */
  LV_ROLE_LEAVE,
  LV_ROLE_REMOVE,
  LV_ROLE_ARRIVE,
  LV_ROLE_ADD,
} LvRole;

/* What a column of the program counts. */
typedef struct
{
  LvRole role;
  LvMove move; /* of no kinds, if it is no edit */
  int harm;
  const LvHome *home;
  const LvLot *lot;
  const LvUnit *kind;
  const LvListedUnit *unit; /* that kind in that home */
  int slot;                 /* or LV_NOWHERE */
  int max;
  guint column;
} LvVariable;

typedef struct
{
  LvReport *origin; /* with an id for every unit */
  LvReport *strict; /* the same without acceptances, which hold only for that very list */
  LvPurpose purpose;
  const LvNumber *bonus_rule; /* or NULL */
  LvCollection *collection;   /* or NULL */
  LvPacking *packing;         /* of the origin, if there is a collection */
  LvGoal *goal;
  LvCatalogue *catalogue;

  GPtrArray *homes; /* LvHome */
  GPtrArray *lots;  /* LvLot */
  GArray *variables;
  GArray *loans; /* guint: the columns of units that the collection lacks */
  LvProgram *program;

  /* Rows */
  guint harm;
  guint points; /* without the commander's */
  guint bonus;
} LvModel;

typedef struct
{
  LvPurpose purpose;
  const LvFinding *target; /* as for lv_goal_new() */
  const LvBounds *bounds;  /* or NULL */
  gboolean counts_bonus;   /* of new Divisions too, which makes the program larger */
  GCancellable *cancellable;
} LvModelOptions;

/* NULL if the list or the pack is too large. @report's army must be known. */
LvModel *lv_model_new (const LvReport *report, const LvModelOptions *options);
void lv_model_free (LvModel *self);

#define lv_model_get_variable(self, index) (&g_array_index ((self)->variables, LvVariable, index))

/* Rules out the moves that match @pattern; and lets them in again, unless they were declined. */
void lv_model_forbid (LvModel *self, const LvMove *pattern);
void lv_model_permit_all (LvModel *self);

/* Lets the list have units that the collection lacks, and returns the row that counts them. */
guint lv_model_permit_loans (LvModel *self);

/* The list that the last solution stands for, checked. NULL if the check does not confirm it. */
LvReport *lv_model_read (LvModel *self);

/* The stages of lv_model_new(). The first is FALSE if there would be too many variables. */
gboolean lv_model_add_variables (LvModel *model, const LvModelOptions *options);
void lv_model_add_rules (LvModel *self);
void lv_model_add_stock (LvModel *self);

/* The kinds (LvUnit) of @type that @was could be made into; or if that is NULL, that could be new.
 * A grade or size that the pack does not price is only ever kept. */
GPtrArray *lv_model_list_kinds (const LvModel *self, const LvUnitType *type, const char *army,
                                const LvUnit *was);

/* The modifier that Divisions earn for the army, such as a battle bonus; or NULL. */
const LvNumber *lv_pack_find_bonus (const LvPack *pack);
gboolean lv_model_earns_bonus (const LvModel *self, const LvUnitReport *unit);

/* An id that no part of @roster has, and that follows from @seed and *@count, which it raises. */
char *lv_id_new_seeded (const LvRoster *roster, const char *seed, guint *count);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvModel, lv_model_free)

G_END_DECLS
