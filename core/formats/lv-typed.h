#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* What a player typed, which can be shown and corrected even if it cannot be read as a list. */

/* As lv_format_dup_text(), but NULL for a text too long to have been typed. */
char *lv_typed_dup_text (GBytes *bytes);

/* The player that @text names, or NULL. */
char *lv_typed_dup_player (const char *text);

G_END_DECLS
