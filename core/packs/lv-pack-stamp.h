#pragma once

#include "core/engine/model/lv-roster.h"
#include "core/engine/rules/lv-pack.h"

G_BEGIN_DECLS

/* How a list records its pack. */

/* An empty list. @limit is ignored in a game without points. */
LvRoster *lv_roster_new_for_army (const LvPack *pack, const LvArmy *army, int limit);

/* @roster, recording @pack as the one that it was last checked with. */
LvRoster *lv_roster_stamp_pack (const LvRoster *roster, const LvPack *pack);

/* @roster naming @pack, but with its old fingerprint, from which the change can be explained. */
LvRoster *lv_roster_switch_pack (const LvRoster *roster, const LvPack *pack);

G_END_DECLS
