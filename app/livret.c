#include "core/io/lv-platform.h"
#include "ui/shell/lv-application.h"

int
main (int argc, char **argv)
{
  g_auto (GStrv) arguments = lv_platform_start (argv);
  g_autoptr (LvApplication) application = lv_application_new (arguments[0]);

  return g_application_run (G_APPLICATION (application), argc, argv);
}
