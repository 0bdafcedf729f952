#include "core/event/desk/lv-desk-store.h"

#include "core/engine/model/lv-roster.h"

static const char *const endings[LV_N_ENDINGS] = { "none", "first-won", "second-won", "draw",
                                                   "points" };

/* A desk may have been repaired, or have come from elsewhere, so no value is taken on trust. */
static int
read_int (LvStatement *row, int column, int min, int max)
{
  gint64 value = lv_statement_get_int (row, column);

  return (int) CLAMP (value, min, max);
}

static gboolean
load_players (LvSql *sql, LvTournament *tournament, GError **error)
{
  g_autoptr (LvStatement) row = lv_sql_query (
      sql,
      "SELECT id, name, other_names, club, side, mail, paid, checked_in, dropped, spare, "
      "fixed_table,"
      " penalty, round_penalty FROM entrant WHERE id BETWEEN 1 AND 1000000000 ORDER BY id",
      "");

  while (lv_statement_next (row))
    {
      g_auto (GStrv) other_names = g_strsplit (lv_statement_get_text (row, 2), "\n", -1);
      LvPlayer *player = lv_player_copy (&(LvPlayer){
          .id = (int) lv_statement_get_int (row, 0),
          .name = lv_statement_get_text (row, 1),
          .other_names = other_names,
          .club = lv_statement_get_text (row, 3),
          .side = lv_statement_get_text (row, 4),
          .mail = lv_statement_get_text (row, 5),
          .paid = read_int (row, 6, 0, 1),
          .checked_in = read_int (row, 7, 0, 1),
          .dropped = read_int (row, 8, 0, 1),
          .spare = read_int (row, 9, 0, 1),
          .table = read_int (row, 10, 0, LV_MAX_TABLE),
          .penalty = read_int (row, 11, -LV_MAX_SCORE, LV_MAX_SCORE),
          .round_penalty = read_int (row, 12, -LV_MAX_SCORE, LV_MAX_SCORE),
      });

      if (player->name == NULL)
        player->name = g_strdup_printf ("#%d", player->id);
      g_ptr_array_add (tournament->players, player);
    }
  return lv_statement_finish (row, error);
}

static LvPairing
read_pairing (LvStatement *row)
{
  LvPairing pairing = { read_int (row, 0, 0, LV_MAX_TABLE),
                        { read_int (row, 1, 0, G_MAXINT), read_int (row, 2, 0, G_MAXINT) } };

  for (LvEnding ending = 0; ending < LV_N_ENDINGS && !lv_pairing_is_bye (&pairing); ending++)
    if (g_strcmp0 (endings[ending], lv_statement_get_text (row, 3)) == 0)
      pairing.result.ending = ending;
  for (int seat = 0, column = 4; seat < 2; seat++, column += 4)
    {
      pairing.result.points[seat] = read_int (row, column, -LV_MAX_SCORE, LV_MAX_SCORE);
      pairing.result.lost[seat] = read_int (row, column + 1, 0, LV_MAX_UNITS);
      pairing.result.armies[seat] = (LvStrength){ read_int (row, column + 2, 0, G_MAXINT16),
                                                  read_int (row, column + 3, 0, G_MAXINT16) };
    }
  return pairing;
}

static gboolean
is_free (const LvTournament *tournament, const LvRound *round, int id)
{
  return lv_tournament_get_player (tournament, id) != NULL
         && lv_round_find (round, id, NULL) == NULL;
}

static gboolean
load_pairings (LvSql *sql, const LvTournament *tournament, gint64 number, LvRound *round,
               GError **error)
{
  g_autoptr (LvStatement) row =
      lv_sql_query (sql,
                    "SELECT at_table, first, second, ending, first_points, first_lost, "
                    "first_units, first_loses_at,"
                    " second_points, second_lost, second_units, second_loses_at"
                    " FROM pairing WHERE round = ? AND first IS NOT second ORDER BY position",
                    "x", number);

  while (lv_statement_next (row))
    {
      LvPairing pairing = read_pairing (row);

      if (is_free (tournament, round, pairing.players[0])
          && (lv_pairing_is_bye (&pairing) || is_free (tournament, round, pairing.players[1])))
        g_array_append_val (round->pairings, pairing);
    }
  lv_round_sort (round);
  return lv_statement_finish (row, error);
}

static gboolean
load_all (LvSql *sql, LvTournament *tournament, GError **error)
{
  g_autoptr (LvStatement) round = lv_sql_query (
      sql, "SELECT number, seed FROM round ORDER BY number LIMIT ?", "i", LV_MAX_ROUNDS);
  g_autoptr (LvStatement) name =
      lv_sql_query (sql, "SELECT name FROM file_name WHERE name NOT NULL", "");

  /* While one statement is open, the others see the database as it does. */
  gboolean has_round = lv_statement_next (round);

  if (!load_players (sql, tournament, error))
    return FALSE;
  for (; has_round; has_round = lv_statement_next (round))
    if (!load_pairings (
            sql, tournament, lv_statement_get_int (round, 0),
            lv_tournament_add_round (tournament, (guint32) lv_statement_get_int (round, 1)), error))
      return FALSE;
  while (lv_statement_next (name))
    g_ptr_array_add (tournament->file_names, g_strdup (lv_statement_get_text (name, 0)));
  return lv_statement_finish (round, error) && lv_statement_finish (name, error);
}

LvTournament *
lv_desk_store_load_tournament (LvSql *sql, GError **error)
{
  g_autoptr (LvTournament) tournament = lv_tournament_new ();
  gint64 version;

  if (!lv_sql_read_version (sql, &lv_desk_schema, &version, error)
      || (version >= LV_DESK_VERSION_OF_ROUNDS && !load_all (sql, tournament, error)))
    return NULL;
  return g_steal_pointer (&tournament);
}

static gboolean
save_player (LvSql *sql, const LvPlayer *player, GError **error)
{
  g_autofree char *other_names = g_strjoinv ("\n", player->other_names);

  return lv_sql_run (sql, error,
                     "INSERT INTO entrant VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                     "isssssiiiiiii", player->id, player->name, other_names, player->club,
                     player->side, player->mail, player->paid, player->checked_in, player->dropped,
                     player->spare, player->table, player->penalty, player->round_penalty);
}

static gboolean
save_round (LvSql *sql, const LvRound *round, int number, GError **error)
{
  gboolean saved = lv_sql_run (sql, error, "INSERT INTO round VALUES (?, ?)", "ix", number,
                               (gint64) round->seed);

  for (int i = 0; saved && i < (int) round->pairings->len; i++)
    {
      const LvPairing *pairing = lv_round_get_pairing (round, i);
      const LvResult *result = &pairing->result;

      saved = lv_sql_run (
          sql, error,
          "INSERT INTO pairing VALUES (?, ?, ?, ?, nullif (?, 0), ?, ?, ?, ?, ?, ?, ?, ?, ?)",
          "iiiiisiiiiiiii", number, i, pairing->table, pairing->players[0], pairing->players[1],
          endings[result->ending], result->points[0], result->lost[0], result->armies[0].units,
          result->armies[0].loses_at, result->points[1], result->lost[1], result->armies[1].units,
          result->armies[1].loses_at);
    }
  return saved;
}

gboolean
lv_desk_store_save_tournament (LvSql *sql, const LvTournament *tournament, GBytes *file,
                               GError **error)
{
  gboolean saved = lv_sql_run (sql, error, "DELETE FROM pairing", "")
                   && lv_sql_run (sql, error, "DELETE FROM round", "")
                   && lv_sql_run (sql, error, "DELETE FROM entrant", "")
                   && lv_sql_run (sql, error,
                                  "INSERT INTO event_file VALUES (1, ?1)"
                                  " ON CONFLICT (id) DO UPDATE SET bytes = ?1 WHERE bytes <> ?1",
                                  "b", file);

  for (guint i = 0; saved && i < tournament->file_names->len; i++)
    saved = lv_sql_run (sql, error, "INSERT OR IGNORE INTO file_name VALUES (?)", "s",
                        tournament->file_names->pdata[i]);
  for (guint i = 0; saved && i < tournament->players->len; i++)
    saved = save_player (sql, tournament->players->pdata[i], error);
  for (guint i = 0; saved && i < tournament->rounds->len; i++)
    saved = save_round (sql, tournament->rounds->pdata[i], (int) i + 1, error);
  return saved;
}
