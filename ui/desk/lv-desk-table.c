#include "ui/desk/lv-desk-table.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/rules/lv-labels.h"
#include "ui/common/lv-widgets.h"

/* In the order of the drop-down. */
typedef enum
{
  SHOW_ALL,
  SHOW_ATTENTION,
  SHOW_DOUBTFUL,
  SHOW_LEGAL,
  SHOW_ILLEGAL,
  SHOW_UNREADABLE,
  SHOW_LATE,
  SHOW_CHANGED,
} Show;

struct _LvDeskTable
{
  AdwBin parent_instance;

  GtkFilter *filter;
  GtkSingleSelection *selection;

  /* Template children */
  GtkEditable *search;
  GtkDropDown *show;
  GtkColumnView *view;
  GtkWidget *no_match;
};

G_DEFINE_FINAL_TYPE (LvDeskTable, lv_desk_table, ADW_TYPE_BIN)

static guint selected_signal;

/* What the cells say */

static char *
dup_army (LvSubmission *submission)
{
  const LvReport *list =
      submission->checked ? lv_checked_file_get_list (submission->checked) : NULL;

  return list != NULL ? g_strdup (lv_label_get_army (list)) : NULL;
}

static int
get_points (LvSubmission *submission)
{
  const LvReport *report = lv_submission_get_report (submission);

  return report != NULL && report->pack->has_points ? report->points.value : -1;
}

static char *
dup_points (LvSubmission *submission)
{
  return get_points (submission) >= 0 ? g_strdup_printf ("%d", get_points (submission)) : NULL;
}

static char *
dup_verdict (LvSubmission *submission)
{
  const char *verdict;

  if (submission->stale)
    return g_strdup (_ ("Checking…"));
  verdict = lv_checked_file_get_label (submission->checked);
  if (submission->former_verdict == submission->verdict || submission->checked->n_doubts > 0)
    return g_strdup (verdict);
  /* Translators: a verdict that has changed, such as "Illegal". */
  return g_strdup_printf (_ ("Now: %s"), verdict);
}

static char *
dup_status (LvSubmission *submission)
{
  if (submission->checked == NULL)
    return NULL;
  if (lv_submission_needs_look (submission))
    return g_strdup_printf (LV_N ("%u question", "%u questions", submission->checked->n_doubts),
                            submission->checked->n_doubts);
  if (submission->status == LV_STATUS_CURRENT && submission->late)
    return g_strdup (C_ ("submission", "Late"));
  if (submission->status == LV_STATUS_CURRENT && submission->unexpected)
    return g_strdup (C_ ("submission", "Not expected"));
  return g_strdup (lv_status_get_label (submission->status));
}

static char *
dup_problem (LvSubmission *submission)
{
  return submission->stale ? NULL : lv_checked_file_dup_first_problem (submission->checked);
}

typedef enum
{
  CELL_TEXT,
  CELL_NUMBER,
  CELL_VERDICT,
} CellKind;

typedef struct
{
  const char *title;
  char *(*dup_text) (LvSubmission *submission);
  CellKind kind;
  int width; /* in characters, of a column that gives way; otherwise 0 */
  gboolean expands;
} Column;

static const Column columns[] = {
  { N_ ("Player"), lv_submission_dup_title, CELL_TEXT, 18 },
  { N_ ("Army"), dup_army, CELL_TEXT, 9 },
  { N_ ("Points"), dup_points, CELL_NUMBER },
  { N_ ("Verdict"), dup_verdict, CELL_VERDICT },
  { N_ ("Status"), dup_status, CELL_TEXT },
  { N_ ("First Problem"), dup_problem, CELL_TEXT, 12, TRUE },
};

/* Cells */

/* Keeps a cell up to date with the submission in its row. */
typedef struct
{
  GtkListItem *item;
  const Column *column;
  GSignalGroup *signals; /* of the submission */
} Binding;

static void
update_cell (const Binding *binding)
{
  GtkListItem *item = binding->item;
  const Column *column = binding->column;
  LvSubmission *submission = gtk_list_item_get_item (item);
  GtkWidget *cell = gtk_list_item_get_child (item);
  GtkWidget *label = gtk_widget_get_last_child (cell);
  g_autofree char *text = column->dup_text (submission);

  gtk_label_set_text (GTK_LABEL (label), text != NULL ? text : "");
  lv_widget_set_css_class (cell, "dim-label", !lv_submission_is_in_play (submission));
  if (column->dup_text == dup_status)
    lv_widget_set_css_class (label, "heading", lv_submission_needs_choice (submission));
  if (column->kind == CELL_VERDICT)
    {
      GtkWidget *icon = gtk_widget_get_first_child (cell);
      const char *classes[] = { lv_verdict_get_css_class (submission->verdict), NULL };

      gtk_image_set_from_icon_name (
          GTK_IMAGE (icon),
          submission->stale ? NULL : lv_verdict_get_icon_name (submission->verdict));
      gtk_widget_set_css_classes (icon, classes);
    }
}

/* On demand, because GTK 4.8 asks the display where the pointer is each time a tooltip is set. */
static gboolean
show_whole_text (GtkLabel *label, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  gtk_tooltip_set_text (tooltip, gtk_label_get_text (label));
  return pango_layout_is_ellipsized (gtk_label_get_layout (label));
}

static void
on_item_changed (GtkListItem *item, GParamSpec *pspec, const Binding *binding)
{
  g_signal_group_set_target (binding->signals, gtk_list_item_get_item (item));
  if (gtk_list_item_get_item (item) != NULL && gtk_list_item_get_child (item) != NULL)
    update_cell (binding);
}

static void
binding_free (gpointer binding, GClosure *closure)
{
  g_object_unref (((Binding *) binding)->signals);
  g_free (binding);
}

static void
bind_cell (GtkListItem *item, const Column *column)
{
  Binding *binding = g_new (Binding, 1);

  *binding = (Binding){ item, column, g_signal_group_new (LV_TYPE_SUBMISSION) };
  g_signal_group_connect_swapped (binding->signals, "changed", G_CALLBACK (update_cell), binding);
  g_signal_connect_data (item, "notify::item", G_CALLBACK (on_item_changed), binding, binding_free,
                         0);
  on_item_changed (item, NULL, binding);
}

static void
set_up_cell (GtkListItemFactory *factory, GtkListItem *item, const Column *column)
{
  GtkWidget *cell = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkLabel *label = g_object_new (GTK_TYPE_LABEL, "hexpand", TRUE, "xalign",
                                  column->kind == CELL_NUMBER ? 1.0 : 0.0, NULL);

  if (column->kind == CELL_VERDICT)
    gtk_box_append (GTK_BOX (cell), g_object_new (GTK_TYPE_IMAGE, "accessible-role",
                                                  GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  if (column->kind == CELL_NUMBER)
    gtk_widget_add_css_class (GTK_WIDGET (label), "numeric");
  if (column->width > 0)
    {
      g_object_set (label, "ellipsize", PANGO_ELLIPSIZE_END, "width-chars", column->width,
                    "max-width-chars", column->width, "has-tooltip", TRUE, NULL);
      g_signal_connect (label, "query-tooltip", G_CALLBACK (show_whole_text), NULL);
    }
  gtk_box_append (GTK_BOX (cell), GTK_WIDGET (label));
  gtk_list_item_set_child (item, cell);
  bind_cell (item, column);
}

static int
compare_cells (gconstpointer a, gconstpointer b, gpointer data)
{
  const Column *column = data;
  g_autofree char *first = NULL;
  g_autofree char *second = NULL;

  if (column->kind == CELL_NUMBER)
    return get_points ((LvSubmission *) a) - get_points ((LvSubmission *) b);

  first = column->dup_text ((LvSubmission *) a);
  second = column->dup_text ((LvSubmission *) b);
  if (first == NULL || second == NULL)
    return (first == NULL) - (second == NULL);
  return g_utf8_collate (first, second);
}

static void
add_column (LvDeskTable *self, const Column *column)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkSorter) sorter =
      GTK_SORTER (gtk_custom_sorter_new (compare_cells, (gpointer) column, NULL));
  g_autoptr (GtkColumnViewColumn) view_column =
      gtk_column_view_column_new (_ (column->title), factory);

  g_signal_connect (factory, "setup", G_CALLBACK (set_up_cell), (gpointer) column);
  gtk_column_view_column_set_sorter (view_column, sorter);
  gtk_column_view_column_set_expand (view_column, column->expands);
  gtk_column_view_column_set_resizable (view_column, TRUE);
  gtk_column_view_append_column (self->view, view_column);
  if (column == &columns[0])
    gtk_column_view_sort_by_column (self->view, view_column, GTK_SORT_ASCENDING);
}

/* Filtering */

static gboolean
is_shown_by (LvSubmission *submission, Show show)
{
  gboolean in_play = lv_submission_is_in_play (submission);

  switch (show)
    {
    case SHOW_ATTENTION:
      return in_play
             && (submission->verdict != LV_VERDICT_LEGAL || submission->unexpected
                 || lv_submission_needs_choice (submission));
    case SHOW_DOUBTFUL:
      return lv_submission_needs_look (submission);
    case SHOW_LEGAL:
      return submission->status == LV_STATUS_CURRENT && submission->verdict == LV_VERDICT_LEGAL;
    case SHOW_ILLEGAL:
      return in_play && submission->verdict == LV_VERDICT_ILLEGAL;
    case SHOW_UNREADABLE:
      return in_play && submission->verdict == LV_VERDICT_UNREADABLE
             && !lv_submission_needs_look (submission);
    case SHOW_LATE:
      return submission->late;
    case SHOW_CHANGED:
      return submission->verdict != submission->former_verdict;
    default:
      return TRUE;
    }
}

static gboolean
is_shown (gpointer submission, gpointer data)
{
  LvDeskTable *self = data;
  const char *text = gtk_editable_get_text (self->search);

  return is_shown_by (submission, gtk_drop_down_get_selected (self->show))
         && (*text == '\0' || lv_submission_matches (submission, text));
}

static void
refilter (LvDeskTable *self)
{
  if (self->selection == NULL)
    return;
  gtk_filter_changed (self->filter, GTK_FILTER_CHANGE_DIFFERENT);
  gtk_widget_set_visible (self->no_match,
                          g_list_model_get_n_items (G_LIST_MODEL (self->selection)) == 0);
}

static void
on_desk_changed (LvDeskTable *self)
{
  refilter (self);
  gtk_sorter_changed (gtk_column_view_get_sorter (self->view), GTK_SORTER_CHANGE_DIFFERENT);
}

static void
emit_selected (LvDeskTable *self)
{
  g_signal_emit (self, selected_signal, 0);
}

static void
on_row_activated (LvDeskTable *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "desk.review-selected", NULL);
}

void
lv_desk_table_set_desk (LvDeskTable *self, LvDesk *desk)
{
  GtkFilterListModel *filtered;
  GtkSortListModel *sorted;

  g_return_if_fail (self->selection == NULL);

  self->filter = GTK_FILTER (gtk_custom_filter_new (is_shown, self, NULL));
  filtered = gtk_filter_list_model_new (g_object_ref (lv_desk_get_model (desk)),
                                        g_object_ref (self->filter));
  sorted = gtk_sort_list_model_new (G_LIST_MODEL (filtered),
                                    g_object_ref (gtk_column_view_get_sorter (self->view)));
  self->selection = gtk_single_selection_new (G_LIST_MODEL (sorted));
  gtk_column_view_set_model (self->view, GTK_SELECTION_MODEL (self->selection));

  g_signal_connect_object (self->selection, "notify::selected-item", G_CALLBACK (emit_selected),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (desk, "changed", G_CALLBACK (on_desk_changed), self, G_CONNECT_SWAPPED);
  emit_selected (self);
}

LvSubmission *
lv_desk_table_get_selected (LvDeskTable *self)
{
  return self->selection != NULL ? gtk_single_selection_get_selected_item (self->selection) : NULL;
}

void
lv_desk_table_focus_search (LvDeskTable *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
}

static void
lv_desk_table_dispose (GObject *object)
{
  LvDeskTable *self = LV_DESK_TABLE (object);

  if (self->selection != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->selection, self);
      gtk_single_selection_set_model (self->selection, NULL);
    }
  g_clear_object (&self->selection);
  g_clear_object (&self->filter);
  G_OBJECT_CLASS (lv_desk_table_parent_class)->dispose (object);
}

static void
lv_desk_table_class_init (LvDeskTableClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lv_desk_table_dispose;
  selected_signal = g_signal_new ("selected", LV_TYPE_DESK_TABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/livret/Livret/desk/lv-desk-table.ui");
  gtk_widget_class_bind_template_child (widget_class, LvDeskTable, search);
  gtk_widget_class_bind_template_child (widget_class, LvDeskTable, show);
  gtk_widget_class_bind_template_child (widget_class, LvDeskTable, view);
  gtk_widget_class_bind_template_child (widget_class, LvDeskTable, no_match);
  gtk_widget_class_bind_template_callback (widget_class, refilter);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
lv_desk_table_init (LvDeskTable *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  lv_widget_set_accessible_name (GTK_WIDGET (self->search),
                                 _ ("Find a player, list or check code"));
  lv_widget_set_name_and_tip (GTK_WIDGET (self->show), _ ("Which Files to Show"));
  for (guint i = 0; i < G_N_ELEMENTS (columns); i++)
    add_column (self, &columns[i]);
}
