#pragma once

#include "core/engine/rules/lv-pack.h"

G_BEGIN_DECLS

/* Makes house rules of the values that the user has given to the unsealed @pack, and that @before
 * did not have. What they have only confirmed stays the rulebook's. */
void lv_pack_mark_house_rules (LvPack *pack, const LvPack *before);

G_END_DECLS
