#include "core/engine/rules/lv-labels.h"
#include "ui/repair/lv-repair-dialogs.h"
#include "ui/shell/lv-features.h"

GtkWidget *
lv_points_label_new (int points)
{
  g_autofree char *text = lv_label_dup_signed (points);
  GtkWidget *label = gtk_label_new (text);

  gtk_widget_add_css_class (label, "numeric");
  gtk_widget_set_visible (label, points != 0);
  return label;
}

static void
make_legal (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gtk_window_present (lv_fix_dialog_new (window, lv_window_get_document (window)));
}

static void
spend_the_rest (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gtk_window_present (lv_spend_dialog_new (window, lv_window_get_document (window)));
}

void
lv_repair_actions_install (LvWindow *window)
{
  static const GActionEntry fix = { "make-legal", make_legal };
  static const GActionEntry spend = { "spend-the-rest", spend_the_rest };

  lv_window_add_actions (window, LV_NEEDS_ERRORS, &fix, 1);
  lv_window_add_actions (window, LV_NEEDS_POINTS, &spend, 1);
}
