/* The library, through the real window. */

#include "tests/library/lv-test-library.h"

#include "core/engine/xml/lv-pack-xml.h"
#include "core/io/lv-file.h"
#include "core/library/lv-library-private.h"
#include "core/packs/lv-pack-install.h"
#include "tests/support/lv-test-ui.h"
#include "ui/library/lv-library-row.h"

/* One window serves all the steps but the last, since a window is costly. */
static LvWindow *window;
static GtkWidget *sidebar;

/* The user's library, as another program has it open. */
static LvLibrary *outside;

static guint
count_rows (void)
{
  g_autoptr (GPtrArray) rows = lv_test_find_all (sidebar, LV_TYPE_LIBRARY_ROW, NULL);

  return rows->len;
}

static void
search (const char *words)
{
  gtk_editable_set_text (lv_test_find (sidebar, GTK_TYPE_SEARCH_ENTRY, NULL), words);
  lv_test_wait_idle ();
}

static void
open_list (const char *name)
{
  search (name);
  lv_test_wait_until (lv_test_find_nth (sidebar, LV_TYPE_LIBRARY_ROW, name, 0) != NULL);
  gtk_widget_activate (lv_test_find (sidebar, LV_TYPE_LIBRARY_ROW, name));
  lv_test_wait_idle ();
}

static void
choose_in_menu (const char *name, const char *item)
{
  GtkWidget *row = lv_test_find (sidebar, LV_TYPE_LIBRARY_ROW, name);

  gtk_menu_button_popup (lv_test_find (row, GTK_TYPE_MENU_BUTTON, NULL));
  lv_test_click (row, item);
}

static void
act (const char *action, const char *parameter)
{
  g_assert_true (
      gtk_widget_activate_action (sidebar, action, parameter != NULL ? "s" : NULL, parameter));
  lv_test_wait_idle ();
}

static const LvRoster *
get_open_roster (void)
{
  return lv_document_get_roster (lv_window_get_document (window));
}

static const char *
get_open_grade (LvPlace place)
{
  return lv_roster_get_unit (get_open_roster (), place)->grade;
}

static void
edit (LvPlace place, const char *grade)
{
  lv_document_edit (lv_window_get_document (window), regraded (get_open_roster (), place, grade));
}

static GtkWidget *
get_dialog (void)
{
  GtkWidget *dialog = lv_test_get_toplevel (GTK_TYPE_WINDOW);

  g_assert_true (dialog != GTK_WIDGET (window));
  return dialog;
}

/* Presses what should close @dialog, and waits for that to be finalised. */
static void
close_by (GtkWidget *dialog, gpointer root, const char *text)
{
  g_object_add_weak_pointer (G_OBJECT (dialog), (gpointer *) &dialog);
  lv_test_click (root, text);
  lv_test_wait_until (dialog == NULL);
}

static void
try_search (void)
{
  g_autofree char *id = NULL;

  lv_assert_shows (sidebar, "No Lists Yet");
  for (guint i = 0; i < 14; i++)
    {
      g_autofree char *name = g_strdup_printf ("Corps no. %02u", i);

      g_free (add_corps (outside, name));
    }
  id = add_corps (outside, "A&B <Légère> %s");
  regrade (outside, id, LADOGA, "elite");
  lv_test_wait_until (lv_test_shows (sidebar, "Illegal"));
  lv_assert_shows (sidebar, "A&B <Légère> %s\nIllegal · 410 / 1000 points\nRussia · Zoë");
  lv_assert_contains (
      gtk_widget_get_tooltip_text (lv_test_find (sidebar, GTK_TYPE_LIST_BOX_ROW, NULL)),
      "Illegal (provisional)");
  lv_test_screenshot (window, "library-sidebar");

  g_assert_cmpuint (count_rows (), <, 15);
  gtk_adjustment_set_value (
      gtk_scrolled_window_get_vadjustment (lv_test_find (sidebar, GTK_TYPE_SCROLLED_WINDOW, NULL)),
      1e6);
  lv_test_wait_until (count_rows () == 15);

  search ("LEGE");
  g_assert_cmpuint (count_rows (), ==, 1);
  search ("Wellington");
  lv_assert_shows (sidebar, "No Lists Found");

  search ("legere");
  choose_in_menu ("A&B <Légère> %s", "Move to the Bin");
  lv_test_wait_until (count_rows () == 0);
  lv_test_click (sidebar, "Show the Bin");
  choose_in_menu ("A&B <Légère> %s", "Restore");
  lv_test_click (sidebar, "Show the Bin");
  g_assert_cmpuint (count_rows (), ==, 1);

  choose_in_menu ("A&B <Légère> %s", "Owner and Tags…");
  gtk_editable_set_text (lv_test_find_nth (get_dialog (), GTK_TYPE_ENTRY, NULL, 1),
                         "league, 1812,");
  lv_test_screenshot (get_dialog (), "library-labels");
  close_by (get_dialog (), get_dialog (), "Save");
  lv_assert_shows (sidebar, "Russia · Zoë · 1812, league");
}

static void
try_new_list_saves_itself (void)
{
  g_autoptr (LvRoster) corps = lv_test_roster (CORPS);
  g_autoptr (LvDocument) document = lv_document_new (corps, lv_window_get_packs (window));
  g_auto (GStrv) ids = NULL;

  lv_session_show_document (lv_window_get_session (window), document);
  edit (LADOGA, "veteran");
  edit (NARVA, "recruit");
  lv_session_show_document (lv_window_get_session (window), NULL);
  g_assert_null (lv_window_get_document (window));

  ids = lv_library_find (outside, &(LvQuery){ .words = "VII" }, NULL);
  g_assert_cmpuint (g_strv_length (ids), ==, 1);
  assert_state (outside, ids[0], "veteran regular recruit");
}

/* Waiting for the lock could only end in a dialog, since this thread holds it. */
static void
try_locked_library (void)
{
  g_autoptr (LvRoster) corps = lv_test_roster (CORPS);
  g_autoptr (LvRoster) named = renamed (corps, "Patient Corps");
  g_autoptr (LvDocument) document = lv_document_new (named, lv_window_get_packs (window));
  LvTransaction *lock = lv_sql_begin (lv_library_get_sql (outside), NULL);

  lv_session_show_document (lv_window_get_session (window), document);
  edit (LADOGA, "veteran");
  lv_test_wait_idle ();
  g_assert_null (lv_test_get_toplevel (ADW_TYPE_MESSAGE_DIALOG));

  lv_transaction_free (lock);
  lv_test_wait_until (count_found (outside, "patient", FALSE) == 1);
}

static void
try_history (void)
{
  g_autofree char *id = add_corps (outside, "Smolensk Garrison");
  GtkWidget *history, *question;

  regrade (outside, id, NARVA, "recruit");
  open_list ("Smolensk Garrison");
  edit (LADOGA, "veteran");
  act ("win.copy-text", NULL);
  act ("win.history", NULL);

  history = get_dialog ();
  lv_assert_shows (history, "3. Ann");
  g_assert_nonnull (lv_test_find (history, ADW_TYPE_ACTION_ROW, "Ladoga: Regular → Veteran, +10"));

  gtk_drop_down_set_selected (lv_test_find (history, GTK_TYPE_DROP_DOWN, NULL), 3);
  g_assert_nonnull (lv_test_find (history, ADW_TYPE_ACTION_ROW, "Narva: Regular → Recruit, −10"));
  lv_test_screenshot (history, "library-history");

  lv_assert_shows (history, "Exported");
  lv_test_click (history, "Name This Revision…");
  question = lv_test_get_toplevel (ADW_TYPE_MESSAGE_DIALOG);
  gtk_editable_set_text (lv_test_find (question, GTK_TYPE_ENTRY, NULL), "Leeds & <York>");
  lv_test_screenshot (question, "library-name");
  close_by (question, question, "Save");
  lv_assert_shows (lv_test_find (history, GTK_TYPE_LIST_VIEW, NULL), "Leeds & <York> · Exported");
  lv_test_screenshot (history, "library-marks");

  gtk_selection_model_select_item (
      gtk_list_view_get_model (lv_test_find (history, GTK_TYPE_LIST_VIEW, NULL)), 2, TRUE);
  close_by (history, history, "Restore This Revision");
  g_assert_cmpstr (get_open_grade (LADOGA), ==, "regular");
  assert_state (outside, id, "regular regular regular");
  g_assert_cmpuint (count_revisions (outside, id), ==, 4);
}

static void
try_templates (void)
{
  act ("win.keep-template", "d1");
  close_by (get_dialog (), get_dialog (), "Keep");

  act ("win.insert-template", NULL);
  lv_assert_shows (get_dialog (), "3 units · 145 points (provisional)");
  lv_test_screenshot (get_dialog (), "library-templates");
  close_by (get_dialog (), get_dialog (), "26th Division");
  g_assert_cmpuint (get_open_roster ()->n_divisions, ==, 4);
}

static void
agree_to_install (const char *expected)
{
  GtkWidget *question = lv_test_get_toplevel (ADW_TYPE_MESSAGE_DIALOG);

  lv_assert_shows (question, expected);
  close_by (question, question, "Install");

  question = lv_test_get_toplevel (ADW_TYPE_MESSAGE_DIALOG);
  if (question != NULL)
    close_by (question, question, "Cancel");
}

/* It installs just as it would from a file: under an id of its own, with its differences shown. */
static void
try_edited_shipped_pack (LvLibrary *bob, const char *folder, GtkWidget *club_window)
{
  LvPackStore *packs = lv_window_get_packs (window);
  g_autoptr (LvPack) edited = lv_pack_copy (lv_pack_get_shipped ("321"));

  edited->organisation->min_divisions = 7;

  g_autoptr (GBytes) file = lv_pack_xml_write (edited);

  g_assert_true (lv_library_share_file (bob, file, NULL));
  sync_all (bob, folder);
  lv_test_wait_until (lv_test_find_nth (club_window, GTK_TYPE_BUTTON, "Install", 0) != NULL);
  lv_test_click (club_window, "Install");
  agree_to_install ("→ 7");

  g_autoptr (LvPackInstall) again = lv_pack_install_new (packs, file, NULL);

  g_assert_cmpint (again->kind, ==, LV_INSTALL_NOTHING);
  g_assert_cmpstr (again->installed->id, !=, "321");
  g_assert_cmpint (again->installed->organisation->min_divisions, ==, 7);
  g_assert_null (lv_test_find_nth (club_window, GTK_TYPE_BUTTON, "Install", 0));
  g_assert_null (lv_test_find_nth (club_window, GTK_TYPE_BUTTON, "Share this pack", 0));
}

static void
try_club_and_conflict (void)
{
  g_autoptr (LvLibrary) bob = new_member ("Bob & Co");
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *id = add_corps (bob, "Club Army");
  g_autoptr (GBytes) shipped = lv_file_read_shipped ("packs/faux-bar.livret-pack");
  g_autoptr (GString) xml =
      g_string_new_len (g_bytes_get_data (shipped, NULL), g_bytes_get_size (shipped));
  g_autoptr (GBytes) house_rules = NULL;
  g_autoptr (LvPack) installed = NULL;
  g_auto (GStrv) bobs_lists = NULL;
  GtkWidget *dialog;

  g_string_replace (xml, "id=\"faux-bar\"", "id=\"house\"", 1);
  house_rules = g_bytes_new (xml->str, xml->len);
  g_assert_true (lv_library_share_file (bob, house_rules, NULL));
  sync_all (bob, folder);

  lv_test_click (sidebar, "Share with a Club…");
  dialog = get_dialog ();
  lv_test_click (dialog, "Choose…");
  lv_test_choose (folder);
  lv_test_wait_until (lv_test_shows (dialog, "In step") && lv_test_shows (dialog, "Bob & Co"));
  lv_test_wait_until (get_dialog () != dialog);
  close_by (get_dialog (), get_dialog (), "Not Now");
  lv_test_screenshot (dialog, "library-club");
  g_assert_null (lv_pack_store_dup (lv_window_get_packs (window), "house", NULL));
  lv_test_click (dialog, "Install");
  agree_to_install ("will be added beside the shipped pack");
  installed = lv_pack_store_dup (lv_window_get_packs (window), "house", NULL);
  g_assert_nonnull (installed);
  try_edited_shipped_pack (bob, folder, dialog);
  lv_test_window_close (dialog);

  /* An arrival shows in the open list by itself. */
  open_list ("Club Army");
  regrade (bob, id, NARVA, "recruit");
  sync_all (bob, folder);
  lv_test_wait_until (g_str_equal (get_open_grade (NARVA), "recruit"));

  edit (LADOGA, "veteran");
  lv_test_wait_idle ();
  lv_test_click (window, "Edit This List");
  regrade (bob, id, LADOGA, "raw");
  regrade (bob, id, POLTAVA, "recruit");
  sync_all (bob, folder);
  lv_test_wait_until (lv_test_shows (sidebar, "In conflict"));
  lv_assert_shows (sidebar, "A conflict needs your choice");
  lv_assert_shows (window, "Another edit changes the same part of this list");
  g_assert_cmpstr (get_open_grade (LADOGA), ==, "veteran");
  search ("");
  lv_test_screenshot (window, "library-in-conflict");

  open_list ("Club Army");
  dialog = get_dialog ();
  lv_assert_shows (dialog, "Your Version");
  lv_assert_shows (dialog, "Version by Bob & Co");
  lv_assert_shows (dialog, "Ladoga: Regular → Veteran, +10");
  lv_assert_shows (dialog, "Poltava: Regular → Recruit, −10");
  lv_test_screenshot (dialog, "library-conflict");
  close_by (dialog, lv_test_find_nth (dialog, GTK_TYPE_BUTTON, "Keep This Version", 1),
            "Keep This Version");
  g_assert_false (lv_test_shows (window, "Another edit changes"));
  g_assert_cmpstr (get_open_grade (LADOGA), ==, "raw");
  g_assert_cmpstr (get_open_grade (POLTAVA), ==, "recruit");

  /* Closing sends the last edit, and none of the private lists. */
  edit (NARVA, "veteran");
  lv_test_window_close (g_steal_pointer (&window));
  sync_all (bob, folder);
  assert_state (bob, id, "raw recruit veteran");
  bobs_lists = lv_library_find (bob, &(LvQuery){ LV_ITEM_LIST }, NULL);
  g_assert_cmpuint (g_strv_length (bobs_lists), ==, 1);
}

static void
open_window (void)
{
  window = lv_test_window_new (NULL);
  sidebar = lv_test_find (window, g_type_from_name ("LvLibrarySidebar"), NULL);
}

static void
assert_repaired (const char *text)
{
  GtkWidget *message;

  lv_test_wait_until ((message = lv_test_get_toplevel (ADW_TYPE_MESSAGE_DIALOG)) != NULL);
  lv_assert_shows (message, "The Library Was Repaired");
  lv_assert_shows (message, text);
  lv_test_screenshot (message, "library-repaired");
  close_by (message, message, "Close");
  lv_assert_shows (sidebar, "Club Army");
}

/* Closing the window has made a backup, which has Club Army but not the later list. */
static void
try_repair (void)
{
  const char *path = lv_library_get_path (outside);

  g_free (add_corps (outside, "Borodino"));
  run_sql (path, "UPDATE revisions SET bytes = replace (replace (bytes, 'Club Army', 'Club Armx'),"
                 " 'Borodino', 'Borodinx')");
  open_window ();
  assert_repaired ("“Borodino” is damaged, and could not be rescued.");
  g_assert_true (lv_library_verify (outside, NULL));
  lv_test_window_close (window);
}

static void
try_damaged_library (void)
{
  g_autofree char *path = lv_library_dup_default_path ();
  g_autofree char *aside = g_strconcat (path, ".set-aside-2", NULL);
  g_autofree char *backups = g_strconcat (path, ".backups", NULL);
  g_autofree char *backup = make_path ("backup");
  g_autofree char *example = lv_test_source_path ("data/examples/russia-1000.livret");
  g_autofree char *kept = NULL;

  g_assert_true (lv_library_back_up (outside, backup, NULL));
  g_clear_object (&outside);
  lv_test_remove_tree (backups);
  g_assert_true (g_file_set_contents (path, "Not a database at all.", -1, NULL));

  open_window ();
  lv_assert_shows (sidebar, "not a database");
  lv_window_open_path (window, example);
  g_assert_nonnull (lv_window_get_document (window));
  g_assert_false (g_action_group_get_action_enabled (G_ACTION_GROUP (window), "add-to-library"));
  lv_test_screenshot (window, "library-damaged");

  lv_test_click (sidebar, "Restore from a Backup…");
  lv_test_choose (backup);
  close_by (get_dialog (), get_dialog (), "Close");
  lv_assert_shows (sidebar, "Club Army");
  kept = lv_test_read (aside);
  g_assert_cmpstr (kept, ==, "Not a database at all.");

  /* A loose file is copied in, and is not itself written. */
  act ("win.add-to-library", NULL);
  g_assert_true (lv_document_is_autosaved (lv_window_get_document (window)));
  g_assert_null (lv_document_get_path (lv_window_get_document (window)));
  lv_test_window_close (window);
}

/* Each step goes on from the state that the one before it left. */
static void
test_a_member (void)
{
  g_autofree char *path = lv_library_dup_default_path ();

  outside = open_library (path);
  g_assert_true (lv_library_set_setting (outside, LV_SETTING_MEMBER, "Ann", NULL));
  open_window ();

  try_search ();
  try_new_list_saves_itself ();
  try_locked_library ();
  try_history ();
  try_templates ();
  try_club_and_conflict ();
  try_repair ();
  try_damaged_library ();
}

int
main (int argc, char **argv)
{
  lv_test_ui_init (&argc, &argv);

  g_test_add_func ("/library-window/a-member", test_a_member);
  return g_test_run ();
}
