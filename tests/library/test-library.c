/* One member's library. */

#include "tests/library/lv-test-library.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/xml/lv-roster-xml.h"
#include "core/io/lv-file.h"
#include "core/library/lv-changes.h"
#include "core/library/lv-templates.h"

/* Changes */

static LvRoster *
corps_with (const char *old, const char *new)
{
  g_autoptr (GString) xml = g_string_new (CORPS);

  g_assert_cmpuint (g_string_replace (xml, old, new, 1), ==, 1);
  return lv_test_roster (xml->str);
}

static void
assert_changes (const LvRoster *before, const LvRoster *after, const char *expected)
{
  g_autoptr (LvPackStore) packs = lv_pack_store_new (NULL);
  g_autoptr (GPtrArray) changes = lv_changes_between_rosters (before, after, packs);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < changes->len; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "; " : "",
                            ((LvChange *) changes->pdata[i])->text);
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_changes_by_likeness (void)
{
  static const char *const cases[][3] = {
    { "'regular' name='Ladoga'", "'veteran' name='Ladoga'", "Ladoga: Regular → Veteran, +10" },
    { "name='Ladoga'", "name='A&amp;B %s' size='small'",
      "A&B %s: name Ladoga → A&B %s, Standard → Small, −16" },
    { "'regular'/>", "'regular'><upgrade type='rifles'/></unit>",
      "Light Infantry in 12th Division: upgrades none → Rifles, +5" },
    { "<unit type='line-infantry' grade='regular' name='Ladoga'/>", "",
      "Removed Ladoga (Regular Line Infantry) from 26th Division, −40" },
    { "general='Paskevich'>", "><unit type='sappers' grade='regular'/>",
      "26th Division: General Paskevich → none; Added Regular Sappers to 26th Division, +25" },
    { "limit='1000'", "limit='1500'", "Points limit: 1000 → 1500" },
    { "id='d1'", "id='another'", "" },
    { "</roster>", "<reserve battle='set' divisions='d1 d2' flank='d2'/></roster>",
      "Reserve (Set battle): none → 26th Division and 12th Division (flank march)" },
  };
  g_autoptr (LvRoster) before = lv_test_roster (CORPS);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LvRoster) after = corps_with (cases[i][0], cases[i][1]);

      assert_changes (before, after, cases[i][2]);
    }
}

static void
test_changes_by_id (void)
{
  g_autoptr (LvRoster) plain = lv_test_roster (CORPS);
  g_autoptr (LvRoster) before = lv_roster_mint_ids (plain);
  g_autoptr (LvRoster) reminted = lv_roster_mint_ids (plain);
  g_autoptr (LvRoster) moved = lv_roster_move_unit (before, LADOGA, NARVA);
  g_autoptr (LvRoster) swapped = lv_roster_move_unit (before, LADOGA, POLTAVA);
  g_autoptr (LvRoster) smaller = lv_roster_remove_division (before, 1);
  g_autoptr (LvRoster) foreign = corps_with ("rules='321'", "rules='unheard-of'");
  g_autoptr (LvRoster) foreign_after = regraded (foreign, LADOGA, "veteran");

  assert_changes (before, reminted, "");
  assert_changes (before, moved, "Ladoga: moved from 26th Division to 12th Division");
  assert_changes (before, swapped, "26th Division: units in a new order");
  assert_changes (before, smaller, "Removed 12th Division with 3 units, −145");
  assert_changes (foreign, foreign_after, "Ladoga: regular → veteran");
}

/* Lists */

static void
test_search (void)
{
  static const struct
  {
    const char *words;
    guint found;
  } cases[] = {
    { "", 2 },
    { "LEGERE", 1 },
    { "lég", 1 },
    { "lodz", 1 },
    { "Le\xcc\x81ge\xcc\x80re", 1 },
    { "jagers", 2 },
    { "кутуз", 2 },
    { "zoe paske", 2 },
    { "1/95th: A&B", 1 },
    { "league", 1 },
    { "legere league", 0 },
    { "\"", 2 },
    { "ladoga OR", 0 },
    { "NEAR(x*", 0 },
    { "\xff", 2 },
  };
  g_autoptr (LvLibrary) library = new_member ("Ann");
  g_autofree char *first = add_corps (library, "Division Légère, Łódź");
  g_autofree char *second = add_corps (library, "1/95th: A&B <x> %s");
  g_autoptr (LvItem) item = dup_item (library, first);

  g_assert_true (
      lv_library_label (library, second, "Bob", (const char *[]){ "League; 2026", NULL }, NULL));
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpuint (count_found (library, cases[i].words, FALSE), ==, cases[i].found);

  save (library, item, renamed (item->current->roster, "Leipzig"));
  g_assert_cmpuint (count_found (library, "legere", FALSE), ==, 0);
  g_assert_true (lv_library_delete (library, first, NULL));
  g_assert_cmpuint (count_found (library, "leipzig", FALSE), ==, 0);
  g_assert_cmpuint (count_found (library, "leipzig", TRUE), ==, 1);
  g_assert_true (lv_library_restore (library, first, NULL, NULL));
  g_assert_cmpuint (count_found (library, "leipzig", FALSE), ==, 1);
}

static void
test_opening_makes_no_revision (void)
{
  g_autoptr (LvLibrary) library = new_member ("Ann");
  g_autofree char *id = add_corps (library, "VII Corps");
  g_autoptr (LvItem) item = dup_item (library, id);

  save (library, item,
        corps_with ("limit=", "pack='321' pack-version='9' pack-fingerprint='abc' limit="));
  g_assert_cmpuint (count_revisions (library, id), ==, 1);
}

static void
test_templates (void)
{
  g_autoptr (LvLibrary) library = new_member ("Ann");
  g_autoptr (LvRoster) corps = lv_test_roster (CORPS);
  g_autoptr (LvRoster) french = lv_test_example ("france-1000");
  g_autoptr (GPtrArray) own = NULL;
  g_autoptr (GPtrArray) others = NULL;
  g_autoptr (LvRoster) larger = NULL;

  g_assert_true (lv_library_keep_template (library, corps, 0, "Line & Jägers", NULL));
  own = lv_library_list_templates (library, corps, NULL);
  others = lv_library_list_templates (library, french, NULL);
  g_assert_cmpuint (own->len, ==, 1);
  g_assert_cmpuint (others->len, ==, 0);

  larger = lv_template_insert (own->pdata[0], corps);
  g_assert_cmpstr (larger->divisions[3]->units[0]->name, ==, "Ladoga");
  g_assert_cmpstr (larger->divisions[3]->id, !=, "d1");
}

/* Backups */

static void
test_backup (void)
{
  g_autoptr (LvLibrary) library = new_member ("Ann");
  g_autoptr (LvLibrary) fresh = new_member ("Ann");
  g_autoptr (LvRoster) corps = lv_test_roster (CORPS);
  g_autofree char *id = add_corps (library, "VII Corps");
  g_autofree char *backup = make_path ("backup");
  g_autoptr (GPtrArray) templates = NULL;

  regrade (library, id, LADOGA, "veteran");
  g_assert_true (lv_library_keep_template (library, corps, 0, "Line", NULL));
  g_assert_false (lv_library_back_up (library, lv_library_get_path (library), NULL));
  g_assert_true (lv_library_back_up (library, backup, NULL));

  regrade (library, id, NARVA, "veteran");
  g_assert_cmpuint (restore_backup (library, backup, NULL), ==, 0);
  assert_state (library, id, "veteran regular veteran");

  g_assert_cmpuint (restore_backup (fresh, backup, NULL), ==, 1);
  assert_state (fresh, id, "veteran regular regular");
  g_assert_cmpuint (count_revisions (fresh, id), ==, 2);
  templates = lv_library_list_templates (fresh, NULL, NULL);
  g_assert_cmpuint (templates->len, ==, 1);
}

static void
test_export (void)
{
  g_autoptr (LvLibrary) library = new_member ("Ann");
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *mine = lv_test_write (folder, "Corps.livret", "mine");
  g_autofree char *id = add_corps (library, "Corps");
  g_autofree char *binned = add_corps (library, "../Old");
  g_autoptr (LvItem) first = dup_item (library, id);
  g_autoptr (LvTestRun) files = NULL;
  g_autofree char *kept = NULL;
  g_autoptr (GError) error = NULL;
  guint n;

  regrade (library, id, LADOGA, "veteran");
  save (library, first, regraded (first->current->roster, LADOGA, "recruit"));
  g_assert_true (lv_library_delete (library, binned, NULL));
  g_free (add_corps (library, "Damaged"));
  run_sql (lv_library_get_path (library),
           "UPDATE revisions SET bytes = replace (bytes, 'Damaged', 'Dameged')");

  g_assert_false (lv_library_export (library, folder, &n, &error));
  g_assert_error (error, LV_ERROR, LV_ERROR_MALFORMED);
  g_assert_cmpuint (n, ==, 3);

  files = lv_test_run ("grep", "-rl", "Ladoga", folder, NULL);
  lv_assert_contains (files->out, "/Corps (2).livret\n");
  lv_assert_contains (files->out, "/Corps (version by Ann).livret\n");
  lv_assert_contains (files->out, "/Bin/_Old.livret\n");
  kept = lv_test_read (mine);
  g_assert_cmpstr (kept, ==, "mine");
}

/* Every later version must open these. */
static void
test_samples (void)
{
  g_autofree char *sample = lv_test_source_path ("tests/library/samples/library-1.sqlite");
  g_autofree char *club_path = lv_test_source_path ("tests/library/samples/club-1");
  g_autofree char *path = make_path ("library.sqlite");
  g_autofree char *folder = make_path ("club");
  g_autoptr (LvLibrary) newcomer = new_member ("Cat");
  g_autoptr (LvLibrary) library = NULL;
  g_autoptr (LvSyncReport) report = NULL;
  g_auto (GStrv) ids = NULL;

  run_ok ("cp", sample, path);
  library = open_library (path);
  ids = lv_library_find (library, &(LvQuery){ .words = "ladoga" }, NULL);
  g_assert_cmpuint (g_strv_length (ids), ==, 1);
  assert_state (library, ids[0], "veteran regular recruit");
  g_assert_cmpuint (count_revisions (library, ids[0]), ==, 4);

  /* Nothing is sent only if this version's merge has the very bytes of the sample's. */
  run_ok ("cp", "-r", club_path, folder);
  report = try_sync (newcomer, folder, LV_SEND_ALL);
  g_assert_cmpuint (report->received, ==, 4);
  g_assert_cmpuint (report->sent, ==, 0);
  assert_state (newcomer, ids[0], "veteran regular recruit");
}

/* The command line */

static char *
cli_line (LvTestRun *run, int status)
{
  char *line = g_strchomp (g_strdup (run->out));

  g_assert_cmpint (run->status, ==, status);
  lv_test_run_free (run);
  return line;
}

static void
test_command (void)
{
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *db = make_path ("a.sqlite");
  g_autofree char *corps = lv_test_write (folder, "corps", CORPS);
  g_autofree char *id = cli_line (lv_test_cli ("library", "--db", db, "add", corps), 0);
  g_autoptr (LvLibrary) library = open_library (db);
  g_autoptr (LvItem) first = dup_item (library, id);
  g_autoptr (LvRoster) illegal = corps_with ("'regular' name='Poltava'", "'elite' name='Poltava'");
  g_autoptr (GBytes) illegal_bytes = lv_roster_xml_write (illegal);
  g_autofree char *side = NULL;
  g_autoptr (LvTestRun) got = NULL;
  g_autoptr (LvTestRun) synced = NULL;
  g_autoptr (LvTestRun) listed = NULL;
  g_autoptr (LvTestRun) history = NULL;
  g_autoptr (json_t) lists = NULL;
  g_autoptr (json_t) revisions = NULL;
  json_t *entry;

  regrade (library, id, POLTAVA, "veteran");
  g_assert_true (lv_file_write (corps, illegal_bytes, NULL));
  side = cli_line (
      lv_test_cli ("library", "update", id, corps, "--base", first->current->id, "--db", db), 0);

  got = lv_test_cli ("library", "--db", db, "get", id, "-o", "-");
  lv_assert_contains (got->out, "\"elite\"");
  lv_assert_contains (got->err, "conflict");

  synced = lv_test_cli ("library", "--db", db, "sync", folder);
  g_assert_cmpint (synced->status, ==, 0);
  lv_assert_contains (synced->out, "conflict in “VII Corps”");

  listed = lv_test_cli ("library", "--db", db, "list", "--format", "json");
  lists = lv_test_json (listed->out);
  entry = json_array_get (lists, 0);
  g_assert_cmpstr (lv_test_json_text (entry, "id"), ==, id);
  g_assert_cmpstr (lv_test_json_text (entry, "name"), ==, "VII Corps");
  g_assert_cmpstr (lv_test_json_text (entry, "verdict"), ==, "illegal");

  history = lv_test_cli ("library", "--db", db, "history", id, "--format", "json");
  revisions = lv_test_json (history->out);
  g_assert_cmpuint (json_array_size (revisions), ==, 3);
  entry = json_array_get (revisions, 2);
  g_assert_cmpstr (lv_test_json_text (entry, "revision"), ==, first->current->id);

  g_free (cli_line (lv_test_cli ("library", "--db", db, "resolve", id, side), 0));
  assert_state (library, id, "regular elite regular");
  g_free (cli_line (lv_test_cli ("library", "--db", db, "get", id, "-o", db), 2));
  g_free (cli_line (lv_test_cli ("library", "--db", db, "get", "nobody", "-o", "-"), 2));
}

int
main (int argc, char **argv)
{
  lv_test_init (&argc, &argv);

  g_test_add_func ("/changes/by-likeness", test_changes_by_likeness);
  g_test_add_func ("/changes/by-id", test_changes_by_id);
  g_test_add_func ("/library/search", test_search);
  g_test_add_func ("/library/opening-makes-no-revision", test_opening_makes_no_revision);
  g_test_add_func ("/library/templates", test_templates);
  g_test_add_func ("/library/backup", test_backup);
  g_test_add_func ("/library/export", test_export);
  g_test_add_func ("/library/samples", test_samples);
  g_test_add_func ("/library/command", test_command);
  return g_test_run ();
}
