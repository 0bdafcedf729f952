#pragma once

#include "core/engine/model/lv-edit.h"
#include "core/engine/rules/lv-report.h"

G_BEGIN_DECLS

/* A game with a dice pool: each die may go to one unit whose activation number it meets. */

#define LV_DIE_FACES 6

typedef struct
{
  int units;
  int commanders; /* that add a die */
  int pool;
  LvStanding standing; /* of the pool's size */

  /* able[f]: the units that a die showing f could activate. able[0] is 0. A unit for which the pack
   * gives no activation number is in none. */
  int able[LV_DIE_FACES + 1];

  double *at_least; /* [k]: the chance that k or more units can act, for k from 0 to `units` */
  double expected;
} LvActivation;

gboolean lv_pack_has_activation (const LvPack *pack);

/* Works out the odds by counting, not by trial. Chances are right to about 1e-12. */
LvActivation *lv_activation_new (const LvReport *report);
void lv_activation_free (LvActivation *self);

/* "6 dice: 4 for units and 2 for commanders (our ruling)" */
char *lv_activation_dup_pool (const LvActivation *self);

/* "On average 3.53 of 4 units can act." */
char *lv_activation_dup_mean (const LvActivation *self);

/* at_least[k] as "97.5%". Never "0%" or "100%" unless that is exactly so. */
char *lv_activation_dup_chance (const LvActivation *self, int k);

/* The values of k, at most @max_rows of them, over which the chance does nearly all its falling. */
void lv_activation_get_range (const LvActivation *self, int max_rows, int *first, int *last);

/* Reads dice as typed, "1, 2 3", into an array of int. Fails if one is no face of a die, or if
 * there are more than the pool has. */
GArray *lv_activation_read_dice (const LvActivation *self, const char *text, GError **error);

typedef struct
{
  LvPlace place;
  int needs;
  int die;
} LvOrder;

/* Gives @dice to as many units as can be (LvOrder, in the list's order). Where there is a choice,
 * the units that are hardest to activate get them. */
GArray *lv_activation_assign (const LvReport *report, const GArray *dice);

/* An order with @die for each unit that it can activate (LvOrder, in the list's order). */
GArray *lv_activation_list_takers (const LvReport *report, int die);

/* One LvOrder for each of @dice, in their order, as lv_activation_assign() gives them out. One that
 * goes to no unit needs 0. */
GArray *lv_activation_deal (const LvReport *report, const GArray *dice);

/* Gives die @index of a @deal to @taker, or to none if that is NULL. The die that @taker had goes
 * to the unit that loses this one, if it can use it. */
void lv_deal_give (GArray *deal, guint index, const LvOrder *taker);

/* "With these dice 2 units can act.", and "Ladoga in 1st Division, needing 3". */
char *lv_orders_dup_summary (const GArray *orders);
char *lv_order_dup_text (const LvOrder *self, const LvReport *report);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvActivation, lv_activation_free)

G_END_DECLS
