#pragma once

#include "core/packs/lv-pack-path.h"

G_BEGIN_DECLS

/* How much of a pack is still provisional. A value is anything with a standing of its own. */

typedef struct
{
  LvPackPath path;
  const LvField *standing;
} LvPackValue;

/* The LvPackValue of all that is provisional, in the pack's order; @total, which may be NULL, gets
 * the number of values of any standing. With an @army (an id), only those that its own Divisions
 * can use are counted. */
GArray *lv_pack_list_provisional (const LvPack *pack, const char *army, guint *total);

guint lv_pack_count_provisional (const LvPack *pack);

/* The index of the pack that a new list takes: of the first game's, the one with most of its
 * rulebook's own values. */
guint lv_packs_find_best (const GPtrArray *packs);

/* The title of one of @packs, and its id too if another has that title. */
char *lv_packs_dup_distinct_title (const GPtrArray *packs, guint index);

/* The weakest and the strongest standing of the record at @path: its own, and with @deep those of
 * all that it holds. */
typedef struct
{
  LvStanding weakest;
  LvStanding strongest;
} LvStandingRange;

LvStandingRange lv_pack_get_standings (const LvPack *pack, LvPackPath path, gboolean deep);

G_END_DECLS
