#include "core/io/lv-file.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/io/lv-platform.h"
#include "data/lv-data.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <unistd.h>

#define MAX_FILE_NAME_CHARS 60

#define SHIPPED_PREFIX "/org/livret/Livret/"
#define FIRST_READ ((gsize) 16 * 1024)
#define MAX_LINKS 40

static gboolean
fail_busy (GError **error)
{
  return lv_fail (error, LV_ERROR_IO, 0,
                  _ ("Another program has the file open. Close it there, and try again."));
}

static gboolean
fail_to_read (GError **error, int code)
{
  if (code == EBUSY)
    return fail_busy (error);
  return lv_fail (error, LV_ERROR_IO, 0, _ ("The file cannot be read: %s."), g_strerror (code));
}

gboolean
lv_file_fail_too_large (gsize max_size, GError **error)
{
  g_autofree char *most = g_format_size_full (max_size, G_FORMAT_SIZE_IEC_UNITS);

  return lv_fail (error, LV_ERROR_TOO_LARGE, 0, _ ("The file is larger than the limit of %s."),
                  most);
}

GBytes *
lv_file_read (const char *path, gsize max_size, GError **error)
{
  /* Not GFile, whose first use loads GIO's modules and doubles the time of a short run. */
  FILE *stream = lv_platform_open_to_read (path);

  if (stream == NULL)
    {
      fail_to_read (error, errno);
      return NULL;
    }

  gsize room = MIN (FIRST_READ, max_size + 1);
  g_autofree char *data = g_malloc (room + 1);
  gsize size = fread (data, 1, room, stream);

  while (size == room && size <= max_size)
    {
      room = MIN (room * 4, max_size + 1);
      data = g_realloc (data, room + 1);
      size += fread (data + size, 1, room - size, stream);
    }

  int code = ferror (stream) ? errno : 0;
  fclose (stream);

  if (code != 0)
    {
      fail_to_read (error, code);
      return NULL;
    }
  if (size > max_size)
    {
      lv_file_fail_too_large (max_size, error);
      return NULL;
    }
  data[size] = '\0';
  return g_bytes_new_take (g_realloc (g_steal_pointer (&data), size + 1), size);
}

char *
lv_file_follow_links (const char *path)
{
  char *current = g_strdup (path);

  for (guint i = 0; i < MAX_LINKS; i++)
    {
      g_autofree char *target = g_file_read_link (current, NULL);

      if (target == NULL)
        break;

      g_autofree char *folder = g_path_get_dirname (current);
      g_free (current);
      current =
          g_path_is_absolute (target) ? g_strdup (target) : g_build_filename (folder, target, NULL);
    }
  return current;
}

static gboolean
fail_to_write (GError **error, const char *cause)
{
  return lv_fail (error, LV_ERROR_IO, 0, _ ("The file cannot be written: %s."), cause);
}

/* GLib's message names its temporary file, and ends with the system's words for the cause. */
static const char *
get_cause (const GError *error)
{
  const char *colon = g_strrstr (error->message, ": ");

  return colon != NULL ? colon + 2 : error->message;
}

/* A device or a pipe must be written to, not replaced. */
static gboolean
write_in_place (const char *path, const char *data, gsize size, GError **error)
{
  FILE *stream = g_fopen (path, "wb");

  if (stream == NULL)
    return fail_to_write (error, g_strerror (errno));

  gboolean written = fwrite (data, 1, size, stream) == size;
  if (fclose (stream) != 0 || !written)
    return fail_to_write (error, g_strerror (errno));
  return TRUE;
}

/* Replacing a file needs only its folder to be writable, and would take it from its owner. */
static gboolean
is_read_only (const char *path, const GStatBuf *status)
{
  return (status->st_mode & 0222) == 0 || (g_access (path, W_OK) != 0 && errno == EACCES);
}

gboolean
lv_file_write (const char *path, GBytes *contents, GError **error)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (contents, &size);
  GStatBuf old;
  gboolean exists = g_stat (path, &old) == 0;

  if (size == 0)
    data = "";
  if (exists && !S_ISREG (old.st_mode))
    return write_in_place (path, data, size, error);
  if (exists && is_read_only (path, &old))
    return lv_fail (error, LV_ERROR_IO, 0, _ ("The file is read-only."));

  g_autofree char *target = lv_file_follow_links (path);
  g_autoptr (GError) failure = NULL;

  if (lv_platform_replace (target, data, size, exists ? &old : NULL, &failure))
    return TRUE;
  if (g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_BUSY))
    return fail_busy (error);
  return fail_to_write (error, get_cause (failure));
}

gboolean
lv_file_write_if_unchanged (const char *path, GBytes *contents, GBytes *expected, GError **error)
{
  if (g_file_test (path, G_FILE_TEST_IS_REGULAR))
    {
      g_autoptr (GBytes) found =
          expected != NULL ? lv_file_read (path, g_bytes_get_size (expected), NULL) : NULL;

      if (found == NULL || !g_bytes_equal (found, expected))
        return lv_fail (error, LV_ERROR_CHANGED, 0,
                        _ ("Another program has changed the file since it was opened."));
    }
  return lv_file_write (path, contents, error);
}

/* The same for every name and link that leads to one file; NULL if there is no such file. */
static char *
dup_file_id (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_ID_FILE, G_FILE_QUERY_INFO_NONE, NULL, NULL);

  return info != NULL ? g_strdup (g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ID_FILE))
                      : NULL;
}

gboolean
lv_file_is_same (const char *a, const char *b)
{
  g_autofree char *a_id = a != NULL ? dup_file_id (a) : NULL;
  g_autofree char *b_id = b != NULL ? dup_file_id (b) : NULL;

  return a_id != NULL && g_strcmp0 (a_id, b_id) == 0;
}

gboolean
lv_file_make_folder (const char *path, GError **error)
{
  if (g_mkdir_with_parents (path, 0777) == 0)
    return TRUE;
  return lv_fail (error, LV_ERROR_IO, 0, _ ("The folder cannot be made: %s."), g_strerror (errno));
}

char *
lv_file_build_data_path (const char *name)
{
  return g_build_filename (g_get_user_data_dir (), "livret", name, NULL);
}

GBytes *
lv_file_read_shipped (const char *path)
{
  g_autofree char *full = g_strconcat (SHIPPED_PREFIX, path, NULL);

  return g_resource_lookup_data (lv_data_get_resource (), full, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}

GStrv
lv_file_list_shipped (const char *folder)
{
  g_autofree char *full = g_strconcat (SHIPPED_PREFIX, folder, NULL);
  GStrv names = g_resource_enumerate_children (lv_data_get_resource (), full,
                                               G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  g_return_val_if_fail (names != NULL, NULL);
  lv_strv_sort (names);
  return names;
}

char *
lv_file_name_for (const char *name, const char *extension)
{
  g_autofree char *line = lv_text_clean_line (name);
  const char *start = line != NULL ? line + strspn (line, ". -") : "";
  g_autofree char *stem =
      g_utf8_substring (start, 0, MIN (g_utf8_strlen (start, -1), MAX_FILE_NAME_CHARS));

  g_strchomp (g_strdelimit (stem, "/\\:*?\"<>|", '_'));

  /* Windows keeps these names for devices, whatever follows a dot. */
  gboolean reserved = g_regex_match_simple ("^(con|prn|aux|nul|com[0-9]|lpt[0-9])(\\.|$)", stem,
                                            G_REGEX_CASELESS, 0);

  return g_strconcat (reserved ? "_" : "", *stem != '\0' ? stem : "livret", extension, NULL);
}
