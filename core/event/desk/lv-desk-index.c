#include "core/event/desk/lv-desk-index.h"

#include "core/event/desk/lv-desk-store.h"
#include "core/event/lv-event-xml.h"
#include "core/io/lv-file.h"

#define INDEX "events.ini"

static GKeyFile *
load (void)
{
  g_autofree char *path = lv_file_build_data_path (INDEX);
  GKeyFile *index = g_key_file_new ();

  g_key_file_load_from_file (index, path, G_KEY_FILE_NONE, NULL);
  return index;
}

static char *
dup_group (const LvEvent *event)
{
  g_autofree char *path = lv_desk_store_dup_path (event);

  return g_path_get_basename (path);
}

static char *
dup_path (GKeyFile *index, const char *group)
{
  g_autofree char *uri = g_key_file_get_string (index, group, "file", NULL);

  return uri != NULL ? g_filename_from_uri (uri, NULL, NULL) : NULL;
}

void
lv_desk_index_add (const LvEvent *event, const char *path)
{
  g_autoptr (GKeyFile) index = load ();
  g_autofree char *before = g_key_file_to_data (index, NULL, NULL);
  g_autofree char *after = NULL;
  g_autofree char *index_path = lv_file_build_data_path (INDEX);
  g_autofree char *group = dup_group (event);
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);

  g_key_file_set_string (index, group, "name", event->terms->event_name);
  g_key_file_set_string (index, group, "date", event->date != NULL ? event->date : "");
  g_key_file_set_string (index, group, "file", uri != NULL ? uri : "");
  after = g_key_file_to_data (index, NULL, NULL);
  if (!g_str_equal (before, after))
    g_key_file_save_to_file (index, index_path, NULL);
}

static void
indexed_free (gpointer data)
{
  LvIndexedEvent *self = data;

  g_free (self->name);
  g_free (self->date);
  g_free (self->path);
  g_free (self);
}

static int
compare_dates (gconstpointer a, gconstpointer b)
{
  const char *first = (*(LvIndexedEvent *const *) a)->date;
  const char *second = (*(LvIndexedEvent *const *) b)->date;

  return first == NULL || second == NULL ? g_strcmp0 (first, second) : strcmp (second, first);
}

GPtrArray *
lv_desk_index_list (void)
{
  g_autoptr (GKeyFile) index = load ();
  g_auto (GStrv) groups = g_key_file_get_groups (index, NULL);
  GPtrArray *events = g_ptr_array_new_with_free_func (indexed_free);

  for (guint i = g_strv_length (groups); i-- > 0;)
    {
      LvIndexedEvent *event = g_new (LvIndexedEvent, 1);

      *event = (LvIndexedEvent){ g_key_file_get_string (index, groups[i], "name", NULL),
                                 g_key_file_get_string (index, groups[i], "date", NULL),
                                 dup_path (index, groups[i]) };
      if (g_strcmp0 (event->date, "") == 0)
        g_clear_pointer (&event->date, g_free);
      if (event->name != NULL && event->path != NULL
          && g_file_test (event->path, G_FILE_TEST_EXISTS))
        g_ptr_array_add (events, event);
      else
        indexed_free (event);
    }
  g_ptr_array_sort (events, compare_dates);
  return events;
}

char *
lv_desk_index_find (const LvEvent *event)
{
  g_autoptr (GKeyFile) index = load ();
  g_autofree char *group = dup_group (event);
  g_autofree char *path = dup_path (index, group);
  g_autoptr (GBytes) file = path != NULL ? lv_file_read (path, LV_MAX_EVENT_BYTES, NULL) : NULL;

  return file != NULL && lv_event_xml_holds (file, event) ? g_steal_pointer (&path) : NULL;
}
