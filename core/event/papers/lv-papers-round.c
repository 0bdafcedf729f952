/* The papers of one round: the draw, result slips and table sheets. */

#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/rules/lv-labels.h"
#include "core/event/desk/lv-desk-rounds.h"
#include "core/event/papers/lv-papers.h"

static const LvRound *
get_round (LvDesk *desk, guint number)
{
  return lv_tournament_get_round (lv_desk_get_tournament (desk), number, NULL);
}

static const char *
get_name (LvDesk *desk, int id)
{
  return lv_tournament_get_player (lv_desk_get_tournament (desk), id)->name;
}

static char *
dup_name_and_army (LvDesk *desk, int id)
{
  g_autofree char *name = lv_text_isolate (get_name (desk, id));
  g_autofree char *armies = lv_papers_dup_armies (desk, id);

  return g_strjoin (" · ", name, armies, NULL);
}

void
lv_papers_add_draw (LvHandout *handout, LvDesk *desk, guint number)
{
  const LvRound *round = get_round (desk, number);

  lv_handout_add_table (handout, "rllr");
  LV_HANDOUT_ADD_CELLS (handout, _ ("Table"), _ ("Player"), _ ("Opponent"),
                        lv_round_count_results (round) > 0 ? _ ("Result") : NULL);
  for (guint i = 0; i < round->pairings->len; i++)
    {
      const LvPairing *pairing = lv_round_get_pairing (round, i);
      gboolean is_bye = lv_pairing_is_bye (pairing);

      lv_handout_take_cell (handout, is_bye ? NULL : g_strdup_printf ("%d", pairing->table));
      lv_handout_take_cell (handout, dup_name_and_army (desk, pairing->players[0]));
      lv_handout_take_cell (handout, is_bye ? g_strdup (_ ("Bye"))
                                            : dup_name_and_army (desk, pairing->players[1]));
      lv_handout_take_cell (
          handout, lv_result_dup_text (&pairing->result, lv_desk_get_event (desk)->scoring));
    }
}

static void
add_table_heading (LvHandout *handout, guint number, const LvPairing *pairing)
{
  g_autofree char *heading =
      g_strdup_printf (_ ("Table %d · Round %u · %s"), pairing->table, number, handout->title);

  lv_handout_add (handout, LV_BLOCK_HEADING, heading);
}

/* With several lists, "7 / 8". */
static char *
dup_break_points (LvDesk *desk, int id)
{
  g_autoptr (GPtrArray) lists = lv_entrant_list_current (lv_desk_get_entrant (desk, id));
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < lists->len; i++)
    g_string_append_printf (
        text, "%s%d", i > 0 ? " / " : "",
        lv_report_get_strength (lv_submission_get_report (lists->pdata[i])).loses_at);
  return g_string_free (text, FALSE);
}

void
lv_papers_add_slips (LvHandout *handout, LvDesk *desk, guint number)
{
  const LvRound *round = get_round (desk, number);

  for (guint i = 0; i < lv_round_count_games (round); i++)
    {
      const LvPairing *pairing = lv_round_get_pairing (round, i);

      add_table_heading (handout, number, pairing);
      lv_handout_add_table (handout, "lrwwww");
      LV_HANDOUT_ADD_CELLS (handout, _ ("Player"), _ ("Loses at"), _ ("Units lost"), _ ("Won"),
                            _ ("Drew"), _ ("Initials"));
      for (guint seat = 0; seat < 2; seat++)
        {
          lv_handout_take_cell (handout, dup_name_and_army (desk, pairing->players[seat]));
          lv_handout_take_cell (handout, dup_break_points (desk, pairing->players[seat]));
          LV_HANDOUT_ADD_CELLS (handout, NULL, NULL, NULL, NULL);
        }
      lv_handout_add (handout, LV_BLOCK_CUT, "");
    }
}

/* Table sheets */

/* A list at the table, or a player who has none. */
typedef struct
{
  const char *player;
  const LvReport *report;
} Column;

static GArray *
list_columns (LvDesk *desk, const LvPairing *pairing)
{
  GArray *columns = g_array_new (FALSE, FALSE, sizeof (Column));

  for (guint seat = 0; seat < 2; seat++)
    {
      const LvEntrant *entrant = lv_desk_get_entrant (desk, pairing->players[seat]);
      g_autoptr (GPtrArray) lists = lv_entrant_list_current (entrant);

      for (guint i = 0; i < MAX (lists->len, 1); i++)
        g_array_append_vals (
            columns,
            &(Column){ entrant->name,
                       i < lists->len ? lv_submission_get_report (lists->pdata[i]) : NULL },
            1);
    }
  return columns;
}

static char *
dup_army (const LvReport *report, guint unused)
{
  g_autofree char *code = lv_report_dup_check_code (report);

  return g_strjoin (" · ", lv_label_get_army (report), code, report->roster->name, NULL);
}

static char *
dup_counter (const LvReport *report, guint index)
{
  return index < report->n_counters ? lv_label_dup_counter_value (&report->counters[index]) : NULL;
}

static char *
dup_reserve (const LvReport *report, guint index)
{
  if (index >= report->n_battles)
    return NULL;
  return g_strdup_printf (_ ("%d–%d units in reserve"), report->battles[index].min_units,
                          report->battles[index].max_units);
}

static char *
dup_division (const LvReport *report, guint index)
{
  if (index >= report->roster->n_divisions)
    return NULL;

  const LvDivisionReport *division = &report->divisions[index];
  g_autofree char *name = lv_label_dup_division (report, index);
  GString *text = g_string_new (name);

  for (guint i = 0; i < division->n_counters; i++)
    {
      g_autofree char *value = lv_label_dup_counter_value (&division->counters[i]);

      g_string_append_printf (text, " · %s %s",
                              lv_label_get_counter_name (report, &division->counters[i]), value);
    }
  return g_string_free (text, FALSE);
}

static void
add_row (LvHandout *handout, const GArray *columns, const char *label,
         char *(*dup_cell) (const LvReport *, guint), guint index)
{
  lv_handout_add_cell (handout, label);
  for (guint i = 0; i < columns->len; i++)
    {
      const LvReport *report = g_array_index (columns, Column, i).report;

      lv_handout_take_cell (handout, report != NULL ? dup_cell (report, index) : NULL);
    }
}

/* It shows the bounds of each reserve, but no saved plan: both players read it. */
static void
add_table_sheet (LvHandout *handout, const GArray *columns)
{
  g_autofree char *kinds = g_strnfill (1 + columns->len, 'l');
  const LvReport *model = NULL;
  guint n_divisions = 0;

  lv_handout_add_table (handout, kinds);
  lv_handout_add_cell (handout, NULL);
  for (guint i = 0; i < columns->len; i++)
    {
      const Column *column = &g_array_index (columns, Column, i);

      lv_handout_add_cell (handout, column->player);
      if (column->report != NULL)
        {
          model = column->report;
          n_divisions = MAX (n_divisions, model->roster->n_divisions);
        }
    }

  add_row (handout, columns, model != NULL ? _ ("Army") : _ ("No lists yet"), dup_army, 0);
  if (model == NULL)
    return;
  for (guint i = 0; i < model->n_counters; i++)
    if (model->counters[i].allowance == NULL)
      add_row (handout, columns, lv_label_get_counter_name (model, &model->counters[i]),
               dup_counter, i);
  for (guint i = 0; i < model->n_battles; i++)
    {
      const LvBattle *rule = model->battles[i].rule;
      g_autofree char *label =
          g_strjoin (" · ", lv_pack_name (model->pack, rule), rule->roll, NULL);

      add_row (handout, columns, label, dup_reserve, i);
    }
  for (guint i = 0; i < n_divisions; i++)
    add_row (handout, columns, i == 0 ? _ ("Divisions") : NULL, dup_division, i);
}

void
lv_papers_add_table_sheets (LvHandout *handout, LvDesk *desk, guint number)
{
  const LvRound *round = get_round (desk, number);

  for (guint i = 0; i < lv_round_count_games (round); i++)
    {
      g_autoptr (GArray) columns = list_columns (desk, lv_round_get_pairing (round, i));

      add_table_heading (handout, number, lv_round_get_pairing (round, i));
      add_table_sheet (handout, columns);
      lv_handout_add (handout, LV_BLOCK_CUT, "");
    }
}
