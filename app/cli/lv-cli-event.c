#include "app/cli/lv-cli.h"
LvExit
lv_cli_event (GStrv args)
{
  return LV_EXIT_TROUBLE;
}
