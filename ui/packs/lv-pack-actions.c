#include "ui/window/lv-features.h"
GtkWidget *
lv_pack_notice_new (LvDocument *document)
{
  return adw_bin_new ();
}
void
lv_pack_actions_install (LvWindow *window)
{
}
void
lv_pack_open_path (LvWindow *window, const char *path)
{
}
