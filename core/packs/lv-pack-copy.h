#pragma once

#include "core/engine/rules/lv-pack.h"

G_BEGIN_DECLS

/* Packs with an identity of their own. Each function returns a sealed pack. */

/* A game with no armies, units or grades yet. */
LvPack *lv_pack_new_game (const char *name);

/* The user's own copy of @pack: the same game, under a random id, so that two people's copies never
 * replace each other. */
LvPack *lv_pack_fork (const LvPack *pack);

/* @pack as it can be installed or passed on. One that has a shipped pack's id but differs from it
 * gets another id, always the same for the same contents. */
LvPack *lv_pack_with_own_id (const LvPack *pack);

/* @pack with the version after its own: "2" after "1", "5.2" after "5.1". */
LvPack *lv_pack_next_version (const LvPack *pack);

/* @changed, under an id or version that tells it from @pack if they differ. */
LvPack *lv_pack_dup_successor (const LvPack *pack, const LvPack *changed);

/* @pack with this release's reminders, if it has an earlier release's, unedited. */
LvPack *lv_pack_with_corrections (const LvPack *pack);

/* The same, with the words of lv_pack_with_words() too. */
LvPack *lv_pack_dup_current (const LvPack *pack);

/* Whether the two would be written as the same file, after lv_pack_dup_current(). */
gboolean lv_pack_equal (const LvPack *a, const LvPack *b);

G_END_DECLS
