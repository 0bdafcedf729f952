/* One member puts the rulebook in, and a club plays by it: through the real windows. */

#include "tests/library/lv-test-library.h"

#include "core/event/lv-event-xml.h"
#include "core/io/lv-file.h"
#include "core/library/lv-club-events.h"
#include "core/library/lv-templates.h"
#include "core/packs/lv-pack-copy.h"
#include "core/packs/lv-pack-stamp.h"
#include "tests/packs/pack-helpers.h"
#include "tests/support/lv-test-ui.h"
#include "ui/desk/lv-desk-window.h"
#include "ui/library/lv-library-row.h"
#include "ui/packs/lv-pack-editor.h"

/* One window serves all the steps, since a window is costly. */
static LvWindow *window;
static GtkWidget *sidebar;
static LvLibrary *bob;
static char *folder;

static gpointer
wait_for (const char *type)
{
  lv_test_wait_until (g_type_from_name (type) != 0
                      && lv_test_get_toplevel (g_type_from_name (type)) != NULL);
  return lv_test_get_toplevel (g_type_from_name (type));
}

static void
close_by (gpointer dialog, const char *text)
{
  g_object_add_weak_pointer (dialog, &dialog);
  lv_test_click (dialog, text);
  lv_test_wait_until (dialog == NULL);
}

static void
answer (const char *text)
{
  close_by (wait_for ("AdwMessageDialog"), text);
}

static GtkWidget *
wait_for_row (const char *name)
{
  lv_test_wait_until (lv_test_find_nth (sidebar, LV_TYPE_LIBRARY_ROW, name, 0) != NULL);
  return lv_test_find (sidebar, LV_TYPE_LIBRARY_ROW, name);
}

static void
choose_in_menu (GtkWidget *holder, const char *button, const char *item)
{
  gtk_menu_button_popup (lv_test_find (holder, GTK_TYPE_MENU_BUTTON, button));
  lv_test_click (holder, item);
}

static void
try_rulebook (void)
{
  g_autofree char *texts = lv_test_make_folder ();
  g_autofree char *path = lv_test_write (
      texts, "book.txt",
      "Bavaria\n\nLine Infantry Division\n3-5 Line Infantry (Regular or Veteran)\n0-1 Veteran "
      "Lights\n\n"
      "Light Cavalry Division (max 1)\n2-4 Dragoons (lances +8 pts)\n\nPrices\nRegular Line "
      "Infantry 32 pts\n");
  gpointer editor = lv_pack_editor_present (GTK_WINDOW (window), lv_window_get_packs (window),
                                            lv_pack_get_shipped ("321"));
  gpointer review;

  lv_test_click (editor, "Import from the Rulebook…");
  review = wait_for ("LvRulebookWindow");
  lv_test_screenshot (review, "rulebook-empty");
  lv_test_click (review, "Open a File…");
  lv_test_choose (path);
  lv_assert_shows (review, "Which unit types does “Dragoons” mean?");
  g_assert_false (gtk_widget_is_sensitive (lv_test_find (review, GTK_TYPE_BUTTON, "Import")));
  lv_test_screenshot (review, "rulebook-doubt");

  gtk_widget_activate_action (lv_test_find (review, g_type_from_name ("LvQuestionRow"), NULL),
                              "question.choose", "s", "light-cavalry");
  lv_test_wait_until (lv_test_shows (review, "2 Division types and 2 prices"));
  lv_assert_shows (review, "\nPrices\n");
  lv_test_screenshot (review, "rulebook-answered");
  close_by (review, "Import");

  lv_test_click (editor, "Armies");
  lv_test_click (editor, "Bavaria");
  lv_assert_shows (editor, "Battle bonus: can earn it · Flank march: −2");
  lv_test_screenshot (editor, "rulebook-army");

  gtk_check_button_set_active (
      lv_test_find (editor, GTK_TYPE_CHECK_BUTTON, "My changes are house rules"), TRUE);
  gtk_drop_down_set_selected (lv_test_find (editor, GTK_TYPE_DROP_DOWN, "Light Cavalry Division"),
                              0);
  g_assert_false (lv_test_shows (editor, "can earn it"));
  lv_assert_shows (editor, "house rule\n");

  choose_in_menu (editor, "More for Line Infantry Division", "Prussia");
  lv_assert_shows (editor, "Line Infantry Division (copy)");

  gtk_window_close (editor);
  g_object_add_weak_pointer (editor, &editor);
  answer ("Discard");
  lv_test_wait_until (editor == NULL);
}

static void
share_rules (LvPack *pack, int line_infantry)
{
  set_price (pack, "line-infantry", "regular", line_infantry);
  lv_pack_seal (pack);

  g_autoptr (GBytes) file = lv_pack_xml_write (pack);

  g_assert_true (lv_library_share_file (bob, file, NULL));
  sync_all (bob, folder);
}

static void
try_joining (LvPack *pack)
{
  LvLibrary *library = lv_context_get_library (lv_test_get_context ());
  g_autofree char *own = add_corps (library, "My Corps");
  gpointer club, rules;

  share_rules (pack, 32);
  lv_test_click (sidebar, "Share with a Club…");
  club = wait_for ("LvClubWindow");
  gtk_editable_set_text (lv_test_find (club, ADW_TYPE_ENTRY_ROW, NULL), "Ann");
  lv_test_click (club, "Choose…");
  lv_test_choose (folder);

  rules = wait_for ("LvClubRulesWindow");
  lv_assert_shows (rules, "Line Infantry › Regular: 40 → 32");
  close_by (rules, "Install and Move 1 List of Mine");

  /* The name was typed and never confirmed. */
  g_autoptr (LvItem) moved = dup_item (library, own);

  g_assert_cmpstr (moved->current->author, ==, "Ann");
  g_assert_cmpstr (moved->current->owner, ==, "Ann");
  g_assert_cmpstr (moved->current->roster->pack, ==, pack->id);

  lv_assert_shows (club, "Bob added “Bob’s Corps”");
  lv_test_screenshot (club, "club-news");
  gtk_window_close (club);

  share_rules (pack, 300);
  lv_test_wait_until (lv_test_shows (sidebar, "The Club’s Rules Have Changed…")
                      && lv_test_shows (sidebar, "1 new"));
  lv_test_screenshot (window, "club-sidebar");
  lv_test_click (sidebar, "The Club’s Rules Have Changed…");
  rules = wait_for ("LvClubRulesWindow");
  lv_assert_shows (rules, "2 legal lists are illegal by them.");
  lv_test_screenshot (rules, "club-rules");
  close_by (rules, "Not Now");
  g_assert_false (lv_test_shows (sidebar, "Have Changed"));
}

static void
try_others_list (const char *id)
{
  LvLibrary *library = lv_context_get_library (lv_test_get_context ());

  gtk_widget_activate (wait_for_row ("Bob’s Corps"));
  lv_test_wait_idle ();
  lv_document_edit (
      lv_window_get_document (window),
      regraded (lv_document_get_roster (lv_window_get_document (window)), LADOGA, "veteran"));

  /* Typing goes on undisturbed, and none of it reaches Bob's list. */
  GtkEditable *field = lv_test_find (window, GTK_TYPE_TEXT, "General");

  gtk_widget_grab_focus (GTK_WIDGET (field));
  gtk_editable_set_text (field, "");
  for (const char *key = "De Wrede"; *key != '\0'; key++)
    {
      g_signal_emit_by_name (gtk_window_get_focus (GTK_WINDOW (window)), "insert-at-cursor",
                             (char[]){ *key, '\0' });
      lv_test_wait_idle ();
    }
  g_assert_null (lv_test_get_toplevel (ADW_TYPE_MESSAGE_DIALOG));
  g_assert_cmpstr (gtk_editable_get_text (field), ==, "De Wrede");
  lv_assert_shows (window, "This list belongs to Bob.");
  lv_test_screenshot (window, "club-others-list");
  g_signal_emit_by_name (library, "changed");
  g_assert_cmpuint (count_revisions (library, id), ==, 1);
  lv_test_click (window, "Edit a Copy");
  g_assert_false (lv_test_shows (window, "This list belongs to Bob."));
  lv_assert_shows (window, "De Wrede");

  const LvRoster *copy = lv_document_get_roster (lv_window_get_document (window));

  g_assert_cmpstr (copy->name, ==, "Bob’s Corps (copy)");
  g_assert_cmpstr (lv_roster_get_unit (copy, LADOGA)->grade, ==, "veteran");
  g_assert_cmpuint (count_revisions (library, id), ==, 1);

  lv_test_click (sidebar, "Club");
  g_assert_false (lv_test_shows (sidebar, "My Corps"));
  lv_test_click (sidebar, "Mine");
  g_assert_false (lv_test_shows (sidebar, "Bob’s Corps\n"));
  lv_test_click (sidebar, "All");

  /* Saving or leaving with no choice made keeps the edit in a copy. */
  lv_test_click (sidebar, "Club");
  gtk_widget_activate (wait_for_row ("Bob’s Corps"));
  lv_test_wait_idle ();
  lv_document_edit (
      lv_window_get_document (window),
      regraded (lv_document_get_roster (lv_window_get_document (window)), LADOGA, "raw"));
  gtk_widget_activate_action (GTK_WIDGET (window), "win.save", NULL);
  copy = lv_document_get_roster (lv_window_get_document (window));

  g_autoptr (LvItem) kept = dup_item (library, copy->id);

  g_assert_cmpstr (lv_roster_get_unit (kept->current->roster, LADOGA)->grade, ==, "raw");
  g_assert_cmpuint (count_revisions (library, id), ==, 1);

  gtk_widget_activate (wait_for_row ("Bob’s Corps"));
  lv_test_wait_idle ();
  lv_document_edit (
      lv_window_get_document (window),
      regraded (lv_document_get_roster (lv_window_get_document (window)), LADOGA, "veteran"));
  lv_test_click (window, "Edit This List");
  lv_test_wait_until (count_revisions (library, id) == 2);
  lv_test_click (sidebar, "All");

  choose_in_menu (wait_for_row ("My Corps"), NULL, "Move to the Bin");
  lv_test_click (sidebar, "Show the Bin");
  lv_test_click (sidebar, "Empty…");
  answer ("Empty");
  lv_assert_shows (sidebar, "The Bin Is Empty");
  lv_test_click (sidebar, "Show the Bin");
}

static void
try_missing_pack (const LvPack *pack)
{
  g_autoptr (LvRoster) corps = lv_test_roster (CORPS);
  g_autoptr (LvRoster) stamped = lv_roster_stamp_pack (corps, pack);
  g_autoptr (LvRevision) added = lv_library_add (bob, stamped, NULL);

  g_assert_nonnull (added);
  g_assert_true (lv_pack_store_remove (lv_window_get_packs (window), pack->id, NULL));
  sync_all (bob, folder);
  gtk_widget_activate (wait_for_row ("VII Corps"));
  lv_test_wait_idle ();
  lv_test_click (window, "Install the Club’s Pack…");
  answer ("Install");
  g_assert_nonnull (lv_document_get_report (lv_window_get_document (window)));
}

static void
try_template (void)
{
  g_autoptr (LvRoster) corps = lv_test_roster (CORPS);
  gpointer templates;

  g_assert_true (lv_library_keep_template (lv_context_get_library (lv_test_get_context ()), corps,
                                           0, "The 26th", NULL));
  gtk_widget_activate_action (GTK_WIDGET (window), "win.insert-template", NULL);
  templates = wait_for ("LvTemplatesWindow");
  lv_test_click (templates, "Share with the Club");
  lv_assert_shows (templates, "shared by Ann");
  lv_test_window_close (templates);
}

static void
share_event (const char *path, int limit)
{
  g_autoptr (LvTerms) terms = lv_terms_new (&(LvTerms){ "Spring Cup", limit });
  g_autoptr (LvEvent) event = lv_event_new (
      &(LvEvent){ .id = "spring", .pack = (LvPack *) lv_pack_get_shipped ("321"), .terms = terms },
      NULL);
  g_autoptr (GBytes) bytes = lv_event_xml_write (event);

  g_assert_true (lv_file_write (path, bytes, NULL) && lv_club_event_share (bob, path, NULL));
  sync_all (bob, folder);
}

static void
send_typed (LvDesk *desk, const char *player)
{
  char *text = g_strdup_printf (
      "Player: %s\nArmy: France\nLine Infantry Division\n7 Regular Line Infantry @ 32\n", player);
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));

  lv_desk_add_bytes (desk, player, bytes);
}

static void
try_event (void)
{
  g_autofree char *path = make_path ("spring.livret-event");
  gpointer club, desk_window;
  LvDesk *desk;

  share_event (path, 1000);
  gtk_widget_activate_action (sidebar, "library.club", NULL);
  club = wait_for ("LvClubWindow");
  lv_test_wait_until (lv_test_find_nth (club, GTK_TYPE_BUTTON, "Open", 0) != NULL);
  lv_test_click (club, "Open");
  lv_assert_shows (wait_for ("AdwMessageDialog"), "Spring Cup");
  answer ("Cancel");

  choose_in_menu (wait_for_row ("Bob’s Corps"), NULL, "Spring Cup");
  desk_window = wait_for ("LvDeskWindow");
  desk = lv_desk_window_get_desk (desk_window);
  lv_test_wait_until (lv_test_shows (desk_window, "Zoë"));

  share_event (path, 1200);
  lv_test_wait_until (lv_desk_get_event (desk)->terms->limit == 1200);

  send_typed (desk, "Cat");
  send_typed (desk, "Dan");
  lv_test_wait_until (lv_test_shows (
      desk_window, "2 lists price Regular Line Infantry at 32; ours is a guess of 40."));
  lv_assert_shows (desk_window, "Illegal by our guesses");
  lv_test_screenshot (desk_window, "desk-prices");
  lv_test_click (desk_window, "Use the Lists’ Prices…");
  lv_test_screenshot (wait_for ("AdwMessageDialog"), "desk-prices-question");
  answer ("Amend the Event");
  lv_test_wait_until (!lv_test_shows (desk_window, "ours is a guess"));
  g_assert_cmpint (
      get_price (lv_desk_get_event (desk)->pack, NULL, "line-infantry", "regular", NULL).value, ==,
      32);
  lv_test_window_close (desk_window);
}

static void
test_club (void)
{
  g_autoptr (LvPack) fork = lv_pack_fork (lv_pack_get_shipped ("321"));
  g_autoptr (LvPack) pack = lv_pack_copy (fork);
  g_autofree char *id = NULL;

  folder = lv_test_make_folder ();
  bob = new_member ("Bob");
  id = add_corps (bob, "Bob’s Corps");
  window = lv_test_window_new (NULL);
  sidebar = lv_test_find (window, g_type_from_name ("LvLibrarySidebar"), NULL);

  try_rulebook ();
  try_joining (pack);
  try_others_list (id);
  try_missing_pack (pack);
  try_template ();
  try_event ();

  lv_test_window_close (window);
  g_object_unref (bob);
  g_free (folder);
}

int
main (int argc, char **argv)
{
  lv_test_ui_init (&argc, &argv);
  g_test_add_func ("/club-window/club", test_club);
  return g_test_run ();
}
