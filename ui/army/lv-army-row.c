#include "core/engine/base/lv-i18n.h"
#include "ui/army/lv-army-rows.h"
#include "ui/common/lv-dialogs.h"
#include "ui/common/lv-widgets.h"

typedef struct
{
  LvArmyView *view; /* lent: the view unbinds its rows before it goes */
  LvArmyItem *item;
  gboolean refreshing;
} LvArmyRowPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (LvArmyRow, lv_army_row, GTK_TYPE_GRID)

static void
lv_army_row_dispose (GObject *object)
{
  lv_army_row_bind (LV_ARMY_ROW (object), NULL, NULL);

  G_OBJECT_CLASS (lv_army_row_parent_class)->dispose (object);
}

/* GTK 4.8 unmaps the rows that are out of sight until it next lays the list out, and the controls
 * of such a row take neither the focus nor keys. A woken row would be drawn where it was last seen,
 * over other rows, so it waits beside the list. */
static void
wake (GtkWidget *row)
{
  GtkWidget *item = gtk_widget_get_parent (row);
  GtkAllocation box;

  if (gtk_widget_get_child_visible (item))
    return;
  gtk_widget_set_child_visible (item, TRUE);
  gtk_widget_get_allocation (item, &box);
  if (gtk_widget_get_height (row) == 0)
    return;

  int least = 0;

  gtk_widget_measure (item, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  box.width = MAX (box.width, least);
  gtk_widget_measure (item, GTK_ORIENTATION_VERTICAL, box.width, &box.height, NULL, NULL, NULL);
  box.x = -box.width;
  gtk_widget_size_allocate (item, &box, -1);
}

/* Goes through the children in order. GTK would sort them by their heights on the screen, where a
 * pixel's difference puts a name after the rest of its row. */
static gboolean
lv_army_row_focus (GtkWidget *row, GtkDirectionType direction)
{
  gboolean back =
      direction == GTK_DIR_TAB_BACKWARD || direction == GTK_DIR_UP || direction == GTK_DIR_LEFT;
  GtkWidget *child = back ? gtk_widget_get_last_child (row) : gtk_widget_get_first_child (row);

  wake (row);
  if (lv_widget_holds_focus (row))
    child = gtk_widget_get_focus_child (row);
  while (child != NULL && !gtk_widget_child_focus (child, direction))
    child = back ? gtk_widget_get_prev_sibling (child) : gtk_widget_get_next_sibling (child);
  return child != NULL;
}

/* The list asks for this when ↑ or ↓ comes to the row. It would otherwise keep the focus on its own
 * item, where none of the row's keys work. */
static gboolean
lv_army_row_grab_focus (GtkWidget *row)
{
  GtkWidget *control = LV_ARMY_ROW_GET_CLASS (row)->get_main_control (LV_ARMY_ROW (row));

  wake (row);

  /* A spin button would take the next ↑ as an edit. */
  if (control == NULL || GTK_IS_SPIN_BUTTON (control))
    return lv_widget_focus_inside (row);
  return lv_widget_holds_focus (row) || gtk_widget_grab_focus (control);
}

/* The list would swallow ← and →. */
static gboolean
step_along (GtkWidget *row, GVariant *forwards, gpointer data)
{
  gtk_widget_child_focus (row, g_variant_get_boolean (forwards) ? GTK_DIR_TAB_FORWARD
                                                                : GTK_DIR_TAB_BACKWARD);
  return TRUE;
}

static void
lv_army_row_class_init (LvArmyRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lv_army_row_dispose;
  widget_class->focus = lv_army_row_focus;
  widget_class->grab_focus = lv_army_row_grab_focus;
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Left, 0, step_along, "b", FALSE);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Right, 0, step_along, "b", TRUE);
}

static void
lv_army_row_init (LvArmyRow *self)
{
}

void
lv_army_row_bind (LvArmyRow *self, LvArmyView *view, LvArmyItem *item)
{
  LvArmyRowPrivate *priv = lv_army_row_get_instance_private (self);

  priv->view = view;
  g_set_object (&priv->item, item);
  if (item != NULL)
    lv_army_row_refresh (self);
}

void
lv_army_row_refresh (LvArmyRow *self)
{
  LvArmyRowPrivate *priv = lv_army_row_get_instance_private (self);

  if (priv->item->removed)
    return;
  priv->refreshing = TRUE;
  LV_ARMY_ROW_GET_CLASS (self)->show (self, lv_army_view_get_report (priv->view),
                                      priv->item->place);
  priv->refreshing = FALSE;
}

void
lv_army_row_take_focus (LvArmyRow *self)
{
  GtkWidget *control = LV_ARMY_ROW_GET_CLASS (self)->get_main_control (self);

  wake (GTK_WIDGET (self));
  if (control != NULL)
    gtk_widget_grab_focus (control);
  gtk_window_set_focus_visible (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), TRUE);
}

void
lv_army_row_go_to_next_name (LvArmyRow *self)
{
  LvArmyRowPrivate *priv = lv_army_row_get_instance_private (self);

  if (priv->item != NULL)
    lv_army_view_reveal_next_name (priv->view, priv->item);
}

gboolean
lv_army_row_is_folded (LvArmyRow *self)
{
  LvArmyRowPrivate *priv = lv_army_row_get_instance_private (self);

  return lv_army_view_is_folded (priv->view, priv->item->id);
}

LvArmyItem *
lv_army_row_get_item (LvArmyRow *self)
{
  return ((LvArmyRowPrivate *) lv_army_row_get_instance_private (self))->item;
}

gboolean
lv_army_row_get_state (gpointer row, LvRowState *state)
{
  LvArmyRowPrivate *priv = lv_army_row_get_instance_private (row);

  if (priv->item == NULL || priv->item->removed || priv->refreshing)
    return FALSE;

  const LvReport *report = lv_army_view_get_report (priv->view);

  *state = (LvRowState){ priv->view, report, report->roster, priv->item->place };
  return TRUE;
}

LvArmyView *
lv_army_row_get_view (gpointer row)
{
  LvArmyRowPrivate *priv = lv_army_row_get_instance_private (row);

  return priv->view;
}

gboolean
lv_army_row_is_checked (LvArmyRow *self)
{
  LvArmyRowPrivate *priv = lv_army_row_get_instance_private (self);

  return lv_document_get_report (lv_army_view_get_document (priv->view)) != NULL;
}

void
lv_row_state_edit (const LvRowState *state, LvRoster *roster)
{
  g_autoptr (GError) error = NULL;

  if (!lv_roster_check_size (roster, &error))
    lv_dialog_toast (GTK_WIDGET (state->view), error->message);
  lv_document_edit (lv_army_view_get_document (state->view), roster);
}

void
lv_row_state_edit_and_reveal (const LvRowState *state, LvRoster *roster, LvRowKind kind,
                              const char *id)
{
  g_autofree char *kept = g_strdup (id);

  lv_row_state_edit (state, roster);
  lv_army_view_reveal (state->view, kind, kept);
}

void
lv_row_state_edit_text (const LvRowState *state, LvRoster *roster, gpointer field)
{
  g_autofree char *key =
      g_strdup_printf ("%p %u %u", field, state->place.division, state->place.unit);

  lv_document_edit_text (lv_army_view_get_document (state->view), roster, key);
}

static GdkContentProvider *
on_drag_prepare (LvArmyRow *self, double x, double y, GtkDragSource *source)
{
  g_autoptr (GdkPaintable) live = gtk_widget_paintable_new (GTK_WIDGET (self));
  g_autoptr (GdkPaintable) picture = gdk_paintable_get_current_image (live);

  gtk_drag_source_set_icon (source, picture, (int) x, (int) y);
  return gdk_content_provider_new_typed (LV_TYPE_ARMY_ITEM, lv_army_row_get_item (self));
}

void
lv_army_row_add_drag_handle (LvArmyRow *self, GtkWidget *handle)
{
  GtkDragSource *source = gtk_drag_source_new ();

  gtk_drag_source_set_actions (source, GDK_ACTION_MOVE);
  g_signal_connect_swapped (source, "prepare", G_CALLBACK (on_drag_prepare), self);
  gtk_widget_add_controller (handle, GTK_EVENT_CONTROLLER (source));
  gtk_widget_set_cursor_from_name (handle, "grab");
}

/* What is dropped takes the place of the row that it lands on. */
static gboolean
on_drop (LvArmyRow *self, const GValue *value)
{
  const LvArmyItem *dropped = g_value_get_object (value);
  LvRowState state;
  LvPlace from;

  if (!lv_army_row_get_state (self, &state))
    return FALSE;

  if (dropped->kind == LV_ROW_DIVISION)
    {
      int index = lv_roster_find_division (state.roster, dropped->id);

      if (index >= 0)
        lv_row_state_edit (&state,
                           lv_roster_move_division (state.roster, index, state.place.division));
      return index >= 0;
    }
  if (!lv_roster_find_unit (state.roster, dropped->id, &from))
    return FALSE;

  LvPlace to = state.place;

  if (to.division == from.division)
    to.unit = MIN (to.unit, state.roster->divisions[to.division]->n_units - 1);
  lv_row_state_edit (&state, lv_roster_move_unit (state.roster, from, to));
  return TRUE;
}

void
lv_army_row_accept_drops (LvArmyRow *self)
{
  GtkDropTarget *target = gtk_drop_target_new (LV_TYPE_ARMY_ITEM, GDK_ACTION_MOVE);

  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
}

void
lv_army_row_class_add_keys (GtkWidgetClass *widget_class)
{
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Up, GDK_ALT_MASK, "row.move-up", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Down, GDK_ALT_MASK, "row.move-down",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_d, GDK_CONTROL_MASK, "row.duplicate",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Delete, GDK_ALT_MASK, "row.delete",
                                       NULL);
}

char *
lv_army_dup_priced_label (const LvPack *pack, const char *name, int points)
{
  if (!pack->has_points)
    return g_strdup (name);
  return g_strdup_printf (LV_N ("%s — %d point", "%s — %d points", ABS (points)), name, points);
}
