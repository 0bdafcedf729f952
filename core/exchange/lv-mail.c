#include "core/exchange/lv-mail.h"

#include "core/base/lv-error.h"
#include "core/base/lv-i18n.h"

#include <string.h>

#define MAX_HEADER_BYTES 65536
#define MAX_PARTS 100
#define MAX_DEPTH 4

typedef struct
{
  const char *start;
  const char *end;
} Span;

static Span
span_of (GBytes *bytes)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  return size > 0 ? (Span){ data, data + size } : (Span){ 0 };
}

/* Takes the first line off @rest, and returns it without its end. */
static Span
take_line (Span *rest)
{
  const char *end = memchr (rest->start, '\n', rest->end - rest->start);
  Span line = { rest->start, end ? end : rest->end };

  rest->start = end ? end + 1 : rest->end;
  line.end -= line.end > line.start && line.end[-1] == '\r';
  return line;
}

/* Takes the headers off @rest, and returns them unfolded, each after a "\n". */
static char *
take_headers (Span *rest)
{
  GString *headers = g_string_new (NULL);

  while (rest->start != rest->end && headers->len < MAX_HEADER_BYTES)
    {
      Span line = take_line (rest);

      if (line.start == line.end)
        break;
      if (!g_ascii_isspace (*line.start))
        g_string_append_c (headers, '\n');
      g_string_append_len (headers, line.start, MIN (line.end - line.start, MAX_HEADER_BYTES));
    }
  return g_string_free (headers, FALSE);
}

/* What the first group of @pattern matches in @headers, or NULL. */
static char *
dup_match (const char *headers, const char *pattern)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  return g_regex_match (regex, headers, 0, &match) ? g_match_info_fetch (match, 1) : NULL;
}

static gboolean
has_match (const char *headers, const char *pattern)
{
  return g_regex_match_simple (pattern, headers, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

gboolean
lv_mail_sniff (GBytes *bytes)
{
  Span rest = span_of (bytes);
  g_autofree char *headers = NULL;

  /* Roster files come by the thousand. */
  if (rest.start == rest.end || !g_ascii_isalpha (*rest.start))
    return FALSE;
  headers = take_headers (&rest);
  return strstr (headers, "\nFrom:") != NULL
         && has_match (headers, "\n(MIME-Version|Content-Type):");
}

static GBytes *
decode_quoted (Span body)
{
  GString *out = g_string_new (NULL);

  while (body.start != body.end)
    {
      Span line = take_line (&body);
      gboolean goes_on = line.end > line.start && line.end[-1] == '=';

      for (const char *p = line.start; p < line.end - goes_on; p++)
        if (*p == '=' && line.end - p > 2 && g_ascii_isxdigit (p[1]) && g_ascii_isxdigit (p[2]))
          {
            g_string_append_c (
                out, (char) (g_ascii_xdigit_value (p[1]) * 16 + g_ascii_xdigit_value (p[2])));
            p += 2;
          }
        else
          g_string_append_c (out, *p);
      if (!goes_on)
        g_string_append_c (out, '\n');
    }
  return g_string_free_to_bytes (out);
}

static GBytes *
decode_body (const char *headers, Span body)
{
  gsize size = body.end - body.start;
  guchar *decoded;
  int state = 0;
  guint save = 0;

  if (has_match (headers, "\nContent-Transfer-Encoding:\\s*quoted-printable"))
    return decode_quoted (body);
  if (size == 0 || !has_match (headers, "\nContent-Transfer-Encoding:\\s*base64"))
    return g_bytes_new (body.start, size);
  decoded = g_malloc (size / 4 * 3 + 3);
  size = g_base64_decode_step (body.start, size, decoded, &state, &save);
  return g_bytes_new_take (decoded, size);
}

/* Text whose stated charset is wrong or unknown is left for lv_decode_text() to make out. */
static void
convert_text (const char *headers, GBytes **text)
{
  g_autofree char *charset = dup_match (headers, "[;\\s]charset=\"?([\\w-]+)");
  gsize size;
  const char *data = g_bytes_get_data (*text, &size);
  char *converted = charset && size > 0
                        ? g_convert (data, (gssize) size, "UTF-8", charset, NULL, &size, NULL)
                        : NULL;

  if (converted == NULL)
    return;
  g_bytes_unref (*text);
  *text = g_bytes_new_take (converted, size);
}

static void
add_leaf (GPtrArray *parts, const char *headers, Span body)
{
  g_autofree char *name = dup_match (headers, "[;\\s](?:file)?name[*0]*=\"?([^\";\n]+)");
  gboolean is_text = !has_match (headers, "\nContent-Type:\\s*+(?!text/plain)");
  LvMailPart *part;

  if (name == NULL && !is_text)
    return;
  part = g_new (LvMailPart, 1);
  *part = (LvMailPart){ name ? g_utf8_make_valid (name, -1) : NULL, decode_body (headers, body) };
  if (name == NULL)
    convert_text (headers, &part->contents);
  g_ptr_array_add (parts, part);
}

static gboolean
is_boundary (Span line, const char *boundary, const char *ending)
{
  gsize length = strlen (boundary);

  return (gsize) (line.end - line.start) == 2 + length + strlen (ending)
         && memcmp (line.start, "--", 2) == 0 && memcmp (line.start + 2, boundary, length) == 0
         && memcmp (line.start + 2 + length, ending, strlen (ending)) == 0;
}

static gboolean
add_parts (GPtrArray *parts, Span rest, guint depth, guint *n_seen, GError **error)
{
  g_autofree char *headers = take_headers (&rest);
  g_autofree char *boundary = dup_match (headers, "[;\\s]boundary=\"?([^\";\n]+)");
  Span part = { 0 };

  if (++*n_seen > MAX_PARTS || depth > MAX_DEPTH)
    return lv_fail (error, LV_ERROR_TOO_LARGE, 0,
                    _ ("The mail has too many parts. Save the list from it, and use that file."));
  if (boundary == NULL)
    {
      add_leaf (parts, headers, rest);
      return TRUE;
    }
  while (rest.start != rest.end)
    {
      Span line = take_line (&rest);
      gboolean is_last = is_boundary (line, boundary, "--");

      if (!is_last && !is_boundary (line, boundary, ""))
        {
          part.end = line.end;
          continue;
        }
      if (part.start != NULL && !add_parts (parts, part, depth + 1, n_seen, error))
        return FALSE;
      if (is_last)
        return TRUE;
      part = (Span){ rest.start, rest.start };
    }
  return lv_fail (error, LV_ERROR_MALFORMED, 0, _ ("The mail is cut short."));
}

static void
part_free (gpointer data)
{
  LvMailPart *part = data;

  g_free (part->name);
  g_bytes_unref (part->contents);
  g_free (part);
}

GPtrArray *
lv_mail_split (GBytes *bytes, GError **error)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new_with_free_func (part_free);
  guint n_seen = 0;

  return add_parts (parts, span_of (bytes), 0, &n_seen, error) ? g_steal_pointer (&parts) : NULL;
}

GBytes *
lv_mail_join_text (const GPtrArray *parts)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < parts->len; i++)
    {
      const LvMailPart *part = parts->pdata[i];
      Span span = span_of (part->contents);

      if (part->name == NULL && span.start != NULL)
        g_string_append_c (g_string_append_len (text, span.start, span.end - span.start), '\n');
    }
  return g_string_free_to_bytes (text);
}
