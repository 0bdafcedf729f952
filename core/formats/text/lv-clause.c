#include "core/formats/text/lv-clause.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"

#include <string.h>

void
lv_clause_clear (LvClause *self)
{
  lv_pieces_free (self->pieces);
}

LvClause
lv_clause_make (const LvLexicon *lexicon, const char *text)
{
  LvPieces *pieces = lv_pieces_new (text);
  LvClause self = { .lexicon = lexicon,
                    .pack = lv_lexicon_get_pack (lexicon),
                    .pieces = pieces,
                    .words = (const char *const *) pieces->words->pdata,
                    .n_words = MIN (pieces->words->len, LV_CLAUSE_MAX_WORDS) };

  for (guint i = 0; i < pieces->pieces->len; i++)
    {
      const LvPiece *piece = lv_pieces_get (pieces, i);

      for (guint j = piece->first_word; j < MIN (piece->first_word + piece->n_words, self.n_words);
           j++)
        self.in_square[j] = piece->in_square;
    }
  return self;
}

gboolean
lv_clause_is_well_formed (const LvClause *self)
{
  return !self->pieces->unclosed && !self->pieces->too_long
         && self->pieces->words->len <= LV_CLAUSE_MAX_WORDS;
}

gboolean
lv_clause_set_once (const char **slot, const char *value)
{
  if (*slot != NULL)
    return FALSE;
  *slot = value;
  return TRUE;
}

static gboolean
take_id (LvClause *self, LvNameKind kind, const char *id)
{
  if (kind != LV_NAME_UPGRADE)
    return lv_clause_set_once (&self->ids[kind], id) || g_str_equal (self->ids[kind], id);
  if (self->n_upgrades == LV_MAX_UPGRADES)
    return FALSE;
  self->upgrades[self->n_upgrades++] = id;
  return TRUE;
}

static gboolean
is_times (const LvClause *self, guint number, guint x)
{
  return number < self->n_words && x < self->n_words && lv_word_is_number (self->words[number])
         && g_str_equal (self->words[x], "x");
}

/* Whether word @i stands where a count or a price does, which no name in a pack may take. */
static gboolean
is_figure (const LvClause *self, guint i)
{
  if (is_times (self, i, i + 1) || is_times (self, i, i - 1) || is_times (self, i + 1, i)
      || is_times (self, i - 1, i))
    return TRUE;
  return lv_word_is_number (self->words[i]) && (i == 0 || self->in_square[i]);
}

/* The name that begins at word @i. It may begin with a figure, as "12 pdr" does, but not be one. */
static const LvName *
match_name (const LvClause *self, guint i, LvNameKinds kinds, const LvArmy *army)
{
  guint end = i + 1;

  while (end < self->n_words && !is_figure (self, end))
    end++;

  const LvName *name = lv_lexicon_match (self->lexicon, kinds, army, self->words + i, end - i);

  return name != NULL && name->n_words == 1 && is_figure (self, i) ? NULL : name;
}

gboolean
lv_clause_take_names (LvClause *self, LvNameKinds kinds, const LvArmy *army)
{
  for (guint i = 0; i < self->pieces->pieces->len; i++)
    {
      const LvPiece *piece = lv_pieces_get (self->pieces, i);

      for (LvNameKind kind = 0; piece->kind == LV_PIECE_ID && kind < LV_N_NAME_KINDS; kind++)
        if ((kinds & LV_NAMES (kind)) != 0
            && g_str_equal (piece->attribute, lv_name_kind_get_attribute (kind))
            && !take_id (self, kind, piece->text))
          return FALSE;
    }
  for (guint i = 0; i < self->n_words; i++)
    {
      const LvName *name = self->known[i] ? NULL : match_name (self, i, kinds, army);

      if (name == NULL)
        continue;
      if (!take_id (self, name->kind, name->entry->id))
        return FALSE;
      for (guint j = 0; j < name->n_words; j++)
        self->known[i + j] = TRUE;
    }
  return TRUE;
}

gboolean
lv_piece_is_id_of (const LvPiece *piece, LvNameKinds kinds)
{
  for (LvNameKind kind = 0; kind < LV_N_NAME_KINDS; kind++)
    if ((kinds & LV_NAMES (kind)) != 0
        && g_str_equal (piece->attribute, lv_name_kind_get_attribute (kind)))
      return !lv_text_is_blank (piece->text);
  return FALSE;
}

gboolean
lv_word_is_number (const char *word)
{
  return g_ascii_isdigit (word[0]);
}

gboolean
lv_clause_has_times (const char *const *words, guint n_words)
{
  return n_words > 2
         && ((lv_word_is_number (words[0]) && g_str_equal (words[1], "x"))
             || (g_str_equal (words[n_words - 2], "x") && strlen (words[n_words - 1]) <= 2
                 && lv_word_is_number (words[n_words - 1])));
}

gboolean
lv_clause_is_price (const LvClause *self, const LvPiece *piece, guint i)
{
  guint end = piece->first_word + piece->n_words;

  i++;
  while (i < end && lv_word_is_number (self->words[i]) && strlen (self->words[i]) == 3)
    i++;
  return i < end ? lv_keyword_from_key (self->words[i]) == LV_KEYWORD_POINTS
                 : piece->in_square || piece->after_at;
}

gboolean
lv_keyword_is_filler (LvKeyword keyword)
{
  return keyword == LV_KEYWORD_FILLER || keyword == LV_KEYWORD_NOTHING
         || keyword == LV_KEYWORD_POINTS || keyword == LV_KEYWORD_UNIT || keyword == LV_KEYWORD_SIZE
         || keyword == LV_KEYWORD_GRADE;
}

gboolean
lv_clause_starts_with_count (const LvClause *self, const LvPiece *piece)
{
  const char *after_digits = piece->text + strspn (piece->text, "0123456789");

  return after_digits > piece->text ? *after_digits == '\0' || *after_digits == ' '
                                    : lv_key_to_count (self->words[piece->first_word]) > 0;
}

gboolean
lv_clause_take_label (LvClause *self, guint index, LvKeyword keyword)
{
  const LvPiece *piece = lv_pieces_get (self->pieces, index);

  return index + 1 < self->pieces->pieces->len && piece->kind == LV_PIECE_WORDS
         && lv_keyword_from_text (piece->text) == keyword && piece[1].kind != LV_PIECE_ID
         && !piece[1].in_square && lv_clause_set_once (&self->label, piece[1].text);
}

gboolean
lv_clause_fail_unclosed (const char *shown, guint line, GError **error)
{
  return lv_fail (error, LV_ERROR_MALFORMED, line,
                  _ ("A quotation mark in “%s” is never closed. The list may be cut short."),
                  shown);
}
