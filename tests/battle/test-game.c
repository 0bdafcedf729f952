#include "core/engine/battle/lv-game.h"
#include "tests/support/lv-test.h"

#define RECRUITS(size) "<unit type='line-infantry' grade='recruit' size='" size "'/>"
#define SKIRMISHERS "<unit type='skirmishers' grade='regular'/>"
#define COSSACKS "<unit type='cossacks' grade='raw'/>"

/* 7 units, so the army loses at 3. The first Division breaks at 2. */
#define ARMY                                                                                       \
  "<roster format='1' rules='321' army='russia' limit='1000'>"                                     \
  "<division id='a' type='line'>" RECRUITS ("small") RECRUITS ("standard") RECRUITS ("large")      \
      SKIRMISHERS "</division>"                                                                    \
                  "<division id='b' type='cossack'>" COSSACKS COSSACKS "</division>"               \
                  "<division id='c' type='cossack'>" COSSACKS "</division></roster>"

static LvGame *
start (LvRoster *taken)
{
  g_autoptr (LvRoster) roster = taken;
  g_autoptr (LvReport) report = lv_test_check (roster);

  return lv_game_new (report, NULL);
}

static void
test_battles (void)
{
  static const char *const picked[] = { "set",       "set",        "encounter",
                                        "encounter", "escalating", "escalating" };
  g_autoptr (LvGame) game = start (lv_test_roster (ARMY));

  for (int die = 1; die <= LV_DIE_FACES; die++)
    g_assert_cmpstr (lv_game_find_battle (game->report, die)->rule->entry.id, ==, picked[die - 1]);
}

static void
test_recruits (void)
{
  g_autoptr (LvGame) game = start (lv_test_roster (ARMY));

  /* They have 2, 4 and 6 bases, and are raw from 1, 2 and 3. */
  for (int u = 0; u < 3; u++)
    {
      const LvGameUnit *unit = &game->divisions[0].units[u];
      LvPlace place = { 0, u };

      g_assert_false (lv_game_play (game, LV_MOVE_UNMARK, place));
      for (int marks = 1; marks <= 2 * (u + 1); marks++)
        {
          g_assert_true (lv_game_play (game, LV_MOVE_MARK, place));
          g_assert_cmpstr (unit->is.grade->entry.id, ==, marks > u ? "raw" : "recruit");
        }
      g_assert_false (lv_game_play (game, LV_MOVE_MARK, place));
      g_assert_false (unit->lost);
      while (unit->marks > u)
        g_assert_true (lv_game_play (game, LV_MOVE_UNMARK, place));
      g_assert_cmpstr (unit->is.grade->entry.id, ==, "recruit");
    }
}

static void
test_losses (void)
{
  static const struct
  {
    LvGameMove move;
    LvPlace place;
    int division_left, army_left;
  } steps[] = {
    { LV_MOVE_LOSE, { 0, 3 }, 2, 3 }, /* skirmishers do not count */
    { LV_MOVE_LOSE, { 0, 0 }, 1, 2 },
    { LV_MOVE_LOSE, { 0, 0 }, 1, 2 }, /* nor does a unit twice */
    { LV_MOVE_LOSE, { 0, 1 }, 0, 1 },
    { LV_MOVE_LOSE, { 1, 0 }, 0, 0 },
    { LV_MOVE_RESTORE, { 0, 1 }, 1, 1 },
    { LV_MOVE_LOSE, { 0, 4 }, 1, 1 }, /* there is no such unit */
  };
  g_autoptr (LvGame) game = start (lv_test_roster (ARMY));

  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      lv_game_play (game, steps[i].move, steps[i].place);
      g_assert_cmpint (lv_losses_count_left (game->divisions[0].losses), ==,
                       steps[i].division_left);
      g_assert_cmpint (lv_losses_count_left (game->losses), ==, steps[i].army_left);
    }
}

static void
test_reserves (void)
{
  g_autoptr (LvRoster) roster = lv_test_roster (ARMY);
  g_autoptr (LvReport) report = lv_test_check (roster);

  for (guint d = 1; d <= 2; d++)
    {
      g_autoptr (LvReport) before = report;
      g_autoptr (LvRoster) planned =
          lv_plan_post (before, lv_report_get_battle (before, "encounter"), d,
                        d == 1 ? LV_POST_RESERVE : LV_POST_FLANK);

      report = lv_test_check (planned);
    }

  g_autoptr (LvGame) game = lv_game_new (report, lv_report_get_battle (report, "encounter"));

  g_assert_false (lv_game_play (game, LV_MOVE_ARRIVE, (LvPlace){ 0 }));
  for (guint d = 1; d <= 2; d++)
    {
      g_assert_cmpint (lv_game_count_reserves (game), ==, 3 - d);
      g_assert_cmpint (lv_game_count_tries (game), ==, 1);
      g_assert_true (lv_game_play (game, LV_MOVE_ARRIVE, (LvPlace){ d }));
      g_assert_cmpint (lv_game_count_tries (game), ==, 0);
      g_assert_true (lv_game_play (game, LV_MOVE_NEXT_TURN, (LvPlace){ 0 }));
    }
  g_assert_cmpint (lv_game_count_tries (game), ==, 0);
}

static int
count_dice (const LvGame *game)
{
  g_autoptr (LvActivation) activation = lv_game_dup_activation (game);

  return activation->pool;
}

static void
test_hits (void)
{
  g_autoptr (LvGame) game = start (lv_test_roster (
      "<roster format='1' rules='faux-bar' army='any'><division id='a' type='division'>"
      "<unit type='cavalry' grade='raw'/><unit type='cavalry' grade='second-rate'/>"
      "<unit type='cavalry' grade='regular'/><unit type='cavalry' grade='elite'/>"
      "</division></roster>"));

  /* They bear 1 to 4 hits. */
  for (int u = 0; u < 4; u++)
    {
      const LvGameUnit *unit = &game->divisions[0].units[u];

      for (int hits = 1; hits <= u + 2; hits++)
        {
          g_assert_true (lv_game_play (game, LV_MOVE_MARK, (LvPlace){ 0, u }));
          g_assert_cmpint (unit->shaken, ==, hits == u + 2);
        }
      g_assert_cmpint (count_dice (game), ==, 6 - u);
      g_assert_true (lv_game_play (game, LV_MOVE_MARK, (LvPlace){ 0, u }));
      g_assert_true (unit->lost);
      g_assert_cmpint (count_dice (game), ==, 5 - u);
    }
  g_assert_cmpint (lv_losses_count_left (game->losses), ==, LV_UNLIMITED);
}

int
main (int argc, char **argv)
{
  lv_test_init (&argc, &argv);
  g_test_add_func ("/game/battles", test_battles);
  g_test_add_func ("/game/recruits", test_recruits);
  g_test_add_func ("/game/losses", test_losses);
  g_test_add_func ("/game/reserves", test_reserves);
  g_test_add_func ("/game/hits", test_hits);
  return g_test_run ();
}
