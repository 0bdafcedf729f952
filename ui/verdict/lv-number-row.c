#include "ui/verdict/lv-number-row.h"

#include "ui/common/lv-widgets.h"

struct _LvNumberRow
{
  GtkListBoxRow parent_instance;

  GtkLabel *name;
  GtkLabel *value;
};

G_DEFINE_FINAL_TYPE (LvNumberRow, lv_number_row, GTK_TYPE_LIST_BOX_ROW)

void
lv_number_row_show (LvNumberRow *self, const char *name, const char *value, const char *note)
{
  lv_label_show_text (self->name, name);
  lv_label_show_text (self->value, value);
  if (g_strcmp0 (gtk_widget_get_tooltip_text (GTK_WIDGET (self)), note) != 0)
    gtk_widget_set_tooltip_text (GTK_WIDGET (self), note);
}

static void
lv_number_row_class_init (LvNumberRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/livret/Livret/verdict/lv-number-row.ui");
  gtk_widget_class_bind_template_child (widget_class, LvNumberRow, name);
  gtk_widget_class_bind_template_child (widget_class, LvNumberRow, value);
}

static void
lv_number_row_init (LvNumberRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
