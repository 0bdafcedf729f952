#pragma once

#include "core/engine/rules/lv-terms.h"
#include "core/event/lv-scoring.h"

G_BEGIN_DECLS

/* A tournament or club night: its terms, the whole pack that they rest on, and who is to send what
 * by when. Immutable and reference-counted, and made from a draft. */

#define LV_MAX_EVENT_BYTES ((gsize) 8 * 1024 * 1024)
#define LV_MAX_ENTRANTS 2000
#define LV_MAX_LISTS_PER_ENTRANT 20

/* What the organiser writes for the players' pack. */
typedef enum
{
  LV_DETAIL_VENUE,
  LV_DETAIL_TIMETABLE,
  LV_DETAIL_CONTACT,
  LV_DETAIL_NOTES,
  LV_N_DETAILS,
} LvDetail;

extern const LvSettingChoice lv_event_details[];

typedef struct
{
  const char *id;              /* names the organiser's desk; NULL in a draft mints one */
  const char *date;            /* "2027-03-13", or NULL */
  const char *deadline;        /* a date, whose whole day is in time; "2027-03-06 18:00"; or NULL */
  int lists_per_entrant;       /* 0 in a draft means 1 */
  const char *const *entrants; /* named in the file, as 0.1.0 did; NULL in a draft means none */
  LvPack *pack;
  LvTerms *terms;
  gint64 due;                        /* the deadline in Unix seconds; ignored in a draft */
  const char *details[LV_N_DETAILS]; /* paragraphs, or NULL */
  const LvScoring *scoring;          /* NULL in a draft means the usual */
} LvEvent;

/* Fails if the draft has no name, a bad date, a limit that does not suit the game, or terms about
 * things that the pack does not have. */
LvEvent *lv_event_new (const LvEvent *draft, GError **error);
LvEvent *lv_event_ref (const LvEvent *self);
void lv_event_unref (LvEvent *self);

/* Whether a list that arrived at @time (Unix seconds) missed the deadline, which is local time. */
gboolean lv_event_is_late (const LvEvent *self, gint64 time);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvEvent, lv_event_unref)

G_END_DECLS
