#include "core/library/lv-club-events.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/event/lv-event-xml.h"
#include "core/io/lv-file.h"
#include "core/library/lv-library-private.h"

#define PATH_KEY "event-path:"
#define BASE_KEY "event-base:" /* the revision that the file last agreed with */

/* The id of the item that the event in @file would be. */
static char *
identify (GBytes *file, GError **error)
{
  g_autoptr (LvEvent) event = lv_event_xml_read (file, error);

  return event != NULL ? lv_revision_compute_item (LV_ITEM_EVENT, event->id) : NULL;
}

static gboolean
tie (LvLibrary *library, const LvRevision *base, const char *path, GError **error)
{
  return lv_library_set_note (library, PATH_KEY, base->item, path, error)
         && lv_library_set_note (library, BASE_KEY, base->item, base->id, error);
}

/* Shares @file after @parents, and ties @path to what that made. */
static gboolean
share (LvLibrary *library, const char *id, GBytes *file, const char *const *parents,
       const char *path, GError **error)
{
  g_autoptr (LvTransaction) transaction = lv_sql_begin (lv_library_get_sql (library), error);
  LvRevision draft = { .kind = LV_ITEM_EVENT, .item = id, .content = file };
  g_autoptr (LvItem) item =
      transaction != NULL && lv_library_share_draft (library, draft, parents, error)
          ? lv_library_dup_item (library, id, error)
          : NULL;

  return item != NULL && tie (library, item->current, path, error)
         && lv_library_commit (library, transaction, error);
}

gboolean
lv_club_event_share (LvLibrary *library, const char *path, GError **error)
{
  g_autoptr (GBytes) file = lv_file_read (path, LV_MAX_REVISION_BYTES, error);
  g_autofree char *id = file != NULL ? identify (file, error) : NULL;
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);

  return id != NULL && share (library, id, file, NULL, absolute, error);
}

/* A revision has plain line ends, whatever its file had. */
static gboolean
holds (const LvRevision *revision, GBytes *file)
{
  g_autofree char *own = lv_revision_compute_id (revision->content);
  g_autofree char *other = lv_revision_compute_id (file);

  return g_str_equal (own, other);
}

/* Fails if the file is gone, or has become something else. */
static gboolean
follow (LvLibrary *library, const LvItem *item, const char *path)
{
  g_autofree char *base_id = lv_library_dup_note (library, BASE_KEY, item->id);
  g_autoptr (LvRevision) base = base_id != NULL ? lv_library_load (library, base_id, NULL) : NULL;
  g_autoptr (GBytes) file = base != NULL ? lv_file_read (path, LV_MAX_REVISION_BYTES, NULL) : NULL;
  g_autofree char *id = NULL;

  if (file == NULL)
    return FALSE;

  if (holds (item->current, file))
    return g_str_equal (base->id, item->current->id) || tie (library, item->current, path, NULL);

  if (!holds (base, file))
    {
      id = identify (file, NULL);
      return g_strcmp0 (id, item->id) == 0
             && share (library, id, file, (const char *[]){ base->id, NULL }, path, NULL);
    }

  /* What cannot be read is not written over what can. */
  if (!item->in_conflict && (id = identify (item->current->content, NULL)) != NULL
      && lv_file_write_if_unchanged (path, item->current->content, file, NULL))
    tie (library, item->current, path, NULL);
  return TRUE;
}

void
lv_club_events_follow (LvLibrary *library)
{
  g_auto (GStrv) ids =
      lv_library_find (library, &(LvQuery){ LV_ITEM_EVENT, .whose = LV_WHOSE_CLUBS }, NULL);

  for (guint i = 0; ids != NULL && ids[i] != NULL; i++)
    {
      g_autofree char *path = lv_library_dup_note (library, PATH_KEY, ids[i]);
      g_autoptr (LvItem) item = path != NULL ? lv_library_dup_item (library, ids[i], NULL) : NULL;

      if (item != NULL)
        follow (library, item, path);
    }
}

char *
lv_club_event_dup_path (LvLibrary *library, const char *id, GError **error)
{
  g_autoptr (LvItem) item = lv_library_dup_item (library, id, error);
  g_autofree char *tied = lv_library_dup_note (library, PATH_KEY, id);

  if (item == NULL)
    return NULL;
  if (tied != NULL && follow (library, item, tied))
    return g_steal_pointer (&tied);

  g_autofree char *readable = identify (item->current->content, error);
  g_autofree char *home = g_path_get_dirname (lv_library_get_path (library));
  g_autofree char *folder = g_build_filename (home, "club-events", id, NULL);
  g_autofree char *name = lv_file_name_for (item->name != NULL ? item->name : _ ("Untitled"),
                                            lv_item_kind_get_extension (LV_ITEM_EVENT));
  g_autofree char *path = g_build_filename (folder, name, NULL);

  /* A file that is there may hold amendments that could not be shared. */
  return readable != NULL && lv_file_make_folder (folder, error)
                 && lv_file_write_if_unchanged (path, item->current->content,
                                                item->current->content, error)
                 && tie (library, item->current, path, error)
             ? g_steal_pointer (&path)
             : NULL;
}
