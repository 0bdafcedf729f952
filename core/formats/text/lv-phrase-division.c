#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/formats/text/lv-clause.h"
#include "core/formats/text/lv-phrase.h"

#include <string.h>

/* Whether the words of a Division's @piece say no more than its type, its number and its price. */
static gboolean
is_plain_division (const LvClause *self, const LvPiece *piece, gboolean *has_ordinal)
{
  guint end = piece->first_word + piece->n_words;

  for (guint i = piece->first_word; i < end; i++)
    {
      LvKeyword keyword = lv_keyword_from_key (self->words[i]);

      if (self->known[i] || lv_keyword_is_filler (keyword) || keyword == LV_KEYWORD_DIVISION
          || keyword == LV_KEYWORD_ALLY)
        continue;
      if (!lv_word_is_number (self->words[i]))
        return FALSE;
      if (i + 1 < end && g_str_equal (self->words[i + 1], "x"))
        return FALSE;
      if (!lv_clause_is_price (self, piece, i) && i + 1 < end && !self->known[i + 1]
          && strlen (self->words[i + 1]) <= 3 && !lv_word_is_number (self->words[i + 1])
          && lv_keyword_from_key (self->words[i + 1]) != LV_KEYWORD_DIVISION)
        {
          *has_ordinal = TRUE;
          i++;
        }
    }
  return TRUE;
}

static gboolean
has_known_word (const LvClause *self, const LvPiece *piece)
{
  for (guint i = piece->first_word; i < piece->first_word + piece->n_words; i++)
    if (self->known[i])
      return TRUE;
  return FALSE;
}

/* "3 Hussars" or "Hussars x3", which are no name for a Division. */
static gboolean
counts_units (const LvClause *self, const LvPiece *piece)
{
  return !lv_phrase_mentions_division (piece->text)
         && (lv_clause_starts_with_count (self, piece)
             || lv_clause_has_times (self->words + piece->first_word, piece->n_words));
}

/* "Cossack Division: 4 Cossacks" names its type twice, and the second time means units. */
static gboolean
repeats_type (const LvClause *self, const LvArmy *army)
{
  gboolean named = FALSE;

  for (guint i = 0; i < self->n_words; i++)
    {
      if (lv_lexicon_match (self->lexicon, LV_NAMES (LV_NAME_DIVISION), army, self->words + i,
                            self->n_words - i)
          == NULL)
        continue;
      if (named && lv_word_is_number (self->words[i - 1]))
        return TRUE;
      named = TRUE;
    }
  return FALSE;
}

static gboolean
take_division_pieces (LvClause *self)
{
  const char *ordinal = NULL;

  for (guint i = 0; i < self->pieces->pieces->len; i++)
    {
      const LvPiece *piece = lv_pieces_get (self->pieces, i);
      gboolean has_ordinal = FALSE;
      gboolean taken;

      if (lv_clause_take_label (self, i, LV_KEYWORD_GENERAL))
        {
          i++;
          continue;
        }
      if (piece->kind == LV_PIECE_ID)
        taken = lv_piece_is_id_of (piece, LV_NAMES (LV_NAME_DIVISION) | LV_NAMES (LV_NAME_ARMY));
      else if (piece->kind == LV_PIECE_QUOTED)
        taken = lv_clause_set_once (&self->name, piece->text);
      else if (is_plain_division (self, piece, &has_ordinal))
        {
          ordinal = has_ordinal ? piece->text : ordinal;
          taken = TRUE;
        }
      else
        taken = !piece->in_square && !has_known_word (self, piece) && !counts_units (self, piece)
                && !g_unichar_islower (g_utf8_get_char (piece->text))
                && lv_lexicon_find_nearest (self->lexicon, LV_NAMES (LV_NAME_TYPE), NULL,
                                            self->words + piece->first_word, piece->n_words,
                                            LV_KEY_NEAR)
                       == NULL
                && lv_clause_set_once (&self->name, piece->text);
      if (!taken)
        return FALSE;
    }
  lv_clause_set_once (&self->name, ordinal);
  return TRUE;
}

/* The army that the line names, or else @army. */
static const LvArmy *
take_army (LvClause *self, const LvArmy *army)
{
  if (!lv_clause_take_names (self, LV_NAMES (LV_NAME_ARMY), NULL))
    return NULL;

  /* "Russian Guard Division" */
  if (self->ids[LV_NAME_ARMY] == NULL && self->n_words > 0 && army != NULL
      && lv_lexicon_find_army (self->lexicon, self->words[0]) == army
      && lv_lexicon_match (self->lexicon, LV_NAMES (LV_NAME_DIVISION), army, self->words,
                           self->n_words)
             == NULL)
    self->known[0] = TRUE;
  return self->ids[LV_NAME_ARMY] ? lv_entries_find (self->pack->armies, self->ids[LV_NAME_ARMY])
                                 : army;
}

LvDivision *
lv_phrase_read_division (const LvLexicon *lexicon, const LvArmy *army, const char *text, guint line)
{
  g_auto (LvClause) clause = lv_clause_make (lexicon, text);
  const LvArmy *own = take_army (&clause, army);

  if (!lv_clause_is_well_formed (&clause)
      || !lv_clause_take_names (&clause, LV_NAMES (LV_NAME_DIVISION), own)
      || clause.ids[LV_NAME_DIVISION] == NULL || !take_division_pieces (&clause)
      || repeats_type (&clause, own))
    return NULL;
  /* "3 Guard Divisions" */
  if (clause.n_words > 1 && lv_word_is_number (clause.words[0]) && clause.known[1]
      && !g_str_equal (clause.words[0], "1") && lv_pieces_get (clause.pieces, 0)->n_words > 1)
    return NULL;
  return lv_division_new (
      &(LvDivision){ .type = clause.ids[LV_NAME_DIVISION],
                     .army = own != NULL && own == army ? NULL : clause.ids[LV_NAME_ARMY],
                     .name = clause.name,
                     .general = clause.label,
                     .line = line });
}

gboolean
lv_phrase_fail_division (const LvLexicon *lexicon, const LvArmy *army, const char *text, guint line,
                         GError **error)
{
  g_auto (LvClause) clause = lv_clause_make (lexicon, text);
  g_autofree char *shown = lv_excerpt_new (text, LV_EXCERPT_LETTERS);
  const LvArmy *own = take_army (&clause, army);
  const LvName *nearest = lv_lexicon_find_nearest (lexicon, LV_NAMES (LV_NAME_DIVISION), own,
                                                   clause.words, clause.n_words, LV_KEY_NEAR);
  g_autofree char *choices = own ? lv_entries_dup_choices (clause.pack, own->divisions) : NULL;

  if (clause.pieces->unclosed)
    return lv_clause_fail_unclosed (shown, line, error);
  if (nearest != NULL)
    return lv_fail (error, LV_ERROR_INVALID, line,
                    _ ("“%s” cannot be read as a Division. The nearest is “%s”. Give each Division "
                       "a line, and put its own name in quotation marks."),
                    shown, lv_pack_name (clause.pack, nearest->entry));
  if (choices == NULL)
    return lv_fail (error, LV_ERROR_INVALID, line,
                    _ ("“%s” cannot be read as a Division, because its army is not known."), shown);
  return lv_fail (error, LV_ERROR_INVALID, line,
                  _ ("“%s” does not give a type of Division that this army has. Write %s."), shown,
                  choices);
}
