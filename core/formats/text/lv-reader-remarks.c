#include "core/engine/base/lv-i18n.h"
#include "core/formats/text/lv-quoting.h"
#include "core/formats/text/lv-reader.h"

/* What is left of the text when the list is taken out. A remark that could change the list is a
 * doubt. One that only describes it, or is about something else, is passed over. */

#define PASSAGE_LETTERS 500

/* Lines that are passed over. A mail has fewer. */
#define MAX_PASSAGES 200

/* What the unused clauses of a sentence come to. */
typedef struct
{
  LvCues cues;
  gboolean on_units; /* it stands beside units of the list */
  gboolean speaks_of_troops;
  gboolean counts; /* troops */
  gboolean has_number;
  gboolean differs; /* from the list */
  gboolean is_bare; /* a word for troops, with no sentence around it */
  gboolean is_past;
  gboolean is_title; /* of a list */
  guint n_tokens;
} Remark;

static gboolean
describes (const LvTroops *troops, const LvOption *option, const GPtrArray *types)
{
  for (guint i = 0; i < troops->n_upgrades; i++)
    if (!g_strv_contains (option->upgrades, troops->upgrades[i]))
      return FALSE;
  return (types->len == 0
          || g_ptr_array_find_with_equal_func ((GPtrArray *) types, option->type, g_str_equal, NULL)
          || (lv_troops_has_only (troops, LV_WORD_QUALIFIER, LV_WORD_UNIT)
              && lv_troops_permit (troops, option->type)))
         && (troops->grade == NULL || g_str_equal (troops->grade, option->grade))
         && (troops->size == NULL || g_str_equal (troops->size, option->size));
}

/* Whether the list has such units, and @count of them in the army or a Division if that is not 0.
 */
static gboolean
list_has (const LvReader *self, const LvTroops *troops, int count)
{
  g_autoptr (GPtrArray) types = lv_troops_list_types (troops);
  gint64 in_army = 0;

  if (troops->bases != 0 || troops->stat != NULL)
    return FALSE;

  /* "Hussars behind the guns" are two kinds. */
  for (guint i = 0;
       types->len == 0 && troops->n_words > 1 && lv_troops_has_type (troops) && i < troops->n_words;
       i++)
    if (count > 0 || lv_troops_has_details (troops)
        || !list_has (self, &(LvTroops){ .words = { troops->words[i] }, .n_words = 1 }, 0))
      return FALSE;
  for (guint i = 0; i < self->groups->len; i++)
    {
      const LvGroup *group = self->groups->pdata[i];
      gint64 in_division = 0;

      for (guint j = 0; j < group->mentions->len; j++)
        {
          const LvOption *option = &((const LvMention *) group->mentions->pdata[j])->chosen;

          in_division += option->count > 0 && describes (troops, option, types) ? option->count : 0;
        }
      if (in_division > 0 && (count == 0 || in_division == count))
        return TRUE;
      in_army += in_division * (group->n_copies + 1);
    }
  return in_army > 0 && in_army == count;
}

static LvTroops
get_type (const LvTroops *troops)
{
  LvTroops type = { .n_words = troops->n_words };

  memcpy (type.words, troops->words, sizeof type.words);
  return type;
}

/* Whether some units of the type that @troops names, or of any, are not as it says. */
static gboolean
list_has_others (const LvReader *self, const LvTroops *troops)
{
  g_autoptr (GPtrArray) types = lv_troops_list_types (troops);
  LvTroops type = get_type (troops);

  for (guint i = 0; i < self->groups->len; i++)
    for (guint j = 0; j < ((const LvGroup *) self->groups->pdata[i])->mentions->len; j++)
      {
        const LvMention *mention = ((const LvGroup *) self->groups->pdata[i])->mentions->pdata[j];

        if (mention->chosen.count > 0 && describes (&type, &mention->chosen, types)
            && !describes (troops, &mention->chosen, types))
          return TRUE;
      }
  return FALSE;
}

static gboolean
list_has_type (const LvReader *self, const LvTroops *troops)
{
  LvTroops type = get_type (troops);

  return list_has (self, &type, 0);
}

/* What @clause says of troops, without the words that may be everyday ones taken for slips. */
static LvTroops
get_troops (const LvClause *clause)
{
  LvTroops troops = clause->troops;

  for (const LvToken *token = clause->first; token < clause->end; token++)
    if (token->mended && troops.counting <= LV_COUNTED_BY_ARTICLE)
      {
        troops = (LvTroops){ troops.counting, troops.count, .figure = troops.figure };
        for (token = clause->first; token < clause->end; token++)
          if (!token->mended)
            lv_troops_add_word (&troops, token);
        break;
      }
  return troops;
}

static void
weigh_clause (const LvReader *self, const LvClause *clause, LvPosition position, Remark *remark)
{
  LvTroops troops = get_troops (clause);
  gboolean denies = (clause->cues & LV_CUES (NOT)) != 0;
  gboolean has_type = lv_troops_has_type (&troops) && clause->formation == NULL;
  gboolean is_exact =
      has_type && !lv_troops_has_only (&troops, LV_WORD_QUALIFIER, LV_WORD_QUALIFIER);
  gboolean has_details = lv_troops_has_details (&troops);
  gboolean is_counted = troops.counting > LV_COUNTED_BY_ARTICLE && clause->formation == NULL
                        && (has_type || has_details || troops.n_words > 0);
  gboolean has_subject =
      has_type || troops.n_words > 0 || remark->on_units || clause->formation != NULL
      || troops.n_upgrades > 0
      || (clause->cues & (LV_CUES (ALL) | LV_CUES (EVERYTHING) | LV_CUES (UNIT))) != 0
      || clause->n_unknown + clause->n_names == 0;

  remark->cues |= clause->cues;
  remark->n_tokens += clause->end - clause->first;
  remark->speaks_of_troops |=
      has_type || has_details || troops.n_words > 0 || clause->formation != NULL;
  remark->counts |=
      troops.counting != LV_UNCOUNTED
      && (is_exact || is_counted || (clause->formation != NULL && position != LV_BEFORE_LIST));
  remark->counts |= is_exact && position != LV_BEFORE_LIST && (remark->cues & LV_CUES (ADD)) != 0
                    && (clause->cues & LV_CUES (NOT)) == 0;
  remark->has_number |= (troops.figure != NULL && troops.figure->value > 1) || troops.count > 1;
  remark->is_title |= clause->army != NULL && (clause->cues & LV_CUES (ALLY)) == 0;
  for (const LvToken *token = clause->first; token < clause->end; token++)
    remark->is_past |=
        lv_token_has_cue (token, LV_CUES (CHANGE) | LV_CUES (ADD))
        && (g_str_has_suffix (token->text, "ed") || g_str_has_suffix (token->text, "t"));

  /* "8pdr" may have been taken for a heading, and had nothing under it. */
  remark->is_bare |=
      has_type && position == LV_IN_LIST && clause->n_unknown == 0 && clause->verb == NULL;

  /* "PS a Landwehr" can only be meant for the list. */
  if (troops.counting == LV_COUNTED_BY_ARTICLE && (has_type || has_details)
      && clause->formation == NULL && !remark->on_units && clause->verb == NULL
      && clause->n_unknown == 0 && (remark->cues & (LV_CUES (CHAT) | LV_CUES (AGAINST))) == 0)
    remark->differs = TRUE;

  /* Before the list, "I hope that Veteran Lights are allowed" adds nothing to it. */
  gboolean is_small_talk = position == LV_BEFORE_LIST && troops.counting == LV_UNCOUNTED
                           && (remark->cues & (LV_CUES (CHAT) | LV_CUES (ADD))) == LV_CUES (CHAT);

  if (is_counted)
    remark->differs |= !list_has (self, &troops, troops.count)
                       || (!(clause->cues & LV_CUES_OF_COMMENT) && clause->verb == NULL
                           && clause->n_unknown == 0 && !(remark->cues & LV_CUES (CHAT)));
  else if (position == LV_IN_OLD_MAIL || (clause->cues & LV_CUES (CLUB)) != 0
           || (has_details && is_exact && is_small_talk && !list_has_type (self, &troops)))
    return;
  else if (has_details && has_subject)
    remark->differs |= list_has (self, &troops, 0) == denies
                       || (!denies && (clause->cues & (LV_CUES (ALL) | LV_CUES (EVERYTHING))) != 0
                           && list_has_others (self, &troops));
  else if (is_exact && denies)
    remark->differs |=
        lv_token_has_cue (troops.words[0] - (troops.words[0] > clause->first), LV_CUES (NOT))
        && list_has (self, &troops, 0);
  else if (is_exact && position != LV_BEFORE_LIST)
    remark->differs |= !list_has (self, &troops, 0);
}

static gboolean
may_change_list (const LvReader *self, const LvSentence *sentence)
{
  LvPosition position = lv_reader_get_position (self, sentence);
  Remark remark = { 0 };
  gboolean has_price = FALSE;

  if ((position == LV_IN_OLD_MAIL || sentence->line->quoting < self->least_quoting)
      && self->has_old_list)
    return FALSE;
  for (const LvClause *clause = sentence->clauses; clause < sentence->clauses + sentence->n_clauses;
       clause++)
    {
      remark.on_units |= clause->used && (clause->troops.n_words > 0 || clause->formation != NULL);
      has_price |=
          !clause->used && clause->troops.n_prices > 0 && (clause->cues & LV_CUES (POINTS)) != 0;
      if (!clause->used)
        weigh_clause (self, clause, position, &remark);
    }
  if (remark.n_tokens == 0 || position == LV_IN_OLD_MAIL)
    return remark.differs;
  if (position == LV_BEFORE_LIST && (remark.is_past || (sentence->cues & LV_CUES (REVISED)) != 0))
    return FALSE;
  /* Above a quoted list, "Please ignore this" needs no word for troops. */
  if (remark.differs
      || (sentence->line->quoting < self->least_quoting && (remark.cues & LV_CUES (CHANGE)) != 0))
    return TRUE;
  if ((remark.cues & LV_CUES (CHANGE)) != 0
      && (remark.speaks_of_troops || (remark.has_number && position != LV_BEFORE_LIST)))
    return TRUE;
  if ((remark.cues & (LV_CUES (MAYBE) | LV_CUES (ADD) | LV_CUES (POSTSCRIPT))) != 0
      && remark.counts)
    return TRUE;
  if (remark.is_bare && sentence->n_clauses == 1 && (remark.cues & LV_CUES_OF_COMMENT) == 0)
    return TRUE;
  if (remark.on_units)
    return (remark.cues & LV_CUES_OF_CHANGE) != 0
           && (remark.speaks_of_troops || remark.has_number || remark.n_tokens <= 2
               || (remark.cues & LV_CUES (CHANGE)) != 0);

  /* Another list, or another version of this one, may begin here. */
  return position == LV_IN_LIST && sentence->index > self->body_start
         && sentence->index < self->body_end
         && ((remark.is_title && has_price) || (remark.cues & LV_CUES (REVISED)) != 0
             || ((remark.cues & (LV_CUES (CHANGE) | LV_CUES (MAYBE))) != 0
                 && (sentence->last_mark == ':' || remark.n_tokens <= 3)));
}

static void
ask (LvReader *self, const LvSentence *sentence, char *id)
{
  g_autofree char *shown = lv_sentence_dup_text (sentence);
  LvQuestion *question = lv_question_new (id, sentence->line->number,
                                          g_strdup_printf (_ ("“%s” may change the list."), shown));

  lv_question_offer (question, "ignore", _ ("It changes nothing"));
  if (sentence->listed)
    lv_question_offer (question, "add", _ ("Add these units"));
  lv_question_offer (question, "done", _ ("The list is corrected to match"));
  lv_reader_decide (self, question, 0, LV_ASK);
}

typedef struct
{
  LvReading *reading;
  GString *text;
  guint first;
  guint last;
  guint n_noted;
} Passage;

static void
end_passage (Passage *self)
{
  g_autofree char *shown = lv_excerpt_new (self->text->str, PASSAGE_LETTERS);

  if (self->text->len > 0 && self->n_noted++ < MAX_PASSAGES)
    lv_reading_remark (
        self->reading, LV_TAG_PASSED_OVER, self->first,
        self->first == self->last
            ? g_strdup_printf (_ ("Line %u was passed over: “%s”"), self->first, shown)
            : g_strdup_printf (_ ("Lines %u to %u were passed over: “%s”"), self->first, self->last,
                               shown));
  g_string_truncate (self->text, 0);
}

static void
pass_over (Passage *self, const LvLine *line)
{
  if (self->text->len + strlen (line->text) > PASSAGE_LETTERS)
    end_passage (self);
  if (self->text->len == 0)
    self->first = line->number;
  else
    g_string_append (self->text, " / ");
  g_string_append (self->text, line->text);
  self->last = line->number;
}

static gboolean
is_used (const LvReader *self, const LvSentence *sentence)
{
  gboolean may_name_army = self->army != NULL && sentence->index < self->body_start;

  for (guint i = 0; i < sentence->n_clauses; i++)
    if (sentence->clauses[i].used
        || (may_name_army && g_strcmp0 (sentence->clauses[i].army, self->army->entry.id) == 0))
      return TRUE;
  return sentence->gives_fact || (sentence->cues & (LV_CUES (TOTAL) | LV_CUES (SUBTOTAL))) != 0;
}

void
lv_reader_check_remarks (LvReader *self, LvReading *reading)
{
  g_autoptr (GString) text = g_string_new (NULL);
  Passage passage = { reading, text };
  gboolean used = FALSE;

  for (guint i = 0; i < self->sentences->len; i++)
    {
      const LvSentence *sentence = self->sentences->pdata[i];
      const LvLine *line = sentence->line;
      g_autofree char *id = lv_reader_dup_id ("remark", sentence, NULL);

      used = (used && !sentence->starts_line) || is_used (self, sentence)
             || line->field != LV_KEYWORD_NONE || line->number == 0
             || (self->has_old_list && line->quoting > self->most_quoting);
      if (lv_reader_get_answer (self, id) != NULL || may_change_list (self, sentence))
        {
          ask (self, sentence, g_steal_pointer (&id));
          used = TRUE;
        }
      if (sentence->ends_line && used)
        end_passage (&passage);
      else if (sentence->ends_line)
        pass_over (&passage, line);
    }
  end_passage (&passage);
}
