#pragma once

#include "core/engine/rules/lv-pack.h"

G_BEGIN_DECLS

/* What the reader of a typed list could not decide, or decided without asking. To answer, read the
 * same text again with the answer among those of the LvImportContext. */

typedef enum
{
  LV_QUESTION_OPEN,     /* a doubt: the list has no verdict */
  LV_QUESTION_ASSUMED,  /* the reader chose, as a careful person would */
  LV_QUESTION_ANSWERED, /* the user chose */
} LvQuestionState;

typedef struct
{
  char *key; /* the answer that picks it; the same in every language and release */
  char *label;
  LvWord *meaning; /* what the question's word then means, or NULL */
} LvChoice;

typedef struct
{
  char *id; /* the same whenever the same text is read */
  LvQuestionState state;
  guint line; /* or 0 */
  char *message;
  GPtrArray *choices; /* LvChoice; with none, the text must be corrected */
  int chosen;         /* index into the choices; -1 while it is open */
  gboolean routine;   /* nothing is assumed but the usual grade */
  gboolean overruled; /* the answer is not what was assumed */
  char *word;         /* the unknown word that it is about, or NULL */
} LvQuestion;

/* An open question. Takes @id and @message. */
LvQuestion *lv_question_new (char *id, guint line, char *message);
void lv_question_free (LvQuestion *self);

/* Takes @key and @label. If the key is offered already, returns that choice. */
LvChoice *lv_question_add_choice (LvQuestion *self, char *key, char *label);

/* The index of the choice with @key, which may be NULL; or -1. */
int lv_question_find_choice (const LvQuestion *self, const char *key);

/* The message, with the answer if the user gave one. */
char *lv_question_dup_text (const LvQuestion *self);

/* A sealed copy of @pack in which the question's word means what @choice, which must have a
 * meaning, says. Its fingerprint is the same. */
LvPack *lv_choice_teach (const LvChoice *choice, const LvPack *pack);

/* An empty table of answers: from a question's id to a choice's key. It owns both. */
GHashTable *lv_answers_new (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvQuestion, lv_question_free)

G_END_DECLS
