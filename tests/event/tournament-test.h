#pragma once

#include "core/event/tournament/lv-draw.h"
#include "core/event/tournament/lv-register.h"
#include "tests/support/lv-test.h"

/* Tournaments of made-up players, with made-up results. */

static inline LvPlayer *
get_player (const LvTournament *tournament, guint index)
{
  return tournament->players->pdata[index];
}

/* Most have one of three clubs, and most a side: the first more often than the second. */
static inline LvTournament *
make_tournament (GRand *rand, guint n)
{
  static const char *const clubs[] = { NULL, "Leeds", "Lyon", "Ulm" };
  static const char *const sides[] = { NULL, "Red", "Red", "Red", "Blue", "Blue" };
  LvTournament *tournament = lv_tournament_new ();

  for (guint i = 0; i < n; i++)
    {
      g_autofree char *name = g_strdup_printf ("Player %u", i + 1);

      lv_register_put (
          tournament,
          &(LvPlayer){ .name = name,
                       .club = clubs[g_rand_int_range (rand, 0, G_N_ELEMENTS (clubs))],
                       .drawn_side = sides[g_rand_int_range (rand, 0, G_N_ELEMENTS (sides))] },
          NULL);
    }
  return tournament;
}

static inline LvRound *
draw_round (LvTournament *tournament, const LvScoring *scoring, guint32 seed)
{
  g_autoptr (GError) error = NULL;

  lv_tournament_draw (tournament, scoring, seed, &error);
  g_assert_no_error (error);
  return tournament->rounds->pdata[tournament->rounds->len - 1];
}

/* Wins, draws and losses; or with @in_tenths, any split of 25 points. */
static inline void
play_round (LvRound *round, GRand *rand, gboolean in_tenths)
{
  for (guint i = 0; i < lv_round_count_games (round); i++)
    {
      int points = g_rand_int_range (rand, 0, 25 * LV_POINT + 1);

      lv_round_get_pairing (round, i)->result =
          in_tenths
              ? (LvResult){ LV_ENDING_POINTS, { points, 25 * LV_POINT - points } }
              : (LvResult){ g_rand_int_range (rand, LV_ENDING_FIRST_WON, LV_ENDING_DRAW + 1) };
    }
}
