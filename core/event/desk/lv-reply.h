#pragma once

#include "core/event/desk/lv-desk.h"

G_BEGIN_DECLS

/* A letter to a player: the verdict or the questions, how to put a fault right, the list as it was
 * read, and which of their lists stands. Looking for repairs takes time, so a reply holds its own
 * copy of the facts and may be written on any thread. */
typedef struct LvReply LvReply;

/* @submission must have been checked. */
LvReply *lv_reply_new (LvDesk *desk, LvSubmission *submission);
void lv_reply_free (LvReply *self);

/* Plain text. If @cancellable, which may be NULL, is cancelled, it lacks repairs. */
char *lv_reply_write (const LvReply *self, GCancellable *cancellable);

/* The text of each of @findings (LvFinding). Units that are alike have the same finding: the first
 * then says how many there are, and the rest are NULL. */
GPtrArray *lv_findings_dup_texts_once (const GPtrArray *findings);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvReply, lv_reply_free)

G_END_DECLS
