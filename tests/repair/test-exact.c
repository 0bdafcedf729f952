/* The optimiser against brute force, on small seeded packs with overlapping slots, allowances,
 * event caps, locks and collections. The searches here know nothing of the integer program: they
 * make lists and ask the check. */

#include "core/collection/lv-packing.h"
#include "core/packs/lv-pack-stamp.h"
#include "core/solve/lv-mend.h"
#include "core/solve/lv-spend.h"
#include "tests/support/lv-test.h"

#define MAX_DIVISIONS 4
#define MAX_UNITS 12
#define N_TYPES 2 /* of unit, and of Division */
#define MOST_HARM 42

static const char *const types[] = { "foot", "horse" };
static const char *const grades[] = { "green", "crack" };
static const char *const sizes[] = { "standard", "weak" };
static const char *const division_types[] = { "first", "second" };

static GRand *dice;

static int
roll (int least, int most)
{
  return g_rand_int_range (dice, least, most + 1);
}

static void
append_slot (GString *xml, int min)
{
  static const char *const slot_types[] = { "foot", "horse", "foot horse" };
  static const char *const slot_grades[] = { "green", "crack", "green crack", "green crack" };
  int max = MAX (min + roll (0, 1), 1);
  const char *taken = slot_types[roll (0, 2)];

  g_string_append_printf (xml, "<slot min='%d' max='%d' types='%s' grades='%s'/>", min, max, taken,
                          slot_grades[roll (0, 3)]);
}

/* Only foot can be weak. */
static LvPack *
random_pack (void)
{
  static const char *const allowances[] = {
    "counts='units' which='size:weak' per='100' of='points'",
    "counts='units' which='grade:crack' per='2' of='units'",
    "counts='units' which='type:horse' per='70' of='points'",
    "counts='divisions' which='division:second' per='1' of='divisions'",
  };
  g_autoptr (GString) xml =
      g_string_new ("<pack format='1' id='tiny' game='tiny' version='1' name='Tiny' points='yes'>"
                    "<grade id='green' name='Green' usual='yes'/><grade id='crack' name='Crack'/>"
                    "<size id='weak' name='Weak' bases='2' pricing='flat' amount='-7'/>"
                    "<size id='standard' name='Standard' bases='4' amount='100'/>");

  for (guint i = 0; i < N_TYPES; i++)
    {
      int price = 5 * roll (5, 8);

      g_string_append_printf (xml,
                              "<unit-type id='%s' name='%s' %s><price grade='green' points='%d'/>"
                              "<price grade='crack' points='%d'/></unit-type>",
                              types[i], types[i], i > 0 ? "bases='3'" : "", price,
                              price + 5 * roll (1, 3));
    }
  g_string_append_printf (
      xml,
      "<commander><price points='10'/></commander><general><price points='15'/></general>"
      "<organisation min-divisions='1' min-units='2' units='!general' %s/>",
      roll (0, 1) ? "spent-if='yes'" : "round-up-if='yes'");
  g_string_append_printf (xml, "<allowance id='few' name='Few' %s/><army id='a' name='A'>",
                          allowances[roll (0, 3)]);
  for (guint i = 0; i < N_TYPES; i++)
    {
      g_string_append_printf (xml, "<division-type id='%s' name='%s' %s>", division_types[i],
                              division_types[i], roll (0, 2) == 0 ? "max='1'" : "");
      append_slot (xml, roll (1, 2));
      append_slot (xml, roll (0, 1));
      g_string_append (xml, "</division-type>");
    }
  g_string_append (xml, "</army></pack>");
  return lv_test_pack (xml->str);
}

static LvTerms *
random_terms (int limit)
{
  static const LvCap caps[] = {
    { LV_CAP_GRADE, "crack", NULL, 1 },    { LV_CAP_UNIT_TYPE, "horse", NULL, 1 },
    { LV_CAP_DIVISION, "first", NULL, 1 }, { LV_CAP_DIVISION, "second", NULL, 0 },
    { LV_CAP_UNIT_TYPE, "foot", NULL, 3 },
  };
  guint n_caps = roll (0, 2);

  return lv_terms_new (&(LvTerms){ .limit = limit, .caps = caps + roll (0, 3), .n_caps = n_caps });
}

/* A list being tried. Kinds number the six sorts of unit that a pack has. */

#define N_KINDS 6

typedef struct
{
  const LvReport *start;
  int division_types[MAX_DIVISIONS]; /* -1 where there is none */
  int kinds[MAX_UNITS];
  int homes[MAX_UNITS];
  guint n_units;
} Trial;

static LvUnit
get_kind (int kind)
{
  static const char *const none[] = { NULL };

  return (LvUnit){ .type = types[kind / 4],
                   .grade = grades[kind % 2],
                   .size = sizes[kind / 2 == 1],
                   .upgrades = none };
}

static LvReport *
check_trial (const Trial *self)
{
  g_autoptr (GPtrArray) divisions =
      g_ptr_array_new_with_free_func ((GDestroyNotify) lv_division_unref);
  LvRoster draft = *self->start->roster;

  for (int d = 0; d < MAX_DIVISIONS; d++)
    {
      g_autoptr (GPtrArray) units = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_unit_unref);

      if (self->division_types[d] < 0)
        continue;
      for (guint i = 0; i < self->n_units; i++)
        {
          LvUnit unit = get_kind (self->kinds[i]);

          if (self->homes[i] == d)
            g_ptr_array_add (units, lv_unit_new (&unit));
        }
      g_ptr_array_add (divisions, lv_division_new (&(LvDivision){
                                      .id = "d",
                                      .type = division_types[self->division_types[d]],
                                      .units = (LvUnit *const *) units->pdata,
                                      .n_units = units->len }));
    }
  draft.divisions = (LvDivision *const *) divisions->pdata;
  draft.n_divisions = divisions->len;

  g_autoptr (LvRoster) roster = lv_roster_new (&draft);
  return lv_check_again (self->start, roster);
}

static Trial
with_unit (Trial trial, int home, int kind)
{
  trial.homes[trial.n_units] = home;
  trial.kinds[trial.n_units++] = kind;
  return trial;
}

static const LvDivisionType *
get_division_type (const Trial *self, int type)
{
  return self->start->army->divisions->pdata[type];
}

/* Whether a slot of the Division takes the kind at all. Without that no list is legal. */
static gboolean
has_place (const Trial *self, int home, int kind)
{
  const LvPack *pack = self->start->pack;

  return self->division_types[home] >= 0
         && lv_slots_find (get_division_type (self, self->division_types[home]), pack,
                           pack->types->pdata[kind / 4], pack->grades->pdata[kind % 2])
                != 0;
}

/* Building */

typedef struct
{
  int points;
  int disproportion;
  int units;
} Score;

static Score
score (const LvReport *report)
{
  int backbone = 0;

  for (guint i = 0; i < report->roster->n_divisions; i++)
    if (g_str_equal (report->roster->divisions[i]->type, division_types[0]))
      backbone += report->divisions[i].unit_count;
  return (Score){ report->points.value, MAX (report->unit_count - 2 * backbone + 1, 0) / 2,
                  report->unit_count };
}

static gboolean
is_better (Score a, Score b)
{
  if (a.points != b.points)
    return a.points > b.points;
  return a.disproportion != b.disproportion ? a.disproportion < b.disproportion : a.units > b.units;
}

static gboolean
is_owned (const LvCollection *collection, const LvReport *report)
{
  int used[N_TYPES] = { 0 };

  for (guint d = 0; collection != NULL && d < report->roster->n_divisions; d++)
    for (guint u = 0; u < report->roster->divisions[d]->n_units; u++)
      {
        const LvUnitReport *unit = &report->divisions[d].units[u];
        guint type = g_str_equal (unit->unit->type, types[1]);
        const LvHolding *holding = &collection->holdings[type];

        if (++used[type] > holding->count
            || (type == 0 && holding->bases != 0 && unit->bases != holding->bases))
          return FALSE;
      }
  return TRUE;
}

static gboolean
could_be_legal (const LvReport *report, int last_division)
{
  for (guint i = 0; i < report->findings->len; i++)
    {
      const LvFinding *finding = report->findings->pdata[i];

      if (finding->tag == LV_TAG_OVER_LIMIT || finding->tag == LV_TAG_SLOT_TOO_MANY
          || (finding->tag == LV_TAG_DIVISION_TOO_SMALL && finding->division < last_division)
          || (finding->tag == LV_TAG_SLOT_TOO_FEW && finding->division < last_division))
        return FALSE;
    }
  return TRUE;
}

/* Tries every list that grows from @trial at its end. */
static void
build_all (Trial trial, int home, int least_kind, const LvCollection *collection, Score *best)
{
  g_autoptr (LvReport) report = check_trial (&trial);

  if (!could_be_legal (report, home) || !is_owned (collection, report))
    return;
  if (report->verdict == LV_VERDICT_LEGAL && is_better (score (report), *best))
    *best = score (report);

  for (int kind = least_kind; home >= 0 && kind < N_KINDS; kind++)
    if (has_place (&trial, home, kind))
      build_all (with_unit (trial, home, kind), home, kind, collection, best);
  if (home >= 0 && report->divisions[home].unit_count < 2)
    return;
  for (int type = home >= 0 ? trial.division_types[home] : 0; type < N_TYPES; type++)
    {
      Trial larger = trial;

      g_assert_cmpint (home + 1, <, MAX_DIVISIONS);
      larger.division_types[home + 1] = type;
      build_all (larger, home + 1, 0, collection, best);
    }
}

static void
test_build (void)
{
  guint n_cases = g_test_thorough () ? 1500 : 30;
  guint n_possible = 0;

  g_rand_set_seed (dice, 1805);
  for (guint n = 0; n < n_cases; n++)
    {
      g_autoptr (LvPack) pack = random_pack ();
      g_autoptr (LvTerms) terms = random_terms (roll (90, 200));
      g_autoptr (LvRoster) empty =
          lv_roster_new_for_army (pack, pack->armies->pdata[0], terms->limit);
      g_autoptr (LvReport) start = lv_check (pack, terms, empty);
      LvHolding holdings[N_TYPES] = { { NULL, types[0] }, { NULL, types[1] } };

      holdings[0].count = roll (1, 4);
      holdings[0].bases = 2 * roll (0, 2);
      holdings[1].count = roll (0, 3);

      g_autoptr (LvCollection) collection = n % 2 ? lv_collection_new (holdings, N_TYPES) : NULL;
      g_autoptr (LvRepair) built =
          lv_build (start, LV_WISH_MOST_UNITS, &(LvBounds){ collection }, NULL, NULL);
      g_autoptr (GPtrArray) offers = lv_fill (start, &(LvBounds){ collection }, NULL, NULL);
      Score best = { 0 };

      g_test_message ("Case %u", n);
      build_all ((Trial){ start, { -1, -1, -1, -1 } }, -1, 0, collection, &best);
      g_assert_cmpint (built != NULL, ==, best.points > 0);
      g_assert_cmpint (offers != NULL, ==, best.points > 0);
      if (built == NULL)
        continue;

      g_autoptr (LvReport) after = lv_check_again (start, built->roster);
      g_assert_cmpint (after->verdict, ==, LV_VERDICT_LEGAL);
      g_assert_true (is_owned (collection, after));
      g_assert_cmpint (after->points.value, ==, best.points);
      g_assert_cmpint (score (after).disproportion, ==, best.disproportion);
      g_assert_cmpint (after->unit_count, ==, best.units);
      g_assert_cmpint (start->points.value + ((LvOffer *) offers->pdata[0])->repair->points.value,
                       ==, best.points);
      n_possible++;
    }
  g_assert_cmpuint (n_possible * 2, >, n_cases);
  g_assert_cmpuint (n_possible, <, n_cases);
}

/* Mending. Each of these tries every choice that leaves some of the harm @left, and lowers *@least
 * to the harm of any legal list. */

#define PURPOSE LV_PURPOSE_FEWER_EDITS

static gboolean
is_locked (const Trial *self, int home)
{
  const LvRoster *roster = self->start->roster;

  return home < (int) roster->n_divisions && roster->divisions[home]->locked;
}

static void
add_all (Trial trial, int first, int harm, int *least)
{
  const LvPack *pack = trial.start->pack;

  if (harm >= *least)
    return;

  g_autoptr (LvReport) report = check_trial (&trial);
  if (report->verdict == LV_VERDICT_LEGAL)
    *least = harm;
  if (!could_be_legal (report, -1))
    return;

  for (int i = first; i < MAX_DIVISIONS * N_KINDS; i++)
    {
      int home = i / N_KINDS;
      LvUnit kind = get_kind (i % N_KINDS);

      if (!has_place (&trial, home, i % N_KINDS) || is_locked (&trial, home))
        continue;

      LvSubject unit = { LV_SUBJECT_UNIT,
                         trial.start->army,
                         get_division_type (&trial, trial.division_types[home]),
                         FALSE,
                         lv_entries_find (pack->types, kind.type),
                         lv_entries_find (pack->grades, kind.grade),
                         lv_entries_find (pack->sizes, kind.size),
                         kind.upgrades };
      add_all (with_unit (trial, home, i % N_KINDS), i,
               harm + lv_harm_of_addition (PURPOSE, pack, &unit), least);
    }
}

static void
post_all (Trial trial, LvPlace place, int harm, int *least)
{
  const LvRoster *roster = trial.start->roster;

  if (harm >= *least)
    return;
  if (place.division == roster->n_divisions)
    {
      add_all (trial, 0, harm, least);
      return;
    }

  const LvUnit *unit = lv_roster_get_unit (roster, place);
  gboolean frozen = unit->locked || is_locked (&trial, (int) place.division);
  LvPlace next = place.unit + 1 < roster->divisions[place.division]->n_units
                     ? (LvPlace){ place.division, place.unit + 1 }
                     : (LvPlace){ place.division + 1, 0 };

  for (int home = 0; home < MAX_DIVISIONS; home++)
    for (int kind = 0; kind < N_KINDS; kind++)
      {
        LvUnit is = get_kind (kind);
        gboolean moves = home != (int) place.division;
        int added = lv_harm_of_change (trial.start->pack, unit, &is)
                    + (moves ? lv_harm_of_transfer (unit) : 0);

        if (g_str_equal (is.type, unit->type) && has_place (&trial, home, kind)
            && !(added > 0 && (frozen || is_locked (&trial, home))))
          post_all (with_unit (trial, home, kind), next, harm + added, least);
      }
  if (!frozen)
    post_all (trial, next, harm + lv_harm_of_removal (PURPOSE, trial.start, place.division, unit),
              least);
}

static gboolean
could_convert (const Trial *self, const LvDivisionReport *division, int type)
{
  for (guint i = 0; i < division->division->n_units; i++)
    if (lv_slots_find (get_division_type (self, type), self->start->pack,
                       division->units[i].is.type, NULL)
        == 0)
      return FALSE;
  return TRUE;
}

static void
mend_all (Trial trial, guint home, int harm, int *least)
{
  const LvReport *start = trial.start;

  if (harm >= *least)
    return;
  if (home == MAX_DIVISIONS)
    {
      post_all (trial, (LvPlace){ 0, 0 }, harm, least);
      return;
    }

  const LvDivisionReport *was = home < start->roster->n_divisions ? &start->divisions[home] : NULL;
  for (int type = -1; type < N_TYPES; type++)
    {
      LvMoveKinds move = was == NULL ? (type < 0 ? 0 : LV_MOVE_ADD_DIVISION)
                         : type < 0  ? LV_MOVE_REMOVE_DIVISION
                         : get_division_type (&trial, type) != was->is.division
                             ? LV_MOVE_CONVERT_DIVISION
                             : 0;

      if ((move != 0 && is_locked (&trial, (int) home))
          || (move == LV_MOVE_CONVERT_DIVISION && !could_convert (&trial, was, type)))
        continue;
      trial.division_types[home] = type;
      mend_all (trial, home + 1,
                harm
                    + (move != 0
                           ? lv_harm_to_division (PURPOSE, move, was != NULL ? was->division : NULL)
                           : 0),
                least);
    }
}

static LvRoster *
random_roster (int limit)
{
  g_autoptr (GString) xml = g_string_new (NULL);

  g_string_append_printf (xml, "<roster format='2' rules='tiny' army='a' limit='%d'>", limit);
  for (int d = roll (1, 2); d > 0; d--)
    {
      const char *type = division_types[roll (0, 1)];

      g_string_append_printf (xml, "<division id='d%d' type='%s' %s>", d, type,
                              roll (0, 11) == 0 ? "locked='yes'" : "");
      for (int u = roll (1, 3); u > 0; u--)
        {
          static const char *const marks[] = {
            "", "", "", "", "name='N'", "name='M'", "locked='yes'"
          };
          LvUnit kind = get_kind (roll (0, N_KINDS - 1));

          g_string_append_printf (xml, "<unit id='u%d%d' type='%s' grade='%s' size='%s' %s/>", d, u,
                                  kind.type, kind.grade, kind.size, marks[roll (0, 6)]);
        }
      g_string_append (xml, "</division>");
    }
  g_string_append (xml, "</roster>");
  return lv_test_roster (xml->str);
}

static void
assert_locks_and_types_kept (const LvRoster *before, const LvRoster *after)
{
  for (guint d = 0; d < before->n_divisions; d++)
    {
      const LvDivision *division = before->divisions[d];
      int index = lv_roster_find_division (after, division->id);

      g_assert_true (!division->locked
                     || (index >= 0 && lv_division_equal (division, after->divisions[index])));
      for (guint u = 0; u < division->n_units; u++)
        {
          const LvUnit *unit = division->units[u];
          LvPlace place;
          gboolean kept = lv_roster_find_unit (after, unit->id, &place);

          g_assert_true (!kept
                         || g_str_equal (lv_roster_get_unit (after, place)->type, unit->type));
          g_assert_true (!unit->locked
                         || (kept && (int) place.division == index
                             && lv_unit_equal (lv_roster_get_unit (after, place), unit)));
        }
    }
}

static void
test_mend (void)
{
  guint n_cases = g_test_thorough () ? 3000 : 70;
  guint n_compared = 0;

  g_rand_set_seed (dice, 1806);
  for (guint n = 0; n < n_cases; n++)
    {
      g_autoptr (LvPack) pack = random_pack ();
      g_autoptr (LvTerms) terms = random_terms (roll (110, 260));
      g_autoptr (LvRoster) roster = random_roster (terms->limit);
      g_autoptr (LvReport) start = lv_check (pack, terms, roster);
      g_autoptr (LvModel) model = lv_model_new (start, &(LvModelOptions){ PURPOSE });
      LvOutcome outcome = lv_mend (model);
      int harm =
          outcome == LV_OUTCOME_BEST ? lv_program_get_row (model->program, model->harm) : G_MAXINT;
      int least = MIN (harm, MOST_HARM) + 1;

      g_test_message ("Case %u", n);
      g_assert_true (outcome == LV_OUTCOME_BEST || outcome == LV_OUTCOME_IMPOSSIBLE);
      mend_all ((Trial){ start }, 0, 0, &least);
      g_assert_cmpint (least, ==, MIN (harm, MOST_HARM + 1));
      if (outcome != LV_OUTCOME_BEST)
        continue;

      g_autoptr (LvReport) after = lv_model_read (model);
      g_assert_nonnull (after);
      g_assert_cmpint (after->verdict, ==, LV_VERDICT_LEGAL);
      assert_locks_and_types_kept (roster, after->roster);
      n_compared += harm > 0 && harm <= MOST_HARM;
    }
  g_test_message ("%u of %u lists needed edits that brute force could reach", n_compared, n_cases);
  g_assert_cmpuint (n_compared * 3, >, n_cases);
}

/* Reaching the limit */

static LvReport *
check_with_limit (const LvRoster *roster, guint n_divisions, int limit)
{
  LvRoster draft = *roster;

  draft.n_divisions = n_divisions;
  draft.n_plans = 0;
  draft.limit = limit;

  g_autoptr (LvRoster) changed = lv_roster_new (&draft);
  return lv_test_check (changed);
}

/* A random list that is legal when its total is the limit shows that this limit can be reached:
 * from nothing, with just its own figures, and from a part of it. */
static void
test_known_lists (void)
{
  g_autoptr (LvCollection) nothing = lv_collection_new (NULL, 0);
  guint n_cases = g_test_thorough () ? 400 : 10;

  g_rand_set_seed (dice, 1807);
  for (guint n = 0; n < n_cases;)
    {
      g_autoptr (LvRoster) random = lv_test_random_roster (dice, lv_pack_get_shipped ("321"), 8);
      g_autoptr (LvReport) faulty = check_with_limit (random, random->n_divisions, 1900);
      g_autoptr (LvRepair) fix = lv_fix (faulty, LV_FIX_FEWER_EDITS, NULL, NULL);

      if (fix == NULL)
        continue;

      int limit = faulty->points.value + fix->points.value;
      g_autoptr (LvReport) known = check_with_limit (fix->roster, fix->roster->n_divisions, limit);
      if (known->verdict != LV_VERDICT_LEGAL)
        continue;

      g_autoptr (LvCollection) collection = lv_collection_add_list (nothing, known);
      const LvBounds bounds = { n++ % 2 ? collection : NULL };
      g_autoptr (LvReport) empty = check_with_limit (known->roster, 0, limit);
      g_autoptr (LvReport) part =
          check_with_limit (known->roster, known->roster->n_divisions - 1, limit);
      g_autoptr (LvRepair) built = lv_build (empty, LV_WISH_BALANCED, &bounds, NULL, NULL);
      g_autoptr (GPtrArray) offers = lv_fill (part, &bounds, NULL, NULL);
      const LvRepair *answers[] = { built, ((LvOffer *) offers->pdata[0])->repair };

      for (guint i = 0; i < G_N_ELEMENTS (answers); i++)
        {
          g_autoptr (LvReport) after = lv_test_check (answers[i]->roster);
          g_autoptr (LvPacking) packing = lv_packing_new (collection, after);
          g_autofree char *shortfall = lv_packing_dup_shortfall (packing);

          g_assert_cmpint (after->verdict, ==, LV_VERDICT_LEGAL);
          g_assert_cmpint (after->points.value, ==, limit);
          g_assert_true (bounds.collection == NULL || shortfall == NULL);
        }
    }
}

int
main (int argc, char **argv)
{
  g_autoptr (GRand) rand = g_rand_new ();

  dice = rand;
  lv_test_init (&argc, &argv);
  g_test_add_func ("/exact/build", test_build);
  g_test_add_func ("/exact/mend", test_mend);
  g_test_add_func ("/exact/known-lists", test_known_lists);
  return g_test_run ();
}
