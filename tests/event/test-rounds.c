#include "core/event/desk/lv-desk-store.h"
#include "core/event/lv-event-xml.h"
#include "tests/support/lv-test.h"

#include <glib/gstdio.h>

/* Scoring */

static void
test_schemes (void)
{
  static const struct
  {
    LvScheme scheme;
    LvEnding ending;
    int lost[2];
    const char *score;
  } cases[] = {
    /* Dadi & Piombo's three worked examples. The armies break at 50, so a unit is 2%. */
    { LV_SCHEME_130, LV_ENDING_FIRST_WON, { 13, 50 }, "104 – 26" },
    { LV_SCHEME_130, LV_ENDING_SECOND_WON, { 50, 22 }, "44 – 86" },
    { LV_SCHEME_130, LV_ENDING_DRAW, { 19, 10 }, "40 – 58" },
    { LV_SCHEME_25_0, LV_ENDING_FIRST_WON, { 0, 50 }, "25 – 0" },
    { LV_SCHEME_25_0, LV_ENDING_FIRST_WON, { 25, 60 }, "20 – 5" },
    { LV_SCHEME_25_0, LV_ENDING_SECOND_WON, { 3, 13 }, "2.6 – 22.4" },
    { LV_SCHEME_25_0, LV_ENDING_DRAW, { 10, 21 }, "12.2 – 7.8" },
    { LV_SCHEME_25_0, LV_ENDING_DRAW, { 50, 55 }, "10 – 10" },
    { LV_SCHEME_WIN_DRAW_LOSS, LV_ENDING_SECOND_WON, { 50, 1 }, "0 – 3" },
    { LV_SCHEME_WIN_DRAW_LOSS, LV_ENDING_DRAW, { 5, 1 }, "1 – 1" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      LvScoring scoring = lv_scoring_get_usual (cases[i].scheme);
      LvResult result = { cases[i].ending, .lost = { cases[i].lost[0], cases[i].lost[1] },
                          .armies = { { 150, 50 }, { 150, 50 } } };
      g_autofree char *score = lv_result_dup_text (&result, &scoring);

      g_assert_true (lv_result_check (&result, &scoring, (const char *const[]){ "A", "B" }, NULL));
      g_assert_cmpstr (score, ==, cases[i].score);
    }
}

/* A day on the command line */

static char *
take_output (LvTestRun *taken)
{
  g_autoptr (LvTestRun) run = taken;

  if (run->status != 0)
    g_error ("It failed: %s", run->err);
  return g_steal_pointer (&run->out);
}

static void
take_refusal (LvTestRun *taken, const char *cause)
{
  g_autoptr (LvTestRun) run = taken;

  g_assert_cmpint (run->status, ==, 2);
  lv_assert_contains (run->err, cause);
}

#define OUTPUT(...) take_output (lv_test_cli (__VA_ARGS__))
#define RUN(...) g_free (OUTPUT (__VA_ARGS__))
#define REFUSE(cause, ...) take_refusal (lv_test_cli (__VA_ARGS__), cause)

static void
add_list (const char *event, const char *folder, const char *example, const char *player)
{
  g_autofree char *name = g_strdup_printf ("data/examples/%s.livret", example);
  g_autofree char *source = lv_test_source_path (name);
  g_autofree char *xml = lv_test_read (source);
  g_autoptr (GRegex) root = g_regex_new ("<roster ", 0, 0, NULL);
  g_autofree char *named_root = g_markup_printf_escaped ("<roster player='%s' ", player);
  g_autofree char *named = g_regex_replace_literal (root, xml, -1, 0, named_root, 0, NULL);
  g_autofree char *path = lv_test_write (folder, example, named);

  RUN ("event", "add", event, path);
}

/* Ann (Russia, who loses at 8 of 22 units) meets Bo (France), Cy meets Di, and Ed has the bye. */
static char *
make_event (const char *folder)
{
  char *event = g_build_filename (folder, "open.livret-event", NULL);
  g_autofree char *table = lv_test_write (
      folder, "entrants.csv",
      "Name,Club,Mail\nAnn,A&B <x>,ann@example.org\nBo,[b]Ulm,\nCy,=1+1,\nDi,,\nEd,,\n");

  RUN ("event", "new", "--name=Spring Open", "--limit=1000", "--system=by-hand", "--scoring=25-0",
       "--tie-breaks=margin", "--venue=Town Hall", "--ban=division:guard", "-o", event);
  RUN ("event", "entrants", event, "--import", table);
  add_list (event, folder, "russia-1000", "Ann");
  add_list (event, folder, "france-1000", "Bo");
  RUN ("event", "draw", event);
  return event;
}

static void
assert_standings (const char *event, const char *expected)
{
  g_autofree char *text = OUTPUT ("event", "standings", event, "--format=json");
  g_autoptr (json_t) standings = lv_test_json (text);
  g_autoptr (GString) found = g_string_new (NULL);

  for (gsize i = 0; i < json_array_size (standings); i++)
    {
      const json_t *row = json_array_get (standings, i);

      g_string_append_printf (found, "%d %s %g; ", (int) lv_test_json_int (row, "rank"),
                              lv_test_json_text (row, "name"),
                              json_number_value (json_object_get (row, "score")));
    }
  g_assert_cmpstr (found->str, ==, expected);
}

static void
test_results (void)
{
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *event = make_event (folder);
  g_autofree char *text = OUTPUT ("event", "draw", event, "--round=1", "--format=json");
  g_autoptr (json_t) draw = lv_test_json (text);
  g_autoptr (json_t) games = lv_test_json ("[{\"table\": 1, \"players\": [\"Ann\", \"Bo\"]}, "
                                           "{\"table\": 2, \"players\": [\"Cy\", \"Di\"]}]");
  g_autofree char *file = lv_test_read (event);

  g_assert_true (json_equal (json_object_get (draw, "games"), games));
  g_assert_cmpstr (lv_test_json_text (draw, "bye"), ==, "Ed");
  g_assert_null (strstr (file, "example.org"));

  REFUSE ("Ann was drawn against Bo, not Cy", "event", "result", event, "Ann", "Cy", "--score=1,2");
  REFUSE ("Ed has no game", "event", "result", event, "Ed", "Ed", "--score=1,2");
  REFUSE ("Did you mean “Ann”", "event", "result", event, "Anm", "Bo", "--score=1,2");
  REFUSE ("Round 2 has not been drawn", "event", "result", event, "Ann", "Bo", "--score=1,2",
          "--round=2");
  REFUSE ("“x” is not a score", "event", "result", event, "Ann", "Bo", "--score=1,x");
  REFUSE ("Ann cannot have lost 30 units", "event", "result", event, "Ann", "Bo", "--winner=Bo",
          "--lost=30,0");
  REFUSE ("so Bo has won", "event", "result", event, "Ann", "Bo", "--winner=Ann", "--lost=8,0");
  REFUSE ("Cy has no list", "event", "result", event, "Cy", "Di", "--winner=Cy", "--lost=1,7");
  REFUSE ("can be dropped but not removed", "event", "entrant", event, "Cy", "--remove");
  assert_standings (event, "1 Ed 20; 2 Ann 0; 2 Bo 0; 2 Cy 0; 2 Di 0; ");

  RUN ("event", "result", event, "bo", "ann", "--winner=Ann", "--lost=8,2");
  RUN ("event", "result", event, "Di", "Cy", "--score=12.5,7");
  assert_standings (event, "1 Ann 22.5; 2 Ed 20; 3 Di 12.5; 4 Cy 7; 5 Bo 2.5; ");
  REFUSE ("has results, which would be lost", "event", "draw", event, "--redo");

  /* A correction, a new name and a penalty, once the next round has been drawn. */
  RUN ("event", "entrants", event, "--drop=Ed");
  RUN ("event", "draw", event);
  RUN ("event", "swap", event, "Bo", "Cy");
  RUN ("event", "result", event, "Cy", "Di", "--score=20,5", "--round=1");
  RUN ("event", "entrant", event, "Ann", "--name=Anne", "--round-penalty=2");
  assert_standings (event, "1 Anne 20.5; 2 Cy 20; 3 Ed 20; 4 Di 5; 5 Bo 2.5; ");
  RUN ("event", "result", event, "Anne", "Cy", "--draw");
}

static void
test_unfinished_round (void)
{
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *event = g_build_filename (folder, "open.livret-event", NULL);
  g_autoptr (LvTestRun) rematch = NULL;

  RUN ("event", "new", "--name=Duel", "--limit=1000", "--entrant=Ann", "-o", event);
  REFUSE ("at least two", "event", "draw", event);
  RUN ("event", "entrants", event, "--add=Bo");
  RUN ("event", "draw", event, "--seed=5");
  REFUSE ("Round 1 is not over: table 1 (Ann against Bo)", "event", "draw", event);
  RUN ("event", "result", event, "Ann", "Bo", "--winner=Bo", "--lost=9,3");
  rematch = lv_test_cli ("event", "draw", event);
  g_assert_cmpint (rematch->status, ==, 0);
  lv_assert_contains (rematch->err, "Table 1: Rematch of round 1");
}

static char *
dup_pdf_text (const char *event, const char *what)
{
  g_autofree char *path = g_strconcat (event, ".pdf", NULL);

  RUN ("event", "export", event, what, "-o", path);
  return lv_test_pdf_text (path);
}

static void
assert_matches (const char *text, const char *pattern)
{
  if (!g_regex_match_simple (pattern, text, 0, 0))
    g_error ("“%s” is not in: %s", pattern, text);
}

static void
test_draw_suits_a_wall (void)
{
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *event = make_event (folder);
  g_autofree char *path = g_build_filename (folder, "draw.pdf", NULL);
  g_autoptr (GRegex) box = g_regex_new ("yMin=\"(.*?)\".*yMax=\"(.*?)\">Ann<", 0, 0, NULL);
  g_autoptr (LvTestRun) words = NULL;
  g_auto (GStrv) parts = NULL;

  RUN ("event", "export", event, "draw", "-o", path);
  words = lv_test_run ("pdftotext", "-bbox", path, "-", NULL);
  parts = g_regex_split (box, words->out, 0);
  g_assert_cmpuint (g_strv_length (parts), ==, 4);
  g_assert_cmpfloat (g_ascii_strtod (parts[2], NULL) - g_ascii_strtod (parts[1], NULL), >=, 20);
}

static void
test_papers (void)
{
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *event = make_event (folder);
  g_autofree char *pack = dup_pdf_text (event, "pack");
  g_autofree char *draw = dup_pdf_text (event, "draw");
  g_autofree char *slips = dup_pdf_text (event, "slips");
  g_autofree char *tables = dup_pdf_text (event, "tables");
  g_autofree char *page = OUTPUT ("event", "export", event, "results", "--format=html");
  g_autofree char *post = OUTPUT ("event", "export", event, "results", "--format=forum");
  g_autofree char *standings = OUTPUT ("event", "standings", event, "--format=csv");
  g_autofree char *lists = OUTPUT ("event", "export", event, "lists", "--format=csv");

  lv_assert_contains (pack, "Town Hall");
  assert_matches (pack, "Line Infantry .*24 / 40 / 56\\*");
  assert_matches (pack, "1–2\\*? +Light Infantry +Recruit, Regular, Veteran");
  assert_matches (pack, "Banned: Guard Division");
  g_assert_null (strstr (pack, "Guard Division (at most 1)"));
  assert_matches (draw, "1 +Ann · Russia +Bo · France");
  assert_matches (slips, "Ann · Russia +8");
  assert_matches (tables, "Army loses at +8 +\\d");
  assert_matches (tables, "Battle bonus +\\+\\d +\\+\\d");
  assert_matches (tables, "26th Division · Breaks at \\d");
  assert_matches (tables, "8–\\d+ units in reserve");

  lv_assert_contains (page, "<td>A&amp;B &lt;x&gt;</td>");
  lv_assert_contains (page, "26th Division");
  g_assert_null (strstr (page, "example.org"));
  g_assert_null (strstr (post, "[b]Ulm"));
  lv_assert_contains (standings, "rank,name,score,club,army,");
  lv_assert_contains (standings, "2,Cy,0,'=1+1,");
  assert_matches (lists, "\\nAnn,.*,Russia,26th Division,Regular Line Infantry,");
}

static void
remove_desk (const char *path)
{
  g_autoptr (LvEvent) event = lv_event_xml_read_file (path, NULL);
  g_autofree char *desk = lv_desk_store_dup_path (event);

  g_assert_no_errno (g_remove (desk));
  g_assert_no_errno (g_remove (path));
}

static void
test_travel (void)
{
  const char *const before = "1 Ed 20; 2 Cy 9; 3 Di 1; 4 Ann 0; 4 Bo 0; ";
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *event = make_event (folder);
  g_autofree char *desk = g_build_filename (folder, "open.livret-desk", NULL);
  g_autofree char *other = lv_test_write (folder, "other.txt", "Something else");
  g_autofree char *placed = NULL;
  g_autofree char *entrants = NULL;

  RUN ("event", "result", event, "Cy", "Di", "--score=9,1");
  RUN ("event", "export", event, "desk", "-o", desk);
  remove_desk (event);
  REFUSE ("other than this event", "event", "import", desk, "-o", other);
  REFUSE ("other.txt", "event", "import", other);
  placed = g_strchomp (OUTPUT ("event", "import", desk));
  assert_standings (placed, before);
  entrants = OUTPUT ("event", "entrants", placed);
  assert_matches (entrants, "Ann .*Coalition +Legal");

  /* It replaces a desk that is there. */
  RUN ("event", "result", placed, "Cy", "Di", "--clear");
  RUN ("event", "import", desk, "-o", event);
  assert_standings (event, before);
}

static void
test_backup (void)
{
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *event = make_event (folder);
  g_autofree char *backup = g_build_filename (folder, "backup.sqlite", NULL);
  g_autofree char *list = g_build_filename (folder, "russia-1000", NULL);
  g_autoptr (LvEvent) read = lv_event_xml_read_file (event, NULL);
  g_autofree char *desk = lv_desk_store_dup_path (read);
  g_autofree char *restored = g_strconcat (desk, LV_EVENT_EXTENSION, NULL);

  RUN ("library", "add", list);
  RUN ("library", "backup", backup);

  /* Later work is kept. */
  RUN ("event", "result", event, "Cy", "Di", "--score=9,1");
  RUN ("library", "restore-backup", backup);
  assert_standings (event, "1 Ed 20; 2 Cy 9; 3 Di 1; 4 Ann 0; 4 Bo 0; ");

  /* The automatic backup has it too. */
  g_assert_true (g_file_set_contents (desk, "Not a database at all.", -1, NULL));
  assert_standings (event, "1 Ed 20; 2 Cy 9; 3 Di 1; 4 Ann 0; 4 Bo 0; ");

  remove_desk (event);
  RUN ("library", "restore-backup", backup);
  assert_standings (restored, "1 Ed 20; 2 Ann 0; 2 Bo 0; 2 Cy 0; 2 Di 0; ");
}

int
main (int argc, char **argv)
{
  lv_test_init (&argc, &argv);
  g_test_add_func ("/rounds/schemes", test_schemes);
  g_test_add_func ("/rounds/results", test_results);
  g_test_add_func ("/rounds/unfinished-round", test_unfinished_round);
  g_test_add_func ("/rounds/papers", test_papers);
  g_test_add_func ("/rounds/travel", test_travel);
  g_test_add_func ("/rounds/backup", test_backup);
  g_test_add_func ("/rounds/draw-suits-a-wall", test_draw_suits_a_wall);
  return g_test_run ();
}
