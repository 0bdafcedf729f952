#include "ui/army/lv-row-details.h"

#include "core/collection/lv-packing.h"
#include "core/engine/base/lv-i18n.h"
#include "ui/common/lv-dialogs.h"
#include "ui/common/lv-number-field.h"
#include "ui/common/lv-widgets.h"

#define MAX_REGIMENTS_OFFERED 60

static void
edit_unit (const LvRowState *state, const LvUnit *draft)
{
  g_autoptr (LvUnit) unit = lv_unit_new (draft);

  lv_row_state_edit (state, lv_roster_replace_unit (state->roster, state->place, unit));
}

static void
edit_division (const LvRowState *state, const LvDivision *draft)
{
  g_autoptr (LvDivision) division = lv_division_new (draft);

  lv_row_state_edit (state,
                     lv_roster_replace_division (state->roster, state->place.division, division));
}

/* Asks for @field's value. The row may be recycled meanwhile, so @answered is given the view, and
 * the field has the id of the unit or Division as its name. */
static void
ask (const LvRowState *state, const char *id, const char *heading, const char *body,
     GtkWidget *field, GCallback answered)
{
  AdwMessageDialog *dialog =
      lv_dialog_new_message (GTK_WIDGET (state->view), heading, body, _ ("_Cancel"));

  gtk_widget_set_name (field, id);
  lv_widget_set_accessible_name (field, heading);
  adw_message_dialog_set_extra_child (dialog, field);
  adw_message_dialog_add_response (dialog, "go", _ ("_Apply"));
  adw_message_dialog_set_response_appearance (dialog, "go", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "go");
  g_signal_connect_object (dialog, "response::go", answered, state->view, G_CONNECT_DEFAULT);
  gtk_window_present (GTK_WINDOW (dialog));
  gtk_widget_grab_focus (field);
}

static LvRowState
get_present_state (LvArmyView *view)
{
  return (LvRowState){ view, .roster = lv_document_get_roster (lv_army_view_get_document (view)) };
}

/* Units */

static void
change_unit (GtkWidget *row, const char *name, GVariant *text)
{
  LvRowState state;

  if (!lv_army_row_get_state (row, &state))
    return;

  LvUnit draft = *lv_roster_get_unit (state.roster, state.place);
  if (g_str_equal (name, "row.lock"))
    draft.locked = !draft.locked;
  else if (g_str_equal (name, "row.set-name"))
    draft.name = g_variant_get_string (text, NULL);
  else
    draft.army = g_variant_get_string (text, NULL);
  edit_unit (&state, &draft);
}

static void
on_note_given (AdwMessageDialog *dialog, const char *response, LvArmyView *view)
{
  GtkWidget *entry = adw_message_dialog_get_extra_child (dialog);
  LvRowState state = get_present_state (view);

  if (!lv_roster_find_unit (state.roster, gtk_widget_get_name (entry), &state.place))
    return;

  LvUnit draft = *lv_roster_get_unit (state.roster, state.place);
  draft.note = gtk_editable_get_text (GTK_EDITABLE (entry));
  edit_unit (&state, &draft);
}

static void
ask_for_note (GtkWidget *row, const char *name, GVariant *parameter)
{
  LvRowState state;

  if (!lv_army_row_get_state (row, &state))
    return;

  const LvUnit *unit = lv_roster_get_unit (state.roster, state.place);
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", unit->note != NULL ? unit->note : "",
                                   "activates-default", TRUE, NULL);
  ask (&state, unit->id, _ ("Note"), _ ("It is printed beside the unit."), entry,
       G_CALLBACK (on_note_given));
}

void
lv_row_details_install_for_unit (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "row.lock", NULL, change_unit);
  gtk_widget_class_install_action (widget_class, "row.set-name", "s", change_unit);
  gtk_widget_class_install_action (widget_class, "row.set-army", "s", change_unit);
  gtk_widget_class_install_action (widget_class, "row.note", NULL, ask_for_note);
}

static void
offer_regiments (GMenu *menu, const LvRowState *state, const LvUnitReport *unit)
{
  const LvCollection *collection =
      lv_context_get_collection_for (lv_army_view_get_context (state->view), state->report);
  g_auto (GStrv) names =
      collection != NULL ? lv_collection_dup_names (collection, state->report, unit) : NULL;
  g_autoptr (GMenu) regiments = g_menu_new ();

  if (names == NULL || names[0] == NULL)
    return;
  for (guint i = 0; names[i] != NULL && i < MAX_REGIMENTS_OFFERED; i++)
    lv_menu_append (regiments, names[i], "row.set-name", g_variant_new_string (names[i]));
  g_menu_append_submenu (menu, _ ("My _Regiments"), G_MENU_MODEL (regiments));
}

static void
offer_armies (GMenu *menu, const LvRowState *state)
{
  const LvPack *pack = state->report->pack;
  g_autoptr (GMenu) armies = g_menu_new ();

  for (guint i = 0; i < pack->armies->len; i++)
    {
      const LvArmy *army = pack->armies->pdata[i];
      gboolean own = army == state->report->divisions[state->place.division].is.army;

      lv_menu_append (armies, lv_pack_name (pack, army), "row.set-army",
                      g_variant_new_string (own ? "" : army->entry.id));
    }
  g_menu_append_submenu (menu, _ ("Change _Army"), G_MENU_MODEL (armies));
}

static void
offer_lock (GMenu *menu, const LvRowState *state, gboolean locked)
{
  if (locked || !state->report->scenario)
    g_menu_append (menu, locked ? _ ("Un_lock") : _ ("_Lock"), "row.lock");
}

void
lv_row_details_offer_for_unit (GMenu *menu, const LvRowState *state)
{
  const LvReport *report = state->report;
  const LvUnitReport *unit = &report->divisions[state->place.division].units[state->place.unit];

  offer_regiments (menu, state, unit);
  if (unit->unit->army != NULL || (report->scenario && report->pack->armies->len > 1))
    offer_armies (menu, state);
  if (unit->unit->note != NULL || report->scenario)
    g_menu_append (menu, _ ("_Note…"), "row.note");
  offer_lock (menu, state, unit->unit->locked);
}

/* Divisions */

static void
lock_division (GtkWidget *row, const char *name, GVariant *parameter)
{
  LvRowState state;

  if (!lv_army_row_get_state (row, &state))
    return;

  LvDivision draft = *state.roster->divisions[state.place.division];
  draft.locked = !draft.locked;
  edit_division (&state, &draft);
}

static void
on_arrival_given (AdwMessageDialog *dialog, const char *response, LvArmyView *view)
{
  GtkWidget *field = adw_message_dialog_get_extra_child (dialog);
  LvRowState state = get_present_state (view);
  int index = lv_roster_find_division (state.roster, gtk_widget_get_name (field));

  if (index < 0)
    return;

  LvDivision draft = *state.roster->divisions[index];
  state.place.division = index;
  lv_number_field_peek (GTK_SPIN_BUTTON (field), &draft.arrival);
  edit_division (&state, &draft);
}

static void
ask_for_arrival (GtkWidget *row, const char *name, GVariant *parameter)
{
  LvRowState state;

  if (!lv_army_row_get_state (row, &state))
    return;

  const LvDivision *division = state.roster->divisions[state.place.division];
  GtkWidget *field = gtk_spin_button_new_with_range (0, LV_MAX_TURN, 1);

  lv_number_field_set_up (GTK_SPIN_BUTTON (field));
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (field), division->arrival);
  ask (&state, division->id, _ ("Turn of Arrival"), _ ("With 0, the Division starts on the table."),
       field, G_CALLBACK (on_arrival_given));
}

void
lv_row_details_install_for_division (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "row.lock", NULL, lock_division);
  gtk_widget_class_install_action (widget_class, "row.arrival", NULL, ask_for_arrival);
}

void
lv_row_details_offer_for_division (GMenu *menu, const LvRowState *state)
{
  const LvDivision *division = state->roster->divisions[state->place.division];

  if (division->arrival > 0 || state->report->scenario)
    g_menu_append (menu, _ ("Turn of _Arrival…"), "row.arrival");
  offer_lock (menu, state, division->locked);
}
