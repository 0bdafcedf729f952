#pragma once

#include "core/engine/model/lv-roster.h"
#include "core/formats/text/lv-tokens.h"

G_BEGIN_DECLS

/* What some words say of one kind of unit, before its Division has a say. */

/* No player has more of one unit, so a higher number is a price, a strength or a regiment's. */
#define LV_MOST_LIKELY_COUNT 12

#define LV_MAX_TROOP_WORDS 16
#define LV_MAX_TROOP_PRICES 4

typedef enum
{
  LV_UNCOUNTED,
  LV_COUNTED_BY_ARTICLE, /* "a battery" */
  LV_COUNTED_BY_NUMBER,
  LV_COUNTED_BY_TIMES, /* "2x" */
} LvCounting;

typedef struct
{
  LvCounting counting;
  int count;
  int other_count;       /* what the count may be instead, or 0 */
  const LvToken *figure; /* a small number that may be a count, a size or a morale */
  int prices[LV_MAX_TROOP_PRICES];
  guint n_prices;

  const LvToken *words[LV_MAX_TROOP_WORDS]; /* those that bear on the type */
  guint n_words;

  /* What is stated. */
  const char *grade;
  const char *size;
  int bases;
  const char *stat; /* "morale 4" */
  int stat_value;
  const char *upgrades[LV_MAX_UPGRADES + 1];
  guint n_upgrades;
  const char *without; /* an upgrade */

  const LvToken *odd; /* a word that is not understood, or that contradicts another */
  gboolean loose;     /* it is not all in the pack's own names */
} LvTroops;

/* Takes in a word, which changes nothing unless it describes a unit or a Division. */
void lv_troops_add_word (LvTroops *self, const LvToken *token);
void lv_troops_add_upgrade (LvTroops *self, const char *upgrade);
void lv_troops_add_price (LvTroops *self, int price);

/* Takes in all that @other says. What contradicts makes @cause the odd word. */
void lv_troops_merge (LvTroops *self, const LvTroops *other, const LvToken *cause);

/* Takes from @whole what @self, which is a part of it or goes on from it, leaves unsaid. */
void lv_troops_inherit (LvTroops *self, const LvTroops *whole);

/* Whether a word names a type. An upgrade, as in "with rifles", is not counted. */
gboolean lv_troops_has_type (const LvTroops *self);

/* Whether a word is the pack's own name for a type. */
gboolean lv_troops_has_type_name (const LvTroops *self);

/* Whether a grade, size or upgrade is stated. */
gboolean lv_troops_has_details (const LvTroops *self);

gboolean lv_troops_has_role (const LvTroops *self, LvWordRole role);

/* Whether every word that names a type has one of two roles. */
gboolean lv_troops_has_only (const LvTroops *self, LvWordRole role, LvWordRole other_role);

/* Whether the words of both can be said of one unit. */
gboolean lv_troops_agree (const LvTroops *a, const LvTroops *b);

/* The ids of the types that the words name, the usual one first; none if they disagree. */
GPtrArray *lv_troops_list_types (const LvTroops *self);

/* Whether no word rules out @type. */
gboolean lv_troops_permit (const LvTroops *self, const char *type);

/* The grades that the words stand for where none is stated, or NULL. */
GStrv lv_troops_get_usual_grades (const LvTroops *self);

G_END_DECLS
