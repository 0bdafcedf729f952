#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/rules/lv-terms.h"
#include "core/formats/text/lv-facts.h"
#include "core/formats/text/lv-quoting.h"

/* A limit that is not called one is a round number, and no year. */
#define LEAST_LIMIT 100
#define ROUND 25
#define FIRST_YEAR 1751
#define LAST_YEAR 1899

#define MAX_LIMITS_OFFERED 20

/* For a list that gives none. */
#define LIMIT_STEP 250
#define N_USUAL_LIMITS 8
#define LEAST_STRENGTH 250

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

/* "1 500" is one number here, where no count can stand. Sets @end to what follows it. */
static int
read_number (const LvSentence *sentence, const LvToken *token, const LvToken **end)
{
  const LvToken *next = lv_sentence_peek (sentence, token, 1);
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
  const LvToken *next = lv_sentence_peek (sentence, end - 1, 1);
  const LvToken *before = lv_sentence_peek (sentence, token, -2);
  const LvToken *further;

  if (lv_token_has_cue (before, LV_CUES (POINTS)))
    before = lv_sentence_peek (sentence, before, -1);
  if (is_fraction_bar (lv_sentence_peek (sentence, token, -1))
      && lv_token_is (before, LV_TOKEN_NUMBER) && before->value >= LEAST_LIMIT / 2
      && before->value < FIRST_YEAR)
    return LV_CUE_LIMIT;
  while (lv_token_has_cue (next, LV_CUES (POINTS)) || lv_token_is_mark (next, "'"))
    next = lv_sentence_peek (sentence, next, 1);
  further = next ? lv_sentence_peek (sentence, next, 1) : NULL;
  if ((is_fraction_bar (next) || lv_token_has_cue (next, LV_CUES (LIMIT)))
      && lv_token_is (further, LV_TOKEN_NUMBER)
      && (further->value >= LEAST_LIMIT
          || lv_token_is (lv_sentence_peek (sentence, further, 1), LV_TOKEN_NUMBER))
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
  gboolean is_heading = lv_sentence_names_army (sentence)
                        || (sentence->cues & (LV_CUES (LIST) | LV_CUES (EVENT))) != 0;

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
    return has_unit || lv_sentence_get_end (sentence) - sentence->clauses->first == 1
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
              && lv_sentence_names_army (sentence)
          ? first->heading
          : NULL;

  for (const LvToken *token = sentence->clauses->first; token < lv_sentence_get_end (sentence);
       token++)
    {
      Figure figure = { .sentence = sentence,
                        .position = lv_reader_get_position (reader, sentence) };
      const LvToken *end;
      gboolean has_unit;
      LvCue label;

      clause += clause < sentence->clauses + sentence->n_clauses - 1 && token >= clause[1].first;
      if (lv_token_has_cue (token, LV_CUES (TOTAL) | LV_CUES (SUBTOTAL) | LV_CUES (LIMIT)))
        {
          leading = token->meaning.cue == trailing
                            && !lv_token_is (lv_sentence_peek (sentence, token, 1), LV_TOKEN_NUMBER)
                        ? LV_CUE_NONE
                        : token->meaning.cue;
          trailing = LV_CUE_NONE;
        }
      if (token->kind != LV_TOKEN_NUMBER || token->meaning.cue == LV_CUE_NUMBER
          || (clause->used && !(title != NULL && clause <= title->last)))
        continue;
      figure.value = read_number (sentence, token, &end);
      has_unit = lv_token_has_cue (lv_sentence_peek (sentence, end - 1, 1), LV_CUES (POINTS))
                 || lv_token_has_cue (lv_sentence_peek (sentence, token, -1), LV_CUES (POINTS))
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
      if (figure.kind != FIGURE_NONE
          && !lv_token_is_mark (lv_sentence_peek (sentence, end - 1, 1), "+="))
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

static void
offer_limit (LvQuestion *question, int limit)
{
  lv_question_add_choice (question, g_strdup_printf ("%d", limit),
                          g_strdup_printf (LV_N ("%d point", "%d points", limit), limit));
}

static char *
dup_assumption (int limit)
{
  return g_strdup_printf (
      LV_N ("The limit is taken to be %d point.", "The limit is taken to be %d points.", limit),
      limit);
}

/* Whether most units have a number that can only be their men, as in an order of battle. */
static gboolean
gives_strengths (const LvReader *reader)
{
  int balance = 0;

  for (guint i = 0; i < reader->groups->len; i++)
    {
      const GPtrArray *mentions = ((const LvGroup *) reader->groups->pdata[i])->mentions;

      for (guint j = 0; j < mentions->len; j++)
        {
          const LvItem *item = ((const LvMention *) mentions->pdata[j])->item;
          gboolean has_men = FALSE;

          for (const LvToken *token = item->first->first; token < item->last->end; token++)
            has_men |= lv_token_is (token, LV_TOKEN_NUMBER) && token->value >= LEAST_STRENGTH;
          balance += has_men ? 1 : -1;
        }
    }
  return balance > 0;
}

static gboolean
is_exported_scenario (const LvLines *lines)
{
  for (guint i = 0; i < lines->lines->len; i++)
    if (((const LvLine *) lines->lines->pdata[i])->field == LV_KEYWORD_LIMIT)
      return FALSE;
  return lines->exported;
}

/* The least round number that holds the list, or 0 for a scenario. */
static int
assume_limit (LvReader *reader, int points)
{
  int limit = (CLAMP (points, 1, LV_MAX_LIMIT) + LIMIT_STEP - 1) / LIMIT_STEP * LIMIT_STEP;
  gboolean is_scenario = is_exported_scenario (reader->lines) || gives_strengths (reader);
  LvQuestion *question = lv_question_new (
      g_strdup ("limit"), 0,
      is_scenario ? g_strdup (_ ("The list gives no limit, and is taken for a scenario."))
                  : dup_assumption (limit));

  offer_limit (question, limit);
  lv_question_offer (question, "0", _ ("Scenario"));
  for (int i = 1; i <= N_USUAL_LIMITS; i++)
    offer_limit (question, i * LIMIT_STEP);
  lv_text_to_int (lv_reader_decide (reader, question, is_scenario ? 1 : 0, LV_ASSUME), 0,
                  LV_MAX_LIMIT, &limit);
  return limit;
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
      if (question->choices->len < MAX_LIMITS_OFFERED)
        offer_limit (question, figure->value);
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
          : dup_assumption (limit);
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
  else if (reader->context->assume_limit && reader->pack->has_points)
    *limit = assume_limit (reader, points);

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
