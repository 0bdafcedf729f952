#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/print/lv-layout-private.h"

/* Base labels and unit cards, edge to edge so that one cut serves two. Each Division begins with
 * one for its General. */

#define MM (72 / 25.4)
#define CUT_MARK 9.0
#define CUT_MARK_GAP 3.0

#define TAB_WIDTH 11.0
#define LABEL_PADDING 2.0
#define CARD_PADDING 6.0
#define BAND_HEIGHT 16.0

/* Light enough for black type. The Division's number stands on its colour, for grey printers and
 * for those who cannot tell the colours apart. */
static const guint32 colours[] = { 0x8fbcf0, 0xf29a8e, 0xf7dc5c, 0x8fd694, 0xcfa6e6, 0xffb866,
                                   0x7fdbd6, 0xf5b3d7, 0xc9b08c, 0xc4dd6e, 0xb0b4d9, 0xcccccc };

#define GENERAL (-1)

typedef struct
{
  const LvSheet *sheet;
  guint division;
  int unit; /* or GENERAL */
} Card;

static const LvColumn *
get_column (const Card *card, guint index)
{
  return &g_array_index (card->sheet->columns, LvColumn, index);
}

/* The unit's text in the first column of @kind, or NULL. */
static const char *
get_cell (const Card *card, LvColumnKind kind)
{
  for (guint c = 0; card->unit != GENERAL && c < card->sheet->columns->len; c++)
    if (get_column (card, c)->kind == kind)
      return lv_sheet_get_cell (card->sheet, card->division, card->unit, c);
  return NULL;
}

static const char *
get_name (const Card *card)
{
  const LvSheetDivision *division = &card->sheet->divisions[card->division];
  const char *name =
      card->unit == GENERAL ? division->report->division->general : get_cell (card, LV_COLUMN_NAME);

  if (name != NULL)
    return name;
  return card->unit == GENERAL ? division->title : get_cell (card, LV_COLUMN_TYPE);
}

/* What the name leaves unsaid: "Veteran Light Infantry", or a General's Division. */
static char *
dup_description (const Card *card)
{
  const LvSheetDivision *division = &card->sheet->divisions[card->division];

  if (card->unit == GENERAL)
    return g_strdup (division->report->division->general != NULL ? division->title : NULL);
  if (get_cell (card, LV_COLUMN_NAME) == NULL)
    return g_strdup (get_cell (card, LV_COLUMN_GRADE));
  return g_strdup_printf (C_ ("grade and type", "%s %s"), get_cell (card, LV_COLUMN_GRADE),
                          get_cell (card, LV_COLUMN_TYPE));
}

static double
get_line_height (LvGalley *galley, LvStyle style)
{
  return lv_typesetter_get_line_height (galley->typesetter, style);
}

/* At the top of @room, which it shortens, in as many lines as fit, up to @max_lines. */
static void
put_within (LvGalley *galley, LvStyle style, LvBox *room, guint max_lines, const char *text)
{
  double bottom = room->y + room->height;
  guint n_lines = (guint) (MAX (room->height, 0) / get_line_height (galley, style));

  room->y = lv_galley_put_clipped (galley, style, room->x, room->y, room->width,
                                   MIN (n_lines, max_lines), text);
  room->height = bottom - room->y;
}

static void
put_tab (LvGalley *galley, const Card *card, LvBox box, double number_width)
{
  g_autofree char *number = g_strdup_printf ("%u", card->division + 1);

  lv_galley_put_colour (galley, box, colours[card->division % G_N_ELEMENTS (colours)]);
  lv_galley_put_text (galley, LV_STYLE_LABEL, LV_ALIGN_CENTRE, box.x - 2,
                      box.y + (box.height - get_line_height (galley, LV_STYLE_LABEL)) / 2,
                      number_width + 4, number);
}

static void
put_label (LvGalley *galley, const Card *card, LvBox box)
{
  const char *name = get_name (card);
  const char *stat = get_cell (card, LV_COLUMN_STAT);
  g_autofree char *description = dup_description (card);
  double stat_width = MIN (lv_typesetter_measure (galley->typesetter, LV_STYLE_STRONG, stat) + 0.1,
                           box.width / 2.5);
  double line = get_line_height (galley, LV_STYLE_STRONG);
  LvBox room = { box.x + TAB_WIDTH + LABEL_PADDING, box.y + 1,
                 box.width - TAB_WIDTH - stat_width - 4 * LABEL_PADDING, box.height - 2 };
  LvStyle style = lv_typesetter_measure (galley->typesetter, LV_STYLE_STRONG, name) <= room.width
                      ? LV_STYLE_STRONG
                      : LV_STYLE_LABEL;
  LvGalley *trial = lv_galley_add_side (galley);
  LvBox left = room;

  put_within (trial, style, &left, G_MAXUINT, name);
  put_within (trial, LV_STYLE_FINE, &left, 2, description);
  room.y += left.height / 2;

  put_tab (galley, card, (LvBox){ box.x, box.y, TAB_WIDTH, box.height }, TAB_WIDTH);
  put_within (galley, style, &room, G_MAXUINT, name);
  put_within (galley, LV_STYLE_FINE, &room, 2, description);
  lv_galley_put_clipped (galley, LV_STYLE_STRONG,
                         box.x + box.width - stat_width - 1.5 * LABEL_PADDING,
                         box.y + (box.height - line) / 2, stat_width, 1, stat);
}

/* From the foot of @room upwards, which it shortens. */
static void
put_boxes (LvGalley *galley, LvBox *room, const char *title, LvBoxes boxes)
{
  double width = MIN (lv_layout_measure_boxes (boxes), room->width * 0.6);
  double height =
      lv_layout_put_boxes (lv_galley_add_side (galley), boxes, LV_ALIGN_START, 0, 0, width);

  if (boxes.count == 0 || height > room->height / 2)
    return;
  room->height -= height;
  lv_layout_put_boxes (galley, boxes, LV_ALIGN_START, room->x, room->y + room->height, width);
  lv_galley_put_clipped (galley, LV_STYLE_FINE, room->x + width + 4, room->y + room->height - 0.6,
                         room->width - width - 4, 1, title);
  room->height -= 3;
}

/* "Morale 3 · Bases 4". */
static char *
dup_profile (const Card *card)
{
  GString *text = g_string_new (NULL);

  for (guint c = 0; c < card->sheet->columns->len; c++)
    {
      const LvColumn *column = get_column (card, c);
      const char *value = lv_sheet_get_cell (card->sheet, card->division, card->unit, c);

      if (value != NULL && (column->kind == LV_COLUMN_STAT || column->kind == LV_COLUMN_BASES))
        g_string_append_printf (text, "%s%s\u00a0%s", text->len > 0 ? LV_SEPARATOR : "",
                                column->title, value);
    }
  return g_string_free (text, FALSE);
}

static void
put_card (LvGalley *galley, const Card *card, LvBox box)
{
  const LvSheetDivision *division = &card->sheet->divisions[card->division];
  LvBox room = { box.x + CARD_PADDING, box.y + BAND_HEIGHT + 4, box.width - 2 * CARD_PADDING,
                 box.height - BAND_HEIGHT - 4 - CARD_PADDING };

  put_tab (galley, card, (LvBox){ box.x, box.y, box.width, BAND_HEIGHT }, BAND_HEIGHT);
  lv_galley_put_clipped (galley, LV_STYLE_STRONG, box.x + BAND_HEIGHT + 3, box.y + 2.5,
                         box.width - BAND_HEIGHT - 3 - CARD_PADDING, 1, division->title);
  if (card->unit == GENERAL)
    {
      put_boxes (galley, &room, _ ("Units lost"), division->losses);
      put_within (galley, LV_STYLE_HEADING, &room, 2, get_name (card));
      put_within (galley, LV_STYLE_STRONG, &room, G_MAXUINT, division->numbers);
      put_within (galley, LV_STYLE_SMALL, &room, G_MAXUINT, division->details);
      return;
    }

  const LvUnitReport *unit = &division->report->units[card->unit];
  g_autofree char *description = dup_description (card);
  g_autofree char *profile = dup_profile (card);

  for (guint c = 0; c < card->sheet->columns->len; c++)
    {
      const char *text = lv_sheet_get_cell (card->sheet, card->division, card->unit, c);

      put_boxes (galley, &room, text != NULL ? text : get_column (card, c)->title,
                 lv_sheet_get_boxes (card->sheet, unit, get_column (card, c)));
    }
  lv_galley_put_symbol (galley, (LvBox){ room.x + room.width - 21, room.y + 1, 21, 14 },
                        unit->is.type != NULL ? unit->is.type->symbol : LV_SYMBOL_OTHER);
  room.width -= 25;
  put_within (galley, LV_STYLE_HEADING, &room, 2, get_name (card));
  room.width += 25;
  put_within (galley, LV_STYLE_BODY, &room, 1, description);
  put_within (galley, LV_STYLE_STRONG, &room, G_MAXUINT, profile);
  put_within (galley, LV_STYLE_SMALL, &room, 1, get_cell (card, LV_COLUMN_BRIGADE));
  put_within (galley, LV_STYLE_SMALL, &room, 2, get_cell (card, LV_COLUMN_NOTE));
}

/* Black marks in the margins, to lay a ruler on, and faint lines between them for scissors. */
static void
put_cut_marks (LvGalley *galley, LvBox grid, guint across, guint down)
{
  double reach = CUT_MARK + CUT_MARK_GAP;

  for (guint i = 0; i <= across; i++)
    {
      double x = grid.x + i * grid.width / across - LV_HAIRLINE / 2;

      lv_galley_put_fill (galley, (LvBox){ x, grid.y, LV_HAIRLINE, grid.height }, LV_GREY_LINE);
      lv_galley_put_fill (galley, (LvBox){ x, grid.y - reach, LV_HAIRLINE, CUT_MARK }, 0);
      lv_galley_put_fill (
          galley, (LvBox){ x, grid.y + grid.height + CUT_MARK_GAP, LV_HAIRLINE, CUT_MARK }, 0);
    }
  for (guint i = 0; i <= down; i++)
    {
      double y = grid.y + i * grid.height / down - LV_HAIRLINE / 2;

      lv_galley_put_fill (galley, (LvBox){ grid.x, y, grid.width, LV_HAIRLINE }, LV_GREY_LINE);
      lv_galley_put_fill (galley, (LvBox){ grid.x - reach, y, CUT_MARK, LV_HAIRLINE }, 0);
      lv_galley_put_fill (
          galley, (LvBox){ grid.x + grid.width + CUT_MARK_GAP, y, CUT_MARK, LV_HAIRLINE }, 0);
    }
}

static GArray *
list_cards (const LvSheet *sheet)
{
  GArray *cards = g_array_new (FALSE, FALSE, sizeof (Card));

  for (guint d = 0; d < sheet->n_divisions; d++)
    for (int u = GENERAL; u < (int) sheet->roster->divisions[d]->n_units; u++)
      g_array_append_vals (cards, &(Card){ sheet, d, u }, 1);
  return cards;
}

static void
print_foot (LvGalley *galley, const LvSheet *sheet, LvPage *page)
{
  LvGalley *foot = lv_galley_add_side (galley);
  g_autofree char *title = lv_text_abridge (sheet->title);
  g_autofree char *size =
      g_strdup_printf (_ ("%d × %d mm. Print at 100%%, not fitted to the page."),
                       sheet->options.size.width, sheet->options.size.height);
  g_autofree char *text = g_strjoin (LV_SEPARATOR, size, title, NULL);
  double y = lv_galley_put_clipped (foot, LV_STYLE_FINE, 0, 0, foot->width, 1, text);

  lv_galley_put_clipped (foot, LV_STYLE_FINE, 0, y, foot->width, 1, sheet->notice);
  lv_galley_print_foot (foot, page);
}

GPtrArray *
lv_layout_cards (const LvSheet *sheet, LvTypesetter *typesetter)
{
  g_autoptr (LvGalley) galley = lv_galley_new (typesetter, sheet->options.paper, 1);
  g_autoptr (GArray) cards = list_cards (sheet);
  double width = sheet->options.size.width * MM;
  double height = sheet->options.size.height * MM;
  double page_height = lv_galley_get_page_height (galley);
  guint across = (guint) (galley->width / width);
  guint per_page = across * (guint) ((page_height - CUT_MARK) / height);
  double left = (galley->width - across * width) / 2;

  for (guint first = 0; first < cards->len; first += per_page)
    {
      guint n = MIN (per_page, cards->len - first);
      guint down = (n + across - 1) / across;

      lv_galley_allow_break (galley, LV_BREAK_GOOD, NULL);
      for (guint i = 0; i < n; i++)
        {
          div_t at = div ((int) i, (int) across);
          LvBox box = { left + at.rem * width, galley->y + at.quot * height, width, height };

          (sheet->options.kind == LV_SHEET_LABELS ? put_label : put_card) (
              galley, &g_array_index (cards, Card, first + i), box);
        }
      put_cut_marks (galley, (LvBox){ left, galley->y, across * width, down * height }, across,
                     down);
      galley->y += page_height - 1;
    }

  GPtrArray *pages = lv_galley_paginate (galley);

  for (guint i = 0; i < pages->len; i++)
    print_foot (galley, sheet, pages->pdata[i]);
  return pages;
}
