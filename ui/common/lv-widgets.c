#include "ui/common/lv-widgets.h"

void
lv_widget_set_accessible_name (GtkWidget *widget, const char *name)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);

  /* In GTK 4.8 the focus goes to the toggle inside these, which does not take their name. */
  if (GTK_IS_MENU_BUTTON (widget) || GTK_IS_DROP_DOWN (widget))
    lv_widget_set_accessible_name (gtk_widget_get_first_child (widget), name);
}

void
lv_widget_set_name_and_tip (GtkWidget *widget, const char *name)
{
  gtk_widget_set_tooltip_text (widget, name);
  lv_widget_set_accessible_name (widget, name);
}

void
lv_widget_set_css_class (GtkWidget *widget, const char *css_class, gboolean set)
{
  if (set)
    gtk_widget_add_css_class (widget, css_class);
  else
    gtk_widget_remove_css_class (widget, css_class);
}

gboolean
lv_widget_holds_focus (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  return focus != NULL && (focus == widget || gtk_widget_is_ancestor (focus, widget));
}

gboolean
lv_widget_release_focus (GtkWidget *widget)
{
  if (!lv_widget_holds_focus (widget))
    return FALSE;
  gtk_root_set_focus (gtk_widget_get_root (widget), NULL);
  return TRUE;
}

gboolean
lv_widget_focus_inside (GtkWidget *widget)
{
  return lv_widget_holds_focus (widget) || gtk_widget_child_focus (widget, GTK_DIR_TAB_FORWARD);
}

void
lv_widget_remove_children (GtkWidget *container)
{
  GtkWidget *next = NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (container); child != NULL; child = next)
    {
      next = gtk_widget_get_next_sibling (child);
      if (GTK_IS_LIST_BOX_ROW (child))
        gtk_list_box_remove (GTK_LIST_BOX (container), child);
      else if (GTK_IS_FLOW_BOX (container))
        gtk_flow_box_remove (GTK_FLOW_BOX (container), child);
      else if (GTK_IS_GRID (container))
        gtk_grid_remove (GTK_GRID (container), child);
      else if (GTK_IS_BOX (container))
        gtk_box_remove (GTK_BOX (container), child);
    }
}

GtkWidget *
lv_label_new (const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                                   "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);

  if (css_class != NULL)
    gtk_widget_add_css_class (label, css_class);
  return label;
}

AdwActionRow *
lv_row_new (const char *title, const char *subtitle)
{
  AdwActionRow *row = ADW_ACTION_ROW (adw_action_row_new ());

  adw_preferences_row_set_use_markup (ADW_PREFERENCES_ROW (row), FALSE);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  if (subtitle != NULL)
    adw_action_row_set_subtitle (row, subtitle);
  return row;
}

void
lv_editable_show_text (GtkEditable *editable, const char *text)
{
  if (!g_str_equal (gtk_editable_get_text (editable), text != NULL ? text : ""))
    gtk_editable_set_text (editable, text != NULL ? text : "");
}

void
lv_menu_append (GMenu *menu, const char *text, const char *action, GVariant *target)
{
  g_autoptr (GString) label = g_string_new (text);

  g_string_replace (label, "_", "__", 0);

  g_autoptr (GMenuItem) item = g_menu_item_new (label->str, NULL);
  g_menu_item_set_action_and_target_value (item, action, target);
  g_menu_append_item (menu, item);
}

static void
give_menu (GtkMenuButton *button, gpointer menu)
{
  if (gtk_menu_button_get_menu_model (button) == NULL)
    gtk_menu_button_set_menu_model (button, menu);
}

void
lv_menu_button_defer_menu (GtkMenuButton *button, GMenuModel *menu)
{
  gtk_menu_button_set_create_popup_func (button, give_menu, g_object_ref (menu), g_object_unref);
}

typedef struct
{
  const char *icon_name;
  const char *css_class;
} Look;

static const Look severities[] = {
  [LV_SEVERITY_ERROR] = { "dialog-error-symbolic", "error" },
  [LV_SEVERITY_WARNING] = { "dialog-warning-symbolic", "warning" },
  [LV_SEVERITY_INFO] = { "dialog-information-symbolic", "dim-label" },
};

static const Look verdicts[] = {
  [LV_VERDICT_LEGAL] = { "object-select-symbolic", "success" },
  [LV_VERDICT_ILLEGAL] = { "dialog-error-symbolic", "error" },
  [LV_VERDICT_UNREADABLE] = { "dialog-question-symbolic", "warning" },
};

const char *
lv_severity_get_icon_name (LvSeverity severity)
{
  return severities[severity].icon_name;
}

const char *
lv_severity_get_css_class (LvSeverity severity)
{
  return severities[severity].css_class;
}

const char *
lv_verdict_get_icon_name (LvVerdict verdict)
{
  return verdicts[verdict].icon_name;
}

const char *
lv_verdict_get_css_class (LvVerdict verdict)
{
  return verdicts[verdict].css_class;
}

const char *
lv_report_get_icon_name (const LvReport *report)
{
  return lv_report_is_begun (report) && !report->scenario ? verdicts[report->verdict].icon_name
                                                          : "document-edit-symbolic";
}

const char *
lv_report_get_css_class (const LvReport *report)
{
  return lv_report_is_begun (report) && !report->scenario ? verdicts[report->verdict].css_class
                                                          : "dim-label";
}

void
lv_label_show_text (GtkLabel *label, const char *text)
{
  if (!g_str_equal (gtk_label_get_text (label), text))
    gtk_label_set_text (label, text);
}

void
lv_entry_show_placeholder (GtkEntry *entry, const char *text)
{
  if (g_strcmp0 (gtk_entry_get_placeholder_text (entry), text) != 0)
    gtk_entry_set_placeholder_text (entry, text);
}

static void
on_choice_bind (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *label =
      lv_label_new (gtk_string_object_get_string (gtk_list_item_get_item (item)), NULL);

  g_object_set (label, "width-chars", 36, "max-width-chars", 48, NULL);
  gtk_list_item_set_child (item, label);
}

void
lv_combo_row_show_long_choices (AdwComboRow *row)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "bind", G_CALLBACK (on_choice_bind), NULL);
  g_object_set (row, "use-markup", FALSE, "use-subtitle", TRUE, "list-factory", factory, NULL);
}
