#pragma once

#include <gmime/gmime.h>

G_BEGIN_DECLS

/* The text of one piece of a mail, plain or HTML, whose @contents are in the charset that it names.
 * A blank piece fails with LV_ERROR_EMPTY. */
char *lv_mail_text_extract (GMimeObject *piece, GBytes *contents, GError **error);

/* @text without its quoted lines. */
char *lv_mail_text_dup_unquoted (const char *text);

G_END_DECLS
