#pragma once

#include "core/collection/lv-collection.h"
#include "core/engine/model/lv-edit.h"

G_BEGIN_DECLS

/* Which of a collection's figures stand for each unit of a list. As many units get figures as can,
 * and a named unit gets the regiment of its name unless another would then go without. */

typedef struct
{
  LvPlace place;
  const LvUnitReport *unit;
  const LvHolding *holding; /* NULL if none is left for it */
} LvPackedUnit;

typedef struct
{
  LvCollection *collection;
  LvReport *report;
  LvPackedUnit *units; /* in the list's order */
  guint n_units;
} LvPacking;

LvPacking *lv_packing_new (const LvCollection *collection, const LvReport *report);
void lv_packing_free (LvPacking *self);

/* Whether the unit at @place goes without figures. */
gboolean lv_packing_lacks (const LvPacking *self, LvPlace place);

/* A line for each type that falls short: "Cossacks: 4 needed, 2 owned." NULL if none does. */
char *lv_packing_dup_shortfall (const LvPacking *self);

/* The names of the regiments that could be @unit, and that the list has not named all of yet. */
GStrv lv_collection_dup_names (const LvCollection *self, const LvReport *report,
                               const LvUnitReport *unit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvPacking, lv_packing_free)

G_END_DECLS
