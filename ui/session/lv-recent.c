#include "ui/session/lv-recent.h"

#include <gtk/gtk.h>

#define APPLICATION "Livret"
#define MOST 6

/* GTK's file chooser adds all that it touches under our name, so ours are told by their group. */
#define GROUP "livret-documents"

/* GTK 4.8 takes the first byte of a group's address for its first letter, and drops the group if
 * that is zero. The name therefore starts at an odd address. */
static _Alignas(2) char padded_group[] = " " GROUP;

void
lv_recent_add (const char *path)
{
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  g_autofree char *uri = g_filename_to_uri (absolute, NULL, NULL);
  g_autofree char *type = g_content_type_guess (absolute, NULL, 0, NULL);
  g_autofree char *mime_type = g_content_type_get_mime_type (type);

  /* GTK writes its list there, and warns if the folder is missing. */
  if (uri != NULL && mime_type != NULL && g_mkdir_with_parents (g_get_user_data_dir (), 0700) == 0)
    gtk_recent_manager_add_full (
        gtk_recent_manager_get_default (), uri,
        &(GtkRecentData){ .mime_type = mime_type,
                          .app_name = (char *) APPLICATION,
                          .app_exec = (char *) "livret %f",
                          .groups = (char *[]){ padded_group + 1, NULL } });
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  return g_date_time_compare (gtk_recent_info_get_modified ((GtkRecentInfo *) b),
                              gtk_recent_info_get_modified ((GtkRecentInfo *) a));
}

GStrv
lv_recent_list (void)
{
  GList *items = g_list_sort (gtk_recent_manager_get_items (gtk_recent_manager_get_default ()),
                              compare_newest_first);
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();
  guint count = 0;

  for (GList *item = items; item != NULL && count < MOST; item = item->next)
    {
      g_autofree char *path =
          gtk_recent_info_has_group (item->data, GROUP)
              ? g_filename_from_uri (gtk_recent_info_get_uri (item->data), NULL, NULL)
              : NULL;

      if (path != NULL && g_file_test (path, G_FILE_TEST_EXISTS))
        {
          g_strv_builder_add (paths, path);
          count++;
        }
    }
  g_list_free_full (items, (GDestroyNotify) gtk_recent_info_unref);
  return g_strv_builder_end (paths);
}
