#include "core/formats/text/lv-tokens.h"

#include "core/engine/base/lv-text.h"
#include "core/formats/text/lv-keywords.h"
#include "core/formats/text/lv-quoting.h"

#include <string.h>

#define MAX_WORD_BYTES 64
#define MAX_PHRASE_TOKENS 24
#define LONGEST_ABBREVIATION 4
#define CUES_IN_FULL                                                                               \
  (LV_CUES (CHAT) | LV_CUES (CLUB) | LV_CUES (EVENT) | LV_CUES (LIST) | LV_CUES (ADD)              \
   | LV_CUES (EACH) | LV_CUES (ALL))
#define SHORTEST_COMPOUND_PART 3
#define SHORTEST_COMPOUND_HEAD 6 /* after a part that is not known: "Leibhusaren" */

typedef struct
{
  const char *line;
  const LvLexicon *lexicon;
  const LvArmy *army;
  GStringChunk *strings;
  GArray *tokens;
  gboolean has_cells; /* its commas part cells, and so never thousands */
  gboolean unclosed;  /* a quotation was left open, so none further on can close */
} Scanner;

gboolean
lv_token_is (const LvToken *self, LvTokenKind kind)
{
  return self != NULL && self->kind == kind;
}

gboolean
lv_token_is_mark (const LvToken *self, const char *marks)
{
  return lv_token_is (self, LV_TOKEN_MARK) && strchr (marks, self->mark) != NULL;
}

gboolean
lv_token_has_cue (const LvToken *self, LvCues cues)
{
  return self != NULL && (cues >> self->meaning.cue & 1) != 0;
}

gboolean
lv_token_has_role (const LvToken *self, LvWordRole role)
{
  return self != NULL && self->meaning.word != NULL && self->meaning.word->role == role;
}

const char *
lv_token_get_army (const LvToken *self)
{
  if (self == NULL || self->meaning.ids[LV_NAME_ARMY] != NULL)
    return self ? self->meaning.ids[LV_NAME_ARMY] : NULL;
  return self->meaning.word ? self->meaning.word->army : NULL;
}

gboolean
lv_token_names_type (const LvToken *self)
{
  return self != NULL
         && (self->meaning.ids[LV_NAME_TYPE] != NULL
             || (self->meaning.word != NULL && self->meaning.word->types != NULL));
}

gboolean
lv_token_describes_unit (const LvToken *self)
{
  const LvWord *word = self ? self->meaning.word : NULL;

  for (LvNameKind kind = LV_NAME_TYPE; self != NULL && kind <= LV_NAME_UPGRADE; kind++)
    if (self->meaning.ids[kind] != NULL)
      return TRUE;
  if (word == NULL)
    return lv_token_has_cue (self, LV_CUES (UNIT));
  return word->types != NULL || word->also != NULL || word->grades != NULL || word->size != NULL
         || word->upgrades != NULL || word->role == LV_WORD_UNIT || word->role == LV_WORD_PART;
}

gboolean
lv_token_names_formation (const LvToken *self)
{
  return lv_token_has_cue (self, LV_CUES (DIVISION)) || lv_token_has_role (self, LV_WORD_FORMATION)
         || (self != NULL && self->meaning.ids[LV_NAME_DIVISION] != NULL);
}

gboolean
lv_token_names_officer (const LvToken *self)
{
  return lv_token_has_cue (self, LV_CUES (GENERAL) | LV_CUES (LEADER) | LV_CUES (COMMANDER))
         || lv_token_has_role (self, LV_WORD_GENERAL)
         || lv_token_has_role (self, LV_WORD_COMMANDER);
}

static LvToken *
get_token (const GArray *tokens, guint index)
{
  return index < tokens->len ? &g_array_index (tokens, LvToken, index) : NULL;
}

static LvToken *
add_token (Scanner *self, LvTokenKind kind, const char *start, const char *end)
{
  LvToken token = { .kind = kind, .start = start, .end = end, .text = "" };

  token.capital = !g_unichar_islower (g_utf8_get_char (start));
  g_array_append_val (self->tokens, token);
  return get_token (self->tokens, self->tokens->len - 1);
}

static const char *
add_word (Scanner *self, const char *start, const char *end, const char *key)
{
  add_token (self, LV_TOKEN_WORD, start, end)->text =
      g_string_chunk_insert_const (self->strings, key);
  return end;
}

static char *
dup_pack_key (const Scanner *self, const char *folded, gsize length)
{
  g_autofree char *part = g_strndup (folded, length);
  g_autofree char *key = lv_key_new (part);
  LvToken token = { 0 };

  lv_lexicon_look_up (self->lexicon, key, self->army, &token.meaning);
  return lv_token_describes_unit (&token) || lv_token_names_formation (&token)
                 || lv_token_names_officer (&token) || lv_token_get_army (&token) != NULL
             ? g_steal_pointer (&key)
             : NULL;
}

/* Adds the words of a German compound, such as "Husarenregiment", or of an adjective in -er or -em.
 */
static gboolean
add_compound (Scanner *self, const char *folded, const char *start, const char *end, guint depth)
{
  gsize length = strlen (folded);
  g_autofree char *whole = dup_pack_key (self, folded, length);

  if (whole == NULL && length > SHORTEST_COMPOUND_HEAD && depth == 0 && !g_ascii_isupper (*start)
      && (g_str_has_suffix (folded, "er") || g_str_has_suffix (folded, "em")))
    whole = dup_pack_key (self, folded, length - 1);
  if (whole != NULL)
    return add_word (self, start, end, whole) != NULL;

  for (gsize cut = SHORTEST_COMPOUND_PART; depth < 2 && cut + SHORTEST_COMPOUND_PART < length;
       cut++)
    {
      g_autofree char *head = dup_pack_key (self, folded + cut, length - cut);

      if (head == NULL)
        continue;

      g_autofree char *front = g_strndup (folded, cut);

      if (add_compound (self, front, start, end, depth + 1)
          || (length - cut >= SHORTEST_COMPOUND_HEAD && cut > SHORTEST_COMPOUND_PART && depth == 0))
        return add_word (self, start, end, head) != NULL;
    }
  return FALSE;
}

static const char *
scan_id (Scanner *self, const char *start, const char *end)
{
  g_autofree char *attribute = g_ascii_strdown (start, end - start);

  for (LvNameKind kind = 0; kind < LV_N_NAME_KINDS; kind++)
    if (g_str_equal (attribute, lv_name_kind_get_attribute (kind)))
      {
        g_autofree char *id = lv_quotation_read (end + 1, &end);
        g_autofree char *clean = lv_text_is_blank (id) ? NULL : lv_text_clean_line (id);
        LvToken *token = add_token (self, LV_TOKEN_WORD, start, end);

        self->unclosed = id == NULL;
        token->capital = FALSE;
        if ((token->known = clean != NULL))
          token->meaning.ids[kind] = g_string_chunk_insert_const (self->strings, clean);
        return end;
      }
  return NULL;
}

static const char *
scan_word (Scanner *self, const char *start)
{
  const char *end = start, *after_id, *mended;

  while (!g_ascii_isdigit (*end)
         && (g_unichar_isalnum (g_utf8_get_char (end)) || g_unichar_ismark (g_utf8_get_char (end))))
    end = g_utf8_next_char (end);
  if (end - start > MAX_WORD_BYTES)
    return add_word (self, start, end, "");
  if (*end == '=' && !self->unclosed && lv_quotation_opens (self->line, end + 1)
      && (after_id = scan_id (self, start, end)) != NULL)
    return after_id;

  g_autofree char *word = g_strndup (start, end - start);
  g_autofree char *key = lv_key_new (word);
  g_autofree char *folded = lv_text_fold (word);

  if (lv_lexicon_has_word (self->lexicon, key) || !lv_text_is_plain_ascii (folded))
    return add_word (self, start, end, key);
  if ((mended = lv_lexicon_mend (self->lexicon, folded, LV_SLIP_CERTAIN)) != NULL)
    {
      add_word (self, start, end, mended);
      get_token (self->tokens, self->tokens->len - 1)->mended = TRUE;
      return end;
    }
  return add_compound (self, folded, start, end, 0) ? end : add_word (self, start, end, key);
}

static gsize
count_digits (const char *text)
{
  return strspn (text, "0123456789");
}

/* "40", "1,500", "40.0" or "1.5k". */
static const char *
scan_number (Scanner *self, const char *start)
{
  const char *p = start;
  gint64 value = 0, scale = 1;
  LvToken *token;

  for (gboolean fraction = FALSE;; p = g_utf8_next_char (p))
    {
      const char *next;
      gboolean is_point;

      for (; g_ascii_isdigit (*p); p++)
        {
          value = MIN (value * 10 + g_ascii_digit_value (*p), G_MAXINT);
          scale = fraction ? MIN (scale * 10, G_MAXINT) : 1;
        }
      if (*p == '\0' || fraction || !g_ascii_isdigit (*(next = g_utf8_next_char (p))))
        break;
      is_point = *p == '.' || (*p == ',' && !self->has_cells);
      if (count_digits (next) == 3
          && (is_point || g_utf8_strchr ("'’\u202f", -1, g_utf8_get_char (p)) != NULL))
        continue;
      if (!(fraction = is_point && (*p == '.' || *next == '0' || next[1] == 'k')))
        break;
    }
  if (g_ascii_tolower (*p) == 'k' && !g_unichar_isalnum (g_utf8_get_char (p + 1)))
    {
      value = MIN (value * 1000, G_MAXINT);
      p++;
    }
  token = add_token (self, LV_TOKEN_NUMBER, start, p);
  token->value = value % scale == 0 ? (int) (value / scale) : -1;
  token->text = g_string_chunk_insert_len (self->strings, start, p - start);

  /* "4xHussars" */
  if (g_ascii_tolower (*p) != 'x')
    return p;
  add_token (self, LV_TOKEN_TIMES, p, p + 1);
  return p + 1;
}

/* 0 for a sign that parts nothing. */
static char
classify_mark (const Scanner *self, const char *p)
{
  gunichar c = g_utf8_get_char (p);
  gunichar before = p > self->line ? g_utf8_get_char (g_utf8_prev_char (p)) : ' ';
  gunichar after = g_utf8_get_char (g_utf8_next_char (p));

  if (c == '-')
    return g_unichar_isalnum (before) && g_unichar_isalnum (after) ? 0 : '-';
  if (c == '.')
    return before == '.' || after == '.' ? '-' : '.';
  if (c == '\t')
    return g_unichar_isspace (before) ? 0 : '-';
  if (g_utf8_strchr ("–—…|→>", -1, c) != NULL)
    return '-';
  if (g_utf8_strchr (";•·\u2028", -1, c) != NULL)
    return ',';
  if (c == '{' || c == '}')
    return c == '{' ? '(' : ')';
  return c < 0x80 && strchr (",:()[]=@+&/?!#", (int) c) != NULL ? (char) c : 0;
}

static const char *
scan_token (Scanner *self, const char *p)
{
  gunichar c = g_utf8_get_char (p);
  const char *end = g_utf8_next_char (p);
  const LvToken *last = get_token (self->tokens, self->tokens->len - 1);
  char mark;

  if (g_ascii_isdigit (*p))
    return scan_number (self, p);
  if (g_unichar_isalnum (c))
    return scan_word (self, p);
  if (!self->unclosed && lv_quotation_opens (self->line, p))
    {
      g_autofree char *quoted = lv_quotation_read (p, &end);

      if (!(self->unclosed = quoted == NULL))
        add_token (self, LV_TOKEN_QUOTATION, p, end)->text =
            g_string_chunk_insert (self->strings, quoted);
    }
  else if (c == '*' || g_str_has_prefix (p, "×"))
    add_token (self, LV_TOKEN_TIMES, p, end);
  else if ((mark = classify_mark (self, p)) != 0 && !(mark == '-' && lv_token_is_mark (last, "-")))
    add_token (self, LV_TOKEN_MARK, p, end)->mark = mark;
  return end;
}

/* Makes the longest phrase that begins at token @first one word, and returns how many tokens it
 * had. */
static guint
match_phrase (const Scanner *self, guint first, LvToken *phrase)
{
  g_autoptr (GString) key = g_string_new (NULL);
  gboolean crossed = FALSE, mended = FALSE;
  guint length = 1;
  const LvToken *token;

  *phrase = *get_token (self->tokens, first);
  for (guint n = 1;
       n <= MAX_PHRASE_TOKENS && (token = get_token (self->tokens, first + n - 1)) != NULL; n++)
    {
      LvMeaning meaning;

      if (n > 1 && token->kind == LV_TOKEN_MARK)
        {
          crossed |= token->mark != '.'
                     && !(token->mark == '/' && token->start == token[-1].end
                          && token[-1].end - token[-1].start == 1);
          continue;
        }
      if ((token->kind != LV_TOKEN_WORD && token->kind != LV_TOKEN_NUMBER) || *token->text == '\0')
        break;
      g_string_append (n > 1 ? g_string_append_c (key, ' ') : key, token->text);
      mended |= token->mended;
      if ((n > 1 || token->kind == LV_TOKEN_WORD)
          && lv_lexicon_look_up (self->lexicon, key->str, self->army, &meaning)
          && (!crossed || meaning.punctuated))
        {
          phrase->kind = LV_TOKEN_WORD;
          phrase->known = TRUE;
          phrase->mended = mended;
          phrase->meaning = meaning;
          phrase->text = g_string_chunk_insert_const (self->strings, key->str);
          phrase->end = token->end;
          length = n;
        }
      if (!lv_lexicon_has_longer (self->lexicon, key->str))
        break;
    }
  phrase->mended &= phrase->known;
  return length;
}

static gboolean
touches (const LvToken *first, const LvToken *second)
{
  return first != NULL && second != NULL && first->end == second->start;
}

/* Whether @last makes an ordinal of the number that stands between it and @next. */
static gboolean
follows_numbering (const LvToken *last, const LvToken *next, const LvToken *further)
{
  /* "Division 2 type:" */
  gboolean labels_value = lv_token_is (next, LV_TOKEN_WORD) && lv_token_is_mark (further, ":");

  if (last == NULL)
    return FALSE;
  if (lv_token_has_cue (last, LV_CUES (NUMBERED)) || lv_token_is_mark (last, "#")
      || g_str_equal (last->text, "no"))
    return TRUE;
  /* "Unit 3:" */
  if (lv_token_has_cue (last, LV_CUES (UNIT)))
    return lv_token_is_mark (next, ":");
  /* "IR 14" */
  if (lv_token_has_role (last, LV_WORD_UNIT) && last->end - last->start == 2
      && g_ascii_isupper (last->start[1]))
    return !lv_token_is (next, LV_TOKEN_TIMES);
  return lv_token_names_formation (last)
         && (next == NULL || next->kind == LV_TOKEN_MARK || labels_value);
}

/* Makes @token an ordinal if it is one, and returns how many of the tokens from @index on it takes
 * up. */
static guint
match_ordinal (const Scanner *self, guint index, const LvToken *last, LvToken *token)
{
  const LvToken *next = get_token (self->tokens, index);
  const LvToken *further = get_token (self->tokens, index + 1);
  guint taken = 0;

  if (token->value >= 1000)
    return 0;
  if (touches (token, next) && next->kind == LV_TOKEN_WORD && lv_is_ordinal_ending (next->text))
    taken = 1;
  /* The battalion's number in "1/42nd", or the German "3. Regiment". */
  else if (touches (token, next) && lv_token_is_mark (next, "/") && token->value < 10)
    {
      const LvToken *ending = get_token (self->tokens, index + 2);

      taken = 1 + (touches (next, further) && further->kind == LV_TOKEN_NUMBER);
      taken += taken == 2 && touches (further, ending) && lv_is_ordinal_ending (ending->text);
    }
  else if (touches (token, next) && lv_token_is_mark (next, ".") && token->value < 100
           && (lv_token_is (further, LV_TOKEN_WORD) || lv_token_is_mark (further, "/,"))
           && (last == NULL || lv_token_is_mark (last, ",:(-/&")
               || lv_token_is (last, LV_TOKEN_ORDINAL)
               || (last->kind == LV_TOKEN_WORD && !lv_token_describes_unit (last)
                   && !lv_token_has_role (last, LV_WORD_BASES))))
    taken = 1 + lv_token_is_mark (further, "/");
  else if (token->value >= 100 || !follows_numbering (last, next, further))
    return 0;
  token->kind = LV_TOKEN_ORDINAL;
  token->end = taken > 0 ? next[taken - 1].end : token->end;
  return taken;
}

static gboolean
labels_number (const LvToken *token)
{
  return lv_token_has_role (token, LV_WORD_BASES) || lv_token_has_role (token, LV_WORD_STRENGTH)
         || lv_token_has_cue (token, LV_CUES (QUANTITY))
         || (token != NULL && token->meaning.ids[LV_NAME_STAT] != NULL);
}

/* Decides what the tokens whose meaning depends on their neighbours are. FALSE for one that adds
 * nothing. */
static gboolean
refine (LvToken *token, LvToken *last, const LvToken *next)
{
  gboolean before_number = lv_token_is (next, LV_TOKEN_NUMBER);

  if (lv_token_has_cue (token, LV_CUES (NUMBER) | LV_CUES (ORDINAL)))
    {
      token->kind = token->meaning.cue == LV_CUE_NUMBER ? LV_TOKEN_NUMBER : LV_TOKEN_ORDINAL;
      token->value = token->meaning.value;
    }
  if (token->kind == LV_TOKEN_WORD
      && (g_str_equal (token->text, "x")
          || (lv_token_has_cue (token, LV_CUES (TIMES)) && lv_token_is (last, LV_TOKEN_NUMBER))))
    token->kind = LV_TOKEN_TIMES;
  if (token->kind == LV_TOKEN_TIMES)
    return before_number || lv_token_is (last, LV_TOKEN_NUMBER);

  /* "je 40" is German and "je prends" French; "No. 5" denies nothing, nor is "à" an article. */
  if (g_str_equal (token->text, "je") && !before_number)
    token->meaning.cue = LV_CUE_CHAT;
  if (token->kind == LV_TOKEN_ORDINAL && lv_token_has_cue (last, LV_CUES (NOT)))
    last->meaning.cue = LV_CUE_NUMBERED;
  if (lv_token_has_cue (token, LV_CUES (ARTICLE)) && !g_ascii_isalpha (*token->start))
    token->meaning.cue = LV_CUE_FILLER;

  if (last == NULL && before_number && lv_token_is_mark (token, "="))
    *token = (LvToken){ LV_TOKEN_WORD, token->start,
                        token->end,    "",
                        .known = TRUE, .meaning.cue = LV_CUE_TOTAL };
  if (lv_token_is_mark (token, ":=") && labels_number (last) && before_number)
    return FALSE;
  if (!lv_token_is_mark (token, ".") || !lv_token_is (last, LV_TOKEN_WORD) || next == NULL)
    return TRUE;
  if (before_number && follows_numbering (last, next, NULL))
    return FALSE;
  if (next->kind == LV_TOKEN_MARK || touches (token, next)
      || (next->kind == LV_TOKEN_WORD && !next->capital && last->capital)
      || lv_token_names_officer (last) || lv_token_has_cue (last, LV_CUES (INCLUDING))
      || (g_utf8_strlen (last->start, last->end - last->start) <= LONGEST_ABBREVIATION
          && !lv_token_has_cue (last, CUES_IN_FULL))
      || strchr (last->start, '.') < token->start)
    token->mark = LV_MARK_ABBREVIATION;
  return TRUE;
}

/* "I Corps" and "C Troop" are numbered, and whatever follows a rank is a name. */
static void
find_letters_in_names (GArray *tokens)
{
  for (guint i = 0; i < tokens->len; i++)
    {
      LvToken *token = get_token (tokens, i);
      const LvToken *next = get_token (tokens, i + 1);
      gboolean is_letter = token->end - token->start == 1;

      if (token->kind != LV_TOKEN_WORD || !token->capital
          || lv_token_has_cue (token, LV_CUES (ARTICLE)))
        continue;
      if (is_letter
          && (lv_token_names_formation (next) || lv_token_has_role (next, LV_WORD_UNIT)
              || (touches (token, next) && lv_token_is_mark (next, "/'"))
              || (i > 0 && lv_token_names_formation (token - 1)
                  && !lv_token_is (next, LV_TOKEN_WORD))))
        *token = (LvToken){ LV_TOKEN_ORDINAL, token->start, token->end, "", .capital = TRUE };
      else if (i > 0 && lv_token_names_officer (token - 1) && !is_letter
               && (token->mended || lv_token_has_cue (token, LV_CUES (CHAT) | LV_CUES (FAREWELL))))
        *token = (LvToken){ LV_TOKEN_WORD, token->start, token->end, "", .capital = TRUE };
    }
}

/* In "Line Division, Compans" the last word is a name, however like "company" it is. */
static void
find_mended_names (GArray *tokens)
{
  gboolean has_formation = FALSE;

  for (guint i = 0; i < tokens->len; i++)
    {
      LvToken *token = get_token (tokens, i);
      const LvToken *next = get_token (tokens, i + 1);

      if (token->mended && token->capital && lv_token_is_mark (get_token (tokens, i - 1), "-(,:")
          && (has_formation || lv_token_has_role (token, LV_WORD_UNIT))
          && (next == NULL || lv_token_is_mark (next, ")-:[(")))
        *token = (LvToken){ LV_TOKEN_WORD, token->start, token->end, "", .capital = TRUE };
      has_formation =
          (has_formation || lv_token_names_formation (token)) && token->kind != LV_TOKEN_NUMBER;
    }
}

static gboolean
has_cells (const char *line)
{
  for (const char *comma = line; (comma = strchr (comma, ',')) != NULL; comma++)
    if (comma[1] == ',' || g_ascii_isalpha (comma[1])
        || (comma > line && g_ascii_isalpha (comma[-1]) && g_ascii_isdigit (comma[1])))
      return TRUE;
  return FALSE;
}

GArray *
lv_tokens_split (const char *line, const LvLexicon *lexicon, const LvArmy *army,
                 GStringChunk *strings)
{
  g_autoptr (GArray) scanned = g_array_new (FALSE, FALSE, sizeof (LvToken));
  GArray *tokens = g_array_new (FALSE, FALSE, sizeof (LvToken));
  Scanner scanner = { line, lexicon, army, strings, scanned, has_cells (line) };

  for (const char *p = line; *p != '\0';)
    p = scanned->len < LV_MAX_LINE_TOKENS ? scan_token (&scanner, p)
                                          : add_word (&scanner, p, p + strlen (p), "");
  for (guint i = 0; i < scanned->len;)
    {
      LvToken *last = get_token (tokens, tokens->len - 1);
      LvToken token;

      i += match_phrase (&scanner, i, &token);
      if (token.kind == LV_TOKEN_NUMBER)
        i += match_ordinal (&scanner, i, last, &token);
      if (refine (&token, last, get_token (scanned, i)))
        g_array_append_val (tokens, token);
    }
  find_letters_in_names (tokens);
  find_mended_names (tokens);
  return tokens;
}
