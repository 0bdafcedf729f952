#pragma once

#include "core/formats/rulebook/lv-rulebook-private.h"

G_BEGIN_DECLS

/* The armies and Division types that a text's headings make. */

typedef struct
{
  LvRulebookReader *reader;
  GHashTable *given; /* the Division types that the text has given slots to */
  GPtrArray *armies; /* that it has headings for (LvArmy), and those headings (LvPassage) */
  GPtrArray *army_headings;

  /* The Division that is being read. It is made only once it has slots. */
  const LvPassage *heading;
  char *name;
  int max;
  const char *counts_as;
  LvRulebookRow *row;
} LvHeadings;

void lv_headings_init (LvHeadings *self, LvRulebookReader *reader);
void lv_headings_clear (LvHeadings *self);

/* Each of these ends the Division before it, and is about the reader's present passage. */

/* @id is that of the army which the passage names, or NULL for a new one. */
void lv_headings_begin_army (LvHeadings *self, const char *id);
void lv_headings_begin_division (LvHeadings *self, const GArray *tokens);
void lv_headings_end_division (LvHeadings *self);

/* Asks about the Division types that the text's armies had, and it has not. */
void lv_headings_finish (LvHeadings *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LvHeadings, lv_headings_clear)

G_END_DECLS
