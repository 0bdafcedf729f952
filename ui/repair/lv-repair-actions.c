#include "ui/window/lv-features.h"
GtkWidget *
lv_repair_buttons_new (LvDocument *document, const LvFinding *finding)
{
  return adw_bin_new ();
}
void
lv_repair_actions_install (LvWindow *window)
{
}
