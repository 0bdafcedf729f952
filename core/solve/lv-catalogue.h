#pragma once

#include "core/engine/rules/lv-slots.h"
#include "core/engine/rules/lv-terms.h"

G_BEGIN_DECLS

/* What the check says of each type of Division, and of each kind of unit in it. Each answer comes
 * from checking a list that holds nothing else, so the optimiser prices and bans nothing itself.
 * The catalogue keeps all that it returns. */

typedef struct LvCatalogue LvCatalogue;

/* A set of LvTag. */
typedef guint64 LvTagSet;
#define LV_TAG_BIT(tag) ((LvTagSet) 1 << (tag))

typedef struct
{
  const char *army;
  const LvDivisionReport *report; /* of an empty one */
  LvTagSet faults;                /* that no units could mend */
  GHashTable *units;              /* private */
} LvListedDivision;

typedef struct
{
  const LvUnitReport *report;
  LvTagSet faults; /* that the rest of the list has no bearing on */
  LvSlotSet slots; /* that it may fill */
} LvListedUnit;

/* For lists with the pack, terms and army of @report, which must outlive the catalogue. */
LvCatalogue *lv_catalogue_new (const LvReport *report);
void lv_catalogue_free (LvCatalogue *self);

/* The one unit that stands for all with @unit's choices. It has no id or name. */
const LvUnit *lv_catalogue_get_kind (LvCatalogue *self, const LvUnit *unit);

/* @army is NULL for the list's own. The pack need not know either id. */
const LvListedDivision *lv_catalogue_get_division (LvCatalogue *self, const char *army,
                                                   const char *type);
const LvListedUnit *lv_catalogue_get_unit (LvCatalogue *self, const LvListedDivision *division,
                                           const LvUnit *kind);

/* Whether an error with @tag lies in the unit or Division that it names, and in nothing else. */
gboolean lv_tag_is_intrinsic (LvTag tag);

G_END_DECLS
