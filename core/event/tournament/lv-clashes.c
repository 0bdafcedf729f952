#include "core/event/tournament/lv-clashes.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"

static gboolean
are_same (const char *a, const char *b)
{
  if (a == NULL || b == NULL)
    return FALSE;

  g_autofree char *first = lv_text_fold (a);
  g_autofree char *second = lv_text_fold (b);

  return g_str_equal (first, second);
}

gboolean
lv_players_share_club (const LvPlayer *a, const LvPlayer *b)
{
  return are_same (a->club, b->club);
}

gboolean
lv_players_share_side (const LvPlayer *a, const LvPlayer *b)
{
  return are_same (a->drawn_side, b->drawn_side);
}

gboolean
lv_pairing_is_bye_for (const LvPairing *pairing, const LvTournament *tournament, int id)
{
  const LvPlayer *opponent =
      lv_tournament_get_player (tournament, pairing->players[pairing->players[0] == id]);

  return opponent == NULL || opponent->spare;
}

int
lv_tournament_count_visits (const LvTournament *self, guint before, int id, int table)
{
  int count = 0;

  for (guint i = 0; i + 1 < before; i++)
    {
      const LvPairing *pairing = lv_round_find (self->rounds->pdata[i], id, NULL);

      count += pairing != NULL && pairing->table == table;
    }
  return count;
}

static void
add_repeats (GPtrArray *texts, const LvTournament *tournament, guint number,
             const LvPairing *pairing)
{
  for (guint i = 0; i + 1 < number; i++)
    {
      guint seat;
      const LvPairing *earlier =
          lv_round_find (tournament->rounds->pdata[i], pairing->players[0], &seat);

      if (earlier != NULL && earlier->players[1 - seat] == pairing->players[1])
        g_ptr_array_add (texts,
                         g_strdup_printf (lv_pairing_is_bye (pairing) ? _ ("Had a bye in round %u")
                                                                      : _ ("Rematch of round %u"),
                                          i + 1));
    }
}

static void
add_tables (GPtrArray *texts, const LvTournament *tournament, guint number, const LvPlayer *player,
            int table)
{
  g_autofree char *name = lv_text_isolate (player->name);

  if (player->table != 0 && player->table != table)
    g_ptr_array_add (texts, g_strdup_printf (_ ("%s should be at table %d"), name, player->table));
  else if (player->table == 0
           && lv_tournament_count_visits (tournament, number, player->id, table) > 0)
    g_ptr_array_add (texts, g_strdup_printf (_ ("%s has had this table"), name));
}

char *
lv_clashes_dup_text (const LvTournament *tournament, const LvScoring *scoring, guint number,
                     const LvPairing *pairing)
{
  g_autoptr (GPtrArray) texts = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  const LvPlayer *a = lv_tournament_get_player (tournament, pairing->players[0]);
  const LvPlayer *b = lv_tournament_get_player (tournament, pairing->players[1]);

  add_repeats (texts, tournament, number, pairing);
  if (b != NULL && scoring->system != LV_SYSTEM_ALL_PLAY_ALL)
    {
      if (lv_players_share_club (a, b))
        g_ptr_array_add (texts, g_strdup (_ ("Same club")));
      if (lv_players_share_side (a, b))
        g_ptr_array_add (texts, g_strdup (_ ("Same side")));
    }
  if (b != NULL)
    {
      add_tables (texts, tournament, number, a, pairing->table);
      add_tables (texts, tournament, number, b, pairing->table);
    }
  return texts->len > 0 ? g_strjoinv (" · ", (GStrv) texts->pdata) : NULL;
}
