#include "core/engine/base/lv-i18n.h"
#include "core/library/lv-club-news.h"
#include "ui/common/lv-dialogs.h"
#include "ui/library/lv-club-files.h"
#include "ui/library/lv-library-windows.h"

#define MAX_NOTICES 8

#define LV_TYPE_CLUB_WINDOW (lv_club_window_get_type ())
G_DECLARE_FINAL_TYPE (LvClubWindow, lv_club_window, LV, CLUB_WINDOW, AdwWindow)

struct _LvClubWindow
{
  AdwWindow parent_instance;

  LvContext *context;
  LvLibrary *library;
  LvSession *session;
  char *old_name;   /* that the member's lists have as their owner */
  gboolean joining; /* a folder has been chosen, and is not read yet */

  /* Owned by the template. */
  AdwPreferencesPage *page;
  GtkEditable *member;
  AdwActionRow *folder;
  GtkWidget *leave;
  AdwActionRow *status;
  GtkImage *status_icon;
  GtkLabel *notices;
};

G_DEFINE_FINAL_TYPE (LvClubWindow, lv_club_window, ADW_TYPE_WINDOW)

static char *
dup_notices (const LvSyncReport *report)
{
  GString *text = g_string_new (NULL);
  guint n = report != NULL ? report->notices->len : 0;

  for (guint i = 0; i < MIN (n, MAX_NOTICES); i++)
    g_string_append_printf (text, "%s\n", ((LvClubNotice *) report->notices->pdata[i])->message);
  if (n > MAX_NOTICES)
    g_string_append_printf (text, LV_N ("…and %u more.", "…and %u more.", n - MAX_NOTICES),
                            n - MAX_NOTICES);
  return g_strchomp (g_string_free (text, FALSE));
}

static void
refresh (LvClubWindow *self)
{
  LvClubWatch *watch = lv_context_get_club_watch (self->context);
  const LvSyncReport *report = watch != NULL ? lv_club_watch_get_report (watch) : NULL;
  g_autofree char *folder = lv_library_dup_setting (self->library, LV_SETTING_CLUB_FOLDER);
  g_autofree char *shown = folder != NULL ? g_filename_display_name (folder) : NULL;
  g_autofree char *notices = dup_notices (report);
  LvClubStatus status = lv_club_status_get (self->context);

  adw_action_row_set_subtitle (self->folder, shown != NULL ? shown : _ ("None chosen"));
  gtk_widget_set_visible (self->leave, folder != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->status), folder != NULL);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->status), status.text);
  adw_action_row_set_subtitle (
      self->status, report != NULL && report->failure != NULL ? report->failure->message : "");
  gtk_image_set_from_icon_name (self->status_icon, status.icon_name);
  gtk_label_set_text (self->notices, notices);
  gtk_widget_set_visible (GTK_WIDGET (self->notices), notices[0] != '\0');

  if (self->joining && report != NULL)
    {
      self->joining = FALSE;
      lv_club_rules_offer (self->session, GTK_WIDGET (self));
    }
}

static void
sync_now (LvClubWindow *self)
{
  if (lv_context_get_club_watch (self->context) != NULL)
    lv_club_watch_sync_now (lv_context_get_club_watch (self->context));
}

static gboolean
change (LvClubWindow *self, LvLibrarySetting setting, const char *value)
{
  g_autofree char *old = lv_library_dup_setting (self->library, setting);
  g_autoptr (GError) error = NULL;

  if (g_strcmp0 (old, value) != 0)
    lv_library_set_setting (self->library, setting, value, &error);
  return lv_library_check_error (GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (self))),
                                 error);
}

/* At every key, so that nothing is signed with the login while a name stands in the row. */
static void
save_name (LvClubWindow *self)
{
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (self->member)));

  change (self, LV_SETTING_MEMBER, name);
}

static void
adopt_lists (LvClubWindow *self)
{
  g_autoptr (GError) error = NULL;

  lv_library_adopt_lists (self->library, self->old_name, &error);
  lv_library_check_error (GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (self))), error);
  g_free (self->old_name);
  self->old_name = lv_library_dup_setting (self->library, LV_SETTING_MEMBER);
}

static gboolean
close_request_cb (LvClubWindow *self)
{
  adopt_lists (self);
  if (lv_club_count_unread_news (self->library) > 0)
    lv_club_mark_news_read (self->library, NULL);
  return GDK_EVENT_PROPAGATE;
}

static void
folder_chosen_cb (GtkWidget *widget, const char *const *paths, gpointer data)
{
  LvClubWindow *self = LV_CLUB_WINDOW (widget);
  g_autoptr (GError) error = NULL;

  adopt_lists (self);
  if (!lv_club_check_folder (paths[0], self->library, &error))
    lv_dialog_tell_error (widget, _ ("That Folder Cannot Be Used"), paths[0], error);
  else if (change (self, LV_SETTING_CLUB_FOLDER, paths[0]))
    {
      sync_now (self);
      self->joining = TRUE;
    }
}

static void
choose_folder_cb (LvClubWindow *self)
{
  lv_dialog_choose (GTK_WIDGET (self), LV_CHOOSE_FOLDER, _ ("Choose the Club’s Folder"), NULL,
                    folder_chosen_cb, NULL, NULL);
}

static void
leave_cb (LvClubWindow *self)
{
  if (change (self, LV_SETTING_CLUB_FOLDER, NULL))
    sync_now (self);
}

static void
lv_club_window_finalize (GObject *object)
{
  LvClubWindow *self = LV_CLUB_WINDOW (object);

  g_object_unref (self->library);
  g_object_unref (self->context);
  g_object_unref (self->session);
  g_free (self->old_name);

  G_OBJECT_CLASS (lv_club_window_parent_class)->finalize (object);
}

static void
lv_club_window_class_init (LvClubWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lv_club_window_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/livret/Livret/library/lv-club-window.ui");
  gtk_widget_class_bind_template_child (widget_class, LvClubWindow, page);
  gtk_widget_class_bind_template_child (widget_class, LvClubWindow, member);
  gtk_widget_class_bind_template_child (widget_class, LvClubWindow, folder);
  gtk_widget_class_bind_template_child (widget_class, LvClubWindow, leave);
  gtk_widget_class_bind_template_child (widget_class, LvClubWindow, status);
  gtk_widget_class_bind_template_child (widget_class, LvClubWindow, status_icon);
  gtk_widget_class_bind_template_child (widget_class, LvClubWindow, notices);
  gtk_widget_class_bind_template_callback (widget_class, close_request_cb);
  gtk_widget_class_bind_template_callback (widget_class, choose_folder_cb);
  gtk_widget_class_bind_template_callback (widget_class, leave_cb);
  gtk_widget_class_bind_template_callback (widget_class, sync_now);
}

static void
lv_club_window_init (LvClubWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
lv_club_window_present (LvSession *session)
{
  LvContext *context = lv_session_get_context (session);
  LvClubWindow *self = lv_library_window_new (LV_TYPE_CLUB_WINDOW, session);
  g_autofree char *member =
      lv_library_dup_setting (lv_context_get_library (context), LV_SETTING_MEMBER);

  self->context = g_object_ref (context);
  self->library = g_object_ref (lv_context_get_library (context));

  self->session = g_object_ref (session);
  self->old_name = g_strdup (member);
  gtk_editable_set_text (self->member, member);
  g_signal_connect_object (self->member, "changed", G_CALLBACK (save_name), self,
                           G_CONNECT_SWAPPED);

  /* The news goes first, and the page can only add at its end. */
  GtkWidget *news = lv_club_news_view_new (self->library);

  adw_preferences_page_add (self->page, ADW_PREFERENCES_GROUP (news));
  gtk_box_reorder_child_after (GTK_BOX (gtk_widget_get_parent (news)), news, NULL);
  adw_preferences_page_add (self->page,
                            ADW_PREFERENCES_GROUP (lv_club_files_new (session, self->library)));
  g_signal_connect_object (context, "synced", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);
  gtk_window_present (GTK_WINDOW (self));
}
