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

G_END_DECLS
