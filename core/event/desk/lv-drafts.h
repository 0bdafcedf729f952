#pragma once

#include "core/event/desk/lv-desk.h"

G_BEGIN_DECLS

/* Letters to players as "mailto:" addresses, which a mail program opens as drafts. Livret sends
 * nothing. Each tries to be no longer than @max_length. */

/* To whoever sent @submission, or else to its entrant's address, if either is known. In place of a
 * @text that is too long, it says to paste it. */
char *lv_draft_dup_reply (LvDesk *desk, LvSubmission *submission, const char *text,
                          gsize max_length);

/* To all whose lists are missing, in blind copy if they are several. As many drafts as their
 * addresses need, which may be none. */
GStrv lv_draft_dup_reminders (LvDesk *desk, gsize max_length);

G_END_DECLS
