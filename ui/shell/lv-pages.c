#include "ui/shell/lv-pages.h"

#include "core/engine/base/lv-i18n.h"
#include "ui/army/lv-army-view.h"
#include "ui/battle/lv-battle-views.h"
#include "ui/sheet/lv-sheet-view.h"

const LvWindowPage lv_window_pages[] = {
  { "army", N_ ("Army"), "view-list-symbolic", lv_army_view_new, NULL, "army", "<Alt>1" },
  { "reserves", N_ ("Reserves"), "view-dual-symbolic", lv_reserves_view_new,
    lv_reserves_view_is_available, "battle", "<Alt>2" },
  { "activation", N_ ("Activation"), "view-grid-symbolic", lv_activation_view_new,
    lv_activation_view_is_available, "battle", "<Alt>2" },
  { "sheet", N_ ("Sheet"), "x-office-document-symbolic", lv_sheet_view_new,
    lv_sheet_view_is_available, "sheet", "<Alt>3" },
};

const guint lv_window_n_pages = G_N_ELEMENTS (lv_window_pages);
