#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/rules/lv-defaults.h"
#include "ui/army/lv-army-rows.h"
#include "ui/army/lv-division-menus.h"
#include "ui/common/lv-widgets.h"

/* The end of the list: Add Division, and the notes. */

struct _LvEndRow
{
  LvArmyRow parent_instance;

  GtkWidget *hint;
  GtkWidget *build;
  GtkMenuButton *add;
  GtkTextBuffer *notes;
};

G_DEFINE_FINAL_TYPE (LvEndRow, lv_end_row, LV_TYPE_ARMY_ROW)

static char *
dup_notes (LvEndRow *self)
{
  char *text = NULL;

  g_object_get (self->notes, "text", &text, NULL);
  return text;
}

static void
on_notes_changed (LvEndRow *self)
{
  LvRowState state;

  if (!lv_army_row_get_state (self, &state))
    return;

  g_autofree char *notes = dup_notes (self);
  LvRoster draft = *state.roster;

  draft.notes = notes;
  lv_row_state_edit_text (&state, lv_roster_new (&draft), self->notes);
}

static void
add_division (GtkWidget *row, const char *name, GVariant *parameter)
{
  const char *army_id = NULL;
  const char *type_id = NULL;
  LvRowState state;

  if (!lv_army_row_get_state (row, &state))
    return;
  g_variant_get (parameter, "(&s&s)", &army_id, &type_id);

  const LvArmy *army = lv_entries_find (state.report->pack->armies, army_id);
  const LvDivisionType *type = army != NULL ? lv_entries_find (army->divisions, type_id) : NULL;

  if (type == NULL)
    return;

  g_autoptr (LvDivision) division =
      lv_division_new_default (state.report->pack, state.roster, army, type);

  lv_army_view_note_stock (state.view, division);
  lv_row_state_edit_and_reveal (
      &state, lv_roster_insert_division (state.roster, state.roster->n_divisions, division),
      LV_ROW_SLOTS, division->id);
}

static void
create_menu (GtkMenuButton *button, gpointer row)
{
  LvRowState state;

  if (!lv_army_row_get_state (row, &state) || state.report->army == NULL)
    return;

  g_autoptr (GMenu) menu = lv_division_menu_new_add (state.report);

  g_menu_append (menu, _ ("From a _Template…"), "win.insert-template");
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
lv_end_row_show (LvArmyRow *row, const LvReport *report, LvPlace place)
{
  LvEndRow *self = LV_END_ROW (row);
  g_autofree char *typed = dup_notes (self);
  g_autofree char *shown = lv_text_clean_paragraphs (typed);
  const char *notes = report->roster->notes;

  if (g_strcmp0 (shown, notes) != 0)
    gtk_text_buffer_set_text (self->notes, notes != NULL ? notes : "", -1);
  gtk_widget_set_visible (self->hint, report->roster->n_divisions == 0);
  gtk_widget_set_visible (self->build, report->roster->n_divisions == 0 && report->limit > 0);
  gtk_widget_set_sensitive (GTK_WIDGET (self->add), report->army != NULL);
}

static GtkWidget *
lv_end_row_get_main_control (LvArmyRow *row)
{
  return GTK_WIDGET (LV_END_ROW (row)->add);
}

static void
lv_end_row_class_init (LvEndRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  LV_ARMY_ROW_CLASS (klass)->show = lv_end_row_show;
  LV_ARMY_ROW_CLASS (klass)->get_main_control = lv_end_row_get_main_control;

  gtk_widget_class_install_action (widget_class, "row.add-division", "(ss)", add_division);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/livret/Livret/army/lv-end-row.ui");
  gtk_widget_class_bind_template_child (widget_class, LvEndRow, hint);
  gtk_widget_class_bind_template_child (widget_class, LvEndRow, build);
  gtk_widget_class_bind_template_child (widget_class, LvEndRow, add);
  gtk_widget_class_bind_template_child (widget_class, LvEndRow, notes);
  gtk_widget_class_bind_template_callback (widget_class, on_notes_changed);
}

static void
lv_end_row_init (LvEndRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->add, create_menu, self, NULL);
  lv_widget_set_accessible_name (GTK_WIDGET (self->add), _ ("Add Division"));
}
