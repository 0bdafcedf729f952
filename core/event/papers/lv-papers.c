#include "core/event/papers/lv-papers.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/rules/lv-labels.h"
#include "core/event/desk/lv-desk-rounds.h"
#include "core/event/tournament/lv-placings.h"
#include "core/review/lv-list-rows.h"

const LvSettingChoice lv_papers_kinds[] = {
  [LV_PAPERS_PACK] = { "pack", N_ ("Players’ Pack") },
  [LV_PAPERS_ENTRANTS] = { "entrants", N_ ("Entrants") },
  [LV_PAPERS_DRAW] = { "draw", N_ ("Draw") },
  [LV_PAPERS_SLIPS] = { "slips", N_ ("Result Slips") },
  [LV_PAPERS_TABLES] = { "tables", N_ ("Table Sheets") },
  [LV_PAPERS_STANDINGS] = { "standings", N_ ("Standings") },
  [LV_PAPERS_LISTS] = { "lists", N_ ("Lists") },
  [LV_PAPERS_RESULTS] = { "results", N_ ("Results") },
  { NULL },
};

const char *const lv_papers_forms[] = { "text", "json", "csv", "forum", "html", "pdf", NULL };
const char *const lv_papers_extensions[] = {
  ".txt", ".json", ".csv", ".txt", ".html", ".pdf", NULL
};

char *
lv_papers_dup_armies (LvDesk *desk, int id)
{
  g_autoptr (GPtrArray) lists = lv_entrant_list_current (lv_desk_get_entrant (desk, id));
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  for (guint i = 0; i < lists->len; i++)
    {
      const char *name = lv_label_get_army (lv_submission_get_report (lists->pdata[i]));

      if (!g_ptr_array_find_with_equal_func (names, name, g_str_equal, NULL))
        g_ptr_array_add (names, (gpointer) name);
    }
  return names->len > 0 ? g_strjoinv (", ", (GStrv) names->pdata) : NULL;
}

char *
lv_papers_dup_progress (const LvTournament *tournament)
{
  guint number = tournament->rounds->len;
  const LvRound *round = lv_tournament_get_round (tournament, number, NULL);

  if (round == NULL)
    return g_strdup (_ ("Before round 1"));
  if (lv_round_count_results (round) == lv_round_count_games (round))
    return g_strdup_printf (_ ("After round %u"), number);
  return g_strdup_printf (_ ("Round %u, with %u of %u results"), number,
                          lv_round_count_results (round), lv_round_count_games (round));
}

void
lv_papers_add_entrants (LvHandout *handout, LvDesk *desk)
{
  const GPtrArray *players = lv_desk_get_tournament (desk)->players;

  lv_handout_add_table (handout, "llllll");
  LV_HANDOUT_ADD_CELLS (handout, _ ("Name"), _ ("Club"), _ ("Side"), _ ("List"), _ ("Paid"),
                        _ ("Status"));
  for (guint i = 0; i < players->len; i++)
    {
      const LvPlayer *player = players->pdata[i];
      LvListState state = lv_entrant_get_list_state (lv_desk_get_entrant (desk, player->id));

      LV_HANDOUT_ADD_CELLS (handout, player->name, player->club, player->drawn_side,
                            _ (lv_list_states[state].label), player->paid ? _ ("Yes") : NULL,
                            player->dropped      ? _ ("Dropped")
                            : player->spare      ? _ ("Spare")
                            : player->checked_in ? _ ("Checked in")
                                                 : NULL);
    }
}

void
lv_papers_add_standings (LvHandout *handout, LvDesk *desk)
{
  const LvScoring *scoring = lv_desk_get_event (desk)->scoring;
  g_autoptr (GArray) placings = lv_placings_list (lv_desk_get_tournament (desk), scoring);
  g_autofree char *numbers = g_strnfill (scoring->n_tie_breaks, 'r');
  g_autofree char *columns = g_strconcat ("rlllrr", numbers, "l", NULL);

  lv_handout_add_table (handout, columns);
  /* Translators: games won, drawn and lost. */
  LV_HANDOUT_ADD_CELLS (handout, _ ("Rank"), _ ("Name"), _ ("Club"), _ ("Army"), _ ("W–D–L"),
                        _ ("Score"));
  for (guint t = 0; t < scoring->n_tie_breaks; t++)
    lv_handout_add_cell (handout, _ (lv_tie_breaks[scoring->tie_breaks[t]].label));
  lv_handout_add_cell (handout, NULL);

  for (guint i = 0; i < placings->len; i++)
    {
      const LvPlacing *placing = &g_array_index (placings, LvPlacing, i);

      lv_handout_take_cell (handout, g_strdup_printf ("%u", placing->rank));
      LV_HANDOUT_ADD_CELLS (handout, placing->player->name, placing->player->club);
      lv_handout_take_cell (handout, lv_papers_dup_armies (desk, placing->player->id));
      lv_handout_take_cell (
          handout, g_strdup_printf ("%d–%d–%d", placing->won, placing->drawn, placing->lost));
      lv_handout_take_cell (handout, lv_score_dup_text (placing->score));
      for (guint t = 0; t < scoring->n_tie_breaks; t++)
        lv_handout_take_cell (handout,
                              lv_score_dup_text (placing->tie_breaks[scoring->tie_breaks[t]]));
      lv_handout_take_cell (handout, lv_placing_dup_remarks (placing));
    }
}

/* Without its notes and reserve plans, which are the player's own. */
static void
add_list (LvHandout *handout, const char *player, const LvReport *report)
{
  g_autoptr (GPtrArray) rows = lv_list_rows_new (report);
  g_autofree char *name = lv_text_isolate (player);
  g_autofree char *heading =
      g_strjoin (" · ", name, lv_label_get_army (report), report->roster->name, NULL);
  g_autofree char *points = lv_label_dup_points (report);
  g_autofree char *facts = g_strjoin (" · ", lv_verdict_get_label (report->verdict), points, NULL);

  lv_handout_add (handout, LV_BLOCK_HEADING, heading);
  lv_handout_add (handout, LV_BLOCK_TEXT, facts);
  lv_handout_add_table (handout, "lllr");
  LV_HANDOUT_ADD_CELLS (handout, _ ("Division"), _ ("Units"), _ ("Name"),
                        points != NULL ? _ ("Points") : NULL);
  for (guint i = 0; i < rows->len; i++)
    {
      const LvListRow *row = rows->pdata[i];
      gboolean of_units = row->kind == LV_LIST_ROW_UNITS;

      LV_HANDOUT_ADD_CELLS (handout, of_units ? NULL : row->title, of_units ? row->title : NULL,
                            row->names, row->points);
    }
}

void
lv_papers_add_lists (LvHandout *handout, LvDesk *desk)
{
  const GPtrArray *entrants = lv_desk_get_entrants (desk);
  const char *notice = NULL;

  for (guint e = 0; e < entrants->len; e++)
    {
      const LvEntrant *entrant = entrants->pdata[e];
      g_autoptr (GPtrArray) lists = lv_entrant_list_current (entrant);

      for (guint i = 0; i < lists->len; i++)
        {
          const LvReport *report = lv_submission_get_report (lists->pdata[i]);

          add_list (handout, entrant->name, report);
          notice = notice != NULL ? notice : lv_label_get_provisional_notice (report);
        }
    }
  lv_handout_add (handout, LV_BLOCK_NOTE, notice);
}

static void
add_results (LvHandout *handout, LvDesk *desk)
{
  g_autofree char *scoring = lv_scoring_dup_text (lv_desk_get_event (desk)->scoring);

  lv_papers_add_standings (handout, desk);
  lv_handout_add (handout, LV_BLOCK_NOTE, scoring);
  for (guint number = 1; number <= lv_desk_get_tournament (desk)->rounds->len; number++)
    {
      g_autofree char *heading = g_strdup_printf (_ ("Round %u"), number);

      lv_handout_add (handout, LV_BLOCK_HEADING, heading);
      lv_papers_add_draw (handout, desk, number);
    }
  lv_papers_add_lists (handout, desk);
}

static LvHandout *
make_handout (LvDesk *desk, LvPapersKind kind, guint number)
{
  const char *title = lv_desk_get_event (desk)->terms->event_name;
  g_autofree char *progress = lv_papers_dup_progress (lv_desk_get_tournament (desk));
  g_autofree char *round = g_strdup_printf (_ ("Round %u"), number);
  LvHandout *handout = NULL;

  switch (kind)
    {
    case LV_PAPERS_PACK:
      return lv_papers_make_pack (lv_desk_get_event (desk));
    case LV_PAPERS_ENTRANTS:
      lv_papers_add_entrants (handout = lv_handout_new (title, _ ("Entrants"), 1.1), desk);
      break;
    case LV_PAPERS_DRAW:
      lv_papers_add_draw (handout = lv_handout_new (title, round, 2.4), desk, number);
      break;
    case LV_PAPERS_SLIPS:
      lv_papers_add_slips (handout = lv_handout_new (title, NULL, 1.1), desk, number);
      break;
    case LV_PAPERS_TABLES:
      lv_papers_add_table_sheets (handout = lv_handout_new (title, NULL, 1), desk, number);
      break;
    case LV_PAPERS_STANDINGS:
      lv_papers_add_standings (handout = lv_handout_new (title, progress, 1.1), desk);
      break;
    case LV_PAPERS_LISTS:
      lv_papers_add_lists (handout = lv_handout_new (title, _ ("Lists"), 1), desk);
      break;
    case LV_PAPERS_RESULTS:
      add_results (handout = lv_handout_new (title, progress, 1), desk);
      break;
    }
  return handout;
}

GBytes *
lv_papers_write (LvDesk *desk, const LvPapersOptions *options, GError **error)
{
  const LvTournament *tournament = lv_desk_get_tournament (desk);
  guint number = options->round != 0 ? options->round : tournament->rounds->len;
  LvPapersKind kind = options->kind;
  g_autoptr (LvHandout) handout = NULL;

  if ((kind == LV_PAPERS_DRAW || kind == LV_PAPERS_SLIPS || kind == LV_PAPERS_TABLES)
      && lv_tournament_get_round (tournament, number, error) == NULL)
    return NULL;
  if (options->form == LV_PAPERS_AS_JSON || options->form == LV_PAPERS_AS_CSV)
    {
      GBytes *data = lv_papers_write_data (desk, options, number);

      if (data == NULL)
        lv_fail (error, LV_ERROR_INVALID, 0,
                 _ ("Only the entrants, a draw, the standings and the lists come as JSON or CSV."));
      return data;
    }

  handout = make_handout (desk, kind, number);
  if (options->form == LV_PAPERS_AS_PDF)
    return lv_handout_write_pdf (handout, options->paper, error);
  if (options->form == LV_PAPERS_AS_HTML)
    return lv_handout_write_html (handout);
  return options->form == LV_PAPERS_AS_FORUM ? lv_handout_write_forum (handout)
                                             : lv_handout_write_text (handout);
}
