#include "core/event/tournament/lv-tournament.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"

static char *
dup_clean (const char *text)
{
  g_autofree char *clean = text != NULL ? lv_text_clean_line (text) : NULL;

  return !lv_text_is_blank (clean) ? lv_text_trim (clean) : NULL;
}

LvPlayer *
lv_player_copy (const LvPlayer *draft)
{
  LvPlayer *self = g_memdup2 (draft, sizeof *draft);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  self->name = dup_clean (draft->name);
  for (guint i = 0; draft->other_names != NULL && draft->other_names[i] != NULL; i++)
    {
      g_autofree char *name = dup_clean (draft->other_names[i]);

      if (name != NULL && g_strcmp0 (name, self->name) != 0)
        g_strv_builder_add (names, name);
    }
  self->other_names = g_strv_builder_end (names);
  self->club = dup_clean (draft->club);
  self->side = dup_clean (draft->side);
  self->mail = dup_clean (draft->mail);
  self->drawn_side = g_strdup (draft->drawn_side);
  return self;
}

void
lv_player_free (LvPlayer *self)
{
  g_free ((char *) self->name);
  g_strfreev (self->other_names);
  g_free ((char *) self->club);
  g_free ((char *) self->side);
  g_free ((char *) self->mail);
  g_free ((char *) self->drawn_side);
  g_free (self);
}

static void
round_free (gpointer data)
{
  LvRound *round = data;

  g_array_unref (round->pairings);
  g_free (round);
}

LvTournament *
lv_tournament_new (void)
{
  LvTournament *self = g_new (LvTournament, 1);

  self->players = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_player_free);
  self->rounds = g_ptr_array_new_with_free_func (round_free);
  self->file_names = g_ptr_array_new_with_free_func (g_free);
  return self;
}

void
lv_tournament_free (LvTournament *self)
{
  g_ptr_array_unref (self->players);
  g_ptr_array_unref (self->rounds);
  g_ptr_array_unref (self->file_names);
  g_free (self);
}

LvPlayer *
lv_tournament_get_player (const LvTournament *self, int id)
{
  for (guint i = 0; i < self->players->len; i++)
    if (((const LvPlayer *) self->players->pdata[i])->id == id)
      return self->players->pdata[i];
  return NULL;
}

LvRound *
lv_tournament_get_round (const LvTournament *self, guint number, GError **error)
{
  if (number >= 1 && number <= self->rounds->len)
    return self->rounds->pdata[number - 1];
  lv_fail (error, LV_ERROR_INVALID, 0, _ ("Round %u has not been drawn."), MAX (number, 1));
  return NULL;
}

LvRound *
lv_tournament_add_round (LvTournament *self, guint32 seed)
{
  LvRound *round = g_new (LvRound, 1);

  *round = (LvRound){ seed, g_array_new (FALSE, TRUE, sizeof (LvPairing)) };
  g_ptr_array_add (self->rounds, round);
  return round;
}

gboolean
lv_tournament_remove_round (LvTournament *self, GError **error)
{
  const LvRound *round = lv_tournament_get_round (self, self->rounds->len, error);

  if (round == NULL)
    return FALSE;
  if (lv_round_count_results (round) > 0)
    return lv_fail (error, LV_ERROR_INVALID, 0,
                    _ ("Round %u has results, which would be lost. Clear them first."),
                    self->rounds->len);
  g_ptr_array_remove_index (self->rounds, self->rounds->len - 1);
  return TRUE;
}

LvPairing *
lv_round_find (const LvRound *self, int id, guint *seat)
{
  for (guint i = 0; i < self->pairings->len; i++)
    {
      LvPairing *pairing = lv_round_get_pairing (self, i);

      if (pairing->players[0] != id && pairing->players[1] != id)
        continue;
      if (seat != NULL)
        *seat = pairing->players[0] != id;
      return pairing;
    }
  return NULL;
}

guint
lv_round_count_games (const LvRound *self)
{
  guint count = 0;

  for (guint i = 0; i < self->pairings->len; i++)
    count += !lv_pairing_is_bye (lv_round_get_pairing (self, i));
  return count;
}

guint
lv_round_count_results (const LvRound *self)
{
  guint count = 0;

  for (guint i = 0; i < self->pairings->len; i++)
    count += lv_round_get_pairing (self, i)->result.ending != LV_ENDING_NONE;
  return count;
}

static int
compare_tables (gconstpointer first, gconstpointer second)
{
  const LvPairing *a = first, *b = second;

  if (lv_pairing_is_bye (a) != lv_pairing_is_bye (b))
    return lv_pairing_is_bye (a) ? 1 : -1;
  return a->table - b->table;
}

void
lv_round_sort (LvRound *self)
{
  g_array_sort (self->pairings, compare_tables);
}

static const char *
get_name (const LvTournament *self, int id)
{
  const LvPlayer *player = lv_tournament_get_player (self, id);

  return player != NULL ? player->name : "?";
}

static LvResult
turn_round (const LvResult *result)
{
  LvResult turned = { result->ending,
                      { result->points[1], result->points[0] },
                      { result->lost[1], result->lost[0] },
                      { result->armies[1], result->armies[0] } };

  if (result->ending == LV_ENDING_FIRST_WON)
    turned.ending = LV_ENDING_SECOND_WON;
  else if (result->ending == LV_ENDING_SECOND_WON)
    turned.ending = LV_ENDING_FIRST_WON;
  return turned;
}

gboolean
lv_tournament_set_result (LvTournament *self, const LvScoring *scoring, guint number, int first,
                          int second, const LvResult *result, GError **error)
{
  const char *const names[] = { get_name (self, first), get_name (self, second) };
  const LvRound *round = lv_tournament_get_round (self, number, error);
  LvPairing *pairing;
  guint seat;

  if (round == NULL)
    return FALSE;
  pairing = lv_round_find (round, first, &seat);
  if (pairing == NULL || lv_pairing_is_bye (pairing))
    return lv_fail (error, LV_ERROR_INVALID, 0, _ ("%s has no game in round %u."), names[0],
                    number);
  if (pairing->players[1 - seat] != second)
    return lv_fail (error, LV_ERROR_INVALID, 0, _ ("In round %u, %s was drawn against %s, not %s."),
                    number, names[0], get_name (self, pairing->players[1 - seat]), names[1]);
  if (!lv_result_check (result, scoring, names, error))
    return FALSE;
  pairing->result = seat == 0 ? *result : turn_round (result);
  return TRUE;
}

static int
find_free_table (const LvRound *round)
{
  int table = 1;

  for (guint i = 0; i < round->pairings->len; i++)
    table += lv_round_get_pairing (round, i)->table == table;
  return table;
}

/* After a seat was emptied or filled, a game may have become a bye, and a bye a game or nothing. */
static void
tidy (LvRound *round)
{
  for (guint i = round->pairings->len; i-- > 0;)
    {
      LvPairing *pairing = lv_round_get_pairing (round, i);

      if (pairing->players[0] == 0)
        *pairing = (LvPairing){ .players = { pairing->players[1] } };
      if (lv_pairing_is_bye (pairing))
        pairing->table = 0;
      if (pairing->players[0] == 0)
        g_array_remove_index (round->pairings, i);
    }
  for (guint i = 0; i < round->pairings->len; i++)
    {
      LvPairing *pairing = lv_round_get_pairing (round, i);

      if (!lv_pairing_is_bye (pairing) && pairing->table == 0)
        pairing->table = find_free_table (round);
    }
  lv_round_sort (round);
}

gboolean
lv_tournament_seat (LvTournament *self, guint number, guint index, guint seat, int id,
                    GError **error)
{
  LvRound *round = lv_tournament_get_round (self, number, error);
  LvPairing *pairings[2];
  guint old_seat;

  if (round == NULL)
    return FALSE;
  if (index >= round->pairings->len || lv_tournament_get_player (self, id) == NULL)
    return lv_fail (error, LV_ERROR_INVALID, 0, _ ("The round has changed meanwhile. Try again."));

  pairings[0] = lv_round_get_pairing (round, index);
  pairings[1] = lv_round_find (round, id, &old_seat);
  for (guint i = 0; i < 2; i++)
    if (pairings[i] != NULL && pairings[i]->result.ending != LV_ENDING_NONE)
      return lv_fail (error, LV_ERROR_INVALID, 0,
                      _ ("Table %d has a result. Clear it before you change its players."),
                      pairings[i]->table);
  if (pairings[1] != NULL)
    pairings[1]->players[old_seat] = pairings[0]->players[seat];
  pairings[0]->players[seat] = id;
  tidy (round);
  return TRUE;
}
