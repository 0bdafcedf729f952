#include "ui/window/lv-features.h"
GtkWidget *
lv_reserves_view_new (LvDocument *document)
{
  return adw_bin_new ();
}
GtkWidget *
lv_activation_view_new (LvDocument *document)
{
  return adw_bin_new ();
}
