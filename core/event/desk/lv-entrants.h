#pragma once

#include "core/event/desk/lv-submission.h"
#include "core/event/lv-event.h"
#include "core/event/tournament/lv-tournament.h"

G_BEGIN_DECLS

/* Whose each submission is, and which of an entrant's lists count. */

/* Files saved from a mailbox in one go get times this close, which say nothing of their order. */
#define LV_UNCLEAR_SECONDS 60

typedef struct
{
  char *name;
  const LvPlayer *player; /* lent by the register; NULL for a sender who is not in it */
  gboolean late;
  int n_missing;          /* lists still to come */
  int n_unread;           /* lists that have come, but have doubts or cannot be read */
  GPtrArray *submissions; /* LvSubmission, lent; the earliest first */
} LvEntrant;

/* Sets the status, entrant, lateness and predecessor of each of @submissions (LvSubmission).
 * Returns the entrants (LvEntrant): those of @players (LvPlayer), in order, and then any others.
 * Names match whatever their case, accents, punctuation and order of words. A mail is its sender's,
 * unless the list names someone else. Failing both, the file's name may hold an entrant's. */
GPtrArray *lv_entrants_match (const LvEvent *event, const GPtrArray *players,
                              const GPtrArray *submissions);

/* The other lists (LvSubmission, lent) of its entrant that would supersede @submission or, where
 * each entrant has one list, contest it. */
GPtrArray *lv_entrants_find_rivals (const GPtrArray *entrants, const LvEvent *event,
                                    LvSubmission *submission);

/* Whose @submission most likely is; NULL if nobody in the register is likelier than the rest. */
const LvEntrant *lv_entrants_suggest (const GPtrArray *entrants, LvSubmission *submission);

/* The lists (LvSubmission, lent) that count. */
GPtrArray *lv_entrant_list_current (const LvEntrant *self);

typedef enum
{
  LV_LIST_STATE_MISSING,
  LV_LIST_STATE_OPEN, /* the organiser has something to read or decide */
  LV_LIST_STATE_ILLEGAL,
  LV_LIST_STATE_LATE,
  LV_LIST_STATE_LEGAL,
} LvListState;

extern const LvSettingChoice lv_list_states[];

LvListState lv_entrant_get_list_state (const LvEntrant *self);

/* The last thing that they sent and that is still in play, or NULL. */
LvSubmission *lv_entrant_get_latest (const LvEntrant *self);

G_END_DECLS
