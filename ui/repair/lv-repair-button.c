#include "ui/repair/lv-repair-button.h"

#include "core/engine/rules/lv-labels.h"
#include "ui/common/lv-widgets.h"

struct _LvRepairButton
{
  GtkButton parent_instance;

  GtkLabel *sentence;
  GtkLabel *points;
};

G_DEFINE_FINAL_TYPE (LvRepairButton, lv_repair_button, GTK_TYPE_BUTTON)

void
lv_repair_button_show (LvRepairButton *self, const LvRepair *repair)
{
  g_autofree char *points = lv_label_dup_signed (repair->points.value);
  g_autofree char *text = lv_repair_dup_text (repair);
  g_autofree char *tip =
      lv_standing_needs_notice (repair->points.standing) && repair->points.value != 0
          ? g_strdup_printf ("%s (%s)", text, lv_standing_get_label (repair->points.standing))
          : g_strdup (text);

  if (g_strcmp0 (gtk_widget_get_tooltip_text (GTK_WIDGET (self)), tip) == 0)
    return;
  gtk_label_set_text (self->sentence, repair->sentence);
  gtk_label_set_text (self->points, points);
  gtk_widget_set_visible (GTK_WIDGET (self->points), repair->points.value != 0);
  lv_widget_set_name_and_tip (GTK_WIDGET (self), tip);
}

static void
lv_repair_button_class_init (LvRepairButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/livret/Livret/repair/lv-repair-button.ui");
  gtk_widget_class_bind_template_child (widget_class, LvRepairButton, sentence);
  gtk_widget_class_bind_template_child (widget_class, LvRepairButton, points);
}

static void
lv_repair_button_init (LvRepairButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
