#include "app/cli/lv-cli-judge.h"
#include "core/engine/base/lv-i18n.h"
#include "core/web/lv-web-page.h"

static LvExit
write_page (const char *list, const LvJudge *judge, const char *mail, const char *output)
{
  LvWebPage page = { judge->context.pack, judge->event, NULL, mail };
  g_autoptr (GError) error = NULL;
  g_autoptr (LvReport) report = NULL;
  g_autoptr (GBytes) html = NULL;

  if (list != NULL)
    {
      if ((report = lv_import_check_file (list, &judge->context, &error)) == NULL)
        return lv_cli_fail_error (list, error);
      if (!g_str_equal (report->roster->game, report->pack->game))
        return lv_cli_fail (_ ("This list is for the game “%s”, but the page is for “%s”."),
                            report->roster->game, report->pack->game);
      page.pack = report->pack;
      page.roster = report->roster;
    }

  html = lv_web_page_write (&page, &error);
  return html != NULL ? lv_cli_write (output, html) : lv_cli_fail_error (NULL, error);
}

LvExit
lv_cli_page (GStrv args)
{
  g_autofree char *output = NULL;
  g_autofree char *mail = NULL;
  g_auto (LvJudgeOptions) options = { 0 };
  g_auto (LvJudge) judge = { 0 };
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
      N_ ("The file to write, or - for standard output"), N_ ("FILE") },
    { "mail", 0, 0, G_OPTION_ARG_FILENAME, &mail,
      N_ ("The address to which players mail their lists"), N_ ("ADDRESS") },
    LV_JUDGE_OPTION_ENTRIES (options),
    G_OPTION_ENTRY_NULL,
  };
  const LvUsage usage = { "page",
                          _ ("[LIST] -o FILE"),
                          _ ("Writes one web page on which players build, send and play their "
                             "lists, on any phone or computer."),
                          entries,
                          0,
                          1 };
  g_auto (GStrv) operands = lv_cli_parse (&usage, args);

  if (operands == NULL)
    return LV_EXIT_TROUBLE;
  if (operands[0] == NULL && options.pack == NULL && options.event == NULL)
    return lv_cli_fail (_ ("Say what the page is for: a list, --event FILE or --pack PACK."));
  if (output == NULL)
    return lv_cli_fail (_ ("Say where to write it, with -o FILE."));
  if (!lv_judge_init (&judge, &options))
    return LV_EXIT_TROUBLE;
  return write_page (operands[0], &judge, mail, output);
}
