#include "core/formats/text/lv-text-lines.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/formats/text/lv-pieces.h"

#include <string.h>

#define MAX_KEY_BYTES 48

/* How many bytes may be searched for closing marks, which would otherwise take time in
 * proportion to the square of the text's length. */
#define PATIENCE ((gssize) 24 * 1024 * 1024)
#define LINE_COST 32

typedef struct
{
  GStrv lines;
  guint n_lines;
  gssize patience;
} Splitter;

/* Skips up to @depth marks of quoting, and sets it to how many there were. */
static const char *
skip_quoting (const char *line, guint *depth)
{
  guint found = 0;

  for (line = lv_text_skip_space (line); *line == '>' && found < *depth; found++)
    line = lv_text_skip_space (line + 1);
  *depth = found;
  return line;
}

/* "- ", "• ", "## ", "1. " or "1) ", and any run of them. */
static const char *
skip_bullets (const char *line)
{
  for (;;)
    {
      const char *end = line + strspn (line, "0123456789");

      if (end > line)
        end = *end == '.' || *end == ')' ? end + 1 : line;
      else if (*line != '\0' && g_utf8_strchr ("-+•·◦▪–—", -1, g_utf8_get_char (line)) != NULL)
        {
          line = lv_text_skip_space (g_utf8_next_char (line));
          continue;
        }
      else
        end = line + strspn (line, "*#");
      if (end == line || lv_text_skip_space (end) == end)
        return line;
      line = lv_text_skip_space (end);
    }
}

/* As in Division "Total: war", whose colon belongs to a name. */
static gboolean
has_quotation (const char *key)
{
  LvNesting nesting = { 0 };

  lv_nesting_feed (&nesting, key);
  return nesting.quote != 0;
}

static LvKeyword
find_field (const char *line, const char **value)
{
  const char *colon = strchr (line, ':');
  g_autofree char *key =
      colon != NULL && colon - line <= MAX_KEY_BYTES ? g_strndup (line, colon - line) : NULL;
  LvKeyword keyword = key ? lv_keyword_from_text (key) : LV_KEYWORD_NONE;

  if (!lv_keyword_is_field (keyword) || has_quotation (key))
    return LV_KEYWORD_NONE;
  *value = lv_text_skip_space (colon + 1);
  return keyword;
}

/* Markdown shows by a field in bold. Only then is a backslash an escape. */
static gboolean
is_markdown (const Splitter *self)
{
  for (guint i = 0; i < self->n_lines; i++)
    {
      guint depth = G_MAXUINT;
      const char *line = skip_bullets (skip_quoting (self->lines[i], &depth));
      const char *value;

      if (find_field (line, &value) == LV_KEYWORD_ARMY)
        return g_str_has_prefix (line, "**");
    }
  return FALSE;
}

static void
strip_markdown (char *line)
{
  char *to = line;

  for (const char *from = line; *from != '\0'; from++)
    {
      if (from[0] == '*' && from[1] == '*')
        from++;
      else
        *to++ = from[0] == '\\' && g_ascii_ispunct (from[1]) ? *++from : *from;
    }
  *to = '\0';
}

/* Whether @next, which follows a line with nothing left open, still belongs to it. */
static gboolean
continues (LvKeyword field, const char *next, gboolean after_blank)
{
  if (field == LV_KEYWORD_NOTES)
    return lv_text_starts_quoted (next);
  if (field == LV_KEYWORD_VERDICT)
    return *next == '[';
  return !after_blank && field == LV_KEYWORD_NONE && (*next == '(' || *next == '[');
}

/* Appends the lines that carry on from line @first to @text, and returns the index of the last. If
 * what is open never closes, the lines are left as they are. */
static guint
join_wrapped (Splitter *self, guint first, guint depth, LvKeyword field, GString *text)
{
  LvNesting nesting = { 0 };
  gboolean open = lv_nesting_feed (&nesting, text->str);
  gsize closed_length = text->len;
  guint last = first;

  for (guint i = first + 1; i < self->n_lines && self->patience > 0; i++)
    {
      guint marks = depth;
      g_autofree char *next = lv_text_trim (skip_quoting (self->lines[i], &marks));

      self->patience -= strlen (self->lines[i]) + LINE_COST;
      if (*next == '\0')
        continue;
      if (!open && !continues (field, next, i > last + 1))
        break;
      g_string_append (g_string_append_c (text, ' '), next);
      if (!(open = lv_nesting_feed (&nesting, next)))
        {
          closed_length = text->len;
          last = i;
        }
    }
  g_string_truncate (text, closed_length);
  return last;
}

/* Prose has unmatched brackets and so has an unquoted name, so neither is joined to anything. */
static gboolean
may_be_wrapped (const LvTextLine *line, const char *value)
{
  if (line->field == LV_KEYWORD_NONE)
    return line->bulleted;
  if (line->field == LV_KEYWORD_VERDICT || line->field == LV_KEYWORD_RESERVE)
    return TRUE;
  return *value == '\0' || lv_text_starts_quoted (value)
         || (line->field == LV_KEYWORD_ARMY && strchr (value, '=') != NULL);
}

static gboolean
has_word (const char *text)
{
  for (; *text != '\0'; text = g_utf8_next_char (text))
    if (g_unichar_isalnum (g_utf8_get_char (text)))
      return TRUE;
  return FALSE;
}

/* Returns the index of the last line that was used. */
static guint
add_line (Splitter *self, guint index, GArray *lines)
{
  guint depth = G_MAXUINT;
  g_autofree char *unquoted = lv_text_trim (skip_quoting (self->lines[index], &depth));
  const char *start = skip_bullets (unquoted);
  const char *value = start;
  LvTextLine line = { .number = index + 1, .bulleted = start > unquoted };
  GString *text;

  if (!has_word (start))
    return index;
  line.field = find_field (start, &value);
  text = g_string_new (start);
  if (may_be_wrapped (&line, value))
    index = join_wrapped (self, index, depth, line.field, text);
  line.last = index + 1;
  line.text = g_string_free (text, FALSE);
  line.value = lv_text_skip_space (line.text + (value - start));
  g_array_append_val (lines, line);
  return index;
}

static void
line_clear (gpointer data)
{
  g_free (((LvTextLine *) data)->text);
}

GArray *
lv_text_lines_split (const char *text, GError **error)
{
  g_auto (GStrv) raw = g_strsplit_set (text, "\n", LV_MAX_TEXT_LINES + 1);
  Splitter splitter = { raw, g_strv_length (raw), PATIENCE };
  GArray *lines;

  if (splitter.n_lines > LV_MAX_TEXT_LINES)
    {
      lv_fail (error, LV_ERROR_TOO_LARGE, 0,
               _ ("The text has more than %d lines, the most that a list may have."),
               LV_MAX_TEXT_LINES);
      return NULL;
    }
  if (is_markdown (&splitter))
    for (guint i = 0; i < splitter.n_lines; i++)
      strip_markdown (raw[i]);

  lines = g_array_new (FALSE, FALSE, sizeof (LvTextLine));
  g_array_set_clear_func (lines, line_clear);
  for (guint i = 0; i < splitter.n_lines; i++)
    i = add_line (&splitter, i, lines);
  return lines;
}
