#include "core/formats/mail/lv-mail-text.h"

#include "core/formats/html/lv-html.h"
#include "core/formats/lv-format.h"
#include "core/io/lv-decode.h"

#include <string.h>

#define SIGNATURE_MARK "-- "

static gboolean
has_parameter (GMimeObject *piece, const char *name, const char *value)
{
  const char *found = g_mime_object_get_content_type_parameter (piece, name);

  return found != NULL && g_ascii_strcasecmp (found, value) == 0;
}

/* RFC 3676, which GMime leaves to its caller: a line that ends with a space goes on in the next. */
static char *
join_flowed_lines (const char *text, gboolean delete_space)
{
  GString *joined = g_string_new (NULL);
  gsize open_depth = 0;
  gboolean open = FALSE;

  for (const char *line = text; *line != '\0'; line += *line == '\n')
    {
      gsize depth = strspn (line, ">");
      const char *start = line + depth + (line[depth] == ' ');
      gsize length = strcspn (start, "\n");
      gboolean is_mark =
          length == strlen (SIGNATURE_MARK) && strncmp (start, SIGNATURE_MARK, length) == 0;
      gboolean continues = open && depth == open_depth && !is_mark;

      if (open && !continues)
        g_string_append_c (joined, '\n');
      for (gsize i = 0; i < depth && !continues; i++)
        g_string_append (joined, "> ");
      open = length > 0 && start[length - 1] == ' ' && !is_mark;
      open_depth = depth;
      g_string_append_len (joined, start, (gssize) length - (open && delete_space));
      if (!open)
        g_string_append_c (joined, '\n');
      line = start + length;
    }
  return g_string_free (joined, FALSE);
}

char *
lv_mail_text_extract (GMimeObject *piece, GBytes *contents, GError **error)
{
  const char *charset = g_mime_object_get_content_type_parameter (piece, "charset");
  g_autofree char *text = lv_format_check_size (contents, error)
                              ? lv_decode_text_from (contents, charset, error)
                              : NULL;

  if (text == NULL)
    return NULL;
  if (g_mime_content_type_is_type (g_mime_object_get_content_type (piece), "text", "html"))
    return lv_html_to_text (text, error);
  if (has_parameter (piece, "format", "flowed"))
    return join_flowed_lines (text, has_parameter (piece, "delsp", "yes"));
  return g_steal_pointer (&text);
}

char *
lv_mail_text_dup_unquoted (const char *text)
{
  GString *own = g_string_new (NULL);

  for (const char *line = text, *next; *line != '\0'; line = next)
    {
      next = line + strcspn (line, "\n");
      next += *next == '\n';
      if (*line != '>')
        g_string_append_len (own, line, next - line);
    }
  return g_string_free (own, FALSE);
}
