/* Where a command writes, and what it may not write over. */

#include "app/cli/lv-cli.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/xml/lv-xml.h"
#include "core/io/lv-file.h"

#include <glib/gstdio.h>

#define HEAD_BYTES ((gsize) 64 * 1024)
#define SQLITE_SIGNATURE "SQLite format 3"
#define SQLITE_ID_OFFSET 68
#define LIBRARY_ID "LVLB"

typedef enum
{
  KIND_NONE, /* nothing to lose: no file, an empty one, or a device */
  KIND_OTHER,
  KIND_LIST,
  KIND_EVENT,
  KIND_PACK,
  KIND_LIBRARY,
  KIND_DATABASE,
} Kind;

static const struct
{
  const char *root;
  const char *refusal;
} kinds[] = {
  [KIND_OTHER] = { NULL, NULL },
  [KIND_LIST] = { "roster", N_ ("It holds a list, which would be lost. Choose another file.") },
  [KIND_EVENT] = { "event", N_ ("It holds an event, which would be lost. Choose another file.") },
  [KIND_PACK] = { "pack", N_ ("It holds a rule pack, which would be lost. Choose another file.") },
  [KIND_LIBRARY] = { NULL, N_ ("It holds a library, which would be lost. Choose another file.") },
  [KIND_DATABASE] = { NULL, N_ ("It holds a database, which would be lost. Choose another file.") },
};

static Kind
get_kind (GBytes *bytes)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  g_autofree char *root = lv_xml_sniff_root (bytes);

  if (size >= SQLITE_ID_OFFSET + strlen (LIBRARY_ID)
      && memcmp (data, SQLITE_SIGNATURE, sizeof SQLITE_SIGNATURE) == 0)
    return memcmp (data + SQLITE_ID_OFFSET, LIBRARY_ID, strlen (LIBRARY_ID)) == 0 ? KIND_LIBRARY
                                                                                  : KIND_DATABASE;
  for (Kind kind = 0; root != NULL && kind < G_N_ELEMENTS (kinds); kind++)
    if (g_strcmp0 (root, kinds[kind].root) == 0)
      return kind;
  return size > 0 ? KIND_OTHER : KIND_NONE;
}

static Kind
get_file_kind (const char *path)
{
  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return KIND_NONE;

  FILE *stream = g_fopen (path, "rb");

  if (stream == NULL)
    return KIND_OTHER;

  char *data = g_malloc (HEAD_BYTES);
  g_autoptr (GBytes) head = g_bytes_new_take (data, fread (data, 1, HEAD_BYTES, stream));

  fclose (stream);
  return get_kind (head);
}

static LvExit
refuse (const char *path, const char *reason)
{
  g_autofree char *name = g_filename_display_name (path);

  /* Translators: a file's name, and a sentence on why. */
  return lv_cli_fail (_ ("“%s” was not replaced. %s"), name, reason);
}

gboolean
lv_cli_check_output (const char *path, const char *const *inputs)
{
  /* lv_cli_write() looks after Livret's own files, which may be updated in place. */
  for (guint i = 0; !g_str_equal (path, "-") && inputs[i] != NULL; i++)
    if (lv_file_is_same (path, inputs[i]) && get_file_kind (path) == KIND_OTHER)
      {
        lv_cli_fail (_ ("Writing to “%s” would destroy the file that is being read."), path);
        return FALSE;
      }
  return TRUE;
}

LvExit
lv_cli_write (const char *path, GBytes *contents)
{
  g_autoptr (GError) error = NULL;

  if (g_str_equal (path, "-"))
    {
      if (g_bytes_get_size (contents) > 0)
        fwrite (g_bytes_get_data (contents, NULL), 1, g_bytes_get_size (contents), stdout);
      return LV_EXIT_OK;
    }

  Kind old = get_file_kind (path);

  if (old != KIND_NONE && old != KIND_OTHER && old != get_kind (contents))
    return refuse (path, _ (kinds[old].refusal));
  return lv_file_write (path, contents, &error) ? LV_EXIT_OK : lv_cli_fail_error (path, error);
}
