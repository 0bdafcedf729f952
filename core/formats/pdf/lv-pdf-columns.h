#pragma once

#include "core/formats/pdf/lv-pdf-lines.h"

G_BEGIN_DECLS

/* Finds the columns of a PDF's tables. */

#define LV_MAX_PDF_COLUMNS 64

/* How many points apart two edges may be, and still be in line. */
#define LV_PDF_ALIGNED 3.0

typedef struct
{
  double left, right;
} LvPdfSpan;

/* Words that stand close together. */
typedef struct
{
  const LvPdfWord *words;
  guint n_words;
  guint column;
} LvPdfCell;

typedef struct
{
  const LvPdfLine *source;
  const LvPdfWord *bullet; /* or NULL; it is in no cell */
  GArray *cells;           /* never empty */
} LvPdfRow;

static inline LvPdfCell *
lv_pdf_row_get_cell (const LvPdfRow *line, guint index)
{
  return &g_array_index (line->cells, LvPdfCell, index);
}

static inline LvPdfSpan
lv_pdf_cell_get_span (const LvPdfCell *cell)
{
  return (LvPdfSpan){ cell->words[0].left, cell->words[cell->n_words - 1].right };
}

/* Gives each cell of @lines (LvPdfRow) its column. It may split cells, and move them to the top
 * of the rows that they span. */
void lv_pdf_assign_columns (GArray *lines);

G_END_DECLS
