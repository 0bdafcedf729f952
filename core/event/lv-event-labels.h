#pragma once

#include "core/event/lv-event.h"

G_BEGIN_DECLS

/* How an event is put to people, so that the window, the replies and the command line agree. */

/* Its dates, limit, armies, bans, caps, optional rules and pack, a line for each. */
char *lv_event_label_dup_terms (const LvEvent *event);

/* "Rules: 321 Fast Play Napoleonic Rules 5.1, pack 321, fingerprint 3fa4…" */
char *lv_event_label_dup_pack (const LvPack *pack);

/* How many of @pack's values are provisional, and what that means; NULL if none is. */
char *lv_event_label_dup_provisional (const LvPack *pack);

/* "2027-03-06 18:00", in local time, as lv_date_parse() reads it. */
char *lv_event_label_dup_time (gint64 time);

G_END_DECLS
