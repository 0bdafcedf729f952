#pragma once

#include "core/print/lv-paper.h"

G_BEGIN_DECLS

/* Headings, paragraphs and tables: what an event's papers say, in whatever form they are given out.
 */

typedef enum
{
  LV_BLOCK_HEADING,
  LV_BLOCK_TEXT,
  LV_BLOCK_NOTE, /* small print */
  LV_BLOCK_TABLE,
  LV_BLOCK_CUT, /* between slips */
} LvBlockKind;

typedef struct
{
  LvBlockKind kind;
  char *text;      /* for a table, a letter for each column: see lv_handout_add_table() */
  GPtrArray *rows; /* of a table: GStrv, the titles first */
} LvBlock;

typedef struct
{
  char *title;
  char *byline;   /* NULL if it is cut up, and so has no title on the page */
  double scale;   /* of its print: above 1 for what is pinned up */
  GArray *blocks; /* LvBlock */
} LvHandout;

LvHandout *lv_handout_new (const char *title, const char *byline, double scale);
void lv_handout_free (LvHandout *self);

/* Adds nothing if @text is NULL. */
void lv_handout_add (LvHandout *self, LvBlockKind kind, const char *text);

/* @columns has "l" for text, "r" for a number, and "w" for a box to write in. Cells then fill the
 * table row by row, the titles first. A NULL cell is empty. */
void lv_handout_add_table (LvHandout *self, const char *columns);
void lv_handout_add_cell (LvHandout *self, const char *text);
void lv_handout_take_cell (LvHandout *self, char *text);
void lv_handout_add_cells (LvHandout *self, const char *const *texts, guint n);

#define LV_HANDOUT_ADD_CELLS(self, ...)                                                            \
  lv_handout_add_cells (self, (const char *[]){ __VA_ARGS__ },                                     \
                        sizeof ((const char *[]){ __VA_ARGS__ }) / sizeof (char *))

GBytes *lv_handout_write_pdf (const LvHandout *self, LvPaper paper, GError **error);
GBytes *lv_handout_write_html (const LvHandout *self);
GBytes *lv_handout_write_text (const LvHandout *self);
GBytes *lv_handout_write_forum (const LvHandout *self); /* BBCode */

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvHandout, lv_handout_free)

G_END_DECLS
