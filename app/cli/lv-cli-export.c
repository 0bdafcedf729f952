#include "app/cli/lv-cli.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/formats/lv-export.h"
#include "core/io/lv-file.h"

static int
choose_format (const char *key)
{
  const char *keys[LV_N_EXPORT_FORMATS + 1] = { NULL };

  for (LvExportFormat format = 0; format < LV_N_EXPORT_FORMATS; format++)
    keys[format] = lv_export_format_get_key (format);
  return lv_cli_choose ("--to", key, keys);
}

static gboolean
choose_paper (const char *key, LvPaper *paper)
{
  static const char *const keys[] = { "a4", "letter", NULL };
  static const LvPaper papers[] = { LV_PAPER_A4, LV_PAPER_LETTER };
  g_autofree char *lower = key != NULL ? g_ascii_strdown (key, -1) : NULL;
  int index = lv_cli_choose ("--paper", lower, keys);

  if (index >= 0 && key != NULL)
    *paper = papers[index];
  return index >= 0;
}

static gboolean
choose_kind (const char *key, const char *battle, LvSheetKind *kind)
{
  /* In the order of LvSheetKind. */
  static const char *const keys[] = { "roster", "tournament", "labels", "cards", "packing", NULL };
  int index = lv_cli_choose ("--sheet", key, keys);

  if (index >= 0 && key != NULL && battle != NULL)
    {
      lv_cli_fail (_ ("Give --sheet or --battle, not both."));
      return FALSE;
    }
  *kind = MAX (index, 0);
  return index >= 0;
}

static gboolean
read_size (const char *text, LvSheetOptions *options)
{
  g_auto (GStrv) sides = text != NULL ? g_strsplit_set (text, "xX", -1) : NULL;

  if (text == NULL
      || (lv_sheet_kind_get_sizes (options->kind) != NULL && g_strv_length (sides) == 2
          && lv_text_to_int (sides[0], 1, G_MAXINT, &options->size.width)
          && lv_text_to_int (sides[1], 1, G_MAXINT, &options->size.height)))
    return TRUE;
  lv_cli_fail (_ ("--size is for labels and cards. Give it in whole millimetres, such as 40x10."));
  return FALSE;
}

/* An illegal list is a job done, but a battle sheet for a set-up that may not be played is not. */
static LvExit
judge_plan (const LvReport *report, const char *id)
{
  const LvBattleReport *battle = id != NULL ? lv_report_get_battle (report, id) : NULL;

  if (battle == NULL || battle->plan == NULL || battle->plan_is_legal)
    return LV_EXIT_OK;

  lv_cli_warn (
      LV_N ("The saved plan for “%s” holds back %d unit, but the reserve must have %d–%d.",
            "The saved plan for “%s” holds back %d units, but the reserve must have %d–%d.",
            battle->plan_units),
      id, battle->plan_units, battle->min_units, battle->max_units);
  return LV_EXIT_ILLEGAL;
}

static LvExit
export_list (const char *path, const LvJudgeOptions *judge, LvExportFormat format,
             const LvSheetOptions *options, const char *output)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LvReport) report = lv_cli_load (path, judge);
  g_autoptr (GBytes) bytes = NULL;

  if (report == NULL)
    return LV_EXIT_TROUBLE;

  bytes = lv_export (report, format, options, &error);
  if (bytes == NULL)
    return lv_cli_fail_error (path, error);
  if (lv_cli_write (output, bytes) != LV_EXIT_OK)
    return LV_EXIT_TROUBLE;
  return judge_plan (report, options->battle);
}

LvExit
lv_cli_export (GStrv args)
{
  g_autofree char *to = NULL;
  g_autofree char *output = NULL;
  g_autofree char *battle = NULL;
  g_autofree char *paper = NULL;
  g_autofree char *sheet = NULL;
  g_autofree char *size = NULL;
  g_auto (LvJudgeOptions) judge = { 0 };
  LvSheetOptions options = { 0 };
  const GOptionEntry entries[] = {
    { "to", 0, 0, G_OPTION_ARG_FILENAME, &to,
      N_ ("The format: pdf, xml, text, markdown, csv or rosz"), N_ ("FORMAT") },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
      N_ ("The file to write, or - for standard output"), N_ ("FILE") },
    { "battle", 0, 0, G_OPTION_ARG_FILENAME, &battle,
      N_ ("Make the battle sheet for this type of battle (pdf or xml)"), N_ ("TYPE") },
    { "sheet", 0, 0, G_OPTION_ARG_FILENAME, &sheet,
      N_ ("What a pdf holds: roster, tournament, labels, cards or packing"), N_ ("KIND") },
    { "size", 0, 0, G_OPTION_ARG_FILENAME, &size,
      N_ ("Of each label or card in millimetres, such as 40x10"), N_ ("SIZE") },
    { "large-print", 0, 0, G_OPTION_ARG_NONE, &options.large_print,
      N_ ("Use larger type, on more pages"), NULL },
    { "paper", 0, 0, G_OPTION_ARG_FILENAME, &paper,
      N_ ("a4 or letter, if not your country’s usual paper"), N_ ("SIZE") },
    { "for-opponent", 0, 0, G_OPTION_ARG_NONE, &options.for_opponent,
      N_ ("Leave out the notes and reserve plans"), NULL },
    LV_JUDGE_OPTION_ENTRIES (judge),
    G_OPTION_ENTRY_NULL,
  };
  const LvUsage usage = { "export",
                          _ ("LIST --to FORMAT -o FILE"),
                          _ ("Writes a list as a sheet to print, or in a form to send."),
                          entries,
                          1,
                          1 };
  g_auto (GStrv) operands = lv_cli_parse (&usage, args);
  int format;

  if (operands == NULL)
    return LV_EXIT_TROUBLE;
  if (to == NULL)
    return lv_cli_fail (_ ("Say which format to write, such as --to pdf."));
  if (output == NULL)
    return lv_cli_fail (_ ("Say where to write it, with -o FILE."));

  format = choose_format (to);
  if (format < 0 || !choose_paper (paper, &options.paper)
      || !choose_kind (sheet, battle, &options.kind) || !read_size (size, &options))
    return LV_EXIT_TROUBLE;
  if (!g_str_equal (output, "-") && lv_file_is_same (output, operands[0]))
    return lv_cli_fail (
        _ ("%s is the list itself, and an export would replace it. Choose another file."), output);

  options.battle = battle;
  return export_list (operands[0], &judge, format, &options, output);
}
