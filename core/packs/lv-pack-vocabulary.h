#pragma once

#include "core/engine/rules/lv-pack.h"

G_BEGIN_DECLS

/* @pack, sealed, with the words that the list reader goes by: its own or, if it has none, those of
 * its game's shipped pack, as far as they are about ids that it has too. */
LvPack *lv_pack_with_words (const LvPack *pack);

G_END_DECLS
