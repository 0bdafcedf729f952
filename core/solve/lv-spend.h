#pragma once

#include "core/solve/lv-repair.h"

G_BEGIN_DECLS

/* What the points that are left would buy. */

typedef enum
{
  LV_OFFER_BONUS, /* earns a modifier that the pack gives for Divisions */
  LV_OFFER_ADDITION,
  LV_OFFER_UPGRADE,
} LvOfferKind;

typedef struct
{
  LvOfferKind kind;
  int division; /* that it is for; LV_NOWHERE for a new one */
  char *gain;   /* for a bonus, "Battle bonus +1" */
  LvRepair *repair;
} LvOffer;

/* The offers (LvOffer) that keep the list within its limit and make no new error: bonuses first,
 * then each Division's, then new Divisions. A new unit is offered in another size than the default
 * only where that is too dear. A bonus that the points left cannot buy comes with the savings that
 * pay for it. @cancellable and @gave_up are as for lv_repairs_find(). */
GPtrArray *lv_offers_find (const LvReport *report, GCancellable *cancellable, gboolean *gave_up);

G_END_DECLS
