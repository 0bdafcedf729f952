#include "core/event/papers/lv-handout.h"
#include "core/print/lv-galley.h"
#include "core/print/lv-pdf-write.h"

#define GAP 10
#define PADDING 2
#define BOX_WIDTH 44
#define BOX_HEIGHT 16
#define DASH 6

/* Numbers and boxes get the width that they need. Text shares the rest, in proportion. */
static double *
measure_columns (const LvGalley *galley, const LvBlock *table)
{
  gsize n = strlen (table->text);
  double *widths = g_new0 (double, n);
  double room = galley->width - GAP * (double) (n - 1);
  double fixed = 0, text = 0;

  for (guint c = 0; c < n; c++)
    {
      widths[c] = table->text[c] == 'w' ? BOX_WIDTH : GAP;
      for (guint r = 0; r < table->rows->len; r++)
        {
          double width =
              1
              + lv_typesetter_measure (galley->typesetter, r == 0 ? LV_STYLE_LABEL : LV_STYLE_BODY,
                                       ((GStrv) table->rows->pdata[r])[c]);

          widths[c] =
              MAX (widths[c], MIN (width, r == 0 && table->text[c] == 'r' ? BOX_WIDTH : room / 2));
        }
      *(table->text[c] == 'l' ? &text : &fixed) += widths[c];
    }
  for (guint c = 0; c < n; c++)
    if (fixed > room * 3 / 4)
      widths[c] *= room / (fixed + text);
    else if (table->text[c] == 'l')
      widths[c] *= (room - fixed) / text;
  return widths;
}

static void
add_row (LvGalley *galley, const LvBlock *table, const double *widths, guint index)
{
  GStrv cells = table->rows->pdata[index];
  gboolean has_boxes = index > 0 && strchr (table->text, 'w') != NULL;
  double top = galley->y + PADDING;
  double x = 0;

  for (guint c = 0; cells[c] != NULL; c++)
    {
      double bottom = lv_galley_put_text (galley, index == 0 ? LV_STYLE_LABEL : LV_STYLE_BODY,
                                          table->text[c] == 'r' ? LV_ALIGN_END : LV_ALIGN_START, x,
                                          top + (has_boxes ? PADDING : 0), widths[c], cells[c]);

      if (has_boxes && table->text[c] == 'w')
        lv_galley_put_frame (galley, (LvBox){ x, top, widths[c], BOX_HEIGHT }, LV_HAIRLINE);
      galley->y = MAX (galley->y, MAX (bottom, has_boxes ? top + BOX_HEIGHT : top) + PADDING);
      x += widths[c] + GAP;
    }
  lv_galley_add_rule (galley, index == 0 ? LV_RULE : LV_HAIRLINE, index == 0 ? 0 : LV_GREY_LINE);
}

static void
add_table (LvGalley *galley, const LvBlock *table)
{
  g_autofree double *widths = measure_columns (galley, table);
  LvGalley *titles = lv_galley_add_side (galley);

  add_row (titles, table, widths, 0);
  for (guint r = 0; r < table->rows->len; r++)
    {
      if (r > 1)
        lv_galley_allow_break (galley, LV_BREAK_POOR, titles);
      add_row (galley, table, widths, r);
    }
}

static void
add_cut (LvGalley *galley)
{
  for (int i = 0; (2 * i + 1) * DASH < galley->width; i++)
    lv_galley_put_fill (galley, (LvBox){ 2.0 * i * DASH, galley->y + DASH, DASH, LV_HAIRLINE }, 0);
  galley->y += GAP;
}

static void
add_block (LvGalley *galley, const LvBlock *block)
{
  if (block->kind == LV_BLOCK_TABLE)
    add_table (galley, block);
  else if (block->kind == LV_BLOCK_CUT)
    add_cut (galley);
  else if (block->kind == LV_BLOCK_HEADING)
    galley->y = lv_galley_put_text (galley, LV_STYLE_HEADING, LV_ALIGN_START, 0, galley->y + DASH,
                                    galley->width, block->text);
  else
    lv_galley_add_paragraph (galley, block->kind == LV_BLOCK_NOTE ? LV_STYLE_FINE : LV_STYLE_BODY,
                             block->text);
  galley->y += block->kind == LV_BLOCK_HEADING ? PADDING : DASH;
}

GBytes *
lv_handout_write_pdf (const LvHandout *self, LvPaper paper, GError **error)
{
  g_autoptr (LvTypesetter) typesetter = lv_typesetter_new ();
  g_autoptr (LvGalley) galley = lv_galley_new (typesetter, paper, self->scale);
  g_autoptr (LvPdfWriter) writer = lv_pdf_writer_new (self->title, NULL, NULL);
  g_autoptr (GPtrArray) pages = NULL;

  if (self->byline != NULL)
    {
      galley->y = lv_galley_put_text (galley, LV_STYLE_TITLE, LV_ALIGN_START, 0, 0, galley->width,
                                      self->title);
      galley->y = lv_galley_put_text (galley, LV_STYLE_BYLINE, LV_ALIGN_START, 0, galley->y,
                                      galley->width, self->byline)
                  + GAP;
    }
  for (guint i = 0; i < self->blocks->len; i++)
    {
      const LvBlock *block = &g_array_index (self->blocks, LvBlock, i);

      if (i > 0 && block[-1].kind != LV_BLOCK_HEADING)
        lv_galley_allow_break (
            galley, block->kind == LV_BLOCK_HEADING ? LV_BREAK_GOOD : LV_BREAK_POOR, NULL);
      add_block (galley, block);
    }

  pages = lv_galley_paginate (galley);
  for (guint i = 0; i < pages->len; i++)
    lv_pdf_writer_add_page (writer, pages->pdata[i]);
  return lv_pdf_writer_finish (writer, error);
}
