#include "tests/fuzz/lv-fuzz.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/battle/lv-activation.h"
#include "core/engine/battle/lv-reserves.h"
#include "core/engine/rules/lv-choices.h"
#include "core/engine/rules/lv-defaults.h"
#include "core/engine/xml/lv-pack-xml.h"
#include "core/engine/xml/lv-roster-xml.h"
#include "core/formats/battlescribe/lv-bs-data.h"
#include "core/formats/lv-checked-file.h"
#include "core/formats/lv-export.h"
#include "core/formats/lv-import.h"
#include "core/io/lv-file.h"
#include "core/packs/lv-pack-diff.h"
#include "core/packs/lv-pack-stamp.h"
#include "core/packs/lv-pack-validate.h"
#include "core/packs/lv-price-table.h"
#include "core/solve/lv-fix.h"
#include "tests/support/lv-test.h"

/* Primes, so that the slow checks fall on different inputs. */
#define RARITY_OF_FORMS 3
#define RARITY_OF_PACK_EXPORTS 7
#define RARITY_OF_SHEETS 13
#define RARITY_OF_REPAIRS 61
#define RARITY_OF_PDFS 251

#define MAX_REPAIRED_UNITS 30
#define MAX_NEW_DIVISIONS 4

const LvHarness *const lv_harnesses[] = {
  &lv_roster_harness,   &lv_pack_harness,       &lv_text_harness,         &lv_event_harness,
  &lv_csv_harness,      &lv_prices_harness,     &lv_battlescribe_harness, &lv_revision_harness,
  &lv_pdf_harness,      &lv_zip_harness,        &lv_docx_harness,         &lv_xlsx_harness,
  &lv_odf_harness,      &lv_html_harness,       &lv_pdf_text_harness,     &lv_mail_harness,
  &lv_entrants_harness, &lv_collection_harness, &lv_rulebook_harness,     NULL,
};

GPtrArray *
lv_harness_dup_seeds (const LvHarness *self)
{
  GPtrArray *seeds = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);

  self->add_seeds (seeds);
  return seeds;
}

void
lv_fuzz_add_file (GPtrArray *seeds, const char *relative)
{
  g_autofree char *path = lv_test_source_path (relative);
  g_autoptr (GError) error = NULL;

  g_ptr_array_add (seeds, lv_file_read (path, LV_MIB, &error));
  g_assert_no_error (error);
}

const GPtrArray *
lv_fuzz_get_examples (void)
{
  static GPtrArray *reports;

  if (reports != NULL)
    return reports;

  g_auto (GStrv) names = lv_file_list_shipped ("examples");
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);

  lv_fuzz_add_file (files, "tests/formats/sample-1.livret");
  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autofree char *path = g_strconcat ("examples/", names[i], NULL);
      g_ptr_array_add (files, lv_file_read_shipped (path));
    }

  reports = g_ptr_array_new ();
  for (guint i = 0; i < files->len; i++)
    {
      g_autoptr (LvRoster) roster = lv_roster_xml_read (files->pdata[i], NULL);
      g_ptr_array_add (reports, lv_test_check (roster));
    }
  return reports;
}

void
lv_fuzz_take_text (char *text)
{
  g_assert_true (text == NULL || g_utf8_validate (text, -1, NULL));
  for (const char *p = text; p != NULL && *p != '\0'; p = g_utf8_next_char (p))
    if (g_unichar_iscntrl (g_utf8_get_char (p)) && *p != '\n' && *p != '\t')
      g_error ("A control character is in “%s”", g_strescape (text, NULL));
  g_free (text);
}

gboolean
lv_fuzz_was_read (gconstpointer result, const GError *error)
{
  g_assert_true ((result == NULL) != (error == NULL));
  if (error != NULL)
    {
      g_assert_true (error->domain == LV_ERROR);
      g_assert_cmpstr (error->message, !=, "");
      lv_fuzz_take_text (lv_error_describe (error, NULL));
    }
  return result != NULL;
}

static void
reopen_roster (const LvRoster *roster)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) saved = lv_roster_xml_write (roster);
  g_autoptr (LvRoster) reopened = lv_roster_xml_read (saved, &error);

  g_assert_no_error (error);
  g_assert_true (lv_roster_equal (roster, reopened));
}

static void
word_report (const LvReport *report)
{
  g_autoptr (LvCheckedFile) result = lv_checked_file_new ("list", lv_report_ref (report), NULL);
  g_autoptr (GString) json = g_string_new (NULL);
  GString *text = g_string_new (NULL);

  lv_checked_file_append_text (result, text);
  lv_fuzz_take_text (g_string_free (text, FALSE));
  lv_checked_file_append_json (result, json);
  json_decref (lv_test_json (json->str));
  g_assert_true ((report->verdict == LV_VERDICT_LEGAL)
                 == (lv_report_count_findings (report, LV_SEVERITY_ERROR) == 0));
}

static void
plan_battles (const LvReport *report)
{
  for (guint i = 0; i < report->n_battles; i++)
    {
      const LvBattleReport *battle = &report->battles[i];
      g_autoptr (LvSetup) setup = lv_reserves_suggest (report, battle);

      g_assert_true ((setup == NULL) == (lv_reserves_count (report, battle, NULL) == 0));
      g_assert_true (setup == NULL
                     || (setup->units >= battle->min_units && setup->units <= battle->max_units));
    }

  if (lv_pack_has_activation (report->pack))
    {
      g_autoptr (LvActivation) odds = lv_activation_new (report);
      g_assert_true (odds->expected >= 0 && odds->expected <= odds->units + 1e-6);
    }
}

/* Text and tables keep a name but for the space round it. */
static void
assert_same_name (const char *a, const char *b)
{
  g_autofree char *first = lv_text_fold (a);
  g_autofree char *second = lv_text_fold (b);

  g_assert_cmpstr (first, ==, second);
}

static void
assert_same_names (const LvRoster *a, const LvRoster *b)
{
  assert_same_name (a->name, b->name);
  assert_same_name (a->player, b->player);
  assert_same_name (a->commander, b->commander);
  assert_same_name (a->notes, b->notes);
  g_assert_cmpuint (a->n_divisions, ==, b->n_divisions);
  for (guint i = 0; i < a->n_divisions; i++)
    {
      const LvDivision *first = a->divisions[i], *second = b->divisions[i];

      assert_same_name (first->name, second->name);
      assert_same_name (first->general, second->general);
      g_assert_cmpuint (first->n_units, ==, second->n_units);
      for (guint j = 0; j < first->n_units; j++)
        assert_same_name (first->units[j]->name, second->units[j]->name);
    }
}

static void
read_back (const LvReport *report, LvExportFormat format)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = lv_export (report, format, NULL, &error);

  if (format == LV_EXPORT_ROSZ && !lv_fuzz_was_read (bytes, error))
    return;
  g_assert_no_error (error);

  g_autoptr (LvPackStore) packs = lv_pack_store_new (NULL);
  LvImportContext context = { packs, report->pack, report->terms };
  g_autoptr (LvImport) import = lv_import_bytes (bytes, &context, &error);

  if (import == NULL)
    g_error ("The %s does not read back: %s\n%.*s", lv_export_format_get_key (format),
             lv_error_describe (error, NULL), (int) g_bytes_get_size (bytes),
             (const char *) g_bytes_get_data (bytes, NULL));

  g_autoptr (LvReport) again = lv_check_again (report, import->roster);
  g_autofree char *code = lv_report_dup_check_code (report);
  g_autofree char *code_again = lv_report_dup_check_code (again);

  if (format != LV_EXPORT_ROSZ && !g_str_equal (code, code_again))
    g_error ("The %s reads back as another list:\n%.*s", lv_export_format_get_key (format),
             (int) g_bytes_get_size (bytes), (const char *) g_bytes_get_data (bytes, NULL));
  g_assert_cmpint (again->points.value, ==, report->points.value);
  if (format != LV_EXPORT_ROSZ)
    assert_same_names (report->roster, import->roster);
}

static void
repair (const LvReport *report)
{
  g_autoptr (LvRepair) fix = lv_fix (report, LV_FIX_KEEP_UNITS, NULL, NULL);
  g_autoptr (LvReport) fixed = fix != NULL ? lv_check_again (report, fix->roster) : NULL;

  if (fixed == NULL)
    return;
  g_assert_cmpint (fixed->verdict, ==, LV_VERDICT_LEGAL);
  g_assert_cmpint (fixed->points.value, ==, report->points.value + fix->points.value);

  /* Saving drops the markup of an upgrade that has gone, so only the second saving is equal. */
  g_autoptr (GBytes) saved = lv_roster_xml_write (fix->roster);
  g_autoptr (LvRoster) reopened = lv_roster_xml_read (saved, NULL);

  g_assert_nonnull (reopened);
  reopen_roster (reopened);
}

void
lv_fuzz_use_report (const LvReport *report, guint lot)
{
  static const LvExportFormat forms[] = { LV_EXPORT_TEXT, LV_EXPORT_MARKDOWN, LV_EXPORT_CSV,
                                          LV_EXPORT_ROSZ };

  reopen_roster (report->roster);
  word_report (report);
  plan_battles (report);
  if (!lv_check_is_possible (report->pack, report->terms, report->roster, NULL))
    return;

  for (guint i = 0; i < G_N_ELEMENTS (forms) && lot % RARITY_OF_FORMS == 0; i++)
    if (lot == 0 || lot % G_N_ELEMENTS (forms) == i)
      read_back (report, forms[i]);
  if (lot % RARITY_OF_SHEETS == 0)
    read_back (report, LV_EXPORT_XML);
  if (lot % RARITY_OF_PDFS == 0)
    read_back (report, LV_EXPORT_PDF);
  if (lot % RARITY_OF_REPAIRS == 0 && report->unit_count <= MAX_REPAIRED_UNITS)
    repair (report);
}

void
lv_fuzz_use_roster (const LvRoster *roster, guint lot)
{
  const LvPack *pack = lv_pack_get_shipped (roster->game);
  g_autoptr (LvReport) report = pack != NULL ? lv_check (pack, NULL, roster) : NULL;

  if (report != NULL)
    lv_fuzz_use_report (report, lot);
  else
    reopen_roster (roster);
}

static void
reopen_pack (const LvPack *pack)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) saved = lv_pack_xml_write (pack);
  g_autoptr (LvPack) reopened = lv_pack_xml_read (saved, &error);

  g_assert_no_error (error);

  g_autoptr (GBytes) saved_again = lv_pack_xml_write (reopened);

  g_assert_cmpstr (reopened->fingerprint, ==, pack->fingerprint);
  g_assert_true (g_bytes_equal (saved, saved_again));
}

static void
export_pack (const LvPack *pack)
{
  g_autoptr (GPtrArray) changes = lv_pack_diff (pack, pack);
  g_autoptr (LvBsData) data = lv_bs_data_new (pack);

  g_assert_cmpuint (changes->len, ==, 0);
  lv_fuzz_take_text (lv_pack_diff_summarise (lv_pack_get_shipped ("faux-bar"), pack, 5));
  for (guint i = 0; i < data->files->len; i++)
    {
      g_autoptr (GError) error = NULL;

      xmlFreeDoc (lv_xml_parse (((LvBsFile *) data->files->pdata[i])->contents, &error));
      g_assert_no_error (error);
    }

  if (pack->has_points)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (GBytes) table = lv_price_table_write (pack);
      g_autoptr (LvPack) repriced = lv_test_apply_prices (pack, table, &error);

      g_assert_true (lv_fuzz_was_read (repriced, error) || error->code == LV_ERROR_EMPTY);
      if (repriced != NULL)
        g_assert_cmpstr (repriced->fingerprint, ==, pack->fingerprint);
    }
}

static void
replace (LvRoster **roster, LvRoster *edited)
{
  lv_roster_unref (*roster);
  *roster = edited;
}

/* Takes one of the editor's choices in each aspect of the unit at @place. */
static void
vary_unit (const LvPack *pack, LvRoster **roster, LvPlace place, guint lot)
{
  g_autoptr (LvReport) report = lv_check (pack, NULL, *roster);

  for (LvAspect aspect = LV_ASPECT_TYPE; aspect <= LV_ASPECT_UPGRADE; aspect++)
    {
      g_autoptr (GPtrArray) choices = lv_choices_list (report, place, aspect);

      if (choices->len > 0)
        replace (roster, lv_choice_apply (*roster, place, choices->pdata[lot % choices->len]));
    }
}

static LvRoster *
build_list (const LvPack *pack, const LvArmy *army, guint lot)
{
  LvRoster *roster = lv_roster_new_for_army (pack, army, 500);

  for (guint i = 0; i < MIN (army->divisions->len, MAX_NEW_DIVISIONS); i++)
    {
      g_autoptr (LvDivision) division = lv_division_new_default (
          pack, roster, army, army->divisions->pdata[(lot / 2 + i) % army->divisions->len]);

      replace (&roster, lv_roster_insert_division (roster, i, division));
      if (division->n_units > 0 && i == 0)
        vary_unit (pack, &roster, (LvPlace){ i, 0 }, lot);
    }
  return roster;
}

void
lv_fuzz_use_pack (const LvPack *pack, const LvTerms *terms, guint lot)
{
  g_autoptr (GError) error = NULL;

  reopen_pack (pack);

  gboolean sound = lv_pack_validate (pack, &error);

  if (!lv_fuzz_was_read (sound ? pack : NULL, error))
    return;

  g_assert_cmpuint (pack->armies->len, >, 0);

  g_autoptr (LvRoster) roster =
      build_list (pack, pack->armies->pdata[lot % pack->armies->len], lot);
  g_autoptr (LvReport) report = lv_check (pack, terms, roster);
  const LvReport *example = lv_fuzz_get_examples ()->pdata[lot % lv_fuzz_get_examples ()->len];
  g_autoptr (LvReport) foreign = lv_check (pack, terms, example->roster);

  word_report (foreign);
  /* The window refuses such an edit. */
  if (lv_roster_check_size (roster, NULL))
    lv_fuzz_use_report (report, lot);
  if (lot % RARITY_OF_PACK_EXPORTS == 0)
    export_pack (pack);
}
