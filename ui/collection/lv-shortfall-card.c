#include "ui/collection/lv-shortfall-card.h"

#include "core/collection/lv-packing.h"
#include "ui/common/lv-widgets.h"

struct _LvShortfallCard
{
  GtkButton parent_instance;

  GtkLabel *text;

  LvContext *context;
  LvDocument *document;
};

G_DEFINE_FINAL_TYPE (LvShortfallCard, lv_shortfall_card, GTK_TYPE_BUTTON)

static void
refresh (LvShortfallCard *self)
{
  const LvReport *report = lv_document_get_report (self->document);
  const LvCollection *collection = lv_context_get_collection_for (self->context, report);
  g_autoptr (LvPacking) packing = collection != NULL ? lv_packing_new (collection, report) : NULL;
  g_autofree char *shortfall = packing != NULL ? lv_packing_dup_shortfall (packing) : NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), shortfall != NULL);
  if (shortfall == NULL)
    return;
  lv_label_show_text (self->text, shortfall);
  lv_widget_set_accessible_name (GTK_WIDGET (self), shortfall);
}

static void
lv_shortfall_card_finalize (GObject *object)
{
  g_clear_object (&LV_SHORTFALL_CARD (object)->context);
  g_clear_object (&LV_SHORTFALL_CARD (object)->document);

  G_OBJECT_CLASS (lv_shortfall_card_parent_class)->finalize (object);
}

static void
lv_shortfall_card_class_init (LvShortfallCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lv_shortfall_card_finalize;
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/livret/Livret/collection/lv-shortfall-card.ui");
  gtk_widget_class_bind_template_child (widget_class, LvShortfallCard, text);
}

static void
lv_shortfall_card_init (LvShortfallCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
lv_shortfall_card_new (LvSession *session)
{
  LvShortfallCard *self = g_object_new (LV_TYPE_SHORTFALL_CARD, NULL);

  self->context = g_object_ref (lv_session_get_context (session));
  self->document = g_object_ref (lv_session_get_document (session));
  g_signal_connect_object (self->document, "changed", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->context, "library-changed", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
  refresh (self);
  return GTK_WIDGET (self);
}
