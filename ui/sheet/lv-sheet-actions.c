#include "ui/window/lv-features.h"
GtkWidget *
lv_sheet_view_new (LvDocument *document)
{
  return adw_bin_new ();
}
void
lv_sheet_actions_install (LvWindow *window)
{
}
