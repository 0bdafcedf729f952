/* Tells a PDF's lines apart into list items, rows of a table and plain lines. */

#include "core/formats/lv-plain-text.h"
#include "core/formats/pdf/lv-pdf-lines.h"

#include <math.h>
#include <string.h>

/* As fractions of a line's height: the least gap that is a space, and that parts two cells. */
#define SPACE_GAP 0.08
#define CELL_GAP 0.7

/* In points. */
#define ALIGNED 1.5
#define INDENT 18.0

#define MAX_INDENTS 6
#define MAX_COLUMNS 64
#define MAX_LINES_IN_ROW 4

typedef struct
{
  double left, right;
} Span;

/* Words that stand close together. */
typedef struct
{
  const LvPdfWord *words;
  guint n_words;
  guint column;
} Cell;

typedef struct
{
  const LvPdfLine *source;
  const LvPdfWord *bullet; /* or NULL; it is in no cell */
  GArray *cells;           /* never empty */
} Line;

typedef struct
{
  GArray *lines;
  GArray *columns; /* Span, from left to right. One set serves every page, as a table may run on */
  Span margins;
  double first_bullet;
  LvPlainText *text;
} Layout;

static Cell *
get_cell (const Line *line, guint index)
{
  return &g_array_index (line->cells, Cell, index);
}

static Span
get_span (const Cell *cell)
{
  return (Span){ cell->words[0].left, cell->words[cell->n_words - 1].right };
}

static void
line_clear (gpointer data)
{
  g_array_unref (((Line *) data)->cells);
}

/* Word's bullets are letters of its own fonts, and an "o". */
static gboolean
is_bullet (const LvPdfWord *word, gboolean before_gap)
{
  gunichar first = g_utf8_get_char (word->text);

  if (*g_utf8_next_char (word->text) != '\0')
    return FALSE;
  return g_unichar_type (first) == G_UNICODE_PRIVATE_USE || (first == 'o' && before_gap)
         || g_utf8_strchr ("•◦▪▫■□●○‣⁃·§➢–-*", -1, first) != NULL;
}

/* "1." or "a)", which a tab stop may follow. */
static gboolean
is_item_number (const LvPdfWord *word)
{
  gsize length = strlen (word->text);

  return length >= 2 && length <= 3 && strchr (".)", word->text[length - 1]) != NULL;
}

static Line
split_line (const LvPdfLine *source)
{
  const LvPdfWord *words = (const LvPdfWord *) source->words->data;
  Line line = { source, NULL, g_array_new (FALSE, FALSE, sizeof (Cell)) };
  guint n_words = source->words->len;

  if (n_words > 1 && is_bullet (words, words[1].left - words[0].right > source->height / 2))
    line.bullet = words;
  for (guint i = line.bullet != NULL; i < n_words; i++)
    if (line.cells->len > 0
        && (words[i].left - words[i - 1].right < CELL_GAP * source->height
            || (i == 1 && is_item_number (words))))
      get_cell (&line, line.cells->len - 1)->n_words++;
    else
      g_array_append_vals (line.cells, &(Cell){ &words[i], 1 }, 1);
  return line;
}

/* Columns */

/* The first column that ends after @span begins. Sets how many columns @span overlaps. */
static guint
find_column (const Layout *self, Span span, guint *n_overlapped)
{
  const Span *columns = (const Span *) self->columns->data;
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
add_to_columns (Layout *self, Span span)
{
  guint n_overlapped, index = find_column (self, span, &n_overlapped);

  if (n_overlapped == 0 && self->columns->len < MAX_COLUMNS)
    g_array_insert_val (self->columns, index, span);
  else if (n_overlapped == 1)
    {
      Span *column = &g_array_index (self->columns, Span, index);

      *column = (Span){ MIN (column->left, span.left), MAX (column->right, span.right) };
    }
}

/* A number at the right of its cell can stand as close to the next cell's text as a word would. */
static void
split_at_columns (const Layout *self, Line *line)
{
  for (guint i = 0; i < line->cells->len; i++)
    for (guint w = 1; w < get_cell (line, i)->n_words; w++)
      {
        Cell *cell = get_cell (line, i);
        Cell rest = { cell->words + w, cell->n_words - w };
        guint n_overlapped, index = find_column (self, get_span (&rest), &n_overlapped);

        if (n_overlapped > 0 && g_ascii_isdigit (cell->words[w - 1].text[0])
            && fabs (g_array_index (self->columns, Span, index).left - rest.words->left) < ALIGNED)
          {
            cell->n_words = w;
            g_array_insert_val (line->cells, i + 1, rest);
          }
      }
}

static int
compare_fullness (gconstpointer a, gconstpointer b)
{
  return (int) (*(Line *const *) b)->cells->len - (int) (*(Line *const *) a)->cells->len;
}

/* A spreadsheet puts a head at the left of its column and numbers at the right, so that they do not
 * overlap. Two neighbours are one column if the left has a single cell, and no row fills both. */
static void
join_heads_to_numbers (Layout *self, const GPtrArray *rows)
{
  guint n_cells[MAX_COLUMNS + 1] = { 0 };
  gboolean beside_next[MAX_COLUMNS + 1] = { 0 };

  for (guint r = 0; r < rows->len; r++)
    for (guint i = 0, before = G_MAXUINT - 1; i < ((Line *) rows->pdata[r])->cells->len; i++)
      {
        guint n, index = find_column (self, get_span (get_cell (rows->pdata[r], i)), &n);

        n_cells[index] += n == 1;
        if (index == before + 1)
          beside_next[before] = TRUE;
        before = index;
      }
  for (guint i = self->columns->len; i-- > 1;)
    if (n_cells[i - 1] == 1 && !beside_next[i - 1])
      {
        g_array_index (self->columns, Span, i - 1).right =
            g_array_index (self->columns, Span, i).right;
        g_array_remove_index (self->columns, i);
      }
}

/* The fullest rows go first, as they have the fewest merged cells. */
static void
find_columns (Layout *self)
{
  g_autoptr (GPtrArray) rows = g_ptr_array_new ();
  guint n_overlapped;

  for (guint i = 0; i < self->lines->len; i++)
    if (g_array_index (self->lines, Line, i).cells->len > 1)
      g_ptr_array_add (rows, &g_array_index (self->lines, Line, i));
  g_ptr_array_sort (rows, compare_fullness);
  for (guint r = 0; r < rows->len; r++)
    {
      Line *row = rows->pdata[r];

      split_at_columns (self, row);
      for (guint i = 0; i < row->cells->len; i++)
        add_to_columns (self, get_span (get_cell (row, i)));
    }
  join_heads_to_numbers (self, rows);

  for (guint l = 0; l < self->lines->len; l++)
    for (guint i = 0; i < g_array_index (self->lines, Line, l).cells->len; i++)
      {
        const Line *line = &g_array_index (self->lines, Line, l);
        guint index = find_column (self, get_span (get_cell (line, i)), &n_overlapped);

        get_cell (line, i)->column =
            i > 0 ? MAX (index, get_cell (line, i - 1)->column + 1) : index;
      }
}

/* Text */

static void
write_cell (Layout *self, const Line *line, const Cell *cell)
{
  for (guint i = 0; i < cell->n_words; i++)
    {
      if (i > 0
          && cell->words[i].left - cell->words[i - 1].right > SPACE_GAP * line->source->height)
        lv_plain_text_add (self->text, " ", FALSE);
      lv_plain_text_add (self->text, cell->words[i].text, cell->words[i].struck);
    }
}

/* Lines between two rules are one row whose cells have wrapped, if a cell other than the first
 * has only one line and none has two that begin with a number. */
static gboolean
is_one_row (const Line *lines, guint n_lines)
{
  guint n_cells[MAX_COLUMNS] = { 0 }, n_numbers[MAX_COLUMNS] = { 0 };
  gboolean has_single = FALSE;

  for (const Line *line = lines; line < lines + n_lines; line++)
    for (guint i = 0; i < line->cells->len; i++)
      {
        const Cell *cell = get_cell (line, i);

        if (cell->column >= MAX_COLUMNS || line->bullet != NULL
            || (g_ascii_isdigit (cell->words->text[0]) && ++n_numbers[cell->column] > 1))
          return FALSE;
        n_cells[cell->column]++;
      }
  for (guint column = 1; column < MAX_COLUMNS; column++)
    has_single |= n_cells[column] == 1;
  return has_single;
}

/* How many of the @n_left lines from @first make one row; 0 if it begins none. */
static guint
measure_row (const Line *first, guint n_left, gboolean after_row)
{
  gboolean has_cells = first->cells->len > 1;
  guint n = 1;

  for (; n < MIN (n_left, MAX_LINES_IN_ROW) && !first[n - 1].source->ruled_below
         && !first[n].source->ruled_above;
       n++)
    has_cells |= first[n].cells->len > 1;
  if (n > 1 && (has_cells || after_row) && first->source->ruled_above
      && first[n - 1].source->ruled_below && is_one_row (first, n))
    return n;
  return first->bullet == NULL
         && (first->cells->len > 1 || (after_row && first->source->ruled_above));
}

static void
write_row (Layout *self, const Line *lines, guint n_lines)
{
  guint written[MAX_LINES_IN_ROW] = { 0 };
  guint n_left = 0;

  for (guint l = 0; l < n_lines; l++)
    n_left += lines[l].cells->len;
  for (guint column = 0; n_left > 0; column++)
    {
      lv_plain_text_begin_cell (self->text, column);
      for (guint l = 0; l < n_lines; l++)
        if (written[l] < lines[l].cells->len && get_cell (&lines[l], written[l])->column == column)
          {
            lv_plain_text_add (self->text, " ", FALSE);
            write_cell (self, &lines[l], get_cell (&lines[l], written[l]++));
            n_left--;
          }
    }
  lv_plain_text_end_rows (self->text, 1);
}

/* Anything further in is centred, or set to the right. */
static guint
count_indents (double distance)
{
  return distance < INDENT * MAX_INDENTS ? (guint) (distance / INDENT + 0.6) : 0;
}

/* Whether @line is the rest of an item that reached the margin. */
static gboolean
continues_item (const Layout *self, const Line *line, const Line *before, const Line *item)
{
  const LvPdfWord *word = get_cell (line, 0)->words;
  double room = self->margins.right - get_span (get_cell (before, before->cells->len - 1)).right;
  double full_width = 25 * line->source->height;

  return item != NULL && line->bullet == NULL && line->cells->len == 1
         && fabs (word->left - get_cell (item, 0)->words->left) < ALIGNED
         && room < word->right - word->left + line->source->height
         && self->margins.right - self->margins.left > full_width;
}

static void
write_line (Layout *self, const Line *line)
{
  lv_plain_text_end_line (self->text);
  if (line->bullet != NULL)
    lv_plain_text_begin_item (self->text, count_indents (line->bullet->left - self->first_bullet));
  else
    for (guint n = count_indents (get_cell (line, 0)->words->left - self->margins.left); n > 0; n--)
      lv_plain_text_add (self->text, "  ", FALSE);
  for (guint i = 0; i < line->cells->len; i++)
    {
      lv_plain_text_add (self->text, i > 0 ? "\t" : "", FALSE);
      write_cell (self, line, get_cell (line, i));
    }
}

static gboolean
follows_blank_line (const LvPdfLine *line, const LvPdfLine *before)
{
  return line->middle - before->middle > line->height + before->height
         && !(line->ruled_above && before->ruled_below);
}

static void
write_lines (Layout *self)
{
  const Line *lines = (const Line *) self->lines->data;
  const Line *item = NULL;

  for (guint i = 0, in_row = 0; i < self->lines->len; i += MAX (in_row, 1))
    {
      if (i > 0 && follows_blank_line (lines[i].source, lines[i - 1].source))
        {
          lv_plain_text_end_line (self->text);
          lv_plain_text_add (self->text, "\n", FALSE);
          item = NULL;
        }
      in_row = measure_row (&lines[i], self->lines->len - i, in_row > 0);
      if (in_row > 0)
        write_row (self, &lines[i], in_row);
      else if (i > 0 && continues_item (self, &lines[i], &lines[i - 1], item))
        {
          lv_plain_text_add (self->text, " ", FALSE);
          write_cell (self, &lines[i], get_cell (&lines[i], 0));
          continue;
        }
      else
        write_line (self, &lines[i]);
      item = lines[i].bullet != NULL ? &lines[i] : NULL;
    }
}

char *
lv_pdf_lines_to_text (const GArray *sources, GError **error)
{
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (Line));
  g_autoptr (GArray) columns = g_array_new (FALSE, FALSE, sizeof (Span));
  g_autoptr (LvPlainText) text = lv_plain_text_new ();
  Layout layout = { lines, columns, { G_MAXDOUBLE, -G_MAXDOUBLE }, G_MAXDOUBLE, text };

  g_array_set_clear_func (lines, line_clear);
  for (guint i = 0; i < sources->len; i++)
    {
      Line line = split_line (&g_array_index (sources, LvPdfLine, i));

      layout.margins.left = MIN (layout.margins.left, get_span (get_cell (&line, 0)).left);
      layout.margins.right =
          MAX (layout.margins.right, get_span (get_cell (&line, line.cells->len - 1)).right);
      if (line.bullet != NULL)
        layout.first_bullet = MIN (layout.first_bullet, line.bullet->left);
      g_array_append_val (lines, line);
    }
  find_columns (&layout);
  write_lines (&layout);
  return lv_plain_text_finish (text, error);
}
