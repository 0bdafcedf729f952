/* Lists that name what their pack lacks, or whose pack is missing. */

#include "tests/support/lv-test-ui.h"
#include "ui/army/lv-army-rows.h"
#include "ui/verdict/lv-verdict-panel.h"

#define COSSACKS "<unit type='cossacks' grade='raw'/>"

static LvWindow *
open_list (const char *roster_attributes, const char *division_attributes)
{
  g_autofree char *xml = g_strdup_printf (
      "<roster format='1' rules='321' limit='1000' %s><division id='d' name='Don' %s>" COSSACKS
          COSSACKS COSSACKS "</division></roster>",
      roster_attributes, division_attributes);
  g_autoptr (LvRoster) roster = lv_test_roster (xml);

  return lv_test_window_new (roster);
}

static const LvReport *
get_report (LvWindow *window)
{
  return lv_session_get_report (lv_window_get_session (window));
}

static gboolean
names_unknown (LvWindow *window)
{
  g_autofree char *tags = lv_test_tags (get_report (window), LV_SEVERITY_ERROR);

  return strstr (tags, "unknown-entry") != NULL;
}

static void
test_missing_pack (void)
{
  LvWindow *window = open_list ("pack='club' army='russia'", "type='cossack'");

  g_assert_null (get_report (window));
  lv_assert_shows (lv_test_find (window, LV_TYPE_DIVISION_ROW, NULL), "3 units");
  g_assert_false (lv_test_shows (window, "Change Army"));
  lv_test_screenshot (window, "missing-pack");
  lv_test_window_close (window);
}

static void
test_army (void)
{
  LvWindow *window = open_list ("army='muscovy'", "type='cossack'");
  GtkWidget *button = lv_test_find (window, GTK_TYPE_MENU_BUTTON, "Change Army");
  g_autofree char *finding = lv_finding_dup_text (get_report (window)->findings->pdata[0]);

  g_assert_true (names_unknown (window));
  lv_test_click (lv_test_find (window, LV_TYPE_VERDICT_PANEL, NULL), finding);
  lv_test_wait_until (gtk_widget_is_ancestor (gtk_window_get_focus (GTK_WINDOW (window)), button));
  lv_test_screenshot (window, "unknown-army");

  lv_test_click (window, "Change Army");
  lv_test_click (button, "Russia");
  g_assert_cmpstr (get_report (window)->roster->army, ==, "russia");
  g_assert_false (names_unknown (window));
  g_assert_false (lv_test_shows (window, "Change Army"));

  lv_test_click (window, "Undo");
  lv_assert_shows (window, "Change Army");
  lv_test_window_close (window);
}

static void
test_division (gconstpointer attributes)
{
  LvWindow *window = open_list ("army='russia'", attributes);
  GtkWidget *row = lv_test_find (window, LV_TYPE_DIVISION_ROW, NULL);

  g_assert_true (names_unknown (window));
  lv_test_click (row, "Division Menu");
  lv_test_click (row, "Change Type");
  lv_test_click (row, "Cossack Division");
  g_assert_false (names_unknown (window));

  const LvDivision *division = get_report (window)->roster->divisions[0];

  g_assert_null (division->army);
  g_assert_cmpstr (division->type, ==, "cossack");
  g_assert_cmpstr (division->name, ==, "Don");
  g_assert_cmpuint (division->n_units, ==, 3);
  lv_test_window_close (window);
}

int
main (int argc, char **argv)
{
  lv_test_ui_init (&argc, &argv);
  g_test_add_func ("/unknown/pack", test_missing_pack);
  g_test_add_func ("/unknown/army", test_army);
  g_test_add_data_func ("/unknown/division-type", "type='horde'", test_division);
  g_test_add_data_func ("/unknown/ally", "army='don' type='cossack'", test_division);
  return g_test_run ();
}
