/* The optimiser, the collection and scenarios in the real window. */

#include "tests/support/lv-test-ui.h"
#include "ui/army/lv-army-rows.h"
#include "ui/collection/lv-collection-window.h"
#include "ui/collection/lv-holding-row.h"
#include "ui/repair/lv-solve-dialog.h"
#include "ui/review/lv-review-window.h"
#include "ui/sheet/lv-sheet-choices.h"

#include <gtk/gtkunixprint.h>

#define DECLINE "Find a Way Without This"

static const LvReport *
get_report (LvWindow *window)
{
  return lv_session_get_report (lv_window_get_session (window));
}

static void
activate (gpointer window, const char *action)
{
  g_assert_true (gtk_widget_activate_action (window, action, NULL));
  lv_test_wait_idle ();
}

static const LvCollection *
get_collection (void)
{
  return lv_context_get_collection (lv_test_get_context (), "321", NULL);
}

static LvWindow *
open_russians (int limit, const char *units)
{
  g_autofree char *xml = g_strdup_printf (
      "<roster format='1' rules='321' army='russia' limit='%d'>%s</roster>", limit, units);
  g_autoptr (LvRoster) roster = lv_test_roster (xml);

  return lv_test_window_new (roster);
}

static void
close_emptying_collection (LvWindow *window)
{
  g_autoptr (LvCollection) empty = lv_collection_new (NULL, 0);

  g_assert_true (lv_library_save_collection (lv_context_get_library (lv_test_get_context ()), "321",
                                             empty, NULL));
  lv_test_window_close (window);
}

static void
apply (gpointer dialog)
{
  g_object_add_weak_pointer (dialog, &dialog);
  lv_test_click (dialog, "Apply");
  lv_test_wait_until (dialog == NULL);
}

static gboolean
is_whole_pdf (const char *path)
{
  g_autoptr (LvTestRun) run = lv_test_run ("pdfinfo", path, NULL);

  return run->status == 0;
}

/* The text that comes out of the print dialog. */
static char *
print (LvWindow *window)
{
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *path = g_build_filename (folder, "printed.pdf", NULL);
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);
  g_autoptr (GtkPrintSettings) settings = gtk_print_settings_new ();

  activate (window, "win.print");

  GtkPrintUnixDialog *dialog = lv_test_get_toplevel (GTK_TYPE_PRINT_UNIX_DIALOG);
  gtk_print_settings_set (settings, GTK_PRINT_SETTINGS_OUTPUT_URI, uri);
  gtk_print_settings_set_printer (settings, "Print to File");
  gtk_print_unix_dialog_set_settings (dialog, settings);
  lv_test_wait_until (gtk_print_unix_dialog_get_selected_printer (dialog) != NULL);
  lv_test_click (dialog, "Print");
  lv_test_wait_until (is_whole_pdf (path));
  return lv_test_pdf_text (path);
}

static void
test_build_from_collection (void)
{
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *path =
      lv_test_write (folder, "mine.csv",
                     "name,type,count,Bases each,Painted?,Shelf\n"
                     "Pskov,line-infantry,1,4,yes\nMoscow,line-infantry,1,4,yes\n"
                     ",line-infantry,4,4,no\n5th Jägers,light-infantry,1,4,yes\n"
                     ",light-infantry,1,4,no\n,foot-artillery,2,,yes\nSumy,light-cavalry,2,4,no\n");
  LvWindow *window = open_russians (600, "");

  activate (window, "win.collection");

  gpointer table = lv_test_get_toplevel (LV_TYPE_COLLECTION_WINDOW);
  lv_test_screenshot (table, "collection-empty");
  lv_test_click (table, "Import a Spreadsheet…");
  lv_test_choose (path);
  lv_test_wait_until (lv_test_shows (table, "Sumy"));

  gpointer remarks = lv_test_get_toplevel (ADW_TYPE_MESSAGE_DIALOG);
  lv_assert_shows (remarks, "passed over: “Shelf”");
  gtk_window_close (remarks);
  lv_test_wait_idle ();

  gpointer guns = lv_test_find_nth (table, LV_TYPE_HOLDING_ROW, NULL, 5);
  g_assert_cmpstr (gtk_editable_get_text (lv_test_find_nth (guns, GTK_TYPE_SPIN_BUTTON, NULL, 1)),
                   ==, "Any");
  lv_test_screenshot (table, "collection");
  lv_test_window_close (table);

  lv_test_click (window, "Build for Me…");

  gpointer dialog = lv_test_get_toplevel (LV_TYPE_SOLVE_DIALOG);
  lv_test_wait_until (lv_test_shows (dialog, "Exactly on the limit"));
  gtk_drop_down_set_selected (lv_test_find (dialog, GTK_TYPE_DROP_DOWN, NULL), 1);
  lv_test_wait_until (lv_test_shows (dialog, "Legal, at"));
  g_assert_false (lv_test_shows (dialog, "Sumy"));
  gtk_drop_down_set_selected (lv_test_find (dialog, GTK_TYPE_DROP_DOWN, NULL), 0);
  lv_test_click (dialog, "Most Units");
  lv_test_wait_until (lv_test_shows (dialog, "Exactly on the limit"));
  lv_test_screenshot (dialog, "build-for-me");
  apply (dialog);

  g_assert_cmpint (get_report (window)->verdict, ==, LV_VERDICT_LEGAL);
  g_assert_cmpint (get_report (window)->points.value, ==, 600);
  g_assert_cmpint (get_report (window)->unit_count, ==, 12);
  lv_assert_shows (window, "Pskov");
  g_assert_false (lv_test_shows (window, " needed, "));

  activate (lv_test_find (window, LV_TYPE_UNIT_ROW, NULL), "row.duplicate");
  lv_assert_shows (window, "Line Infantry: 7 needed, 6 owned.");
  lv_test_screenshot (window, "shortfall");

  lv_sheet_choices_set (lv_window_get_session (window),
                        &(LvSheetOptions){ .kind = LV_SHEET_PACKING });
  lv_test_click (window, "Sheet");
  lv_test_screenshot (window, "packing-list");

  g_autofree char *printed = print (window);
  lv_assert_contains (printed, "Packing list");
  lv_assert_contains (printed, "Unpainted");
  lv_assert_contains (printed, "Not in your collection");
  close_emptying_collection (window);
}

static void
test_type_a_collection (void)
{
  LvWindow *window = open_russians (
      500, "<division id='d' type='line'><unit type='line-infantry' grade='regular'/></division>");

  activate (window, "win.collection");

  gpointer table = lv_test_get_toplevel (LV_TYPE_COLLECTION_WINDOW);
  lv_test_click (table, "Add This List’s Units");
  g_assert_cmpuint (get_collection ()->n_holdings, ==, 1);

  lv_test_click (table, "Add Row");
  gtk_editable_set_text (GTK_EDITABLE (gtk_window_get_focus (table)), "Ladoga");
  gtk_editable_set_text (
      lv_test_find (lv_test_find (table, LV_TYPE_HOLDING_ROW, NULL), GTK_TYPE_SPIN_BUTTON, NULL),
      "2");
  lv_test_click (lv_test_find_nth (table, LV_TYPE_HOLDING_ROW, NULL, 1), "Remove Row");
  lv_test_wait_until (get_collection ()->n_holdings == 1
                      && get_collection ()->holdings[0].count == 2);
  g_assert_cmpstr (get_collection ()->holdings[0].name, ==, "Ladoga");

  lv_test_click (table, "Collection Menu");
  lv_test_click (table, "Earlier Versions");
  g_autoptr (LvRevision) current = NULL;
  lv_library_find_collection (lv_context_get_library (lv_test_get_context ()), "321", &current,
                              NULL);
  lv_assert_shows (table, "3 units · ");
  gtk_menu_button_popdown (lv_test_find (table, GTK_TYPE_MENU_BUTTON, NULL));
  gtk_widget_activate_action (table, "collection.go-back", "s", current->parents[0]);
  g_assert_cmpuint (get_collection ()->n_holdings, ==, 2);
  lv_test_window_close (table);

  gpointer row = lv_test_find (window, LV_TYPE_UNIT_ROW, NULL);
  lv_test_click (row, "Unit Menu");
  lv_test_click (row, "My Regiments");
  lv_test_click (row, "Ladoga");
  g_assert_cmpstr (get_report (window)->roster->divisions[0]->units[0]->name, ==, "Ladoga");
  close_emptying_collection (window);
}

static void
test_lock_and_decline (void)
{
  LvWindow *window =
      open_russians (165, "<division id='d' type='line'>"
                          "<unit type='light-infantry' grade='regular'/>"
                          "<unit type='line-infantry' grade='regular' name='Ladoga'/>"
                          "<unit type='line-infantry' grade='regular' name='Poltava'/>"
                          "</division>");
  gpointer row = lv_test_find (window, LV_TYPE_UNIT_ROW, NULL);

  lv_test_click (row, "Unit Menu");
  lv_test_click (row, "Lock");
  lv_assert_shows (row, "Locked");
  activate (window, "win.make-legal");

  gpointer dialog = lv_test_get_toplevel (LV_TYPE_SOLVE_DIALOG);
  lv_test_wait_until (lv_test_shows (dialog, "Change Poltava to Recruit"));
  lv_test_click (dialog, DECLINE);
  lv_test_wait_until (lv_test_shows (dialog, "Change Ladoga to Recruit"));
  g_assert_false (lv_test_shows (dialog, "Poltava"));
  lv_test_screenshot (dialog, "declined");
  lv_test_click (dialog, "Allow the Declined Changes Again");
  lv_test_wait_until (lv_test_shows (dialog, "Change Poltava to Recruit"));
  lv_test_click (dialog, DECLINE);
  lv_test_wait_until (lv_test_shows (dialog, "Change Ladoga to Recruit"));
  apply (dialog);

  g_assert_cmpint (get_report (window)->verdict, ==, LV_VERDICT_LEGAL);
  g_assert_cmpstr (get_report (window)->roster->divisions[0]->units[1]->grade, ==, "recruit");
  lv_test_window_close (window);
}

static void
test_finish_and_mend_the_plan (void)
{
  g_autoptr (LvRoster) corps = lv_test_corps ();
  const LvPlan plan = { "escalating", (const char *[]){ corps->divisions[0]->id, NULL } };
  g_autoptr (LvPlan) made = lv_plan_new (&plan);
  g_autoptr (LvRoster) roster = lv_roster_set_plan (corps, plan.battle, made);
  LvWindow *window = lv_test_window_new (roster);

  lv_test_click (window, "Finish to the Limit…");

  gpointer dialog = lv_test_get_toplevel (LV_TYPE_SOLVE_DIALOG);
  lv_test_wait_until (lv_test_shows (dialog, "Exactly on the limit"));
  lv_test_screenshot (dialog, "finish-to-the-limit");
  lv_test_click (dialog, "Better Troops");
  apply (dialog);
  g_assert_cmpint (get_report (window)->points.value, ==, 1000);
  g_assert_cmpint (get_report (window)->unit_count, ==, 20);

  g_assert_false (lv_report_get_battle (get_report (window), plan.battle)->plan_is_legal);
  lv_test_click (window, "Repairs");
  lv_test_wait_until (lv_test_shows (window, "Hold back 12th Division"));
  lv_test_click (window, "Hold back 12th Division");
  g_assert_true (lv_report_get_battle (get_report (window), plan.battle)->plan_is_legal);
  lv_test_window_close (window);
}

/* Gives the first answer to each doubt. */
static void
answer_doubts (LvReviewWindow *review)
{
  for (const LvCheckedFile *checked; (checked = lv_review_window_flush (review))->n_doubts > 0;)
    {
      const LvQuestion *question = NULL;

      for (guint i = 0; question == NULL || question->state != LV_QUESTION_OPEN; i++)
        question = checked->review->questions->pdata[i];
      gtk_widget_activate_action (GTK_WIDGET (review), "review.answer", "(ss)", question->id,
                                  ((const LvChoice *) question->choices->pdata[0])->key);
    }
}

static void
answer_dialog (gpointer row, const char *item, const char *text)
{
  lv_test_click (row, LV_IS_UNIT_ROW (row) ? "Unit Menu" : "Division Menu");
  lv_test_click (row, item);

  gpointer dialog = lv_test_get_toplevel (ADW_TYPE_MESSAGE_DIALOG);
  gtk_editable_set_text (GTK_EDITABLE (adw_message_dialog_get_extra_child (dialog)), text);
  lv_test_click (dialog, "Apply");
}

static void
test_scenario (void)
{
  LvWindow *window = lv_test_window_new (NULL);

  gdk_clipboard_set_text (
      gtk_widget_get_clipboard (GTK_WIDGET (window)),
      "Maida, 4 July 1806\nBritish Army: Major-General Sir John Stuart\n"
      "Advance Guard: Colonel Kempt\n  Light Battalion (694)\n  Corsican Rangers (272)\n"
      "1st Brigade: Brigadier Cole\n  1/27th Foot (781)\n  Grenadier Battalion (485)\n  3 x 4-pdr "
      "guns\n"
      "2nd Brigade: Brigadier Acland\n  2/78th Highlanders (738)\n  1/81st Foot (603)\n");
  activate (window, "win.paste-list");
  lv_test_wait_until (lv_test_get_toplevel (LV_TYPE_REVIEW_WINDOW) != NULL);

  gpointer review = lv_test_get_toplevel (LV_TYPE_REVIEW_WINDOW);
  answer_doubts (review);
  lv_assert_shows (review, "Scenario");
  lv_test_screenshot (review, "scenario-review");
  lv_test_click (review, "Open List");
  g_assert_true (get_report (window)->scenario);
  g_assert_cmpuint (get_report (window)->roster->n_divisions, ==, 3);

  gpointer row = lv_test_find (window, LV_TYPE_UNIT_ROW, NULL);
  answer_dialog (row, "Note…", "Flank companies");
  lv_test_click (row, "Unit Menu");
  lv_test_click (row, "Change Army");
  lv_test_click (row, "Austria");
  answer_dialog (lv_test_find (window, LV_TYPE_DIVISION_ROW, NULL), "Turn of Arrival…", "3");
  lv_test_screenshot (window, "scenario");

  g_autofree char *printed = print (window);
  lv_assert_contains (printed, "Scenario");
  lv_assert_contains (printed, "Arrives on turn 3");
  lv_assert_contains (printed, "Flank companies");
  lv_assert_contains (printed, "Austria");
  lv_assert_contains (printed, "Breaks at 2");
  g_assert_null (strstr (printed, "legal"));

  gtk_check_button_set_active (lv_test_find (window, GTK_TYPE_CHECK_BUTTON, "Scenario"), FALSE);
  g_assert_cmpint (get_report (window)->verdict, ==, LV_VERDICT_ILLEGAL);
  g_assert_cmpint (get_report (window)->limit, >, 0);
  lv_test_window_close (window);
}

int
main (int argc, char **argv)
{
  lv_test_ui_init (&argc, &argv);
  g_test_add_func ("/window/build-from-collection", test_build_from_collection);
  g_test_add_func ("/window/type-a-collection", test_type_a_collection);
  g_test_add_func ("/window/lock-and-decline", test_lock_and_decline);
  g_test_add_func ("/window/finish-and-mend-the-plan", test_finish_and_mend_the_plan);
  g_test_add_func ("/window/scenario", test_scenario);
  return g_test_run ();
}
