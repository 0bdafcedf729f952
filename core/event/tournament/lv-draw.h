#pragma once

#include "core/event/tournament/lv-tournament.h"

G_BEGIN_DECLS

#define LV_MAX_DRAWN 256

/* Adds the next round. The same tournament and @seed give the same round.
 *
 * A Swiss draw is the best there is by each of these in turn: the bye goes to whoever has had the
 * fewest, and then to the lowest score; the fewest rematches; the least sum of squared gaps in
 * score; the fewest clubmates; the fewest games within a side. In round 1 all scores count as
 * level. Putting sides first moves them before the gaps, but in round 1 not before clubs.
 *
 * It fails only if there is nothing to draw, or a Swiss round lacks results. */
gboolean lv_tournament_draw (LvTournament *self, const LvScoring *scoring, guint32 seed,
                             GError **error);

/* Gives tables to the games of the last round, which has the leaders first: fixed tables, then the
 * fewest that a player has had before, then the leaders to the lowest. */
void lv_tournament_choose_tables (LvTournament *self);

G_END_DECLS
