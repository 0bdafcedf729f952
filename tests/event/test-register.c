#include "core/event/desk/lv-desk-rounds.h"
#include "core/event/desk/lv-drafts.h"
#include "core/event/tournament/lv-register.h"
#include "tests/event/desk-test.h"

static gboolean
import (LvTournament *tournament, const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_auto (LvImportCount) count = { 0 };

  return lv_register_import (tournament, bytes, &count, error);
}

static void
assert_register (const LvTournament *tournament, const char *expected)
{
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = 0; i < tournament->players->len; i++)
    {
      const LvPlayer *player = tournament->players->pdata[i];

      g_string_append_printf (found, "%d %s/%s/%s%s\n", player->id, player->name,
                              player->club != NULL ? player->club : "",
                              player->mail != NULL ? player->mail : "",
                              player->paid ? " paid" : "");
    }
  g_assert_cmpstr (found->str, ==, expected);
}

static void
test_import (void)
{
  g_autoptr (LvTournament) tournament = lv_tournament_new ();
  g_autoptr (GError) no_names = NULL;
  g_autoptr (GError) no_name = NULL;

  g_assert_true (import (
      tournament,
      "Open de printemps;;;;\r\nPr\xe9nom;Nom;Club;E-mail;Pay\xe9\r\n"
      "Zo\xe9;Marten;Lyon;z@example.org;oui\r\nJo;Smith;Leeds;;\r\n;;;;\r\nJo;Smith;Ulm;;\r\n"
      "James;Scott;;;\r\nScott;James;;;non\r\n",
      NULL));
  assert_register (tournament,
                   "1 Zoé Marten/Lyon/z@example.org paid\n2 Jo Smith/Leeds/\n3 Jo Smith (2)/Ulm/\n"
                   "4 James Scott//\n5 Scott James//\n");

  /* A corrected spelling is the same person. Another name at that address is not. */
  g_assert_true (import (
      tournament,
      "name,mail\nZoé Martin,z@example.org\nLuc Martin,z@example.org\nJO SMITH,j@example.org\n",
      NULL));
  assert_register (
      tournament,
      "1 Zoé Martin/Lyon/z@example.org paid\n2 Jo Smith/Leeds/j@example.org\n"
      "3 Jo Smith (2)/Ulm/\n4 James Scott//\n5 Scott James//\n6 Luc Martin//z@example.org\n");
  g_assert_cmpint (lv_register_find (tournament, "marten, zoe", NULL)->id, ==, 1);

  g_assert_false (import (tournament, "club,mail\nLyon,z@example.org\n", &no_names));
  lv_assert_contains (no_names->message, "“name”");
  g_assert_false (import (tournament, "name,club\nAnn,Ulm\n,Lyon\n", &no_name));
  g_assert_cmpuint (lv_error_get_line (no_name), ==, 3);
}

static void
assert_import_says (LvTournament *tournament, const char *table, const char *expected)
{
  g_autoptr (GBytes) bytes = g_bytes_new (table, strlen (table));
  g_auto (LvImportCount) count = { 0 };
  g_autofree char *text = NULL;

  g_assert_true (lv_register_import (tournament, bytes, &count, NULL));
  text = lv_import_count_dup_text (&count);
  g_assert_cmpstr (text, ==, expected);
}

static void
test_longer_headings (void)
{
  g_autoptr (LvTournament) tournament = lv_tournament_new ();

  assert_import_says (
      tournament,
      "No.,First name,Surname,Club member?,E-mail addr,Home club,Playing as,Paid?\n"
      "1,Al,Brown,yes,a@example.org,Leeds,French,£15\n2,Bea,Cole,no,,,,£0.00\n"
      "3,Cy,Dunn,,,,,owes £15\n4,Di,Eve,,,,,\"12,50 €\"\n",
      "Entrants added: 4. Already entered: 0.\nColumns passed over: “No.” and “Club member?”. "
      "Livret reads “name”, “club”, “side”, “mail” and “paid”.");
  g_assert_cmpstr (lv_tournament_get_player (tournament, 1)->side, ==, "French");
  assert_import_says (tournament,
                      "Our players,\nClub name,Name of player\nLeeds,Al Brown\nYork,Bea Cole\n",
                      "Entrants added: 0. Already entered: 2. With new details: 1.");
  assert_register (
      tournament,
      "1 Al Brown/Leeds/a@example.org paid\n2 Bea Cole/York/\n3 Cy Dunn//\n4 Di Eve// paid\n");
  g_assert_false (import (tournament, "Army name,Club\nI Corps,Leeds\n", NULL));
}

static void
put_player (Fixture *f, int id, const char *name, const char *mail)
{
  g_autoptr (LvDeskEdit) edit = lv_desk_begin (f->desk, NULL);

  g_assert_nonnull (
      lv_register_put (edit->tournament, &(LvPlayer){ id, name, .mail = mail }, NULL));
  g_assert_true (lv_desk_commit (edit, NULL));
}

static void
test_names_leave_the_file (Fixture *f, gconstpointer data)
{
  g_autoptr (LvEvent) amended = lv_event_ref (lv_desk_get_event (f->desk));
  g_autofree char *file = NULL;

  g_assert_cmpint (read_version (amended), ==, 1);
  assert_register (lv_desk_get_tournament (f->desk),
                   "1 Émile O'Neil//\n2 Ann Lee//\n3 Jo Smith (1)//\n4 Jo Smith (2)//\n");

  /* Whoever is removed stays so, although the file still has the name. */
  {
    g_autoptr (LvDeskEdit) edit = lv_desk_begin (f->desk, NULL);

    g_assert_true (lv_register_remove (edit->tournament, 2, NULL) && lv_desk_commit (edit, NULL));
  }
  reopen (f);
  g_assert_true (lv_desk_amend (f->desk, amended, NULL));
  reopen (f);
  assert_register (lv_desk_get_tournament (f->desk),
                   "1 Émile O'Neil//\n3 Jo Smith (1)//\n4 Jo Smith (2)//\n");
  file = lv_test_read (f->path);
  g_assert_null (strstr (file, "Smith"));
}

static void
test_renaming (Fixture *f, gconstpointer data)
{
  send_list (f, "a", "Ann Lee", "", 2, 0);
  drop_inbox (f);
  g_assert_cmpstr (lv_desk_get_entrant (f->desk, 2)->player->drawn_side, ==, "Coalition");
  put_player (f, 2, "Anne Leigh", NULL);
  put_player (f, 0, "Ann Lee", NULL);
  reopen (f);
  g_assert_cmpstr (get (f, 0)->entrant, ==, "Anne Leigh");
  g_assert_cmpint (lv_entrant_get_list_state (lv_desk_get_entrant (f->desk, 2)), ==,
                   LV_LIST_STATE_LEGAL);
  g_assert_cmpint (lv_entrant_get_list_state (lv_desk_get_entrant (f->desk, 5)), ==,
                   LV_LIST_STATE_MISSING);
}

static void
test_nations_as_sides (Fixture *f, gconstpointer data)
{
  g_autoptr (LvDeskEdit) edit = lv_desk_begin (f->desk, NULL);

  g_assert_true (
      import (edit->tournament, "Name,Playing as\nAnn Lee,Austrians\nBo,French\n", NULL));
  g_assert_true (lv_desk_commit (edit, NULL));
  g_assert_cmpstr (lv_desk_get_entrant (f->desk, 2)->player->drawn_side, ==, "Coalition");
  g_assert_cmpstr (lv_desk_get_entrant (f->desk, 5)->player->drawn_side, ==, "France");
}

static void
test_mail (Fixture *f, gconstpointer data)
{
  g_auto (GStrv) reminder = NULL;
  g_auto (GStrv) batches = NULL;
  g_autofree char *reply = NULL;
  g_autofree char *pointer = NULL;

  put_player (f, 1, "Émile O'Neil", "e&o@example.org");
  put_player (f, 2, "Ann Lee", "ann@example.org");
  put_player (f, 4, "Jo Smith (2)", "Hussar@example.org");
  send_text (
      f, "a.eml",
      "From: Jo Smith <hussar@example.org>\nSubject: List\nDate: Mon, 1 Mar 2027 10:00:00 +0000\n\n"
      "Army: Russia\nCossack Division\n2 Cossacks\n",
      0);
  send_list (f, "b", "Emil ONeill", "", 2, 0);
  drop_inbox (f);
  g_assert_cmpstr (get (f, 0)->entrant, ==, "Jo Smith (2)");
  g_assert_true (get (f, 1)->unexpected);
  g_assert_cmpstr (lv_entrants_suggest (lv_desk_get_entrants (f->desk), get (f, 1))->name, ==,
                   "Émile O'Neil");

  reminder = lv_draft_dup_reminders (f->desk, G_MAXSIZE);
  g_assert_cmpuint (g_strv_length (reminder), ==, 1);
  lv_assert_contains (reminder[0], "mailto:?subject=Your%20list%20for%20Spring%20Open&bcc=e%26o@"
                                   "example.org,ann@example.org&body=");
  reply = lv_draft_dup_reply (f->desk, get (f, 0), "A&B\n", G_MAXSIZE);
  g_assert_cmpstr (
      reply, ==,
      "mailto:hussar@example.org?subject=Your%20list%20for%20Spring%20Open&body=A%26B%0D%0A");

  batches = lv_draft_dup_reminders (f->desk, strlen (reminder[0]) - 1);
  g_assert_cmpuint (g_strv_length (batches), ==, 2);
  lv_assert_contains (batches[0], "mailto:e%26o@example.org?");
  lv_assert_contains (batches[1], "mailto:ann@example.org?");
  pointer = lv_draft_dup_reply (f->desk, get (f, 0), "A&B\n", strlen (reply) - 1);
  lv_assert_contains (pointer, "Paste%20it");

  g_assert_true (lv_desk_set_replied (f->desk, get (f, 0), TRUE, NULL));
  reopen (f);
  g_assert_true (get (f, 0)->replied);
  g_assert_false (get (f, 1)->replied);
}

static void
test_resubmission (Fixture *f, gconstpointer data)
{
  g_autofree char *reply = NULL;

  send_list (f, "a", "Ann Lee", "", 2, -4 * HOUR);
  send_list (f, "b", "Ann Lee", "", 6, -3 * HOUR);
  drop_inbox (f);
  assert_statuses (f, "current held");
  reply = write_reply (f, 1);
  lv_assert_contains (strstr (reply, "this list of yours stands"), get (f, 0)->code);

  send_list (f, "c", "Ann Lee", "", 3, -2 * HOUR);
  send_list (f, "d", "Ann Lee", "", 4, HOUR);
  drop_inbox (f);
  assert_statuses (f, "superseded superseded current held+late");
  g_assert_true (lv_desk_use (f->desk, get (f, 3), NULL));
  assert_statuses (f, "set-aside superseded set-aside current+late");
}

static void
test_reply_says_it_once (Fixture *f, gconstpointer data)
{
  g_autofree char *reply = NULL;
  g_autofree char *finding = NULL;
  g_auto (GStrv) parts = NULL;
  const GPtrArray *findings;

  send_text (f, "a",
             "<roster format='1' rules='321' army='russia' player='Ann Lee'><division id='d' "
             "type='grenadier'><unit type='line-infantry' grade='recruit'/><unit "
             "type='line-infantry' grade='recruit'/></division></roster>",
             0);
  drop_inbox (f);
  findings = lv_submission_get_report (get (f, 0))->findings;
  g_assert_cmpuint (findings->len, >=, 2);
  finding = lv_finding_dup_text (findings->pdata[findings->len - 1]);
  reply = write_reply (f, 0);
  parts = g_strsplit (reply, finding, -1);
  g_assert_cmpuint (g_strv_length (parts), ==, 2);
  lv_assert_contains (parts[1], " (2 times)\n");
}

static void
test_failed_write (Fixture *f, gconstpointer data)
{
  g_autoptr (LvDeskEdit) edit = NULL;

  put_player (f, 2, "Anne Lee", NULL);
  run_sql (lv_desk_get_event (f->desk), "CREATE TRIGGER a BEFORE INSERT ON entrant WHEN new.id = 3 "
                                        "BEGIN SELECT RAISE (ABORT, 'full'); END;");
  edit = lv_desk_begin (f->desk, NULL);
  lv_register_remove (edit->tournament, 1, NULL);
  g_assert_false (lv_desk_commit (edit, NULL));
  g_clear_pointer (&edit, lv_desk_edit_free);
  g_assert_cmpuint (lv_desk_get_tournament (f->desk)->players->len, ==, 4);
  reopen (f);
  assert_register (lv_desk_get_tournament (f->desk),
                   "1 Émile O'Neil//\n2 Anne Lee//\n3 Jo Smith (1)//\n4 Jo Smith (2)//\n");
}

static void
test_other_writer (Fixture *f, gconstpointer data)
{
  g_autoptr (LvTestRun) first = lv_test_cli ("event", "entrants", f->path, "--add", "Kurt");
  g_autoptr (LvTestRun) second = NULL;

  put_player (f, 0, "Lise", NULL);
  second = lv_test_cli ("event", "entrants", f->path, "--add", "Max");
  g_assert_cmpint (first->status + second->status, ==, 0);
  lv_desk_notice_changes (f->desk);
  assert_register (lv_desk_get_tournament (f->desk),
                   "1 Émile O'Neil//\n2 Ann Lee//\n3 Jo Smith (1)//\n4 Jo Smith (2)//\n5 Kurt//\n6 "
                   "Lise//\n7 Max//\n");
}

/* Every later version must open a desk and an event of 0.1.0, and give them a register. */
static void
test_released_desk (void)
{
  g_autofree char *script_path = lv_test_source_path ("tests/event/desk-1.sql");
  g_autofree char *script = lv_test_read (script_path);
  Fixture f = { .path = lv_test_source_path ("tests/event/format-1.livret-event"),
                .packs = lv_pack_store_new (NULL) };
  g_autoptr (LvEvent) event = lv_event_xml_read_file (f.path, NULL);

  run_sql (event, script);
  reopen (&f);
  put_player (&f, 1, "Zoé Martin", NULL);
  reopen (&f);
  g_assert_cmpint (read_version (event), ==, LV_DESK_VERSION_OF_ROUNDS);
  assert_register (lv_desk_get_tournament (f.desk), "1 Zoé Martin//\n2 Кутузов//\n");
  assert_statuses (&f, "current set-aside");
  g_assert_cmpstr (get (&f, 0)->entrant, ==, "Zoé Martin");
  tear_down (&f, NULL);
}

int
main (int argc, char **argv)
{
  lv_test_init (&argc, &argv);
  g_test_add_func ("/register/import", test_import);
  g_test_add_func ("/register/longer-headings", test_longer_headings);
  add ("/register/names-leave-the-file", test_names_leave_the_file, 1);
  add ("/register/renaming", test_renaming, 1);
  add ("/register/nations-as-sides", test_nations_as_sides, 1);
  add ("/register/mail", test_mail, 1);
  add ("/register/resubmission", test_resubmission, 1);
  add ("/register/reply-says-it-once", test_reply_says_it_once, 1);
  add ("/register/failed-write", test_failed_write, 1);
  add ("/register/other-writer", test_other_writer, 1);
  g_test_add_func ("/register/released-desk", test_released_desk);
  return g_test_run ();
}
