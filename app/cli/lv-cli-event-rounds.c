#include "app/cli/lv-cli-event.h"
#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/event/tournament/lv-clashes.h"
#include "core/event/tournament/lv-draw.h"
#include "core/event/tournament/lv-register.h"

static void
warn_of_clashes (LvDesk *desk)
{
  const LvTournament *tournament = lv_desk_get_tournament (desk);
  const LvRound *round = lv_tournament_get_round (tournament, tournament->rounds->len, NULL);

  for (guint i = 0; i < round->pairings->len; i++)
    {
      const LvPairing *pairing = lv_round_get_pairing (round, i);
      g_autofree char *clashes = lv_clashes_dup_text (tournament, lv_desk_get_event (desk)->scoring,
                                                      tournament->rounds->len, pairing);

      if (clashes != NULL && lv_pairing_is_bye (pairing))
        lv_cli_warn (_ ("The bye: %s"), clashes);
      else if (clashes != NULL)
        lv_cli_warn (_ ("Table %d: %s"), pairing->table, clashes);
    }
}

static gboolean
draw (LvDesk *desk, const char *seed_text, gboolean again, GError **error)
{
  g_autoptr (LvDeskEdit) edit = lv_desk_begin (desk, error);
  const LvRound *last =
      edit != NULL ? lv_tournament_get_round (edit->tournament, edit->tournament->rounds->len, NULL)
                   : NULL;
  guint64 seed = again && last != NULL ? last->seed + 1 : lv_desk_get_seed (desk);

  if (edit == NULL)
    return FALSE;
  if (seed_text != NULL && !g_ascii_string_to_unsigned (seed_text, 10, 0, G_MAXUINT32, &seed, NULL))
    return lv_fail (error, LV_ERROR_INVALID, 0,
                    _ ("--seed needs a whole number from 0 to %u, not “%s”."), G_MAXUINT32,
                    seed_text);
  return (!again || lv_tournament_remove_round (edit->tournament, error))
         && lv_tournament_draw (edit->tournament, edit->scoring, (guint32) seed, error)
         && lv_desk_commit (edit, error);
}

LvExit
lv_cli_event_draw (GStrv args)
{
  g_auto (LvDeskCall) call = { 0 };
  g_autofree char *seed = NULL;
  gboolean again = FALSE;
  const GOptionEntry entries[] = {
    { "seed", 0, 0, G_OPTION_ARG_FILENAME, &seed,
      N_ ("Decides between draws that are equally good"), "N" },
    { "redo", 0, 0, G_OPTION_ARG_NONE, &again, N_ ("Draw the last round again") },
    { "round", 0, 0, G_OPTION_ARG_FILENAME, &call.round, N_ ("Only print this round"), "N" },
    LV_DESK_FORMAT_ENTRY (call),
    G_OPTION_ENTRY_NULL,
  };
  const LvUsage usage = {
    "event draw", _ ("EVENT"), _ ("Draws the next round, and says which wishes it could not meet."),
    entries,      1,           1
  };

  if (!lv_desk_call_begin (&call, &usage, args))
    return LV_EXIT_TROUBLE;
  if (call.round != NULL && (again || seed != NULL))
    return lv_cli_fail (
        _ ("--round only prints a round, so it does not go with --seed or --redo."));
  if (call.round == NULL && draw (call.desk, seed, again, &call.error))
    warn_of_clashes (call.desk);
  return lv_desk_call_end (&call, LV_PAPERS_DRAW);
}

/* The two players whom the call names. */
static gboolean
find_players (LvDeskCall *call, const LvTournament *tournament, const LvPlayer **players)
{
  return (players[0] = lv_register_find (tournament, call->operands[1], &call->error)) != NULL
         && (players[1] = lv_register_find (tournament, call->operands[2], &call->error)) != NULL;
}

static gboolean
swap (LvTournament *tournament, const LvPlayer **players, GError **error)
{
  const LvRound *round = lv_tournament_get_round (tournament, tournament->rounds->len, error);

  for (guint i = 0, seat; round != NULL && i < 2; i++)
    {
      const LvPairing *pairing = lv_round_find (round, players[i]->id, &seat);

      if (pairing != NULL)
        return lv_tournament_seat (tournament, tournament->rounds->len,
                                   pairing - lv_round_get_pairing (round, 0), seat,
                                   players[1 - i]->id, error);
    }
  return round != NULL
         && lv_fail (error, LV_ERROR_INVALID, 0, _ ("%s has no game in round %u."),
                     players[0]->name, tournament->rounds->len);
}

LvExit
lv_cli_event_swap (GStrv args)
{
  const LvUsage usage = { "event swap",
                          _ ("EVENT NAME NAME"),
                          _ ("Gives two players each other’s place in the last round."),
                          NULL,
                          3,
                          3 };
  g_auto (LvDeskCall) call = { 0 };
  g_autoptr (LvDeskEdit) edit = NULL;
  const LvPlayer *players[2];

  if (!lv_desk_call_begin (&call, &usage, args))
    return LV_EXIT_TROUBLE;
  edit = lv_desk_begin (call.desk, &call.error);
  if (edit != NULL && find_players (&call, edit->tournament, players)
      && swap (edit->tournament, players, &call.error) && lv_desk_commit (edit, &call.error))
    warn_of_clashes (call.desk);
  return lv_desk_call_end (&call, LV_PAPERS_DRAW);
}

/* Results */

typedef struct
{
  char *score;
  char *winner;
  char *lost;
  GStrv codes;
  gboolean drawn;
  gboolean clear;
} ResultOptions;

static void
result_options_clear (ResultOptions *self)
{
  g_free (self->score);
  g_free (self->winner);
  g_free (self->lost);
  g_strfreev (self->codes);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ResultOptions, result_options_clear)

static GStrv
split_pair (const char *option, const char *text, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text, ",", -1);

  if (g_strv_length (parts) == 2)
    return g_steal_pointer (&parts);
  lv_fail (error, LV_ERROR_INVALID, 0, _ ("%s needs two numbers with a comma between, not “%s”."),
           option, text);
  return NULL;
}

static gboolean
find_strength (LvDesk *desk, const LvPlayer *player, GStrv codes, LvStrength *out, GError **error)
{
  const LvEntrant *entrant = lv_desk_get_entrant (desk, player->id);
  g_autoptr (GPtrArray) lists =
      entrant != NULL ? lv_entrant_list_current (entrant) : g_ptr_array_new ();

  for (guint i = 0; i < lists->len; i++)
    if (lists->len == 1 || lv_strv_has (codes, LV_SUBMISSION (lists->pdata[i])->code))
      *out = lv_report_get_strength (lv_submission_get_report (lists->pdata[i]));
  return lists->len < 2 || out->units > 0
         || lv_fail (error, LV_ERROR_INVALID, 0,
                     _ ("%s has several lists. Give the check code of the one played with --list."),
                     player->name);
}

static gboolean
read_ending (const ResultOptions *options, const LvTournament *tournament, const LvPlayer **players,
             LvEnding *out, GError **error)
{
  const LvPlayer *winner =
      options->drawn ? NULL : lv_register_find (tournament, options->winner, error);

  *out = options->drawn         ? LV_ENDING_DRAW
         : winner == players[0] ? LV_ENDING_FIRST_WON
                                : LV_ENDING_SECOND_WON;
  if (winner != NULL && winner != players[0] && winner != players[1])
    return lv_fail (error, LV_ERROR_INVALID, 0, _ ("%s did not play in this game."), winner->name);
  return options->drawn || winner != NULL;
}

static gboolean
read_result (const ResultOptions *options, const LvDeskEdit *edit, const LvPlayer **players,
             LvResult *out, GError **error)
{
  g_auto (GStrv) parts = NULL;

  if ((options->score != NULL) + (options->winner != NULL) + options->drawn + options->clear != 1
      || (options->lost != NULL && (options->score != NULL || options->clear)))
    return lv_fail (error, LV_ERROR_INVALID, 0,
                    _ ("Give one of --score, --winner, --draw and --clear. Only the middle two go "
                       "with --lost."));
  if (options->clear)
    return TRUE;
  if (options->score != NULL)
    {
      out->ending = LV_ENDING_POINTS;
      return (parts = split_pair ("--score", options->score, error)) != NULL
             && lv_score_parse (parts[0], &out->points[0], error)
             && lv_score_parse (parts[1], &out->points[1], error);
    }

  parts = split_pair ("--lost", options->lost != NULL ? options->lost : "0,0", error);
  for (guint i = 0; parts != NULL && i < 2; i++)
    if (!lv_cli_parse_number ("--lost", parts[i], 0, LV_MAX_UNITS, &out->lost[i], error)
        || !find_strength (edit->desk, players[i], options->codes, &out->armies[i], error))
      return FALSE;
  return parts != NULL && read_ending (options, edit->tournament, players, &out->ending, error);
}

LvExit
lv_cli_event_result (GStrv args)
{
  g_auto (LvDeskCall) call = { 0 };
  g_auto (ResultOptions) options = { 0 };
  const GOptionEntry entries[] = {
    { "score", 0, 0, G_OPTION_ARG_FILENAME, &options.score, N_ ("The tournament points of each"),
      "A,B" },
    { "winner", 0, 0, G_OPTION_ARG_FILENAME, &options.winner, N_ ("Who won"), N_ ("NAME") },
    { "draw", 0, 0, G_OPTION_ARG_NONE, &options.drawn, N_ ("Nobody won") },
    { "lost", 0, 0, G_OPTION_ARG_FILENAME, &options.lost, N_ ("The units that each lost"), "A,B" },
    { "list", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options.codes,
      N_ ("Which of several lists was played"), N_ ("CODE") },
    { "clear", 0, 0, G_OPTION_ARG_NONE, &options.clear, N_ ("Take the result back") },
    { "round", 0, 0, G_OPTION_ARG_FILENAME, &call.round, N_ ("Of this round, and not the last"),
      "N" },
    G_OPTION_ENTRY_NULL,
  };
  const LvUsage usage = { "event result",
                          _ ("EVENT NAME NAME"),
                          _ ("Enters or corrects the result of a game."),
                          entries,
                          3,
                          3 };
  g_autoptr (LvDeskEdit) edit = NULL;
  const LvPlayer *players[2];
  LvResult result = { 0 };

  if (!lv_desk_call_begin (&call, &usage, args))
    return LV_EXIT_TROUBLE;
  edit = lv_desk_begin (call.desk, &call.error);
  if (edit != NULL && find_players (&call, edit->tournament, players)
      && read_result (&options, edit, players, &result, &call.error)
      && lv_tournament_set_result (edit->tournament, edit->scoring,
                                   call.papers.round != 0 ? call.papers.round
                                                          : edit->tournament->rounds->len,
                                   players[0]->id, players[1]->id, &result, &call.error))
    lv_desk_commit (edit, &call.error);
  return lv_desk_call_end (&call, LV_PAPERS_DRAW);
}

LvExit
lv_cli_event_standings (GStrv args)
{
  g_auto (LvDeskCall) call = { 0 };
  const GOptionEntry entries[] = { LV_DESK_FORMAT_ENTRY (call), G_OPTION_ENTRY_NULL };
  const LvUsage usage = {
    "event standings", _ ("EVENT"), _ ("Prints the standings."), entries, 1, 1
  };

  return lv_desk_call_begin (&call, &usage, args) ? lv_desk_call_end (&call, LV_PAPERS_STANDINGS)
                                                  : LV_EXIT_TROUBLE;
}
