#include "ui/army/lv-unit-menus.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/rules/lv-choices.h"
#include "core/engine/rules/lv-labels.h"
#include "ui/army/lv-row-details.h"
#include "ui/common/lv-widgets.h"

typedef struct
{
  gpointer row; /* weak */
  LvUnitChoice *choice;
} Item;

static void
item_free (gpointer data, GClosure *closure)
{
  Item *item = data;

  g_clear_weak_pointer (&item->row);
  lv_unit_choice_free (item->choice);
  g_free (item);
}

static void
on_chosen (GSimpleAction *action, GVariant *parameter, const Item *item)
{
  LvRowState state;

  if (item->row != NULL && lv_army_row_get_state (item->row, &state))
    lv_row_state_edit (&state, lv_choice_apply (state.roster, state.place, item->choice));
}

/* One action for each choice: a tick for an upgrade, and otherwise a radio button. */
static GMenu *
offer (GtkMenuButton *button, gpointer row, const LvRowState *state, LvAspect aspect)
{
  g_autoptr (GPtrArray) choices = lv_choices_list (state->report, state->place, aspect);
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  gboolean ticks = aspect == LV_ASPECT_UPGRADE;
  GMenu *menu = g_menu_new ();

  for (guint i = 0; choices->len > 0; i++)
    {
      LvUnitChoice *choice = g_ptr_array_steal_index (choices, 0);
      Item *item = g_new0 (Item, 1);
      g_autofree char *name = g_strdup_printf ("choice.%u", i);
      g_autofree char *label =
          choice->priced
              ? lv_army_dup_priced_label (state->report->pack, choice->name, choice->points)
              : g_strdup (choice->name);
      g_autoptr (GSimpleAction) action = g_simple_action_new_stateful (
          strchr (name, '.') + 1, ticks ? NULL : G_VARIANT_TYPE_BOOLEAN,
          g_variant_new_boolean (choice->taken));

      item->choice = choice;
      g_set_weak_pointer (&item->row, row);
      g_signal_connect_data (action, "activate", G_CALLBACK (on_chosen), item, item_free, 0);
      g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (action));
      lv_menu_append (menu, label, name, ticks ? NULL : g_variant_new_boolean (TRUE));
    }
  gtk_widget_insert_action_group (GTK_WIDGET (button), "choice", G_ACTION_GROUP (actions));
  return menu;
}

static void
step_down (GtkWidget *popover, gpointer steps)
{
  for (guint i = 0; i < GPOINTER_TO_UINT (steps); i++)
    gtk_widget_child_focus (popover, GTK_DIR_DOWN);
}

/* Makes @button's menu open on the choice that is taken, and not on its first. */
static void
open_on_taken (GtkMenuButton *button, const LvRowState *state, LvAspect aspect)
{
  g_autoptr (GPtrArray) choices = lv_choices_list (state->report, state->place, aspect);

  for (guint i = 0; i < choices->len; i++)
    if (((const LvUnitChoice *) choices->pdata[i])->taken)
      {
        g_signal_connect_after (gtk_menu_button_get_popover (button), "show",
                                G_CALLBACK (step_down), GUINT_TO_POINTER (i));
        return;
      }
}

static void
pop_up_choices (GtkMenuButton *button, gpointer row, LvAspect aspect)
{
  LvRowState state;

  if (!lv_army_row_get_state (row, &state))
    return;

  g_autoptr (GMenu) menu = offer (button, row, &state, aspect);
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
  open_on_taken (button, &state, aspect);
}

void
lv_unit_menu_grades (GtkMenuButton *button, gpointer row)
{
  pop_up_choices (button, row, LV_ASPECT_GRADE);
}

void
lv_unit_menu_sizes (GtkMenuButton *button, gpointer row)
{
  pop_up_choices (button, row, LV_ASPECT_SIZE);
}

void
lv_unit_menu_upgrades (GtkMenuButton *button, gpointer row)
{
  pop_up_choices (button, row, LV_ASPECT_UPGRADE);
}

static GMenu *
list_other_divisions (const LvRowState *state)
{
  GMenu *menu = g_menu_new ();

  for (guint i = 0; i < state->roster->n_divisions; i++)
    {
      g_autofree char *name = lv_label_dup_division (state->report, i);

      if (i != state->place.division)
        lv_menu_append (menu, name, "row.move-to", g_variant_new_uint32 (i));
    }
  return menu;
}

void
lv_unit_menu_more (GtkMenuButton *button, gpointer row)
{
  LvRowState state;

  if (!lv_army_row_get_state (row, &state))
    return;

  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) moves = g_menu_new ();
  g_autoptr (GMenu) last = g_menu_new ();
  g_autoptr (GMenu) types = offer (button, row, &state, LV_ASPECT_TYPE);
  g_autoptr (GMenu) divisions = list_other_divisions (&state);

  g_menu_append (menu, _ ("D_uplicate"), "row.duplicate");
  if (g_menu_model_get_n_items (G_MENU_MODEL (types)) > 1)
    g_menu_append_submenu (menu, _ ("Change _Type"), G_MENU_MODEL (types));
  lv_row_details_offer_for_unit (menu, &state);
  g_menu_append (moves, _ ("Move U_p"), "row.move-up");
  g_menu_append (moves, _ ("Move Do_wn"), "row.move-down");
  if (state.roster->n_divisions > 1)
    g_menu_append_submenu (moves, _ ("_Move To"), G_MENU_MODEL (divisions));
  g_menu_append (last, _ ("_Delete"), "row.delete");
  g_menu_append_section (menu, NULL, G_MENU_MODEL (moves));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (last));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}
