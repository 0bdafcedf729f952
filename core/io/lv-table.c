#include "core/io/lv-table.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/io/lv-decode.h"
#include "core/io/lv-file.h"

#include <csv.h>
#include <string.h>

#define MAX_BYTES (4 * LV_MIB)
#define MAX_ROWS 50000
#define MAX_COLUMNS 256
#define MAX_CELLS 1000000

/* Enough rows to tell the separator by. */
#define SAMPLE_BYTES 16384

#define SEPARATORS ",;\t|"
#define FORMULA_STARTS "=+-@"
#define GUARD '\''

typedef struct
{
  GPtrArray *rows;
  GPtrArray *cells; /* of the row being read */
  guint column;
  guint number;
  guint worksheet;
  guint n_cells;
  gboolean too_large;
  guint widths[MAX_COLUMNS + 1]; /* how many rows have each number of cells */
} Reader;

static void
row_free (gpointer data)
{
  LvTableRow *row = data;
  g_strfreev (row->cells);
  g_free (row);
}

/* Looks past guards too, so that a cell that really begins with one keeps it. */
static gboolean
needs_guard (const char *cell)
{
  const char *start = cell + strspn (cell, "' \t\r\n");
  if (cell[0] == '-' && cell[1] != '\0' && cell[1 + strspn (cell + 1, "0123456789.")] == '\0')
    return FALSE;
  return *start != '\0' && strchr (FORMULA_STARTS, *start) != NULL;
}

static void
on_cell (void *text, size_t length, void *data)
{
  Reader *reader = data;
  guint column = reader->column++;
  g_autofree char *cell = length > 0 ? lv_text_trim (text) : NULL;

  if (cell == NULL || *cell == '\0')
    return;
  if (column >= MAX_COLUMNS || reader->rows->len >= MAX_ROWS || reader->n_cells >= MAX_CELLS)
    {
      reader->too_large = TRUE;
      return;
    }
  if (cell[0] == GUARD && needs_guard (cell + 1))
    memmove (cell, cell + 1, strlen (cell));
  while (reader->cells->len < column)
    g_ptr_array_add (reader->cells, g_strdup (""));
  g_ptr_array_add (reader->cells, g_steal_pointer (&cell));
}

static void
on_row (int terminator, void *data)
{
  Reader *reader = data;

  if (reader->cells->len > 0)
    {
      LvTableRow *row = g_new (LvTableRow, 1);

      reader->n_cells += reader->cells->len;
      reader->widths[MIN (reader->column, MAX_COLUMNS)]++;
      g_ptr_array_add (reader->cells, NULL);
      row->number = reader->number;
      row->worksheet = reader->worksheet;
      row->cells = (GStrv) g_ptr_array_steal (reader->cells, NULL);
      g_ptr_array_add (reader->rows, row);
    }
  reader->number++;
  reader->column = 0;
}

/* Returns FALSE if a quotation mark is left open. The caller owns reader->rows either way. */
static gboolean
parse (Reader *reader, const char *text, gsize length, char separator)
{
  g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (g_free);
  struct csv_parser parser;
  gboolean closed;

  *reader =
      (Reader){ .rows = g_ptr_array_new_with_free_func (row_free), .cells = cells, .number = 1 };
  csv_init (&parser, CSV_REPALL_NL | CSV_APPEND_NULL);
  csv_set_delim (&parser, separator);
  csv_set_blk_size (&parser, 65536);
  csv_parse (&parser, text, length, on_cell, on_row, reader);

  /* Strict only now: a stray inch mark is harmless, but an open quote has swallowed rows. */
  csv_set_opts (&parser, CSV_APPEND_NULL | CSV_STRICT | CSV_STRICT_FINI);
  closed = csv_fini (&parser, on_cell, on_row, reader) == 0;
  csv_free (&parser);
  return closed;
}

/* The separator under which the most cells stand in rows of one width. */
static char
find_separator (const char *text)
{
  gsize length = MIN (strlen (text), SAMPLE_BYTES);
  char best = SEPARATORS[0];
  guint best_score = 0;

  if (!g_utf8_validate_len (text, length, NULL))
    length = g_utf8_prev_char (text + length) - text;
  for (const char *separator = SEPARATORS; *separator != '\0'; separator++)
    {
      Reader reader;

      parse (&reader, text, length, *separator);
      g_ptr_array_unref (reader.rows);
      for (guint width = 2; width <= MAX_COLUMNS; width++)
        {
          guint score = reader.widths[width] * reader.widths[width] * (width - 1);
          if (score > best_score)
            {
              best = *separator;
              best_score = score;
            }
        }
    }
  return best;
}

static void
fail_too_large (GError **error)
{
  lv_fail (
      error, LV_ERROR_TOO_LARGE, 0,
      _ ("The table is too large. The most that can be read is %u MiB, %u rows and %u columns."),
      (guint) (MAX_BYTES / LV_MIB), MAX_ROWS, MAX_COLUMNS);
}

GPtrArray *
lv_table_read (GBytes *bytes, GError **error)
{
  g_autofree char *text = NULL;
  g_autoptr (GPtrArray) rows = NULL;
  Reader reader = { .too_large = g_bytes_get_size (bytes) > MAX_BYTES };
  gboolean closed = TRUE;

  if (!reader.too_large)
    {
      gboolean declared;

      if ((text = lv_decode_text (bytes, error)) == NULL)
        return NULL;
      /* Excel obeys a first line of "sep=;", and does not show it. */
      declared = g_str_has_prefix (text, "sep=") && text[4] != '\0' && text[5] == '\n';
      if (declared)
        closed = parse (&reader, text + 6, strlen (text + 6), text[4]);
      else
        closed = parse (&reader, text, strlen (text), find_separator (text));
      rows = reader.rows;
    }

  if (reader.too_large)
    fail_too_large (error);
  else if (!closed)
    lv_fail (error, LV_ERROR_MALFORMED, reader.number,
             _ ("A quotation mark in this row is never closed. The file may be cut short."));
  else
    return g_steal_pointer (&rows);
  return NULL;
}

GPtrArray *
lv_table_split (const char *text, GError **error)
{
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func (row_free);
  g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (g_free);
  Reader reader = { .rows = rows, .cells = cells, .number = 1 };

  for (const char *at = text; *at != '\0' && !reader.too_large; at += *at != '\0')
    {
      gsize length = strcspn (at, "\t\n");
      g_autofree char *cell = g_strndup (at, length);

      at += length;
      if (g_str_equal (cell, "\f"))
        {
          reader.worksheet++;
          reader.number = 0;
        }
      else
        on_cell (cell, length, &reader);
      if (*at != '\t')
        on_row (*at, &reader);
    }
  if (!reader.too_large)
    return g_steal_pointer (&rows);
  fail_too_large (error);
  return NULL;
}

int
lv_table_row_find (const LvTableRow *row, const char *name)
{
  g_autofree char *wanted = lv_text_fold (name);

  for (int i = 0; row->cells[i] != NULL; i++)
    {
      g_autofree char *folded = lv_text_fold (row->cells[i]);
      if (g_strcmp0 (folded, wanted) == 0)
        return i;
    }
  return -1;
}

const char *
lv_table_row_get (const LvTableRow *row, int column)
{
  return column >= 0 && (guint) column < g_strv_length (row->cells) ? row->cells[column] : "";
}

gboolean
lv_table_parse_int (const char *cell, int *out)
{
  g_autofree char *whole = lv_text_trim (cell);
  char *mark = strpbrk (whole, ".,");

  if (mark != NULL)
    {
      gsize zeros = strspn (mark + 1, "0");

      /* "1,000" and "1.000" are a thousand to some and one to others. */
      if (mark[1 + zeros] != '\0' || zeros == 3)
        return FALSE;
      *mark = '\0';
    }
  return lv_text_to_int (whole, -G_MAXINT, G_MAXINT, out);
}

void
lv_table_append_row (GString *csv, const char *const *cells, guint n_cells)
{
  for (guint i = 0; i < n_cells; i++)
    {
      const char *cell = cells[i] ? cells[i] : "";
      gboolean quoted = strpbrk (cell, SEPARATORS "\"\r\n") != NULL;

      if (i > 0)
        g_string_append_c (csv, ',');
      if (quoted)
        g_string_append_c (csv, '"');
      if (needs_guard (cell))
        g_string_append_c (csv, GUARD);
      for (const char *p = cell; *p != '\0'; p++)
        {
          if (*p == '"')
            g_string_append_c (csv, '"');
          g_string_append_c (csv, *p);
        }
      if (quoted)
        g_string_append_c (csv, '"');
    }
  g_string_append_c (csv, '\n');
}
