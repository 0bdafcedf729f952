#include "core/formats/text/lv-quoting.h"

#include "core/engine/base/lv-text.h"

#include <string.h>

#define LEFT_QUOTE 0x201c
#define RIGHT_QUOTE 0x201d
#define LOW_QUOTE 0x201e
#define LEFT_GUILLEMET 0xab
#define RIGHT_GUILLEMET 0xbb

gboolean
lv_quotation_opens (const char *text, const char *p)
{
  gunichar c = g_utf8_get_char (p);

  if (c == '"')
    return p == text || !g_unichar_isalnum (g_utf8_get_char (g_utf8_prev_char (p)));
  return c == LEFT_QUOTE || c == LOW_QUOTE || c == LEFT_GUILLEMET;
}

static gboolean
closes_quote (gunichar opener, gunichar c)
{
  switch (opener)
    {
    case LEFT_QUOTE:
      return c == RIGHT_QUOTE;
    case LOW_QUOTE:
      return c == LEFT_QUOTE || c == RIGHT_QUOTE;
    case LEFT_GUILLEMET:
      return c == RIGHT_GUILLEMET;
    default:
      return c == opener;
    }
}

gboolean
lv_text_starts_quoted (const char *text)
{
  return lv_quotation_opens (text, text);
}

gboolean
lv_nesting_feed (LvNesting *self, const char *line)
{
  for (const char *p = line; *p != '\0'; p = g_utf8_next_char (p))
    {
      if (self->quote != 0)
        self->quote = closes_quote (self->quote, g_utf8_get_char (p)) ? 0 : self->quote;
      else if (self->square || *p == '[')
        self->square = *p != ']';
      else if (lv_quotation_opens (line, p))
        self->quote = g_utf8_get_char (p);
      else if (*p == '(')
        self->round++;
      else if (*p == ')' && self->round > 0)
        self->round--;
    }
  return self->quote != 0 || self->round > 0 || self->square;
}

char *
lv_quotation_read (const char *text, const char **end)
{
  gunichar opener = g_utf8_get_char (text);
  g_autoptr (GString) inside = g_string_new (NULL);

  for (const char *p = g_utf8_next_char (text); *p != '\0'; p = g_utf8_next_char (p))
    {
      if (opener == '"' && p[0] == '"' && p[1] == '"')
        p++;
      else if (closes_quote (opener, g_utf8_get_char (p)))
        {
          *end = g_utf8_next_char (p);
          return opener == LEFT_GUILLEMET ? lv_text_trim (inside->str) : g_strdup (inside->str);
        }
      g_string_append_unichar (inside, g_utf8_get_char (p));
    }
  return NULL;
}

char *
lv_quotation_dup_bare (const char *value)
{
  g_autoptr (GString) text = g_string_new (NULL);
  const char *p = value;

  while (lv_text_starts_quoted (p))
    {
      gboolean is_first = p == value;
      g_autofree char *line = lv_quotation_read (p, &p);

      if (line == NULL)
        return g_strdup (value);
      g_string_append (is_first ? text : g_string_append_c (text, '\n'), line);
      p = lv_text_skip_space (p);
    }
  return g_strdup (p > value && (*p == '\0' || *p == '[') ? text->str : value);
}

void
lv_append_quoted (GString *out, const char *text)
{
  if (strchr (text, '"') != NULL && strstr (text, "”") == NULL)
    {
      g_string_append_printf (out, "“%s”", text);
      return;
    }
  g_string_append_c (out, '"');
  for (const char *p = text; *p != '\0'; p++)
    {
      if (*p == '"')
        g_string_append_c (out, '"');
      g_string_append_c (out, *p);
    }
  g_string_append_c (out, '"');
}

char *
lv_excerpt_new (const char *text, guint max_letters)
{
  g_autofree char *clean = lv_text_clean_line (text);

  if (clean == NULL)
    return g_strdup ("");
  if (g_utf8_strlen (clean, -1) <= (glong) max_letters)
    return g_steal_pointer (&clean);
  *g_utf8_offset_to_pointer (clean, max_letters) = '\0';
  return g_strconcat (clean, "…", NULL);
}
