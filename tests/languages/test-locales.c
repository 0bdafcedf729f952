/* Runs livret-cli in real locales. They are compiled into a scratch folder, so that the computer
 * need not have them installed. */

#include "tests/support/lv-test.h"

typedef struct
{
  const char *locale;
  const char *decimal_point;
  const char *paper;    /* as pdfinfo names it */
  const char *finding;  /* has a name from the pack in it */
  const char *singular; /* one point over the limit */
  const char *plural;   /* two points over */
  const char *sheet[4]; /* from the catalogue and from the pack */
} Language;

static const Language languages[] = {
  { "en_US",
    ".",
    "(letter)",
    "has 0 Light Infantry, but needs at least 1.",
    "Cut 1 point.",
    "Cut 2 points.",
    { "Check code", "Page 1 of 1", "Foot Artillery", "Battle bonus" } },
  { "fr_FR",
    ",",
    "(A4)",
    "compte 0 × Infanterie légère, mais il en faut au moins 1.",
    "Retirez 1 point.",
    "Retirez 2 points.",
    { "Code de contrôle", "Page 1 sur 1", "Artillerie à pied", "Bonus de bataille" } },
  { "de_DE",
    ",",
    "(A4)",
    "hat 0 × Leichte Infanterie, braucht aber mindestens 1.",
    "Sparen Sie 1 Punkt ein.",
    "Sparen Sie 2 Punkte ein.",
    { "Prüfcode", "Seite 1 von 1", "Fußartillerie", "Schlachtbonus" } },
};

static const Language *const english = &languages[0];

/* The programs that are run from now on get @language's locale. */
static void
speak (const Language *language)
{
  g_autofree char *name = g_strconcat (language->locale, ".UTF-8", NULL);
  g_autofree char *path = g_build_filename (g_getenv ("LOCPATH"), name, NULL);

  if (!g_file_test (path, G_FILE_TEST_IS_DIR))
    {
      g_autoptr (LvTestRun) run =
          lv_test_run ("localedef", "-i", language->locale, "-f", "UTF-8", path, NULL);

      if (run->status != 0)
        g_error ("%s cannot be compiled; is the locales package installed? %s", name, run->err);
    }
  g_setenv ("LC_ALL", name, TRUE);
}

static void export(const char *list, const char *format, const char *path)
{
  g_autoptr (LvTestRun) run = lv_test_cli ("export", list, "--to", format, "-o", path);

  g_assert_cmpstr (run->err, ==, "");
  g_assert_cmpint (run->status, ==, 0);
}

static json_t *
check_as_json (const char *path)
{
  g_autoptr (LvTestRun) run = lv_test_cli ("check", "--format", "json", path);

  g_assert_cmpstr (run->err, ==, "");
  return lv_test_json (run->out);
}

static json_t *
get_lists (json_t *verdicts)
{
  return json_object_get (verdicts, "lists");
}

static void
test_findings (gconstpointer data)
{
  const Language *language = data;
  g_autofree char *no_jagers = lv_test_source_path ("tests/cases/line-no-jagers.livret");
  g_autofree char *one_over = lv_test_source_path ("tests/cases/points-one-over.livret");
  g_autofree char *xml = lv_test_read (one_over);
  g_autoptr (GString) lowered = g_string_new (xml);
  g_autofree char *folder = lv_test_make_folder ();

  g_assert_cmpuint (g_string_replace (lowered, "limit=\"174\"", "limit=\"173\"", 0), ==, 1);
  speak (language);

  g_autofree char *two_over = lv_test_write (folder, "two-over.livret", lowered->str);
  g_autoptr (LvTestRun) run = lv_test_cli ("check", no_jagers, one_over, two_over);

  g_assert_cmpint (run->status, ==, 1);
  lv_assert_contains (run->out, language->finding);
  lv_assert_contains (run->out, language->singular);
  lv_assert_contains (run->out, language->plural);
}

static void
test_decimals (gconstpointer data)
{
  const Language *language = data;
  g_autofree char *list = lv_test_source_path ("data/examples/faux-bar.livret");
  g_autofree char *mean = g_strconcat (" 11", language->decimal_point, "71 ", NULL);

  speak (language);

  g_autoptr (LvTestRun) text = lv_test_cli ("activate", list);
  g_autoptr (LvTestRun) json = lv_test_cli ("activate", list, "--format", "json");
  g_autoptr (json_t) answer = lv_test_json (json->out);

  lv_assert_contains (text->out, mean);
  g_assert_cmpfloat_with_epsilon (json_real_value (json_object_get (answer, "expected")), 11.7131,
                                  0.0001);
}

static void
test_sheet (gconstpointer data)
{
  const Language *language = data;
  g_autofree char *list = lv_test_source_path ("data/examples/russia-1000.livret");
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *path = g_build_filename (folder, "sheet.pdf", NULL);

  speak (language);
  export(list, "pdf", path);

  g_autoptr (LvTestRun) info = lv_test_run ("pdfinfo", path, NULL);
  g_autofree char *text = lv_test_pdf_text (path);

  g_assert_cmpstr (info->err, ==, "");
  g_assert_true (g_regex_match_simple ("^Pages: +1$", info->out, G_REGEX_MULTILINE, 0));
  lv_assert_contains (info->out, language->paper);
  for (guint i = 0; i < G_N_ELEMENTS (language->sheet); i++)
    lv_assert_contains (text, language->sheet[i]);
}

/* Takes the findings' messages out of @verdicts. */
static GPtrArray *
steal_messages (json_t *verdicts)
{
  GPtrArray *messages = g_ptr_array_new_with_free_func (g_free);
  json_t *lists = get_lists (verdicts);

  for (guint i = 0; i < json_array_size (lists); i++)
    {
      json_t *findings = json_object_get (json_array_get (lists, i), "findings");

      for (guint j = 0; j < json_array_size (findings); j++)
        {
          json_t *finding = json_array_get (findings, j);

          g_ptr_array_add (messages, g_strdup (lv_test_json_text (finding, "message")));
          json_object_del (finding, "message");
        }
    }
  return messages;
}

static void
test_json (gconstpointer language)
{
  g_autofree char *cases = lv_test_source_path ("tests/cases");

  speak (english);
  g_autoptr (json_t) original = check_as_json (cases);
  g_autoptr (GPtrArray) original_messages = steal_messages (original);

  speak (language);
  g_autoptr (json_t) translated = check_as_json (cases);
  g_autoptr (GPtrArray) messages = steal_messages (translated);

  g_autofree char *expected = json_dumps (original, JSON_ENCODE_ANY);
  g_autofree char *actual = json_dumps (translated, JSON_ENCODE_ANY);

  g_assert_cmpstr (actual, ==, expected);
  g_assert_cmpuint (messages->len, >, 0);
  for (guint i = 0; i < messages->len; i++)
    g_assert_cmpstr (messages->pdata[i], !=, original_messages->pdata[i]);
}

/* The id of the entry that comes @n-th when @entries are taken round and round. */
static const char *
get_id (const GPtrArray *entries, guint n)
{
  return ((const LvEntry *) entries->pdata[n % entries->len])->id;
}

/* A list, far from legal, that uses every name of @pack that a list can use. */
static char *
dup_list_of_everything (const LvPack *pack)
{
  GString *xml = g_string_new (NULL);
  guint n = 0;

  g_string_append_printf (
      xml, "<roster format='1' rules='%s' army='%s' name='Légère &amp; Jäger' %s>", pack->game,
      get_id (pack->armies, 0), pack->has_points ? "limit='1000'" : "");
  for (guint i = 0; i < pack->armies->len; i++)
    {
      const LvArmy *army = pack->armies->pdata[i];
      g_autofree char *ally = i > 0 ? g_strdup_printf ("army='%s'", army->entry.id) : g_strdup ("");

      for (guint j = 0; j < army->divisions->len; j++)
        {
          g_string_append_printf (xml, "<division id='d%u-%u' type='%s' %s>", i, j,
                                  get_id (army->divisions, j), ally);
          do
            g_string_append_printf (
                xml, "<unit type='%s' grade='%s' size='%s'><upgrade type='%s'/></unit>",
                get_id (pack->types, n), get_id (pack->grades, n), get_id (pack->sizes, n),
                get_id (pack->upgrades, n));
          while (++n < pack->types->len);
          g_string_append (xml, "</division>");
        }
    }
  for (guint i = 0; i < pack->reserves->battles->len; i++)
    g_string_append_printf (xml, "<reserve battle='%s' divisions='d0-0 d0-1' flank='d0-1'/>",
                            get_id (pack->reserves->battles, i));
  g_string_append (xml, "</roster>");
  return g_string_free (xml, FALSE);
}

/* The check code and the findings' tags, among which any warning from the reader would show. */
static char *
dup_outcome (json_t *list)
{
  json_t *findings = json_object_get (list, "findings");
  const char *code = json_string_value (json_object_get (list, "check_code"));
  GString *outcome = g_string_new (code != NULL ? code : "unreadable");

  for (guint i = 0; i < json_array_size (findings); i++)
    g_string_append_printf (outcome, " %s",
                            lv_test_json_text (json_array_get (findings, i), "tag"));
  return g_string_free (outcome, FALSE);
}

static void
assert_reads_back_in_every_language (const char *list, const char *const *formats)
{
  guint n_formats = g_strv_length ((GStrv) formats);
  g_autofree char *folder = lv_test_make_folder ();

  speak (english);
  g_autoptr (json_t) original = check_as_json (list);
  json_t *verdict = json_array_get (get_lists (original), 0);
  g_autofree char *expected = dup_outcome (verdict);

  g_assert_nonnull (json_object_get (verdict, "check_code"));
  for (guint i = 0; i < G_N_ELEMENTS (languages); i++)
    for (guint j = 0; j < n_formats; j++)
      {
        g_autofree char *path =
            g_strdup_printf ("%s/%s.%s", folder, languages[i].locale, formats[j]);

        speak (&languages[i]);
        export(list, formats[j], path);
      }

  for (guint i = 0; i < G_N_ELEMENTS (languages); i++)
    {
      speak (&languages[i]);

      g_autoptr (json_t) verdicts = check_as_json (folder);
      json_t *copies = get_lists (verdicts);

      g_assert_cmpuint (json_array_size (copies), ==, G_N_ELEMENTS (languages) * n_formats);
      for (guint j = 0; j < json_array_size (copies); j++)
        {
          json_t *copy = json_array_get (copies, j);
          g_autofree char *outcome = dup_outcome (copy);

          if (!g_str_equal (outcome, expected))
            g_error ("In %s, %s gives “%s”, not “%s”", languages[i].locale,
                     lv_test_json_text (copy, "file"), outcome, expected);
        }
    }
}

static void
test_example_reads_back (void)
{
  static const char *const formats[] = { "text", "markdown", "csv", "pdf", NULL };
  g_autofree char *list = lv_test_source_path ("data/examples/russia-1000.livret");

  assert_reads_back_in_every_language (list, formats);
}

static void
test_every_name_reads_back (gconstpointer pack_id)
{
  /* A PDF carries the list by ids, so names do not matter to it. */
  static const char *const formats[] = { "text", "markdown", "csv", NULL };
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *xml = dup_list_of_everything (lv_pack_get_shipped (pack_id));
  g_autofree char *list = lv_test_write (folder, "everything.livret", xml);

  assert_reads_back_in_every_language (list, formats);
}

/* The line under "Usage:". */
static char *
dup_summary (const Language *language, const char *command)
{
  speak (language);

  g_autoptr (LvTestRun) run = lv_test_cli (command, "--help");
  g_auto (GStrv) paragraphs = g_strsplit (run->out, "\n\n", 3);

  return g_strdup (paragraphs[1]);
}

static void
test_help (gconstpointer language)
{
  static const char *const commands[] = { "export", "fix", "reserves", "activate" };

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_autofree char *original = dup_summary (english, commands[i]);
      g_autofree char *translated = dup_summary (language, commands[i]);

      g_assert_cmpstr (translated, !=, original);
    }
}

static void
add_test (const Language *language, const char *name, GTestDataFunc test)
{
  g_autofree char *path = g_strdup_printf ("/locales/%s/%s", language->locale, name);

  g_test_add_data_func (path, language, test);
}

int
main (int argc, char **argv)
{
  lv_test_init (&argc, &argv);

  g_autofree char *locales = lv_test_make_folder ();
  g_setenv ("LOCPATH", locales, TRUE);

  for (const Language *language = languages; language < languages + G_N_ELEMENTS (languages);
       language++)
    {
      add_test (language, "findings", test_findings);
      add_test (language, "decimals", test_decimals);
      add_test (language, "sheet", test_sheet);
      if (language != english)
        {
          add_test (language, "help", test_help);
          add_test (language, "json", test_json);
        }
    }
  g_test_add_func ("/locales/read-back/example", test_example_reads_back);
  g_test_add_data_func ("/locales/read-back/321", "321", test_every_name_reads_back);
  g_test_add_data_func ("/locales/read-back/faux-bar", "faux-bar", test_every_name_reads_back);
  return g_test_run ();
}
