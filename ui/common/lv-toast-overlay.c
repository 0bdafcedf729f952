#include "ui/common/lv-toast-overlay.h"

struct _LvToastOverlay
{
  AdwBin parent_instance;

  AdwToast *last;
};

G_DEFINE_FINAL_TYPE (LvToastOverlay, lv_toast_overlay, ADW_TYPE_BIN)

enum
{
  PROP_CONTENT = 1
};

static AdwToastOverlay *
get_inner (LvToastOverlay *self)
{
  return ADW_TOAST_OVERLAY (adw_bin_get_child (ADW_BIN (self)));
}

void
lv_toast_overlay_show (LvToastOverlay *self, AdwToast *toast)
{
  if (self->last != NULL)
    adw_toast_dismiss (self->last);
  g_set_object (&self->last, toast);
  adw_toast_overlay_add_toast (get_inner (self), toast);
}

static void
lv_toast_overlay_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  adw_toast_overlay_set_child (get_inner (LV_TOAST_OVERLAY (object)), g_value_get_object (value));
}

static void
lv_toast_overlay_finalize (GObject *object)
{
  g_clear_object (&LV_TOAST_OVERLAY (object)->last);

  G_OBJECT_CLASS (lv_toast_overlay_parent_class)->finalize (object);
}

static void
lv_toast_overlay_class_init (LvToastOverlayClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = lv_toast_overlay_set_property;
  object_class->finalize = lv_toast_overlay_finalize;
  g_object_class_install_property (object_class, PROP_CONTENT,
                                   g_param_spec_object ("content", NULL, NULL, GTK_TYPE_WIDGET,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void
lv_toast_overlay_init (LvToastOverlay *self)
{
  adw_bin_set_child (ADW_BIN (self), adw_toast_overlay_new ());
}
