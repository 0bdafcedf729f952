#include "ui/verdict/lv-number-row.h"

struct _LvNumberRow
{
  GtkListBoxRow parent_instance;

  GtkLabel *name;
  GtkLabel *standing;
  GtkLabel *value;
};

G_DEFINE_FINAL_TYPE (LvNumberRow, lv_number_row, GTK_TYPE_LIST_BOX_ROW)

void
lv_number_row_show (LvNumberRow *self, const char *name, const char *value, LvStanding standing,
                    const char *note)
{
  gtk_label_set_text (self->name, name);
  gtk_label_set_text (self->value, value);
  gtk_label_set_text (self->standing,
                      lv_standing_needs_notice (standing) ? lv_standing_get_label (standing) : "");
  gtk_widget_set_visible (GTK_WIDGET (self->standing), lv_standing_needs_notice (standing));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), note);
}

static void
lv_number_row_class_init (LvNumberRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/livret/Livret/verdict/lv-number-row.ui");
  gtk_widget_class_bind_template_child (widget_class, LvNumberRow, name);
  gtk_widget_class_bind_template_child (widget_class, LvNumberRow, standing);
  gtk_widget_class_bind_template_child (widget_class, LvNumberRow, value);
}

static void
lv_number_row_init (LvNumberRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
