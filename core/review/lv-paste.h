#pragma once

#include "core/review/lv-correction.h"

G_BEGIN_DECLS

/* Checks a typed list that is to become a new one. Unless it names a pack or another game, it takes
 * @usual_pack. With no @usual_pack, it is read as a file would be.
 */
LvCheckedFile *lv_paste_check (GBytes *pasted, const LvCorrection *correction, LvPackStore *packs,
                               const LvPack *usual_pack);

/* The roster of a list that lv_paste_check() gave a verdict. */
LvRoster *lv_paste_dup_roster (const LvCheckedFile *checked);

/* Whether the reader had anything to ask or to say about it. */
gboolean lv_paste_needs_review (const LvCheckedFile *checked);

G_END_DECLS
