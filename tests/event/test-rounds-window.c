/* Nine players go through four rounds in the window. A second process runs the first half of the
 * day, and is killed in the middle of a round. */

#include "core/engine/xml/lv-roster-xml.h"
#include "core/event/lv-event-xml.h"
#include "core/event/tournament/lv-placings.h"
#include "core/io/lv-file.h"
#include "tests/support/lv-test-ui.h"
#include "ui/common/lv-dialogs.h"
#include "ui/desk/lv-desk-window.h"
#include "ui/desk/lv-entrant-editor.h"
#include "ui/desk/lv-entrant-row.h"
#include "ui/desk/lv-pairing-row.h"
#include "ui/desk/lv-projector.h"
#include "ui/desk/lv-result-editor.h"

#include <glib/gstdio.h>
#include <signal.h>

#define FOLDER_VARIABLE "LIVRET_TEST_EVENT_FOLDER"
#define ENTRANTS                                                                                   \
  "Name;Club;Side;Mail\nAnna Adler;Leeds;;anna@example.org\nBen Brandt;Leeds;;\nCéline "          \
  "Dufour;Lyon;;\n"                                                                                \
  "Dmitri Volkov;Lyon;;\nEva Evans;A&B <x>;French;\nFinn Falk;;Prussia;\nGreta "                   \
  "Gómez;Ulm;either;\nHugo Hart;Ulm;;\n"

static const char *const lists[][2] = { { "Anna Adler", "russia-1000" },
                                        { "Ben Brandt", "france-1000" },
                                        { "Céline Dufour", "france-1000" },
                                        { "Dmitri Volkov", "austria-1000" } };

static gpointer
wait_for_window (GType type)
{
  lv_test_wait_until (lv_test_get_toplevel (type) != NULL);
  lv_test_wait_idle ();
  return lv_test_get_toplevel (type);
}

static void
wait_for_rest (LvDeskWindow *window)
{
  lv_test_wait_until (lv_desk_get_progress (lv_desk_window_get_desk (window)) == NULL);
  lv_test_wait_idle ();
}

static const LvTournament *
get_tournament (LvDeskWindow *window)
{
  return lv_desk_get_tournament (lv_desk_window_get_desk (window));
}

static const LvRound *
get_round (LvDeskWindow *window, guint number)
{
  return lv_tournament_get_round (get_tournament (window), number, NULL);
}

static void
show_page (LvDeskWindow *window, const char *title)
{
  gtk_toggle_button_set_active (lv_test_find (lv_test_find (window, GTK_TYPE_STACK_SWITCHER, NULL),
                                              GTK_TYPE_TOGGLE_BUTTON, title),
                                TRUE);
  lv_test_wait_idle ();
}

static GtkWidget *
open_result (LvDeskWindow *window, guint game)
{
  g_signal_emit_by_name (
      lv_test_find_nth (lv_test_find_nth (window, LV_TYPE_PAIRING_ROW, NULL, game), GTK_TYPE_BUTTON,
                        NULL, 2),
      "clicked");
  return wait_for_window (LV_TYPE_RESULT_EDITOR);
}

static void
fill_result (GtkWidget *editor, LvEnding ending, int first_lost, int second_lost)
{
  gtk_check_button_set_active (lv_test_find_nth (editor, GTK_TYPE_CHECK_BUTTON, NULL, ending - 1),
                               TRUE);
  gtk_spin_button_set_value (lv_test_find_nth (editor, GTK_TYPE_SPIN_BUTTON, NULL, 0), first_lost);
  gtk_spin_button_set_value (lv_test_find_nth (editor, GTK_TYPE_SPIN_BUTTON, NULL, 1), second_lost);
}

/* The first player wins each of the games from @first to before @end. */
static void
play (LvDeskWindow *window, guint first, guint end)
{
  for (guint game = first; game < end; game++)
    {
      GtkWidget *editor = open_result (window, game);

      fill_result (editor, LV_ENDING_FIRST_WON, (int) game, 5);
      lv_test_click (editor, "Save");
      g_assert_null (lv_test_get_toplevel (LV_TYPE_RESULT_EDITOR));
    }
}

static void
enter_players (LvDeskWindow *window, const char *folder)
{
  g_autofree char *table = lv_test_write (folder, "entrants.csv", ENTRANTS);
  GtkWidget *editor;

  for (guint i = 0; i < G_N_ELEMENTS (lists); i++)
    {
      g_autoptr (LvRoster) example = lv_test_example (lists[i][1]);
      LvRoster draft = *example;
      g_autoptr (LvRoster) roster = (draft.player = lists[i][0], lv_roster_new (&draft));
      g_autoptr (GBytes) bytes = lv_roster_xml_write (roster);

      lv_desk_add_bytes (lv_desk_window_get_desk (window), lists[i][0], bytes);
    }
  wait_for_rest (window);
  show_page (window, "Entrants");
  lv_assert_shows (window, "4 players have sent lists but are not in the register");
  lv_test_screenshot (window, "entrants-empty");
  lv_test_click (window, "Import…");
  lv_test_choose (table);
  lv_test_wait_idle ();
  lv_test_click (window, "Add Entrant…");
  editor = wait_for_window (LV_TYPE_ENTRANT_EDITOR);
  gtk_editable_set_text (lv_test_find (editor, ADW_TYPE_ENTRY_ROW, "Name"), "hugo hart");
  lv_test_click (editor, "Save");
  lv_assert_shows (editor, "“Hugo Hart” has entered already");
  lv_test_screenshot (editor, "entrant-editor");
  gtk_editable_set_text (lv_test_find (editor, ADW_TYPE_ENTRY_ROW, "Name"), "Ida Ito");
  lv_test_click (editor, "Save");

  gtk_check_button_set_active (
      lv_test_find (lv_test_find (window, LV_TYPE_ENTRANT_ROW, "Ben Brandt"), GTK_TYPE_CHECK_BUTTON,
                    "Paid"),
      TRUE);
  lv_assert_shows (window, "Entrants: 9 · Paid: 1 · Checked in: 0");
  lv_assert_shows (window, "A&B <x> · France");
  lv_test_screenshot (window, "entrants");
}

static void
refuse_losses (LvDeskWindow *window)
{
  guint seat;
  const LvPairing *game = lv_round_find (get_round (window, 1), 1, &seat);
  GtkWidget *editor = open_result (window, game->table - 1);

  fill_result (editor, LV_ENDING_DRAW, seat == 0 ? 40 : 0, seat == 1 ? 40 : 0);
  lv_test_click (editor, "Save");
  lv_assert_shows (editor, "Anna Adler cannot have lost 40 units");
  lv_test_screenshot (editor, "result-editor");
  lv_test_window_close (editor);
}

static void
run_morning (void)
{
  const char *folder = g_getenv (FOLDER_VARIABLE);
  g_autofree char *path = g_build_filename (folder, "open.livret-event", NULL);
  g_autofree char *desks = lv_file_build_data_path ("desks");
  LvWindow *main_window = lv_test_window_new (NULL);
  LvDeskWindow *window = lv_desk_window_present (
      gtk_window_get_application (GTK_WINDOW (main_window)), lv_test_get_context (), path, NULL);

  g_free (lv_test_write (folder, "desks-path", desks));
  enter_players (window, folder);
  show_page (window, "Rounds");
  lv_test_click (window, "Draw Round 1");

  g_assert_false (lv_test_shows (window, "Same club"));
  refuse_losses (window);
  play (window, 0, 4);
  lv_test_click (window, "Draw Round 2");
  play (window, 0, 2);
  lv_assert_shows (window, "Results: 2 of 4");
  g_print ("Killed now\n");
  g_assert_no_errno (fflush (stdout));
  g_assert_no_errno (raise (SIGKILL));
}

/* The killed program had a home of its own. Its desk is taken over just as it was left. */
static void
run_and_kill (const char *folder)
{
  g_autofree char *tmp = g_strdup (g_get_tmp_dir ());
  g_autofree char *note = g_build_filename (folder, "desks-path", NULL);
  g_autofree char *ours = lv_file_build_data_path ("desks");
  g_autofree char *data = g_path_get_dirname (ours);
  g_autofree char *theirs = NULL;

  g_setenv (FOLDER_VARIABLE, folder, TRUE);
  g_setenv ("TMPDIR", folder, TRUE);
  g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
  g_setenv ("TMPDIR", tmp, TRUE);
  g_test_trap_assert_failed ();
  g_test_trap_assert_stdout ("*Killed now*");
  theirs = lv_test_read (note);
  g_assert_true (lv_file_make_folder (data, NULL));
  g_assert_no_errno (g_rename (theirs, ours));
}

static void
drop_player (LvDeskWindow *window, const char *name)
{
  GtkWidget *editor;

  show_page (window, "Entrants");
  adw_action_row_activate (lv_test_find (window, LV_TYPE_ENTRANT_ROW, name));
  editor = wait_for_window (LV_TYPE_ENTRANT_EDITOR);
  gtk_switch_set_active (lv_test_find (editor, GTK_TYPE_SWITCH, NULL), TRUE);
  lv_test_click (editor, "Save");
  show_page (window, "Rounds");
}

/* From round 3, goes back to make the first game of round 1 a draw. */
static void
correct_result (LvDeskWindow *window)
{
  GtkWidget *editor;

  lv_test_click (window, "Previous Round");
  lv_test_click (window, "Previous Round");
  editor = open_result (window, 0);
  fill_result (editor, LV_ENDING_DRAW, 2, 2);
  lv_test_click (editor, "Save");
  lv_assert_shows (window, "1 – 1");
}

/* Brings together two who met in round 1, and takes that back by redoing the round. */
static void
swap_and_redo (LvDeskWindow *window)
{
  guint seat;
  const LvPairing *earlier = lv_round_find (
      get_round (window, 1), lv_round_get_pairing (get_round (window, 4), 0)->players[0], &seat);
  const char *name =
      lv_tournament_get_player (get_tournament (window), earlier->players[1 - seat])->name;
  GtkDropDown *choice;
  GtkWidget *dialog;

  g_signal_emit_by_name (
      lv_test_find_nth (lv_test_find (window, LV_TYPE_PAIRING_ROW, NULL), GTK_TYPE_BUTTON, NULL, 1),
      "clicked");
  dialog = wait_for_window (ADW_TYPE_MESSAGE_DIALOG);
  choice = lv_test_find (dialog, GTK_TYPE_DROP_DOWN, NULL);
  for (guint i = 0; i < g_list_model_get_n_items (gtk_drop_down_get_model (choice)); i++)
    if (g_str_has_prefix (
            gtk_string_list_get_string (GTK_STRING_LIST (gtk_drop_down_get_model (choice)), i),
            name))
      gtk_drop_down_set_selected (choice, i);
  lv_test_click (dialog, "Swap");
  lv_assert_shows (window, "Rematch of round 1");
  lv_test_screenshot (window, "rounds-clash");
  gtk_widget_activate_action (lv_test_find (window, LV_TYPE_PAIRING_ROW, NULL), "rounds.redo",
                              NULL);
  g_assert_false (lv_test_shows (window, "Rematch"));
}

static void
assert_standings (LvDeskWindow *window, const char *folder)
{
  g_autoptr (GArray) placings = lv_placings_list (
      get_tournament (window), lv_desk_get_event (lv_desk_window_get_desk (window))->scoring);
  g_autofree char *path = g_build_filename (folder, "results.html", NULL);
  g_autofree char *page = NULL;
  GtkWidget *projector;
  int total = 0;

  /* Fifteen wins, two byes and the one draw. */
  g_assert_cmpuint (placings->len, ==, 9);
  for (guint i = 0; i < placings->len; i++)
    total += g_array_index (placings, LvPlacing, i).score;
  g_assert_cmpint (total, ==, (15 * 3 + 2 * 3 + 2) * LV_POINT);

  show_page (window, "Standings");
  lv_assert_shows (window, "After round 4");
  lv_assert_shows (window, "Dropped");
  lv_test_screenshot (window, "standings");
  lv_test_click (window, "Projector");
  projector = wait_for_window (LV_TYPE_PROJECTOR);
  lv_assert_shows (projector, g_array_index (placings, LvPlacing, 0).player->name);
  lv_test_screenshot (projector, "projector");
  lv_test_window_close (projector);

  gtk_widget_activate_action (GTK_WIDGET (window), "desk.papers", "s", "results html");
  lv_test_choose (path);
  page = lv_test_read (path);
  lv_assert_contains (page, "<h2>Round 4</h2>");
}

/* The desk goes into a file, and comes back from it and from the start page. */
static void
travel (LvWindow *main_window, LvDeskWindow *window, const char *folder)
{
  g_autofree char *path = g_build_filename (folder, "open.livret-desk", NULL);

  gtk_widget_activate_action (GTK_WIDGET (window), "desk.export-whole", NULL);
  lv_test_choose (path);
  lv_test_window_close (window);
  lv_window_open_path (main_window, path);
  lv_test_click (wait_for_window (ADW_TYPE_MESSAGE_DIALOG), "Replace");
  lv_test_window_close (wait_for_window (LV_TYPE_DESK_WINDOW));

  lv_assert_shows (main_window, "My Events");
  lv_test_screenshot (main_window, "start-events");
  g_assert_cmpint (
      gtk_widget_get_width (lv_test_find (main_window, GTK_TYPE_LABEL, "Examples")), >=,
      gtk_widget_get_width (lv_test_find (main_window, GTK_TYPE_LABEL, "My Events")) - 1);
  lv_test_click (main_window, "Spring Open");
  window = wait_for_window (LV_TYPE_DESK_WINDOW);
  lv_assert_shows (window, "Results: 4 of 4");
  lv_test_window_close (window);
}

/* Its id decides the draws' seed. */
static void
write_event (const char *path)
{
  g_autoptr (LvTerms) terms = lv_terms_new (&(LvTerms){ "Spring Open", 1000 });
  g_autoptr (LvEvent) event =
      lv_event_new (&(LvEvent){ "spring-open", "2027-03-13",
                                .pack = (LvPack *) lv_pack_get_shipped ("321"), .terms = terms },
                    NULL);
  g_autoptr (GBytes) file = lv_event_xml_write (event);

  g_assert_true (lv_file_write (path, file, NULL));
}

static void
test_day (void)
{
  if (g_test_subprocess ())
    run_morning ();

  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *path = g_build_filename (folder, "open.livret-event", NULL);
  LvWindow *main_window;
  LvDeskWindow *window;

  write_event (path);
  run_and_kill (folder);
  main_window = lv_test_window_new (NULL);
  window = lv_desk_window_present (gtk_window_get_application (GTK_WINDOW (main_window)),
                                   lv_test_get_context (), path, NULL);
  wait_for_rest (window);
  lv_assert_shows (window, "Results: 2 of 4");
  lv_test_screenshot (window, "rounds");

  lv_test_click (window, "Draw Round 3");
  lv_assert_shows (wait_for_window (ADW_TYPE_MESSAGE_DIALOG),
                   "Round 2 is not over: tables 3 and 4 have no result.");
  lv_test_click (wait_for_window (ADW_TYPE_MESSAGE_DIALOG), "Close");
  play (window, 2, 4);
  drop_player (window, "Ida Ito");
  lv_test_click (window, "Draw Round 3");
  g_assert_cmpuint (get_round (window, 3)->pairings->len, ==, 4);
  g_assert_null (lv_round_find (get_round (window, 3), 9, NULL));
  play (window, 0, 4);
  correct_result (window);
  lv_test_click (window, "Draw Round 4");
  swap_and_redo (window);
  play (window, 0, 4);

  assert_standings (window, folder);
  travel (main_window, window, folder);
  lv_test_window_close (main_window);
}

int
main (int argc, char **argv)
{
  lv_test_ui_init (&argc, &argv);
  g_test_add_func ("/rounds-window/day", test_day);
  return g_test_run ();
}
