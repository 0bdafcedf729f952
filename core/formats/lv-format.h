#pragma once

#include "core/formats/lv-container.h"
#include "core/formats/lv-reading.h"
#include "core/formats/lv-sample.h"
#include "core/io/lv-table.h"
#include "core/print/lv-sheet.h"

G_BEGIN_DECLS

/* The table of every kind of file that Livret reads, writes or can name. A file's format is told
 * by its content, never by its extension. Safe to call from several threads. */

typedef struct
{
  const char *id;
  const char *label;     /* untranslated; only if it is written */
  const char *extension; /* likewise */
  LvFileKind kind;

  gboolean (*recognise) (const LvSample *sample, const char *clue);
  const char *clue;

  /* A format that is recognised has one of these four. One that has the first two is a document
   * where `read` fails with LV_ERROR_WRONG_KIND. */
  gboolean (*read) (GBytes *bytes, LvReading *reading, GError **error);       /* a list as data */
  char *(*extract) (GBytes *bytes, GError **error);                           /* a document */
  gboolean (*unpack) (GBytes *bytes, LvUnpacking *unpacking, GError **error); /* a container */
  const char *refusal; /* untranslated: what the file is, and what to do */

  GBytes *(*write) (const LvReport *report, GError **error);
  GBytes *(*write_sheet) (const LvSheet *sheet, GError **error);
} LvFormat;

/* Begins with those that are written, in the order of LvExportFormat. */
extern const LvFormat lv_formats[];

/* Whatever is nothing else is taken for plain text. */
const LvFormat *lv_format_recognise (GBytes *bytes);
gboolean lv_format_is_plain_text (const LvFormat *format);

/* The same for Livret's own files alone, which is quicker. */
LvFileKind lv_format_get_kind (GBytes *bytes);

/* Whether a file that begins with @head could be a container. */
gboolean lv_format_may_be_container (GBytes *head);

/* The text of a document in @format. For any other format, fails and says what the file is. */
char *lv_format_extract (const LvFormat *format, GBytes *bytes, GError **error);

/* The text that the list reader is given for @bytes, and that its findings' lines refer to: that
 * of a document, or of the one document in a container. Fails for anything else, a list that is
 * read as data included. */
char *lv_format_dup_text (GBytes *bytes, GError **error);

/* The rows (LvTableRow) of a CSV file, a workbook or any other document. */
GPtrArray *lv_format_read_table (GBytes *bytes, GError **error);

/* Fails if @bytes are more than a list may be. */
gboolean lv_format_check_size (GBytes *bytes, GError **error);

G_END_DECLS
