#include "ui/review/lv-reading-view.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/rules/lv-labels.h"
#include "core/review/lv-correction.h"
#include "ui/common/lv-widgets.h"
#include "ui/review/lv-line-row.h"
#include "ui/review/lv-question-row.h"

struct _LvReadingView
{
  AdwBin parent_instance;

  LvCheckedFile *checked; /* which the rows borrow from */
  GPtrArray *rows;        /* of all the lists, lent */
  GHashTable *assumed;    /* ids; an assumption stays among the others once the user changes it */
  guint scroll_tick;
  GtkWidget *scroll_target; /* one of the rows, or NULL */

  /* Template children */
  GtkWidget *icon;
  GtkLabel *verdict;
  GtkLabel *facts;
  GtkWidget *total;
  GtkScrolledWindow *scroller;
  GtkWidget *page;
  GtkListBox *questions;
  GtkListBox *problems;
  GtkListBox *list;
  GtkListBox *assumptions;
  GtkLabel *notice;
};

G_DEFINE_FINAL_TYPE (LvReadingView, lv_reading_view, ADW_TYPE_BIN)

static guint line_chosen_signal;

/* The verdict */

static void
show_total (LvReadingView *self, const LvReview *review)
{
  gboolean has_total = review != NULL && review->claims_total && review->report->pack->has_points;
  gboolean agrees = has_total && review->claimed_total == review->report->points.value;
  g_autofree char *text = NULL;

  gtk_widget_set_visible (self->total, has_total);
  if (!has_total)
    return;
  text = g_strdup_printf (agrees ? _ ("The player’s own total agrees: %d")
                                 : _ ("The player’s own total differs: %d"),
                          review->claimed_total);
  gtk_label_set_text (GTK_LABEL (self->total), text);
  lv_widget_set_css_class (self->total, "success", agrees);
  lv_widget_set_css_class (self->total, "warning", !agrees);
}

static void
show_verdict (LvReadingView *self)
{
  const LvReport *list = lv_checked_file_get_list (self->checked);
  LvVerdict verdict = lv_checked_file_get_verdict (self->checked);
  const char *classes[] = { lv_verdict_get_css_class (verdict), NULL };
  g_autofree char *points = list != NULL ? lv_label_dup_points (list) : NULL;
  g_autofree char *facts = g_strjoin (" · ", list ? lv_label_get_army (list) : NULL, points, NULL);

  gtk_image_set_from_icon_name (GTK_IMAGE (self->icon), lv_verdict_get_icon_name (verdict));
  gtk_widget_set_css_classes (self->icon, classes);
  gtk_label_set_text (self->verdict, lv_checked_file_get_label (self->checked));
  gtk_label_set_text (self->facts, facts);
  gtk_widget_set_visible (GTK_WIDGET (self->facts), list != NULL);
  show_total (self, self->checked->review);
}

/* The rows */

/* Each list stands in a box with its heading, which is shown while it has rows. */
static void
add_row (LvReadingView *self, GtkListBox *list, GtkWidget *row)
{
  gtk_list_box_append (list, row);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (list)), TRUE);
  g_ptr_array_add (self->rows, row);
}

static void
clear_rows (LvReadingView *self)
{
  GtkListBox *lists[] = { self->questions, self->problems, self->list, self->assumptions };

  lv_widget_release_focus (self->page);
  self->scroll_target = NULL;
  g_ptr_array_set_size (self->rows, 0);
  for (guint i = 0; i < G_N_ELEMENTS (lists); i++)
    {
      lv_widget_remove_children (GTK_WIDGET (lists[i]));
      gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (lists[i])), FALSE);
    }
}

static void
add_questions (LvReadingView *self, GtkListBox *list, const char *text, GHashTable *remembered)
{
  const GPtrArray *questions = self->checked->review->questions;

  for (guint i = 0; i < questions->len; i++)
    {
      const LvQuestion *question = questions->pdata[i];
      g_autofree char *quote = NULL;
      LvQuestionRow *row;

      if (question->state == LV_QUESTION_ASSUMED)
        g_hash_table_add (self->assumed, g_strdup (question->id));
      else if (question->state == LV_QUESTION_OPEN)
        g_hash_table_remove (self->assumed, question->id);
      if (g_hash_table_contains (self->assumed, question->id) != (list == self->assumptions))
        continue;

      quote = list != self->assumptions ? lv_quote_line (text, question->line) : NULL;
      row = lv_question_row_new (question, quote);
      if (remembered != NULL)
        lv_question_row_offer_memory (row, g_hash_table_contains (remembered, question->id));
      add_row (self, list, GTK_WIDGET (row));
    }
}

static void
add_problems (LvReadingView *self)
{
  g_autoptr (GPtrArray) findings = lv_checked_file_list_findings (self->checked);
  const GError *error = self->checked->error;
  g_autofree char *cause = error != NULL ? lv_text_clean_line (error->message) : NULL;

  if (cause != NULL)
    add_row (self, self->problems,
             lv_line_row_new_problem (LV_SEVERITY_ERROR, cause, lv_error_get_line (error)));
  for (guint i = 0; i < findings->len; i++)
    {
      const LvFinding *finding = findings->pdata[i];
      g_autofree char *text = lv_finding_dup_text (finding);

      if (finding->tag != LV_TAG_DOUBT && finding->tag != LV_TAG_ASSUMED
          && finding->tag != LV_TAG_TOTAL_DIFFERS)
        add_row (self, finding->severity == LV_SEVERITY_INFO ? self->assumptions : self->problems,
                 lv_line_row_new_problem (finding->severity, text, finding->line));
    }
}

static void
add_list (LvReadingView *self, const LvReport *list)
{
  g_autoptr (GPtrArray) rows = lv_list_rows_new (list);

  for (guint i = 0; i < rows->len; i++)
    {
      LvListRow *row = rows->pdata[i];

      /* While there are doubts, a fault may be the reader's own. */
      row->faulty &= self->checked->n_doubts == 0;
      add_row (self, self->list, lv_line_row_new (row));
    }
}

void
lv_reading_view_show (LvReadingView *self, const LvCheckedFile *checked, const char *text,
                      GHashTable *remembered)
{
  const LvReport *list = lv_checked_file_get_list (checked);
  const char *notice = list != NULL ? lv_label_get_provisional_notice (list) : NULL;

  clear_rows (self);
  g_clear_pointer (&self->checked, lv_checked_file_unref);
  self->checked = lv_checked_file_ref (checked);
  show_verdict (self);
  gtk_label_set_text (self->notice, notice != NULL ? notice : "");
  if (list != NULL)
    add_questions (self, self->questions, text, remembered);
  add_problems (self);
  if (list == NULL)
    return;
  add_list (self, list);
  add_questions (self, self->assumptions, text, remembered);
}

void
lv_reading_view_reset (LvReadingView *self)
{
  g_hash_table_remove_all (self->assumed);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

/* Linking rows to lines */

static guint
get_line (gpointer row)
{
  return LV_IS_LINE_ROW (row) ? lv_line_row_get_line (row)
                              : lv_question_row_get_question (row)->line;
}

static gboolean
scroll_once_laid_out (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  const float margin = 40;
  LvReadingView *self = LV_READING_VIEW (widget);
  graphene_rect_t bounds;

  if (self->scroll_target != NULL && gtk_widget_get_height (self->scroll_target) == 0)
    return G_SOURCE_CONTINUE;
  if (self->scroll_target != NULL
      && gtk_widget_compute_bounds (self->scroll_target, self->page, &bounds))
    gtk_adjustment_clamp_page (gtk_scrolled_window_get_vadjustment (self->scroller),
                               bounds.origin.y - margin,
                               bounds.origin.y + bounds.size.height + margin);
  self->scroll_tick = 0;
  return G_SOURCE_REMOVE;
}

static void
scroll_to (LvReadingView *self, GtkWidget *row)
{
  self->scroll_target = row;
  if (self->scroll_tick == 0)
    self->scroll_tick =
        gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_once_laid_out, NULL, NULL);
}

void
lv_reading_view_set_line (LvReadingView *self, guint line, gboolean scroll)
{
  for (guint i = self->rows->len; i-- > 0;)
    {
      GtkWidget *row = self->rows->pdata[i];

      lv_widget_set_css_class (row, "current-line", get_line (row) == line);
      if (scroll && get_line (row) == line)
        scroll_to (self, row);
    }
}

static void
on_row_activated (LvReadingView *self, GtkWidget *row)
{
  g_signal_emit (self, line_chosen_signal, 0, get_line (row));
}

/* GtkViewport's scroll-to-focus would go astray on a row that has not been laid out yet. */
static void
on_focus_moved (LvReadingView *self, GParamSpec *pspec, GtkRoot *root)
{
  GtkWidget *focus = gtk_root_get_focus (root);
  GtkWidget *row = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_LIST_BOX_ROW) : NULL;

  if (row == NULL || !g_ptr_array_find (self->rows, row, NULL))
    return;
  on_row_activated (self, row);
  scroll_to (self, row);
}

gboolean
lv_reading_view_focus_question (LvReadingView *self, const char *id)
{
  for (guint i = 0; i < self->rows->len; i++)
    {
      gpointer row = self->rows->pdata[i];
      const LvQuestion *question =
          LV_IS_QUESTION_ROW (row) ? lv_question_row_get_question (row) : NULL;

      if (question != NULL
          && (id != NULL ? g_str_equal (question->id, id) : question->state == LV_QUESTION_OPEN))
        {
          lv_question_row_focus (row);
          return TRUE;
        }
    }
  return FALSE;
}

/* The object */

static void
lv_reading_view_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (lv_reading_view_parent_class)->root (widget);
  g_signal_connect_swapped (gtk_widget_get_root (widget), "notify::focus-widget",
                            G_CALLBACK (on_focus_moved), widget);
}

static void
lv_reading_view_unroot (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_func (gtk_widget_get_root (widget), on_focus_moved, widget);
  GTK_WIDGET_CLASS (lv_reading_view_parent_class)->unroot (widget);
}

static void
lv_reading_view_finalize (GObject *object)
{
  LvReadingView *self = LV_READING_VIEW (object);

  g_clear_pointer (&self->checked, lv_checked_file_unref);
  g_ptr_array_unref (self->rows);
  g_hash_table_unref (self->assumed);
  G_OBJECT_CLASS (lv_reading_view_parent_class)->finalize (object);
}

static void
lv_reading_view_class_init (LvReadingViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lv_reading_view_finalize;
  widget_class->root = lv_reading_view_root;
  widget_class->unroot = lv_reading_view_unroot;
  line_chosen_signal = g_signal_new ("line-chosen", LV_TYPE_READING_VIEW, G_SIGNAL_RUN_LAST, 0,
                                     NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/livret/Livret/review/lv-reading-view.ui");
  gtk_widget_class_bind_template_child (widget_class, LvReadingView, icon);
  gtk_widget_class_bind_template_child (widget_class, LvReadingView, verdict);
  gtk_widget_class_bind_template_child (widget_class, LvReadingView, facts);
  gtk_widget_class_bind_template_child (widget_class, LvReadingView, total);
  gtk_widget_class_bind_template_child (widget_class, LvReadingView, scroller);
  gtk_widget_class_bind_template_child (widget_class, LvReadingView, page);
  gtk_widget_class_bind_template_child (widget_class, LvReadingView, questions);
  gtk_widget_class_bind_template_child (widget_class, LvReadingView, problems);
  gtk_widget_class_bind_template_child (widget_class, LvReadingView, list);
  gtk_widget_class_bind_template_child (widget_class, LvReadingView, assumptions);
  gtk_widget_class_bind_template_child (widget_class, LvReadingView, notice);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
lv_reading_view_init (LvReadingView *self)
{
  self->rows = g_ptr_array_new ();
  self->assumed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
}
