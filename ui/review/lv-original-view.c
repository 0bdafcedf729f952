#include "ui/review/lv-original-view.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/formats/lv-sample.h"
#include "core/formats/lv-typed.h"
#include "ui/common/lv-dialogs.h"
#include "ui/common/lv-widgets.h"

#define MAX_NOTE_LETTERS 3000
#define MAX_PICTURE_PIXELS 120000000
#define SHOWN_PICTURE_SIDE 1600

struct _LvOriginalView
{
  AdwBin parent_instance;

  char *file;
  GBytes *contents;
  char *sent;       /* its text, or NULL */
  gboolean loading; /* the buffer is being changed, but not by the user */

  gboolean has_own_heading;

  /* Template children */
  GtkWidget *picture_pane;
  GtkPicture *picture;
  GtkLabel *heading;
  GtkWidget *save;
  GtkWidget *note_pane;
  GtkLabel *note;
  GtkTextView *view;
  GtkTextBuffer *buffer;
  GtkWidget *placeholder;
  GtkTextTag *doubt_tag;
  GtkTextTag *error_tag;
  GtkTextTag *current_tag;
};

G_DEFINE_FINAL_TYPE (LvOriginalView, lv_original_view, ADW_TYPE_BIN)

static guint edited_signal;
static guint moved_signal;

/* Lines */

static void
clear_tag (LvOriginalView *self, GtkTextTag *tag)
{
  GtkTextIter start, end;

  gtk_text_buffer_get_bounds (self->buffer, &start, &end);
  gtk_text_buffer_remove_tag (self->buffer, tag, &start, &end);
}

static gboolean
find_line (LvOriginalView *self, guint line, GtkTextIter *start)
{
  return line > 0 && gtk_text_buffer_get_iter_at_line (self->buffer, start, (int) line - 1);
}

static void
tag_line (LvOriginalView *self, GtkTextTag *tag, guint line)
{
  GtkTextIter start, end;

  if (!find_line (self, line, &start))
    return;
  end = start;
  gtk_text_iter_forward_line (&end);
  gtk_text_buffer_apply_tag (self->buffer, tag, &start, &end);
}

void
lv_original_view_mark (LvOriginalView *self, const LvCheckedFile *checked)
{
  g_autoptr (GPtrArray) findings = lv_checked_file_list_findings (checked);

  clear_tag (self, self->doubt_tag);
  clear_tag (self, self->error_tag);
  if (checked->error != NULL)
    tag_line (self, self->error_tag, lv_error_get_line (checked->error));
  for (guint i = 0; i < findings->len; i++)
    {
      const LvFinding *finding = findings->pdata[i];

      if (finding->tag == LV_TAG_DOUBT)
        tag_line (self, self->doubt_tag, finding->line);
      else if (finding->severity == LV_SEVERITY_ERROR && finding->division != LV_NOWHERE)
        tag_line (self, self->error_tag, finding->line);
    }
}

void
lv_original_view_mark_questions (LvOriginalView *self, const GPtrArray *questions)
{
  clear_tag (self, self->doubt_tag);
  for (guint i = 0; i < questions->len; i++)
    if (((const LvQuestion *) questions->pdata[i])->state == LV_QUESTION_OPEN)
      tag_line (self, self->doubt_tag, ((const LvQuestion *) questions->pdata[i])->line);
}

guint
lv_original_view_get_line (LvOriginalView *self)
{
  GtkTextIter cursor;

  gtk_text_buffer_get_iter_at_mark (self->buffer, &cursor,
                                    gtk_text_buffer_get_insert (self->buffer));
  return (guint) gtk_text_iter_get_line (&cursor) + 1;
}

void
lv_original_view_go_to_line (LvOriginalView *self, guint line)
{
  GtkTextIter end;

  if (!find_line (self, line, &end))
    return;
  if (!gtk_text_iter_ends_line (&end))
    gtk_text_iter_forward_to_line_end (&end);
  gtk_text_buffer_place_cursor (self->buffer, &end);
  gtk_text_view_scroll_to_mark (self->view, gtk_text_buffer_get_insert (self->buffer), 0.15, FALSE,
                                0, 0);
}

void
lv_original_view_focus (LvOriginalView *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

static void
on_cursor_moved (LvOriginalView *self)
{
  clear_tag (self, self->current_tag);
  if (self->loading)
    return;
  tag_line (self, self->current_tag, lv_original_view_get_line (self));
  g_signal_emit (self, moved_signal, 0);
}

/* The text */

char *
lv_original_view_dup_text (LvOriginalView *self)
{
  char *text;

  g_object_get (self->buffer, "text", &text, NULL);
  return text;
}

char *
lv_original_view_dup_corrected (LvOriginalView *self)
{
  g_autofree char *text = lv_original_view_dup_text (self);

  return g_str_equal (text, self->sent != NULL ? self->sent : "") ? NULL : g_steal_pointer (&text);
}

static void
on_changed (LvOriginalView *self)
{
  g_autofree char *corrected = lv_original_view_dup_corrected (self);

  if (!self->has_own_heading)
    gtk_label_set_text (self->heading, self->sent == NULL  ? _ ("Typed In")
                                       : corrected != NULL ? _ ("As Corrected")
                                                           : _ ("As Sent"));
  gtk_widget_set_visible (self->placeholder, gtk_text_buffer_get_char_count (self->buffer) == 0);
  if (!self->loading)
    g_signal_emit (self, edited_signal, 0);
}

void
lv_original_view_revert (LvOriginalView *self)
{
  GtkTextIter start, end;

  gtk_text_buffer_begin_user_action (self->buffer);
  gtk_text_buffer_get_bounds (self->buffer, &start, &end);
  gtk_text_buffer_delete (self->buffer, &start, &end);
  gtk_text_buffer_insert (self->buffer, &start, self->sent != NULL ? self->sent : "", -1);
  gtk_text_buffer_end_user_action (self->buffer);
}

/* A file with no text */

/* A size of 0 stops the loader. */
static void
fit_picture (GdkPixbufLoader *loader, int width, int height)
{
  double scale = MIN (1.0, (double) SHOWN_PICTURE_SIDE / MAX (width, height));

  if ((gint64) width * height > MAX_PICTURE_PIXELS)
    gdk_pixbuf_loader_set_size (loader, 0, 0);
  else
    gdk_pixbuf_loader_set_size (loader, MAX (1, (int) (width * scale)),
                                MAX (1, (int) (height * scale)));
}

/* GdkTexture would leave a telephone's photograph lying on its side. */
static GdkTexture *
load_picture (GBytes *contents)
{
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new ();
  g_autoptr (GdkPixbuf) upright = NULL;
  gboolean written;

  g_signal_connect (loader, "size-prepared", G_CALLBACK (fit_picture), NULL);
  written = gdk_pixbuf_loader_write_bytes (loader, contents, NULL);
  if (!gdk_pixbuf_loader_close (loader, NULL) || !written
      || gdk_pixbuf_loader_get_pixbuf (loader) == NULL)
    return NULL;
  upright = gdk_pixbuf_apply_embedded_orientation (gdk_pixbuf_loader_get_pixbuf (loader));
  return upright != NULL ? gdk_texture_new_for_pixbuf (upright) : NULL;
}

static void
on_zoom_toggled (LvOriginalView *self, GtkToggleButton *zoom)
{
  gtk_picture_set_can_shrink (self->picture, !gtk_toggle_button_get_active (zoom));
}

static void
on_save_clicked (LvOriginalView *self)
{
  g_autofree char *name = g_path_get_basename (self->file);

  lv_dialog_save_bytes (GTK_WIDGET (self), _ ("Save a Copy"), name, self->contents);
}

void
lv_original_view_set_labels (LvOriginalView *self, const char *heading, const char *placeholder)
{
  self->has_own_heading = TRUE;
  gtk_label_set_text (self->heading, heading);
  gtk_label_set_text (GTK_LABEL (self->placeholder), placeholder);
}

gboolean
lv_original_view_has_picture (LvOriginalView *self)
{
  return gtk_picture_get_paintable (self->picture) != NULL;
}

/* The object */

static void
forget_original (LvOriginalView *self)
{
  g_clear_pointer (&self->file, g_free);
  g_clear_pointer (&self->contents, g_bytes_unref);
  g_clear_pointer (&self->sent, g_free);
}

void
lv_original_view_show (LvOriginalView *self, const char *file, GBytes *contents, const char *note,
                       const char *corrected)
{
  gboolean is_picture = contents != NULL && lv_sample_is_picture (&(LvSample){ contents }, NULL);
  g_autoptr (GdkTexture) picture = is_picture ? load_picture (contents) : NULL;
  g_autofree char *clean_note = note != NULL ? lv_text_clean_paragraphs (note) : NULL;
  g_autofree char *short_note = lv_text_cut (clean_note ? clean_note : "", MAX_NOTE_LETTERS);
  const char *text;
  GtkTextIter start;

  forget_original (self);
  self->file = g_strdup (file);
  self->contents = contents != NULL ? g_bytes_ref (contents) : NULL;
  self->sent = contents != NULL ? lv_typed_dup_text (contents) : NULL;
  text = corrected != NULL ? corrected : self->sent;

  gtk_picture_set_paintable (self->picture, GDK_PAINTABLE (picture));
  gtk_widget_set_visible (self->picture_pane, picture != NULL);
  gtk_widget_set_visible (self->save, contents != NULL && self->sent == NULL);
  gtk_label_set_text (self->note, g_strstrip (short_note));
  gtk_widget_set_visible (self->note_pane, clean_note != NULL);

  self->loading = TRUE;
  gtk_text_buffer_set_text (self->buffer, text != NULL ? text : "", -1);
  gtk_text_buffer_get_start_iter (self->buffer, &start);
  gtk_text_buffer_place_cursor (self->buffer, &start);
  on_changed (self);
  self->loading = FALSE;
}

static void
lv_original_view_finalize (GObject *object)
{
  forget_original (LV_ORIGINAL_VIEW (object));
  G_OBJECT_CLASS (lv_original_view_parent_class)->finalize (object);
}

static void
lv_original_view_class_init (LvOriginalViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lv_original_view_finalize;
  edited_signal = g_signal_new ("edited", LV_TYPE_ORIGINAL_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
  moved_signal = g_signal_new ("moved", LV_TYPE_ORIGINAL_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/livret/Livret/review/lv-original-view.ui");
  gtk_widget_class_bind_template_child (widget_class, LvOriginalView, picture_pane);
  gtk_widget_class_bind_template_child (widget_class, LvOriginalView, picture);
  gtk_widget_class_bind_template_child (widget_class, LvOriginalView, heading);
  gtk_widget_class_bind_template_child (widget_class, LvOriginalView, save);
  gtk_widget_class_bind_template_child (widget_class, LvOriginalView, note_pane);
  gtk_widget_class_bind_template_child (widget_class, LvOriginalView, note);
  gtk_widget_class_bind_template_child (widget_class, LvOriginalView, view);
  gtk_widget_class_bind_template_child (widget_class, LvOriginalView, buffer);
  gtk_widget_class_bind_template_child (widget_class, LvOriginalView, placeholder);
  gtk_widget_class_bind_template_child (widget_class, LvOriginalView, doubt_tag);
  gtk_widget_class_bind_template_child (widget_class, LvOriginalView, error_tag);
  gtk_widget_class_bind_template_child (widget_class, LvOriginalView, current_tag);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_cursor_moved);
  gtk_widget_class_bind_template_callback (widget_class, on_save_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_zoom_toggled);
}

static void
lv_original_view_init (LvOriginalView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
