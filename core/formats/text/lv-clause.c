#include "core/formats/text/lv-clause.h"

#include "core/formats/text/lv-quoting.h"

#include <string.h>

/* "A fine big regiment": how far what is counted may stand from an article. */
#define ARTICLE_REACH 4

/* More unknown words than these are a remark, and no name or misspelling. */
#define MOST_ODD_WORDS 2

/* Above this, a number before a unit is surely not its count. */
#define MOST_POSSIBLE_COUNT 30

typedef struct
{
  GPtrArray *sentences;
  const LvLine *line;
  const LvToken *first; /* of the line */
  const LvToken *end;
  GArray *clauses; /* of the sentence that is being cut */
  LvClause clause; /* being read; `first` is NULL between clauses */
  gboolean starts_line;
} Cutter;

static const LvToken *
peek (const Cutter *self, const LvToken *token, int step)
{
  gssize index = (token - self->first) + step;

  return index >= 0 && index < self->end - self->first ? token + step : NULL;
}

/* The neighbour, past the full stop of an abbreviation. */
static const LvToken *
beside (const Cutter *self, const LvToken *token, int step)
{
  const LvToken *other = peek (self, token, step);

  return lv_token_is_mark (other, "'") ? peek (self, other, step) : other;
}

static gboolean
measures (const LvToken *token)
{
  return lv_token_has_role (token, LV_WORD_BASES) || lv_token_has_role (token, LV_WORD_STRENGTH)
         || lv_token_has_cue (token, LV_CUES (POINTS));
}

static gboolean
has_content (const LvClause *clause)
{
  return clause->troops.n_words > 0 || clause->formation != NULL || clause->officer != NULL
         || lv_troops_has_details (&clause->troops);
}

static gboolean
article_counts (const Cutter *self, const LvToken *article)
{
  const LvToken *token = article;

  for (guint i = 0;
       i < ARTICLE_REACH && lv_token_is (token = beside (self, token, 1), LV_TOKEN_WORD); i++)
    if (lv_token_describes_unit (token) || lv_token_names_formation (token))
      return TRUE;
    else if (token->known && token->meaning.word == NULL && lv_token_get_army (token) == NULL
             && !lv_token_has_cue (token, LV_CUES (FILLER) | LV_CUES (ADD)))
      break;
  return FALSE;
}

/* Whether @token is a count that stands before what it counts. */
static gboolean
leads_count (const Cutter *self, const LvToken *token)
{
  const LvToken *before = beside (self, token, -1);
  const LvToken *next = peek (self, token, 1);

  if (lv_token_has_cue (token, LV_CUES (ARTICLE)))
    return article_counts (self, token)
           && !(lv_token_has_cue (before, LV_CUES (VERB)) && has_content (&self->clause)
                && self->clause.formation == NULL && self->clause.officer == NULL);
  if (token->kind != LV_TOKEN_NUMBER || lv_token_is_mark (before, "@")
      || lv_token_has_cue (before, LV_CUES (QUANTITY))
      || (before != NULL && before->meaning.ids[LV_NAME_STAT] != NULL)
      || (lv_token_is (before, LV_TOKEN_TIMES) && before > self->first
          && self->clause.first != NULL))
    return FALSE;
  if (lv_token_is (next, LV_TOKEN_TIMES))
    {
      const LvToken *further = peek (self, next, 1);

      return further != NULL && further->kind != LV_TOKEN_MARK
             && !lv_token_has_cue (further, LV_CUES (POINTS))
             && (further->kind != LV_TOKEN_NUMBER
                 || lv_token_has_role (peek (self, further, 1), LV_WORD_BASES));
    }
  if (token->value > LV_MOST_LIKELY_COUNT || next == NULL || measures (next)
      || lv_token_has_cue (next, LV_CUES (EACH)))
    return FALSE;
  if (next->kind == LV_TOKEN_NUMBER)
    return lv_token_has_role (peek (self, next, 1), LV_WORD_BASES) && !has_content (&self->clause);
  return next->kind != LV_TOKEN_MARK;
}

static void
take_count (LvClause *clause, const LvToken *token, int count, LvCounting counting)
{
  LvTroops troops = { .counting = counting,
                      .count = MAX (count, 0),
                      .odd = count < 0 ? token : NULL };

  lv_troops_merge (&clause->troops, &troops, token);
}

/* "4 x 40", "40 x 4", "x2" or "@ 40 x 2". */
static void
take_factor (Cutter *self, const LvToken *token, const LvToken *other)
{
  gboolean is_price =
      lv_token_is (other, LV_TOKEN_NUMBER)
      && (token->value > other->value || (token->value == other->value && other < token));

  if (is_price
      || (token->value > LV_MOST_LIKELY_COUNT && has_content (&self->clause)
          && self->clause.troops.counting != LV_UNCOUNTED))
    lv_troops_add_price (&self->clause.troops, token->value);
  else
    take_count (&self->clause, token, token->value, LV_COUNTED_BY_TIMES);
}

static void
take_number (Cutter *self, const LvToken *token)
{
  LvTroops *troops = &self->clause.troops;
  const LvToken *before = beside (self, token, -1);
  const LvToken *next = peek (self, token, 1);
  gboolean labelled = before != NULL && before >= self->clause.first
                      && !lv_token_is (peek (self, before, -1), LV_TOKEN_NUMBER);
  gboolean is_called_price =
      lv_token_has_cue (next, LV_CUES (POINTS) | LV_CUES (EACH)) || lv_token_is_mark (before, "@=")
      || (lv_token_is_mark (before, "+") && (next == NULL || next->kind == LV_TOKEN_MARK))
      || (labelled && lv_token_has_cue (before, LV_CUES (POINTS)));

  if (lv_token_has_role (next, LV_WORD_BASES)
      || (labelled && lv_token_has_role (before, LV_WORD_BASES)))
    lv_troops_merge (troops, &(LvTroops){ .bases = token->value }, token);
  else if (lv_token_has_role (next, LV_WORD_STRENGTH)
           || (labelled && lv_token_has_role (before, LV_WORD_STRENGTH)))
    return;
  else if (labelled && before->meaning.ids[LV_NAME_STAT] != NULL)
    {
      troops->stat = before->meaning.ids[LV_NAME_STAT];
      troops->stat_value = token->value;
    }
  else if (lv_token_has_cue (before, LV_CUES (QUANTITY)))
    take_count (&self->clause, token, token->value, LV_COUNTED_BY_TIMES);
  else if (leads_count (self, token))
    {
      take_count (&self->clause, token, token->value,
                  lv_token_is (next, LV_TOKEN_TIMES) ? LV_COUNTED_BY_TIMES : LV_COUNTED_BY_NUMBER);
      self->clause.partitive |= lv_token_has_cue (next, LV_CUES (INCLUDING) | LV_CUES (OF_THE)
                                                            | LV_CUES (WITH) | LV_CUES (VERB));
    }
  else if (lv_token_is (next, LV_TOKEN_TIMES) || lv_token_is (before, LV_TOKEN_TIMES))
    take_factor (self, token, peek (self, token, lv_token_is (next, LV_TOKEN_TIMES) ? 2 : -2));
  else if (!is_called_price && token->value <= LV_MOST_LIKELY_COUNT)
    lv_troops_merge (troops, &(LvTroops){ .figure = token }, token);
  else if (!is_called_price && token == self->clause.first && lv_token_describes_unit (next))
    troops->other_count = token->value <= MOST_POSSIBLE_COUNT ? token->value : 0;
  else
    lv_troops_add_price (troops, token->value);
}

static void
take_unknown (Cutter *self, const LvToken *token)
{
  LvClause *clause = &self->clause;
  const LvToken *before = beside (self, token, -1);

  /* "(S)" is short for something. */
  gboolean is_initial = token->end - token->start == 1
                        && !lv_token_is (beside (self, token, 1), LV_TOKEN_WORD)
                        && !lv_token_is_mark (peek (self, token, 1), "'");
  gboolean in_name =
      token > clause->first && lv_token_has_cue (before, LV_CUES (OF) | LV_CUES (OF_THE));

  if (!is_initial && (token->capital || in_name))
    clause->n_names++;
  else if (clause->n_unknown++ == 0 && clause->troops.odd == NULL)
    clause->troops.odd = token;
}

/* "Artillery of the 1st Division" is no Division. Units that are counted and said to be another
 * formation's may stand in the wrong place. */
static gboolean
is_referred_to (LvClause *clause, const LvToken *formation)
{
  gboolean has_type = FALSE;

  for (const LvToken *token = clause->first; token < formation; token++)
    {
      if (has_type && lv_token_has_cue (token, LV_CUES (OF) | LV_CUES (OF_THE)))
        {
          if (clause->troops.counting != LV_UNCOUNTED && clause->troops.odd == NULL)
            clause->troops.odd = formation;
          clause->n_ordinals = 0;
          return TRUE;
        }
      has_type |= lv_token_names_type (token);
    }
  return FALSE;
}

static void
take_word (Cutter *self, const LvToken *token)
{
  LvClause *clause = &self->clause;
  const LvToken *before = token > clause->first ? beside (self, token, -1) : NULL;
  const LvToken *next = beside (self, token, 1);
  const char *upgrade = token->meaning.ids[LV_NAME_UPGRADE];

  if (!token->known
      || (token->end - token->start == 1 && token->capital && !lv_token_is (next, LV_TOKEN_WORD)
          && !lv_token_is_mark (next, ":")
          && (before == NULL || before->end + strlen ("’") < token->start || before->end[0] == ' ')
          && !lv_token_has_cue (token, LV_CUES (POINTS))))
    {
      take_unknown (self, token);
      return;
    }
  /* "No lances" and "no upgrades" take nothing back. */
  if (lv_token_has_cue (token, LV_CUES (NOT)) && next != NULL
      && (next->meaning.ids[LV_NAME_UPGRADE] != NULL || lv_token_has_cue (next, LV_CUES (FILLER)))
      && !g_str_equal (next->text, "the"))
    return;
  if (upgrade != NULL && lv_token_has_cue (before, LV_CUES (WITHOUT) | LV_CUES (NOT)))
    clause->troops.without = upgrade;
  else if (lv_token_has_cue (before, LV_CUES (WITHOUT)) && lv_token_describes_unit (token))
    clause->cues |= LV_CUES (NOT);
  else
    lv_troops_add_word (&clause->troops, token);

  if (leads_count (self, token))
    take_count (clause, token, 1, LV_COUNTED_BY_ARTICLE);
  clause->cues |= (LvCues) 1 << token->meaning.cue;
  if (clause->formation == NULL && lv_token_names_formation (token) && !lv_token_names_type (token)
      && !is_referred_to (clause, token))
    clause->formation = token;
  if (clause->officer == NULL
      && (lv_token_names_officer (token) || token->meaning.cue == LV_CUE_LED_BY))
    clause->officer = token;
  if (clause->verb == NULL && token->meaning.cue == LV_CUE_VERB)
    clause->verb = token;
  if (clause->army == NULL)
    clause->army = lv_token_get_army (token);
  clause->n_epithets += lv_token_has_role (token, LV_WORD_PLAIN) && !lv_token_describes_unit (token)
                        && lv_token_get_army (token) == NULL;
}

static void
take_token (Cutter *self, const LvToken *token)
{
  LvClause *clause = &self->clause;

  if (clause->first == NULL)
    clause->first = token;
  clause->end = token + 1;
  if (token->kind == LV_TOKEN_WORD)
    take_word (self, token);
  else if (token->kind == LV_TOKEN_NUMBER)
    take_number (self, token);
  else if (token->kind == LV_TOKEN_ORDINAL)
    clause->n_ordinals++;
  else if (token->kind == LV_TOKEN_QUOTATION && clause->quotation == NULL)
    clause->quotation = token;
}

static void
end_clause (Cutter *self, LvLink link)
{
  LvClause *clause = &self->clause;
  gboolean is_empty = clause->first == NULL;

  if (!is_empty)
    g_array_append_val (self->clauses, *clause);

  /* In ", and" the word tells more, and in "), (" the comma. */
  if (is_empty && (link == LV_LINK_NONE || (clause->link != LV_LINK_NONE && link >= LV_LINK_DASH)))
    link = clause->link;
  *clause = (LvClause){ .link = link, .depth = clause->depth };
}

static void
end_sentence (Cutter *self, const LvToken *last)
{
  LvSentence *sentence;

  end_clause (self, LV_LINK_NONE);
  self->clause = (LvClause){ 0 };
  if (self->clauses->len == 0)
    return;
  sentence = g_new0 (LvSentence, 1);
  sentence->line = self->line;
  sentence->n_clauses = self->clauses->len;
  sentence->clauses = g_array_steal (self->clauses, NULL);
  sentence->starts_line = self->starts_line;
  sentence->last_mark = last->mark;
  for (guint i = 0; i < sentence->n_clauses; i++)
    {
      sentence->cues |= sentence->clauses[i].cues;
      sentence->n_counts +=
          sentence->clauses[i].depth == 0 && lv_clause_counts_units (&sentence->clauses[i]);
    }
  g_ptr_array_add (self->sentences, sentence);
  self->starts_line = FALSE;
}

static gboolean
formation_follows (const Cutter *self, const LvToken *token)
{
  while (lv_token_is (token = peek (self, token, 1), LV_TOKEN_WORD)
         || lv_token_is (token, LV_TOKEN_ORDINAL))
    if (lv_token_names_formation (token))
      return TRUE;
  return FALSE;
}

/* "Sorry, here it is again:" ends at its colon. */
static gboolean
is_introduction (const Cutter *self)
{
  LvCues cues = self->clause.cues;
  gboolean has_units = self->clause.formation != NULL || lv_clause_counts_units (&self->clause);

  for (guint i = 0; i < self->clauses->len; i++)
    {
      const LvClause *clause = &g_array_index (self->clauses, LvClause, i);

      cues |= clause->cues;
      has_units |= clause->formation != NULL || lv_clause_counts_units (clause);
    }
  if (has_units || (cues & (LV_CUES (TOTAL) | LV_CUES (POSTSCRIPT) | LV_CUES (LIMIT))) != 0)
    return FALSE;
  return (cues & (LV_CUES (REVISED) | LV_CUES (LIST))) != 0
         || ((cues & LV_CUES (CHAT)) != 0 && (cues & LV_CUES_OF_CHANGE) == 0);
}

static void
cut_at_mark (Cutter *self, const LvToken *token)
{
  LvClause *clause = &self->clause;
  const LvToken *next = peek (self, token, 1);

  switch (token->mark)
    {
    case LV_MARK_ABBREVIATION:
      if (clause->depth == 0
          && (has_content (clause) || clause->n_names + clause->n_unknown > 0
              || clause->troops.n_prices > 0)
          && next != NULL && next->capital && !lv_token_names_officer (token - 1)
          && (lv_token_has_cue (next, LV_CUES_OF_COMMENT | LV_CUES (ALL) | LV_CUES (EVERYTHING)
                                          | LV_CUES (TOTAL) | LV_CUES (ARTICLE) | LV_CUES (FILLER))
              || (token[-1].known && clause->formation == NULL
                  && clause->troops.counting != LV_UNCOUNTED && formation_follows (self, token))
              || lv_token_has_cue (token - 1, LV_CUES (POINTS) | LV_CUES (LIST) | LV_CUES (CHAT))))
        end_sentence (self, token);
      break;
    case '.':
    case '!':
    case '?':
      if (clause->depth == 0)
        end_sentence (self, token);
      else if (token->mark == '?')
        clause->cues |= LV_CUES (MAYBE);
      break;
    case '(':
    case '[':
      end_clause (self, LV_LINK_BRACKET);
      clause->depth++;
      break;
    case ')':
    case ']':
      end_clause (self, LV_LINK_NONE);
      clause->depth -= clause->depth > 0;
      clause->link = LV_LINK_NONE;
      break;
    case ':':
      if (clause->depth == 0 && is_introduction (self))
        end_sentence (self, token);
      else
        end_clause (self, LV_LINK_COLON);
      break;
    case ',':
    case '/':
      end_clause (self, LV_LINK_COMMA);
      break;
    case '&':
    case '+':
      end_clause (self, token->mark == '&' ? LV_LINK_AND : LV_LINK_PLUS);
      break;
    case '#':
      break;
    default:
      end_clause (self, LV_LINK_DASH);
    }
}

/* The link that @token makes in place of being a word, or LV_LINK_NONE. */
static LvLink
find_link (const Cutter *self, const LvToken *token)
{
  const LvToken *next = beside (self, token, 1);
  gboolean after_count = self->clause.first != NULL && self->clause.end - self->clause.first == 1
                         && self->clause.first->kind == LV_TOKEN_NUMBER;

  switch (token->meaning.cue)
    {
    case LV_CUE_AND:
      return LV_LINK_AND;
    case LV_CUE_PLUS:
      return LV_LINK_PLUS;
    case LV_CUE_EXCEPT:
      return LV_LINK_EXCEPT;
    case LV_CUE_INCLUDING:
      return after_count ? LV_LINK_NONE : LV_LINK_INCLUDING;
    case LV_CUE_WITH:
      return after_count || next == NULL || next->meaning.ids[LV_NAME_UPGRADE] != NULL
                 ? LV_LINK_NONE
                 : LV_LINK_WITH;
    default:
      return LV_LINK_NONE;
    }
}

static gboolean
starts_clause (const Cutter *self, const LvToken *token)
{
  const LvClause *clause = &self->clause;
  const LvToken *before = beside (self, token, -1);

  if (clause->first == NULL)
    return FALSE;
  if (leads_count (self, token))
    return !lv_token_is (before, LV_TOKEN_TIMES)
           && !(lv_token_has_cue (before, LV_CUES (OF_THE)) && clause->partitive);
  if (lv_token_has_cue (token, LV_CUES (TOTAL) | LV_CUES (SUBTOTAL) | LV_CUES (LED_BY)))
    return has_content (clause) || token->meaning.cue == LV_CUE_LED_BY;
  if (lv_token_has_cue (token, LV_CUES_OF_COMMENT & ~LV_CUES (CLUB)))
    return has_content (clause) && !(clause->cues & LV_CUES_OF_COMMENT)
           && (clause->troops.counting != LV_UNCOUNTED || clause->formation != NULL
               || clause->officer != NULL);
  if (token->kind == LV_TOKEN_ORDINAL && token->meaning.cue == LV_CUE_NONE)
    return (clause->cues & LV_CUES (CHAT)) != 0 && !has_content (clause);
  if (lv_token_names_officer (token))
    return clause->formation != NULL && !lv_token_names_officer (before) && clause->officer == NULL
           && clause->formation != before;

  /* "Hussars x2 Lancers x1" */
  return lv_token_describes_unit (token) && lv_troops_has_type (&clause->troops)
         && before->kind == LV_TOKEN_NUMBER
         && lv_token_is (peek (self, before, -1), LV_TOKEN_TIMES);
}

void
lv_sentences_cut (GPtrArray *sentences, const LvLine *line, const GArray *tokens)
{
  g_autoptr (GArray) clauses = g_array_new (FALSE, FALSE, sizeof (LvClause));
  guint n_before = sentences->len;

  if (tokens->len == 0)
    return;

  const LvToken *first = &g_array_index (tokens, LvToken, 0);
  Cutter cutter = { sentences, line, first, first + tokens->len, clauses, .starts_line = TRUE };

  for (const LvToken *token = first; token < cutter.end; token++)
    {
      LvLink link = find_link (&cutter, token);

      if (token->kind == LV_TOKEN_MARK)
        cut_at_mark (&cutter, token);
      else if (link != LV_LINK_NONE)
        end_clause (&cutter, link);
      else
        {
          if (starts_clause (&cutter, token))
            end_clause (&cutter, LV_LINK_NONE);
          take_token (&cutter, token);
        }
    }
  end_sentence (&cutter, cutter.end - 1);
  if (sentences->len > n_before)
    ((LvSentence *) sentences->pdata[sentences->len - 1])->ends_line = TRUE;
}

void
lv_sentence_free (LvSentence *self)
{
  g_free (self->clauses);
  g_free (self);
}

gboolean
lv_clause_counts_units (const LvClause *self)
{
  return self->troops.counting != LV_UNCOUNTED && self->formation == NULL && self->officer == NULL
         && (self->troops.n_words > 0 || lv_troops_has_details (&self->troops)
             || (self->cues & LV_CUES (UNIT)) != 0);
}

gboolean
lv_clause_numbers_unit (const LvClause *self)
{
  return self->end - self->first == 2 && lv_token_has_cue (self->first, LV_CUES (UNIT))
         && self->first[1].kind == LV_TOKEN_ORDINAL;
}

gboolean
lv_clause_is_comment (const LvClause *self)
{
  if ((self->cues & LV_CUES_OF_COMMENT) != 0)
    return TRUE;
  if (lv_clause_counts_units (self))
    return FALSE;
  return self->n_unknown > MOST_ODD_WORDS
         || (self->verb != NULL && self->formation == NULL && self->officer == NULL
             && self->n_unknown > 0);
}

int
lv_clause_find_ordinal (const LvClause *self)
{
  int value = 0;

  for (const LvToken *token = self->end; token-- > self->first;)
    if (lv_token_has_cue (token, LV_CUES (SAME)))
      return value;
    else if (token->kind == LV_TOKEN_ORDINAL || token->kind == LV_TOKEN_NUMBER)
      value = token->value;
  return 0;
}

char *
lv_tokens_dup_text (const LvToken *first, const LvToken *end)
{
  g_autoptr (GString) text = g_string_new_len (first->start, end[-1].end - first->start);
  LvNesting nesting = { 0 };

  lv_nesting_feed (&nesting, text->str);
  g_string_append (text, nesting.square ? "]" : nesting.round > 0 ? ")" : "");
  return lv_excerpt_new (text->str, LV_SHOWN_LETTERS);
}

char *
lv_sentence_dup_text (const LvSentence *self)
{
  return lv_tokens_dup_text (self->clauses[0].first, self->clauses[self->n_clauses - 1].end);
}

const LvToken *
lv_sentence_get_end (const LvSentence *self)
{
  return self->clauses[self->n_clauses - 1].end;
}

const LvToken *
lv_sentence_peek (const LvSentence *self, const LvToken *token, int step)
{
  gssize index = (token - self->clauses->first) + step;

  return index >= 0 && index < lv_sentence_get_end (self) - self->clauses->first ? token + step
                                                                                 : NULL;
}

gboolean
lv_sentence_names_army (const LvSentence *self)
{
  for (guint i = 0; i < self->n_clauses; i++)
    if (self->clauses[i].army != NULL)
      return TRUE;
  return FALSE;
}
