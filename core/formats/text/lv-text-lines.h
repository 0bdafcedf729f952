#pragma once

#include "core/formats/text/lv-keywords.h"

G_BEGIN_DECLS

/* Undoes what mail and forums do to a list: quoting with ">", wrapping, bullets and Markdown. */

typedef struct
{
  guint number;      /* of its first line in the text */
  guint last;        /* and of its last, if it was wrapped */
  char *text;        /* without quoting or bullet */
  LvKeyword field;   /* what stands before its colon, if that is a field */
  const char *value; /* within `text`: what follows that colon */
  gboolean bulleted;
} LvTextLine;

#define LV_MAX_TEXT_LINES 100000

/* The lines (LvTextLine) that have a letter or a digit in them. */
GArray *lv_text_lines_split (const char *text, GError **error);

G_END_DECLS
