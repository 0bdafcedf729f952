#include "core/formats/rulebook/lv-rulebook-private.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"

/* Cuts a text into passages, and takes "1-2", "up to 2" or "(max 1)" out of each. */

#define MAX_PASSAGE_CHARS 400

/* English, French and German; the last two are model-translated. */
#define COUNT "(?<![\\d.,+])\\b(\\d{1,2})(?![\\d%]|[.,]\\d| ?(?:pdr|pound|lb|pts|point|Punkt))"
#define DASH "(?:-|–|—|‑|−|\\.\\.)"
#define PAIR COUNT " ?(?:" DASH "| to | or | à | ou | bis | oder ) ?(\\d{1,2})(?!\\d)"
#define PER_ARMY "(?:per|in (?:an|any|one|each|the)|par|pro) (?:army|armée|Armee)"

typedef enum
{
  BULLET,
  COUNTS_AS,
  SPLIT,
  BOTH,
  CELLS,
  LEAST,
  MOST,
  ANY,
  EXACTLY,
  LITTER,
  N_PATTERNS,
} Pattern;

static const char *const sources[N_PATTERNS] = {
  [BULLET] = "^(?:[\\s•·◦▪*#>|–—-]|\\d{1,2}[.)] |[a-z]\\) )+|\\*\\*|[\\s|]+$",
  [COUNTS_AS] =
      "[(,]? ?\\b(?:counts? as|compte comme|zählt als) (?:an? |une? |eine? )?([^().,]+)[).]*",
  [SPLIT] = "(?:[:,\\t]| and | plus | et | und | " DASH " )\\s*(?=" PAIR
            "x? ?\\pL|\\d\\+? ?x? (?!pdr|pts|point)\\pL|(?:up to|at least) )",
  [BOTH] = PAIR "(?: ?[x×]\\B|x\\b)?",
  [CELLS] = "\\t(\\d)\\t(\\d|1[0-2])(?=\\t|$)",
  [LEAST] = "(?|\\b(?:min(?:imum)?|at least|au moins|mindestens)[.:]? ?(?:of )?" COUNT "|" COUNT
            " ?(?:\\+|or more|ou plus|oder mehr|" DASH " ?(?:any|∞)))",
  [MOST] = "(?|\\b(?:max(?:imum|imal)?|up to|at most|no more than|only|limit(?:ed to)?|jusqu.à|au "
           "plus|bis zu|höchstens)"
           "[.:]? ?(?:of )?" COUNT "|" COUNT " (?:max(?:imum)?\\b\\.?|only|(?=" PER_ARMY ")))",
  [ANY] = "^(?:any number(?: of)?|unlimited|any(?! units?\\b))\\b",
  [EXACTLY] =
      "(?|^(\\d|1[0-2])(?: ?[x×] ?|\\s+)(?!pdr|pound|lb|pts|point)|[ \\t(][x×] ?(\\d)\\)?$)",
  [LITTER] = PER_ARMY "|[(\\[][\\s,;.]*(?:" PER_ARMY ")?\\s*[)\\]]",
};

typedef struct
{
  GRegex *patterns[N_PATTERNS];
  const LvLexicon *lexicon;
  GStringChunk *strings;
  GPtrArray *passages;
} Splitter;

static void
passage_free (LvPassage *self)
{
  g_free (self->text);
  g_free (self->rest);
  g_free (self->counts_as);
  g_free (self);
}

/* Takes the first match out of @text. Returns its groups, or NULL if there is none. */
static GStrv
take (const Splitter *self, Pattern pattern, GString *text)
{
  g_autoptr (GMatchInfo) match = NULL;
  int start, end;

  if (!g_regex_match (self->patterns[pattern], text->str, 0, &match))
    return NULL;

  GStrv groups = g_match_info_fetch_all (match);

  g_match_info_fetch_pos (match, 0, &start, &end);
  g_string_insert_c (g_string_erase (text, start, end - start), start, ' ');
  return groups;
}

/* The same, reading the groups into @first and @second, either of which may be NULL. */
static gboolean
take_numbers (const Splitter *self, Pattern pattern, GString *text, int *first, int *second)
{
  g_auto (GStrv) groups = take (self, pattern, text);

  return groups != NULL && (first == NULL || lv_text_to_int (groups[1], 0, G_MAXINT, first))
         && (second == NULL || lv_text_to_int (groups[2], 0, G_MAXINT, second));
}

static LvRangeKind
take_range (const Splitter *self, GString *text, int *min, int *max)
{
  gboolean has_least, has_most;

  *min = 0;
  *max = LV_UNLIMITED;
  if (take_numbers (self, BOTH, text, min, max) || take_numbers (self, CELLS, text, min, max))
    return LV_RANGE_STATED;

  has_least = take_numbers (self, LEAST, text, min, NULL);
  has_most = take_numbers (self, MOST, text, max, NULL);
  if (has_least || has_most || take_numbers (self, ANY, text, NULL, NULL))
    return LV_RANGE_STATED;

  if (!take_numbers (self, EXACTLY, text, min, NULL))
    return LV_RANGE_NONE;
  *max = *min;
  return LV_RANGE_EXACT;
}

/* @text with "two" as "2". */
static GString *
with_digits (const Splitter *self, const char *text)
{
  g_autoptr (GArray) tokens = lv_tokens_split (text, self->lexicon, NULL, self->strings);
  GString *plain = g_string_new (NULL);

  for (guint i = 0; i < tokens->len; i++)
    {
      const LvToken *token = lv_tokens_at (tokens, i);

      if (token->kind == LV_TOKEN_NUMBER && !g_ascii_isdigit (*token->start)
          && token->start >= text)
        {
          g_string_append_printf (plain, "%.*s%d", (int) (token->start - text), text, token->value);
          text = token->end;
        }
    }

  return g_string_append (plain, text);
}

static gboolean
has_letter (const char *text)
{
  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    if (g_unichar_isalpha (g_utf8_get_char (p)))
      return TRUE;

  return FALSE;
}

static void
add_passage (Splitter *self, guint line, gboolean after_gap, const char *text)
{
  /* "2-4" alone is kept, since it may be a slot that has come apart. */
  if (!has_letter (text) && !g_regex_match (self->patterns[BOTH], text, 0, NULL))
    return;

  g_autoptr (GString) rest = with_digits (self, lv_text_skip_space (text));
  g_auto (GStrv) counts_as = take (self, COUNTS_AS, rest);
  LvPassage *passage = g_new0 (LvPassage, 1);

  passage->line = line;
  passage->after_gap = after_gap;
  passage->text = g_strchomp (g_strdup (text));
  passage->counts_as = counts_as != NULL ? lv_text_trim (counts_as[1]) : NULL;
  passage->range = take_range (self, rest, &passage->min, &passage->max);
  passage->rest =
      g_strstrip (g_regex_replace_literal (self->patterns[LITTER], rest->str, -1, 0, "", 0, NULL));
  g_ptr_array_add (self->passages, passage);
}

/* Whether @text is a heading or a slot already, so that a range after it begins another slot. */
static gboolean
is_whole (const Splitter *self, const char *text, char separator)
{
  g_autoptr (GArray) tokens = lv_tokens_split (text, self->lexicon, NULL, self->strings);

  for (guint i = 0; i < tokens->len; i++)
    if (lv_token_names_formation (lv_tokens_at (tokens, i)))
      return TRUE;

  /* Slots that stand side by side belong to two Divisions, which is left for a doubt to show. */
  return separator != '\t' && g_regex_match (self->patterns[BOTH], text, 0, NULL);
}

static void
add_part (Splitter *self, guint line, gboolean after_gap, const char *text)
{
  g_autoptr (GMatchInfo) match = NULL;
  int from = 0, start, end;

  for (g_regex_match (self->patterns[SPLIT], text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_match_info_fetch_pos (match, 0, &start, &end);

      g_autofree char *before = g_strndup (text + from, start - from);

      if (is_whole (self, before, text[start]))
        {
          add_passage (self, line, after_gap && from == 0, before);
          from = end;
        }
    }

  add_passage (self, line, after_gap && from == 0, text + from);
}

static void
add_line (Splitter *self, guint number, gboolean after_gap, const char *line)
{
  g_autofree char *cut = lv_text_cut (line, MAX_PASSAGE_CHARS);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *bare = g_regex_replace_literal (self->patterns[BULLET], cut, -1, 0, "", 0, NULL);

  /* The empty cells before a table's headings say which columns those are over. */
  g_string_append_len (text, cut, (gssize) strspn (cut, "\t"));
  g_string_append (text, bare);
  g_string_replace (text, "\u2028", ";", 0);
  g_string_replace (text, "\u00a0", " ", 0);
  g_string_replace (text, "|", "\t", 0);

  g_auto (GStrv) parts = g_strsplit (
      text->str, ";", g_regex_match (self->patterns[BOTH], text->str, 0, NULL) ? -1 : 1);

  for (guint i = 0; parts[i] != NULL; i++)
    add_part (self, number, after_gap && i == 0, parts[i]);
}

GPtrArray *
lv_passages_split (const char *text, const LvLexicon *lexicon, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_auto (GStrv) lines = g_strsplit (valid, "\n", LV_MAX_RULEBOOK_LINES + 2);
  g_autoptr (GStringChunk) strings = g_string_chunk_new (1024);
  Splitter self = { .lexicon = lexicon, .strings = strings };

  if (g_strv_length (lines) > LV_MAX_RULEBOOK_LINES + 1)
    {
      lv_fail (
          error, LV_ERROR_TOO_LARGE, 0,
          _ ("The text has more than %d lines. Give only the pages with the lists and prices."),
          LV_MAX_RULEBOOK_LINES);
      return NULL;
    }

  for (Pattern p = 0; p < N_PATTERNS; p++)
    self.patterns[p] = g_regex_new (sources[p], G_REGEX_CASELESS, 0, NULL);

  self.passages = g_ptr_array_new_with_free_func ((GDestroyNotify) passage_free);
  for (guint i = 0; lines[i] != NULL; i++)
    add_line (&self, i + 1, i == 0 || lv_text_is_blank (lines[i - 1]), lines[i]);

  for (Pattern p = 0; p < N_PATTERNS; p++)
    g_regex_unref (self.patterns[p]);
  return self.passages;
}
