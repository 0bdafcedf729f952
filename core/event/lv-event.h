#pragma once

#include "core/engine/rules/lv-terms.h"

G_BEGIN_DECLS

/* A tournament or club night: its terms, the whole pack that they rest on, and who is to send what
 * by when. Immutable and reference-counted, and made from a draft. */

#define LV_MAX_EVENT_BYTES ((gsize) 8 * 1024 * 1024)
#define LV_MAX_ENTRANTS 2000
#define LV_MAX_LISTS_PER_ENTRANT 20

typedef struct
{
  const char *id;              /* names the organiser's desk; NULL in a draft mints one */
  const char *date;            /* "2027-03-13", or NULL */
  const char *deadline;        /* a date, whose whole day is in time; "2027-03-06 18:00"; or NULL */
  int lists_per_entrant;       /* 0 in a draft means 1 */
  const char *const *entrants; /* NULL-terminated; NULL in a draft means none */
  LvPack *pack;
  LvTerms *terms;
  gint64 due; /* the deadline in Unix seconds; ignored in a draft */
} LvEvent;

/* Fails if the draft has no name, a bad date, a limit that does not suit the game, or terms about
 * things that the pack does not have. */
LvEvent *lv_event_new (const LvEvent *draft, GError **error);
LvEvent *lv_event_ref (const LvEvent *self);
void lv_event_unref (LvEvent *self);

/* Whether a list that arrived at @time (Unix seconds) missed the deadline, which is local time. */
gboolean lv_event_is_late (const LvEvent *self, gint64 time);

/* Reads "2027-03-06" or "2027-03-06 18:00" as local time; a day alone gives its last second. */
GDateTime *lv_event_parse_time (const char *text, GError **error);

/* Each fails, naming the choices, unless @pack has what is named. */
gboolean lv_event_check_army (const LvPack *pack, const char *id, guint line, GError **error);
gboolean lv_event_check_option (const LvPack *pack, const char *id, guint line, GError **error);
gboolean lv_event_check_cap (const LvPack *pack, const LvCap *cap, guint line, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvEvent, lv_event_unref)

G_END_DECLS
