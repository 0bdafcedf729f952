#pragma once

#include "core/event/lv-event.h"

G_BEGIN_DECLS

/* The terms, prices and slots as HTML, which a web page shows even with scripts off. @event may be
 * NULL. */
char *lv_web_dup_reference (const LvPack *pack, const LvEvent *event);

/* The event's name, or else the pack's. Not HTML. */
const char *lv_web_get_title (const LvPack *pack, const LvEvent *event);

G_END_DECLS
