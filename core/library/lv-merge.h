#pragma once

#include "core/library/lv-revision.h"

G_BEGIN_DECLS

/* A revision split into the fields that merge by themselves: each Division, each reserve plan, each
 * tag and each of the list's own details. Unit ids and the pack's version and fingerprint go with
 * the fields but are never a difference, because merely opening a list may change them. */

typedef struct LvMergeState LvMergeState;

/* NULL gives no fields, which is what revisions with no common ancestor started from. */
LvMergeState *lv_merge_state_new (const LvRevision *revision);
void lv_merge_state_free (LvMergeState *self);

/* Each field as the side that changed it has it. One that they changed differently is *contested*,
 * and stays as @ours has it. A contested field equals no other, so when @base is itself a merge,
 * two people who resolved one conflict differently are in conflict again. The result is deleted
 * only if both sides are: an edit outlives a deletion that did not know of it. */
LvMergeState *lv_merge_three_way (const LvMergeState *base, const LvMergeState *ours,
                                  const LvMergeState *theirs);

/* The same, but a Division that both changed is contested only where lv_division_merge() finds a
 * dispute. */
LvMergeState *lv_merge_by_unit (const LvMergeState *base, const LvMergeState *ours,
                                const LvMergeState *theirs);

gboolean lv_merge_state_has_conflict (const LvMergeState *self);

/* The automatic merge of @parents that has these fields. NULL if they make no list: if a plan names
 * a Division that has gone, a unit is in two places, or the whole is past the stated limits. */
LvRevision *lv_merge_state_to_revision (const LvMergeState *self, const char *const *parents);

/* The same, signed by LV_MERGE_AUTHOR. */
LvRevision *lv_merge_state_to_signed_revision (const LvMergeState *self,
                                               const char *const *parents);

/* The list alone, or NULL for the same reasons. */
LvRoster *lv_merge_state_to_roster (const LvMergeState *self);

/* Whether two Divisions are equal but for their units' ids. */
gboolean lv_divisions_agree (const LvDivision *a, const LvDivision *b);

/* Whether two lists are equal but for their own and their units' ids, and their pack's version. */
gboolean lv_rosters_agree (const LvRoster *a, const LvRoster *b);

/* Whether two revisions of one item say the same, whoever made them and when. */
gboolean lv_revisions_agree (const LvRevision *a, const LvRevision *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvMergeState, lv_merge_state_free)

G_END_DECLS
