#pragma once

#include "core/rules/lv-report.h"

G_BEGIN_DECLS

/* What came of checking one file: a report, or why there is none. Immutable and
 * reference-counted. */
typedef struct
{
  char *file; /* the path as it was given; not always UTF-8 */
  LvReport *report;
  GError *error;
} LvResult;

/* Takes @report and @error, of which exactly one is NULL. */
LvResult *lv_result_new (const char *file, LvReport *report, GError *error);
LvResult *lv_result_ref (const LvResult *self);
void lv_result_unref (LvResult *self);

LvVerdict lv_result_get_verdict (const LvResult *self);

/* The file's path, in UTF-8 with no control characters. */
char *lv_result_dup_file_name (const LvResult *self);

/* The cause of an unreadable file, or else the first error or warning; NULL if there is none. */
char *lv_result_dup_first_problem (const LvResult *self);

/* Lines for people. */
void lv_result_append_text (const LvResult *self, GString *text);

/* One entry of the "lists" that `livret-cli check` prints. */
void lv_result_append_json (const LvResult *self, GString *json);

/* The heading and the rows of a table. @more, which may be NULL, is cells to put first; a NULL
 * @self leaves the rest of the row empty. */
void lv_result_append_csv_header (const char *const *more, GString *csv);
void lv_result_append_csv (const LvResult *self, const char *const *more, GString *csv);

/* How many files had each verdict. */
typedef struct
{
  guint of[LV_VERDICT_UNREADABLE + 1];
} LvTally;

guint lv_tally_get_total (const LvTally *self);

/* "64 files: 50 legal, 10 illegal, 4 unreadable" */
char *lv_tally_dup_text (const LvTally *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvResult, lv_result_unref)

G_END_DECLS
