#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Tells kinds of file apart by their first bytes, so that a refusal can give its true cause. */

/* Whether @bytes begin as XML does, even XML that is cut short; but not as a mail that begins with
 * "<anna@example.org>". */
gboolean lv_sniff_is_markup (GBytes *bytes);

/* A roster, game system or catalogue. */
gboolean lv_sniff_is_battlescribe (GBytes *bytes);

/* Fails for a picture, a word processor's file and the like, and says what to send instead. */
gboolean lv_sniff_check_file (GBytes *bytes, GError **error);

/* The same for a zip, by one of its entries. @contents may be NULL. */
gboolean lv_sniff_check_zip_part (const char *name, GBytes *contents, GError **error);

G_END_DECLS
