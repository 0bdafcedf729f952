#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/formats/text/lv-facts.h"
#include "core/formats/text/lv-markup.h"

#define MOST_NAME_WORDS 4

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

  /* A list that is forwarded is not the sender's own. */
  if (position == LV_BEFORE_LIST && sentence->line->quoting > 0
      && (*name = lv_markup_dup_sender (sentence->line->text)) != NULL)
    return NAME_DECLARED;
  if (position == LV_IN_OLD_MAIL || sentence->line->field != LV_KEYWORD_NONE)
    return NAME_NONE;
  if (lv_token_has_cue (first->first, LV_CUES (AUTHOR)) && first->first + 1 < last->end)
    return (*name = dup_name (first->first + 1 < first->end ? first->first + 1 : last->first,
                              first->first + 1 < first->end ? first->end : last->end, 1))
               ? NAME_DECLARED
               : NAME_NONE;
  if (position == LV_BEFORE_LIST && lv_sentence_names_army (sentence))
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
