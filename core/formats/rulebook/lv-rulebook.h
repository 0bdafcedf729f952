#pragma once

#include "core/formats/lv-question.h"

G_BEGIN_DECLS

/* Reads Division lists and prices, as a rulebook words them, into a copy of a pack:
 *
 *   Bavaria
 *   Line Infantry Division (max 2)
 *   3-5 Line Infantry (Regular or Veteran)
 *   Regular Line Infantry 32 points
 *
 * As with a typed list, what it cannot settle is an open question, and the text is read again with
 * the answer. */

#define LV_MAX_RULEBOOK_LINES 3000

typedef enum
{
  LV_RULEBOOK_ARMY,
  LV_RULEBOOK_DIVISION,
  LV_RULEBOOK_SLOT,
  LV_RULEBOOK_PRICE,
} LvRulebookRowKind;

/* Something that was read, in the pack's own words. */
typedef struct
{
  LvRulebookRowKind kind;
  guint line;
  char *title;
  char *details; /* or NULL */
} LvRulebookRow;

typedef struct
{
  LvPack *pack;         /* sealed, and not validated */
  GPtrArray *rows;      /* LvRulebookRow */
  GPtrArray *questions; /* LvQuestion, by line */
  guint n_doubts;       /* the open ones; until there are none, the pack is only a preview */
  guint n_divisions;
  guint n_prices;
} LvRulebook;

/* @army is the id of the army that is meant where the text names none. It and @answers may be NULL.
 * Fails if the text has nothing that could be a Division or a price. */
LvRulebook *lv_rulebook_read (const char *text, const LvPack *pack, const char *army,
                              GHashTable *answers, GError **error);
void lv_rulebook_free (LvRulebook *self);

/* "25 Divisions and 12 prices" */
char *lv_rulebook_dup_summary (const LvRulebook *self);

/* The text of a document, or of some @pages of a PDF ("12-14"; NULL for all). */
char *lv_rulebook_extract (GBytes *file, const char *pages, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvRulebook, lv_rulebook_free)

G_END_DECLS
