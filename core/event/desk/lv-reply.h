#pragma once

#include "core/event/desk/lv-submission.h"
#include "core/event/lv-event.h"

#include <gio/gio.h>

G_BEGIN_DECLS

/* A letter to a player: that a list is accepted, with its check code, or what is wrong with it and
 * how to put that right. Looking for repairs takes time, so a reply holds its own copy of the facts
 * and may be written on any thread. */
typedef struct LvReply LvReply;

/* @submission must have been checked. */
LvReply *lv_reply_new (const LvEvent *event, LvSubmission *submission);
void lv_reply_free (LvReply *self);

/* Plain text. If @cancellable, which may be NULL, is cancelled, it lacks repairs. */
char *lv_reply_write (const LvReply *self, GCancellable *cancellable);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvReply, lv_reply_free)

G_END_DECLS
