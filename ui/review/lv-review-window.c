#include "ui/review/lv-review-window.h"

#include "core/engine/base/lv-error.h"
#include "ui/common/lv-toast-overlay.h"
#include "ui/common/lv-widgets.h"
#include "ui/review/lv-original-view.h"
#include "ui/review/lv-reading-view.h"

#define TYPING_PAUSE_MILLISECONDS 250

/* Where the panes meet. */
#define TEXT_WIDTH 520
#define PICTURE_AND_TEXT_WIDTH 740

struct _LvReviewWindow
{
  AdwWindow parent_instance;

  LvReviewMode mode;
  LvReviewFunc check;
  gpointer data;
  GDestroyNotify destroy;

  LvCorrection *correction;
  LvCheckedFile *checked;
  GHashTable *remembered; /* the ids of questions */
  guint check_timeout;
  char *just_answered; /* the id of a question, until the next check */

  /* Template children */
  AdwHeaderBar *header;
  AdwWindowTitle *title;
  GtkWidget *cancel;
  GtkButton *done;
  GtkPaned *paned;
  LvOriginalView *original;
  LvReadingView *reading;
};

G_DEFINE_FINAL_TYPE (LvReviewWindow, lv_review_window, ADW_TYPE_WINDOW)

static guint done_signal;

/* Checking */

/* Takes @correction. */
static void
set_correction (LvReviewWindow *self, LvCorrection *correction)
{
  g_clear_pointer (&self->correction, lv_correction_unref);
  self->correction = correction;
}

/* An answer to a doubt leads on to the next doubt, and the last one to the main button. */
static void
focus_after_answer (LvReviewWindow *self, const char *id, gboolean was_doubt)
{
  if (!lv_reading_view_focus_question (self->reading, was_doubt ? NULL : id))
    gtk_widget_grab_focus (GTK_WIDGET (self->done));
}

static void
check_now (LvReviewWindow *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  g_autofree char *text = lv_original_view_dup_text (self->original);
  g_autofree char *corrected = lv_original_view_dup_corrected (self->original);
  g_autofree char *answered = g_steal_pointer (&self->just_answered);
  g_autoptr (LvCheckedFile) before = self->checked;

  g_clear_handle_id (&self->check_timeout, g_source_remove);
  set_correction (self, lv_correction_with_text (self->correction, corrected));
  self->checked = self->check (self->correction, self->data);

  lv_original_view_mark (self->original, self->checked);
  lv_reading_view_show (self->reading, self->checked, text,
                        self->mode == LV_REVIEW_AT_DESK ? self->remembered : NULL);
  lv_reading_view_set_line (self->reading, lv_original_view_get_line (self->original), FALSE);
  gtk_widget_action_set_enabled (widget, "review.revert",
                                 !lv_correction_is_empty (self->correction));
  gtk_widget_action_set_enabled (widget, "review.done",
                                 self->mode == LV_REVIEW_AT_DESK || self->checked->report != NULL);
  lv_widget_set_css_class (GTK_WIDGET (self->done), "suggested-action",
                           self->checked->report != NULL);
  if (answered != NULL)
    focus_after_answer (self, answered, self->checked->n_doubts != before->n_doubts);
}

static void
on_check_timeout (gpointer data)
{
  LvReviewWindow *self = data;

  self->check_timeout = 0;
  check_now (self);
}

/* Never at once, since a check replaces the row that asked for it. */
static void
check_after (LvReviewWindow *self, guint milliseconds)
{
  g_clear_handle_id (&self->check_timeout, g_source_remove);
  self->check_timeout = g_timeout_add_once (milliseconds, on_check_timeout, self);
}

const LvCheckedFile *
lv_review_window_flush (LvReviewWindow *self)
{
  if (self->check_timeout != 0)
    check_now (self);
  return self->checked;
}

GPtrArray *
lv_review_window_list_remembered (LvReviewWindow *self)
{
  const LvReview *review = lv_review_window_flush (self)->review;
  GPtrArray *choices = g_ptr_array_new ();

  for (guint i = 0; review != NULL && i < review->questions->len; i++)
    {
      const LvQuestion *question = review->questions->pdata[i];
      LvChoice *choice = question->state == LV_QUESTION_ANSWERED
                             ? question->choices->pdata[question->chosen]
                             : NULL;

      if (choice != NULL && choice->meaning != NULL
          && g_hash_table_contains (self->remembered, question->id))
        g_ptr_array_add (choices, choice);
    }
  return choices;
}

/* The two panes */

static void
on_edited (LvReviewWindow *self)
{
  check_after (self, TYPING_PAUSE_MILLISECONDS);
}

static void
on_cursor_moved (LvReviewWindow *self)
{
  lv_reading_view_set_line (self->reading, lv_original_view_get_line (self->original),
                            lv_widget_holds_focus (GTK_WIDGET (self->original)));
}

static void
on_line_chosen (LvReviewWindow *self, guint line)
{
  lv_original_view_go_to_line (self->original, line);
}

/* Actions */

static void
answer (GtkWidget *widget, const char *name, GVariant *parameter)
{
  LvReviewWindow *self = LV_REVIEW_WINDOW (widget);
  const char *choice;

  g_free (self->just_answered);
  g_variant_get (parameter, "(s&s)", &self->just_answered, &choice);
  set_correction (self, lv_correction_with_answer (self->correction, self->just_answered, choice));
  check_after (self, 0);
}

static void
remember (GtkWidget *widget, const char *name, GVariant *parameter)
{
  LvReviewWindow *self = LV_REVIEW_WINDOW (widget);
  const char *id;
  gboolean ticked;

  g_variant_get (parameter, "(&sb)", &id, &ticked);
  if (ticked)
    g_hash_table_add (self->remembered, g_strdup (id));
  else
    g_hash_table_remove (self->remembered, id);
}

static void
edit_line (GtkWidget *widget, const char *name, GVariant *parameter)
{
  LvReviewWindow *self = LV_REVIEW_WINDOW (widget);

  lv_original_view_go_to_line (self->original, g_variant_get_uint32 (parameter));
  lv_original_view_focus (self->original);
}

static void
revert (GtkWidget *widget, const char *name, GVariant *parameter)
{
  LvReviewWindow *self = LV_REVIEW_WINDOW (widget);

  lv_original_view_focus (self->original);
  lv_original_view_revert (self->original);
  set_correction (self, lv_correction_new ());
  g_hash_table_remove_all (self->remembered);
  check_after (self, 0);
}

static void
finish (GtkWidget *widget, const char *name, GVariant *parameter)
{
  LvReviewWindow *self = LV_REVIEW_WINDOW (widget);
  const LvCheckedFile *checked = lv_review_window_flush (self);

  if (self->mode == LV_REVIEW_AT_DESK || checked->report != NULL)
    g_signal_emit (self, done_signal, 0);
}

/* The object */

LvReviewWindow *
lv_review_window_new (GtkWidget *parent, LvReviewMode mode, LvReviewFunc check, gpointer data,
                      GDestroyNotify destroy)
{
  LvReviewWindow *self =
      g_object_new (LV_TYPE_REVIEW_WINDOW, "transient-for", gtk_widget_get_root (parent), NULL);

  self->mode = mode;
  self->check = check;
  self->data = data;
  self->destroy = destroy;
  gtk_widget_set_visible (self->cancel, mode == LV_REVIEW_TO_OPEN);
  adw_header_bar_set_show_start_title_buttons (self->header, mode == LV_REVIEW_AT_DESK);
  adw_header_bar_set_show_end_title_buttons (self->header, mode == LV_REVIEW_AT_DESK);
  return self;
}

void
lv_review_window_show (LvReviewWindow *self, const LvReviewItem *item)
{
  gtk_window_set_title (GTK_WINDOW (self), item->title);
  adw_window_title_set_title (self->title, item->title);
  adw_window_title_set_subtitle (self->title, item->subtitle != NULL ? item->subtitle : "");
  gtk_button_set_label (self->done, item->verb);

  set_correction (self, lv_correction_ref (item->correction));
  g_hash_table_remove_all (self->remembered);
  lv_original_view_show (self->original, item->file, item->contents, item->note,
                         item->correction->text);
  gtk_paned_set_position (self->paned, lv_original_view_has_picture (self->original)
                                           ? PICTURE_AND_TEXT_WIDTH
                                           : TEXT_WIDTH);
  lv_reading_view_reset (self->reading);
  check_now (self);
  gtk_window_present (GTK_WINDOW (self));

  if (self->checked->error != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), "review.edit-line", "u",
                                lv_error_get_line (self->checked->error));
  else
    focus_after_answer (self, NULL, TRUE);
}

static void
lv_review_window_dispose (GObject *object)
{
  LvReviewWindow *self = LV_REVIEW_WINDOW (object);

  g_clear_handle_id (&self->check_timeout, g_source_remove);
  G_OBJECT_CLASS (lv_review_window_parent_class)->dispose (object);
}

static void
lv_review_window_finalize (GObject *object)
{
  LvReviewWindow *self = LV_REVIEW_WINDOW (object);

  self->destroy (self->data);
  g_clear_pointer (&self->correction, lv_correction_unref);
  g_clear_pointer (&self->checked, lv_checked_file_unref);
  g_hash_table_unref (self->remembered);
  g_free (self->just_answered);
  G_OBJECT_CLASS (lv_review_window_parent_class)->finalize (object);
}

static void
lv_review_window_class_init (LvReviewWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lv_review_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = lv_review_window_finalize;
  done_signal = g_signal_new ("done", LV_TYPE_REVIEW_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 0);

  gtk_widget_class_install_action (widget_class, "review.answer", "(ss)", answer);
  gtk_widget_class_install_action (widget_class, "review.remember", "(sb)", remember);
  gtk_widget_class_install_action (widget_class, "review.edit-line", "u", edit_line);
  gtk_widget_class_install_action (widget_class, "review.revert", NULL, revert);
  gtk_widget_class_install_action (widget_class, "review.done", NULL, finish);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  g_type_ensure (LV_TYPE_ORIGINAL_VIEW);
  g_type_ensure (LV_TYPE_READING_VIEW);
  g_type_ensure (LV_TYPE_TOAST_OVERLAY);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/livret/Livret/review/lv-review-window.ui");
  gtk_widget_class_bind_template_child (widget_class, LvReviewWindow, header);
  gtk_widget_class_bind_template_child (widget_class, LvReviewWindow, title);
  gtk_widget_class_bind_template_child (widget_class, LvReviewWindow, cancel);
  gtk_widget_class_bind_template_child (widget_class, LvReviewWindow, done);
  gtk_widget_class_bind_template_child (widget_class, LvReviewWindow, paned);
  gtk_widget_class_bind_template_child (widget_class, LvReviewWindow, original);
  gtk_widget_class_bind_template_child (widget_class, LvReviewWindow, reading);
  gtk_widget_class_bind_template_callback (widget_class, on_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_cursor_moved);
  gtk_widget_class_bind_template_callback (widget_class, on_line_chosen);
}

static void
lv_review_window_init (LvReviewWindow *self)
{
  self->remembered = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
}
