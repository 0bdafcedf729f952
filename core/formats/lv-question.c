#include "core/formats/lv-question.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/rules/lv-pack-fields.h"
#include "core/packs/lv-pack-vocabulary.h"

static void
choice_free (gpointer data)
{
  LvChoice *choice = data;

  g_free (choice->key);
  g_free (choice->label);
  if (choice->meaning != NULL)
    lv_record_free (&lv_word_record, choice->meaning);
  g_free (choice);
}

LvQuestion *
lv_question_new (char *id, guint line, char *message)
{
  LvQuestion *self = g_new0 (LvQuestion, 1);

  self->id = id;
  self->line = line;
  self->message = message;
  self->choices = g_ptr_array_new_with_free_func (choice_free);
  self->chosen = -1;
  return self;
}

void
lv_question_free (LvQuestion *self)
{
  g_free (self->id);
  g_free (self->message);
  g_ptr_array_unref (self->choices);
  g_free (self->word);
  g_free (self);
}

LvChoice *
lv_question_add_choice (LvQuestion *self, char *key, char *label)
{
  int index = lv_question_find_choice (self, key);
  LvChoice *choice = g_new0 (LvChoice, 1);

  choice->key = key;
  choice->label = label;
  if (index >= 0)
    {
      choice_free (choice);
      return self->choices->pdata[index];
    }
  g_ptr_array_add (self->choices, choice);
  return choice;
}

int
lv_question_find_choice (const LvQuestion *self, const char *key)
{
  for (guint i = 0; key != NULL && i < self->choices->len; i++)
    if (g_str_equal (((const LvChoice *) self->choices->pdata[i])->key, key))
      return (int) i;
  return -1;
}

char *
lv_question_dup_text (const LvQuestion *self)
{
  const LvChoice *choice;

  if (self->state != LV_QUESTION_ANSWERED)
    return g_strdup (self->message);
  choice = self->choices->pdata[self->chosen];
  if (self->overruled)
    /* Translators: what was assumed about a list, and then what the user chose instead. */
    return g_strdup_printf (_ ("%s This was changed to: %s."), self->message, choice->label);
  /* Translators: a question about a list, and then the answer that was chosen. */
  return g_strdup_printf (_ ("%s Answer: %s."), self->message, choice->label);
}

LvPack *
lv_choice_teach (const LvChoice *choice, const LvPack *pack)
{
  g_return_val_if_fail (choice->meaning != NULL, NULL);

  g_autoptr (LvPack) worded = lv_pack_with_words (pack);
  LvPack *copy = lv_pack_copy (worded);

  g_ptr_array_add (copy->words, lv_record_copy (&lv_word_record, choice->meaning));
  lv_pack_seal (copy);
  return copy;
}

GHashTable *
lv_answers_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
}
