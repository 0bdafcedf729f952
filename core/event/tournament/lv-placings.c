#include "core/event/tournament/lv-placings.h"

#include "core/engine/base/lv-i18n.h"

static void
add_pairing (LvPlacing *self, const LvPairing *pairing, guint seat, const LvScoring *scoring)
{
  const LvResult *result = &pairing->result;

  if (lv_pairing_is_bye (pairing))
    {
      self->byes++;
      self->score += scoring->bye;
    }
  else if (result->ending == LV_ENDING_NONE)
    {
      return;
    }
  else
    {
      self->played++;
      self->won += lv_result_is_win (result, seat);
      self->lost += lv_result_is_win (result, 1 - seat);
      self->score += lv_result_get_score (result, scoring, seat);
      self->tie_breaks[LV_TIE_BREAK_DESTROYED] += result->lost[1 - seat] * LV_POINT;
      self->tie_breaks[LV_TIE_BREAK_MARGIN] +=
          result->ending == LV_ENDING_POINTS
              ? result->points[seat] - result->points[1 - seat]
              : (result->lost[1 - seat] - result->lost[seat]) * LV_POINT;
    }
  self->drawn = self->played - self->won - self->lost;
  self->tie_breaks[LV_TIE_BREAK_WINS] = self->won * LV_POINT;
  self->penalty += self->player->round_penalty;
}

static void
add_round (GHashTable *by_id, const LvRound *round, const LvScoring *scoring)
{
  for (guint i = 0; i < round->pairings->len; i++)
    for (guint seat = 0; seat < 2; seat++)
      {
        const LvPairing *pairing = lv_round_get_pairing (round, i);
        LvPlacing *placing = g_hash_table_lookup (by_id, &pairing->players[seat]);

        if (placing != NULL)
          add_pairing (placing, pairing, seat, scoring);
      }
}

/* Before penalties are taken off, since those say nothing of an opponent's strength. */
static void
add_opponents (GHashTable *by_id, const LvRound *round)
{
  for (guint i = 0; i < round->pairings->len; i++)
    {
      const LvPairing *pairing = lv_round_get_pairing (round, i);
      LvPlacing *a = g_hash_table_lookup (by_id, &pairing->players[0]);
      LvPlacing *b = g_hash_table_lookup (by_id, &pairing->players[1]);

      if (a == NULL || b == NULL || pairing->result.ending == LV_ENDING_NONE)
        continue;
      a->tie_breaks[LV_TIE_BREAK_OPPONENTS] += b->score;
      b->tie_breaks[LV_TIE_BREAK_OPPONENTS] += a->score;
    }
}

static int
compare_merit (const LvPlacing *a, const LvPlacing *b, const LvScoring *scoring)
{
  int order = b->score - a->score;

  for (guint i = 0; order == 0 && i < scoring->n_tie_breaks; i++)
    {
      int first = a->tie_breaks[scoring->tie_breaks[i]];
      int second = b->tie_breaks[scoring->tie_breaks[i]];

      order = (second > first) - (second < first);
    }
  return order;
}

static int
compare_placings (gconstpointer first, gconstpointer second, gpointer scoring)
{
  const LvPlacing *a = first, *b = second;
  int order = compare_merit (a, b, scoring);

  return order != 0 ? order : g_utf8_collate (a->player->name, b->player->name);
}

static gboolean
is_ranked (const LvTournament *tournament, const LvPlayer *player)
{
  gboolean took_part = !player->dropped;

  for (guint i = 0; !took_part && i < tournament->rounds->len; i++)
    took_part = lv_round_find (tournament->rounds->pdata[i], player->id, NULL) != NULL;
  return took_part && !player->spare;
}

GArray *
lv_placings_list (const LvTournament *tournament, const LvScoring *scoring)
{
  g_autofree LvPlacing *all = g_new0 (LvPlacing, tournament->players->len);
  g_autoptr (GHashTable) by_id = g_hash_table_new (g_int_hash, g_int_equal);
  GArray *placings = g_array_new (FALSE, FALSE, sizeof (LvPlacing));

  for (guint i = 0; i < tournament->players->len; i++)
    {
      LvPlayer *player = tournament->players->pdata[i];

      all[i] = (LvPlacing){ .player = player, .penalty = player->penalty };
      g_hash_table_insert (by_id, &player->id, &all[i]);
    }
  for (guint i = 0; i < tournament->rounds->len; i++)
    add_round (by_id, tournament->rounds->pdata[i], scoring);
  for (guint i = 0; i < tournament->rounds->len; i++)
    add_opponents (by_id, tournament->rounds->pdata[i]);
  for (guint i = 0; i < tournament->players->len; i++)
    {
      all[i].score -= all[i].penalty;
      if (is_ranked (tournament, all[i].player))
        g_array_append_val (placings, all[i]);
    }

  g_array_sort_with_data (placings, compare_placings, (gpointer) scoring);
  for (guint i = 0; i < placings->len; i++)
    {
      LvPlacing *placing = &g_array_index (placings, LvPlacing, i);

      placing->rank =
          i > 0 && compare_merit (placing - 1, placing, scoring) == 0 ? placing[-1].rank : i + 1;
    }
  return placings;
}

char *
lv_placing_dup_remarks (const LvPlacing *self)
{
  g_autoptr (GPtrArray) remarks = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  g_autofree char *penalty = lv_score_dup_text (self->penalty);

  if (self->byes > 0)
    g_ptr_array_add (remarks, g_strdup_printf (LV_N ("%d bye", "%d byes", self->byes), self->byes));
  if (self->penalty != 0)
    g_ptr_array_add (remarks, g_strdup_printf (_ ("Penalty %s"), penalty));
  if (self->player->dropped)
    g_ptr_array_add (remarks, g_strdup (_ ("Dropped")));
  return remarks->len > 0 ? g_strjoinv (" · ", (GStrv) remarks->pdata) : NULL;
}
