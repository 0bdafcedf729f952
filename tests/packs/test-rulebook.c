/* Putting a rulebook's Divisions and prices into a pack. */

#include "tests/packs/pack-helpers.h"

#include "core/engine/rules/lv-check.h"
#include "core/formats/rulebook/lv-rulebook.h"
#include "core/io/lv-file.h"
#include "core/packs/lv-division-types.h"
#include "core/packs/lv-pack-describe.h"
#include "core/packs/lv-pack-draft.h"
#include "core/packs/lv-pack-validate.h"
#include "core/print/lv-army-book.h"
#include "core/review/lv-price-votes.h"

#define SHIPPED lv_pack_get_shipped ("321")

static LvRulebook *
read_into (const LvPack *pack, const char *text, GHashTable *answers)
{
  g_autoptr (GError) error = NULL;
  LvRulebook *book = lv_rulebook_read (text, pack, NULL, answers, &error);

  g_assert_no_error (error);
  return book;
}

/* A line for each row after the first @n_skipped, and one for each doubt. */
static char *
dup_reading (const char *text, guint n_skipped)
{
  g_autoptr (LvRulebook) book = read_into (SHIPPED, text, NULL);
  GString *reading = g_string_new (NULL);

  for (guint i = n_skipped; i < book->rows->len && book->n_doubts == 0; i++)
    {
      const LvRulebookRow *row = book->rows->pdata[i];

      g_string_append_printf (reading, "%s%s%s\n", row->title, row->details ? " = " : "",
                              row->details ? row->details : "");
    }
  for (guint i = 0; i < book->questions->len; i++)
    if (((LvQuestion *) book->questions->pdata[i])->state == LV_QUESTION_OPEN)
      g_string_append_printf (reading, "doubt at %u\n",
                              ((LvQuestion *) book->questions->pdata[i])->line);

  return g_strchomp (g_string_free (reading, FALSE));
}

static void
assert_readings (const char *before, guint n_skipped, const char *const (*cases)[2], guint n_cases)
{
  for (guint i = 0; i < n_cases; i++)
    {
      g_autofree char *text = g_strconcat (before, cases[i][0], NULL);
      g_autofree char *reading = dup_reading (text, n_skipped);

      if (g_str_equal (reading, cases[i][1]))
        continue;
      g_test_message ("“%s” is read as “%s”", cases[i][0], reading);
      g_test_fail ();
    }
}

static char *
dup_outcome (const LvPack *pack, const LvRoster *roster)
{
  g_autoptr (LvReport) report = lv_check (pack, NULL, roster);
  g_autofree char *tags = lv_test_tags (report, LV_SEVERITY_ERROR);
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%s %d %s", lv_verdict_get_key (report->verdict), report->points.value,
                   tags);
  for (guint i = 0; i < report->n_counters; i++)
    g_string_append_printf (text, " %d", report->counters[i].figure.value);
  for (guint d = 0; d < roster->n_divisions; d++)
    for (guint i = 0; i < report->divisions[d].n_counters; i++)
      g_string_append_printf (text, " %d", report->divisions[d].counters[i].figure.value);
  return g_string_free (text, FALSE);
}

static void
test_all_divisions (void)
{
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *text = lv_test_source_path ("tests/packs/321-divisions.txt");
  g_autofree char *output = g_build_filename (folder, "typed.livret-pack", NULL);
  g_autoptr (GRand) rand = g_rand_new_with_seed (18);
  g_autoptr (LvPack) empty = copy_321 ();
  guint n_legal = 0, n_divisions = 0;

  while (empty->armies->len > 0)
    lv_pack_edit_remove (empty, lv_pack_path_child (LV_PACK_ROOT, "army", 0));

  g_autofree char *input = write_pack (folder, "empty.livret-pack", empty);
  g_autoptr (LvTestRun) run = lv_test_cli ("pack", "import-divisions", input, text, "-o", output);
  g_autoptr (LvPack) typed = lv_pack_read (output, NULL);

  g_assert_cmpstr (run->err, ==, "");
  g_assert_cmpint (run->status, ==, 0);
  lv_assert_contains (run->out, "“Cossack Division” follows the same rules as");
  lv_assert_contains (run->out, "Russia: “Cossack Division” has the id “cossack”.");
  g_assert_cmpint (validate_pack (output), ==, 0);
  for (guint i = 0; i < typed->armies->len; i++)
    n_divisions += ((LvArmy *) typed->armies->pdata[i])->divisions->len;
  g_assert_cmpuint (n_divisions, ==, 25);

  for (guint i = 0; i < 3000; i++)
    {
      g_autoptr (LvRoster) roster = lv_test_random_roster (rand, SHIPPED, 1 + i % 3);
      g_autofree char *expected = dup_outcome (SHIPPED, roster);
      g_autofree char *found = dup_outcome (typed, roster);

      g_assert_cmpstr (found, ==, expected);
      n_legal += g_str_has_prefix (found, "legal");
    }
  g_test_message ("%u lists are legal", n_legal);
  g_assert_cmpuint (n_legal, >, 0);
}

/* Typing what the pack has confirms it, and keeps what the author published. */
static void
test_confirming (void)
{
  g_autofree char *path = lv_test_source_path ("tests/packs/321-divisions.txt");
  g_autofree char *text = lv_test_read (path);
  g_autoptr (LvRulebook) book = read_into (SHIPPED, text, NULL);
  const LvSlot *line =
      lv_pack_path_resolve (slot_path (book->pack, "russia", "line", 0), book->pack);
  const LvSlot *lights =
      lv_pack_path_resolve (slot_path (book->pack, "russia", "line", 1), book->pack);

  g_assert_cmpstr (book->pack->fingerprint, ==, SHIPPED->fingerprint);
  g_assert_cmpuint (book->questions->len, ==, 0);
  g_assert_cmpint (line->standing, ==, LV_STANDING_USER);
  g_assert_cmpint (lights->standing, ==, LV_STANDING_PUBLISHED);
}

static void
test_slots (void)
{
  static const char *const cases[][2] = {
    { "1-2 Light Infantry", "1–2 Light Infantry (any grade)" },
    { "0-2 Veteran Lights", "0–2 Light Infantry (Veteran)" },
    { "• 2 – 4 x Line Infantry, Regular or better",
      "2–4 Line Infantry (Regular, Veteran or Elite)" },
    { "2 to 4 battalions of line infantry (Raw to Regular)",
      "2–4 Line Infantry (Raw, Recruit or Regular)" },
    { "Up to two Foot or Heavy Artillery batteries (Reg/Vet)",
      "0–2 Foot Artillery or Heavy Artillery (Regular or Veteran)" },
    { "0-1 Light or Heavy Cavalry", "0–1 Light Cavalry or Heavy Cavalry (any grade)" },
    { "2-6 Veteran Line or Light Infantry", "2–6 Line Infantry or Light Infantry (Veteran)" },
    { "2+ Hussars", "2+ Light Cavalry (any grade)" },
    { "At least 2 Landwehr", "2+ Line Infantry (Raw)" },
    { "Any number of Cossacks", "0+ Cossacks (any grade)" },
    { "1 Horse Artillery", "1 Horse Artillery (any grade)" },
    { "0-1 12 pdr battery", "0–1 Heavy Artillery (any grade)" },
    { "Skirmishers (0-3)", "0–3 Skirmishers (any grade)" },
    { "Sappers: min 1, max 2", "1–2 Sappers (any grade)" },
    { "Line Infantry\t2\t4\tVeteran", "2–4 Line Infantry (Veteran)" },
    { "| Line Infantry | 2-4 | Elite |", "2–4 Line Infantry (Elite)" },
    { "2 à 4 infanterie de ligne (vétérans)", "2–4 Line Infantry (Veteran)" },
    { "2 bis 4 Husaren", "2–4 Light Cavalry (any grade)" },
    { "2-4 Cossacks; 0-1 Sappers, 0-2 Skirmishers",
      "2–4 Cossacks (any grade)\n0–1 Sappers (any grade)\n0–2 Skirmishers (any grade)" },
    { "0-1 Regular Sappers @ 22 pts", "0–1 Sappers (Regular)\nSappers, Regular = 22 (was 25)" },
    { "1 General\nSupport:\n1-2 Sappers\nThey were seldom paid.", "1–2 Sappers (any grade)" },
    { "2-3 Raw Light Cavalry (may have lances +8 pts)",
      "2–3 Light Cavalry (Raw)\nLances = 8 (was 5)" },
    { "2-3 Light Cavalry (lances +1)", "doubt at 3" },
    { "1 Sappers\nArmy Commander included", "doubt at 4" },
    { "0-2 Dragoons", "doubt at 3" },
    { "1 Sappers\n0-2 chosen freely from whichever options remain below", "doubt at 4" },
    { "1 Sappers\n0-2 Rockets", "doubt at 4" },
    { "0-1 Foot Artillery per 4 units", "doubt at 3" },
    { "0-2 Line Infantry (not Elite)", "doubt at 3" },
    { "0-2 Veteran Line Infantry or Regular Light Infantry", "doubt at 3" },
    { "0-2 Line Infantry*", "doubt at 3" },
    { "2-4 Line Infantry\t2-6 Line Infantry", "doubt at 3" },
    { "1 Sappers\n4-2 Line Infantry", "doubt at 4" },
    { "2-4 Line Infantry\nOne of them may be upgraded to Elite", "doubt at 4" },
    { "2-4 Line Infantry (Regular\nor Veteran)\n0-1 Sappers", "doubt at 4" },
    { "2-4 Line Infantry\nSupport\n0-1 Sappers", "doubt at 4" },
  };

  assert_readings ("Bavaria\nLine Infantry Division\n", 2, cases, G_N_ELEMENTS (cases));
}

#define ORDINARY " · Battle bonus: earns none · Flank march: −3\n"
#define LIGHT " · Battle bonus: can earn it · Flank march: −2\n"
#define LINE "2–4 Line Infantry (any grade)"
#define HORSE "2–4 Light Cavalry (any grade)"

static void
test_headings (void)
{
  static const char *const cases[][2] = {
    { "ARMY LISTS\n\nBAVARIA\nLIGHT CAVALRY DIVISION (max 1)\n2-4 Light Cavalry",
      "Bavaria\nLight Cavalry Division = At most 1" LIGHT HORSE },
    { "Army: Duchy of Warsaw\nUhlan Brigade: 2-4 Light Cavalry",
      "Duchy of Warsaw\nUhlan Brigade = No limit" LIGHT HORSE },
    { "The Russian Army 1812\n0-1 Guards Division\n2-4 Line Infantry",
      "Russia\nGuards Division = At most 1" ORDINARY LINE },
    { "Russian Guard Division\n2-4 Line Infantry\nMaximum of two per army",
      "Russia\nGuard Division = At most 2" ORDINARY LINE },
    { "Saxony\n\nLandwehr (max 2)\n2-4 Line Infantry\n\nFreikorps\n2-4 Line Infantry",
      "Saxony\nLandwehr = At most 2" ORDINARY LINE "\nFreikorps = No limit" ORDINARY LINE },
    { "Spain\nGuerrilla Division (counts as a Light Cavalry Division)\n2-4 Line Infantry",
      "Spain\nGuerrilla Division = No limit" LIGHT LINE },
    { "Saxony\nLine Division\n2-4 Line Infantry\nHussar Brigade: 2+ Hussars",
      "Saxony\nLine Division = No limit" ORDINARY LINE "\nHussar Brigade = No limit" LIGHT
      "2+ Light Cavalry (any grade)" },
    { "Saxony\nLine Division\n2-4 Line Infantry\nFast Play Rules\n\nLandwehr (max 2)\nLine "
      "Infantry\t2\t4",
      "Saxony\nLine Division = No limit" ORDINARY LINE "\nLandwehr = At most 2" ORDINARY LINE },
    { "France\nGuard Division\n2-4 Line Infantry\nSaxony\nThey were loyal until it was too "
      "late.\nLine Division\n2-4 Line Infantry",
      "doubt at 4" },
    { "Guard Division\n2-4 Line Infantry", "doubt at 1" },
    { "France\n2-4 Line Infantry", "doubt at 2" },
    { "France\nGuard Division (max 1 per 1000 points)\n2-4 Line Infantry", "doubt at 2" },
    { "France\n1+ Line Division\n2-4 Line Infantry", "doubt at 2" },
    { "France\nGuard Division\n2-4 Line Infantry\nGuard Division\n2-6 Line Infantry",
      "doubt at 4" },
  };

  assert_readings ("", 0, cases, G_N_ELEMENTS (cases));
}

static void
test_prices (void)
{
  static const char *const cases[][2] = {
    { "Regular Line Infantry 32 points", "Line Infantry, Regular = 32 (was 40)" },
    { "Skirmishers: Regular 12, Veteran 20",
      "Skirmishers, Regular = 12 (was 15)\nSkirmishers, Veteran = 20" },
    { "General 25 pts, Army Commander 40 pts",
      "General = 25 (was 20)\nArmy Commander = 40 (was 30)" },
    { "Rifles +4\nSmall units cost 50%\nLarge +10",
      "Rifles = 4 (was 5)\nSmall = 50%\nLarge = +10" },
    { "Large Veteran Line Infantry ..... 66", "Line Infantry, Veteran, Large = 66 (was 70)" },
    { "Type Raw Regular\nFoot Artillery - 45\nCossacks 22",
      "Foot Artillery, Raw = None (was 35)\nFoot Artillery, Regular = 45 (was 50)\nCossacks, Raw = "
      "22 (was 25)" },
    { "\tRaw\tRegular\tVeteran\nSappers\t\t20\t", "Sappers, Regular = 20 (was 25)" },
    { "Raw,Regular\nLine Infantry,20,32",
      "Line Infantry, Raw = 20 (was 25)\nLine Infantry, Regular = 32 (was 40)" },
    { "France\nCossacks 20\nRussia\nCossacks 18",
      "France\nCossacks, Raw = 20 (was 25)\nRussia\nCossacks, Raw, Russia = 18 (was 20)" },
    { "Raw Regular Veteran\nSappers 20 25", "doubt at 2" },
    { "Army Commander free", "Army Commander = 0 (was 30)" },
    { "Rifles: free, General 25", "Rifles = 0 (was 5)\nGeneral = 25 (was 20)" },
    { "Skirmishers 12 / Veteran 18",
      "Skirmishers, Regular = 12 (was 15)\nSkirmishers, Veteran = 18 (was 20)" },
    { "Skirmishers 12 18 Veteran", "doubt at 1" },
    { "General 25\nArmy Commander no charge", "doubt at 2" },
    { "General 25\nRifles included", "doubt at 2" },
    { "General 25\nCossacks as above", "doubt at 2" },
    { "Cavalry\nCossacks 20", "Cossacks, Raw = 20 (was 25)" },
    { "Line Infantry 20 32", "doubt at 1" },
    { "Veteran Line Infantry +10", "doubt at 1" },
    { "Light Infantry with Rifles 50", "doubt at 1" },
    { "Cossacks 20\nCossacks 22", "doubt at 2" },
  };

  assert_readings ("", 0, cases, G_N_ELEMENTS (cases));
}

static void
test_answers (void)
{
  static const char text[] = "Prussia\nHeavy Cavalry Division\n2-4 Dragoons";
  g_autoptr (GHashTable) answers = lv_answers_new ();
  g_autoptr (LvRulebook) first = read_into (SHIPPED, text, NULL);

  g_assert_cmpuint (first->n_doubts, ==, 1);
  for (guint i = 0; i < first->questions->len; i++)
    {
      const LvQuestion *question = first->questions->pdata[i];

      g_hash_table_insert (
          answers, g_strdup (question->id),
          g_strdup (question->state == LV_QUESTION_OPEN ? "heavy-cavalry" : "remove"));
    }

  g_autoptr (LvRulebook) second = read_into (SHIPPED, text, answers);
  const LvSlot *slot =
      lv_pack_path_resolve (slot_path (second->pack, "prussia", "heavy-cavalry", 0), second->pack);

  g_assert_cmpuint (second->n_doubts, ==, 0);
  g_assert_cmpstrv (slot->types, ((const char *[]){ "heavy-cavalry", NULL }));
  g_assert_cmpuint (((LvArmy *) lv_entries_find (first->pack->armies, "prussia"))->divisions->len,
                    ==, 4);
  g_assert_cmpuint (((LvArmy *) lv_entries_find (second->pack->armies, "prussia"))->divisions->len,
                    ==, 1);
}

/* A slot that says less than its line is not the rulebook's. */
static void
test_partial_slots (void)
{
  static const char text[] = "Spain\nGuard Division\n2-4 Veteran Line Infantry, one may be Elite\n"
                             "0-1 Horse Artillery per 1000 points\n1 Veteran Foot Artillery";
  g_autoptr (GHashTable) answers = lv_answers_new ();
  g_autoptr (LvRulebook) first = read_into (SHIPPED, text, NULL);

  for (guint i = 0; i < first->questions->len; i++)
    g_hash_table_insert (answers, g_strdup (((LvQuestion *) first->questions->pdata[i])->id),
                         g_strdup ("slot"));

  g_autoptr (LvRulebook) book = read_into (SHIPPED, text, answers);

  g_assert_cmpuint (book->n_doubts, ==, 0);
  for (guint i = 0; i < 3; i++)
    {
      const LvSlot *slot =
          lv_pack_path_resolve (slot_path (book->pack, "spain", "guard", i), book->pack);

      g_assert_cmpint (slot->standing, ==, i < 2 ? LV_STANDING_PROVISIONAL : LV_STANDING_USER);
      g_assert_cmpint (slot->grades_standing, ==, slot->standing);
    }
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "Bavaria\nLine Division\n2-4 Line Infantry\n0-2 Rockets",
      "line 4: Which unit types does “Rockets” mean?" },
    { "Dear all, see you on Tuesday.", "no Division lists and no prices" },
    { "Bavaria\nLine Division\n2-4 Elite Sappers", "Bavaria" },
  };
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *output = g_build_filename (folder, "out.livret-pack", NULL);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = lv_test_write (folder, "book.txt", cases[i][0]);
      g_autoptr (LvTestRun) run =
          lv_test_cli ("pack", "import-divisions", "321", path, "-o", output);

      g_assert_cmpint (run->status, ==, 2);
      lv_assert_contains (run->err, cases[i][1]);
      g_assert_false (g_file_test (output, G_FILE_TEST_EXISTS));
    }
}

/* A text that is cut off anywhere, as it is while it is typed, is read or refused. */
static void
test_every_length (void)
{
  static const char text[] =
      "BAVARIA\nRussian Guard Division (max 1): 2-4 Élite Line; up to two Foot or Heavy Artillery "
      "@ 50\n"
      "Counts as Cossack Division\n\tRaw\tRegular\nSappers\t-\t20\nSmall -10%, General 5";
  guint n_read = 0;

  for (gsize length = 0; length < sizeof text; length++)
    {
      g_autofree char *cut = g_strndup (text, length);
      g_autoptr (GError) error = NULL;
      g_autoptr (LvRulebook) book = lv_rulebook_read (cut, SHIPPED, NULL, NULL, &error);

      g_assert_true ((book == NULL) != (error == NULL));
      n_read += book != NULL;
    }
  g_assert_cmpuint (n_read, >, 100);
}

/* It is worded as the reader expects, so its pages test the reading of a PDF too. */
static void
test_army_book (void)
{
  g_autoptr (LvPack) pack = copy_321 ();

  set_price (pack, "line-infantry", "regular", 32);
  set_field (pack, slot_path (pack, "austria", "grenadier", 0), "max", "5");
  lv_pack_edit_confirm (pack, LV_PACK_ROOT, TRUE, TRUE);
  lv_pack_seal (pack);

  g_autoptr (GBytes) pdf = lv_army_book_write (pack, LV_PAPER_A4, NULL);
  g_autoptr (GBytes) guesses = lv_army_book_write (SHIPPED, LV_PAPER_A4, NULL);
  g_autofree char *text = lv_rulebook_extract (pdf, NULL, NULL);
  g_autofree char *last = lv_rulebook_extract (guesses, "3-9", NULL);
  g_autoptr (LvRulebook) book = read_into (SHIPPED, text, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_cmpuint (book->n_doubts, ==, 0);
  g_assert_cmpuint (book->n_divisions, ==, 25);
  g_assert_cmpstr (book->pack->fingerprint, ==, pack->fingerprint);

  lv_assert_contains (last, "0–1 Horse Artillery (Regular)*");
  lv_assert_contains (last, "provisional · † our ruling");
  g_assert_null (strstr (last, "Russia"));
  g_assert_null (lv_rulebook_extract (pdf, "40", &error));
  lv_assert_contains (error->message, "has only");
}

static void
test_copies (void)
{
  g_autoptr (LvPack) pack = copy_321 ();
  LvPackPath saxony = lv_pack_edit_add (pack, LV_PACK_ROOT, "army", "Saxony");
  LvPackPath light = lv_pack_edit_add (pack, saxony, "division-type", "Light Cavalry Division");
  LvPackPath line = lv_pack_edit_copy_division (
      pack, lv_pack_path_parent (slot_path (pack, "russia", "line", 0)), saxony);
  const LvSlot *slot = lv_pack_path_resolve (slot_path (pack, "saxony", "line", 1), pack);
  g_autofree char *sentence = lv_slot_dup_sentence (slot, pack);
  g_autofree char *effects = lv_division_type_dup_effects (pack, light);

  g_assert_cmpstr (effects, ==, "Battle bonus: can earn it · Flank march: −2");
  g_assert_cmpstr (sentence, ==, "1–2 Light Infantry (Recruit, Regular or Veteran)");
  g_assert_cmpint (slot->standing, ==, LV_STANDING_PROVISIONAL);
  g_assert_cmpstr (
      ((LvEntry *) lv_pack_path_resolve (lv_pack_edit_copy_division (pack, line, saxony), pack))
          ->id,
      ==, "line-2");

  lv_price_cell_set (pack,
                     &(LvPriceCell){ entry_path (pack, "unit-type", "cossacks"), "russia", "raw" },
                     18, NULL);
  lv_pack_edit_duplicate (pack, entry_path (pack, "army", "russia"));
  g_assert_cmpint (get_price (pack, "russia-copy", "cossacks", "raw", NULL).value, ==, 18);
}

static void
test_sentences (void)
{
  LvPackPath organisation = lv_pack_path_child (LV_PACK_ROOT, "organisation", 0);
  g_autofree char *limit =
      lv_pack_path_dup_summary (lv_pack_path_child (LV_PACK_ROOT, "allowance", 0), SHIPPED);
  g_autofree char *units =
      lv_field_describe (SHIPPED, organisation, lv_pack_path_get_field (organisation, "units"));

  g_assert_cmpstr (limit, ==,
                   "One unit is allowed per 500 points. It applies only to those that are Small. "
                   "It does not apply to Sappers, "
                   "Foot Artillery, Heavy Artillery or Horse Artillery.");
  g_assert_true (
      g_str_has_prefix (units, "Not Generals, while “Generals are not units” is on. Not "));
}

static void
test_house_rules (void)
{
  g_autofree char *folder = lv_test_make_folder ();
  g_autoptr (LvPackStore) store = lv_pack_store_new (folder);
  g_autoptr (LvPackDraft) draft = lv_pack_draft_new (store, SHIPPED);
  g_autoptr (LvPack) pack = lv_pack_draft_begin (draft);

  lv_pack_draft_set_house_rules (draft, TRUE);
  set_price (pack, "cossacks", "raw", 20);
  set_price (pack, "sappers", "regular", 25);
  set_field (pack, slot_path (pack, "russia", "guard", 1), "max", "3");
  lv_pack_draft_commit (draft, pack);
  lv_pack_draft_close (draft);

  g_autofree char *path = write_pack (folder, "house.xml", pack);
  g_autofree char *text = lv_test_read (path);
  g_autoptr (LvPack) read = lv_pack_read (path, NULL);
  const LvSlot *slot = lv_pack_path_resolve (slot_path (read, "russia", "guard", 1), read);

  g_assert_cmpint (get_price (read, NULL, "cossacks", "raw", NULL).standing, ==, LV_STANDING_HOUSE);
  g_assert_cmpint (get_price (read, NULL, "sappers", "regular", NULL).standing, ==,
                   LV_STANDING_USER);
  g_assert_cmpint (slot->standing, ==, LV_STANDING_HOUSE);
  g_assert_cmpint (slot->grades_standing, ==, LV_STANDING_PUBLISHED);

  /* Livret 0.1 would refuse a standing that it does not know. */
  g_assert_null (strstr (text, " standing=\"house\""));
  g_assert_cmpint (validate_pack (path), ==, 0);
}

static LvCheckedFile *
check_typed (const char *units)
{
  g_autofree char *text =
      g_strconcat ("Army: France\nLimit: 1000\nLine Infantry Division\n", units, NULL);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return lv_checked_file_read ("list.txt", bytes, &(LvImportContext){ .pack = SHIPPED });
}

static void
test_agreed_prices (void)
{
  static const char *const lists[] = {
    "3 Regular Line Infantry @ 32 = 96\n1 Regular Foot Artillery 47 pts\n1 Regular Sappers 21 pts",
    "2 Regular Line Infantry 64 pts\n1 Regular Foot Artillery 48 pts\n1 Small Regular Line "
    "Infantry 19 pts",
    "4 x Regular Line Infantry (32 pts each)\n1 Small Regular Line Infantry 19 pts\n1 Regular "
    "Skirmishers 15 pts",
    "2 Regular Line Infantry 80 pts\n1 Regular Skirmishers 15 pts",
  };
  g_autoptr (GPtrArray) checked =
      g_ptr_array_new_with_free_func ((GDestroyNotify) lv_checked_file_unref);
  g_autoptr (LvPack) pack = copy_321 ();

  for (guint i = 0; i < G_N_ELEMENTS (lists); i++)
    g_ptr_array_add (checked, check_typed (lists[i]));

  g_autoptr (GArray) agreed = lv_prices_find_agreed (SHIPPED, checked);

  g_assert_cmpuint (agreed->len, ==, 1);

  g_autofree char *text =
      lv_agreed_price_describe (&g_array_index (agreed, LvAgreedPrice, 0), SHIPPED);

  g_assert_cmpstr (text, ==, "3 lists price Regular Line Infantry at 32; ours is a guess of 40.");

  /* A price from the rulebook is not put to the vote. */
  set_price (pack, "line-infantry", "regular", 36);
  lv_price_grid_confirm (pack, NULL, "small");

  g_autoptr (GArray) none = lv_prices_find_agreed (pack, checked);

  g_assert_cmpuint (none->len, ==, 0);
}

static void
test_whose_rule (void)
{
  g_autoptr (LvCheckedFile) guess = check_typed ("7 Regular Line Infantry");
  g_autoptr (LvCheckedFile) rule = check_typed ("7 Small Regular Line Infantry");

  g_assert_cmpstr (lv_checked_file_get_label (guess), ==, "Illegal by our guesses");
  g_assert_cmpstr (lv_checked_file_get_label (rule), ==, "Illegal");
}

int
main (int argc, char **argv)
{
  lv_test_init (&argc, &argv);
  g_test_add_func ("/rulebook/slots", test_slots);
  g_test_add_func ("/rulebook/headings", test_headings);
  g_test_add_func ("/rulebook/prices", test_prices);
  g_test_add_func ("/rulebook/all-divisions", test_all_divisions);
  g_test_add_func ("/rulebook/confirming", test_confirming);
  g_test_add_func ("/rulebook/answers", test_answers);
  g_test_add_func ("/rulebook/partial-slots", test_partial_slots);
  g_test_add_func ("/rulebook/refusals", test_refusals);
  g_test_add_func ("/rulebook/every-length", test_every_length);
  g_test_add_func ("/rulebook/army-book", test_army_book);
  g_test_add_func ("/rulebook/copies", test_copies);
  g_test_add_func ("/rulebook/sentences", test_sentences);
  g_test_add_func ("/rulebook/house-rules", test_house_rules);
  g_test_add_func ("/rulebook/agreed-prices", test_agreed_prices);
  g_test_add_func ("/rulebook/whose-rule", test_whose_rule);
  return g_test_run ();
}
