#include "core/engine/base/lv-i18n.h"
#include "core/print/lv-layout-private.h"

/* A battle sheet's order of battle: each Division is a box, and its units hang from a line that
 * runs out of it. */

#define BOX_WIDTH 116.0
#define BOX_PADDING 4.0
#define BOX_GAP 8.0
#define MIN_UNIT_WIDTH 5.4 /* in lines of its name's type */
#define MIN_UNITS_ACROSS 5
#define SYMBOL_WIDTH 24.0
#define SYMBOL_HEIGHT 16.0
#define LINE_DROP 4.0 /* from the top of a row to its line */
#define STEM 4.0
#define LINE 0.6

static double
put_centred (LvGalley *galley, LvStyle style, double x, double y, double width, const char *text)
{
  return lv_galley_put_text (galley, style, LV_ALIGN_CENTRE, x + 2, y, width - 4, text);
}

/* Returns the y below it. */
static double
put_unit (LvGalley *galley, const LvSheet *sheet, guint division, guint index, double x, double y,
          double width)
{
  const LvUnitReport *unit = &sheet->divisions[division].report->units[index];
  g_autoptr (GString) profile = g_string_new (NULL);
  const char *fall = NULL;

  lv_galley_put_fill (galley, (LvBox){ x + (width - LINE) / 2, y, LINE, STEM }, 0);
  lv_layout_put_unit_symbol (
      galley, unit,
      (LvBox){ x + (width - SYMBOL_WIDTH) / 2, y + STEM, SYMBOL_WIDTH, SYMBOL_HEIGHT });
  y += STEM + SYMBOL_HEIGHT + 2;
  for (guint c = 0; c < sheet->columns->len; c++)
    {
      LvBoxes boxes =
          lv_sheet_get_boxes (sheet, unit, &g_array_index (sheet->columns, LvColumn, c));

      if (boxes.count > 0)
        y = lv_layout_put_boxes (galley, boxes, LV_ALIGN_CENTRE, x + 2, y, width - 4) + 1.5;
    }

  for (guint c = 0; c < sheet->columns->len; c++)
    {
      LvColumnKind kind = g_array_index (sheet->columns, LvColumn, c).kind;
      const char *text = lv_sheet_get_cell (sheet, division, index, c);

      if (kind == LV_COLUMN_NAME || kind == LV_COLUMN_BRIGADE || kind == LV_COLUMN_NOTE
          || kind == LV_COLUMN_TYPE)
        y = put_centred (galley, c == 0 ? LV_STYLE_LABEL : LV_STYLE_FINE, x, y, width, text);
      else if (kind == LV_COLUMN_GRADE || kind == LV_COLUMN_STAT)
        g_string_append_printf (profile, "%s%s", profile->len > 0 ? " " : "", text);
      else if (kind == LV_COLUMN_DISORDER)
        fall = text;
    }
  y = put_centred (galley, LV_STYLE_FINE, x, y, width, profile->str);
  return put_centred (galley, LV_STYLE_FINE, x, y, width, fall);
}

static double
put_division_box (LvGalley *galley, const LvSheetDivision *division, double top)
{
  double width = BOX_WIDTH - 2 * BOX_PADDING;

  double y = top + BOX_PADDING - 1;

  y = lv_galley_put_text (galley, LV_STYLE_SUBHEADING, LV_ALIGN_START, BOX_PADDING, y, width,
                          division->title);
  y = lv_galley_put_text (galley, LV_STYLE_FINE, LV_ALIGN_START, BOX_PADDING, y, width,
                          division->details)
      + 1;
  y = lv_layout_put_boxes (galley, division->losses, LV_ALIGN_START, BOX_PADDING, y + 1, width) + 1;
  y = lv_galley_put_text (galley, LV_STYLE_STRONG, LV_ALIGN_START, BOX_PADDING, y, width,
                          division->numbers);
  y += BOX_PADDING - 1;

  lv_galley_put_shading (galley, (LvBox){ 0, top, BOX_WIDTH, y - top });
  lv_galley_put_frame (galley, (LvBox){ 0, top, BOX_WIDTH, y - top }, LINE);
  return y;
}

/* The same for every Division, so that the symbols stand in columns. */
static guint
count_across (const LvGalley *galley, const LvSheet *sheet, double width)
{
  guint across = MIN_UNITS_ACROSS;

  for (guint d = 0; d < sheet->n_divisions; d++)
    across = MAX (across, sheet->roster->divisions[d]->n_units);
  return MIN (across,
              (guint) (width / MIN_UNIT_WIDTH
                       / lv_typesetter_get_line_height (galley->typesetter, LV_STYLE_LABEL)));
}

static void
add_division (LvGalley *galley, const LvSheet *sheet, guint index)
{
  const LvSheetDivision *division = &sheet->divisions[index];
  guint n_units = division->report->division->n_units;
  double left = BOX_WIDTH + BOX_GAP;
  guint across = count_across (galley, sheet, galley->width - left);
  double width = (galley->width - left) / across;
  double trunk = BOX_WIDTH + BOX_GAP / 2;
  g_autofree char *title = lv_layout_dup_continued (division->title);
  LvGalley *continued = lv_galley_add_side (galley);
  double top = galley->y;

  continued->y = lv_galley_put_text (continued, LV_STYLE_SUBHEADING, LV_ALIGN_START, 0, 0,
                                     continued->width, title)
                 + 2;
  galley->y = put_division_box (galley, division, top);

  for (guint first = 0; first < n_units; first += across)
    {
      guint n = MIN (across, n_units - first);
      double from = first == 0 ? BOX_WIDTH : trunk;

      if (first > 0)
        {
          top = galley->y;
          lv_galley_allow_break (galley, LV_BREAK_POOR, continued);
          lv_galley_put_fill (galley, (LvBox){ trunk, top, LINE, LINE_DROP }, 0);
        }
      lv_galley_put_fill (
          galley, (LvBox){ from, top + LINE_DROP, left + (n - 0.5) * width - from, LINE }, 0);
      for (guint i = 0; i < n; i++)
        {
          double bottom =
              put_unit (galley, sheet, index, first + i, left + i * width, top + LINE_DROP, width);

          galley->y = MAX (galley->y, bottom);
        }
      if (first + n < n_units)
        lv_galley_put_fill (
            galley, (LvBox){ trunk, top + LINE_DROP, LINE, galley->y - top - LINE_DROP }, 0);
    }
}

static void
add_post (LvGalley *galley, const LvSheet *sheet, LvPost post)
{
  const char *heading = lv_sheet_setup_get_heading (sheet->battle, post);
  g_autofree char *title = lv_layout_dup_continued (heading);
  LvGalley *continued = lv_galley_add_side (galley);
  gboolean first = TRUE;

  continued->y = lv_galley_put_text (continued, LV_STYLE_HEADING, LV_ALIGN_START, 0, 0,
                                     continued->width, title)
                 + 5;

  for (guint d = 0; d < sheet->n_divisions; d++)
    {
      if (sheet->battle->posts[d] != post)
        continue;

      if (first)
        lv_layout_add_heading (galley, heading);
      else
        {
          galley->y += 5;
          lv_galley_allow_break (galley, LV_BREAK_GOOD, continued);
        }
      add_division (galley, sheet, d);
      first = FALSE;
    }
}

static void
add_battle (LvGalley *galley, const LvSheet *sheet)
{
  const LvSheetSetup *setup = sheet->battle;
  double half = galley->width / 2;
  double top, left, right;

  galley->y += 8;
  lv_galley_allow_break (galley, LV_BREAK_POOR, NULL);
  top = galley->y;
  left =
      lv_galley_put_text (galley, LV_STYLE_FIGURE, LV_ALIGN_START, 0, top, half - 4, setup->title);
  left = lv_galley_put_text (galley, LV_STYLE_BODY, LV_ALIGN_START, 0, left, half - 4,
                             sheet->commander);
  right = lv_galley_put_text (galley, LV_STYLE_BODY, LV_ALIGN_END, half, top + 5, half - 4,
                              setup->bounds);
  right = lv_galley_put_text (galley, LV_STYLE_STRONG, LV_ALIGN_END, half, right, half - 4,
                              setup->summary);
  galley->y = MAX (left, right) - 3;
}

void
lv_layout_add_diagram (LvGalley *galley, const LvSheet *sheet)
{
  add_battle (galley, sheet);
  for (LvPost post = LV_POST_TABLE; post <= LV_POST_FLANK; post++)
    add_post (galley, sheet, post);
}
