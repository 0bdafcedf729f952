#pragma once

#include "core/engine/rules/lv-pack.h"
#include "core/print/lv-typesetter.h"

G_BEGIN_DECLS

/* A page that has been laid out: what the PDF, the preview and the printer all draw. Like its
 * typesetter, it belongs to one thread. */

typedef struct
{
  double x;
  double y;
  double width;
  double height;
} LvBox;

typedef enum
{
  LV_MARK_TEXT,
  LV_MARK_FILL, /* rules too */
  LV_MARK_COLOUR,
  LV_MARK_FRAME,
  LV_MARK_SYMBOL,
  LV_MARK_LINK, /* to another page; not drawn */
} LvMarkKind;

typedef struct
{
  LvMarkKind kind;
  LvBox box;
  union
  {
    const LvLine *line;
    double grey; /* of a fill: 0 is black */
    guint32 rgb;
    double thickness; /* of a frame */
    LvSymbol symbol;
    guint page; /* from 1 */
  };
} LvMark;

typedef struct
{
  double width; /* of the paper, in points */
  double height;
  double scale;             /* points to each of the marks' units */
  GArray *marks;            /* LvMark */
  LvTypesetter *typesetter; /* owns the marks' lines */
  char *bookmark;           /* its title in a PDF's outline, or NULL */
} LvPage;

LvPage *lv_page_new (LvTypesetter *typesetter, double width, double height, double scale);
void lv_page_free (LvPage *self);

/* An empty array for pages, which it will own. */
GPtrArray *lv_pages_new (void);

/* Scales the page to another paper, in points, and centres it from left to right. */
void lv_page_fit (LvPage *self, double width, double height);

/* Draws in points from the paper's top left corner, and leaves the paper itself alone. */
void lv_page_draw (const LvPage *self, cairo_t *cr);

/* Where @mark is on the paper, in points. */
LvBox lv_page_locate (const LvPage *self, const LvMark *mark);

/* Its words, for those who cannot see it. */
char *lv_page_dup_text (const LvPage *self);

G_END_DECLS
