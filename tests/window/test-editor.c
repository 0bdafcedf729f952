#include "core/engine/rules/lv-arms.h"
#include "core/packs/lv-pack-copy.h"
#include "tests/support/lv-test-ui.h"
#include "ui/army/lv-army-rows.h"
#include "ui/verdict/lv-finding-card.h"
#include "ui/verdict/lv-verdict-bar.h"
#include "ui/verdict/lv-verdict-panel.h"

static LvWindow *
open_example (const char *name)
{
  g_autoptr (LvRoster) roster = lv_test_example (name);

  return lv_test_window_new (roster);
}

static const LvReport *
get_report (LvWindow *window)
{
  return lv_document_get_report (lv_window_get_document (window));
}

static guint
count (gpointer root, GType type, const char *text)
{
  g_autoptr (GPtrArray) found = lv_test_find_all (root, type, text);

  return found->len;
}

static guint
count_text (gpointer root, const char *word)
{
  g_autofree char *text = lv_test_dup_text (root);
  g_autoptr (GString) copy = g_string_new (text);

  return g_string_replace (copy, word, "", 0);
}

static void
show_view (LvWindow *window, const char *group)
{
  gtk_widget_activate_action (GTK_WIDGET (window), "win.show-view", "s", group);
  lv_test_wait_idle ();
}

static void
test_said_once (void)
{
  LvWindow *window = open_example ("russia-1500");

  g_assert_cmpuint (count_text (window, "rovisional") + count_text (window, "ruling"), ==, 1);
  show_view (window, "battle");
  g_assert_cmpuint (count_text (window, "rovisional") + count_text (window, "ruling"), ==, 1);
  lv_test_click (window, "provisional");
  lv_assert_shows (window, "are Livret’s own, not the author’s");
  lv_assert_shows (lv_test_find (window, GTK_TYPE_POPOVER, NULL), "Battle bonus");
  lv_assert_shows (window, "Enter the Rulebook’s Values…");
  lv_test_window_close (window);

  window = open_example ("faux-bar");
  lv_test_click (window, "provisional");
  lv_assert_shows (window, "Choose Rule Pack…");
  g_assert_false (lv_test_shows (window, "Rulebook"));
  lv_test_window_close (window);
}

static void
test_not_begun (void)
{
  static const char *const lists[] = {
    "<roster format='1' rules='321' army='russia' limit='1000'/>",
    "<roster format='1' rules='faux-bar' army='any'/>",
    "<roster format='1' rules='faux-bar' army='any'><division id='a' type='division'/></roster>",
  };

  for (guint i = 0; i < G_N_ELEMENTS (lists); i++)
    {
      g_autoptr (LvRoster) roster = lv_test_roster (lists[i]);
      LvWindow *window = lv_test_window_new (roster);

      lv_assert_shows (window, "Not begun");
      g_assert_cmpuint (count_text (window, "egal") + count (window, LV_TYPE_FINDING_CARD, NULL),
                        ==, 0);
      lv_test_window_close (window);
    }
}

static void
test_folds_and_arms (void)
{
  LvWindow *window = open_example ("russia-1500");
  LvArmTotal totals[LV_N_ARMS];
  int points = 0;

  lv_test_click (window, "Fold");
  g_assert_cmpuint (count (window, LV_TYPE_UNIT_ROW, NULL), ==, 29 - 7);
  lv_test_click (window, "Division Menu");
  lv_test_click (window, "Fold All");
  g_assert_cmpuint (count (window, LV_TYPE_UNIT_ROW, NULL), ==, 0);
  g_assert_cmpuint (count (window, LV_TYPE_DIVISION_ROW, NULL), ==, 6);
  lv_test_screenshot (window, "folded");
  lv_army_view_reveal (lv_test_find (window, LV_TYPE_ARMY_VIEW, NULL), LV_ROW_UNIT,
                       get_report (window)->roster->divisions[5]->units[0]->id);
  lv_test_wait_idle ();
  g_assert_cmpuint (count (window, LV_TYPE_UNIT_ROW, NULL), ==, 3);

  lv_assert_shows (window, "Cavalry\n10 units, 475 points");
  lv_report_total_arms (get_report (window), totals);
  for (LvArm arm = 0; arm < LV_N_ARMS; arm++)
    points += totals[arm].points;
  g_assert_cmpint (points, ==, get_report (window)->points.value);
  lv_test_window_close (window);
}

static void
test_slots_and_caps (void)
{
  LvWindow *window = open_example ("russia-1500");
  g_autoptr (LvRoster) before = lv_roster_ref (get_report (window)->roster);

  g_assert_false (gtk_widget_is_sensitive (lv_test_find (window, GTK_TYPE_BUTTON, "4 of 2–4")));
  gtk_widget_activate_action (lv_test_find (window, LV_TYPE_UNIT_ROW, NULL), "row.duplicate", NULL);
  lv_test_wait_idle ();
  lv_test_click (window, "5 of 2–4");
  g_assert_cmpuint (lv_roster_count_units (get_report (window)->roster), ==,
                    lv_roster_count_units (before));

  gtk_widget_activate_action (GTK_WIDGET (window), "win.go-to-add-division", NULL);
  lv_test_wait_idle ();
  lv_test_click (window, "Add Division");
  lv_assert_shows (window, "Guard Division (1 of 1) — ");
  lv_assert_shows (window, "Line Infantry Division — ");
  lv_test_window_close (window);
}

static void
test_repairs_on_demand (void)
{
  g_autoptr (LvRoster) roster = lv_test_roster (
      "<roster format='1' rules='321' army='russia' limit='1000'><division id='d' type='line'>"
      "<unit type='line-infantry' grade='elite'/><unit type='line-infantry' "
      "grade='regular'/></division></roster>");
  LvWindow *window = lv_test_window_new (roster);
  GtkWidget *card = lv_test_find (window, LV_TYPE_FINDING_CARD, NULL);

  g_assert_cmpuint (count (window, LV_TYPE_FINDING_CARD, NULL), ==, 2);
  g_assert_cmpuint (count (card, GTK_TYPE_BUTTON, NULL), ==, 2);
  lv_test_click (card, "Repairs");
  lv_test_wait_until (count (card, GTK_TYPE_BUTTON, NULL) > 2);
  lv_test_screenshot (window, "two-errors");
  lv_test_window_close (window);
}

static void
test_half_a_screen (void)
{
  static const char *const examples[] = { NULL, "russia-1500", "faux-bar" };
  static const char *const views[] = { "army", "battle", "sheet" };

  for (guint i = 0; i < G_N_ELEMENTS (examples); i++)
    {
      g_settings_set (lv_context_get_settings (lv_test_get_context ()), "window-size", "(ii)", 640,
                      720);

      LvWindow *window =
          examples[i] != NULL ? open_example (examples[i]) : lv_test_window_new (NULL);

      for (guint j = 0; j < (examples[i] != NULL ? G_N_ELEMENTS (views) : 1); j++)
        {
          show_view (window, views[j]);
          g_assert_cmpint (gtk_widget_get_width (lv_test_find (window, ADW_TYPE_HEADER_BAR, NULL)),
                           <=, 640);
        }
      if (examples[i] != NULL)
        {
          g_assert_cmpuint (count (window, LV_TYPE_VERDICT_PANEL, NULL), ==, 0);
          lv_test_click (lv_test_find (window, LV_TYPE_VERDICT_BAR, NULL), "Legal");
          g_assert_cmpuint (count (window, LV_TYPE_VERDICT_PANEL, NULL), ==, 1);
        }
      lv_test_window_close (window);
    }
}

static void
test_remembered (void)
{
  LvWindow *window = lv_test_window_new (NULL);

  adw_combo_row_set_selected (lv_test_find (window, ADW_TYPE_COMBO_ROW, "Army"), 1);
  gtk_editable_set_text (lv_test_find (window, GTK_TYPE_SPIN_BUTTON, NULL), "none");
  lv_test_click (window, "Create List");
  g_assert_null (lv_window_get_document (window));
  gtk_editable_set_text (lv_test_find (window, GTK_TYPE_SPIN_BUTTON, NULL), "1,250");
  lv_test_click (window, "Create List");
  gtk_editable_set_text (
      lv_test_find_nth (lv_test_find (window, LV_TYPE_DETAILS_ROW, NULL), GTK_TYPE_ENTRY, NULL, 1),
      "Anna");

  gtk_window_close (GTK_WINDOW (window));
  lv_test_wait_idle ();
  window = lv_test_window_new (NULL);
  lv_window_open_last_list (window);
  g_assert_cmpstr (get_report (window)->roster->player, ==, "Anna");

  lv_test_click (window, "New List");
  lv_test_click (window, "Create List");
  g_assert_cmpstr (get_report (window)->roster->player, ==, "Anna");
  g_assert_cmpstr (get_report (window)->roster->army, ==, "france");
  g_assert_cmpint (get_report (window)->limit, ==, 1250);
  lv_test_window_close (window);
}

static void
test_packs_are_told_apart (void)
{
  LvWindow *window = lv_test_window_new (NULL);
  LvPackStore *store = lv_window_get_packs (window);
  g_autoptr (LvPack) first = lv_pack_fork (lv_pack_get_shipped ("321"));
  g_autoptr (LvPack) second = lv_pack_fork (lv_pack_get_shipped ("321"));

  g_assert_true (lv_pack_store_install (store, first, NULL)
                 && lv_pack_store_install (store, second, NULL));
  lv_test_click (window, "Rules");
  lv_assert_shows (window, first->id);
  lv_assert_shows (window, second->id);
  g_assert_true (lv_pack_store_remove (store, first->id, NULL)
                 && lv_pack_store_remove (store, second->id, NULL));
  lv_test_window_close (window);
}

int
main (int argc, char **argv)
{
  lv_test_ui_init (&argc, &argv);
  g_test_add_func ("/editor/said-once", test_said_once);
  g_test_add_func ("/editor/not-begun", test_not_begun);
  g_test_add_func ("/editor/folds-and-arms", test_folds_and_arms);
  g_test_add_func ("/editor/slots-and-caps", test_slots_and_caps);
  g_test_add_func ("/editor/repairs-on-demand", test_repairs_on_demand);
  g_test_add_func ("/editor/half-a-screen", test_half_a_screen);
  g_test_add_func ("/editor/packs-are-told-apart", test_packs_are_told_apart);
  g_test_add_func ("/editor/remembered", test_remembered);
  return g_test_run ();
}
