#include "ui/verdict/lv-finding-card.h"

#include "core/solve/lv-repair.h"
#include "ui/common/lv-widgets.h"
#include "ui/repair/lv-repair-buttons.h"

struct _LvFindingCard
{
  GtkBox parent_instance;

  GtkWidget *button;
  GtkImage *icon;
  GtkLabel *text;
  GtkToggleButton *open;
  GtkWidget *repairs; /* NULL unless they are open */
  gboolean alone;

  LvDocument *document;     /* lent by the panel */
  char *fault;              /* what tells its fault from others, whatever else is edited */
  const LvFinding *finding; /* lent by the report; the card follows or goes at each change */
};

G_DEFINE_FINAL_TYPE (LvFindingCard, lv_finding_card, GTK_TYPE_BOX)

static guint chosen_signal;

static char *
dup_fault (LvDocument *document, const LvFinding *finding)
{
  const LvRoster *roster = lv_document_get_report (document)->roster;
  const LvDivision *division =
      finding->division != LV_NOWHERE ? roster->divisions[finding->division] : NULL;
  const LvUnit *unit =
      division != NULL && finding->unit != LV_NOWHERE ? division->units[finding->unit] : NULL;

  return g_strdup_printf ("%s %s %d %s %s %d", lv_finding_get_tag_key (finding),
                          finding->rule != NULL ? finding->rule : "", finding->severity,
                          division != NULL ? division->id : "", unit != NULL ? unit->id : "",
                          finding->slot);
}

static void
show (LvFindingCard *self, const LvFinding *finding)
{
  g_autofree char *text = lv_finding_dup_text (finding);

  self->finding = finding;
  if (!g_str_equal (gtk_label_get_text (self->text), text))
    {
      gtk_label_set_text (self->text, text);
      lv_widget_set_accessible_name (self->button, text);
    }
  if (self->repairs != NULL)
    lv_repair_buttons_show (self->repairs, finding);
}

static void
on_toggled (LvFindingCard *self)
{
  gboolean open = gtk_toggle_button_get_active (self->open);

  if (self->repairs != NULL)
    gtk_box_remove (GTK_BOX (self), g_steal_pointer (&self->repairs));
  if (open && gtk_widget_get_parent (GTK_WIDGET (self)) != NULL)
    {
      self->repairs = lv_repair_buttons_new (self->document);
      gtk_box_append (GTK_BOX (self), self->repairs);
      lv_repair_buttons_show (self->repairs, self->finding);
    }
  gtk_button_set_icon_name (GTK_BUTTON (self->open),
                            open ? "pan-up-symbolic" : "pan-down-symbolic");
}

static void
on_clicked (LvFindingCard *self)
{
  /* Activating a button by keyboard clicks it a moment later, when it may have been removed. */
  if (gtk_widget_get_root (GTK_WIDGET (self)) != NULL)
    g_signal_emit (self, chosen_signal, 0, self->finding);
}

static void
lv_finding_card_finalize (GObject *object)
{
  g_free (LV_FINDING_CARD (object)->fault);

  G_OBJECT_CLASS (lv_finding_card_parent_class)->finalize (object);
}

static void
lv_finding_card_class_init (LvFindingCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lv_finding_card_finalize;

  chosen_signal = g_signal_new ("chosen", LV_TYPE_FINDING_CARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/livret/Livret/verdict/lv-finding-card.ui");
  gtk_widget_class_bind_template_child (widget_class, LvFindingCard, button);
  gtk_widget_class_bind_template_child (widget_class, LvFindingCard, icon);
  gtk_widget_class_bind_template_child (widget_class, LvFindingCard, text);
  gtk_widget_class_bind_template_child (widget_class, LvFindingCard, open);
  gtk_widget_class_bind_template_callback (widget_class, on_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
}

static void
lv_finding_card_init (LvFindingCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
lv_finding_card_new (LvDocument *document, const LvFinding *finding)
{
  LvFindingCard *self = g_object_new (LV_TYPE_FINDING_CARD, NULL);

  self->document = document;
  self->fault = dup_fault (document, finding);
  gtk_widget_set_tooltip_text (self->button, lv_tag_get_explanation (finding->tag));
  gtk_image_set_from_icon_name (self->icon, lv_severity_get_icon_name (finding->severity));
  gtk_widget_add_css_class (GTK_WIDGET (self->icon), lv_severity_get_css_class (finding->severity));
  gtk_widget_set_visible (GTK_WIDGET (self->open), lv_finding_is_repairable (finding));
  show (self, finding);
  return GTK_WIDGET (self);
}

gboolean
lv_finding_card_follow (LvFindingCard *self, const LvFinding *finding)
{
  g_autofree char *fault = dup_fault (self->document, finding);

  if (!g_str_equal (fault, self->fault))
    return FALSE;
  show (self, finding);
  return TRUE;
}

void
lv_finding_card_set_alone (LvFindingCard *self, gboolean alone)
{
  if (self->alone != alone && self->finding->severity == LV_SEVERITY_ERROR)
    gtk_toggle_button_set_active (self->open, alone);
  self->alone = alone;
}

void
lv_finding_card_take_focus (LvFindingCard *self)
{
  gtk_widget_grab_focus (self->button);
}
