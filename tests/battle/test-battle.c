#include "core/engine/battle/lv-activation.h"
#include "core/engine/battle/lv-plan.h"
#include "tests/support/lv-test.h"

/* Reserves */

/* A list whose Divisions have these numbers of units. */
static char *
dup_corps_xml (const int *sizes, guint n_divisions)
{
  GString *xml = g_string_new ("<roster format='1' rules='321' army='france' limit='1000000'>");

  for (guint d = 0; d < n_divisions; d++)
    {
      g_string_append_printf (xml, "<division id='d%u' type='line'>", d + 1);
      for (int u = 0; u < sizes[d]; u++)
        g_string_append (xml, "<unit type='line-infantry' grade='regular'/>");
      g_string_append (xml, "</division>");
    }
  return g_string_free (g_string_append (xml, "</roster>"), FALSE);
}

/* Takes @xml. */
static LvReport *
check_xml (char *xml)
{
  g_autoptr (LvRoster) roster = lv_test_roster (xml);

  g_free (xml);
  return lv_test_check (roster);
}

typedef struct
{
  guint mask;
  int units;
  int points;
} Subset;

static int
compare_subsets (gconstpointer first, gconstpointer second, gpointer data)
{
  const Subset *a = first;
  const Subset *b = second;
  LvRanking ranking = GPOINTER_TO_INT (data);

  if (ranking == LV_RANK_MOST_POINTS)
    return a->points != b->points ? a->points - b->points : a->units - b->units;

  int order = a->units != b->units ? a->units - b->units : a->points - b->points;
  return ranking == LV_RANK_MOST_HELD ? -order : order;
}

/* Every legal subset, by the inequalities of the rules themselves. */
static GArray *
list_subsets (const LvReport *report, const char *battle, const LvPin *pins)
{
  GArray *subsets = g_array_new (FALSE, FALSE, sizeof (Subset));
  int n = (int) lv_roster_count_units (report->roster);

  for (guint mask = 0; mask < 1U << report->roster->n_divisions; mask++)
    {
      Subset subset = { mask };
      gboolean legal = TRUE;

      for (guint d = 0; d < report->roster->n_divisions; d++)
        {
          gboolean held = (mask & 1U << d) != 0;

          legal &= pins[d] != (held ? LV_PIN_TABLE : LV_PIN_RESERVE);
          subset.units += held ? (int) report->roster->divisions[d]->n_units : 0;
          subset.points += held ? report->divisions[d].points.value : 0;
        }
      if (g_str_equal (battle, "set"))
        legal &= 3 * subset.units <= n;
      else
        legal &= 3 * subset.units >= (g_str_equal (battle, "encounter") ? n : 2 * n);
      if (legal)
        g_array_append_val (subsets, subset);
    }
  return subsets;
}

static void
compare_with_brute_force (const LvReport *report, const LvBattleReport *battle, const LvPin *pins,
                          LvRanking ranking)
{
  const guint wanted = 20;
  g_autoptr (GArray) subsets = list_subsets (report, battle->rule->entry.id, pins);
  g_autoptr (GPtrArray) ranked = lv_reserves_rank (report, battle, pins, ranking, wanted);

  g_assert_cmpuint (lv_reserves_count (report, battle, pins), ==, subsets->len);
  g_assert_cmpuint (ranked->len, ==, MIN (wanted, subsets->len));
  g_array_sort_with_data (subsets, compare_subsets, GINT_TO_POINTER (ranking));

  /* Each set-up takes its subset off the list, which must have been among the best left. */
  for (guint i = 0; i < ranked->len; i++)
    {
      const LvSetup *setup = ranked->pdata[i];
      guint mask = 0;
      guint at = 0;

      for (guint d = 0; d < report->roster->n_divisions; d++)
        mask |= lv_setup_holds (setup, d) ? 1U << d : 0;
      while (at < subsets->len && g_array_index (subsets, Subset, at).mask != mask)
        at++;
      g_assert_cmpuint (at, <, subsets->len);
      g_assert_cmpint (setup->units, ==, g_array_index (subsets, Subset, at).units);
      g_assert_cmpint (setup->points, ==, g_array_index (subsets, Subset, at).points);
      g_assert_cmpint (setup->units, ==, g_array_index (subsets, Subset, 0).units);
      g_assert_cmpint (setup->points, ==, g_array_index (subsets, Subset, 0).points);
      g_array_remove_index (subsets, at);
    }
}

static void
test_reserves_equal_brute_force (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1805);

  for (int n = 0; n < (g_test_thorough () ? 5000 : 100); n++)
    {
      g_autoptr (LvRoster) roster = lv_test_random_roster (rand, lv_pack_get_shipped ("321"), 9);
      g_autoptr (LvReport) report = lv_test_check (roster);
      LvPin pins[9] = { LV_PIN_NONE };

      for (guint d = 0; n % 2 == 1 && d < roster->n_divisions; d++)
        pins[d] = g_rand_boolean (rand) ? LV_PIN_NONE : g_rand_int_range (rand, 0, 3);
      for (guint b = 0; b < report->n_battles; b++)
        for (LvRanking ranking = 0; ranking <= LV_RANK_MOST_HELD; ranking++)
          compare_with_brute_force (report, &report->battles[b], pins, ranking);
    }
}

static void
test_cost_of_sizes (void)
{
  g_autoptr (LvReport) report = check_xml (dup_corps_xml ((int[]){ 9, 10 }, 2));
  g_autoptr (LvReport) even = check_xml (dup_corps_xml ((int[]){ 3, 3, 3 }, 3));
  g_autofree char *set = lv_plan_dup_cost (report, lv_report_get_battle (report, "set"));
  g_autofree char *encounter =
      lv_plan_dup_cost (report, lv_report_get_battle (report, "encounter"));

  g_assert_cmpstr (encounter, ==,
                   "This battle needs 7 units in reserve; your smallest legal choice is 9.");
  g_assert_cmpstr (set, ==,
                   "This battle allows 6 units in reserve; your largest legal choice is 0.");
  for (guint b = 0; b < even->n_battles; b++)
    g_assert_null (lv_plan_dup_cost (even, &even->battles[b]));
}

/* Replaces *@report with that of @roster, which it takes. */
static const LvBattleReport *
edit (LvReport **report, LvRoster *roster)
{
  lv_report_unref (*report);
  *report = lv_test_check (roster);
  lv_roster_unref (roster);
  return lv_report_get_battle (*report, "escalating");
}

static void
test_plans (void)
{
  g_autoptr (LvReport) report = check_xml (dup_corps_xml ((int[]){ 4, 3, 3 }, 3));
  const LvBattleReport *battle = lv_report_get_battle (report, "escalating");
  g_autoptr (LvSetup) setup = lv_reserves_suggest (report, battle);

  battle = edit (&report, lv_plan_post (report, battle, 0, LV_POST_FLANK));
  g_autofree char *state = lv_plan_dup_state (report, battle);
  g_assert_cmpstr (state, ==, "4 units in reserve: 3 too few");
  g_assert_false (lv_plan_follows (report, battle, setup));

  battle = edit (&report, lv_plan_adopt (report, battle, setup));
  g_assert_true (battle->plan_is_legal);
  g_assert_true (lv_plan_follows (report, battle, setup));
  g_assert_cmpstrv (battle->plan->divisions, ((const char *[]){ "d1", "d3", NULL }));
  g_assert_cmpstrv (battle->plan->flank, ((const char *[]){ "d1", NULL }));

  battle = edit (&report, lv_roster_remove_division (report->roster, 0));
  g_assert_false (battle->plan_is_legal);
  g_assert_cmpstrv (battle->plan->divisions, ((const char *[]){ "d3", NULL }));
  g_assert_null (battle->plan->flank[0]);
}

static void
test_reserves_command (void)
{
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *xml = dup_corps_xml ((int[]){ 4, 3, 3 }, 3);
  g_autofree char *path = lv_test_write (folder, "a.livret", xml);
  g_autofree char *no_reserves = lv_test_source_path ("data/examples/faux-bar.livret");
  g_autoptr (LvTestRun) run = lv_test_cli ("reserves", path, "--format", "json");
  g_autoptr (LvTestRun) text = lv_test_cli ("reserves", path, "--battle", "encounter");
  g_autoptr (LvTestRun) wrong = lv_test_cli ("reserves", path, "--battle", "siege");
  g_autoptr (LvTestRun) other_game = lv_test_cli ("reserves", no_reserves);
  g_autoptr (json_t) root = lv_test_json (run->out);
  g_autoptr (json_t) suggested =
      lv_test_json ("{\"divisions\": [\"d1\"], \"units\": 4, \"points\": 180}");
  json_t *encounter = json_object_get (root, "encounter");

  g_assert_cmpint (run->status, ==, 0);
  g_assert_cmpint (lv_test_json_int (encounter, "min_units"), ==, 4);
  g_assert_cmpint (lv_test_json_int (encounter, "max_units"), ==, 10);
  g_assert_cmpint (lv_test_json_int (encounter, "choices"), ==, 5);
  g_assert_true (json_equal (json_object_get (encounter, "suggested"), suggested));
  g_assert_cmpint (lv_test_json_int (json_object_get (root, "set"), "choices"), ==, 3);

  lv_assert_contains (text->out, "At least 1/3 of 10 units: 4 to 10 in reserve.");
  g_assert_null (strstr (text->out, "Escalating"));
  g_assert_cmpint (wrong->status, ==, 2);
  lv_assert_contains (wrong->err, "escalating");
  g_assert_cmpint (other_game->status, ==, 2);
  lv_assert_contains (other_game->err, "no rules for reserves");
}

static void
test_reserves_at_the_limits (void)
{
  int sizes[LV_MAX_DIVISIONS];

  for (guint d = 0; d < LV_MAX_DIVISIONS; d++)
    sizes[d] = 10;

  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *xml = dup_corps_xml (sizes, LV_MAX_DIVISIONS);
  g_autofree char *path = lv_test_write (folder, "a.livret", xml);
  g_autoptr (LvTestRun) run = lv_test_cli ("reserves", path, "--format=json", "--battle=encounter");
  g_autoptr (json_t) root = lv_test_json (run->out);
  json_t *encounter = json_object_get (root, "encounter");

  g_assert_cmpint (run->status, ==, 1);
  g_assert_true (json_is_null (json_object_get (encounter, "choices")));
  g_assert_cmpint (lv_test_json_int (json_object_get (encounter, "suggested"), "units"), ==, 670);
}

/* Activation */

/* A Faux-Bar Division whose units need these rolls. */
static char *
dup_division_xml (const int *needs, int n_units)
{
  static const char *const grades[] = { [2] = "elite", "regular", "second-rate", "raw" };
  GString *xml = g_string_new (
      "<roster format='1' rules='faux-bar' army='any'><division id='d' type='division'>");

  for (int u = 0; u < n_units; u++)
    g_string_append_printf (xml, "<unit type='line-infantry' grade='%s'/>", grades[needs[u]]);
  return g_string_free (g_string_append (xml, "</division></roster>"), FALSE);
}

/* The most of the units that can act, by trying every die on every unit. */
static int
match_by_trial (const int *needs, int n_units, const int *dice, int n_dice, guint used)
{
  if (n_units == 0)
    return 0;

  int best = match_by_trial (needs + 1, n_units - 1, dice, n_dice, used);
  for (int i = 0; i < n_dice && best < n_units; i++)
    if (!(used & 1U << i) && dice[i] >= needs[0])
      {
        int with = 1 + match_by_trial (needs + 1, n_units - 1, dice, n_dice, used | 1U << i);

        best = MAX (best, with);
      }
  return best;
}

static void
compare_with_enumeration (const int *needs, int n_units)
{
  g_autoptr (LvReport) report = check_xml (dup_division_xml (needs, n_units));
  g_autoptr (LvActivation) activation = lv_activation_new (report);
  g_autoptr (GArray) dice = g_array_new (FALSE, TRUE, sizeof (int));
  int pool = n_units + 2;
  int n_rolls = 1;
  int at_least[8] = { 0 };
  double mean = 0;

  g_assert_cmpint (activation->pool, ==, pool);
  g_array_set_size (dice, pool);
  for (int i = 0; i < pool; i++)
    n_rolls *= 6;

  for (int roll = 0; roll < n_rolls; roll++)
    {
      for (int i = 0, rest = roll; i < pool; i++, rest /= 6)
        g_array_index (dice, int, i) = 1 + rest % 6;

      int most = match_by_trial (needs, n_units, &g_array_index (dice, int, 0), pool, 0);
      for (int k = 0; k <= most; k++)
        at_least[k]++;
      mean += (double) most / n_rolls;
      if (roll % 7 == 0)
        {
          g_autoptr (GArray) orders = lv_activation_assign (report, dice);

          g_assert_cmpint (orders->len, ==, most);
          for (guint i = 0; i < orders->len; i++)
            g_assert_cmpint (g_array_index (orders, LvOrder, i).die, >=,
                             needs[g_array_index (orders, LvOrder, i).place.unit]);
        }
    }

  for (int k = 0; k <= n_units; k++)
    g_assert_cmpfloat_with_epsilon (activation->at_least[k], (double) at_least[k] / n_rolls, 1e-13);
  g_assert_cmpfloat_with_epsilon (activation->expected, mean, 1e-9);
}

static void
test_odds_equal_enumeration (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1815);

  for (int n = 0; n < (g_test_thorough () ? 120 : 15); n++)
    {
      int needs[5];
      int n_units = n % (g_test_thorough () ? 6 : 5);

      for (int u = 0; u < n_units; u++)
        needs[u] = g_rand_int_range (rand, 2, 6);
      compare_with_enumeration (needs, n_units);
    }
}

/* With one grade, k units act just when k dice succeed, which is binomial. */
static void
test_odds_of_large_armies (void)
{
  for (int n_units = 100; n_units <= (g_test_thorough () ? LV_MAX_UNITS : 100); n_units *= 20)
    {
      g_autofree int *needs = g_new (int, n_units);
      g_autofree double *exactly = g_new0 (double, n_units + 3);
      double tail = 0;

      for (int u = 0; u < n_units; u++)
        needs[u] = 5;
      exactly[0] = 1;
      for (int die = 1; die <= n_units + 2; die++)
        for (int k = die; k >= 0; k--)
          exactly[k] = exactly[k] * 2 / 3 + (k > 0 ? exactly[k - 1] / 3 : 0);

      g_autoptr (LvReport) report = check_xml (dup_division_xml (needs, n_units));
      g_autoptr (LvActivation) activation = lv_activation_new (report);
      for (int k = n_units + 2; k >= 0; k--)
        {
          tail += exactly[k];
          if (k <= n_units)
            g_assert_cmpfloat_with_epsilon (activation->at_least[k], tail, 1e-12);
        }

      g_autofree char *likely = lv_activation_dup_chance (activation, 1);
      g_autofree char *unlikely = lv_activation_dup_chance (activation, n_units);
      int first;
      int last;
      g_assert_cmpstr (likely, ==, ">99.9%");
      g_assert_cmpstr (unlikely, ==, "<0.1%");
      lv_activation_get_range (activation, 30, &first, &last);
      g_assert_cmpint (last - first, ==, 29);
      g_assert_true (first < activation->expected && activation->expected < last);
    }
}

static void
test_published_example (void)
{
  static const char *const bad_dice[] = {
    "1,2,7", "0", "-1", "2.5", "12", "x", "", "1,1,1,1,1,1,1"
  };
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *xml = dup_division_xml ((int[]){ 4, 4, 3, 3 }, 4);
  g_autofree char *path = lv_test_write (folder, "a.livret", xml);
  g_autofree char *no_pool = lv_test_source_path ("data/examples/russia-1000.livret");
  g_autoptr (LvTestRun) run =
      lv_test_cli ("activate", path, "--dice", "1,2,3,4", "--format", "json");
  g_autoptr (LvTestRun) text = lv_test_cli ("activate", path, "--dice", " 1, 2 3;4 ");
  g_autoptr (LvTestRun) other_game = lv_test_cli ("activate", no_pool);
  g_autoptr (json_t) root = lv_test_json (run->out);

  g_assert_cmpint (run->status, ==, 0);
  g_assert_cmpint (lv_test_json_int (root, "pool"), ==, 6);
  g_assert_cmpint (lv_test_json_int (root, "activated"), ==, 2);
  g_assert_cmpfloat_with_epsilon (json_real_value (json_object_get (root, "expected")), 3.5348,
                                  5e-5);
  lv_assert_contains (text->out, "With these dice 2 units can act.");
  lv_assert_contains (text->out, "[4] Second-rate Line Infantry");
  lv_assert_contains (text->out, "[3] Regular Line Infantry");
  lv_assert_contains (text->out, "our ruling");
  g_assert_cmpint (other_game->status, ==, 2);

  for (guint i = 0; i < G_N_ELEMENTS (bad_dice); i++)
    {
      g_autoptr (LvTestRun) bad = lv_test_cli ("activate", path, "--dice", bad_dice[i]);

      g_assert_cmpint (bad->status, ==, 2);
      g_assert_cmpstr (bad->out, ==, "");
      lv_assert_contains (bad->err, "--dice");
    }
}

/* The units need 4 and 3. */
static void
test_giving_dice (void)
{
  static const int rolls[] = { 3, 4, 5 };
  g_autoptr (LvRoster) roster = lv_test_roster (
      "<roster format='1' rules='faux-bar' army='any'><division id='a' type='division'>"
      "<unit type='cavalry' grade='second-rate'/><unit type='cavalry' "
      "grade='regular'/></division></roster>");
  g_autoptr (LvReport) report = lv_test_check (roster);
  g_autoptr (GArray) dice =
      g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (int)), rolls, 3);
  g_autoptr (GArray) deal = lv_activation_deal (report, dice);
  g_autoptr (GArray) of_four = lv_activation_list_takers (report, 4);
  g_autoptr (GArray) of_three = lv_activation_list_takers (report, 3);
  const LvOrder *orders = &g_array_index (deal, LvOrder, 0);

  g_assert_true (of_four->len == 2 && of_three->len == 1);
  g_assert_true (orders[0].needs == 3 && orders[1].needs == 4 && orders[2].needs == 0);

  /* The unit that loses the 4 cannot use the 3. */
  lv_deal_give (deal, 1, &g_array_index (of_four, LvOrder, 1));
  g_assert_true (orders[0].needs == 0 && orders[1].needs == 3);

  g_autoptr (GArray) of_five = lv_activation_list_takers (report, 5);

  lv_deal_give (deal, 2, &g_array_index (of_five, LvOrder, 0));
  lv_deal_give (deal, 2, &g_array_index (of_five, LvOrder, 1));
  g_assert_true (orders[1].needs == 4 && orders[1].die == 4 && orders[2].needs == 3);
}

int
main (int argc, char **argv)
{
  lv_test_init (&argc, &argv);
  g_test_add_func ("/reserves/brute-force", test_reserves_equal_brute_force);
  g_test_add_func ("/reserves/cost-of-sizes", test_cost_of_sizes);
  g_test_add_func ("/reserves/plans", test_plans);
  g_test_add_func ("/reserves/command", test_reserves_command);
  g_test_add_func ("/reserves/at-the-limits", test_reserves_at_the_limits);
  g_test_add_func ("/activation/enumeration", test_odds_equal_enumeration);
  g_test_add_func ("/activation/large-armies", test_odds_of_large_armies);
  g_test_add_func ("/activation/published-example", test_published_example);
  g_test_add_func ("/activation/giving-dice", test_giving_dice);
  return g_test_run ();
}
