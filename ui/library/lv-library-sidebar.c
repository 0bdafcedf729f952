#include "ui/window/lv-features.h"
GtkWidget *
lv_library_sidebar_new (LvWindow *window)
{
  return adw_bin_new ();
}
