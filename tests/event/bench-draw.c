/* How long a Swiss draw takes, tables included. The target is 128 players within a second. */

#include "tests/event/tournament-test.h"

#include <time.h>

#define N_EVENTS 8
#define N_ROUNDS 7

static void
measure (guint n_players, guint n_events)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (n_players);
  double total = 0, worst = 0;

  for (guint event = 0; event < n_events; event++)
    {
      g_autoptr (LvTournament) tournament = make_tournament (rand, n_players);
      LvScoring scoring = lv_scoring_get_usual (LV_SCHEME_WIN_DRAW_LOSS);

      scoring.sides_first = event % 2 == 1;
      for (guint i = 0; i < N_ROUNDS; i++)
        {
          clock_t start = clock ();
          LvRound *round = draw_round (tournament, &scoring, event);
          double seconds = (double) (clock () - start) / CLOCKS_PER_SEC;

          total += seconds;
          worst = MAX (worst, seconds);
          play_round (round, rand, event % 4 == 3);
        }
    }
  g_print ("%3u players, %u draws: mean %.3f s, worst %.3f s of processor time%s\n", n_players,
           n_events * N_ROUNDS, total / (n_events * N_ROUNDS), worst,
           n_players != 128 ? ""
           : worst < 1      ? " (target 1 s: met)"
                            : " (target 1 s: missed)");
}

int
main (int argc, char **argv)
{
  lv_test_init (&argc, &argv);
  measure (22, N_EVENTS);
  measure (64, N_EVENTS);
  measure (127, N_EVENTS);
  measure (128, N_EVENTS);
  measure (LV_MAX_DRAWN, 2);
  return 0;
}
