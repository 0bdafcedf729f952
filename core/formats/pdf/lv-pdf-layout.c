/* Tells a PDF's lines apart into list items, rows of a table and plain lines. */

#include "core/formats/lv-plain-text.h"
#include "core/formats/pdf/lv-pdf-columns.h"

#include <math.h>
#include <string.h>

/* As fractions of a line's height: the least gap that is a space, and that divides two cells. */
#define SPACE_GAP 0.08
#define CELL_GAP 0.7

/* In points. */
#define INDENT 18.0

#define MAX_INDENTS 6
#define MAX_LINES_IN_ROW 4

typedef struct
{
  GArray *lines;
  LvPdfSpan margins;
  double first_bullet;
  LvPlainText *text;
} Layout;

static void
line_clear (gpointer data)
{
  g_array_unref (((LvPdfRow *) data)->cells);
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

/* In a typewriter's font, a space is as wide as a letter. */
static gboolean
are_close (const LvPdfLine *line, const LvPdfWord *word, const LvPdfWord *next)
{
  double letter = (next->right - next->left) / (double) g_utf8_strlen (next->text, -1);

  return next->left - word->right < MAX (CELL_GAP * line->height, 1.1 * letter);
}

static LvPdfRow
split_line (const LvPdfLine *source)
{
  const LvPdfWord *words = (const LvPdfWord *) source->words->data;
  LvPdfRow line = { source, NULL, g_array_new (FALSE, FALSE, sizeof (LvPdfCell)) };
  guint n_words = source->words->len;

  if (n_words > 1
      && is_bullet (words, words[1].left - words[0].right > 1.1 * (words[0].right - words[0].left)))
    line.bullet = words;
  for (guint i = line.bullet != NULL; i < n_words; i++)
    if (line.cells->len > 0
        && (are_close (source, &words[i - 1], &words[i]) || (i == 1 && is_item_number (words))))
      lv_pdf_row_get_cell (&line, line.cells->len - 1)->n_words++;
    else
      g_array_append_vals (line.cells, &(LvPdfCell){ &words[i], 1 }, 1);
  return line;
}

static void
write_cell (Layout *self, const LvPdfRow *line, const LvPdfCell *cell)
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
is_one_row (const LvPdfRow *lines, guint n_lines)
{
  guint n_cells[LV_MAX_PDF_COLUMNS] = { 0 }, n_numbers[LV_MAX_PDF_COLUMNS] = { 0 };
  gboolean has_single = FALSE;

  for (const LvPdfRow *line = lines; line < lines + n_lines; line++)
    for (guint i = 0; i < line->cells->len; i++)
      {
        const LvPdfCell *cell = lv_pdf_row_get_cell (line, i);

        if (cell->column >= LV_MAX_PDF_COLUMNS || line->bullet != NULL
            || (g_ascii_isdigit (cell->words->text[0]) && ++n_numbers[cell->column] > 1))
          return FALSE;
        n_cells[cell->column]++;
      }
  for (guint column = 1; column < LV_MAX_PDF_COLUMNS; column++)
    has_single |= n_cells[column] == 1;
  return has_single;
}

/* How many of the @n_left lines from @first make one row; 0 if it begins none. */
static guint
measure_row (const LvPdfRow *first, guint n_left, gboolean after_row)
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
write_row (Layout *self, const LvPdfRow *lines, guint n_lines)
{
  guint written[MAX_LINES_IN_ROW] = { 0 };
  guint n_left = 0;

  for (guint l = 0; l < n_lines; l++)
    n_left += lines[l].cells->len;
  for (guint column = 0; n_left > 0; column++)
    {
      lv_plain_text_begin_cell (self->text, column);
      for (guint l = 0; l < n_lines; l++)
        while (written[l] < lines[l].cells->len
               && lv_pdf_row_get_cell (&lines[l], written[l])->column == column)
          {
            lv_plain_text_add (self->text, " ", FALSE);
            write_cell (self, &lines[l], lv_pdf_row_get_cell (&lines[l], written[l]++));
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
continues_item (const Layout *self, const LvPdfRow *line, const LvPdfRow *before,
                const LvPdfRow *item)
{
  const LvPdfWord *word = lv_pdf_row_get_cell (line, 0)->words;
  double room = self->margins.right
                - lv_pdf_cell_get_span (lv_pdf_row_get_cell (before, before->cells->len - 1)).right;
  double full_width = 25 * line->source->height;

  return item != NULL && line->bullet == NULL && line->cells->len == 1
         && fabs (word->left - lv_pdf_row_get_cell (item, 0)->words->left) < LV_PDF_ALIGNED
         && room < word->right - word->left + line->source->height
         && self->margins.right - self->margins.left > full_width;
}

static void
write_line (Layout *self, const LvPdfRow *line)
{
  lv_plain_text_end_line (self->text);
  if (line->bullet != NULL)
    lv_plain_text_begin_item (self->text, count_indents (line->bullet->left - self->first_bullet));
  else
    for (guint n = count_indents (lv_pdf_row_get_cell (line, 0)->words->left - self->margins.left);
         n > 0; n--)
      lv_plain_text_add (self->text, "  ", FALSE);
  for (guint i = 0; i < line->cells->len; i++)
    {
      lv_plain_text_add (self->text, i > 0 ? "\t" : "", FALSE);
      write_cell (self, line, lv_pdf_row_get_cell (line, i));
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
  const LvPdfRow *lines = (const LvPdfRow *) self->lines->data;
  const LvPdfRow *item = NULL;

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
          write_cell (self, &lines[i], lv_pdf_row_get_cell (&lines[i], 0));
          continue;
        }
      else
        write_line (self, &lines[i]);
      item = lines[i].bullet != NULL ? &lines[i] : NULL;
    }
}

char *
lv_pdf_lines_to_text (const GArray *lines, GError **error)
{
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (LvPdfRow));
  g_autoptr (LvPlainText) text = lv_plain_text_new ();
  Layout layout = { rows, { G_MAXDOUBLE, -G_MAXDOUBLE }, G_MAXDOUBLE, text };

  g_array_set_clear_func (rows, line_clear);
  for (guint i = 0; i < lines->len; i++)
    {
      LvPdfRow row = split_line (&g_array_index (lines, LvPdfLine, i));

      layout.margins.left =
          MIN (layout.margins.left, lv_pdf_cell_get_span (lv_pdf_row_get_cell (&row, 0)).left);
      layout.margins.right =
          MAX (layout.margins.right,
               lv_pdf_cell_get_span (lv_pdf_row_get_cell (&row, row.cells->len - 1)).right);
      if (row.bullet != NULL)
        layout.first_bullet = MIN (layout.first_bullet, row.bullet->left);
      g_array_append_val (rows, row);
    }
  lv_pdf_assign_columns (rows);
  write_lines (&layout);
  return lv_plain_text_finish (text, error);
}
