#include "core/print/lv-symbol.h"

/* A symbol is a frame and a set of marks: a cross for infantry, a slash for cavalry, a shot for
 * artillery. Light troops have a wedge, and troops in loose order a broken frame. */
typedef enum
{
  MARK_SLASH = 1 << 0,
  MARK_BACKSLASH = 1 << 1,
  MARK_WEDGE = 1 << 2,
  MARK_HALF = 1 << 3,
  MARK_SHOT = 1 << 4,
  MARK_TWO_SHOTS = 1 << 5,
  MARK_BRIDGE = 1 << 6,
  MARK_LOOSE = 1 << 7,
} Mark;

static const Mark symbol_marks[] = {
  [LV_SYMBOL_OTHER] = 0,
  [LV_SYMBOL_INFANTRY] = MARK_SLASH | MARK_BACKSLASH,
  [LV_SYMBOL_LIGHT_INFANTRY] = MARK_SLASH | MARK_BACKSLASH | MARK_WEDGE,
  [LV_SYMBOL_SKIRMISHERS] = MARK_SLASH | MARK_BACKSLASH | MARK_LOOSE,
  [LV_SYMBOL_ENGINEERS] = MARK_BRIDGE,
  [LV_SYMBOL_CAVALRY] = MARK_SLASH,
  [LV_SYMBOL_LIGHT_CAVALRY] = MARK_SLASH | MARK_WEDGE,
  [LV_SYMBOL_HEAVY_CAVALRY] = MARK_SLASH | MARK_HALF,
  [LV_SYMBOL_IRREGULAR_CAVALRY] = MARK_SLASH | MARK_LOOSE,
  [LV_SYMBOL_ARTILLERY] = MARK_SHOT,
  [LV_SYMBOL_HEAVY_ARTILLERY] = MARK_TWO_SHOTS,
  [LV_SYMBOL_HORSE_ARTILLERY] = MARK_SHOT | MARK_SLASH,
};

static void
add_line (cairo_t *cr, double x0, double y0, double x1, double y1)
{
  cairo_move_to (cr, x0, y0);
  cairo_line_to (cr, x1, y1);
}

static void
add_circle (cairo_t *cr, double x, double y, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
}

/* Each side is dashed by itself, so that the corners are whole at any size. */
static void
add_loose_frame (cairo_t *cr, double w, double h)
{
  for (int side = 0; side < 2; side++)
    {
      add_line (cr, 0, side * h, 0.2 * w, side * h);
      add_line (cr, 0.42 * w, side * h, 0.58 * w, side * h);
      add_line (cr, 0.8 * w, side * h, w, side * h);
      add_line (cr, side * w, 0, side * w, 0.28 * h);
      add_line (cr, side * w, 0.72 * h, side * w, h);
    }
}

static void
stroke_marks (cairo_t *cr, Mark marks, double w, double h)
{
  if (marks & MARK_LOOSE)
    add_loose_frame (cr, w, h);
  else
    cairo_rectangle (cr, 0, 0, w, h);

  if (marks & MARK_BRIDGE)
    {
      add_line (cr, 0.25 * w, 0.35 * h, 0.75 * w, 0.35 * h);
      for (int pier = 1; pier <= 3; pier++)
        add_line (cr, pier * 0.25 * w, 0.35 * h, pier * 0.25 * w, 0.65 * h);
    }
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_SQUARE);
  cairo_stroke (cr);

  if (marks & MARK_SLASH)
    add_line (cr, 0, h, w, 0);
  if (marks & MARK_BACKSLASH)
    add_line (cr, 0, 0, w, h);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  cairo_stroke (cr);
}

static void
fill_marks (cairo_t *cr, Mark marks, double w, double h)
{
  double shot = MIN (0.21 * h, 0.14 * w);

  if (marks & (MARK_WEDGE | MARK_HALF))
    {
      double apex = marks & MARK_HALF ? 1.0 : 0.5;

      add_line (cr, 0, h, apex * w, (1 - apex) * h);
      cairo_line_to (cr, w, h);
    }
  if (marks & MARK_SHOT)
    add_circle (cr, w / 2, h / 2, shot);
  if (marks & MARK_TWO_SHOTS)
    {
      add_circle (cr, 0.31 * w, h / 2, shot);
      add_circle (cr, 0.69 * w, h / 2, shot);
    }
  cairo_fill (cr);
}

void
lv_symbol_draw (cairo_t *cr, LvSymbol symbol, double width, double height)
{
  double line = MIN (width, height) / 13;

  g_return_if_fail ((guint) symbol < G_N_ELEMENTS (symbol_marks));

  cairo_save (cr);
  cairo_new_path (cr);
  cairo_translate (cr, line / 2, line / 2);
  cairo_set_line_width (cr, line);
  stroke_marks (cr, symbol_marks[symbol], width - line, height - line);
  fill_marks (cr, symbol_marks[symbol], width - line, height - line);
  cairo_restore (cr);
}
