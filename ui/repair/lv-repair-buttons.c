#include "ui/repair/lv-repair-buttons.h"

#include "core/engine/base/lv-i18n.h"
#include "core/io/lv-task.h"
#include "ui/common/lv-widgets.h"
#include "ui/repair/lv-repair-button.h"

/* After an edit the old repairs stay on show until the new ones are found, so that nothing flickers
 * as the player types. A click in that time waits, and counts if the same repair is found again. */

#define LV_TYPE_REPAIR_BUTTONS (lv_repair_buttons_get_type ())
G_DECLARE_FINAL_TYPE (LvRepairButtons, lv_repair_buttons, LV, REPAIR_BUTTONS, GtkBox)

struct _LvRepairButtons
{
  GtkBox parent_instance;

  /* Children */
  GPtrArray *buttons; /* LvRepairButton; those past the repairs are hidden */
  GtkLabel *none;

  LvDocument *document;
  LvTask *task;
  LvReport *report;   /* that the repairs are for */
  GPtrArray *repairs; /* LvRepair */
  char *clicked;      /* the text of the repair whose click is waiting, or NULL */
};

G_DEFINE_FINAL_TYPE (LvRepairButtons, lv_repair_buttons, GTK_TYPE_BOX)

static void
apply (LvRepairButtons *self, const LvRepair *repair)
{
  /* The edit may be the end of these buttons. */
  g_autoptr (LvDocument) document = g_object_ref (self->document);

  lv_document_edit (document, lv_roster_ref (repair->roster));
}

static void
on_clicked (LvRepairButtons *self, GtkButton *button)
{
  guint index = 0;

  /* Activating a button by keyboard clicks it a moment later, when it may have been removed. */
  if (self->document == NULL || !g_ptr_array_find (self->buttons, button, &index)
      || index >= self->repairs->len)
    return;

  g_clear_pointer (&self->clicked, g_free);
  if (lv_document_get_report (self->document) == self->report)
    apply (self, self->repairs->pdata[index]);
  else
    self->clicked = lv_repair_dup_text (self->repairs->pdata[index]);
}

static void
apply_waiting_click (LvRepairButtons *self)
{
  g_autofree char *clicked = g_steal_pointer (&self->clicked);

  for (guint i = 0; clicked != NULL && i < self->repairs->len; i++)
    {
      g_autofree char *text = lv_repair_dup_text (self->repairs->pdata[i]);

      if (g_str_equal (text, clicked))
        {
          apply (self, self->repairs->pdata[i]);
          return;
        }
    }
}

typedef struct
{
  LvReport *report;
  const LvFinding *finding; /* of the report */

  GPtrArray *found;
  gboolean gave_up;
} Search;

static void
search_free (gpointer data)
{
  Search *search = data;

  g_clear_pointer (&search->found, g_ptr_array_unref);
  lv_report_unref (search->report);
  g_free (search);
}

static void
find_repairs (LvTask *task, gpointer data)
{
  Search *search = data;

  search->found = lv_repairs_find (search->report, search->finding, lv_task_get_cancellable (task),
                                   &search->gave_up);
}

static void
add_button (LvRepairButtons *self)
{
  GtkWidget *button = g_object_new (LV_TYPE_REPAIR_BUTTON, NULL);

  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_clicked), self);
  gtk_box_append (GTK_BOX (self), button);
  g_ptr_array_add (self->buttons, button);
}

static void
show_repairs (gpointer owner, gpointer data)
{
  LvRepairButtons *self = owner;
  Search *search = data;

  g_clear_pointer (&self->repairs, g_ptr_array_unref);
  g_clear_pointer (&self->report, lv_report_unref);
  self->repairs = g_steal_pointer (&search->found);
  self->report = lv_report_ref (search->report);

  while (self->buttons->len < self->repairs->len)
    add_button (self);
  for (guint i = 0; i < self->buttons->len; i++)
    {
      if (i < self->repairs->len)
        lv_repair_button_show (self->buttons->pdata[i], self->repairs->pdata[i]);
      gtk_widget_set_visible (self->buttons->pdata[i], i < self->repairs->len);
    }
  gtk_label_set_text (self->none, search->gave_up
                                      ? _ ("The list is too large to search for a repair.")
                                      : _ ("No repair was found that makes no new error."));
  gtk_widget_set_visible (GTK_WIDGET (self->none), self->repairs->len == 0);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  apply_waiting_click (self);
}

static void
let_go (LvRepairButtons *self)
{
  g_clear_pointer (&self->task, lv_task_free);
  g_clear_pointer (&self->clicked, g_free);
  g_clear_pointer (&self->repairs, g_ptr_array_unref);
  g_clear_pointer (&self->report, lv_report_unref);
  g_clear_object (&self->document);
}

/* GTK 4.8 can leak a widget that is removed while it has the focus, as these are by their own
 * click. */
static void
lv_repair_buttons_unroot (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (lv_repair_buttons_parent_class)->unroot (widget);
  let_go (LV_REPAIR_BUTTONS (widget));
}

static void
lv_repair_buttons_dispose (GObject *object)
{
  let_go (LV_REPAIR_BUTTONS (object));
  g_clear_pointer (&LV_REPAIR_BUTTONS (object)->buttons, g_ptr_array_unref);

  G_OBJECT_CLASS (lv_repair_buttons_parent_class)->dispose (object);
}

static void
lv_repair_buttons_class_init (LvRepairButtonsClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = lv_repair_buttons_dispose;
  GTK_WIDGET_CLASS (klass)->unroot = lv_repair_buttons_unroot;
}

static void
lv_repair_buttons_init (LvRepairButtons *self)
{
  self->buttons = g_ptr_array_new ();
  self->none = GTK_LABEL (lv_label_new (NULL, "dim-label"));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->none));
  gtk_widget_add_css_class (GTK_WIDGET (self), "repairs");
}

GtkWidget *
lv_repair_buttons_new (LvDocument *document)
{
  LvRepairButtons *self =
      g_object_new (LV_TYPE_REPAIR_BUTTONS, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4,
                    "hexpand", FALSE, "visible", FALSE, NULL);

  self->document = g_object_ref (document);
  return GTK_WIDGET (self);
}

/* Searches are queued, so that however many errors a list has, the window keeps a core to itself.
 */
void
lv_repair_buttons_show (GtkWidget *buttons, const LvFinding *finding)
{
  static const LvTaskInfo info = { find_repairs, show_repairs, search_free,
                                   .order = LV_TASK_QUEUED };
  LvRepairButtons *self = LV_REPAIR_BUTTONS (buttons);
  Search search = { lv_report_ref (lv_document_get_report (self->document)), finding };

  g_clear_pointer (&self->clicked, g_free);
  g_clear_pointer (&self->task, lv_task_free);
  self->task = lv_task_start (&info, g_memdup2 (&search, sizeof search), self);
}
