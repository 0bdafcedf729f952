#include "core/exchange/lv-phrase.h"

#include "core/base/lv-error.h"
#include "core/base/lv-i18n.h"
#include "core/base/lv-text.h"
#include "core/exchange/lv-keywords.h"
#include "core/exchange/lv-pieces.h"
#include "core/rules/lv-prices.h"

#include <string.h>

/* No unit takes more to describe. The cap keeps the search for a near match cheap. */
#define MAX_WORDS 128
#define MAX_UNLIKE_WORDS 8
#define LOOSELY_NEAR (LV_KEY_NEAR + 10)

/* A line, and what has been made of it so far. */
typedef struct
{
  const LvLexicon *lexicon;
  const LvPack *pack;
  LvPieces *pieces;
  const char *const *words;
  guint n_words;
  gboolean known[MAX_WORDS]; /* the word is part of one of the pack's names */

  const char *ids[LV_N_NAME_KINDS];
  const char *upgrades[LV_MAX_UPGRADES + 1];
  guint n_upgrades;
  const char *name;
  const char *label; /* a unit's brigade, or a Division's General */
  int count;
  int figure; /* a number that might be a count or a price */
} Phrase;

static void
phrase_clear (Phrase *self)
{
  lv_pieces_free (self->pieces);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Phrase, phrase_clear)

static Phrase
phrase_make (const LvLexicon *lexicon, const char *text)
{
  LvPieces *pieces = lv_pieces_new (text);

  return (Phrase){ .lexicon = lexicon,
                   .pack = lv_lexicon_get_pack (lexicon),
                   .pieces = pieces,
                   .words = (const char *const *) pieces->words->pdata,
                   .n_words = MIN (pieces->words->len, MAX_WORDS) };
}

static gboolean
is_well_formed (const Phrase *self)
{
  return !self->pieces->unclosed && !self->pieces->too_long
         && self->pieces->words->len <= MAX_WORDS;
}

static gboolean
set_once (const char **slot, const char *value)
{
  if (*slot != NULL)
    return FALSE;
  *slot = value;
  return TRUE;
}

static gboolean
take_id (Phrase *self, LvNameKind kind, const char *id)
{
  if (kind != LV_NAME_UPGRADE)
    return set_once (&self->ids[kind], id) || g_str_equal (self->ids[kind], id);
  if (self->n_upgrades == LV_MAX_UPGRADES)
    return FALSE;
  self->upgrades[self->n_upgrades++] = id;
  return TRUE;
}

/* Takes the ids of @kinds that are spelt out, and then the names of those kinds. */
static gboolean
take_names (Phrase *self, LvNameKinds kinds, const LvArmy *army)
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
      const LvName *name = self->known[i] ? NULL
                                          : lv_lexicon_match (self->lexicon, kinds, army,
                                                              self->words + i, self->n_words - i);

      if (name == NULL)
        continue;
      if (!take_id (self, name->kind, name->entry->id))
        return FALSE;
      for (guint j = 0; j < name->n_words; j++)
        self->known[i + j] = TRUE;
    }
  return TRUE;
}

static gboolean
is_id_of (const LvPiece *piece, LvNameKinds kinds)
{
  g_autofree char *clean = lv_text_clean_line (piece->text);

  for (LvNameKind kind = 0; kind < LV_N_NAME_KINDS; kind++)
    if ((kinds & LV_NAMES (kind)) != 0
        && g_str_equal (piece->attribute, lv_name_kind_get_attribute (kind)))
      return clean != NULL;
  return FALSE;
}

static gboolean
is_number (const char *word)
{
  return g_ascii_isdigit (word[0]);
}

/* Whether @words begin with "2x" or end with "x2", and have more. */
static gboolean
has_times (const char *const *words, guint n_words)
{
  return n_words > 2
         && ((is_number (words[0]) && g_str_equal (words[1], "x"))
             || (g_str_equal (words[n_words - 2], "x") && strlen (words[n_words - 1]) <= 2
                 && is_number (words[n_words - 1])));
}

/* Whether the figures from word @i on are followed by "points". */
static gboolean
is_price (const Phrase *self, const LvPiece *piece, guint i)
{
  guint end = piece->first_word + piece->n_words;

  i++;
  while (i < end && is_number (self->words[i]) && strlen (self->words[i]) == 3)
    i++;
  return i < end ? lv_keyword_from_key (self->words[i]) == LV_KEYWORD_POINTS
                 : piece->in_square || piece->after_at;
}

static gboolean
is_filler (LvKeyword keyword)
{
  return keyword == LV_KEYWORD_FILLER || keyword == LV_KEYWORD_NOTHING
         || keyword == LV_KEYWORD_POINTS || keyword == LV_KEYWORD_UNIT || keyword == LV_KEYWORD_SIZE
         || keyword == LV_KEYWORD_GRADE;
}

/* Accounts for the words of a unit's @piece that are not the pack's. Changes nothing if it fails.
 */
static gboolean
take_unit_words (Phrase *self, const LvPiece *piece)
{
  guint end = piece->first_word + piece->n_words;
  int count = self->count, figure = self->figure;

  for (guint i = piece->first_word; i < end; i++)
    {
      gboolean times_first = !self->known[i] && g_str_equal (self->words[i], "x") && i + 1 < end;
      gboolean times_after = i + 1 < end && g_str_equal (self->words[i + 1], "x");
      int *slot = times_first || times_after || i == 0 ? &count : &figure;

      if (self->known[i] || is_filler (lv_keyword_from_key (self->words[i])))
        continue;
      if (i == 0 && i + 1 < end && (count = lv_key_to_count (self->words[0])) > 0)
        {
          i += times_after;
          continue;
        }
      if (!is_number (self->words[i + times_first]))
        return FALSE;
      if (!times_first && is_price (self, piece, i))
        continue;
      if (*slot != 0 || !lv_text_to_int (self->words[i + times_first], 1, G_MAXINT, slot))
        return FALSE;
      i += times_first || times_after;
    }
  self->count = count;
  self->figure = figure;
  return TRUE;
}

/* "3 Hussars" or "Three", but not "3rd Hussars". */
static gboolean
starts_with_count (const Phrase *self, const LvPiece *piece)
{
  const char *after_digits = piece->text + strspn (piece->text, "0123456789");

  return after_digits > piece->text ? *after_digits == '\0' || *after_digits == ' '
                                    : lv_key_to_count (self->words[piece->first_word]) > 0;
}

/* A name without quotation marks must stand apart, and be unlike anything else that it could be: a
 * slip for an upgrade, or a second unit on the line. */
static gboolean
can_be_unit_name (const Phrase *self, const LvPiece *piece)
{
  if (piece->after_comma || piece->in_square || g_unichar_islower (g_utf8_get_char (piece->text)))
    return FALSE;
  /* "(S)" is short for something. */
  if (starts_with_count (self, piece) || g_utf8_strlen (piece->text, -1) <= 2)
    return FALSE;
  for (guint i = piece->first_word; i < piece->first_word + piece->n_words; i++)
    if (self->known[i] || g_str_equal (self->words[i], "x")
        || lv_keyword_from_key (self->words[i]) == LV_KEYWORD_DIVISION
        || lv_lexicon_is_near (self->lexicon, LV_NAMES_OF_UNITS, self->words[i]))
      return FALSE;
  return TRUE;
}

/* Takes piece @index as the label if the piece before it is just @keyword. */
static gboolean
take_label (Phrase *self, guint index, LvKeyword keyword)
{
  const LvPiece *piece = lv_pieces_get (self->pieces, index);

  return index + 1 < self->pieces->pieces->len && piece->kind == LV_PIECE_WORDS
         && lv_keyword_from_text (piece->text) == keyword && piece[1].kind != LV_PIECE_ID
         && !piece[1].in_square && set_once (&self->label, piece[1].text);
}

static gboolean
take_unit_pieces (Phrase *self)
{
  for (guint i = 0; i < self->pieces->pieces->len; i++)
    {
      const LvPiece *piece = lv_pieces_get (self->pieces, i);
      gboolean taken;

      if (take_label (self, i, LV_KEYWORD_BRIGADE))
        {
          i++;
          continue;
        }
      if (piece->kind == LV_PIECE_ID)
        taken = is_id_of (piece, LV_NAMES_OF_UNITS);
      else if (piece->kind == LV_PIECE_QUOTED)
        taken = set_once (&self->name, piece->text);
      else
        taken = take_unit_words (self, piece)
                || (can_be_unit_name (self, piece) && set_once (&self->name, piece->text));
      if (!taken)
        return FALSE;
    }
  return TRUE;
}

/* The grades that the unit's type comes in. */
static GPtrArray *
list_grades (const Phrase *self, const LvArmy *army)
{
  const LvUnitType *type = lv_entries_find (self->pack->types, self->ids[LV_NAME_TYPE]);
  const LvSize *size = lv_pack_get_default_size (self->pack);
  GPtrArray *grades = g_ptr_array_new ();

  for (guint i = 0; type != NULL && i < self->pack->grades->len; i++)
    if (lv_price_unit (self->pack, army ? army->entry.id : NULL, type, self->pack->grades->pdata[i],
                       size, NULL))
      g_ptr_array_add (grades, self->pack->grades->pdata[i]);
  return grades;
}

/* A bare number is taken for a price only if it is the right one, since it might be a count. */
static gboolean
figure_is_price (const Phrase *self, const LvArmy *army)
{
  const char *army_id = army ? army->entry.id : NULL;
  const LvUnitType *type = lv_entries_find (self->pack->types, self->ids[LV_NAME_TYPE]);
  const LvGrade *grade = lv_entries_find (self->pack->grades, self->ids[LV_NAME_GRADE]);
  const LvSize *size = lv_entries_find (
      self->pack->sizes, self->ids[LV_NAME_SIZE] ? self->ids[LV_NAME_SIZE] : LV_DEFAULT_SIZE);
  LvFigure price;

  if (type == NULL || grade == NULL || size == NULL
      || !lv_price_unit (self->pack, army_id, type, grade,
                         lv_unit_type_read_size (type, self->pack, size), &price))
    return FALSE;
  for (guint i = 0; i < self->n_upgrades; i++)
    {
      const LvUpgrade *upgrade = lv_entries_find (self->pack->upgrades, self->upgrades[i]);
      price.value += upgrade ? lv_price_item (self->pack, army_id, upgrade->prices).value : 0;
    }
  return self->figure == price.value || self->figure == (gint64) price.value * self->count;
}

typedef enum
{
  UNIT_READ,
  UNIT_UNKNOWN,
  UNIT_LACKS_GRADE,
  UNIT_HAS_FIGURE
} UnitOutcome;

static UnitOutcome
take_unit (Phrase *self, const LvArmy *army)
{
  if (!is_well_formed (self) || !take_names (self, LV_NAMES_OF_UNITS, NULL)
      || self->ids[LV_NAME_TYPE] == NULL || !take_unit_pieces (self))
    return UNIT_UNKNOWN;
  if (self->ids[LV_NAME_GRADE] == NULL)
    {
      g_autoptr (GPtrArray) grades = list_grades (self, army);

      if (grades->len != 1)
        return UNIT_LACKS_GRADE;
      self->ids[LV_NAME_GRADE] = ((const LvEntry *) grades->pdata[0])->id;
    }
  return self->figure == 0 || figure_is_price (self, army) ? UNIT_READ : UNIT_HAS_FIGURE;
}

LvUnit *
lv_phrase_read_unit (const LvLexicon *lexicon, const LvArmy *army, const char *text, guint line,
                     guint *count)
{
  g_auto (Phrase) phrase = phrase_make (lexicon, text);

  if (take_unit (&phrase, army) != UNIT_READ)
    return NULL;
  *count = phrase.count;
  return lv_unit_new (&(LvUnit){ .type = phrase.ids[LV_NAME_TYPE],
                                 .grade = phrase.ids[LV_NAME_GRADE],
                                 .size = phrase.ids[LV_NAME_SIZE],
                                 .upgrades = phrase.upgrades,
                                 .name = phrase.name,
                                 .brigade = phrase.label,
                                 .line = line });
}

/* Whether the words of a Division's @piece say no more than its type, its number and its price. */
static gboolean
is_plain_division (const Phrase *self, const LvPiece *piece, gboolean *has_ordinal)
{
  guint end = piece->first_word + piece->n_words;

  for (guint i = piece->first_word; i < end; i++)
    {
      LvKeyword keyword = lv_keyword_from_key (self->words[i]);

      if (self->known[i] || is_filler (keyword) || keyword == LV_KEYWORD_DIVISION
          || keyword == LV_KEYWORD_ALLY)
        continue;
      if (!is_number (self->words[i]))
        return FALSE;
      if (i + 1 < end && g_str_equal (self->words[i + 1], "x"))
        return FALSE;
      if (!is_price (self, piece, i) && i + 1 < end && !self->known[i + 1]
          && strlen (self->words[i + 1]) <= 3 && !is_number (self->words[i + 1])
          && lv_keyword_from_key (self->words[i + 1]) != LV_KEYWORD_DIVISION)
        {
          *has_ordinal = TRUE;
          i++;
        }
    }
  return TRUE;
}

static gboolean
has_known_word (const Phrase *self, const LvPiece *piece)
{
  for (guint i = piece->first_word; i < piece->first_word + piece->n_words; i++)
    if (self->known[i])
      return TRUE;
  return FALSE;
}

/* "3 Hussars" or "Hussars x3", which are no name for a Division. */
static gboolean
counts_units (const Phrase *self, const LvPiece *piece)
{
  return !lv_phrase_mentions_division (piece->text)
         && (starts_with_count (self, piece)
             || has_times (self->words + piece->first_word, piece->n_words));
}

/* "Cossack Division: 4 Cossacks" names its type twice, and the second time means units. */
static gboolean
repeats_type (const Phrase *self, const LvArmy *army)
{
  gboolean named = FALSE;

  for (guint i = 0; i < self->n_words; i++)
    {
      if (lv_lexicon_match (self->lexicon, LV_NAMES (LV_NAME_DIVISION), army, self->words + i,
                            self->n_words - i)
          == NULL)
        continue;
      if (named && is_number (self->words[i - 1]))
        return TRUE;
      named = TRUE;
    }
  return FALSE;
}

static gboolean
take_division_pieces (Phrase *self)
{
  const char *ordinal = NULL;

  for (guint i = 0; i < self->pieces->pieces->len; i++)
    {
      const LvPiece *piece = lv_pieces_get (self->pieces, i);
      gboolean has_ordinal = FALSE;
      gboolean taken;

      if (take_label (self, i, LV_KEYWORD_GENERAL))
        {
          i++;
          continue;
        }
      if (piece->kind == LV_PIECE_ID)
        taken = is_id_of (piece, LV_NAMES (LV_NAME_DIVISION) | LV_NAMES (LV_NAME_ARMY));
      else if (piece->kind == LV_PIECE_QUOTED)
        taken = set_once (&self->name, piece->text);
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
                && set_once (&self->name, piece->text);
      if (!taken)
        return FALSE;
    }
  set_once (&self->name, ordinal);
  return TRUE;
}

/* The army that the line names, or else @army. */
static const LvArmy *
take_army (Phrase *self, const LvArmy *army)
{
  if (!take_names (self, LV_NAMES (LV_NAME_ARMY), NULL))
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
  g_auto (Phrase) phrase = phrase_make (lexicon, text);
  const LvArmy *own = take_army (&phrase, army);

  if (!is_well_formed (&phrase) || !take_names (&phrase, LV_NAMES (LV_NAME_DIVISION), own)
      || phrase.ids[LV_NAME_DIVISION] == NULL || !take_division_pieces (&phrase)
      || repeats_type (&phrase, own))
    return NULL;
  /* "3 Guard Divisions" */
  if (phrase.n_words > 1 && is_number (phrase.words[0]) && phrase.known[1]
      && !g_str_equal (phrase.words[0], "1") && lv_pieces_get (phrase.pieces, 0)->n_words > 1)
    return NULL;
  return lv_division_new (
      &(LvDivision){ .type = phrase.ids[LV_NAME_DIVISION],
                     .army = own != NULL && own == army ? NULL : phrase.ids[LV_NAME_ARMY],
                     .name = phrase.name,
                     .general = phrase.label,
                     .line = line });
}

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

/* "1, 3 flank march". A plan may name every Division, so this goes by text and not by Phrase. */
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
      if (rest->len == 0 && is_number (words[i]))
        {
          if (n_divisions == 0 || !lv_text_to_int (words[i], 1, n_divisions, &number)
              || !hold_back (held, divisions[number - 1]))
            return FALSE;
        }
      else if (rest->len > 0 || !(is_filler (keyword) || keyword == LV_KEYWORD_DIVISION))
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
  gboolean by_id =
      first != NULL && first->kind == LV_PIECE_ID && is_id_of (first, LV_NAMES (LV_NAME_BATTLE));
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

  for (guint i = 0; i < MIN (pieces->words->len, MAX_WORDS); i++)
    if (is_division_word (pieces->words->pdata[i]))
      return TRUE;
  return FALSE;
}

LvLikeness
lv_phrase_get_likeness (const LvLexicon *lexicon, const char *text)
{
  g_auto (Phrase) phrase = phrase_make (lexicon, text);
  LvNameKinds kinds =
      LV_NAMES_OF_UNITS | (lv_phrase_mentions_division (text) ? LV_NAMES (LV_NAME_DIVISION) : 0);
  guint like = 0, unlike = 0;

  if (has_times (phrase.words, phrase.n_words))
    return LV_LIKE_ENTRY;
  for (guint i = 0; i < phrase.n_words && unlike < MAX_UNLIKE_WORDS; i++)
    {
      const char *word = phrase.words[i];

      if (is_number (word) || strlen (word) <= 2 || is_filler (lv_keyword_from_key (word)))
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
      && lv_lexicon_find_nearest (lexicon, LV_NAMES (LV_NAME_TYPE), NULL, phrase.words,
                                  phrase.n_words, LOOSELY_NEAR)
             != NULL)
    like++;
  return like > 0 ? LV_LIKE_PARTLY : LV_LIKE_PROSE;
}

/* The unit that is most like the line, whose type may be far from it. */
static char *
dup_nearest_unit (const Phrase *self)
{
  static const LvNameKind order[] = { LV_NAME_SIZE, LV_NAME_GRADE, LV_NAME_TYPE, LV_NAME_UPGRADE };
  GString *nearest = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (order); i++)
    {
      const LvName *name =
          lv_lexicon_find_nearest (self->lexicon, LV_NAMES (order[i]), NULL, self->words,
                                   self->n_words, order[i] == LV_NAME_TYPE ? 100 : LOOSELY_NEAR);

      if (name != NULL)
        g_string_append_printf (nearest, order[i] == LV_NAME_UPGRADE ? "%s(%s)" : "%s%s",
                                nearest->len > 0 ? " " : "",
                                lv_pack_name (self->pack, name->entry));
    }
  return g_string_free (nearest, FALSE);
}

static gboolean
fail_unclosed (const char *shown, guint line, GError **error)
{
  return lv_fail (error, LV_ERROR_MALFORMED, line,
                  _ ("A quotation mark in “%s” is never closed. The list may be cut short."),
                  shown);
}

gboolean
lv_phrase_fail_unit (const LvLexicon *lexicon, const LvArmy *army, const char *text, guint line,
                     GError **error)
{
  g_auto (Phrase) phrase = phrase_make (lexicon, text);
  g_autofree char *shown = lv_excerpt_new (text, LV_EXCERPT_LETTERS);
  UnitOutcome outcome = take_unit (&phrase, army);
  g_autofree char *hint = NULL;

  if (phrase.pieces->unclosed)
    return fail_unclosed (shown, line, error);
  if (outcome == UNIT_HAS_FIGURE)
    return lv_fail (error, LV_ERROR_INVALID, line,
                    _ ("In “%1$s”, the %2$d could be a number of units or a price. Write “%2$dx” "
                       "or “%2$d pts”."),
                    shown, phrase.figure);
  if (outcome == UNIT_LACKS_GRADE)
    {
      g_autoptr (GPtrArray) grades = list_grades (&phrase, army);

      hint = lv_entries_dup_choices (phrase.pack, grades->len > 0 ? grades : phrase.pack->grades);
      return lv_fail (error, LV_ERROR_INVALID, line, _ ("“%s” has no grade. Add %s."), shown, hint);
    }
  hint = dup_nearest_unit (&phrase);
  return lv_fail (error, LV_ERROR_INVALID, line,
                  _ ("“%s” cannot be read as a unit. The nearest is “%s”. Give one kind of unit to "
                     "a line, and put its own name in quotation marks."),
                  shown, hint);
}

gboolean
lv_phrase_fail_division (const LvLexicon *lexicon, const LvArmy *army, const char *text, guint line,
                         GError **error)
{
  g_auto (Phrase) phrase = phrase_make (lexicon, text);
  g_autofree char *shown = lv_excerpt_new (text, LV_EXCERPT_LETTERS);
  const LvArmy *own = take_army (&phrase, army);
  const LvName *nearest = lv_lexicon_find_nearest (lexicon, LV_NAMES (LV_NAME_DIVISION), own,
                                                   phrase.words, phrase.n_words, LV_KEY_NEAR);
  g_autofree char *choices = own ? lv_entries_dup_choices (phrase.pack, own->divisions) : NULL;

  if (phrase.pieces->unclosed)
    return fail_unclosed (shown, line, error);
  if (nearest != NULL)
    return lv_fail (error, LV_ERROR_INVALID, line,
                    _ ("“%s” cannot be read as a Division. The nearest is “%s”. Give each Division "
                       "a line, and put its own name in quotation marks."),
                    shown, lv_pack_name (phrase.pack, nearest->entry));
  if (choices == NULL)
    return lv_fail (error, LV_ERROR_INVALID, line,
                    _ ("“%s” cannot be read as a Division, because its army is not known."), shown);
  return lv_fail (error, LV_ERROR_INVALID, line,
                  _ ("“%s” does not give a type of Division that this army has. Write %s."), shown,
                  choices);
}
