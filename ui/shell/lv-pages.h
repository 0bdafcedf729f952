#pragma once

#include "ui/session/lv-session.h"

G_BEGIN_DECLS

/* The main window's pages, in the switcher's order. The window makes a page when it is first shown,
 * and a new one for each document. A page follows its document's "changed", and must cope with a
 * document whose report is NULL. */

typedef struct
{
  const char *name;
  const char *title; /* untranslated */
  const char *icon_name;
  GtkWidget *(*create) (LvSession *session);

  /* Whether a list has this page; @report may be NULL. Without the function, every list has. */
  gboolean (*is_available) (const LvReport *report);

  /* win.show-view shows the first available page of a group, and @key activates that. */
  const char *group;
  const char *key;
} LvWindowPage;

extern const LvWindowPage lv_window_pages[];
extern const guint lv_window_n_pages;

G_END_DECLS
