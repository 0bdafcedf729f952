#pragma once

#include <poppler.h>

G_BEGIN_DECLS

/* A PDF has no lines, rows or marks on text: only letters and strokes at places. Poppler's own
 * order of reading goes down a table's columns, so lines are found here from the places. */

/* In points from the page's top left corner. */
typedef struct
{
  char *text;
  double left, right, top, bottom;
  gboolean is_turned;
  gboolean struck;
} LvPdfWord;

typedef struct
{
  GArray *words; /* LvPdfWord, from left to right; never empty */
  double middle;
  double height;
  gboolean ruled_above;
  gboolean ruled_below;
  double first_cell_top; /* the nearest rule above its first word, or 0 */
} LvPdfLine;

GArray *lv_pdf_lines_new (void);

/* Adds those of @page, from top to bottom. Returns FALSE if that makes too much text. */
#define LV_MAX_PDF_TEXT_BYTES 75000
gboolean lv_pdf_lines_add_page (GArray *lines, PopplerPage *page);

/* The text that lv-plain-text.h describes. */
char *lv_pdf_lines_to_text (const GArray *lines, GError **error);

G_END_DECLS
