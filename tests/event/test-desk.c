#include "core/engine/base/lv-error.h"
#include "core/event/desk/lv-desk-papers.h"
#include "core/event/desk/lv-desk-store.h"
#include "core/event/desk/lv-reply.h"
#include "core/event/lv-event-xml.h"
#include "core/io/lv-file.h"
#include "tests/support/lv-test.h"

#include <glib/gstdio.h>
#include <utime.h>

#define IDS(...) ((const char *const[]){ __VA_ARGS__, NULL })
#define HOUR 3600

typedef struct
{
  char *inbox;
  char *path;
  gint64 due;
  LvPackStore *packs;
  LvDesk *desk;
  LvDeskNews news;
} Fixture;

static void
keep_news (Fixture *f, const LvDeskNews *news)
{
  f->news = *news;
}

static void
wait_for_rest (Fixture *f)
{
  while (lv_desk_get_progress (f->desk) != NULL)
    g_main_context_iteration (NULL, TRUE);
}

static void
reopen (Fixture *f)
{
  g_autoptr (GError) error = NULL;

  if (f->desk != NULL)
    g_assert_finalize_object (f->desk);
  f->desk = lv_desk_open (f->path, f->packs, &error);
  g_assert_no_error (error);
  g_signal_connect_swapped (f->desk, "finished", G_CALLBACK (keep_news), f);
  wait_for_rest (f);
}

static LvEvent *
make_event (int limit, int lists)
{
  g_autoptr (LvTerms) terms = lv_terms_new (&(LvTerms){ "Spring Open", limit });

  return lv_event_new (
      &(LvEvent){ .deadline = "2027-03-06",
                  .lists_per_entrant = lists,
                  .entrants = IDS ("Émile O'Neil", "Ann Lee", "Jo Smith", "Jo Smith"),
                  .pack = (LvPack *) lv_pack_get_shipped ("321"),
                  .terms = terms },
      NULL);
}

static void
set_up (Fixture *f, gconstpointer lists)
{
  g_autoptr (LvEvent) event = make_event (250, GPOINTER_TO_INT (lists));
  g_autoptr (GBytes) bytes = lv_event_xml_write (event);

  f->inbox = lv_test_make_folder ();
  f->path = g_build_filename (f->inbox, "open.livret-event", NULL);
  f->due = event->due;
  f->packs = lv_pack_store_new (NULL);
  g_assert_true (lv_file_write (f->path, bytes, NULL));
  g_assert_false (lv_desk_exists (event));
  reopen (f);
  g_assert_true (lv_desk_exists (event));
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  g_assert_finalize_object (f->desk);
  g_object_unref (f->packs);
  g_free (f->path);
  g_free (f->inbox);
}

/* Grenadiers, at 50 points and 50 more for each unit. @time is from the deadline. */
static void
send_list (Fixture *f, const char *file, const char *player, const char *name, guint n_units,
           gint64 time)
{
  g_autoptr (GString) xml = g_string_new (NULL);
  g_autofree char *path = g_build_filename (f->inbox, file, NULL);

  g_string_printf (xml,
                   "<roster format='1' rules='321' army='russia' player=\"%s\" name='%s'><division "
                   "id='d' type='grenadier'>",
                   player, name);
  for (guint i = 0; i < n_units; i++)
    g_string_append (xml, "<unit type='line-infantry' grade='veteran'/>");
  g_string_append (xml, "</division></roster>");
  g_assert_true (g_file_set_contents (path, xml->str, -1, NULL));
  g_assert_no_errno (g_utime (path, &(struct utimbuf){ f->due + time, f->due + time }));
}

static void
drop_inbox (Fixture *f)
{
  lv_desk_add_paths (f->desk, IDS (f->inbox));
  wait_for_rest (f);
}

static LvSubmission *
get (Fixture *f, guint index)
{
  g_assert_cmpuint (index, <, lv_desk_get_submissions (f->desk)->len);
  return lv_desk_get_submissions (f->desk)->pdata[index];
}

static void
assert_statuses (Fixture *f, const char *expected)
{
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = 0; i < lv_desk_get_submissions (f->desk)->len; i++)
    g_string_append_printf (found, "%s%s%s", i > 0 ? " " : "",
                            lv_status_get_key (get (f, i)->status),
                            get (f, i)->late ? "+late" : "");
  g_assert_cmpstr (found->str, ==, expected);
}

static void
assert_roll (Fixture *f, const char *expected)
{
  g_autofree char *roll = lv_desk_dup_roll (f->desk);

  g_assert_cmpstr (roll, ==, expected);
}

static char *
write_reply (Fixture *f, guint index)
{
  g_autoptr (LvReply) reply = lv_reply_new (lv_desk_get_event (f->desk), get (f, index));

  return lv_reply_write (reply, NULL);
}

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

  assert_statuses (f, "current+late superseded no-name shared-name current no-list");
  g_assert_cmpstr (get (f, 0)->entrant, ==, "Émile O'Neil");
  g_assert_true (get (f, 0)->previous == get (f, 1));
  g_assert_true (get (f, 4)->unexpected);
  assert_roll (
      f, "Missing: Ann Lee\nMissing: Jo Smith (1)\nMissing: Jo Smith (2)\nLate: Émile O'Neil");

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
  assert_statuses (f, "superseded set-aside superseded current+late");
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
  lv_assert_contains (refusal,
                      "Dear Ann Lee,\n\nYour list “A&B %s” cannot be accepted for Spring Open");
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
run_sql (const LvEvent *event, const char *script)
{
  g_autofree char *path = lv_desk_store_dup_path (event);
  g_autofree char *folder = g_path_get_dirname (path);
  sqlite3 *database;

  g_assert_true (lv_file_make_folder (folder, NULL));
  g_assert_cmpint (sqlite3_open (path, &database), ==, SQLITE_OK);
  g_assert_cmpint (sqlite3_exec (database, script, NULL, NULL, NULL), ==, SQLITE_OK);
  sqlite3_close (database);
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
  g_assert_cmpstr (get (&f, 1)->result->error->message, ==, "The file cannot be read.");

  run_sql (event, "PRAGMA user_version = 99");
  g_assert_null (lv_desk_open (f.path, f.packs, &error));
  g_assert_error (error, LV_ERROR, LV_ERROR_NEWER_FORMAT);
  tear_down (&f, NULL);
}

static void
add (const char *path, void (*test) (Fixture *, gconstpointer), int lists_per_entrant)
{
  g_test_add (path, Fixture, GINT_TO_POINTER (lists_per_entrant), set_up, test, tear_down);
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
  g_test_add_func ("/desk/version-1", test_version_1);
  return g_test_run ();
}
