#include "core/formats/lv-sample.h"

#include "core/engine/xml/lv-xml.h"
#include "core/io/lv-zip.h"

#include <string.h>

#define HEAD_BYTES 8192
#define OPENDOCUMENT "application/vnd.oasis.opendocument."

/* A compound file's directory has entries of this size, each of which begins with a name. */
#define DIRECTORY_ENTRY_BYTES 128

static gboolean
is_mimetype (const char *name)
{
  return g_str_equal (name, "mimetype");
}

void
lv_sample_init (LvSample *self, GBytes *bytes)
{
  LvZipBudget budget = { HEAD_BYTES, LV_MAX_ZIP_ENTRIES };

  *self = (LvSample){ bytes, lv_xml_sniff_root (bytes) };
  if (lv_zip_sniff (bytes))
    self->files = lv_zip_read (bytes, is_mimetype, &budget, NULL);
}

void
lv_sample_clear (LvSample *self)
{
  g_clear_pointer (&self->root, g_free);
  g_clear_pointer (&self->files, g_ptr_array_unref);
}

static gboolean
contains (GBytes *bytes, gsize most, const char *text)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  return size > 0 && g_strstr_len (data, (gssize) MIN (size, most), text) != NULL;
}

gboolean
lv_sample_begins_with (const LvSample *self, const char *signatures)
{
  gsize size;
  const char *data = g_bytes_get_data (self->bytes, &size);

  for (const char *signature = signatures; *signature != '\0'; signature += *signature == '|')
    {
      gsize length = strcspn (signature, "|");
      gsize i = 0;

      while (i < MIN (length, size) && (signature[i] == '?' || signature[i] == data[i]))
        i++;
      if (i == length)
        return TRUE;
      signature += length;
    }
  return FALSE;
}

gboolean
lv_sample_has_root (const LvSample *self, const char *name)
{
  return g_strcmp0 (self->root, name) == 0;
}

static const LvZipEntry *
find_file (const LvSample *self, const char *prefix)
{
  for (guint i = 0; self->files != NULL && i < self->files->len; i++)
    if (g_str_has_prefix (((const LvZipEntry *) self->files->pdata[i])->name, prefix))
      return self->files->pdata[i];
  return NULL;
}

gboolean
lv_sample_has_file (const LvSample *self, const char *prefix)
{
  return find_file (self, prefix) != NULL;
}

gboolean
lv_sample_is_opendocument (const LvSample *self, const char *kind)
{
  const LvZipEntry *file = find_file (self, "mimetype");
  GBytes *declaration = lv_sample_has_root (self, "document") ? self->bytes
                        : file != NULL                        ? file->contents
                                                              : NULL;
  g_autofree char *type = g_strconcat (OPENDOCUMENT, kind, NULL);

  return declaration != NULL && contains (declaration, HEAD_BYTES, type);
}

gboolean
lv_sample_has_stream (const LvSample *self, const char *prefix)
{
  gsize size, length = strlen (prefix);
  const char *data = g_bytes_get_data (self->bytes, &size);

  if (!lv_sample_begins_with (self, "\xd0\xcf\x11\xe0"))
    return FALSE;
  for (gsize at = 0; at + DIRECTORY_ENTRY_BYTES <= size; at += DIRECTORY_ENTRY_BYTES)
    {
      gsize i = 0;

      while (i < length && data[at + 2 * i] == prefix[i] && data[at + 2 * i + 1] == '\0')
        i++;
      if (i == length)
        return TRUE;
    }
  return FALSE;
}

/* The index of the first byte from @i on that is neither white space nor a byte order mark. */
static gsize
skip_space (const LvSample *self, gsize i)
{
  gsize size;
  const char *data = g_bytes_get_data (self->bytes, &size);

  if (i == 0 && lv_sample_begins_with (self, "\xef\xbb\xbf"))
    i = 3;
  while (i < size && g_ascii_isspace (data[i]))
    i++;
  return i;
}

gboolean
lv_sample_is_json (const LvSample *self, const char *key)
{
  gsize size;
  const char *data = g_bytes_get_data (self->bytes, &size);
  gsize i = skip_space (self, 0);

  if (i == size || data[i] != '{' || (i = skip_space (self, i + 1)) == size || data[i] != '"')
    return FALSE;
  return key == NULL || contains (self->bytes, size, key);
}

gboolean
lv_sample_is_picture (const LvSample *self, const char *unused)
{
  gsize size;
  const char *data = g_bytes_get_data (self->bytes, &size);

  /* A text could begin as TIFF and BMP do, but has no zero there. */
  if (lv_sample_begins_with (self, "II*|MM?*|BM"))
    return size > 10 && memchr (data + 2, 0, 8) != NULL;
  return lv_sample_has_root (self, "svg")
         || lv_sample_begins_with (self, "\x89PNG|\xff\xd8\xff|GIF87a|GIF89a|RIFF????WEBP|"
                                         "????ftyphei|????ftypavif|????ftypmif1");
}

gboolean
lv_sample_is_markup (const LvSample *self, const char *unused)
{
  gsize size;
  const char *data = g_bytes_get_data (self->bytes, &size);
  gsize i = skip_space (self, 0);

  if (i == size || data[i] != '<')
    return FALSE;
  while (i < size && data[i] != '>' && data[i] != '@' && !g_ascii_isspace (data[i]))
    i++;
  return i == size || data[i] != '@';
}

gboolean
lv_sample_head_matches (const LvSample *self, const char *pattern)
{
  gsize size;
  const char *data = g_bytes_get_data (self->bytes, &size);
  g_autofree char *head = size > 0 ? g_strndup (data, MIN (size, HEAD_BYTES)) : NULL;

  return head != NULL && g_regex_match_simple (pattern, head, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}
