#pragma once

#include "core/library/lv-merge.h"

G_BEGIN_DECLS

/* How the revisions of one item follow each other, and what they come to.
 *
 * The *tips* are the revisions that people made and that nobody has built on. An automatic merge is
 * never a tip: it is a function of the tips, and counts only once someone edits it. So members who
 * hold the same edits reach the same result, whatever merges they made on the way, and merges never
 * breed further merges. No clock is consulted. */

typedef struct LvGraph LvGraph;

typedef LvRevision *(*LvRevisionLoader) (const char *id, gpointer data, GError **error);

/* @load is asked only for the revisions that a merge needs. */
LvGraph *lv_graph_new (LvRevisionLoader load, gpointer data);
void lv_graph_free (LvGraph *self);

/* FALSE unless all @parents were added before. */
gboolean lv_graph_add (LvGraph *self, const char *id, const char *const *parents,
                       gboolean automatic);

/* Sorted by id. */
GStrv lv_graph_dup_tips (LvGraph *self);

/* Whether @id is @ancestor, or follows from it. */
gboolean lv_graph_follows (LvGraph *self, const char *id, const char *ancestor);

/* One of the latest revisions that the first of @ids has in common with the others, or NULL. */
char *lv_graph_dup_fork (LvGraph *self, const char *const *ids);

/* The revisions @ids merged in turn; where they disagree the earliest has its way. Lent. */
const LvMergeState *lv_graph_merge (LvGraph *self, const char *const *ids, GError **error);
const LvMergeState *lv_graph_merge_by_unit (LvGraph *self, const char *const *ids, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvGraph, lv_graph_free)

G_END_DECLS
