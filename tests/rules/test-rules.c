#include "core/engine/model/lv-edit.h"
#include "core/engine/rules/lv-choices.h"
#include "core/engine/rules/lv-defaults.h"
#include "core/engine/rules/lv-labels.h"
#include "core/engine/rules/lv-slots.h"
#include "core/io/lv-file.h"
#include "core/packs/lv-pack-stamp.h"
#include "tests/support/lv-test.h"

/* tests/cases goes through the command line, in tests/event. These are the engine's other edges. */

#define UNIT(type, grade) "<unit type='" type "' grade='" grade "'/>"
#define LINE UNIT ("line-infantry", "regular")
#define LIGHT UNIT ("light-infantry", "regular")
#define SMALL "<unit type='line-infantry' grade='regular' size='small'/>"
#define HORSE(grade) UNIT ("light-cavalry", grade)
#define DIVISION(id, type, units) "<division id='" id "' type='" type "'>" units "</division>"
#define LINE_WITH(units) DIVISION ("d1", "line", LINE LINE LIGHT units)
#define GUARD(id)                                                                                  \
  DIVISION (id, "guard", UNIT ("line-infantry", "elite") UNIT ("line-infantry", "elite"))

static LvReport *
check_with (const LvPack *pack, int limit, const char *divisions)
{
  g_autofree char *xml = g_strdup_printf (
      "<roster format='1' rules='321' army='russia' limit='%d'>%s</roster>", limit, divisions);
  g_autoptr (LvRoster) roster = lv_test_roster (xml);

  return lv_check (pack, NULL, roster);
}

static LvReport *
check (int limit, const char *divisions)
{
  return check_with (lv_pack_get_shipped ("321"), limit, divisions);
}

/* The shipped 321 pack with every @old in its file replaced. */
static LvPack *
alter (const char *old, const char *replacement)
{
  g_autoptr (GBytes) bytes = lv_file_read_shipped ("packs/321.livret-pack");
  g_autoptr (GString) xml = g_string_new (g_bytes_get_data (bytes, NULL));

  g_assert_cmpuint (g_string_replace (xml, old, replacement, 0), >, 0);
  return lv_test_pack (xml->str);
}

static void
assert_errors (const LvReport *report, const char *expected)
{
  g_autofree char *tags = lv_test_tags (report, LV_SEVERITY_ERROR);

  g_assert_cmpstr (tags, ==, expected);
  g_assert_cmpint (report->verdict, ==, *expected == '\0' ? LV_VERDICT_LEGAL : LV_VERDICT_ILLEGAL);
}

static void
test_findings (void)
{
  static const struct
  {
    const char *divisions;
    const char *tags;
    LvStanding standing;
    const char *words;
  } cases[] = {
    { "", "no-divisions", LV_STANDING_EARLIER, "at least 1 Division" },
    { DIVISION ("d1", "line", LINE LINE), "slot-too-few", LV_STANDING_RULING,
      "has 0 Light Infantry, but needs at least 1" },
    { LINE_WITH (LIGHT LIGHT), "slot-too-many", LV_STANDING_PUBLISHED, "at most 2" },
    { LINE_WITH (LINE LINE LINE), "slot-too-many", LV_STANDING_PROVISIONAL, "has 5 Line Infantry" },
    { DIVISION ("d1", "cossack", UNIT ("cossacks", "raw")), "division-too-small slot-too-few",
      LV_STANDING_EARLIER, "has 1 unit" },
    { GUARD ("a") GUARD ("b") GUARD ("c"), "too-many-divisions", LV_STANDING_PROVISIONAL,
      "Remove 2" },
    { LINE_WITH (HORSE ("regular")), "unit-not-allowed", LV_STANDING_PROVISIONAL,
      "no place for Light Cavalry" },
    { LINE_WITH (UNIT ("line-infantry", "elite")), "grade-not-allowed", LV_STANDING_PROVISIONAL,
      "Recruit, Regular or Veteran" },
    { DIVISION ("d1", "guard",
                UNIT ("line-infantry", "elite") UNIT ("line-infantry", "elite") LIGHT),
      "grade-not-allowed", LV_STANDING_RULING, "Make it Veteran" },
    { DIVISION ("d1", "cossack", UNIT ("cossacks", "raw") UNIT ("cossacks", "elite")),
      "grade-not-allowed", LV_STANDING_PROVISIONAL, "Make it Raw" },
    { LINE_WITH ("<unit type='sappers' grade='regular' size='large'/>"), "size-not-allowed",
      LV_STANDING_PROVISIONAL, "Large" },
    { LINE_WITH ("<unit type='sappers' grade='regular'><upgrade type='lances'/></unit>"),
      "upgrade-not-allowed", LV_STANDING_PROVISIONAL, "Lances" },
    { LINE_WITH ("<unit type='skirmishers' grade='regular'><upgrade type='rifles'/><upgrade "
                 "type='rifles'/></unit>"),
      "upgrade-not-allowed", LV_STANDING_PROVISIONAL, "more than once" },
    { LINE_WITH (UNIT ("line-infantery", "regular")), "unknown-entry", LV_STANDING_PROVISIONAL,
      "Did you mean “line-infantry”" },
    { DIVISION ("d1", "line", LINE LINE UNIT ("light-infantry", "old")), "unknown-entry",
      LV_STANDING_EARLIER, "no grade “old”" },
    { DIVISION ("d1", "navy", LINE LINE), "unknown-entry", LV_STANDING_PROVISIONAL,
      "no Division type “navy”" },
    { "<division id='d1' type='line' army='france'>" LINE LINE "</division>", "too-many-divisions",
      LV_STANDING_PROVISIONAL, "from France" },
    { DIVISION ("d1", "line", SMALL SMALL SMALL LIGHT), "too-many-small-units",
      LV_STANDING_PUBLISHED,
      "3 small units, but a 1000-point game allows 2 (one per 500 points). Make one standard or "
      "remove it." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LvReport) report = check (1000, cases[i].divisions);

      g_test_message ("%s", cases[i].divisions);
      assert_errors (report, cases[i].tags);

      const LvFinding *first = report->findings->pdata[0];
      g_assert_cmpint (first->standing, ==, cases[i].standing);
      lv_assert_contains (first->message, cases[i].words);
    }
}

static void
test_profiles (void)
{
  static const struct
  {
    const char *unit;
    int points, bases, falls_at;
    const char *morale;
  } cases[] = {
    { "<unit type='line-infantry' grade='recruit' size='small'/>", 18, 2, 1, "3" },
    { "<unit type='line-infantry' grade='recruit'/>", 30, 4, 2, "3" },
    { "<unit type='line-infantry' grade='recruit' size='large'/>", 42, 6, 3, "3" },
    { "<unit type='light-infantry' grade='veteran' size='small'><upgrade type='rifles'/></unit>",
      38, 2, 0, "4" },
    { "<unit type='foot-artillery' grade='raw' size='small'/>", 35, 2, 0, "2" },
    { "<unit type='heavy-cavalry' grade='elite' size='large'/>", 119, 6, 0, "5" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *division = g_strdup_printf (DIVISION ("d1", "line", "%s"), cases[i].unit);
      g_autoptr (LvReport) report = check (1000, division);
      const LvUnitReport *unit = &report->divisions[0].units[0];

      g_assert_cmpint (unit->points.value, ==, cases[i].points);
      g_assert_cmpint (unit->bases, ==, cases[i].bases);
      g_assert_cmpint (unit->falls_at, ==, cases[i].falls_at);
      g_assert_cmpstr (lv_subject_get_stat (&unit->is, report->pack, "morale"), ==,
                       cases[i].morale);
    }

  g_autoptr (LvPack) halved = alter ("amount=\"60\"", "amount=\"50\"");
  g_autoptr (LvReport) report = check_with (
      halved, 1000,
      DIVISION ("d1", "line", "<unit type='light-infantry' grade='regular' size='small'/>"));
  g_assert_cmpint (report->divisions[0].units[0].points.value, ==, 23);
}

/* What a ruling could change, as one string. */
static char *
summarise (const LvReport *report)
{
  g_autofree char *errors = lv_test_tags (report, LV_SEVERITY_ERROR);
  g_autofree char *warnings = lv_test_tags (report, LV_SEVERITY_WARNING);
  GString *text = g_string_new (NULL);

  g_string_printf (text, "[%s] [%s] units=%d reserve=%d", errors, warnings, report->unit_count,
                   report->reserve_units);
  for (guint i = 0; i < report->n_counters; i++)
    if (report->counters[i].number != NULL)
      g_string_append_printf (text, " %s=%d", report->counters[i].id,
                              report->counters[i].figure.value);
  return g_string_free (text, FALSE);
}

static void
test_every_ruling_is_a_setting (void)
{
  static const struct
  {
    const char *setting;
    int limit;
    const char *divisions;
    const char *ours;
    const char *opposite;
  } cases[] = {
    { "per-limit", 1000, LINE_WITH (SMALL), "[] []", "[too-many-small-units]" },
    { "round-down", 999, LINE_WITH (SMALL SMALL), "[too-many-small-units]", "[] []" },
    { "generals-apart", 1000, LINE_WITH (""), "units=3", "units=4" },
    { "support-units", 1000, LINE_WITH (UNIT ("sappers", "regular")), "units=4", "units=3" },
    { "jagers-compulsory", 1000, DIVISION ("d1", "line", LINE LINE), "[slot-too-few]", "[] []" },
    { "jagers-recruit", 1000, LINE_WITH (UNIT ("light-infantry", "recruit")), "[] []",
      "[grade-not-allowed]" },
    { "guard-jagers-veteran", 1000,
      DIVISION ("d1", "guard",
                UNIT ("line-infantry", "elite") UNIT ("line-infantry", "elite") LIGHT),
      "[grade-not-allowed]", "[] []" },
    { "bonus-recruits", 1000, DIVISION ("d1", "light-cavalry", HORSE ("recruit") HORSE ("regular")),
      "battle_bonus=1", "battle_bonus=0" },
    { "bonus-no-cossacks", 1000,
      DIVISION ("d1", "cossack", UNIT ("cossacks", "raw") UNIT ("cossacks", "raw")),
      "battle_bonus=0", "battle_bonus=1" },
    { "bonus-no-guns", 1000,
      DIVISION ("d1", "light-cavalry", HORSE ("regular") UNIT ("horse-artillery", "regular")),
      "battle_bonus=0", "battle_bonus=1" },
    { "one-objective", 400, LINE_WITH (""), "objectives=1", "objectives=0" },
    { "one-activation", 900, LINE_WITH (""), "reserve_activations=1", "reserve_activations=0" },
    { "reserve-skirmishers", 1000, LINE_WITH (UNIT ("skirmishers", "regular")), "reserve=4",
      "reserve=3" },
    { "reserve-flank", 1000,
      LINE_WITH ("") GUARD ("g") "<reserve battle='encounter' divisions='g' flank='g'/>", "[] []",
      "[reserve-too-small]" },
  };
  const LvPack *shipped = lv_pack_get_shipped ("321");

  g_assert_cmpuint (shipped->settings->len, ==, G_N_ELEMENTS (cases));
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LvPack) turned = lv_pack_copy (shipped);

      ((LvSetting *) lv_entries_find (turned->settings, cases[i].setting))->on = FALSE;
      lv_pack_seal (turned);

      g_autoptr (LvReport) ours = check (cases[i].limit, cases[i].divisions);
      g_autoptr (LvReport) opposite = check_with (turned, cases[i].limit, cases[i].divisions);
      g_autofree char *ours_text = summarise (ours);
      g_autofree char *opposite_text = summarise (opposite);

      lv_assert_contains (ours_text, cases[i].ours);
      lv_assert_contains (opposite_text, cases[i].opposite);
      g_assert_cmpstr (turned->fingerprint, !=, shipped->fingerprint);
    }
}

static void
test_reserve_plans (void)
{
  static const char *const cases[][2] = {
    { "<reserve battle='set' divisions=''/>", "" },
    { "<reserve battle='set' divisions='g'/>", "reserve-too-large" },
    { "<reserve battle='escalating' divisions='d1'/>", "reserve-too-small" },
    { "<reserve battle='escalating' divisions='d1 g'/>", "whole-army-in-reserve" },
    { "<reserve battle='siege' divisions='g'/>", "unknown-battle" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *body = g_strconcat (LINE_WITH ("") GUARD ("g"), cases[i][0], NULL);
      g_autoptr (LvReport) report = check (1000, body);
      g_autofree char *warnings = lv_test_tags (report, LV_SEVERITY_WARNING);

      assert_errors (report, "");
      g_assert_cmpstr (warnings, ==, cases[i][1]);
    }
}

static void
test_allowances_and_allies (void)
{
  g_autoptr (LvPack) guns = alter ("  <number id=\"battle_bonus\"",
                                   "<allowance id='too-many-guns' name='Batteries' counts='units' "
                                   "which='artillery' per='3' of='units'/>"
                                   "<allowance id='too-much-guard' name='Guard' counts='divisions' "
                                   "which='division:guard' per='1' of='divisions'/>"
                                   "<number id=\"battle_bonus\"");
  g_autoptr (LvReport) one_gun =
      check_with (guns, 1000, LINE_WITH (UNIT ("foot-artillery", "regular")) GUARD ("g"));
  g_autoptr (LvReport) two_guns = check_with (
      guns, 1000,
      LINE_WITH (UNIT ("foot-artillery", "regular") UNIT ("foot-artillery", "regular") LINE));
  g_autoptr (LvReport) guard_alone = check_with (guns, 1000, GUARD ("g"));

  assert_errors (one_gun, "");
  assert_errors (two_guns, "too-many-guns");
  assert_errors (guard_alone, "too-much-guard");

#define PRUSSIANS(id) "<division id='" id "' type='line' army='prussia'>" LINE LINE "</division>"
  g_autoptr (LvPack) allied = alter ("</army>", "<ally army='prussia' max='1'/></army>");
  g_autoptr (LvReport) one = check_with (allied, 1000, PRUSSIANS ("a"));
  g_autoptr (LvReport) two = check_with (allied, 1000, PRUSSIANS ("a") PRUSSIANS ("b"));

  assert_errors (one, "");
  assert_errors (two, "too-many-divisions");
  g_assert_cmpint (((const LvFinding *) two->findings->pdata[0])->division, ==, 1);
}

#define N_SLOTS 3
#define MOST_UNITS 7

static gboolean
can_be_filled (const LvDivisionType *type, const LvSlotSet *open, guint n, int *filled)
{
  gboolean possible = n == 0;

  for (guint i = 0; i < N_SLOTS; i++)
    {
      const LvSlot *slot = type->slots->pdata[i];

      if (n == 0)
        possible = possible && filled[i] >= slot->min && filled[i] <= slot->max;
      else if (!possible && (*open & (1U << i)))
        {
          filled[i]++;
          possible = can_be_filled (type, open + 1, n - 1, filled);
          filled[i]--;
        }
    }
  return possible;
}

static void
count_assigned (const LvDivisionType *type, const LvSlotSet *open, guint n, int *filled)
{
  int assigned[MOST_UNITS];

  lv_slots_assign (type, lv_pack_get_shipped ("321"), open, n, assigned);
  for (guint i = 0; i < n; i++)
    {
      g_assert_true (open[i] & (1U << assigned[i]));
      filled[assigned[i]]++;
    }
}

static void
test_overlapping_slots_equal_brute_force (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1812);
  guint legal = 0;

  for (guint round = 0; round < 5000; round++)
    {
      LvSlot slots[N_SLOTS] = { { NULL } };
      g_autoptr (GPtrArray) array = g_ptr_array_new ();
      LvDivisionType type = { .slots = array };
      LvSlotSet open[MOST_UNITS];
      LvSlotSet reversed[MOST_UNITS];
      guint n = g_rand_int_range (rand, 0, MOST_UNITS + 1);
      int filled[N_SLOTS] = { 0 };
      int filled_reversed[N_SLOTS] = { 0 };

      for (guint i = 0; i < N_SLOTS; i++)
        {
          slots[i].min = g_rand_int_range (rand, 0, 3);
          slots[i].max = slots[i].min + g_rand_int_range (rand, 0, 3);
          g_ptr_array_add (array, &slots[i]);
        }
      for (guint i = 0; i < n; i++)
        open[i] = reversed[n - 1 - i] = g_rand_int_range (rand, 1, 1 << N_SLOTS);

      count_assigned (&type, open, n, filled);
      count_assigned (&type, reversed, n, filled_reversed);
      g_assert_cmpmem (filled, sizeof filled, filled_reversed, sizeof filled);

      gboolean fits = can_be_filled (&type, open, 0, filled);
      g_assert_cmpint (fits, ==, can_be_filled (&type, open, n, (int[N_SLOTS]){ 0 }));
      legal += fits;
    }
  g_assert_cmpuint (legal, >, 500);
}

static void
test_fingerprint (void)
{
  const char *shipped = lv_pack_get_shipped ("321")->fingerprint;
  static const char *const harmless[][2] = {
    { "\"provisional\"", "\"user\"" },
    { "Line Infantry", "Musketeers" },
    { "\n  ", "\n\t" },
    { "\"regular veteran\"", "\"veteran  regular\"" },
    { "id=\"321\"", "id=\"mine\"" },
  };
  static const char *const decisive[][2] = {
    { "points=\"85\"", "points=\"86\"" },
    { "max=\"6\"", "max=\"7\"" },
    { "share=\"1/3\"", "share=\"1/4\"" },
    { "is=\"5\"", "is=\"4\"" },
    { "traits=\"cavalry cossack\"", "traits=\"cavalry\"" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (harmless); i++)
    {
      g_autoptr (LvPack) same = alter (harmless[i][0], harmless[i][1]);
      g_autoptr (LvPack) other = alter (decisive[i][0], decisive[i][1]);

      g_assert_cmpstr (same->fingerprint, ==, shipped);
      g_assert_cmpstr (other->fingerprint, !=, shipped);
    }

  /* Events and printed sheets hold these, so they may change only with the pack's values. */
  g_autoptr (LvReport) report = check (175, LINE_WITH (""));
  g_autofree char *code = lv_report_dup_check_code (report);
  g_assert_cmpstr (shipped, ==, "175e8e5a92a9");
  g_assert_cmpstr (code, ==, "CQ2X-48FA");
}

static char *
dup_code (int limit, const char *divisions)
{
  g_autoptr (LvReport) report = check (limit, divisions);

  return lv_report_dup_check_code (report);
}

static void
test_check_code (void)
{
  g_autofree char *code = dup_code (1000, LINE_WITH (UNIT ("sappers", "regular")) GUARD ("g"));
  g_autofree char *shuffled = dup_code (
      1000, GUARD ("x") "<division id='y' type='line' name='A' army='russia'><unit id='u' "
                        "type='sappers' grade='regular' size='small' name='B'/>" LIGHT LINE LINE
                        "</division><reserve battle='set' divisions='x'/><notes>C</notes>");
  g_autofree char *other_limit =
      dup_code (1001, LINE_WITH (UNIT ("sappers", "regular")) GUARD ("g"));
  g_autofree char *other_unit =
      dup_code (1000, LINE_WITH (UNIT ("sappers", "veteran")) GUARD ("g"));

  g_assert_cmpstr (code, ==, shuffled);
  g_assert_cmpstr (code, !=, other_limit);
  g_assert_cmpstr (code, !=, other_unit);
}

static void
test_provisional_goes_when_confirmed (void)
{
  g_autoptr (LvPack) confirmed = alter ("\"provisional\"", "\"user\"");
  g_autoptr (LvReport) ours = check (1000, LINE_WITH (""));
  g_autoptr (LvReport) theirs = check_with (confirmed, 100, LINE_WITH (""));

  g_assert_nonnull (lv_label_get_provisional_notice (ours));
  g_assert_null (lv_label_get_provisional_notice (theirs));
  g_assert_cmpint (((const LvFinding *) theirs->findings->pdata[0])->standing, ==,
                   LV_STANDING_USER);
}

static void
test_new_divisions_are_legal (void)
{
  const LvPack *pack = lv_pack_get_shipped ("321");
  guint count = 0;

  for (guint i = 0; i < pack->armies->len; i++)
    {
      const LvArmy *army = pack->armies->pdata[i];
      g_autoptr (LvRoster) empty = lv_roster_new_for_army (pack, army, 1000);

      for (guint j = 0; j < army->divisions->len; j++, count++)
        {
          g_autoptr (LvDivision) division =
              lv_division_new_default (pack, empty, army, army->divisions->pdata[j]);
          g_autoptr (LvRoster) roster = lv_roster_insert_division (empty, 0, division);
          g_autoptr (LvReport) report = lv_test_check (roster);

          assert_errors (report, "");
        }
    }
  g_assert_cmpuint (count, ==, 25);
}

static void
test_examples_are_legal (void)
{
  g_auto (GStrv) names = lv_file_list_shipped ("examples");

  g_assert_cmpuint (g_strv_length (names), ==, 7);
  for (guint i = 0; names[i] != NULL; i++)
    {
      *strrchr (names[i], '.') = '\0';

      g_autoptr (LvRoster) roster = lv_test_example (names[i]);
      g_autoptr (LvReport) report = lv_test_check (roster);

      g_assert_cmpuint (report->findings->len, ==, 0);
      g_assert_cmpint (report->points.value, >=, report->limit * 95 / 100);
    }
}

static void
assert_choices (const LvReport *report, guint unit, LvAspect aspect, const char *expected)
{
  g_autoptr (GPtrArray) choices = lv_choices_list (report, (LvPlace){ 0, unit }, aspect);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < choices->len; i++)
    {
      const LvUnitChoice *choice = choices->pdata[i];

      g_string_append_printf (text, "%s%s%s=%d", i > 0 ? " " : "", choice->taken ? "*" : "",
                              choice->id, choice->points);
    }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_choices (void)
{
  g_autoptr (LvReport) report = check (1000, LINE_WITH (UNIT ("sappers", "veteran")));

  assert_choices (report, 0, LV_ASPECT_GRADE, "recruit=30 *regular=40 veteran=50");
  assert_choices (report, 0, LV_ASPECT_SIZE, "small=24 *standard=40 large=56");
  assert_choices (report, 0, LV_ASPECT_UPGRADE, "");
  assert_choices (report, 2, LV_ASPECT_UPGRADE, "rifles=5");
  assert_choices (report, 3, LV_ASPECT_GRADE, "regular=25 *veteran=30");
  assert_choices (report, 3, LV_ASPECT_SIZE, "*standard=30");
  assert_choices (report, 3, LV_ASPECT_TYPE,
                  "line-infantry=50 light-infantry=55 skirmishers=15 *sappers=30 foot-artillery=50 "
                  "heavy-artillery=65");
}

static void
test_every_tag_is_explained (void)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

  for (LvTag tag = 0; tag < LV_N_TAGS; tag++)
    {
      g_assert_true (g_str_has_suffix (lv_tag_get_explanation (tag), "."));
      g_assert_true (g_hash_table_add (seen, (gpointer) lv_tag_get_explanation (tag)));
    }
}

static void
test_cases (void)
{
  static const struct
  {
    const char *division;
    int modifier;
  } cases[] = {
    { DIVISION ("d1", "cossack", UNIT ("cossacks", "raw") UNIT ("cossacks", "raw")), -1 },
    { DIVISION ("d1", "light-cavalry", UNIT ("cossacks", "raw") HORSE ("regular")), -2 },
    /* "Every unit is Cossacks" is not true of a Division with no units. */
    { DIVISION ("d1", "cossack", ""), -2 },
    { DIVISION ("d1", "line", ""), -3 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LvReport) report = check (1000, cases[i].division);
      const LvCounter *flank = lv_counters_find (report->divisions[0].counters,
                                                 report->divisions[0].n_counters, "flank_modifier");

      g_assert_cmpint (flank->figure.value, ==, cases[i].modifier);
    }
}

int
main (int argc, char **argv)
{
  lv_test_init (&argc, &argv);
  g_test_add_func ("/rules/findings", test_findings);
  g_test_add_func ("/rules/every-tag-is-explained", test_every_tag_is_explained);
  g_test_add_func ("/rules/cases", test_cases);
  g_test_add_func ("/rules/profiles", test_profiles);
  g_test_add_func ("/rules/every-ruling-is-a-setting", test_every_ruling_is_a_setting);
  g_test_add_func ("/rules/reserve-plans", test_reserve_plans);
  g_test_add_func ("/rules/allowances-and-allies", test_allowances_and_allies);
  g_test_add_func ("/rules/overlapping-slots", test_overlapping_slots_equal_brute_force);
  g_test_add_func ("/rules/check-code", test_check_code);
  g_test_add_func ("/rules/provisional-goes", test_provisional_goes_when_confirmed);
  g_test_add_func ("/rules/new-divisions", test_new_divisions_are_legal);
  g_test_add_func ("/rules/choices", test_choices);
  g_test_add_func ("/rules/examples", test_examples_are_legal);
  g_test_add_func ("/rules/fingerprint", test_fingerprint);
  return g_test_run ();
}
