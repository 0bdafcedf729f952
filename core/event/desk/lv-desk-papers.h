#pragma once

#include "core/event/desk/lv-desk.h"

G_BEGIN_DECLS

/* What a desk gives out. Each is in the order of the entrants' names, and leaves out whatever has
 * not yet been checked. */

/* The verdicts of the submissions that are neither superseded nor set aside. */
LvTally lv_desk_tally (LvDesk *desk);

/* The submissions (LvSubmission, lent) that need a look. */
GPtrArray *lv_desk_list_doubtful (LvDesk *desk);

/* The tally in words, with how many were left out of it and how many await a choice. */
char *lv_desk_dup_summary (LvDesk *desk);

/* Who is missing, whose list is not read yet and who was late, a line for each; NULL if the event
 * has no entrants to expect and nobody is any of those. Its summary is "Missing: 3 · Late: 1". */
char *lv_desk_dup_roll (LvDesk *desk);
char *lv_desk_dup_roll_summary (LvDesk *desk);

/* The reports (LvReport) of the submissions in the tally, each under its entrant's name. */
GPtrArray *lv_desk_list_reports (LvDesk *desk);

/* A reply (LvReply) to each of those. */
GPtrArray *lv_desk_list_replies (LvDesk *desk);

/* A table with a row for every submission, and for every entrant whose list is missing. */
GBytes *lv_desk_write_csv (LvDesk *desk);

G_END_DECLS
