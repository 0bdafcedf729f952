/* Scenario lists, and the file format that they share with locks. */

#include "core/engine/model/lv-edit.h"
#include "core/engine/rules/lv-choices.h"
#include "core/engine/rules/lv-labels.h"
#include "core/engine/rules/lv-terms.h"
#include "core/engine/xml/lv-roster-xml.h"
#include "core/review/lv-paste.h"
#include "core/solve/lv-fix.h"
#include "tests/support/lv-test.h"

#define SAMPLE "tests/repair/scenario.livret"

static LvRoster *
read_sample (void)
{
  g_autofree char *path = lv_test_source_path (SAMPLE);
  g_autofree char *xml = lv_test_read (path);

  return lv_test_roster (xml);
}

static void
test_has_no_verdict (void)
{
  g_autoptr (LvRoster) roster = read_sample ();
  g_autoptr (LvReport) report = lv_test_check (roster);
  g_autofree char *points = lv_label_dup_points (report);
  g_autofree char *notes = lv_test_tags (report, LV_SEVERITY_INFO);
  g_autoptr (GPtrArray) grades = lv_choices_list (report, (LvPlace){ 0, 0 }, LV_ASPECT_GRADE);
  g_autoptr (GPtrArray) types = lv_choices_list (report, (LvPlace){ 0, 0 }, LV_ASPECT_TYPE);

  g_assert_cmpstr (lv_label_get_verdict (report), ==, "Scenario");
  g_assert_cmpuint (report->findings->len, ==, 1);
  g_assert_cmpstr (notes, ==, "scenario");
  g_assert_cmpstr (points, ==, "199 points");
  g_assert_cmpint (
      lv_counters_find (report->divisions[0].counters, report->divisions[0].n_counters, "breaks_at")
          ->figure.value,
      ==, 2);
  g_assert_cmpuint (grades->len, ==, report->pack->grades->len);
  g_assert_cmpuint (types->len, ==, report->pack->types->len);
}

static void
test_under_an_event (void)
{
  g_autoptr (LvRoster) roster = read_sample ();
  g_autoptr (LvRoster) unlocked = lv_roster_unlock (roster);
  g_autoptr (LvTerms) terms = lv_terms_new (&(LvTerms){ .limit = 190 });
  g_autoptr (LvReport) report = lv_check (lv_pack_get_shipped ("321"), terms, unlocked);
  g_autofree char *errors = lv_test_tags (report, LV_SEVERITY_ERROR);
  g_autoptr (LvRepair) repair = lv_fix (report, LV_FIX_KEEP_UNITS, NULL, NULL);
  g_autoptr (LvReport) after = lv_check_again (report, repair->roster);

  g_assert_cmpstr (errors, ==,
                   "over-limit too-many-small-units slot-too-few grade-not-allowed "
                   "division-too-small slot-too-few unit-not-allowed unit-not-allowed");
  g_assert_cmpint (after->verdict, ==, LV_VERDICT_LEGAL);
}

static void
test_files (void)
{
  g_autofree char *path = lv_test_source_path (SAMPLE);
  g_autofree char *schema = lv_test_source_path ("data/schemas/roster.xsd");
  g_autoptr (LvRoster) roster = read_sample ();
  g_autoptr (LvRoster) plain = lv_test_example ("russia-1000");
  g_autoptr (GBytes) saved = lv_roster_xml_write (roster);
  g_autoptr (GBytes) saved_plain = lv_roster_xml_write (plain);
  g_autoptr (LvRoster) opened = lv_roster_xml_read (saved, NULL);
  g_autoptr (LvRoster) shown = lv_roster_for_opponent (roster);
  g_autoptr (LvTestRun) valid = lv_test_run ("xmllint", "--noout", "--schema", schema, path, NULL);
  g_autoptr (LvTestRun) checked = lv_test_cli ("check", path);
  g_autoptr (LvTestRun) json = lv_test_cli ("check", "--format", "json", path);
  g_autoptr (LvTestRun) text = lv_test_cli ("export", path, "--to", "text", "-o", "-");
  g_autoptr (LvTestRun) filled = lv_test_cli ("fill", path, "-o", "-");

  g_assert_true (lv_roster_equal (opened, roster));
  g_assert_cmpint (opened->divisions[0]->arrival, ==, 3);
  g_assert_true (opened->divisions[0]->units[0]->locked && opened->divisions[1]->locked);
  g_assert_null (shown->divisions[0]->units[0]->note);
  g_assert_nonnull (g_strstr_len (g_bytes_get_data (saved_plain, NULL), 100, "format=\"1\""));
  g_assert_cmpint (valid->status, ==, 0);
  g_assert_cmpint (checked->status, ==, 0);
  lv_assert_contains (checked->out, ": Scenario");
  lv_assert_contains (json->out, "\"scenario\"");
  lv_assert_contains (text->out, "Arrives on turn 3");
  lv_assert_contains (text->out, "781 men");
  g_assert_cmpint (filled->status, ==, 2);
}

static LvCheckedFile *
paste (const char *text, const char *limit)
{
  g_autoptr (LvPackStore) packs = lv_pack_store_new (NULL);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (LvCorrection) none = lv_correction_new ();
  g_autoptr (LvCorrection) answered = lv_correction_with_answer (none, "limit", limit);

  return lv_paste_check (bytes, answered, packs, NULL);
}

static void
test_pasting (void)
{
  const char *list = "Russia\nLine Infantry Division\n2 Line Infantry\n";
  g_autofree char *path = lv_test_source_path (SAMPLE);
  g_autoptr (LvTestRun) exported = lv_test_cli ("export", path, "--to", "text", "-o", "-");
  g_autoptr (LvCheckedFile) again = paste (exported->out, NULL);
  g_autoptr (LvCheckedFile) plain = paste (list, NULL);
  g_autoptr (LvCheckedFile) chosen = paste (list, "0");

  g_assert_true (again->report->scenario);
  g_assert_cmpint (again->report->points.value, ==, 199);
  g_assert_cmpint (plain->report->verdict, ==, LV_VERDICT_ILLEGAL);
  g_assert_true (chosen->report->scenario);
}

int
main (int argc, char **argv)
{
  lv_test_init (&argc, &argv);
  g_test_add_func ("/scenario/no-verdict", test_has_no_verdict);
  g_test_add_func ("/scenario/under-an-event", test_under_an_event);
  g_test_add_func ("/scenario/files", test_files);
  g_test_add_func ("/scenario/pasting", test_pasting);
  return g_test_run ();
}
