#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/print/lv-layout-private.h"

#define GUTTER 14.0
#define SECTION_GAP 11.0
#define STAMP_WIDTH 138.0
#define MAX_FIGURES_ACROSS 7
#define MAX_SETUPS_ACROSS 3
#define MAX_NOTES_CHARS 100000 /* a list may hold enough for 30,000 pages */

/* The smallest that a sheet is made for the sake of one page: only the spacing shrinks at the last,
 * since the type stops at LV_MIN_TYPE_SIZE. */
#define MIN_PERCENT 80
#define PERCENT_STEP 4

/* Units in 12-point type, and nothing under 10. */

#define TICK_SIZE 7.6
#define TICK_PITCH 9.6

void
lv_layout_add_heading (LvGalley *galley, const char *heading)
{
  galley->y += SECTION_GAP;
  lv_galley_allow_break (galley, LV_BREAK_GOOD, NULL);
  galley->y = lv_galley_put_text (galley, LV_STYLE_HEADING, LV_ALIGN_START, 0, galley->y,
                                  galley->width, heading)
              + 1;
  lv_galley_add_rule (galley, LV_RULE, 0);
  galley->y += 4;
}

char *
lv_layout_dup_continued (const char *title)
{
  return g_strdup_printf (_ ("%s (continued)"), title);
}

void
lv_layout_put_unit_symbol (LvGalley *galley, const LvUnitReport *unit, LvBox box)
{
  double line = lv_typesetter_get_line_height (galley->typesetter, LV_STYLE_STRONG);

  lv_galley_put_symbol (galley, box,
                        unit->is.type != NULL ? unit->is.type->symbol : LV_SYMBOL_OTHER);
  if (unit->faulty)
    lv_galley_put_text (galley, LV_STYLE_STRONG, LV_ALIGN_END, box.x - 11,
                        box.y + (box.height - line) / 2, 9, "!");
}

double
lv_layout_measure_boxes (LvBoxes boxes)
{
  return MAX (0, boxes.count * TICK_PITCH - (TICK_PITCH - TICK_SIZE));
}

double
lv_layout_put_boxes (LvGalley *galley, LvBoxes boxes, LvAlign align, double x, double y,
                     double width)
{
  int across = MAX (1, (int) ((width + TICK_PITCH - TICK_SIZE + 0.01) / TICK_PITCH));
  double spare = width - lv_layout_measure_boxes ((LvBoxes){ MIN (boxes.count, across) });
  double bottom = y;

  x += align == LV_ALIGN_END ? spare : align == LV_ALIGN_CENTRE ? spare / 2 : 0;
  for (int i = 0; i < boxes.count; i++)
    {
      div_t at = div (i, across);
      LvBox box = { x + at.rem * TICK_PITCH, y + at.quot * TICK_PITCH, TICK_SIZE, TICK_SIZE };

      lv_galley_put_fill (galley, box,
                          boxes.shaded_from > 0 && i + 1 >= boxes.shaded_from ? 0.75 : 1);
      lv_galley_put_frame (galley, box, 0.55);
      bottom = box.y + box.height;
    }
  return bottom;
}

/* The verdict, in a frame that is heavier for an illegal list. Returns the y below it. */
static double
put_stamp (LvGalley *galley, const LvSheet *sheet)
{
  g_autofree char *code = g_strdup_printf (_ ("Check code %s"), sheet->check_code);
  double x = galley->width - STAMP_WIDTH;
  double inner = STAMP_WIDTH - 12;
  double y = 4;

  y = lv_galley_put_text (galley, LV_STYLE_FIGURE, LV_ALIGN_CENTRE, x + 6, y, inner,
                          sheet->verdict);
  y = lv_galley_put_text (galley, LV_STYLE_STRONG, LV_ALIGN_CENTRE, x + 6, y, inner, sheet->points);
  y = lv_galley_put_text (galley, LV_STYLE_SMALL, LV_ALIGN_CENTRE, x + 6, y + 1, inner, code) + 5;
  lv_galley_put_frame (galley, (LvBox){ x, 0, STAMP_WIDTH, y },
                       sheet->report->verdict == LV_VERDICT_LEGAL ? LV_RULE : 2.6);
  return y;
}

static void
add_head (LvGalley *galley, const LvSheet *sheet)
{
  double width = galley->width - STAMP_WIDTH - GUTTER;
  gboolean fits = lv_typesetter_measure (galley->typesetter, LV_STYLE_TITLE, sheet->title) <= width;
  double y = lv_galley_put_text (galley, fits ? LV_STYLE_TITLE : LV_STYLE_LONG_TITLE,
                                 LV_ALIGN_START, 0, 0, width, sheet->title);
  double stamp;

  y = lv_galley_put_text (galley, LV_STYLE_BYLINE, LV_ALIGN_START, 0, y + 1, width, sheet->byline);
  y = lv_galley_put_text (galley, LV_STYLE_BYLINE, LV_ALIGN_START, 0, y, width, sheet->event);
  y = lv_galley_put_text (galley, LV_STYLE_SMALL, LV_ALIGN_START, 0, y + 1, width, sheet->rules);
  stamp = put_stamp (galley, sheet);
  galley->y = MAX (y, stamp) + 7;
  lv_galley_add_rule (galley, 1.6, 0);
  galley->y += 1.3;
  lv_galley_add_rule (galley, LV_HAIRLINE, 0);
}

/* What a figure takes beyond the @usual width, to have its boxes in one row. */
static double
get_extra_width (const LvSheetFigure *figure, double usual)
{
  return CLAMP (1.25 * (lv_layout_measure_boxes (figure->losses) + 14 - usual), 0, 0.6 * usual);
}

static void
add_figures (LvGalley *galley, const LvSheet *sheet)
{
  guint n = sheet->figures->len;
  guint across = MIN (n, MAX_FIGURES_ACROSS);

  for (guint first = 0; first < n; first += across)
    {
      double top = galley->y + 4;
      double usual = galley->width / across;
      double borrowed = 0;
      double x = 0;

      for (guint i = first; i < MIN (first + across, n); i++)
        borrowed +=
            get_extra_width (&g_array_index (sheet->figures, LvSheetFigure, i), usual) / across;

      lv_galley_allow_break (galley, LV_BREAK_POOR, NULL);
      for (guint i = first; i < MIN (first + across, n); i++)
        {
          const LvSheetFigure *figure = &g_array_index (sheet->figures, LvSheetFigure, i);
          double width = usual - borrowed + get_extra_width (figure, usual);
          double y = lv_galley_put_text (galley, LV_STYLE_FIGURE, LV_ALIGN_CENTRE, x + 3, top,
                                         width - 6, figure->text);

          y = lv_galley_put_text (galley, LV_STYLE_LABEL, LV_ALIGN_CENTRE, x + 3, y, width - 6,
                                  figure->label);
          y = lv_layout_put_boxes (galley, figure->losses, LV_ALIGN_CENTRE, x + 3, y + 1,
                                   width - 6);
          galley->y = MAX (galley->y, y + 4);
          if (i > first)
            lv_galley_put_fill (galley, (LvBox){ x, top + 2, LV_HAIRLINE, 22 }, LV_GREY_LINE);
          x += width;
        }
      lv_galley_add_rule (galley, LV_HAIRLINE, 0);
    }
  galley->y = lv_galley_put_text (galley, LV_STYLE_FINE, LV_ALIGN_START, 0, galley->y + 2,
                                  galley->width, sheet->notice)
              - 2;
}

static void
add_findings (LvGalley *galley, const LvSheet *sheet)
{
  for (guint i = 0; i < sheet->findings->len; i++)
    {
      const LvFinding *finding = sheet->findings->pdata[i];
      g_autofree char *text = lv_finding_dup_text (finding);
      double top;

      galley->y += i == 0 ? 7 : 3;
      lv_galley_allow_break (galley, LV_BREAK_POOR, NULL);
      top = galley->y;
      galley->y = lv_galley_put_titled (galley, LV_STYLE_BODY, 8, top, galley->width - 8,
                                        lv_sheet_get_finding_label (finding), text);
      lv_galley_put_fill (galley, (LvBox){ 0, top, 2.5, galley->y - top },
                          finding->severity == LV_SEVERITY_ERROR ? 0 : LV_GREY_LINE);
    }
}

static double
put_setup (LvGalley *galley, const LvSheet *sheet, const LvSheetSetup *setup, double x, double y,
           double width)
{
  y = lv_galley_put_text (galley, LV_STYLE_SUBHEADING, LV_ALIGN_START, x, y, width, setup->title);
  y = lv_galley_put_text (galley, LV_STYLE_SMALL, LV_ALIGN_START, x, y, width, setup->bounds);
  y = lv_galley_put_text (galley, setup->legal ? LV_STYLE_BODY : LV_STYLE_STRONG, LV_ALIGN_START, x,
                          y + 2, width, setup->summary);

  for (LvPost post = LV_POST_RESERVE; post <= LV_POST_FLANK; post++)
    {
      g_autofree char *names = lv_sheet_dup_placed (sheet, setup, post);

      if (names != NULL)
        y = lv_galley_put_titled (galley, LV_STYLE_SMALL, x, y + 1, width,
                                  lv_sheet_setup_get_heading (setup, post), names);
    }
  return y;
}

static void
add_setups (LvGalley *galley, const LvSheet *sheet)
{
  guint n = sheet->setups->len;
  double pitch = (galley->width + GUTTER) / CLAMP (n, 1, MAX_SETUPS_ACROSS);
  double top = 0;

  if (n > 0)
    lv_layout_add_heading (galley, _ ("Reserves"));

  for (guint i = 0; i < n; i++)
    {
      guint column = i % MAX_SETUPS_ACROSS;
      double bottom;

      if (column == 0 && i > 0)
        {
          galley->y += 6;
          lv_galley_allow_break (galley, LV_BREAK_POOR, NULL);
        }
      if (column == 0)
        top = galley->y;
      bottom = put_setup (galley, sheet, &g_array_index (sheet->setups, LvSheetSetup, i),
                          column * pitch, top, pitch - GUTTER);
      galley->y = MAX (galley->y, bottom);
    }
}

static void
add_turn_track (LvGalley *galley)
{
  double width = galley->width / LV_TURN_TRACK_LENGTH;
  double height = 22;

  lv_layout_add_heading (galley, _ ("Turn"));
  /* The heading's rule is the boxes' top. */
  galley->y -= 4 + LV_RULE / 2;
  for (int turn = 1; turn <= LV_TURN_TRACK_LENGTH; turn++)
    {
      g_autofree char *number = g_strdup_printf ("%d", turn);
      LvBox box = { (turn - 1) * width, galley->y, width, height };

      lv_galley_put_frame (galley, box, LV_HAIRLINE);
      lv_galley_put_text (galley, LV_STYLE_LABEL, LV_ALIGN_START, box.x + 3, box.y + 2, width,
                          number);
    }
  galley->y += height;
}

static double
put_note (LvGalley *galley, LvStyle style, const GArray *notes, guint index, double x, double y,
          double width)
{
  const LvSheetNote *note = &g_array_index (notes, LvSheetNote, index);

  return lv_galley_put_titled (galley, style, x, y, width, note->title, note->text);
}

/* In two columns that are as near level as whole notes allow. */
static void
add_notes_in_columns (LvGalley *galley, LvStyle style, const GArray *notes, double gap)
{
  LvGalley *trial = lv_galley_add_side (galley);
  double width = (galley->width - GUTTER) / 2;
  g_autofree double *bottoms = g_new0 (double, notes->len + 1);
  double left = galley->y, right = galley->y;
  double total;

  for (guint i = 0; i < notes->len; i++)
    bottoms[i + 1] = put_note (trial, style, notes, i, 0, bottoms[i], width) + gap;
  total = bottoms[notes->len];

  for (guint i = 0; i < notes->len; i++)
    if (bottoms[i] + bottoms[i + 1] <= total + 0.01)
      left = put_note (galley, style, notes, i, 0, left, width) + gap;
    else
      right = put_note (galley, style, notes, i, width + GUTTER, right, width) + gap;
  galley->y = MAX (left, right);
}

static void
add_small_print (LvGalley *galley, const LvSheet *sheet, gboolean with_key)
{
  galley->y += SECTION_GAP - 2;
  lv_galley_allow_break (galley, LV_BREAK_GOOD, NULL);
  lv_galley_add_rule (galley, LV_HAIRLINE, 0);
  galley->y += 4;
  if (with_key && sheet->key->len > 0)
    {
      add_notes_in_columns (galley, LV_STYLE_FINE, sheet->key, 0);
      galley->y += 4;
    }
  for (guint i = 0; i < sheet->small_print->len; i++)
    galley->y =
        put_note (galley, LV_STYLE_FINE, sheet->small_print, i, 0, galley->y, galley->width);
}

static void
add_reminders (LvGalley *galley, const LvSheet *sheet, LvStyle style)
{
  if (sheet->reminders->len == 0)
    return;
  lv_layout_add_heading (galley, _ ("Reminders"));
  add_notes_in_columns (galley, style, sheet->reminders, 2.5);
}

static void
add_army (LvGalley *galley, const LvSheet *sheet)
{
  add_figures (galley, sheet);
  add_findings (galley, sheet);
  if (sheet->battle != NULL)
    {
      lv_layout_add_diagram (galley, sheet);
      add_turn_track (galley);
    }
  else
    {
      lv_layout_add_table (galley, sheet);
      add_setups (galley, sheet);
    }
}

/* A tournament's sheets leave the reminders to a page of their own. */
typedef enum
{
  CONTENT_ALL,
  CONTENT_ARMY,
  CONTENT_REMINDERS,
} Content;

static LvGalley *
compose (const LvSheet *sheet, Content content, LvTypesetter *typesetter, double scale)
{
  LvGalley *galley = lv_galley_new (typesetter, sheet->options.paper, scale);
  gboolean is_whole = content == CONTENT_ALL || (content == CONTENT_ARMY && sheet->battle == NULL);

  add_head (galley, sheet);
  if (content != CONTENT_REMINDERS)
    add_army (galley, sheet);
  if (content != CONTENT_ARMY)
    add_reminders (galley, sheet, content == CONTENT_ALL ? LV_STYLE_SMALL : LV_STYLE_BODY);
  if (is_whole && sheet->roster->notes != NULL)
    {
      g_autofree char *notes = lv_text_cut (sheet->roster->notes, MAX_NOTES_CHARS);

      lv_layout_add_heading (galley, _ ("Notes"));
      lv_galley_add_paragraph (galley, LV_STYLE_BODY, notes);
    }
  add_small_print (galley, sheet, content != CONTENT_ARMY || sheet->battle == NULL);
  return galley;
}

/* A loose page must still say whose it is. */
static void
print_feet (LvGalley *galley, const LvSheet *sheet, GPtrArray *pages)
{
  g_autofree char *cut = lv_text_cut (sheet->title, 47);
  g_autofree char *title = lv_text_isolate (cut);
  g_autofree char *name = g_strjoin (" · ", title, sheet->check_code, NULL);

  for (guint i = 0; i < pages->len; i++)
    {
      g_autofree char *number = g_strdup_printf (_ ("Page %u of %u"), i + 1, pages->len);
      LvGalley *foot = lv_galley_add_side (galley);
      double side = 0.45 * foot->width;

      lv_galley_put_text (foot, LV_STYLE_FINE, LV_ALIGN_START, 0, 0, side, name);
      lv_galley_put_text (foot, LV_STYLE_FINE, LV_ALIGN_END, foot->width - side, 0, side, number);
      lv_galley_print_foot (foot, pages->pdata[i]);
    }
}

static GPtrArray *
finish (LvGalley *galley, const LvSheet *sheet)
{
  GPtrArray *pages = lv_galley_paginate (galley);

  print_feet (galley, sheet, pages);
  return pages;
}

static GPtrArray *
lay_out (const LvSheet *sheet, Content content, LvTypesetter *typesetter)
{
  gboolean large = sheet->options.large_print;
  g_autoptr (LvGalley) full = compose (sheet, content, typesetter, large ? LARGE_PRINT_SCALE : 1);
  double fit = large ? 1 : lv_galley_get_page_height (full) / full->y;

  /* Scales go in steps, because each costs a size of every font. A smaller galley is wider too, so
   * at best its length falls with the square of the scale; a step that cannot fit is not tried. */
  for (int percent = 100 - PERCENT_STEP; fit < 1 && percent >= MIN_PERCENT; percent -= PERCENT_STEP)
    {
      double scale = percent / 100.0;
      g_autoptr (LvGalley) small =
          scale * scale <= fit ? compose (sheet, content, typesetter, scale) : NULL;

      if (small != NULL && small->y <= lv_galley_get_page_height (small))
        return finish (small, sheet);
    }
  return finish (full, sheet);
}

static void
append_part (GPtrArray *pages, const LvSheet *sheet, Content content, LvTypesetter *typesetter,
             const char *bookmark)
{
  GPtrArray *part = lay_out (sheet, content, typesetter);

  ((LvPage *) part->pdata[0])->bookmark = g_strdup (bookmark);
  g_ptr_array_extend_and_steal (pages, part);
}

static GPtrArray *
lay_out_tournament (const LvSheet *sheet, LvTypesetter *typesetter)
{
  const LvReport *report = sheet->report;
  LvSheetOptions options = sheet->options;
  GPtrArray *pages = lv_pages_new ();

  append_part (pages, sheet, CONTENT_ARMY, typesetter, C_ ("sheet", "Roster"));
  for (guint i = 0; i < report->n_battles; i++)
    {
      options.battle = report->battles[i].rule->entry.id;

      g_autoptr (LvSheet) battle = lv_sheet_new (report, &options, NULL);

      append_part (pages, battle, CONTENT_ARMY, typesetter, battle->battle->title);
    }
  if (!options.for_opponent)
    {
      options.battle = NULL;
      options.for_opponent = TRUE;

      g_autoptr (LvSheet) copy = lv_sheet_new (report, &options, NULL);

      append_part (pages, copy, CONTENT_ARMY, typesetter, _ ("Opponent’s copy"));
    }
  if (sheet->reminders->len > 0)
    append_part (pages, sheet, CONTENT_REMINDERS, typesetter, _ ("Reminders"));
  return pages;
}

GPtrArray *
lv_layout_sheet (const LvSheet *sheet, LvTypesetter *typesetter)
{
  switch (sheet->options.kind)
    {
    case LV_SHEET_SINGLE:
      return lay_out (sheet, CONTENT_ALL, typesetter);
    case LV_SHEET_TOURNAMENT:
      return lay_out_tournament (sheet, typesetter);
    case LV_SHEET_LABELS:
    case LV_SHEET_CARDS:
      return lv_layout_cards (sheet, typesetter);
    case LV_SHEET_PACKING:
      return lv_layout_packing (sheet, typesetter);
    }
  g_return_val_if_reached (NULL);
}
