#include "core/io/lv-platform.h"

#include "core/engine/base/lv-i18n.h"

#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
#include <fcntl.h>
#include <locale.h>
#include <sys/file.h>
#include <unistd.h>

const char lv_platform_style[] = "";

/* It is one argument of a command, and Linux allows twice this. */
const gsize lv_platform_max_uri_length = 65536;

GStrv
lv_platform_start (char **argv)
{
  lv_i18n_init ();
  return g_strdupv (argv);
}

char *
lv_platform_find_program (const char *name)
{
  g_autofree char *found = g_find_program_in_path (name);

  return found != NULL ? realpath (found, NULL) : NULL;
}

gboolean
lv_platform_open_uri (const char *uri, GAppLaunchContext *context, GError **error)
{
  return g_app_info_launch_default_for_uri (uri, context, error);
}

FILE *
lv_platform_open_to_read (const char *path)
{
  return g_fopen (path, "rb");
}

/* Only the administrator may give a file away, but any member may give it to a group. A file system
 * without owners or permissions refuses, which is no loss. */
static void
restore_access (const char *path, const GStatBuf *old)
{
  if (lchown (path, old->st_uid, old->st_gid) != 0 && lchown (path, -1, old->st_gid) != 0)
    g_debug ("%s has lost its group: %s", path, g_strerror (errno));
  g_chmod (path, (int) (old->st_mode & 0777));
}

gboolean
lv_platform_replace (const char *path, const char *data, gsize size, const GStatBuf *old,
                     GError **error)
{
  if (!g_file_set_contents_full (path, data, (gssize) size,
                                 G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                 old != NULL ? (int) (old->st_mode & 0777) : 0666, error))
    return FALSE;
  if (old != NULL)
    restore_access (path, old);
  return TRUE;
}

gboolean
lv_platform_lock (const char *path, int *descriptor)
{
  *descriptor = g_open (path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);

  /* Not fcntl(), whose locks are lost when a file chooser opens and closes the same file. */
  if (*descriptor >= 0 && flock (*descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    {
      g_close (*descriptor, NULL);
      return FALSE;
    }
  return TRUE;
}

void
lv_platform_unlock (const char *path, int descriptor)
{
  g_remove (path);
  g_close (descriptor, NULL);
}

void
lv_platform_set_up_zip_reader (struct archive *reader)
{
}

/* libarchive 3.6 drops a name that the locale cannot spell, so it is lent one that can. */
int
lv_platform_read_zip_header (struct archive *reader, struct archive_entry **header, char **name)
{
  locale_t utf8 =
      g_get_charset (NULL) ? (locale_t) 0 : newlocale (LC_CTYPE_MASK, "C.UTF-8", (locale_t) 0);
  locale_t previous = uselocale (utf8);
  int status = archive_read_next_header (reader, header);

  if (status == ARCHIVE_OK || status == ARCHIVE_WARN)
    *name = g_strdup (archive_entry_pathname (*header));
  uselocale (previous);
  if (utf8 != (locale_t) 0)
    freelocale (utf8);
  return status;
}

void
lv_platform_name_zip_entry (struct archive *writer, struct archive_entry *header, const char *name)
{
  archive_entry_set_pathname (header, name);
}
