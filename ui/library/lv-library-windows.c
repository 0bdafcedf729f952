#include "ui/library/lv-library-windows.h"

#include "core/engine/base/lv-i18n.h"
#include "core/library/lv-changes.h"
#include "ui/common/lv-dialogs.h"
#include "ui/common/lv-widgets.h"

#define MAX_LOSSES 8

gpointer
lv_library_window_new (GType type, LvSession *session)
{
  GtkWidget *window = g_object_new (type, "transient-for", lv_session_get_window (session), "modal",
                                    TRUE, "destroy-with-parent", TRUE, NULL);
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys), gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                                                        gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (window, keys);
  return window;
}

GtkWidget *
lv_changes_view_new (const GPtrArray *changes, const char *nothing)
{
  static const char *const icon_names[] = {
    [LV_CHANGE_ADDED] = "list-add-symbolic",
    [LV_CHANGE_REMOVED] = "list-remove-symbolic",
    [LV_CHANGE_ALTERED] = "document-edit-symbolic",
  };
  GtkWidget *view = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  gtk_widget_add_css_class (list, "boxed-list");
  gtk_box_append (GTK_BOX (view), list);
  if (changes->len == 0)
    gtk_list_box_append (GTK_LIST_BOX (list), GTK_WIDGET (lv_row_new (nothing, NULL)));

  for (guint i = 0; i < changes->len; i++)
    {
      const LvChange *change = changes->pdata[i];
      AdwActionRow *row = lv_row_new (change->text, NULL);

      adw_action_row_add_prefix (row, gtk_image_new_from_icon_name (icon_names[change->kind]));
      gtk_list_box_append (GTK_LIST_BOX (list), GTK_WIDGET (row));
    }

  if (lv_changes_get_notice (changes) != NULL)
    gtk_box_append (GTK_BOX (view), lv_label_new (lv_changes_get_notice (changes), "dim-label"));
  return view;
}

GtkWidget *
lv_row_add_button (AdwActionRow *row, const char *label, const char *icon_name, const char *name)
{
  GtkWidget *button =
      label != NULL ? gtk_button_new_with_label (label) : gtk_button_new_from_icon_name (icon_name);

  lv_widget_set_css_class (button, "flat", label == NULL);
  lv_widget_set_name_and_tip (button, name);
  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  adw_action_row_add_suffix (row, button);
  return button;
}

LvClubStatus
lv_club_status_get (LvContext *context)
{
  LvLibrary *library = lv_context_get_library (context);
  g_autofree char *folder =
      library != NULL ? lv_library_dup_setting (library, LV_SETTING_CLUB_FOLDER) : NULL;
  const LvSyncReport *report =
      folder != NULL ? lv_club_watch_get_report (lv_context_get_club_watch (context)) : NULL;
  gboolean waiting = FALSE;

  if (folder == NULL)
    return (LvClubStatus){ "system-users-symbolic", _ ("Share with a Club…") };
  if (report == NULL)
    return (LvClubStatus){ "emblem-synchronizing-symbolic", _ ("Looking at the club folder…") };
  if (report->failure != NULL)
    return (LvClubStatus){ "dialog-warning-symbolic", _ ("Cannot sync with the club") };

  for (guint i = 0; i < report->notices->len; i++)
    {
      LvNoticeKind kind = ((LvClubNotice *) report->notices->pdata[i])->kind;

      if (kind == LV_NOTICE_UNREADABLE)
        return (LvClubStatus){ "dialog-warning-symbolic", _ ("Some club files cannot be read") };
      if (kind == LV_NOTICE_UNSENT)
        return (LvClubStatus){ "dialog-warning-symbolic", _ ("Cannot sync with the club") };
      waiting |= kind != LV_NOTICE_STRAY;
    }
  g_auto (GStrv) conflicts = lv_library_find_conflicts (library, NULL);

  if (conflicts != NULL && conflicts[0] != NULL)
    return (LvClubStatus){ "view-dual-symbolic", _ ("A conflict needs your choice") };
  if (waiting)
    return (LvClubStatus){ "emblem-synchronizing-symbolic", _ ("Waiting for club files") };
  if (report->has_drafts)
    return (LvClubStatus){ "emblem-synchronizing-symbolic", _ ("Your changes will be sent soon") };
  return (LvClubStatus){ "system-users-symbolic", _ ("In step with the club folder") };
}

void
lv_library_tell_of_damage (GtkWidget *parent, const char *heading, const LvRescueReport *report,
                           const char *last)
{
  g_autofree char *summary = lv_rescue_report_dup_summary (report);
  g_autoptr (GString) body = g_string_new (summary);
  guint n = report->losses->len;

  for (guint i = 0; i < MIN (n, MAX_LOSSES); i++)
    g_string_append_printf (body, "\n\n%s", (char *) report->losses->pdata[i]);
  if (n > MAX_LOSSES)
    g_string_append_printf (g_string_append (body, "\n\n"),
                            LV_N ("…and %u more.", "…and %u more.", n - MAX_LOSSES),
                            n - MAX_LOSSES);
  if (last != NULL)
    g_string_append_printf (body, "\n\n%s", last);
  lv_dialog_tell (parent, heading, body->str);
}

void
lv_library_tell_of_repair (GtkWidget *parent, LvContext *context)
{
  g_autoptr (LvRescueReport) report = lv_context_take_repair_report (context);
  g_autofree char *shown = report != NULL ? g_filename_display_name (report->old_file) : NULL;
  g_autofree char *last =
      report != NULL ? g_strdup_printf (_ ("The old file is kept as %s."), shown) : NULL;

  if (report != NULL)
    lv_library_tell_of_damage (parent, _ ("The Library Was Repaired"), report, last);
}

gboolean
lv_library_check_error (GtkWidget *parent, const GError *error)
{
  if (error != NULL)
    lv_dialog_tell_error (parent, _ ("The Library Was Not Changed"), NULL, error);
  return error == NULL;
}
