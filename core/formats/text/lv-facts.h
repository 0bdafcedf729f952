#pragma once

#include "core/formats/text/lv-reader.h"

G_BEGIN_DECLS

/* What a text says of the whole list, in a field or in any heading or sentence. */

/* The id of the army that the text names best, or NULL. @is_clear is set to whether no other is
 * named nearly as well. */
const char *lv_facts_find_army (const LvReader *reader, gboolean *is_clear);

/* Raises the doubt about the army, for which @guess is the likeliest answer. */
void lv_facts_ask_army (LvReader *reader, const LvArmy *guess);

/* The user's answer to that doubt, or NULL. */
const LvArmy *lv_facts_get_answered_army (const LvReader *reader);

/* Notes the player's own total in @reading, if there is one. */
void lv_facts_find_total (LvReader *reader, LvReading *reading);

/* Sets @limit if the text gives one. @points, which the list comes to, tells it from a total. */
gboolean lv_facts_find_limit (LvReader *reader, int points, LvReading *reading, int *limit,
                              GError **error);

/* For a list with no field that names its player. */
char *lv_facts_dup_player (LvReader *reader);

G_END_DECLS
