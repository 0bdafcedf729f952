#pragma once

#include "core/packs/lv-pack-path.h"

G_BEGIN_DECLS

/* Division types, across a pack's armies. What changes a pack needs an unsealed one. */

/* Whether @name is @type's, give or take case, plurals and the word "Division". */
gboolean lv_division_type_is_named (const LvDivisionType *type, const LvPack *pack,
                                    const char *name);

/* The first with @name in @pack, or else in its game's shipped pack; or NULL. */
const LvDivisionType *lv_pack_find_namesake (const LvPack *pack, const char *name,
                                             const LvArmy **army);

/* What a Division type can count as: for each set of traits that one has, the first that has it.
 * The shipped pack's come after @pack's own. They are lent. */
GPtrArray *lv_pack_list_division_kinds (const LvPack *pack);
gboolean lv_division_type_counts_as (const LvDivisionType *type, const LvDivisionType *kind);

/* Gives the Division type at @path the traits of @kind; none if that is NULL. */
void lv_pack_edit_count_as (LvPack *pack, LvPackPath path, const LvDivisionType *kind);

/* What the rules that single out Divisions make of the one at @path: "Battle bonus: yes · Flank
 * march: −2". NULL if there are no such rules. */
char *lv_division_type_dup_effects (const LvPack *pack, LvPackPath path);

/* Appends a copy of the Division type at @from to @army, under the same id if that is free. */
LvPackPath lv_pack_edit_copy_division (LvPack *pack, LvPackPath from, LvPackPath army);

/* Gives the Division type at @path copies of @slots (LvSlot), from the user's rulebook. One that
 * it has already is confirmed, and keeps its name and its rulings. A provisional one among
 * @slots confirms nothing. */
void lv_pack_edit_set_slots (LvPack *pack, LvPackPath path, const GPtrArray *slots);

/* "2–4 Line Infantry (Regular or Veteran)", as the rulings now stand. */
char *lv_slot_dup_sentence (const LvSlot *slot, const LvPack *pack);

G_END_DECLS
