#pragma once

#include "core/event/desk/lv-submission.h"
#include "core/event/lv-event.h"
#include "core/io/lv-sql.h"

G_BEGIN_DECLS

/* A desk's submissions, in a database of its own in the user's data folder. */

char *lv_desk_store_dup_path (const LvEvent *event);

/* Checks the database. A damaged one is repaired: see lv_sql_repair(). @old_file is then set. */
LvSql *lv_desk_store_open (const LvEvent *event, char **old_file, GError **error);

/* Makes an automatic backup, if it has changed and the last is @min_age old. */
gboolean lv_desk_store_back_up (LvSql *sql, const LvEvent *event, GTimeSpan min_age,
                                GError **error);

/* A desk stays in version 1 until it has a mail or a correction to store. Call this before the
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
gboolean lv_desk_store_delete (LvSql *sql, LvSubmission *submission, GError **error);

G_END_DECLS
