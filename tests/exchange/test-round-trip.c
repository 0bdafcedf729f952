#include "core/engine/model/lv-edit.h"
#include "core/engine/rules/lv-prices.h"
#include "core/engine/xml/lv-pack-xml.h"
#include "core/engine/xml/lv-roster-xml.h"
#include "core/formats/lv-export.h"
#include "core/packs/lv-pack-stamp.h"
#include "tests/exchange/exchange-test.h"

/* Each form must read back as the list that was written, whatever its names hold. */

static const char *const fragments[] = {
  "1/95th: A&B <x> %s",
  "Légère",
  "Кутузов",
  "近衛",
  "\"",
  "“old”",
  "”",
  "«",
  "6\"",
  "'",
  "=1+1",
  "@home",
  "-",
  "+3",
  ">",
  "> quoted",
  "[40]",
  "(",
  ")",
  "]",
  ",",
  ";",
  "|",
  "\\",
  "**bold**",
  "_",
  "#",
  "2x Veteran Light Infantry",
  "Guard Division",
  "Army: France",
  "Total: 5",
  "General",
  "Reserve",
  "1.",
  "12",
  "--",
  "Division,Unit type,Grade",
  "the Emperor’s own regiment of foot, raised at Preobrazhenskoye",
  "type=\"x\"",
  "[a](b)",
};

static gboolean
one_in (GRand *rand, int n)
{
  return g_rand_int_range (rand, 0, n) == 0;
}

static const char *
random_name (GRand *rand, GStringChunk *names, const char *const *gaps)
{
  g_autoptr (GString) name = g_string_new (NULL);

  for (int n = g_rand_int_range (rand, 0, 5); n > 0; n--)
    {
      if (name->len > 0)
        g_string_append (name,
                         gaps[g_rand_int_range (rand, 0, (int) g_strv_length ((GStrv) gaps))]);
      g_string_append (name, fragments[g_rand_int_range (rand, 0, G_N_ELEMENTS (fragments))]);
    }
  return g_string_chunk_insert (names, name->str);
}

static const char *const in_names[] = { " ", " ", " ", "", "  ", NULL };
static const char *const in_notes[] = { " ", "\n", "\n\n", "\t", " \n ", NULL };

static const char *const strange_upgrades[] = { "rifles", "rockets", NULL };

static LvDivision *
dress_division (GRand *rand, GStringChunk *names, const LvRoster *roster,
                const LvDivision *division, gboolean strangers)
{
  g_autoptr (GPtrArray) units = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_unit_unref);
  LvDivision draft = *division;

  for (guint i = 0; i < division->n_units; i++)
    {
      LvUnit unit = *division->units[i];

      unit.name = one_in (rand, 2) ? random_name (rand, names, in_names) : NULL;
      unit.brigade = one_in (rand, 8) ? random_name (rand, names, in_names) : NULL;
      if (strangers && one_in (rand, 25))
        unit.type = "Old \"Guard\", (sic";
      if (strangers && one_in (rand, 25))
        unit.grade = "small";
      if (strangers && one_in (rand, 25))
        unit.upgrades = strange_upgrades;
      g_ptr_array_add (units, lv_unit_new (&unit));
    }
  draft.name = random_name (rand, names, in_names);
  draft.general = random_name (rand, names, in_names);
  if (strangers && one_in (rand, 6) && !g_str_equal (roster->army, "prussia"))
    draft.army = "prussia";
  if (strangers && one_in (rand, 20))
    draft.type = "siege train";
  draft.units = (LvUnit *const *) units->pdata;
  return lv_division_new (&draft);
}

static LvPlan *
random_plan (GRand *rand, const LvRoster *roster, const LvBattle *battle)
{
  const char *held[LV_MAX_DIVISIONS + 1] = { NULL };
  const char *flank[LV_MAX_DIVISIONS + 1] = { NULL };

  for (guint i = 0, n_held = 0, n_flank = 0; i < roster->n_divisions; i++)
    if (one_in (rand, 2))
      {
        held[n_held++] = roster->divisions[i]->id;
        if (one_in (rand, 3))
          flank[n_flank++] = roster->divisions[i]->id;
      }
  return lv_plan_new (&(LvPlan){ .battle = battle->entry.id, .divisions = held, .flank = flank });
}

/* A random list with awkward names; and with @strangers, entries that the pack does not know. */
static LvRoster *
random_roster (GRand *rand, const LvPack *pack, gboolean strangers)
{
  g_autoptr (LvRoster) plain = lv_test_random_roster (rand, pack, 4);
  g_autoptr (GPtrArray) divisions =
      g_ptr_array_new_with_free_func ((GDestroyNotify) lv_division_unref);
  g_autoptr (GPtrArray) plans = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_plan_unref);
  g_autoptr (GStringChunk) names = g_string_chunk_new (256);
  LvRoster draft = *plain;

  for (guint i = 0; i < plain->n_divisions; i++)
    g_ptr_array_add (divisions,
                     dress_division (rand, names, plain, plain->divisions[i], strangers));
  for (guint i = 0; i < pack->reserves->battles->len; i++)
    if (one_in (rand, 3))
      g_ptr_array_add (plans, random_plan (rand, plain, pack->reserves->battles->pdata[i]));

  draft.name = random_name (rand, names, in_names);
  draft.player = random_name (rand, names, in_names);
  draft.commander = random_name (rand, names, in_names);
  draft.notes = random_name (rand, names, in_notes);
  draft.divisions = (LvDivision *const *) divisions->pdata;
  draft.plans = (LvPlan *const *) plans->pdata;
  draft.n_plans = plans->len;
  return lv_roster_new (&draft);
}

typedef enum
{
  KEEPS_NAMES = 1 << 0,
  KEEPS_PLANS = 1 << 1, /* and the pack, and a size that the type reads as the default */
  KEEPS_ALL = KEEPS_NAMES | KEEPS_PLANS,
} Keeps;

static void
describe_texts (GString *out, Keeps keeps, const char *first, const char *second)
{
  if (keeps & KEEPS_NAMES)
    g_string_append_printf (out, " {%s} {%s}", first ? first : "", second ? second : "");
  g_string_append_c (out, '\n');
}

/* All of a list but its ids, which only XML and PDF carry. */
static char *
describe (const LvPack *pack, const LvRoster *roster, Keeps keeps)
{
  GString *out = g_string_new (NULL);

  g_string_printf (out, "%s %s %d", roster->game, roster->army, roster->limit);
  describe_texts (out, keeps, roster->name, roster->player);
  describe_texts (out, keeps, roster->commander, roster->notes);
  for (guint i = 0; i < roster->n_divisions; i++)
    {
      const LvDivision *division = roster->divisions[i];

      g_string_append_printf (out, "%s of %s", division->type,
                              division->army ? division->army : "own");
      describe_texts (out, keeps, division->name, division->general);
      for (guint j = 0; j < division->n_units; j++)
        {
          const LvUnit *unit = division->units[j];
          g_autofree char *upgrades = g_strjoinv ("+", (GStrv) unit->upgrades);
          const LvEntry *size =
              keeps & KEEPS_PLANS
                  ? NULL
                  : &lv_unit_type_read_size (lv_entries_find (pack->types, unit->type), pack,
                                             lv_entries_find (pack->sizes, unit->size))
                         ->entry;

          g_string_append_printf (out, "  %s/%s/%s/%s", unit->type, unit->grade,
                                  size ? size->id : unit->size, upgrades);
          describe_texts (out, keeps, unit->name, unit->brigade);
        }
    }
  for (guint i = 0; (keeps & KEEPS_PLANS) && i < roster->n_plans; i++)
    {
      const LvPlan *plan = roster->plans[i];

      g_string_append (out, plan->battle);
      for (guint j = 0; plan->divisions[j] != NULL; j++)
        g_string_append_printf (out, " %d%s", lv_roster_find_division (roster, plan->divisions[j]),
                                g_strv_contains (plan->flank, plan->divisions[j]) ? "f" : "");
    }
  if (keeps & KEEPS_PLANS)
    g_string_append_printf (out, "\n%s %s %s", roster->pack, roster->pack_version,
                            roster->pack_fingerprint);
  return g_string_free (out, FALSE);
}

static void
assert_reads_back (const LvReport *report, GBytes *bytes, Keeps keeps, guint n_remarks)
{
  LvImportContext context = context_with (lv_pack_is_shipped (report->pack) ? NULL : report->pack);
  g_autoptr (GError) error = NULL;
  g_autoptr (LvImport) import = lv_import_bytes (bytes, &context, &error);
  g_autofree char *written = describe (report->pack, report->roster, keeps);
  g_autofree char *read = import ? describe (report->pack, import->roster, keeps) : NULL;

  if (g_strcmp0 (read, written) != 0 || import->remarks->len != n_remarks)
    g_printerr ("%.*s\n", (int) g_bytes_get_size (bytes),
                (const char *) g_bytes_get_data (bytes, NULL));
  g_assert_no_error (error);
  g_assert_cmpstr (read, ==, written);
  g_assert_cmpuint (import->remarks->len, ==, n_remarks);
}

static void
assert_text_reads_back (const LvReport *report, const char *text, Keeps keeps, guint n_remarks)
{
  g_autoptr (GBytes) bytes = bytes_of (text);
  assert_reads_back (report, bytes, keeps, n_remarks);
}

typedef void (*Property) (const LvReport *report);

static void
for_random_lists (guint n, gboolean strangers, Property property)
{
  for (guint seed = 0; seed < (g_test_thorough () ? 50 * n : n); seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (LvRoster) roster =
          random_roster (rand, lv_pack_get_shipped (seed % 5 == 4 ? "faux-bar" : "321"), strangers);
      g_autoptr (LvReport) report = lv_test_check (roster);

      property (report);
    }
}

static void
assert_exact (const LvReport *report, LvExportFormat format)
{
  g_autoptr (GBytes) bytes = lv_export (report, format, NULL, NULL);
  g_autoptr (LvReport) read = check_bytes (bytes);

  g_assert_true (lv_roster_equal (read->roster, report->roster));
  g_assert_cmpuint (read->findings->len, ==, report->findings->len);
}

static void
xml_reads_back (const LvReport *report)
{
  assert_exact (report, LV_EXPORT_XML);
}

static void
pdf_reads_back (const LvReport *report)
{
  assert_exact (report, LV_EXPORT_PDF);
}

static void
words_read_back (const LvReport *report)
{
  g_autoptr (GBytes) text = lv_export_text (report);
  g_autoptr (GBytes) markdown = lv_export_markdown (report);
  g_autoptr (GBytes) csv = lv_export_csv (report);

  assert_reads_back (report, text, KEEPS_ALL, 0);
  assert_reads_back (report, markdown, KEEPS_ALL, 0);
  assert_reads_back (report, csv, KEEPS_ALL, 0);
}

static void
rosz_reads_back (const LvReport *report)
{
  g_autoptr (GBytes) rosz = lv_export_rosz (report, NULL);
  assert_reads_back (report, rosz, KEEPS_NAMES, 0);
}

static char *
substitute (const char *text, const char *pattern, const char *replacement)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_MULTILINE, 0, NULL);
  return g_regex_replace (regex, text, -1, 0, replacement, 0, NULL);
}

static void
mail_reads_back (const LvReport *report)
{
  g_autoptr (GBytes) bytes = lv_export_text (report);
  g_autofree char *text = text_of (bytes);
  g_autofree char *quoted = substitute (text, "^", "> > ");
  g_autofree char *letter = g_strconcat ("Dear Ben,\nHere is my list (at last :(\n\n", quoted,
                                         "\n\nYours,\nAnna\n-- \n12 High Street\n", NULL);
  g_autofree char *windows = substitute (letter, "\n", "\r\n");
  g_autofree char *double_spaced = substitute (text, "\n", " \n\n");
  g_autofree char *upper = g_utf8_strup (text, -1);
  g_autofree char *spread = substitute (upper, " ", "\u00a0 \t");

  assert_text_reads_back (report, windows, KEEPS_ALL, 2);
  assert_text_reads_back (report, double_spaced, KEEPS_ALL, 0);

  /* Ids that are spelt out are as exact as names are. */
  if (strstr (text, "=\"") == NULL)
    assert_text_reads_back (report, spread, KEEPS_PLANS, 0);
}

static void
test_xml (void)
{
  for_random_lists (40, TRUE, xml_reads_back);
}

static void
test_pdf (void)
{
  for_random_lists (5, TRUE, pdf_reads_back);
}

static void
test_words (void)
{
  for_random_lists (40, TRUE, words_read_back);
}

static void
test_mail (void)
{
  for_random_lists (20, FALSE, mail_reads_back);
}

static void
test_rosz (void)
{
  for_random_lists (30, FALSE, rosz_reads_back);
}

static void
test_wrapping (void)
{
  g_autoptr (LvRoster) example = lv_test_example ("russia-1500");
  g_autoptr (LvRoster) stamped = lv_roster_stamp_pack (example, lv_pack_get_shipped ("321"));
  LvRoster draft = *stamped;

  draft.limit = 500;
  draft.name = "The second and rather better list for the spring tournament at the club in Leeds";
  draft.notes = "Keep the Veteran Light Infantry in the woods, and do not let the Guard Division "
                "wander off as it did last time.\n2x Elite Line Infantry";

  g_autoptr (LvRoster) roster = lv_roster_new (&draft);
  g_autoptr (LvReport) report = lv_test_check (roster);
  g_autoptr (GBytes) bytes = lv_export_text (report);
  g_autofree char *text = text_of (bytes);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_autofree char *narrow = substitute (text, "^(?=.{57})(.{1,56}) ", "\\1\n");

  for (guint i = 0; lines[i] != NULL; i++)
    g_assert_cmpint (g_utf8_strlen (lines[i], -1), <=, 68);
  g_assert_cmpstr (narrow, !=, text);
  assert_text_reads_back (report, narrow, KEEPS_ALL, 0);
}

/* The 321 pack under another id, with some of its text changed. */
static LvPack *
alter_pack (const char *from, const char *to)
{
  g_autoptr (GBytes) bytes = lv_pack_xml_write (lv_pack_get_shipped ("321"));
  g_autofree char *xml = text_of (bytes);
  g_autofree char *renamed = replace_all (xml, " id=\"321\"", " id=\"club\"");
  g_autofree char *altered = replace_all (renamed, from, to);

  return lv_test_pack (altered);
}

static void
test_awkward_packs (void)
{
  static const char *const changes[][2] = {
    { "name=\"Light Infantry\"", "name=\"Line Infantry\"" },
    { "name=\"Veteran\"", "name=\"Small\"" },
    { "name=\"Foot Artillery\"", "name=\"6-pdr (foot\"" },
    { "name=\"Foot Artillery\"", "name=\"12-pdr guns (foot)\"" },
    { "name=\"Line Infantry Division\"", "name=\"Cossacks\"" },
    { "name=\"Line Infantry Division\"", "name=\"Army: line\"" },
    { "name=\"Guard Division\"", "name=\"The Guard\"" },
    { "name=\"Russia\"", "name=\"France\"" },
  };
  g_autoptr (LvRoster) example = lv_test_example ("russia-1500");

  for (guint i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      g_autoptr (LvPack) pack = alter_pack (changes[i][0], changes[i][1]);
      g_autoptr (LvRoster) roster = lv_roster_stamp_pack (example, pack);
      g_autoptr (LvReport) report = lv_check (pack, NULL, roster);

      words_read_back (report);
    }
}

#define PHRASE(source, text) "<phrase for='" source "'>" text "</phrase>"

static const char translations[] = "<translation language='fr'>" PHRASE ("Russia", "Russie")
    PHRASE ("Line Infantry", "Infanterie de ligne") PHRASE ("Light Infantry", "Infanterie légère")
        PHRASE ("Regular", "Régulier") PHRASE (
            "Line Infantry Division",
            "Division d’infanterie de ligne") "</translation><translation "
                                              "language='de'>" PHRASE ("Russia", "Russland")
                                                  PHRASE ("Line Infantry", "Linieninfanterie")
                                                      PHRASE ("Regular", "Regulär")
                                                          PHRASE ("Line Infantry Division",
                                                                  "Linieninfanteriedivisio"
                                                                  "n") "</translation></"
                                                                       "pack>";

static void
test_languages (void)
{
  static const char *const languages[][3] = { { "fr", "Armée: Russie", "Type d’unité" },
                                              { "de", "Armee: Russland", "Einheitentyp" } };
  g_autoptr (LvPack) pack = alter_pack ("</pack>", translations);
  g_autoptr (GBytes) pack_xml = lv_pack_xml_write (pack);
  g_autoptr (LvRoster) example = lv_test_example ("russia-1500");
  g_autoptr (LvRoster) roster = lv_roster_stamp_pack (example, pack);
  g_autoptr (LvReport) report = lv_check (pack, NULL, roster);

  for (guint i = 0; i < G_N_ELEMENTS (languages); i++)
    {
      g_setenv ("LANGUAGE", languages[i][0], TRUE);

      g_autoptr (LvPack) translated = lv_pack_xml_read (pack_xml, NULL);
      g_autoptr (LvReport) theirs = lv_check (translated, NULL, roster);
      g_autoptr (GBytes) text = lv_export_text (theirs);
      g_autoptr (GBytes) csv = lv_export_csv (theirs);

      lv_assert_contains (g_bytes_get_data (text, NULL), languages[i][1]);
      lv_assert_contains (g_bytes_get_data (csv, NULL), languages[i][2]);
      g_assert_null (strstr (g_bytes_get_data (text, NULL), "=\""));

      g_setenv ("LANGUAGE", languages[1 - i][0], TRUE);
      assert_reads_back (report, text, KEEPS_ALL, 0);
      g_setenv ("LANGUAGE", "en", TRUE);
      assert_reads_back (report, text, KEEPS_ALL, 0);
      assert_reads_back (report, csv, KEEPS_ALL, 0);
    }
}

int
main (int argc, char **argv)
{
  lv_test_init (&argc, &argv);
  g_test_add_func ("/round-trip/xml", test_xml);
  g_test_add_func ("/round-trip/text-markdown-csv", test_words);
  g_test_add_func ("/round-trip/mail", test_mail);
  g_test_add_func ("/round-trip/wrapping", test_wrapping);
  g_test_add_func ("/round-trip/rosz", test_rosz);
  g_test_add_func ("/round-trip/awkward-packs", test_awkward_packs);
  g_test_add_func ("/round-trip/languages", test_languages);
  g_test_add_func ("/round-trip/pdf", test_pdf);
  return g_test_run ();
}
