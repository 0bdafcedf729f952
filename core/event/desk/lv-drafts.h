#pragma once

#include "core/event/desk/lv-desk.h"

G_BEGIN_DECLS

/* Letters to players as "mailto:" addresses, which a mail program opens as drafts. Livret sends
 * nothing. */

/* To whoever sent @submission, or else to its entrant's address, if either is known. */
char *lv_draft_dup_reply (LvDesk *desk, LvSubmission *submission, const char *text);

/* To all whose lists are missing, in blind copy if they are several. NULL if none has an address.
 */
char *lv_draft_dup_reminder (LvDesk *desk);

G_END_DECLS
