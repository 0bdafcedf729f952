#pragma once

#include "core/engine/model/lv-roster.h"
#include "core/formats/text/lv-keywords.h"
#include "core/formats/text/lv-lexicon.h"
#include "core/formats/text/lv-pieces.h"

G_BEGIN_DECLS

/* The state and the steps that lv-phrase.h's readers share. */

/* No unit takes more to describe. The cap keeps the search for a near match cheap. */
#define LV_CLAUSE_MAX_WORDS 128

#define LV_KEY_LOOSELY_NEAR (LV_KEY_NEAR + 10)

/* A line, and what has been made of it so far. */
typedef struct
{
  const LvLexicon *lexicon;
  const LvPack *pack;
  LvPieces *pieces;
  const char *const *words;
  guint n_words;
  gboolean known[LV_CLAUSE_MAX_WORDS]; /* the word is part of one of the pack's names */
  gboolean in_square[LV_CLAUSE_MAX_WORDS];

  const char *ids[LV_N_NAME_KINDS];
  const char *upgrades[LV_MAX_UPGRADES + 1];
  guint n_upgrades;
  const char *name;
  const char *label; /* a unit's brigade, or a Division's General */
  int count;
  int figure;    /* a number that might be a count or a price */
  int bracketed; /* a number alone in [ ], where exports put the price */
} LvClause;

void lv_clause_clear (LvClause *self);
LvClause lv_clause_make (const LvLexicon *lexicon, const char *text);
gboolean lv_clause_is_well_formed (const LvClause *self);
gboolean lv_clause_set_once (const char **slot, const char *value);

/* Takes the ids of @kinds that are spelt out, and then the names of those kinds. */
gboolean lv_clause_take_names (LvClause *self, LvNameKinds kinds, const LvArmy *army);

gboolean lv_piece_is_id_of (const LvPiece *piece, LvNameKinds kinds);
gboolean lv_word_is_number (const char *word);

/* Whether @words begin with "2x" or end with "x2", and have more. */
gboolean lv_clause_has_times (const char *const *words, guint n_words);

/* Whether the figures from word @i on are followed by "points". */
gboolean lv_clause_is_price (const LvClause *self, const LvPiece *piece, guint i);

gboolean lv_keyword_is_filler (LvKeyword keyword);

/* "3 Hussars" or "Three", but not "3rd Hussars". */
gboolean lv_clause_starts_with_count (const LvClause *self, const LvPiece *piece);

/* Takes piece @index as the label if the piece before it is just @keyword. */
gboolean lv_clause_take_label (LvClause *self, guint index, LvKeyword keyword);

gboolean lv_clause_fail_unclosed (const char *shown, guint line, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LvClause, lv_clause_clear)

G_END_DECLS
