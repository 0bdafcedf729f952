#include "ui/common/lv-symbol-icon.h"

#include "core/print/lv-symbol.h"

#define WIDTH 30
#define HEIGHT 20

struct _LvSymbolIcon
{
  GtkWidget parent_instance;

  LvSymbol symbol;
};

G_DEFINE_FINAL_TYPE (LvSymbolIcon, lv_symbol_icon, GTK_TYPE_WIDGET)

static void
lv_symbol_icon_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  float x = (float) (gtk_widget_get_width (widget) - WIDTH) / 2;
  float y = (float) (gtk_widget_get_height (widget) - HEIGHT) / 2;
  cairo_t *cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (x - 1, y - 1, WIDTH + 2, HEIGHT + 2));
  GdkRGBA colour;

  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &colour);
  gdk_cairo_set_source_rgba (cr, &colour);
  cairo_translate (cr, (int) x, (int) y);
  lv_symbol_draw (cr, LV_SYMBOL_ICON (widget)->symbol, WIDTH, HEIGHT);
  cairo_destroy (cr);
}

static void
lv_symbol_icon_class_init (LvSymbolIconClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = lv_symbol_icon_snapshot;

  /* The words beside a symbol say the same. */
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
lv_symbol_icon_init (LvSymbolIcon *self)
{
  gtk_widget_set_size_request (GTK_WIDGET (self), WIDTH, HEIGHT);
}

GtkWidget *
lv_symbol_icon_new (LvSymbol symbol)
{
  LvSymbolIcon *self = g_object_new (LV_TYPE_SYMBOL_ICON, NULL);

  self->symbol = symbol;
  return GTK_WIDGET (self);
}

void
lv_symbol_icon_set_symbol (LvSymbolIcon *self, LvSymbol symbol)
{
  if (self->symbol != symbol)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->symbol = symbol;
}
