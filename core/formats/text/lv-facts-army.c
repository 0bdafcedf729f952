#include "core/engine/base/lv-i18n.h"
#include "core/formats/text/lv-facts.h"
#include "core/formats/text/lv-quoting.h"

/* How strongly @token names the list's army. */
static guint
weigh_army (const LvSentence *sentence, const LvToken *token, const LvClause *clause)
{
  guint weight = (sentence->cues & LV_CUES (CHAT)) != 0 ? 4 : 8;

  if (sentence->line->field == LV_KEYWORD_ARMY)
    return sentence->line->quoting == 0 ? 200 : 100;
  for (int step = 1; step <= 3; step++)
    if (lv_token_has_cue (lv_sentence_peek (sentence, token, -step),
                          LV_CUES (AGAINST) | LV_CUES (ALLY)))
      return 0;
    else if (lv_token_has_cue (lv_sentence_peek (sentence, token, -step), LV_CUES_OF_CHANGE)
             || lv_token_has_cue (lv_sentence_peek (sentence, token, step), LV_CUES (CLUB)))
      return 1;
  if (lv_clause_counts_units (clause) || clause->formation != NULL || clause->officer != NULL)
    weight = 2;
  else if (lv_token_has_cue (lv_sentence_peek (sentence, token, 1), LV_CUES (LIST))
           || lv_token_has_cue (lv_sentence_peek (sentence, token, -1), LV_CUES (LIST)))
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
      for (const LvToken *token = sentence->clauses->first; token < lv_sentence_get_end (sentence);
           token++)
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
