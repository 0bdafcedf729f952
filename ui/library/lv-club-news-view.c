#include "ui/library/lv-library-windows.h"

#include "core/engine/base/lv-i18n.h"
#include "core/library/lv-club-news.h"
#include "ui/common/lv-widgets.h"

#define MOST_UNREAD 10
#define MOST_READ 3 /* that are shown below those */

static GtkWidget *
row_new (const LvNews *news)
{
  g_autofree char *date = lv_revision_dup_date (news->revision);
  AdwActionRow *row = lv_row_new (news->text, date);

  if (news->unread)
    {
      GtkWidget *mark = gtk_label_new (C_ ("news", "New"));

      gtk_widget_add_css_class (mark, "accent");
      adw_action_row_add_suffix (row, mark);
    }

  return GTK_WIDGET (row);
}

static void
fill (GtkListBox *list, LvLibrary *library)
{
  g_autoptr (GPtrArray) all = lv_club_list_news (library);
  guint n_read = 0;

  lv_widget_remove_children (GTK_WIDGET (list));
  for (guint i = 0; i < MIN (all->len, MOST_UNREAD) && n_read < MOST_READ; i++)
    {
      n_read += !((const LvNews *) all->pdata[i])->unread;
      gtk_list_box_append (list, row_new (all->pdata[i]));
    }

  if (all->len > MOST_UNREAD && ((const LvNews *) all->pdata[MOST_UNREAD])->unread)
    {
      AdwExpanderRow *more = g_object_new (ADW_TYPE_EXPANDER_ROW, "title", _ ("Earlier"), NULL);

      for (guint i = MOST_UNREAD; i < all->len; i++)
        adw_expander_row_add_row (more, row_new (all->pdata[i]));
      gtk_list_box_append (list, GTK_WIDGET (more));
    }

  gtk_widget_set_visible (gtk_widget_get_ancestor (GTK_WIDGET (list), ADW_TYPE_PREFERENCES_GROUP),
                          all->len > 0);
}

GtkWidget *
lv_club_news_view_new (LvLibrary *library)
{
  AdwPreferencesGroup *group =
      g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ ("What’s New"), NULL);
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  gtk_widget_add_css_class (list, "boxed-list");
  lv_widget_set_accessible_name (list, _ ("What’s New"));
  adw_preferences_group_add (group, list);
  g_signal_connect_object (library, "changed", G_CALLBACK (fill), list, G_CONNECT_SWAPPED);
  fill (GTK_LIST_BOX (list), library);
  return GTK_WIDGET (group);
}
