#pragma once

#include "core/event/desk/lv-desk.h"
#include "core/io/lv-sql.h"

G_BEGIN_DECLS

/* A whole desk in one file, to take to another computer: a copy of its database, with the event's
 * file inside. */

#define LV_DESK_EXTENSION ".livret-desk"

GBytes *lv_desk_file_write (LvDesk *desk, GError **error);

gboolean lv_desk_file_sniff (const char *path);

/* The event of the desk file at @path. */
LvEvent *lv_desk_file_read_event (const char *path, GError **error);

/* Makes it this user's desk for that event; any desk that was there is kept beside it. The event's
 * file is written to @event_path or, if that is NULL, to where it last was or into the data folder.
 * Returns that path. */
char *lv_desk_file_install (const char *path, const char *event_path, GError **error);

/* Puts all of this user's desks into @backup, a database in memory. */
gboolean lv_desks_add_to_backup (LvSql *backup, GError **error);

/* Brings back those of them that this user lacks. */
gboolean lv_desks_restore_backup (LvSql *backup, GError **error);

G_END_DECLS
