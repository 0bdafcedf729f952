#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Tables as spreadsheets really save them: commas, semicolons or tabs; UTF-8, UTF-16 or
 * Windows-1252; a title above the header; empty rows. */

typedef struct
{
  guint number;    /* as the spreadsheet shows it, from 1 */
  GStrv cells;     /* trimmed, and without the guard that lv_table_append_row() adds */
  guint worksheet; /* of a workbook, from 0 */
} LvTableRow;

/* The rows (LvTableRow) that are not empty. */
GPtrArray *lv_table_read (GBytes *bytes, GError **error);

/* The same from a document's text, which has tabs between cells, no quoting, and a line with only a
 * form feed between worksheets. */
GPtrArray *lv_table_split (const char *text, GError **error);

/* The index of the cell that equals @name, blind to case, accents and spacing; or -1. */
int lv_table_row_find (const LvTableRow *row, const char *name);

/* "" for a column that is negative or past the row's end. */
const char *lv_table_row_get (const LvTableRow *row, int column);

/* Reads "40", "40.0" or "40,0"; refuses a fraction. */
gboolean lv_table_parse_int (const char *cell, int *out);

/* Appends a row of CSV, in which no cell can become a formula. NULL cells are empty. */
void lv_table_append_row (GString *csv, const char *const *cells, guint n_cells);

G_END_DECLS
