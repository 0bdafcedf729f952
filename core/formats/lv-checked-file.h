#pragma once

#include "core/formats/lv-import.h"

G_BEGIN_DECLS

/* What came of checking one file: a verdict, doubts, or an error. Immutable and
 * reference-counted. */
typedef struct
{
  char *file;       /* the path as it was given; not always UTF-8 */
  LvReport *report; /* NULL unless the list has a verdict */
  guint n_doubts;
  LvReview *review; /* the list as far as it was read, or NULL */
  GError *error;    /* why no list was read, or NULL */

  /* Of the mail that it came in, if any. */
  char *sender;  /* a name, or NULL */
  char *address; /* or NULL */
  gint64 sent;   /* in seconds since 1970, or 0 */
} LvCheckedFile;

/* Takes @report and @error, of which exactly one is NULL. */
LvCheckedFile *lv_checked_file_new (const char *file, LvReport *report, GError *error);

/* Reads the list in @bytes, and checks it unless there are doubts. */
LvCheckedFile *lv_checked_file_read (const char *file, GBytes *bytes,
                                     const LvImportContext *context);

LvCheckedFile *lv_checked_file_ref (const LvCheckedFile *self);
void lv_checked_file_unref (LvCheckedFile *self);

LvVerdict lv_checked_file_get_verdict (const LvCheckedFile *self);

/* For the window: the verdict's label, or "Needs a look" for a list with doubts. A list that breaks
 * nothing of the rulebook's is "Illegal by our guesses", or the like. */
const char *lv_checked_file_get_label (const LvCheckedFile *self);

/* The list as far as it was read, with or without a verdict; or NULL. */
const LvReport *lv_checked_file_get_list (const LvCheckedFile *self);

/* Its findings (LvFinding, lent). While there are doubts, only those and the assumptions. */
GPtrArray *lv_checked_file_list_findings (const LvCheckedFile *self);

/* The file's path, in UTF-8 with no control characters. */
char *lv_checked_file_dup_file_name (const LvCheckedFile *self);

/* The cause of an unreadable file, or else the first doubt, error or warning; NULL if there is
 * none. */
char *lv_checked_file_dup_first_problem (const LvCheckedFile *self);

/* Lines for people. */
void lv_checked_file_append_text (const LvCheckedFile *self, GString *text);

/* One entry of the "lists" that `livret-cli check` prints. */
void lv_checked_file_append_json (const LvCheckedFile *self, GString *json);

/* The heading and the rows of a table. @more, which may be NULL, is cells to put first; a NULL
 * @self leaves the rest of the row empty. */
void lv_checked_file_append_csv_header (const char *const *more, GString *csv);
void lv_checked_file_append_csv (const LvCheckedFile *self, const char *const *more, GString *csv);

/* How many files had each verdict. */
typedef struct
{
  guint of[LV_VERDICT_UNREADABLE + 1];
} LvTally;

guint lv_tally_get_total (const LvTally *self);

/* "64 files: 50 legal, 10 illegal, 4 unreadable" */
char *lv_tally_dup_text (const LvTally *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvCheckedFile, lv_checked_file_unref)

G_END_DECLS
