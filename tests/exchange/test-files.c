#include "core/engine/xml/lv-pack-xml.h"
#include "core/engine/xml/lv-xml.h"
#include "core/formats/battlescribe/lv-bs-data.h"
#include "core/formats/lv-container.h"
#include "core/formats/lv-sources.h"
#include "core/io/lv-decode.h"
#include "core/io/lv-file.h"
#include "tests/exchange/exchange-test.h"
#include "tests/fuzz/lv-forge.h"

#define LIST "Army: Russia\nLimit: 500\nCossack Division\n2 Cossacks\n"

static GBytes *
read_sample (const char *name)
{
  g_autofree char *relative = g_build_filename ("tests/exchange", name, NULL);
  g_autofree char *path = lv_test_source_path (relative);

  return lv_file_read (path, LV_MIB, NULL);
}

/* Takes @contents. */
static void
write_file (const char *folder, const char *name, GBytes *contents)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autofree char *parent = g_path_get_dirname (path);

  g_assert_true (lv_file_make_folder (parent, NULL) && lv_file_write (path, contents, NULL));
  g_bytes_unref (contents);
}

static void
take_refused (GBytes *zip, LvErrorCode code, const char *cause)
{
  assert_bytes_refused (zip, code, 0, cause);
  g_bytes_unref (zip);
}

static void
test_causes (void)
{
  g_autofree char *padding = g_strnfill (LV_MAX_ROSTER_BYTES, ' ');
  g_autofree char *large = g_strconcat ("<roster>", padding, NULL);

  assert_refused ("", LV_ERROR_EMPTY, 0, "empty");
  assert_refused ("\xef\xbb\xbf \r\n", LV_ERROR_EMPTY, 0, "empty");
  assert_refused ("<?xml version=\"1.0\"?>\n<roster format=\"1\"><divi", LV_ERROR_MALFORMED, 2, "");
  assert_refused ("<?xml vers", LV_ERROR_MALFORMED, 1, "");
  assert_refused ("<pack format=\"1\"/>", LV_ERROR_WRONG_KIND, 0, "rule pack");
  assert_refused ("<event format=\"1\"/>", LV_ERROR_WRONG_KIND, 0, "an event");
  assert_refused ("<!DOCTYPE html><html>", LV_ERROR_EMPTY, 0, "no text");
  assert_refused ("\x89PNG\r\n", LV_ERROR_WRONG_KIND, 0, "picture");
  assert_refused ("{\\rtf1 " LIST, LV_ERROR_WRONG_KIND, 0, "rich text");
  assert_refused ("PK\3\4 and no more", LV_ERROR_MALFORMED, 0, "cut short");
  assert_refused (large, LV_ERROR_TOO_LARGE, 0, "4 MiB");
  take_refused (
      lv_forge_zip_of (
          "film", g_bytes_new_take (g_malloc0 (LV_MAX_ZIP_BYTES + 1), LV_MAX_ZIP_BYTES + 1), NULL),
      LV_ERROR_TOO_LARGE, "film: The file is larger than the limit of 64");
  take_refused (g_bytes_new_static ("\1\0\0\0\2\3", 6), LV_ERROR_WRONG_KIND, "not a text file");
}

static void
test_doctype (void)
{
  LvImportContext context = context_with (NULL);
  g_autoptr (GBytes) bytes = bytes_of ("<!DOCTYPE roster [<!ENTITY a \"b\">]><roster/>");
  g_autoptr (GError) error = NULL;

  g_assert_null (lv_import_bytes (bytes, &context, &error));
  lv_assert_contains (error->message, "DOCTYPE");
}

/* Every later version must read these. Each claims 303 points, which is right. */
static const char *const samples[] = { "format-1.txt", "format-1.md", "format-1.csv",
                                       "format-1.ros" };

static void
test_samples (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (samples); i++)
    {
      g_autoptr (GBytes) bytes = read_sample (samples[i]);
      g_autoptr (LvReport) report = check_bytes (bytes);
      g_autofree char *text = text_of (bytes);
      g_autofree char *falsified = replace_all (text, "303", "250");
      g_autoptr (LvReport) other = check_text (falsified);

      g_assert_cmpstr (report->roster->player, ==, "Anna");
      g_assert_cmpstr (report->roster->divisions[0]->units[0]->name, ==, "Ladoga");
      g_assert_cmpint (report->points.value, ==, 303);
      g_assert_cmpint (report->limit, ==, 500);
      g_assert_cmpint (report->verdict, ==, LV_VERDICT_LEGAL);
      g_assert_cmpint (other->points.value, ==, 303);
      g_assert_cmpuint (other->findings->len, ==, report->findings->len + 1);

      g_autofree char *warnings = lv_test_tags (other, LV_SEVERITY_WARNING);
      lv_assert_contains (warnings, "total-differs");
    }
}

static void
test_computed_total (void)
{
  g_autoptr (LvReport) report = check_text (
      "<roster format='1' rules='321' army='russia' limit='500'><computed points='10'/></roster>");
  assert_tags (report, LV_SEVERITY_WARNING, "total-differs");
}

/* A text that is cut short gives an error, or the whole army, or disagrees with its own total. */
static void
test_cut_short (void)
{
  LvImportContext context = context_with (NULL);
  g_autoptr (GBytes) whole = read_sample ("format-1.txt");

  for (gsize size = 0; size < g_bytes_get_size (whole); size += g_test_thorough () ? 1 : 5)
    {
      g_autoptr (GBytes) part = g_bytes_new (g_bytes_get_data (whole, NULL), size);
      g_autoptr (GError) error = NULL;
      g_autoptr (LvReport) report = lv_import_check_bytes (part, &context, &error);
      g_autofree char *warnings = report ? lv_test_tags (report, LV_SEVERITY_WARNING) : NULL;

      g_assert_true ((report == NULL) == (error != NULL));
      if (report != NULL && report->verdict == LV_VERDICT_LEGAL && report->points.value != 303)
        lv_assert_contains (warnings, "total-differs");
    }
}

static void
test_sources (void)
{
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *loop = g_build_filename (folder, "late/loop", NULL);
  g_autoptr (GFile) link = g_file_new_for_path (loop);
  g_autoptr (GString) found = g_string_new (NULL);

  write_file (folder, "b.txt", bytes_of ("b"));
  write_file (folder, "late/a.txt", bytes_of ("a"));
  write_file (folder, ".DS_Store", bytes_of ("litter"));
  write_file (folder, "Thumbs.db", bytes_of ("litter"));
  write_file (folder, "cut.zip", bytes_of ("PK\3\4"));
  write_file (folder, "phone.rosz", lv_forge_zip_of ("x.ros", read_sample ("format-1.ros"), NULL));
  write_file (folder, "club.dat",
              lv_forge_zip_of ("z.txt", bytes_of ("z"), "../../up.txt", bytes_of ("u"),
                               "__MACOSX/._z.txt", bytes_of ("litter"), "inner.zip",
                               lv_forge_zip_of ("deep.txt", bytes_of ("d"), NULL), "ben.rosz",
                               lv_forge_zip_of ("x.ros", read_sample ("format-1.ros"), NULL),
                               NULL));
  g_assert_true (g_file_make_symbolic_link (link, "..", NULL, NULL));

  g_autoptr (GPtrArray) sources = lv_sources_expand (folder);

  for (guint i = 0; i < sources->len; i++)
    {
      g_autoptr (GBytes) bytes = lv_source_read (sources->pdata[i], NULL);
      g_autoptr (GBytes) again = lv_source_read (sources->pdata[i], NULL);

      g_assert_true (bytes == NULL ? again == NULL : g_bytes_equal (bytes, again));
      g_string_append_printf (found, "%s=%c ",
                              lv_source_get_name (sources->pdata[i]) + strlen (folder) + 1,
                              bytes ? *(const char *) g_bytes_get_data (bytes, NULL) : '!');
    }
  g_assert_cmpstr (
      found->str, ==,
      "b.txt=b club.dat/../../up.txt=u club.dat/ben.rosz=P club.dat/inner.zip/deep.txt=d "
      "club.dat/z.txt=z cut.zip=! late/a.txt=a phone.rosz=P ");
}

/* A member arrived when its zip did, whenever it was written. */
static void
test_time_of_member (void)
{
  const guint64 arrival = LV_FORGED_ZIP_TIME + 1000000;
  g_autofree char *folder = lv_test_make_folder ();
  g_autoptr (GFile) file = g_file_new_build_filename (folder, "late.zip", NULL);
  g_autoptr (GPtrArray) sources = NULL;

  write_file (folder, "late.zip",
              lv_forge_zip_of ("a.txt", bytes_of (LIST), "inner.zip",
                               lv_forge_zip_of ("b.txt", bytes_of (LIST), NULL), NULL));
  g_assert_true (g_file_set_attribute_uint64 (file, G_FILE_ATTRIBUTE_TIME_MODIFIED, arrival,
                                              G_FILE_QUERY_INFO_NONE, NULL, NULL));
  sources = lv_sources_expand (folder);
  g_assert_cmpuint (sources->len, ==, 2);
  for (guint i = 0; i < sources->len; i++)
    g_assert_cmpint (lv_source_query_time (sources->pdata[i]), ==, arrival);
}

static void
assert_only_source_fails (const char *path, const char *cause)
{
  g_autoptr (GPtrArray) sources = lv_sources_expand (path);
  g_autoptr (GError) error = NULL;

  g_assert_cmpuint (sources->len, ==, 1);
  g_assert_null (lv_source_read (sources->pdata[0], &error));
  lv_assert_contains (error->message, cause);
}

/* Each holds a legal list, as half of one may. */
static void
test_incomplete_files (void)
{
  static const char *const cases[][2] = {
    { "anna.txt.crdownload", "not finished downloading" },
    { "anna.txt.PART", "not finished downloading" },
    { "~syncthing~anna.txt.tmp", "not finished downloading" },
    { ".syncthing.anna.txt.tmp", "not finished downloading" },
    { ".anna.txt.~4e2a1f", "not finished downloading" },
    { ".anna.txt.icloud", "still in the cloud" },
    { "anna.txt.nextcloud", "still in the cloud" },
  };
  LvImportContext context = context_with (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *folder = lv_test_make_folder ();
      g_autofree char *path = lv_test_write (folder, cases[i][0], LIST);
      g_autoptr (GError) error = NULL;

      assert_only_source_fails (folder, cases[i][1]);
      assert_only_source_fails (path, cases[i][1]);
      take_refused (lv_forge_zip_of (cases[i][0], bytes_of (LIST), NULL), LV_ERROR_IO, cases[i][1]);
      g_assert_null (lv_import_check_file (path, &context, &error));
      lv_assert_contains (error->message, cases[i][1]);
    }
}

static void
assert_decodes (const char *data, gsize size, const char *charset, const char *expected)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size > 0 ? size : strlen (data));
  g_autofree char *text = lv_decode_text_from (bytes, charset, NULL);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_encodings (void)
{
  /* Latin-1 has control characters where Windows-1252 has these. */
  assert_decodes ("\x80 \x8c\x9c \x92 \x93\x94 \x96 \xe9", 0, NULL, "€ Œœ ’ “” – é");
  assert_decodes ("d\x92Hilliers \x96 L\xe9g\xe8re", 0, "ISO-8859-1", "d’Hilliers – Légère");
  assert_decodes ("Zo\xc3\xa9", 0, NULL, "Zoé");
  assert_decodes ("Zo\xe9", 0, NULL, "Zoé");
  assert_decodes ("Zo\xc3\xa9", 0, "iso-8859-2", "Zoé");
  assert_decodes ("Zo\xe9", 0, "no-such-charset", "Zoé");
  assert_decodes ("\xa3ukasz", 0, "iso-8859-2", "Łukasz");
  assert_decodes ("\033$B;3ED\033(B", 0, "ISO-2022-JP", "山田");
  assert_decodes ("\xef\xbb\xbfx\r\ny\rz\x1a", 0, NULL, "x\ny\nz");
  assert_decodes ("\xff\xfeZ\0o\0\xe9\0", 8, NULL, "Zoé");
  assert_decodes ("\0Z\0o\0\xe9", 6, NULL, "Zoé");
}

/* A compound file whose directory names one stream. */
static GBytes *
compound_file (const char *stream)
{
  char data[1024] = "\xd0\xcf\x11\xe0";

  for (gsize i = 0; stream[i] != '\0'; i++)
    data[512 + 2 * i] = stream[i];
  return g_bytes_new (data, sizeof data);
}

static void
test_named_for_what_they_are (void)
{
  static const char *const streams[][2] = {
    { "WordDocument", "(.doc)" },
    { "Workbook", "(.xls)" },
    { "__substg1.0_0037001F", "(.msg)" },
    { "EncryptedPackage", "password" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (streams); i++)
    take_refused (compound_file (streams[i][0]), LV_ERROR_WRONG_KIND, streams[i][1]);
  assert_refused ("\xff\xd8\xff\xe0", LV_ERROR_WRONG_KIND, 0, "picture");
  assert_refused ("....ftypheic", LV_ERROR_WRONG_KIND, 0, "picture");
  assert_refused ("{\"rulebook\": {}, \"snapshot\": {}}", LV_ERROR_WRONG_KIND, 0, "Rosterizer");
  assert_refused ("{ \"roster\": {} }", LV_ERROR_WRONG_KIND, 0, "JSON");
  take_refused (lv_forge_zip_of ("Index/Document.iwa", bytes_of ("x"), NULL), LV_ERROR_WRONG_KIND,
                "Pages");
}

static void
test_one_list_wanted (void)
{
  LvImportContext context = context_with (NULL);
  g_autofree char *folder = lv_test_make_folder ();
  g_autoptr (GBytes) zip =
      lv_forge_zip_of ("note.txt", bytes_of ("Here you are."), "list.txt", bytes_of (LIST),
                       "army.jpg", bytes_of ("\xff\xd8\xff"), NULL);
  g_autoptr (GError) error = NULL;

  write_file (folder, "mail.zip", g_bytes_ref (zip));

  g_autoptr (LvReport) from_zip = check_bytes (zip);
  g_autoptr (LvReport) from_folder = lv_import_check_file (folder, &context, NULL);

  g_assert_cmpint (from_zip->points.value, ==, 100);
  g_assert_cmpint (from_folder->points.value, ==, 100);

  write_file (folder, "second.txt", bytes_of (LIST));
  g_assert_null (lv_import_check_file (folder, &context, &error));
  lv_assert_contains (error->message, "more than one list");
  take_refused (lv_forge_zip_of ("a.txt", bytes_of (LIST), "b.txt", bytes_of (LIST "Cosaks"), NULL),
                LV_ERROR_INVALID, "more than one list");
  take_refused (lv_forge_zip_of ("a.txt", bytes_of ("Hello"), "b.txt", bytes_of ("Goodbye"), NULL),
                LV_ERROR_WRONG_KIND, "None of the files");
}

/* A zip of one small file whose headers claim that it unpacks to @size. */
static GBytes *
zip_claiming (guint32 size)
{
  g_autoptr (GBytes) honest =
      lv_forge_zip_of ("a.txt", g_bytes_new_take (g_strnfill (100000, 'a'), 100000), NULL);
  GByteArray *zip = g_bytes_unref_to_array (g_steal_pointer (&honest));
  guint32 truth = GUINT32_TO_LE (100000), claim = GUINT32_TO_LE (size);

  for (guint i = 0; i + sizeof truth <= zip->len; i++)
    if (memcmp (zip->data + i, &truth, sizeof truth) == 0)
      memcpy (zip->data + i, &claim, sizeof claim);
  return g_byte_array_free_to_bytes (zip);
}

/* Neither Explorer nor macOS marks a name's encoding. */
static void
test_unmarked_zip_names (void)
{
  static const char *const cases[][2] = { { "Zo\x89 L\x82vy.txt", "Zoë Lévy.txt" },
                                          { "Жорж.txt", "Жорж.txt" } };
  static const char placeholder[] = "placehol.der";
  g_autoptr (GBytes) list = g_bytes_new_static (LIST, strlen (LIST));

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      gsize size, length = strlen (placeholder);
      char *data = g_bytes_unref_to_data (lv_zip_pack (placeholder, list, NULL), &size);

      g_assert_cmpuint (strlen (cases[i][0]), ==, length);
      for (gsize at = 0; at + length <= size; at++)
        if (memcmp (data + at, placeholder, length) == 0)
          memcpy (data + at, cases[i][0], length);

      g_autoptr (GBytes) zip = g_bytes_new_take (data, size);
      g_autoptr (GPtrArray) entries = lv_zip_read (zip, NULL, NULL, NULL);

      g_assert_cmpstr (((LvZipEntry *) entries->pdata[0])->name, ==, cases[i][1]);
    }
}

static void
test_zip_limits (void)
{
  GBytes *nested = bytes_of (LIST);
  GString *records = g_string_new ("PK\3\4");

  for (guint i = 0; i < LV_MAX_CONTAINER_DEPTH; i++)
    nested = lv_forge_zip_of ("inner", nested, NULL);
  lv_report_unref (check_bytes (nested));
  take_refused (lv_forge_zip_of ("inner", nested, NULL), LV_ERROR_TOO_LARGE, "5 deep");

  for (guint i = 0; i <= LV_MAX_ZIP_ENTRIES; i++)
    g_string_append (records, "PK\1\2");
  take_refused (g_string_free_to_bytes (records), LV_ERROR_TOO_LARGE, "10000 files");
  take_refused (zip_claiming (LV_MAX_ZIP_UNPACKED_BYTES + 1), LV_ERROR_TOO_LARGE, "128 MiB");
  take_refused (zip_claiming (10), LV_ERROR_MALFORMED, "damaged");
}

#define ROS(forces)                                                                                \
  "<roster gameSystemId='livret_321' name='' "                                                     \
  "xmlns='http://www.battlescribe.net/schema/rosterSchema'><forces>" forces                        \
  "</forces><costLimits><costLimit typeId='points' value='500.0'/></costLimits></roster>"
#define FORCE(selections)                                                                          \
  ROS ("<force entryId='division_russia_cossack'><selections>" selections "</selections></force>")
#define UNIT "entryId='link::unit_russia_cossack_1_cossacks'"

static void
test_other_apps (void)
{
  g_autoptr (LvReport) report = check_text (FORCE (
      "<selection " UNIT
      " name='Elite Guard' number='2'><costs><cost typeId='points' value='1'/></costs><selections>"
      "<selection entryId='link::grade_russia_cossack_1_cossacks_raw_large' "
      "number='2'/></selections></selection><selection entryId='gone' number='0'/>"));

  g_assert_cmpint (report->points.value, ==, 30 + 20 + 2 * 35);
  g_assert_cmpint (report->limit, ==, 500);
  g_assert_cmpuint (report->findings->len, ==, 0);

  assert_refused (FORCE ("<selection " UNIT " name='Cossacks'/>"), LV_ERROR_INVALID, 1,
                  "“Cossacks” must have exactly one grade");
  assert_refused (FORCE ("<selection entryId='1a2b-3c4d' name='Dragon'/>"), LV_ERROR_INVALID, 1,
                  "“Dragon” is not an entry");
  assert_refused ("<roster gameSystemId='28ec-711c' gameSystemName='Lasalle'/>",
                  LV_ERROR_PACK_MISSING, 0, "“Lasalle”");
}

static void
collect (const xmlNode *node, const char *attribute, GPtrArray *values)
{
  for (; node != NULL; node = node->next)
    if (node->type == XML_ELEMENT_NODE)
      {
        if (lv_xml_get (node, attribute) != NULL)
          g_ptr_array_add (values, g_strdup (lv_xml_get (node, attribute)));
        collect (node->children, attribute, values);
      }
}

static GPtrArray *
collect_from_data (const LvBsData *data, const char *attribute)
{
  GPtrArray *values = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  for (guint i = 0; i < data->files->len; i++)
    {
      g_autoptr (xmlDoc) doc =
          lv_xml_parse (((const LvBsFile *) data->files->pdata[i])->contents, NULL);
      collect (xmlDocGetRootElement (doc), attribute, values);
    }
  return values;
}

static void
assert_all_known (GHashTable *ids, GPtrArray *references)
{
  g_assert_cmpuint (references->len, >, 0);
  for (guint i = 0; i < references->len; i++)
    g_assert_cmpstr (g_hash_table_lookup (ids, references->pdata[i]), ==, references->pdata[i]);
  g_ptr_array_unref (references);
}

static void
test_data_has_what_rosters_name (void)
{
  const LvPack *pack = lv_pack_get_shipped ("321");
  g_autoptr (LvBsData) data = lv_bs_data_new (pack);
  g_autoptr (GPtrArray) all = collect_from_data (data, "id");
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  GPtrArray *entries = g_ptr_array_new_with_free_func (g_free);

  g_assert_cmpuint (data->files->len, ==, 1 + pack->armies->len);
  for (guint i = 0; i < all->len; i++)
    g_assert_true (g_hash_table_add (ids, all->pdata[i]));
  assert_all_known (ids, collect_from_data (data, "targetId"));

  for (guint i = 0; i < 30; i++)
    {
      g_autoptr (LvRoster) roster = lv_test_random_roster (rand, pack, 4);
      g_autoptr (LvReport) report = lv_test_check (roster);
      g_autoptr (GBytes) rosz = lv_export_rosz (report, NULL);
      g_autoptr (GPtrArray) files = lv_zip_read (rosz, NULL, NULL, NULL);
      g_autoptr (xmlDoc) doc =
          lv_xml_parse (((const LvZipEntry *) files->pdata[0])->contents, NULL);

      collect (xmlDocGetRootElement (doc), "entryId", entries);
    }
  assert_all_known (ids, entries);
}

static void
test_ids_outlive_prices (void)
{
  g_autoptr (GBytes) bytes = lv_pack_xml_write (lv_pack_get_shipped ("321"));
  g_autofree char *xml = text_of (bytes);
  g_autofree char *dearer = replace_all (xml, "points=\"40\"", "points=\"977\"");
  g_autofree char *confirmed = replace_all (dearer, "\"provisional\"", "\"user\"");
  g_autoptr (LvPack) pack = lv_test_pack (confirmed);
  g_autoptr (LvBsData) before = lv_bs_data_new (lv_pack_get_shipped ("321"));
  g_autoptr (LvBsData) after = lv_bs_data_new (pack);
  g_autoptr (GPtrArray) ids_before = collect_from_data (before, "id");
  g_autoptr (GPtrArray) ids_after = collect_from_data (after, "id");
  g_autofree char *catalogue = text_of (((const LvBsFile *) after->files->pdata[1])->contents);

  g_assert_cmpstrv (ids_before->pdata, ids_after->pdata);
  lv_assert_contains (catalogue, "value=\"977\"");
  lv_assert_contains (before->notes->pdata[0], "provisional prices");
  for (guint i = 0; i < after->notes->len; i++)
    g_assert_null (strstr (after->notes->pdata[i], "provisional"));
}

static void
test_rosz_needs_known_entries (void)
{
  g_autoptr (LvReport) report = check_text (LIST "grade=\"raw\" type=\"bashkirs\"");
  g_autoptr (GError) error = NULL;

  g_assert_null (lv_export_rosz (report, &error));
  lv_assert_contains (error->message, "bashkirs");
}

int
main (int argc, char **argv)
{
  lv_test_init (&argc, &argv);
  g_test_add_func ("/import/causes", test_causes);
  g_test_add_func ("/import/doctype", test_doctype);
  g_test_add_func ("/import/samples", test_samples);
  g_test_add_func ("/import/computed-total", test_computed_total);
  g_test_add_func ("/import/cut-short", test_cut_short);
  g_test_add_func ("/import/one-list-wanted", test_one_list_wanted);
  g_test_add_func ("/sources/expand", test_sources);
  g_test_add_func ("/import/encodings", test_encodings);
  g_test_add_func ("/import/named-for-what-they-are", test_named_for_what_they_are);
  g_test_add_func ("/sources/time-of-member", test_time_of_member);
  g_test_add_func ("/sources/incomplete-files", test_incomplete_files);
  g_test_add_func ("/sources/zip-limits", test_zip_limits);
  g_test_add_func ("/sources/unmarked-zip-names", test_unmarked_zip_names);
  g_test_add_func ("/battlescribe/other-apps", test_other_apps);
  g_test_add_func ("/battlescribe/data-has-what-rosters-name", test_data_has_what_rosters_name);
  g_test_add_func ("/battlescribe/ids-outlive-prices", test_ids_outlive_prices);
  g_test_add_func ("/battlescribe/rosz-needs-known-entries", test_rosz_needs_known_entries);
  return g_test_run ();
}
