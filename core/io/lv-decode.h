#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The text of a file in UTF-8, UTF-16 or Windows-1252, as UTF-8 with "\n" for every line end and
 * no byte order mark. Fails if the file is blank, or is not text. */
char *lv_decode_text (GBytes *bytes, GError **error);

G_END_DECLS
