#pragma once

#include "core/event/desk/lv-entrants.h"
#include "core/event/desk/lv-intake.h"

G_BEGIN_DECLS

/* The organiser's desk: an event's file, and the submissions that have come for it. Every change is
 * stored as it is made, and one that cannot be stored is not made. Checking goes on in the
 * background while the main loop runs.
 *
 * Signals: "changed", when anything that a getter gives may be different; "finished" (const
 * LvDeskNews *), when nothing is left to check; "failed" (const GError *), when what was checked
 * could not be stored. */

#define LV_MAX_SUBMISSIONS 5000
#define LV_MAX_DESK_BYTES ((gsize) 512 * 1024 * 1024)

/* What has happened since the desk was last at rest. */
typedef struct
{
  gboolean offered; /* files were, whether or not any was new */
  guint n_added;
  guint n_known; /* files that the desk already had */
  gboolean amended;
  guint n_changed; /* verdicts */
} LvDeskNews;

#define LV_TYPE_DESK (lv_desk_get_type ())
G_DECLARE_FINAL_TYPE (LvDesk, lv_desk, LV, DESK, GObject)

/* Whether this user has opened a desk for @event before. */
gboolean lv_desk_exists (const LvEvent *event);

/* A damaged desk is repaired. A desk is backed up as it closes, and hourly while lists arrive. */
LvDesk *lv_desk_open (const char *event_path, LvPackStore *packs, GError **error);

/* Where the damaged file is kept; NULL unless the desk was repaired as it opened. */
const char *lv_desk_get_old_file (LvDesk *self);

const LvEvent *lv_desk_get_event (LvDesk *self);
const char *lv_desk_get_path (LvDesk *self);
LvPackStore *lv_desk_get_packs (LvDesk *self);

/* LvSubmission, in the order of adding: for list widgets, and as an array. */
GListModel *lv_desk_get_model (LvDesk *self);
const GPtrArray *lv_desk_get_submissions (LvDesk *self);

/* LvEntrant, lent until the next "changed". */
const GPtrArray *lv_desk_get_entrants (LvDesk *self);

/* Adds files, folders and zips; they are copied, and never written. */
void lv_desk_add_paths (LvDesk *self, const char *const *paths);

/* Adds a list that has arrived just now, and not in a file. */
void lv_desk_add_bytes (LvDesk *self, const char *name, GBytes *bytes);

/* NULL when the desk is at rest. */
const LvProgress *lv_desk_get_progress (LvDesk *self);

/* Adding can be cancelled, and what was added stays. Rechecking cannot, because it would leave
 * verdicts that no longer hold. */
gboolean lv_desk_is_adding (LvDesk *self);
void lv_desk_cancel (LvDesk *self);

/* Writes @event to the event's file, keeping its id and what has been accepted, and rechecks every
 * submission. Entrants whom the file named move to the register.
 * Fails with LV_ERROR_CHANGED if another program has written the file; lv_desk_reload()
 * then takes that version. */
gboolean lv_desk_amend (LvDesk *self, const LvEvent *event, GError **error);
gboolean lv_desk_reload (LvDesk *self, GError **error);

/* Lets @finding of @report pass, or no longer if @reason is NULL. Fails as amending does. */
gboolean lv_desk_accept (LvDesk *self, const LvReport *report, const LvFinding *finding,
                         const char *reason, GError **error);

/* Adds the meaning of @choice to the words of the event's pack, so that `check --event` and the
 * rules editor have it too. Rechecks and fails as amending does. */
gboolean lv_desk_remember (LvDesk *self, const LvChoice *choice, GError **error);

/* Gives @submission @correction in place of the one that it has, and checks it at once. */
gboolean lv_desk_correct (LvDesk *self, LvSubmission *submission, const LvCorrection *correction,
                          GError **error);

/* Says whose @submission is; NULL goes back to the name in the list or mail. */
gboolean lv_desk_assign (LvDesk *self, LvSubmission *submission, const char *entrant,
                         GError **error);
gboolean lv_desk_set_arrival (LvDesk *self, LvSubmission *submission, gint64 time, GError **error);
gboolean lv_desk_set_replied (LvDesk *self, LvSubmission *submission, gboolean replied,
                              GError **error);
gboolean lv_desk_set_aside (LvDesk *self, LvSubmission *submission, GError **error);

/* Brings @submission back, and sets aside the lists that would stand in its place. */
gboolean lv_desk_use (LvDesk *self, LvSubmission *submission, GError **error);
gboolean lv_desk_remove (LvDesk *self, LvSubmission *submission, GError **error);

G_END_DECLS
