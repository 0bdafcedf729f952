#include "core/event/tournament/lv-clashes.h"
#include "core/event/tournament/lv-draw.h"
#include "core/solve/lv-pairs.h"

typedef enum
{
  WISH_GAME_WITH_TABLE,
  WISH_NEW_TABLE,
  WISH_LEADERS_FIRST,
  N_WISHES,
} Wish;

/* What is paired: the games that have no fixed table, and then as many free tables. */
typedef struct
{
  const LvTournament *tournament;
  GPtrArray *games;
  GArray *tables;
} Hall;

static gint64
get_cost (guint wish, guint a, guint b, gconstpointer data)
{
  const Hall *self = data;
  guint n = self->games->len;
  const LvPairing *game;
  gint64 cost = 0;

  if (a >= n || b < n)
    return wish == WISH_GAME_WITH_TABLE;
  game = self->games->pdata[a];
  for (guint seat = 0; wish == WISH_NEW_TABLE && seat < 2; seat++)
    cost +=
        lv_tournament_count_visits (self->tournament, self->tournament->rounds->len,
                                    game->players[seat], g_array_index (self->tables, int, b - n));
  return wish == WISH_LEADERS_FIRST ? ((gint64) b - n - a) * ((gint64) b - n - a) : cost;
}

void
lv_tournament_choose_tables (LvTournament *self)
{
  LvRound *round = self->rounds->pdata[self->rounds->len - 1];
  g_autoptr (GPtrArray) games = g_ptr_array_new ();
  g_autoptr (GArray) tables = g_array_new (FALSE, FALSE, sizeof (int));
  g_autofree guint *partners = NULL;
  gboolean taken[LV_MAX_TABLE + 1] = { TRUE };

  for (guint i = 0; i < lv_round_count_games (round); i++)
    {
      LvPairing *game = lv_round_get_pairing (round, i);
      int first = lv_tournament_get_player (self, game->players[0])->table;
      int second = lv_tournament_get_player (self, game->players[1])->table;

      game->table = !taken[first] ? first : second;
      if (taken[game->table])
        g_ptr_array_add (games, game);
      taken[game->table] = TRUE;
    }
  for (int table = 1; tables->len < games->len; table++)
    if (!taken[table])
      g_array_append_val (tables, table);

  if (games->len > 0)
    partners = lv_pairs_find (2 * games->len, N_WISHES, get_cost, &(Hall){ self, games, tables });
  for (guint i = 0; i < games->len; i++)
    ((LvPairing *) games->pdata[i])->table =
        g_array_index (tables, int, partners != NULL ? partners[i] - games->len : i);
  lv_round_sort (round);
}
