#include "core/print/lv-page.h"

#include "core/print/lv-symbol.h"

LvPage *
lv_page_new (LvTypesetter *typesetter, double width, double height, double scale)
{
  LvPage *self = g_new0 (LvPage, 1);

  self->width = width;
  self->height = height;
  self->scale = scale;
  self->marks = g_array_new (FALSE, FALSE, sizeof (LvMark));
  self->typesetter = lv_typesetter_ref (typesetter);
  return self;
}

void
lv_page_free (LvPage *self)
{
  g_array_unref (self->marks);
  lv_typesetter_unref (self->typesetter);
  g_free (self->bookmark);
  g_free (self);
}

GPtrArray *
lv_pages_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) lv_page_free);
}

void
lv_page_fit (LvPage *self, double width, double height)
{
  double factor = MIN (width / self->width, height / self->height);
  double margin = (width - factor * self->width) / 2;

  self->width = width;
  self->height = height;
  self->scale *= factor;
  for (guint i = 0; i < self->marks->len; i++)
    g_array_index (self->marks, LvMark, i).box.x += margin / self->scale;
}

static void
set_grey (cairo_t *cr, double grey)
{
  cairo_set_source_rgb (cr, grey, grey, grey);
}

static void
draw_shape (const LvMark *mark, cairo_t *cr)
{
  const LvBox *box = &mark->box;

  switch (mark->kind)
    {
    case LV_MARK_FILL:
      set_grey (cr, mark->grey);
      cairo_rectangle (cr, box->x, box->y, box->width, box->height);
      cairo_fill (cr);
      break;
    case LV_MARK_COLOUR:
      cairo_set_source_rgb (cr, (mark->rgb >> 16) / 255.0, (mark->rgb >> 8 & 0xff) / 255.0,
                            (mark->rgb & 0xff) / 255.0);
      cairo_rectangle (cr, box->x, box->y, box->width, box->height);
      cairo_fill (cr);
      break;
    case LV_MARK_FRAME:
      set_grey (cr, 0);
      cairo_set_line_width (cr, mark->thickness);
      cairo_rectangle (cr, box->x, box->y, box->width, box->height);
      cairo_stroke (cr);
      break;
    case LV_MARK_SYMBOL:
      set_grey (cr, 0);
      cairo_save (cr);
      cairo_translate (cr, box->x, box->y);
      lv_symbol_draw (cr, mark->symbol, box->width, box->height);
      cairo_restore (cr);
      break;
    case LV_MARK_TEXT:
    case LV_MARK_LINK:
      break;
    }
}

void
lv_page_draw (const LvPage *self, cairo_t *cr)
{
  cairo_save (cr);
  cairo_scale (cr, self->scale, self->scale);

  /* Text goes on last, so that shading may be added once its height is known. */
  for (guint i = 0; i < self->marks->len; i++)
    draw_shape (&g_array_index (self->marks, LvMark, i), cr);

  for (guint i = 0; i < self->marks->len; i++)
    {
      const LvMark *mark = &g_array_index (self->marks, LvMark, i);

      if (mark->kind != LV_MARK_TEXT)
        continue;
      set_grey (cr, mark->line->grey);
      cairo_move_to (cr, mark->box.x, mark->box.y + mark->line->baseline);
      pango_cairo_show_layout_line (cr, mark->line->glyphs);
    }

  cairo_new_path (cr);
  cairo_restore (cr);
}

LvBox
lv_page_locate (const LvPage *self, const LvMark *mark)
{
  const LvBox *box = &mark->box;
  double scale = self->scale;

  return (LvBox){ box->x * scale, box->y * scale, box->width * scale, box->height * scale };
}

char *
lv_page_dup_text (const LvPage *self)
{
  GString *text = g_string_new (NULL);
  const LvMark *previous = NULL;

  for (guint i = 0; i < self->marks->len; i++)
    {
      const LvMark *mark = &g_array_index (self->marks, LvMark, i);
      g_autofree char *words = NULL;

      if (mark->kind != LV_MARK_TEXT)
        continue;
      if (previous != NULL)
        g_string_append_c (text, mark->box.x > previous->box.x + previous->box.width ? '\t' : '\n');
      words = lv_line_dup_text (mark->line);
      g_string_append (text, words);
      previous = mark;
    }
  return g_string_free (text, FALSE);
}
