#include "core/io/lv-table.h"
#include "tests/exchange/exchange-test.h"

/* Lists as people type them and spreadsheets save them. */

#define HEAD "Army: Russia\nLimit: 1000\n"
#define DIVISION HEAD "Line Infantry Division\n"
#define COLUMNS "Army,Russia\nLimit,1000\nDivision,Division type,Count,Unit type,Grade\n"

/* "line[26th]: regular line-infantry small+rifles[Ladoga], ...; guard: ..." */
static char *
summarise (const LvRoster *roster)
{
  GString *out = g_string_new (NULL);

  for (guint i = 0; i < roster->n_divisions; i++)
    {
      const LvDivision *division = roster->divisions[i];

      g_string_append_printf (out, "%s%s", i > 0 ? "; " : "", division->type);
      if (division->army != NULL)
        g_string_append_printf (out, "@%s", division->army);
      if (division->name != NULL)
        g_string_append_printf (out, "[%s]", division->name);
      if (division->general != NULL)
        g_string_append_printf (out, "<%s>", division->general);
      for (guint j = 0; j < division->n_units; j++)
        {
          const LvUnit *unit = division->units[j];

          g_string_append_printf (out, "%s %s %s", j > 0 ? "," : ":", unit->grade, unit->type);
          if (!g_str_equal (unit->size, LV_DEFAULT_SIZE))
            g_string_append_printf (out, " %s", unit->size);
          for (guint k = 0; unit->upgrades[k] != NULL; k++)
            g_string_append_printf (out, "+%s", unit->upgrades[k]);
          if (unit->name != NULL)
            g_string_append_printf (out, "[%s]", unit->name);
        }
    }
  return g_string_free (out, FALSE);
}

static void
assert_reads (const char *head, const char *body, const char *expected)
{
  g_autofree char *text = g_strconcat (head, body, NULL);
  g_autoptr (LvReport) report = check_text (text);
  g_autofree char *summary = summarise (report->roster);

  g_assert_cmpstr (summary, ==, expected);
}

static void
test_units (void)
{
  static const char *const cases[][2] = {
    { "2x Veteran Light Infantry", "line: veteran light-infantry, veteran light-infantry" },
    { "2 × veteran light infantry", "line: veteran light-infantry, veteran light-infantry" },
    { "- 2 Light Infantry, veterans (110 pts)",
      "line: veteran light-infantry, veteran light-infantry" },
    { "Veteran Light Infantry x2 = 110", "line: veteran light-infantry, veteran light-infantry" },
    { "2 x regular sappers @ 25 = 50", "line: regular sappers, regular sappers" },
    { "2 units of regular skirmishers", "line: regular skirmishers, regular skirmishers" },
    { "2. Regular Line Infantry", "line: regular line-infantry" },
    { "• Small Recruit line-infantry ....... 18", "line: recruit line-infantry small" },
    { "1 veteran skirmisher with rifles", "line: veteran skirmishers+rifles" },
    { "Regular Line Infantry [Large]", "line: regular line-infantry large" },
    { "Regular Line Infantry [35]", "line: regular line-infantry" },
    { "Ladoga: Regular Line Infantry", "line: regular line-infantry[Ladoga]" },
    { "Regular Line Infantry (Ladoga)", "line: regular line-infantry[Ladoga]" },
    { "Regular Light Infantry - 5th Jägers - 45pts", "line: regular light-infantry[5th Jägers]" },
    { "Regular Light Infantry « 95th Rifles »", "line: regular light-infantry[95th Rifles]" },
    { "Cossacks", "line: raw cossacks" },
    { "- 1 Vet Light Inf. with rifles", "line: veteran light-infantry+rifles" },
    { "two regular foot artillery batteries",
      "line: regular foot-artillery, regular foot-artillery" },
    { "Cossacks (Big)", "line: raw cossacks large" },
    { "Three Cossacks", "line: raw cossacks, raw cossacks, raw cossacks" },
    { "Cossacks\nDivision total: 45\nCossack Division\nCossacks\nSubtotal 45",
      "line: raw cossacks; cossack: raw cossacks" },
    { "Cossacks\nCheers,\nBob", "line: raw cossacks" },
    { "Player: Bob Day\nCossacks\nBob", "line: raw cossacks" },
    { "Cossacks\nI hope that will do!", "line: raw cossacks" },
    { "Cossacks\n\nBob\n12 High Street", "line: raw cossacks" },
    { "\033[1mCossacks\033[0m \"Don\"", "line: raw cossacks[Don]" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_reads (DIVISION, cases[i][0], cases[i][1]);
}

static void
test_divisions (void)
{
  static const char *const cases[][2] = {
    { "GUARD DIVISION:", "guard" },
    { "Russian Guard Division (1,040 pts)", "guard" },
    { "Division 1: Line Infantry", "line" },
    { "26th Division - Line Infantry Division", "line[26th Division]" },
    { "1st Light Cavalry Division\nGeneral Pahlen\nCossacks",
      "light-cavalry[1st Light Cavalry Division]<Pahlen>: raw cossacks" },
    { "3rd Division: Cossacks", "cossack[3rd Division]" },
    { "**Cossack Division** (General: Platov)", "cossack<Platov>" },
    { "Guard Division (Prussia)\nCommander: Alvensleben (20 pts)\nCossacks",
      "guard@prussia<Alvensleben>: raw cossacks" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_reads (HEAD, cases[i][0], cases[i][1]);
  assert_reads ("Game: Faux-Bar\n", "1st Division\nSecond-rate Cavalry",
                "division[1st Division]: second-rate cavalry");
  assert_reads ("Game: Faux-Bar\n", "Division \"Total: war\"", "division[Total: war]");
}

static void
test_refusals (void)
{
  assert_refused (DIVISION "Reserve: Set battle (2)", LV_ERROR_INVALID, 4, "as a reserve plan");
  assert_refused (DIVISION "2001x Cossacks", LV_ERROR_TOO_LARGE, 4, "at most 2000 units");
  assert_refused (HEAD "201x Cossack Division\n2 Cossacks", LV_ERROR_TOO_LARGE, 3,
                  "at most 200 Divisions");
  assert_refused ("Army: Russia\nLimit: lots", LV_ERROR_INVALID, 2, "not a points limit");
  assert_refused ("Game: Black Powder\n" DIVISION, LV_ERROR_PACK_MISSING, 1, "Black Powder");
  assert_refused (DIVISION "???\nnew syntax\nFormat: Livret 2", LV_ERROR_NEWER_FORMAT, 6,
                  "newer Livret");
  assert_refused (DIVISION "Cossacks\n\nArmy: France\nGuard Division", LV_ERROR_INVALID, 6,
                  "two lists");
}

static void
test_letters_hold_no_list (void)
{
  static const char *const letters[] = {
    "Dear Ben,\nI forgot to attach my light cavalry list.\nAnna",
    "Attached. I swapped the hussars for 2 cuirassiers.\n\nHelen",
    "French list, 1000 points\nSpreadsheet attached, with two line divisions this time.",
    "Shopping:\n2 pints of milk\n1 light bulb",
  };

  for (guint i = 0; i < G_N_ELEMENTS (letters); i++)
    assert_refused (letters[i], LV_ERROR_WRONG_KIND, 0, "not an army list");
}

static void
test_letter (void)
{
  g_autoptr (LvReport) report = check_text (
      "<anna@example.org> wrote:\nI hope the Veteran Light Infantry are allowed this time.\n\n"
      "Russian army, 1,500 pts\nPlayer : Anna\nLimit 1 500 pts\nArmy Commander: Kutuzov - 30\n\n"
      "Cossack Division\n2 Cossacks\nTotal: 70\n-----\nCossack Division\n2 Cossacks\nTotal: "
      "70\n\nTotal: 150/1500\n\n- Anna\n12 High Street\n");
  g_autoptr (GString) messages = g_string_new (NULL);

  g_assert_cmpstr (report->roster->army, ==, "russia");
  g_assert_cmpstr (report->roster->player, ==, "Anna");
  g_assert_cmpstr (report->roster->commander, ==, "Kutuzov");
  g_assert_cmpint (report->limit, ==, 1500);
  g_assert_cmpint (report->points.value, ==, 170);
  assert_tags (report, LV_SEVERITY_WARNING, "total-differs");
  for (guint i = 0; i < report->findings->len; i++)
    g_string_append (messages, ((const LvFinding *) report->findings->pdata[i])->message);
  lv_assert_contains (messages->str, "total of 150, but the list comes to 170 points");
  lv_assert_contains (messages->str,
                      "Lines 1 to 2 were passed over: “<anna@example.org> wrote: / I hope");
  lv_assert_contains (messages->str, "Lines 19 to 20 were passed over: “Anna / 12 High Street”");
}

static void
test_army_and_player (void)
{
  static const char *const cases[][3] = {
    { "Army: French\nName: Tom", "france", "Tom" },
    { "Nation: British (1812)\nName: The Old Breed\nPlayer: Tom", "britain", "Tom" },
    { "Passing this on.\n--- Forwarded message ---\nFrom: Nora Price <nora@example.org>\n\nBritish",
      "britain", "Nora Price" },
    { "Priya - Russians 1000pts", "russia", NULL },
    { "1813 Prussian army list", "prussia", NULL },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strconcat (cases[i][0], "\nLimit: 500\nGuard Division", NULL);
      g_autoptr (LvReport) report = check_text (text);

      g_assert_cmpstr (report->roster->army, ==, cases[i][1]);
      g_assert_cmpstr (report->roster->player, ==, cases[i][2]);
    }
  assert_refused ("Line Division: 4 regular line infantry", LV_ERROR_DOUBT, 0, "which army");
}

static void
test_limit_is_needed (void)
{
  LvImportContext context = context_with (NULL);
  g_autoptr (GBytes) bytes = bytes_of ("Army: Russia\nCossack Division\n2 Cossacks");
  g_autoptr (GError) error = NULL;
  g_autoptr (LvImport) import = lv_import_bytes (bytes, &context, NULL);

  g_assert_cmpint (import->roster->limit, ==, 0);
  g_assert_false (import->native);
  g_assert_null (lv_import_check_bytes (bytes, &context, &error));
  lv_assert_contains (error->message, "limit");
}

static void
test_other_game_keeps_its_words (void)
{
  LvImportContext context = context_with (lv_pack_get_shipped ("321"));
  g_autoptr (GBytes) bytes = bytes_of ("Game: Faux-Bar\nDivision\nSecond-rate Medium Artillery");
  g_autoptr (LvImport) import = lv_import_bytes (bytes, &context, NULL);

  g_assert_cmpstr (import->roster->game, ==, "faux-bar");
}

static void
test_event_sets_limit (void)
{
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *event = g_build_filename (folder, "spring.livret-event", NULL);
  g_autofree char *text = lv_test_write (folder, "a", "Army: Russia\nCossack Division\n2 Cossacks");
  g_autofree char *csv =
      lv_test_write (folder, "b", "Army,Russia\nDivision,Unit\nCossack Division,2 Cossacks");
  g_autoptr (LvTestRun) made =
      lv_test_cli ("event", "new", "--name", "Spring", "--limit", "99", "-o", event);
  g_autoptr (LvTestRun) checked =
      lv_test_cli ("check", "--event", event, "--format", "json", text, csv);

  g_assert_cmpint (made->status, ==, 0);
  g_assert_cmpint (checked->status, ==, 1);
  lv_assert_contains (checked->out, "over-limit");
}

static void
test_tables (void)
{
  static const char *const two =
      "line: regular line-infantry, regular line-infantry; line: raw cossacks";

  assert_reads (COLUMNS, "1,Line Infantry Division,2,Line Infantry,Regular\n2,line,,Cossacks,",
                two);
  assert_reads (COLUMNS,
                "1,line,1,Line Infantry,Regular\n2,line,1,Cossacks,Raw\n1,,1.0,Line "
                "Infantry,Regular\n\nGood luck!",
                two);
  assert_reads (COLUMNS, ",line,,Line Infantry,Regular\n,,,Line Infantry,Regular\n,line,,Cossacks,",
                two);
  assert_reads ("My list;;\n;;\nArmée :;Russia;\nLimite;1000,0\n\n",
                "QUALITÉ;Unité;Division\nregular;2x Line Infantry;Line Infantry Division "
                "1\nraw;Cossacks;Line Infantry Division 2\n",
                two);
  assert_reads ("",
                "Player\tArmy\tLimit\tDivision\tDivision "
                "type\tUnit\nAnna\tRussia\t1000\tReserve\tGuard\tElite Line "
                "Infantry\nAnna\tRussia\t1000\tReserve\tGuard\tCossacks\n",
                "guard[Reserve]: elite line-infantry, raw cossacks");

  assert_reads ("Russia,,Army\n1000,,Limit\n",
                "Unit,Division type,Division\n2 Regular Line Infantry,line,1\nCossacks,line,2",
                two);
  assert_reads (HEAD,
                "| Division | Unit |\n|---|---|\n| Line Infantry Division | 2x Regular Line "
                "Infantry |\n| Line Infantry Division 2 | Cossacks |",
                two);

  assert_reads (
      HEAD, "Division,Type,Number\nline,General,1\n,Regular Line Infantry,2\nline,Cossacks,1", two);
  assert_reads (
      HEAD, "Division,Type,Units\nline,,\n,General,1\n,Regular Line Infantry,2\nline,Cossacks,1",
      two);
  assert_reads (
      HEAD,
      "No.,Division,Type\n1,line,Regular Line Infantry\n2,,Regular Line Infantry\n3,line,Cossacks",
      two);

  assert_reads (COLUMNS, "1,line,2,Line Infantry,Reguler\n2,line,1,Cossacks\n2,,0,Sappers", two);
  assert_reads (HEAD,
                "\"Division\",\"Qty\",\"Troops\",\"Morale\",\"Pts "
                "each\"\nLine,2,Musketeers,3,40\nLine 2,1,Cossacks,2,25",
                "line: regular line-infantry[Musketeers], regular line-infantry[Musketeers]; line: "
                "raw cossacks");
  assert_reads (
      HEAD, "Division,Type,Count,Colour\nline,Line Infantry,2,green\nline 2,Cossacks,1,blue", two);
  assert_reads (HEAD,
                "Unit;Qty;Rifles;Sise\nGuard Division\nLight Infantry "
                "(Vet);1;yes;small\nSappers;1;no\nTotal;;;",
                "guard: veteran light-infantry small+rifles, veteran sappers");

  assert_refused (COLUMNS "1,line,1.5,Cossacks,", LV_ERROR_DOUBT, 4, "1.5");
  assert_refused (COLUMNS "1,line,2E+00,Cossacks,", LV_ERROR_DOUBT, 4, "2E+00");
  assert_refused (COLUMNS "1,line,1,Bashkirs,Raw", LV_ERROR_DOUBT, 4, "What type of unit");
  assert_refused (COLUMNS "1,line,1,Cossacks,\n1,guard,1,Cossacks,", LV_ERROR_INVALID, 5,
                  "another type or name on line 4");
  assert_refused (COLUMNS "1,line,1,\"Cossacks,\n1,,1,Cossacks,", LV_ERROR_MALFORMED, 4,
                  "never closed");
  assert_refused (COLUMNS "1,line,1,Cossacks,\n" COLUMNS "2,line,1,Cossacks,", LV_ERROR_INVALID, 5,
                  "two lists");
  assert_refused ("type,grade,size,points\ncossacks,raw,standard,25", LV_ERROR_WRONG_KIND, 1,
                  "not an army list");
}

static void
test_template (void)
{
  g_autoptr (GBytes) bytes = lv_export_csv_template (lv_pack_get_shipped ("321"));
  g_autofree char *blank = text_of (bytes);
  g_autofree char *with_army = replace_all (blank, "\nArmy,", "\nArmy,Britain");
  g_autofree char *with_limit = replace_all (with_army, "\nLimit,", "\nLimit,500");
  g_autofree char *filled =
      replace_all (with_limit, "Unit name\n",
                   "Unit name\n1,Light Division,,Craufurd,2,Light Infantry,Elite,,Rifles,95th\n");
  g_autoptr (LvReport) report = check_text (filled);

  assert_reads (
      filled, "",
      "light<Craufurd>: elite light-infantry+rifles[95th], elite light-infantry+rifles[95th]");
  g_assert_cmpuint (report->findings->len, ==, 0);
  assert_refused (blank, LV_ERROR_DOUBT, 0, "which army");
}

static void
test_encodings (void)
{
  static const char *const charsets[] = { "UTF-16", "UTF-16BE", "UTF-16LE", "WINDOWS-1252" };
  static const char *const lists[] = { "Player: Zoë\r" DIVISION, "Player,Zoë\r\n" COLUMNS };

  for (guint i = 0; i < G_N_ELEMENTS (charsets); i++)
    for (guint j = 0; j < G_N_ELEMENTS (lists); j++)
      {
        gsize size;
        char *data = g_convert (lists[j], -1, charsets[i], "UTF-8", NULL, &size, NULL);
        g_autoptr (GBytes) bytes = g_bytes_new_take (data, size);
        g_autoptr (LvReport) report = check_bytes (bytes);

        g_assert_cmpstr (report->roster->player, ==, "Zoë");
      }
}

static void
test_no_formulas (void)
{
  static const char *const cells[] = { "=1+1", "@x", "-3", "'=kept", "'t Hooft", "a;b \"c\"" };
  g_autoptr (GString) csv = g_string_new (NULL);
  int number;

  lv_table_append_row (csv, cells, G_N_ELEMENTS (cells));
  g_assert_cmpstr (csv->str, ==, "'=1+1,'@x,-3,''=kept,'t Hooft,\"a;b \"\"c\"\"\"\n");

  g_autoptr (GBytes) bytes = bytes_of (csv->str);
  g_autoptr (GPtrArray) rows = lv_table_read (bytes, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (cells); i++)
    g_assert_cmpstr (lv_table_row_get (rows->pdata[0], (int) i), ==, cells[i]);
  g_assert_true (lv_table_parse_int ("40,00", &number) && number == 40);
  g_assert_false (lv_table_parse_int ("1,000", &number));
}

int
main (int argc, char **argv)
{
  lv_test_init (&argc, &argv);
  g_test_add_func ("/text/units", test_units);
  g_test_add_func ("/text/divisions", test_divisions);
  g_test_add_func ("/text/refusals", test_refusals);
  g_test_add_func ("/text/letters-hold-no-list", test_letters_hold_no_list);
  g_test_add_func ("/text/letter", test_letter);
  g_test_add_func ("/text/army-and-player", test_army_and_player);
  g_test_add_func ("/text/limit-is-needed", test_limit_is_needed);
  g_test_add_func ("/text/other-game-keeps-its-words", test_other_game_keeps_its_words);
  g_test_add_func ("/text/event-sets-limit", test_event_sets_limit);
  g_test_add_func ("/text/encodings", test_encodings);
  g_test_add_func ("/csv/tables", test_tables);
  g_test_add_func ("/csv/template", test_template);
  g_test_add_func ("/csv/no-formulas", test_no_formulas);
  return g_test_run ();
}
