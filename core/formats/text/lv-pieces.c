#include "core/formats/text/lv-pieces.h"

#include "core/engine/base/lv-text.h"
#include "core/formats/text/lv-keywords.h"

#include <string.h>

/* A plan that names every Division is the longest line that has a meaning. */
#define MAX_WORDS 2000
#define MAX_PIECE_LETTERS 2000

#define LEFT_QUOTE 0x201c
#define RIGHT_QUOTE 0x201d
#define LOW_QUOTE 0x201e
#define LEFT_GUILLEMET 0xab
#define RIGHT_GUILLEMET 0xbb
#define EN_DASH 0x2013
#define EM_DASH 0x2014
#define ELLIPSIS 0x2026

/* After a letter or a digit, " is an inch mark. */
static gboolean
opens_quote (const char *text, const char *p)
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
  return opens_quote (text, text);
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
      else if (opens_quote (line, p))
        self->quote = g_utf8_get_char (p);
      else if (*p == '(')
        self->round++;
      else if (*p == ')' && self->round > 0)
        self->round--;
    }
  return self->quote != 0 || self->round > 0 || self->square;
}

static gboolean
is_separator (const char *text, const char *p)
{
  gunichar c = g_utf8_get_char (p);
  gboolean after_space = p == text || g_unichar_isspace (g_utf8_get_char (g_utf8_prev_char (p)));
  gboolean in_number = p > text && g_ascii_isdigit (p[-1]) && g_ascii_isdigit (p[1]);

  switch (c)
    {
    case '-':
      return after_space;
    case '.':
      return p[1] == '.' || (p > text && p[-1] == '.');
    case ',':
      return !in_number;
    case EN_DASH:
    case EM_DASH:
    case ELLIPSIS:
      return TRUE;
    default:
      return c < 0x80 && strchr (";:()[]|=@+", (int) c) != NULL;
    }
}

static void
piece_clear (gpointer data)
{
  LvPiece *piece = data;
  g_free (piece->text);
  g_free (piece->attribute);
}

static void
add_words (LvPieces *self, LvPiece piece, const char *start, const char *end)
{
  g_autofree char *raw = NULL;
  g_autofree GStrv words = NULL;

  self->too_long |= self->words->len > MAX_WORDS;
  if (self->too_long || start == end)
    return;
  if (g_utf8_strlen (start, end - start) > MAX_PIECE_LETTERS)
    {
      end = g_utf8_offset_to_pointer (start, MAX_PIECE_LETTERS);
      self->too_long = TRUE;
    }

  raw = g_strndup (start, end - start);
  words = lv_key_split (raw);
  piece.first_word = self->words->len;
  for (; words[piece.n_words] != NULL; piece.n_words++)
    g_ptr_array_add (self->words, words[piece.n_words]);
  if (piece.n_words == 0)
    return;
  piece.text = lv_text_trim (raw);
  g_array_append_val (self->pieces, piece);
}

/* Adds the quotation that opens at @p, and returns where it ends. */
static const char *
add_quoted (LvPieces *self, LvPiece piece, const char *p)
{
  gunichar opener = g_utf8_get_char (p);
  g_autoptr (GString) text = g_string_new (NULL);

  for (p = g_utf8_next_char (p); *p != '\0'; p = g_utf8_next_char (p))
    {
      if (opener == '"' && p[0] == '"' && p[1] == '"')
        p++;
      else if (closes_quote (opener, g_utf8_get_char (p)))
        break;
      g_string_append_unichar (text, g_utf8_get_char (p));
    }
  piece.kind = piece.attribute ? LV_PIECE_ID : LV_PIECE_QUOTED;
  piece.text = opener == LEFT_GUILLEMET ? lv_text_trim (text->str) : g_strdup (text->str);
  piece.first_word = self->words->len;
  g_array_append_val (self->pieces, piece);
  self->unclosed = *p == '\0';
  return self->unclosed ? p : g_utf8_next_char (p);
}

LvPieces *
lv_pieces_new (const char *text)
{
  LvPieces *self = g_new0 (LvPieces, 1);
  LvPiece next = { .kind = LV_PIECE_WORDS };
  const char *start = text;
  const char *p = text;

  self->pieces = g_array_new (FALSE, FALSE, sizeof (LvPiece));
  g_array_set_clear_func (self->pieces, piece_clear);
  self->words = g_ptr_array_new_null_terminated (8, g_free, TRUE);

  while (*p != '\0' && !self->too_long)
    {
      gboolean is_id =
          *p == '=' && p > start && g_ascii_isalpha (p[-1]) && opens_quote (text, p + 1);

      if (!next.in_square && (is_id || opens_quote (text, p)))
        {
          const char *word = p;
          LvPiece quoted = next;

          while (is_id && word > start && g_ascii_isalpha (word[-1]))
            word--;
          add_words (self, next, start, word);
          quoted.attribute = is_id ? g_ascii_strdown (word, p - word) : NULL;
          start = p = add_quoted (self, quoted, is_id ? p + 1 : p);
        }
      else if (is_separator (text, p))
        {
          add_words (self, next, start, p);
          next.after_comma = strchr (",;+", *p) != NULL;
          next.after_at = *p == '@';
          next.in_square = *p == '[' || (next.in_square && *p != ']');
          start = p = g_utf8_next_char (p);
        }
      else
        p = g_utf8_next_char (p);
    }
  add_words (self, next, start, p);
  return self;
}

void
lv_pieces_free (LvPieces *self)
{
  g_array_unref (self->pieces);
  g_ptr_array_unref (self->words);
  g_free (self);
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
