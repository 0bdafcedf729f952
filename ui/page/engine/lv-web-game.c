#include "core/engine/base/lv-i18n.h"
#include "core/engine/battle/lv-game.h"
#include "core/engine/rules/lv-labels.h"
#include "ui/page/engine/lv-web-engine.h"

/* Browsers store moves by these names. */
static const char *const move_names[LV_N_MOVES] = {
  [LV_MOVE_MARK] = "mark",       [LV_MOVE_UNMARK] = "unmark", [LV_MOVE_LOSE] = "lose",
  [LV_MOVE_RESTORE] = "restore", [LV_MOVE_ARRIVE] = "arrive", [LV_MOVE_NEXT_TURN] = "next-turn",
};

static void
play (LvGame *game, const json_t *move)
{
  LvPlace place;

  lv_web_read_place (game->report->roster, move, &place);
  for (LvGameMove kind = 0; kind < LV_N_MOVES; kind++)
    if (g_strcmp0 (move_names[kind], lv_json_get_text (move, "do")) == 0)
      lv_game_play (game, kind, place);
}

static void
set_losses (json_t *object, LvLosses losses, const char *close, const char *reached)
{
  int left = lv_losses_count_left (losses);
  json_t *json = json_object ();

  lv_web_set_taken (json, "count",
                    losses.limit > 0
                        ? g_strdup_printf (_ ("Losses: %d of %d"), losses.lost, losses.limit)
                        : g_strdup_printf (_ ("Losses: %d"), losses.lost));
  lv_json_set_text (json, "warning", left == 0 ? reached : left == 1 ? close : NULL);
  lv_json_set_boolean (json, "reached", left == 0);
  json_object_set_new (object, "losses", json);
}

static char *
dup_profile (const LvPack *pack, const LvSubject *unit)
{
  GString *profile = g_string_new (NULL);

  for (guint i = 0; i < pack->stats->len; i++)
    {
      g_autofree char *value = lv_label_dup_stat (pack, unit, pack->stats->pdata[i]);

      if (value != NULL)
        g_string_append_printf (profile, "%s%s\u00a0%s", profile->len > 0 ? " · " : "",
                                lv_pack_name (pack, pack->stats->pdata[i]), value);
    }
  return g_string_free (profile, FALSE);
}

static char *
dup_state (const LvPack *pack, const LvUnitReport *listed, const LvGameUnit *unit)
{
  if (unit->lost)
    return g_strdup (C_ ("unit", "Lost"));
  if (unit->shaken)
    return g_strdup (C_ ("unit", "Shaken"));
  if (unit->is.grade != listed->is.grade)
    /* Translators: %s is a grade. */
    return g_strdup_printf (_ ("Counts as %s"), lv_pack_name (pack, unit->is.grade));
  return NULL;
}

static void
describe_unit (json_t *json, const LvReport *report, const LvUnitReport *listed,
               const LvGameUnit *unit)
{
  static const char *const kinds[] = { [LV_MARKS_DISORDER] = "disorder", [LV_MARKS_HITS] = "hits" };

  lv_web_set_taken (json, "title", lv_label_dup_unit (report, listed));
  lv_web_set_taken (json, "kind",
                    listed->unit->name ? lv_label_dup_unit_kind (report, listed) : NULL);
  lv_web_set_taken (json, "profile", dup_profile (report->pack, &unit->is));
  lv_web_set_taken (json, "state", dup_state (report->pack, listed, unit));
  lv_json_set_int (json, "symbol", unit->is.type ? unit->is.type->symbol : LV_SYMBOL_OTHER);
  lv_json_set_text (json, "markKind", kinds[unit->kind]);
  lv_json_set_int (json, "marks", unit->marks);
  lv_json_set_int (json, "maxMarks", unit->max_marks);
  lv_json_set_boolean (json, "canMark",
                       !unit->lost && (unit->shaken || unit->marks < unit->max_marks));
  lv_json_set_boolean (json, "lost", unit->lost);
}

static char *
dup_post (const LvGame *game, guint index)
{
  const LvCounter *flank = lv_plan_get_flank_number (game->report, index);
  g_autofree char *modifier = flank != NULL ? lv_label_dup_counter_value (flank) : NULL;

  if (game->divisions[index].post == LV_POST_TABLE)
    return NULL;
  if (game->divisions[index].post == LV_POST_RESERVE || flank == NULL)
    return g_strdup (_ ("In reserve"));
  return g_strdup_printf ("%s %s", lv_label_get_counter_name (game->report, flank), modifier);
}

static void
describe_division (json_t *json, const LvGame *game, guint index)
{
  const LvDivisionReport *listed = &game->report->divisions[index];
  const LvGameDivision *division = &game->divisions[index];
  json_t *units = lv_web_add_array (json, "units");

  lv_web_set_taken (json, "title", lv_label_dup_division (game->report, index));
  lv_web_set_taken (json, "held", dup_post (game, index));
  set_losses (json, division->losses, _ ("One loss from breaking"), C_ ("Division", "Broken"));
  for (guint u = 0; u < listed->division->n_units; u++)
    describe_unit (lv_web_append (units), game->report, &listed->units[u], &division->units[u]);
}

json_t *
lv_web_describe_game (const LvReport *report, const char *battle, const json_t *moves)
{
  g_autoptr (LvGame) game =
      lv_game_new (report, battle != NULL ? lv_report_get_battle (report, battle) : NULL);
  json_t *json = json_object ();
  json_t *divisions = lv_web_add_array (json, "divisions");
  json_t *notes = lv_web_add_array (json, "notes");

  for (gsize i = 0; i < json_array_size (moves); i++)
    play (game, json_array_get (moves, i));

  g_autoptr (LvActivation) activation = lv_game_dup_activation (game);
  int tries = lv_game_count_tries (game);

  lv_web_set_taken (json, "turn", g_strdup_printf (_ ("Turn %d"), game->turn));
  lv_json_set_text (json, "battle",
                    game->battle ? lv_pack_name (report->pack, game->battle->rule) : NULL);
  set_losses (json, game->losses, _ ("One loss from defeat"), _ ("The army has lost"));
  lv_web_set_taken (
      json, "pool",
      activation ? g_strdup_printf (LV_N ("%d die", "%d dice", activation->pool), activation->pool)
                 : NULL);
  if (activation != NULL)
    json_array_append_new (notes, lv_web_take_text (lv_activation_dup_pool (activation)));
  if (tries > 0)
    json_array_append_new (
        notes, lv_web_take_text (g_strdup_printf (
                   LV_N ("You may try to bring on %d Division from the reserve.",
                         "You may try to bring on %d Divisions from the reserve.", tries),
                   tries)));
  for (guint d = 0; d < report->roster->n_divisions; d++)
    describe_division (lv_web_append (divisions), game, d);
  return json;
}
