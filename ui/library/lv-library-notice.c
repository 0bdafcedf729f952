#include "ui/library/lv-library-link.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"

#define LV_TYPE_LIBRARY_NOTICE (lv_library_notice_get_type ())
G_DECLARE_FINAL_TYPE (LvLibraryNotice, lv_library_notice, LV, LIBRARY_NOTICE, AdwBin)

struct _LvLibraryNotice
{
  AdwBin parent_instance;

  LvLibraryLink *link; /* weak */
  GtkWidget *conflict;
  GtkWidget *held;
  GtkLabel *owner;
};

G_DEFINE_FINAL_TYPE (LvLibraryNotice, lv_library_notice, ADW_TYPE_BIN)

static void
refresh (LvLibraryNotice *self)
{
  g_autoptr (LvItem) item = self->link != NULL ? lv_library_link_dup_open_item (self->link) : NULL;
  gboolean is_held = item != NULL && lv_library_link_is_held (self->link);

  gtk_widget_set_visible (GTK_WIDGET (self), is_held || (item != NULL && item->in_conflict));
  gtk_widget_set_visible (self->conflict, !is_held);
  gtk_widget_set_visible (self->held, is_held);
  if (!is_held)
    return;

  g_autofree char *owner =
      lv_text_abridge (item->current->owner != NULL ? item->current->owner : _ ("A member"));
  g_autofree char *text = g_strdup_printf (
      _ ("This list belongs to %s. If you edit it, it changes for the whole club."), owner);

  gtk_label_set_text (self->owner, text);
}

static void
edit_original_cb (LvLibraryNotice *self)
{
  lv_library_link_edit_original (self->link);
}

static void
edit_copy_cb (LvLibraryNotice *self)
{
  lv_library_link_edit_copy (self->link);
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
  gtk_widget_class_bind_template_child (widget_class, LvLibraryNotice, conflict);
  gtk_widget_class_bind_template_child (widget_class, LvLibraryNotice, held);
  gtk_widget_class_bind_template_child (widget_class, LvLibraryNotice, owner);
  gtk_widget_class_bind_template_callback (widget_class, edit_original_cb);
  gtk_widget_class_bind_template_callback (widget_class, edit_copy_cb);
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
