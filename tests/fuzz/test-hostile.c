/* The guards against input that is made to be costly. bench-limits.c measures them. */

#include "core/engine/xml/lv-pack-xml.h"
#include "core/engine/xml/lv-roster-xml.h"
#include "core/formats/lv-export.h"
#include "tests/exchange/exchange-test.h"
#include "tests/fuzz/lv-forge.h"

#define ROSTER "<roster format='1' rules='321' army='russia' limit='500'"
#define DECLARATION(encoding) "<?xml version='1.0' encoding='" encoding "'?>"

static void
assert_pattern_refused (const char *pattern, LvErrorCode code, guint line, const char *cause)
{
  g_autoptr (GBytes) bytes = lv_forge_text (pattern);

  assert_bytes_refused (bytes, code, line, cause);
}

static void
test_encodings (void)
{
  g_autoptr (LvRoster) latin =
      lv_test_roster (DECLARATION ("windows-1252") ROSTER " name='L\xe9g\xe8re \x80'/>");
  g_autoptr (LvRoster) mislabelled =
      lv_test_roster (DECLARATION ("utf-16") ROSTER " name='Légère'/>");
  gsize size = 0;
  char *wide = g_convert (DECLARATION ("UTF-16") ROSTER " name='Légère'/>\n", -1, "UTF-16LE",
                          "UTF-8", NULL, &size, NULL);
  g_autoptr (GBytes) unmarked = g_bytes_new_take (wide, size);
  g_autoptr (LvRoster) roster = lv_roster_xml_read (unmarked, NULL);

  g_assert_cmpstr (latin->name, ==, "Légère €");
  g_assert_cmpstr (mislabelled->name, ==, "Légère");
  g_assert_nonnull (roster);
  g_assert_cmpstr (roster->name, ==, "Légère");
  assert_refused (DECLARATION ("US-ASCII") ROSTER " name='é'/>", LV_ERROR_MALFORMED, 1,
                  "“US-ASCII”");
  assert_refused (DECLARATION ("Klingon") ROSTER "/>", LV_ERROR_MALFORMED, 1, "“Klingon”");
  assert_pattern_refused (DECLARATION ("UTF-7") ROSTER "{10000: a#=+ACIAIg-}/>", LV_ERROR_TOO_LARGE,
                          0, "attributes");
}

static void
test_namespaces (void)
{
  g_autoptr (GBytes) many = lv_forge_text (ROSTER ">{100:<x:a xmlns:x='urn:#'/>}</roster>");
  g_autoptr (LvReport) report = check_bytes (many);

  lv_assert_contains (report->roster->extensions, "urn:99");
  assert_pattern_refused (ROSTER ">{65:<x:a xmlns:x='urn:#'>}{65:</x:a>}</roster>",
                          LV_ERROR_TOO_LARGE, 1, "namespaces");
  assert_pattern_refused (ROSTER " xmlns:x='{257:u}'/>", LV_ERROR_TOO_LARGE, 1, "namespaces");
}

static void
test_findings_abridge_names (void)
{
  g_autoptr (GBytes) bytes = lv_forge_text (
      ROSTER
      "><division id='a' type='line' name='{9000:é}'><unit type='cossacks' grade='raw' "
      "name='{9000:é}'/></division>"
      "<division id='b' type='line'><unit type='{9000:x}' grade='raw'/></division></roster>");
  g_autoptr (LvReport) report = check_bytes (bytes);
  g_autoptr (GBytes) sheet = lv_export (report, LV_EXPORT_XML, NULL, NULL);
  g_autofree char *xml = text_of (sheet);

  lv_assert_contains (xml, "x…</");
  g_assert_cmpint (g_utf8_strlen (report->roster->divisions[0]->name, -1), ==, 9000);
  lv_assert_contains (((LvFinding *) report->findings->pdata[0])->message, "é…");
  for (guint i = 0; i < report->findings->len; i++)
    g_assert_cmpint (g_utf8_strlen (((LvFinding *) report->findings->pdata[i])->message, -1), <,
                     1200);
}

static void
test_long_value_in_pack (void)
{
  g_autoptr (GBytes) bytes =
      lv_forge_text ("<pack format='1' id='p' game='p' version='1' name='{20001:x}'/>");
  g_autoptr (GError) error = NULL;

  g_assert_null (lv_pack_xml_read (bytes, &error));
  lv_assert_contains (error->message, "20000 bytes");
}

static void
assert_pages_not_compared (const char *drawing, const char *record, guint n_pages,
                           const char *cause)
{
  g_autoptr (GBytes) list = bytes_of (ROSTER "/>");
  g_autoptr (GBytes) commands = lv_forge_text (drawing);
  g_autoptr (GBytes) pages = lv_forge_text (record);
  g_autofree char *keywords = lv_forge_keywords (list, g_bytes_get_data (pages, NULL));
  g_autoptr (GBytes) pdf = lv_forge_pdf (keywords, commands, n_pages);
  g_autoptr (LvReport) report = check_bytes (pdf);

  assert_tags (report, LV_SEVERITY_WARNING, "page-differs");
  lv_assert_contains (((LvFinding *) report->findings->pdata[report->findings->len - 1])->message,
                      cause);
}

static void
test_pdfs (void)
{
  assert_pages_not_compared (" ", "{251:\npage}", 251, "too many");
  assert_pages_not_compared (" ", "\npage\n0 0 0 0 ? {10000:x}", 1, "damaged");

  /* Many seconds of work, if it were all done. */
  assert_pages_not_compared ("{20000:q Q q Q q Q q Q q Q q Q q Q q Q q Q q Q }", "{250:\npage}",
                             250, "too intricate");
}

int
main (int argc, char **argv)
{
  lv_test_init (&argc, &argv);
  g_test_add_func ("/hostile/encodings", test_encodings);
  g_test_add_func ("/hostile/namespaces", test_namespaces);
  g_test_add_func ("/hostile/long-names", test_findings_abridge_names);
  g_test_add_func ("/hostile/long-value-in-pack", test_long_value_in_pack);
  g_test_add_func ("/hostile/pdfs", test_pdfs);
  return g_test_run ();
}
