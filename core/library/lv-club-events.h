#pragma once

#include "core/library/lv-library.h"

G_BEGIN_DECLS

/* A desk works on an event's file, so a shared event that is opened here is tied to one. */

/* Shares the event in the file at @path, and ties it to that file. */
gboolean lv_club_event_share (LvLibrary *library, const char *path, GError **error);

/* The file of the shared event @id, brought up to date. If it has none, one is made beside the
 * library. */
char *lv_club_event_dup_path (LvLibrary *library, const char *id, GError **error);

/* Carries amendments both ways between the shared events and their files. Where both were amended,
 * the file stays as it is, and the club gets it as a rival version. What fails is tried again at
 * the next call. */
void lv_club_events_follow (LvLibrary *library);

G_END_DECLS
