#include "core/formats/text/lv-lines.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/formats/text/lv-markup.h"
#include "core/formats/text/lv-quoting.h"

#include <string.h>

#define MAX_KEY_BYTES 48
#define TAB_WIDTH 4

/* The lengths at which a mail program or a page breaks lines. */
#define SHORTEST_WRAPPED 56
#define LONGEST_WRAPPED 110

/* How many bytes may be searched for closing marks, which would otherwise take time in
 * proportion to the square of the text's length. */
#define MAX_SEARCHED ((gssize) 24 * 1024 * 1024)
#define LINE_COST 32

typedef struct
{
  LvLines *out;
  GStrv lines;
  guint n_lines;
  gssize may_search;
  guint old_mails; /* how many have begun above */
  guint blanks;    /* since the last line with a word */
  GArray *gaps;    /* guint: the blanks before each of `out` */
  char *speaker;   /* of the chat message that is being read, or NULL */
} Splitter;

static void
line_free (gpointer data)
{
  LvLine *line = data;

  g_free (line->text);
  g_free (line->unstruck);
  g_free (line->speaker);
  g_free (line->row);
  g_free (line->name);
  g_free (line->general);
  g_free (line->brigade);
  g_free (line);
}

LvLines *
lv_lines_new (void)
{
  LvLines *self = g_new0 (LvLines, 1);

  self->lines = g_ptr_array_new_with_free_func (line_free);
  return self;
}

void
lv_lines_free (LvLines *self)
{
  g_ptr_array_unref (self->lines);
  g_free (self->speaker);
  g_free (self);
}

LvKeyword
lv_line_find_field (const char *text, const char **value)
{
  const char *colon = memchr (text, ':', strnlen (text, MAX_KEY_BYTES));
  g_autofree char *key = colon ? g_strndup (text, colon - text) : NULL;
  LvKeyword keyword = key ? lv_keyword_from_text (key) : LV_KEYWORD_NONE;
  LvNesting nesting = { 0 };

  /* In Division "Total: war" the colon belongs to a name. */
  if (!lv_keyword_is_field (keyword) || (lv_nesting_feed (&nesting, key) && nesting.quote != 0))
    return LV_KEYWORD_NONE;
  *value = lv_text_skip_space (colon + 1);
  return keyword;
}

static gboolean
has_word (const char *text)
{
  for (; *text != '\0'; text = g_utf8_next_char (text))
    if (g_unichar_isalnum (g_utf8_get_char (text)))
      return TRUE;
  return FALSE;
}

LvLine *
lv_lines_add (LvLines *self, guint number, const char *text)
{
  LvLine *line;

  if (!has_word (text))
    return NULL;
  line = g_new0 (LvLine, 1);
  line->number = number;
  line->text = g_strdup (text);
  line->field = lv_line_find_field (line->text, &line->value);
  if (strchr (text, '~') != NULL
      && !(self->exported && (line->field != LV_KEYWORD_NONE || strstr (text, "~~") != text)))
    {
      g_free (line->text);
      line->text = lv_markup_dup_unstruck (text, FALSE);
      line->unstruck = lv_markup_dup_unstruck (text, TRUE);
      line->field = lv_line_find_field (line->text, &line->value);
      if (g_str_equal (line->text, line->unstruck))
        g_clear_pointer (&line->unstruck, g_free);
    }
  g_ptr_array_add (self->lines, line);
  return line;
}

/* Finds whether Livret wrote the text, and returns whether it did so in Markdown. Only then is a
 * backslash an escape. */
static gboolean
survey (Splitter *self)
{
  gboolean markdown = FALSE;

  for (guint i = 0; i < self->n_lines; i++)
    {
      guint depth = G_MAXUINT;
      LvLine line = { 0 };
      const char *start = lv_text_skip_space (lv_markup_skip_quoting (self->lines[i], &depth));
      const char *value;
      LvKeyword field = lv_line_find_field (lv_markup_skip_bullets (start, &line), &value);

      markdown |= field == LV_KEYWORD_ARMY && line.emphasised;
      self->out->exported |= field == LV_KEYWORD_CHECK_CODE
                             || (field == LV_KEYWORD_FORMAT && lv_format_field_read (value) > 0);
    }
  return markdown;
}

static char *
dup_following (Splitter *self, guint index, guint depth)
{
  self->may_search -= strlen (self->lines[index]) + LINE_COST;
  return lv_text_trim (lv_markup_skip_quoting (self->lines[index], &depth));
}

static gboolean
is_listed (const char *text)
{
  LvLine line = { 0 };
  const char *value;

  return lv_markup_skip_bullets (text, &line) > text
         || lv_line_find_field (text, &value) != LV_KEYWORD_NONE;
}

/* Whether @next, which follows a line with nothing left open, still belongs to it. */
static gboolean
continues (const Splitter *self, LvKeyword field, const char *next, gboolean after_blank)
{
  if (field == LV_KEYWORD_NOTES)
    return lv_text_starts_quoted (next);
  if (field == LV_KEYWORD_VERDICT)
    return *next == '[';
  return !after_blank && field == LV_KEYWORD_NONE
         && (*next == '[' || (*next == '(' && self->out->exported)) && !is_listed (next);
}

/* Appends the lines that close what line @first leaves open to @text, and returns the index of the
 * last. If it never closes, the lines are left as they are. */
static guint
join_open (Splitter *self, guint first, guint depth, LvKeyword field, GString *text)
{
  LvNesting nesting = { 0 };
  gboolean open = lv_nesting_feed (&nesting, text->str);
  gsize closed_length = text->len;
  guint last = first;

  for (guint i = first + 1; i < self->n_lines && self->may_search > 0; i++)
    {
      g_autofree char *next = dup_following (self, i, depth);

      if (*next == '\0')
        continue;
      /* A mark that someone forgot to close must not swallow the units below. */
      if (open ? !self->out->exported && field == LV_KEYWORD_NONE
                     && (is_listed (next) || i > last + 1)
               : !continues (self, field, next, i > last + 1))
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

static gboolean
may_be_broken (const char *line)
{
  glong length = g_utf8_strlen (line, -1);

  return length >= SHORTEST_WRAPPED && length <= LONGEST_WRAPPED && strchr (line, '\t') == NULL
         && strstr (line, "   ") == NULL && strstr (line, "...") == NULL;
}

/* The same for a sentence that a mail program has broken: long lines, and then a full stop. */
static guint
join_sentence (Splitter *self, guint first, guint depth, GString *text)
{
  gsize own_length = text->len, start = 0;

  for (guint i = first; i < self->n_lines && self->may_search > 0; i++)
    {
      if (strchr (".!?:", text->str[text->len - 1]) != NULL)
        return i;

      g_autofree char *next = i + 1 < self->n_lines ? dup_following (self, i + 1, depth) : NULL;

      if (next == NULL || !may_be_broken (text->str + start) || !has_word (next) || *next == '>'
          || is_listed (next)
          || (!g_unichar_islower (g_utf8_get_char (next)) && strpbrk (next, ":") != NULL))
        break;
      start = text->len + 1;
      g_string_append (g_string_append_c (text, ' '), next);
    }
  g_string_truncate (text, own_length);
  return first;
}

/* Prose has unmatched brackets and so has an unquoted name, so neither is joined to anything. */
static gboolean
may_be_left_open (const LvLine *line, const char *value)
{
  if (line->field == LV_KEYWORD_NONE)
    return line->bullet != LV_BULLET_NONE;
  if (line->field == LV_KEYWORD_VERDICT || line->field == LV_KEYWORD_RESERVE)
    return TRUE;
  return *value == '\0' || lv_text_starts_quoted (value)
         || (line->field == LV_KEYWORD_ARMY && strchr (value, '=') != NULL);
}

/* Where the second field of "Player: Anna, Army: Russia" begins, or NULL. */
static char *
find_further_field (char *text)
{
  const char *value;

  if (strlen (text) > LV_MAX_LINE_BYTES || lv_line_find_field (text, &value) == LV_KEYWORD_NONE
      || lv_text_starts_quoted (value))
    return NULL;
  for (char *p = text + (value - text); *p != '\0'; p++)
    if (strchr (",;|/\t", *p) != NULL || (*p == ' ' && g_ascii_isupper (p[1])))
      {
        const char *start = p + strspn (p, ",;|/\t ");

        if (g_ascii_isalpha (*start) && lv_line_find_field (start, &value) != LV_KEYWORD_NONE)
          return p;
      }
  return NULL;
}

static void
add_parts (Splitter *self, const LvLine *layout, char *text)
{
  for (char *next; text != NULL; text = next)
    {
      LvLine *line;

      if ((next = self->out->exported ? NULL : find_further_field (text)) != NULL)
        *next++ = '\0';
      if ((line = lv_lines_add (self->out, layout->number, g_strstrip (text))) == NULL)
        continue;
      line->speaker = g_strdup (self->speaker);
      line->kind = layout->kind;
      line->quoting = layout->quoting;
      line->indent = layout->indent;
      line->bullet = layout->bullet;
      line->emphasised = layout->emphasised;
      g_array_append_val (self->gaps, self->blanks);
      self->blanks = 0;
    }
}

static guint
measure_indent (const char *line)
{
  guint indent = 0;

  for (const char *end = lv_text_skip_space (line); line < end; line = g_utf8_next_char (line))
    indent += *line == '\t' ? TAB_WIDTH : 1;
  return indent;
}

static void
skip_line (Splitter *self, const char *text)
{
  GPtrArray *lines = self->out->lines;

  /* A rule straight under a line underlines it, and any other parts what it stands between. */
  if (*text != '\0' && self->blanks == 0 && lines->len > 0
      && (lines->len == 1 || g_array_index (self->gaps, guint, lines->len - 1) > 0))
    ((LvLine *) lines->pdata[lines->len - 1])->emphasised = TRUE;
  else
    self->blanks++;
}

/* Returns the index of the last line that was used. */
static guint
add_line (Splitter *self, guint index)
{
  guint depth = G_MAXUINT;
  const char *unquoted = lv_markup_skip_quoting (self->lines[index], &depth);
  g_autofree char *trimmed = lv_text_trim (unquoted);
  gboolean exported = self->out->exported;
  LvLine line = { .number = index + 1, .indent = measure_indent (unquoted) };
  const char *start = exported ? trimmed : lv_markup_skip_stamp (trimmed, &self->speaker);
  const char *value = start = lv_markup_skip_bullets (start, &line);
  g_autoptr (GString) text = g_string_new (start);

  if (!has_word (start))
    {
      skip_line (self, trimmed);
      return index;
    }
  line.field = lv_line_find_field (start, &value);
  if (may_be_left_open (&line, value))
    index = join_open (self, index, depth, line.field, text);
  if (!exported && line.field == LV_KEYWORD_NONE && index + 1 == line.number)
    index = join_sentence (self, index, depth, text);
  if (!exported)
    g_string_replace (text, "**", "", 0);
  line.quoting = depth + self->old_mails;

  if (line.field == LV_KEYWORD_NONE && line.bullet != LV_BULLET_NUMBER && !exported
      && lv_markup_starts_old_mail (trimmed))
    {
      line.kind = LV_LINE_REMARK;
      self->old_mails++;
    }
  add_parts (self, &line, text->str);
  return index;
}

/* In a double-spaced text, one blank line is no gap. */
static void
mark_gaps (Splitter *self)
{
  const guint *gaps = (const guint *) self->gaps->data;
  guint least = self->gaps->len > 4 ? G_MAXUINT : 0;

  for (guint i = 1; i < self->gaps->len; i++)
    least = MIN (least, gaps[i]);
  for (guint i = 0; i < self->gaps->len; i++)
    ((LvLine *) self->out->lines->pdata[i])->after_gap = i == 0 || gaps[i] > least;
}

/* In a chat the list is that of whoever says most. What the others say are remarks. */
static void
choose_speaker (LvLines *self)
{
  g_autoptr (GHashTable) lengths = g_hash_table_new (g_str_hash, g_str_equal);
  const char *chosen = NULL;
  gsize most = 0;

  for (guint i = 0; i < self->lines->len; i++)
    {
      const LvLine *line = self->lines->pdata[i];
      gsize length;

      if (line->speaker == NULL)
        continue;
      length =
          GPOINTER_TO_SIZE (g_hash_table_lookup (lengths, line->speaker)) + strlen (line->text);
      g_hash_table_insert (lengths, line->speaker, GSIZE_TO_POINTER (length));
      chosen = length > most ? line->speaker : chosen;
      most = MAX (most, length);
    }
  self->speaker = g_strdup (chosen);
  for (guint i = 0; i < self->lines->len; i++)
    {
      LvLine *line = self->lines->pdata[i];

      if (line->speaker != NULL && g_strcmp0 (line->speaker, chosen) != 0)
        line->kind = LV_LINE_REMARK;
    }
}

LvLines *
lv_lines_split (const char *text, GError **error)
{
  g_auto (GStrv) raw = g_strsplit_set (text, "\n", LV_MAX_TEXT_LINES + 1);
  g_autoptr (LvLines) lines = lv_lines_new ();
  g_autoptr (GArray) gaps = g_array_new (FALSE, FALSE, sizeof (guint));
  Splitter splitter = { lines, raw, g_strv_length (raw), MAX_SEARCHED, .gaps = gaps };

  if (splitter.n_lines > LV_MAX_TEXT_LINES)
    {
      lv_fail (error, LV_ERROR_TOO_LARGE, 0,
               _ ("The text has more than %d lines, the most that a list may have."),
               LV_MAX_TEXT_LINES);
      return NULL;
    }
  if (survey (&splitter) && lines->exported)
    for (guint i = 0; i < splitter.n_lines; i++)
      lv_markup_strip_markdown (raw[i]);
  if (!lines->exported)
    {
      g_autofree char *plain = lv_markup_convert_bbcode (text);

      g_strfreev (raw);
      splitter.lines = raw = g_strsplit_set (plain, "\n", LV_MAX_TEXT_LINES + 1);
    }
  for (guint i = 0; i < splitter.n_lines; i++)
    i = add_line (&splitter, i);
  g_free (splitter.speaker);
  mark_gaps (&splitter);
  choose_speaker (lines);
  return g_steal_pointer (&lines);
}
