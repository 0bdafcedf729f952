#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/rules/lv-prices.h"
#include "core/formats/text/lv-clause.h"
#include "core/formats/text/lv-phrase.h"

/* No player writes more of one unit on a line. */
#define MOST_LIKELY_COUNT 12

/* Accounts for the words of a unit's @piece that are not the pack's. Changes nothing if it fails.
 */
static gboolean
take_unit_words (LvClause *self, const LvPiece *piece)
{
  guint end = piece->first_word + piece->n_words;
  int count = self->count, figure = self->figure;

  for (guint i = piece->first_word; i < end; i++)
    {
      gboolean times_first = !self->known[i] && g_str_equal (self->words[i], "x") && i + 1 < end;
      gboolean times_after = i + 1 < end && g_str_equal (self->words[i + 1], "x");
      int *slot = times_first || times_after || i == 0 ? &count : &figure;

      if (self->known[i] || lv_keyword_is_filler (lv_keyword_from_key (self->words[i])))
        continue;
      if (i == 0 && i + 1 < end && (count = lv_key_to_count (self->words[0])) > 0)
        {
          i += times_after;
          continue;
        }
      if (!lv_word_is_number (self->words[i + times_first]))
        return FALSE;
      if (piece->in_square && piece->n_words == 1)
        lv_text_to_int (self->words[i], 1, G_MAXINT, &self->bracketed);
      if (!times_first && lv_clause_is_price (self, piece, i))
        continue;
      if (*slot != 0 || !lv_text_to_int (self->words[i + times_first], 1, G_MAXINT, slot))
        return FALSE;
      i += times_first || times_after;
    }
  self->count = count;
  self->figure = figure;
  return TRUE;
}

/* A name without quotation marks must stand apart, and be unlike anything else that it could be: a
 * slip for an upgrade, or a second unit on the line. */
static gboolean
can_be_unit_name (const LvClause *self, const LvPiece *piece)
{
  if (piece->after_comma || piece->in_square || g_unichar_islower (g_utf8_get_char (piece->text)))
    return FALSE;
  /* "(S)" is short for something. */
  if (lv_clause_starts_with_count (self, piece) || g_utf8_strlen (piece->text, -1) <= 2)
    return FALSE;
  for (guint i = piece->first_word; i < piece->first_word + piece->n_words; i++)
    if (self->known[i] || g_str_equal (self->words[i], "x")
        || lv_keyword_from_key (self->words[i]) == LV_KEYWORD_DIVISION
        || lv_lexicon_is_near (self->lexicon, LV_NAMES_OF_UNITS, self->words[i]))
      return FALSE;
  return TRUE;
}

static gboolean
take_unit_pieces (LvClause *self)
{
  for (guint i = 0; i < self->pieces->pieces->len; i++)
    {
      const LvPiece *piece = lv_pieces_get (self->pieces, i);
      gboolean taken;

      if (lv_clause_take_label (self, i, LV_KEYWORD_BRIGADE))
        {
          i++;
          continue;
        }
      if (piece->kind == LV_PIECE_ID)
        taken = lv_piece_is_id_of (piece, LV_NAMES_OF_UNITS);
      else if (piece->kind == LV_PIECE_QUOTED)
        taken = lv_clause_set_once (&self->name, piece->text);
      else
        taken =
            take_unit_words (self, piece)
            || (can_be_unit_name (self, piece) && lv_clause_set_once (&self->name, piece->text));
      if (!taken)
        return FALSE;
    }
  return TRUE;
}

/* The grades that the unit's type comes in. */
static GPtrArray *
list_grades (const LvClause *self, const LvArmy *army)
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

/* Of one such unit; -1 if it has none. */
static int
get_price (const LvClause *self, const LvArmy *army)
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
    return -1;
  for (guint i = 0; i < self->n_upgrades; i++)
    {
      const LvUpgrade *upgrade = lv_entries_find (self->pack->upgrades, self->upgrades[i]);
      price.value += upgrade ? lv_price_item (self->pack, army_id, upgrade->prices).value : 0;
    }
  return price.value;
}

/* The number that could be either a count or a price, or 0. A bare one is a price only if it is
 * the right one. One in brackets may be out of date, so it is doubted only if it is far too low. */
static int
find_doubtful_figure (const LvClause *self, const LvArmy *army)
{
  gint64 price = self->figure != 0 || self->bracketed != 0 ? get_price (self, army) : -1;

  if (self->figure != 0 && self->figure != price && self->figure != price * self->count)
    return self->figure;
  if (self->count == 0 && self->bracketed > 1 && self->bracketed <= MOST_LIKELY_COUNT
      && 2 * (gint64) self->bracketed < price)
    return self->bracketed;
  return 0;
}

typedef enum
{
  UNIT_READ,
  UNIT_UNKNOWN,
  UNIT_LACKS_GRADE,
  UNIT_HAS_FIGURE
} UnitOutcome;

static UnitOutcome
take_unit (LvClause *self, const LvArmy *army)
{
  if (!lv_clause_is_well_formed (self) || !lv_clause_take_names (self, LV_NAMES_OF_UNITS, NULL)
      || self->ids[LV_NAME_TYPE] == NULL || !take_unit_pieces (self))
    return UNIT_UNKNOWN;
  if (self->ids[LV_NAME_GRADE] == NULL)
    {
      g_autoptr (GPtrArray) grades = list_grades (self, army);

      if (grades->len != 1)
        return UNIT_LACKS_GRADE;
      self->ids[LV_NAME_GRADE] = ((const LvEntry *) grades->pdata[0])->id;
    }
  return find_doubtful_figure (self, army) == 0 ? UNIT_READ : UNIT_HAS_FIGURE;
}

LvUnit *
lv_phrase_read_unit (const LvLexicon *lexicon, const LvArmy *army, const char *text, guint line,
                     guint *count)
{
  g_auto (LvClause) clause = lv_clause_make (lexicon, text);

  if (take_unit (&clause, army) != UNIT_READ)
    return NULL;
  *count = clause.count;
  return lv_unit_new (&(LvUnit){ .type = clause.ids[LV_NAME_TYPE],
                                 .grade = clause.ids[LV_NAME_GRADE],
                                 .size = clause.ids[LV_NAME_SIZE],
                                 .upgrades = clause.upgrades,
                                 .name = clause.name,
                                 .brigade = clause.label,
                                 .line = line });
}

/* The unit that is most like the line, whose type may be far from it. */
static char *
dup_nearest_unit (const LvClause *self)
{
  static const LvNameKind order[] = { LV_NAME_SIZE, LV_NAME_GRADE, LV_NAME_TYPE, LV_NAME_UPGRADE };
  GString *nearest = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (order); i++)
    {
      const LvName *name = lv_lexicon_find_nearest (
          self->lexicon, LV_NAMES (order[i]), NULL, self->words, self->n_words,
          order[i] == LV_NAME_TYPE ? 100 : LV_KEY_LOOSELY_NEAR);

      if (name != NULL)
        g_string_append_printf (nearest, order[i] == LV_NAME_UPGRADE ? "%s(%s)" : "%s%s",
                                nearest->len > 0 ? " " : "",
                                lv_pack_name (self->pack, name->entry));
    }
  return g_string_free (nearest, FALSE);
}

gboolean
lv_phrase_fail_unit (const LvLexicon *lexicon, const LvArmy *army, const char *text, guint line,
                     GError **error)
{
  g_auto (LvClause) clause = lv_clause_make (lexicon, text);
  g_autofree char *shown = lv_excerpt_new (text, LV_EXCERPT_LETTERS);
  UnitOutcome outcome = take_unit (&clause, army);
  g_autofree char *hint = NULL;

  if (clause.pieces->unclosed)
    return lv_clause_fail_unclosed (shown, line, error);
  if (outcome == UNIT_HAS_FIGURE)
    return lv_fail (error, LV_ERROR_INVALID, line,
                    _ ("In “%1$s”, the %2$d could be a number of units or a price. Write “%2$dx” "
                       "or “%2$d pts”."),
                    shown, find_doubtful_figure (&clause, army));
  if (outcome == UNIT_LACKS_GRADE)
    {
      g_autoptr (GPtrArray) grades = list_grades (&clause, army);

      hint = lv_entries_dup_choices (clause.pack, grades->len > 0 ? grades : clause.pack->grades);
      return lv_fail (error, LV_ERROR_INVALID, line, _ ("“%s” has no grade. Add %s."), shown, hint);
    }
  hint = dup_nearest_unit (&clause);
  return lv_fail (error, LV_ERROR_INVALID, line,
                  _ ("“%s” cannot be read as a unit. The nearest is “%s”. Give one kind of unit to "
                     "a line, and put its own name in quotation marks."),
                  shown, hint);
}
