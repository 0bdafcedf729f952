#pragma once

#include "core/engine/rules/lv-report.h"
#include "core/packs/lv-pack-store.h"

G_BEGIN_DECLS

/* The differences between two lists, in a player's words. */

typedef enum
{
  LV_CHANGE_ADDED,
  LV_CHANGE_REMOVED,
  LV_CHANGE_ALTERED,
} LvChangeKind;

typedef struct
{
  LvChangeKind kind;
  char *text;           /* "Ladoga: Regular → Veteran, +10" */
  int points;           /* the difference that `text` ends with, or 0 */
  gboolean provisional; /* that difference rests on a provisional price */
} LvChange;

/* What turns @before into @after (LvChange): the list's own details, then each Division and its
 * units. Empty if they differ only in ids and in the pack's version. */
GPtrArray *lv_changes_between (const LvReport *before, const LvReport *after);

/* The same, pricing each list by its pack. Where that is missing, entries go by their ids and
 * there are no points. */
GPtrArray *lv_changes_between_rosters (const LvRoster *before, const LvRoster *after,
                                       LvPackStore *packs);

/* Checks @roster by its pack, or failing that by one that knows nothing; so only for its words. */
LvReport *lv_check_somehow (const LvRoster *roster, LvPackStore *packs);

/* For changes that lie outside a roster. A detail is added only if it differs; either value may be
 * NULL. */
GPtrArray *lv_changes_new (void);
void lv_changes_add_note (GPtrArray *changes, const char *text);
void lv_changes_add_detail (GPtrArray *changes, const char *subject, const char *was,
                            const char *is);

/* What must be shown with @changes if any of their points are provisional; otherwise NULL. */
const char *lv_changes_get_notice (const GPtrArray *changes);

G_END_DECLS
