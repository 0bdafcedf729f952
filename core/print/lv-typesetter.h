#pragma once

#include <pango/pangocairo.h>

G_BEGIN_DECLS

/* Turns text into lines that are ready to draw. Most of a sheet's words recur, so each is shaped
 * once and kept for as long as the typesetter lives. It belongs to the thread that made it. */

typedef enum
{
  LV_STYLE_TITLE,
  LV_STYLE_LONG_TITLE,
  LV_STYLE_HEADING,
  LV_STYLE_SUBHEADING,
  LV_STYLE_FIGURE,
  LV_STYLE_BYLINE,
  LV_STYLE_BODY,
  LV_STYLE_STRONG,
  LV_STYLE_SMALL,
  LV_STYLE_LABEL,
  LV_STYLE_FINE,
  LV_N_STYLES,
} LvStyle;

/* In points, on the paper. */
#define LV_MIN_TYPE_SIZE 7.0

/* Lengths are in points. */
typedef struct
{
  PangoLayoutLine *glyphs;
  double width;
  double size; /* of the type */
  double height;
  double baseline; /* from the top */
  double grey;
} LvLine;

typedef struct LvTypesetter LvTypesetter;

/* Reference-counted. */
LvTypesetter *lv_typesetter_new (void);

/* One that loads its own fonts, so that it and its pages can be handed to another thread. */
LvTypesetter *lv_typesetter_new_movable (void);

LvTypesetter *lv_typesetter_ref (LvTypesetter *self);
void lv_typesetter_unref (LvTypesetter *self);

/* One for pages that are drawn at @scale, whose small styles are enlarged so as not to fall below
 * LV_MIN_TYPE_SIZE. Lent by @self. */
LvTypesetter *lv_typesetter_get_for_scale (LvTypesetter *self, double scale);

/* The lines (LvLine) of @text wrapped to @width, with its first @n_bold bytes in bold. Lent. */
const GArray *lv_typesetter_set (LvTypesetter *self, LvStyle style, const char *text, guint n_bold,
                                 double width);

/* The width of @text if it is not wrapped. 0 for NULL. */
double lv_typesetter_measure (LvTypesetter *self, LvStyle style, const char *text);

double lv_typesetter_get_line_height (LvTypesetter *self, LvStyle style);

char *lv_line_dup_text (const LvLine *line);

/* Whether all of it is. Its own text does not tell, since its paragraph has a say. */
gboolean lv_line_is_left_to_right (const LvLine *line);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvTypesetter, lv_typesetter_unref)

G_END_DECLS
