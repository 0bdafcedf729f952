#include "core/print/lv-embedded-list.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/model/lv-roster.h"
#include "core/io/lv-file.h"

#define LIST_WORD "livret-list-"
#define PAGES_WORD "livret-pages-"
#define MAX_PAGE_TEXT_BYTES (4 * LV_MIB)

/* NULL if @input is damaged; otherwise its conversion, cut off soon after @max_size. */
static GBytes *
convert (GBytes *input, gpointer converter, gsize max_size)
{
  g_autoptr (GInputStream) source = g_memory_input_stream_new_from_bytes (input);
  g_autoptr (GInputStream) stream = g_converter_input_stream_new (source, converter);
  g_autoptr (GByteArray) output = g_byte_array_new ();
  guint8 buffer[16384];
  gssize n;

  while ((n = g_input_stream_read (stream, buffer, sizeof buffer, NULL, NULL)) > 0
         && output->len <= max_size)
    g_byte_array_append (output, buffer, n);
  return n >= 0 ? g_byte_array_free_to_bytes (g_steal_pointer (&output)) : NULL;
}

static char *
pack (GBytes *bytes)
{
  g_autoptr (GZlibCompressor) gzip = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP, -1);
  g_autoptr (GBytes) packed = convert (bytes, gzip, G_MAXSIZE);

  return g_base64_encode (g_bytes_get_data (packed, NULL), g_bytes_get_size (packed));
}

/* From @text up to the end of its word. */
static GBytes *
unpack (const char *text, gsize max_size)
{
  g_autoptr (GZlibDecompressor) gunzip = g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP);
  g_autofree char *word = g_strndup (text, strcspn (text, " ,;"));
  gsize size = 0;
  guchar *data = g_base64_decode (word, &size);
  g_autoptr (GBytes) packed = g_bytes_new_take (data, size);

  return size > 0 ? convert (packed, gunzip, max_size) : NULL;
}

char *
lv_embedded_list_write (const LvEmbeddedList *self)
{
  g_autofree char *list = pack (self->list);
  g_autofree char *page_text = pack (self->page_text);

  return g_strdup_printf (LIST_WORD "%d:%s " PAGES_WORD "%d:%s", LV_EMBEDDED_LIST_FORMAT, list,
                          LV_EMBEDDED_LIST_FORMAT, page_text);
}

/* What follows the colon of the word that begins with @prefix, or NULL. */
static const char *
find_word (const char *keywords, const char *prefix, guint64 *format)
{
  const char *word = keywords != NULL ? strstr (keywords, prefix) : NULL;
  char *end;

  if (word == NULL)
    return NULL;
  *format = g_ascii_strtoull (word + strlen (prefix), &end, 10);
  return *end == ':' && *format > 0 ? end + 1 : NULL;
}

gboolean
lv_embedded_list_is_in (const char *keywords)
{
  return find_word (keywords, LIST_WORD, &(guint64){ 0 }) != NULL;
}

gboolean
lv_embedded_list_read (LvEmbeddedList *self, const char *keywords, GError **error)
{
  guint64 format = 0;
  const char *text = find_word (keywords, LIST_WORD, &format);

  if (text == NULL)
    return lv_fail (error, LV_ERROR_WRONG_KIND, 0,
                    _ ("This PDF has no list inside it: ask the player for the Livret file."));
  if (format > LV_EMBEDDED_LIST_FORMAT)
    return lv_fail (error, LV_ERROR_NEWER_FORMAT, 0,
                    _ ("This PDF was made by a newer Livret. Update Livret to read it."));

  self->list = unpack (text, LV_MAX_ROSTER_BYTES);
  if (self->list == NULL)
    return lv_fail (error, LV_ERROR_MALFORMED, 0,
                    _ ("The list inside this PDF is damaged: ask the player for the Livret file."));
  if (g_bytes_get_size (self->list) > LV_MAX_ROSTER_BYTES)
    return lv_fail (error, LV_ERROR_TOO_LARGE, 0,
                    _ ("The list inside this PDF is larger than the %d MiB that a list may be."),
                    (int) (LV_MAX_ROSTER_BYTES / LV_MIB));

  text = find_word (keywords, PAGES_WORD, &format);
  if (text != NULL && format <= LV_EMBEDDED_LIST_FORMAT)
    self->page_text = unpack (text, MAX_PAGE_TEXT_BYTES);
  if (self->page_text != NULL && g_bytes_get_size (self->page_text) > MAX_PAGE_TEXT_BYTES)
    g_clear_pointer (&self->page_text, g_bytes_unref);
  return TRUE;
}

void
lv_embedded_list_clear (LvEmbeddedList *self)
{
  g_clear_pointer (&self->list, g_bytes_unref);
  g_clear_pointer (&self->page_text, g_bytes_unref);
}
