#pragma once

#include "core/engine/battle/lv-activation.h"
#include "core/io/lv-json.h"

G_BEGIN_DECLS

/* What `livret-cli reserves` prints for @battles, which are some of @report's. */
json_t *lv_reserves_to_json (const LvReport *report, const LvBattleReport *battles,
                             guint n_battles);

/* What `livret-cli activate` prints. @orders is NULL if no dice were given. */
json_t *lv_activation_to_json (const LvActivation *activation, const GArray *orders);

G_END_DECLS
