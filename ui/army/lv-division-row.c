#include "core/engine/base/lv-i18n.h"
#include "core/engine/rules/lv-labels.h"
#include "ui/army/lv-army-rows.h"
#include "ui/army/lv-division-menus.h"
#include "ui/army/lv-row-details.h"
#include "ui/common/lv-widgets.h"

/* The head of a Division. */

struct _LvDivisionRow
{
  LvArmyRow parent_instance;

  GtkWidget *handle;
  GtkButton *fold;
  GtkEntry *name;
  GtkLabel *kind;
  GtkWidget *fault;
  GtkEntry *general;
  GtkLabel *points;
  GtkMenuButton *more;
};

G_DEFINE_FINAL_TYPE (LvDivisionRow, lv_division_row, LV_TYPE_ARMY_ROW)

static void
on_typed (LvDivisionRow *self, GtkEntry *entry)
{
  LvRowState state;

  if (!lv_army_row_get_state (self, &state))
    return;

  LvDivision draft = *state.roster->divisions[state.place.division];
  *(entry == self->name ? &draft.name : &draft.general) =
      gtk_editable_get_text (GTK_EDITABLE (entry));

  g_autoptr (LvDivision) division = lv_division_new (&draft);
  lv_row_state_edit_text (
      &state, lv_roster_replace_division (state.roster, state.place.division, division), entry);
}

static void
on_entered (LvDivisionRow *self, GtkEntry *entry)
{
  if (entry == self->name)
    gtk_widget_grab_focus (GTK_WIDGET (self->general));
  else
    lv_army_row_go_to_next_name (LV_ARMY_ROW (self));
}

static void
fold (GtkWidget *row, const char *name, GVariant *parameter)
{
  LvRowState state;

  if (!lv_army_row_get_state (row, &state))
    return;
  if (g_str_equal (name, "row.fold"))
    lv_army_view_set_folded (state.view, state.roster->divisions[state.place.division]->id,
                             !lv_army_row_is_folded (LV_ARMY_ROW (row)));
  else
    lv_army_view_set_folded (state.view, NULL, g_str_equal (name, "row.fold-all"));
}

static void
show_fold (LvDivisionRow *self, gboolean folded)
{
  const char *icon = folded ? "pan-end-symbolic" : "pan-down-symbolic";

  if (g_strcmp0 (gtk_button_get_icon_name (self->fold), icon) == 0)
    return;
  gtk_button_set_icon_name (self->fold, icon);
  lv_widget_set_name_and_tip (GTK_WIDGET (self->fold), folded ? _ ("Unfold") : _ ("Fold"));
  lv_widget_set_css_class (GTK_WIDGET (self), "folded", folded);
}

/* "Line Infantry Division · Breaks at 3 · Flank march −3" */
static char *
dup_kind (const LvReport *report, guint index, gboolean checked)
{
  const LvDivisionReport *division = &report->divisions[index];
  /* Only the rules can say what else counts as a unit. */
  int n_units = checked ? division->unit_count : (int) division->division->n_units;
  g_autofree char *arrival = lv_label_dup_arrival (division->division);
  GString *text = g_string_new (NULL);

  if (division->is.allied)
    g_string_append_printf (text, "%s · ",
                            division->is.army != NULL
                                ? lv_pack_name (report->pack, division->is.army)
                                : division->division->army);
  if (division->division->name != NULL)
    g_string_append_printf (text, "%s · ", lv_label_get_division_type (report, index));
  g_string_append_printf (text, LV_N ("%d unit", "%d units", n_units), n_units);

  for (guint i = 0; i < division->n_counters; i++)
    {
      const LvCounter *counter = &division->counters[i];
      g_autofree char *value = lv_label_dup_counter_value (counter);

      g_string_append_printf (text, " · %s %s", lv_label_get_counter_name (report, counter), value);
    }
  if (arrival != NULL)
    g_string_append_printf (text, " · %s", arrival);
  if (division->division->locked)
    g_string_append_printf (text, " · %s", _ ("Locked"));
  return g_string_free (text, FALSE);
}

static void
lv_division_row_show (LvArmyRow *row, const LvReport *report, LvPlace place)
{
  LvDivisionRow *self = LV_DIVISION_ROW (row);
  const LvDivisionReport *division = &report->divisions[place.division];
  const char *general = lv_pack_text (report->pack, report->pack->general->name);
  g_autofree char *title = lv_label_dup_division (report, place.division);
  g_autofree char *kind = dup_kind (report, place.division, lv_army_row_is_checked (row));
  g_autofree char *points = g_strdup_printf ("%d", division->points.value);

  lv_editable_show_text (GTK_EDITABLE (self->name), division->division->name);
  lv_editable_show_text (GTK_EDITABLE (self->general), division->division->general);
  lv_entry_show_placeholder (self->name,
                             division->division->name == NULL ? title : _ ("Division name"));
  lv_entry_show_placeholder (self->general, general != NULL ? general : _ ("General"));
  show_fold (self, lv_army_row_is_folded (row));
  lv_label_show_text (self->kind, kind);
  lv_label_show_text (self->points, points);
  gtk_widget_set_visible (GTK_WIDGET (self->points), report->pack->has_points);
  gtk_widget_set_visible (self->fault, division->faulty && lv_army_row_is_checked (row));
}

static GtkWidget *
lv_division_row_get_main_control (LvArmyRow *row)
{
  return GTK_WIDGET (LV_DIVISION_ROW (row)->name);
}

static void
move (GtkWidget *row, const char *name, GVariant *parameter)
{
  LvRowState state;

  if (!lv_army_row_get_state (row, &state))
    return;

  guint from = state.place.division;
  int to = (int) from + (g_str_equal (name, "row.move-up") ? -1 : 1);

  if (to >= 0 && to < (int) state.roster->n_divisions)
    lv_row_state_edit_and_reveal (&state, lv_roster_move_division (state.roster, from, to),
                                  LV_ROW_DIVISION, state.roster->divisions[from]->id);
}

static void
duplicate (GtkWidget *row, const char *name, GVariant *parameter)
{
  LvRowState state;

  if (!lv_army_row_get_state (row, &state))
    return;

  g_autoptr (LvDivision) copy =
      lv_division_duplicate (state.roster->divisions[state.place.division]);
  lv_row_state_edit_and_reveal (
      &state, lv_roster_insert_division (state.roster, state.place.division + 1, copy),
      LV_ROW_DIVISION, copy->id);
}

static void
change_type (GtkWidget *row, const char *name, GVariant *parameter)
{
  LvRowState state;

  if (!lv_army_row_get_state (row, &state))
    return;

  LvDivision draft = *state.roster->divisions[state.place.division];

  g_variant_get (parameter, "(&s&s)", &draft.army, &draft.type);
  if (g_str_equal (draft.army, state.roster->army))
    draft.army = NULL;

  g_autoptr (LvDivision) division = lv_division_new (&draft);
  lv_row_state_edit (&state,
                     lv_roster_replace_division (state.roster, state.place.division, division));
}

/* NULL if there is no other type to choose. */
static GMenu *
list_types (const LvRowState *state)
{
  const LvArmy *army = state->report->army;

  if (army == NULL
      || (army->divisions->len == 1 && state->report->pack->armies->len == 1
          && state->report->divisions[state->place.division].is.division
                 == army->divisions->pdata[0]))
    return NULL;
  return lv_division_menu_new_change (state->report);
}

static void
remove_division (GtkWidget *row, const char *name, GVariant *parameter)
{
  LvRowState state;

  if (!lv_army_row_get_state (row, &state))
    return;

  guint index = state.place.division;
  gboolean last = index + 1 == state.roster->n_divisions;

  lv_row_state_edit_and_reveal (&state, lv_roster_remove_division (state.roster, index),
                                last ? LV_ROW_END : LV_ROW_DIVISION,
                                last ? NULL : state.roster->divisions[index + 1]->id);
}

static void
create_menu (GtkMenuButton *button, gpointer row)
{
  LvRowState state;

  if (!lv_army_row_get_state (row, &state))
    return;

  g_autoptr (GMenu) types = list_types (&state);
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) moves = g_menu_new ();
  g_autoptr (GMenu) folds = g_menu_new ();
  g_autoptr (GMenu) last = g_menu_new ();
  g_autoptr (GMenuItem) keep = g_menu_item_new (_ ("_Keep as Template"), NULL);

  g_menu_item_set_action_and_target (keep, "win.keep-template", "s",
                                     lv_army_row_get_item (row)->id);
  g_menu_append (menu, _ ("D_uplicate"), "row.duplicate");
  if (types != NULL)
    g_menu_append_submenu (menu, _ ("Change _Type"), G_MENU_MODEL (types));
  g_menu_append_item (menu, keep);
  lv_row_details_offer_for_division (menu, &state);
  g_menu_append (moves, _ ("Move U_p"), "row.move-up");
  g_menu_append (moves, _ ("Move Do_wn"), "row.move-down");
  g_menu_append (folds, _ ("_Fold All"), "row.fold-all");
  g_menu_append (folds, _ ("U_nfold All"), "row.unfold-all");
  g_menu_append (last, _ ("_Delete"), "row.delete");
  g_menu_append_section (menu, NULL, G_MENU_MODEL (moves));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (folds));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (last));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
lv_division_row_class_init (LvDivisionRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  LV_ARMY_ROW_CLASS (klass)->show = lv_division_row_show;
  LV_ARMY_ROW_CLASS (klass)->get_main_control = lv_division_row_get_main_control;

  gtk_widget_class_install_action (widget_class, "row.move-up", NULL, move);
  gtk_widget_class_install_action (widget_class, "row.move-down", NULL, move);
  gtk_widget_class_install_action (widget_class, "row.duplicate", NULL, duplicate);
  gtk_widget_class_install_action (widget_class, "row.change-type", "(ss)", change_type);
  gtk_widget_class_install_action (widget_class, "row.delete", NULL, remove_division);
  gtk_widget_class_install_action (widget_class, "row.fold", NULL, fold);
  gtk_widget_class_install_action (widget_class, "row.fold-all", NULL, fold);
  gtk_widget_class_install_action (widget_class, "row.unfold-all", NULL, fold);
  lv_row_details_install_for_division (widget_class);
  lv_army_row_class_add_keys (widget_class);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/livret/Livret/army/lv-division-row.ui");
  gtk_widget_class_bind_template_child (widget_class, LvDivisionRow, handle);
  gtk_widget_class_bind_template_child (widget_class, LvDivisionRow, fold);
  gtk_widget_class_bind_template_child (widget_class, LvDivisionRow, name);
  gtk_widget_class_bind_template_child (widget_class, LvDivisionRow, kind);
  gtk_widget_class_bind_template_child (widget_class, LvDivisionRow, fault);
  gtk_widget_class_bind_template_child (widget_class, LvDivisionRow, general);
  gtk_widget_class_bind_template_child (widget_class, LvDivisionRow, points);
  gtk_widget_class_bind_template_child (widget_class, LvDivisionRow, more);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_entered);
}

static void
lv_division_row_init (LvDivisionRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->more, create_menu, self, NULL);
  lv_widget_set_name_and_tip (GTK_WIDGET (self->more), _ ("Division Menu"));
  lv_army_row_add_drag_handle (LV_ARMY_ROW (self), self->handle);
  lv_army_row_accept_drops (LV_ARMY_ROW (self));
}
