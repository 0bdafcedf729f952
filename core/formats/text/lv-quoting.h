#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Quotation marks in a list. What stands between them is a name, whatever it holds. */

/* What is still open at the end of a line, which a mail program may have broken. Starts zeroed. */
typedef struct
{
  gunichar quote;
  guint round;
  gboolean square;
} LvNesting;

/* Reads on through @line, and returns whether anything is open. */
gboolean lv_nesting_feed (LvNesting *self, const char *line);

/* Whether a quotation opens at @p, within @text. After a letter or a digit, " is an inch mark. */
gboolean lv_quotation_opens (const char *text, const char *p);
gboolean lv_text_starts_quoted (const char *text);

/* The quotation that opens @text, and in @end what follows it; NULL if it is never closed. */
char *lv_quotation_read (const char *text, const char **end);

/* The quotations that make up @value, a line each, without any price after them. Any other value is
 * copied as it is. */
char *lv_quotation_dup_bare (const char *value);

/* Appends @text in quotation marks, so that it reads back as it is. */
void lv_append_quoted (GString *out, const char *text);

/* Enough of @text to know it by, safe to put in a message. */
#define LV_EXCERPT_LETTERS 80
char *lv_excerpt_new (const char *text, guint max_letters);

G_END_DECLS
