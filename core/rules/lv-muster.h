#pragma once

#include "core/rules/lv-report.h"

G_BEGIN_DECLS

/* New lists, Divisions and units with sensible choices and fresh ids. */

/* An empty list. @limit is ignored in a game without points. */
LvRoster *lv_muster_roster (const LvPack *pack, const LvArmy *army, int limit);

/* A Division of @army's with its compulsory units. It is allied if @army is not @roster's. */
LvDivision *lv_muster_division (const LvPack *pack, const LvRoster *roster, const LvArmy *army,
                                const LvDivisionType *type);

/* A unit of @type, in the grade nearest the usual one that @slot (which may be NULL) allows.
 * NULL if the type has no such grade. */
LvUnit *lv_muster_unit (const LvPack *pack, const LvArmy *army, const LvSlot *slot,
                        const LvUnitType *type);

/* @roster, recording @pack as the one that it was last checked with. */
LvRoster *lv_roster_stamp_pack (const LvRoster *roster, const LvPack *pack);

/* @roster naming @pack, but with its old fingerprint, from which the change can be explained. */
LvRoster *lv_roster_switch_pack (const LvRoster *roster, const LvPack *pack);

G_END_DECLS
