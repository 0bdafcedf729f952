#include "core/formats/text/lv-clause.h"
#include "core/formats/text/lv-phrase.h"

#include <string.h>

#define MAX_UNLIKE_WORDS 8

static gboolean
is_division_word (const char *word)
{
  return g_str_has_suffix (word, "division") || lv_key_difference (word, "division") <= LV_KEY_NEAR
         || lv_keyword_from_key (word) == LV_KEYWORD_DIVISION;
}

gboolean
lv_phrase_mentions_division (const char *text)
{
  g_autoptr (LvPieces) pieces = lv_pieces_new (text);

  for (guint i = 0; i < MIN (pieces->words->len, LV_CLAUSE_MAX_WORDS); i++)
    if (is_division_word (pieces->words->pdata[i]))
      return TRUE;
  return FALSE;
}

LvLikeness
lv_phrase_get_likeness (const LvLexicon *lexicon, const char *text)
{
  g_auto (LvClause) clause = lv_clause_make (lexicon, text);
  LvNameKinds kinds =
      LV_NAMES_OF_UNITS | (lv_phrase_mentions_division (text) ? LV_NAMES (LV_NAME_DIVISION) : 0);
  guint like = 0, unlike = 0;

  if (lv_clause_has_times (clause.words, clause.n_words))
    return LV_LIKE_ENTRY;
  for (guint i = 0; i < clause.n_words && unlike < MAX_UNLIKE_WORDS; i++)
    {
      const char *word = clause.words[i];

      if (lv_word_is_number (word) || strlen (word) <= 2
          || lv_keyword_is_filler (lv_keyword_from_key (word)))
        continue;
      if (lv_lexicon_is_near (lexicon, kinds, word))
        like++;
      else
        unlike++;

      /* Whatever follows "Regular Line Infantry" at the start of a line, it is no greeting. */
      if (like == 3 && unlike == 0)
        break;
    }
  if (like > unlike)
    return LV_LIKE_ENTRY;
  if (unlike == 1
      && lv_lexicon_find_nearest (lexicon, LV_NAMES (LV_NAME_TYPE), NULL, clause.words,
                                  clause.n_words, LV_KEY_LOOSELY_NEAR)
             != NULL)
    like++;
  return like > 0 ? LV_LIKE_PARTLY : LV_LIKE_PROSE;
}
