#pragma once

#include "core/formats/text/lv-reader.h"

G_BEGIN_DECLS

/* Parts the units into blocks, at headings and gaps, and puts the blocks together into Divisions.
 */

typedef struct
{
  LvReader *reader;
  LvGroup *host;  /* the last Division */
  LvGroup *block; /* being gathered */
  LvGroup *early; /* units that stand before the first Division and are to join it */
  const LvItem *last_units;
  gboolean has_divisions; /* there are headings that say "Division" */
  gboolean gaps_part;     /* its paragraphs have several units */
  gboolean afterthought;  /* of the block */
  LvHeadcount headcount;
} LvGrouper;

typedef enum
{
  LV_PLACE_OWN, /* a Division of its own */
  LV_PLACE_JOIN,
  LV_PLACE_OMIT,
} LvPlace;

/* Where the block belongs, which may be an assumption or a doubt. */
LvPlace lv_grouper_place_block (LvGrouper *self);

/* That of its heading. */
LvRank lv_group_get_rank (const LvGroup *group);

/* Whether its units begin on its first line. */
gboolean lv_group_is_inline (const LvGroup *block);

G_END_DECLS
