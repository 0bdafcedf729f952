#include "core/formats/text/lv-facts.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/rules/lv-terms.h"
#include "core/formats/text/lv-quoting.h"

/* A limit that is not called one is a round number, and no year. */
#define LEAST_LIMIT 100
#define ROUND 25
#define FIRST_YEAR 1751
#define LAST_YEAR 1899

#define MOST_NAME_WORDS 4

#define for_each_token(token, sentence)                                                            \
  for (const LvToken *token = (sentence)->clauses->first; (token) < get_end (sentence); (token)++)

static const LvToken *
get_end (const LvSentence *sentence)
{
  return sentence->clauses[sentence->n_clauses - 1].end;
}

static const LvToken *
peek (const LvSentence *sentence, const LvToken *token, int step)
{
  gssize index = (token - sentence->clauses->first) + step;

  return index >= 0 && index < get_end (sentence) - sentence->clauses->first ? token + step : NULL;
}

/* How strongly @token names the list's army. */
static guint
weigh_army (const LvSentence *sentence, const LvToken *token, const LvClause *clause)
{
  guint weight = (sentence->cues & LV_CUES (CHAT)) != 0 ? 4 : 8;

  if (sentence->line->field == LV_KEYWORD_ARMY)
    return sentence->line->quoting == 0 ? 200 : 100;
  for (int step = 1; step <= 3; step++)
    if (lv_token_has_cue (peek (sentence, token, -step), LV_CUES (AGAINST) | LV_CUES (ALLY)))
      return 0;
    else if (lv_token_has_cue (peek (sentence, token, -step), LV_CUES_OF_CHANGE)
             || lv_token_has_cue (peek (sentence, token, step), LV_CUES (CLUB)))
      return 1;
  if (lv_clause_counts_units (clause) || clause->formation != NULL || clause->officer != NULL)
    weight = 2;
  else if (lv_token_has_cue (peek (sentence, token, 1), LV_CUES (LIST))
           || lv_token_has_cue (peek (sentence, token, -1), LV_CUES (LIST)))
    weight += 4;
  if ((sentence->cues & LV_CUES (POINTS)) != 0 && !lv_clause_counts_units (clause))
    weight += 4;
  return sentence->line->quoting > 0 ? weight / 2 : weight;
}

const char *
lv_facts_find_army (const LvReader *reader, gboolean *is_clear)
{
  const char *best = NULL;
  guint most = 0, next_most = 0, least = 1;

  for (guint i = 0; i < reader->sentences->len; i++)
    {
      const LvSentence *sentence = reader->sentences->pdata[i];
      const LvClause *clause = sentence->clauses;

      /* A field that names an unknown army is not outranked by a word in passing. */
      least = sentence->line->field == LV_KEYWORD_ARMY ? 8 : least;
      for_each_token (token, sentence)
      {
        const char *army = lv_token_get_army (token);
        guint weight;

        clause += token >= clause->end && clause < sentence->clauses + sentence->n_clauses - 1
                  && token >= clause[1].first;
        if (army == NULL || (token->mended && !token->capital && clause->n_unknown > 0))
          continue;
        weight = weigh_army (sentence, token, clause);
        if (g_strcmp0 (army, best) != 0)
          next_most = MAX (next_most, MIN (weight, most));
        best = weight > most ? army : best;
        most = MAX (most, weight);
      }
    }
  *is_clear = most >= least && most > next_most;
  return best;
}

const LvArmy *
lv_facts_get_answered_army (const LvReader *reader)
{
  const char *answer = lv_reader_get_answer (reader, "army");

  return answer ? lv_entries_find (reader->pack->armies, answer) : NULL;
}

void
lv_facts_ask_army (LvReader *reader, const LvArmy *guess)
{
  LvQuestion *question = lv_question_new (g_strdup ("army"), 0, NULL);
  g_autofree char *choices = lv_entries_dup_choices (reader->pack, reader->pack->armies);
  guint index = 0;

  for (guint i = 0; i < reader->lines->lines->len && question->message == NULL; i++)
    {
      const LvLine *line = reader->lines->lines->pdata[i];
      g_autofree char *shown =
          line->field == LV_KEYWORD_ARMY ? lv_excerpt_new (line->value, LV_EXCERPT_LETTERS) : NULL;

      if (shown == NULL || *shown == '\0')
        continue;
      question->line = line->number;
      question->message =
          g_strdup_printf (_ ("“%1$s” is not one army of this game. Is it %2$s?"), shown, choices);
    }
  if (question->message == NULL)
    question->message =
        g_strdup_printf (_ ("The list does not make clear which army it is. Is it %s?"), choices);
  for (guint i = 0; i < reader->pack->armies->len; i++)
    lv_question_offer (question, ((const LvEntry *) reader->pack->armies->pdata[i])->id,
                       lv_pack_name (reader->pack, reader->pack->armies->pdata[i]));
  g_ptr_array_find (reader->pack->armies, guess, &index);
  lv_reader_decide (reader, question, index, LV_ASK);
}

/* What a number of points is, the surer limits last. */
typedef enum
{
  FIGURE_NONE,
  FIGURE_TOTAL,
  FIGURE_BARE,
  FIGURE_EARLY,   /* it stands before the list */
  FIGURE_HEADING, /* beside the army or the event */
  FIGURE_POINTS,  /* "Points: 1000" */
  FIGURE_LIMIT,
  FIGURE_LIMIT_FIELD,
} FigureKind;

typedef struct
{
  FigureKind kind;
  int value;
  LvSentence *sentence;
  LvPosition position;
} Figure;

static gboolean
names_army (const LvSentence *sentence)
{
  for (guint i = 0; i < sentence->n_clauses; i++)
    if (sentence->clauses[i].army != NULL)
      return TRUE;
  return FALSE;
}

/* "1 500" is one number here, where no count can stand. Sets @end to what follows it. */
static int
read_number (const LvSentence *sentence, const LvToken *token, const LvToken **end)
{
  const LvToken *next = peek (sentence, token, 1);
  gboolean has_group = token->value > 0 && token->value < 10 && lv_token_is (next, LV_TOKEN_NUMBER)
                       && next->end - next->start == 3;

  *end = token + 1 + has_group;
  return has_group ? token->value * 1000 + next->value : token->value;
}

static gboolean
is_fraction_bar (const LvToken *token)
{
  return lv_token_is_mark (token, "/") || lv_token_has_cue (token, LV_CUES (OF) | LV_CUES (OF_THE));
}

/* The cue that labels the number from @token to before @end, of which @leading is the last before
 * it. */
static LvCue
find_label (const LvSentence *sentence, const LvToken *token, const LvToken *end, LvCue leading)
{
  const LvToken *next = peek (sentence, end - 1, 1);
  const LvToken *before = peek (sentence, token, -2);
  const LvToken *further;

  if (lv_token_has_cue (before, LV_CUES (POINTS)))
    before = peek (sentence, before, -1);
  if (is_fraction_bar (peek (sentence, token, -1)) && lv_token_is (before, LV_TOKEN_NUMBER)
      && before->value >= LEAST_LIMIT / 2 && before->value < FIRST_YEAR)
    return LV_CUE_LIMIT;
  while (lv_token_has_cue (next, LV_CUES (POINTS)) || lv_token_is_mark (next, "'"))
    next = peek (sentence, next, 1);
  further = next ? peek (sentence, next, 1) : NULL;
  if ((is_fraction_bar (next) || lv_token_has_cue (next, LV_CUES (LIMIT)))
      && lv_token_is (further, LV_TOKEN_NUMBER)
      && (further->value >= LEAST_LIMIT
          || lv_token_is (peek (sentence, further, 1), LV_TOKEN_NUMBER))
      && token->value < FIRST_YEAR && (further->value < FIRST_YEAR || further->value > LAST_YEAR)
      && further->value % ROUND <= (further->value < 10))
    return LV_CUE_TOTAL;
  if (leading == LV_CUE_NONE && lv_token_has_cue (next, LV_CUES (LIMIT) | LV_CUES (TOTAL))
      && !lv_token_is (further, LV_TOKEN_NUMBER) && !lv_token_is_mark (further, ":="))
    return next->meaning.cue;
  return leading;
}

static FigureKind
classify (const Figure *figure, LvCue label, gboolean has_unit)
{
  const LvSentence *sentence = figure->sentence;
  LvKeyword field = sentence->line->field;
  gboolean is_heading =
      names_army (sentence) || (sentence->cues & (LV_CUES (LIST) | LV_CUES (EVENT))) != 0;

  if (label == LV_CUE_TOTAL || label == LV_CUE_SUBTOTAL)
    return label == LV_CUE_TOTAL && (figure->value >= LEAST_LIMIT / 2 || field == LV_KEYWORD_TOTAL)
               ? FIGURE_TOTAL
               : FIGURE_NONE;
  if (field == LV_KEYWORD_LIMIT)
    return FIGURE_LIMIT_FIELD;
  if (label == LV_CUE_LIMIT && figure->value >= LEAST_LIMIT)
    return FIGURE_LIMIT;
  if (field == LV_KEYWORD_POINTS)
    return figure->position == LV_IN_LIST ? FIGURE_NONE : FIGURE_POINTS;
  if (figure->value < LEAST_LIMIT
      || (!has_unit
          && (figure->value % ROUND != 0
              || (figure->value >= FIRST_YEAR && figure->value <= LAST_YEAR)
              || figure->value == 2025)))
    return FIGURE_NONE;
  if (is_heading)
    return FIGURE_HEADING;
  if (figure->position == LV_BEFORE_LIST)
    return has_unit || get_end (sentence) - sentence->clauses->first == 1
                   || figure->value % (4 * ROUND) == 0
               ? FIGURE_EARLY
               : FIGURE_NONE;
  return figure->position != LV_IN_LIST && has_unit ? FIGURE_BARE : FIGURE_NONE;
}

static void
add_figures (const LvReader *reader, LvSentence *sentence, GArray *figures)
{
  const LvClause *clause = sentence->clauses;
  LvCue leading = LV_CUE_NONE;
  LvCue trailing = LV_CUE_NONE; /* the label that the last number has after it: "1200 limit" */

  /* The list's only heading may be its title too. */
  const LvGroup *first = reader->groups->len > 0 ? reader->groups->pdata[0] : NULL;
  const LvItem *title =
      first != NULL && first->heading != NULL && first->heading->sentence == sentence
              && (reader->groups->len == 1 || first->heading->rank != LV_RANK_DIVISION)
              && names_army (sentence)
          ? first->heading
          : NULL;

  for_each_token (token, sentence)
  {
    Figure figure = { .sentence = sentence, .position = lv_reader_get_position (reader, sentence) };
    const LvToken *end;
    gboolean has_unit;
    LvCue label;

    clause += clause < sentence->clauses + sentence->n_clauses - 1 && token >= clause[1].first;
    if (lv_token_has_cue (token, LV_CUES (TOTAL) | LV_CUES (SUBTOTAL) | LV_CUES (LIMIT)))
      {
        leading = token->meaning.cue == trailing
                          && !lv_token_is (peek (sentence, token, 1), LV_TOKEN_NUMBER)
                      ? LV_CUE_NONE
                      : token->meaning.cue;
        trailing = LV_CUE_NONE;
      }
    if (token->kind != LV_TOKEN_NUMBER || token->meaning.cue == LV_CUE_NUMBER
        || (clause->used && !(title != NULL && clause <= title->last)))
      continue;
    figure.value = read_number (sentence, token, &end);
    has_unit = lv_token_has_cue (peek (sentence, end - 1, 1), LV_CUES (POINTS))
               || lv_token_has_cue (peek (sentence, token, -1), LV_CUES (POINTS))
               || g_ascii_tolower (token->end[-1]) == 'k';
    if (figure.position == LV_IN_LIST && sentence->index == reader->body_start
        && leading == LV_CUE_NONE && (clause == sentence->clauses || !clause[-1].used))
      figure.position = LV_BEFORE_LIST;
    if (figure.position == LV_IN_LIST && sentence->index == reader->body_end)
      figure.position = LV_AFTER_LIST;
    label = find_label (sentence, token, end, leading);
    trailing = leading == LV_CUE_NONE ? label : LV_CUE_NONE;
    figure.kind = classify (&figure, label, has_unit);
    if (figure.kind != FIGURE_NONE)
      g_array_append_val (figures, figure);

    /* In "Total: 220 + 140 = 360" the last number is the total. */
    if (figure.kind != FIGURE_NONE && !lv_token_is_mark (peek (sentence, end - 1, 1), "+="))
      leading = LV_CUE_NONE;
    token = end - 1;
  }
}

static GArray *
list_figures (const LvReader *reader)
{
  GArray *figures = g_array_new (FALSE, FALSE, sizeof (Figure));

  for (guint i = 0; reader->pack->has_points && i < reader->sentences->len; i++)
    add_figures (reader, reader->sentences->pdata[i], figures);
  return figures;
}

void
lv_facts_find_total (LvReader *reader, LvReading *reading)
{
  g_autoptr (GArray) figures = list_figures (reader);
  gboolean has_subtotals = FALSE;

  for (guint i = 0; i < figures->len; i++)
    {
      const Figure *figure = &g_array_index (figures, Figure, i);

      if (figure->kind != FIGURE_TOTAL || figure->position == LV_IN_OLD_MAIL
          || figure->sentence->line->number == 0)
        continue;

      /* A total after each Division is not the army's. */
      if (figure->position == LV_IN_LIST)
        has_subtotals = TRUE;
      else if (!has_subtotals || figure->sentence->index > reader->body_end + 1
               || figure->sentence->line->after_gap)
        lv_reading_claim_total (reading, figure->value, figure->sentence->line->number);
    }
}

static gboolean
check_limit_field (const LvReader *reader, const GArray *figures, GError **error)
{
  for (guint i = 0; reader->pack->has_points && i < reader->lines->lines->len; i++)
    {
      const LvLine *line = reader->lines->lines->pdata[i];
      g_autofree char *shown = NULL;
      gboolean is_valid = line->field != LV_KEYWORD_LIMIT || lv_text_is_blank (line->value)
                          || line->quoting > reader->most_quoting;

      for (guint j = 0; j < figures->len && !is_valid; j++)
        {
          const Figure *figure = &g_array_index (figures, Figure, j);
          is_valid = figure->sentence->line == line && figure->kind == FIGURE_LIMIT_FIELD
                     && figure->value >= 1 && figure->value <= LV_MAX_LIMIT;
        }
      if (is_valid)
        continue;
      shown = lv_excerpt_new (line->value, LV_EXCERPT_LETTERS);
      return lv_fail (error, LV_ERROR_INVALID, line->number,
                      _ ("“%s” is not a points limit. Write a whole number from 1 to %d."), shown,
                      LV_MAX_LIMIT);
    }
  return TRUE;
}

/* How surely @figure is the limit; 0 if it is not. */
static guint
rank_limit (const LvReader *reader, const Figure *figure, int points)
{
  gboolean is_round = figure->value % ROUND == 0;
  gboolean is_second_hand =
      figure->position == LV_IN_OLD_MAIL || figure->sentence->line->number == 0;

  if (figure->kind <= FIGURE_TOTAL || figure->value < 1 || figure->value > LV_MAX_LIMIT
      || (!is_round && figure->kind < FIGURE_POINTS))
    return 0;
  if (is_second_hand)
    return 2;
  if (figure->kind < FIGURE_LIMIT && (figure->value == points || !is_round))
    return figure->kind > FIGURE_BARE || figure->value % (10 * ROUND) == 0
               ? 1 + 2 * (figure->value % (2 * ROUND) == 0)
               : 0;
  return 2 + figure->kind;
}

static int
decide_limit (LvReader *reader, const GArray *figures, const Figure *best, int points)
{
  const LvTerms *terms = reader->context->terms;
  LvQuestion *question = lv_question_new (g_strdup ("limit"), best->sentence->line->number, NULL);
  LvCertainty certainty = LV_ASSUME;
  int limit = best->value;

  for (guint i = 0; i <= figures->len; i++)
    {
      const Figure *figure = i == 0 ? best : &g_array_index (figures, Figure, i - 1);
      guint rank = rank_limit (reader, figure, points);

      if (rank == 0)
        continue;
      lv_question_add_choice (
          question, g_strdup_printf ("%d", figure->value),
          g_strdup_printf (LV_N ("%d point", "%d points", figure->value), figure->value));
      if (figure->value != best->value && (terms == NULL || terms->limit == 0)
          && (rank == rank_limit (reader, best, points)
              || (figure->position == LV_AFTER_LIST
                  && (figure->sentence->cues & (LV_CUES (CHANGE) | LV_CUES (POSTSCRIPT))) != 0)))
        certainty = LV_ASK;
    }
  if (question->choices->len == 1)
    {
      lv_question_free (question);
      return limit;
    }
  question->message =
      certainty == LV_ASK
          ? g_strdup (_ ("The text gives more than one points limit. Which is meant?"))
          : g_strdup_printf (LV_N ("The limit is taken to be %d point.",
                                   "The limit is taken to be %d points.", limit),
                             limit);
  lv_text_to_int (lv_reader_decide (reader, question, 0, certainty), 1, LV_MAX_LIMIT, &limit);
  return limit;
}

gboolean
lv_facts_find_limit (LvReader *reader, int points, LvReading *reading, int *limit, GError **error)
{
  g_autoptr (GArray) figures = list_figures (reader);
  const Figure *best = NULL;

  if (!check_limit_field (reader, figures, error))
    return FALSE;
  for (guint i = 0; i < figures->len; i++)
    if (rank_limit (reader, &g_array_index (figures, Figure, i), points)
        > (best ? rank_limit (reader, best, points) : 0))
      best = &g_array_index (figures, Figure, i);
  if (best != NULL)
    {
      *limit = decide_limit (reader, figures, best, points);
      best->sentence->gives_fact = TRUE;
    }

  /* Any other number of points that is near enough is the player's total. */
  for (guint i = 0; i < figures->len && !reading->claims_total; i++)
    {
      const Figure *figure = &g_array_index (figures, Figure, i);

      if (figure->kind > FIGURE_TOTAL && figure->kind <= FIGURE_POINTS && figure->value != *limit
          && figure->position != LV_IN_OLD_MAIL
          && (figure->kind == FIGURE_POINTS || ABS (figure->value - points) < points / 4))
        {
          lv_reading_claim_total (reading, figure->value, figure->sentence->line->number);
          figure->sentence->gives_fact = TRUE;
        }
    }
  return TRUE;
}

/* The tokens from @first to before @end, if they can be a person's name of at least @least words.
 */
static char *
dup_name (const LvToken *first, const LvToken *end, guint least)
{
  guint n_words = 0;

  for (const LvToken *token = first; token < end; token++)
    {
      if (lv_token_is_mark (token, "'"))
        continue;
      if (token->kind != LV_TOKEN_WORD || (!token->capital && (token == first || token + 1 == end))
          || (token->known && !token->mended && token->end - token->start > 1
              && !lv_token_has_role (token, LV_WORD_GENERAL)
              && !lv_token_has_cue (token, LV_CUES (OF) | LV_CUES (FILLER))
              && (token == first || lv_token_has_cue (token, ~LV_CUES (NONE)))))
        return NULL;
      n_words++;
    }
  return n_words >= least && n_words <= MOST_NAME_WORDS ? lv_tokens_dup_text (first, end) : NULL;
}

/* The surer ways to name the player come last. */
typedef enum
{
  NAME_NONE,
  NAME_SIGNED_BRIEFLY,
  NAME_IN_TITLE,
  NAME_SIGNED,
  NAME_DECLARED,
} NameKind;

static NameKind
find_name (const LvReader *reader, guint index, char **name)
{
  const LvSentence *sentence = reader->sentences->pdata[index];
  const LvSentence *before = index > 0 ? reader->sentences->pdata[index - 1] : NULL;
  const LvClause *first = sentence->clauses, *last = first + sentence->n_clauses - 1;
  LvPosition position = lv_reader_get_position (reader, sentence);

  if (position == LV_IN_OLD_MAIL || sentence->line->field != LV_KEYWORD_NONE)
    return NAME_NONE;
  if (lv_token_has_cue (first->first, LV_CUES (AUTHOR)) && first->first + 1 < last->end)
    return (*name = dup_name (first->first + 1 < first->end ? first->first + 1 : last->first,
                              first->first + 1 < first->end ? first->end : last->end, 1))
               ? NAME_DECLARED
               : NAME_NONE;
  if (position == LV_BEFORE_LIST && names_army (sentence))
    for (const LvClause *clause = first; clause <= last; clause++)
      if (!clause->used && clause->depth == 0 && (clause == first || clause == last)
          && (*name = dup_name (clause->first, clause->end, 2)) != NULL)
        return NAME_IN_TITLE;
  if (position != LV_AFTER_LIST || first->used || before == NULL)
    return NAME_NONE;
  if ((first->cues & LV_CUES (FAREWELL)) != 0 && last > first)
    *name = dup_name (last->first, last->end, 1);
  else if (first == last && sentence->last_mark != '!'
           && ((before->cues & LV_CUES (FAREWELL)) != 0
               || (sentence->starts_line && sentence->line->after_gap)))
    *name = dup_name (first->first, first->end, 1);
  return *name == NULL                 ? NAME_NONE
         : strchr (*name, ' ') != NULL ? NAME_SIGNED
                                       : NAME_SIGNED_BRIEFLY;
}

char *
lv_facts_dup_player (LvReader *reader)
{
  const char *known = reader->context->sender ? reader->context->sender : reader->lines->speaker;
  g_autofree char *best = NULL;
  NameKind best_kind = NAME_NONE;
  LvSentence *source = NULL;
  LvQuestion *question;

  for (guint i = 0; i < reader->sentences->len && !reader->lines->exported; i++)
    {
      g_autofree char *name = NULL;
      NameKind kind = find_name (reader, i, &name);

      if (kind <= best_kind)
        continue;
      best_kind = kind;
      source = reader->sentences->pdata[i];
      g_free (best);
      best = g_steal_pointer (&name);
    }
  if (source == NULL || (known != NULL && best_kind != NAME_DECLARED))
    return g_strdup (known);

  source->gives_fact = TRUE;
  question = lv_question_new (g_strdup ("player"), source->line->number,
                              g_strdup_printf (_ ("The player is taken to be %s."), best));
  lv_question_offer (question, "named", best);
  lv_question_offer (question, "none", _ ("That is not the player"));
  return g_strdup (
      g_str_equal (lv_reader_decide (reader, question, 0, LV_ASSUME), "named") ? best : known);
}
