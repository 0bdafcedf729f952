#include "core/engine/base/lv-text.h"
#include "core/formats/text/lv-clause.h"
#include "core/formats/text/lv-phrase.h"

static const LvDivision *
find_named_division (LvDivision *const *divisions, guint n_divisions, const char *name)
{
  g_autofree char *wanted = lv_key_new (name);
  const LvDivision *found = NULL;

  for (guint i = 0; i < n_divisions; i++)
    {
      const LvDivision *division = divisions[i];
      g_autofree char *key = division->name ? lv_key_new (division->name) : NULL;

      if (g_strcmp0 (key, wanted) != 0)
        continue;
      if (found != NULL)
        return NULL;
      found = division;
    }
  return found;
}

static gboolean
hold_back (GPtrArray *held, const LvDivision *division)
{
  if (division == NULL || g_ptr_array_find (held, division->id, NULL))
    return FALSE;
  g_ptr_array_add (held, (gpointer) division->id);
  return TRUE;
}

/* "1, 3 flank march". A plan may name every Division, so this goes by text and not by LvClause. */
static gboolean
take_held (LvDivision *const *divisions, guint n_divisions, const char *const *words, guint n_words,
           GPtrArray *held, GPtrArray *flank)
{
  g_autoptr (GString) rest = g_string_new (NULL);
  LvKeyword keyword;
  int number;

  for (guint i = 0; i < n_words; i++)
    {
      keyword = lv_keyword_from_key (words[i]);
      if (rest->len == 0 && lv_word_is_number (words[i]))
        {
          if (n_divisions == 0 || !lv_text_to_int (words[i], 1, n_divisions, &number)
              || !hold_back (held, divisions[number - 1]))
            return FALSE;
        }
      else if (rest->len > 0 || !(lv_keyword_is_filler (keyword) || keyword == LV_KEYWORD_DIVISION))
        g_string_append_printf (rest, "%s%s", rest->len > 0 ? " " : "", words[i]);
    }
  if (rest->len == 0)
    return TRUE;
  if (lv_keyword_from_key (rest->str) != LV_KEYWORD_FLANK || held->len == 0
      || g_ptr_array_find (flank, held->pdata[held->len - 1], NULL))
    return FALSE;
  g_ptr_array_add (flank, held->pdata[held->len - 1]);
  return TRUE;
}

LvPlan *
lv_phrase_read_plan (const LvLexicon *lexicon, LvDivision *const *divisions, guint n_divisions,
                     const char *text, guint line)
{
  g_autoptr (LvPieces) pieces = lv_pieces_new (text);
  g_autoptr (GPtrArray) held = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  g_autoptr (GPtrArray) flank = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  const char *const *words = (const char *const *) pieces->words->pdata;
  const LvPiece *first = pieces->pieces->len > 0 ? lv_pieces_get (pieces, 0) : NULL;
  gboolean by_id = first != NULL && first->kind == LV_PIECE_ID
                   && lv_piece_is_id_of (first, LV_NAMES (LV_NAME_BATTLE));
  const LvName *battle = by_id ? NULL
                               : lv_lexicon_match (lexicon, LV_NAMES (LV_NAME_BATTLE), NULL, words,
                                                   pieces->words->len);

  if (pieces->unclosed || pieces->too_long || (!by_id && battle == NULL))
    return NULL;
  for (guint i = by_id; i < pieces->pieces->len; i++)
    {
      const LvPiece *piece = lv_pieces_get (pieces, i);
      guint end = piece->first_word + piece->n_words;
      guint start = MIN (end, MAX (piece->first_word, battle ? battle->n_words : 0));

      if (piece->kind == LV_PIECE_WORDS
              ? !take_held (divisions, n_divisions, words + start, end - start, held, flank)
              : !hold_back (held, find_named_division (divisions, n_divisions, piece->text)))
        return NULL;
    }
  return lv_plan_new (&(LvPlan){ .battle = by_id ? first->text : battle->entry->id,
                                 .divisions = (const char *const *) held->pdata,
                                 .flank = (const char *const *) flank->pdata,
                                 .line = line });
}
