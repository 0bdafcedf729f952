#pragma once

#include "core/event/lv-event.h"

G_BEGIN_DECLS

/* The web page for players: one HTML file with the engine, a pack, and any terms. ui/page has its
 * source, which is built into a template; this fills the template in. */

#define LV_WEB_PAGE_EXTENSION ".html"

typedef struct
{
  const LvPack *pack;
  const LvEvent *event;   /* or NULL; with one, `pack` is its pack */
  const LvRoster *roster; /* a list to start with, or NULL. Its player is left out */
  const char *mail;       /* where players send their lists, or NULL */
} LvWebPage;

/* Fails, and says why, if Livret was built without the template. */
gboolean lv_web_page_is_available (GError **error);

/* Fails unless @mail is one address, or NULL. */
gboolean lv_web_page_check_mail (const char *mail, GError **error);

GBytes *lv_web_page_write (const LvWebPage *self, GError **error);

G_END_DECLS
