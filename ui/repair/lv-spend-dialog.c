#include "core/engine/base/lv-i18n.h"
#include "core/engine/rules/lv-labels.h"
#include "core/solve/lv-spend.h"
#include "ui/common/lv-widgets.h"
#include "ui/repair/lv-repair-dialogs.h"
#include "ui/repair/lv-repair-search.h"

struct _LvSpendDialog
{
  AdwWindow parent_instance;

  /* The template's */
  AdwWindowTitle *heading;
  GtkWidget *undo;
  GtkStack *stack;
  AdwStatusPage *status;
  GtkListBox *bonuses;
  GtkListBox *groups;
  GtkLabel *notice;

  /* Owned */
  LvDocument *document;
  LvTask *task;
  GPtrArray *offers; /* LvOffer; NULL while those on show are out of date */

  int open_group; /* the Division that was last bought for, or LV_NOWHERE */
  guint purchases;
};

G_DEFINE_FINAL_TYPE (LvSpendDialog, lv_spend_dialog, ADW_TYPE_WINDOW)

static void
on_offer_activated (GtkWidget *row, const LvOffer *offer)
{
  LvSpendDialog *self = LV_SPEND_DIALOG (gtk_widget_get_root (row));

  if (self == NULL || self->offers == NULL)
    return;
  self->open_group = offer->division;
  self->purchases++;
  lv_document_edit (self->document, lv_roster_ref (offer->repair->roster));
}

static GtkWidget *
offer_row_new (const LvOffer *offer)
{
  static const char *const icons[] = {
    [LV_OFFER_BONUS] = "starred-symbolic",
    [LV_OFFER_ADDITION] = "list-add-symbolic",
    [LV_OFFER_UPGRADE] = "document-edit-symbolic",
  };
  AdwActionRow *row = lv_row_new (offer->repair->sentence, offer->gain);

  adw_action_row_add_prefix (row, gtk_image_new_from_icon_name (icons[offer->kind]));
  adw_action_row_add_suffix (row, lv_points_label_new (offer->repair->points.value));
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
  g_signal_connect (row, "activated", G_CALLBACK (on_offer_activated), (gpointer) offer);
  return GTK_WIDGET (row);
}

static gboolean
is_in_group (const LvOffer *offer, int division)
{
  return offer->kind != LV_OFFER_BONUS && offer->division == division;
}

/* A list can have hundreds of offers, so a group gets its rows when it is first opened. */
static void
on_group_opened (AdwExpanderRow *group, GParamSpec *pspec, gpointer data)
{
  LvSpendDialog *self = LV_SPEND_DIALOG (gtk_widget_get_root (GTK_WIDGET (group)));
  int division = GPOINTER_TO_INT (data);

  g_signal_handlers_disconnect_by_func (group, on_group_opened, data);
  for (guint i = 0; self->offers != NULL && i < self->offers->len; i++)
    if (is_in_group (g_ptr_array_index (self->offers, i), division))
      adw_expander_row_add_row (group, offer_row_new (g_ptr_array_index (self->offers, i)));
}

static void
add_group (LvSpendDialog *self, const LvReport *report, int division)
{
  guint n = 0;

  for (guint i = 0; i < self->offers->len; i++)
    n += is_in_group (g_ptr_array_index (self->offers, i), division);
  if (n == 0)
    return;

  g_autofree char *name = division == LV_NOWHERE ? g_strdup (_ ("New Divisions"))
                                                 : lv_label_dup_division (report, division);
  g_autofree char *title = g_markup_escape_text (name, -1);
  g_autofree char *count = g_strdup_printf (LV_N ("%u choice", "%u choices", n), n);
  gboolean was_used = self->purchases > 0 && division == self->open_group;
  AdwExpanderRow *group =
      g_object_new (ADW_TYPE_EXPANDER_ROW, "title", title, "subtitle", count, NULL);

  gtk_list_box_append (self->groups, GTK_WIDGET (group));
  g_signal_connect (group, "notify::expanded", G_CALLBACK (on_group_opened),
                    GINT_TO_POINTER (division));
  adw_expander_row_set_expanded (
      group,
      was_used || (self->purchases == 0 && report->roster->n_divisions == 1 && division == 0));
  if (was_used)
    gtk_widget_child_focus (GTK_WIDGET (group), GTK_DIR_TAB_FORWARD);
}

static void
show_list_if_filled (GtkListBox *list)
{
  gtk_widget_set_visible (GTK_WIDGET (list), gtk_list_box_get_row_at_index (list, 0) != NULL);
}

static void
find_offers (LvTask *task, gpointer data)
{
  LvRepairSearch *search = data;

  search->found = lv_offers_find (search->report, lv_task_get_cancellable (task), &search->gave_up);
}

static void
show_offers (gpointer owner, gpointer data)
{
  LvSpendDialog *self = owner;
  LvRepairSearch *search = data;
  const char *provisional = lv_label_get_provisional_notice (search->report);
  g_autofree char *notice =
      search->gave_up
          ? g_strjoin ("\n",
                       _ ("The list is too large to try everything, so some choices are missing."),
                       provisional, NULL)
          : g_strdup (provisional);

  self->offers = g_steal_pointer (&search->found);
  lv_widget_release_focus (GTK_WIDGET (self->stack));
  lv_widget_remove_children (GTK_WIDGET (self->bonuses));
  lv_widget_remove_children (GTK_WIDGET (self->groups));
  for (guint i = 0; i < self->offers->len; i++)
    {
      const LvOffer *offer = g_ptr_array_index (self->offers, i);

      if (offer->kind == LV_OFFER_BONUS)
        gtk_list_box_append (self->bonuses, offer_row_new (offer));
    }
  for (guint i = 0; i < search->report->roster->n_divisions; i++)
    add_group (self, search->report, (int) i);
  add_group (self, search->report, LV_NOWHERE);

  show_list_if_filled (self->bonuses);
  show_list_if_filled (self->groups);
  gtk_label_set_text (self->notice, notice);
  gtk_widget_set_visible (GTK_WIDGET (self->notice), notice != NULL);
  gtk_stack_set_visible_child_name (self->stack,
                                    self->offers->len > 0 || search->gave_up ? "found" : "none");
  if (gtk_window_get_focus (GTK_WINDOW (self)) == NULL)
    lv_widget_focus_inside (GTK_WIDGET (self->stack));
}

/* The old rows stay, inert, until the new ones are ready, so that the dialog does not flash. */
static void
start_search (LvSpendDialog *self)
{
  const LvReport *report = lv_document_get_report (self->document);

  if (report == NULL)
    {
      gtk_window_destroy (GTK_WINDOW (self));
      return;
    }

  int left = report->limit - report->points.value;
  g_autofree char *subtitle =
      left >= 0 ? g_strdup_printf (LV_N ("%d point left", "%d points left", left), left)
                : g_strdup_printf (
                    LV_N ("%d point over the limit", "%d points over the limit", -left), -left);

  adw_window_title_set_subtitle (self->heading, subtitle);
  adw_status_page_set_description (self->status,
                                   left >= 0 ? _ ("No legal addition or upgrade costs so little.")
                                             : _ ("The list is over its points limit already."));
  gtk_widget_set_sensitive (self->undo, self->purchases > 0);
  g_clear_pointer (&self->offers, g_ptr_array_unref);
  lv_repair_search_start (&self->task, report, NULL, find_offers, show_offers, self);
}

static void
on_undo_clicked (LvSpendDialog *self)
{
  self->purchases--;
  lv_document_undo (self->document);
}

static void
lv_spend_dialog_dispose (GObject *object)
{
  LvSpendDialog *self = LV_SPEND_DIALOG (object);

  g_clear_pointer (&self->task, lv_task_free);
  g_clear_pointer (&self->offers, g_ptr_array_unref);
  g_clear_object (&self->document);
  G_OBJECT_CLASS (lv_spend_dialog_parent_class)->dispose (object);
}

static void
lv_spend_dialog_class_init (LvSpendDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lv_spend_dialog_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/livret/Livret/repair/lv-spend-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, LvSpendDialog, heading);
  gtk_widget_class_bind_template_child (widget_class, LvSpendDialog, undo);
  gtk_widget_class_bind_template_child (widget_class, LvSpendDialog, stack);
  gtk_widget_class_bind_template_child (widget_class, LvSpendDialog, status);
  gtk_widget_class_bind_template_child (widget_class, LvSpendDialog, bonuses);
  gtk_widget_class_bind_template_child (widget_class, LvSpendDialog, groups);
  gtk_widget_class_bind_template_child (widget_class, LvSpendDialog, notice);
  gtk_widget_class_bind_template_callback (widget_class, on_undo_clicked);
}

static void
lv_spend_dialog_init (LvSpendDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
lv_spend_dialog_new (LvSession *session)
{
  LvDocument *document = lv_session_get_document (session);
  LvSpendDialog *self =
      g_object_new (LV_TYPE_SPEND_DIALOG, "transient-for", lv_session_get_window (session), NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (start_search), self, G_CONNECT_SWAPPED);
  start_search (self);
  return GTK_WINDOW (self);
}
