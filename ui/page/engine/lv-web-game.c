#include "core/engine/base/lv-i18n.h"
#include "core/engine/battle/lv-game.h"
#include "core/engine/rules/lv-labels.h"
#include "ui/page/engine/lv-web-engine.h"

/* Browsers store moves by these names. */
static const char *const move_names[LV_N_MOVES] = {
  [LV_MOVE_MARK] = "mark",
  [LV_MOVE_UNMARK] = "unmark",
  [LV_MOVE_LOSE] = "lose",
  [LV_MOVE_RESTORE] = "restore",
  [LV_MOVE_ARRIVE] = "arrive",
  [LV_MOVE_NEXT_TURN] = "next-turn",
  [LV_MOVE_LOSE_GENERAL] = "lose-general",
  [LV_MOVE_RESTORE_GENERAL] = "restore-general",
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

/* @number is the id of the pack's name for the limit. */
static void
set_losses (json_t *object, const LvPack *pack, const char *number, LvLosses losses,
            const char *close, const char *reached)
{
  int left = lv_losses_count_left (losses);
  json_t *json = json_object ();

  lv_web_set_taken (json, "count", g_strdup_printf (_ ("Losses: %d"), losses.lost));
  lv_web_set_taken (
      json, "limit",
      losses.limit > 0 ? g_strdup_printf (
          "%s\u00a0%d", lv_pack_name (pack, lv_entries_find (pack->numbers, number)), losses.limit)
                       : NULL);
  lv_json_set_text (json, "warning", left == 0 ? reached : left == 1 ? close : NULL);
  lv_json_set_boolean (json, "reached", left == 0);
  json_object_set_new (object, "losses", json);
}

static char *
dup_profile (const LvPack *pack, const LvGameUnit *unit)
{
  GString *profile = g_string_new (NULL);

  for (guint i = 0; i < pack->stats->len; i++)
    {
      const LvStat *stat = pack->stats->pdata[i];
      g_autofree char *value = lv_label_dup_stat (pack, &unit->is, stat);

      if (value == NULL)
        continue;
      if (profile->len > 0)
        g_string_append (profile, " · ");
      if (unit->kind == LV_MARKS_HITS && g_str_equal (stat->entry.id, LV_STAT_HITS))
        g_string_append_printf (profile,
                                LV_N ("Shaken at %d hit", "Shaken at %d hits", unit->max_marks),
                                unit->max_marks);
      else
        g_string_append_printf (profile, "%s\u00a0%s", lv_pack_name (pack, stat), value);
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

  lv_web_set_taken (json, "kind",
                    listed->unit->name ? lv_label_dup_unit_kind (report, listed) : NULL);
  lv_web_set_taken (json, "profile", dup_profile (report->pack, unit));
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

/* He can be lost only in a game that says what follows. */
static json_t *
describe_general (const LvGame *game, guint index)
{
  const LvPack *pack = game->report->pack;
  const char *name = game->report->roster->divisions[index]->general;
  const char *rule = lv_game_get_reminder (pack, LV_REMINDER_GENERALS);
  int turn = game->divisions[index].general_lost_in;

  if (name == NULL && rule == NULL)
    return json_null ();

  json_t *json = json_object ();

  lv_json_set_text (json, "name", name);
  lv_json_set_text (json, "rule", rule);
  /* Translators: said of a General. */
  lv_web_set_taken (json, "lost", turn > 0 ? g_strdup_printf (_ ("Lost in turn %d"), turn) : NULL);
  return json;
}

static void
describe_division (json_t *json, const LvGame *game, guint index)
{
  const LvDivisionReport *listed = &game->report->divisions[index];
  const LvGameDivision *division = &game->divisions[index];
  json_t *units = lv_web_add_array (json, "units");
  g_auto (GStrv) titles = lv_web_dup_unit_titles (game->report, index);

  lv_web_set_taken (json, "title", lv_label_dup_division (game->report, index));
  lv_web_set_taken (json, "held", dup_post (game, index));
  json_object_set_new (json, "general", describe_general (game, index));
  set_losses (json, game->report->pack, LV_NUMBER_BREAKS, division->losses,
              _ ("One loss from breaking"), C_ ("Division", "Broken"));
  for (guint u = 0; u < listed->division->n_units; u++)
    {
      json_t *unit = lv_web_append (units);

      lv_json_set_text (unit, "title", titles[u]);
      describe_unit (unit, game->report, &listed->units[u], &division->units[u]);
    }
}

static char *
dup_tries (const LvGame *game)
{
  int tries = lv_game_count_tries (game);

  if (tries < 0 || lv_game_count_reserves (game) == 0)
    return NULL;
  if (tries == 0)
    return g_strdup (_ ("No more Divisions may be tried this turn."));
  return g_strdup_printf (LV_N ("This turn you may still try to bring on %d Division.",
                                "This turn you may still try to bring on %d Divisions.", tries),
                          tries);
}

/* The army's number @id, with the @rule for its use as its note. */
static json_t *
describe_rule (const LvReport *report, const char *id, const char *rule)
{
  const LvCounter *counter = lv_counters_find (report->counters, report->n_counters, id);

  if (counter == NULL || rule == NULL)
    return json_null ();

  json_t *json = json_object ();

  lv_web_describe_counter (json, report, counter);
  lv_json_set_text (json, "note", rule);
  return json;
}

static json_t *
describe_objectives (const LvReport *report)
{
  return describe_rule (report, LV_NUMBER_OBJECTIVES,
                        lv_game_get_reminder (report->pack, LV_REMINDER_OBJECTIVES));
}

json_t *
lv_web_describe_briefing (const LvReport *report)
{
  return json_pack ("[o, o]",
                    describe_rule (report, LV_NUMBER_BONUS,
                                   _ ("Add it to your roll for the advantage before the battle.")),
                    describe_objectives (report));
}

json_t *
lv_web_describe_game (const LvReport *report, const char *battle, const json_t *moves)
{
  g_autoptr (LvGame) game =
      lv_game_new (report, battle != NULL ? lv_report_get_battle (report, battle) : NULL);
  json_t *json = json_object ();
  json_t *divisions = lv_web_add_array (json, "divisions");

  for (gsize i = 0; i < json_array_size (moves); i++)
    play (game, json_array_get (moves, i));

  g_autoptr (LvActivation) activation = lv_game_dup_activation (game);

  lv_web_set_taken (json, "turn", g_strdup_printf (_ ("Turn %d"), game->turn));
  lv_json_set_text (json, "battle",
                    game->battle ? lv_pack_name (report->pack, game->battle->rule) : NULL);
  set_losses (json, report->pack, LV_NUMBER_LOSES, game->losses, _ ("One loss from defeat"),
              _ ("The army has lost"));
  lv_web_set_taken (
      json, "pool",
      activation ? g_strdup_printf (LV_N ("%d die", "%d dice", activation->pool), activation->pool)
                 : NULL);
  lv_web_set_taken (json, "dice", activation ? lv_activation_dup_pool (activation) : NULL);
  lv_json_set_boolean (json, "ruled", activation && activation->standing == LV_STANDING_RULING);
  lv_web_set_taken (json, "tries", dup_tries (game));
  json_object_set_new (json, "objectives", describe_objectives (report));
  for (guint d = 0; d < report->roster->n_divisions; d++)
    describe_division (lv_web_append (divisions), game, d);
  return json;
}
