/* Real keys, sent through the X server as fast as it takes them. */

#include "tests/support/lv-test-ui.h"
#include "ui/army/lv-army-rows.h"

#define DIVISIONS 5
#define UNITS_EACH 6

static void
on_sent (GObject *process, GAsyncResult *result, gpointer done)
{
  g_assert_true (g_subprocess_wait_check_finish (G_SUBPROCESS (process), result, NULL));
  *(gboolean *) done = TRUE;
}

static void
send_keys (const char *const *argv)
{
  g_autoptr (GSubprocess) process = g_subprocess_newv (argv, G_SUBPROCESS_FLAGS_NONE, NULL);
  gboolean done = FALSE;

  g_subprocess_wait_check_async (process, NULL, on_sent, &done);
  while (!done)
    g_main_context_iteration (NULL, TRUE);
  gdk_display_sync (gdk_display_get_default ());
  lv_test_wait_idle ();
}

#define xdotool(...) send_keys ((const char *const[]){ "xdotool", __VA_ARGS__, NULL })
#define press(...) xdotool ("key", "--delay", "1", __VA_ARGS__)
#define type(text) xdotool ("type", "--delay", "1", text)

static LvWindow *
open_window (const LvRoster *roster)
{
  LvWindow *window = lv_test_window_new (roster);

  /* A menu that opened under the pointer would choose the item there. */
  xdotool ("mousemove", "0", "799");
  xdotool ("search", "--onlyvisible", "--name", "Livret", "windowfocus", "--sync");
  lv_test_wait_until (gtk_window_is_active (GTK_WINDOW (window)));
  return window;
}

static const LvRoster *
get_roster (LvWindow *window)
{
  return lv_document_get_roster (lv_window_get_document (window));
}

static gboolean
is_focus_in (LvWindow *window, GType type)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (window));

  return focus != NULL && gtk_widget_get_ancestor (focus, type) != NULL;
}

static void
test_build_and_name (void)
{
  LvWindow *window = open_window (NULL);
  g_autoptr (GString) names = g_string_new ("Borodino\rAnna\rKutuzov\r");

  press ("alt+c");
  lv_test_wait_until (is_focus_in (window, LV_TYPE_END_ROW));
  press ("ctrl+l");
  type ("1,500");
  for (guint i = 0; i < DIVISIONS; i++)
    {
      press ("ctrl+i", "Return");
      lv_test_wait_until (is_focus_in (window, GTK_TYPE_POPOVER));
      press ("Return");
      lv_test_wait_until (is_focus_in (window, LV_TYPE_SLOTS_ROW));
      type ("2 line\r2 line\rjagers\rguns\r");

      g_string_append_printf (names, "Division %u\rGeneral %u\r", i, i);
      for (guint j = 0; j < UNITS_EACH; j++)
        g_string_append_printf (names, "Unit %u.%u\r", i, j);
    }
  press ("ctrl+l", "shift+Tab", "shift+Tab", "shift+Tab");
  type (names->str);
  lv_test_wait_until (is_focus_in (window, LV_TYPE_END_ROW));

  const LvRoster *roster = get_roster (window);

  g_assert_cmpstr (roster->name, ==, "Borodino");
  g_assert_cmpstr (roster->commander, ==, "Kutuzov");
  g_assert_cmpint (roster->limit, ==, 1500);
  g_assert_cmpuint (lv_roster_count_units (roster), ==, 30);
  for (guint i = 0; i < DIVISIONS; i++)
    for (guint j = 0; j < UNITS_EACH; j++)
      {
        g_autofree char *name = g_strdup_printf ("Unit %u.%u", i, j);

        g_assert_cmpstr (roster->divisions[i]->units[j]->name, ==, name);
      }
  g_assert_cmpint (lv_document_get_report (lv_window_get_document (window))->verdict, ==,
                   LV_VERDICT_LEGAL);
  lv_test_window_close (window);
}

/* Most of the units lie below the window's edge. Each has a name, a grade, a size and a menu. */
static void
test_tab_reaches_every_name (void)
{
  g_autoptr (GString) xml = g_string_new (
      "<roster format='1' rules='321' army='russia' limit='1000'><division id='d' type='line'>");
  g_autoptr (GString) keys = g_string_new ("\r\r\r\r\r");

  for (guint i = 0; i < 30; i++)
    {
      g_string_append (xml, "<unit type='line-infantry' grade='regular'/>");
      g_string_append_printf (keys, "%u\t\t\t\t", i);
    }

  g_autoptr (LvRoster) roster = lv_test_roster (g_string_append (xml, "</division></roster>")->str);
  LvWindow *window = open_window (roster);

  press ("ctrl+l", "shift+Tab", "shift+Tab", "shift+Tab");
  type (keys->str);
  lv_test_wait_until (is_focus_in (window, LV_TYPE_SLOTS_ROW));
  for (guint i = 0; i < 30; i++)
    {
      g_autofree char *name = g_strdup_printf ("%u", i);

      g_assert_cmpstr (get_roster (window)->divisions[0]->units[i]->name, ==, name);
    }
  lv_test_window_close (window);
}

static void
test_find_and_duplicate (void)
{
  g_autoptr (LvRoster) roster = lv_test_example ("russia-1500");
  LvWindow *window = open_window (roster);

  press ("ctrl+f");
  type ("JAGERS");
  lv_assert_shows (window, "4 found");
  g_assert_false (lv_test_shows (window, "Ladoga"));
  press ("Escape");
  lv_assert_shows (window, "Ladoga");

  press ("ctrl+f");
  type ("grekov\r");
  press ("ctrl+d", "v", "e", "t");

  const LvDivision *cossacks = get_roster (window)->divisions[5];

  g_assert_cmpuint (cossacks->n_units, ==, 4);
  g_assert_cmpstr (cossacks->units[2]->name, ==, "Grekov’s Regiment");
  g_assert_cmpstr (cossacks->units[3]->name, ==, "vet");
  g_assert_cmpstr (cossacks->units[3]->grade, ==, "raw");
  lv_test_window_close (window);
}

static void
test_typed_units_replace_stock (void)
{
  g_autoptr (LvRoster) empty =
      lv_test_roster ("<roster format='1' rules='321' army='russia' limit='1000'/>");
  LvWindow *window = open_window (empty);

  press ("ctrl+i", "Return");
  lv_test_wait_until (is_focus_in (window, GTK_TYPE_POPOVER));
  press ("Return");
  lv_test_wait_until (is_focus_in (window, LV_TYPE_SLOTS_ROW));

  g_autoptr (LvRoster) stock = lv_roster_ref ((LvRoster *) get_roster (window));

  lv_test_find (window, GTK_TYPE_ENTRY, "Or type units in place of these, and press Enter");
  type ("4 vet line\r");
  g_assert_cmpuint (lv_roster_count_units (get_roster (window)), ==, 4);
  press ("ctrl+z");
  g_assert_true (lv_roster_equal (get_roster (window), stock));

  /* Once one has a name, they are the player's own. */
  gtk_editable_set_text (
      lv_test_find (lv_test_find (window, LV_TYPE_UNIT_ROW, NULL), GTK_TYPE_ENTRY, NULL), "Orel");
  lv_test_wait_until (
      lv_test_find_nth (window, GTK_TYPE_ENTRY, "Or type units to add, and press Enter", 0)
      != NULL);
  type ("guns\r");
  g_assert_cmpuint (lv_roster_count_units (get_roster (window)), ==,
                    lv_roster_count_units (stock) + 1);
  lv_test_window_close (window);
}

static void
test_menu_opens_on_grade (void)
{
  g_autoptr (LvRoster) roster = lv_test_roster (
      "<roster format='1' rules='321' army='russia' limit='1000'><division id='d' type='line'>"
      "<unit type='line-infantry' grade='regular'/></division></roster>");
  LvWindow *window = open_window (roster);

  gtk_widget_grab_focus (lv_test_find (window, LV_TYPE_UNIT_ROW, NULL));
  press ("Tab", "Return");
  lv_test_wait_until (is_focus_in (window, GTK_TYPE_POPOVER));
  lv_assert_shows (gtk_window_get_focus (GTK_WINDOW (window)), "Regular");
  press ("Down", "Return");
  g_assert_cmpstr (get_roster (window)->divisions[0]->units[0]->grade, !=, "regular");
  lv_test_window_close (window);
}

static void
test_focused_row_scrolls_away (void)
{
  g_autoptr (LvRoster) roster = lv_test_example ("russia-1500");
  LvWindow *window = open_window (roster);

  press ("ctrl+f");
  type ("grekov\r");
  lv_test_wait_until (is_focus_in (window, LV_TYPE_UNIT_ROW));

  GtkWidget *row =
      gtk_widget_get_ancestor (gtk_window_get_focus (GTK_WINDOW (window)), LV_TYPE_UNIT_ROW);
  GtkWidget *list = gtk_widget_get_ancestor (row, GTK_TYPE_LIST_VIEW);
  graphene_rect_t box, view;

  lv_test_wait_until (gtk_widget_get_height (row) > 0);
  press ("Escape");
  gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (list)), 0);
  lv_test_wait_idle ();
  lv_test_wait_idle ();
  g_assert_true (gtk_widget_compute_bounds (row, list, &box));
  g_assert_true (gtk_widget_compute_bounds (list, list, &view));
  g_assert_false (gtk_widget_get_mapped (row) && graphene_rect_intersection (&box, &view, NULL));
  lv_test_window_close (window);
}

static void
test_limit (void)
{
  static const struct
  {
    const char *typed;
    int limit;
  } cases[] = {
    { "1.500", 1500 }, { "0", 1500 },   { " ", 1500 },       { "2 000", 2000 },
    { "1,5", 2000 },   { "abc", 2000 }, { "9999999", 2000 }, { "750", 750 },
  };
  g_autoptr (LvRoster) roster = lv_test_example ("russia-1000");
  LvWindow *window = open_window (roster);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *points = g_strdup_printf ("/ %d points", cases[i].limit);

      press ("ctrl+l", "ctrl+a");
      type (cases[i].typed);
      lv_assert_shows (window, points);
      press ("Return");
      g_assert_cmpint (get_roster (window)->limit, ==, cases[i].limit);
    }
  lv_assert_shows (window, "Give a whole number from 1 to 1000000.");
  press ("ctrl+z");
  g_assert_cmpstr (gtk_editable_get_text (lv_test_find (window, GTK_TYPE_SPIN_BUTTON, NULL)), ==,
                   "1000");
  lv_test_window_close (window);
}

int
main (int argc, char **argv)
{
  lv_test_ui_init (&argc, &argv);
  g_test_add_func ("/keyboard/tab-reaches-every-name", test_tab_reaches_every_name);
  g_test_add_func ("/keyboard/find-and-duplicate", test_find_and_duplicate);
  g_test_add_func ("/keyboard/focused-row-scrolls-away", test_focused_row_scrolls_away);
  g_test_add_func ("/keyboard/menu-opens-on-grade", test_menu_opens_on_grade);
  g_test_add_func ("/keyboard/typed-units-replace-stock", test_typed_units_replace_stock);
  g_test_add_func ("/keyboard/limit", test_limit);
  g_test_add_func ("/keyboard/build-and-name", test_build_and_name);
  return g_test_run ();
}
