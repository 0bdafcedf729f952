/* What Livret 0.2.0 stored in its new formats, which every later version must open whole. */

#include "tests/support/lv-test.h"

static void
assert_says (LvTestRun *taken, const char *const *expected)
{
  g_autoptr (LvTestRun) run = taken;

  g_assert_cmpint (run->status, ==, 0);
  for (guint i = 0; expected[i] != NULL; i++)
    lv_assert_contains (run->out, expected[i]);
}

#define SAYS(...) ((const char *const[]){ __VA_ARGS__, NULL })

static void
test_roster (void)
{
  g_autofree char *path = lv_test_source_path ("tests/formats/sample-2.livret");
  g_autofree char *xml = lv_test_read (path);
  g_autoptr (LvRoster) roster = lv_test_roster (xml);
  const LvDivision *division = roster->divisions[0];

  g_assert_true (roster->scenario);
  g_assert_cmpint (division->arrival, ==, 3);
  g_assert_true (division->locked);
  g_assert_cmpstr (division->units[0]->note, ==, "Holds the mill");
  g_assert_true (division->units[0]->locked);
  g_assert_cmpstr (division->units[1]->army, ==, "prussia");
}

static void
assert_terms (const char *event)
{
  assert_says (lv_test_cli ("event", "show", event),
               SAYS ("2027-03-13", "2027-03-06", "Banned: Guard Division", "2 in a list: Elite",
                     "At most 25%", "At least 40%", "1 Division from Prussia", "Hat trick",
                     "175e8e5a92a9", "Town hall", "9:00 first round", "desk@example.org",
                     "Bring dice"));
}

static void
test_event (void)
{
  g_autofree char *event = lv_test_source_path ("tests/event/format-2.livret-event");

  assert_terms (event);
}

static void
test_desk (void)
{
  g_autofree char *desk = lv_test_source_path ("tests/event/desk-0.2.0.livret-desk");
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *event = g_build_filename (folder, "open.livret-event", NULL);

  assert_says (lv_test_cli ("event", "import", desk, "-o", event), SAYS (event));
  assert_terms (event);
  assert_says (lv_test_cli ("event", "entrants", event, "--format=csv"),
               SAYS ("1,Ann Lee,Ulm,,ann@example.org,yes,no,no,no,0,0,0,legal,",
                     "2,Bo,Lyon,,,no,no,no,no,2,1,0,missing,"));
  assert_says (lv_test_cli ("event", "standings", event, "--format=csv"),
               SAYS ("1,Ann Lee,3,Ulm,Russia,", "2,Cy,2,", "3,Bo,-1,"));
}

int
main (int argc, char **argv)
{
  lv_test_init (&argc, &argv);
  g_test_add_func ("/samples/roster", test_roster);
  g_test_add_func ("/samples/event", test_event);
  g_test_add_func ("/samples/desk", test_desk);
  return g_test_run ();
}
