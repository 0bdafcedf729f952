#include "ui/packs/lv-rulebook-window.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/formats/pdf/lv-pdf-read.h"
#include "core/formats/rulebook/lv-rulebook.h"
#include "core/io/lv-file.h"
#include "core/packs/lv-division-types.h"
#include "ui/common/lv-dialogs.h"
#include "ui/common/lv-widgets.h"
#include "ui/review/lv-line-row.h"
#include "ui/review/lv-original-view.h"
#include "ui/review/lv-question-row.h"

#define TYPING_PAUSE_MILLISECONDS 300
#define MOST_PAGES_UNASKED 2
#define MOST_ROWS_SHOWN 400 /* in each list */

#define LV_TYPE_RULEBOOK_WINDOW (lv_rulebook_window_get_type ())
G_DECLARE_FINAL_TYPE (LvRulebookWindow, lv_rulebook_window, LV, RULEBOOK_WINDOW, AdwWindow)

struct _LvRulebookWindow
{
  AdwWindow parent_instance;

  LvPackDraft *draft;
  char *army;
  GHashTable *answers;
  LvRulebook *book; /* NULL while there is nothing to read */
  guint timeout;

  /* Template children */
  GtkWidget *done;
  LvOriginalView *original;
  GtkLabel *state;
  GtkLabel *advice;
  GtkListBox *questions;
  GtkListBox *rows;
  GtkListBox *assumptions;
};

G_DEFINE_FINAL_TYPE (LvRulebookWindow, lv_rulebook_window, ADW_TYPE_WINDOW)

/* A list's heading is shown only above something. */
static void
append (GtkListBox *list, gpointer row)
{
  gtk_list_box_append (list, row);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (list)), TRUE);
}

static void
empty (GtkListBox *list)
{
  lv_widget_remove_children (GTK_WIDGET (list));
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (list)), FALSE);
}

static GtkWidget *
row_new (const LvRulebookRow *row)
{
  gboolean is_heading = row->kind == LV_RULEBOOK_ARMY || row->kind == LV_RULEBOOK_DIVISION;
  GtkWidget *widget = lv_line_row_new (&(LvListRow){
      .kind = is_heading ? LV_LIST_ROW_HEADING : LV_LIST_ROW_UNITS,
      .title = row->title,
      .names = is_heading ? row->details : NULL,
      .points = is_heading ? NULL : row->details,
      .line = row->line,
  });

  lv_widget_set_css_class (widget, "rulebook-army", row->kind == LV_RULEBOOK_ARMY);
  return widget;
}

static void
show_book (LvRulebookWindow *self, const LvRulebook *book)
{
  g_autofree char *summary = lv_rulebook_dup_summary (book);
  g_autofree char *doubts =
      g_strdup_printf (LV_N ("%u question", "%u questions", book->n_doubts), book->n_doubts);
  guint n_shown[2] = { 0 };
  guint slot_line = 0;
  gboolean under_prices = FALSE;

  gtk_label_set_text (self->state, book->n_doubts > 0 ? doubts : summary);
  gtk_label_set_text (self->advice,
                      book->n_doubts > 0
                          ? _ ("Choose an answer to each, or correct the text.")
                          : _ ("Check what was read against your rulebook, and then import it."));
  lv_original_view_mark_questions (self->original, book->questions);

  for (guint i = 0; i < MIN (book->rows->len, MOST_ROWS_SHOWN); i++)
    {
      const LvRulebookRow *row = book->rows->pdata[i];
      /* A price on a slot's own line stays with that slot. */
      gboolean is_listed_price = row->kind == LV_RULEBOOK_PRICE && row->line != slot_line;

      if (is_listed_price && !under_prices)
        append (self->rows, row_new (&(LvRulebookRow){ LV_RULEBOOK_DIVISION, row->line,
                                                       (char *) _ ("Prices") }));
      append (self->rows, row_new (row));
      under_prices = is_listed_price;
      slot_line = row->kind == LV_RULEBOOK_SLOT ? row->line : slot_line;
    }
  for (guint i = 0; i < book->questions->len; i++)
    {
      const LvQuestion *question = book->questions->pdata[i];
      gboolean is_assumed = question->state == LV_QUESTION_ASSUMED;

      if (n_shown[is_assumed]++ < MOST_ROWS_SHOWN)
        append (is_assumed ? self->assumptions : self->questions,
                lv_question_row_new (question, NULL));
    }
}

static gboolean
can_import (LvRulebookWindow *self)
{
  return self->book != NULL && self->book->n_doubts == 0
         && self->book->n_divisions + self->book->n_prices > 0;
}

static void
focus_next_doubt (LvRulebookWindow *self)
{
  GtkListBoxRow *row;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->questions, i)) != NULL; i++)
    if (lv_question_row_get_question (LV_QUESTION_ROW (row))->state == LV_QUESTION_OPEN)
      {
        lv_question_row_focus (LV_QUESTION_ROW (row));
        return;
      }

  gtk_widget_grab_focus (self->done);
}

static void
read_now (LvRulebookWindow *self)
{
  g_autofree char *text = lv_original_view_dup_text (self->original);
  gboolean had_focus = lv_widget_release_focus (GTK_WIDGET (self->questions))
                       || lv_widget_release_focus (GTK_WIDGET (self->assumptions))
                       || lv_widget_release_focus (GTK_WIDGET (self->rows));
  g_autoptr (GError) error = NULL;

  g_clear_handle_id (&self->timeout, g_source_remove);
  empty (self->questions);
  empty (self->rows);
  empty (self->assumptions);
  g_clear_pointer (&self->book, lv_rulebook_free);

  if (!lv_text_is_blank (text))
    self->book = lv_rulebook_read (text, lv_pack_draft_get_pack (self->draft), self->army,
                                   self->answers, &error);
  if (self->book != NULL)
    show_book (self, self->book);
  else
    {
      gtk_label_set_text (self->state, _ ("Nothing to Import Yet"));
      gtk_label_set_text (self->advice,
                          error != NULL
                              ? error->message
                              : _ ("Paste Division lists or prices from your rulebook, or open its "
                                   "PDF. You will see how they are read before anything changes."));
    }

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "review.done", can_import (self));
  if (had_focus)
    focus_next_doubt (self);
}

static void
on_timeout (gpointer data)
{
  LvRulebookWindow *self = data;

  self->timeout = 0;
  read_now (self);
}

/* Never at once, since reading replaces the row that asked for it. */
static void
read_after (LvRulebookWindow *self, guint milliseconds)
{
  g_clear_handle_id (&self->timeout, g_source_remove);
  self->timeout = g_timeout_add_once (milliseconds, on_timeout, self);
}

static void
on_edited (LvRulebookWindow *self)
{
  read_after (self, TYPING_PAUSE_MILLISECONDS);
}

static void
on_row_activated (LvRulebookWindow *self, GtkListBoxRow *row)
{
  lv_original_view_go_to_line (self->original,
                               LV_IS_LINE_ROW (row)
                                   ? lv_line_row_get_line (LV_LINE_ROW (row))
                                   : lv_question_row_get_question (LV_QUESTION_ROW (row))->line);
}

/* Files */

static void
open_pages (GtkWidget *widget, const char *pages, gpointer file)
{
  LvRulebookWindow *self = LV_RULEBOOK_WINDOW (widget);
  g_autoptr (GError) error = NULL;
  g_autofree char *added = lv_rulebook_extract (file, pages, &error);
  g_autofree char *present = lv_original_view_dup_text (self->original);

  if (added == NULL)
    {
      lv_dialog_tell_error (widget, _ ("Could Not Open"), NULL, error);
      return;
    }

  /* The lists and the prices may well be on pages far apart. */
  g_autofree char *text = g_strconcat (present, *present != '\0' ? "\n\n" : "", added, NULL);

  lv_original_view_show (self->original, NULL, NULL, NULL, text);
  read_now (self);
}

static void
on_file_chosen (GtkWidget *widget, const char *const *paths, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) file = lv_file_read (paths[0], LV_MAX_IMPORT_BYTES, &error);
  int n_pages = file != NULL && lv_pdf_sniff (file) ? lv_pdf_count_pages (file) : 0;
  g_autofree char *body = g_strdup_printf (
      _ ("This PDF has %d pages. Give those with the lists or the prices, such as 12-14."),
      n_pages);

  if (file == NULL)
    lv_dialog_tell_error (widget, _ ("Could Not Open"), paths[0], error);
  else if (n_pages > MOST_PAGES_UNASKED)
    lv_dialog_ask_text (widget, _ ("Which Pages?"), body, "", _ ("_Read"), open_pages,
                        g_bytes_ref (file), (GDestroyNotify) g_bytes_unref);
  else
    open_pages (widget, NULL, file);
}

static void
on_open_clicked (LvRulebookWindow *self)
{
  lv_dialog_choose (GTK_WIDGET (self), LV_CHOOSE_FILE, _ ("Import from the Rulebook"), NULL,
                    on_file_chosen, NULL, NULL);
}

/* Actions */

static void
answer (GtkWidget *widget, const char *name, GVariant *parameter)
{
  LvRulebookWindow *self = LV_RULEBOOK_WINDOW (widget);
  char *id, *choice;

  g_variant_get (parameter, "(ss)", &id, &choice);
  g_hash_table_replace (self->answers, id, choice);
  read_after (self, 0);
}

static void
edit_line (GtkWidget *widget, const char *name, GVariant *parameter)
{
  lv_original_view_go_to_line (LV_RULEBOOK_WINDOW (widget)->original,
                               g_variant_get_uint32 (parameter));
  lv_original_view_focus (LV_RULEBOOK_WINDOW (widget)->original);
}

static void
finish (GtkWidget *widget, const char *name, GVariant *parameter)
{
  LvRulebookWindow *self = LV_RULEBOOK_WINDOW (widget);

  if (self->timeout != 0)
    read_now (self);
  if (!can_import (self))
    return;

  g_autoptr (LvPack) pack = lv_pack_copy (self->book->pack);
  g_autofree char *summary = lv_rulebook_dup_summary (self->book);
  g_autofree char *message = g_strdup_printf (_ ("Imported: %s. Ctrl+Z takes that back."), summary);

  lv_pack_draft_commit (self->draft, pack);
  lv_dialog_toast (GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (self))), message);
  gtk_window_close (GTK_WINDOW (self));
}

/* The object */

static void
lv_rulebook_window_dispose (GObject *object)
{
  g_clear_handle_id (&LV_RULEBOOK_WINDOW (object)->timeout, g_source_remove);
  G_OBJECT_CLASS (lv_rulebook_window_parent_class)->dispose (object);
}

static void
lv_rulebook_window_finalize (GObject *object)
{
  LvRulebookWindow *self = LV_RULEBOOK_WINDOW (object);

  g_clear_pointer (&self->book, lv_rulebook_free);
  g_hash_table_unref (self->answers);
  g_free (self->army);
  g_object_unref (self->draft);
  G_OBJECT_CLASS (lv_rulebook_window_parent_class)->finalize (object);
}

static void
lv_rulebook_window_class_init (LvRulebookWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lv_rulebook_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = lv_rulebook_window_finalize;

  gtk_widget_class_install_action (widget_class, "review.answer", "(ss)", answer);
  gtk_widget_class_install_action (widget_class, "review.edit-line", "u", edit_line);
  gtk_widget_class_install_action (widget_class, "review.done", NULL, finish);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  g_type_ensure (LV_TYPE_ORIGINAL_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/livret/Livret/packs/lv-rulebook-window.ui");
  gtk_widget_class_bind_template_child (widget_class, LvRulebookWindow, done);
  gtk_widget_class_bind_template_child (widget_class, LvRulebookWindow, original);
  gtk_widget_class_bind_template_child (widget_class, LvRulebookWindow, state);
  gtk_widget_class_bind_template_child (widget_class, LvRulebookWindow, advice);
  gtk_widget_class_bind_template_child (widget_class, LvRulebookWindow, questions);
  gtk_widget_class_bind_template_child (widget_class, LvRulebookWindow, rows);
  gtk_widget_class_bind_template_child (widget_class, LvRulebookWindow, assumptions);
  gtk_widget_class_bind_template_callback (widget_class, on_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_open_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
lv_rulebook_window_init (LvRulebookWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* The shape of the text, in the words of the pack's first Division. */
static char *
dup_example (const LvPack *pack)
{
  const LvArmy *army = pack->armies->len > 0 ? pack->armies->pdata[0] : NULL;
  const LvDivisionType *type =
      army != NULL && army->divisions->len > 0 ? army->divisions->pdata[0] : NULL;
  GString *text = g_string_new (_ ("Paste or type here: an army’s name, then each Division’s name "
                                   "and a line for each slot. Prices may be lines or a table."));

  if (type != NULL)
    g_string_append_printf (text, "\n\n%s\n%s", lv_pack_name (pack, army),
                            lv_pack_name (pack, type));
  for (guint i = 0; type != NULL && i < MIN (type->slots->len, 2); i++)
    {
      g_autofree char *slot = lv_slot_dup_sentence (type->slots->pdata[i], pack);

      g_string_append_printf (text, "\n%s", slot);
    }

  return g_string_free (text, FALSE);
}

void
lv_rulebook_window_present (GtkWindow *parent, LvPackDraft *draft, const char *army)
{
  LvRulebookWindow *self = g_object_new (LV_TYPE_RULEBOOK_WINDOW, "transient-for", parent, NULL);
  g_autofree char *example = dup_example (lv_pack_draft_get_pack (draft));

  self->draft = g_object_ref (draft);
  self->army = g_strdup (army);
  self->answers = lv_answers_new ();
  lv_original_view_set_labels (self->original, _ ("From the Rulebook"), example);
  lv_original_view_show (self->original, NULL, NULL, NULL, NULL);
  read_now (self);
  gtk_window_present (GTK_WINDOW (self));
  lv_original_view_focus (self->original);
}
