#include "core/event/tournament/lv-clashes.h"
#include "core/event/tournament/lv-placings.h"
#include "core/solve/lv-odd-sets.h"
#include "core/solve/lv-pairs.h"
#include "tests/event/tournament-test.h"

#define MOST 12
#define N_COSTS 6

/* Brute force */

typedef struct
{
  gint64 of[N_COSTS];
} Costs;

typedef struct
{
  guint n;
  Costs pairs[MOST][MOST];
} Problem;

static Costs
add_costs (Costs a, Costs b)
{
  for (guint i = 0; i < N_COSTS; i++)
    a.of[i] += b.of[i];
  return a;
}

static gboolean
is_less (Costs a, Costs b)
{
  for (guint i = 0; i < N_COSTS; i++)
    if (a.of[i] != b.of[i])
      return a.of[i] < b.of[i];
  return FALSE;
}

/* Tries every way of pairing those in the set @left. */
static Costs
find_least (const Problem *problem, guint left)
{
  Costs least = { { left != 0 ? G_MAXINT64 : 0 } };
  int a = g_bit_nth_lsf (left, -1);

  for (int b = a; left != 0 && (b = g_bit_nth_lsf (left, b)) >= 0;)
    {
      Costs costs =
          add_costs (problem->pairs[a][b], find_least (problem, left & ~(1U << a) & ~(1U << b)));

      least = is_less (costs, least) ? costs : least;
    }
  return least;
}

static void
assert_least (const Problem *problem, const guint *partners)
{
  Costs least = find_least (problem, (1U << problem->n) - 1);
  Costs found = { { 0 } };

  for (guint i = 0; i < problem->n; i++)
    {
      g_assert_cmpuint (partners[i], !=, i);
      g_assert_cmpuint (partners[partners[i]], ==, i);
      if (i < partners[i])
        found = add_costs (found, problem->pairs[i][partners[i]]);
    }
  for (guint i = 0; i < N_COSTS; i++)
    g_assert_cmpint (found.of[i], ==, least.of[i]);
}

static gint64
get_cost (guint criterion, guint a, guint b, gconstpointer problem)
{
  return ((const Problem *) problem)->pairs[a][b].of[criterion];
}

/* Cheap pairs within groups of three make the odd cycles that a plain linear program stumbles on.
 */
static void
test_pairs (void)
{
  static const int ranges[] = { 2, 3, 10, 1000000 };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1805);

  for (guint i = 0; i < (g_test_thorough () ? 20000 : 300); i++)
    {
      Problem problem = { 2 + 2 * (i % (MOST / 2)) };
      g_autofree guint *partners = NULL;

      for (guint c = 0; c < N_COSTS; c++)
        {
          int range = ranges[g_rand_int_range (rand, 0, G_N_ELEMENTS (ranges))];
          gboolean grouped = g_rand_boolean (rand);

          for (guint a = 0; a < problem.n; a++)
            for (guint b = a + 1; b < problem.n; b++)
              problem.pairs[a][b].of[c] =
                  g_rand_int_range (rand, 0, range) + (grouped && a / 3 != b / 3 ? range : 0);
        }
      partners = lv_pairs_find (problem.n, N_COSTS, get_cost, &problem);
      assert_least (&problem, partners);
    }
}

/* Two triangles that are joined too weakly: the graph is connected, so only a cut finds them. */
static void
test_odd_cut (void)
{
  double weights[6][6] = { { 0 } };
  g_autoptr (GPtrArray) sets = g_ptr_array_new_with_free_func (g_free);
  const gboolean *set;

  for (guint a = 0; a < 6; a++)
    for (guint b = 0; b < 6; b++)
      weights[a][b] = a == b ? 0 : a % 2 == b % 2 ? 0.4 : a / 2 == b / 2 ? 0.2 : 0;
  lv_odd_sets_add_parts (sets, weights[0], 6);
  g_assert_cmpuint (sets->len, ==, 0);
  lv_odd_sets_add_cuts (sets, weights[0], 6);
  g_assert_cmpuint (sets->len, ==, 1);
  set = sets->pdata[0];
  for (guint i = 1; i < 6; i++)
    g_assert_cmpint (set[i], !=, set[i - 1]);
}

/* Swiss draws */

/* With @b as 0, the byes of @a. */
static int
count_meetings (const LvTournament *tournament, int a, int b)
{
  int count = 0;

  for (guint r = 0; r < tournament->rounds->len; r++)
    {
      guint seat;
      const LvPairing *pairing = lv_round_find (tournament->rounds->pdata[r], a, &seat);

      count += pairing != NULL && pairing->players[1 - seat] == b;
    }
  return count;
}

static Costs
rate_pair (const LvTournament *tournament, const LvScoring *scoring, const LvPlacing *a,
           const LvPlacing *b)
{
  gboolean is_first = tournament->rounds->len == 0;

  if (b == NULL)
    return (Costs){ { a->byes, is_first ? 0 : a->score } };

  int met = count_meetings (tournament, a->player->id, b->player->id);
  gint64 gap = is_first ? 0 : a->score - b->score;
  gboolean club = a->player->club != NULL && g_strcmp0 (a->player->club, b->player->club) == 0;
  gboolean side = a->player->drawn_side != NULL
                  && g_strcmp0 (a->player->drawn_side, b->player->drawn_side) == 0;

  return scoring->sides_first && !is_first ? (Costs){ { 0, 0, met, side, gap * gap, club } }
                                           : (Costs){ { 0, 0, met, gap * gap, club, side } };
}

static LvRound *
draw_and_compare (LvTournament *tournament, const LvScoring *scoring, guint32 seed)
{
  g_autoptr (GArray) placings = lv_placings_list (tournament, scoring);
  const LvPlacing *active[MOST] = { NULL };
  guint partners[MOST] = { 0 };
  Problem problem = { 0 };
  LvRound *round;
  guint n = 0;

  for (guint i = 0; i < placings->len; i++)
    if (!g_array_index (placings, LvPlacing, i).player->dropped)
      active[n++] = &g_array_index (placings, LvPlacing, i);
  problem.n = n + n % 2;
  for (guint a = 0; a < n; a++)
    for (guint b = a + 1; b < problem.n; b++)
      problem.pairs[a][b] = rate_pair (tournament, scoring, active[a], active[b]);

  round = draw_round (tournament, scoring, seed);
  g_assert_cmpuint (round->pairings->len, ==, problem.n / 2);
  for (guint a = 0; a < n; a++)
    {
      guint seat, b = 0;
      const LvPairing *pairing = lv_round_find (round, active[a]->player->id, &seat);

      while (b < n && active[b]->player->id != pairing->players[1 - seat])
        b++;
      g_assert_cmpuint (b, <, problem.n);
      partners[partners[b] = a] = b;
    }
  assert_least (&problem, partners);
  return round;
}

/* With drops, late entries and penalties, and more rounds than some of the fields can fill. */
static void
test_brute_force (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1815);

  for (guint i = 0; i < (g_test_thorough () ? 4000 : 80); i++)
    {
      guint n = 3 + i % (MOST - 2);
      g_autoptr (LvTournament) tournament = make_tournament (rand, n);
      LvScoring scoring = lv_scoring_get_usual (LV_SCHEME_WIN_DRAW_LOSS);
      gboolean in_tenths = g_rand_boolean (rand);

      scoring.sides_first = g_rand_boolean (rand);
      get_player (tournament, 0)->round_penalty = g_rand_int_range (rand, 0, 2) * LV_POINT;
      for (guint r = 0; r < 6; r++)
        {
          get_player (tournament, n - 1)->dropped = g_rand_int_range (rand, 0, 4) == 0;
          play_round (draw_and_compare (tournament, &scoring, i), rand, in_tenths);
        }
    }
}

static GBytes *
dup_first_round (guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (LvTournament) tournament = make_tournament (rand, 21);
  LvScoring scoring = lv_scoring_get_usual (LV_SCHEME_WIN_DRAW_LOSS);
  const LvRound *round = draw_round (tournament, &scoring, seed);

  return g_bytes_new (round->pairings->data, round->pairings->len * sizeof (LvPairing));
}

static void
test_repeatable (void)
{
  g_autoptr (GBytes) first = dup_first_round (7);
  g_autoptr (GBytes) again = dup_first_round (7);
  g_autoptr (GBytes) other = dup_first_round (8);

  g_assert_true (g_bytes_equal (first, again));
  g_assert_false (g_bytes_equal (first, other));
}

/* Faults that users of other tools report */

static void
test_no_second_bye (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  g_autoptr (LvTournament) tournament = make_tournament (rand, 9);
  LvScoring scoring = lv_scoring_get_usual (LV_SCHEME_WIN_DRAW_LOSS);
  int id = lv_round_get_pairing (draw_round (tournament, &scoring, 0), 4)->players[0];
  g_autoptr (GArray) placings = lv_placings_list (tournament, &scoring);

  /* Nor does a bye score nothing. */
  g_assert_cmpint (g_array_index (placings, LvPlacing, 0).player->id, ==, id);
  g_assert_cmpint (g_array_index (placings, LvPlacing, 0).score, ==, 3 * LV_POINT);

  play_round (tournament->rounds->pdata[0], rand, FALSE);
  for (guint r = 1; r < 9; r++)
    play_round (draw_round (tournament, &scoring, 0), rand, FALSE);
  for (int i = 1; i <= 9; i++)
    g_assert_cmpint (count_meetings (tournament, i, 0), ==, 1);
}

/* Five Swiss rounds can leave eight players no sixth without a rematch. It is drawn, and says so.
 */
static void
test_never_stuck (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  LvScoring scoring = lv_scoring_get_usual (LV_SCHEME_WIN_DRAW_LOSS);
  guint n_rematches = 0;

  for (guint i = 0; i < 40; i++)
    {
      g_autoptr (LvTournament) tournament = make_tournament (rand, 8);

      for (guint r = 1; r <= 7; r++)
        {
          LvRound *round = draw_round (tournament, &scoring, i);

          g_assert_cmpuint (lv_round_count_games (round), ==, 4);
          for (guint g = 0; g < 4; g++)
            {
              const LvPairing *game = lv_round_get_pairing (round, g);
              g_autofree char *clashes = lv_clashes_dup_text (tournament, &scoring, r, game);
              gboolean is_rematch =
                  count_meetings (tournament, game->players[0], game->players[1]) > 1;

              g_assert_cmpint (clashes != NULL && strstr (clashes, "Rematch of round") != NULL, ==,
                               is_rematch);
              n_rematches += is_rematch;
            }
          play_round (round, rand, FALSE);
        }
    }
  g_assert_cmpuint (n_rematches, >, 0);
}

static void
test_unbeaten_meet (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  g_autoptr (LvTournament) tournament = make_tournament (rand, 16);
  LvScoring scoring = lv_scoring_get_usual (LV_SCHEME_WIN_DRAW_LOSS);
  g_autoptr (GArray) placings = NULL;

  /* Even though they are clubmates and on one side. */
  for (guint r = 0; r < 3; r++)
    {
      LvRound *round = draw_round (tournament, &scoring, 0);

      for (guint g = 0; g < 8; g++)
        lv_round_get_pairing (round, g)->result.ending = LV_ENDING_FIRST_WON;
    }
  placings = lv_placings_list (tournament, &scoring);
  int ids[2];
  for (guint i = 0; i < 2; i++)
    {
      LvPlayer draft = *g_array_index (placings, LvPlacing, i).player;

      g_assert_cmpint (g_array_index (placings, LvPlacing, i).won, ==, 3);
      draft.club = draft.drawn_side = "Same";
      ids[i] = lv_register_put (tournament, &draft, NULL)->id;
    }
  draw_round (tournament, &scoring, 0);
  g_assert_cmpint (count_meetings (tournament, ids[0], ids[1]), ==, 1);
}

static void
test_uneven_sides (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  g_autoptr (LvTournament) tournament = lv_tournament_new ();
  LvScoring scoring = lv_scoring_get_usual (LV_SCHEME_WIN_DRAW_LOSS);

  scoring.sides_first = TRUE;
  for (char name[] = "A"; *name < 'A' + 22; (*name)++)
    lv_register_put (tournament,
                     &(LvPlayer){ .name = name, .drawn_side = *name < 'A' + 15 ? "Red" : "Blue" },
                     NULL);
  for (guint r = 1; r <= 5; r++)
    {
      LvRound *round = draw_round (tournament, &scoring, 0);
      guint n_clashes = 0;

      for (guint g = 0; g < 11; g++)
        {
          g_autofree char *clashes =
              lv_clashes_dup_text (tournament, &scoring, r, lv_round_get_pairing (round, g));

          n_clashes += clashes != NULL && strstr (clashes, "Same side") != NULL;
        }
      g_assert_cmpuint (n_clashes, ==, (15 - 7) / 2);
      play_round (round, rand, FALSE);
    }
}

/* Other systems, and the organiser's changes */

static void
test_all_play_all (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);
  LvScoring scoring = lv_scoring_get_usual (LV_SCHEME_WIN_DRAW_LOSS);

  scoring.system = LV_SYSTEM_ALL_PLAY_ALL;
  for (int n = 2; n <= MOST; n++)
    for (int n_drops = 0; n_drops <= MIN (2, n - 3) || n_drops == 0; n_drops++)
      {
        g_autoptr (LvTournament) tournament = make_tournament (rand, n);
        g_autoptr (GError) error = NULL;

        while (lv_tournament_draw (tournament, &scoring, 0, &error))
          for (int i = 0; i < n_drops; i++)
            get_player (tournament, i)->dropped = tournament->rounds->len >= 2;
        lv_assert_contains (error->message, "against everyone");
        if (n_drops < 2)
          g_assert_cmpint (tournament->rounds->len, <=, n - 1 + n % 2);
        for (int a = 1 + n_drops; a <= n; a++)
          for (int b = a + 1; b <= n; b++)
            g_assert_cmpint (count_meetings (tournament, a, b), ==, 1);
      }
}

static void
test_spare_and_tables (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);
  g_autoptr (LvTournament) tournament = make_tournament (rand, 16);
  LvScoring scoring = lv_scoring_get_usual (LV_SCHEME_WIN_DRAW_LOSS);
  g_autoptr (GArray) placings = NULL;

  get_player (tournament, 0)->table = 12;
  get_player (tournament, 15)->spare = TRUE;
  for (guint r = 1; r <= 3; r++)
    {
      LvRound *round = draw_round (tournament, &scoring, 0);

      g_assert_cmpuint (lv_round_count_games (round), ==, 8);
      g_assert_cmpint (lv_round_find (round, 1, NULL)->table, ==, 12);
      for (int id = 2; id <= 16; id++)
        {
          g_assert_cmpint (lv_tournament_count_visits (tournament, r, id,
                                                       lv_round_find (round, id, NULL)->table),
                           ==, 0);
          g_assert_cmpint (count_meetings (tournament, id, 16), <=, 1);
        }
      play_round (round, rand, FALSE);
    }
  placings = lv_placings_list (tournament, &scoring);
  g_assert_cmpuint (placings->len, ==, 15);

  get_player (tournament, 1)->dropped = TRUE;
  g_assert_null (lv_round_find (draw_round (tournament, &scoring, 0), 16, NULL));
}

static void
assert_seats (const LvRound *round, const char *expected)
{
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = 0; i < round->pairings->len; i++)
    {
      const LvPairing *pairing = lv_round_get_pairing (round, i);

      g_string_append_printf (found, "%d:%d-%d ", pairing->table, pairing->players[0],
                              pairing->players[1]);
    }
  g_assert_cmpstr (g_strchomp (found->str), ==, expected);
}

static void
test_by_hand (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (8);
  g_autoptr (LvTournament) tournament = make_tournament (rand, 5);
  LvScoring scoring = { .system = LV_SYSTEM_BY_HAND };
  LvRound *round = draw_round (tournament, &scoring, 0);
  g_autoptr (GError) error = NULL;

  assert_seats (round, "1:1-2 2:3-4 0:5-0");
  g_assert_true (lv_tournament_seat (tournament, 1, 0, 1, 5, NULL));
  assert_seats (round, "1:1-5 2:3-4 0:2-0");
  g_assert_true (lv_tournament_seat (tournament, 1, 2, 1, 1, NULL));
  assert_seats (round, "1:2-1 2:3-4 0:5-0");

  /* A late entrant takes on whoever had the bye. */
  lv_register_put (tournament, &(LvPlayer){ .name = "Late" }, NULL);
  g_assert_true (lv_tournament_seat (tournament, 1, 2, 1, 6, NULL));
  assert_seats (round, "1:2-1 2:3-4 3:5-6");

  lv_round_get_pairing (round, 1)->result.ending = LV_ENDING_DRAW;
  g_assert_false (lv_tournament_seat (tournament, 1, 0, 0, 4, &error));
  lv_assert_contains (error->message, "Table 2 has a result");
  g_assert_false (lv_tournament_remove_round (tournament, NULL));
  assert_seats (round, "1:2-1 2:3-4 3:5-6");
}

int
main (int argc, char **argv)
{
  lv_test_init (&argc, &argv);
  g_test_add_func ("/draw/pairs", test_pairs);
  g_test_add_func ("/draw/odd-cut", test_odd_cut);
  g_test_add_func ("/draw/brute-force", test_brute_force);
  g_test_add_func ("/draw/repeatable", test_repeatable);
  g_test_add_func ("/draw/no-second-bye", test_no_second_bye);
  g_test_add_func ("/draw/never-stuck", test_never_stuck);
  g_test_add_func ("/draw/unbeaten-meet", test_unbeaten_meet);
  g_test_add_func ("/draw/uneven-sides", test_uneven_sides);
  g_test_add_func ("/draw/all-play-all", test_all_play_all);
  g_test_add_func ("/draw/spare-and-tables", test_spare_and_tables);
  g_test_add_func ("/draw/by-hand", test_by_hand);
  return g_test_run ();
}
