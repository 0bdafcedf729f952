#include "core/engine/base/lv-i18n.h"
#include "core/engine/rules/lv-choices.h"
#include "core/engine/rules/lv-defaults.h"
#include "core/engine/rules/lv-labels.h"
#include "core/engine/rules/lv-slots.h"
#include "ui/army/lv-army-rows.h"
#include "ui/army/lv-quick-add.h"
#include "ui/common/lv-widgets.h"

/* The foot of a Division: for each slot, a button that counts its units and adds one, or
 * removes one while there are too many. That of a full slot is off. Below them, a line to type
 * units in. */

#define COLUMNS 3

typedef enum
{
  SLOT_OPEN,
  SLOT_FULL,
  SLOT_OVER,
} Fullness;

typedef struct
{
  GtkWidget *button; /* NULL until it is shown */
  GtkLabel *count;
  int filled; /* as shown */
  Fullness fullness;
} Counter;

struct _LvSlotsRow
{
  LvArmyRow parent_instance;

  GtkGrid *buttons;
  LvQuickAdd *quick_add;

  LvPack *pack;
  const LvDivisionType *type;
  gboolean scenario; /* whose slots have no bounds */
  GArray *counters;
};

G_DEFINE_FINAL_TYPE (LvSlotsRow, lv_slots_row, LV_TYPE_ARMY_ROW)

static LvUnit *
new_unit_for_slot (const LvRowState *state, guint slot_index, guint type_index)
{
  const LvDivisionReport *division = &state->report->divisions[state->place.division];
  const LvSlot *slot = division->slots[slot_index].slot;
  const LvUnitType *type =
      slot->types != NULL ? lv_entries_find (state->report->pack->types, slot->types[type_index])
                          : NULL;

  return type != NULL ? lv_unit_new_default (state->report->pack, division->is.army, slot, type)
                      : NULL;
}

static void
add_unit (GtkWidget *row, const char *name, GVariant *parameter)
{
  LvRowState state;
  guint slot = 0;
  guint type = 0;

  if (!lv_army_row_get_state (row, &state))
    return;
  g_variant_get (parameter, "(uu)", &slot, &type);

  g_autoptr (LvUnit) unit = new_unit_for_slot (&state, slot, type);
  if (unit != NULL)
    lv_row_state_edit (&state,
                       lv_choices_add_unit (state.report, state.place.division, slot, unit));
}

static void
remove_unit (GtkWidget *row, const char *name, GVariant *slot)
{
  LvRowState state;

  if (lv_army_row_get_state (row, &state))
    lv_row_state_edit (&state, lv_choices_remove_unit (state.report, state.place.division,
                                                       g_variant_get_uint32 (slot)));
}

/* "Regular Foot Artillery — 50 points"; NULL if no such unit can be had. */
static char *
dup_offer (const LvRowState *state, guint slot, guint type)
{
  const LvPack *pack = state->report->pack;
  g_autoptr (LvUnit) unit = new_unit_for_slot (state, slot, type);

  if (unit == NULL)
    return NULL;

  g_autofree char *kind =
      g_strdup_printf (C_ ("grade and type", "%s %s"),
                       lv_pack_name (pack, lv_entries_find (pack->grades, unit->grade)),
                       lv_pack_name (pack, lv_entries_find (pack->types, unit->type)));
  return lv_army_dup_priced_label (
      pack, kind, lv_choices_price_unit (state->report, state->place.division, unit));
}

static guint
get_slot_index (LvSlotsRow *self, GtkWidget *button)
{
  int column, row;

  gtk_grid_query_child (self->buttons, button, &column, &row, NULL, NULL);
  return row * COLUMNS + column;
}

static void
create_type_menu (GtkMenuButton *button, gpointer row)
{
  g_autoptr (GMenu) menu = g_menu_new ();
  guint slot = get_slot_index (row, GTK_WIDGET (button));
  LvRowState state;

  if (!lv_army_row_get_state (row, &state))
    return;
  for (guint i = 0;
       i < g_strv_length (state.report->divisions[state.place.division].slots[slot].slot->types);
       i++)
    {
      g_autofree char *offer = dup_offer (&state, slot, i);

      if (offer != NULL)
        lv_menu_append (menu, offer, "row.add-unit", g_variant_new ("(uu)", slot, i));
    }
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static gboolean
on_query_tooltip (GtkWidget *button, int x, int y, gboolean keyboard, GtkTooltip *tooltip,
                  gpointer row)
{
  LvRowState state;
  g_autofree char *offer = lv_army_row_get_state (row, &state)
                               ? dup_offer (&state, get_slot_index (row, button), 0)
                               : NULL;

  gtk_tooltip_set_text (tooltip, offer);
  return offer != NULL;
}

static void
make_counter (LvSlotsRow *self, guint index, Fullness fullness)
{
  gboolean removes = fullness == SLOT_OVER;
  const LvSlot *slot = self->type->slots->pdata[index];
  g_autofree char *name = lv_label_dup_slot (self->pack, self->type, index);
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  Counter counter = { .count = GTK_LABEL (gtk_label_new (NULL)), .fullness = fullness };

  gtk_box_append (GTK_BOX (content), gtk_image_new_from_icon_name (removes ? "list-remove-symbolic"
                                                                           : "list-add-symbolic"));
  gtk_box_append (GTK_BOX (content),
                  g_object_new (GTK_TYPE_LABEL, "label", name, "xalign", 0.0, "hexpand", TRUE,
                                "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 14, NULL));
  gtk_box_append (GTK_BOX (content), GTK_WIDGET (counter.count));
  gtk_widget_add_css_class (GTK_WIDGET (counter.count), "count");

  if (removes)
    {
      counter.button =
          g_object_new (GTK_TYPE_BUTTON, "child", content, "tooltip-text", _ ("Remove one"), NULL);
      gtk_actionable_set_action_target (GTK_ACTIONABLE (counter.button), "u", index);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (counter.button), "row.remove-unit");
    }
  else if (fullness == SLOT_FULL)
    counter.button = g_object_new (GTK_TYPE_BUTTON, "child", content, "sensitive", FALSE, NULL);
  else if (slot->types != NULL && g_strv_length (slot->types) > 1)
    {
      counter.button = g_object_new (GTK_TYPE_MENU_BUTTON, "child", content, "tooltip-text",
                                     slot->name == NULL ? name : NULL, NULL);
      gtk_widget_set_halign (gtk_widget_get_parent (content), GTK_ALIGN_FILL);
      gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (counter.button), create_type_menu,
                                             self, NULL);
    }
  else
    {
      counter.button = g_object_new (GTK_TYPE_BUTTON, "child", content, "has-tooltip", TRUE, NULL);
      gtk_actionable_set_action_target (GTK_ACTIONABLE (counter.button), "(uu)", index, 0);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (counter.button), "row.add-unit");
      g_signal_connect (counter.button, "query-tooltip", G_CALLBACK (on_query_tooltip), self);
    }
  gtk_grid_attach (self->buttons, counter.button, (int) index % COLUMNS, (int) index / COLUMNS, 1,
                   1);
  g_array_index (self->counters, Counter, index) = counter;
}

static void
replace_counter (LvSlotsRow *self, guint index, Fullness fullness)
{
  GtkWidget *old = g_array_index (self->counters, Counter, index).button;
  gboolean had_focus = old != NULL && lv_widget_release_focus (old);

  if (old != NULL)
    gtk_grid_remove (self->buttons, old);
  make_counter (self, index, fullness);
  if (had_focus)
    gtk_widget_grab_focus (fullness == SLOT_FULL
                               ? GTK_WIDGET (self->quick_add)
                               : g_array_index (self->counters, Counter, index).button);
}

static gboolean
is_broken (const LvSlotReport *slot)
{
  return slot->filled < slot->min || slot->filled > slot->max;
}

static void
show_counter (LvSlotsRow *self, guint index, const LvSlotReport *slot)
{
  Counter *counter = &g_array_index (self->counters, Counter, index);
  gboolean over = slot->filled > slot->max;
  Fullness fullness = slot->filled == slot->max ? SLOT_FULL : over ? SLOT_OVER : SLOT_OPEN;

  if (counter->button != NULL && counter->filled == slot->filled)
    return;
  if (counter->button == NULL || counter->fullness != fullness)
    replace_counter (self, index, fullness);
  counter->filled = slot->filled;

  g_autofree char *name = lv_label_dup_slot (self->pack, self->type, index);
  g_autofree char *range = lv_slot_dup_range (slot->slot, self->pack);
  gboolean unbounded = slot->min == 0 && slot->max == LV_UNLIMITED;
  /* Translators: the units in a slot and how many it takes, as in "3 of 2–4" */
  g_autofree char *count = unbounded ? g_strdup_printf ("%d", slot->filled)
                                     : g_strdup_printf (_ ("%d of %s"), slot->filled, range);
  /* Translators: a button's spoken name, as in "Add Line Infantry (3 of 2–4)" */
  g_autofree char *spoken =
      g_strdup_printf (over ? _ ("Remove %s (%s)") : _ ("Add %s (%s)"), name, count);

  gtk_label_set_text (counter->count, count);
  lv_widget_set_css_class (counter->button, "broken", is_broken (slot));
  lv_widget_set_accessible_name (counter->button, spoken);
}

static void
lv_slots_row_show (LvArmyRow *row, const LvReport *report, LvPlace place)
{
  LvSlotsRow *self = LV_SLOTS_ROW (row);
  const LvDivisionReport *division = &report->divisions[place.division];

  if (self->pack != report->pack || self->type != division->is.division
      || self->scenario != report->scenario)
    {
      g_clear_pointer (&self->pack, lv_pack_unref);
      self->pack = lv_pack_ref (report->pack);
      self->type = division->is.division;
      self->scenario = report->scenario;
      lv_widget_remove_children (GTK_WIDGET (self->buttons));
      g_array_set_size (self->counters, 0);
      g_array_set_size (self->counters, division->n_slots);
    }
  for (guint i = 0; i < division->n_slots; i++)
    show_counter (self, i, &division->slots[i]);
  lv_quick_add_show (self->quick_add, report, place.division);
}

static GtkWidget *
lv_slots_row_get_main_control (LvArmyRow *row)
{
  const GArray *counters = LV_SLOTS_ROW (row)->counters;

  for (guint i = 0; i < counters->len; i++)
    if (gtk_widget_has_css_class (g_array_index (counters, Counter, i).button, "broken"))
      return g_array_index (counters, Counter, i).button;
  return counters->len > 0 ? GTK_WIDGET (LV_SLOTS_ROW (row)->quick_add) : NULL;
}

static void
lv_slots_row_finalize (GObject *object)
{
  LvSlotsRow *self = LV_SLOTS_ROW (object);

  g_clear_pointer (&self->pack, lv_pack_unref);
  g_array_unref (self->counters);

  G_OBJECT_CLASS (lv_slots_row_parent_class)->finalize (object);
}

static void
lv_slots_row_class_init (LvSlotsRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lv_slots_row_finalize;
  LV_ARMY_ROW_CLASS (klass)->show = lv_slots_row_show;
  LV_ARMY_ROW_CLASS (klass)->get_main_control = lv_slots_row_get_main_control;

  gtk_widget_class_install_action (widget_class, "row.add-unit", "(uu)", add_unit);
  gtk_widget_class_install_action (widget_class, "row.remove-unit", "u", remove_unit);

  g_type_ensure (LV_TYPE_QUICK_ADD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/livret/Livret/army/lv-slots-row.ui");
  gtk_widget_class_bind_template_child (widget_class, LvSlotsRow, buttons);
  gtk_widget_class_bind_template_child (widget_class, LvSlotsRow, quick_add);
}

static void
lv_slots_row_init (LvSlotsRow *self)
{
  self->counters = g_array_new (FALSE, TRUE, sizeof (Counter));
  gtk_widget_init_template (GTK_WIDGET (self));
  lv_army_row_accept_drops (LV_ARMY_ROW (self));
}
