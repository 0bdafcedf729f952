#pragma once

#include "core/engine/rules/lv-pack.h"

G_BEGIN_DECLS

/* @pack, sealed, with the words that the list reader goes by: its own or, if it has none, those of
 * its game's shipped pack, as far as they are about ids that it has too. */
LvPack *lv_pack_with_words (const LvPack *pack);

/* Takes the ids that @pack lacks out of its words, and removes the words that lose their meaning
 * by that. @pack is unsealed. */
void lv_pack_prune_words (LvPack *pack);

/* What @word means, for people: "Light Cavalry · Veteran · only for Russia". */
char *lv_word_dup_meaning (const LvWord *word, const LvPack *pack);

/* The indices (guint) of the words whose spellings and meaning contain all the words of @query,
 * whatever the case and accents. The user's own come first, and of those the newest. */
GArray *lv_pack_search_words (const LvPack *pack, const char *query);

G_END_DECLS
