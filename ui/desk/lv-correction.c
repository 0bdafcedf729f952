#include "ui/desk/lv-correction.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/rules/lv-labels.h"
#include "core/formats/lv-import.h"
#include "ui/desk/lv-desk-dialogs.h"

#include <string.h>

#define LV_TYPE_CORRECTION (lv_correction_get_type ())
G_DECLARE_FINAL_TYPE (LvCorrection, lv_correction, LV, CORRECTION, AdwWindow)

struct _LvCorrection
{
  AdwWindow parent_instance;

  LvDesk *desk;
  LvSubmission *submission;

  /* Template children */
  GtkTextView *view;
  GtkLabel *outcome;
};

G_DEFINE_FINAL_TYPE (LvCorrection, lv_correction, ADW_TYPE_WINDOW)

static GBytes *
dup_typed (LvCorrection *self)
{
  char *text;

  g_object_get (gtk_text_view_get_buffer (self->view), "text", &text, NULL);
  return g_bytes_new_take (text, strlen (text));
}

/* Marks line @number alone, or none if that is 0. */
static void
mark_line (GtkTextBuffer *buffer, guint number)
{
  GtkTextIter start, end;

  gtk_text_buffer_get_bounds (buffer, &start, &end);
  gtk_text_buffer_remove_tag_by_name (buffer, "fault", &start, &end);
  if (number == 0 || !gtk_text_buffer_get_iter_at_line (buffer, &start, (int) number - 1))
    return;
  end = start;
  gtk_text_iter_forward_to_line_end (&end);
  gtk_text_buffer_apply_tag_by_name (buffer, "fault", &start, &end);
}

/* Returns the line that cannot be read, or 0. */
static guint
check (LvCorrection *self)
{
  const LvEvent *event = lv_desk_get_event (self->desk);
  LvImportContext context = { lv_desk_get_packs (self->desk), event->pack, event->terms };
  g_autoptr (GBytes) bytes = dup_typed (self);
  GError *error = NULL;
  LvReport *report = lv_import_check_bytes (bytes, &context, &error);
  g_autoptr (LvCheckedFile) result = lv_checked_file_new (self->submission->file, report, error);
  g_autofree char *detail =
      report ? lv_label_dup_points (report) : lv_checked_file_dup_first_problem (result);
  g_autofree char *outcome =
      g_strjoin (" · ", lv_verdict_get_label (lv_checked_file_get_verdict (result)), detail, NULL);
  guint line = error ? lv_error_get_line (error) : 0;

  gtk_label_set_text (self->outcome, outcome);
  mark_line (gtk_text_view_get_buffer (self->view), line);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "correction.use", report != NULL);
  return line;
}

static void
on_changed (LvCorrection *self)
{
  check (self);
}

static void
on_use (GtkWidget *widget, const char *name, GVariant *parameter)
{
  LvCorrection *self = LV_CORRECTION (widget);
  g_autoptr (GBytes) bytes = dup_typed (self);
  g_autoptr (GError) error = NULL;

  if (lv_desk_correct (self->desk, self->submission, bytes, &error))
    gtk_window_destroy (GTK_WINDOW (self));
  else
    lv_desk_tell_failure (widget, self->desk, error);
}

void
lv_correction_present (GtkWidget *parent, LvDesk *desk, LvSubmission *submission, const char *text)
{
  LvCorrection *self =
      g_object_new (LV_TYPE_CORRECTION, "transient-for", gtk_widget_get_root (parent), NULL);
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->view);
  GtkTextIter fault;
  guint line;

  self->desk = g_object_ref (desk);
  self->submission = g_object_ref (submission);
  gtk_text_buffer_create_tag (buffer, "fault", "weight", PANGO_WEIGHT_BOLD, "underline",
                              PANGO_UNDERLINE_ERROR, NULL);
  gtk_text_buffer_set_text (buffer, text, -1);
  line = check (self);
  gtk_text_buffer_get_iter_at_line (buffer, &fault, (int) MAX (line, 1) - 1);
  gtk_text_buffer_place_cursor (buffer, &fault);
  gtk_text_view_scroll_to_mark (self->view, gtk_text_buffer_get_insert (buffer), 0.2, FALSE, 0, 0);
  g_signal_connect_object (buffer, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
  gtk_window_present (GTK_WINDOW (self));
}

static void
lv_correction_finalize (GObject *object)
{
  LvCorrection *self = LV_CORRECTION (object);

  g_object_unref (self->submission);
  g_object_unref (self->desk);
  G_OBJECT_CLASS (lv_correction_parent_class)->finalize (object);
}

static void
lv_correction_class_init (LvCorrectionClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lv_correction_finalize;
  gtk_widget_class_install_action (widget_class, "correction.use", NULL, on_use);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/livret/Livret/desk/lv-correction.ui");
  gtk_widget_class_bind_template_child (widget_class, LvCorrection, view);
  gtk_widget_class_bind_template_child (widget_class, LvCorrection, outcome);
}

static void
lv_correction_init (LvCorrection *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
