#include "tests/event/desk-test.h"

static void
test_matching (Fixture *f, gconstpointer data)
{
  send_list (f, "a", "O’NEIL, emile", "", 3, 1);
  send_list (f, "b", "Émile O'Neil", "", 2, -HOUR);
  send_list (f, "c", "", "", 2, 0);
  send_list (f, "d", "Jo Smith", "", 2, 0);
  send_list (f, "e", "Stranger", "", 2, 0);
  g_free (lv_test_write (f->inbox, "f", "<roster"));
  drop_inbox (f);
  g_assert_true (lv_desk_set_arrival (f->desk, get (f, 5), f->due, NULL));

  assert_statuses (f, "held+late current no-name shared-name current no-list");
  g_assert_cmpstr (get (f, 0)->entrant, ==, "Émile O'Neil");
  g_assert_true (get (f, 0)->previous == get (f, 1));
  g_assert_true (get (f, 4)->unexpected);
  assert_roll (f, "Missing: Ann Lee\nMissing: Jo Smith (1)\nMissing: Jo Smith (2)");

  g_assert_true (lv_desk_assign (f->desk, get (f, 2), "ann lee", NULL));
  g_assert_true (lv_desk_assign (f->desk, get (f, 3), "Jo Smith (2)", NULL));
  g_assert_true (lv_desk_assign (f->desk, get (f, 5), "Ann Lee", NULL));
  g_assert_true (lv_desk_use (f->desk, get (f, 1), NULL));
  g_assert_true (lv_desk_remove (f->desk, get (f, 4), NULL));

  /* The desk has its own copies. */
  for (guint i = 0; i < 5; i++)
    g_assert_no_errno (g_remove (get (f, i)->file));
  reopen (f);
  assert_statuses (f, "set-aside+late current current current no-list");
  assert_roll (f, "Missing: Jo Smith (1)");
}

static void
test_order (Fixture *f, gconstpointer data)
{
  send_list (f, "a", "Ann Lee", "", 2, -HOUR);
  send_list (f, "b", "Ann Lee", "", 3, -HOUR + LV_UNCLEAR_SECONDS);
  drop_inbox (f);
  assert_statuses (f, "undecided undecided");
  g_assert_true (lv_desk_use (f->desk, get (f, 0), NULL));
  assert_statuses (f, "current set-aside");

  /* The same list again is not late, and dropping the whole inbox again adds only that. */
  send_list (f, "c", "Ann Lee", "Renamed", 2, HOUR);
  drop_inbox (f);
  assert_statuses (f, "superseded set-aside current");
  g_assert_cmpuint (f->news.n_added, ==, 1);
  g_assert_cmpuint (f->news.n_known, ==, 2);

  /* A file is overwritten by another list, and later by the first again. */
  send_list (f, "c", "Ann Lee", "Renamed", 4, 2 * HOUR);
  drop_inbox (f);
  assert_statuses (f, "superseded set-aside current held+late");
  send_list (f, "c", "Ann Lee", "Renamed", 2, 3 * HOUR);
  drop_inbox (f);
  assert_statuses (f, "superseded set-aside superseded superseded+late current");
}

static void
test_two_lists_each (Fixture *f, gconstpointer data)
{
  send_list (f, "a", "Ann Lee", "Attack", 2, -4 * HOUR);
  drop_inbox (f);
  assert_roll (f, "Missing: Émile O'Neil\nMissing 1 list: Ann Lee\nMissing: Jo Smith (1)\nMissing: "
                  "Jo Smith (2)");

  send_list (f, "b", "Ann Lee", "Defence", 3, -3 * HOUR);
  send_list (f, "c", "Ann Lee", "attack", 4, -2 * HOUR);
  drop_inbox (f);
  assert_statuses (f, "superseded current current");

  send_list (f, "d", "Ann Lee", "Third", 5, -HOUR);
  drop_inbox (f);
  assert_statuses (f, "superseded undecided undecided undecided");
  g_assert_true (lv_desk_set_aside (f->desk, get (f, 1), NULL));
  assert_statuses (f, "superseded set-aside current current");
}

static void
test_amending (Fixture *f, gconstpointer data)
{
  g_autoptr (LvEvent) tighter = make_event (150, 1);

  send_list (f, "a", "Ann Lee", "", 2, 0);
  send_list (f, "b", "Émile O'Neil", "", 3, 0);
  drop_inbox (f);

  /* This one is on its way in while the event is amended. */
  send_list (f, "c", "Stranger", "", 4, 0);
  lv_desk_add_paths (f->desk, IDS (f->inbox));
  g_assert_true (lv_desk_amend (f->desk, tighter, NULL));
  wait_for_rest (f);
  g_assert_true (f->news.amended);
  g_assert_cmpuint (f->news.n_changed, ==, 2);
  g_assert_cmpint (get (f, 2)->verdict, ==, LV_VERDICT_ILLEGAL);

  reopen (f);
  g_assert_cmpint (get (f, 0)->verdict, ==, LV_VERDICT_LEGAL);
  g_assert_cmpint (get (f, 1)->verdict, ==, LV_VERDICT_ILLEGAL);
  g_assert_cmpint (get (f, 1)->former_verdict, ==, LV_VERDICT_LEGAL);
}

static void
test_accepting (Fixture *f, gconstpointer data)
{
  g_autoptr (LvEvent) two_each = make_event (250, 2);
  g_autoptr (LvTestRun) run = NULL;
  g_autofree char *refusal = NULL;
  g_autofree char *welcome = NULL;
  const LvReport *report;

  send_list (f, "a", "Ann Lee", "A&amp;B %s", 5, 0);
  send_list (f, "b", "Émile O'Neil", "", 6, 0);
  drop_inbox (f);
  refusal = write_reply (f, 0);
  lv_assert_contains (refusal, "Dear Ann Lee,\n\nYour list cannot be accepted for Spring Open");
  lv_assert_contains (refusal, "as it was read:\n\nA&B %s\n\nArmy: Russia\n");
  lv_assert_contains (refusal, "\n  5 × Veteran Line Infantry [250]\n");
  lv_assert_contains (refusal, "To put it right: ");
  lv_assert_contains (refusal, "rule pack are provisional");

  report = lv_submission_get_report (get (f, 0));
  g_assert_true (lv_desk_accept (f->desk, report, report->findings->pdata[0], "She is new", NULL));
  g_assert_true (lv_desk_amend (f->desk, two_each, NULL));
  wait_for_rest (f);
  welcome = write_reply (f, 0);
  lv_assert_contains (welcome, "is accepted for Spring Open");
  lv_assert_contains (welcome, get (f, 0)->code);
  lv_assert_contains (welcome, "She is new");
  g_assert_cmpint (get (f, 1)->verdict, ==, LV_VERDICT_ILLEGAL);

  run = lv_test_cli ("check", "--event", f->path, get (f, 0)->file);
  g_assert_cmpint (run->status, ==, 0);
  lv_assert_contains (run->out, "She is new");
}

static void
test_other_writer (Fixture *f, gconstpointer data)
{
  g_autoptr (LvEvent) mine = make_event (100, 1);
  g_autofree char *original = lv_test_read (f->path);
  g_autoptr (GString) theirs = g_string_new (original);
  g_autofree char *found = NULL;
  g_autoptr (GError) error = NULL;

  g_string_replace (theirs, "limit=\"250\"", "limit=\"900\"", 1);
  g_assert_true (g_file_set_contents (f->path, theirs->str, -1, NULL));
  g_assert_false (lv_desk_amend (f->desk, mine, &error));
  g_assert_error (error, LV_ERROR, LV_ERROR_CHANGED);
  g_assert_cmpint (lv_desk_get_event (f->desk)->terms->limit, ==, 250);
  found = lv_test_read (f->path);
  g_assert_cmpstr (found, ==, theirs->str);

  g_assert_true (lv_desk_reload (f->desk, NULL));
  g_assert_cmpint (lv_desk_get_event (f->desk)->terms->limit, ==, 900);
  g_assert_true (lv_desk_amend (f->desk, mine, NULL));
}

static void
test_cancel (Fixture *f, gconstpointer data)
{
  send_list (f, "a", "Ann Lee", "", 2, 0);
  lv_desk_add_paths (f->desk, IDS (f->inbox));
  lv_desk_add_paths (f->desk, IDS (f->inbox));
  g_assert_true (lv_desk_is_adding (f->desk));
  lv_desk_cancel (f->desk);
  g_assert_null (lv_desk_get_progress (f->desk));
  assert_statuses (f, "");
  drop_inbox (f);
  assert_statuses (f, "current");
}

static void
count_failure (guint *count)
{
  (*count)++;
}

static void
test_failed_writes (Fixture *f, gconstpointer data)
{
  guint n_failures = 0;

  send_list (f, "a", "Ann Lee", "", 2, 0);
  drop_inbox (f);
  run_sql (lv_desk_get_event (f->desk),
           "CREATE TRIGGER a BEFORE INSERT ON content BEGIN SELECT RAISE (ABORT, 'full'); END;"
           "CREATE TRIGGER b BEFORE UPDATE ON submission BEGIN SELECT RAISE (ABORT, 'full'); END;");
  g_signal_connect_swapped (f->desk, "failed", G_CALLBACK (count_failure), &n_failures);

  send_list (f, "b", "Ann Lee", "", 3, HOUR);
  drop_inbox (f);
  g_assert_cmpuint (n_failures, ==, 1);
  g_assert_false (lv_desk_set_aside (f->desk, get (f, 0), NULL));
  assert_statuses (f, "current");
  reopen (f);
  assert_statuses (f, "current");
}

static void
test_unreadable (Fixture *f, gconstpointer data)
{
  g_autofree char *reply = NULL;

  send_text (f, "1 Lee, Ann.jpg", PHOTO, -3 * HOUR);
  drop_inbox (f);
  assert_roll (f, "Missing: Émile O'Neil\nMissing: Jo Smith (1)\nMissing: Jo Smith (2)\n"
                  "Sent, but not read yet: Ann Lee");

  /* A list that can be read takes its place, and stands against a later file that cannot. */
  send_list (f, "2", "Ann Lee", "Second", 2, -2 * HOUR);
  send_text (f, "3 ann_lee.jpg", PHOTO, -HOUR);
  drop_inbox (f);
  assert_statuses (f, "superseded current no-list");
  assert_roll (f, "Missing: Émile O'Neil\nMissing: Jo Smith (1)\nMissing: Jo Smith (2)");

  reply = write_reply (f, 2);
  lv_assert_contains (reply, "Dear Ann Lee,\n\nThe file “3 ann_lee.jpg”, which you sent");
  lv_assert_contains (reply, "this list of yours stands:\n- Second · ");
  lv_assert_contains (reply, get (f, 1)->code);
  g_assert_null (strstr (reply, "the player"));
}

static void
test_typed_in (Fixture *f, gconstpointer data)
{
  g_autofree char *reply = NULL;

  send_list (f, "1", "Ann Lee", "", 2, -2 * HOUR);
  send_text (f, "ann-lee.jpg", PHOTO, -HOUR);
  drop_inbox (f);
  g_assert_cmpint (read_version (lv_desk_get_event (f->desk)), ==, 1);

  correct_text (f, 1, "Army: Russia\nCossack Division\n2 Cossacks\n");
  reopen (f);
  assert_statuses (f, "superseded current");
  g_assert_cmpint (get (f, 1)->arrived, ==, f->due - HOUR);
  g_assert_cmpint (get (f, 1)->former_verdict, ==, LV_VERDICT_LEGAL);
  reply = write_reply (f, 1);
  lv_assert_contains (reply, "Dear Ann Lee,\n\nYour list is accepted");
  lv_assert_contains (reply, "The organiser typed your list in.");
  lv_assert_contains (strstr (reply, "replaces your earlier one"), get (f, 0)->code);

  /* The photograph is still there, and is not added again. */
  correct_text (f, 1, NULL);
  drop_inbox (f);
  assert_statuses (f, "current no-list");
}

static void
keep_failure (GError **kept, const GError *error)
{
  g_assert_no_error (*kept);
  *kept = g_error_copy (error);
}

static void
add_text (Fixture *f, const char *name, const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  lv_desk_add_bytes (f->desk, name, bytes);
  wait_for_rest (f);
}

static void
test_size_limit (Fixture *f, gconstpointer data)
{
  const gsize size = LV_MAX_DESK_BYTES - 6;
  g_autoptr (GError) error = NULL;

  /* It stands in for a desk that is nearly full. Its pages are never touched. */
  add_text (f, "a", "");
  g_bytes_unref (get (f, 0)->bytes);
  get (f, 0)->bytes = g_bytes_new_take (g_malloc0 (size), size);
  g_signal_connect_swapped (f->desk, "failed", G_CALLBACK (keep_failure), &error);

  add_text (f, "b", "one");
  add_text (f, "c", "two");
  g_assert_no_error (error);
  add_text (f, "d", "3");
  g_assert_error (error, LV_ERROR, LV_ERROR_TOO_LARGE);
  lv_assert_contains (error->message, "512 MiB");
  reopen (f);
  g_assert_cmpuint (lv_desk_get_submissions (f->desk)->len, ==, 3);
}

static void
test_count_limit (Fixture *f, gconstpointer data)
{
  g_autoptr (GError) error = NULL;

  run_sql (lv_desk_get_event (f->desk),
           "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 4999)"
           " INSERT INTO submission (file, failure, modified, arrived, verdict, former_verdict)"
           " SELECT i, 'Gone.', 0, 0, 'unreadable', 'unreadable' FROM n");
  reopen (f);
  g_signal_connect_swapped (f->desk, "failed", G_CALLBACK (keep_failure), &error);

  add_text (f, "a", "one");
  g_assert_no_error (error);
  add_text (f, "b", "two");
  g_assert_error (error, LV_ERROR, LV_ERROR_TOO_LARGE);
  g_assert_cmpuint (lv_desk_get_submissions (f->desk)->len, ==, 5000);
}

static void
test_version_1 (void)
{
  g_autofree char *script_path = lv_test_source_path ("tests/event/desk-1.sql");
  g_autofree char *script = lv_test_read (script_path);
  Fixture f = { .path = lv_test_source_path ("tests/event/format-1.livret-event"),
                .packs = lv_pack_store_new (NULL) };
  g_autoptr (LvEvent) event = lv_event_xml_read_file (f.path, NULL);
  g_autoptr (GError) error = NULL;

  run_sql (event, script);
  reopen (&f);
  assert_statuses (&f, "current set-aside");
  g_assert_cmpstr (get (&f, 0)->entrant, ==, "Zoé");
  g_assert_cmpint (get (&f, 0)->verdict, ==, LV_VERDICT_LEGAL);
  g_assert_cmpint (get (&f, 0)->former_verdict, ==, LV_VERDICT_ILLEGAL);
  g_assert_cmpstr (get (&f, 1)->checked->error->message, ==, "The file cannot be read.");

  g_assert_cmpint (read_version (event), ==, 1);

  /* The first correction upgrades it, with all that it held. */
  correct_text (&f, 1, "A list");
  reopen (&f);
  g_assert_cmpint (read_version (event), ==, LV_DESK_VERSION_OF_ROUNDS);
  assert_statuses (&f, "current set-aside");
  g_assert_cmpstr (get (&f, 0)->entrant, ==, "Zoé");
  g_assert_cmpint (get (&f, 0)->arrived, ==, 1800000000);
  g_assert_cmpint (get (&f, 0)->verdict, ==, LV_VERDICT_LEGAL);
  g_assert_cmpint (get (&f, 0)->former_verdict, ==, LV_VERDICT_ILLEGAL);
  g_assert_cmpstr (get (&f, 1)->failure, ==, "The file cannot be read.");
  g_assert_cmpstr (get (&f, 1)->correction->text, ==, "A list");

  run_sql (event, "PRAGMA user_version = 99");
  g_assert_null (lv_desk_open (f.path, f.packs, &error));
  g_assert_error (error, LV_ERROR, LV_ERROR_NEWER_FORMAT);
  tear_down (&f, NULL);
}

static void
test_like_findings_are_given_once (Fixture *f, gconstpointer data)
{
  g_autofree char *reply = NULL;

  send_text (f, "a.txt", "Player: Ann Lee\nArmy: Russia\nCossack Division\n2 Elite Cossacks\n", 0);
  drop_inbox (f);
  reply = write_reply (f, 0);
  lv_assert_contains (reply, " (2 times)\n");
  g_assert_true (strstr (reply, "is not open") == g_strrstr (reply, "is not open"));
}

int
main (int argc, char **argv)
{
  lv_test_init (&argc, &argv);
  add ("/desk/matching", test_matching, 1);
  add ("/desk/order", test_order, 1);
  add ("/desk/two-lists-each", test_two_lists_each, 2);
  add ("/desk/amending", test_amending, 1);
  add ("/desk/accepting", test_accepting, 1);
  add ("/desk/other-writer", test_other_writer, 1);
  add ("/desk/cancel", test_cancel, 1);
  add ("/desk/failed-writes", test_failed_writes, 1);
  add ("/desk/size-limit", test_size_limit, 1);
  add ("/desk/count-limit", test_count_limit, 1);
  add ("/desk/unreadable", test_unreadable, 1);
  add ("/desk/typed-in", test_typed_in, 1);
  g_test_add_func ("/desk/version-1", test_version_1);
  add ("/desk/like-findings-are-given-once", test_like_findings_are_given_once, 1);
  return g_test_run ();
}
