#pragma once

#include "core/event/lv-event.h"
#include "core/io/lv-json.h"

G_BEGIN_DECLS

/* The rules and terms that a web page carries, and their form inside it. Livret writes that form,
 * and the page's engine reads it. */

/* @event may be NULL. Its entrants and accepted findings are left out. */
json_t *lv_web_setup_write (const LvPack *pack, const LvEvent *event);

typedef struct
{
  LvPack *pack;
  LvEvent *event; /* or NULL. Not one of lv_event_new()'s: it cannot be referenced */
} LvWebSetup;

/* @self borrows from @json. */
gboolean lv_web_setup_read (LvWebSetup *self, const json_t *json, GError **error);
void lv_web_setup_clear (LvWebSetup *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LvWebSetup, lv_web_setup_clear)

G_END_DECLS
