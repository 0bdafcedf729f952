#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Builds the plain text that every kind of document gives the list reader:
 *
 * - a row is one line, with a tab between its cells and LV_CELL_BREAK for a break inside one;
 * - a merged cell's value is in its first cell only;
 * - struck-out text is "~~text~~", and a quoted line begins with "> ";
 * - a list item begins with "- ", after two spaces for each list that its own lies in;
 * - a line with only a form feed stands between a workbook's worksheets.
 *
 * Space, empty cells and empty lines cost nothing until something visible follows them. */

#define LV_CELL_BREAK "\u2028"

typedef struct LvPlainText LvPlainText;

LvPlainText *lv_plain_text_new (void);
void lv_plain_text_free (LvPlainText *self);

/* @text is UTF-8, and may have tabs and line breaks. */
void lv_plain_text_add (LvPlainText *self, const char *text, gboolean struck);

/* The same, but as in HTML any run of white space is one space between words. */
void lv_plain_text_add_words (LvPlainText *self, const char *text, gboolean struck);

/* Ends the line unless it is empty. lv_plain_text_add() of "\n" ends it in any case. */
void lv_plain_text_end_line (LvPlainText *self);

/* @level is 0 in a list that lies in no other. */
void lv_plain_text_begin_item (LvPlainText *self, guint level);
void lv_plain_text_end_item (LvPlainText *self);

void lv_plain_text_begin_quote (LvPlainText *self);
void lv_plain_text_end_quote (LvPlainText *self);

/* Columns count from 0, and only go forward until the rows end. */
void lv_plain_text_begin_cell (LvPlainText *self, guint column);

/* Ends the row, and adds @n_rows - 1 empty ones. */
void lv_plain_text_end_rows (LvPlainText *self, guint n_rows);

void lv_plain_text_begin_worksheet (LvPlainText *self);

/* Grows with each visible character. */
gsize lv_plain_text_get_length (const LvPlainText *self);

/* Counts @n_bytes towards the limit, for work that adds no text. Returns whether there is still
 * room; once there is none, nothing more is added. */
gboolean lv_plain_text_count (LvPlainText *self, gsize n_bytes);

/* Fails if there is no text, or more than a list may be. */
char *lv_plain_text_finish (LvPlainText *self, GError **error);

/* The one error for a document that is past any of its limits. Returns FALSE. */
gboolean lv_plain_text_fail_too_large (GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvPlainText, lv_plain_text_free)

G_END_DECLS
