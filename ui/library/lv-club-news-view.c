#include "ui/library/lv-library-windows.h"

#include "core/engine/base/lv-i18n.h"
#include "core/library/lv-club-news.h"
#include "ui/common/lv-widgets.h"

#define MOST_READ 5 /* that are shown below the unread */

static void
fill (GtkListBox *list, LvLibrary *library)
{
  g_autoptr (GPtrArray) all = lv_club_list_news (library);
  guint n_read = 0;

  lv_widget_remove_children (GTK_WIDGET (list));
  for (guint i = 0; i < all->len && n_read < MOST_READ; i++)
    {
      const LvNews *news = all->pdata[i];
      g_autofree char *date = lv_revision_dup_date (news->revision);
      AdwActionRow *row = lv_row_new (news->text, date);

      if (news->unread)
        adw_action_row_add_suffix (row, lv_label_new (C_ ("news", "New"), "accent"));
      n_read += !news->unread;
      gtk_list_box_append (list, GTK_WIDGET (row));
    }

  gtk_widget_set_visible (gtk_widget_get_ancestor (GTK_WIDGET (list), ADW_TYPE_PREFERENCES_GROUP), all->len > 0);
}

GtkWidget *
lv_club_news_view_new (LvLibrary *library)
{
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ ("What’s New"), NULL);
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  gtk_widget_add_css_class (list, "boxed-list");
  lv_widget_set_accessible_name (list, _ ("What’s New"));
  adw_preferences_group_add (group, list);
  g_signal_connect_object (library, "changed", G_CALLBACK (fill), list, G_CONNECT_SWAPPED);
  fill (GTK_LIST_BOX (list), library);
  return GTK_WIDGET (group);
}
