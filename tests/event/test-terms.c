#include "core/engine/xml/lv-roster-xml.h"
#include "core/engine/xml/lv-terms-xml.h"
#include "core/event/lv-dates.h"
#include "core/event/lv-event-xml.h"
#include "core/io/lv-file.h"
#include "core/solve/lv-fix.h"
#include "tests/support/lv-test.h"

/* 30 for the Commander; 20 + 40 + 24 + 50 + 50 + 65 for the Russians; 20 + 80 for the Prussians. */
#define ALLIED                                                                                     \
  "<roster format='1' rules='321' army='russia' limit='1000'><division id='a' type='line'>"        \
  "<unit type='line-infantry' grade='regular'/><unit type='line-infantry' grade='regular' "        \
  "size='small'/>"                                                                                 \
  "<unit type='light-infantry' grade='regular'><upgrade type='rifles'/></unit>"                    \
  "<unit type='foot-artillery' grade='regular'/><unit type='heavy-artillery' "                     \
  "grade='regular'/></division>"                                                                   \
  "<division id='b' army='prussia' type='line'><unit type='line-infantry' grade='regular'/>"       \
  "<unit type='line-infantry' grade='regular'/></division></roster>"

static const LvAlliance own_side = { .max = 1 };

static LvReport *
check_under (const LvTerms *draft)
{
  g_autoptr (LvRoster) roster = lv_test_roster (ALLIED);
  g_autoptr (LvTerms) terms = lv_terms_new (draft);

  return lv_check (lv_pack_get_shipped ("321"), terms, roster);
}

static void
assert_errors (const LvReport *report, const char *tags, const char *message)
{
  g_autofree char *found = lv_test_tags (report, LV_SEVERITY_ERROR);

  g_assert_cmpstr (found, ==, tags);
  if (message != NULL)
    lv_assert_contains (((const LvFinding *) report->findings->pdata[0])->message, message);
}

static const struct
{
  LvCap cap;
  const char *errors;
  const char *message;
} caps[] = {
  { { LV_CAP_TRAIT, "artillery", NULL, 2 }, "" },
  { { LV_CAP_TRAIT, "artillery", NULL, 1 },
    "over-event-cap",
    "Heavy Artillery or Horse Artillery: the list has 2, but this event allows 1" },
  { { LV_CAP_TRAIT, "artillery", NULL, 12, .is_share = TRUE }, "" },
  { { LV_CAP_TRAIT, "artillery", NULL, 11, .is_share = TRUE },
    "over-event-cap",
    "spends 115 points, but this event allows 11% of the limit, which is 110. Cut 5." },
  { { LV_CAP_TRAIT, "allied", NULL, 1 }, "over-event-cap", "Allied units: the list has 2" },
  { { LV_CAP_SIZE, "small" }, "banned", "bans “Small”" },
  { { LV_CAP_UPGRADE, "rifles" }, "banned", "bans “Rifles”" },
  { { LV_CAP_DIVISION, "line", "prussia", 10, .is_share = TRUE }, "" },
  { { LV_CAP_DIVISION, "line", "prussia", 9, .is_share = TRUE },
    "over-event-cap",
    "spends 100 points" },
  { { LV_CAP_TRAIT, "infantry", NULL, LV_UNLIMITED, 5 }, "" },
  { { LV_CAP_TRAIT, "cavalry", NULL, LV_UNLIMITED, 2 },
    "under-event-minimum",
    "at least 2. Add 2." },
  { { LV_CAP_TRAIT, "infantry", NULL, LV_UNLIMITED, 40, TRUE },
    "under-event-minimum",
    "Spend 206 more." },
  { { LV_CAP_DIVISION, "guard", "france", LV_UNLIMITED, 1 }, "" },
};

static void
test_caps (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (caps); i++)
    {
      g_autoptr (LvReport) report = check_under (&(LvTerms){
          "E", 1000, .caps = &caps[i].cap, .n_caps = 1, .alliances = &own_side, .n_alliances = 1 });

      assert_errors (report, caps[i].errors, caps[i].message);

      /* The optimiser knows the cap as the check does. */
      g_autoptr (LvRepair) repair = lv_fix (report, LV_FIX_KEEP_UNITS, NULL, NULL);
      g_autoptr (LvReport) repaired = lv_check_again (report, repair->roster);

      assert_errors (repaired, "", NULL);
      g_assert_cmpint (lv_roster_equal (repair->roster, report->roster), ==,
                       *caps[i].errors == '\0');
    }
}

static void
test_allies (void)
{
  static const LvAlliance others[] = { { "russia", "austria", 1 }, { "prussia", "russia", 1 } };
  static const LvAlliance except[] = { { NULL, NULL, 2 }, { "russia", "prussia", 0 } };
  g_autoptr (LvReport) none = check_under (&(LvTerms){ "E", 1000 });
  g_autoptr (LvReport) wrong =
      check_under (&(LvTerms){ "E", 1000, .alliances = others, .n_alliances = 2 });
  g_autoptr (LvReport) excepted =
      check_under (&(LvTerms){ "E", 1000, .alliances = except, .n_alliances = 2 });
  g_autoptr (GPtrArray) allies = lv_report_list_allies (excepted);

  assert_errors (none, "too-many-divisions", "Russia may have no allied Divisions from Prussia");
  assert_errors (wrong, "too-many-divisions", NULL);
  assert_errors (excepted, "too-many-divisions", NULL);
  g_assert_cmpuint (allies->len, ==, 2);
  g_assert_cmpstr (((const LvEntry *) allies->pdata[0])->id, ==, "britain");
  g_assert_cmpstr (((const LvEntry *) allies->pdata[1])->id, ==, "austria");
}

static void
test_carried (void)
{
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *path = g_build_filename (folder, "list.livret", NULL);
  g_autofree char *event = g_build_filename (folder, "other.livret-event", NULL);
  g_autofree char *schema = lv_test_source_path ("data/schemas/roster.xsd");
  g_autoptr (LvReport) report = check_under (&(LvTerms){
      "A&B", 1000, .caps = &caps[3].cap, .n_caps = 1, .alliances = &own_side, .n_alliances = 1 });
  g_autoptr (LvTerms) lenient =
      lv_terms_accept (report->terms, report, report->findings->pdata[0], "Agreed");
  g_autoptr (LvRoster) built = lv_roster_with_terms (report->roster, lenient);
  g_autoptr (LvRoster) left = lv_roster_with_terms (built, NULL);
  g_autoptr (GBytes) bytes = lv_roster_xml_write (built);
  g_autoptr (LvRoster) read = lv_roster_xml_read (bytes, NULL);
  g_autoptr (LvTestRun) valid = NULL, alone = NULL, made = NULL, elsewhere = NULL;

  g_assert_true (lv_roster_equal (left, report->roster));
  g_assert_true (lv_roster_equal (read, built));
  g_assert_true (lv_file_write (path, bytes, NULL));
  valid = lv_test_run ("xmllint", "--noout", "--schema", schema, path, NULL);
  g_assert_cmpint (valid->status, ==, 0);

  alone = lv_test_cli ("check", path, "--format=json");
  g_assert_cmpint (alone->status, ==, 1);
  lv_assert_contains (alone->out, "over-event-cap");
  g_assert_null (strstr (alone->out, "too-many-divisions"));

  /* An organiser's own terms count, whatever the list carries. */
  made = lv_test_cli ("event", "new", "--name=Other", "--limit=1000", "-o", event);
  g_assert_cmpint (made->status, ==, 0);
  elsewhere = lv_test_cli ("check", path, "--event", event, "--format=json");
  lv_assert_contains (elsewhere->out, "too-many-divisions");
  g_assert_null (strstr (elsewhere->out, "over-event-cap"));
}

static void
test_dates (void)
{
  static const char *const cases[][2] = {
    { "2027-3-6", "2027-03-06" },
    { "2027-03-06T18:00", "2027-03-06 18:00" },
    { " Saturday, 6th March 2027 ", "2027-03-06" },
    { "Sat 6 Mar 2027 at 6pm", "2027-03-06 18:00" },
    { "March 6, 2027, 12:30 a.m.", "2027-03-06 00:30" },
    { "6 March 2027 noon", "2027-03-06 12:00" },
    { "le 1er août 2027 à 18h30", "2027-08-01 18:30" },
    { "Sa., 6. März 2027 18 Uhr", "2027-03-06 18:00" },
    { "Sat 20th March '27", "2027-03-20" },
    { "March 20, ’27 at 6pm", "2027-03-20 18:00" },
    { "20 March 27", "2027-03-20" },
    { "20-Mar-27", "2027-03-20" },
    { "20 March '275", NULL },
    { "6.3.27", "2027-03-06" },
    { "13/03/2027", "2027-03-13" },
    { "3/13/2027 9:05", "2027-03-13 09:05" },
    { "06/03/2027", NULL },
    { "6 jui 2027", NULL },
    { "30 February 2027", NULL },
    { "6 March 2027 25:00", NULL },
    { "March 2027", NULL },
    { "soon", NULL },
  };
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autoptr (GDateTime) next = lv_date_parse ("6 March", NULL, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      gboolean has_time;
      g_autoptr (GDateTime) time = lv_date_parse (cases[i][0], &has_time, NULL);
      g_autofree char *text = time != NULL ? lv_date_dup_text (time, has_time) : NULL;

      g_assert_cmpstr (text, ==, cases[i][1]);
    }
  g_assert_cmpint (g_date_time_difference (next, now), >, -G_TIME_SPAN_MINUTE);
  g_assert_cmpint (g_date_time_difference (next, now), <, 367 * G_TIME_SPAN_DAY);
}

static void
test_formats (void)
{
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *path = g_build_filename (folder, "open.livret-event", NULL);
  g_autofree char *schema = lv_test_source_path ("data/schemas/event.xsd");
  g_autoptr (LvTestRun) plain =
      lv_test_cli ("event", "new", "--name=E", "--limit=1000", "--ban=division:guard", "-o", "-");
  g_autoptr (LvTestRun) made =
      lv_test_cli ("event", "new", "--name=E", "--limit=1000", "--cap=trait:artillery=25%",
                   "--min=unit-type:russia/cossacks=2", "--allies=1", "--allies=russia/prussia=2",
                   "--timetable=9:00 Doors\n9:30 <Round 1>", "--first=sides", "--points=5/2.5/1",
                   "--tie-breaks=wins,margin", "-o", path);
  g_autoptr (LvTestRun) valid = lv_test_run ("xmllint", "--noout", "--schema", schema, path, NULL);
  g_autoptr (LvTestRun) shown = lv_test_cli ("event", "show", path);
  g_autoptr (LvEvent) event = lv_event_xml_read_file (path, NULL);
  g_autoptr (GBytes) file = lv_file_read (path, LV_MAX_EVENT_BYTES, NULL);
  g_autoptr (GBytes) again = lv_event_xml_write (event);

  g_assert_cmpint (made->status, ==, 0);
  lv_assert_contains (plain->out, "<event format=\"1\"");
  g_assert_cmpint (valid->status, ==, 0);
  g_assert_true (g_bytes_equal (file, again));
  lv_assert_contains (shown->out, "At most 25% of the points limit: Foot Artillery, Heavy");
  lv_assert_contains (shown->out, "At least 2 in a list: Cossacks (Russia)");
  lv_assert_contains (shown->out, "Russia may have 2 Divisions from Prussia");
  g_assert_cmpstr (event->details[LV_DETAIL_TIMETABLE], ==, "9:00 Doors\n9:30 <Round 1>");
  g_assert_true (event->scoring->sides_first);
  g_assert_cmpint (event->scoring->draw, ==, 25);
  g_assert_cmpint (event->scoring->bye, ==, 50);
  g_assert_cmpint (event->scoring->tie_breaks[0], ==, LV_TIE_BREAK_WINS);
}

int
main (int argc, char **argv)
{
  lv_test_init (&argc, &argv);
  g_test_add_func ("/terms/caps", test_caps);
  g_test_add_func ("/terms/allies", test_allies);
  g_test_add_func ("/terms/carried", test_carried);
  g_test_add_func ("/terms/dates", test_dates);
  g_test_add_func ("/terms/formats", test_formats);
  return g_test_run ();
}
