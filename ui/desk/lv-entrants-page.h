#pragma once

#include "ui/desk/lv-desk-page.h"

G_BEGIN_DECLS

/* The register of entrants. */

#define LV_TYPE_ENTRANTS_PAGE (lv_entrants_page_get_type ())
G_DECLARE_FINAL_TYPE (LvEntrantsPage, lv_entrants_page, LV, ENTRANTS_PAGE, LvDeskPage)

G_END_DECLS
