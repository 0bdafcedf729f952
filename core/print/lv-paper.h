#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum
{
  LV_PAPER_DEFAULT, /* the one that is usual where the user lives */
  LV_PAPER_A4,
  LV_PAPER_LETTER,
} LvPaper;

/* A4 or Letter, never LV_PAPER_DEFAULT. */
LvPaper lv_paper_resolve (LvPaper paper);

/* Upright, in points of 1/72 inch. */
void lv_paper_get_size (LvPaper paper, double *width, double *height);

/* The one whose shape is nearer that of another upright paper. */
LvPaper lv_paper_find_nearest (double width, double height);

G_END_DECLS
