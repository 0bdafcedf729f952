#include "app/cli/lv-cli.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/battle/lv-activation.h"
#include "core/engine/rules/lv-labels.h"
#include "core/formats/json/lv-battle-json.h"

#define CHART_ROWS 30
#define CHART_WIDTH 40

static void
print_odds (const LvActivation *activation)
{
  g_autofree char *pool = lv_activation_dup_pool (activation);
  g_autofree char *mean = lv_activation_dup_mean (activation);
  int first;
  int last;

  lv_cli_print ("%s\n%s\n", pool, mean);
  lv_activation_get_range (activation, CHART_ROWS, &first, &last);
  if (first <= last)
    lv_cli_print ("\n%s\n", _ ("Chance that at least this many units can act"));
  for (int k = first; k <= last; k++)
    {
      g_autofree char *chance = lv_activation_dup_chance (activation, k);
      g_autofree char *bar = g_strnfill ((gsize) (CHART_WIDTH * activation->at_least[k]), '#');

      lv_cli_print ("%4d %7s %s\n", k, chance, bar);
    }
}

static void
print_orders (const LvReport *report, const GArray *orders)
{
  g_autofree char *summary = lv_orders_dup_summary (orders);

  lv_cli_print ("\n%s\n", summary);
  for (guint i = 0; i < orders->len; i++)
    {
      const LvOrder *order = &g_array_index (orders, LvOrder, i);
      g_autofree char *text = lv_order_dup_text (order, report);

      lv_cli_print ("  [%d] %s\n", order->die, text);
    }
}

static GArray *
assign_dice (const LvReport *report, const LvActivation *activation, const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) dice = lv_activation_read_dice (activation, text, &error);

  if (dice == NULL)
    lv_cli_fail ("--dice: %s", error->message);
  else if (dice->len == 0)
    lv_cli_fail (_ ("--dice needs the rolls, such as 1,2,3,4."));
  else
    return lv_activation_assign (report, dice);
  return NULL;
}

LvExit
lv_cli_activate (GStrv args)
{
  g_auto (LvJudgeOptions) judge = { 0 };
  g_autofree char *dice = NULL;
  g_autofree char *format = NULL;
  const GOptionEntry options[] = {
    { "dice", 0, 0, G_OPTION_ARG_FILENAME, &dice,
      N_ ("Give these rolls to as many units as can be"), "1,2,3,4" },
    { "format", 0, 0, G_OPTION_ARG_FILENAME, &format, N_ ("How to print the answer"), "text|json" },
    LV_JUDGE_OPTION_ENTRIES (judge),
    { NULL },
  };
  const LvUsage usage = {
    "activate", _ ("LIST"), _ ("Show how many units the dice pool is likely to activate."),
    options,    1,          1
  };
  g_auto (GStrv) operands = lv_cli_parse (&usage, args);
  int as_json = operands != NULL
                    ? lv_cli_choose ("--format", format, (const char *[]){ "text", "json", NULL })
                    : -1;
  g_autoptr (LvReport) report = as_json >= 0 ? lv_cli_load (operands[0], &judge) : NULL;

  if (report == NULL)
    return LV_EXIT_TROUBLE;
  if (!lv_pack_has_activation (report->pack))
    /* Translators: a file, then a game. */
    return lv_cli_fail (_ ("%s: %s has no pool of activation dice."), operands[0],
                        lv_pack_text (report->pack, report->pack->name));

  g_autoptr (LvActivation) activation = lv_activation_new (report);
  g_autoptr (GArray) orders = dice != NULL ? assign_dice (report, activation, dice) : NULL;
  if (dice != NULL && orders == NULL)
    return LV_EXIT_TROUBLE;

  if (as_json)
    {
      g_autoptr (json_t) json = lv_activation_to_json (activation, orders);

      lv_cli_print_json (json);
    }
  else
    {
      lv_cli_print ("%s: %s\n", lv_label_get_list_name (report->roster),
                    lv_label_get_strict_verdict (report));
      print_odds (activation);
      if (orders != NULL)
        print_orders (report, orders);
    }
  return report->verdict == LV_VERDICT_LEGAL ? LV_EXIT_OK : LV_EXIT_ILLEGAL;
}
