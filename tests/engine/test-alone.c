#include "core/engine/rules/lv-check.h"
#include "core/engine/xml/lv-pack-xml.h"
#include "core/engine/xml/lv-roster-xml.h"

static GBytes *
read_source_file (const char *path)
{
  char *contents = NULL;
  gsize size = 0;

  g_assert_true (
      g_file_get_contents (g_test_get_filename (G_TEST_DIST, path, NULL), &contents, &size, NULL));
  return g_bytes_new_take (contents, size);
}

static void
test_check (void)
{
  g_autoptr (GBytes) pack_file = read_source_file ("data/packs/321.livret-pack");
  g_autoptr (GBytes) list_file = read_source_file ("tests/cases/points-one-over.livret");
  g_autoptr (LvPack) pack = lv_pack_xml_read (pack_file, NULL);
  g_autoptr (LvRoster) roster = lv_roster_xml_read (list_file, NULL);
  g_autoptr (LvReport) report = lv_check (pack, NULL, roster);

  g_assert_cmpint (report->verdict, ==, LV_VERDICT_ILLEGAL);
  g_assert_cmpint (report->points.value, ==, report->limit + 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/engine/check", test_check);
  return g_test_run ();
}
