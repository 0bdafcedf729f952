#include "app/cli/lv-cli.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/rules/lv-check.h"
#include "core/engine/rules/lv-labels.h"
#include "core/engine/xml/lv-roster-xml.h"
#include "core/packs/lv-pack-stamp.h"
#include "core/solve/lv-fix.h"

static char *
dup_summary (const LvRepair *repair, const LvReport *after)
{
  GString *summary = g_string_new (NULL);
  g_autofree char *points = lv_label_dup_points (after);
  const char *notice = lv_label_get_provisional_notice (after);

  for (guint i = 0; i < repair->steps->len; i++)
    {
      g_autofree char *text = lv_step_dup_text (g_ptr_array_index (repair->steps, i));

      g_string_append_printf (summary, "%s\n", text);
    }

  g_string_append (summary, repair->steps->len > 0 ? _ ("The list is now legal.")
                                                   : _ ("The list is legal already."));
  if (points != NULL)
    g_string_append_printf (summary, " %s", points);
  if (notice != NULL)
    g_string_append_printf (summary, "\n%s", notice);
  return g_string_free (summary, FALSE);
}

static LvExit
write_fixed_list (const LvReport *report, const LvRepair *repair, const char *output)
{
  /* A list that names no pack is judged by its game's own, and need not be made to name that. */
  const char *named = report->roster->pack != NULL ? report->roster->pack : report->roster->game;
  gboolean restamp =
      repair->steps->len > 0
      && (report->roster->pack_fingerprint != NULL || !g_str_equal (named, report->pack->id));
  g_autoptr (LvRoster) roster = restamp ? lv_roster_stamp_pack (repair->roster, report->pack)
                                        : lv_roster_ref (repair->roster);
  g_autoptr (GBytes) contents = lv_roster_xml_write (roster);
  LvExit status = lv_cli_write (output, contents);

  if (status != LV_EXIT_OK)
    return status;

  g_autoptr (LvReport) after = lv_check_again (report, roster);
  g_autofree char *summary = dup_summary (repair, after);
  if (g_str_equal (output, "-"))
    lv_cli_warn ("%s", summary);
  else
    lv_cli_print ("%s\n", summary);
  return LV_EXIT_OK;
}

LvExit
lv_cli_fix (GStrv args)
{
  g_auto (LvJudgeOptions) judge = { 0 };
  g_autofree char *output = NULL;
  gboolean fewer_edits = FALSE;
  const GOptionEntry options[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
      N_ ("Write the legal list here (- for standard output)"), N_ ("FILE") },
    { "fewer-edits", 0, 0, G_OPTION_ARG_NONE, &fewer_edits,
      N_ ("Remove one unit instead of downgrading several") },
    LV_JUDGE_OPTION_ENTRIES (judge),
    { NULL },
  };
  const LvUsage usage = { "fix",
                          _ ("LIST -o FILE"),
                          _ ("Make a list legal by a small set of edits, and list them."),
                          options,
                          1,
                          1 };
  g_auto (GStrv) operands = lv_cli_parse (&usage, args);

  if (operands == NULL)
    return LV_EXIT_TROUBLE;
  if (output == NULL)
    return lv_cli_fail (_ ("Say where to write the list, with -o FILE."));

  g_autoptr (LvReport) report = lv_cli_load (operands[0], &judge);
  if (report == NULL)
    return LV_EXIT_TROUBLE;

  g_autoptr (GError) error = NULL;
  g_autoptr (LvRepair) repair =
      lv_fix (report, fewer_edits ? LV_FIX_FEWER_EDITS : LV_FIX_KEEP_UNITS, NULL, &error);
  if (repair == NULL)
    {
      lv_cli_fail_error (operands[0], error);
      return LV_EXIT_ILLEGAL;
    }
  return write_fixed_list (report, repair, output);
}
