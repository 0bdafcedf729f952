#include "core/io/lv-decode.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"

#include <gmime/gmime.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define DOS_END_OF_FILE '\x1a'

void
lv_mime_init (void)
{
  static gsize done = 0;

  if (g_once_init_enter (&done))
    {
      g_mime_init ();
      g_once_init_leave (&done, 1);
    }
}

/* As in browsers, text that is labelled Latin-1 is Windows-1252, which has "€" and "’" too. */
static gboolean
is_worth_trying (const char *charset)
{
  return charset != NULL && *charset != '\0'
         && g_ascii_strcasecmp (g_mime_charset_canon_name (charset), "iso-8859-1") != 0;
}

char *
lv_decode (const char *data, gsize size, const char *charset)
{
  const char *charsets[] = { "utf-8", "windows-1252", "windows-1252", NULL };
  g_autofree char *text = NULL;
  GMimeParserOptions *options;

  lv_mime_init ();
  /* Japanese mail is in a charset of seven bits, which would pass for UTF-8. */
  if (is_worth_trying (charset))
    charsets[g_ascii_strncasecmp (charset, "iso-2022", strlen ("iso-2022")) == 0 ? 0 : 1] = charset;
  options = g_mime_parser_options_new ();
  g_mime_parser_options_set_fallback_charsets (options, charsets);
  text = g_mime_utils_decode_8bit (options, size > 0 ? data : "", size);
  g_mime_parser_options_free (options);
  return g_utf8_make_valid (text, -1);
}

/* UTF-16 begins with a byte order mark, or with a letter of which one half is zero. */
static const char *
get_utf16_charset (const guchar *data, gsize size)
{
  if (size >= 2 && ((data[0] == 0xff && data[1] == 0xfe) || data[1] == 0))
    return "UTF-16LE";
  if (size >= 2 && ((data[0] == 0xfe && data[1] == 0xff) || data[0] == 0))
    return "UTF-16BE";
  return NULL;
}

/* NULL if @bytes are not text. */
static char *
convert (GBytes *bytes, const char *charset)
{
  gsize size, length = 0;
  const char *data = g_bytes_get_data (bytes, &size);
  const char *utf16 = get_utf16_charset ((const guchar *) data, size);
  g_autofree char *text = NULL;

  if (utf16 == NULL)
    return size > 0 && memchr (data, 0, size) != NULL ? NULL : lv_decode (data, size, charset);
  text = g_convert (data, (gssize) size, "UTF-8", utf16, NULL, &length, NULL);
  return text != NULL && strlen (text) == length ? g_steal_pointer (&text) : NULL;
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
  return lv_decode_text_from (bytes, NULL, error);
}

char *
lv_decode_text_from (GBytes *bytes, const char *charset, GError **error)
{
  g_autofree char *text = convert (bytes, charset);

  if (text == NULL)
    {
      lv_fail (error, LV_ERROR_WRONG_KIND, 0,
               _ ("This is not a text file, or its encoding is not known. Save it as UTF-8."));
      return NULL;
    }
  normalise (text);
  if (*lv_text_skip_space (text) == '\0')
    {
      lv_fail (error, LV_ERROR_EMPTY, 0, _ ("The file is empty."));
      return NULL;
    }
  return g_steal_pointer (&text);
}
