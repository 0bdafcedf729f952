#pragma once

#include "core/event/lv-event.h"

G_BEGIN_DECLS

/* The events whose desks this user has opened, and where their files were. It is only a
 * convenience, so nothing fails with it. */

typedef struct
{
  char *name;
  char *date; /* or NULL */
  char *path;
} LvIndexedEvent;

void lv_desk_index_add (const LvEvent *event, const char *path);

/* Those (LvIndexedEvent) whose files are still there: any with no date, then the latest first. */
GPtrArray *lv_desk_index_list (void);

/* The file that still holds @event, as it is or before an amendment; or NULL. */
char *lv_desk_index_find (const LvEvent *event);

G_END_DECLS
