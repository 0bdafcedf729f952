#pragma once

#include "core/print/lv-page.h"
#include "core/print/lv-paper.h"

G_BEGIN_DECLS

/* One endless column of text and figures, with the places where it may be cut into pages.
 * Marks are put at any x and y below the last such place; `y` is for the caller to move on. */

typedef struct
{
  double width;
  double y;
  LvTypesetter *typesetter;

  /* Private. */
  LvPaper paper;
  double scale;
  GArray *marks;
  GArray *pieces;
  GPtrArray *sides;
} LvGalley;

typedef enum
{
  LV_ALIGN_START,
  LV_ALIGN_CENTRE,
  LV_ALIGN_END,
} LvAlign;

typedef enum
{
  LV_BREAK_GOOD, /* what follows, up to the next good break, stays together if a page can hold it */
  LV_BREAK_POOR,
} LvBreak;

/* Rules' thicknesses, and greys that survive a photocopier. */
#define LV_HAIRLINE 0.4
#define LV_RULE 0.8
#define LV_GREY_LINE 0.7

/* As wide as @paper's margins allow. A @scale below 1 makes everything smaller, so more fits. */
LvGalley *lv_galley_new (LvTypesetter *typesetter, LvPaper paper, double scale);
void lv_galley_free (LvGalley *self);

/* How much of it one page takes. */
double lv_galley_get_page_height (const LvGalley *self);

/* Wraps @text, which may be NULL, to @width, and returns the y below it. */
double lv_galley_put_text (LvGalley *self, LvStyle style, LvAlign align, double x, double y,
                           double width, const char *text);

/* The same, cut short with an ellipsis if it would take more than @max_lines. */
double lv_galley_put_clipped (LvGalley *self, LvStyle style, double x, double y, double width,
                              guint max_lines, const char *text);

/* As lv_galley_put_text(), after a @title in bold on the first line. */
double lv_galley_put_titled (LvGalley *self, LvStyle style, double x, double y, double width,
                             const char *title, const char *text);

void lv_galley_put_fill (LvGalley *self, LvBox box, double grey);
void lv_galley_put_shading (LvGalley *self, LvBox box); /* behind all else */
void lv_galley_put_colour (LvGalley *self, LvBox box, guint32 rgb);
void lv_galley_put_frame (LvGalley *self, LvBox box, double thickness);
void lv_galley_put_symbol (LvGalley *self, LvBox box, LvSymbol symbol);
void lv_galley_put_link (LvGalley *self, LvBox box, guint page);

/* These add at `y`, and move it on. A paragraph may be cut between its lines. */
void lv_galley_add_rule (LvGalley *self, double thickness, double grey);
void lv_galley_add_paragraph (LvGalley *self, LvStyle style, const char *text);

/* A page may end at `y`. The next then begins with @heading, unless that is NULL. */
void lv_galley_allow_break (LvGalley *self, LvBreak kind, const LvGalley *heading);

/* An empty galley, lent by @self, for such a heading or for a page's foot. */
LvGalley *lv_galley_add_side (LvGalley *self);

/* Cuts it into pages (LvPage). */
GPtrArray *lv_galley_paginate (const LvGalley *self);

/* Copies all of it into the bottom margin of @page, which has the same paper and scale. */
void lv_galley_print_foot (const LvGalley *self, LvPage *page);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvGalley, lv_galley_free)

G_END_DECLS
