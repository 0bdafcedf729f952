#include "ui/common/lv-breakpoint-bin.h"

struct _LvBreakpointBin
{
  AdwBin parent_instance;

  gboolean narrow;
  int wide_width; /* the child's least, when it was last wide */
};

G_DEFINE_FINAL_TYPE (LvBreakpointBin, lv_breakpoint_bin, ADW_TYPE_BIN)

static GParamSpec *narrow_property;

static int
get_least_width (GtkWidget *child)
{
  int width = 0;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  return width;
}

static void
lv_breakpoint_bin_measure (GtkWidget *widget, GtkOrientation orientation, int for_size,
                           int *minimum, int *natural, int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (adw_bin_get_child (ADW_BIN (widget)), orientation, -1, minimum, natural, NULL,
                      NULL);
  if (orientation == GTK_ORIENTATION_HORIZONTAL && !LV_BREAKPOINT_BIN (widget)->narrow)
    *minimum = 0;
}

static void
set_narrow (LvBreakpointBin *self, gboolean narrow)
{
  if (self->narrow == narrow)
    return;
  self->narrow = narrow;
  g_object_notify_by_pspec (G_OBJECT (self), narrow_property);
}

static void
lv_breakpoint_bin_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  LvBreakpointBin *self = LV_BREAKPOINT_BIN (widget);
  GtkWidget *child = adw_bin_get_child (ADW_BIN (widget));

  /* The child may have come to need more since it was last wide. */
  if (width >= self->wide_width || !self->narrow)
    {
      set_narrow (self, FALSE);
      self->wide_width = get_least_width (child);
      set_narrow (self, width < self->wide_width);
    }
  gtk_widget_allocate (child, MAX (width, get_least_width (child)), height, baseline, NULL);
}

static void
lv_breakpoint_bin_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_boolean (value, LV_BREAKPOINT_BIN (object)->narrow);
}

static void
lv_breakpoint_bin_class_init (LvBreakpointBinClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = lv_breakpoint_bin_get_property;
  GTK_WIDGET_CLASS (klass)->measure = lv_breakpoint_bin_measure;
  GTK_WIDGET_CLASS (klass)->size_allocate = lv_breakpoint_bin_size_allocate;

  narrow_property =
      g_param_spec_boolean ("narrow", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1, narrow_property);
}

static void
lv_breakpoint_bin_init (LvBreakpointBin *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
}

gboolean
lv_breakpoint_bin_get_narrow (LvBreakpointBin *self)
{
  return self->narrow;
}
