#include "core/io/lv-platform.h"

#include "core/engine/base/lv-i18n.h"

#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <share.h>
#include <windows.h>

/* Virus scanners, sync programs and our own threads all hold a file for a moment. */
#define TRIES 20
#define PAUSE_MS 50

/* The C library's, which no header declares. */
/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
int __wgetmainargs (int *argc, wchar_t ***argv, wchar_t ***environment, int expand, int *new_mode);

/* Windows writes in 9 points, the size of libadwaita's small print. It also counts a shadow as part
 * of the window, so that a wide one pushes the window off a small screen. */
const char lv_platform_style[] =
    "window, popover { font-size: 1.15rem; }"
    "window.csd { box-shadow: 0 1px 4px 1px alpha(black, 0.3), 0 0 0 1px alpha(black, 0.15); }";

/* Windows passes on about 2,000 characters. Wine crashes at about 1,000. */
const gsize lv_platform_max_uri_length = 900;

static UINT console_code_page;

/* Empty, which names no file, if @text is not UTF-8. */
static wchar_t *
to_wide (const char *text)
{
  wchar_t *wide = g_utf8_to_utf16 (text, -1, NULL, NULL, NULL);

  return wide != NULL ? wide : g_new0 (wchar_t, 1);
}

static char *
from_wide (const wchar_t *wide)
{
  int size = WideCharToMultiByte (CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL);
  char *text = g_malloc0 (size + 1);

  WideCharToMultiByte (CP_UTF8, 0, wide, -1, text, size, NULL, NULL);
  return text;
}

static void
restore_console (void)
{
  fflush (NULL);
  SetConsoleOutputCP (console_code_page);
}

static void
print (const char *text)
{
  fputs (text, stdout);
}

/* The same bytes as on Linux: UTF-8, and no carriage returns put into a PDF. */
static void
set_up_streams (void)
{
  console_code_page = GetConsoleOutputCP ();
  SetConsoleOutputCP (CP_UTF8);
  atexit (restore_console);
  _setmode (_fileno (stdout), _O_BINARY);
  _setmode (_fileno (stderr), _O_BINARY);
  g_set_print_handler (print);
}

GStrv
lv_platform_start (char **argv)
{
  g_autofree char *prefix = g_win32_get_package_installation_directory_of_module (NULL);
  g_autofree char *catalogues = g_build_filename (prefix, "share", "locale", NULL);
  g_autofree char *fonts = g_build_filename (prefix, "etc", "fonts", "fonts.conf", NULL);
  g_autoptr (GStrvBuilder) arguments = g_strv_builder_new ();
  wchar_t **wide = NULL, **environment = NULL;
  int count = 0;

  set_up_streams ();
  /* Fontconfig finds the fonts that we bring, and cairo needs no graphics driver. */
  g_setenv ("PANGOCAIRO_BACKEND", "fontconfig", FALSE);
  g_setenv ("FONTCONFIG_FILE", fonts, TRUE);
  g_setenv ("GSK_RENDERER", "cairo", FALSE);
  g_setenv ("LIVRET_LOCALEDIR", catalogues, FALSE);
  lv_i18n_init ();

  /* The console leaves "*.livret" for the program to expand. */
  __wgetmainargs (&count, &wide, &environment, TRUE, &(int){ 0 });
  for (int i = 0; i < count; i++)
    {
      g_autofree char *argument = from_wide (wide[i]);

      g_strv_builder_add (arguments, argument);
    }
  return g_strv_builder_end (arguments);
}

char *
lv_platform_find_program (const char *name)
{
  wchar_t path[4 * MAX_PATH];
  DWORD length = GetModuleFileNameW (NULL, path, G_N_ELEMENTS (path));

  return length > 0 && length < G_N_ELEMENTS (path) ? from_wide (path) : NULL;
}

static void
set_error (GError **error, GIOErrorEnum kind, DWORD code)
{
  g_autofree char *cause = g_win32_error_message ((int) code);

  if (g_str_has_suffix (cause, "."))
    cause[strlen (cause) - 1] = '\0';
  g_set_error_literal (error, G_IO_ERROR, (int) kind, cause);
}

/* As a double click does. GLib 2.74 guesses at that from the registry. */
gboolean
lv_platform_open_uri (const char *uri, GAppLaunchContext *context, GError **error)
{
  g_autofree char *path = g_filename_from_uri (uri, NULL, NULL);
  g_autofree wchar_t *wide = to_wide (path != NULL ? path : uri);
  SHELLEXECUTEINFOW request = {
    .cbSize = sizeof request,
    .fMask = SEE_MASK_FLAG_NO_UI,
    .lpFile = wide,
    .nShow = SW_SHOWNORMAL,
  };

  if (ShellExecuteExW (&request))
    return TRUE;
  set_error (error, G_IO_ERROR_FAILED, GetLastError ());
  return FALSE;
}

FILE *
lv_platform_open_to_read (const char *path)
{
  g_autofree wchar_t *wide = to_wide (path);

  for (int i = 0; i < TRIES; i++)
    {
      FILE *stream = _wfopen (wide, L"rbN");

      if (stream != NULL || errno != EACCES)
        return stream;
      if (_doserrno != ERROR_SHARING_VIOLATION)
        {
          errno = g_file_test (path, G_FILE_TEST_IS_DIR) ? EISDIR : EACCES;
          return NULL;
        }
      Sleep (PAUSE_MS);
    }
  errno = EBUSY;
  return NULL;
}

static gboolean
move_over (const char *from, const char *to, GError **error)
{
  g_autofree wchar_t *wide_from = to_wide (from);
  g_autofree wchar_t *wide_to = to_wide (to);
  gboolean held = TRUE;
  DWORD code = 0;

  for (int i = 0; held && i < TRIES; i++)
    {
      if (MoveFileExW (wide_from, wide_to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
        return TRUE;
      code = GetLastError ();
      held = code == ERROR_SHARING_VIOLATION || code == ERROR_ACCESS_DENIED;
      Sleep (PAUSE_MS);
    }
  set_error (error, held ? G_IO_ERROR_BUSY : G_IO_ERROR_FAILED, code);
  return FALSE;
}

/* Where the old file is in the way, GLib 2.74 deletes it first, and may then lose both. */
gboolean
lv_platform_replace (const char *path, const char *data, gsize size, const GStatBuf *old,
                     GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *name = g_strdup_printf ("~%08x%08x.tmp", g_random_int (), g_random_int ());
  g_autofree char *draft = g_build_filename (folder, name, NULL);
  gboolean done = g_file_set_contents_full (draft, data, (gssize) size, G_FILE_SET_CONTENTS_DURABLE,
                                            0666, error)
                  && move_over (draft, path, error);

  if (!done)
    g_remove (draft);
  return done;
}

gboolean
lv_platform_lock (const char *path, int *descriptor)
{
  g_autofree wchar_t *wide = to_wide (path);

  *descriptor = _wsopen (wide, _O_RDWR | _O_CREAT | _O_NOINHERIT, _SH_DENYRW, _S_IREAD | _S_IWRITE);
  return *descriptor >= 0 || errno != EACCES || _doserrno != ERROR_SHARING_VIOLATION;
}

void
lv_platform_unlock (const char *path, int descriptor)
{
  g_close (descriptor, NULL);
  g_remove (path);
}

/* libarchive 3.6 always decodes a name that is not marked as UTF-8. This code page loses no byte.
 */
void
lv_platform_set_up_zip_reader (struct archive *reader)
{
  archive_read_set_format_option (reader, "zip", "hdrcharset", "CP850");
}

/* macOS marks no name, so the decoding is undone where that gives UTF-8. */
int
lv_platform_read_zip_header (struct archive *reader, struct archive_entry **header, char **name)
{
  int status = archive_read_next_header (reader, header);
  const wchar_t *wide =
      status == ARCHIVE_OK || status == ARCHIVE_WARN ? archive_entry_pathname_w (*header) : NULL;

  if (wide != NULL)
    {
      g_autofree char *text = from_wide (wide);
      g_autofree char *raw = g_convert (text, -1, "CP850", "UTF-8", NULL, NULL, NULL);

      *name = g_strdup (raw != NULL && g_utf8_validate (raw, -1, NULL) ? raw : text);
    }
  return status;
}

void
lv_platform_name_zip_entry (struct archive *writer, struct archive_entry *header, const char *name)
{
  g_autofree wchar_t *wide = to_wide (name);

  archive_write_set_options (writer, "hdrcharset=UTF-8");
  archive_entry_copy_pathname_w (header, wide);
}
