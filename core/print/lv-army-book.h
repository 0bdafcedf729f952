#pragma once

#include "core/engine/rules/lv-pack.h"
#include "core/print/lv-paper.h"

G_BEGIN_DECLS

/* A pack as a PDF, to proof against the rulebook and to hand to players: its prices and limits, and
 * then each army's Divisions. A value that is not from the rulebook is marked. */
GBytes *lv_army_book_write (const LvPack *pack, LvPaper paper, GError **error);

G_END_DECLS
