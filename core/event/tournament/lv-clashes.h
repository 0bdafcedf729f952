#pragma once

#include "core/event/tournament/lv-tournament.h"

G_BEGIN_DECLS

/* What a draw tries to avoid. "Before" is in the rounds before the one with that number. */

gboolean lv_players_share_club (const LvPlayer *a, const LvPlayer *b);
gboolean lv_players_share_side (const LvPlayer *a, const LvPlayer *b);

/* Whether @pairing is a bye, or a game against a spare, for the player with @id. */
gboolean lv_pairing_is_bye_for (const LvPairing *pairing, const LvTournament *tournament, int id);

/* How often the player with @id played at @table before. */
int lv_tournament_count_visits (const LvTournament *self, guint before, int id, int table);

/* The wishes that @pairing of round @number does not meet, in words; NULL if there are none. In an
 * all-play-all, where everyone must meet, clubs and sides are no clash. */
char *lv_clashes_dup_text (const LvTournament *tournament, const LvScoring *scoring, guint number,
                           const LvPairing *pairing);

G_END_DECLS
