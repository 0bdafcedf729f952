#pragma once

#include "core/library/lv-club.h"

G_BEGIN_DECLS

/* Keeps a library in step with other programs, and with its club's folder if it has one. The folder
 * is looked at in a thread, since a network drive may take long to answer, and by the clock, since
 * such drives tell nobody of changes.
 *
 * Signal "synced": there is a new report. */

#define LV_TYPE_CLUB_WATCH (lv_club_watch_get_type ())
G_DECLARE_FINAL_TYPE (LvClubWatch, lv_club_watch, LV, CLUB_WATCH, GObject)

LvClubWatch *lv_club_watch_new (LvLibrary *library);

void lv_club_watch_sync_now (LvClubWatch *self);

/* For the end of the program: exchanges once more, and waits for it. A failure is told at the next
 * start, when the same is tried again. */
void lv_club_watch_flush (LvClubWatch *self);

/* Of the last exchange; NULL if there has been none with the present folder. */
const LvSyncReport *lv_club_watch_get_report (LvClubWatch *self);

G_END_DECLS
