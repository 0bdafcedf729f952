#pragma once

#include "core/engine/model/lv-roster.h"
#include "core/formats/text/lv-lexicon.h"

G_BEGIN_DECLS

/* Reads what a line says of a unit, a Division or a reserve plan. Every word must be accounted for:
 * nothing is skipped and nothing is guessed. Words may come in any order and any of the pack's
 * languages. @army is the list's, or NULL if the pack does not know it. */

/* "2x Veteran Light Infantry (Rifles) "95th" [120]". NULL if it is no unit. @count is set to 0 if
 * the line gives none. */
LvUnit *lv_phrase_read_unit (const LvLexicon *lexicon, const LvArmy *army, const char *text,
                             guint line, guint *count);

/* "Guard Division (ally: Prussia) "Reserve" [245]", as a Division with no id and no units. */
LvDivision *lv_phrase_read_division (const LvLexicon *lexicon, const LvArmy *army, const char *text,
                                     guint line);

/* "Encounter battle (1, 3 flank march)", where a Division goes by its place in @divisions or by its
 * name. */
LvPlan *lv_phrase_read_plan (const LvLexicon *lexicon, LvDivision *const *divisions,
                             guint n_divisions, const char *text, guint line);

/* How many words of a line are, or are slips for, words for units or Divisions. */
typedef enum
{
  LV_LIKE_PROSE, /* none */
  LV_LIKE_PARTLY,
  LV_LIKE_ENTRY, /* most */
} LvLikeness;

LvLikeness lv_phrase_get_likeness (const LvLexicon *lexicon, const char *text);

gboolean lv_phrase_mentions_division (const char *text);

/* Each sets @error to why @text could not be read, with the nearest thing that could. */
gboolean lv_phrase_fail_unit (const LvLexicon *lexicon, const LvArmy *army, const char *text,
                              guint line, GError **error);
gboolean lv_phrase_fail_division (const LvLexicon *lexicon, const LvArmy *army, const char *text,
                                  guint line, GError **error);

G_END_DECLS
