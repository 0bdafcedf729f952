/* What outlasts a window. */

#include "tests/support/lv-test-ui.h"
#include "ui/common/lv-dialogs.h"
#include "ui/sheet/lv-sheet-choices.h"

static void
close_as_a_user (LvWindow *window)
{
  g_object_add_weak_pointer (G_OBJECT (window), (gpointer *) &window);
  gtk_widget_activate_action (GTK_WIDGET (window), "win.close", NULL);
  lv_test_wait_until (window == NULL);
}

static gboolean
shows_library (LvWindow *window)
{
  return adw_flap_get_reveal_flap (lv_test_find (window, ADW_TYPE_FLAP, NULL));
}

static void
test_window_state (void)
{
  LvWindow *window = lv_test_window_new (NULL);
  int width, height;

  g_assert_true (shows_library (window));
  gtk_window_set_default_size (GTK_WINDOW (window), 1200, 650);
  lv_test_wait_until (gtk_widget_get_width (GTK_WIDGET (window)) <= 1200);
  gtk_widget_activate_action (GTK_WIDGET (window), "win.show-library", NULL);
  close_as_a_user (window);

  window = lv_test_window_new (NULL);
  gtk_window_get_default_size (GTK_WINDOW (window), &width, &height);
  g_assert_cmpint (width, ==, 1200);
  g_assert_cmpint (height, ==, 650);
  g_assert_false (shows_library (window));
  lv_test_window_close (window);
}

static void
test_points_limit (void)
{
  LvWindow *window = lv_test_window_new (NULL);
  GtkSpinButton *limit = lv_test_find (window, GTK_TYPE_SPIN_BUTTON, NULL);

  g_assert_cmpint (gtk_spin_button_get_value_as_int (limit), ==, 1000);
  gtk_spin_button_set_value (limit, 1500);
  lv_test_click (window, "Create List");
  close_as_a_user (window);

  window = lv_test_window_new (NULL);
  limit = lv_test_find (window, GTK_TYPE_SPIN_BUTTON, NULL);
  g_assert_cmpint (gtk_spin_button_get_value_as_int (limit), ==, 1500);
  lv_test_window_close (window);
}

/* The paper is the user's; the other choices are for one list. */
static void
test_sheet_choices (void)
{
  g_autoptr (LvRoster) roster = lv_test_example ("russia-1000");
  LvWindow *window = lv_test_window_new (roster);
  LvSession *session = lv_window_get_session (window);
  g_autoptr (LvDocument) next = lv_document_new (roster, lv_session_get_packs (session));
  LvSheetOptions options = lv_sheet_choices_get (session);

  g_assert_cmpint (options.paper, ==, LV_PAPER_A4);
  options.battle = lv_session_get_report (session)->battles[0].rule->entry.id;
  options.paper = LV_PAPER_LETTER;
  options.for_opponent = TRUE;
  lv_sheet_choices_set (session, &options);
  g_assert_nonnull (lv_sheet_choices_get (session).battle);
  g_assert_true (lv_sheet_choices_get (session).for_opponent);

  lv_session_show_document (session, next);
  g_assert_null (lv_sheet_choices_get (session).battle);
  g_assert_false (lv_sheet_choices_get (session).for_opponent);
  close_as_a_user (window);

  window = lv_test_window_new (roster);
  g_assert_cmpint (lv_sheet_choices_get (lv_window_get_session (window)).paper, ==,
                   LV_PAPER_LETTER);
  lv_test_window_close (window);
}

static void
test_help (void)
{
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *shown = g_build_filename (folder, "shown.html", NULL);
  g_autofree char *command = g_strdup_printf ("ln -s %%f '%s'", shown);
  g_autoptr (GAppInfo) browser = g_app_info_create_from_commandline (command, "Browser", 0, NULL);
  LvWindow *window = lv_test_window_new (NULL);
  g_auto (GStrv) actions = gtk_application_get_actions_for_accel (
      gtk_window_get_application (GTK_WINDOW (window)), "F1");

  g_assert_cmpstrv (actions, ((const char *[]){ "app.help", NULL }));
  g_assert_true (g_app_info_set_as_default_for_type (browser, "text/html", NULL));
  lv_test_click (window, "Main Menu");
  lv_test_click (window, "Help");
  lv_test_wait_until (g_file_test (shown, G_FILE_TEST_EXISTS));

  g_autofree char *page = lv_test_read (shown);
  lv_assert_contains (page, "<h1 id=");
  lv_test_window_close (window);
}

static void
test_toast_replaces_the_last (void)
{
  LvWindow *window = lv_test_window_new (NULL);

  lv_session_toast (lv_window_get_session (window), "Earlier news");
  lv_test_wait_until (lv_test_shows (window, "Earlier news"));
  lv_session_toast (lv_window_get_session (window), "A & B");
  lv_test_wait_idle ();
  lv_assert_shows (window, "A & B");
  g_assert_false (lv_test_shows (window, "Earlier news"));
  lv_test_window_close (window);
}

/* Criticals are fatal in a test, and each of these answers closes the dialog's own parent. */
static void
test_quit_with_unsaved_work (gconstpointer answer)
{
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *path = lv_test_write (
      folder, "a.livret", "<roster format='1' rules='321' army='russia' limit='500' name='Old'/>");
  LvWindow *window = lv_test_window_new (NULL);
  GtkWidget *dialog;

  lv_window_open_path (window, path);
  lv_test_wait_idle ();
  gtk_editable_set_text (lv_test_find (window, GTK_TYPE_ENTRY, "Old"), "New");
  g_object_add_weak_pointer (G_OBJECT (window), (gpointer *) &window);
  gtk_widget_activate_action (GTK_WIDGET (window), "app.quit", NULL);
  lv_test_wait_until ((dialog = lv_test_get_toplevel (ADW_TYPE_MESSAGE_DIALOG)) != NULL);
  g_object_add_weak_pointer (G_OBJECT (dialog), (gpointer *) &dialog);
  lv_test_click (dialog, answer);
  lv_test_wait_until (window == NULL && dialog == NULL);

  g_autofree char *text = lv_test_read (path);
  lv_assert_contains (text, g_str_equal (answer, "Save") ? "New" : "Old");
}

static void
test_quit_through_the_chooser (void)
{
  g_autoptr (LvRoster) roster = lv_test_example ("russia-1000");
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *path = g_build_filename (folder, "a.livret", NULL);
  LvWindow *window = lv_test_window_new (roster);

  lv_document_mark_modified (lv_window_get_document (window));
  g_object_add_weak_pointer (G_OBJECT (window), (gpointer *) &window);
  gtk_widget_activate_action (GTK_WIDGET (window), "app.quit", NULL);
  lv_test_wait_idle ();
  lv_test_click (lv_test_get_toplevel (ADW_TYPE_MESSAGE_DIALOG), "Save");
  lv_test_choose (path);
  lv_test_wait_until (window == NULL);
  g_assert_true (g_file_test (path, G_FILE_TEST_EXISTS));
}

static void
test_saved_file_can_be_opened (void)
{
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *path = g_build_filename (folder, "Zoë's (1).txt", NULL);
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);
  g_autoptr (GBytes) bytes = g_bytes_new_static ("text", 4);
  LvWindow *window = lv_test_window_new (NULL);
  GtkActionable *button;

  lv_dialog_save_bytes (GTK_WIDGET (window), "Save", "a.txt", bytes);
  lv_test_choose (path);
  button = lv_test_find (lv_test_find (window, g_type_from_name ("AdwToastWidget"), NULL),
                         GTK_TYPE_BUTTON, "Open");
  g_assert_true (gtk_widget_is_sensitive (GTK_WIDGET (button)));
  g_assert_cmpstr (g_variant_get_string (gtk_actionable_get_action_target_value (button), NULL), ==,
                   uri);
  lv_test_window_close (window);
}

int
main (int argc, char **argv)
{
  lv_test_ui_init (&argc, &argv);

  g_test_add_func ("/application/window-state", test_window_state);
  g_test_add_func ("/application/points-limit", test_points_limit);
  g_test_add_func ("/application/sheet-choices", test_sheet_choices);
  g_test_add_func ("/application/help", test_help);
  g_test_add_func ("/application/toast", test_toast_replaces_the_last);
  g_test_add_data_func ("/application/quit/discard", "Discard", test_quit_with_unsaved_work);
  g_test_add_data_func ("/application/quit/save", "Save", test_quit_with_unsaved_work);
  g_test_add_func ("/application/quit/save-as", test_quit_through_the_chooser);
  g_test_add_func ("/application/saved-file-can-be-opened", test_saved_file_can_be_opened);
  return g_test_run ();
}
