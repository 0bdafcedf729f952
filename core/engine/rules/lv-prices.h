#pragma once

#include "core/engine/rules/lv-pack.h"

G_BEGIN_DECLS

/* What a pack offers, and at what price. @army is an id. In a game without points all is offered,
 * at 0. Where a function returns FALSE, it leaves @out alone; @out may be NULL. */

/* The row for exactly this grade and size (either may be NULL): @army's own, else the general one.
 */
const LvPrice *lv_prices_find (const GPtrArray *prices, const char *army, const char *grade,
                               const char *size);

/* FALSE if the type does not come in that grade and size. */
gboolean lv_price_unit (const LvPack *pack, const char *army, const LvUnitType *type,
                        const LvGrade *grade, const LvSize *size, LvFigure *out);

/* Of a General, the Commander or an upgrade, from its rows; 0 if it has none. */
LvFigure lv_price_item (const LvPack *pack, const char *army, const GPtrArray *prices);

gboolean lv_upgrade_is_open (const LvUpgrade *upgrade, const char *army, const LvUnitType *type);

/* The size that a unit written as @size really has: the default, for a type that reads it so. */
const LvSize *lv_unit_type_read_size (const LvUnitType *type, const LvPack *pack,
                                      const LvSize *size);

G_END_DECLS
