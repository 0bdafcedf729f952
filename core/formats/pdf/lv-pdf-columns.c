#include "core/formats/pdf/lv-pdf-columns.h"

#include <math.h>

typedef struct
{
  GArray *lines;
  GArray *
      columns; /* LvPdfSpan, from left to right. One set serves every page, as a table may run on */
} Table;

/* The first column that ends after @span begins. Sets how many columns @span overlaps. */
static guint
find_column (const Table *self, LvPdfSpan span, guint *n_overlapped)
{
  const LvPdfSpan *columns = (const LvPdfSpan *) self->columns->data;
  guint first = 0;

  while (first < self->columns->len && columns[first].right < span.left)
    first++;
  *n_overlapped = 0;
  for (guint i = first; i < self->columns->len && columns[i].left <= span.right; i++)
    (*n_overlapped)++;
  return first;
}

/* A cell that overlaps several columns is a merged one, and says nothing about them. */
static void
add_to_columns (Table *self, LvPdfSpan span)
{
  guint n_overlapped, index = find_column (self, span, &n_overlapped);

  if (n_overlapped == 0 && self->columns->len < LV_MAX_PDF_COLUMNS)
    g_array_insert_val (self->columns, index, span);
  else if (n_overlapped == 1)
    {
      LvPdfSpan *column = &g_array_index (self->columns, LvPdfSpan, index);

      *column = (LvPdfSpan){ MIN (column->left, span.left), MAX (column->right, span.right) };
    }
}

/* A number at the right of its cell can stand as close to the next cell's text as a word would. */
static void
split_at_columns (const Table *self, LvPdfRow *line)
{
  for (guint i = 0; i < line->cells->len; i++)
    for (guint w = 1; w < lv_pdf_row_get_cell (line, i)->n_words; w++)
      {
        LvPdfCell *cell = lv_pdf_row_get_cell (line, i);
        LvPdfCell rest = { cell->words + w, cell->n_words - w };
        guint n_overlapped, index = find_column (self, lv_pdf_cell_get_span (&rest), &n_overlapped);

        if (n_overlapped > 0 && g_ascii_isdigit (cell->words[w - 1].text[0])
            && fabs (g_array_index (self->columns, LvPdfSpan, index).left - rest.words->left)
                   < LV_PDF_ALIGNED)
          {
            cell->n_words = w;
            g_array_insert_val (line->cells, i + 1, rest);
          }
      }
}

static int
compare_fullness (gconstpointer a, gconstpointer b)
{
  return (int) (*(LvPdfRow *const *) b)->cells->len - (int) (*(LvPdfRow *const *) a)->cells->len;
}

/* A spreadsheet puts a head at the left of its column and numbers at the right, so that they do not
 * overlap. Two neighbours are one column if the left has a single cell, and no row fills both. */
static void
join_heads_to_numbers (Table *self, const GPtrArray *rows)
{
  guint n_cells[LV_MAX_PDF_COLUMNS + 1] = { 0 };
  gboolean beside_next[LV_MAX_PDF_COLUMNS + 1] = { 0 };

  for (guint r = 0; r < rows->len; r++)
    for (guint i = 0, before = G_MAXUINT - 1; i < ((LvPdfRow *) rows->pdata[r])->cells->len; i++)
      {
        guint n, index = find_column (
                     self, lv_pdf_cell_get_span (lv_pdf_row_get_cell (rows->pdata[r], i)), &n);

        n_cells[index] += n == 1;
        if (index == before + 1)
          beside_next[before] = TRUE;
        before = index;
      }
  for (guint i = self->columns->len; i-- > 1;)
    if (n_cells[i - 1] == 1 && !beside_next[i - 1])
      {
        g_array_index (self->columns, LvPdfSpan, i - 1).right =
            g_array_index (self->columns, LvPdfSpan, i).right;
        g_array_remove_index (self->columns, i);
      }
}

/* The fullest rows go first, as they have the fewest merged cells. */
static void
find_columns (Table *self)
{
  g_autoptr (GPtrArray) rows = g_ptr_array_new ();
  guint n_overlapped;

  for (guint i = 0; i < self->lines->len; i++)
    if (g_array_index (self->lines, LvPdfRow, i).cells->len > 1)
      g_ptr_array_add (rows, &g_array_index (self->lines, LvPdfRow, i));
  g_ptr_array_sort (rows, compare_fullness);
  for (guint r = 0; r < rows->len; r++)
    {
      LvPdfRow *row = rows->pdata[r];

      split_at_columns (self, row);
      for (guint i = 0; i < row->cells->len; i++)
        add_to_columns (self, lv_pdf_cell_get_span (lv_pdf_row_get_cell (row, i)));
    }
  join_heads_to_numbers (self, rows);

  for (guint l = 0; l < self->lines->len; l++)
    for (guint i = 0; i < g_array_index (self->lines, LvPdfRow, l).cells->len; i++)
      {
        const LvPdfRow *line = &g_array_index (self->lines, LvPdfRow, l);
        guint index =
            find_column (self, lv_pdf_cell_get_span (lv_pdf_row_get_cell (line, i)), &n_overlapped);

        lv_pdf_row_get_cell (line, i)->column =
            i > 0 ? MAX (index, lv_pdf_row_get_cell (line, i - 1)->column + 1) : index;
      }
}

/* The first line below the rule above the first cell of line @index, if that cell is merged over
 * several rows; otherwise @index. */
static guint
find_top_of_merged_cell (const Table *self, guint index)
{
  const LvPdfRow *lines = (const LvPdfRow *) self->lines->data;
  double rule = lines[index].source->first_cell_top;
  gboolean crosses_rows = FALSE;
  guint top = index;

  for (; top > 0 && rule > 0 && lines[top - 1].source->middle > rule
         && lines[top - 1].source->middle < lines[top].source->middle;
       top--)
    crosses_rows |= lines[top].source->ruled_above || lines[top - 1].source->ruled_below;
  return crosses_rows && lines[top].source->ruled_above ? top : index;
}

/* A spreadsheet shows a merged cell's text at the middle or the bottom of the rows that it spans,
 * where it would seem to head only the last of them. */
static void
raise_merged_cells (Table *self)
{
  const LvPdfLine *last_raised = NULL;

  for (guint i = 0; i < self->lines->len; i++)
    {
      LvPdfRow *line = &g_array_index (self->lines, LvPdfRow, i);
      LvPdfRow *top = &g_array_index (self->lines, LvPdfRow, find_top_of_merged_cell (self, i));
      gboolean goes_on =
          last_raised != NULL
          && fabs (line->source->middle - last_raised->middle) < 1.2 * line->source->height;
      guint n_there = 0;

      if (top == line || line->bullet != NULL || lv_pdf_row_get_cell (line, 0)->column > 0)
        continue;
      while (n_there < top->cells->len && lv_pdf_row_get_cell (top, n_there)->column == 0)
        n_there++;
      if (n_there > 0 && !goes_on)
        continue;
      g_array_insert_val (top->cells, n_there, *lv_pdf_row_get_cell (line, 0));
      g_array_remove_index (line->cells, 0);
      last_raised = line->source;
      if (line->cells->len == 0)
        g_array_remove_index (self->lines, i--);
    }
}

void
lv_pdf_assign_columns (GArray *lines)
{
  g_autoptr (GArray) columns = g_array_new (FALSE, FALSE, sizeof (LvPdfSpan));
  Table table = { lines, columns };

  find_columns (&table);
  raise_merged_cells (&table);
}
