#include "app/cli/lv-cli.h"
LvExit
lv_cli_reserves (GStrv args)
{
  return LV_EXIT_TROUBLE;
}
