#include "core/engine/rules/lv-labels.h"
#include "core/engine/xml/lv-roster-xml.h"
#include "core/packs/lv-pack-edit.h"
#include "tests/support/lv-test-ui.h"
#include "ui/army/lv-army-rows.h"
#include "ui/session/lv-recent.h"
#include "ui/verdict/lv-verdict-panel.h"

#include <glib/gstdio.h>

#define ODD_NAME "1/95th: A&B <x> %s Légère Кутузов"

static const LvRoster *
get_roster (LvWindow *window)
{
  return lv_document_get_roster (lv_window_get_document (window));
}

static void
act (gpointer widget, const char *action)
{
  g_assert_true (gtk_widget_activate_action (widget, action, NULL));
  lv_test_wait_idle ();
}

static void
type_into (gpointer root, const char *shown, const char *text)
{
  gtk_editable_set_text (lv_test_find (root, GTK_TYPE_ENTRY, shown), text);
  lv_test_wait_idle ();
}

static void
answer (const char *button)
{
  lv_test_wait_until (lv_test_get_toplevel (ADW_TYPE_MESSAGE_DIALOG) != NULL);
  lv_test_click (lv_test_get_toplevel (ADW_TYPE_MESSAGE_DIALOG), button);
}

static void
test_build_break_undo_save_export (void)
{
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *path = g_build_filename (folder, "mine.livret", NULL);
  g_autofree char *pdf = g_build_filename (folder, "mine.pdf", NULL);
  LvWindow *window = lv_test_window_new (NULL);

  lv_test_click (window, "Create List");
  lv_assert_shows (window, "Not begun");

  lv_test_click (window, "Add Division");
  lv_test_click (window, "Line Infantry Division — 145 points");
  type_into (window, "Name this list", ODD_NAME);
  type_into (lv_test_find (window, LV_TYPE_UNIT_ROW, NULL), "Line Infantry", "Ladoga");
  lv_assert_shows (window, "175 / 1000 points");
  g_assert_nonnull (lv_test_find (window, GTK_TYPE_LABEL, "Legal"));

  GtkWidget *ladoga = lv_test_find (window, LV_TYPE_UNIT_ROW, "Ladoga");
  lv_test_click (ladoga, "Regular");
  lv_test_click (ladoga, "Veteran — 50 points");
  lv_assert_shows (window, "185 / 1000 points");

  GtkWidget *light = lv_test_find (window, LV_TYPE_UNIT_ROW, "Light Infantry");
  lv_test_click (light, "Unit Menu");
  lv_test_click (light, "Delete");
  lv_assert_shows (window, "Illegal");
  lv_assert_shows (window, "has 0 Light Infantry, but needs at least 1. Add 1. (our ruling)");

  lv_test_click (window, "Undo");
  g_assert_false (lv_test_shows (lv_test_find (window, LV_TYPE_VERDICT_PANEL, NULL), "Illegal"));

  act (window, "win.save-as");
  lv_test_choose (path);
  g_autofree char *saved = lv_test_read (path);
  g_autoptr (LvRoster) roster = lv_test_roster (saved);
  g_assert_cmpstr (roster->name, ==, ODD_NAME);
  g_assert_cmpuint (lv_roster_count_units (roster), ==, 3);

  lv_test_click (window, "Export");
  lv_test_choose (pdf);
  g_autofree char *text = lv_test_pdf_text (pdf);
  lv_assert_contains (text, ODD_NAME);
  lv_assert_contains (text, "Ladoga");
  lv_assert_contains (text, "185");

  /* As GTK's file chooser does. */
  g_autofree char *uri = g_filename_to_uri (pdf, NULL, NULL);
  gtk_recent_manager_add_full (gtk_recent_manager_get_default (), uri,
                               &(GtkRecentData){ .mime_type = (char *) "application/pdf",
                                                 .app_name = (char *) "Livret",
                                                 .app_exec = (char *) "livret %u" });
  g_auto (GStrv) recent = lv_recent_list ();
  g_assert_true (g_strv_contains ((const char *const *) recent, path));
  g_assert_false (g_strv_contains ((const char *const *) recent, pdf));

  lv_test_window_close (window);
}

static gboolean
has_focus_in (LvWindow *window, GtkWidget *row)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (window));

  return focus != NULL && gtk_widget_is_ancestor (focus, row);
}

static void
drop (LvWindow *window, GType type, const char *dragged, GType onto_type, const char *onto)
{
  LvArmyItem *item = lv_army_row_get_item (lv_test_find (window, type, dragged));
  g_autoptr (GListModel) controllers =
      gtk_widget_observe_controllers (lv_test_find (window, onto_type, onto));
  g_auto (GValue) value = G_VALUE_INIT;
  gboolean taken = FALSE;

  g_value_set_object (g_value_init (&value, LV_TYPE_ARMY_ITEM), item);
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_DROP_TARGET (controller))
        g_signal_emit_by_name (controller, "drop", &value, 0.0, 0.0, &taken);
    }
  g_assert_true (taken);
  lv_test_wait_idle ();
}

static void
test_rearrange (void)
{
  g_autoptr (LvRoster) example = lv_test_example ("russia-1000");
  LvWindow *window = lv_test_window_new (example);

  act (lv_test_find (window, LV_TYPE_UNIT_ROW, "Smolensk"), "row.move-up");
  g_assert_cmpstr (get_roster (window)->divisions[0]->units[example->divisions[0]->n_units]->name,
                   ==, "Smolensk");
  lv_test_wait_until (has_focus_in (window, lv_test_find (window, LV_TYPE_UNIT_ROW, "Smolensk")));

  drop (window, LV_TYPE_UNIT_ROW, "Ladoga", LV_TYPE_DIVISION_ROW, "Don Cossacks");
  g_assert_cmpstr (get_roster (window)->divisions[3]->units[0]->name, ==, "Ladoga");

  lv_test_click (lv_test_find (window, LV_TYPE_VERDICT_PANEL, NULL),
                 "Ladoga in Don Cossacks: this kind of Division has no place for Line Infantry. "
                 "Move the unit or remove it. (provisional)");
  lv_test_wait_until (has_focus_in (window, lv_test_find (window, LV_TYPE_UNIT_ROW, "Ladoga")));

  drop (window, LV_TYPE_DIVISION_ROW, "Don Cossacks", LV_TYPE_UNIT_ROW, "Poltava");
  g_assert_cmpstr (get_roster (window)->divisions[0]->name, ==, "Don Cossacks");

  act (lv_test_find (window, LV_TYPE_DIVISION_ROW, "Don Cossacks"), "row.duplicate");
  g_assert_cmpstr (get_roster (window)->divisions[1]->name, ==, "Don Cossacks");
  g_assert_cmpstr (get_roster (window)->divisions[1]->id, !=,
                   get_roster (window)->divisions[0]->id);

  lv_test_window_close (window);
}

static void
test_unsaved_work (void)
{
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *path = lv_test_write (
      folder, "a.livret", "<roster format='1' rules='321' army='russia' limit='500' name='Old'/>");
  LvWindow *window = lv_test_window_new (NULL);

  lv_window_open_path (window, path);
  lv_test_wait_idle ();
  type_into (window, "Old", "New");
  act (window, "win.close");
  answer ("Cancel");
  g_assert_cmpstr (get_roster (window)->name, ==, "New");

  g_assert_no_errno (g_chmod (path, 0444));
  act (window, "win.new");
  answer ("Save");
  lv_assert_shows (lv_test_get_toplevel (ADW_TYPE_MESSAGE_DIALOG),
                   "a.livret: The file is read-only.");
  answer ("Close");
  g_assert_cmpstr (get_roster (window)->name, ==, "New");

  g_free (lv_test_write (folder, "a.livret", "someone else’s"));
  act (window, "win.new");
  answer ("Save");
  lv_assert_shows (lv_test_get_toplevel (ADW_TYPE_MESSAGE_DIALOG), "Another program has changed");
  answer ("Replace");
  g_assert_null (lv_window_get_document (window));

  g_autofree char *saved = lv_test_read (path);
  lv_assert_contains (saved, "name=\"New\"");

  lv_test_window_close (window);
}

static void
test_name_without_extension (void)
{
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *typed = g_build_filename (folder, "My army", NULL);
  g_autofree char *path = lv_test_write (folder, "My army.livret", "old");
  g_autoptr (LvRoster) roster = lv_test_corps ();
  LvWindow *window = lv_test_window_new (roster);

  act (window, "win.save-as");
  lv_test_choose (typed);
  lv_assert_shows (lv_test_get_toplevel (ADW_TYPE_MESSAGE_DIALOG), "My army.livret");
  answer ("Cancel");

  g_autofree char *kept = lv_test_read (path);
  g_assert_cmpstr (kept, ==, "old");

  act (window, "win.save-as");
  lv_test_choose (typed);
  answer ("Replace");

  g_autofree char *saved = lv_test_read (path);
  lv_assert_contains (saved, "<roster");
  g_assert_false (g_file_test (typed, G_FILE_TEST_EXISTS));

  lv_test_window_close (window);
}

static void
test_files_that_cannot_be_checked (void)
{
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *bad = lv_test_write (
      folder, "bad.livret", "<roster format='1' rules='321' army='russia'>\n<divison/></roster>");
  g_autofree char *other =
      lv_test_write (folder, "other.livret",
                     "<roster format='1' rules='kriegsspiel' army='a'><division id='d' "
                     "type='b'><unit type='rockets' grade='c'/></division></roster>");
  LvWindow *window = lv_test_window_new (NULL);

  lv_window_open_path (window, bad);
  lv_test_wait_idle ();
  lv_assert_shows (lv_test_get_toplevel (ADW_TYPE_MESSAGE_DIALOG),
                   "bad.livret, line 2: The element <divison>");
  answer ("Close");

  lv_window_open_path (window, other);
  lv_test_wait_idle ();
  lv_assert_shows (window, "Not checked");
  lv_assert_shows (window, "kriegsspiel");
  g_assert_nonnull (lv_test_find (window, LV_TYPE_UNIT_ROW, "rockets"));

  lv_test_window_close (window);
}

static void
test_focus_is_kept (void)
{
  LvWindow *window = lv_test_window_new (NULL);

  lv_test_click (window, "Create List");
  lv_test_click (window, "Add Division");
  lv_test_click (window, "Line Infantry Division — 145 points");
  act (lv_test_find (window, LV_TYPE_UNIT_ROW, "Light Infantry"), "row.delete");
  lv_test_wait_until (lv_test_shows (window, "+45"));
  gtk_widget_grab_focus (lv_test_find (window, GTK_TYPE_BUTTON, "+45"));
  lv_test_click (window, "+45");
  g_assert_true (gtk_window_get_focus (GTK_WINDOW (window))
                 == lv_test_find (window, GTK_TYPE_BUTTON, "Finish to the Limit…"));

  /* As the list does for ↑ and ↓. */
  GtkWidget *unit = lv_test_find (window, LV_TYPE_UNIT_ROW, "Light Infantry");
  gtk_widget_grab_focus (gtk_widget_get_parent (unit));
  g_assert_true (has_focus_in (window, unit));

  /* Shift+Tab leaves the row from its name. */
  gtk_widget_child_focus (GTK_WIDGET (window), GTK_DIR_TAB_BACKWARD);
  g_assert_true (has_focus_in (window, gtk_widget_get_prev_sibling (gtk_widget_get_parent (unit))));

  /* With no finding and no points left, the panel still takes the focus. */
  gtk_spin_button_set_value (lv_test_find (window, GTK_TYPE_SPIN_BUTTON, NULL), 175);
  lv_assert_shows (window, "175 / 175 points");
  act (window, "win.go-to-verdict");
  g_assert_true (has_focus_in (window, lv_test_find (window, LV_TYPE_VERDICT_PANEL, NULL)));

  gtk_widget_activate_action (GTK_WIDGET (window), "win.show-view", "s", "battle");
  lv_test_wait_idle ();
  lv_test_wait_until (
      gtk_widget_is_focus (lv_test_find (window, GTK_TYPE_BUTTON, "Set battle (roll 1–2)")));

  lv_test_window_close (window);
}

static void
test_rulebook_values_come_first (void)
{
  LvWindow *window = lv_test_window_new (NULL);
  g_autoptr (LvPack) pack = lv_pack_copy (lv_pack_get_shipped ("321"));

  g_free (pack->id);
  pack->id = g_strdup ("mine");
  lv_pack_edit_confirm_all (pack, NULL);
  lv_pack_seal (pack);
  g_assert_true (lv_pack_store_install (lv_window_get_packs (window), pack, NULL));
  lv_test_click (window, "Create List");
  g_assert_cmpstr (lv_document_get_report (lv_window_get_document (window))->pack->id, ==, "mine");

  g_assert_true (lv_pack_store_remove (lv_window_get_packs (window), "mine", NULL));
  lv_test_window_close (window);
}

static void
test_help_windows (void)
{
  LvWindow *window = lv_test_window_new (NULL);

  act (window, "win.shortcuts");
  lv_assert_shows (lv_test_get_toplevel (GTK_TYPE_SHORTCUTS_WINDOW), "Go to Add Division");
  gtk_window_destroy (lv_test_get_toplevel (GTK_TYPE_SHORTCUTS_WINDOW));

  act (window, "app.about");
  lv_assert_contains (adw_about_window_get_comments (lv_test_get_toplevel (ADW_TYPE_ABOUT_WINDOW)),
                      "Mark Ottley");
  gtk_window_destroy (lv_test_get_toplevel (ADW_TYPE_ABOUT_WINDOW));

  lv_test_window_close (window);
}

int
main (int argc, char **argv)
{
  lv_test_ui_init (&argc, &argv);
  g_test_add_func ("/window/build-break-undo-save-export", test_build_break_undo_save_export);
  g_test_add_func ("/window/rearrange", test_rearrange);
  g_test_add_func ("/window/unsaved-work", test_unsaved_work);
  g_test_add_func ("/window/name-without-extension", test_name_without_extension);
  g_test_add_func ("/window/cannot-be-checked", test_files_that_cannot_be_checked);
  g_test_add_func ("/window/focus-is-kept", test_focus_is_kept);
  g_test_add_func ("/window/rulebook-values-come-first", test_rulebook_values_come_first);
  g_test_add_func ("/window/help", test_help_windows);
  return g_test_run ();
}
