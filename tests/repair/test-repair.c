#include "core/engine/model/lv-edit.h"
#include "core/engine/rules/lv-defaults.h"
#include "core/engine/rules/lv-terms.h"
#include "core/engine/xml/lv-roster-xml.h"
#include "core/solve/lv-fix.h"
#include "core/solve/lv-spend.h"
#include "tests/support/lv-test.h"

#define UNIT(type, grade, more) "<unit type='" type "' grade='" grade "' " more "/>"
#define LINE UNIT ("line-infantry", "regular", "")
#define SMALL UNIT ("line-infantry", "regular", "size='small'")
#define JAGERS UNIT ("light-infantry", "regular", "")
#define LADOGA UNIT ("line-infantry", "regular", "name='Ladoga'")
#define POLTAVA UNIT ("line-infantry", "regular", "name='Poltava'")
#define GUARDS UNIT ("line-infantry", "elite", "")
#define HUSSARS(grade) UNIT ("light-cavalry", grade, "name='Hussars'")
#define DIVISION(id, type, units)                                                                  \
  "<division id='" id "' name='" id "' type='" type "'>" units "</division>"

static int
get_bonus (const LvReport *report)
{
  return lv_counters_find (report->counters, report->n_counters, "battle_bonus")->figure.value;
}

static LvRoster *
russians (int limit, const char *divisions)
{
  g_autofree char *xml = g_strdup_printf (
      "<roster format='2' rules='321' army='russia' limit='%d'>%s</roster>", limit, divisions);

  return lv_test_roster (xml);
}

static LvReport *
check_russians (int limit, const char *divisions)
{
  g_autoptr (LvRoster) roster = russians (limit, divisions);

  return lv_test_check (roster);
}

/* The repairs of the first finding, a line each. */
static char *
dup_repairs (const LvReport *report)
{
  g_autoptr (GPtrArray) repairs = lv_repairs_find (report, report->findings->pdata[0], NULL, NULL);
  GString *lines = g_string_new (NULL);

  for (guint i = 0; i < repairs->len; i++)
    {
      g_autofree char *text = lv_repair_dup_text (repairs->pdata[i]);

      g_string_append_printf (lines, "%s\n", text);
    }
  return g_string_free (lines, FALSE);
}

static void
test_natural_repairs (void)
{
  static const struct
  {
    int limit;
    const char *divisions;
    const char *repairs;
  } cases[] = {
    { 1000, DIVISION ("A", "line", LADOGA POLTAVA LINE),
      "Add Regular Light Infantry, +45\n"
      "Add Recruit Light Infantry, +35\n"
      "Add Veteran Light Infantry, +55\n" },
    { 1000, DIVISION ("A", "line", JAGERS),
      "Add Regular Line Infantry, +40\n"
      "Add Regular Light Infantry, +45\n"
      "Add Regular Skirmishers, +15\n" },
    { 170, DIVISION ("A", "line", LADOGA POLTAVA), "Add Recruit Light Infantry, +35\n" },
    { 165, DIVISION ("A", "line", LADOGA POLTAVA JAGERS),
      "Change Regular Light Infantry to Recruit, −10\n"
      "Change Poltava to Recruit, −10\n" },
    { 500,
      DIVISION ("A", "line", LADOGA POLTAVA LINE LINE JAGERS JAGERS)
          DIVISION ("B", "guard", GUARDS GUARDS GUARDS GUARDS),
      "Remove Elite Line Infantry in B, −60\n"
      "Remove Regular Light Infantry in A. Change Elite Line Infantry in B to Small, −69\n"
      "Change 2 × Regular Line Infantry in A and 2 × Regular Light Infantry in A to Recruit. "
      "Change Elite Line Infantry in B to Small, −64\n" },
    { 1000,
      DIVISION ("A", "line", LINE LINE JAGERS JAGERS JAGERS) DIVISION ("B", "line", LINE LINE),
      "Move Regular Light Infantry to B\n"
      "Remove Regular Light Infantry, −45\n" },
    { 999, DIVISION ("A", "line", LINE SMALL SMALL JAGERS),
      "Change Regular Line Infantry (Small) to Standard, +16\n"
      "Remove Regular Line Infantry (Small), −24\n" },
    { 1000, DIVISION ("A", "guard", GUARDS GUARDS JAGERS),
      "Change Regular Light Infantry to Veteran, +10\n"
      "Remove Regular Light Infantry, −45\n"
      "Change A to Line Infantry Division. Change 2 × Elite Line Infantry to Veteran, −20\n" },
    { 1000, DIVISION ("A", "guard", GUARDS GUARDS) DIVISION ("B", "guard", GUARDS GUARDS),
      "Change B to Grenadier Division. Change 2 × Elite Line Infantry in B to Veteran, −20\n"
      "Merge B into A, −20\n"
      "Add Regular Light Infantry to B. Change B to Line Infantry Division. Change 2 × Elite Line "
      "Infantry in B to Veteran, +25\n" },
    { 1000, DIVISION ("A", "line", LINE LINE JAGERS HUSSARS ("regular")),
      "Remove Hussars, −45\n"
      "Add Light Cavalry Division with Regular Light Cavalry. Move Hussars to the new Light "
      "Cavalry Division, +65\n" },
    { 1000, DIVISION ("A", "line", LINE LINE JAGERS UNIT ("foot-artilery", "regular", "")),
      "Change Regular foot-artilery to Regular Foot Artillery, +50\n"
      "Remove Regular foot-artilery\n" },
    { 1000,
      DIVISION ("A", "line",
                LINE JAGERS "<unit type='line-infantry' grade='regular' name='A &amp; %s'><upgrade "
                            "type='lances'/></unit>"),
      "Take Lances from A & %s, −5\n" },
    { 1000,
      DIVISION ("A", "line",
                LINE LINE "<unit type='light-infantry' grade='regular' name='Twice'>"
                          "<upgrade type='rifles'/><upgrade type='rifles'/></unit>"),
      "Take Rifles from Twice, −5\n"
      "Add Regular Light Infantry. Remove Twice, −10\n" },
    { 150, "",
      "Add Grenadier Division with 2 × Veteran Line Infantry, +120\n"
      "Add Light Cavalry Division with 2 × Regular Light Cavalry, +110\n"
      "Add Militia Division with 2 × Raw Line Infantry, +70\n" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LvReport) report = check_russians (cases[i].limit, cases[i].divisions);
      g_autofree char *repairs = dup_repairs (report);

      g_assert_cmpstr (repairs, ==, cases[i].repairs);
    }
}

static LvRepair *
fix (const LvReport *report, LvFixStyle style)
{
  g_autoptr (GError) error = NULL;
  LvRepair *repair = lv_fix (report, style, NULL, &error);

  g_assert_no_error (error);
  return repair;
}

static void
test_fix_keeps_units (void)
{
  g_autoptr (LvRoster) example = lv_test_example ("russia-1000");
  g_autoptr (LvReport) legal = lv_test_check (example);
  LvRoster draft = *example;

  draft.limit = legal->points.value - 60;

  g_autoptr (LvRoster) roster = lv_roster_new (&draft);
  g_autoptr (LvReport) report = lv_test_check (roster);
  g_autoptr (LvRepair) gentle = fix (report, LV_FIX_KEEP_UNITS);
  g_autoptr (LvRepair) brief = fix (report, LV_FIX_FEWER_EDITS);
  g_autoptr (LvRepair) nothing = fix (legal, LV_FIX_KEEP_UNITS);

  g_assert_cmpuint (lv_roster_count_units (gentle->roster), ==, lv_roster_count_units (roster));
  g_assert_cmpuint (gentle->steps->len, <=, 4);
  g_assert_cmpint (gentle->points.value, <=, -60);
  g_assert_cmpint (gentle->points.standing, ==, LV_STANDING_PROVISIONAL);
  g_assert_cmpuint (brief->steps->len, ==, 1);
  g_assert_cmpuint (nothing->steps->len, ==, 0);
  g_assert_true (nothing->roster == example);
}

static void
test_fix_moves_sooner_than_deletes (void)
{
  g_autoptr (LvReport) report =
      check_russians (1000, DIVISION ("A", "line", LINE LINE JAGERS JAGERS JAGERS)
                                DIVISION ("B", "line", LINE LINE));
  g_autoptr (LvRepair) repair = fix (report, LV_FIX_KEEP_UNITS);

  g_assert_cmpstr (repair->sentence, ==, "Move Regular Light Infantry in A to B");
}

/* Making the veterans small would save all 22 points in one edit. */
static void
test_fix_keeps_the_bonus (void)
{
  g_autoptr (LvReport) report = check_russians (
      503, DIVISION ("A", "light-cavalry", HUSSARS ("veteran") HUSSARS ("regular"))
               DIVISION ("B", "line", LINE LINE LINE LINE JAGERS JAGERS)
                   DIVISION ("C", "militia",
                             UNIT ("line-infantry", "raw", "") UNIT ("line-infantry", "raw", "")
                                 UNIT ("line-infantry", "raw", "size='large'")));
  g_autoptr (LvRepair) repair = fix (report, LV_FIX_KEEP_UNITS);
  g_autoptr (LvReport) after = lv_check_again (report, repair->roster);

  g_assert_cmpint (report->points.value, ==, 525);
  g_assert_cmpint (get_bonus (after), ==, 1);
}

static void
test_fix_refuses (void)
{
  g_autoptr (LvReport) unknown = check_russians (
      1000, DIVISION ("A", "line", LINE LINE JAGERS UNIT ("rockets", "regular", "")));
  g_autoptr (LvReport) poor = check_russians (40, DIVISION ("A", "line", LINE LINE JAGERS));
  g_autoptr (LvReport) mendable = check_russians (1000, DIVISION ("A", "line", LINE LINE));
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_assert_null (lv_fix (unknown, LV_FIX_KEEP_UNITS, NULL, &error));
  g_assert_error (error, LV_FIX_ERROR, LV_FIX_ERROR_UNKNOWN_ENTRY);
  lv_assert_contains (error->message, "rockets");
  g_clear_error (&error);

  g_assert_null (lv_fix (poor, LV_FIX_KEEP_UNITS, NULL, &error));
  g_assert_error (error, LV_FIX_ERROR, LV_FIX_ERROR_NO_WAY);
  lv_assert_contains (error->message, "within 40 points");
  g_clear_error (&error);

  g_cancellable_cancel (cancellable);
  g_assert_null (lv_fix (mendable, LV_FIX_KEEP_UNITS, cancellable, &error));
  g_assert_error (error, LV_FIX_ERROR, LV_FIX_ERROR_GAVE_UP);
}

static void
test_other_repairs_spare_the_unknown (void)
{
  g_autoptr (LvReport) report = check_russians (
      170, DIVISION ("A", "line",
                     LINE LINE JAGERS UNIT ("line-infantry", "regular", "size='huge' name='Odd'")));
  g_autofree char *repairs = dup_repairs (report);

  lv_assert_contains (repairs, "Recruit");
  g_assert_null (strstr (repairs, "Odd"));
}

/* An edit voids an organiser's acceptance, so a repair must mend what was accepted too. */
static void
test_accepted_finding (void)
{
  g_autoptr (LvRoster) roster = russians (1000, DIVISION ("A", "line", LINE LINE)
                                                    DIVISION ("B", "guard", GUARDS GUARDS JAGERS));
  g_autoptr (LvTerms) terms = lv_terms_new (&(LvTerms){ .limit = 1000 });
  g_autoptr (LvReport) strict = lv_check (lv_pack_get_shipped ("321"), terms, roster);
  g_autoptr (LvTerms) lenient =
      lv_terms_accept (terms, strict, strict->findings->pdata[1], "Agreed");
  g_autoptr (LvReport) report = lv_check (strict->pack, lenient, roster);
  g_autoptr (GPtrArray) repairs = lv_repairs_find (report, report->findings->pdata[0], NULL, NULL);
  g_autoptr (GPtrArray) none = lv_repairs_find (report, report->findings->pdata[1], NULL, NULL);

  g_assert_cmpuint (none->len, ==, 0);
  g_assert_cmpuint (repairs->len, >, 0);
  for (guint i = 0; i < repairs->len; i++)
    {
      g_autoptr (LvReport) after =
          lv_check_again (report, ((LvRepair *) repairs->pdata[i])->roster);

      g_assert_cmpint (after->verdict, ==, LV_VERDICT_LEGAL);
    }
}

/* The Guard that the player named stands after, or before, a blank one. */
static void
test_fix_spares_the_named (void)
{
#define NAMED_GUARD DIVISION ("Guard", "guard", GUARDS GUARDS GUARDS)
#define BLANK_GUARD "<division id='new' type='guard'>" GUARDS GUARDS "</division>"
  const char *lists[] = { NAMED_GUARD BLANK_GUARD, BLANK_GUARD NAMED_GUARD };

  for (guint i = 0; i < G_N_ELEMENTS (lists); i++)
    for (LvFixStyle style = LV_FIX_KEEP_UNITS; style <= LV_FIX_FEWER_EDITS; style++)
      {
        g_autoptr (LvReport) report = check_russians (1000, lists[i]);
        g_autoptr (LvRepair) repair = fix (report, style);
        int kept = lv_roster_find_division (repair->roster, "Guard");

        g_assert_cmpint (kept, >=, 0);
        g_assert_cmpstr (repair->roster->divisions[kept]->type, ==, "guard");
        g_assert_cmpuint (repair->roster->divisions[kept]->n_units, >=, 3);
        if (i == 0)
          g_assert_cmpstr (repair->sentence, ==, "Remove Guard Division (no. 2)");
      }
}

static void
test_fix_locks (void)
{
#define LOCKED(type) UNIT (type, "regular", "locked='yes'")
  g_autoptr (LvReport) report = check_russians (
      165, DIVISION ("A", "line", LADOGA LOCKED ("line-infantry") LOCKED ("light-infantry")));
  g_autoptr (LvReport) stuck =
      check_russians (1000, "<division id='a' type='line' locked='yes'>" LINE LINE "</division>");
  g_autoptr (LvRepair) repair = fix (report, LV_FIX_KEEP_UNITS);
  g_autofree char *none = dup_repairs (stuck);
  g_autoptr (GError) error = NULL;

  g_assert_cmpstr (repair->sentence, ==, "Change Ladoga to Recruit");
  g_assert_cmpstr (none, ==, "");
  g_assert_null (lv_fix (stuck, LV_FIX_KEEP_UNITS, NULL, &error));
  g_assert_error (error, LV_FIX_ERROR, LV_FIX_ERROR_NO_WAY);
  lv_assert_contains (error->message, "locked");
}

static void
test_least_harm_first (void)
{
#define FULL DIVISION ("A", "line", LADOGA POLTAVA LINE LINE JAGERS)
  g_autoptr (LvReport) far_over = check_russians (215, FULL);
  g_autoptr (LvReport) just_over = check_russians (225, FULL);
  g_autoptr (GPtrArray) far = lv_offer_fixes (far_over, NULL, NULL, NULL);
  g_autoptr (GPtrArray) just = lv_offer_fixes (just_over, NULL, NULL, NULL);

  g_assert_cmpuint (far->len, ==, 2);
  g_assert_cmpstr (((LvOffer *) far->pdata[0])->title, ==, "Fewer Edits");
  g_assert_cmpstr (((LvOffer *) just->pdata[0])->title, ==, "Keep Units");
}

/* A unit with no name would go before Poltava, if Poltava were owned. */
static void
test_unowned_go_first (void)
{
  static const LvHolding holdings[] = {
    { "Ladoga", "line-infantry", NULL, 1 },
    { NULL, "line-infantry", NULL, 1 },
    { NULL, "light-infantry", NULL, 1 },
  };
  g_autoptr (LvCollection) collection = lv_collection_new (holdings, G_N_ELEMENTS (holdings));
  g_autoptr (LvReport) report =
      check_russians (175, DIVISION ("A", "line", LADOGA LINE POLTAVA JAGERS));
  g_autoptr (LvRepair) any = fix (report, LV_FIX_FEWER_EDITS);
  g_autoptr (LvRepair) owned =
      lv_fix_within (report, LV_FIX_FEWER_EDITS, &(LvBounds){ collection }, NULL, NULL);

  g_assert_cmpstr (any->sentence, ==, "Remove Regular Line Infantry");
  g_assert_cmpstr (owned->sentence, ==, "Remove Poltava");
}

/* Declining the first line each time gives ever other answers, until there is none. */
static void
test_fix_declined (void)
{
  g_autoptr (LvReport) report = check_russians (165, DIVISION ("A", "line", LADOGA POLTAVA JAGERS));
  g_autoptr (GArray) declined = g_array_new (FALSE, FALSE, sizeof (LvMove));
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;

  while (error == NULL)
    {
      const LvBounds bounds = { NULL, (const LvMove *) (gpointer) declined->data, declined->len };
      g_autoptr (LvRepair) repair =
          lv_fix_within (report, LV_FIX_KEEP_UNITS, &bounds, NULL, &error);
      const LvStep *first = repair != NULL ? repair->steps->pdata[0] : NULL;

      for (guint i = 0; repair != NULL && i < repair->steps->len; i++)
        g_assert_false (g_ptr_array_find_with_equal_func (
            lines, ((LvStep *) repair->steps->pdata[i])->text, g_str_equal, NULL));
      if (first == NULL)
        break;
      g_ptr_array_add (lines, g_strdup (first->text));
      g_array_append_vals (declined, first->moves->data, first->moves->len);
    }
  g_assert_cmpstr (lines->pdata[0], ==, "Change Regular Light Infantry to Recruit");
  g_assert_cmpstr (lines->pdata[1], ==, "Change Poltava to Recruit");
  g_assert_cmpstr (lines->pdata[2], ==, "Change Ladoga to Recruit");
  lv_assert_contains (error->message, "declined");
}

static void
test_no_needless_step (void)
{
#define COSSACKS(grade) UNIT ("cossacks", grade, "")
  g_autoptr (LvReport) report = check_russians (
      1000, DIVISION ("A", "cossack", COSSACKS ("raw") COSSACKS ("elite") COSSACKS ("raw"))
                DIVISION ("B", "cossack", COSSACKS ("raw") COSSACKS ("raw") COSSACKS ("raw")));
  g_autofree char *repairs = dup_repairs (report);

  g_assert_cmpstr (repairs, ==, "Change Elite Cossacks to Raw, +25\nRemove Elite Cossacks\n");
}

static void
test_plan (void)
{
#define ARMY                                                                                       \
  DIVISION ("A", "line", LINE LINE LINE LINE JAGERS)                                               \
  DIVISION ("B", "line", LINE LINE JAGERS) DIVISION ("C", "guard", GUARDS GUARDS)
  g_autoptr (LvReport) small =
      check_russians (1000, ARMY "<reserve battle='encounter' divisions='C' flank='C'/>");
  g_autoptr (LvReport) large =
      check_russians (1000, ARMY "<reserve battle='set' divisions='A B C'/>");
  g_autofree char *more = dup_repairs (small);
  g_autofree char *fewer = dup_repairs (large);

  g_assert_cmpstr (more, ==, "Hold back B\nHold back A\n");
  g_assert_cmpstr (fewer, ==, "Put A and C on the table\nPut A and B on the table\n");
}

/* Properties, over random lists */

/* The errors of @report, told apart without the search's own means. */
static char *
dup_identity (const LvReport *report, const LvFinding *finding)
{
  gboolean of_the_list = finding->division == LV_NOWHERE || finding->tag == LV_TAG_ALLOWANCE
                         || finding->tag == LV_TAG_OVER_EVENT_CAP;
  const LvDivision *division = of_the_list ? NULL : report->roster->divisions[finding->division];
  const char *where = "";

  if (division != NULL && finding->tag == LV_TAG_TOO_MANY_DIVISIONS)
    where = strstr (finding->message, "allied") != NULL ? division->army : division->type;
  else if (division != NULL)
    where = finding->unit != LV_NOWHERE ? division->units[finding->unit]->id : division->id;
  return g_strdup_printf ("%s/%s/%s/%s/%d", lv_finding_get_tag_key (finding),
                          division != NULL && division->army != NULL ? division->army : "",
                          finding->rule != NULL ? finding->rule : "", where, finding->slot);
}

static GHashTable *
dup_errors (const LvReport *report)
{
  GHashTable *errors = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < lv_report_count_findings (report, LV_SEVERITY_ERROR); i++)
    g_hash_table_add (errors, dup_identity (report, report->findings->pdata[i]));
  return errors;
}

/* Checks what holds of every repair, and returns the report of its result. */
static LvReport *
verify (const LvReport *before, const LvRepair *repair)
{
  g_autoptr (GBytes) saved = lv_roster_xml_write (repair->roster);
  g_autoptr (LvRoster) opened = lv_roster_xml_read (saved, NULL);
  LvReport *after = lv_check_again (before, opened);
  g_autoptr (GHashTable) old_errors = dup_errors (before);
  int points = 0;

  for (guint i = 0; i < lv_report_count_findings (after, LV_SEVERITY_ERROR); i++)
    {
      g_autofree char *error = dup_identity (after, after->findings->pdata[i]);

      if (!g_hash_table_contains (old_errors, error))
        g_error ("“%s” makes a new error: %s", repair->sentence, error);
    }

  for (guint i = 0; i < repair->steps->len; i++)
    points += ((const LvStep *) repair->steps->pdata[i])->points;
  g_assert_cmpint (points, ==, repair->points.value);
  g_assert_cmpint (after->points.value, ==, before->points.value + points);
  g_assert_cmpint (repair->steps->len == 0, ==, lv_roster_equal (opened, before->roster));
  g_assert_cmpint (opened->limit, ==, before->roster->limit);
  g_assert_cmpstr (opened->id, ==, before->roster->id);
  return after;
}

static guint
verify_repairs (const LvReport *report, const LvFinding *finding)
{
  g_autoptr (GPtrArray) repairs = lv_repairs_find (report, finding, NULL, NULL);
  g_autofree char *target = dup_identity (report, finding);

  g_assert_cmpuint (repairs->len, <=, LV_MAX_REPAIRS);
  for (guint i = 0; i < repairs->len; i++)
    {
      g_autoptr (LvReport) after = verify (report, repairs->pdata[i]);
      g_autoptr (GHashTable) errors = dup_errors (after);

      if (g_hash_table_contains (errors, target))
        g_error ("“%s” does not mend “%s”", ((LvRepair *) repairs->pdata[i])->sentence,
                 finding->message);
    }
  if (repairs->len == 0)
    g_test_message ("No repair for: %s", finding->message);
  return repairs->len;
}

static gboolean
verify_fix (const LvReport *report, LvFixStyle style)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LvRepair) repair = lv_fix (report, style, NULL, &error);

  if (repair == NULL)
    {
      g_test_message ("No fix: %s", error->message);
      return error->code == LV_FIX_ERROR_UNKNOWN_ENTRY;
    }

  g_autoptr (LvRepair) again = fix (report, style);
  g_autoptr (LvReport) after = verify (report, repair);
  g_assert_cmpint (after->verdict, ==, LV_VERDICT_LEGAL);
  g_assert_cmpstr (again->sentence, ==, repair->sentence);
  return TRUE;
}

static void
verify_offers (const LvReport *report)
{
  g_autoptr (GPtrArray) offers = lv_fill (report, NULL, NULL, NULL);

  for (guint i = 0; offers != NULL && i < offers->len; i++)
    {
      g_autoptr (LvReport) after = verify (report, ((const LvOffer *) offers->pdata[i])->repair);

      g_assert_cmpint (after->verdict, ==, LV_VERDICT_LEGAL);
      g_assert_cmpuint (lv_roster_count_units (after->roster), >=,
                        lv_roster_count_units (report->roster));
    }
}

/* @roster, which it takes, and up to two Divisions of the pack's last army. */
static LvRoster *
add_allies (GRand *rand, const LvPack *pack, LvRoster *roster)
{
  const LvArmy *ally = pack->armies->pdata[pack->armies->len - 1];

  for (int n = g_rand_int_range (rand, -3, 3); n > 0; n--)
    {
      g_autoptr (LvRoster) without = roster;
      g_autoptr (LvDivision) division = lv_division_new_default (
          pack, without, ally, ally->divisions->pdata[g_rand_int_range (rand, 0, 2)]);

      roster = lv_roster_insert_division (without, without->n_divisions, division);
    }
  return roster;
}

static void
verify_random_lists (const LvPack *pack, const LvTerms *terms)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1812);
  guint n_lists = g_test_thorough () ? 1000 : 20;
  guint n_errors = 0;
  guint n_mended = 0;
  guint n_fixed = 0;

  for (guint n = 0; n < n_lists; n++)
    {
      g_autoptr (LvRoster) roster = add_allies (rand, pack, lv_test_random_roster (rand, pack, 3));
      g_autoptr (LvReport) report = lv_check (pack, terms, roster);

      for (guint i = 0; i < lv_report_count_findings (report, LV_SEVERITY_ERROR); i++, n_errors++)
        n_mended += verify_repairs (report, report->findings->pdata[i]) > 0;
      n_fixed += verify_fix (report, n % 2 == 0 ? LV_FIX_KEEP_UNITS : LV_FIX_FEWER_EDITS);
      if (n % 4 == 0)
        verify_offers (report);
    }

  g_test_message ("%u of %u errors have a repair; %u of %u lists were made legal", n_mended,
                  n_errors, n_fixed, n_lists);
  g_assert_cmpuint (n_errors, >, n_lists);
  g_assert_cmpuint (n_mended, ==, n_errors);
  g_assert_cmpuint (n_fixed, ==, n_lists);
}

static void
test_random_shipped (void)
{
  verify_random_lists (lv_pack_get_shipped ("321"), NULL);
}

static void
test_random_event (void)
{
  static const LvCap caps[] = {
    { LV_CAP_GRADE, "veteran", NULL, 1 },          { LV_CAP_UNIT_TYPE, "horse-artillery", NULL, 0 },
    { LV_CAP_UNIT_TYPE, "skirmishers", NULL, 1 },  { LV_CAP_DIVISION, "guard", NULL, 0 },
    { LV_CAP_DIVISION, "light-cavalry", NULL, 1 },
  };
  g_autoptr (LvTerms) terms =
      lv_terms_new (&(LvTerms){ .limit = 600, .caps = caps, .n_caps = G_N_ELEMENTS (caps) });

  verify_random_lists (lv_pack_get_shipped ("321"), terms);
}

static void
test_random_awkward (void)
{
  g_autofree char *path = lv_test_source_path ("tests/repair/awkward.livret-pack");
  g_autofree char *xml = lv_test_read (path);
  g_autoptr (LvPack) pack = lv_test_pack (xml);

  verify_random_lists (pack, NULL);
}

static void
test_command (void)
{
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *output = g_build_filename (folder, "out.livret", NULL);
  g_autofree char *illegal = lv_test_write (
      folder, "a.livret",
      "<roster format='1' rules='321' army='russia' limit='1000' name='Кутузов'>" DIVISION (
          "A", "line",
          LADOGA UNIT (
              "line-infantry", "regular",
              "id='mine'")) "<reserve battle='set' divisions='A'/><notes>Hold</notes></roster>");
  g_autofree char *hopeless = lv_test_write (
      folder, "b.livret", "<roster format='1' rules='321' army='russia' limit='10'/>");
  g_autoptr (LvTestRun) refused = lv_test_cli ("fix", hopeless, "-o", output);
  g_autoptr (LvTestRun) wrong = lv_test_cli ("fix", illegal);

  g_assert_cmpint (refused->status, ==, 1);
  lv_assert_contains (refused->err, "No way was found");
  g_assert_cmpint (wrong->status, ==, 2);
  g_assert_false (g_file_test (output, G_FILE_TEST_EXISTS));

  g_autoptr (LvTestRun) done = lv_test_cli ("fix", illegal, "-o", output);
  g_autofree char *written = lv_test_read (output);
  g_autoptr (LvRoster) roster = lv_test_roster (written);
  g_assert_cmpint (done->status, ==, 0);
  lv_assert_contains (done->out, "Add Regular Light Infantry, +45");
  lv_assert_contains (done->out, "Provisional");
  g_assert_cmpstr (roster->name, ==, "Кутузов");
  g_assert_cmpstr (roster->notes, ==, "Hold");
  g_assert_cmpstr (roster->divisions[0]->units[0]->name, ==, "Ladoga");
  g_assert_cmpstr (roster->divisions[0]->units[1]->id, ==, "mine");
  g_assert_cmpstr (roster->plans[0]->divisions[0], ==, "A");

  g_autoptr (LvTestRun) again = lv_test_cli ("fix", output, "-o", "-");
  g_assert_cmpint (again->status, ==, 0);
  g_assert_cmpstr (again->out, ==, written);
  lv_assert_contains (again->err, "legal already");
}

int
main (int argc, char **argv)
{
  lv_test_init (&argc, &argv);
  g_test_add_func ("/repair/natural", test_natural_repairs);
  g_test_add_func ("/repair/spares-the-unknown", test_other_repairs_spare_the_unknown);
  g_test_add_func ("/repair/accepted-finding", test_accepted_finding);
  g_test_add_func ("/fix/keeps-units", test_fix_keeps_units);
  g_test_add_func ("/fix/moves", test_fix_moves_sooner_than_deletes);
  g_test_add_func ("/fix/keeps-the-bonus", test_fix_keeps_the_bonus);
  g_test_add_func ("/fix/refuses", test_fix_refuses);
  g_test_add_func ("/fix/command", test_command);
  g_test_add_func ("/fix/spares-the-named", test_fix_spares_the_named);
  g_test_add_func ("/fix/locks", test_fix_locks);
  g_test_add_func ("/fix/least-harm-first", test_least_harm_first);
  g_test_add_func ("/fix/unowned-first", test_unowned_go_first);
  g_test_add_func ("/fix/declined", test_fix_declined);
  g_test_add_func ("/repair/no-needless-step", test_no_needless_step);
  g_test_add_func ("/repair/plan", test_plan);
  g_test_add_func ("/random/shipped", test_random_shipped);
  g_test_add_func ("/random/event", test_random_event);
  g_test_add_func ("/random/awkward", test_random_awkward);
  return g_test_run ();
}
