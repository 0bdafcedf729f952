#include "core/engine/base/lv-error.h"
#include "core/engine/model/lv-edit.h"
#include "core/event/lv-event-xml.h"
#include "tests/support/lv-test.h"

#define IDS(...) ((const char *const[]){ __VA_ARGS__, NULL })
#define SAMPLE "tests/event/format-1.livret-event"

static LvReport *
check_under (const LvTerms *draft, const LvRoster *roster)
{
  g_autoptr (LvTerms) terms = lv_terms_new (draft);

  return lv_check (lv_pack_get_shipped ("321"), terms, roster);
}

static void
assert_tags (const LvReport *report, const char *errors, const char *warnings)
{
  g_autofree char *found_errors = lv_test_tags (report, LV_SEVERITY_ERROR);
  g_autofree char *found_warnings = lv_test_tags (report, LV_SEVERITY_WARNING);

  g_assert_cmpstr (found_errors, ==, errors);
  g_assert_cmpstr (found_warnings, ==, warnings);
  g_assert_cmpint (report->verdict, ==, *errors == '\0' ? LV_VERDICT_LEGAL : LV_VERDICT_ILLEGAL);
}

/* The example has two Line Divisions, two Veteran units and three of Cossacks. */
static void
test_caps (void)
{
  static const struct
  {
    LvCap cap;
    const char *errors;
    const char *message;
  } cases[] = {
    { { LV_CAP_DIVISION, "line", NULL, 2 }, "" },
    { { LV_CAP_DIVISION, "line", NULL, 1 },
      "over-event-cap",
      "2 Divisions of the type Line Infantry Division, but this event allows 1" },
    { { LV_CAP_DIVISION, "line", "russia", 0 }, "banned banned", "26th Division" },
    { { LV_CAP_DIVISION, "line", "france", 0 }, "" },
    { { LV_CAP_GRADE, "veteran", NULL, 2 }, "" },
    { { LV_CAP_GRADE, "veteran", NULL, 0 }, "banned banned", "Smolensk in 12th Division" },
    { { LV_CAP_UNIT_TYPE, "cossacks", NULL, 1 },
      "over-event-cap",
      "3 units of Cossacks, but this event allows 1. Remove 2." },
    { { LV_CAP_UNIT_TYPE, "sappers", NULL, 0 }, "" },
  };
  g_autoptr (LvRoster) roster = lv_test_example ("russia-1000");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LvReport) report =
          check_under (&(LvTerms){ "E", 1000, .caps = &cases[i].cap, .n_caps = 1 }, roster);

      assert_tags (report, cases[i].errors, "");
      if (cases[i].message != NULL)
        lv_assert_contains (((const LvFinding *) report->findings->pdata[0])->message,
                            cases[i].message);
    }
}

static void
test_claims (void)
{
  g_autoptr (LvRoster) roster = lv_test_example ("russia-1000");
  g_autoptr (LvRoster) other_game = lv_test_example ("faux-bar");
  LvRoster draft = *roster;
  g_autoptr (LvRoster) other_pack =
      (draft.pack_fingerprint = "0123456789ab", lv_roster_new (&draft));
  g_autoptr (LvReport) roomy =
      check_under (&(LvTerms){ "E", 1500, IDS ("france", "russia") }, roster);
  g_autoptr (LvReport) barred =
      check_under (&(LvTerms){ "E", 1000, IDS ("france", "britain") }, roster);
  g_autoptr (LvReport) repacked = check_under (&(LvTerms){ "E", 1000 }, other_pack);
  g_autoptr (LvReport) strayed = check_under (&(LvTerms){ "E", 1000, IDS ("france") }, other_game);

  assert_tags (roomy, "", "limit-differs");
  assert_tags (barred, "army-not-allowed", "");
  lv_assert_contains (((const LvFinding *) barred->findings->pdata[0])->message,
                      "Choose France or Britain.");
  assert_tags (repacked, "", "pack-differs");
  assert_tags (strayed, "wrong-game", "");
}

static void
test_acceptance (void)
{
  static const LvCap caps[] = { { LV_CAP_GRADE, "veteran", NULL, 1 },
                                { LV_CAP_UNIT_TYPE, "cossacks", NULL, 2 } };
  static const LvCap tighter[] = { { LV_CAP_GRADE, "veteran", NULL, 1 },
                                   { LV_CAP_UNIT_TYPE, "cossacks", NULL, 1 } };
  g_autoptr (LvRoster) roster = lv_test_example ("russia-1000");
  g_autoptr (LvRoster) shorter = lv_roster_remove_unit (roster, (LvPlace){ 0, 0 });
  g_autoptr (LvReport) before =
      check_under (&(LvTerms){ "E", 1000, .caps = caps, .n_caps = 2 }, roster);
  g_autoptr (LvTerms) one =
      lv_terms_accept (before->terms, before, before->findings->pdata[0], "Painted");
  g_autoptr (LvTerms) both = lv_terms_accept (one, before, before->findings->pdata[1], "Agreed");
  g_autoptr (LvTerms) withdrawn = lv_terms_accept (both, before, before->findings->pdata[1], NULL);
  g_autoptr (LvReport) half = check_under (withdrawn, roster);
  g_autoptr (LvReport) whole = check_under (both, roster);
  g_autoptr (LvReport) other_list = check_under (both, shorter);
  g_autofree char *text = lv_finding_dup_text (whole->findings->pdata[0]);
  LvTerms amended = *both;
  g_autoptr (LvReport) tightened = (amended.caps = tighter, check_under (&amended, roster));

  assert_tags (half, "over-event-cap", "over-event-cap");
  assert_tags (whole, "", "over-event-cap over-event-cap");
  lv_assert_contains (text, "Painted");
  assert_tags (other_list, "over-event-cap over-event-cap", "");
  assert_tags (tightened, "over-event-cap", "over-event-cap");
}

/* The same choices backwards, under other names and ids. */
static LvRoster *
disguise (const LvRoster *roster)
{
  g_autoptr (GPtrArray) divisions =
      g_ptr_array_new_with_free_func ((GDestroyNotify) lv_division_unref);
  LvRoster draft = *roster;

  for (guint d = roster->n_divisions; d-- > 0;)
    {
      g_autoptr (LvDivision) copy = lv_division_duplicate (roster->divisions[d]);
      g_autoptr (GPtrArray) units = g_ptr_array_new ();
      LvDivision division = *copy;

      for (guint u = copy->n_units; u-- > 0;)
        g_ptr_array_add (units, copy->units[u]);
      division.name = "Renamed";
      division.units = (LvUnit *const *) units->pdata;
      g_ptr_array_add (divisions, lv_division_new (&division));
    }
  draft.divisions = (LvDivision *const *) divisions->pdata;
  return lv_roster_new (&draft);
}

static void
test_acceptance_follows_the_code (void)
{
  static const LvCap caps[] = { { LV_CAP_GRADE, "veteran", NULL, 2 },
                                { LV_CAP_UNIT_TYPE, "skirmishers" },
                                { LV_CAP_DIVISION, "line", NULL, 1 } };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1812);
  guint n_accepted = 0;

  for (guint i = 0; i < (g_test_thorough () ? 5000 : 100); i++)
    {
      g_autoptr (LvRoster) roster = lv_test_random_roster (rand, lv_pack_get_shipped ("321"), 5);
      g_autoptr (LvRoster) twin = disguise (roster);
      g_autoptr (LvReport) report =
          check_under (&(LvTerms){ "E", 700, IDS ("russia", "france"), NULL, caps, 3 }, roster);
      g_autoptr (LvTerms) terms = lv_terms_ref (report->terms);
      g_autoptr (LvReport) again = NULL;
      g_autofree char *left = NULL;

      for (guint f = 0; f < lv_report_count_findings (report, LV_SEVERITY_ERROR); f++, n_accepted++)
        {
          g_autoptr (LvTerms) old = terms;

          terms = lv_terms_accept (old, report, report->findings->pdata[f], "Agreed");
        }
      again = check_under (terms, twin);
      left = lv_test_tags (again, LV_SEVERITY_ERROR);
      g_assert_cmpstr (left, ==, "");
    }
  g_assert_cmpuint (n_accepted, >, 100);
}

static LvEvent *
read_text (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return lv_event_xml_read (bytes, error);
}

/* Every later version must read this file, and still honour what was accepted in it. */
static void
test_format_1 (void)
{
  g_autofree char *path = lv_test_source_path (SAMPLE);
  g_autoptr (GError) error = NULL;
  g_autoptr (LvEvent) event = lv_event_xml_read_file (path, &error);
  g_autoptr (LvRoster) roster = lv_test_roster (
      "<roster format='1' rules='skirmish' army='red' limit='100'><division id='d' type='brigade'>"
      "<unit type='foot' grade='elite'/><unit type='foot' grade='regular'/></division></roster>");
  g_autoptr (GBytes) written = NULL;
  g_autoptr (GBytes) rewritten = NULL;
  g_autoptr (LvEvent) again = NULL;
  g_autoptr (LvReport) report = NULL;

  g_assert_no_error (error);
  written = lv_event_xml_write (event);
  again = lv_event_xml_read (written, &error);
  g_assert_no_error (error);
  rewritten = lv_event_xml_write (again);
  g_assert_true (g_bytes_equal (written, rewritten));

  g_assert_cmpstr (again->terms->event_name, ==, "Spring Open: A&B <x>");
  g_assert_cmpstr (again->date, ==, "2027-03-13");
  g_assert_cmpstr (again->deadline, ==, "2027-03-06 18:00");
  g_assert_cmpint (again->lists_per_entrant, ==, 2);
  g_assert_cmpstrv (again->entrants, IDS ("Zoé", "Кутузов"));
  g_assert_true (lv_terms_has_option (again->terms, "fog"));
  g_assert_false (lv_terms_allows_army (again->terms, "blue"));
  report = lv_check (again->pack, again->terms, roster);
  assert_tags (report, "", "banned");
}

static void
test_bad_files (void)
{
  static const struct
  {
    const char *good, *bad;
    LvErrorCode code;
    guint line;
    const char *cause;
  } cases[] = {
    { "<event format=\"1\"", "<event format=\"3\"", LV_ERROR_NEWER_FORMAT, 2, "" },
    { "limit=\"100\"", "limit=\"lots\"", LV_ERROR_INVALID, 2, "“lots”" },
    { "limit=\"100\"", "", LV_ERROR_INVALID, 2, "points limit" },
    { "2027-03-13", "03/04/2027", LV_ERROR_INVALID, 2, "year first" },
    { "2027-03-13", "2027-02-30", LV_ERROR_INVALID, 2, "not a date" },
    { "<army id=\"red\"/>", "<army id=\"green\"/>", LV_ERROR_INVALID, 3, "Choose red or blue" },
    { "<army id=\"red\"/>", "<armie id=\"red\"/>", LV_ERROR_INVALID, 3, "armie" },
    { "<cap grade=\"elite\"", "<cap", LV_ERROR_INVALID, 5, "exactly one" },
    { "max=\"0\"", "max=\"-1\"", LV_ERROR_INVALID, 5, "whole number" },
    { "reason=\"Agreed\"", "reason=\" \"", LV_ERROR_INVALID, 8, "reason" },
  };
  g_autofree char *path = lv_test_source_path (SAMPLE);
  g_autofree char *sample = lv_test_read (path);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GString) text = g_string_new (sample);
      g_autoptr (GError) error = NULL;

      g_assert_cmpuint (g_string_replace (text, cases[i].good, cases[i].bad, 1), ==, 1);
      g_assert_null (read_text (text->str, &error));
      g_assert_error (error, LV_ERROR, (int) cases[i].code);
      g_assert_cmpuint (lv_error_get_line (error), ==, cases[i].line);
      lv_assert_contains (error->message, cases[i].cause);
    }
  for (gsize cut = 0; cut + 1 < strlen (sample); cut += 7)
    {
      g_autofree char *text = g_strndup (sample, cut);
      g_autoptr (GError) error = NULL;

      g_assert_null (read_text (text, &error));
      g_assert_nonnull (error);
    }
}

int
main (int argc, char **argv)
{
  lv_test_init (&argc, &argv);
  g_test_add_func ("/event/caps", test_caps);
  g_test_add_func ("/event/claims", test_claims);
  g_test_add_func ("/event/acceptance", test_acceptance);
  g_test_add_func ("/event/acceptance-follows-the-code", test_acceptance_follows_the_code);
  g_test_add_func ("/event/format-1", test_format_1);
  g_test_add_func ("/event/bad-files", test_bad_files);
  return g_test_run ();
}
