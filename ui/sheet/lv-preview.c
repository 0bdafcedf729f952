#include "ui/sheet/lv-preview.h"

#include <math.h>

/* In pixels. */
#define GAP 14
#define MIN_PAGE_WIDTH 240
#define MAX_PAGE_WIDTH 900
#define ENLARGED_PAGE_WIDTH 1200

struct _LvPreview
{
  GtkWidget parent_instance;

  GPtrArray *pages;
  GHashTable *textures; /* LvPage to GdkTexture, of the pages last in view */
  gboolean enlarged;
  GtkAdjustment *adjustment; /* the viewport's, while mapped */
};

G_DEFINE_FINAL_TYPE (LvPreview, lv_preview, GTK_TYPE_WIDGET)

static GHashTable *
textures_new (void)
{
  return g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
}

/* Of the first page, in a widget @width wide. */
static GdkRectangle
get_first_page (LvPreview *self, int width)
{
  const LvPage *page = self->pages->pdata[0];
  int page_width = self->enlarged ? ENLARGED_PAGE_WIDTH
                                  : CLAMP (width - 2 * GAP, MIN_PAGE_WIDTH, MAX_PAGE_WIDTH);

  return (GdkRectangle){ (width - page_width) / 2, GAP, page_width,
                         (int) round (page_width * page->height / page->width) };
}

static GtkSizeRequestMode
lv_preview_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
lv_preview_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
  LvPreview *self = LV_PREVIEW (widget);

  if (self->pages == NULL)
    *minimum = 0;
  else if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = get_first_page (self, 0).width + 2 * GAP;
  else
    *minimum = GAP + (int) self->pages->len * (get_first_page (self, for_size).height + GAP);
  *natural = *minimum;
}

/* A texture, because a cairo node would be drawn afresh at every step of scrolling. */
static GdkTexture *
render_page (const LvPage *page, int width, int height)
{
  int stride = cairo_format_stride_for_width (CAIRO_FORMAT_ARGB32, width);
  gsize size = (gsize) stride * height;
  guchar *pixels = memset (g_malloc (size), 0xff, size);
  g_autoptr (GBytes) bytes = g_bytes_new_take (pixels, size);
  cairo_surface_t *surface =
      cairo_image_surface_create_for_data (pixels, CAIRO_FORMAT_ARGB32, width, height, stride);
  cairo_t *cr = cairo_create (surface);

  cairo_scale (cr, width / page->width, width / page->width);
  lv_page_draw (page, cr);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return gdk_memory_texture_new (width, height, GDK_MEMORY_DEFAULT, bytes, stride);
}

static GdkTexture *
dup_texture (LvPreview *self, const LvPage *page, const GdkRectangle *area)
{
  int factor = gtk_widget_get_scale_factor (GTK_WIDGET (self));
  GdkTexture *texture = g_hash_table_lookup (self->textures, page);

  if (texture != NULL && gdk_texture_get_width (texture) == factor * area->width)
    return g_object_ref (texture);
  return render_page (page, factor * area->width, factor * area->height);
}

static void
lv_preview_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  static const GdkRGBA edge = { 0, 0, 0, 0.22F };
  LvPreview *self = LV_PREVIEW (widget);
  GHashTable *textures;
  GdkRectangle area;
  double top, bottom;

  if (self->pages == NULL || self->adjustment == NULL)
    return;

  textures = textures_new ();
  area = get_first_page (self, gtk_widget_get_width (widget));
  top = gtk_adjustment_get_value (self->adjustment);
  bottom = top + gtk_adjustment_get_page_size (self->adjustment);

  for (guint i = 0; i < self->pages->len && area.y <= bottom; i++, area.y += area.height + GAP)
    {
      GdkTexture *texture;

      if (area.y + area.height < top)
        continue;
      texture = dup_texture (self, self->pages->pdata[i], &area);
      g_hash_table_insert (textures, self->pages->pdata[i], texture);
      gtk_snapshot_append_color (
          snapshot, &edge,
          &GRAPHENE_RECT_INIT (area.x - 1, area.y - 1, area.width + 2, area.height + 3));
      gtk_snapshot_append_texture (snapshot, texture,
                                   &GRAPHENE_RECT_INIT (area.x, area.y, area.width, area.height));
    }

  g_hash_table_unref (self->textures);
  self->textures = textures;
}

static void
lv_preview_map (GtkWidget *widget)
{
  LvPreview *self = LV_PREVIEW (widget);

  GTK_WIDGET_CLASS (lv_preview_parent_class)->map (widget);
  self->adjustment = g_object_ref (
      gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (gtk_widget_get_parent (widget))));
  g_signal_connect_swapped (self->adjustment, "value-changed", G_CALLBACK (gtk_widget_queue_draw),
                            self);
  g_signal_connect_swapped (self->adjustment, "changed", G_CALLBACK (gtk_widget_queue_draw), self);
}

static void
lv_preview_unmap (GtkWidget *widget)
{
  LvPreview *self = LV_PREVIEW (widget);

  g_signal_handlers_disconnect_by_data (self->adjustment, self);
  g_clear_object (&self->adjustment);
  g_hash_table_remove_all (self->textures);
  GTK_WIDGET_CLASS (lv_preview_parent_class)->unmap (widget);
}

static void
lv_preview_finalize (GObject *object)
{
  LvPreview *self = LV_PREVIEW (object);

  g_hash_table_unref (self->textures);
  g_clear_pointer (&self->pages, g_ptr_array_unref);
  G_OBJECT_CLASS (lv_preview_parent_class)->finalize (object);
}

static void
lv_preview_class_init (LvPreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lv_preview_finalize;
  widget_class->get_request_mode = lv_preview_get_request_mode;
  widget_class->measure = lv_preview_measure;
  widget_class->snapshot = lv_preview_snapshot;
  widget_class->map = lv_preview_map;
  widget_class->unmap = lv_preview_unmap;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
lv_preview_init (LvPreview *self)
{
  self->textures = textures_new ();
}

void
lv_preview_set_pages (LvPreview *self, GPtrArray *pages)
{
  g_autofree char *text = pages != NULL ? lv_page_dup_text (pages->pdata[0]) : g_strdup ("");

  g_hash_table_remove_all (self->textures);
  g_clear_pointer (&self->pages, g_ptr_array_unref);
  self->pages = pages != NULL ? g_ptr_array_ref (pages) : NULL;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text,
                                  -1);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

const GPtrArray *
lv_preview_get_pages (LvPreview *self)
{
  return self->pages;
}

void
lv_preview_set_enlarged (LvPreview *self, gboolean enlarged)
{
  self->enlarged = enlarged;
  gtk_widget_queue_resize (GTK_WIDGET (self));
}
