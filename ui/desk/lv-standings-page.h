#pragma once

#include "ui/desk/lv-desk-page.h"

G_BEGIN_DECLS

/* The standings. */

#define LV_TYPE_STANDINGS_PAGE (lv_standings_page_get_type ())
G_DECLARE_FINAL_TYPE (LvStandingsPage, lv_standings_page, LV, STANDINGS_PAGE, LvDeskPage)

G_END_DECLS
