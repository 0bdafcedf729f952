#include "core/engine/model/lv-edit.h"
#include "core/engine/xml/lv-roster-xml.h"
#include "tests/support/lv-test-ui.h"
#include "ui/army/lv-army-view.h"
#include "ui/battle/lv-post-row.h"
#include "ui/repair/lv-solve-dialog.h"
#include "ui/verdict/lv-verdict-panel.h"

static const LvReport *
get_report (LvWindow *window)
{
  return lv_document_get_report (lv_window_get_document (window));
}

static void
activate (LvWindow *window, const char *action)
{
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (window), action, NULL));
  lv_test_wait_idle ();
}

/* A window on the Russian corps, under another limit. */
static LvWindow *
open_example (int limit)
{
  g_autoptr (LvRoster) example = lv_test_corps ();
  LvRoster draft = *example;

  draft.limit = limit;

  g_autoptr (LvRoster) roster = lv_roster_new (&draft);
  return lv_test_window_new (roster);
}

static gpointer
find_post (LvWindow *window, const char *division)
{
  return lv_test_find (window, LV_TYPE_POST_ROW, division);
}

static void
test_plan_a_reserve (void)
{
  LvWindow *window = open_example (1000);
  LvDocument *document = lv_window_get_document (window);
  const LvPlan *plan;

  lv_test_click (window, "Reserves");
  lv_test_click (window, "Encounter battle (roll 3–4)");
  lv_assert_shows (window, "No plan for this battle yet");
  lv_assert_shows (window, "At least 1/3 of 20 units: 7 to 20 in reserve.");
  lv_assert_shows (window, "12 legal set-ups");

  lv_test_click (find_post (window, "Don Cossacks"), "Flank");
  lv_assert_shows (window, "3 units in reserve: 4 too few");
  g_assert_cmpint (get_report (window)->verdict, ==, LV_VERDICT_LEGAL);

  gtk_toggle_button_set_active (
      lv_test_find_nth (find_post (window, "Don Cossacks"), GTK_TYPE_TOGGLE_BUTTON, NULL, 3), TRUE);
  lv_assert_shows (window, "6 legal set-ups with these pins");
  lv_test_click (window, "26th Division and Don Cossacks");
  lv_assert_shows (window, "10 units in reserve: legal");
  lv_assert_shows (window, "In use");
  lv_test_screenshot (window, "reserves");

  g_autoptr (GBytes) saved = lv_roster_xml_write (lv_document_get_roster (document));
  g_autoptr (LvRoster) opened = lv_roster_xml_read (saved, NULL);
  plan = lv_roster_get_plan (opened, "encounter");
  g_assert_cmpstrv (plan->divisions, ((const char *[]){ "d1", "d4", NULL }));
  g_assert_cmpstrv (plan->flank, ((const char *[]){ "d4", NULL }));

  lv_document_edit (document, lv_roster_remove_division (lv_document_get_roster (document), 0));
  lv_test_wait_idle ();
  lv_assert_shows (window, "3 units in reserve: 2 too few");
  lv_assert_shows (window,
                   "This battle needs 5 units in reserve; your smallest legal choice is 6.");
  activate (window, "win.undo");
  lv_assert_shows (window, "10 units in reserve: legal");

  lv_test_click (window, "Clear Plan");
  g_assert_cmpuint (lv_document_get_roster (document)->n_plans, ==, 0);
  lv_test_window_close (window);
}

static void
test_apply_a_repair (void)
{
  g_autoptr (LvRoster) roster = lv_test_roster (
      "<roster format='1' rules='321' army='russia' limit='1000'>"
      "<division id='d1' type='line' name='1/95th: A&amp;B &lt;x> %s'>"
      "<unit type='line-infantry' grade='regular' name='A&amp;B &lt;x> %s'/>"
      "<unit type='line-infantry' grade='regular' name='Кутузов'/>"
      "<unit type='line-infantry' grade='veteran' name='Légère'/></division></roster>");
  LvWindow *window = lv_test_window_new (roster);
  int points = get_report (window)->points.value;

  lv_test_wait_until (lv_test_shows (window, "Add Regular Light Infantry"));
  lv_test_screenshot (window, "repairs");
  lv_test_click (window, "Add Regular Light Infantry");
  g_assert_cmpint (get_report (window)->verdict, ==, LV_VERDICT_LEGAL);
  g_assert_cmpint (get_report (window)->points.value, ==, points + 45);

  /* This starts another search, which must bear the window's closing. */
  activate (window, "win.undo");
  g_assert_cmpint (get_report (window)->points.value, ==, points);
  g_assert_false (lv_document_can_undo (lv_window_get_document (window)));
  lv_test_window_close (window);
}

static void
set_limit (LvWindow *window, int limit)
{
  LvRoster draft = *get_report (window)->roster;

  draft.limit = limit;
  lv_document_edit (lv_window_get_document (window), lv_roster_new (&draft));
}

/* Until the new search ends, the buttons on show belong to the list as it was before the edit. */
static void
test_repair_straight_after_an_edit (void)
{
  g_autoptr (LvRoster) roster = lv_test_roster (
      "<roster format='1' rules='321' army='russia' limit='1000'><division id='d1' type='line'>"
      "<unit type='line-infantry' grade='regular'/><unit type='line-infantry' grade='regular'/>"
      "</division></roster>");
  LvWindow *window = lv_test_window_new (roster);

  lv_test_wait_until (lv_test_shows (window, "Add Regular Light Infantry"));

  GtkWidget *button = lv_test_find (window, GTK_TYPE_BUTTON, "Add Regular Light Infantry");

  set_limit (window, 900);
  g_assert_true (lv_test_find (window, GTK_TYPE_BUTTON, "Add Regular Light Infantry") == button);
  g_signal_emit_by_name (button, "clicked");
  lv_test_wait_until (get_report (window)->verdict == LV_VERDICT_LEGAL);
  g_assert_cmpint (get_report (window)->limit, ==, 900);

  /* 130 points and 45 more no longer fit, so that click comes to nothing. */
  activate (window, "win.undo");
  lv_test_wait_until (lv_test_shows (window, "Add Regular Light Infantry"));
  button = lv_test_find (window, GTK_TYPE_BUTTON, "Add Regular Light Infantry");
  set_limit (window, 170);
  g_signal_emit_by_name (button, "clicked");
  lv_test_wait_until (!lv_test_shows (window, "Add Regular Light Infantry"));
  g_assert_cmpint (get_report (window)->points.value, ==, 130);
  g_assert_cmpint (get_report (window)->limit, ==, 170);
  lv_test_window_close (window);
}

static void
test_make_legal (void)
{
  LvWindow *window = open_example (860);
  int units = get_report (window)->unit_count;
  gpointer dialog;

  activate (window, "win.make-legal");
  dialog = lv_test_get_toplevel (LV_TYPE_SOLVE_DIALOG);
  g_object_add_weak_pointer (dialog, &dialog);
  lv_test_wait_until (lv_test_shows (dialog, "make the list legal"));
  lv_test_screenshot (dialog, "make-legal");
  g_assert_false (lv_test_shows (dialog, "Remove"));
  g_assert_cmpint (get_report (window)->verdict, ==, LV_VERDICT_ILLEGAL);

  lv_test_click (dialog, "Fewer Edits");
  lv_assert_shows (dialog, "Remove");
  lv_test_click (dialog, "Keep Units");
  lv_test_click (dialog, "Apply");
  lv_test_wait_until (dialog == NULL);
  g_assert_cmpint (get_report (window)->verdict, ==, LV_VERDICT_LEGAL);
  g_assert_cmpint (get_report (window)->unit_count, ==, units);

  activate (window, "win.undo");
  g_assert_false (lv_document_can_undo (lv_window_get_document (window)));
  lv_test_window_close (window);
}

static void
test_make_legal_finds_no_way (void)
{
  LvWindow *window = open_example (10);

  activate (window, "win.make-legal");

  gpointer dialog = lv_test_get_toplevel (LV_TYPE_SOLVE_DIALOG);
  lv_test_wait_until (lv_test_shows (dialog, "No way was found"));
  g_assert_false (gtk_widget_get_sensitive (lv_test_find (dialog, GTK_TYPE_BUTTON, "Apply")));
  lv_test_window_close (dialog);
  lv_test_window_close (window);
}

/* Picks the item with @text from whichever of the window's lists of choices has it. */
static void
choose (LvWindow *window, const char *text)
{
  g_autoptr (GPtrArray) rows = lv_test_find_all (window, ADW_TYPE_COMBO_ROW, NULL);

  for (guint r = 0; r < rows->len; r++)
    {
      GListModel *model = adw_combo_row_get_model (rows->pdata[r]);

      for (guint i = 0; i < g_list_model_get_n_items (model); i++)
        if (strstr (gtk_string_list_get_string (GTK_STRING_LIST (model), i), text) != NULL)
          {
            adw_combo_row_set_selected (rows->pdata[r], i);
            return;
          }
    }
  g_error ("Nothing offers “%s”", text);
}

/* The published example: two second-rate and two regular regiments. */
static void
test_faux_bar (void)
{
  LvWindow *window = lv_test_window_new (NULL);

  choose (window, "Faux-Bar");
  lv_test_click (window, "Create List");
  lv_test_click (window, "Add Division");
  lv_test_click (window, "Division");
  for (int i = 0; i < 4; i++)
    {
      lv_test_click (window, "Regiments");
      lv_test_click (window, "Regular Line Infantry");
    }
  for (int i = 0; i < 2; i++)
    {
      lv_test_click (window, "Regular");
      lv_test_click (window, "Second-rate");
    }
  g_assert_cmpint (get_report (window)->verdict, ==, LV_VERDICT_LEGAL);
  g_assert_false (lv_test_shows (lv_test_find (window, LV_TYPE_ARMY_VIEW, NULL), "oints"));
  g_assert_false (lv_test_shows (lv_test_find (window, LV_TYPE_VERDICT_PANEL, NULL), "oints"));
  g_assert_false (lv_test_shows (window, "Reserves"));

  lv_test_click (window, "Activation");
  lv_assert_shows (window, "6 dice: 4 for units and 2 for commanders (our ruling)");
  lv_assert_shows (window, "On average 3.53 of 4 units can act.");

  GtkEditable *dice = lv_test_find (window, GTK_TYPE_ENTRY, "Type your rolls: 1 2 3 4");
  gtk_editable_set_text (dice, "1, 2, 7");
  lv_assert_shows (window, "“7” is not a roll of a die.");
  gtk_editable_set_text (dice, "1 2 3 4");
  lv_assert_shows (window, "With these dice 2 units can act.");
  lv_assert_shows (window, "needing 4");
  lv_test_screenshot (window, "activation");

  /* The 4 goes to the other regular regiment instead. */
  lv_test_click (window, "Second-rate Line Infantry in Division (no. 1), needing 4");
  gtk_widget_activate (lv_test_find_nth (window, g_type_from_name ("GtkModelButton"), NULL, 3));
  lv_test_wait_idle ();
  g_assert_false (lv_test_shows (window, "needing 4"));
  g_assert_nonnull (lv_test_find_nth (window, GTK_TYPE_MENU_BUTTON,
                                      "Regular Line Infantry in Division (no. 1), needing 3", 1));

  lv_test_click (window, "Roll the Pool");
  g_assert_true (g_regex_match_simple ("^[1-6]( [1-6]){5}$", gtk_editable_get_text (dice), 0, 0));
  lv_test_window_close (window);
}

int
main (int argc, char **argv)
{
  lv_test_ui_init (&argc, &argv);
  g_test_add_func ("/window/plan-a-reserve", test_plan_a_reserve);
  g_test_add_func ("/window/apply-a-repair", test_apply_a_repair);
  g_test_add_func ("/window/repair-straight-after-an-edit", test_repair_straight_after_an_edit);
  g_test_add_func ("/window/make-legal", test_make_legal);
  g_test_add_func ("/window/make-legal-finds-no-way", test_make_legal_finds_no_way);
  g_test_add_func ("/window/faux-bar", test_faux_bar);
  return g_test_run ();
}
