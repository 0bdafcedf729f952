#pragma once

#include "core/event/desk/lv-desk.h"
#include "core/io/lv-sql.h"

G_BEGIN_DECLS

struct _LvDesk
{
  GObject parent_instance;

  char *path;
  GBytes *file; /* the event's, as last read or written */
  LvEvent *event;
  LvPackStore *packs;
  LvSql *sql;
  char *old_file; /* the damaged database, if it was repaired on opening */

  GPtrArray *submissions;
  GListStore *model; /* mirrors `submissions` */
  GPtrArray *entrants;
  LvTournament *tournament;
  gint64 data_version; /* of the database, when that was read */

  GPtrArray *waiting_paths;
  GPtrArray *waiting_lists; /* LvSubmission, not yet stored */
  LvIntake *intake;         /* NULL at rest */
  gboolean adding;
  LvProgress progress;
  LvDeskNews news;
};

/* Matches the submissions to the entrants again, and tells the views. */
void lv_desk_refresh (LvDesk *self);

/* The same, and checks the stale submissions. Any such check that is under way starts again. */
void lv_desk_recheck (LvDesk *self);

/* The stored entrants and rounds, with those whom the event's file names. */
LvTournament *lv_desk_load_tournament (LvDesk *self, GError **error);

/* An edit that changes nothing, so that the database has all that the event's file says. */
gboolean lv_desk_store_register (LvDesk *self, GError **error);

/* Sets the `drawn_side` of each of @tournament's players. */
void lv_desk_find_sides (LvDesk *self, LvTournament *tournament);

G_END_DECLS
