#include "core/formats/text/lv-items.h"

/* Sentences that give units listed elsewhere a grade, size or upgrade: "All regular unless stated",
 * "The hussars are veterans", "Two of the battalions are large". */

#define CUES_OF_ALL (LV_CUES (ALL) | LV_CUES (EVERYTHING) | LV_CUES (UNLESS) | LV_CUES (REST))

/* More unknown words than these, and the sentence may be about anything. */
#define MOST_UNKNOWN 1
#define MOST_UNKNOWN_IN_DEFAULT 5

static gboolean
speaks_of_others (const LvClause *clause)
{
  return (clause->cues & CUES_OF_ALL) != 0
         || (clause->verb != NULL && clause->verb + 1 < clause->end)
         || (clause->partitive && (clause->cues & LV_CUES (OF_THE)) != 0);
}

static gboolean
gives_rules (const LvSentence *sentence)
{
  const LvClause *first = NULL;
  guint n_unknown = 0;
  gboolean has_details = FALSE, has_subject = FALSE;

  for (const LvClause *clause = sentence->clauses; clause < sentence->clauses + sentence->n_clauses;
       clause++)
    {
      if (clause->formation != NULL || (clause->n_ordinals > 0 && clause->verb == NULL)
          || (clause->verb != NULL && (clause->cues & LV_CUES (CHAT)) != 0
              && clause->n_ordinals > 0)
          || (clause->officer != NULL && lv_troops_has_details (&clause->troops))
          || (lv_clause_counts_units (clause) && !speaks_of_others (clause)
              && clause->link != LV_LINK_EXCEPT))
        return FALSE;
      if (first == NULL && (clause->troops.n_words > 0 || lv_troops_has_details (&clause->troops)))
        first = clause;
      has_details |= lv_troops_has_details (&clause->troops);
      has_subject |= speaks_of_others (clause)
                     && (clause == first || first == NULL || clause->verb != NULL
                         || (clause->cues & LV_CUES (UNLESS)) != 0);
      n_unknown += first != NULL && lv_troops_has_details (&clause->troops) ? clause->n_unknown : 0;
    }
  if (!has_details || !has_subject
      || (sentence->clauses->link != LV_LINK_NONE && sentence->clauses->link != LV_LINK_BRACKET)
      || sentence->last_mark == '?')
    return FALSE;
  if ((sentence->cues & LV_CUES (UNLESS)) != 0)
    return n_unknown <= MOST_UNKNOWN_IN_DEFAULT;
  return n_unknown <= MOST_UNKNOWN
         && (sentence->cues
             & (LV_CUES_OF_CHANGE | LV_CUES (ADD) | LV_CUES (AGAINST) | LV_CUES (LIMIT)))
                == 0;
}

/* What stands before the verb says which units are meant, and what follows it what they are. */
static void
split_clause (const LvClause *clause, LvTroops *subject, LvTroops *details)
{
  *subject = (LvTroops){ .counting = clause->troops.counting, .count = clause->troops.count };
  *details = (LvTroops){ .bases = clause->troops.bases,
                         .stat = clause->troops.stat,
                         .stat_value = clause->troops.stat_value };
  for (const LvToken *token = clause->first; token < clause->end; token++)
    {
      gboolean is_type = lv_token_names_type (token)
                         && (token->meaning.ids[LV_NAME_UPGRADE] == NULL
                             || (token < clause->verb && clause->verb != NULL));

      if (clause->verb != NULL ? token < clause->verb : is_type)
        lv_troops_add_word (subject, token);
      else if (clause->troops.without == NULL || token->meaning.ids[LV_NAME_UPGRADE] == NULL)
        lv_troops_add_word (details, token);
    }
  if (subject->counting == LV_COUNTED_BY_ARTICLE)
    subject->counting = LV_UNCOUNTED;
}

gboolean
lv_items_read_rules (GPtrArray *items, LvSentence *sentence)
{
  guint waiting = items->len; /* the first rule that has a subject and nothing more */
  guint first = items->len;

  if (!gives_rules (sentence))
    return FALSE;
  for (LvClause *clause = sentence->clauses; clause < sentence->clauses + sentence->n_clauses;
       clause++)
    {
      LvItem *last = items->len > first ? items->pdata[items->len - 1] : NULL;
      LvTroops subject, details;
      gboolean has_subject;

      split_clause (clause, &subject, &details);
      has_subject = subject.n_words > 0 || subject.counting != LV_UNCOUNTED
                    || (clause->cues & (CUES_OF_ALL & ~LV_CUES (UNLESS))) != 0;
      if (!has_subject && !lv_troops_has_details (&details))
        {
          clause->used = (clause->cues & LV_CUES (UNLESS)) != 0;
          continue;
        }
      if (has_subject || last == NULL)
        {
          last = lv_item_new (items, LV_ITEM_RULE, sentence, clause);
          last->subject = subject;
        }
      clause->used = TRUE;
      if (!lv_troops_has_details (&details))
        continue;
      for (guint i = MIN (waiting, items->len - 1); i < items->len; i++)
        {
          LvItem *rule = items->pdata[i];

          lv_troops_merge (&rule->troops, &details, clause->first);
          rule->last = clause;
        }
      waiting = items->len;
    }
  return TRUE;
}
