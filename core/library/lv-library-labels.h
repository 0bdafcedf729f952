#pragma once

#include "core/library/lv-changes.h"
#include "core/library/lv-library.h"

G_BEGIN_DECLS

/* How lists and their history are described, in the window and on the command line alike. */

/* "Legal", "Illegal", "Not checked" or "In conflict". @report is lv_item_check()'s, so may be NULL.
 */
const char *lv_item_get_state (const LvItem *item, const LvReport *report);

/* "Russia · 985 / 1000 points · Legal (provisional)" */
char *lv_item_dup_summary (const LvItem *item, const LvReport *report);

/* Its player, or else its owner, and its tags: "Ann · 1812, league". */
char *lv_item_dup_labels (const LvItem *item);

/* As lv_changes_between_rosters(), with the owner, the tags and the bin too. */
GPtrArray *lv_changes_between_revisions (const LvRevision *before, const LvRevision *after,
                                         LvPackStore *packs);

/* What the revision at @index of a list's @history did; never empty. */
GPtrArray *lv_changes_made_by (const GPtrArray *history, guint index, LvPackStore *packs);

G_END_DECLS
