#include "core/review/lv-correction.h"

#include "core/engine/base/lv-text.h"

#include <string.h>

#define MAX_QUOTED_LETTERS 120

LvCorrection *
lv_correction_new (void)
{
  LvCorrection *self = g_atomic_rc_box_new0 (LvCorrection);

  self->answers = lv_answers_new ();
  return self;
}

LvCorrection *
lv_correction_ref (const LvCorrection *self)
{
  return g_atomic_rc_box_acquire ((gpointer) self);
}

static void
correction_clear (gpointer data)
{
  LvCorrection *self = data;

  g_free (self->text);
  g_hash_table_unref (self->answers);
}

void
lv_correction_unref (LvCorrection *self)
{
  g_atomic_rc_box_release_full (self, correction_clear);
}

static void
put_answer (gpointer question, gpointer choice, gpointer answers)
{
  g_hash_table_insert (answers, g_strdup (question), g_strdup (choice));
}

LvCorrection *
lv_correction_with_text (const LvCorrection *self, const char *text)
{
  LvCorrection *copy = lv_correction_new ();

  copy->text = g_strdup (text);
  g_hash_table_foreach (self->answers, put_answer, copy->answers);
  return copy;
}

LvCorrection *
lv_correction_with_answer (const LvCorrection *self, const char *question, const char *choice)
{
  LvCorrection *copy = lv_correction_with_text (self, self->text);

  if (choice != NULL)
    g_hash_table_insert (copy->answers, g_strdup (question), g_strdup (choice));
  else
    g_hash_table_remove (copy->answers, question);
  return copy;
}

gboolean
lv_correction_is_empty (const LvCorrection *self)
{
  return self->text == NULL && g_hash_table_size (self->answers) == 0;
}

static gboolean
differs_in (gpointer question, gpointer choice, gpointer answers)
{
  return g_strcmp0 (g_hash_table_lookup (answers, question), choice) != 0;
}

gboolean
lv_correction_equal (const LvCorrection *a, const LvCorrection *b)
{
  return g_strcmp0 (a->text, b->text) == 0
         && g_hash_table_size (a->answers) == g_hash_table_size (b->answers)
         && g_hash_table_find (a->answers, differs_in, b->answers) == NULL;
}

LvCheckedFile *
lv_correction_check (const LvCorrection *self, const char *file, GBytes *original,
                     const LvImportContext *context)
{
  g_autoptr (GBytes) typed = self->text ? g_bytes_new (self->text, strlen (self->text)) : NULL;
  LvImportContext answered = *context;

  answered.answers = self->answers;
  return lv_checked_file_read (file, typed != NULL ? typed : original, &answered);
}

char *
lv_quote_line (const char *text, guint number)
{
  g_auto (GStrv) lines = text != NULL ? g_strsplit (text, "\n", -1) : NULL;
  g_autofree char *clean = NULL;

  if (lines == NULL || number == 0 || number > g_strv_length (lines))
    return NULL;
  clean = lv_text_clean_line (lines[number - 1]);
  return clean != NULL ? lv_text_cut (g_strstrip (clean), MAX_QUOTED_LETTERS) : NULL;
}
