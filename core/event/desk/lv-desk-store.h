#pragma once

#include "core/event/desk/lv-submission.h"
#include "core/event/lv-event.h"
#include "core/event/tournament/lv-tournament.h"
#include "core/io/lv-sql.h"

G_BEGIN_DECLS

/* A desk's submissions, in a database of its own in the user's data folder. */

extern const LvSqlSchema lv_desk_schema;

#define LV_DESK_VERSION_OF_ROUNDS 3

char *lv_desk_store_dup_path (const LvEvent *event);

/* Checks the database. A damaged one is repaired: see lv_sql_repair(). @old_file is then set. */
LvSql *lv_desk_store_open (const LvEvent *event, char **old_file, GError **error);

/* Makes an automatic backup, if it has changed and the last is @min_age old. */
gboolean lv_desk_store_back_up (LvSql *sql, const LvEvent *event, GTimeSpan min_age,
                                GError **error);

/* A desk stays in version 1 until it has more to store than that can hold. Call this before the
 * transaction that inserts a mail. */
gboolean lv_desk_store_upgrade (LvSql *sql, GError **error);

/* The submissions (LvSubmission) in the order of adding, none of them checked. */
GPtrArray *lv_desk_store_load (LvSql *sql, GError **error);

/* Stores a new submission, and sets its id. */
gboolean lv_desk_store_insert (LvSql *sql, LvSubmission *submission, GError **error);

/* Stores the verdicts that it has. */
gboolean lv_desk_store_set_verdicts (LvSql *sql, LvSubmission *submission, GError **error);

/* These leave @submission itself as it is, so that a failure changes nothing. */
gboolean lv_desk_store_set_entrant (LvSql *sql, LvSubmission *submission, const char *entrant,
                                    GError **error);
gboolean lv_desk_store_set_correction (LvSql *sql, LvSubmission *submission,
                                       const LvCorrection *correction, LvVerdict verdict,
                                       GError **error);
gboolean lv_desk_store_set_arrival (LvSql *sql, LvSubmission *submission, gint64 time,
                                    GError **error);
gboolean lv_desk_store_set_aside (LvSql *sql, LvSubmission *submission, gboolean aside,
                                  GError **error);
gboolean lv_desk_store_set_replied (LvSql *sql, LvSubmission *submission, gboolean replied,
                                    GError **error);
gboolean lv_desk_store_delete (LvSql *sql, LvSubmission *submission, GError **error);

/* The entrants and rounds. Saving replaces them all, inside a transaction on an upgraded database.
 * It keeps the event's @file too, so that a copy of the database is a whole desk. */
LvTournament *lv_desk_store_load_tournament (LvSql *sql, GError **error);
gboolean lv_desk_store_save_tournament (LvSql *sql, const LvTournament *tournament, GBytes *file,
                                        GError **error);

G_END_DECLS
