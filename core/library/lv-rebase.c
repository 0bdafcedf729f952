#include "core/library/lv-rebase.h"

#include "core/engine/model/lv-edit.h"
#include "core/library/lv-merge.h"

static LvMergeState *
split (const LvRoster *roster, const char *item)
{
  g_autoptr (LvRevision) revision = lv_revision_new_bare (item, roster);

  return lv_merge_state_new (revision);
}

LvRoster *
lv_roster_rebase (const LvRoster *state, const LvRoster *before, const LvRoster *after,
                  const char *item)
{

  g_autoptr (LvMergeState) base = split (before, item);
  g_autoptr (LvMergeState) own = split (state, item);
  g_autoptr (LvMergeState) theirs = split (after, item);
  g_autoptr (LvMergeState) merged = lv_merge_by_unit (base, theirs, own);

  return lv_merge_state_to_roster (merged);
}
