#include "app/cli/lv-cli.h"
#include "core/engine/base/lv-i18n.h"
#include "core/io/lv-platform.h"

#include <errno.h>

static const LvCommand commands[] = {
  { "check", N_ ("Check lists, and say why any is illegal"), lv_cli_check },
  { "export", N_ ("Write a list as a PDF sheet, or in another form"), lv_cli_export },
  { "reserves", N_ ("Show the legal reserves for each type of battle"), lv_cli_reserves },
  { "fix", N_ ("Make a list legal with a few edits"), lv_cli_fix },
  { "fill", N_ ("Spend the rest of a list’s points"), lv_cli_fill },
  { "build", N_ ("Build a legal list to a points limit"), lv_cli_build },
  { "activate", N_ ("Show how many units a pool of dice activates"), lv_cli_activate },
  { "pack", N_ ("List, check, compare, export and reprice rule packs"), lv_cli_pack },
  { "event", N_ ("Make an event, and run its rounds"), lv_cli_event },
  { "page", N_ ("Write the web page for players"), lv_cli_page },
  { "library", N_ ("Keep lists with their history, and share them"), lv_cli_library },
  { NULL },
};

int
main (int argc, char **argv)
{
  g_auto (GStrv) arguments = lv_platform_start (argv);
  LvExit status = LV_EXIT_OK;

  if (argc == 2 && g_str_equal (argv[1], "--version"))
    lv_cli_print ("livret-cli %s\n", LV_VERSION);
  else
    status = lv_cli_dispatch ("livret-cli", commands, arguments);

  if (fflush (stdout) != 0 || ferror (stdout))
    return lv_cli_fail (_ ("The output cannot be written: %s."), g_strerror (errno));
  return status;
}
