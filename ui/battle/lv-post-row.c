#include "ui/battle/lv-post-row.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/rules/lv-labels.h"
#include "ui/common/lv-widgets.h"

struct _LvPostRow
{
  GtkListBoxRow parent_instance;

  GtkLabel *title;
  GtkLabel *details;
  GtkToggleButton *table;
  GtkToggleButton *reserve;
  GtkToggleButton *flank;
  GtkToggleButton *pin;

  gboolean showing; /* the buttons are being set, not pressed */
};

G_DEFINE_FINAL_TYPE (LvPostRow, lv_post_row, GTK_TYPE_LIST_BOX_ROW)

static GtkToggleButton *
get_button (LvPostRow *self, LvPost post)
{
  GtkToggleButton *buttons[] = { self->table, self->reserve, self->flank };

  return buttons[post];
}

static void
on_post_toggled (LvPostRow *self, GtkToggleButton *button)
{
  for (LvPost post = LV_POST_TABLE; post <= LV_POST_FLANK; post++)
    if (!self->showing && button == get_button (self, post)
        && gtk_toggle_button_get_active (button))
      gtk_widget_activate_action (GTK_WIDGET (self), "reserves.post", "(ii)",
                                  gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (self)), post);
}

static void
on_pin_toggled (LvPostRow *self, GtkToggleButton *button)
{
  if (!self->showing)
    gtk_widget_activate_action (GTK_WIDGET (self), "reserves.pin", "(ib)",
                                gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (self)),
                                gtk_toggle_button_get_active (button));
}

/* ↑ and ↓ keep to a column. Past either end they leave the list, as Tab does. */
static gboolean
step (GtkWidget *row, GVariant *down, gpointer data)
{
  LvPostRow *self = LV_POST_ROW (row);
  gboolean forwards = g_variant_get_boolean (down);
  GtkWidget *sibling =
      forwards ? gtk_widget_get_next_sibling (row) : gtk_widget_get_prev_sibling (row);

  if (!LV_IS_POST_ROW (sibling))
    {
      gtk_widget_grab_focus (GTK_WIDGET (forwards ? self->pin : self->table));
      return gtk_widget_child_focus (GTK_WIDGET (gtk_widget_get_root (row)),
                                     forwards ? GTK_DIR_TAB_FORWARD : GTK_DIR_TAB_BACKWARD);
    }
  for (LvPost post = LV_POST_TABLE; post <= LV_POST_FLANK; post++)
    if (gtk_widget_is_focus (GTK_WIDGET (get_button (self, post))))
      return gtk_widget_grab_focus (GTK_WIDGET (get_button (LV_POST_ROW (sibling), post)));
  return gtk_widget_grab_focus (GTK_WIDGET (LV_POST_ROW (sibling)->pin));
}

static void
lv_post_row_class_init (LvPostRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_add_binding (widget_class, GDK_KEY_Up, 0, step, "b", FALSE);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Down, 0, step, "b", TRUE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/livret/Livret/battle/lv-post-row.ui");
  gtk_widget_class_bind_template_child (widget_class, LvPostRow, title);
  gtk_widget_class_bind_template_child (widget_class, LvPostRow, details);
  gtk_widget_class_bind_template_child (widget_class, LvPostRow, table);
  gtk_widget_class_bind_template_child (widget_class, LvPostRow, reserve);
  gtk_widget_class_bind_template_child (widget_class, LvPostRow, flank);
  gtk_widget_class_bind_template_child (widget_class, LvPostRow, pin);
  gtk_widget_class_bind_template_callback (widget_class, on_post_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_pin_toggled);
}

static void
lv_post_row_init (LvPostRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
show_name (LvPostRow *self, const char *name)
{
  /* Translators: %s is a Division. */
  g_autofree char *tip =
      g_strdup_printf (_ ("Pin %s: suggest only set-ups that leave it on this side"), name);

  gtk_label_set_text (self->title, name);
  lv_widget_set_name_and_tip (GTK_WIDGET (self->pin), tip);
  for (LvPost post = LV_POST_TABLE; post <= LV_POST_FLANK; post++)
    gtk_accessible_update_property (GTK_ACCESSIBLE (get_button (self, post)),
                                    GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, name, -1);
}

static char *
dup_details (const LvReport *report, guint index)
{
  const LvDivisionReport *division = &report->divisions[index];
  const LvCounter *flank = lv_plan_get_flank_number (report, index);
  g_autofree char *strength =
      lv_plan_dup_strength (report, division->reserve_units, division->points.value);

  if (flank == NULL)
    return g_steal_pointer (&strength);

  g_autofree char *modifier = lv_label_dup_counter_value (flank);
  return g_strdup_printf ("%s · %s %s", strength, lv_label_get_counter_name (report, flank),
                          modifier);
}

void
lv_post_row_show (LvPostRow *self, const LvReport *report, guint division, LvPost post,
                  gboolean pinned)
{
  g_autofree char *name = lv_label_dup_division (report, division);
  g_autofree char *details = dup_details (report, division);

  if (!g_str_equal (name, gtk_label_get_text (self->title)))
    show_name (self, name);
  if (!g_str_equal (details, gtk_label_get_text (self->details)))
    gtk_label_set_text (self->details, details);

  self->showing = TRUE;
  gtk_toggle_button_set_active (get_button (self, post), TRUE);
  gtk_toggle_button_set_active (self->pin, pinned);
  self->showing = FALSE;
}
