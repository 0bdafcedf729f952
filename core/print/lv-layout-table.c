#include "core/engine/rules/lv-labels.h"
#include "core/print/lv-layout-private.h"

/* The roster's table: a band for each Division, and a row for each unit. */

#define INSET 7.0 /* from the bands' ends */
#define COLUMN_GAP 9.0
#define ROW_PADDING 1.4
#define SYMBOL_WIDTH 13.5
#define SYMBOL_HEIGHT 9.0
#define POINTS_WIDTH 30.0
#define MAX_TICKS_WIDTH 76.0

typedef struct
{
  double x;
  double width;
} Span;

typedef struct
{
  const LvSheet *sheet;
  Span *spans; /* one for each column */
} Table;

static LvColumnKind
get_kind (const LvSheet *sheet, guint column)
{
  return g_array_index (sheet->columns, LvColumn, column).kind;
}

static gboolean
holds_words (LvColumnKind kind)
{
  return kind == LV_COLUMN_NAME || kind == LV_COLUMN_BRIGADE || kind == LV_COLUMN_NOTE
         || kind == LV_COLUMN_TYPE;
}

static gboolean
holds_boxes (LvColumnKind kind)
{
  return kind == LV_COLUMN_DISORDER || kind == LV_COLUMN_TRACK;
}

static LvAlign
get_align (LvColumnKind kind)
{
  if (kind == LV_COLUMN_POINTS)
    return LV_ALIGN_END;
  return kind == LV_COLUMN_STAT || kind == LV_COLUMN_BASES ? LV_ALIGN_CENTRE : LV_ALIGN_START;
}

/* The first column leads its row, whether that is the name or the type. */
static LvStyle
get_style (LvColumnKind kind, guint column)
{
  if (kind == LV_COLUMN_DISORDER)
    return LV_STYLE_FINE;
  return column == 0 ? LV_STYLE_STRONG : LV_STYLE_BODY;
}

/* A unit with no name goes by its type, as it does on the screen. */
static const char *
get_text (const LvSheet *sheet, guint division, guint unit, guint column)
{
  const char *text = lv_sheet_get_cell (sheet, division, unit, column);

  if (text == NULL && get_kind (sheet, column) == LV_COLUMN_NAME)
    return lv_label_get_unit_type (sheet->report, &sheet->divisions[division].report->units[unit]);
  return text;
}

static LvBoxes
get_boxes (const LvSheet *sheet, guint division, guint unit, guint column)
{
  return lv_sheet_get_boxes (sheet, &sheet->divisions[division].report->units[unit],
                             &g_array_index (sheet->columns, LvColumn, column));
}

static double
measure_ticks (LvBoxes boxes)
{
  return MIN (lv_layout_measure_boxes (boxes), MAX_TICKS_WIDTH);
}

/* The width at which nothing in the column wraps. */
static double
measure_column (LvTypesetter *typesetter, const LvSheet *sheet, guint column)
{
  LvColumnKind kind = get_kind (sheet, column);
  double widest = lv_typesetter_measure (typesetter, LV_STYLE_LABEL,
                                         g_array_index (sheet->columns, LvColumn, column).title);

  for (guint d = 0; d < sheet->n_divisions; d++)
    for (guint u = 0; u < sheet->divisions[d].report->division->n_units; u++)
      {
        double width = lv_typesetter_measure (typesetter, get_style (kind, column),
                                              get_text (sheet, d, u, column));

        if (holds_boxes (kind))
          width += measure_ticks (get_boxes (sheet, d, u, column)) + (width > 0 ? 4 : 0);
        widest = MAX (widest, width);
      }
  return widest + 0.1;
}

/* Narrows the widest columns, all to one width, until they fit in @room together. */
static void
squeeze (Span *spans, guint n, double room)
{
  double low = 0, high = room;

  for (int step = 0; step < 20; step++)
    {
      double cap = (low + high) / 2;
      double total = 0;

      for (guint c = 0; c < n; c++)
        total += MIN (spans[c].width, cap);
      *(total <= room ? &low : &high) = cap;
    }
  for (guint c = 0; c < n; c++)
    spans[c].width = MIN (spans[c].width, low);
}

static Span *
share_width (const LvGalley *galley, const LvSheet *sheet)
{
  guint n = sheet->columns->len;
  Span *spans = g_new0 (Span, n);
  double x = INSET + SYMBOL_WIDTH + 6;
  double room = galley->width - x - INSET;
  double gap = MIN (COLUMN_GAP, room / (4 * n));
  double spare, shares = 0;

  room -= gap * (n - 1);
  for (guint c = 0; c < n; c++)
    spans[c].width = measure_column (galley->typesetter, sheet, c);
  squeeze (spans, n, room);

  spare = room;
  for (guint c = 0; c < n; c++)
    {
      spare -= spans[c].width;
      shares += holds_words (get_kind (sheet, c)) ? 2 : 1;
    }
  for (guint c = 0; c < n; c++)
    {
      spans[c].x = x;
      spans[c].width += spare * (holds_words (get_kind (sheet, c)) ? 2 : 1) / shares;
      x += spans[c].width + gap;
    }
  return spans;
}

static void
add_column_titles (LvGalley *galley, const Table *table)
{
  double top = galley->y;

  for (guint c = 0; c < table->sheet->columns->len; c++)
    {
      const LvColumn *column = &g_array_index (table->sheet->columns, LvColumn, c);
      double bottom =
          lv_galley_put_text (galley, LV_STYLE_LABEL, get_align (column->kind), table->spans[c].x,
                              top, table->spans[c].width, column->title);

      galley->y = MAX (galley->y, bottom + 2);
    }
}

/* A shaded band: a title with details after it, or under it if they are too long; boxes for losses;
 * numbers; points. */
static void
add_band (LvGalley *galley, const char *title, const char *details, LvBoxes losses,
          const char *numbers, const char *points)
{
  LvTypesetter *typesetter = galley->typesetter;
  double top = galley->y;
  double text_top = top + 2.5;
  double right = galley->width - INSET - (points != NULL ? POINTS_WIDTH : 0);
  double numbers_width =
      MIN (lv_typesetter_measure (typesetter, LV_STYLE_STRONG, numbers) + 0.1, right / 2);
  double ticks = measure_ticks (losses);
  double ticks_left = right - numbers_width - ticks - 4;
  double room = ticks_left - INSET - 4;
  double indent = lv_typesetter_measure (typesetter, LV_STYLE_SUBHEADING, title) + 7;
  double y = lv_galley_put_text (galley, LV_STYLE_SUBHEADING, LV_ALIGN_START, INSET, text_top, room,
                                 title);
  double numbers_bottom;

  if (indent + lv_typesetter_measure (typesetter, LV_STYLE_SMALL, details) < room)
    lv_galley_put_text (galley, LV_STYLE_SMALL, LV_ALIGN_START, INSET + indent, text_top + 1.95,
                        room - indent, details);
  else
    y = lv_galley_put_text (galley, LV_STYLE_SMALL, LV_ALIGN_START, INSET, y, room, details);

  numbers_bottom = lv_galley_put_text (galley, LV_STYLE_STRONG, LV_ALIGN_END, right - numbers_width,
                                       text_top + 0.85, numbers_width, numbers);
  lv_galley_put_text (galley, LV_STYLE_STRONG, LV_ALIGN_END, right, text_top + 0.85, POINTS_WIDTH,
                      points);

  y = MAX (y,
           lv_layout_put_boxes (galley, losses, LV_ALIGN_END, ticks_left, text_top + 2.5, ticks));
  galley->y = MAX (y, numbers_bottom) + 2;
  lv_galley_put_shading (galley, (LvBox){ 0, top, galley->width, galley->y - top });
  lv_galley_put_fill (galley, (LvBox){ 0, top, galley->width, LV_RULE }, 0);
}

static double
put_boxes (LvGalley *galley, LvBoxes boxes, const char *text, Span span, double y)
{
  double ticks = MIN (measure_ticks (boxes), span.width);
  double bottom = lv_layout_put_boxes (galley, boxes, LV_ALIGN_START, span.x, y + 1.7, ticks) + 1.7;

  if (ticks + 4 + lv_typesetter_measure (galley->typesetter, LV_STYLE_FINE, text) > span.width)
    return lv_galley_put_text (galley, LV_STYLE_FINE, LV_ALIGN_START, span.x, bottom, span.width,
                               text);

  lv_galley_put_text (galley, LV_STYLE_FINE, LV_ALIGN_START, span.x + ticks + 4, y + 1.3,
                      span.width - ticks - 4, text);
  return bottom;
}

static void
add_unit (LvGalley *galley, const Table *table, guint division, guint index)
{
  const LvSheet *sheet = table->sheet;
  const LvUnitReport *unit = &sheet->divisions[division].report->units[index];
  double top = galley->y + ROW_PADDING;

  lv_layout_put_unit_symbol (galley, unit, (LvBox){ INSET, top + 1, SYMBOL_WIDTH, SYMBOL_HEIGHT });
  for (guint c = 0; c < sheet->columns->len; c++)
    {
      LvColumnKind kind = get_kind (sheet, c);
      const char *text = get_text (sheet, division, index, c);
      Span span = table->spans[c];
      double bottom =
          holds_boxes (kind)
              ? put_boxes (galley, get_boxes (sheet, division, index, c), text, span, top)
              : lv_galley_put_text (galley, get_style (kind, c), get_align (kind), span.x, top,
                                    span.width, text);

      galley->y = MAX (galley->y, bottom + ROW_PADDING);
    }
}

static void
add_division (LvGalley *galley, const Table *table, const LvGalley *titles, guint index)
{
  const LvSheetDivision *division = &table->sheet->divisions[index];
  guint n_units = division->report->division->n_units;
  g_autofree char *title = lv_layout_dup_continued (division->title);
  g_autofree char *details = lv_sheet_dup_on_one_line (division->details);
  g_autofree char *numbers = lv_sheet_dup_on_one_line (division->numbers);
  LvGalley *continued = lv_galley_add_side (galley);

  add_column_titles (continued, table);
  add_band (continued, title, NULL, (LvBoxes){ 0 }, NULL, NULL);

  galley->y += 2.5;
  if (index > 0)
    lv_galley_allow_break (galley, LV_BREAK_GOOD, titles);
  add_band (galley, division->title, details, division->losses, numbers, division->points);

  for (guint u = 0; u < n_units; u++)
    {
      if (u > 0)
        {
          lv_galley_add_rule (galley, LV_HAIRLINE, LV_GREY_LINE);
          lv_galley_allow_break (galley, LV_BREAK_POOR, continued);
        }
      add_unit (galley, table, index, u);
    }
}

void
lv_layout_add_table (LvGalley *galley, const LvSheet *sheet)
{
  g_autofree Span *spans = share_width (galley, sheet);
  Table table = { sheet, spans };
  LvGalley *titles = lv_galley_add_side (galley);

  add_column_titles (titles, &table);

  /* The first Division starts here even if it must be cut, or the first page would be bare. */
  galley->y += 9;
  lv_galley_allow_break (galley, LV_BREAK_POOR, NULL);
  if (sheet->n_divisions > 0)
    add_column_titles (galley, &table);
  add_band (galley, sheet->commander, NULL, (LvBoxes){ 0 }, NULL, sheet->commander_points);

  for (guint d = 0; d < sheet->n_divisions; d++)
    add_division (galley, &table, titles, d);
}
