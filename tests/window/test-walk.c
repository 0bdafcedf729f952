#include "core/engine/rules/lv-labels.h"
#include "tests/support/lv-test-ui.h"
#include "ui/army/lv-army-rows.h"
#include "ui/common/lv-dialogs.h"
#include "ui/verdict/lv-verdict-panel.h"

/* A seeded random walk through the real window. Any GLib warning is fatal. */

#define ACTIONS 2000
#define ACTIONS_PER_FRAME 20
#define MOST_UNITS 24

typedef struct
{
  GRand *rand;
  LvWindow *window;
  LvDocument *document;
  guint changes;
} Walk;

static int
roll (Walk *walk, guint sides)
{
  return g_rand_int_range (walk->rand, 0, (int) sides);
}

static GtkWidget *
pick (Walk *walk, gpointer root, GType type)
{
  g_autoptr (GPtrArray) found = root != NULL ? lv_test_find_all (root, type, NULL) : NULL;
  GtkWidget *widget =
      found != NULL && found->len > 0 ? found->pdata[roll (walk, found->len)] : NULL;

  return widget != NULL && gtk_widget_is_sensitive (widget) ? widget : NULL;
}

static GtkWidget *
get_view (Walk *walk)
{
  return adw_view_stack_get_visible_child (lv_test_find (walk->window, ADW_TYPE_VIEW_STACK, NULL));
}

/* The print dialog would look for printers. */
static gboolean
prints (GtkWidget *button)
{
  return g_strcmp0 (gtk_actionable_get_action_name (GTK_ACTIONABLE (button)), "win.print") == 0;
}

/* Dialogs have tests of their own; here they are opened and dismissed. */
static void
dismiss_dialogs (Walk *walk)
{
  if (lv_dialog_get_open_chooser () != NULL)
    lv_dialog_answer_chooser (NULL);
  for (gpointer top; (top = lv_test_get_toplevel (GTK_TYPE_WINDOW)) != walk->window;)
    gtk_window_destroy (top);
}

static void
use_menu (Walk *walk, GtkMenuButton *button)
{
  gtk_menu_button_popup (button);

  GtkWidget *item =
      pick (walk, gtk_menu_button_get_popover (button), g_type_from_name ("GtkModelButton"));
  g_autoptr (GtkWidget) held = item != NULL ? g_object_ref (item) : NULL;

  if (held != NULL)
    gtk_widget_activate (held);
  gtk_menu_button_popdown (button);
}

/* GTK 4.8 cannot place the menu of a button that is off the screen, and nobody can press one. */
static gboolean
is_in_sight (Walk *walk, GtkWidget *widget)
{
  GtkWidget *window = GTK_WIDGET (walk->window);
  graphene_rect_t bounds, whole;

  return gtk_widget_get_mapped (widget) && gtk_widget_get_width (widget) > 0
         && gtk_widget_compute_bounds (widget, window, &bounds)
         && gtk_widget_compute_bounds (window, window, &whole)
         && graphene_rect_contains_rect (&whole, &bounds);
}

static void
press (Walk *walk, GtkWidget *root)
{
  GtkWidget *button = pick (walk, root, GTK_TYPE_BUTTON);

  if (button == NULL || prints (button))
    return;

  GtkWidget *parent = gtk_widget_get_parent (button);
  g_autoptr (GtkWidget) held = g_object_ref (GTK_IS_MENU_BUTTON (parent) ? parent : button);

  if (!GTK_IS_MENU_BUTTON (held))
    g_signal_emit_by_name (held, "clicked");
  else if (is_in_sight (walk, held))
    use_menu (walk, GTK_MENU_BUTTON (held));
}

static void
type (Walk *walk)
{
  static const char *const texts[] = { "",    "Ladoga", "1/95th: A&B <x> %s", "Légère", "Кутузов",
                                       "a_b", " " };
  GtkWidget *entry = pick (walk, get_view (walk), GTK_TYPE_ENTRY);
  GtkWidget *limit = pick (walk, get_view (walk), GTK_TYPE_SPIN_BUTTON);

  if (limit != NULL && roll (walk, 4) == 0)
    gtk_spin_button_set_value (GTK_SPIN_BUTTON (limit), 1 + roll (walk, 1500));
  else if (entry != NULL)
    gtk_editable_set_text (GTK_EDITABLE (entry), texts[roll (walk, G_N_ELEMENTS (texts))]);
}

static void
use_key (Walk *walk)
{
  static const char *const actions[] = { "row.delete", "row.move-up", "row.move-down",
                                         "row.duplicate" };
  const LvRoster *roster = lv_document_get_roster (walk->document);
  gboolean crowded = lv_roster_count_units (roster) + 2 * roster->n_divisions > MOST_UNITS;
  GtkWidget *row =
      pick (walk, get_view (walk), roll (walk, 3) == 0 ? LV_TYPE_DIVISION_ROW : LV_TYPE_UNIT_ROW);

  if (row != NULL)
    gtk_widget_activate_action (row, actions[crowded ? 0 : roll (walk, G_N_ELEMENTS (actions))],
                                NULL);
}

static void
step (Walk *walk)
{
  static const char *const views[] = { "army", "army", "army", "army", "battle", "sheet" };
  GtkWidget *window = GTK_WIDGET (walk->window);
  int chance = roll (walk, 100);

  if (chance < 30)
    press (walk, get_view (walk));
  else if (chance < 35)
    press (walk, pick (walk, get_view (walk), LV_TYPE_END_ROW));
  else if (chance < 42)
    press (walk, lv_test_find (window, LV_TYPE_VERDICT_PANEL, NULL));
  else if (chance < 55)
    type (walk);
  else if (chance < 75)
    use_key (walk);
  else if (chance < 88)
    gtk_widget_activate_action (window, "win.undo", NULL);
  else if (chance < 96)
    gtk_widget_activate_action (window, "win.redo", NULL);
  else
    gtk_widget_activate_action (window, "win.show-view", "s",
                                views[roll (walk, G_N_ELEMENTS (views))]);
}

static void
assert_label (gpointer root, const char *text)
{
  if (text != NULL)
    g_assert_nonnull (lv_test_find (root, GTK_TYPE_LABEL, text));
}

static void
assert_row (GtkWidget *row, const LvReport *fresh)
{
  const LvArmyItem *item = lv_army_row_get_item (LV_ARMY_ROW (row));

  if (item->kind != LV_ROW_UNIT && item->kind != LV_ROW_DIVISION)
    return;

  const LvDivisionReport *division = &fresh->divisions[item->place.division];
  const LvUnitReport *unit = item->kind == LV_ROW_UNIT ? &division->units[item->place.unit] : NULL;
  const char *name = unit != NULL ? unit->unit->name : division->division->name;
  g_autofree char *points =
      g_strdup_printf ("%d", unit != NULL ? unit->points.value : division->points.value);

  g_assert_cmpstr (item->id, ==, unit != NULL ? unit->unit->id : division->division->id);
  g_assert_cmpstr (gtk_editable_get_text (lv_test_find (row, GTK_TYPE_ENTRY, NULL)), ==,
                   name != NULL ? name : "");
  if (fresh->pack->has_points && (unit == NULL || unit->priced))
    assert_label (row, points);
  if (unit != NULL)
    {
      assert_label (row, lv_label_get_grade (fresh, unit));
      g_assert_cmpint (lv_test_find_nth (row, GTK_TYPE_IMAGE, "This unit breaks a rule", 0) != NULL,
                       ==, unit->faulty);
    }
}

static guint
count_rows (Walk *walk, const LvRoster *roster)
{
  LvArmyView *view = lv_test_find (walk->window, LV_TYPE_ARMY_VIEW, NULL);
  guint n = 2;

  for (guint i = 0; i < roster->n_divisions; i++)
    n += lv_army_view_is_folded (view, roster->divisions[i]->id)
             ? 1
             : 2 + roster->divisions[i]->n_units;
  return n;
}

static void
assert_shows_fresh_check (Walk *walk)
{
  g_autoptr (LvReport) fresh = lv_test_check (lv_document_get_roster (walk->document));
  g_autofree char *points = lv_label_dup_points (fresh);
  g_autofree char *code = lv_report_dup_check_code (fresh);
  GtkWidget *panel = lv_test_find (walk->window, LV_TYPE_VERDICT_PANEL, NULL);
  g_autoptr (GPtrArray) rows = lv_test_find_all (get_view (walk), LV_TYPE_ARMY_ROW, NULL);

  assert_label (panel, lv_label_get_verdict (fresh));
  assert_label (panel, points);
  if (!lv_report_is_begun (fresh))
    return;
  lv_assert_shows (panel, code);
  for (guint i = 0; i < MIN (fresh->findings->len, 3); i++)
    {
      g_autofree char *text = lv_finding_dup_text (fresh->findings->pdata[i]);
      assert_label (panel, text);
    }

  if (rows->len > 0)
    g_assert_cmpuint (rows->len, ==, count_rows (walk, fresh->roster));
  for (guint i = 0; i < rows->len; i++)
    assert_row (rows->pdata[i], fresh);
}

static void
count_change (guint *changes)
{
  (*changes)++;
}

static void
walk_through (const char *example, guint actions)
{
  g_autoptr (LvRoster) roster = lv_test_example (example);
  g_autoptr (GRand) rand = g_rand_new_with_seed (g_test_thorough () ? g_test_rand_int () : 1815);
  Walk walk = { rand, lv_test_window_new (roster) };

  walk.document = g_object_ref (lv_window_get_document (walk.window));
  g_signal_connect_swapped (walk.document, "changed", G_CALLBACK (count_change), &walk.changes);
  for (guint i = 0; i < actions; i++)
    {
      step (&walk);
      dismiss_dialogs (&walk);
      assert_shows_fresh_check (&walk);
      if (i % ACTIONS_PER_FRAME == 0)
        lv_test_wait_idle ();
    }
  g_assert_cmpuint (walk.changes, >, actions / 4);

  /* Nothing that the window made may outlive it, and any that did would hold the document. */
  g_object_add_weak_pointer (G_OBJECT (walk.document), (gpointer *) &walk.document);
  g_object_unref (walk.document);
  lv_test_window_close (walk.window);
  lv_test_wait_until (walk.document == NULL);
}

static void
test_walk (void)
{
  walk_through ("russia-1000", ACTIONS * 4 / 5);
  walk_through ("faux-bar", ACTIONS / 5);
}

int
main (int argc, char **argv)
{
  lv_test_ui_init (&argc, &argv);
  g_test_add_func ("/window/random-walk", test_walk);
  return g_test_run ();
}
