#pragma once

#include "core/formats/lv-checked-file.h"

G_BEGIN_DECLS

/* What the user adds to a file so that its list can be read. The file itself never changes.
 * Immutable and reference-counted. */
typedef struct
{
  char *text;          /* read in place of the file, or NULL */
  GHashTable *answers; /* see lv_answers_new() */
} LvCorrection;

/* One that changes nothing. */
LvCorrection *lv_correction_new (void);
LvCorrection *lv_correction_ref (const LvCorrection *self);
void lv_correction_unref (LvCorrection *self);

/* A NULL @text goes back to the file, and a NULL @choice withdraws the answer. */
LvCorrection *lv_correction_with_text (const LvCorrection *self, const char *text);
LvCorrection *lv_correction_with_answer (const LvCorrection *self, const char *question,
                                         const char *choice);

gboolean lv_correction_is_empty (const LvCorrection *self);
gboolean lv_correction_equal (const LvCorrection *a, const LvCorrection *b);

/* Checks the corrected list. @original may be NULL if there is a text. */
LvCheckedFile *lv_correction_check (const LvCorrection *self, const char *file, GBytes *original,
                                    const LvImportContext *context);

/* Line @number of @text, counted from 1, on one line and cut short for quoting. NULL if there is no
 * such line, or no @text. */
char *lv_quote_line (const char *text, guint number);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvCorrection, lv_correction_unref)

G_END_DECLS
