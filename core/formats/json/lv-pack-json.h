#pragma once

#include "core/engine/rules/lv-pack.h"
#include "core/io/lv-json.h"

G_BEGIN_DECLS

/* One entry of what `livret-cli pack list` prints. */
json_t *lv_pack_to_json (const LvPack *pack);

G_END_DECLS
