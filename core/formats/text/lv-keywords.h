#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The words of the text and CSV forms. They belong to the format and not to gettext, because a list
 * written in any language must read back in every other. */

typedef enum
{
  LV_KEYWORD_NONE,

  /* Fields: "Player: Anna" */
  LV_KEYWORD_LIST,
  LV_KEYWORD_PLAYER,
  LV_KEYWORD_NAME, /* the player's if no other is given, or else the list's; as a column, the unit's
                    */
  LV_KEYWORD_GAME,
  LV_KEYWORD_PACK,
  LV_KEYWORD_ARMY,
  LV_KEYWORD_LIMIT,
  LV_KEYWORD_TOTAL,
  LV_KEYWORD_SUBTOTAL,
  LV_KEYWORD_POINTS,
  LV_KEYWORD_COMMANDER,
  LV_KEYWORD_GENERAL,
  LV_KEYWORD_RESERVE,
  LV_KEYWORD_NOTES,
  LV_KEYWORD_VERDICT,
  LV_KEYWORD_CHECK_CODE,
  LV_KEYWORD_HELP,
  LV_KEYWORD_FORMAT,

  /* Columns */
  LV_KEYWORD_DIVISION,
  LV_KEYWORD_DIVISION_TYPE,
  LV_KEYWORD_DIVISION_NAME,
  LV_KEYWORD_ALLY,
  LV_KEYWORD_COUNT,
  LV_KEYWORD_UNIT,
  LV_KEYWORD_UNIT_TYPE,
  LV_KEYWORD_GRADE,
  LV_KEYWORD_SIZE,
  LV_KEYWORD_UPGRADES,
  LV_KEYWORD_UNIT_NAME,
  LV_KEYWORD_BRIGADE,

  /* Within a line */
  LV_KEYWORD_FLANK,
  LV_KEYWORD_NOTHING,

  LV_N_KEYWORDS,
} LvKeyword;

/* The version of the text and CSV forms, which each states as "Livret 1". */
#define LV_LIST_TEXT_FORMAT 1

/* The words of @text in the form in which they are compared: without case, accents, punctuation or
 * plural endings, and with numbers apart from letters. */
GStrv lv_key_split (const char *text);

/* The same, joined by spaces. */
char *lv_key_new (const char *text);

/* @key is from lv_key_new(), and @text as it was typed. */
LvKeyword lv_keyword_from_key (const char *key);
LvKeyword lv_keyword_from_text (const char *text);

/* The column head that @text may be a misspelling of, or LV_KEYWORD_NONE. */
LvKeyword lv_keyword_find_near_column (const char *text);

gboolean lv_keyword_is_field (LvKeyword keyword);

/* The version in the value of a Format field, or 0. */
int lv_format_field_read (const char *value);

/* In the user's language if the format has it, and otherwise in English. */
const char *lv_keyword_get_label (LvKeyword keyword);

/* Whether that language puts the grade before the type, as in "Veteran Light Infantry". */
gboolean lv_keywords_put_grade_first (void);

G_END_DECLS
