#include "core/base/lv-i18n.h"
#include "core/repair/lv-repair.h"
#include "core/rules/lv-words.h"
#include "ui/common/lv-widgets.h"
#include "ui/repair/lv-job.h"
#include "ui/repair/lv-repair-dialogs.h"
#include "ui/window/lv-features.h"

/* A longer sentence is cut short; the tooltip has all of it. */
#define MAX_LINES 8

#define LV_TYPE_REPAIR_BUTTONS (lv_repair_buttons_get_type ())
G_DECLARE_FINAL_TYPE (LvRepairButtons, lv_repair_buttons, LV, REPAIR_BUTTONS, GtkBox)

struct _LvRepairButtons
{
  GtkBox parent_instance;

  LvDocument *document;
  GCancellable *job;
  LvReport *report;   /* that the repairs are for */
  GPtrArray *repairs; /* LvRepair */
};

G_DEFINE_FINAL_TYPE (LvRepairButtons, lv_repair_buttons, GTK_TYPE_BOX)

static void
on_clicked (LvRepairButtons *self, GtkButton *button)
{
  const LvRepair *repair = g_object_get_data (G_OBJECT (button), "repair");

  /* Activating a button by keyboard clicks it a moment later, when it may have been removed. */
  if (self->document == NULL)
    return;

  /* The edit may be the end of these buttons. */
  g_autoptr (LvDocument) document = g_object_ref (self->document);

  if (lv_document_get_report (document) == self->report)
    lv_document_edit (document, lv_roster_ref (repair->roster));
}

static GtkWidget *
button_new (const LvRepair *repair)
{
  GtkWidget *button = gtk_button_new ();
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *label = lv_label_new (repair->sentence, "body");
  g_autofree char *text = lv_repair_dup_text (repair);
  g_autofree char *tip =
      lv_standing_needs_notice (repair->points.standing) && repair->points.value != 0
          ? g_strdup_printf ("%s (%s)", text, lv_standing_get_label (repair->points.standing))
          : g_strdup (text);

  gtk_label_set_lines (GTK_LABEL (label), MAX_LINES);
  gtk_label_set_ellipsize (GTK_LABEL (label), PANGO_ELLIPSIZE_END);
  gtk_widget_set_hexpand (label, TRUE);
  gtk_box_append (GTK_BOX (box), label);
  gtk_box_append (GTK_BOX (box), lv_points_label_new (repair->points.value));

  gtk_button_set_child (GTK_BUTTON (button), box);
  lv_widget_set_name_and_tip (button, tip);
  g_object_set_data (G_OBJECT (button), "repair", (gpointer) repair);
  return button;
}

static void
find_repairs (LvJob *job)
{
  job->results = lv_repairs_find (job->report, job->finding, job->cancellable, &job->gave_up);
}

static void
show_repairs (gpointer owner, LvJob *job)
{
  LvRepairButtons *self = owner;

  self->repairs = g_steal_pointer (&job->results);
  for (guint i = 0; i < self->repairs->len; i++)
    {
      GtkWidget *button = button_new (g_ptr_array_index (self->repairs, i));

      g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_clicked), self);
      gtk_box_append (GTK_BOX (self), button);
    }

  if (self->repairs->len == 0)
    gtk_box_append (GTK_BOX (self),
                    lv_label_new (job->gave_up ? _ ("The list is too large to search for a repair.")
                                               : _ ("No repair was found that makes no new error."),
                                  "dim-label"));
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
}

static void
let_go (LvRepairButtons *self)
{

  lv_job_cancel (&self->job);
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
}

GtkWidget *
lv_repair_buttons_new (LvDocument *document, const LvFinding *finding)
{
  LvRepairButtons *self =
      g_object_new (LV_TYPE_REPAIR_BUTTONS, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4,
                    "hexpand", FALSE, "visible", FALSE, NULL);

  if (finding->severity == LV_SEVERITY_ERROR)
    {
      self->document = g_object_ref (document);
      self->report = lv_report_ref (lv_document_get_report (document));
      lv_job_start (&self->job, self->report, finding, find_repairs, show_repairs, self);
    }
  return GTK_WIDGET (self);
}
