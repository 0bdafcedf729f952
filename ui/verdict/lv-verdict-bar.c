#include "ui/verdict/lv-verdict-bar.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/rules/lv-labels.h"
#include "ui/common/lv-widgets.h"

struct _LvVerdictBar
{
  GtkButton parent_instance;

  GtkWidget *heading;
  GtkImage *icon;
  GtkLabel *verdict;
  GtkLabel *errors;
  GtkLabel *points;
  GtkWidget *mark;
};

G_DEFINE_FINAL_TYPE (LvVerdictBar, lv_verdict_bar, GTK_TYPE_BUTTON)

static void
refresh (LvVerdictBar *self, LvDocument *document)
{
  const LvReport *report = lv_document_get_report (document);
  guint n = report != NULL && lv_report_is_begun (report)
                ? lv_report_count_findings (report, LV_SEVERITY_ERROR)
                : 0;
  g_autofree char *errors = g_strdup_printf (LV_N ("%u error", "%u errors", n), n);
  g_autofree char *points = report != NULL ? lv_label_dup_points (report) : NULL;
  const char *css_class = report != NULL ? lv_report_get_css_class (report)
                                         : lv_verdict_get_css_class (LV_VERDICT_UNREADABLE);

  gtk_image_set_from_icon_name (self->icon, report != NULL
                                                ? lv_report_get_icon_name (report)
                                                : lv_verdict_get_icon_name (LV_VERDICT_UNREADABLE));
  gtk_widget_set_css_classes (self->heading,
                              (const char *[]){ "horizontal", "heading", css_class, NULL });
  lv_label_show_text (self->verdict,
                      report != NULL ? lv_label_get_verdict (report) : _ ("Not checked"));
  lv_label_show_text (self->errors, n > 0 ? errors : "");
  lv_label_show_text (self->points, points != NULL ? points : "");
  gtk_widget_set_visible (self->mark, report != NULL && report->provisional);
}

static void
lv_verdict_bar_class_init (LvVerdictBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/livret/Livret/verdict/lv-verdict-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, LvVerdictBar, heading);
  gtk_widget_class_bind_template_child (widget_class, LvVerdictBar, icon);
  gtk_widget_class_bind_template_child (widget_class, LvVerdictBar, verdict);
  gtk_widget_class_bind_template_child (widget_class, LvVerdictBar, errors);
  gtk_widget_class_bind_template_child (widget_class, LvVerdictBar, points);
  gtk_widget_class_bind_template_child (widget_class, LvVerdictBar, mark);
}

static void
lv_verdict_bar_init (LvVerdictBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
lv_verdict_bar_new (LvDocument *document)
{
  LvVerdictBar *self = g_object_new (LV_TYPE_VERDICT_BAR, NULL);

  g_signal_connect_object (document, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self, document);
  return GTK_WIDGET (self);
}
