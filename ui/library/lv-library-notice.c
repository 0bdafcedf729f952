#include "ui/library/lv-library-link.h"

#define LV_TYPE_LIBRARY_NOTICE (lv_library_notice_get_type ())
G_DECLARE_FINAL_TYPE (LvLibraryNotice, lv_library_notice, LV, LIBRARY_NOTICE, AdwBin)

struct _LvLibraryNotice
{
  AdwBin parent_instance;

  LvLibraryLink *link; /* weak */
};

G_DEFINE_FINAL_TYPE (LvLibraryNotice, lv_library_notice, ADW_TYPE_BIN)

static void
refresh (LvLibraryNotice *self)
{
  g_autoptr (LvItem) item = self->link != NULL ? lv_library_link_dup_open_item (self->link) : NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), item != NULL && item->in_conflict);
}

static void
lv_library_notice_finalize (GObject *object)
{
  g_clear_weak_pointer (&LV_LIBRARY_NOTICE (object)->link);
  G_OBJECT_CLASS (lv_library_notice_parent_class)->finalize (object);
}

static void
lv_library_notice_class_init (LvLibraryNoticeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lv_library_notice_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/livret/Livret/library/lv-library-notice.ui");
}

static void
lv_library_notice_init (LvLibraryNotice *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
lv_library_notice_new (LvLibraryLink *link)
{
  LvLibraryNotice *self = g_object_new (LV_TYPE_LIBRARY_NOTICE, NULL);
  LvContext *context = lv_session_get_context (lv_library_link_get_session (link));

  g_set_weak_pointer (&self->link, link);
  g_signal_connect_object (link, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (context, "library-changed", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
  refresh (self);
  return GTK_WIDGET (self);
}
