#pragma once

#include "core/library/lv-revision.h"

G_BEGIN_DECLS

/* The list as it would be if someone's edits, which made @after out of @before, had been made to
 * @state instead. It goes by single units, and their edits win. NULL if that makes no list.
 * @item is the list's id in the library. */
LvRoster *lv_roster_rebase (const LvRoster *state, const LvRoster *before, const LvRoster *after,
                            const char *item);

G_END_DECLS
