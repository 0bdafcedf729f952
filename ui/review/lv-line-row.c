#include "ui/review/lv-line-row.h"

#include "ui/common/lv-widgets.h"

struct _LvLineRow
{
  GtkListBoxRow parent_instance;

  guint line;

  /* Template children */
  GtkWidget *icon;
  GtkLabel *title;
  GtkLabel *names;
  GtkLabel *points;
};

G_DEFINE_FINAL_TYPE (LvLineRow, lv_line_row, GTK_TYPE_LIST_BOX_ROW)

static LvLineRow *
row_new (const char *title, guint line)
{
  LvLineRow *self = g_object_new (LV_TYPE_LINE_ROW, NULL);

  self->line = line;
  gtk_label_set_text (self->title, title);
  lv_widget_set_accessible_name (GTK_WIDGET (self), title);
  return self;
}

static void
show_label (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
}

GtkWidget *
lv_line_row_new (const LvListRow *row)
{
  LvLineRow *self = row_new (row->title, row->line);
  gboolean is_heading = row->kind == LV_LIST_ROW_HEADING;

  show_label (self->names, row->names);
  show_label (self->points, row->points);
  lv_widget_set_css_class (GTK_WIDGET (self), "units", !is_heading);
  lv_widget_set_css_class (GTK_WIDGET (self->title), "heading", is_heading);
  lv_widget_set_css_class (GTK_WIDGET (self->points), "heading", is_heading);
  lv_widget_set_css_class (GTK_WIDGET (self->title), "error", row->faulty);
  return GTK_WIDGET (self);
}

GtkWidget *
lv_line_row_new_problem (LvSeverity severity, const char *text, guint line)
{
  LvLineRow *self = row_new (text, line);

  gtk_image_set_from_icon_name (GTK_IMAGE (self->icon), lv_severity_get_icon_name (severity));
  gtk_widget_add_css_class (self->icon, lv_severity_get_css_class (severity));
  lv_widget_set_name_and_tip (self->icon, lv_severity_get_label (severity));
  gtk_widget_set_visible (self->icon, TRUE);
  return GTK_WIDGET (self);
}

guint
lv_line_row_get_line (LvLineRow *self)
{
  return self->line;
}

static void
lv_line_row_class_init (LvLineRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/livret/Livret/review/lv-line-row.ui");
  gtk_widget_class_bind_template_child (widget_class, LvLineRow, icon);
  gtk_widget_class_bind_template_child (widget_class, LvLineRow, title);
  gtk_widget_class_bind_template_child (widget_class, LvLineRow, names);
  gtk_widget_class_bind_template_child (widget_class, LvLineRow, points);
}

static void
lv_line_row_init (LvLineRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
