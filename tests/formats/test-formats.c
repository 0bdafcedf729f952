#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/model/lv-edit.h"
#include "core/engine/xml/lv-pack-xml.h"
#include "core/engine/xml/lv-roster-xml.h"
#include "core/io/lv-file-names.h"
#include "core/io/lv-file.h"
#include "tests/support/lv-test.h"

#define ROSTER(attributes, body)                                                                   \
  "<roster format='1' rules='321' army='russia' " attributes ">\n" body "\n</roster>"
#define D1 "<division id='d1' type='line'/>\n"

static char *
read_sample (void)
{
  g_autofree char *path = lv_test_source_path ("tests/formats/sample-1.livret");

  return lv_test_read (path);
}

static GError *
refuse (const char *text, gsize size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, size);
  GError *error = NULL;

  g_assert_null (lv_roster_xml_read (bytes, &error));
  g_assert_nonnull (error);
  return error;
}

static void
assert_refused (const char *text, LvErrorCode code, guint line, const char *words)
{
  g_autoptr (GError) error = refuse (text, strlen (text));

  lv_assert_contains (error->message, words);
  g_assert_error (error, LV_ERROR, (int) code);
  g_assert_cmpuint (lv_error_get_line (error), ==, line);
}

/* The sample stands for what users have stored: every later version must read it whole. */
static void
test_sample_is_kept_whole (void)
{
  g_autofree char *sample = read_sample ();
  g_autoptr (LvRoster) roster = lv_test_roster (sample);
  g_autoptr (GBytes) written = lv_roster_xml_write (roster);

  g_assert_cmpstr (roster->name, ==, "1/95th: A&B <x> %s");
  g_assert_cmpstr (roster->commander, ==, "Кутузов");
  g_assert_cmpstr (roster->pack_name, ==, "321 Fast Play");
  g_assert_cmpstr (roster->notes, ==, "Two\nlines.");
  g_assert_cmpstr (roster->divisions[0]->units[3]->type, ==, "rocket-troop");
  g_assert_cmpuint (roster->divisions[0]->units[3]->line, ==, 10);
  g_assert_cmpstr (roster->plans[0]->flank[0], ==, "d2");

  g_autofree char *text = g_strndup (g_bytes_get_data (written, NULL), g_bytes_get_size (written));
  g_autoptr (LvRoster) again = lv_test_roster (text);

  g_assert_true (lv_roster_equal (roster, again));
  lv_assert_contains (text, "club:shelf=\"3\"");
  lv_assert_contains (text, "club:painted=\"yes\"");
  lv_assert_contains (text, "club:model=\"1805\"");
  lv_assert_contains (text, "<!-- on the painting table -->");
  lv_assert_contains (text, "><club:tray>1</club:tray><club:tray>2</club:tray></club:box>");
}

static void
test_as_editors_save_it (void)
{
  g_autofree char *sample = read_sample ();
  g_autoptr (LvRoster) expected = lv_test_roster (sample);
  g_autoptr (GString) windows = g_string_new (sample);
  static const char *const encodings[] = { "UTF-8", "UTF-16LE", "UTF-16BE" };

  g_string_replace (windows, "\n", "\r\n", 0);
  g_string_prepend (windows, "\xef\xbb\xbf\r\n");
  for (guint i = 0; i < G_N_ELEMENTS (encodings); i++)
    {
      gsize size = 0;
      char *converted = g_convert (windows->str, -1, encodings[i], "UTF-8", NULL, &size, NULL);
      g_autoptr (GBytes) bytes = g_bytes_new_take (converted, size);
      g_autoptr (GError) error = NULL;
      g_autoptr (LvRoster) roster = lv_roster_xml_read (bytes, &error);
      g_autofree char *root = lv_xml_sniff_root (bytes);

      g_assert_no_error (error);
      g_assert_true (lv_roster_equal (roster, expected));
      g_assert_cmpuint (roster->line, ==, 3);
      g_assert_cmpstr (root, ==, "roster");
    }
}

static void
test_bad_files (void)
{
  static const struct
  {
    const char *text;
    LvErrorCode code;
    guint line;
    const char *words;
  } cases[] = {
    { " \n", LV_ERROR_EMPTY, 0, "empty" },
    { "Dear organiser", LV_ERROR_WRONG_KIND, 1, "not XML" },
    { "<html/>", LV_ERROR_WRONG_KIND, 1, "<html>" },
    { "<roster format='1' rules='321' army='russia'>\n<division id='d", LV_ERROR_MALFORMED, 2,
      "cut short" },
    { "\n<!DOCTYPE roster [<!ENTITY a 'b'>]>" ROSTER ("name='&a;'", ""), LV_ERROR_INVALID, 2,
      "DOCTYPE" },
    { "<roster format='3' future='yes'/>", LV_ERROR_NEWER_FORMAT, 1, "newer Livret" },
    { "<roster rules='321'/>", LV_ERROR_INVALID, 1, "“format”" },
    { ROSTER ("name='A & B'", ""), LV_ERROR_MALFORMED, 1, "&amp;" },
    { ROSTER ("", "<divison/>"), LV_ERROR_INVALID, 2, "Did you mean “division”" },
    { ROSTER ("limt='5'", ""), LV_ERROR_INVALID, 1, "Did you mean “limit”" },
    { ROSTER ("", "2x Cossacks"), LV_ERROR_INVALID, 1, "2x Cossacks" },
    { ROSTER ("limit='0'", ""), LV_ERROR_INVALID, 1, "“0”" },
    { ROSTER ("limit='1e3'", ""), LV_ERROR_INVALID, 1, "“1e3”" },
    { ROSTER ("limit='1000001'", ""), LV_ERROR_INVALID, 1, "1000000" },
    { ROSTER ("", D1 D1), LV_ERROR_INVALID, 3, "line 2" },
    { ROSTER ("", "<division id='d1' type='line'><unit id='d1' type='a' grade='b'/></division>"),
      LV_ERROR_INVALID, 2, "repeated" },
    { ROSTER ("", "<division id='d1' type='line'><unit type='a' grade=' '/></division>"),
      LV_ERROR_INVALID, 2, "“grade”" },
    { ROSTER ("", D1 "<reserve battle='set' divisions='d2'/>"), LV_ERROR_INVALID, 3, "“d2”" },
    { ROSTER ("", D1 "<reserve battle='set' divisions='d1 d1'/>"), LV_ERROR_INVALID, 3, "twice" },
    { ROSTER ("", D1 "<reserve battle='set' flank='d1'/>"), LV_ERROR_INVALID, 3, "flank" },
    { ROSTER ("", "<reserve battle='set'/>\n<reserve battle='set'/>"), LV_ERROR_INVALID, 3,
      "second" },
    { ROSTER ("", "<notes/>\n<notes/>"), LV_ERROR_INVALID, 3, "second" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_refused (cases[i].text, cases[i].code, cases[i].line, cases[i].words);
}

static void
test_cut_at_every_offset (void)
{
  g_autofree char *sample = g_strchomp (read_sample ());

  for (gsize size = 1; sample[size] != '\0'; size++)
    {
      g_autoptr (GError) error = refuse (sample, size);

      g_assert_error (error, LV_ERROR, LV_ERROR_MALFORMED);
      lv_assert_contains (error->message, "cut short");
    }
}

static char *
make_large (guint divisions, guint units_each, guint blank_lines, const char *tail)
{
  GString *xml = g_string_new ("<roster format='1' rules='321' army='russia' limit='1000000'>");

  for (guint i = 0; i < blank_lines; i++)
    g_string_append_c (xml, '\n');
  for (guint i = 0; i < divisions; i++)
    {
      g_string_append_printf (xml, "\n<division id='d%u' type='line'>", i);
      for (guint j = 0; j < units_each; j++)
        g_string_append (xml, "<unit type='sappers' grade='regular'/>");
      g_string_append (xml, "</division>");
    }
  g_string_append_printf (xml, "%s</roster>", tail);
  return g_string_free (xml, FALSE);
}

static void
test_limits (void)
{
  g_autofree char *full = make_large (LV_MAX_DIVISIONS, LV_MAX_UNITS / LV_MAX_DIVISIONS, 0, "");
  g_autofree char *divisions = make_large (LV_MAX_DIVISIONS + 1, 0, 0, "");
  g_autofree char *units = make_large (1, LV_MAX_UNITS + 1, 0, "");
  g_autofree char *bytes = make_large (1, 1, LV_MAX_ROSTER_BYTES, "");
  g_autofree char *far_down = make_large (0, 0, 70000, "<oops/>");
  g_autoptr (LvRoster) roster = lv_test_roster (full);
  g_autoptr (GString) crowded = g_string_new ("<roster");

  for (guint i = 0; i < 20000; i++)
    g_string_append_printf (crowded, " a%u=''", i);
  g_string_append (crowded, "/>");

  g_assert_cmpuint (lv_roster_count_units (roster), ==, LV_MAX_UNITS);
  assert_refused (divisions, LV_ERROR_TOO_LARGE, 202, "200 Divisions");
  assert_refused (units, LV_ERROR_TOO_LARGE, 2, "2000 units");
  assert_refused (bytes, LV_ERROR_TOO_LARGE, 0, "4 MiB");
  assert_refused (crowded->str, LV_ERROR_TOO_LARGE, 0, "attributes");
  assert_refused (far_down, LV_ERROR_INVALID, 70001, "<oops>");
}

static void
test_text_is_cleaned_on_entry (void)
{
  g_autoptr (LvRoster) roster = lv_roster_new (&(LvRoster){ .game = "321",
                                                            .army = "russia",
                                                            .name = "a\033[31m\tb\n\xff",
                                                            .player = "",
                                                            .notes = "a\r\nb\001\tc" });
  g_autoptr (GBytes) bytes = lv_roster_xml_write (roster);
  g_autoptr (LvRoster) again = lv_roster_xml_read (bytes, NULL);

  g_assert_cmpstr (roster->name, ==, "a[31m b \xef\xbf\xbd");
  g_assert_null (roster->player);
  g_assert_cmpstr (roster->notes, ==, "a\nb\tc");
  g_assert_true (lv_roster_equal (roster, again));
}

static void
test_file_names (void)
{
  static const char *const cases[][2] = { { "../1/95th: <x>", "_1_95th_ _x_.pdf" },
                                          { "NUL", "_NUL.pdf" },
                                          { "...", "livret.pdf" },
                                          { "Кутузов", "Кутузов.pdf" } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *name = lv_file_name_for (cases[i][0], ".pdf");
      g_assert_cmpstr (name, ==, cases[i][1]);
    }
}

static void
test_missing_extensions (void)
{
  static const char *const cases[][2] = {
    { "My army", "My army.livret" },
    { "Corps v1.2", "Corps v1.2.livret" },
    { "St.Cyr", "St.Cyr.livret" },
    { "a.club/\xe9t\xe9", "a.club/\xe9t\xe9.livret" },
    { "a.xml", "a.xml" },
    { "A.LIVRET", "A.LIVRET" },
    { "a.livret-pack", "a.livret-pack" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = lv_file_name_add_extension (cases[i][0], "No. 1.livret");
      g_assert_cmpstr (path, ==, cases[i][1]);
    }
}

static void
test_removing_a_division_mends_plans (void)
{
  g_autofree char *sample = read_sample ();
  g_autoptr (LvRoster) roster = lv_test_roster (sample);
  g_autoptr (LvRoster) smaller = lv_roster_remove_division (roster, 1);

  g_assert_cmpstrv (smaller->plans[0]->divisions, ((const char *[]){ "d1", NULL }));
  g_assert_null (smaller->plans[0]->flank[0]);
  g_assert_true (smaller->divisions[0] == roster->divisions[0]);
}

static void
test_packs_read_back (void)
{
  static const char *const ids[] = { "321", "faux-bar" };

  for (guint i = 0; i < G_N_ELEMENTS (ids); i++)
    {
      const LvPack *pack = lv_pack_get_shipped (ids[i]);
      g_autoptr (GBytes) first = lv_pack_xml_write (pack);
      g_autoptr (LvPack) again = lv_pack_xml_read (first, NULL);
      g_autoptr (GBytes) second = lv_pack_xml_write (again);

      g_assert_cmpstr (again->fingerprint, ==, pack->fingerprint);
      g_assert_true (g_bytes_equal (first, second));
    }
}

static void
test_bad_packs (void)
{
  static const char *const cases[][2] = {
    { "", "“standard”" },
    { "<grade id='a b' name='A'/>", "“a b”" },
    { "<grade id='a'/>", "“name” of <grade>" },
    { "<size id='a' name='A' bases='many'/>", "“many”" },
    { "<size id='a' name='A' standing='sure'/>", "provisional, ruling" },
    { "<organisation units='a||b'/>", "“a||b”" },
    { "<reserves><battle id='a' name='A' at-most='1/0'/></reserves>", "“1/0”" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      char *xml = g_strdup_printf (
          "<pack format='1' id='a' game='a' version='1' name='A'>%s</pack>", cases[i][0]);
      g_autoptr (GBytes) bytes = g_bytes_new_take (xml, strlen (xml));
      g_autoptr (GError) error = NULL;

      g_assert_null (lv_pack_xml_read (bytes, &error));
      lv_assert_contains (error->message, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  lv_test_init (&argc, &argv);
  g_test_add_func ("/roster/sample", test_sample_is_kept_whole);
  g_test_add_func ("/roster/as-editors-save-it", test_as_editors_save_it);
  g_test_add_func ("/roster/bad-files", test_bad_files);
  g_test_add_func ("/roster/limits", test_limits);
  g_test_add_func ("/roster/text-is-cleaned", test_text_is_cleaned_on_entry);
  g_test_add_func ("/roster/removing-a-division", test_removing_a_division_mends_plans);
  g_test_add_func ("/text/file-names", test_file_names);
  g_test_add_func ("/text/missing-extensions", test_missing_extensions);
  g_test_add_func ("/pack/read-back", test_packs_read_back);
  g_test_add_func ("/pack/bad-files", test_bad_packs);
  g_test_add_func ("/roster/cut-at-every-offset", test_cut_at_every_offset);
  return g_test_run ();
}
