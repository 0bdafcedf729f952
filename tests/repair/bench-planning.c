#include "core/engine/battle/lv-activation.h"
#include "core/engine/battle/lv-plan.h"
#include "core/packs/lv-pack-stamp.h"
#include "core/solve/lv-spend.h"
#include "tests/support/lv-test-ui.h"

/* The optimiser and the searches of core/engine/battle on seeded lists, and the view that shows
 * reserves. */

#define N_LISTS 50
#define TARGET "(target: under 200 ms)"

typedef void (*Work) (const LvReport *report);

/* Of the lists being measured. */
static guint n_unanswered, n_cut_short, n_off_limit;
static LvWish wish;
static GRand *collections; /* if set, each list is held to a new one */

static void
count_answer (const LvRepair *repair)
{
  n_unanswered += repair == NULL;
  n_cut_short += repair != NULL && repair->cut_short;
}

static void
count_spending (const LvReport *report, const LvRepair *repair)
{
  count_answer (repair);
  n_off_limit += repair != NULL && report->points.value + repair->points.value != report->limit;
}

static void
make_legal (const LvReport *report)
{
  g_autoptr (LvRepair) repair = lv_fix (report, LV_FIX_KEEP_UNITS, NULL, NULL);

  count_answer (repair);
}

static void
repair_first_error (const LvReport *report)
{
  g_ptr_array_unref (lv_repairs_find (report, report->findings->pdata[0], NULL, NULL));
}

static void
fill (const LvReport *report)
{
  g_autoptr (GPtrArray) offers = lv_fill (report, NULL, NULL, NULL);

  count_spending (report, offers != NULL && offers->len > 0 ? ((LvOffer *) offers->pdata[0])->repair
                                                            : NULL);
}

/* Up to 20 units of the first type and 8 of each other, half of them with their bases given. */
static LvCollection *
random_collection (const LvPack *pack)
{
  g_autofree LvHolding *holdings = g_new (LvHolding, pack->types->len);

  for (guint i = 0; i < pack->types->len; i++)
    holdings[i] = (LvHolding){ .type = ((const LvEntry *) pack->types->pdata[i])->id,
                               .count = i == 0 ? g_rand_int_range (collections, 14, 21)
                                               : g_rand_int_range (collections, 3, 9),
                               .bases = g_rand_boolean (collections) ? 4 : 0 };
  return lv_collection_new (holdings, pack->types->len);
}

static void
build (const LvReport *report)
{
  g_autoptr (LvCollection) collection =
      collections != NULL ? random_collection (report->pack) : NULL;
  g_autoptr (LvRepair) repair = lv_build (report, wish, &(LvBounds){ collection }, NULL, NULL);

  count_spending (report, repair);
}

static void
rank_reserves (const LvReport *report)
{
  const LvBattleReport *battle = lv_report_get_battle (report, "encounter");

  g_ptr_array_unref (lv_reserves_rank (report, battle, NULL, LV_RANK_FEWEST_UNITS, 20));
  g_assert_cmpuint (lv_reserves_count (report, battle, NULL), >, 0);
}

static void
work_out_odds (const LvReport *report)
{
  lv_activation_free (lv_activation_new (report));
}

/* The window whose Reserves view post_division() edits. */
static LvWindow *window;

static void
post_division (const LvReport *unused)
{
  LvDocument *document = lv_window_get_document (window);
  const LvReport *report = lv_document_get_report (document);
  const LvBattleReport *battle = &report->battles[0];
  LvPost post = lv_plan_get_post (battle->plan, report->roster->divisions[0]);

  lv_document_edit (
      document,
      lv_plan_post (report, battle, 0, post == LV_POST_TABLE ? LV_POST_RESERVE : LV_POST_TABLE));
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

/* Takes @reports. */
static void
measure (const char *what, const char *target, Work work, GPtrArray *reports)
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));

  for (guint i = 0; i < reports->len; i++)
    {
      gint64 start = g_get_monotonic_time ();

      work (reports->pdata[i]);

      double ms = (double) (g_get_monotonic_time () - start) / 1000;
      g_array_append_val (times, ms);
    }
  g_array_sort (times, compare_times);
  g_print ("%-52s median %7.1f ms, worst %7.1f ms  %s\n", what,
           g_array_index (times, double, times->len / 2),
           g_array_index (times, double, times->len - 1), target);
  if (n_unanswered + n_cut_short + n_off_limit > 0)
    g_print ("  of %u: %u with no answer, %u cut short, %u not on the limit\n", reports->len,
             n_unanswered, n_cut_short, n_off_limit);
  n_unanswered = n_cut_short = n_off_limit = 0;
  g_ptr_array_unref (reports);
}

/* Lists of each army in turn, under limits from @limit up in steps of @step. Each has been built to
 * between @least and @most points, or is empty if those are 0. */
static GPtrArray *
legal_lists (int least, int most, int limit, int step)
{
  const LvPack *pack = lv_pack_get_shipped ("321");
  g_autoptr (GRand) rand = g_rand_new_with_seed (1814);
  GPtrArray *reports = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_report_unref);

  for (int i = 0; i < N_LISTS; i++)
    {
      g_autoptr (LvRoster) empty =
          lv_roster_new_for_army (pack, pack->armies->pdata[i % pack->armies->len],
                                  g_rand_int_range (rand, least, most + 1));
      g_autoptr (LvReport) start = lv_test_check (empty);
      g_autoptr (LvRepair) built =
          most > 0 ? lv_build (start, LV_WISH_BALANCED, NULL, NULL, NULL) : NULL;
      LvRoster draft = built != NULL ? *built->roster : *empty;

      draft.limit = limit + step * i;

      g_autoptr (LvRoster) roster = lv_roster_new (&draft);
      g_ptr_array_add (reports, lv_test_check (roster));
    }
  return reports;
}

/* Illegal lists that cost from @least to @most points, under a limit of @limit. */
static GPtrArray *
random_lists (guint n_lists, int least, int most, int limit)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1813);
  GPtrArray *reports = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_report_unref);

  while (reports->len < n_lists)
    {
      g_autoptr (LvRoster) random = lv_test_random_roster (rand, lv_pack_get_shipped ("321"),
                                                           MIN (most / 150, LV_MAX_DIVISIONS));
      LvRoster draft = *random;

      draft.limit = limit;

      g_autoptr (LvRoster) roster = lv_roster_new (&draft);
      g_autoptr (LvReport) report = lv_test_check (roster);
      if (report->verdict == LV_VERDICT_ILLEGAL && report->points.value >= least
          && report->points.value <= most)
        g_ptr_array_add (reports, g_steal_pointer (&report));
    }
  return reports;
}

/* One list of @n_divisions Divisions with ten units each, of the @grades in turn. */
static GPtrArray *
even_list (const char *attributes, const char *type, const char *const *grades, guint n_divisions)
{
  GPtrArray *reports = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_report_unref);
  g_autoptr (GString) xml = g_string_new (NULL);

  g_string_append_printf (xml, "<roster format='1' %s>", attributes);
  for (guint d = 0; d < n_divisions; d++)
    {
      g_string_append_printf (xml, "<division id='d%u' type='%s'>", d, type);
      for (guint u = 0; u < 10; u++)
        g_string_append_printf (xml, "<unit type='line-infantry' grade='%s'/>",
                                grades[(d + u) % g_strv_length ((GStrv) grades)]);
      g_string_append (xml, "</division>");
    }
  g_string_append (xml, "</roster>");

  g_autoptr (LvRoster) roster = lv_test_roster (xml->str);
  g_ptr_array_add (reports, lv_test_check (roster));
  return reports;
}

/* Takes @reports, which holds one. */
static void
measure_view (const char *what, const char *target, GPtrArray *reports)
{
  const LvReport *report = reports->pdata[0];

  window = lv_test_window_new (report->roster);
  lv_test_click (window, "Reserves");
  lv_test_wait_until (
      lv_test_find_nth (window, GTK_TYPE_TOGGLE_BUTTON, "Flank", report->roster->n_divisions - 1)
      != NULL);
  while (reports->len < 9)
    g_ptr_array_add (reports, lv_report_ref (report));
  measure (what, target, post_division, reports);
  lv_test_window_close (window);
}

int
main (int argc, char **argv)
{
  const char *french = "rules='321' army='france' limit='50000'";
  const char *faux_bar = "rules='faux-bar' army='any'";
  const char *const line[] = { "recruit", "regular", "veteran", NULL };
  const char *const mixed[] = { "raw", "second-rate", "regular", "elite", NULL };

  lv_test_ui_init (&argc, &argv);
  measure ("Make legal, 2000-point lists up to 500 over", TARGET, make_legal,
           legal_lists (2001, 2500, 2000, 0));
  measure ("Repairs for that error", TARGET, repair_first_error, legal_lists (2001, 2500, 2000, 0));
  measure ("Make legal, random lists of that size", TARGET, make_legal,
           random_lists (N_LISTS, 1900, 2500, 2000));
  measure ("Repairs for their first error", TARGET, repair_first_error,
           random_lists (N_LISTS, 1900, 2500, 2000));
  measure ("Finish to the limit, up to 300 short of 2000", TARGET, fill,
           legal_lists (1700, 1990, 2000, 0));
  for (wish = 0; wish < LV_N_WISHES; wish++)
    {
      g_autofree char *what =
          g_strdup_printf ("Build, 1975 to 2024 points: %s", lv_wish_keys[wish]);

      measure (what, TARGET, build, legal_lists (0, 0, 1975, 1));
    }

  g_autoptr (GRand) rand = g_rand_new_with_seed (1815);
  collections = rand;
  wish = LV_WISH_BALANCED;
  measure ("Build, 2000 points from a collection", TARGET, build, legal_lists (0, 0, 2000, 0));
  measure ("Make legal, 12,000-point lists", "", make_legal, random_lists (3, 11500, 12500, 12000));
  measure ("Make legal, 2,000 units and 200 errors", "", make_legal,
           even_list (french, "line", line, 200));
  measure ("Repairs for one error, the same list", "", repair_first_error,
           even_list (french, "line", line, 200));
  measure ("Count and rank reserves, 200 Divisions", "(target: immediate)", rank_reserves,
           even_list (french, "line", line, 200));
  measure ("Activation odds, 100 units", "(target: immediate)", work_out_odds,
           even_list (faux_bar, "division", mixed, 10));
  measure ("Activation odds, 2,000 units", "", work_out_odds,
           even_list (faux_bar, "division", mixed, 200));
  measure_view ("An edit in the Reserves view, 250 units, undrawn", "(target: under 16 ms)",
                even_list (french, "line", line, 25));
  measure_view ("The same at 200 Divisions", "", even_list (french, "line", line, 200));
  return 0;
}
