#include "core/engine/base/lv-error.h"
#include "core/engine/rules/lv-terms.h"
#include "core/engine/xml/lv-roster-xml.h"
#include "core/io/lv-file.h"
#include "core/packs/lv-pack-stamp.h"
#include "core/print/lv-symbol.h"
#include "tests/print/print-test.h"

#include <libxml/xpath.h>

/* 30 + (20 + 40 + 18 + 35) + (20 + 45 + 45) = 253 points and 5 units. */
static const char planned[] =
    "<roster format='1' rules='321' army='russia' limit='500' name='" HARD_NAME_XML
    "' player='Ann'>"
    "<division id='a' type='line' name='Foot' general='Paskevich'>"
    "<unit type='line-infantry' grade='regular' name='Ladoga'/>"
    "<unit type='line-infantry' grade='recruit' size='small' name='Orel'/>"
    "<unit type='light-infantry' grade='recruit' name='Jägers'/></division>"
    "<division id='b' type='light-cavalry' name='Horse'>"
    "<unit type='light-cavalry' grade='regular'/><unit type='light-cavalry' "
    "grade='regular'/></division>"
    "<reserve battle='set' divisions='a'/><reserve battle='encounter' divisions='b' flank='b'/>"
    "<notes>Secret: turn the left.</notes></roster>";

static void
test_symbols_differ (void)
{
  g_autoptr (GHashTable) seen =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);

  for (LvSymbol symbol = LV_SYMBOL_OTHER; symbol <= LV_SYMBOL_HORSE_ARTILLERY; symbol++)
    {
      guchar pixels[24 * 16] = { 0 };
      cairo_surface_t *surface =
          cairo_image_surface_create_for_data (pixels, CAIRO_FORMAT_A8, 24, 16, 24);
      cairo_t *cr = cairo_create (surface);

      lv_symbol_draw (cr, symbol, 24, 16);
      cairo_destroy (cr);
      cairo_surface_destroy (surface);
      g_assert_true (g_hash_table_add (seen, g_bytes_new (pixels, sizeof pixels)));
    }
}

static void
test_paper (void)
{
  g_autofree char *before = g_strdup (g_getenv ("LC_ALL"));

  g_setenv ("LC_ALL", "fr_CA.UTF-8", TRUE);
  g_assert_cmpint (lv_paper_resolve (LV_PAPER_DEFAULT), ==, LV_PAPER_LETTER);
  g_assert_cmpint (lv_paper_resolve (LV_PAPER_A4), ==, LV_PAPER_A4);
  g_setenv ("LC_ALL", "en_GB.UTF-8", TRUE);
  g_assert_cmpint (lv_paper_resolve (LV_PAPER_DEFAULT), ==, LV_PAPER_A4);
  g_setenv ("LC_ALL", before, TRUE);

  g_assert_cmpint (lv_paper_find_nearest (420, 595), ==, LV_PAPER_A4);
  g_assert_cmpint (lv_paper_find_nearest (612, 792), ==, LV_PAPER_LETTER);
}

static void
test_roster (void)
{
  g_autoptr (LvReport) report = check_xml (planned);
  g_autofree char *text = read_pages (report, (LvSheetOptions){ 0 });
  g_autofree char *code = lv_report_dup_check_code (report);

  lv_assert_contains (text, "Russia · Player: Ann");
  lv_assert_contains (text, "Legal\n253 / 500 points");
  lv_assert_contains (text, code);
  lv_assert_contains (
      text, "Line Infantry Division · General: Paskevich (20)\tBreaks at 2 · Flank march −3\t113");
  lv_assert_contains (text, "Ladoga\tLine Infantry\tRegular\t3\t4\t40");
  lv_assert_contains (text, "Orel\tLine Infantry (Small)\tRecruit\t3 → 2\t2\tRaw from 1\t18");
  lv_assert_contains (text, "Jägers\tLight Infantry\tRecruit\t3 → 2\t4\tRaw from 2\t35");
  lv_assert_contains (text, "\nLight Cavalry\tLight Cavalry\tRegular\t3\t4\t45");
  lv_assert_contains (text, "Reserve of 0–1 unit\nSaved plan OUT OF BOUNDS");
  lv_assert_contains (text, "Saved plan: 2 units held back\nFlank march  Horse");
  lv_assert_contains (text, "Suggested: 5 units held back\nIn reserve  Foot, Horse");
  lv_assert_contains (text, "Secret: turn the left.");
  lv_assert_contains (text, "\nProvisional: prices and limits that this list uses are Livret’s "
                            "own, not the author’s. Some figures rest on our rulings.\n");
  assert_lacks (strstr (text, "Provisional") + 2, "rovisional");
  assert_lacks (text, "*");
  assert_lacks (text, "†");
  lv_assert_contains (text, "5.1, by Mark Ottley. This sheet is unofficial.");
  lv_assert_contains (text, report->pack->fingerprint);
  assert_lacks (text, "shipped");
  assert_lacks (text, "Reminders");
}

static void
test_for_opponent (void)
{
  g_autoptr (LvReport) report = check_xml (planned);
  const char *const battles[] = { NULL, "encounter" };

  for (guint i = 0; i < G_N_ELEMENTS (battles); i++)
    {
      g_autofree char *text =
          read_pages (report, (LvSheetOptions){ .battle = battles[i], .for_opponent = TRUE });

      lv_assert_contains (text, "Ladoga");
      assert_lacks (text, "Secret");
      assert_lacks (text, "plan");
      assert_lacks (text, "held back\n");
      assert_lacks (text, "In reserve");
    }

  for (LvExportFormat format = LV_EXPORT_XML; format <= LV_EXPORT_CSV; format++)
    {
      g_autoptr (GBytes) bytes =
          export_bytes (report, format, (LvSheetOptions){ .for_opponent = TRUE });
      g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

      lv_assert_contains (text, "Ladoga");
      assert_lacks (text, "Secret");
      assert_lacks (text, "<reserve ");
    }
}

static void
test_battle_sheet (void)
{
  g_autoptr (LvReport) report = check_xml (planned);
  g_autoptr (LvTerms) terms = lv_terms_new (
      &(LvTerms){ "Cup", 500, .options = (const char *const[]){ "hat-trick", NULL } });
  g_autoptr (LvReport) at_event = lv_check (report->pack, terms, report->roster);
  g_autofree char *text = read_pages (report, (LvSheetOptions){ .battle = "encounter" });
  g_autofree char *other = read_pages (at_event, (LvSheetOptions){ .battle = "escalating" });
  g_autoptr (GError) error = NULL;

  lv_assert_contains (text, "On the table\nFoot\n");
  lv_assert_contains (text, "Flank march\nHorse\n");
  assert_lacks (text, "In reserve");
  lv_assert_contains (text, "Turn\n1\t2\t3");
  lv_assert_contains (text, "Squares  ");
  lv_assert_contains (text, "Charging on  ");
  assert_lacks (text, "Artillery  ");
  assert_lacks (text, "hat trick");

  lv_assert_contains (other, "In reserve\nFoot\n");
  lv_assert_contains (other, "Charging on (hat trick)");
  assert_lacks (other, "Charging on  ");

  g_assert_null (lv_export (report, LV_EXPORT_PDF, &(LvSheetOptions){ .battle = "siege" }, &error));
  g_assert_error (error, LV_ERROR, LV_ERROR_INVALID);
  lv_assert_contains (error->message, "set, encounter or escalating");
}

static void
test_game_without_points (void)
{
  g_autoptr (LvReport) report =
      check_xml ("<roster format='1' rules='faux-bar' army='any'><division id='a' type='division'>"
                 "<unit type='heavy-artillery' grade='second-rate' name='Guns' brigade='Foy'/>"
                 "<unit type='cavalry' grade='raw' name='Horse'/></division></roster>");
  g_autofree char *text = read_pages (report, (LvSheetOptions){ 0 });

  lv_assert_contains (text, "Guns\tFoy\tHeavy Artillery\tSecond-rate\t4+\t5+\t2\t4D6\t48″");
  lv_assert_contains (text, "Horse\tCavalry\tRaw\t5+\t6\t1\t–\t–");
  lv_assert_contains (text, "4\nActivation dice");
  lv_assert_contains (text, "Cover saves");
  lv_assert_contains (text, "En Garde");
  assert_lacks (text, "Infantry fire");
  assert_lacks (text, "oints");
  assert_lacks (text, "Reserve");
  assert_lacks (text, "Breaks");
}

static void
test_event_and_own_pack (void)
{
  g_autoptr (LvRoster) roster = lv_test_roster (planned);
  g_autoptr (LvPack) pack = lv_pack_copy (lv_pack_get_shipped ("321"));
  g_autoptr (LvTerms) terms = lv_terms_new (&(LvTerms){ "Spring Cup", 510 });
  g_autoptr (LvTerms) lenient = NULL;
  g_autoptr (LvReport) strict = NULL;
  g_autoptr (LvReport) accepted = NULL;
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  ((LvPrice *) pack->commander->prices->pdata[0])->points = 300;
  lv_pack_seal (pack);
  strict = lv_check (pack, terms, roster);
  before = read_pages (strict, (LvSheetOptions){ 0 });
  lv_assert_contains (before, "Event: Spring Cup");
  lv_assert_contains (before, "Illegal\n523 / 510 points");
  lv_assert_contains (before, "Error  ");
  assert_lacks (before, "ship");
  lv_assert_contains (before, pack->fingerprint);

  lenient = lv_terms_accept (terms, strict, strict->findings->pdata[0], "Goodwill");
  accepted = lv_check (pack, lenient, roster);
  after = read_pages (accepted, (LvSheetOptions){ 0 });
  lv_assert_contains (after, "Accepted  ");
  lv_assert_contains (after, "Goodwill");
  assert_lacks (after, "Illegal");
}

static void
test_examples_fit_a_page (void)
{
  g_auto (GStrv) names = lv_file_list_shipped ("examples");

  g_assert_nonnull (names[0]);
  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autofree char *name = g_strndup (names[i], strcspn (names[i], "."));
      g_autoptr (LvReport) report = check_example (name);

      for (LvPaper paper = LV_PAPER_A4; paper <= LV_PAPER_LETTER; paper++)
        {
          g_autoptr (GPtrArray) pages = lay_out (report, (LvSheetOptions){ .paper = paper });

          assert_tidy (pages);
          if (report->limit <= 1000)
            g_assert_cmpuint (pages->len, ==, 1);
        }
    }
}

static void
test_breaks_between_divisions (void)
{
  g_autoptr (LvReport) report = check_grid (12, 9);
  g_autofree char *text = read_pages (report, (LvSheetOptions){ 0 });
  g_auto (GStrv) pages = g_strsplit (text, "\f", -1);

  g_assert_cmpuint (g_strv_length (pages), >, 3);
  assert_lacks (text, "continued");
  g_assert_true (g_str_has_prefix (pages[1], "Unit\tType\tGrade"));
  for (guint d = 1; d <= 12; d++)
    {
      g_autofree char *first = g_strdup_printf ("Unit %u.1\t", d);
      g_autofree char *last = g_strdup_printf ("Unit %u.9\t", d);

      lv_assert_contains (text, last);
      for (guint p = 0; pages[p] != NULL; p++)
        g_assert_cmpint (strstr (pages[p], first) != NULL, ==, strstr (pages[p], last) != NULL);
    }
}

static void
test_long_division_is_continued (void)
{
  g_autoptr (LvReport) report = check_grid (1, 130);
  const char *const battles[] = { NULL, "set" };

  for (guint i = 0; i < G_N_ELEMENTS (battles); i++)
    {
      g_autofree char *text = read_pages (report, (LvSheetOptions){ .battle = battles[i] });

      lv_assert_contains (text, "Division 1 (continued)");
      lv_assert_contains (text, "Unit 1.130");
    }
}

static guint
count_character (const char *text, char character)
{
  guint n = 0;

  for (; *text != '\0'; text++)
    n += *text == character;
  return n;
}

/* Each is longer than a page, and every character of each is printed. */
static void
test_long_texts_wrap (void)
{
  g_autofree char *name = g_strnfill (4000, '@');
  g_autofree char *title = g_strnfill (1000, '#');
  g_autofree char *notes = g_strnfill (9000, '$');
  g_autofree char *xml = g_strdup_printf (
      "<roster format='1' rules='faux-bar' army='any' player='%s'><division id='a' type='division'>"
      "<unit type='cavalry' grade='raw' name='%s'/></division><notes>%s</notes></roster>",
      title, name, notes);
  g_autoptr (LvReport) report = check_xml (xml);
  g_autoptr (GPtrArray) pages = lay_out (report, (LvSheetOptions){ 0 });
  g_autofree char *text = read_pages (report, (LvSheetOptions){ 0 });

  assert_tidy (pages);
  g_assert_cmpuint (count_character (text, '@'), ==, 4000);
  g_assert_cmpuint (count_character (text, '#'), ==, 1000);
  g_assert_cmpuint (count_character (text, '$'), ==, 9000);
}

static void
assert_xpath (xmlDoc *doc, const char *path, const char *expected)
{
  xmlXPathContext *context = xmlXPathNewContext (doc);
  xmlXPathObject *result = xmlXPathEval (BAD_CAST path, context);
  xmlChar *value = xmlXPathCastToString (result);

  g_assert_cmpstr ((const char *) value, ==, expected);
  xmlFree (value);
  xmlXPathFreeObject (result);
  xmlXPathFreeContext (context);
}

static gboolean
validates (const char *path)
{
  g_autofree char *schema = lv_test_source_path ("data/schemas/roster.xsd");
  g_autoptr (LvTestRun) run = lv_test_run ("xmllint", "--noout", "--schema", schema, path, NULL);

  g_test_message ("%s", run->err);
  return run->status == 0;
}

static void
test_xml_export (void)
{
  g_autoptr (LvReport) report = check_xml (planned);
  g_autoptr (GBytes) bytes = export_bytes (report, LV_EXPORT_XML, (LvSheetOptions){ 0 });
  g_autoptr (xmlDoc) doc = lv_xml_parse (bytes, NULL);
  g_autofree char *path = store (bytes, "alone.xml");
  g_autoptr (LvTestRun) html = lv_test_run ("xsltproc", path, NULL);

  assert_xpath (doc, "/roster/@pack-fingerprint", report->pack->fingerprint);
  assert_xpath (doc, "/roster/computed/@points", "253");
  assert_xpath (doc, "//figure[@key='attrition_losses']/@value", "2");
  assert_xpath (doc, "//group[@division='b']//figure[@key='flank_modifier']/@value", "-2");
  assert_xpath (doc, "//group[@division='a']/row[3]/@falls-at", "2");
  assert_xpath (doc, "//set-up[@battle='set']/@legal", "no");
  assert_xpath (doc, "concat (//set-up[2]/@source, ' ', //set-up[2]/@flank)", "saved b");
  assert_xpath (doc, "concat (//set-up[3]/@source, ' ', //set-up[3]/@divisions)", "suggested a b");

  g_assert_cmpint (html->status, ==, 0);
  lv_assert_contains (html->out, "<h1 class=\"heading\">" HARD_NAME_XML "</h1>");
  lv_assert_contains (html->out, ">Ladoga</td>");
  lv_assert_contains (html->out, "data:image/svg+xml");
}

static void
test_xml_reads_back (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1812);

  for (guint i = 0; i < (g_test_thorough () ? 400 : 8); i++)
    {
      const LvPack *pack = lv_pack_get_shipped (i % 4 == 0 ? "faux-bar" : "321");
      g_autoptr (LvRoster) roster =
          i == 1 ? lv_test_roster (planned) : lv_test_random_roster (rand, pack, 6);
      g_autoptr (LvRoster) stamped = lv_roster_stamp_pack (roster, pack);
      g_autoptr (LvReport) report = lv_test_check (roster);
      g_autoptr (GBytes) bytes = export_bytes (
          report, LV_EXPORT_XML, (LvSheetOptions){ .battle = i % 2 == 1 ? "encounter" : NULL });
      g_autoptr (LvRoster) again = lv_roster_xml_read (bytes, NULL);
      g_autofree char *path = store (bytes, "list.xml");

      g_assert_true (lv_roster_equal (again, stamped));
      g_assert_true (validates (path));
    }
}

static void
test_schema (void)
{
  static const struct
  {
    const char *attributes;
    const char *content;
    gboolean valid;
  } cases[] = {
    { "limit='9' xmlns:x='urn:x' x:a='1'",
      "<notes>a<x:b/></notes><x:c><y/></x:c><reserve battle='set' divisions='1' x:d=''/>"
      "<division id='1' type='t'><x:e/><unit type='t' grade='g' x:f=''><upgrade "
      "type='u'/></unit></division><commander/>",
      TRUE },
    { "limit='0'", "", FALSE },
    { "colour='red'", "", FALSE },
    { "", "<divison id='a' type='line'/>", FALSE },
    { "", "<division id='a' type='t'><unit id='a' type='t' grade='g'/></division>", FALSE },
    { "", "<reserve battle='set'/><reserve battle='set'/>", FALSE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      char *xml = g_strdup_printf ("<roster format='1' rules='321' army='russia' %s>%s</roster>",
                                   cases[i].attributes, cases[i].content);
      g_autoptr (GBytes) bytes = g_bytes_new_take (xml, strlen (xml));
      g_autoptr (LvRoster) roster = lv_roster_xml_read (bytes, NULL);
      g_autofree char *path = store (bytes, "list.livret");

      g_assert_cmpint (validates (path), ==, cases[i].valid);
      g_assert_cmpint (roster != NULL, ==, cases[i].valid);
    }
}

#define assert_export(status_, part, ...)                                                          \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autoptr (LvTestRun) run = lv_test_cli ("export", __VA_ARGS__);                               \
    g_assert_cmpint (run->status, ==, status_);                                                    \
    lv_assert_contains ((status_) == 0 ? run->out : run->err, part);                               \
  }                                                                                                \
  G_STMT_END

static void
test_command (void)
{
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *list = lv_test_write (folder, "list.livret", planned);
  g_autofree char *alias = g_build_filename (folder, ".", "list.livret", NULL);
  g_autofree char *pdf = g_build_filename (folder, "list.pdf", NULL);
  g_autofree char *nowhere = g_build_filename (folder, "missing", "list.pdf", NULL);
  g_autofree char *illegal = lv_test_source_path ("tests/cases/points-one-over.livret");
  g_autofree char *text = NULL;
  g_autoptr (LvTestRun) info = NULL;

  assert_export (1, "holds back 3 units", list, "--to", "pdf", "-o", pdf, "--battle", "set",
                 "--paper", "letter");
  info = lv_test_run ("pdfinfo", pdf, NULL);
  lv_assert_contains (info->out, "612 x 792");

  assert_export (0, "verdict=\"illegal\"", illegal, "--to", "xml", "-o", "-", "--battle", "set");
  assert_export (0, "Ladoga", pdf, "--to", "markdown", "-o", "-");
  assert_export (2, "PDF or XML", list, "--to", "csv", "-o", "-", "--battle", "set");
  assert_export (2, "markdown", list, "--to", "docx", "-o", "-");
  assert_export (2, "-o FILE", list, "--to", "pdf");
  assert_export (2, nowhere, list, "--to", "xml", "-o", nowhere);

  assert_export (2, "the list itself", list, "--to", "pdf", "-o", alias);
  text = lv_test_read (list);
  g_assert_cmpstr (text, ==, planned);
}

int
main (int argc, char **argv)
{
  lv_test_init (&argc, &argv);
  g_test_add_func ("/sheet/symbols-differ", test_symbols_differ);
  g_test_add_func ("/sheet/paper", test_paper);
  g_test_add_func ("/sheet/roster", test_roster);
  g_test_add_func ("/sheet/battle-sheet", test_battle_sheet);
  g_test_add_func ("/sheet/game-without-points", test_game_without_points);
  g_test_add_func ("/sheet/event-and-own-pack", test_event_and_own_pack);
  g_test_add_func ("/sheet/examples-fit-a-page", test_examples_fit_a_page);
  g_test_add_func ("/sheet/breaks-between-divisions", test_breaks_between_divisions);
  g_test_add_func ("/sheet/long-division-is-continued", test_long_division_is_continued);
  g_test_add_func ("/sheet/long-texts-wrap", test_long_texts_wrap);
  g_test_add_func ("/sheet/xml/export", test_xml_export);
  g_test_add_func ("/sheet/xml/reads-back", test_xml_reads_back);
  g_test_add_func ("/sheet/xml/schema", test_schema);
  g_test_add_func ("/sheet/for-opponent", test_for_opponent);
  g_test_add_func ("/sheet/command", test_command);
  return g_test_run ();
}
