/* Finish to the Limit, Build for Me, and their commands. */

#include "core/engine/model/lv-edit.h"
#include "core/packs/lv-pack-stamp.h"
#include "core/solve/lv-spend.h"
#include "tests/support/lv-test.h"

static LvReport *
check_empty (const char *army, int limit)
{
  const LvPack *pack = lv_pack_get_shipped ("321");
  g_autoptr (LvRoster) roster =
      lv_roster_new_for_army (pack, lv_entries_find (pack->armies, army), limit);

  return lv_test_check (roster);
}

static LvReport *
build (const char *army, int limit, LvWish wish)
{
  g_autoptr (LvReport) empty = check_empty (army, limit);
  g_autoptr (LvRepair) repair = lv_build (empty, wish, NULL, NULL, NULL);
  LvReport *report = lv_test_check (repair->roster);

  g_assert_cmpint (report->verdict, ==, LV_VERDICT_LEGAL);
  g_assert_cmpint (report->points.value, ==, limit);
  return report;
}

static int
count (const LvReport *report, const char *which)
{
  g_autoptr (LvSelector) selector = lv_selector_parse (which, NULL);
  int total = 0;

  for (guint i = 0; i < report->roster->n_divisions; i++)
    total += lv_report_count_units (report, &report->divisions[i], selector);
  return total;
}

static int
get_bonus (const LvReport *report)
{
  return lv_counters_find (report->counters, report->n_counters, "battle_bonus")->figure.value;
}

static void
test_looks_like_an_army (void)
{
  const GPtrArray *armies = lv_pack_get_shipped ("321")->armies;

  for (guint i = 0; i < armies->len; i++)
    for (int limit = 1000; limit <= 2000; limit += 500)
      {
        g_autoptr (LvReport) report =
            build (((const LvEntry *) armies->pdata[i])->id, limit, LV_WISH_BALANCED);

        g_assert_cmpint (count (report, "infantry") * 5, >=, report->unit_count * 2);
        g_assert_cmpint (count (report, "cavalry"), >=, 2);
        g_assert_cmpint (count (report, "artillery"), >=, 2);
        g_assert_cmpint (count (report, "!size:standard"), ==, 0);
        g_assert_cmpint (report->unit_count, >=, 4 * (int) report->roster->n_divisions);
      }
}

static void
test_wishes (void)
{
  g_autoptr (LvReport) balanced = build ("france", 1000, LV_WISH_BALANCED);
  g_autoptr (LvReport) many = build ("france", 1000, LV_WISH_MOST_UNITS);
  g_autoptr (LvReport) good = build ("france", 1000, LV_WISH_BEST_TROOPS);
  g_autoptr (LvReport) quick = build ("france", 1000, LV_WISH_MOST_BONUS);

  g_assert_cmpint (many->unit_count, >, balanced->unit_count);
  g_assert_cmpint (count (good, "grade:veteran|grade:elite") * 4, >, good->unit_count * 3);
  g_assert_cmpint (get_bonus (quick), >, get_bonus (balanced) + 1);
  g_assert_cmpint (count (quick, "division:line") * 2, >=, quick->unit_count);
}

static void
test_fill (void)
{
  g_autoptr (LvRoster) corps = lv_test_corps ();
  g_autoptr (LvRoster) bare = lv_roster_mint_ids (corps);
  LvRoster draft = *bare;

  draft.limit = 1050;

  g_autoptr (LvRoster) roster = lv_roster_new (&draft);
  g_autoptr (LvReport) report = lv_test_check (roster);
  g_autoptr (GPtrArray) offers = lv_fill (report, NULL, NULL, NULL);
  g_autoptr (GHashTable) codes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  g_assert_cmpuint (offers->len, >=, 3);
  for (guint i = 0; i < offers->len; i++)
    {
      const LvOffer *offer = offers->pdata[i];
      g_autoptr (LvReport) after = lv_test_check (offer->repair->roster);

      g_assert_cmpint (after->verdict, ==, LV_VERDICT_LEGAL);
      g_assert_cmpint (after->points.value, ==, 1050);
      g_assert_true (g_hash_table_add (codes, lv_report_dup_check_code (after)));
      if (g_str_equal (offer->title, "More Bonus"))
        g_assert_cmpint (get_bonus (after), >, get_bonus (report));

      for (guint d = 0; d < roster->n_divisions; d++)
        for (guint u = 0; u < roster->divisions[d]->n_units; u++)
          {
            LvPlace place;

            g_assert_true (
                lv_roster_find_unit (after->roster, roster->divisions[d]->units[u]->id, &place));
            g_assert_cmpuint (place.division, ==, d);
            g_assert_cmpint (after->divisions[d].units[place.unit].points.value, >=,
                             report->divisions[d].units[u].points.value);
          }
    }
}

static void
test_build_command (void)
{
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *figures = lv_test_write (folder, "mine.csv",
                                            "name,type,count,bases,painted\n"
                                            "Pskov,line-infantry,1,4,yes\n"
                                            ",Line Infantry,5,4,no\n"
                                            ",light-infantry,2,4,no\n"
                                            ",foot-artillery,1,,yes\n");
  g_autoptr (LvTestRun) first =
      lv_test_cli ("build", "--army", "russia", "--limit", "1234", "-o", "-");
  g_autoptr (LvTestRun) second =
      lv_test_cli ("build", "--army", "russia", "--limit", "1234", "-o", "-");
  g_autoptr (LvTestRun) owned = lv_test_cli ("build", "--army", "russia", "--limit", "5000",
                                             "--collection", figures, "-o", "-");
  g_autoptr (LvTestRun) painted = lv_test_cli ("build", "--army", "russia", "--limit", "500",
                                               "--collection", figures, "--painted", "-o", "-");
  g_autoptr (LvTestRun) over_it = lv_test_cli ("build", "--army", "russia", "--limit", "500",
                                               "--collection", figures, "-o", figures);
  g_autoptr (LvTestRun) poor =
      lv_test_cli ("build", "--army", "russia", "--limit", "60", "-o", "-");
  g_autoptr (LvTestRun) unknown =
      lv_test_cli ("build", "--army", "spain", "--limit", "500", "-o", "-");
  g_autoptr (LvRoster) roster = lv_test_roster (owned->out);

  g_assert_cmpint (first->status, ==, 0);
  lv_assert_contains (first->err, "1234 / 1234 points");
  g_assert_cmpstr (first->out, ==, second->out);
  g_assert_cmpuint (lv_roster_count_units (roster), ==, 9);
  lv_assert_contains (owned->out, "name=\"Pskov\"");
  g_assert_cmpint (painted->status, ==, 1);
  lv_assert_contains (painted->err, "Line Infantry: 2 needed, 1 owned.");
  g_assert_cmpint (over_it->status, ==, 2);
  g_assert_cmpint (poor->status, ==, 1);
  lv_assert_contains (poor->err, "The cheapest legal one costs 100.");
  g_assert_cmpint (unknown->status, ==, 2);
  lv_assert_contains (unknown->err, "russia");
}

static void
test_fill_command (void)
{
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *corps = lv_test_source_path ("tests/support/corps.livret");
  g_autofree char *event = g_build_filename (folder, "small.livret-event", NULL);
  g_autofree char *output = g_build_filename (folder, "out.livret", NULL);
  g_autofree char *faulty =
      lv_test_write (folder, "bad.csv", "type,count\nline-infantry,4\nzouaves,2\n");
  g_autoptr (LvTestRun) made = lv_test_cli ("event", "new", "--name", "Small", "--limit", "300",
                                            "--ban", "division:line", "-o", event);
  g_autoptr (LvTestRun) over = lv_test_cli ("fill", corps, "--event", event, "-o", output);
  g_autoptr (LvTestRun) bad = lv_test_cli ("fill", corps, "--collection", faulty, "-o", output);

  g_assert_cmpint (made->status, ==, 0);
  g_assert_cmpint (over->status, ==, 1);
  g_assert_cmpint (bad->status, ==, 2);
  lv_assert_contains (bad->err, "3: The rule pack has no unit type “zouaves”");
  g_assert_false (g_file_test (output, G_FILE_TEST_EXISTS));

  g_autoptr (LvTestRun) filled = lv_test_cli ("fill", corps, "-o", output);
  g_autoptr (LvTestRun) again = lv_test_cli ("fill", output, "-o", output);
  g_autoptr (LvTestRun) built =
      lv_test_cli ("build", "--army", "russia", "--limit", "300", "--event", event, "-o", output);
  g_autoptr (LvTestRun) checked = lv_test_cli ("check", "--event", event, output);

  lv_assert_contains (filled->out, "on the limit. 1000 / 1000 points");
  lv_assert_contains (filled->out, "--way 2");
  lv_assert_contains (again->out, "Nothing more fits.");
  g_assert_cmpint (built->status, ==, 0);
  g_assert_cmpint (checked->status, ==, 0);
}

int
main (int argc, char **argv)
{
  lv_test_init (&argc, &argv);
  g_test_add_func ("/build/looks-like-an-army", test_looks_like_an_army);
  g_test_add_func ("/build/wishes", test_wishes);
  g_test_add_func ("/build/command", test_build_command);
  g_test_add_func ("/fill/ways", test_fill);
  g_test_add_func ("/fill/command", test_fill_command);
  return g_test_run ();
}
