#pragma once

#include "core/engine/rules/lv-report.h"

G_BEGIN_DECLS

/* New Divisions and units with sensible choices and fresh ids. */

/* A Division of @army's with its compulsory units. It is allied if @army is not @roster's. */
LvDivision *lv_division_new_default (const LvPack *pack, const LvRoster *roster, const LvArmy *army,
                                     const LvDivisionType *type);

/* A unit of @type, in the grade nearest the usual one that @slot (which may be NULL) allows.
 * NULL if the type has no such grade. */
LvUnit *lv_unit_new_default (const LvPack *pack, const LvArmy *army, const LvSlot *slot,
                             const LvUnitType *type);

G_END_DECLS
