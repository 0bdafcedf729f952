#pragma once

#include "ui/desk/lv-desk-page.h"

G_BEGIN_DECLS

/* The draw and the results, one round at a time. */

#define LV_TYPE_ROUNDS_PAGE (lv_rounds_page_get_type ())
G_DECLARE_FINAL_TYPE (LvRoundsPage, lv_rounds_page, LV, ROUNDS_PAGE, LvDeskPage)

G_END_DECLS
