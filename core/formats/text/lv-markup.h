#pragma once

#include "core/formats/text/lv-lines.h"

G_BEGIN_DECLS

/* What mail, chat and forums put into a line. */

/* Skips up to @depth marks of quoting, and sets it to how many there were. */
const char *lv_markup_skip_quoting (const char *line, guint *depth);

/* Skips "- ", "• ", "## ", "1. " or "1) ", and any run of them, and notes them in @line. */
const char *lv_markup_skip_bullets (const char *text, LvLine *line);

/* Skips the time and name before a chat message. The name replaces that in @speaker.
 */
const char *lv_markup_skip_stamp (const char *line, char **speaker);

/* Whether an earlier mail follows @line, though it may not be marked as quoted. */
gboolean lv_markup_starts_old_mail (const char *line);

/* Takes out bold and backslash escapes. */
void lv_markup_strip_markdown (char *line);

/* @text with BBCode turned into the marks of plain text, line for line. */
char *lv_markup_convert_bbcode (const char *text);

/* @line with what is struck out removed or, with @keep, only the marks. */
char *lv_markup_dup_unstruck (const char *line, gboolean keep);

/* The name in "From: Anna <anna@example.org>", or NULL. */
char *lv_markup_dup_sender (const char *line);

G_END_DECLS
