#include "ui/repair/lv-solve-dialog.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/rules/lv-labels.h"
#include "core/io/lv-task.h"
#include "core/solve/lv-spend.h"
#include "ui/common/lv-widgets.h"

/* In the order of the dialog's choices. */
typedef enum
{
  FIGURES_OWNED,
  FIGURES_PAINTED,
  FIGURES_ANY,
} Figures;

struct _LvSolveDialog
{
  AdwWindow parent_instance;

  /* The template's */
  GtkWidget *apply;
  GtkBox *ways;
  GtkWidget *figures_box;
  GtkDropDown *figures;
  GtkWidget *restore;
  GtkStack *stack;
  AdwStatusPage *status;
  GtkLabel *summary;
  GtkListBox *steps;
  GtkLabel *notice;

  LvSolveJob job;
  const char *way; /* the title of the one that the player chose, or NULL */
  LvWish wish;

  /* Owned */
  LvDocument *document;
  LvCollection *collection; /* or NULL */
  GArray *declined;         /* LvMove */
  LvTask *task;
  GPtrArray *offers; /* LvOffer; NULL while a search runs */
};

G_DEFINE_FINAL_TYPE (LvSolveDialog, lv_solve_dialog, ADW_TYPE_WINDOW)

static void start_search (LvSolveDialog *self);

/* The search, on another thread */

typedef struct
{
  LvSolveJob job;
  LvWish wish;
  LvReport *report;
  LvCollection *collection;
  GArray *declined;

  GPtrArray *offers;
  GError *error;
} Search;

static void
search_free (gpointer data)
{
  Search *self = data;

  lv_report_unref (self->report);
  g_clear_pointer (&self->collection, lv_collection_unref);
  g_array_unref (self->declined);
  g_clear_pointer (&self->offers, g_ptr_array_unref);
  g_clear_error (&self->error);
  g_free (self);
}

static void
run_search (LvTask *task, gpointer data)
{
  Search *self = data;
  GCancellable *cancellable = lv_task_get_cancellable (task);
  const LvBounds bounds = { self->collection, (const LvMove *) (gpointer) self->declined->data,
                            self->declined->len };

  if (self->job == LV_SOLVE_FIX)
    self->offers = lv_offer_fixes (self->report, &bounds, cancellable, &self->error);
  else if (self->job == LV_SOLVE_FILL)
    self->offers = lv_fill (self->report, &bounds, cancellable, &self->error);
  else
    self->offers = lv_offer_build (self->report, self->wish, &bounds, cancellable, &self->error);
}

/* What was found */

static const LvOffer *
get_chosen (LvSolveDialog *self)
{
  for (guint i = 0; i < self->offers->len; i++)
    if (g_strcmp0 (((const LvOffer *) self->offers->pdata[i])->title, self->way) == 0)
      return self->offers->pdata[i];
  return self->offers->pdata[0];
}

static char *
dup_summary (LvSolveDialog *self, const LvReport *report, const LvRepair *repair)
{
  int total = report->points.value + repair->points.value;
  guint n = repair->steps->len;

  if (self->job != LV_SOLVE_FIX)
    return g_strdup_printf (total == report->limit ? _ ("Exactly on the limit, at %d of %d points.")
                                                   : _ ("Legal, at %d of %d points."),
                            total, report->limit);
  if (n == 0)
    return g_strdup (_ ("The list is legal already."));
  if (report->limit == 0)
    return g_strdup_printf (
        LV_N ("%u change makes the list legal.", "%u changes make the list legal.", n), n);
  return g_strdup_printf (LV_N ("%u change makes the list legal, at %d of %d points.",
                                "%u changes make the list legal, at %d of %d points.", n),
                          n, total, report->limit);
}

static void
decline (GtkWidget *widget, const char *name, GVariant *index)
{
  LvSolveDialog *self = LV_SOLVE_DIALOG (widget);

  if (self->offers == NULL || self->offers->len == 0
      || g_variant_get_uint32 (index) >= get_chosen (self)->repair->steps->len)
    return;

  const LvStep *step = get_chosen (self)->repair->steps->pdata[g_variant_get_uint32 (index)];
  g_array_append_vals (self->declined, step->moves->data, step->moves->len);
  start_search (self);
}

static GtkWidget *
step_row_new (const LvStep *step, guint index)
{
  AdwActionRow *row = lv_row_new (step->text, NULL);
  g_autofree char *points = lv_label_dup_signed (step->points);
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", points, "visible", step->points != 0, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", "window-close-symbolic", "valign",
                                    GTK_ALIGN_CENTER, "has-frame", FALSE, NULL);

  gtk_widget_add_css_class (label, "numeric");
  lv_widget_set_name_and_tip (button, _ ("Find a Way Without This"));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "solve.decline");
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), FALSE);
  adw_action_row_add_suffix (row, label);
  adw_action_row_add_suffix (row, button);
  return GTK_WIDGET (row);
}

static void
show_chosen (LvSolveDialog *self)
{
  const LvReport *report = lv_document_get_report (self->document);
  const LvRepair *repair = get_chosen (self)->repair;
  const char *caveat = lv_repair_get_caveat (repair);
  const char *provisional = lv_label_get_provisional_notice (report);
  g_autofree char *summary = dup_summary (self, report, repair);
  g_autofree char *notice =
      caveat != NULL ? g_strjoin ("\n", caveat, provisional, NULL) : g_strdup (provisional);

  gtk_label_set_text (self->summary, summary);
  gtk_label_set_text (self->notice, notice);
  lv_widget_release_focus (GTK_WIDGET (self->steps));
  lv_widget_remove_children (GTK_WIDGET (self->steps));
  for (guint i = 0; i < repair->steps->len; i++)
    gtk_list_box_append (self->steps, step_row_new (repair->steps->pdata[i], i));
  gtk_stack_set_visible_child_name (self->stack, "found");
  gtk_widget_set_sensitive (self->apply, TRUE);
}

/* Each wish is searched for only when it is chosen. */
static void
on_way_toggled (GtkToggleButton *button, const char *title)
{
  LvSolveDialog *self = LV_SOLVE_DIALOG (gtk_widget_get_root (GTK_WIDGET (button)));

  if (!gtk_toggle_button_get_active (button))
    return;
  self->way = title;
  if (self->job == LV_SOLVE_BUILD)
    {
      const LvPack *pack = lv_document_get_report (self->document)->pack;

      for (LvWish wish = 0; wish < LV_N_WISHES; wish++)
        if (g_strcmp0 (lv_wish_get_label (wish, pack), title) == 0)
          self->wish = wish;
      start_search (self);
    }
  else if (self->offers != NULL)
    show_chosen (self);
}

/* @title must be static. */
static void
add_way (LvSolveDialog *self, const char *title, gboolean active)
{
  GtkWidget *first = gtk_widget_get_first_child (GTK_WIDGET (self->ways));
  GtkWidget *button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", title, "group", first, "active", active, NULL);

  g_signal_connect (button, "toggled", G_CALLBACK (on_way_toggled), (gpointer) title);
  gtk_box_append (self->ways, button);
  gtk_widget_set_visible (GTK_WIDGET (self->ways), first != NULL);
}

static void
show_ways (LvSolveDialog *self)
{
  lv_widget_release_focus (GTK_WIDGET (self->ways));
  lv_widget_remove_children (GTK_WIDGET (self->ways));
  gtk_widget_set_visible (GTK_WIDGET (self->ways), FALSE);
  for (guint i = 0; self->offers != NULL && i < self->offers->len; i++)
    add_way (self, ((const LvOffer *) self->offers->pdata[i])->title,
             self->offers->pdata[i] == get_chosen (self));
}

static void
show_nothing (LvSolveDialog *self, const char *title, const char *reason)
{
  g_autofree char *markup = g_markup_escape_text (reason, -1);

  adw_status_page_set_title (self->status, title);
  adw_status_page_set_description (self->status, markup);
  gtk_stack_set_visible_child_name (self->stack, "none");
}

static void
on_found (gpointer owner, gpointer data)
{
  LvSolveDialog *self = owner;
  Search *search = data;

  self->offers = g_steal_pointer (&search->offers);
  if (self->job != LV_SOLVE_BUILD)
    show_ways (self);

  if (self->offers == NULL)
    show_nothing (self, _ ("Nothing Was Changed"), search->error->message);
  else if (self->offers->len == 0)
    show_nothing (self, _ ("Nothing More Fits"),
                  search->collection != NULL
                      ? _ ("These figures allow no further legal addition or upgrade. Add to your "
                           "collection, or choose other figures above.")
                      : _ ("No legal addition or upgrade fits within the limit."));
  else
    {
      show_chosen (self);
      if (!lv_widget_holds_focus (GTK_WIDGET (self->ways))
          && !lv_widget_holds_focus (self->figures_box))
        gtk_widget_grab_focus (self->apply);
    }
}

static LvCollection *
dup_figures (LvSolveDialog *self)
{
  Figures figures = gtk_drop_down_get_selected (self->figures);

  if (self->collection == NULL || figures == FIGURES_ANY)
    return NULL;
  return figures == FIGURES_PAINTED ? lv_collection_dup_painted (self->collection)
                                    : lv_collection_ref (self->collection);
}

static void
start_search (LvSolveDialog *self)
{
  static const LvTaskInfo info = { run_search, on_found, search_free,
                                   .order = LV_TASK_QUEUED_FIRST };
  const LvReport *report = self->document != NULL ? lv_document_get_report (self->document) : NULL;

  if (report == NULL)
    return;

  Search search = { self->job, self->wish, lv_report_ref (report), dup_figures (self),
                    g_array_copy (self->declined) };

  g_clear_pointer (&self->task, lv_task_free);
  g_clear_pointer (&self->offers, g_ptr_array_unref);
  gtk_widget_set_sensitive (self->apply, FALSE);
  gtk_widget_set_visible (self->restore, self->declined->len > 0);
  gtk_stack_set_visible_child_name (self->stack, "busy");
  self->task = lv_task_start (&info, g_memdup2 (&search, sizeof search), self);
}

static void
forget_declined (LvSolveDialog *self)
{
  g_array_set_size (self->declined, 0);
  start_search (self);
}

/* The dialog is modal, but a pack or a shared list can still change under it. What was declined
 * names places in the list as it was. */
static void
on_document_changed (LvSolveDialog *self)
{
  const LvReport *report = lv_document_get_report (self->document);

  if (report == NULL || (self->job != LV_SOLVE_FIX && report->limit == 0))
    gtk_window_destroy (GTK_WINDOW (self));
  else
    forget_declined (self);
}

static void
on_apply_clicked (LvSolveDialog *self)
{
  if (self->offers == NULL || self->offers->len == 0)
    return;
  g_signal_handlers_disconnect_by_data (self->document, self);
  lv_document_edit (self->document, lv_roster_ref (get_chosen (self)->repair->roster));
  gtk_window_close (GTK_WINDOW (self));
}

static void
lv_solve_dialog_dispose (GObject *object)
{
  LvSolveDialog *self = LV_SOLVE_DIALOG (object);

  if (self->document != NULL)
    g_signal_handlers_disconnect_by_data (self->document, self);
  g_clear_pointer (&self->task, lv_task_free);
  g_clear_pointer (&self->offers, g_ptr_array_unref);
  g_clear_pointer (&self->declined, g_array_unref);
  g_clear_pointer (&self->collection, lv_collection_unref);
  g_clear_object (&self->document);
  G_OBJECT_CLASS (lv_solve_dialog_parent_class)->dispose (object);
}

static void
lv_solve_dialog_class_init (LvSolveDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lv_solve_dialog_dispose;
  gtk_widget_class_install_action (widget_class, "solve.decline", "u", decline);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/livret/Livret/repair/lv-solve-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, LvSolveDialog, apply);
  gtk_widget_class_bind_template_child (widget_class, LvSolveDialog, ways);
  gtk_widget_class_bind_template_child (widget_class, LvSolveDialog, figures_box);
  gtk_widget_class_bind_template_child (widget_class, LvSolveDialog, figures);
  gtk_widget_class_bind_template_child (widget_class, LvSolveDialog, restore);
  gtk_widget_class_bind_template_child (widget_class, LvSolveDialog, stack);
  gtk_widget_class_bind_template_child (widget_class, LvSolveDialog, status);
  gtk_widget_class_bind_template_child (widget_class, LvSolveDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, LvSolveDialog, steps);
  gtk_widget_class_bind_template_child (widget_class, LvSolveDialog, notice);
  gtk_widget_class_bind_template_callback (widget_class, start_search);
  gtk_widget_class_bind_template_callback (widget_class, forget_declined);
  gtk_widget_class_bind_template_callback (widget_class, on_apply_clicked);
}

static void
lv_solve_dialog_init (LvSolveDialog *self)
{
  self->declined = g_array_new (FALSE, FALSE, sizeof (LvMove));
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
lv_solve_dialog_new (LvSession *session, LvSolveJob job)
{
  const char *const titles[] = { _ ("Make Legal"), _ ("Finish to the Limit"), _ ("Build for Me") };
  const LvReport *report = lv_session_get_report (session);
  const LvCollection *collection =
      lv_context_get_collection_for (lv_session_get_context (session), report);
  LvSolveDialog *self = g_object_new (LV_TYPE_SOLVE_DIALOG, "title", titles[job], "transient-for",
                                      lv_session_get_window (session), NULL);

  self->job = job;
  self->document = g_object_ref (lv_session_get_document (session));
  self->collection = collection != NULL ? lv_collection_ref (collection) : NULL;
  gtk_widget_set_visible (self->figures_box, collection != NULL);
  for (LvWish wish = 0; job == LV_SOLVE_BUILD && wish < LV_N_WISHES; wish++)
    if (lv_wish_get_label (wish, report->pack) != NULL)
      add_way (self, lv_wish_get_label (wish, report->pack), wish == self->wish);

  g_signal_connect_swapped (self->document, "changed", G_CALLBACK (on_document_changed), self);
  start_search (self);
  return GTK_WINDOW (self);
}
