#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The one place where bytes become text. Safe to call from several threads. */

/* Readies GMime for use from any thread. */
void lv_mime_init (void);

/* 8-bit @data as UTF-8. Unless it is that already, it is taken to be in @charset, which may be
 * NULL, or else in Windows-1252. */
char *lv_decode (const char *data, gsize size, const char *charset);

/* The text of a file in UTF-8, UTF-16 or Windows-1252, as UTF-8 with "\n" for every line end and
 * no byte order mark. Fails if the file is blank, or is not text. */
char *lv_decode_text (GBytes *bytes, GError **error);

/* The same for a mail or a web page, which may name its @charset. */
char *lv_decode_text_from (GBytes *bytes, const char *charset, GError **error);

G_END_DECLS
