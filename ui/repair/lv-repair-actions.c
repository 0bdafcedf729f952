#include "ui/repair/lv-repair-actions.h"

#include "core/engine/rules/lv-labels.h"
#include "ui/repair/lv-repair-dialogs.h"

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
make_legal (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  gtk_window_present (lv_fix_dialog_new (session));
}

static void
spend_the_rest (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  gtk_window_present (lv_spend_dialog_new (session));
}

void
lv_repair_actions_install (LvSession *session)
{
  static const GActionEntry fix = { "make-legal", make_legal };
  static const GActionEntry spend = { "spend-the-rest", spend_the_rest };

  lv_session_add_actions (session, LV_NEEDS_ERRORS, &fix, 1);
  lv_session_add_actions (session, LV_NEEDS_POINTS, &spend, 1);
}
