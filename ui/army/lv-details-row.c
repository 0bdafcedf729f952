#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/rules/lv-labels.h"
#include "core/engine/rules/lv-terms.h"
#include "ui/army/lv-army-rows.h"
#include "ui/common/lv-number-field.h"
#include "ui/common/lv-widgets.h"

/* The top of the list: its name, player, commander and points limit. */

struct _LvDetailsRow
{
  LvArmyRow parent_instance;

  GtkEntry *name;
  GtkLabel *army;
  GtkMenuButton *choose_army; /* shown only if the pack lacks the list's army */
  GtkEntry *player;
  GtkLabel *commander_label;
  GtkEntry *commander;
  GtkWidget *limit_box;
  GtkSpinButton *limit;
  GtkCheckButton *scenario;
};

G_DEFINE_FINAL_TYPE (LvDetailsRow, lv_details_row, LV_TYPE_ARMY_ROW)

/* Not if the list is somebody else's. */
static void
remember_player (const LvRowState *state, const char *name)
{
  GSettings *settings = lv_context_get_settings (lv_army_view_get_context (state->view));
  g_autofree char *known = g_settings_get_string (settings, "player");

  if (g_str_equal (known, state->roster->player != NULL ? state->roster->player : ""))
    g_settings_set_string (settings, "player", name);
}

static void
on_typed (LvDetailsRow *self, GtkEntry *entry)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (entry));
  LvRowState state;

  if (!lv_army_row_get_state (self, &state))
    return;

  LvRoster draft = *state.roster;

  if (entry == self->name)
    draft.name = text;
  else if (entry == self->player)
    {
      draft.player = text;
      remember_player (&state, text);
    }
  else
    draft.commander = text;
  lv_row_state_edit_text (&state, lv_roster_new (&draft), entry);
}

static void
on_entered (LvDetailsRow *self, GtkEntry *entry)
{
  if (entry == self->commander)
    lv_army_row_go_to_next_name (LV_ARMY_ROW (self));
  else
    gtk_widget_grab_focus (GTK_WIDGET (entry == self->name ? self->player : self->commander));
}

static void
on_limit_changed (LvDetailsRow *self)
{
  LvRowState state;

  if (!lv_army_row_get_state (self, &state))
    return;

  LvRoster draft = *state.roster;

  lv_number_field_peek (self->limit, &draft.limit);
  lv_row_state_edit_text (&state, lv_roster_new (&draft), self->limit);
}

/* A list that was never anything else gets the limit that was last used. */
static void
on_scenario_toggled (LvDetailsRow *self)
{
  LvRowState state;

  if (!lv_army_row_get_state (self, &state))
    return;

  LvRoster draft = *state.roster;

  draft.scenario = gtk_check_button_get_active (self->scenario);
  if (!draft.scenario && draft.limit == 0 && state.report->pack->has_points)
    draft.limit = g_settings_get_int (
        lv_context_get_settings (lv_army_view_get_context (state.view)), "points-limit");
  lv_row_state_edit (&state, lv_roster_new (&draft));
}

static void
set_army (GtkWidget *row, const char *name, GVariant *id)
{
  LvRowState state;

  if (!lv_army_row_get_state (row, &state))
    return;

  LvRoster draft = *state.roster;

  draft.army = g_variant_get_string (id, NULL);
  lv_row_state_edit_and_reveal (&state, lv_roster_new (&draft), LV_ROW_DETAILS, NULL);
}

static void
create_army_menu (GtkMenuButton *button, gpointer row)
{
  g_autoptr (GMenu) menu = g_menu_new ();
  LvRowState state;

  if (!lv_army_row_get_state (row, &state))
    return;

  for (guint i = 0; i < state.report->pack->armies->len; i++)
    {
      const LvArmy *army = state.report->pack->armies->pdata[i];

      lv_menu_append (menu, lv_pack_name (state.report->pack, army), "row.set-army",
                      g_variant_new_string (army->entry.id));
    }
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static gboolean
needs_army (const LvReport *report)
{
  return report->army == NULL && report->pack->armies->len > 0
         && g_str_equal (report->roster->game, report->pack->game);
}

/* Leaves the text alone while it says @limit, as it does when the user is typing. */
static void
show_limit (LvDetailsRow *self, int limit)
{
  int shown;

  lv_number_field_peek (self->limit, &shown);
  if (shown == limit && gtk_adjustment_get_upper (gtk_spin_button_get_adjustment (self->limit)) > 0)
    return;

  /* A list with no limit shows 0, so that any limit that is typed is a change. */
  gtk_spin_button_set_range (self->limit, MIN (limit, 1), LV_MAX_LIMIT);
  gtk_spin_button_set_value (self->limit, limit);
}

static void
lv_details_row_show (LvArmyRow *row, const LvReport *report, LvPlace place)
{
  LvDetailsRow *self = LV_DETAILS_ROW (row);
  const LvRoster *roster = report->roster;
  const char *commander = lv_pack_text (report->pack, report->pack->commander->name);
  int limit = report->terms != NULL ? report->limit : roster->limit;
  g_autofree char *game = lv_pack_dup_title (report->pack);
  g_autofree char *event =
      report->terms != NULL ? lv_text_isolate (lv_terms_get_event_name (report->terms)) : NULL;
  g_autofree char *army = g_strjoin (" · ", lv_label_get_army (report), game, event, NULL);

  lv_editable_show_text (GTK_EDITABLE (self->name), roster->name);
  lv_editable_show_text (GTK_EDITABLE (self->player), roster->player);
  lv_editable_show_text (GTK_EDITABLE (self->commander), roster->commander);
  lv_label_show_text (self->army, army);
  gtk_widget_set_visible (GTK_WIDGET (self->choose_army), needs_army (report));
  lv_label_show_text (self->commander_label, commander != NULL ? commander : _ ("Commander"));

  show_limit (self, limit);
  gtk_widget_set_sensitive (GTK_WIDGET (self->limit), report->terms == NULL);
  gtk_widget_set_visible (self->limit_box,
                          !report->scenario
                              && (report->pack->has_points || !lv_army_row_is_checked (row)));
  gtk_check_button_set_active (self->scenario, roster->scenario);
  gtk_widget_set_visible (GTK_WIDGET (self->scenario), report->terms == NULL);
}

static GtkWidget *
lv_details_row_get_main_control (LvArmyRow *row)
{
  LvDetailsRow *self = LV_DETAILS_ROW (row);
  gboolean has_limit = gtk_widget_get_visible (self->limit_box)
                       && gtk_widget_get_sensitive (GTK_WIDGET (self->limit));

  if (gtk_widget_get_visible (GTK_WIDGET (self->choose_army)))
    return GTK_WIDGET (self->choose_army);
  return has_limit ? GTK_WIDGET (self->limit) : GTK_WIDGET (self->name);
}

static void
lv_details_row_class_init (LvDetailsRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  LV_ARMY_ROW_CLASS (klass)->show = lv_details_row_show;
  LV_ARMY_ROW_CLASS (klass)->get_main_control = lv_details_row_get_main_control;

  gtk_widget_class_install_action (widget_class, "row.set-army", "s", set_army);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/livret/Livret/army/lv-details-row.ui");
  gtk_widget_class_bind_template_child (widget_class, LvDetailsRow, name);
  gtk_widget_class_bind_template_child (widget_class, LvDetailsRow, army);
  gtk_widget_class_bind_template_child (widget_class, LvDetailsRow, choose_army);
  gtk_widget_class_bind_template_child (widget_class, LvDetailsRow, player);
  gtk_widget_class_bind_template_child (widget_class, LvDetailsRow, commander_label);
  gtk_widget_class_bind_template_child (widget_class, LvDetailsRow, commander);
  gtk_widget_class_bind_template_child (widget_class, LvDetailsRow, limit_box);
  gtk_widget_class_bind_template_child (widget_class, LvDetailsRow, limit);
  gtk_widget_class_bind_template_child (widget_class, LvDetailsRow, scenario);
  gtk_widget_class_bind_template_callback (widget_class, on_scenario_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_limit_changed);
}

static void
lv_details_row_init (LvDetailsRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  lv_number_field_set_up (self->limit);
  gtk_menu_button_set_create_popup_func (self->choose_army, create_army_menu, self, NULL);
  lv_widget_set_accessible_name (GTK_WIDGET (self->choose_army), _ ("Change Army"));
}
