#include "app/cli/lv-cli.h"
LvExit
lv_cli_fix (GStrv args)
{
  return LV_EXIT_TROUBLE;
}
