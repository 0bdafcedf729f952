/* What the commands do with a damaged library, and how it heals. */

#include "tests/library/lv-test-library.h"

#include "core/io/lv-file.h"

/* Three lists. The first has three revisions, of which `middle` is the second. */
typedef struct
{
  char *path;
  char *id;
  char *middle;
  char *latest;
  char *folder;
  char *backup; /* its path; there is no file yet */
} Scene;

static char *
dup_current (LvLibrary *library, const char *id)
{
  g_autoptr (LvItem) item = dup_item (library, id);

  return g_strdup (item->current->id);
}

static void
scene_set_up (Scene *s, gconstpointer data)
{
  g_autoptr (LvLibrary) library = new_member ("Ann");

  s->path = g_strdup (lv_library_get_path (library));
  s->folder = lv_test_make_folder ();
  s->backup = make_path ("backup");
  s->id = add_corps (library, "VII Corps");
  regrade (library, s->id, LADOGA, "veteran");
  s->middle = dup_current (library, s->id);
  regrade (library, s->id, LADOGA, "recruit");
  s->latest = dup_current (library, s->id);
  g_free (add_corps (library, "VIII Corps"));
  g_free (add_corps (library, "IX Corps"));
}

static void
scene_tear_down (Scene *s, gconstpointer data)
{
  g_free (s->path);
  g_free (s->id);
  g_free (s->middle);
  g_free (s->latest);
  g_free (s->folder);
  g_free (s->backup);
}

static void
change_a_byte (const char *path, const char *revision)
{
  g_autofree char *script = g_strdup_printf (
      "UPDATE revisions SET bytes = replace (bytes, 'Narva', 'Narvo') WHERE id = '%s'", revision);

  run_sql (path, script);
}

/* Runs a library command on @db, which must end with @status and say @said on either stream. */
#define assert_command(db, expected, said, ...)                                                    \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autoptr (LvTestRun) run_ = lv_test_cli ("library", "--db", db, __VA_ARGS__);                 \
    g_autofree char *all_ = g_strconcat (run_->out, run_->err, NULL);                              \
    lv_assert_contains (all_, said);                                                               \
    g_assert_cmpint (run_->status, ==, expected);                                                  \
  }                                                                                                \
  G_STMT_END

static void
assert_lists (Scene *s, const char *path, guint n_revisions)
{
  g_autoptr (LvLibrary) library = open_library (path);

  g_assert_true (lv_library_verify (library, NULL));
  g_assert_cmpuint (count_found (library, "corps", FALSE), ==, 3);
  assert_state (library, s->id, "recruit regular regular");
  g_assert_cmpuint (count_revisions (library, s->id), ==, n_revisions);
}

static void
test_backup_skips_and_names (Scene *s, gconstpointer data)
{
  g_autofree char *fresh = make_path ("fresh");

  change_a_byte (s->path, s->middle);
  assert_command (s->path, 2, s->middle, "backup", s->backup);
  assert_command (fresh, 0, "Restored 3 lists", "restore-backup", s->backup);
  assert_lists (s, fresh, 2);
}

static void
test_good_backup_is_not_spoilt (Scene *s, gconstpointer data)
{
  g_autofree char *fresh = make_path ("fresh");

  assert_command (s->path, 0, "", "backup", s->backup);
  change_a_byte (s->path, s->middle);
  assert_command (s->path, 2, "needs repair", "backup", s->backup);
  assert_command (fresh, 0, "Restored 3 lists", "restore-backup", s->backup);
  assert_lists (s, fresh, 3);
}

static void
test_damaged_backup (Scene *s, gconstpointer data)
{
  g_autofree char *fresh = make_path ("fresh");

  assert_command (s->path, 0, "", "backup", s->backup);
  change_a_byte (s->backup, s->middle);
  assert_command (fresh, 2, s->middle, "restore-backup", s->backup);
  assert_lists (s, fresh, 2);
}

static void
test_healing_from_a_backup (Scene *s, gconstpointer data)
{
  assert_command (s->path, 0, "", "backup", s->backup);
  change_a_byte (s->path, s->latest);
  assert_command (s->path, 2, "needs repair", "delete", s->id);
  assert_command (s->path, 0, "Restored 1 list.", "restore-backup", s->backup);
  assert_lists (s, s->path, 3);
  assert_command (s->path, 0, "not damaged", "repair");
}

static void
test_healing_from_the_club (Scene *s, gconstpointer data)
{
  assert_command (s->path, 0, "Sent: 5", "sync", s->folder);
  change_a_byte (s->path, s->middle);
  change_a_byte (s->path, s->latest);
  assert_command (s->path, 0, "Sent: 0", "sync", s->folder);
  assert_lists (s, s->path, 3);
}

static void
test_sync_sends_the_rest (Scene *s, gconstpointer data)
{
  g_autofree char *bobs = make_path ("bob");
  g_autoptr (LvLibrary) library = NULL;
  g_autoptr (LvSyncReport) report = NULL;

  change_a_byte (s->path, s->middle);
  library = open_library (s->path);
  report = try_sync (library, s->folder, LV_SEND_ALL);
  g_assert_no_error (report->failure);
  g_assert_true (report->met_damage);
  g_assert_cmpuint (report->sent, ==, 3);

  assert_command (s->path, 2, s->middle, "sync", s->folder);
  assert_command (bobs, 0, "received: 4", "sync", s->folder);
  assert_lists (s, bobs, 2);
}

/* The revisions that were given new parents then meet their originals. */
static void
test_late_backup (Scene *s, gconstpointer data)
{
  assert_command (s->path, 0, "", "backup", s->backup);
  change_a_byte (s->path, s->middle);
  assert_command (s->path, 2, "earlier revision", "repair");
  assert_command (s->path, 0, "Restored 1 list.", "restore-backup", s->backup);
  assert_lists (s, s->path, 5);
}

static void
test_conflict_stays (Scene *s, gconstpointer data)
{
  g_autoptr (LvLibrary) library = open_library (s->path);
  g_autoptr (LvRevision) middle = lv_library_dup_revision (library, s->id, s->middle, NULL);
  g_autoptr (LvItem) item = dup_item (library, s->id);

  save (library, &(LvItem){ .current = middle }, regraded (middle->roster, LADOGA, "elite"));
  save (library, item, regraded (item->current->roster, NARVA, "raw"));
  change_a_byte (s->path, s->latest);
  assert_command (s->path, 2, s->latest, "repair");
  assert_state (library, s->id, "recruit regular raw conflict");
}

static void
test_reading_a_cut_file (Scene *s, gconstpointer data)
{
  g_autoptr (GBytes) before = NULL;
  g_autoptr (GBytes) after = NULL;

  /* Its last page then holds something other than these lists. */
  run_sql (s->path, "INSERT INTO settings VALUES ('filling', hex (zeroblob (9000)))");
  run_ok ("truncate", "-s", "-4096", s->path);
  before = lv_file_read (s->path, LV_MIB, NULL);

  assert_command (s->path, 2, "Wrote 3 files", "export", s->folder);
  assert_command (s->path, 2, "IX Corps", "list");
  assert_command (s->path, 2, "\"recruit\"", "get", s->id, "-o", "-");
  assert_command (s->path, 2, s->middle, "history", s->id);
  assert_command (s->path, 2, "needs repair", "delete", s->id);
  after = lv_file_read (s->path, LV_MIB, NULL);
  g_assert_true (g_bytes_equal (before, after));

  assert_command (s->path, 0, "set-aside-1", "repair");
  assert_lists (s, s->path, 3);
}

/* A crash has left edits in the log, and the file's first page is destroyed. */
static void
test_log (Scene *s, gconstpointer data)
{
  g_autoptr (LvLibrary) library = open_library (s->path);
  g_autoptr (LvLibrary) repaired = NULL;
  g_autofree char *folder = g_path_get_dirname (s->path);
  g_autofree char *copy = make_path ("copy");
  g_autofree char *path = g_build_filename (copy, "library.sqlite", NULL);
  g_autofree char *output = g_strconcat ("of=", path, NULL);

  regrade (library, s->id, NARVA, "raw");
  run_ok ("cp", "-r", folder, copy);
  run_ok ("dd", "if=/dev/zero", output, "bs=4096", "count=2", "conv=notrunc");
  assert_command (path, 0, "3 lists were rescued", "repair");
  repaired = open_library (path);
  assert_state (repaired, s->id, "recruit regular raw");
}

static void
test_other_files_are_left_alone (Scene *s, gconstpointer data)
{
  g_autofree char *text = lv_test_write (s->folder, "text", CORPS);
  g_autofree char *foreign = make_path ("foreign");
  g_autofree char *kept = NULL;

  run_sql (foreign, "CREATE TABLE recipes (name); INSERT INTO recipes VALUES ('Marengo')");
  assert_command (s->path, 0, "", "backup", s->backup);
  assert_command (text, 2, "not a database", "restore-backup", s->backup);
  assert_command (foreign, 2, "not a Livret library", "repair");
  run_sql (s->path, "PRAGMA user_version = 2");
  assert_command (s->path, 2, "newer version", "repair");

  kept = lv_test_read (text);
  g_assert_cmpstr (kept, ==, CORPS);
  run_sql (foreign, "SELECT name FROM recipes");
}

static void
test_automatic_backup (void)
{
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *corps = lv_test_write (folder, "corps", CORPS);
  g_autofree char *path = lv_library_dup_default_path ();
  g_autoptr (LvLibrary) library = NULL;

  run_ok (g_getenv ("LIVRET_CLI"), "library", "add", corps);
  run_ok ("truncate", "-s", "0", path);
  run_ok (g_getenv ("LIVRET_CLI"), "library", "repair");
  library = open_library (path);
  g_assert_cmpuint (count_found (library, "VII", FALSE), ==, 1);
}

#define add(name, test)                                                                            \
  g_test_add ("/rescue/" name, Scene, NULL, scene_set_up, test, scene_tear_down)

int
main (int argc, char **argv)
{
  lv_test_init (&argc, &argv);

  add ("backup-skips-and-names", test_backup_skips_and_names);
  add ("good-backup-is-not-spoilt", test_good_backup_is_not_spoilt);
  add ("damaged-backup", test_damaged_backup);
  add ("healing-from-a-backup", test_healing_from_a_backup);
  add ("healing-from-the-club", test_healing_from_the_club);
  add ("sync-sends-the-rest", test_sync_sends_the_rest);
  add ("late-backup", test_late_backup);
  add ("conflict-stays", test_conflict_stays);
  add ("reading-a-cut-file", test_reading_a_cut_file);
  add ("log", test_log);
  add ("other-files-are-left-alone", test_other_files_are_left_alone);
  g_test_add_func ("/rescue/automatic-backup", test_automatic_backup);
  return g_test_run ();
}
