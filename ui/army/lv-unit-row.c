#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/rules/lv-choices.h"
#include "core/engine/rules/lv-labels.h"
#include "ui/army/lv-row-details.h"
#include "ui/army/lv-unit-menus.h"
#include "ui/common/lv-symbol-icon.h"
#include "ui/common/lv-widgets.h"

struct _LvUnitRow
{
  LvArmyRow parent_instance;

  LvSymbolIcon *symbol;
  GtkEntry *name;
  GtkLabel *profile;
  GtkWidget *fault;
  GtkMenuButton *upgrades;
  GtkMenuButton *grade;
  GtkMenuButton *size;
  GtkLabel *points;
  GtkMenuButton *more;

  GtkEntry *brigade; /* made only in a game that has brigades */

  /* What is shown, so that an edit elsewhere costs this row nothing. */
  LvUnit *shown;
  LvPack *shown_pack;
  const LvArmy *shown_army;
  gboolean shown_faulty;
};

G_DEFINE_FINAL_TYPE (LvUnitRow, lv_unit_row, LV_TYPE_ARMY_ROW)

static void
on_typed (LvUnitRow *self, GtkEntry *entry)
{
  LvRowState state;

  if (!lv_army_row_get_state (self, &state))
    return;

  LvUnit draft = *lv_roster_get_unit (state.roster, state.place);
  *(entry == self->name ? &draft.name : &draft.brigade) =
      gtk_editable_get_text (GTK_EDITABLE (entry));

  g_autoptr (LvUnit) unit = lv_unit_new (&draft);
  lv_row_state_edit_text (&state, lv_roster_replace_unit (state.roster, state.place, unit), entry);
}

/* "Line Infantry · Morale 3 · 4 bases" */
static char *
dup_profile (const LvReport *report, const LvUnitReport *unit)
{
  g_autoptr (GStrvBuilder) facts = g_strv_builder_new ();

  if (unit->unit->name != NULL)
    g_strv_builder_add (facts, lv_label_get_unit_type (report, unit));
  for (guint i = 0; i < report->pack->stats->len; i++)
    {
      const LvStat *stat = report->pack->stats->pdata[i];
      g_autofree char *value = lv_label_dup_stat (report->pack, &unit->is, stat);
      g_autofree char *fact = g_strjoin (" ", lv_pack_name (report->pack, stat), value, NULL);

      if (value != NULL)
        g_strv_builder_add (facts, fact);
    }
  if (unit->bases > 0)
    {
      g_autofree char *bases =
          g_strdup_printf (LV_N ("%d base", "%d bases", unit->bases), unit->bases);
      g_strv_builder_add (facts, bases);
    }

  if (unit->falls_to != NULL)
    {
      /* Translators: the grade that a unit drops to, and at how many disordered bases */
      g_autofree char *drop =
          g_strdup_printf (LV_N ("%s at %d disordered", "%s at %d disordered", unit->falls_at),
                           lv_pack_name (report->pack, unit->falls_to), unit->falls_at);
      g_strv_builder_add (facts, drop);
    }

  const char *details[] = { lv_label_get_unit_army (report, unit), unit->unit->note,
                            unit->unit->locked ? _ ("Locked") : NULL };
  for (guint i = 0; i < G_N_ELEMENTS (details); i++)
    if (details[i] != NULL)
      {
        g_autofree char *shown = lv_text_abridge (details[i]);
        g_strv_builder_add (facts, shown);
      }

  g_auto (GStrv) all = g_strv_builder_end (facts);
  return g_strjoinv (" · ", all);
}

static void
show_choice (GtkMenuButton *button, const char *aspect, const char *value)
{
  /* Translators: what a menu chooses and its present value, as in "Grade: Veteran" */
  g_autofree char *name = g_strdup_printf (C_ ("menu and value", "%s: %s"), aspect, value);

  gtk_label_set_text (GTK_LABEL (gtk_menu_button_get_child (button)), value);
  lv_widget_set_accessible_name (GTK_WIDGET (button), name);
}

/* Makes @button wide enough for any of @entries, so that the rows' columns line up. */
static void
fit_choices (GtkMenuButton *button, const LvPack *pack, const GPtrArray *entries)
{
  GtkLabel *label = GTK_LABEL (gtk_menu_button_get_child (button));
  glong longest = 0;

  for (guint i = 0; i < entries->len; i++)
    longest = MAX (longest, g_utf8_strlen (lv_pack_name (pack, entries->pdata[i]), -1));
  gtk_label_set_width_chars (label, MIN ((int) longest, gtk_label_get_max_width_chars (label)));
}

static void
show_brigade (LvUnitRow *self, const LvPack *pack, const LvUnit *unit)
{
  gboolean wanted = pack->organisation->brigades || unit->brigade != NULL;

  if (self->brigade == NULL && wanted)
    {
      self->brigade = g_object_new (GTK_TYPE_ENTRY, "placeholder-text", _ ("Brigade"),
                                    "width-chars", 8, "max-width-chars", 10, "valign",
                                    GTK_ALIGN_CENTER, "enable-undo", FALSE, NULL);
      gtk_widget_add_css_class (GTK_WIDGET (self->brigade), "inline");
      lv_widget_set_name_and_tip (GTK_WIDGET (self->brigade), _ ("Brigade"));
      g_signal_connect_swapped (self->brigade, "changed", G_CALLBACK (on_typed), self);
      g_signal_connect_swapped (self->brigade, "activate", G_CALLBACK (lv_army_row_go_to_next_name),
                                self);
      gtk_grid_insert_next_to (GTK_GRID (self), GTK_WIDGET (self->upgrades), GTK_POS_RIGHT);
      gtk_grid_attach_next_to (GTK_GRID (self), GTK_WIDGET (self->brigade),
                               GTK_WIDGET (self->upgrades), GTK_POS_RIGHT, 1, 1);
      /* The focus goes by the order of the children. */
      gtk_widget_insert_after (GTK_WIDGET (self->brigade), GTK_WIDGET (self),
                               GTK_WIDGET (self->upgrades));
    }
  if (self->brigade != NULL)
    lv_editable_show_text (GTK_EDITABLE (self->brigade), unit->brigade);
}

static void
show_unit (LvUnitRow *self, const LvReport *report, LvPlace place)
{
  const LvUnitReport *unit = &report->divisions[place.division].units[place.unit];
  gboolean one_size = unit->is.size == lv_pack_get_default_size (report->pack);
  g_autofree char *profile = dup_profile (report, unit);
  g_autofree char *upgrades = lv_label_dup_upgrades (report, unit);
  g_autofree char *points =
      unit->priced ? g_strdup_printf ("%d", unit->points.value) : g_strdup ("?");
  g_autoptr (GPtrArray) open = lv_choices_list (report, place, LV_ASPECT_UPGRADE);

  lv_symbol_icon_set_symbol (self->symbol,
                             unit->is.type != NULL ? unit->is.type->symbol : LV_SYMBOL_OTHER);
  lv_editable_show_text (GTK_EDITABLE (self->name), unit->unit->name);
  lv_entry_show_placeholder (self->name, lv_label_get_unit_type (report, unit));
  gtk_label_set_text (self->profile, profile);

  show_brigade (self, report->pack, unit->unit);

  show_choice (self->upgrades, _ ("Upgrades"),
               upgrades != NULL ? upgrades : C_ ("no upgrade yet", "Upgrade"));
  lv_widget_set_css_class (GTK_WIDGET (self->upgrades), "untaken", upgrades == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->upgrades), open->len > 0);
  fit_choices (self->grade, report->pack, report->pack->grades);
  fit_choices (self->size, report->pack, report->pack->sizes);
  show_choice (self->grade, _ ("Grade"), lv_label_get_grade (report, unit));
  show_choice (self->size, _ ("Size"), lv_label_get_size (report, unit));
  gtk_widget_set_visible (GTK_WIDGET (self->size), report->pack->sizes->len > 1 || !one_size);
  gtk_widget_set_sensitive (GTK_WIDGET (self->size),
                            !one_size || unit->is.type == NULL || unit->is.type->bases == 0);

  gtk_label_set_text (self->points, points);
  gtk_widget_set_visible (GTK_WIDGET (self->points), report->pack->has_points);
}

static void
lv_unit_row_show (LvArmyRow *row, const LvReport *report, LvPlace place)
{
  LvUnitRow *self = LV_UNIT_ROW (row);
  const LvUnitReport *unit = &report->divisions[place.division].units[place.unit];
  gboolean faulty = unit->faulty && lv_army_row_is_checked (row);

  if (self->shown == unit->unit && self->shown_pack == report->pack
      && self->shown_army == unit->is.army && self->shown_faulty == faulty)
    return;

  g_clear_pointer (&self->shown, lv_unit_unref);
  g_clear_pointer (&self->shown_pack, lv_pack_unref);
  self->shown = lv_unit_ref (unit->unit);
  self->shown_pack = lv_pack_ref (report->pack);
  self->shown_army = unit->is.army;
  self->shown_faulty = faulty;

  show_unit (self, report, place);
  gtk_widget_set_visible (self->fault, faulty);
}

static GtkWidget *
lv_unit_row_get_main_control (LvArmyRow *row)
{
  return GTK_WIDGET (LV_UNIT_ROW (row)->name);
}

static void
move (const LvRowState *state, LvPlace to)
{
  lv_row_state_edit_and_reveal (state, lv_roster_move_unit (state->roster, state->place, to),
                                LV_ROW_UNIT, lv_roster_get_unit (state->roster, state->place)->id);
}

static LvPlace
get_end (const LvRoster *roster, guint division)
{
  return (LvPlace){ division, roster->divisions[division]->n_units };
}

/* Past either end of its Division, a unit goes into the next one. */
static void
move_up (GtkWidget *row, const char *name, GVariant *parameter)
{
  LvRowState state;

  if (!lv_army_row_get_state (row, &state))
    return;
  if (state.place.unit > 0)
    move (&state, (LvPlace){ state.place.division, state.place.unit - 1 });
  else if (state.place.division > 0)
    move (&state, get_end (state.roster, state.place.division - 1));
}

static void
move_down (GtkWidget *row, const char *name, GVariant *parameter)
{
  LvRowState state;

  if (!lv_army_row_get_state (row, &state))
    return;
  if (state.place.unit + 1 < state.roster->divisions[state.place.division]->n_units)
    move (&state, (LvPlace){ state.place.division, state.place.unit + 1 });
  else if (state.place.division + 1 < state.roster->n_divisions)
    move (&state, (LvPlace){ state.place.division + 1, 0 });
}

static void
move_to (GtkWidget *row, const char *name, GVariant *parameter)
{
  guint division = g_variant_get_uint32 (parameter);
  LvRowState state;

  if (lv_army_row_get_state (row, &state) && division < state.roster->n_divisions
      && division != state.place.division)
    move (&state, get_end (state.roster, division));
}

static void
duplicate (GtkWidget *row, const char *name, GVariant *parameter)
{
  LvRowState state;

  if (!lv_army_row_get_state (row, &state))
    return;

  g_autoptr (LvUnit) copy = lv_unit_duplicate (lv_roster_get_unit (state.roster, state.place));
  LvPlace after = { state.place.division, state.place.unit + 1 };

  lv_row_state_edit_and_reveal (&state, lv_roster_insert_unit (state.roster, after, copy),
                                LV_ROW_UNIT, copy->id);
}

static void
remove_unit (GtkWidget *row, const char *name, GVariant *parameter)
{
  LvRowState state;

  if (!lv_army_row_get_state (row, &state))
    return;

  const LvDivision *division = state.roster->divisions[state.place.division];
  gboolean last = state.place.unit + 1 == division->n_units;

  lv_row_state_edit_and_reveal (&state, lv_roster_remove_unit (state.roster, state.place),
                                last ? LV_ROW_SLOTS : LV_ROW_UNIT,
                                last ? division->id : division->units[state.place.unit + 1]->id);
}

static void
lv_unit_row_finalize (GObject *object)
{
  LvUnitRow *self = LV_UNIT_ROW (object);

  g_clear_pointer (&self->shown, lv_unit_unref);
  g_clear_pointer (&self->shown_pack, lv_pack_unref);

  G_OBJECT_CLASS (lv_unit_row_parent_class)->finalize (object);
}

static void
lv_unit_row_class_init (LvUnitRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lv_unit_row_finalize;
  LV_ARMY_ROW_CLASS (klass)->show = lv_unit_row_show;
  LV_ARMY_ROW_CLASS (klass)->get_main_control = lv_unit_row_get_main_control;

  gtk_widget_class_install_action (widget_class, "row.move-up", NULL, move_up);
  gtk_widget_class_install_action (widget_class, "row.move-down", NULL, move_down);
  gtk_widget_class_install_action (widget_class, "row.move-to", "u", move_to);
  gtk_widget_class_install_action (widget_class, "row.duplicate", NULL, duplicate);
  gtk_widget_class_install_action (widget_class, "row.delete", NULL, remove_unit);
  lv_row_details_install_for_unit (widget_class);
  lv_army_row_class_add_keys (widget_class);

  g_type_ensure (LV_TYPE_SYMBOL_ICON);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/livret/Livret/army/lv-unit-row.ui");
  gtk_widget_class_bind_template_child (widget_class, LvUnitRow, symbol);
  gtk_widget_class_bind_template_child (widget_class, LvUnitRow, name);
  gtk_widget_class_bind_template_child (widget_class, LvUnitRow, profile);
  gtk_widget_class_bind_template_child (widget_class, LvUnitRow, fault);
  gtk_widget_class_bind_template_child (widget_class, LvUnitRow, upgrades);
  gtk_widget_class_bind_template_child (widget_class, LvUnitRow, grade);
  gtk_widget_class_bind_template_child (widget_class, LvUnitRow, size);
  gtk_widget_class_bind_template_child (widget_class, LvUnitRow, points);
  gtk_widget_class_bind_template_child (widget_class, LvUnitRow, more);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
  gtk_widget_class_bind_template_callback_full (widget_class, "on_entered",
                                                G_CALLBACK (lv_army_row_go_to_next_name));
}

static void
lv_unit_row_init (LvUnitRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->upgrades, lv_unit_menu_upgrades, self, NULL);
  gtk_menu_button_set_create_popup_func (self->grade, lv_unit_menu_grades, self, NULL);
  gtk_menu_button_set_create_popup_func (self->size, lv_unit_menu_sizes, self, NULL);
  gtk_menu_button_set_create_popup_func (self->more, lv_unit_menu_more, self, NULL);
  lv_widget_set_name_and_tip (GTK_WIDGET (self->more), _ ("Unit Menu"));
  lv_army_row_add_drag_handle (LV_ARMY_ROW (self), GTK_WIDGET (self->symbol));
  lv_army_row_accept_drops (LV_ARMY_ROW (self));
}
