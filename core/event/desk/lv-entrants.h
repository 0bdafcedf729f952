#pragma once

#include "core/event/desk/lv-submission.h"
#include "core/event/lv-event.h"

G_BEGIN_DECLS

/* Whose each submission is, and which of an entrant's lists count. */

/* Files saved from a mailbox in one go get times this close, which say nothing of their order. */
#define LV_UNCLEAR_SECONDS 60

typedef struct
{
  char *name; /* namesakes are numbered: "John Smith (2)" */
  gboolean expected;
  gboolean late;
  int n_missing;          /* lists still to come */
  int n_unread;           /* lists that have come, but have doubts or cannot be read */
  GPtrArray *submissions; /* LvSubmission, lent; the earliest first */
} LvEntrant;

/* Sets the status, entrant, lateness and predecessor of each of @submissions (LvSubmission).
 * Returns the entrants (LvEntrant): those expected, in the event's order, and then any others.
 * Names match whatever their case, accents, punctuation and order of words. A mail is its sender's,
 * unless the list names someone else. Failing both, the file's name may hold an entrant's. */
GPtrArray *lv_entrants_match (const LvEvent *event, const GPtrArray *submissions);

/* The other lists (LvSubmission, lent) of its entrant that would supersede @submission or, where
 * each entrant has one list, contest it. */
GPtrArray *lv_entrants_find_rivals (const GPtrArray *entrants, const LvEvent *event,
                                    LvSubmission *submission);

G_END_DECLS
