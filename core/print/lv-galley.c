#include "core/print/lv-galley.h"

#include "core/engine/base/lv-text.h"

#include <string.h>

/* In points, whatever the scale. */
#define SIDE_MARGIN 38.0
#define TOP_MARGIN 34.0
#define BOTTOM_MARGIN 50.0
#define FOOT_GAP 7.0

#define SHADING_GREY 0.92

/* More than any label or card has room for. */
#define MAX_CLIPPED_CHARS 300

/* What lies between one break and the next. */
typedef struct
{
  LvBreak kind;
  const LvGalley *heading;
  double top;
  guint first_mark;
} Piece;

LvGalley *
lv_galley_new (LvTypesetter *typesetter, LvPaper paper, double scale)
{
  LvGalley *self = g_new0 (LvGalley, 1);
  double width, height;

  self->paper = lv_paper_resolve (paper);
  lv_paper_get_size (self->paper, &width, &height);
  self->width = (width - 2 * SIDE_MARGIN) / scale;
  self->typesetter = lv_typesetter_ref (lv_typesetter_get_for_scale (typesetter, scale));
  self->scale = scale;
  self->marks = g_array_new (FALSE, FALSE, sizeof (LvMark));
  self->pieces = g_array_new (FALSE, FALSE, sizeof (Piece));
  self->sides = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_galley_free);
  lv_galley_allow_break (self, LV_BREAK_GOOD, NULL);
  return self;
}

void
lv_galley_free (LvGalley *self)
{
  g_ptr_array_unref (self->sides);
  g_array_unref (self->pieces);
  g_array_unref (self->marks);
  lv_typesetter_unref (self->typesetter);
  g_free (self);
}

LvGalley *
lv_galley_add_side (LvGalley *self)
{
  LvGalley *side = lv_galley_new (self->typesetter, self->paper, self->scale);

  g_ptr_array_add (self->sides, side);
  return side;
}

double
lv_galley_get_page_height (const LvGalley *self)
{
  double width, height;

  lv_paper_get_size (self->paper, &width, &height);
  return (height - TOP_MARGIN - BOTTOM_MARGIN) / self->scale;
}

static void
put (LvGalley *self, LvMark mark)
{
  g_array_append_val (self->marks, mark);
}

static double
put_line (LvGalley *self, const LvLine *line, double x, double y)
{
  if (line->width > 0)
    put (self, (LvMark){ LV_MARK_TEXT, { x, y, line->width, line->height }, .line = line });
  return y + line->height;
}

static double
put_lines (LvGalley *self, const GArray *lines, LvAlign align, double x, double y, double width)
{
  for (guint i = 0; i < lines->len; i++)
    {
      const LvLine *line = &g_array_index (lines, LvLine, i);
      double spare = width - line->width;
      double indent = align == LV_ALIGN_END ? spare : align == LV_ALIGN_CENTRE ? spare / 2 : 0;

      y = put_line (self, line, x + indent, y);
    }
  return y;
}

double
lv_galley_put_text (LvGalley *self, LvStyle style, LvAlign align, double x, double y, double width,
                    const char *text)
{
  if (text == NULL)
    return y;
  return put_lines (self, lv_typesetter_set (self->typesetter, style, text, 0, width), align, x, y,
                    width);
}

double
lv_galley_put_clipped (LvGalley *self, LvStyle style, double x, double y, double width,
                       guint max_lines, const char *text)
{
  const GArray *best = NULL;
  int low = 0;
  int high =
      text != NULL && max_lines > 0 ? (int) MIN (g_utf8_strlen (text, -1), MAX_CLIPPED_CHARS) : -1;

  for (int length = high; low <= high; length = (low + high) / 2)
    {
      g_autofree char *cut = lv_text_cut (text, length);
      const GArray *lines = lv_typesetter_set (self->typesetter, style, cut, 0, width);

      if (lines->len <= max_lines)
        {
          best = lines;
          low = length + 1;
        }
      else
        high = length - 1;
    }
  return best != NULL ? put_lines (self, best, LV_ALIGN_START, x, y, width) : y;
}

double
lv_galley_put_titled (LvGalley *self, LvStyle style, double x, double y, double width,
                      const char *title, const char *text)
{
  g_autofree char *whole = NULL;

  if (title == NULL)
    return lv_galley_put_text (self, style, LV_ALIGN_START, x, y, width, text);

  whole = g_strconcat (title, "  ", text, NULL);
  return put_lines (self, lv_typesetter_set (self->typesetter, style, whole, strlen (title), width),
                    LV_ALIGN_START, x, y, width);
}

void
lv_galley_put_fill (LvGalley *self, LvBox box, double grey)
{
  put (self, (LvMark){ LV_MARK_FILL, box, .grey = grey });
}

void
lv_galley_put_shading (LvGalley *self, LvBox box)
{
  LvMark mark = { LV_MARK_FILL, box, .grey = SHADING_GREY };

  g_array_insert_val (self->marks,
                      g_array_index (self->pieces, Piece, self->pieces->len - 1).first_mark, mark);
}

void
lv_galley_put_colour (LvGalley *self, LvBox box, guint32 rgb)
{
  put (self, (LvMark){ LV_MARK_COLOUR, box, .rgb = rgb });
}

void
lv_galley_put_frame (LvGalley *self, LvBox box, double thickness)
{
  put (self, (LvMark){ LV_MARK_FRAME, box, .thickness = thickness });
}

void
lv_galley_put_symbol (LvGalley *self, LvBox box, LvSymbol symbol)
{
  put (self, (LvMark){ LV_MARK_SYMBOL, box, .symbol = symbol });
}

void
lv_galley_put_link (LvGalley *self, LvBox box, guint page)
{
  put (self, (LvMark){ LV_MARK_LINK, box, .page = page });
}

void
lv_galley_add_rule (LvGalley *self, double thickness, double grey)
{
  lv_galley_put_fill (self, (LvBox){ 0, self->y, self->width, thickness }, grey);
  self->y += thickness;
}

void
lv_galley_add_paragraph (LvGalley *self, LvStyle style, const char *text)
{
  const GArray *lines = lv_typesetter_set (self->typesetter, style, text, 0, self->width);

  for (guint i = 0; i < lines->len; i++)
    {
      if (i > 0)
        lv_galley_allow_break (self, LV_BREAK_POOR, NULL);
      self->y = put_line (self, &g_array_index (lines, LvLine, i), 0, self->y);
    }
}

void
lv_galley_allow_break (LvGalley *self, LvBreak kind, const LvGalley *heading)
{
  Piece piece = { kind, heading, self->y, self->marks->len };

  g_array_append_val (self->pieces, piece);
}

/* One past the last gives the galley's end. */
static Piece
get_piece (const LvGalley *self, guint index)
{
  if (index < self->pieces->len)
    return g_array_index (self->pieces, Piece, index);
  return (Piece){ LV_BREAK_GOOD, NULL, self->y, self->marks->len };
}

static void
copy_mark (const LvGalley *self, guint index, LvPage *page, double down)
{
  LvMark mark = g_array_index (self->marks, LvMark, index);

  mark.box.x += SIDE_MARGIN / self->scale;
  mark.box.y += TOP_MARGIN / self->scale + down;
  g_array_append_val (page->marks, mark);
}

static void
copy_all (const LvGalley *self, LvPage *page, double down)
{
  for (guint i = 0; i < self->marks->len; i++)
    copy_mark (self, i, page, down);
}

void
lv_galley_print_foot (const LvGalley *self, LvPage *page)
{
  copy_all (self, page, lv_galley_get_page_height (self) + FOOT_GAP / self->scale);
}

static LvPage *
ensure_page (const LvGalley *self, GPtrArray *pages, guint index)
{
  double width, height;

  lv_paper_get_size (self->paper, &width, &height);
  while (pages->len <= index)
    g_ptr_array_add (pages, lv_page_new (self->typesetter, width, height, self->scale));
  return pages->pdata[index];
}

/* The room that the piece at @index asks for: its whole group's, if it leads one that a page can
 * hold. */
static double
get_room_wanted (const LvGalley *self, guint index)
{
  Piece piece = get_piece (self, index);
  double room = lv_galley_get_page_height (self) - (piece.heading != NULL ? piece.heading->y : 0);
  guint end = index + 1;

  while (piece.kind == LV_BREAK_GOOD && get_piece (self, end).kind != LV_BREAK_GOOD)
    end++;
  if (get_piece (self, end).top - piece.top > room)
    end = index + 1;
  return get_piece (self, end).top - piece.top;
}

/* Puts the piece at @index at @y on the last page, and returns the y after it. One that is taller
 * than the page (a name may be of any length) is sliced, with room for a line to overhang each cut.
 */
static double
place_piece (const LvGalley *self, guint index, GPtrArray *pages, double y)
{
  Piece piece = get_piece (self, index);
  Piece next = get_piece (self, index + 1);
  double page_height = lv_galley_get_page_height (self);
  double bottom = y + next.top - piece.top;
  double slice = page_height - lv_typesetter_get_line_height (self->typesetter, LV_STYLE_TITLE);
  guint first_page = pages->len - 1;

  for (guint i = piece.first_mark; i < next.first_mark; i++)
    {
      const LvBox *box = &g_array_index (self->marks, LvMark, i).box;
      guint cuts = bottom > page_height ? (guint) (MAX (y + box->y - piece.top, 0) / slice) : 0;

      if (box->height < page_height)
        copy_mark (self, i, ensure_page (self, pages, first_page + cuts),
                   y - piece.top - cuts * slice);
    }
  return bottom - (pages->len - 1 - first_page) * slice;
}

GPtrArray *
lv_galley_paginate (const LvGalley *self)
{
  GPtrArray *pages = lv_pages_new ();
  double page_height = lv_galley_get_page_height (self);
  double y = 0;

  ensure_page (self, pages, 0);
  for (guint i = 0; i < self->pieces->len; i++)
    {
      const LvGalley *heading = get_piece (self, i).heading;
      double wanted = get_room_wanted (self, i);

      if (y > 0 && wanted > 0 && y + wanted > page_height + 0.01)
        {
          LvPage *page = ensure_page (self, pages, pages->len);

          y = 0;
          if (heading != NULL && heading->y < page_height / 4)
            {
              copy_all (heading, page, 0);
              y = heading->y;
            }
        }
      y = place_piece (self, i, pages, y);
    }
  return pages;
}
