#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* What a player typed, which can be shown and corrected even if it cannot be read as a list. */

/* The text of a message or a table. NULL for any other file, and for one too long to
 * have been typed. */
char *lv_typed_dup_text (GBytes *bytes);

/* The player that @text names, or NULL. */
char *lv_typed_dup_player (const char *text);

G_END_DECLS
