#include "app/cli/lv-cli.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/battle/lv-plan.h"
#include "core/engine/rules/lv-labels.h"
#include "core/formats/json/lv-battle-json.h"

/* Takes @line, which may be NULL. */
static void
print_detail (char *line)
{
  if (line != NULL)
    lv_cli_print ("  %s\n", line);
  g_free (line);
}

static void
print_battle (const LvReport *report, const LvBattleReport *battle)
{
  g_autoptr (LvSetup) suggested = lv_reserves_suggest (report, battle);
  g_autofree char *title = lv_plan_dup_battle (report, battle);

  lv_cli_print ("\n%s\n", title);
  print_detail (lv_plan_dup_bounds (report, battle));
  print_detail (lv_plan_dup_cost (report, battle));
  print_detail (lv_plan_dup_count (lv_reserves_count (report, battle, NULL)));
  if (suggested != NULL)
    {
      g_autofree char *names = lv_setup_dup_names (suggested, report, LV_MAX_DIVISIONS);
      g_autofree char *strength =
          lv_plan_dup_strength (report, suggested->units, suggested->points);

      /* Translators: Divisions, then “7 units, 310 points”. */
      print_detail (g_strdup_printf (_ ("Suggested: %s (%s)"), names, strength));
    }
  if (battle->plan != NULL)
    {
      g_autofree char *state = lv_plan_dup_state (report, battle);

      /* Translators: %s is “7 units in reserve: legal”. */
      print_detail (g_strdup_printf (_ ("Saved plan: %s"), state));
    }
}

static void
print_text (const LvReport *report, const LvBattleReport *battles, guint n_battles)
{
  const char *notice = lv_label_get_provisional_notice (report);

  lv_cli_print ("%s: %s\n", lv_label_get_list_name (report->roster),
                lv_label_get_strict_verdict (report));
  for (guint i = 0; i < n_battles; i++)
    print_battle (report, &battles[i]);
  if (notice != NULL)
    lv_cli_print ("\n%s\n", notice);
}

static void
print_json (const LvReport *report, const LvBattleReport *battles, guint n_battles)
{
  g_autoptr (json_t) json = lv_reserves_to_json (report, battles, n_battles);

  lv_cli_print_json (json);
}

static int
choose_battle (const LvReport *report, const char *id)
{
  g_autofree const char **ids = g_new0 (const char *, report->n_battles + 1);

  for (guint i = 0; i < report->n_battles; i++)
    ids[i] = report->battles[i].rule->entry.id;
  return lv_cli_choose ("--battle", id, ids);
}

LvExit
lv_cli_reserves (GStrv args)
{
  g_auto (LvJudgeOptions) judge = { 0 };
  g_autofree char *battle = NULL;
  g_autofree char *format = NULL;
  const GOptionEntry options[] = {
    { "battle", 0, 0, G_OPTION_ARG_FILENAME, &battle, N_ ("Only this type of battle"),
      N_ ("TYPE") },
    { "format", 0, 0, G_OPTION_ARG_FILENAME, &format, N_ ("How to print the answer"), "text|json" },
    LV_JUDGE_OPTION_ENTRIES (judge),
    { NULL },
  };
  const LvUsage usage = {
    "reserves", _ ("LIST"), _ ("Show what may be held in reserve in each type of battle."),
    options,    1,          1
  };
  g_auto (GStrv) operands = lv_cli_parse (&usage, args);
  int as_json = operands != NULL
                    ? lv_cli_choose ("--format", format, (const char *[]){ "text", "json", NULL })
                    : -1;
  g_autoptr (LvReport) report = as_json >= 0 ? lv_cli_load (operands[0], &judge) : NULL;

  if (report == NULL)
    return LV_EXIT_TROUBLE;
  if (report->n_battles == 0)
    /* Translators: a file, then a game. */
    return lv_cli_fail (_ ("%s: %s has no rules for reserves."), operands[0],
                        lv_pack_text (report->pack, report->pack->name));

  int first = choose_battle (report, battle);
  if (first < 0)
    return LV_EXIT_TROUBLE;

  (as_json ? print_json : print_text) (report, &report->battles[first],
                                       battle != NULL ? 1 : report->n_battles);
  return report->verdict == LV_VERDICT_LEGAL ? LV_EXIT_OK : LV_EXIT_ILLEGAL;
}
