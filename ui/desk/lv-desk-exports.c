#include "ui/desk/lv-desk-exports.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/event/desk/lv-desk-file.h"
#include "core/event/desk/lv-desk-papers.h"
#include "core/event/desk/lv-drafts.h"
#include "core/event/desk/lv-reply.h"
#include "core/event/lv-event-xml.h"
#include "core/event/papers/lv-papers.h"
#include "core/io/lv-file.h"
#include "core/io/lv-platform.h"
#include "core/io/lv-task.h"
#include "core/print/lv-booklet.h"
#include "ui/common/lv-dialogs.h"
#include "ui/common/lv-widgets.h"
#include "ui/desk/lv-desk-dialogs.h"
#include "ui/desk/lv-desk-window.h"

/* A job that ends before the first tick shows no dialog at all. */
#define TICK_MILLISECONDS 200
#define REPLY_RULE "\n----------------------------------------\n\n"

typedef struct Job Job;

struct Job
{
  GBytes *(*write) (Job *job, LvTask *task, GError **error); /* on a worker thread */
  void (*finish) (Job *job, GtkWidget *window, GBytes *bytes);
  const char *heading;
  char *event_name;
  GPtrArray *items;
  LvSheetOptions options;
  GBytes *bytes;
  GError *error;

  /* The main thread's alone. */
  GtkWidget *window; /* weak */
  GtkWidget *dialog; /* weak */
  LvTask *task;
  LvSubmission *submission; /* of a single reply */
};

static void
job_free (gpointer data)
{
  Job *job = data;

  g_clear_weak_pointer (&job->window);
  g_clear_weak_pointer (&job->dialog);
  g_clear_object (&job->submission);
  g_free (job->event_name);
  g_ptr_array_unref (job->items);
  g_clear_pointer (&job->bytes, g_bytes_unref);
  g_clear_error (&job->error);
  g_free (job);
}

static void
show_progress (Job *job)
{
  GtkWidget *dialog = adw_message_dialog_new (GTK_WINDOW (job->window), job->heading, NULL);
  GtkWidget *bar = gtk_progress_bar_new ();

  lv_widget_set_accessible_name (bar, job->heading);
  adw_message_dialog_set_extra_child (ADW_MESSAGE_DIALOG (dialog), bar);
  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "close", _ ("_Cancel"));
  g_signal_connect_object (dialog, "response", G_CALLBACK (g_cancellable_cancel),
                           lv_task_get_cancellable (job->task), G_CONNECT_SWAPPED);
  g_set_weak_pointer (&job->dialog, dialog);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
on_progress (gpointer owner, gpointer data)
{
  Job *job = data;
  LvProgress progress = lv_task_get_progress (job->task);

  if (g_cancellable_is_cancelled (lv_task_get_cancellable (job->task)))
    return;
  if (job->dialog == NULL)
    show_progress (job);
  gtk_progress_bar_set_fraction (
      GTK_PROGRESS_BAR (adw_message_dialog_get_extra_child (ADW_MESSAGE_DIALOG (job->dialog))),
      (double) progress.done / MAX (progress.total, 1));
}

static void
run_job (LvTask *task, gpointer data)
{
  Job *job = data;

  job->bytes = job->write (job, task, &job->error);
}

static void
on_done (gpointer owner, gpointer data)
{
  Job *job = data;
  gboolean cancelled = g_cancellable_is_cancelled (lv_task_get_cancellable (job->task));

  if (job->dialog != NULL)
    gtk_window_destroy (GTK_WINDOW (job->dialog));
  if (!cancelled && job->bytes != NULL)
    job->finish (job, job->window, job->bytes);
  else if (!cancelled)
    lv_dialog_tell_error (job->window, _ ("Could Not Export"), NULL, job->error);
  lv_task_free (job->task);
}

/* Takes the items of @draft. Closing the window cancels the job. */
static void
start_job (GtkWidget *parent, LvDesk *desk, const Job *draft)
{
  static const LvTaskInfo info = { run_job, on_done, job_free, on_progress, TICK_MILLISECONDS };
  Job *job = g_memdup2 (draft, sizeof *draft);

  job->event_name = g_strdup (lv_desk_get_event (desk)->terms->event_name);
  g_set_weak_pointer (&job->window, GTK_WIDGET (gtk_widget_get_root (parent)));
  job->task = lv_task_start (&info, job, NULL);
  g_signal_connect_object (job->window, "unrealize", G_CALLBACK (g_cancellable_cancel),
                           lv_task_get_cancellable (job->task), G_CONNECT_SWAPPED);
}

static void
save (GtkWidget *parent, const char *title, const char *event_name, const char *extension,
      GBytes *bytes)
{
  g_autofree char *name = lv_file_name_for (event_name, extension);

  lv_dialog_save_bytes (parent, title, name, bytes);
}

void
lv_desk_export_summary (GtkWidget *parent, LvDesk *desk)
{
  g_autoptr (GBytes) csv = lv_desk_write_csv (desk);

  save (parent, _ ("Save the Summary"), lv_desk_get_event (desk)->terms->event_name, ".csv", csv);
}

void
lv_desk_export_event (GtkWidget *parent, LvDesk *desk)
{
  LvEvent nameless = *lv_desk_get_event (desk);
  g_autoptr (GBytes) file = NULL;
  /* Translators: a file's name, after the event's. */
  g_autofree char *name = g_strdup_printf (_ ("%s - for players"), nameless.terms->event_name);

  nameless.entrants = NULL;
  file = lv_event_xml_write (&nameless);
  save (parent, _ ("Save the Event"), name, LV_EVENT_EXTENSION, file);
}

void
lv_desk_export_whole (GtkWidget *parent, LvDesk *desk)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) file = lv_desk_file_write (desk, &error);

  if (file != NULL)
    save (parent, _ ("Save the Whole Desk"), lv_desk_get_event (desk)->terms->event_name,
          LV_DESK_EXTENSION, file);
  else
    lv_dialog_tell_error (parent, _ ("Could Not Export"), NULL, error);
}

void
lv_desk_export_papers (GtkWidget *parent, const char *what, guint round)
{
  LvDeskWindow *window = LV_DESK_WINDOW (gtk_widget_get_root (parent));
  LvDesk *desk = lv_desk_window_get_desk (window);
  g_auto (GStrv) keys = g_strsplit (what, " ", 2);
  LvPapersOptions options = { .form = LV_PAPERS_AS_PDF,
                              .round = round,
                              .marks_encoding = TRUE,
                              .paper = lv_context_get_paper (lv_desk_window_get_context (window)) };
  g_autoptr (GString) name = g_string_new (lv_desk_get_event (desk)->terms->event_name);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = NULL;
  guint kind = 0;

  lv_setting_parse (lv_papers_kinds, keys[0], &kind, NULL);
  options.kind = kind;
  for (guint form = 0; lv_papers_forms[form] != NULL; form++)
    if (g_strcmp0 (keys[1], lv_papers_forms[form]) == 0)
      options.form = form;

  g_string_append_printf (name, " - %s", _ (lv_papers_kinds[kind].label));
  if (round > 0)
    g_string_append_printf (name, " %u", round);
  bytes = lv_papers_write (desk, &options, &error);
  if (bytes != NULL)
    save (parent, _ (lv_papers_kinds[kind].label), name->str, lv_papers_extensions[options.form],
          bytes);
  else
    lv_dialog_tell_error (parent, _ ("Could Not Export"), NULL, error);
}

/* The booklet */

static void
set_progress (guint done, guint total, gpointer task)
{
  lv_task_set_progress (task, done, total);
}

static GBytes *
write_booklet (Job *job, LvTask *task, GError **error)
{
  return lv_booklet_write (job->event_name, job->items, &job->options, set_progress, task,
                           lv_task_get_cancellable (task), error);
}

static void
save_booklet (Job *job, GtkWidget *window, GBytes *bytes)
{
  save (window, _ ("Save the Booklet"), job->event_name, ".pdf", bytes);
}

void
lv_desk_export_booklet (GtkWidget *parent, LvDesk *desk, LvPaper paper, gboolean for_opponents)
{
  const Job job = {
    write_booklet,
    save_booklet,
    _ ("Making the Booklet"),
    .items = lv_desk_list_reports (desk),
    .options = { .paper = paper, .for_opponent = for_opponents },
  };

  start_job (parent, desk, &job);
}

/* Replies */

static GBytes *
write_replies (Job *job, LvTask *task, GError **error)
{
  GCancellable *cancellable = lv_task_get_cancellable (task);
  GString *all = g_string_new (NULL);

  for (guint i = 0; i < job->items->len && !g_cancellable_is_cancelled (cancellable); i++)
    {
      g_autofree char *reply = lv_reply_write (job->items->pdata[i], cancellable);

      g_string_append_printf (all, "%s%s", i > 0 ? REPLY_RULE : "", reply);
      lv_task_set_progress (task, i + 1, job->items->len);
    }
  return g_string_free_to_bytes (all);
}

static void
save_replies (Job *job, GtkWidget *window, GBytes *bytes)
{
  save (window, _ ("Save the Replies"), job->event_name, ".txt", bytes);
}

void
lv_desk_export_replies (GtkWidget *parent, LvDesk *desk)
{
  const Job job = { write_replies, save_replies, _ ("Writing the Replies"),
                    .items = lv_desk_list_replies (desk) };

  start_job (parent, desk, &job);
}

static void
on_reply_response (AdwMessageDialog *dialog, const char *response, LvSubmission *submission)
{
  GtkWidget *window = GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (dialog)));
  const char *reply = g_object_get_data (G_OBJECT (dialog), "reply");
  g_autoptr (GError) error = NULL;

  if (g_str_equal (response, "close"))
    return;

  LvDesk *desk = lv_desk_window_get_desk (LV_DESK_WINDOW (window));
  g_autofree char *uri = lv_draft_dup_reply (desk, submission, reply, lv_platform_max_uri_length);

  /* A long reply may not fit into a draft, so the text is copied either way. */
  gdk_clipboard_set_text (gtk_widget_get_clipboard (window), reply);
  if (g_str_equal (response, "mail") && !lv_desk_open_draft (window, uri))
    return;
  lv_dialog_toast (window, _ ("Reply copied"));
  lv_desk_set_replied (desk, submission, TRUE, &error);
  lv_desk_tell_failure (window, desk, error);
}

static void
show_reply (Job *job, GtkWidget *window, GBytes *bytes)
{
  g_autofree char *reply = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  GtkWidget *dialog = adw_message_dialog_new (GTK_WINDOW (window), _ ("Reply"), NULL);
  GtkWidget *label = lv_label_new (reply, "desk-bar");
  GtkWidget *scroller =
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", label, "hscrollbar-policy", GTK_POLICY_NEVER,
                    "width-request", 500, "height-request", 360, NULL);

  g_object_set_data_full (G_OBJECT (dialog), "reply", g_steal_pointer (&reply), g_free);
  gtk_label_set_yalign (GTK_LABEL (label), 0);
  gtk_widget_add_css_class (scroller, "card");
  adw_message_dialog_set_extra_child (ADW_MESSAGE_DIALOG (dialog), scroller);
  adw_message_dialog_add_responses (ADW_MESSAGE_DIALOG (dialog), "close", _ ("_Cancel"), "copy",
                                    _ ("C_opy"), "mail", _ ("Open as a _Mail"), NULL);
  adw_message_dialog_set_response_appearance (ADW_MESSAGE_DIALOG (dialog), "mail",
                                              ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (ADW_MESSAGE_DIALOG (dialog), "mail");
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_reply_response), job->submission, 0);
  gtk_window_present (GTK_WINDOW (dialog));
}

void
lv_desk_reply (GtkWidget *parent, LvDesk *desk, LvSubmission *submission)
{
  const Job job = {
    write_replies,
    show_reply,
    _ ("Writing the Reply"),
    .items = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_reply_free),
    .submission = g_object_ref (submission),
  };

  g_ptr_array_add (job.items, lv_reply_new (desk, submission));
  start_job (parent, desk, &job);
}
