/* The collection: its table, which figures stand for which unit, and its place in the library. */

#include "core/collection/lv-collection-table.h"
#include "core/collection/lv-packing.h"
#include "core/engine/base/lv-error.h"
#include "core/io/lv-table.h"
#include "core/library/lv-backup.h"
#include "core/library/lv-club.h"
#include "core/library/lv-library-collection.h"
#include "core/solve/lv-spend.h"
#include "tests/support/lv-test.h"

#define HEADS "\xef\xbb\xbfname,type,army,count,bases,painted\n"
#define UNIT(type, more) "<unit type='" type "' grade='regular' " more "/>"

static LvCollection *
read_table (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (GPtrArray) rows = lv_table_read (bytes, NULL);

  return lv_collection_read_table (rows, lv_pack_get_shipped ("321"), NULL, error);
}

static void
assert_table (const LvCollection *collection, const char *expected)
{
  g_autoptr (GBytes) bytes = lv_collection_write_table (collection);
  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  g_assert_cmpstr (text, ==, expected);
}

static LvReport *
check_division (int limit, const char *units)
{
  g_autofree char *xml =
      g_strdup_printf ("<roster format='1' rules='321' army='russia' limit='%d'><division id='d' "
                       "type='line'>%s</division></roster>",
                       limit, units);
  g_autoptr (LvRoster) roster = lv_test_roster (xml);

  return lv_test_check (roster);
}

static void
test_table (void)
{
  const char *written = HEADS "\"Pskov, 1st\",line-infantry,russia,1,4,yes\n"
                              "'=Perry,light-cavalry,,3,,no\n"
                              ",foot-artillery,france,2,,yes\n";
  g_autoptr (LvCollection) typed =
      read_table ("My toys\n\nNombre;Type;Nom;Armée;Socles;Peint;Shelf\n"
                  "1;Infanterie de ligne;Pskov, 1st;Russian;4,0;x;top\n"
                  "3;hussars;=Perry;;;\n"
                  "2; Foot Battery ;;FRANCE;;oui\n",
                  NULL);
  g_autoptr (LvCollection) again = read_table (written, NULL);
  g_autoptr (LvCollection) bare =
      read_table ("name,type,count\nHorse\n,cossacks,2\nTotal,,2\n", NULL);

  assert_table (typed, written);
  assert_table (again, written);
  assert_table (bare, HEADS ",cossacks,,2,,yes\n");
}

static void
test_bad_tables (void)
{
  static const struct
  {
    const char *text;
    guint row;
    const char *cause;
  } cases[] = {
    { "type,count\ncossacks,2\n\ncosacks,1\n", 4, "“cosacks”. Write cossacks." },
    { "type,count\nDragoons,2\n", 2, "“Dragoons” may be " },
    { "type,count\ncossacks,two\n", 2, "not “two”" },
    { "type,count\ncossacks,-1\n", 2, "not “-1”" },
    { "type,count\ncossacks,2.5\n", 2, "not “2.5”" },
    { "type,count\ncossacks\n", 2, "“count”" },
    { "type,count\n,3\n", 2, "no unit type" },
    { "type,count,bases\ncossacks,2,100\n", 2, "“bases”" },
    { "type,count,army\ncossacks,2,Mars\n", 2, "no army “Mars”" },
    { "type,count,painted\ncossacks,2,soon\n", 2, "not “soon”" },
    { "cossacks,2\n", 0, "column heads" },
    { "Type,Figures,Bases\ncossacks,24,8\n", 0, "number of units" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (read_table (cases[i].text, &error));
      lv_assert_contains (error->message, cases[i].cause);
      g_assert_cmpuint (lv_error_get_line (error), ==, cases[i].row);
    }
}

static void
test_players_table (void)
{
  const char *text = "Nation,Regiment,Type,Figures,No. of units,Bases each,Painted?,Notes\n"
                     "Russian,Orel,Line Inf,24,1,4,No,on the sprue\n"
                     "Russian,Don,Cossacks,24,2,Any,Yes\n"
                     "Russian,Raevsky,Generals,4,4,1,Yes\n"
                     ",TOTAL,,52,7,,,\n";
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (GPtrArray) rows = lv_table_read (bytes, NULL);
  g_autofree char *remarks = NULL;
  g_autoptr (LvCollection) collection =
      lv_collection_read_table (rows, lv_pack_get_shipped ("321"), &remarks, NULL);

  assert_table (collection, HEADS "Orel,line-infantry,russia,1,4,no\nDon,cossacks,russia,2,,yes\n");
  lv_assert_contains (remarks, "passed over: “Figures” and “Notes”.");
  lv_assert_contains (remarks, "Generals were passed over");
}

static void
test_every_fault_is_told (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (read_table (
      "Type,Count,Painted?\nDragoons,1,half\ncossacks,1,no\ncossacks,few,no\n", &error));
  g_assert_cmpuint (lv_error_get_line (error), ==, 2);
  lv_assert_contains (error->message, "heavy-cavalry");
  g_assert_null (strstr (error->message, "infantry"));
  lv_assert_contains (error->message,
                      "\nLine 2: “painted” must be “yes” or “no”, not “half”.\nLine 4: “count”");
}

/* The first unit would take the large figures, and must give them up to the second. */
static void
test_packing (void)
{
  g_autoptr (LvCollection) collection = read_table ("name,type,count,bases,army,painted\n"
                                                    "Big,line-infantry,1,,,yes\n"
                                                    ",line-infantry,1,4,,no\n"
                                                    "Ladoga,line-infantry,1,4,russia,yes\n"
                                                    "Picardie,line-infantry,5,4,france,yes\n"
                                                    "5th,light-infantry,1,2,,yes\n",
                                                    NULL);
  g_autoptr (LvReport) report =
      check_division (1000, UNIT ("line-infantry", "") UNIT ("line-infantry", "size='large'")
                                UNIT ("line-infantry", "name='Ladoga'") UNIT ("line-infantry", "")
                                    UNIT ("light-infantry", ""));
  g_autoptr (LvPacking) packing = lv_packing_new (collection, report);
  g_autofree char *shortfall = lv_packing_dup_shortfall (packing);
  g_auto (GStrv) names =
      lv_collection_dup_names (collection, report, &report->divisions[0].units[0]);
  g_autoptr (LvCollection) whole = lv_collection_add_list (collection, report);
  g_autoptr (LvPacking) complete = lv_packing_new (whole, report);

  g_assert_true (packing->units[0].holding == &collection->holdings[1]);
  g_assert_true (packing->units[1].holding == &collection->holdings[0]);
  g_assert_true (packing->units[2].holding == &collection->holdings[2]);
  g_assert_cmpstr (
      shortfall, ==,
      "Line Infantry: 4 needed, 3 owned.\nLight Infantry: 1 needed, 0 owned with enough bases.");
  g_assert_cmpstrv (names, ((const char *[]){ "Big", NULL }));
  g_assert_cmpuint (whole->n_holdings, ==, collection->n_holdings + 2);
  g_assert_null (lv_packing_dup_shortfall (complete));
}

/* What the list lacks already is no obstacle, but is not added to. */
static void
test_filling_a_list_that_falls_short (void)
{
  g_autoptr (LvCollection) collection =
      read_table ("name,type,count,bases\n,line-infantry,1,4\nNo. 7,foot-artillery,1,\n", NULL);
  g_autoptr (LvReport) report = check_division (
      225, UNIT ("line-infantry", "") UNIT ("line-infantry", "") UNIT ("light-infantry", ""));
  g_autoptr (GPtrArray) offers = lv_fill (report, &(LvBounds){ collection }, NULL, NULL);

  g_assert_cmpstr (((LvOffer *) offers->pdata[0])->repair->sentence, ==,
                   "Add No. 7 as Regular Foot Artillery");
}

static void
test_library (void)
{
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *path = g_build_filename (folder, "library.sqlite", NULL);
  g_autofree char *exported = g_build_filename (folder, "My Collection.csv", NULL);
  g_autoptr (LvLibrary) library = lv_library_open (path, NULL);
  g_autoptr (LvCollection) first = read_table ("type,count\ncossacks,2\n", NULL);
  g_autoptr (LvCollection) second = read_table ("type,count,name\ncossacks,3,Донцы\n", NULL);
  g_autoptr (LvRevision) current = NULL;
  guint n_files;

  g_assert_true (lv_library_save_collection (library, "321", first, NULL));
  g_assert_true (lv_library_save_collection (library, "321", second, NULL));
  g_assert_true (lv_library_save_collection (library, "321", second, NULL));
  g_assert_true (lv_library_find_collection (library, "faux-bar", &current, NULL));
  g_assert_null (current);
  g_assert_true (lv_library_find_collection (library, "321", &current, NULL));

  g_autoptr (LvItem) item = lv_library_dup_item (library, current->item, NULL);
  g_autoptr (GPtrArray) history = lv_library_list_history (library, current->item, NULL);
  g_autoptr (LvCollection) now = lv_revision_read_collection (current, NULL);
  g_autoptr (LvCollection) then = lv_revision_read_collection (history->pdata[1], NULL);
  g_auto (GStrv) lists = lv_library_find (library, &(LvQuery){ LV_ITEM_LIST }, NULL);

  g_assert_cmpuint (history->len, ==, 2);
  assert_table (now, HEADS "Донцы,cossacks,,3,,yes\n");
  assert_table (then, HEADS ",cossacks,,2,,yes\n");
  g_assert_false (item->shared);
  g_assert_null (lists[0]);
  g_assert_true (lv_library_verify (library, NULL));
  g_assert_true (lv_library_export (library, folder, &n_files, NULL));

  g_autofree char *shared = lv_test_make_folder ();
  g_autoptr (LvClub) club = lv_club_new (shared);
  g_autoptr (LvSyncReport) sync = lv_club_sync (club, library, LV_SEND_ALL);
  g_assert_cmpuint (sync->sent, ==, 0);

  g_autofree char *text = lv_test_read (exported);
  assert_table (now, text);
}

int
main (int argc, char **argv)
{
  lv_test_init (&argc, &argv);
  g_test_add_func ("/collection/table", test_table);
  g_test_add_func ("/collection/bad-tables", test_bad_tables);
  g_test_add_func ("/collection/players-table", test_players_table);
  g_test_add_func ("/collection/every-fault", test_every_fault_is_told);
  g_test_add_func ("/collection/packing", test_packing);
  g_test_add_func ("/collection/falls-short", test_filling_a_list_that_falls_short);
  g_test_add_func ("/collection/library", test_library);
  return g_test_run ();
}
