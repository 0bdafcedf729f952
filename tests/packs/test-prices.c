#include "core/packs/lv-pack-copy.h"
#include "core/packs/lv-pack-meter.h"
#include "core/packs/lv-price-table.h"
#include "tests/packs/pack-helpers.h"

#define HEADER "type,grade,size,points,army,confirmed\n"

static LvPack *
import (const char *text, const char *encoding, GError **error)
{
  gsize length;
  char *encoded = g_convert (text, -1, encoding, "UTF-8", NULL, &length, NULL);
  g_autoptr (GBytes) table = g_bytes_new_take (encoded, length);

  return lv_test_apply_prices (lv_pack_get_shipped ("321"), table, error);
}

static void
assert_round_trip (const LvPack *pack)
{
  g_autoptr (GBytes) table = lv_price_table_write (pack);
  g_autoptr (LvPack) again = lv_test_apply_prices (pack, table, NULL);

  g_assert_true (lv_pack_equal (pack, again));
}

static void
test_round_trip (void)
{
  g_autofree char *path = lv_test_source_path ("tests/packs/format-1.livret-pack");
  g_autoptr (LvPack) sample = lv_pack_read (path, NULL);
  g_autoptr (LvPack) odd = copy_321 ();

  assert_round_trip (lv_pack_get_shipped ("321"));
  assert_round_trip (sample);

  lv_pack_edit_add (odd, LV_PACK_ROOT, "unit-type", "Кутузов");
  set_price (odd, "кутузов", "elite", 1);
  set_field (odd, entry_path (odd, "upgrade", "rifles"), "name", "General");
  lv_pack_seal (odd);
  assert_round_trip (odd);
}

static void
test_spreadsheets (void)
{
  static const char *const tables[][2] = {
    { "type,grade,size,points\nlight-infantry,regular,standard,50\ngeneral,,,25\n", "UTF-8" },
    { "\xef\xbb\xbfPoints;Size;Grade;TYPE\r\n50,0;;Regular;Light Infantry\r\n25;;;General\r\n",
      "UTF-8" },
    { "Prix – 2021\t\t\t\n\nType\tGrade\tSize\tPoints\tNotes\nLIGHT "
      "INFANTRY\tregular\t\t50.0\tLégère\n\t\t\t\ngeneral\t\t\t25\n",
      "UTF-16" },
    { "Légère;;;\ntype;grade;size;points\n\"Light Infantry\";Regular;Standard;\" 50 "
      "\"\nGénéral;;;25\n",
      "WINDOWS-1252" },
  };
  guint provisional = lv_pack_count_provisional (lv_pack_get_shipped ("321"));

  for (guint i = 0; i < G_N_ELEMENTS (tables); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (LvPack) pack = import (tables[i][0], tables[i][1], &error);

      g_assert_no_error (error);
      g_assert_cmpint (get_price (pack, NULL, "light-infantry", "regular", NULL).value, ==, 50);
      g_assert_cmpint (((LvPrice *) pack->general->prices->pdata[0])->points, ==, 25);
      g_assert_cmpuint (lv_pack_count_provisional (pack), ==, provisional - 2);
    }
}

static void
test_standing_and_shape (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LvPack) pack = import (HEADER "line-infantry,regular,small,30\n"
                                           "line-infantry,regular,,50\n"
                                           "line-infantry,raw,,25\n"
                                           "line-infantry,elite,,60,,TRUE\n"
                                           "line-infantry,veteran,large,66\n"
                                           "line-infantry,recruit,,28,Russia\n"
                                           "heavy-cavalry,elite,,-\n",
                                    "UTF-8", &error);

  g_assert_no_error (error);
  g_assert_cmpint (get_price (pack, NULL, "line-infantry", "raw", NULL).standing, ==,
                   LV_STANDING_PROVISIONAL);
  g_assert_cmpint (get_price (pack, NULL, "line-infantry", "elite", NULL).standing, ==,
                   LV_STANDING_USER);
  g_assert_cmpint (get_price (pack, NULL, "line-infantry", "regular", "small").value, ==, 30);
  g_assert_cmpint (get_price (pack, NULL, "line-infantry", "regular", "small").standing, ==,
                   LV_STANDING_PROVISIONAL);
  g_assert_cmpint (get_price (pack, NULL, "line-infantry", "veteran", "large").value, ==, 66);
  g_assert_cmpint (get_price (pack, "russia", "line-infantry", "recruit", NULL).value, ==, 28);
  g_assert_cmpint (get_price (pack, "france", "line-infantry", "recruit", NULL).value, ==, 30);
  g_assert_cmpint (get_price (pack, NULL, "heavy-cavalry", "elite", NULL).value, ==, LV_NO_PRICE);
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "sappers,regular,,forty", "Row 4, column 4 (points): “forty” is not a whole number" },
    { "sappers,regular,,40.5", "Row 4, column 4" },
    { "sappers,regular,,-4", "Row 4, column 4 (points): The price is -4" },
    { "sappers,regular,,", "Row 4, column 4 (points): It is empty." },
    { "miners,regular,,4", "Row 4, column 1 (type): “miners” is not in this pack." },
    { "sappers,old,,4", "Row 4, column 2" },
    { "sappers,,,4", "Row 4, column 2" },
    { "sappers,regular,large,4", "Row 4, column 3 (size): “Sappers” comes in one size only." },
    { "rifles,raw,,4", "Row 4, column 2" },
    { "sappers,regular,,4,Spain", "Row 4, column 5" },
    { "sappers,regular,,4,,perhaps", "Row 4, column 6" },
    { "Cossacks,Raw,standard,27", "Row 4, column 4 (points): Row 2 gives another price" },
    { "cossacks,raw,small,-", "Row 4, column 4 (points): This price is worked out" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *table = g_strconcat (HEADER "cossacks,raw,,26\n\n", cases[i][0], NULL);
      g_autoptr (GError) error = NULL;

      g_assert_null (import (table, "UTF-8", &error));
      lv_assert_contains (error->message, cases[i][1]);
    }
  g_assert_null (import ("type,points\ncossacks,4\n", "UTF-8", NULL));
}

static LvPack *
paste (const char *type, const char *grade, const char *block, GError **error)
{
  g_autoptr (LvPack) pack = copy_321 ();
  const LvPriceCell corner = { entry_path (pack, "unit-type", type), NULL, grade };

  return lv_price_grid_paste (pack, &corner, block, error) ? g_steal_pointer (&pack) : NULL;
}

static void
test_paste (void)
{
  static const char *const blocks[] = {
    "41\t51,0\r\n46\t\r\n",
    "41 51\n46 -",
    "41 pts\t51pts\n46 points\tn/a",
    "\tVeteran\tRegular\nLight Infantry\t\t46\nline-infantry\t51\t41\n",
    "Regular Veteran\nLine Infantry 41 51\nLight Infantry 46 –\n",
    "Line Infantry\t25\t30\t41\t51\t60\nLight Infantry\t30\t35\t46\t-\t65\n",
  };
  g_autoptr (GError) outside = NULL;
  g_autoptr (GError) unreadable = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (blocks); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (LvPack) pack =
          paste ("line-infantry", i == 5 ? "raw" : "regular", blocks[i], &error);

      g_assert_no_error (error);
      g_assert_cmpint (get_price (pack, NULL, "line-infantry", "regular", NULL).value, ==, 41);
      g_assert_cmpint (get_price (pack, NULL, "line-infantry", "veteran", NULL).value, ==, 51);
      g_assert_cmpint (get_price (pack, NULL, "light-infantry", "regular", NULL).value, ==, 46);
      g_assert_cmpint (get_price (pack, NULL, "light-infantry", "veteran", NULL).value, ==,
                       LV_NO_PRICE);
      g_assert_cmpint (get_price (pack, NULL, "light-infantry", "elite", NULL).value, ==, 65);
    }

  g_assert_null (paste ("line-infantry", "elite", "1\t2", &outside));
  lv_assert_contains (outside->message, "Row 1, column 2 of the pasted block: It falls outside");
  g_assert_null (paste ("line-infantry", "raw", "1\t2\n3\tfour", &unreadable));
  lv_assert_contains (unreadable->message, "Row 2, column 2");
}

static void
test_confirm_grid (void)
{
  g_autoptr (LvPack) pack = copy_321 ();

  lv_price_grid_confirm (pack, NULL, NULL);
  g_assert_cmpint (get_price (pack, NULL, "sappers", "veteran", NULL).standing, ==,
                   LV_STANDING_USER);
  g_assert_cmpint (get_price (pack, NULL, "cossacks", "raw", "small").standing, ==,
                   LV_STANDING_PROVISIONAL);
  lv_price_grid_confirm (pack, NULL, "small");
  g_assert_cmpint (get_price (pack, NULL, "cossacks", "raw", "small").standing, ==,
                   LV_STANDING_USER);
  g_assert_cmpint (get_price (pack, NULL, "cossacks", "raw", "large").standing, ==,
                   LV_STANDING_PROVISIONAL);
}

static void
test_cli (void)
{
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *list = lv_test_source_path ("tests/support/corps.livret");
  g_autofree char *path = g_build_filename (folder, "club.livret-pack", NULL);
  g_autofree char *bad =
      lv_test_write (folder, "bad.csv", HEADER "cossacks,raw,,60\nsappers,regular,,x\n");
  g_autoptr (LvTestRun) exported =
      lv_test_cli ("pack", "export", "321", "--to", "prices", "-o", "-");
  g_autoptr (LvTestRun) refused = lv_test_cli ("pack", "import-prices", "321", bad, "-o", path);
  g_autoptr (GString) table = g_string_new (exported->out);
  g_autoptr (LvTestRun) imported = NULL;
  g_autoptr (LvTestRun) compared = NULL;
  g_autoptr (LvPack) pack = NULL;
  g_autofree char *good = NULL;

  g_assert_cmpint (refused->status, ==, 2);
  lv_assert_contains (refused->err, "Row 3, column 4");
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));

  g_assert_cmpuint (
      g_string_replace (table, "cossacks,raw,standard,25", "cossacks,raw,standard,60", 0), ==, 1);
  good = lv_test_write (folder, "good.csv", table->str);
  imported = lv_test_cli ("pack", "import-prices", "321", good, "-o", path);
  g_assert_cmpint (imported->status, ==, 0);
  pack = lv_pack_read (path, NULL);
  g_assert_cmpstr (pack->id, !=, "321");

  compared = lv_test_cli ("pack", "diff", "321", path, list);
  g_assert_cmpint (compared->status, ==, 1);
  lv_assert_contains (compared->out, "Cossacks › Raw: 25 → 60\n");
  lv_assert_contains (compared->out, "Grekov’s Regiment 25 → 60; now 1008 of 1000");
}

int
main (int argc, char **argv)
{
  lv_test_init (&argc, &argv);
  g_test_add_func ("/packs/table/round-trip", test_round_trip);
  g_test_add_func ("/packs/table/spreadsheets", test_spreadsheets);
  g_test_add_func ("/packs/table/standing-and-shape", test_standing_and_shape);
  g_test_add_func ("/packs/table/refusals", test_refusals);
  g_test_add_func ("/packs/grid/paste", test_paste);
  g_test_add_func ("/packs/grid/confirm", test_confirm_grid);
  g_test_add_func ("/packs/cli/prices-and-diff", test_cli);
  return g_test_run ();
}
