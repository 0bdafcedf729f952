#pragma once

#include "core/engine/rules/lv-pack.h"

G_BEGIN_DECLS

/* Whether the data holds @rule: one on units, per so many points, whatever their upgrades. */
gboolean lv_bs_holds_allowance (const LvPack *pack, const LvAllowance *rule);

/* Sentences on which of @pack's values are provisional, and on what the data leaves out. */
GPtrArray *lv_bs_list_notes (const LvPack *pack);

G_END_DECLS
