#include "core/engine/base/lv-i18n.h"
#include "core/engine/rules/lv-labels.h"
#include "core/solve/lv-fix.h"
#include "ui/common/lv-widgets.h"
#include "ui/repair/lv-repair-dialogs.h"
#include "ui/repair/lv-repair-search.h"

struct _LvFixDialog
{
  AdwWindow parent_instance;

  /* The template's */
  GtkWidget *apply;
  GtkStack *stack;
  AdwStatusPage *status;
  GtkWidget *styles;
  GtkToggleButton *keep_units;
  GtkLabel *summary;
  GtkListBox *steps;
  GtkLabel *notice;

  /* Owned */
  LvDocument *document;
  LvTask *task;
  GPtrArray *repairs; /* LvRepair: one that keeps units, and perhaps a shorter one */
};

G_DEFINE_FINAL_TYPE (LvFixDialog, lv_fix_dialog, ADW_TYPE_WINDOW)

static const LvRepair *
get_chosen (LvFixDialog *self)
{
  return g_ptr_array_index (
      self->repairs, gtk_toggle_button_get_active (self->keep_units) ? 0 : self->repairs->len - 1);
}

static char *
dup_summary (const LvReport *report, const LvRepair *repair)
{
  guint n = repair->steps->len;

  if (n == 0)
    return g_strdup (_ ("The list is legal already."));
  if (report->limit == 0)
    return g_strdup_printf (
        LV_N ("%u change makes the list legal.", "%u changes make the list legal.", n), n);
  return g_strdup_printf (LV_N ("%u change makes the list legal, at %d of %d points.",
                                "%u changes make the list legal, at %d of %d points.", n),
                          n, report->points.value + repair->points.value, report->limit);
}

static void
show_repair (LvFixDialog *self)
{
  const LvReport *report = lv_document_get_report (self->document);
  const LvRepair *repair = get_chosen (self);
  g_autofree char *summary = dup_summary (report, repair);

  gtk_label_set_text (self->summary, summary);
  gtk_label_set_text (self->notice, lv_label_get_provisional_notice (report));
  lv_widget_remove_children (GTK_WIDGET (self->steps));
  for (guint i = 0; i < repair->steps->len; i++)
    {
      const LvStep *step = g_ptr_array_index (repair->steps, i);
      AdwActionRow *row = lv_row_new (step->text, NULL);

      adw_action_row_add_suffix (row, lv_points_label_new (step->points));
      gtk_list_box_append (self->steps, GTK_WIDGET (row));
    }
}

static void
show_failure (LvFixDialog *self, const GError *error)
{
  g_autofree char *markup = g_markup_escape_text (error->message, -1);

  adw_status_page_set_description (self->status, markup);
  gtk_stack_set_visible_child_name (self->stack, "none");
}

static void
find_repairs (LvTask *task, gpointer data)
{
  LvRepairSearch *search = data;
  LvRepair *gentle =
      lv_fix (search->report, LV_FIX_KEEP_UNITS, lv_task_get_cancellable (task), &search->error);
  g_autoptr (LvRepair) brief =
      lv_fix (search->report, LV_FIX_FEWER_EDITS, lv_task_get_cancellable (task), NULL);

  search->found = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_repair_free);
  if (gentle != NULL)
    g_ptr_array_add (search->found, gentle);
  if (brief != NULL && (gentle == NULL || brief->steps->len < gentle->steps->len))
    g_ptr_array_add (search->found, g_steal_pointer (&brief));
}

static void
on_found (gpointer owner, gpointer data)
{
  LvFixDialog *self = owner;
  LvRepairSearch *search = data;

  if (search->found->len == 0)
    {
      show_failure (self, search->error);
      return;
    }

  g_clear_pointer (&self->repairs, g_ptr_array_unref);
  self->repairs = g_steal_pointer (&search->found);
  show_repair (self);
  gtk_widget_set_visible (self->styles, self->repairs->len > 1);
  gtk_stack_set_visible_child_name (self->stack, "found");
  gtk_widget_set_sensitive (self->apply, TRUE);
  gtk_widget_grab_focus (self->apply);
}

/* The dialog is modal, but a pack or a shared list can still change under it. */
static void
start_search (LvFixDialog *self)
{
  const LvReport *report = lv_document_get_report (self->document);

  g_clear_pointer (&self->task, lv_task_free);
  gtk_widget_set_sensitive (self->apply, FALSE);
  gtk_stack_set_visible_child_name (self->stack, "busy");
  if (report != NULL)
    lv_repair_search_start (&self->task, report, NULL, find_repairs, on_found, self);
  else
    show_failure (self, lv_document_get_problem (self->document));
}

static void
on_apply_clicked (LvFixDialog *self)
{
  g_signal_handlers_disconnect_by_data (self->document, self);
  lv_document_edit (self->document, lv_roster_ref (get_chosen (self)->roster));
  gtk_window_close (GTK_WINDOW (self));
}

static void
lv_fix_dialog_dispose (GObject *object)
{
  LvFixDialog *self = LV_FIX_DIALOG (object);

  g_clear_pointer (&self->task, lv_task_free);
  g_clear_pointer (&self->repairs, g_ptr_array_unref);
  g_clear_object (&self->document);
  G_OBJECT_CLASS (lv_fix_dialog_parent_class)->dispose (object);
}

static void
lv_fix_dialog_class_init (LvFixDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lv_fix_dialog_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/livret/Livret/repair/lv-fix-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, LvFixDialog, apply);
  gtk_widget_class_bind_template_child (widget_class, LvFixDialog, stack);
  gtk_widget_class_bind_template_child (widget_class, LvFixDialog, status);
  gtk_widget_class_bind_template_child (widget_class, LvFixDialog, styles);
  gtk_widget_class_bind_template_child (widget_class, LvFixDialog, keep_units);
  gtk_widget_class_bind_template_child (widget_class, LvFixDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, LvFixDialog, steps);
  gtk_widget_class_bind_template_child (widget_class, LvFixDialog, notice);
  gtk_widget_class_bind_template_callback (widget_class, show_repair);
  gtk_widget_class_bind_template_callback (widget_class, on_apply_clicked);
}

static void
lv_fix_dialog_init (LvFixDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
lv_fix_dialog_new (LvSession *session)
{
  LvDocument *document = lv_session_get_document (session);
  LvFixDialog *self =
      g_object_new (LV_TYPE_FIX_DIALOG, "transient-for", lv_session_get_window (session), NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (start_search), self, G_CONNECT_SWAPPED);
  start_search (self);
  return GTK_WINDOW (self);
}
