#include "ui/desk/lv-desk-review.h"

#include "core/engine/base/lv-i18n.h"
#include "core/event/desk/lv-desk-papers.h"
#include "ui/common/lv-dialogs.h"
#include "ui/desk/lv-desk-dialogs.h"
#include "ui/review/lv-review-window.h"

/* One pass through the lists that need a look. Its window owns it. */
typedef struct
{
  LvDesk *desk;
  LvReviewWindow *window;
  LvSubmission *submission; /* the last of those seen */
  GPtrArray *seen;          /* LvSubmission */
  gulong recheck_handler;
} Pass;

static void
pass_free (gpointer data)
{
  Pass *self = data;

  g_clear_signal_handler (&self->recheck_handler, self->desk);
  g_ptr_array_unref (self->seen);
  g_object_unref (self->desk);
  g_free (self);
}

static LvCheckedFile *
store_and_check (const LvCorrection *correction, gpointer data)
{
  const Pass *self = data;
  GError *error = NULL;

  if (lv_desk_correct (self->desk, self->submission, correction, &error))
    return lv_checked_file_ref (self->submission->checked);
  g_prefix_error (&error, "%s: ", _ ("The Change Was Not Saved"));
  return lv_checked_file_new (self->submission->file, NULL, error);
}

static GPtrArray *
list_unseen (const Pass *self)
{
  GPtrArray *unseen = lv_desk_list_doubtful (self->desk);

  for (guint i = 0; i < self->seen->len; i++)
    g_ptr_array_remove (unseen, self->seen->pdata[i]);
  return unseen;
}

static char *
dup_subtitle (const Pass *self, guint n_unseen)
{
  g_autofree char *path = lv_checked_file_dup_file_name (self->submission->checked);
  g_autofree char *file = lv_dialog_dup_file_name (path);
  g_autofree char *more = g_strdup_printf (
      LV_N ("%u more list needs a look", "%u more lists need a look", n_unseen), n_unseen);

  return g_strjoin (" · ", file, n_unseen > 0 ? more : NULL, NULL);
}

static void
show (Pass *self, LvSubmission *submission)
{
  self->submission = submission;
  g_ptr_array_add (self->seen, g_object_ref (submission));

  g_autoptr (GPtrArray) unseen = list_unseen (self);
  g_autofree char *title = lv_submission_dup_title (submission);
  g_autofree char *subtitle = dup_subtitle (self, unseen->len);
  const LvReviewItem item = {
    .title = title,
    .subtitle = subtitle,
    .verb = unseen->len > 0 ? _ ("_Next List") : _ ("_Done"),
    .file = submission->file,
    .contents = submission->bytes,
    .note = submission->note,
    .correction = submission->correction,
  };

  lv_review_window_show (self->window, &item);
}

static void
show_next (Pass *self)
{
  g_autoptr (GPtrArray) unseen = list_unseen (self);

  g_clear_signal_handler (&self->recheck_handler, self->desk);
  gtk_widget_set_sensitive (GTK_WIDGET (self->window), TRUE);
  if (unseen->len > 0)
    show (self, unseen->pdata[0]);
  else
    gtk_window_destroy (GTK_WINDOW (self->window));
}

/* Tells of a failure in a dialog over @parent. */
static gboolean
remember_words (const Pass *self, const GPtrArray *choices, GtkWidget *parent)
{
  g_autoptr (GError) error = NULL;

  for (guint i = 0; error == NULL && i < choices->len; i++)
    lv_desk_remember (self->desk, choices->pdata[i], &error);
  lv_desk_tell_failure (parent, self->desk, error);
  return error == NULL;
}

static void
on_done (Pass *self)
{
  g_autoptr (GPtrArray) choices = lv_review_window_list_remembered (self->window);

  if (!remember_words (self, choices, GTK_WIDGET (self->window)))
    return;
  if (choices->len == 0 || lv_desk_get_progress (self->desk) == NULL)
    {
      show_next (self);
      return;
    }

  /* The new words may answer what the next list would ask. */
  gtk_widget_set_sensitive (GTK_WIDGET (self->window), FALSE);
  self->recheck_handler =
      g_signal_connect_swapped (self->desk, "finished", G_CALLBACK (show_next), self);
}

static gboolean
on_close_request (Pass *self)
{
  g_autoptr (GPtrArray) choices = lv_review_window_list_remembered (self->window);
  GtkWindow *desk_window = gtk_window_get_transient_for (GTK_WINDOW (self->window));

  if (self->recheck_handler == 0)
    remember_words (self, choices, GTK_WIDGET (desk_window));
  g_clear_signal_handler (&self->recheck_handler, self->desk);
  return GDK_EVENT_PROPAGATE;
}

void
lv_desk_review (GtkWidget *parent, LvDesk *desk, LvSubmission *submission)
{
  Pass *self = g_new0 (Pass, 1);

  self->desk = g_object_ref (desk);
  self->seen = g_ptr_array_new_with_free_func (g_object_unref);
  self->window = lv_review_window_new (parent, LV_REVIEW_AT_DESK, store_and_check, self, pass_free);
  g_signal_connect_swapped (self->window, "done", G_CALLBACK (on_done), self);
  g_signal_connect_swapped (self->window, "close-request", G_CALLBACK (on_close_request), self);
  show (self, submission);
}
