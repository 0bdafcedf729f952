#include "core/formats/rulebook/lv-rulebook-headings.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/formats/lv-format.h"
#include "core/formats/pdf/lv-pdf-read.h"
#include "core/packs/lv-division-types.h"

/* Tells what each passage of a rulebook is. */

#define MOST_WORDS_IN_HEADING 6
#define MOST_STRANGE_WORDS 3 /* in a line that is not prose */
#define IS_YEAR(n) ((n) >= 1600 && (n) < 2000)

typedef enum
{
  KIND_OTHER,
  KIND_ARMY,
  KIND_POSSIBLE_ARMY,
  KIND_NAME, /* of an army or a Division, or a mere heading: what follows it tells */
  KIND_DIVISION,
  KIND_DIVISION_DETAIL, /* "At most one per army" */
  KIND_SLOT,
  KIND_PRICES,
  KIND_PRICES_HEADING,
} Kind;

/* What sorts of words a passage has. */
typedef struct
{
  const char *army;
  guint n_words;
  guint n_plain;   /* that may stand round an army's name */
  guint n_strange; /* that no list has */
  guint n_troops;  /* that describe a unit */
  guint n_numbers;
  gboolean says_division;
  gboolean says_points;
  gboolean says_rules; /* as a page's heading does */
  gboolean names_formation;
  gboolean names_officer;
  gboolean names_type;
  gboolean describes_unit;
} Census;

static Census
take_census (const GArray *tokens)
{
  Census c = { 0 };

  for (guint i = 0; i < tokens->len; i++)
    {
      const LvToken *token = lv_tokens_at (tokens, i);

      c.n_numbers += token->kind == LV_TOKEN_NUMBER && !IS_YEAR (token->value)
                     && !(i > 0 && IS_YEAR (token[-1].value));
      if (token->kind != LV_TOKEN_WORD)
        continue;

      c.army = c.army != NULL ? c.army : lv_token_get_army (token);
      c.n_words++;
      c.n_plain += lv_token_get_army (token) != NULL
                   || lv_token_has_cue (token, LV_CUES (LIST) | LV_CUES (FILLER) | LV_CUES (OF));
      c.n_strange += (!token->known && !token->capital)
                     || lv_token_has_cue (token, LV_CUES (CHAT) | LV_CUES (VERB));
      c.says_division |= lv_token_has_cue (token, LV_CUES (DIVISION))
                         || token->meaning.ids[LV_NAME_DIVISION] != NULL;
      c.says_points |= lv_token_has_cue (token, LV_CUES (POINTS));
      c.says_rules |= lv_token_has_cue (token, LV_CUES (EVENT));
      c.names_formation |= lv_token_names_formation (token);
      c.names_officer |= lv_token_has_cue (token, LV_CUES (GENERAL) | LV_CUES (COMMANDER));
      c.names_type |= lv_token_names_type (token);
      c.n_troops += lv_token_describes_unit (token);
      c.describes_unit |=
          lv_token_describes_unit (token) && !lv_token_has_cue (token, LV_CUES (UNIT));
    }

  return c;
}

static Kind
classify (const LvPassage *passage, const Census *c)
{
  gboolean is_short = c->n_words <= MOST_WORDS_IN_HEADING && c->n_strange <= 1;

  if (c->n_strange > MOST_STRANGE_WORDS)
    return KIND_OTHER;
  if (c->n_words == 0 && c->n_numbers == 0
      && (passage->counts_as != NULL || (passage->min == 0 && passage->range != LV_RANGE_NONE)))
    return KIND_DIVISION_DETAIL;
  if (c->names_officer && !c->names_type)
    return c->n_numbers > 0 ? KIND_PRICES : KIND_OTHER;
  if (c->says_division && is_short && !(c->says_points && passage->range == LV_RANGE_NONE))
    return KIND_DIVISION;
  if (passage->range != LV_RANGE_NONE)
    return c->says_division || (!c->describes_unit && !is_short) ? KIND_OTHER : KIND_SLOT;
  if (c->n_numbers > 0)
    return c->describes_unit ? KIND_PRICES : KIND_OTHER;
  if (!is_short || c->n_words == 0 || c->says_rules)
    return KIND_OTHER;
  if (c->army != NULL && c->n_plain == c->n_words)
    return KIND_ARMY;
  return c->says_points ? KIND_PRICES_HEADING : KIND_NAME;
}

static Kind
peek (const LvRulebookReader *self, const GPtrArray *passages, guint index, Census *census)
{
  if (index >= passages->len)
    return KIND_OTHER;

  g_autoptr (GArray) tokens =
      lv_rulebook_tokenise (self, ((const LvPassage *) passages->pdata[index])->rest);

  *census = take_census (tokens);
  return classify (passages->pdata[index], census);
}

/* "Advance Guard (max 1)" has a range like a slot's, but stands where a heading does. */
static gboolean
is_limited_heading (const LvRulebookReader *self, const GPtrArray *passages, guint index)
{
  const LvPassage *passage = index + 1 < passages->len ? passages->pdata[index] : NULL;
  const LvPassage *next = passage != NULL ? passages->pdata[index + 1] : NULL;
  Census census;

  return passage != NULL
         && g_regex_match_simple ("^\\s*\\pL[^(]*\\((?:max|0.1\\))[^()]*\\)?:?$", passage->text,
                                  G_REGEX_CASELESS, 0)
         && peek (self, passages, index + 1, &census) == KIND_SLOT
         && (g_ascii_isdigit (*lv_text_skip_space (next->text))
             || (passage->after_gap && !g_str_has_suffix (next->text, ")")));
}

/* A name above a slot, inside a Division: another Division, or a heading such as "Support"? */
static gboolean
begins_division (LvRulebookReader *self, const Census *census)
{
  const char *text = self->passage->rest;
  LvQuestion *question;

  if (self->slots == NULL || census->names_formation
      || (self->passage->after_gap && !g_str_has_suffix (text, ":") && self->slots->len > 0))
    return TRUE;
  if (self->slots->len == 0)
    return FALSE;

  question = lv_rulebook_question_new (self, "heading", text,
                                       _ ("Does “%s” begin another Division?"), text);
  lv_question_add_choice (question, g_strdup ("within"),
                          g_strdup (_ ("No, it is a heading within the one above")));
  lv_question_add_choice (question, g_strdup ("division"),
                          g_strdup (_ ("Yes, it is a Division’s name")));
  return g_str_equal (lv_rulebook_ask (self, question), "division");
}

/* What KIND_NAME comes to; KIND_NAME itself for a heading that changes nothing. */
static Kind
place_name (LvRulebookReader *self, const GPtrArray *passages, guint index, const Census *census)
{
  Census other;
  guint at = index + 1;

  while (at < passages->len && peek (self, passages, at, &other) == KIND_OTHER)
    at++;

  Kind next = peek (self, passages, at, &other);
  gboolean heads_division =
      next == KIND_DIVISION || is_limited_heading (self, passages, at)
      || (next == KIND_NAME && peek (self, passages, at + 1, &other) == KIND_SLOT);

  if (!heads_division && (next == KIND_SLOT || next == KIND_DIVISION_DETAIL))
    return begins_division (self, census) ? KIND_DIVISION : KIND_NAME;

  /* An army's name may have a subtitle. Above prose, a name may as well be "Notes". */
  if (heads_division && !census->describes_unit && census->n_plain < census->n_words
      && !(index > 0 && peek (self, passages, index - 1, &other) == KIND_ARMY))
    return at == index + 1 ? KIND_ARMY : KIND_POSSIBLE_ARMY;
  return (heads_division && at == index + 1) || self->slots == NULL ? KIND_NAME : KIND_OTHER;
}

static gboolean
is_army (LvRulebookReader *self)
{
  const char *text = self->passage->rest;
  LvQuestion *question =
      lv_rulebook_question_new (self, "heading", text, _ ("Is “%s” the name of an army?"), text);

  lv_question_add_choice (question, g_strdup ("no"), g_strdup (_ ("No")));
  lv_question_add_choice (question, g_strdup ("army"), g_strdup (_ ("Yes")));
  return g_str_equal (lv_rulebook_ask (self, question), "army");
}

/* Whether passage @index goes on with a long sentence from the line above. */
static gboolean
is_wrapped (const LvRulebookReader *self, const GPtrArray *passages, guint index)
{
  Census above = { 0 };

  return index > 0 && !self->passage->after_gap
         && peek (self, passages, index - 1, &above) == KIND_OTHER
         && above.n_words > 2 * MOST_WORDS_IN_HEADING
         && !g_str_has_suffix (((const LvPassage *) passages->pdata[index - 1])->text, ".");
}

/* Nothing that could bear on a slot or a price is passed over unseen. */
static void
pass_over (LvRulebookReader *self, const Census *census, gboolean wrapped)
{
  const LvPassage *passage = self->passage;
  const char *text = lv_text_skip_space (passage->text);
  gboolean has_number = passage->range != LV_RANGE_NONE || census->n_numbers > 0;
  /* Each Division has its General anyway. */
  gboolean is_officer =
      census->names_officer
      && (self->slots == NULL || passage->range == LV_RANGE_NONE || census->n_words > 2);
  /* Neither prose, nor a mere heading such as "Cavalry". */
  gboolean is_entry = !wrapped && census->n_strange <= MOST_STRANGE_WORDS
                      && census->n_words <= MOST_WORDS_IN_HEADING
                      && census->n_troops < census->n_words;

  if (self->slots != NULL
      && (census->describes_unit || passage->range == LV_RANGE_STATED
          || (census->says_division && has_number)))
    lv_rulebook_refuse (self, _ ("Write a slot as the least and the most, and then the troops."));
  else if ((is_officer || census->describes_unit) && is_entry)
    lv_rulebook_refuse (self, _ ("Write a price as a grade, a unit type and its points."));
  else if (is_officer || census->describes_unit || (census->says_points && has_number))
    {
      LvQuestion *question =
          lv_rulebook_question_new (self, "unread", text, _ ("“%s” is passed over."), text);

      lv_question_add_choice (question, g_strdup (LV_KEY_LEAVE_OUT), g_strdup (_ ("Leave it out")));
      lv_rulebook_assume (self, question);
    }
}

static void
read_passage (LvRulebookReader *self, LvHeadings *headings, const GPtrArray *passages, guint index)
{
  const LvPassage *passage = self->passage = passages->pdata[index];
  g_autoptr (GArray) tokens = lv_rulebook_tokenise (self, passage->rest);
  Census census = take_census (tokens);
  Kind kind = classify (passage, &census);

  if (kind != KIND_DIVISION && lv_rulebook_read_grid_row (self))
    return;

  gboolean is_grid_head = lv_rulebook_read_grid_head (self);

  if (is_grid_head)
    kind = KIND_PRICES_HEADING;
  else if (kind == KIND_SLOT && is_limited_heading (self, passages, index))
    kind = KIND_DIVISION;
  else if (kind == KIND_NAME)
    kind = place_name (self, passages, index, &census);

  if (kind == KIND_POSSIBLE_ARMY && is_army (self))
    kind = KIND_ARMY;
  if (kind == KIND_ARMY || kind == KIND_DIVISION)
    g_array_set_size (self->grid, 0);

  if (kind == KIND_ARMY)
    lv_headings_begin_army (headings, census.n_plain == census.n_words ? census.army : NULL);
  else if (kind == KIND_DIVISION)
    lv_headings_begin_division (headings, tokens);
  else if (kind == KIND_PRICES_HEADING && self->slots != NULL && self->slots->len > 0)
    lv_headings_end_division (headings);
  else if (kind == KIND_PRICES)
    lv_rulebook_read_prices (self,
                             passage->range == LV_RANGE_EXACT ? passage->rest : passage->text);
  else if (kind == KIND_DIVISION_DETAIL && self->slots != NULL)
    {
      headings->max = passage->range != LV_RANGE_NONE ? passage->max : headings->max;
      headings->counts_as = passage->counts_as != NULL ? passage->counts_as : headings->counts_as;
    }
  else if (kind == KIND_SLOT && self->slots != NULL)
    lv_rulebook_read_slot (self, tokens);
  else if (kind == KIND_SLOT && census.names_type)
    lv_rulebook_refuse (self, _ ("No Division’s name stands above it."));
  else if (kind == KIND_OTHER || (self->slots == NULL && !is_grid_head && census.describes_unit))
    pass_over (self, &census, is_wrapped (self, passages, index));
}

static void
row_free (LvRulebookRow *self)
{
  g_free (self->title);
  g_free (self->details);
  g_free (self);
}

static int
compare_questions (gconstpointer a, gconstpointer b)
{
  return (int) (*(LvQuestion *const *) a)->line - (int) (*(LvQuestion *const *) b)->line;
}

static void
read_passages (LvRulebook *book, const GPtrArray *passages, const LvLexicon *lexicon,
               const char *army, GHashTable *answers)
{
  g_autoptr (GHashTable) asked = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) priced = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GStringChunk) strings = g_string_chunk_new (1024);
  g_autoptr (GArray) grid = g_array_new (FALSE, FALSE, sizeof (LvGridColumn));
  LvRulebookReader self = { book,
                            book->pack,
                            lexicon,
                            answers,
                            asked,
                            strings,
                            .army = lv_entries_find (book->pack->armies, army),
                            .grid = grid,
                            .priced = priced };
  g_auto (LvHeadings) headings = { 0 };

  lv_headings_init (&headings, &self);
  for (guint i = 0; i < passages->len; i++)
    read_passage (&self, &headings, passages, i);
  lv_headings_finish (&headings);
}

LvRulebook *
lv_rulebook_read (const char *text, const LvPack *pack, const char *army, GHashTable *answers,
                  GError **error)
{
  g_autoptr (LvLexicon) lexicon = lv_lexicon_new (pack);
  g_autoptr (GPtrArray) passages = lv_passages_split (text, lexicon, error);
  g_autoptr (LvRulebook) book = NULL;

  if (passages == NULL)
    return NULL;

  book = g_new0 (LvRulebook, 1);
  book->pack = lv_pack_copy (pack);
  book->rows = g_ptr_array_new_with_free_func ((GDestroyNotify) row_free);
  book->questions = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_question_free);
  read_passages (book, passages, lexicon, army, answers);
  lv_pack_seal (book->pack);
  g_ptr_array_sort (book->questions, compare_questions);

  if (book->n_divisions + book->n_prices + book->n_doubts > 0
      || (answers != NULL && g_hash_table_size (answers) > 0))
    return g_steal_pointer (&book);

  lv_fail (error, LV_ERROR_WRONG_KIND, 0,
           _ ("The text has no Division lists and no prices. Give an army’s name, then each "
              "Division’s name, and a line for each slot."));
  return NULL;
}

void
lv_rulebook_free (LvRulebook *self)
{
  lv_pack_unref (self->pack);
  g_ptr_array_unref (self->rows);
  g_ptr_array_unref (self->questions);
  g_free (self);
}

char *
lv_rulebook_dup_summary (const LvRulebook *self)
{
  g_autofree char *divisions = g_strdup_printf (
      LV_N ("%u Division type", "%u Division types", self->n_divisions), self->n_divisions);
  g_autofree char *prices =
      g_strdup_printf (LV_N ("%u price", "%u prices", self->n_prices), self->n_prices);

  if (self->n_prices == 0 || self->n_divisions == 0)
    return self->n_prices == 0 ? g_steal_pointer (&divisions) : g_steal_pointer (&prices);
  return lv_text_join_and ((const char *const[]){ divisions, prices, NULL });
}

char *
lv_rulebook_extract (GBytes *file, const char *pages, GError **error)
{
  g_auto (GStrv) ends = pages != NULL ? g_regex_split_simple ("-|–", pages, 0, 0) : NULL;
  int first, last;

  if (pages == NULL)
    return lv_format_dup_text (file, error);

  if (!lv_pdf_sniff (file))
    lv_fail (error, LV_ERROR_WRONG_KIND, 0, _ ("Only a PDF has pages to choose."));
  else if (ends[0] == NULL || g_strv_length (ends) > 2
           || !lv_text_to_int (ends[0], 1, G_MAXINT, &first)
           || !lv_text_to_int (ends[ends[1] != NULL], first, G_MAXINT, &last))
    lv_fail (error, LV_ERROR_INVALID, 0,
             _ ("Give the pages as one number, or as the first and the last: 12-14."));
  else
    return lv_pdf_extract_pages (file, first, last, error);

  return NULL;
}
