#include "core/formats/rulebook/lv-rulebook-private.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"

/* What the reader tells the user: its rows and its questions. */

gboolean
lv_token_says (const LvToken *token, const char *const *words)
{
  g_autofree char *word = g_strndup (token->start, token->end - token->start);
  g_autofree char *folded = lv_text_fold (word);

  return g_strv_contains (words, folded);
}

/* "Army Commander free", but not "Free Corps". */
static GArray *
read_free_as_zero (GArray *tokens)
{
  for (guint i = 1; i < tokens->len; i++)
    {
      LvToken *token = lv_tokens_at (tokens, i);

      if ((i + 1 == tokens->len || lv_token_is_mark (token + 1, ",;./)"))
          && SAYS (token, "free", "gratuit", "gratuite", "gratuits", "gratis", "kostenlos"))
        *token = (LvToken){ .kind = LV_TOKEN_NUMBER, .start = token->start, .end = token->end };
    }

  return tokens;
}

GArray *
lv_rulebook_tokenise (const LvRulebookReader *self, const char *text)
{
  const LvPack *known = lv_lexicon_get_pack (self->lexicon);

  return read_free_as_zero (lv_tokens_split (
      text, self->lexicon,
      self->army != NULL ? lv_entries_find (known->armies, self->army->entry.id) : NULL,
      self->strings));
}

LvRulebookRow *
lv_rulebook_add_row (LvRulebookReader *self, LvRulebookRowKind kind, char *title, char *details)
{
  LvRulebookRow *row = g_new (LvRulebookRow, 1);

  *row = (LvRulebookRow){ kind, self->passage->line, title, details };
  g_ptr_array_add (self->book->rows, row);
  return row;
}

LvQuestion *
lv_rulebook_question_new (const LvRulebookReader *self, const char *topic, const char *subject,
                          const char *format, ...)
{
  g_autofree char *message = NULL;
  va_list args;

  va_start (args, format);
  message = g_strdup_vprintf (format, args);
  va_end (args);
  return lv_question_new (g_strconcat (topic, " ", subject, NULL), self->passage->line,
                          lv_text_clean_line (message));
}

static const char *
decide (LvRulebookReader *self, LvQuestion *question, LvQuestionState unanswered)
{
  int answer = lv_question_find_choice (
      question, self->answers != NULL ? g_hash_table_lookup (self->answers, question->id) : NULL);
  const char *key = g_string_chunk_insert_const (
      self->strings, ((const LvChoice *) question->choices->pdata[MAX (answer, 0)])->key);

  if (g_hash_table_contains (self->asked, question->id))
    {
      lv_question_free (question);
      return key;
    }

  question->state = answer >= 0 ? LV_QUESTION_ANSWERED : unanswered;
  question->chosen = question->state == LV_QUESTION_OPEN ? -1 : MAX (answer, 0);
  self->book->n_doubts += question->state == LV_QUESTION_OPEN;
  g_hash_table_add (self->asked, question->id);
  g_ptr_array_add (self->book->questions, question);
  return key;
}

const char *
lv_rulebook_assume (LvRulebookReader *self, LvQuestion *question)
{
  return decide (self, question, LV_QUESTION_ASSUMED);
}

const char *
lv_rulebook_ask (LvRulebookReader *self, LvQuestion *question)
{
  return decide (self, question, LV_QUESTION_OPEN);
}

void
lv_rulebook_refuse (LvRulebookReader *self, const char *cause)
{
  const char *text = lv_text_skip_space (self->passage->text);
  /* Translators: a line of a rulebook, and then a sentence on what is wrong with it. */
  LvQuestion *question = lv_rulebook_question_new (self, "unread", text,
                                                   _ ("“%s” was not understood. %s"), text, cause);

  lv_question_add_choice (question, g_strdup (LV_KEY_LEAVE_OUT), g_strdup (_ ("Leave it out")));
  lv_rulebook_ask (self, question);
}
