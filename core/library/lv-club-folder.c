#include "core/library/lv-club-folder.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/io/lv-file.h"

#include <glib/gstdio.h>

#define PERMISSIONS G_FILE_ATTRIBUTE_UNIX_MODE "," G_FILE_ATTRIBUTE_UNIX_GID

/* What a folder and a file take over from the folder that holds them. */
#define FOLDER_BITS 03077
#define FILE_BITS 0044

gboolean
lv_club_folder_is_subfolder (const char *folder)
{
  g_autofree char *name = g_path_get_basename (folder);

  return g_str_equal (name, LV_CLUB_SUBFOLDER);
}

static char *
dup_subfolder (const char *folder, LvSubfolder subfolder)
{
  g_autofree char *own = g_strconcat (LV_CLUB_SUBFOLDER "-", g_get_user_name (), NULL);

  if (lv_club_folder_is_subfolder (folder))
    return g_strdup (folder);
  g_strdelimit (own, "/\\:*?\"<>|", '_');
  return g_build_filename (folder, subfolder == LV_SUBFOLDER_OWN ? own : LV_CLUB_SUBFOLDER, NULL);
}

/* Sixteen folders, because one folder of a USB stick holds only about 13,000 such names. */
char *
lv_club_folder_dup_hash_folder (const char *folder, LvSubfolder subfolder, char digit)
{
  g_autofree char *parent = dup_subfolder (folder, subfolder);

  return g_build_filename (parent, (char[]){ digit, '\0' }, NULL);
}

char *
lv_club_folder_dup_path (const char *folder, LvSubfolder subfolder, const char *id)
{
  g_autofree char *parent = lv_club_folder_dup_hash_folder (folder, subfolder, id[0]);

  return g_strconcat (parent, G_DIR_SEPARATOR_S, id, LV_REVISION_EXTENSION, NULL);
}

LvRevision *
lv_club_folder_read (const char *folder, const char *id)
{
  g_autofree char *path = lv_club_folder_dup_path (folder, LV_SUBFOLDER_COMMON, id);
  g_autoptr (GBytes) bytes = lv_revision_is_id (id) && g_file_test (path, G_FILE_TEST_IS_REGULAR)
                                 ? lv_file_read (path, 2 * LV_MAX_REVISION_BYTES, NULL)
                                 : NULL;
  g_autoptr (LvRevision) revision = bytes != NULL ? lv_revision_read (bytes, NULL) : NULL;

  return revision != NULL && g_str_equal (revision->id, id) ? g_steal_pointer (&revision) : NULL;
}

/* Gives @path the group of its folder, and those of that folder's permissions that are in @bits.
 * This fails for another's file and where there are no permissions, and neither matters. A link is
 * not followed, and what its owner has made read-only stays so. */
static void
inherit_permissions (const char *path, guint32 bits)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFile) parent = g_file_get_parent (file);
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, PERMISSIONS, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL, NULL);
  g_autoptr (GFileInfo) model =
      info != NULL ? g_file_query_info (parent, PERMISSIONS, G_FILE_QUERY_INFO_NONE, NULL, NULL)
                   : NULL;

  if (model == NULL || !g_file_info_has_attribute (info, G_FILE_ATTRIBUTE_UNIX_GID))
    return;

  guint32 mode = g_file_info_get_attribute_uint32 (info, G_FILE_ATTRIBUTE_UNIX_MODE);
  guint32 wanted = g_file_info_get_attribute_uint32 (model, G_FILE_ATTRIBUTE_UNIX_MODE) & bits;
  guint32 group = g_file_info_get_attribute_uint32 (model, G_FILE_ATTRIBUTE_UNIX_GID);

  if ((mode & 0200) == 0)
    return;
  if (group != g_file_info_get_attribute_uint32 (info, G_FILE_ATTRIBUTE_UNIX_GID))
    g_file_set_attribute_uint32 (file, G_FILE_ATTRIBUTE_UNIX_GID, group,
                                 G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL, NULL);
  if ((mode & wanted) != wanted)
    g_file_set_attribute_uint32 (file, G_FILE_ATTRIBUTE_UNIX_MODE, (mode | wanted) & 07777,
                                 G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL, NULL);
}

static void
fix_permissions (const char *folder, LvSubfolder subfolder, const char *digits)
{
  g_autofree char *path = dup_subfolder (folder, subfolder);

  if (!lv_club_folder_is_subfolder (folder))
    inherit_permissions (path, FOLDER_BITS);
  for (const char *digit = digits; *digit != '\0'; digit++)
    {
      g_autofree char *hash_folder = lv_club_folder_dup_hash_folder (folder, subfolder, *digit);

      inherit_permissions (hash_folder, FOLDER_BITS);
    }
}

void
lv_club_folder_fix_permissions (const char *folder)
{
  fix_permissions (folder, LV_SUBFOLDER_COMMON, LV_HEX_DIGITS);
}

static gboolean
write_to (const char *folder, LvSubfolder subfolder, const LvRevision *revision, GError **error)
{
  g_autofree char *path = lv_club_folder_dup_path (folder, subfolder, revision->id);
  g_autofree char *parent = g_path_get_dirname (path);

  if (!g_file_test (parent, G_FILE_TEST_IS_DIR))
    {
      if (!lv_file_make_folder (parent, error))
        return FALSE;
      fix_permissions (folder, subfolder, (char[]){ revision->id[0], '\0' });
    }

  /* What stands there is a torn file, or a link that must not be written through. */
  if (g_unlink (path) != 0 && g_file_test (path, G_FILE_TEST_IS_SYMLINK))
    return lv_fail (error, LV_ERROR_IO, 0, _ ("The file is read-only."));
  if (!lv_file_write (path, revision->bytes, error))
    return FALSE;
  inherit_permissions (path, FILE_BITS);
  return TRUE;
}

gboolean
lv_club_folder_write (const char *folder, const LvRevision *revision, GError **error)
{
  /* Livret 0.1 left the common subfolder closed to every account but the first. */
  return write_to (folder, LV_SUBFOLDER_COMMON, revision, NULL)
         || write_to (folder, LV_SUBFOLDER_OWN, revision, error);
}
