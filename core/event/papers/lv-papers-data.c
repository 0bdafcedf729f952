/* The papers as JSON and CSV. Both come from the same flat records. */

#include "core/engine/rules/lv-labels.h"
#include "core/event/desk/lv-desk-rounds.h"
#include "core/event/papers/lv-papers.h"
#include "core/event/tournament/lv-clashes.h"
#include "core/event/tournament/lv-placings.h"
#include "core/io/lv-table.h"

static json_t *
new_score (int score)
{
  return score % LV_POINT == 0 ? json_integer (score / LV_POINT)
                               : json_real ((double) score / LV_POINT);
}

static json_t *
list_entrants (LvDesk *desk)
{
  const GPtrArray *players = lv_desk_get_tournament (desk)->players;
  json_t *records = json_array ();

  for (guint i = 0; i < players->len; i++)
    {
      const LvPlayer *player = players->pdata[i];
      const LvEntrant *entrant = lv_desk_get_entrant (desk, player->id);
      const LvSubmission *latest = lv_entrant_get_latest (entrant);
      json_t *record = json_pack (
          "{s:i, s:s, s:s?, s:s?, s:s?, s:b, s:b, s:b, s:b, s:i, s:o, s:o, s:s, s:b}", "id",
          player->id, "name", player->name, "club", player->club, "side", player->side, "mail",
          player->mail, "paid", player->paid, "checked_in", player->checked_in, "dropped",
          player->dropped, "spare", player->spare, "table", player->table, "penalty",
          new_score (player->penalty), "round_penalty", new_score (player->round_penalty), "list",
          lv_list_states[lv_entrant_get_list_state (entrant)].key, "replied",
          latest != NULL && latest->replied);

      lv_json_set_texts (record, "other_names", (const char *const *) player->other_names);
      json_array_append_new (records, record);
    }
  return records;
}

static json_t *
list_standings (LvDesk *desk)
{
  g_autoptr (GArray) placings =
      lv_placings_list (lv_desk_get_tournament (desk), lv_desk_get_event (desk)->scoring);
  json_t *records = json_array ();

  for (guint i = 0; i < placings->len; i++)
    {
      const LvPlacing *placing = &g_array_index (placings, LvPlacing, i);
      g_autofree char *armies = lv_papers_dup_armies (desk, placing->player->id);
      json_t *record = json_pack (
          "{s:i, s:s, s:o, s:s?, s:s?, s:i, s:i, s:i, s:i, s:o, s:b}", "rank", (int) placing->rank,
          "name", placing->player->name, "score", new_score (placing->score), "club",
          placing->player->club, "army", armies, "played", placing->played, "draws", placing->drawn,
          "losses", placing->lost, "byes", placing->byes, "penalty", new_score (placing->penalty),
          "dropped", placing->player->dropped);

      for (LvTieBreak kind = 0; kind < LV_N_TIE_BREAKS; kind++)
        json_object_set_new (record, lv_tie_breaks[kind].key,
                             new_score (placing->tie_breaks[kind]));
      json_array_append_new (records, record);
    }
  return records;
}

static void
add_units (json_t *records, const char *name, const LvReport *report)
{
  for (guint d = 0; d < report->roster->n_divisions; d++)
    for (guint u = 0; u < report->roster->divisions[d]->n_units; u++)
      {
        const LvUnitReport *unit = &report->divisions[d].units[u];
        g_autofree char *division = lv_label_dup_division (report, d);
        g_autofree char *kind = lv_label_dup_unit_kind (report, unit);

        json_array_append_new (records, json_pack ("{s:s, s:s?, s:s, s:s, s:s, s:s?, s:i}", "name",
                                                   name, "list", report->roster->name, "army",
                                                   lv_label_get_army (report), "division", division,
                                                   "unit", kind, "unit_name", unit->unit->name,
                                                   "points", unit->points.value));
      }
}

static json_t *
list_units (LvDesk *desk)
{
  const GPtrArray *entrants = lv_desk_get_entrants (desk);
  json_t *records = json_array ();

  for (guint e = 0; e < entrants->len; e++)
    {
      const LvEntrant *entrant = entrants->pdata[e];
      g_autoptr (GPtrArray) lists = lv_entrant_list_current (entrant);

      for (guint i = 0; i < lists->len; i++)
        add_units (records, entrant->name, lv_submission_get_report (lists->pdata[i]));
    }
  return records;
}

/* In CSV a bye is a row with no opponent; in JSON it stands apart from the games. */
static json_t *
describe_round (LvDesk *desk, guint number, LvPapersForm form)
{
  const LvTournament *tournament = lv_desk_get_tournament (desk);
  const LvScoring *scoring = lv_desk_get_event (desk)->scoring;
  const LvRound *round = lv_tournament_get_round (tournament, number, NULL);
  json_t *games = json_array ();
  const char *bye = NULL;

  for (guint i = 0; i < round->pairings->len; i++)
    {
      const LvPairing *pairing = lv_round_get_pairing (round, i);
      const char *first = lv_tournament_get_player (tournament, pairing->players[0])->name;
      const LvPlayer *second = lv_tournament_get_player (tournament, pairing->players[1]);
      g_autofree char *clashes = lv_clashes_dup_text (tournament, scoring, number, pairing);
      g_autoptr (json_t) scores =
          pairing->result.ending == LV_ENDING_NONE
              ? NULL
              : json_pack ("[o, o]", new_score (lv_result_get_score (&pairing->result, scoring, 0)),
                           new_score (lv_result_get_score (&pairing->result, scoring, 1)));

      if (form == LV_PAPERS_AS_CSV)
        json_array_append_new (
            games, json_pack ("{s:i, s:o?, s:s, s:s?, s:O?, s:O?, s:s?}", "round", (int) number,
                              "table", second != NULL ? json_integer (pairing->table) : NULL,
                              "player", first, "opponent", second != NULL ? second->name : NULL,
                              "score", json_array_get (scores, 0), "opponent_score",
                              json_array_get (scores, 1), "clashes", clashes));
      else if (second != NULL)
        json_array_append_new (games, json_pack ("{s:i, s:[s, s], s:O*, s:s*}", "table",
                                                 pairing->table, "players", first, second->name,
                                                 "scores", scores, "clashes", clashes));
      else
        bye = first;
    }
  if (form == LV_PAPERS_AS_CSV)
    return games;
  return json_pack ("{s:i, s:o, s:s?, s:I}", "round", (int) number, "games", games, "bye", bye,
                    "seed", (json_int_t) round->seed);
}

static char *
dup_cell (const json_t *value)
{
  GString *text = g_string_new (json_string_value (value));

  if (json_is_boolean (value))
    g_string_append (text, json_is_true (value) ? "yes" : "no");
  else if (json_is_integer (value))
    g_string_printf (text, "%" G_GINT64_FORMAT, (gint64) json_integer_value (value));
  else if (json_is_real (value))
    g_string_append (text,
                     g_ascii_formatd ((char[G_ASCII_DTOSTR_BUF_SIZE]){ 0 }, G_ASCII_DTOSTR_BUF_SIZE,
                                      "%.1f", json_real_value (value)));
  for (gsize i = 0; i < json_array_size (value); i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "; " : "",
                            json_string_value (json_array_get (value, i)));
  return g_string_free (text, FALSE);
}

static void
append_row (GString *csv, json_t *record, gboolean of_keys)
{
  g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (g_free);

  for (void *each = json_object_iter (record); each != NULL;
       each = json_object_iter_next (record, each))
    g_ptr_array_add (cells, of_keys ? g_strdup (json_object_iter_key (each))
                                    : dup_cell (json_object_iter_value (each)));
  lv_table_append_row (csv, (const char *const *) cells->pdata, cells->len);
}

GBytes *
lv_papers_write_data (LvDesk *desk, const LvPapersOptions *options, guint number)
{
  LvPapersKind kind = options->kind;
  LvPapersForm form = options->form;
  g_autoptr (json_t) data = kind == LV_PAPERS_ENTRANTS    ? list_entrants (desk)
                            : kind == LV_PAPERS_STANDINGS ? list_standings (desk)
                            : kind == LV_PAPERS_LISTS     ? list_units (desk)
                            : kind == LV_PAPERS_DRAW      ? describe_round (desk, number, form)
                                                          : NULL;
  GString *text;

  if (data == NULL)
    return NULL;
  text = g_string_new (form == LV_PAPERS_AS_CSV && options->marks_encoding ? "\xef\xbb\xbf" : NULL);
  if (form == LV_PAPERS_AS_JSON)
    {
      lv_json_append (data, LV_JSON_INDENTED, text);
      g_string_append_c (text, '\n');
    }
  for (gsize i = 0; form == LV_PAPERS_AS_CSV && i < json_array_size (data); i++)
    {
      if (i == 0)
        append_row (text, json_array_get (data, i), TRUE);
      append_row (text, json_array_get (data, i), FALSE);
    }
  return g_string_free_to_bytes (text);
}
