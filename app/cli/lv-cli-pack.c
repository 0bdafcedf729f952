#include "app/cli/lv-cli.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/rules/lv-check.h"
#include "core/engine/rules/lv-labels.h"
#include "core/engine/xml/lv-pack-xml.h"
#include "core/formats/battlescribe/lv-bs-data.h"
#include "core/formats/json/lv-pack-json.h"
#include "core/formats/lv-export.h"
#include "core/formats/lv-format.h"
#include "core/formats/rulebook/lv-rulebook.h"
#include "core/io/lv-file.h"
#include "core/packs/lv-pack-copy.h"
#include "core/packs/lv-pack-describe.h"
#include "core/packs/lv-pack-diff.h"
#include "core/packs/lv-pack-meter.h"
#include "core/packs/lv-pack-validate.h"
#include "core/packs/lv-price-table.h"
#include "core/print/lv-army-book.h"

#define OUTPUT_OPTION(path)                                                                        \
  {                                                                                                \
    "output", 'o', 0, G_OPTION_ARG_FILENAME, &(path),                                              \
        N_ ("Where to write it; - is standard output"), N_ ("PATH")                                \
  }

/* NULL, having said why, if there is no such pack. */
static LvPack *
load_pack (LvPackStore *packs, const char *id_or_path)
{
  g_autoptr (GError) error = NULL;
  LvPack *pack = lv_pack_store_resolve (packs, id_or_path, &error);

  if (pack == NULL)
    lv_cli_fail_error (lv_pack_names_file (id_or_path) ? id_or_path : NULL, error);
  return pack;
}

static char *
dup_meter (const LvPack *pack)
{
  guint total;
  g_autoptr (GArray) values = lv_pack_list_provisional (pack, NULL, &total);

  return g_strdup_printf (
      LV_N ("%u of %u values is provisional", "%u of %u values are provisional", values->len),
      values->len, total);
}

static void
print_pack (const LvPack *pack)
{
  g_autofree char *description = lv_pack_describe (pack);
  g_autofree char *meter = dup_meter (pack);

  lv_cli_print ("%s\t%s\t%s\t%s\n", pack->id, description,
                lv_pack_is_shipped (pack) ? C_ ("rule pack", "shipped")
                                          : C_ ("rule pack", "installed"),
                meter);
}

static LvExit
run_list (GStrv args)
{
  static const char *const formats[] = { "text", "json", NULL };
  g_autofree char *format = NULL;
  const GOptionEntry options[] = {
    { "format", 0, 0, G_OPTION_ARG_FILENAME, &format, N_ ("How to print them"), "text|json" },
    { NULL },
  };
  const LvUsage usage = { "pack list", "", _ ("List the shipped and the installed rule packs."),
                          options,     0,  0 };
  g_auto (GStrv) operands = lv_cli_parse (&usage, args);
  g_autoptr (LvPackStore) store = lv_pack_store_new (NULL);
  g_autoptr (json_t) json = json_array ();
  g_autoptr (GPtrArray) packs = NULL;
  g_auto (GStrv) problems = NULL;
  int as_json;

  if (operands == NULL || (as_json = lv_cli_choose ("--format", format, formats)) < 0)
    return LV_EXIT_TROUBLE;
  packs = lv_pack_store_list_with_problems (store, &problems);
  for (guint i = 0; i < packs->len; i++)
    if (as_json)
      json_array_append_new (json, lv_pack_to_json (packs->pdata[i]));
    else
      print_pack (packs->pdata[i]);
  if (as_json)
    lv_cli_print_json (json);

  for (GStrv problem = problems; *problem != NULL; problem++)
    lv_cli_fail ("%s", *problem);
  return problems[0] != NULL ? LV_EXIT_TROUBLE : LV_EXIT_OK;
}

static LvExit
run_check (GStrv args)
{
  const LvUsage usage = { "pack check", _ ("PACK"), _ ("Validate a rule pack (an id or a file)."),
                          NULL,         1,          1 };
  g_auto (GStrv) operands = lv_cli_parse (&usage, args);
  g_autoptr (LvPackStore) store = lv_pack_store_new (NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (LvPack) pack = NULL;
  g_autoptr (GPtrArray) faults = NULL;
  g_autofree char *description = NULL;
  g_autofree char *meter = NULL;
  guint errors = 0;

  if (operands == NULL)
    return LV_EXIT_TROUBLE;
  if (!lv_pack_names_file (operands[0]))
    pack = load_pack (store, operands[0]);
  else if ((pack = lv_pack_read_unchecked (operands[0], &error)) == NULL)
    lv_cli_fail_error (operands[0], error);
  if (pack == NULL)
    return LV_EXIT_TROUBLE;

  faults = lv_pack_find_faults (pack);
  for (guint i = 0; i < faults->len; i++)
    {
      const LvPackFault *fault = faults->pdata[i];

      errors += fault->severity == LV_SEVERITY_ERROR;
      lv_cli_print (C_ ("finding", "%s: %s"), lv_severity_get_label (fault->severity),
                    fault->message);
      lv_cli_print ("\n");
    }
  if (errors > 0)
    return lv_cli_fail (LV_N ("“%s” has %u fault, and cannot be used.",
                              "“%s” has %u faults, and cannot be used.", errors),
                        operands[0], errors);
  description = lv_pack_describe (pack);
  meter = dup_meter (pack);
  /* Translators: a rule pack, and "40 of 300 values are provisional". */
  lv_cli_print (_ ("%s is sound; %s.\n"), description, meter);
  return LV_EXIT_OK;
}

static LvExit
print_effect (LvPackStore *store, const LvPack *old_pack, const LvPack *new_pack, const char *path)
{
  const LvImportContext context = { store, old_pack };
  g_autoptr (GError) error = NULL;
  g_autoptr (LvReport) before = lv_import_check_file (path, &context, &error);
  g_autoptr (LvReport) after = NULL;
  g_autofree char *effect = NULL;
  g_autofree char *errors = NULL;
  g_autofree char *name = g_filename_display_name (path);

  if (before == NULL || !lv_check_is_possible (new_pack, NULL, before->roster, &error))
    return lv_cli_fail_error (path, error);
  after = lv_check (new_pack, NULL, before->roster);
  effect = lv_pack_explain_effect (before, after, G_MAXUINT);
  lv_cli_print ("\n%s: %s\n", name, effect != NULL ? effect : _ ("not affected"));
  if ((errors = lv_pack_explain_new_errors (before, after)) != NULL)
    lv_cli_print ("%s\n", errors);
  if (after->provisional)
    lv_cli_print ("%s\n", lv_label_get_provisional_notice (after));
  return after->verdict == LV_VERDICT_LEGAL ? LV_EXIT_OK : LV_EXIT_ILLEGAL;
}

static void
print_changes (const LvPack *old_pack, const LvPack *new_pack, gboolean all)
{
  g_autoptr (GPtrArray) changes = all ? lv_pack_diff (old_pack, new_pack) : NULL;
  g_autofree char *summary = NULL;

  for (guint i = 0; all && i < changes->len; i++)
    lv_cli_print ("%s\n", ((LvPackChange *) changes->pdata[i])->text);
  if (!all || changes->len == 0)
    lv_cli_print ("%s\n", summary = lv_pack_diff_summarise (old_pack, new_pack, G_MAXUINT));
}

static LvExit
run_diff (GStrv args)
{
  gboolean all = FALSE;
  const GOptionEntry options[] = {
    { "all", 0, 0, G_OPTION_ARG_NONE, &all, N_ ("List the changes of standing and wording too") },
    { NULL },
  };
  const LvUsage usage = { "pack diff",
                          _ ("OLD NEW [LIST…]"),
                          _ ("Say how two rule packs differ, and what that does to each list."),
                          options,
                          2,
                          G_MAXUINT };
  g_auto (GStrv) operands = lv_cli_parse (&usage, args);
  g_autoptr (LvPackStore) store = lv_pack_store_new (NULL);
  g_autoptr (LvPack) old_pack = operands != NULL ? load_pack (store, operands[0]) : NULL;
  g_autoptr (LvPack) new_pack = old_pack != NULL ? load_pack (store, operands[1]) : NULL;
  LvExit worst = LV_EXIT_OK;

  if (new_pack == NULL)
    return LV_EXIT_TROUBLE;
  print_changes (old_pack, new_pack, all);
  for (GStrv path = operands + 2; *path != NULL; path++)
    {
      LvExit status = print_effect (store, old_pack, new_pack, *path);

      worst = MAX (worst, status);
    }
  return worst;
}

/* Whether @output was given. Says so if not. */
static gboolean
require_output (const char *output)
{
  if (output == NULL)
    lv_cli_fail (_ ("Say where to write it with -o, or use “-o -” for standard output."));
  return output != NULL;
}

static LvExit
export_battlescribe (const LvPack *pack, const char *folder)
{
  g_autoptr (LvBsData) data = NULL;
  g_autoptr (GError) error = NULL;

  if (g_str_equal (folder, "-"))
    return lv_cli_fail (_ ("BattleScribe data is several files, so -o must name a folder."));
  data = lv_bs_data_new (pack);
  if (!lv_bs_data_save (data, folder, &error))
    return lv_cli_fail_error (folder, error);
  for (guint i = 0; i < data->notes->len; i++)
    lv_cli_print ("%s\n", (const char *) data->notes->pdata[i]);
  return LV_EXIT_OK;
}

static LvExit
export_book (const LvPack *pack, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) pdf = lv_army_book_write (pack, LV_PAPER_DEFAULT, &error);

  return pdf != NULL ? lv_cli_write (path, pdf) : lv_cli_fail_error (path, error);
}

static LvExit
run_export (GStrv args)
{
  enum
  {
    TO_XML,
    TO_PRICES,
    TO_BATTLESCRIBE,
    TO_BOOK
  };
  static const char *const forms[] = { "xml", "prices", "battlescribe", "book", NULL };
  g_autofree char *to = NULL;
  g_autofree char *output = NULL;
  const GOptionEntry options[] = {
    { "to", 0, 0, G_OPTION_ARG_FILENAME, &to, N_ ("What to write"),
      "xml|prices|battlescribe|book" },
    OUTPUT_OPTION (output),
    { NULL },
  };
  const LvUsage usage = { "pack export",
                          _ ("PACK"),
                          _ ("Write a rule pack as a file to share, a table of prices, "
                             "BattleScribe data or an army book."),
                          options,
                          1,
                          1 };
  g_auto (GStrv) operands = lv_cli_parse (&usage, args);
  g_autoptr (LvPackStore) store = lv_pack_store_new (NULL);
  g_autoptr (LvPack) pack = NULL;
  g_autoptr (GBytes) bytes = NULL;
  int form;

  if (operands == NULL || (form = lv_cli_choose ("--to", to, forms)) < 0)
    return LV_EXIT_TROUBLE;
  if (!require_output (output) || (pack = load_pack (store, operands[0])) == NULL)
    return LV_EXIT_TROUBLE;

  if (form == TO_BATTLESCRIBE)
    return export_battlescribe (pack, output);
  if (form == TO_BOOK)
    return export_book (pack, output);
  if (form == TO_PRICES && !pack->has_points)
    return lv_cli_fail (_ ("“%s” is played without points."), lv_pack_text (pack, pack->name));
  bytes = form == TO_XML ? lv_pack_xml_write (pack) : lv_price_table_write (pack);
  return lv_cli_write (output, bytes);
}

static LvExit
run_import_prices (GStrv args)
{
  g_autofree char *output = NULL;
  const GOptionEntry options[] = { OUTPUT_OPTION (output), { NULL } };
  const LvUsage usage = { "pack import-prices",
                          _ ("PACK CSV"),
                          _ ("Write a copy of a rule pack with the prices from a table."),
                          options,
                          2,
                          2 };
  g_auto (GStrv) operands = lv_cli_parse (&usage, args);
  g_autoptr (LvPackStore) store = lv_pack_store_new (NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) table = NULL;
  g_autoptr (GPtrArray) rows = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (LvPack) pack = NULL;
  g_autoptr (LvPack) priced = NULL;
  g_autoptr (LvPack) successor = NULL;
  LvExit status;

  if (operands == NULL)
    return LV_EXIT_TROUBLE;
  if (!require_output (output) || (pack = load_pack (store, operands[0])) == NULL)
    return LV_EXIT_TROUBLE;
  if ((table = lv_file_read (operands[1], LV_MAX_PRICE_TABLE_BYTES, &error)) == NULL
      || (rows = lv_format_read_table (table, &error)) == NULL
      || (priced = lv_price_table_apply (pack, rows, &error)) == NULL
      || !lv_pack_validate (priced, &error))
    return lv_cli_fail_error (operands[1], error);

  successor = lv_pack_dup_successor (pack, priced);
  bytes = lv_pack_xml_write (successor);
  status = lv_cli_write (output, bytes);
  if (status == LV_EXIT_OK && !g_str_equal (output, "-"))
    print_changes (pack, priced, FALSE);
  return status;
}

/* A pack that has no Divisions yet is not valid, and may well be the one to put some into. */
static LvPack *
load_unfinished_pack (LvPackStore *packs, const char *id_or_path)
{
  g_autoptr (GError) error = NULL;
  LvPack *pack = lv_pack_names_file (id_or_path) ? lv_pack_read_unchecked (id_or_path, &error)
                                                 : load_pack (packs, id_or_path);

  if (error != NULL)
    lv_cli_fail_error (id_or_path, error);
  return pack;
}

/* Those in @state, on standard error unless the pack has left standard output free. */
static void
print_questions (const LvRulebook *book, LvQuestionState state, const char *path,
                 gboolean to_output)
{
  g_autofree char *name = g_filename_display_name (path);

  for (guint i = 0; i < book->questions->len; i++)
    {
      const LvQuestion *question = book->questions->pdata[i];
      g_autoptr (GError) note = NULL;

      if (question->state != state)
        continue;

      lv_fail (&note, LV_ERROR_DOUBT, question->line, "%s", question->message);

      g_autofree char *text = lv_error_describe (note, name);

      if (to_output)
        lv_cli_print ("%s\n", text);
      else
        lv_cli_warn ("%s", text);
    }
}

/* Roster files and scripts name a Division type by its id. */
static void
print_new_ids (const LvPack *before, const LvPack *after)
{
  for (guint a = 0; a < after->armies->len; a++)
    {
      const LvArmy *army = after->armies->pdata[a];
      const LvArmy *old = lv_entries_find (before->armies, army->entry.id);

      for (guint i = 0; i < army->divisions->len; i++)
        {
          const LvEntry *type = army->divisions->pdata[i];

          if (old == NULL || lv_entries_find (old->divisions, type->id) == NULL)
            lv_cli_print (_ ("%s: “%s” has the id “%s”.\n"), lv_pack_name (after, army),
                          lv_pack_name (after, type), type->id);
        }
    }
}

static LvExit
run_import_divisions (GStrv args)
{
  g_autofree char *output = NULL;
  g_autofree char *pages = NULL;
  const GOptionEntry options[] = {
    { "pages", 0, 0, G_OPTION_ARG_FILENAME, &pages, N_ ("Read only these pages of a PDF"), "N-N" },
    OUTPUT_OPTION (output),
    { NULL },
  };
  const LvUsage usage = {
    "pack import-divisions",
    _ ("PACK TEXT-FILE"),
    _ ("Write a copy of a rule pack with the Division lists and prices from a text."),
    options,
    2,
    2
  };
  g_auto (GStrv) operands = lv_cli_parse (&usage, args);
  g_autoptr (LvPackStore) store = lv_pack_store_new (NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (LvPack) pack = NULL;
  g_autoptr (GBytes) file = NULL;
  g_autofree char *text = NULL;
  g_autoptr (LvRulebook) book = NULL;

  if (operands == NULL || !require_output (output)
      || (pack = load_unfinished_pack (store, operands[0])) == NULL)
    return LV_EXIT_TROUBLE;

  if ((file = lv_file_read (operands[1], LV_MAX_IMPORT_BYTES, &error)) == NULL
      || (text = lv_rulebook_extract (file, pages, &error)) == NULL
      || (book = lv_rulebook_read (text, pack, NULL, NULL, &error)) == NULL)
    return lv_cli_fail_error (operands[1], error);

  print_questions (book, LV_QUESTION_OPEN, operands[1], FALSE);
  if (book->n_doubts > 0)
    return lv_cli_fail (_ (
        "Nothing was written. Correct the text, or answer these questions in the rules editor."));
  if (!lv_pack_validate (book->pack, &error))
    return lv_cli_fail_error (operands[1], error);

  g_autoptr (LvPack) successor = lv_pack_dup_successor (pack, book->pack);
  g_autoptr (GBytes) bytes = lv_pack_xml_write (successor);
  LvExit status = lv_cli_write (output, bytes);

  if (status == LV_EXIT_OK)
    print_questions (book, LV_QUESTION_ASSUMED, operands[1], !g_str_equal (output, "-"));
  if (status == LV_EXIT_OK && !g_str_equal (output, "-"))
    {
      print_new_ids (pack, book->pack);
      print_changes (pack, book->pack, FALSE);
    }
  return status;
}

LvExit
lv_cli_pack (GStrv args)
{
  static const LvCommand commands[] = {
    { "list", N_ ("List the rule packs"), run_list },
    { "check", N_ ("Validate a pack"), run_check },
    { "diff", N_ ("Compare two packs, and their effect on lists"), run_diff },
    { "export", N_ ("Write a pack, its prices, or BattleScribe data"), run_export },
    { "import-prices", N_ ("Put a table of prices into a copy of a pack"), run_import_prices },
    { "import-divisions", N_ ("Put a rulebook’s Division lists into a copy of a pack"),
      run_import_divisions },
    { NULL },
  };

  return lv_cli_dispatch ("livret-cli pack", commands, args);
}
