#pragma once

#include "core/engine/model/lv-roster.h"

G_BEGIN_DECLS

/* Merges two edits of @base unit by unit. Where both changed one unit or one of the Division's own
 * details differently, @ours has its way and @disputed is set. */
LvDivision *lv_division_merge (const LvDivision *base, const LvDivision *ours,
                               const LvDivision *theirs, gboolean *disputed);

G_END_DECLS
