#include "core/formats/text/lv-reader.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/formats/text/lv-quoting.h"

/* Several times what the largest list has. A book is not searched. */
#define MAX_TOKENS 120000
#define MAX_SENTENCES 10000

char *
lv_reader_dup_id (const char *topic, const LvSentence *sentence, const LvToken *token)
{
  return g_strdup_printf ("%s:%s:%d", topic, sentence->id,
                          token ? (int) (token - sentence->clauses->first) : 0);
}

const char *
lv_reader_get_answer (const LvReader *self, const char *id)
{
  return self->context->answers ? g_hash_table_lookup (self->context->answers, id) : NULL;
}

void
lv_question_offer (LvQuestion *question, const char *key, const char *label)
{
  lv_question_add_choice (question, g_strdup (key), g_strdup (label));
}

const char *
lv_reader_decide (LvReader *self, LvQuestion *question, guint guess, LvCertainty certainty)
{
  int answer = lv_question_find_choice (question, lv_reader_get_answer (self, question->id));

  if (answer >= 0 || certainty == LV_ASSUME)
    {
      question->state = answer >= 0 ? LV_QUESTION_ANSWERED : LV_QUESTION_ASSUMED;
      question->overruled = certainty == LV_ASSUME && answer >= 0 && answer != (int) guess;
      question->chosen = answer >= 0 ? answer : (int) guess;
      guess = question->chosen;
    }
  g_ptr_array_add (self->questions, question);
  return guess < question->choices->len ? ((const LvChoice *) question->choices->pdata[guess])->key
                                        : "";
}

LvPosition
lv_reader_get_position (const LvReader *self, const LvSentence *sentence)
{
  if (sentence->line->quoting > self->most_quoting)
    return LV_IN_OLD_MAIL;

  /* A covering note, or a reply, was written with the list in view. */
  if (sentence->line->number == 0 || sentence->line->quoting < self->least_quoting)
    return LV_AFTER_LIST;
  if (sentence->index < self->body_start)
    return LV_BEFORE_LIST;
  return sentence->index <= self->body_end ? LV_IN_LIST : LV_AFTER_LIST;
}

/* Tells apart lines with the same text, by counting them in @seen. */
static char *
dup_line_id (const LvLine *line, GHashTable *seen)
{
  guint hash = g_str_hash (line->unstruck ? line->unstruck : line->text);
  guint n_before = GPOINTER_TO_UINT (g_hash_table_lookup (seen, GUINT_TO_POINTER (hash)));

  g_hash_table_insert (seen, GUINT_TO_POINTER (hash), GUINT_TO_POINTER (n_before + 1));
  return g_strdup_printf ("%08x.%u", hash, n_before);
}

static gboolean
keeps_struck_text (LvReader *self, const LvLine *line, const char *id)
{
  g_autofree char *shown = lv_excerpt_new (line->unstruck, LV_EXCERPT_LETTERS);
  LvQuestion *question =
      lv_question_new (g_strconcat ("struck:", id, NULL), line->number,
                       g_strdup_printf (_ ("What is struck out in “%s” is left out."), shown));

  lv_question_offer (question, "omit", _ ("Leave it out"));
  lv_question_offer (question, "keep", _ ("Count it"));
  return g_str_equal (lv_reader_decide (self, question, 0, LV_ASSUME), "keep");
}

/* What of @line is to be read; NULL for a field whose value is only text. */
static const char *
get_text (LvReader *self, const LvLine *line, const char *id)
{
  if (line->kind == LV_LINE_TYPED && line->general != NULL)
    return lv_keyword_get_label (line->field);
  switch (line->field)
    {
    case LV_KEYWORD_NONE:
      return line->unstruck != NULL && keeps_struck_text (self, line, id) ? line->unstruck
                                                                          : line->text;
    case LV_KEYWORD_ARMY:
    case LV_KEYWORD_LIMIT:
    case LV_KEYWORD_TOTAL:
    case LV_KEYWORD_POINTS:
    case LV_KEYWORD_GENERAL:
    case LV_KEYWORD_COMMANDER:
      return line->text;
    case LV_KEYWORD_CHECK_CODE:
    case LV_KEYWORD_HELP:
    case LV_KEYWORD_VERDICT:
    case LV_KEYWORD_PACK:
      return NULL;
    default:
      return self->lines->exported || lv_text_starts_quoted (line->value) ? NULL : line->text;
    }
}

/* An allied Division goes by the names of its own army. */
static GArray *
split_line (const LvReader *self, const char *text)
{
  GArray *tokens = lv_tokens_split (text, self->lexicon, self->army, self->strings);
  const LvArmy *other = NULL;
  gboolean is_ally = FALSE;

  for (guint i = 0; i < tokens->len; i++)
    {
      const LvToken *token = &g_array_index (tokens, LvToken, i);
      const char *army = lv_token_get_army (token);

      other = army ? lv_entries_find (self->pack->armies, army) : other;
      is_ally |= lv_token_names_formation (token) || lv_token_has_cue (token, LV_CUES (ALLY));
    }
  if (!is_ally || other == NULL || other == self->army)
    return tokens;
  g_array_unref (tokens);
  return lv_tokens_split (text, self->lexicon, other, self->strings);
}

static void
group_free (gpointer data)
{
  LvGroup *group = data;

  g_ptr_array_unref (group->mentions);
  g_ptr_array_unref (group->rules);
  g_free (group);
}

LvReader *
lv_reader_new (const LvImportContext *context, const LvLines *lines, const LvLexicon *lexicon,
               const LvArmy *army, GError **error)
{
  g_autoptr (LvReader) self = g_new (LvReader, 1);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  guint n_tokens = 0, paragraph = 0;

  *self = (LvReader){
    context,
    lines,
    lexicon,
    lv_lexicon_get_pack (lexicon),
    army,
    .strings = g_string_chunk_new (4096),
    .tokens = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref),
    .sentences = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_sentence_free),
    .groups = g_ptr_array_new_with_free_func (group_free),
    .rules = g_ptr_array_new (),
    .questions = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_question_free),
  };
  for (guint i = 0; i < lines->lines->len; i++)
    {
      const LvLine *line = lines->lines->pdata[i];
      g_autofree char *id = dup_line_id (line, seen);
      const char *text = get_text (self, line, id);
      GArray *tokens = split_line (self, text ? text : "");
      guint first = self->sentences->len;

      g_ptr_array_add (self->tokens, tokens);
      if ((n_tokens += tokens->len) > MAX_TOKENS)
        {
          lv_fail (error, LV_ERROR_TOO_LARGE, line->number,
                   _ ("The text has more than %d words and signs, the most that a list may have."),
                   MAX_TOKENS);
          return NULL;
        }
      if (self->sentences->len >= MAX_SENTENCES)
        {
          lv_fail (error, LV_ERROR_TOO_LARGE, line->number,
                   _ ("The text has more than %d sentences, the most that a list may have."),
                   MAX_SENTENCES);
          return NULL;
        }
      paragraph += line->after_gap;
      lv_sentences_cut (self->sentences, line, tokens);
      for (guint j = first; j < self->sentences->len; j++)
        {
          LvSentence *sentence = self->sentences->pdata[j];
          g_autofree char *own_id = g_strdup_printf ("%s.%u", id, j - first);

          sentence->id = g_string_chunk_insert (self->strings, own_id);
          sentence->paragraph = paragraph;
          sentence->index = j;
        }
    }
  return g_steal_pointer (&self);
}

void
lv_reader_free (LvReader *self)
{
  g_ptr_array_unref (self->questions);
  g_ptr_array_unref (self->rules);
  g_ptr_array_unref (self->groups);
  g_clear_pointer (&self->items, g_ptr_array_unref);
  g_ptr_array_unref (self->sentences);
  g_ptr_array_unref (self->tokens);
  g_string_chunk_free (self->strings);
  g_free (self);
}

LvMention *
lv_mention_new (const LvItem *item)
{
  LvMention *self = g_new0 (LvMention, 1);
  const LvLine *line = item->sentence->line;

  self->item = item;
  self->troops = item->troops;
  self->name = line->kind == LV_LINE_UNIT && line->name != NULL ? line->name : item->name;
  self->brigade = line->brigade ? line->brigade : item->brigade;
  self->options = g_array_new (FALSE, FALSE, sizeof (LvOption));
  return self;
}

void
lv_mention_free (LvMention *self)
{
  g_array_unref (self->options);
  g_free (self);
}
