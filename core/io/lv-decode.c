#include "core/io/lv-decode.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"

#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define DOS_END_OF_FILE '\x1a'

/* Without a byte order mark, UTF-16 shows by the zero half of its first letters. */
static const char *
sniff_utf16 (const guchar *data, gsize size)
{
  if (size < 2)
    return NULL;
  if ((data[0] == 0xff && data[1] == 0xfe)
      || (size >= 4 && data[0] && !data[1] && data[2] && !data[3]))
    return "UTF-16LE";
  if ((data[0] == 0xfe && data[1] == 0xff)
      || (size >= 4 && !data[0] && data[1] && !data[2] && data[3]))
    return "UTF-16BE";
  return NULL;
}

/* Whether @data is UTF-8 that stops in the middle of a character. Other characters beyond ASCII
 * must vouch for that, since a last "é" in Windows-1252 looks the same. */
static gboolean
is_cut_utf8 (const char *data, gsize size)
{
  const char *end;
  if (g_utf8_validate_len (data, size, &end) || *end == '\0')
    return FALSE;
  return g_utf8_get_char_validated (end, data + size - end) == (gunichar) -2
         && g_utf8_strlen (data, end - data) < end - data;
}

static char *
convert (const char *data, gsize size, GError **error)
{
  const char *charset = sniff_utf16 ((const guchar *) data, size);
  g_autofree char *text = NULL;
  gsize length = 0;

  if (charset == NULL && g_utf8_validate_len (data, size, NULL))
    return g_strndup (data, size);
  if (charset != NULL ? size % 2 != 0 : is_cut_utf8 (data, size))
    {
      lv_fail (error, LV_ERROR_MALFORMED, 0,
               _ ("The file is cut short in the middle of a letter."));
      return NULL;
    }
  text = g_convert (data, size, "UTF-8", charset ? charset : "WINDOWS-1252", NULL, &length, NULL);
  if (text == NULL || strlen (text) != length)
    {
      lv_fail (error, LV_ERROR_WRONG_KIND, 0,
               _ ("This is not a text file, or its encoding is not known. Save it as UTF-8."));
      return NULL;
    }
  return g_steal_pointer (&text);
}

/* The length of the terminal's colour code at @text, or 0. */
static gsize
measure_colour_code (const char *text)
{
  gsize length = text[0] == '\033' && text[1] == '[' ? 2 + strspn (text + 2, "0123456789;") : 0;
  return length > 0 && text[length] == 'm' ? length + 1 : 0;
}

static void
normalise (char *text)
{
  const char *from = text;
  char *to = text;

  while (g_str_has_prefix (from, BYTE_ORDER_MARK))
    from += strlen (BYTE_ORDER_MARK);
  for (; *from != '\0'; from++)
    {
      if (*from == '\r' && from[1] == '\r' && from[2] == '\n')
        continue;
      if (*from == '\r' && from[1] == '\n')
        continue;
      if (measure_colour_code (from) > 0)
        from += measure_colour_code (from) - 1;
      else if (*from != DOS_END_OF_FILE)
        *to++ = *from == '\r' ? '\n' : *from;
    }
  *to = '\0';
}

char *
lv_decode_text (GBytes *bytes, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  g_autofree char *text = size > 0 ? convert (data, size, error) : g_strdup ("");

  if (text == NULL)
    return NULL;
  normalise (text);
  if (*lv_text_skip_space (text) == '\0')
    {
      lv_fail (error, LV_ERROR_EMPTY, 0, _ ("The file is empty."));
      return NULL;
    }
  return g_steal_pointer (&text);
}
