#include "core/print/lv-paper.h"

#include <string.h>

/* The environment is read rather than the C library's locale, which knows the paper only with glibc
 * and only where that locale has been generated. */
static const char *
get_paper_locale (void)
{
  static const char *const variables[] = { "LC_ALL", "LC_PAPER", "LANG" };

  for (guint i = 0; i < G_N_ELEMENTS (variables); i++)
    {
      const char *value = g_getenv (variables[i]);

      if (value != NULL && *value != '\0')
        return value;
    }
  return g_get_language_names ()[0];
}

LvPaper
lv_paper_resolve (LvPaper paper)
{
  static const char *const letter_territories[] = {
    "_BZ", "_CA", "_CL", "_CO", "_CR", "_GT", "_MX", "_NI", "_PA", "_PH", "_PR", "_SV", "_US", "_VE"
  };

  if (paper != LV_PAPER_DEFAULT)
    return paper;

  for (guint i = 0; i < G_N_ELEMENTS (letter_territories); i++)
    if (strstr (get_paper_locale (), letter_territories[i]) != NULL)
      return LV_PAPER_LETTER;
  return LV_PAPER_A4;
}

void
lv_paper_get_size (LvPaper paper, double *width, double *height)
{
  gboolean letter = lv_paper_resolve (paper) == LV_PAPER_LETTER;

  *width = letter ? 8.5 * 72 : 210 / 25.4 * 72;
  *height = letter ? 11.0 * 72 : 297 / 25.4 * 72;
}

static double
get_shape (LvPaper paper)
{
  double width, height;

  lv_paper_get_size (paper, &width, &height);
  return height / width;
}

LvPaper
lv_paper_find_nearest (double width, double height)
{
  return 2 * height / width > get_shape (LV_PAPER_A4) + get_shape (LV_PAPER_LETTER)
             ? LV_PAPER_A4
             : LV_PAPER_LETTER;
}
