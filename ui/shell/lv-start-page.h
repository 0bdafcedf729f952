#pragma once

#include "ui/session/lv-session.h"

G_BEGIN_DECLS

/* The first screen: a new list, an example or a recent file. */

#define LV_TYPE_START_PAGE (lv_start_page_get_type ())
G_DECLARE_FINAL_TYPE (LvStartPage, lv_start_page, LV, START_PAGE, AdwBin)

GtkWidget *lv_start_page_new (LvSession *session);

G_END_DECLS
