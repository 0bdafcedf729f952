#pragma once

#include "core/event/lv-event.h"

G_BEGIN_DECLS

/* The event file (*.livret-event); data/schemas/event.xsd is its schema. */

#define LV_EVENT_FORMAT 2
#define LV_EVENT_EXTENSION ".livret-event"

LvEvent *lv_event_xml_read (GBytes *bytes, GError **error);
LvEvent *lv_event_xml_read_file (const char *path, GError **error);
GBytes *lv_event_xml_write (const LvEvent *event);

/* Whether @bytes are the file of @event, as it is now or before an amendment. */
gboolean lv_event_xml_holds (GBytes *bytes, const LvEvent *event);

G_END_DECLS
