#include "ui/desk/lv-desk-page.h"

#include "ui/common/lv-widgets.h"

typedef struct
{
  LvDesk *desk;
} LvDeskPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (LvDeskPage, lv_desk_page, GTK_TYPE_BOX)

static LvDeskPagePrivate *
get_private (gpointer self)
{
  return lv_desk_page_get_instance_private (LV_DESK_PAGE (self));
}

LvDesk *
lv_desk_page_get_desk (gpointer self)
{
  return get_private (self)->desk;
}

void
lv_desk_page_refresh (gpointer self)
{
  if (gtk_widget_get_mapped (self) && get_private (self)->desk != NULL)
    LV_DESK_PAGE_GET_CLASS (self)->show (self, get_private (self)->desk);
}

void
lv_desk_page_set_desk (LvDeskPage *self, LvDesk *desk)
{
  get_private (self)->desk = g_object_ref (desk);
  g_signal_connect_object (desk, "changed", G_CALLBACK (lv_desk_page_refresh), self,
                           G_CONNECT_SWAPPED);
}

void
lv_list_box_set_row_count (GtkListBox *list, GType type, guint n)
{
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (list, (int) n)) != NULL;)
    {
      lv_widget_release_focus (GTK_WIDGET (row));
      gtk_list_box_remove (list, GTK_WIDGET (row));
    }
  while (n > 0 && gtk_list_box_get_row_at_index (list, (int) n - 1) == NULL)
    gtk_list_box_append (list, g_object_new (type, NULL));
}

static void
lv_desk_page_dispose (GObject *object)
{
  g_clear_object (&get_private (object)->desk);
  G_OBJECT_CLASS (lv_desk_page_parent_class)->dispose (object);
}

static void
lv_desk_page_class_init (LvDeskPageClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = lv_desk_page_dispose;
}

static void
lv_desk_page_init (LvDeskPage *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  g_signal_connect_after (self, "map", G_CALLBACK (lv_desk_page_refresh), NULL);
}
