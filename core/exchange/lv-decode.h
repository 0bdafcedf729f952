#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The text of a file in UTF-8, UTF-16 or Windows-1252, as UTF-8 with "\n" for every line end and
 * no byte order mark. Fails if the file is blank, or is not text. */
char *lv_decode_text (GBytes *bytes, GError **error);

/* A copy without the white space round @text, no-break spaces included. */
char *lv_decode_trim (const char *text);

const char *lv_skip_space (const char *text);

G_END_DECLS
