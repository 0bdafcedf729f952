#include "core/formats/lv-export.h"
#include "core/io/lv-file.h"
#include "core/packs/lv-pack-copy.h"
#include "core/packs/lv-pack-diff.h"
#include "core/packs/lv-pack-draft.h"
#include "core/packs/lv-pack-meter.h"
#include "tests/packs/pack-helpers.h"

static void
assert_refused (const LvPack *pack, const char *message)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (lv_pack_validate (pack, &error));
  lv_assert_contains (error->message, message);
}

static void
assert_sound (const LvPack *pack)
{
  g_autoptr (GError) error = NULL;

  lv_pack_validate (pack, &error);
  g_assert_no_error (error);
}

static void
test_faults (void)
{
  static const struct
  {
    const char *from, *to, *message;
  } cases[] = {
    { "types=\"pike\" standing", "types=\"pikes\" standing",
      "King › Tercio › Slot 1 (pikes): It refers to “pikes”" },
    { "extra-if=\"raw-shot\"", "extra-if=\"!gone\"", "Slot 2 (Shot): It refers to “gone”" },
    { "which=\"fire\"", "which=\"fire|grade:old\"", "Shot: It refers to “old”" },
    { "which=\"fire\"", "which=\"division:old\"", "Shot: It refers to “old”" },
    { "army=\"king\" grade", "army=\"queen\" grade",
      "Pike › Trained, queen: It refers to “queen”" },
    { "min=\"1\" max=\"2\"", "min=\"3\" max=\"2\"",
      "Slot 1 (Pike): The least, 3, is above the most, 2." },
    { "points=\"8\"", "points=\"-8\"", "Shot › Raw: The price is -8" },
    { "amount=\"4\"", "amount=\"-9\"", "Shot › Raw: The size “Big” brings it to -1" },
    { "types=\"pike\" standing", "types=\"pike\" grades=\"raw\" standing",
      "Slot 1 (Pike): The Division can never be legal" },
    { "min-units=\"2\"", "min-units=\"5\"",
      "King › Tercio: It can never be legal: a Division needs 5 units, and its slots hold only "
      "4." },
    { "units=\"!general\"", "units=\"type:none|general\"", "It refers to “none”" },
    { "units=\"!general\"", "units=\"general\"", "its slots hold only 1." },
    { "max=\"3\"", "max=\"0\"", "King: It can never be legal" },
    { "grade id=\"raw\"", "grade id=\"trained\"", "Trained: Its id, “trained”, is already taken." },
    { "army=\"king\" grade", "grade", "Pike › Trained: It is given twice." },
    { "<price grade=\"raw\"", "<price", "A unit’s price needs a grade." },
    { "is=\"6\"", "is=\"six\"", "Raw › Save: “six” is not a whole number." },
    { "of=\"units\"", "of=\"units\" count-key=\"verdict\"", "the key “verdict”" },
    { "</army>", "<ally army=\"king\"/></army>", "An army cannot be its own ally." },
    { "<army ", "<reserves><battle id='b' name='B' at-least='1/2' at-most='1/3'/></reserves><army ",
      "Reserves › B: The least, 1/2, is above the most, 1/3." },
  };
  g_autofree char *path = lv_test_source_path ("tests/packs/format-1.livret-pack");
  g_autofree char *sample = lv_test_read (path);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GString) text = g_string_new (sample);
      g_autoptr (LvPack) pack = NULL;

      g_assert_cmpuint (g_string_replace (text, cases[i].from, cases[i].to, 1), ==, 1);
      pack = lv_test_pack (text->str);
      assert_refused (pack, cases[i].message);
    }
}

static void
test_standings (void)
{
  g_autoptr (LvPack) pack = copy_321 ();
  LvPackPath path = slot_path (pack, "russia", "line", 1);
  const LvSlot *jagers = lv_pack_path_resolve (path, pack);
  LvPackPath ruling = entry_path (pack, "setting", "per-limit");
  const LvEntry *setting = lv_pack_path_resolve (ruling, pack);

  set_field (pack, path, "max", "2");
  set_field (pack, path, "name", "Jägers");
  g_assert_cmpint (jagers->standing, ==, LV_STANDING_PUBLISHED);
  g_assert_false (lv_pack_edit_set (pack, path, "max", "many", NULL));
  set_field (pack, path, "max", "3");
  g_assert_cmpint (jagers->standing, ==, LV_STANDING_USER);
  g_assert_cmpint (jagers->grades_standing, ==, LV_STANDING_PROVISIONAL);
  lv_pack_edit_set_member (pack, path, "grades", "raw", TRUE);
  g_assert_cmpint (jagers->grades_standing, ==, LV_STANDING_USER);
  g_assert_cmpstr (jagers->grades[0], ==, "raw");

  lv_pack_edit_confirm_all (pack, NULL);
  g_assert_cmpint (setting->standing, ==, LV_STANDING_RULING);
  set_field (pack, ruling, "on", "no");
  g_assert_cmpint (setting->standing, ==, LV_STANDING_USER);
  lv_pack_edit_confirm (pack, ruling, FALSE, FALSE);
  g_assert_cmpint (setting->standing, ==, LV_STANDING_RULING);
}

/* Once the meter is clear for an army, no legal list of that army says "provisional". */
static void
test_meter (void)
{
  static const char *const armies[] = { "russia", "france", "britain", "austria", "prussia" };

  for (guint i = 0; i < G_N_ELEMENTS (armies); i++)
    {
      g_autoptr (LvPack) pack = copy_321 ();
      g_autofree char *example = g_strconcat (armies[i], "-1000", NULL);
      g_autoptr (LvRoster) roster = lv_test_example (example);
      g_autoptr (LvReport) before = lv_test_check (roster);
      g_autoptr (LvReport) after = NULL;
      g_autoptr (GArray) left = NULL;

      lv_pack_edit_confirm_all (pack, armies[i]);
      lv_pack_seal (pack);
      after = lv_check (pack, NULL, roster);
      left = lv_pack_list_provisional (pack, armies[i], NULL);
      g_assert_true (before->provisional);
      g_assert_false (after->provisional);
      g_assert_cmpuint (left->len, ==, 0);
      g_assert_cmpuint (lv_pack_count_provisional (pack), >, 0);
      g_assert_cmpstr (pack->fingerprint, ==, before->pack->fingerprint);
    }
}

static void
test_remove (void)
{
  g_autoptr (LvPack) pack = copy_321 ();
  const LvSlot *guns = lv_pack_path_resolve (slot_path (pack, "russia", "line", 3), pack);

  lv_pack_edit_remove (pack, entry_path (pack, "unit-type", "sappers"));
  lv_pack_edit_remove (pack, entry_path (pack, "unit-type", "heavy-artillery"));
  lv_pack_edit_remove (pack, entry_path (pack, "grade", "recruit"));
  lv_pack_edit_remove (pack, entry_path (pack, "size", "small"));
  lv_pack_edit_remove (pack, entry_path (pack, "army", "france"));
  lv_pack_edit_remove (pack, entry_path (pack, "stat", "morale"));
  assert_sound (pack);
  g_assert_null (lv_pack_path_resolve (slot_path (pack, "russia", "line", 4), pack));
  g_assert_cmpstrv (guns->types, ((const char *[]){ "foot-artillery", NULL }));
  g_assert_false (lv_pack_can_remove (pack, entry_path (pack, "size", "standard")));

  /* A slot that loses its only grade must not come to take them all. */
  lv_pack_edit_remove (pack, entry_path (pack, "grade", "raw"));
  assert_refused (pack, "Russia › Militia Division: It can never be legal");
}

static void
test_ids (void)
{
  static const char *const cases[][2] = {
    { "Légère (1/95th)", "legere-1-95th" },
    { "Line Infantry", "line-infantry-2" },
    { "Кутузов", "кутузов" },
    { "!?", "unit-type" },
    { "General", "general-2" },
  };
  g_autoptr (LvPack) pack = copy_321 ();

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const LvEntry *entry = lv_pack_path_resolve (
          lv_pack_edit_add (pack, LV_PACK_ROOT, "unit-type", cases[i][0]), pack);

      g_assert_cmpstr (entry->name, ==, cases[i][0]);
      g_assert_cmpstr (entry->id, ==, cases[i][1]);
    }
  lv_pack_edit_duplicate (pack, entry_path (pack, "army", "russia"));
  lv_pack_edit_duplicate (pack, entry_path (pack, "allowance", "too-many-small-units"));
  assert_sound (pack);
  g_assert_cmpint (
      lv_pack_get_standings (pack, entry_path (pack, "army", "russia-copy"), TRUE).strongest, ==,
      LV_STANDING_PROVISIONAL);
}

static void
test_diff (void)
{
  const LvPack *shipped = lv_pack_get_shipped ("321");
  g_autoptr (LvPack) pack = copy_321 ();
  g_autofree char *same = lv_pack_diff_summarise (shipped, shipped, 10);
  g_autofree char *text = NULL;

  set_price (pack, "light-infantry", "regular", 50);
  set_price (pack, "cossacks", "regular", 30);
  set_field (pack, entry_path (pack, "army", "france"), "name", "Empire");
  set_field (pack, slot_path (pack, "russia", "line", 3), "max", NULL);
  lv_pack_edit_remove (pack, slot_path (pack, "russia", "line", 2));
  lv_pack_edit_move (pack, slot_path (pack, "russia", "guard", 0), 1);
  lv_pack_seal (pack);
  text = lv_pack_diff_summarise (shipped, pack, 10);

  g_assert_cmpstr (same, ==, "No value differs.");
  g_assert_cmpstr (text, ==,
                   "Light Infantry › Regular: 45 → 50\n"
                   "Cossacks › Regular: added at 30\n"
                   "Russia › Line Infantry Division › Slot 3 (Artillery) › "
                   "Most: 2 → Any\n"
                   "Russia › Line Infantry Division › Slot 3 (Skirmishers): removed\n"
                   "2 values name another source, such as the rulebook. 1 name or text differs.");
}

static char *
explain (LvPack *pack)
{
  g_autoptr (LvRoster) roster = lv_test_corps ();
  g_autoptr (LvReport) before = lv_test_check (roster);
  g_autoptr (LvReport) after = NULL;

  lv_pack_seal (pack);
  after = lv_check (pack, NULL, roster);
  return lv_pack_explain_effect (before, after, 3);
}

static void
test_effect (void)
{
  g_autoptr (LvPack) pack = copy_321 ();
  g_autofree char *nothing = NULL;
  g_autofree char *dearer = NULL;
  g_autofree char *lost = NULL;

  set_price (pack, "heavy-cavalry", "elite", 99);
  g_assert_null (nothing = explain (pack));

  set_price (pack, "light-infantry", "regular", 50);
  g_assert_true (lv_price_cell_set (
      pack, &(LvPriceCell){ lv_pack_path_child (LV_PACK_ROOT, "general", 0) }, 45, NULL));
  g_assert_cmpstr (dearer = explain (pack), ==,
                   "5th Jägers 45 → 50; 4 × General 20 → 45; 6th Jägers 45 → 50; now 1013 of 1000; "
                   "the list is no longer legal");

  lv_pack_edit_remove (pack, entry_path (pack, "unit-type", "foot-artillery"));
  lv_assert_contains (lost = explain (pack), "47th Light Battery 50 → no price");
}

static void
add_troops (LvPack *pack)
{
  LvPackPath nerve = lv_pack_edit_add (pack, LV_PACK_ROOT, "stat", "Nerve");
  LvPackPath green = lv_pack_edit_add (pack, LV_PACK_ROOT, "grade", "Green");
  LvPackPath crack = lv_pack_edit_add (pack, LV_PACK_ROOT, "grade", "Crack");
  LvPackPath foot = lv_pack_edit_add (pack, LV_PACK_ROOT, "unit-type", "Musketeers");
  LvPackPath guns = lv_pack_edit_add (pack, LV_PACK_ROOT, "unit-type", "Rocket Troop");
  LvPackPath huge = lv_pack_edit_add (pack, LV_PACK_ROOT, "size", "Huge");
  LvPackPath band = lv_pack_edit_add (pack, LV_PACK_ROOT, "upgrade", "Band");

  set_field (pack, nerve, "kind", "target");
  lv_pack_edit_set_stat_value (pack, green, "nerve", "5+");
  lv_pack_edit_set_stat_value (pack, crack, "nerve", "3");
  lv_pack_edit_add_trait (pack, guns, "Big Guns");
  set_field (pack, huge, "pricing", "flat");
  set_field (pack, huge, "amount", "7");
  lv_pack_edit_set_member (pack, band, "types", "musketeers", TRUE);
  g_assert_true (
      lv_price_grid_paste (pack, &(LvPriceCell){ foot, NULL, "green" }, "10\t16\n\t31\n", NULL));
  g_assert_true (lv_price_grid_paste (
      pack, &(LvPriceCell){ lv_pack_path_child (LV_PACK_ROOT, "general", 0) }, "4\n9\n2\n", NULL));
}

static void
add_armies (LvPack *pack)
{
  LvPackPath sweden = lv_pack_edit_add (pack, LV_PACK_ROOT, "army", "Sweden");
  LvPackPath hanover = lv_pack_edit_add (pack, LV_PACK_ROOT, "army", "Hanover");
  LvPackPath brigade = lv_pack_edit_add (pack, sweden, "division-type", "Brigade");
  LvPackPath foot = lv_pack_edit_add (pack, brigade, "slot", "musketeers");
  LvPackPath limit = lv_pack_edit_add (pack, LV_PACK_ROOT, "allowance", "Rockets");
  LvPackPath reminder = lv_pack_edit_add (pack, LV_PACK_ROOT, "reminder", "Rockets");
  LvPackPath rout = lv_pack_edit_add (pack, LV_PACK_ROOT, "number", "Routs at");

  set_field (pack, foot, "min", "1");
  set_field (pack, foot, "max", "3");
  set_field (pack, lv_pack_edit_add (pack, brigade, "slot", "rocket-troop"), "max", "2");
  lv_pack_edit_add (pack, lv_pack_edit_add (pack, hanover, "division-type", "Levy"), "slot",
                    "musketeers");
  lv_pack_edit_add (pack, sweden, "ally", "hanover");
  g_assert_true (lv_price_cell_set (
      pack, &(LvPriceCell){ entry_path (pack, "unit-type", "musketeers"), "hanover", "green" }, 8,
      NULL));

  set_field (pack, limit, "which", "big-guns");
  set_field (pack, limit, "per", "3");
  set_field (pack, limit, "of", "units");
  set_field (pack, reminder, "text", "They may turn back.");
  set_field (pack, rout, "share", "3/4");
}

#define LEVY(id)                                                                                   \
  "<division id='" id                                                                              \
  "' type='levy' army='hanover'><unit type='musketeers' grade='green'/></division>"
#define ROCKETS "<unit type='rocket-troop' grade='crack'/>"

static LvReport *
check_swedes (LvPackStore *store, const char *game, const char *units, const char *allies)
{
  g_autofree char *xml = g_strdup_printf (
      "<roster format='1' rules='%s' army='sweden' limit='200' name='Leipzig'><division id='a' "
      "type='brigade'>"
      "<unit type='musketeers' grade='crack' size='huge'><upgrade type='band'/></unit><unit "
      "type='musketeers' grade='green'/>%s</division>%s</roster>",
      game, units, allies);
  g_autoptr (LvRoster) roster = lv_test_roster (xml);
  g_autoptr (LvPack) pack = lv_pack_store_dup_for_roster (store, roster, NULL);

  return lv_check (pack, NULL, roster);
}

static void
test_third_game (void)
{
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *pdf_path = g_build_filename (folder, "list.pdf", NULL);
  g_autoptr (LvPackStore) store = lv_pack_store_new (folder);
  g_autoptr (LvPackStore) next_day = lv_pack_store_new (folder);
  g_autoptr (LvPackDraft) draft = lv_pack_draft_new_game (store, "Northern Lights");
  g_autoptr (LvPack) pack = lv_pack_draft_begin (draft);
  g_autoptr (LvReport) legal = NULL;
  g_autoptr (LvReport) illegal = NULL;
  g_autoptr (GBytes) pdf = NULL;
  g_autofree char *file = NULL;
  g_autofree char *tags = NULL;
  g_autofree char *sheet = NULL;

  g_assert_false (lv_pack_draft_save (draft, FALSE, NULL));
  add_troops (pack);
  add_armies (pack);
  lv_pack_draft_commit (draft, pack);
  assert_sound (pack);
  g_assert_true (lv_pack_draft_save (draft, FALSE, NULL));
  g_assert_cmpint (validate_pack (file = write_pack (folder, "shared", pack)), ==, 0);

  legal = check_swedes (next_day, pack->game, ROCKETS, LEVY ("b"));
  g_assert_cmpint (legal->verdict, ==, LV_VERDICT_LEGAL);
  g_assert_cmpint (legal->points.value, ==, 9 + (4 + 16 + 7 + 2 + 10 + 31) + (4 + 8));
  g_assert_cmpint (legal->counters[legal->n_counters - 1].figure.value, ==, 3);
  g_assert_false (legal->provisional);
  illegal = check_swedes (next_day, pack->game, ROCKETS ROCKETS, LEVY ("b") LEVY ("c"));
  tags = lv_test_tags (illegal, LV_SEVERITY_ERROR);
  lv_assert_contains (tags, "too-many-rockets");
  lv_assert_contains (tags, "too-many-divisions");

  pdf = lv_export (legal, LV_EXPORT_PDF, NULL, NULL);
  g_assert_true (lv_file_write (pdf_path, pdf, NULL));
  sheet = lv_test_pdf_text (pdf_path);
  lv_assert_contains (sheet, "Northern Lights");
  lv_assert_contains (sheet, "Rocket Troop");
  lv_assert_contains (sheet, "5+");
  lv_assert_contains (sheet, "91");
}

int
main (int argc, char **argv)
{
  lv_test_init (&argc, &argv);
  g_test_add_func ("/packs/faults", test_faults);
  g_test_add_func ("/packs/edit/standings", test_standings);
  g_test_add_func ("/packs/edit/meter", test_meter);
  g_test_add_func ("/packs/edit/remove", test_remove);
  g_test_add_func ("/packs/edit/ids", test_ids);
  g_test_add_func ("/packs/diff", test_diff);
  g_test_add_func ("/packs/effect", test_effect);
  g_test_add_func ("/packs/third-game", test_third_game);
  return g_test_run ();
}
