#include "ui/desk/lv-desk-window.h"

#include "core/engine/base/lv-i18n.h"
#include "core/event/desk/lv-desk-papers.h"
#include "core/event/lv-event-labels.h"
#include "core/event/lv-event-xml.h"
#include "ui/common/lv-dialogs.h"
#include "ui/common/lv-web-export.h"
#include "ui/common/lv-widgets.h"
#include "ui/desk/lv-desk-club.h"
#include "ui/desk/lv-desk-dialogs.h"
#include "ui/desk/lv-desk-exports.h"
#include "ui/desk/lv-desk-prices.h"
#include "ui/desk/lv-desk-review.h"
#include "ui/desk/lv-desk-table.h"
#include "ui/desk/lv-entrants-page.h"
#include "ui/desk/lv-event-editor.h"
#include "ui/desk/lv-rounds-page.h"
#include "ui/desk/lv-standings-page.h"
#include "ui/desk/lv-submission-view.h"

struct _LvDeskWindow
{
  AdwApplicationWindow parent_instance;

  LvContext *context;
  LvDesk *desk;
  LvEventEditor *editor; /* weak */

  /* Template children */
  AdwWindowTitle *title;
  GtkButton *review;
  GtkWidget *notice;
  GtkLabel *notice_label;
  GtkStack *pages;
  LvDeskPage *entrants;
  LvDeskPage *rounds;
  LvDeskPage *standings;
  GtkStack *stack;
  GtkWidget *empty;
  GtkWidget *paned;
  LvDeskTable *table;
  LvSubmissionView *view;
  GtkLabel *summary;
  GtkProgressBar *progress;
  GtkWidget *cancel;
  GtkMenuButton *roll_button;
  GtkLabel *roll;
};

G_DEFINE_FINAL_TYPE (LvDeskWindow, lv_desk_window, ADW_TYPE_APPLICATION_WINDOW)

/* Showing the desk */

static void
show_selected (LvDeskWindow *self)
{
  if (self->desk != NULL)
    lv_submission_view_show (self->view, self->desk, lv_desk_table_get_selected (self->table));
}

static void
show_event (LvDeskWindow *self)
{
  const LvEvent *event = lv_desk_get_event (self->desk);
  g_autofree char *warning = lv_event_label_dup_provisional (event->pack);

  gtk_window_set_title (GTK_WINDOW (self), event->terms->event_name);
  adw_window_title_set_title (self->title, event->terms->event_name);
  gtk_widget_set_visible (self->notice, warning != NULL
                                            && gtk_stack_get_visible_child (self->pages)
                                                   == GTK_WIDGET (self->stack));
  gtk_label_set_text (self->notice_label, warning != NULL ? warning : "");
}

static void
show_page (LvDeskWindow *self)
{
  if (self->desk != NULL)
    show_event (self);
}

static void
show_roll (LvDeskWindow *self)
{
  g_autofree char *label = lv_desk_dup_roll_summary (self->desk);
  g_autofree char *roll = lv_desk_dup_roll (self->desk);

  gtk_widget_set_visible (GTK_WIDGET (self->roll_button), roll != NULL);
  if (roll != NULL && !g_str_equal (roll, gtk_label_get_text (self->roll)))
    {
      gtk_menu_button_set_label (self->roll_button, label);
      gtk_label_set_text (self->roll, roll);
    }
}

static void
show_review (LvDeskWindow *self)
{
  g_autoptr (GPtrArray) doubtful = lv_desk_list_doubtful (self->desk);
  g_autofree char *label =
      g_strdup_printf (LV_N ("Re_view %u List", "Re_view %u Lists", doubtful->len), doubtful->len);

  gtk_button_set_label (self->review, label);
  gtk_widget_set_visible (GTK_WIDGET (self->review), doubtful->len > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "desk.review", doubtful->len > 0);
}

static void
show_progress (LvDeskWindow *self, const LvProgress *progress)
{
  g_autofree char *text =
      progress == NULL ? lv_desk_dup_summary (self->desk)
      : progress->total == 0
          ? g_strdup (_ ("Checking…"))
          : g_strdup_printf (_ ("Checked %u of %u…"), progress->done, progress->total);

  gtk_label_set_text (self->summary, text);
  gtk_widget_set_visible (GTK_WIDGET (self->progress), progress != NULL);
  gtk_widget_set_visible (self->cancel, lv_desk_is_adding (self->desk));
  if (progress != NULL)
    gtk_progress_bar_set_fraction (self->progress,
                                   (double) progress->done / MAX (progress->total, 1));
}

static void
show_desk (LvDeskWindow *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const LvProgress *progress = lv_desk_get_progress (self->desk);
  LvTally tally = lv_desk_tally (self->desk);
  gboolean has_lists = tally.of[LV_VERDICT_LEGAL] + tally.of[LV_VERDICT_ILLEGAL] > 0;

  show_event (self);
  show_roll (self);
  show_review (self);
  show_progress (self, progress);
  show_selected (self);
  gtk_stack_set_visible_child (
      self->stack, lv_desk_get_submissions (self->desk)->len > 0 ? self->paned : self->empty);

  gtk_widget_action_set_enabled (widget, "desk.summary", progress == NULL);
  gtk_widget_action_set_enabled (widget, "desk.replies",
                                 progress == NULL && lv_tally_get_total (&tally) > 0);
  gtk_widget_action_set_enabled (widget, "desk.booklet", progress == NULL && has_lists);
  gtk_widget_action_set_enabled (widget, "desk.public-booklet", progress == NULL && has_lists);
}

static void
on_finished (LvDeskWindow *self, const LvDeskNews *news)
{
  g_autofree char *text = NULL;

  if (news->amended && news->n_changed > 0)
    text = g_strdup_printf (LV_N ("The amendment changed %u verdict",
                                  "The amendment changed %u verdicts", news->n_changed),
                            news->n_changed);
  else if (news->amended)
    text = g_strdup (_ ("The amendment changed no verdict"));
  else if (news->n_added > 0)
    text = g_strdup_printf (LV_N ("Added %u file", "Added %u files", news->n_added), news->n_added);
  else if (news->offered)
    text = g_strdup (news->n_known > 0 ? _ ("Nothing new: the desk already has all that")
                                       : _ ("There are no lists there"));
  if (news->n_added > 0)
    gtk_stack_set_visible_child_name (self->pages, "lists");
  if (text != NULL)
    lv_dialog_toast (GTK_WIDGET (self), text);
}

static void
on_failed (LvDeskWindow *self, const GError *error)
{
  lv_desk_tell_failure (GTK_WIDGET (self), self->desk, error);
}

/* Adding lists */

static void
add_paths (GtkWidget *widget, const char *const *paths, gpointer data)
{
  lv_desk_add_paths (LV_DESK_WINDOW (widget)->desk, paths);
}

static gboolean
on_drop (LvDeskWindow *self, const GValue *value)
{
  g_autoptr (GPtrArray) paths = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (const GSList *link = g_value_get_boxed (value); link != NULL; link = link->next)
    {
      const char *path = g_file_peek_path (link->data);

      if (path == NULL)
        {
          lv_dialog_tell (GTK_WIDGET (self), _ ("Could Not Add the Files"),
                          _ ("Save them on this computer first, and drop them from there."));
          return FALSE;
        }
      g_ptr_array_add (paths, (gpointer) path);
    }
  lv_desk_add_paths (self->desk, (const char *const *) paths->pdata);
  return TRUE;
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (LvDeskWindow) self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  g_autoptr (GBytes) bytes = text != NULL ? g_bytes_new (text, strlen (text)) : NULL;

  if (self->desk == NULL)
    return;
  if (bytes != NULL)
    lv_desk_add_bytes (self->desk, _ ("Pasted text"), bytes);
  else
    lv_dialog_toast (GTK_WIDGET (self), _ ("There is no text to paste"));
}

/* Actions */

static void
add_files (LvDeskWindow *self)
{
  lv_dialog_choose (GTK_WIDGET (self), LV_CHOOSE_FILES, _ ("Add Lists"), NULL, add_paths, NULL,
                    NULL);
}

static void
add_folder (LvDeskWindow *self)
{
  lv_dialog_choose (GTK_WIDGET (self), LV_CHOOSE_FOLDER, _ ("Add a Folder of Lists"), NULL,
                    add_paths, NULL, NULL);
}

static void
paste (LvDeskWindow *self)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (self)), NULL, on_pasted,
                                 g_object_ref (self));
}

static void
cancel (LvDeskWindow *self)
{
  lv_desk_cancel (self->desk);
}

static void
find (LvDeskWindow *self)
{
  gtk_stack_set_visible_child_name (self->pages, "lists");
  lv_desk_table_focus_search (self->table);
}

static void
review (LvDeskWindow *self)
{
  g_autoptr (GPtrArray) doubtful = lv_desk_list_doubtful (self->desk);

  lv_desk_review (GTK_WIDGET (self), self->desk, doubtful->pdata[0]);
}

static void
review_selected (LvDeskWindow *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self->view), "submission.review", NULL);
}

static void
on_amended (LvEventEditor *editor, const LvEvent *event, LvDeskWindow *self)
{
  g_autoptr (GError) error = NULL;

  if (lv_desk_amend (self->desk, event, &error))
    gtk_window_destroy (GTK_WINDOW (editor));
  else
    lv_desk_tell_failure (GTK_WIDGET (editor), self->desk, error);
}

static void
amend (LvDeskWindow *self)
{
  if (self->editor == NULL)
    {
      g_set_weak_pointer (&self->editor,
                          lv_event_editor_new (GTK_WINDOW (self), lv_desk_get_packs (self->desk),
                                               lv_desk_get_event (self->desk)));
      g_signal_connect_object (self->editor, "done", G_CALLBACK (on_amended), self, 0);
    }
  gtk_window_present (GTK_WINDOW (self->editor));
}

static void
edit_rules (LvDeskWindow *self)
{
  amend (self);
  lv_event_editor_edit_rules (self->editor);
}

static void
export_summary (LvDeskWindow *self)
{
  lv_desk_export_summary (GTK_WIDGET (self), self->desk);
}

static void
export_page (LvDeskWindow *self)
{
  lv_web_export_event (GTK_WIDGET (self), lv_desk_get_event (self->desk));
}

static void
export_event (LvDeskWindow *self)
{
  lv_desk_export_event (GTK_WIDGET (self), self->desk);
}

static void
export_whole (LvDeskWindow *self)
{
  lv_desk_export_whole (GTK_WIDGET (self), self->desk);
}

static void
on_papers (GtkWidget *widget, const char *name, GVariant *parameter)
{
  lv_desk_export_papers (widget, g_variant_get_string (parameter, NULL), 0);
}

static void
export_replies (LvDeskWindow *self)
{
  lv_desk_export_replies (GTK_WIDGET (self), self->desk);
}

static void
export_booklet (LvDeskWindow *self)
{
  lv_desk_export_booklet (GTK_WIDGET (self), self->desk, lv_context_get_paper (self->context),
                          FALSE);
}

static void
export_public_booklet (LvDeskWindow *self)
{
  lv_desk_export_booklet (GTK_WIDGET (self), self->desk, lv_context_get_paper (self->context),
                          TRUE);
}

static const struct
{
  const char *name;
  void (*run) (LvDeskWindow *self);
  guint key; /* with Ctrl, or 0 */
} actions[] = {
  { "desk.add-files", add_files, GDK_KEY_o },
  { "desk.add-folder", add_folder },
  { "desk.paste", paste, GDK_KEY_v },
  { "desk.cancel", cancel },
  { "desk.find", find, GDK_KEY_f },
  { "desk.review", review, GDK_KEY_r },
  { "desk.review-selected", review_selected },
  { "desk.amend", amend },
  { "desk.edit-rules", edit_rules },
  { "desk.summary", export_summary },
  { "desk.export-page", export_page },
  { "desk.export-event", export_event },
  { "desk.export-whole", export_whole },
  { "desk.replies", export_replies },
  { "desk.booklet", export_booklet, GDK_KEY_p },
  { "desk.public-booklet", export_public_booklet },
};

static void
on_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    if (g_str_equal (actions[i].name, name))
      actions[i].run (LV_DESK_WINDOW (widget));
}

/* The object */

/* Copies of one event's file share a desk, and two windows on it would not see each other's work.
 */
LvDeskWindow *
lv_desk_window_find (GtkApplication *application, const LvEvent *event)
{
  for (const GList *link = gtk_application_get_windows (application); link != NULL;
       link = link->next)
    if (LV_IS_DESK_WINDOW (link->data)
        && g_str_equal (lv_desk_get_event (LV_DESK_WINDOW (link->data)->desk)->id, event->id))
      return link->data;
  return NULL;
}

static LvDeskWindow *
window_new (GtkApplication *application, LvContext *context, LvDesk *desk)
{
  LvDeskWindow *self = g_object_new (LV_TYPE_DESK_WINDOW, "application", application, NULL);

  self->context = g_object_ref (context);
  gtk_box_insert_child_after (GTK_BOX (gtk_widget_get_parent (self->notice)),
                              lv_desk_prices_new (desk), self->notice);
  lv_desk_follow_club (desk, context);
  self->desk = g_object_ref (desk);
  lv_desk_table_set_desk (self->table, desk);
  lv_desk_page_set_desk (self->entrants, desk);
  lv_desk_page_set_desk (self->rounds, desk);
  lv_desk_page_set_desk (self->standings, desk);
  if (lv_desk_get_tournament (desk)->rounds->len > 0)
    gtk_stack_set_visible_child_name (self->pages, "rounds");
  g_signal_connect_object (self, "notify::is-active", G_CALLBACK (lv_desk_notice_changes), desk,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (desk, "changed", G_CALLBACK (show_desk), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (desk, "finished", G_CALLBACK (on_finished), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (desk, "failed", G_CALLBACK (on_failed), self, G_CONNECT_SWAPPED);
  show_desk (self);
  return self;
}

static void
tell_of_repair (LvDeskWindow *self)
{
  g_autofree char *shown = g_filename_display_name (lv_desk_get_old_file (self->desk));
  g_autofree char *body = g_strdup_printf (
      _ ("Its file was damaged. What was whole is kept, and the rest comes from its last backup. "
         "Check the lists and results: add any that are missing, and remove any that have come "
         "back.\n\n"
         "The old file is kept as %s."),
      shown);

  lv_dialog_tell (GTK_WIDGET (self), _ ("The Desk Was Repaired"), body);
}

LvDeskWindow *
lv_desk_window_present (GtkApplication *application, LvContext *context, const char *path,
                        GError **error)
{
  g_autoptr (LvEvent) event = lv_event_xml_read_file (path, error);
  LvDeskWindow *self = event != NULL ? lv_desk_window_find (application, event) : NULL;
  g_autoptr (LvDesk) desk = NULL;

  if (event != NULL && self == NULL)
    {
      desk = lv_desk_open (path, lv_context_get_packs (context), error);
      self = desk != NULL ? window_new (application, context, desk) : NULL;
    }
  if (self != NULL)
    gtk_window_present (GTK_WINDOW (self));
  if (desk != NULL && lv_desk_get_old_file (desk) != NULL)
    tell_of_repair (self);
  return self;
}

LvDesk *
lv_desk_window_get_desk (LvDeskWindow *self)
{
  return self->desk;
}

LvContext *
lv_desk_window_get_context (LvDeskWindow *self)
{
  return self->context;
}

static void
lv_desk_window_dispose (GObject *object)
{
  LvDeskWindow *self = LV_DESK_WINDOW (object);

  if (self->desk != NULL)
    g_signal_handlers_disconnect_by_data (self->desk, self);
  g_clear_object (&self->desk);
  g_clear_object (&self->context);
  g_clear_weak_pointer (&self->editor);
  G_OBJECT_CLASS (lv_desk_window_parent_class)->dispose (object);
}

static void
lv_desk_window_class_init (LvDeskWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lv_desk_window_dispose;
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      gtk_widget_class_install_action (widget_class, actions[i].name, NULL, on_action);
      if (actions[i].key != 0)
        gtk_widget_class_add_binding_action (widget_class, actions[i].key, GDK_CONTROL_MASK,
                                             actions[i].name, NULL);
    }
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close",
                                       NULL);

  gtk_widget_class_install_action (widget_class, "desk.papers", "s", on_papers);

  g_type_ensure (LV_TYPE_DESK_TABLE);
  g_type_ensure (LV_TYPE_ENTRANTS_PAGE);
  g_type_ensure (LV_TYPE_ROUNDS_PAGE);
  g_type_ensure (LV_TYPE_STANDINGS_PAGE);
  g_type_ensure (LV_TYPE_SUBMISSION_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/livret/Livret/desk/lv-desk-window.ui");
  gtk_widget_class_bind_template_child (widget_class, LvDeskWindow, title);
  gtk_widget_class_bind_template_child (widget_class, LvDeskWindow, review);
  gtk_widget_class_bind_template_child (widget_class, LvDeskWindow, notice);
  gtk_widget_class_bind_template_child (widget_class, LvDeskWindow, notice_label);
  gtk_widget_class_bind_template_child (widget_class, LvDeskWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, LvDeskWindow, entrants);
  gtk_widget_class_bind_template_child (widget_class, LvDeskWindow, rounds);
  gtk_widget_class_bind_template_child (widget_class, LvDeskWindow, standings);
  gtk_widget_class_bind_template_child (widget_class, LvDeskWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, LvDeskWindow, empty);
  gtk_widget_class_bind_template_child (widget_class, LvDeskWindow, paned);
  gtk_widget_class_bind_template_child (widget_class, LvDeskWindow, table);
  gtk_widget_class_bind_template_child (widget_class, LvDeskWindow, view);
  gtk_widget_class_bind_template_child (widget_class, LvDeskWindow, summary);
  gtk_widget_class_bind_template_child (widget_class, LvDeskWindow, progress);
  gtk_widget_class_bind_template_child (widget_class, LvDeskWindow, cancel);
  gtk_widget_class_bind_template_child (widget_class, LvDeskWindow, roll_button);
  gtk_widget_class_bind_template_child (widget_class, LvDeskWindow, roll);
  gtk_widget_class_bind_template_callback (widget_class, show_selected);
  gtk_widget_class_bind_template_callback (widget_class, show_page);
}

static void
lv_desk_window_init (LvDeskWindow *self)
{
  GtkDropTarget *target = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
}
