#pragma once

#include "core/packs/lv-pack-path.h"

G_BEGIN_DECLS

/* The rules editor's operations. Each changes an unsealed pack (see lv_pack_draft_begin()), and
 * what it sets becomes "from my rulebook". Prices are in lv-price-grid.h. */

/* Sets a field of the record at @path from its form in a file; blank or NULL is the default. To set
 * the value that it already has confirms it. On failure nothing has changed. */
gboolean lv_pack_edit_set (LvPack *pack, LvPackPath path, const char *field_name, const char *text,
                           GError **error);

/* Puts @id into a field that lists ids, or takes it out. */
void lv_pack_edit_set_member (LvPack *pack, LvPackPath path, const char *field_name, const char *id,
                              gboolean member);

/* Gives the entry at @path a trait that is named in words: "Old Guard". */
void lv_pack_edit_add_trait (LvPack *pack, LvPackPath path, const char *name);

/* What the entry at @path shows in the profile's column @stat, or NULL. Blank removes it. */
const char *lv_pack_get_stat_value (const LvPack *pack, LvPackPath path, const char *stat);
void lv_pack_edit_set_stat_value (LvPack *pack, LvPackPath path, const char *stat,
                                  const char *text);

/* Appends a record to @parent's @field and returns its path. An entry gets an id from @name, which
 * later renaming leaves alone, since lists refer to it. For a slot @name is the id of a unit type,
 * and for an ally that of an army. */
LvPackPath lv_pack_edit_add (LvPack *pack, LvPackPath parent, const char *field, const char *name);

/* Inserts a copy after the record at @path, and returns the copy's path. */
LvPackPath lv_pack_edit_duplicate (LvPack *pack, LvPackPath path);

/* Removes a record, with the prices, slots, allies, upgrades and words that were for it alone. A
 * rule that singled it out is not guessed at: it stays, for validation to point to. */
gboolean lv_pack_can_remove (const LvPack *pack, LvPackPath path);
void lv_pack_edit_remove (LvPack *pack, LvPackPath path);

/* Swaps a record with its sibling at @index. */
void lv_pack_edit_move (LvPack *pack, LvPackPath path, guint index);

/* Ticks the record at @path as confirmed, or takes the tick back; with @deep, all that it holds
 * too. The author's own values are left as they are. */
void lv_pack_edit_confirm (LvPack *pack, LvPackPath path, gboolean deep, gboolean confirmed);

/* Confirms all that lv_pack_list_provisional() gives for @army. */
void lv_pack_edit_confirm_all (LvPack *pack, const char *army);

/* The standing of a value that the user has confirmed, and perhaps @changed. */
static inline LvStanding
lv_standing_confirm (LvStanding standing, gboolean changed)
{
  return changed || standing < LV_STANDING_HOUSE ? LV_STANDING_USER : standing;
}

/* "old-guard" for "Old Guard". It is empty if @name has no letter or digit. */
char *lv_pack_make_id (const char *name);

G_END_DECLS
