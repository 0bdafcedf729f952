#pragma once

#include "core/formats/text/lv-clause.h"

G_BEGIN_DECLS

/* The things that sentences say: headings, units, officers and rules. */

typedef enum
{
  LV_ITEM_HEADING,
  LV_ITEM_UNITS,
  LV_ITEM_OFFICER,
  LV_ITEM_RULE, /* "All the cavalry is veteran" */
} LvItemKind;

/* How surely a heading begins a Division. */
typedef enum
{
  LV_RANK_NONE,
  LV_RANK_CATEGORY,  /* "Cavalry:" */
  LV_RANK_NAME,      /* "Picton:" */
  LV_RANK_FORMATION, /* "2nd Brigade" */
  LV_RANK_DIVISION,
} LvRank;

typedef struct LvItem LvItem;

struct LvItem
{
  LvItemKind kind;
  LvSentence *sentence;
  LvClause *first; /* its clauses, though some between may be others' */
  LvClause *last;
  LvTroops troops; /* of a heading: its words, its count, and the grade of its units */
  LvCues cues;
  gboolean in_prose;
  const char *name;

  /* Headings and officers */
  LvRank rank;
  const char *division; /* the type, if its full name is given */
  const char *army;
  const char *general;
  gboolean has_officer;
  gboolean name_may_be_general; /* "Line Division - Picton" */
  int same_as;                  /* the Division's number in "the same as the first", or 0 */

  /* Units */
  const char *brigade;
  LvItem *whole;         /* what it is a part of, as in "6 line (2 veteran)" */
  gboolean may_be_extra; /* and not a part */

  /* Rules */
  LvTroops subject;
};

/* The items (LvItem) of @sentences, whose clauses are marked as used. Names are put in @strings. */
GPtrArray *lv_items_read (const GPtrArray *sentences, GStringChunk *strings);

/* Marks the item's clauses as no part of the list after all. */
void lv_item_release (LvItem *self);

const LvLine *lv_item_get_line (const LvItem *self);
char *lv_item_dup_text (const LvItem *self);

/* For lv-items.c: a zeroed item for @clause, appended to @items. */
LvItem *lv_item_new (GPtrArray *items, LvItemKind kind, LvSentence *sentence, LvClause *clause);

/* Appends the rules that @sentence gives, if that is all it does. */
gboolean lv_items_read_rules (GPtrArray *items, LvSentence *sentence);

/* Adds @clause to @current, which may be NULL, or to new units, and returns which it was. */
LvItem *lv_items_add_units (GPtrArray *items, LvItem *current, LvSentence *sentence,
                            LvClause *clause, GStringChunk *strings);

/* Shares out the counts among the parts of the items from @first on. */
void lv_items_finish_units (GPtrArray *items, guint first);

/* The part of @clause that can be the name of a unit or an officer; or NULL. */
const char *lv_clause_get_name (const LvClause *clause, GStringChunk *strings);

G_END_DECLS
