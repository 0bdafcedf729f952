#include "core/engine/base/lv-i18n.h"
#include "ui/shell/lv-application.h"

int
main (int argc, char **argv)
{
  lv_i18n_init ();

  g_autoptr (LvApplication) application = lv_application_new (argv[0]);
  return g_application_run (G_APPLICATION (application), argc, argv);
}
