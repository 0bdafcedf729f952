#pragma once

#include "core/formats/text/lv-lexicon.h"

G_BEGIN_DECLS

/* A line as numbers, marks and words, each known phrase being one word with its meaning. */

typedef enum
{
  LV_TOKEN_WORD,
  LV_TOKEN_NUMBER,
  LV_TOKEN_ORDINAL, /* "2nd", "1/42", "No. 5": a number that counts nothing */
  LV_TOKEN_TIMES,
  LV_TOKEN_QUOTATION,
  LV_TOKEN_MARK,
} LvTokenKind;

/* Marks of like use are given as one: every dash, leader and column rule is '-', and every list
 * separator is ','. */
#define LV_MARK_ABBREVIATION '\'' /* a full stop that may end only a word */

typedef struct
{
  LvTokenKind kind;
  const char *start; /* within the line */
  const char *end;
  const char *text; /* a word's key, or what is quoted */
  char mark;
  int value; /* of a number; -1 if it is not whole */
  gboolean capital;
  gboolean known;
  gboolean mended; /* it is known only by taking it for a slip */
  LvMeaning meaning;
} LvToken;

/* No list has more on a line. The rest of a longer one is a single unknown word. */
#define LV_MAX_LINE_TOKENS 4000

/* The tokens (LvToken) point into @line and @strings. */
GArray *lv_tokens_split (const char *line, const LvLexicon *lexicon, const LvArmy *army,
                         GStringChunk *strings);

/* All of these take NULL. */
gboolean lv_token_is (const LvToken *self, LvTokenKind kind);
gboolean lv_token_is_mark (const LvToken *self, const char *marks);
gboolean lv_token_has_cue (const LvToken *self, LvCues cues);
gboolean lv_token_has_role (const LvToken *self, LvWordRole role);

/* The army that it names, or NULL. */
const char *lv_token_get_army (const LvToken *self);

gboolean lv_token_names_type (const LvToken *self);

/* Whether it says anything of a unit: its type, grade, size or upgrades, or that it is one. */
gboolean lv_token_describes_unit (const LvToken *self);

/* "Division", a Division type's full name, or a word such as "Brigade". */
gboolean lv_token_names_formation (const LvToken *self);
gboolean lv_token_names_officer (const LvToken *self);

G_END_DECLS
