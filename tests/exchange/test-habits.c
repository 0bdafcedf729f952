#include "core/review/lv-paste.h"
#include "tests/exchange/exchange-test.h"

/* The habits of people who type lists, and the questions that they raise. */

#define RUSSIA "Army: Russia\nLimit: 1000\n"
#define FRANCE "Army: France\nLimit: 1000\n"
#define BRITAIN "Army: Britain\nLimit: 1000\n"
#define PRUSSIA "Army: Prussia\nLimit: 1000\n"
#define LINE "Line Division\n"
#define CAVALRY "Light Cavalry Division\n"
#define FOUR_LINE FRANCE LINE "4 line\n"

static LvReview *
review (const char *text, const LvPack *pack, GHashTable *answers)
{
  LvImportContext context = context_with (pack);
  g_autoptr (GBytes) bytes = bytes_of (text);
  g_autoptr (GError) error = NULL;
  LvReview *read;

  context.answers = answers;
  read = lv_import_review_bytes (bytes, &context, &error);
  g_assert_no_error (error);
  return read;
}

static char *
dup_kind (const LvUnit *unit)
{
  GString *kind = g_string_new (NULL);

  if (!g_str_equal (unit->grade, "regular"))
    g_string_append_printf (kind, "%s ", unit->grade);
  g_string_append (kind, unit->type);
  g_string_replace (kind, "-infantry", "", 0);
  if (!g_str_equal (unit->size, LV_DEFAULT_SIZE))
    g_string_append_printf (kind, " %s", unit->size);
  for (guint i = 0; unit->upgrades[i] != NULL; i++)
    g_string_append_printf (kind, "+%s", unit->upgrades[i]);
  return g_string_free (kind, FALSE);
}

/* "line: 2 line, 1 veteran light small+rifles; guard: ...", where "regular" goes unsaid. */
static char *
summarise (const LvRoster *roster)
{
  GString *out = g_string_new (NULL);

  for (guint i = 0; i < roster->n_divisions; i++)
    {
      const LvDivision *division = roster->divisions[i];

      g_string_append_printf (out, "%s%s", i > 0 ? "; " : "", division->type);
      for (guint first = 0, end = 0; first < division->n_units; first = end)
        {
          g_autofree char *kind = dup_kind (division->units[first]);

          for (; end < division->n_units; end++)
            {
              g_autofree char *other = dup_kind (division->units[end]);

              if (!g_str_equal (kind, other))
                break;
            }
          g_string_append_printf (out, "%s %u %s", first > 0 ? "," : ":", end - first, kind);
        }
    }
  return g_string_free (out, FALSE);
}

static LvQuestion *
find_doubt (const LvReview *read)
{
  for (guint i = 0; i < read->questions->len; i++)
    if (((LvQuestion *) read->questions->pdata[i])->state == LV_QUESTION_OPEN)
      return read->questions->pdata[i];
  return NULL;
}

/* Tries every case before it fails, since one change often bears on several. */
static void
assert_all_read (const char *const cases[][2], guint n_cases)
{
  for (guint i = 0; i < n_cases; i++)
    {
      g_autoptr (LvReview) read = review (cases[i][0], NULL, NULL);
      g_autofree char *summary = summarise (read->report->roster);
      const char *found = find_doubt (read) ? find_doubt (read)->message : summary;

      if (g_str_equal (found, cases[i][1]))
        continue;
      g_printerr ("%s\n  gives: %s\n  meant: %s\n", cases[i][0], found, cases[i][1]);
      g_test_fail ();
    }
}

static void
test_words (void)
{
  static const char *const cases[][2] = {
    { FRANCE LINE "a. 2 line\nb. 9th Reserve Regt\nc. 1 big cannon",
      "line: 2 line, 1 recruit line, 1 heavy-artillery" },
    { FRANCE LINE "Unit 1: Fusiliers-Grenadiers, Veteran\nUnit 2: 6e Léger\n\nIan\n\nOn Tue, 4 "
                  "Mar, Helen wrote:\n> Lists by Friday",
      "line: 1 veteran line, 1 light" },
    { FRANCE LINE "line, line, line, light, battery", "line: 3 line, 1 light, 1 foot-artillery" },
    { FRANCE LINE "3 line\n  all veteran\n1 light", "line: 3 veteran line, 1 light" },
    { "[20:10] Olive: any cavalry?\n[20:14] Harry: France, 500 points\n[20:14] Harry: Line "
      "Division: 4 line",
      "line: 4 line" },
    { FOUR_LINE "8pdr\n\nThe Guard\n2 elite Old Guard\n= 380 on the nose",
      "line: 4 line, 1 foot-artillery; guard: 2 elite line" },
    { FOUR_LINE "1 light\n\n0 batteries", "line: 4 line, 1 light" },
    { RUSSIA LINE "2 Musketeers, 1 Jägers, Pioneers, position battery",
      "line: 2 line, 1 light, 1 sappers, 1 heavy-artillery" },
    { PRUSSIA LINE "2 Fusiliers\n1 Landwehr\n1 Landwehr cavalry\n1 Reserve Infantry",
      "line: 2 light, 1 raw line, 1 raw light-cavalry, 1 recruit line" },
    { BRITAIN LINE "2 Fusiliers\n1 Highland Light Infantry\n2 light companies\nRA 9pdr",
      "line: 2 line, 1 light, 2 skirmishers, 1 foot-artillery" },
    { FRANCE LINE "1 Chasseurs\n" CAVALRY
                  "1 Chasseurs\n1 Dragoons\nHeavy Cavalry Division\n2 Dragoons",
      "line: 1 light; light-cavalry: 2 light-cavalry; heavy-cavalry: 2 heavy-cavalry" },
    { RUSSIA "Guard Division\n2 Guards\nGuard Jägers\nGrenadier Division\n3 Grenadiers",
      "guard: 2 elite line, 1 veteran light; grenadier: 3 veteran line" },
    { PRUSSIA "Kavalleriebrigade\n2 Husarenregimenter\n1 Ulanenregiment\n1 reitende Batterie",
      "light-cavalry: 2 light-cavalry, 1 light-cavalry+lances, 1 horse-artillery" },
    { FRANCE LINE "3 bataillons de conscrits\nune batterie de 12\n2 compagnies de voltigeurs",
      "line: 3 recruit line, 1 heavy-artillery, 2 skirmishers" },
    { FRANCE LINE "2x Vetran Lihgt Infantery (Rifels)\n1 Foot Artilery",
      "line: 2 veteran light+rifles, 1 foot-artillery" },
    { FRANCE CAVALRY "Light Cavalry (Lancers)\nLancers (no lances)\nHussars w/ lances",
      "light-cavalry: 1 light-cavalry+lances, 1 light-cavalry, 1 light-cavalry+lances" },
    { FRANCE LINE
      "Foot Artillery (12pdr)\nLine Infantry (Jägers)\nRogers' Bty, 9pdr\n1 battery (8 guns)",
      "line: 1 heavy-artillery, 1 line, 2 foot-artillery" },
    { "Faux-Bar\n1st Division\n1st Brigade\n2 Conscript Line\n2nd Brigade\n1 2nd Rate Line\n1 "
      "Guard infantry\nMed battery, Hvy battery",
      "division: 2 raw line, 1 second-rate line, 1 elite line, 1 medium-artillery, 1 "
      "heavy-artillery" },
  };

  assert_all_read (cases, G_N_ELEMENTS (cases));
}

static void
test_numbers (void)
{
  static const char *const cases[][2] = {
    { FRANCE LINE "1/42nd Foot (781)\n2/ Line\n24e de ligne, 600 men\nIR 3\nLine No. 5",
      "line: 5 line" },
    { FRANCE CAVALRY "5e et 7e Hussards\nLancers (4 squadrons)",
      "light-cavalry: 2 light-cavalry, 1 light-cavalry+lances" },
    { FRANCE LINE "Line: 4 x 40 = 160\nLight infantry @ 45 x 2\nSkirmishers 2 30",
      "line: 4 line, 2 light, 2 skirmishers" },
    { FRANCE LINE "Line (4)\nLight (1)\nBattery (2)", "line: 4 line, 1 light, 2 foot-artillery" },
    { FRANCE LINE "4 line 2 legere 1 battery\nvoltigeurs x2 sappers x1",
      "line: 4 line, 2 light, 1 foot-artillery, 2 skirmishers, 1 sappers" },
    { FRANCE LINE "Line infantry, regular, large x 3\n2 x 2 base line, morale 4",
      "line: 3 line large, 2 veteran line small" },
    { FRANCE "Line Division,4,Line Infantry,Regular,160\nLine Division,1,Foot Artillery,Regular,50",
      "line: 4 line, 1 foot-artillery" },
    { FRANCE "line div = 3 times line + a battery", "line: 3 line, 1 foot-artillery" },
  };

  assert_all_read (cases, G_N_ELEMENTS (cases));
}

static void
test_parts (void)
{
  static const char *const cases[][2] = {
    { FRANCE LINE "6 line (2 veteran, 4 regular)", "line: 2 veteran line, 4 line" },
    { FRANCE LINE "4 line (1 veteran, rest recruit)", "line: 1 veteran line, 3 recruit line" },
    { FRANCE LINE "4 bataillons de ligne dont 1 vétéran, 1 batterie",
      "line: 3 line, 1 veteran line, 1 foot-artillery" },
    { FRANCE LINE "2 veteran light infantry, one with rifles",
      "line: 1 veteran light, 1 veteran light+rifles" },
    { FRANCE LINE "3 regular and 2 veteran line\n1 regular legere, 1 veteran",
      "line: 3 line, 2 veteran line, 1 light, 1 veteran light" },
    { FRANCE LINE "Line infantry: 2 veteran, 1 recruit\n2 batteries (1 heavy)",
      "line: 2 veteran line, 1 recruit line, 1 foot-artillery, 1 heavy-artillery" },
    { FRANCE CAVALRY "2 Light Cavalry (Hussars, Lancers)",
      "light-cavalry: 1 light-cavalry, 1 light-cavalry+lances" },
    { FRANCE LINE "Light Infantry\n  - Veteran\n  - Rifles (+5)\n3 Line\n  1 large",
      "line: 1 veteran light+rifles, 2 line, 1 line large" },
  };

  assert_all_read (cases, G_N_ELEMENTS (cases));
}

static void
test_rules (void)
{
  static const char *const cases[][2] = {
    { PRUSSIA "All veteran unless stated.\n" LINE "2 line\n1 Landwehr\n1 regular battery",
      "line: 2 veteran line, 1 raw line, 1 foot-artillery" },
    { FRANCE "Line Division (all veteran)\n2 line\n" CAVALRY "2 hussars",
      "line: 2 veteran line; light-cavalry: 2 light-cavalry" },
    { FRANCE "Line Division: 2 line, 1 battery, all veteran\nLine Division: 2 line",
      "line: 2 veteran line, 1 veteran foot-artillery; line: 2 line" },
    { FOUR_LINE CAVALRY
      "2 hussars\n1 lancers\n\nEverything is regular except the hussars, which are veteran.",
      "line: 4 line; light-cavalry: 2 veteran light-cavalry, 1 light-cavalry+lances" },
    { FOUR_LINE "1 battery\n" CAVALRY "2 hussars\n\nInfantry are recruits, cavalry veteran.",
      "line: 4 recruit line, 1 foot-artillery; light-cavalry: 2 veteran light-cavalry" },
    { FOUR_LINE "\nPS two of the battalions are large.", "line: 2 line, 2 line large" },
  };

  assert_all_read (cases, G_N_ELEMENTS (cases));
}

static void
test_prices (void)
{
  static const char *const cases[][2] = {
    { FRANCE LINE "2 line 80\n2 line 100\n1 battery 65",
      "line: 2 line, 2 veteran line, 1 heavy-artillery" },
    { RUSSIA "Guard Division\nPavlov, elite 60\nGuard Jägers, veteran 55\nIzmailov, elite 60",
      "guard: 1 elite line, 1 veteran light, 1 elite line" },
    { FRANCE LINE "80  2 line\n15  Skirmishers", "line: 2 line, 1 skirmishers" },
    /* They are another pack's. */
    { FRANCE LINE "2 line 64\n1 light 38\n1 battery 60\n1 sappers 22",
      "line: 2 line, 1 light, 1 foot-artillery, 1 sappers" },
    { FRANCE LINE "2 recruit line 100\n1 battery 50", "line: 2 recruit line, 1 foot-artillery" },
    { FRANCE "Guard Division\n2 Guards\nTotal 170", "guard: 2 elite line" },
    { FRANCE "Guard Division\n2 Guards\nTotal 150", "guard: 2 veteran line" },
  };

  assert_all_read (cases, G_N_ELEMENTS (cases));
}

static void
test_divisions (void)
{
  static const char *const cases[][2] = {
    { FRANCE "4 line\n1 battery\n\n2 cuirassiers\n1 horse battery",
      "line: 4 line, 1 foot-artillery; heavy-cavalry: 2 heavy-cavalry, 1 horse-artillery" },
    { FRANCE "General Morand\n4 line\nGeneral Pajol\n2 hussars",
      "line: 4 line; light-cavalry: 2 light-cavalry" },
    { FRANCE "Infantry\n4 line\n1 battery\n\nCavalry\n2 hussars\n\nGuard\n2 elite line",
      "line: 4 line, 1 foot-artillery; light-cavalry: 2 light-cavalry; guard: 2 elite line" },
    { FRANCE "I Corps\n1st Brigade\n2 line\n2nd Brigade\n3 line", "line: 2 line; line: 3 line" },
    { FRANCE
      "1st Division\n1st Brigade\n2 line\n2nd Brigade\n3 line\nDivisional artillery: 1 battery",
      "line: 5 line, 1 foot-artillery" },
    { FRANCE LINE "Infantry: 4 line\nArtillery: 1 heavy\n\nHussar Brigade: 2 regiments",
      "line: 4 line, 1 heavy-artillery; light-cavalry: 2 light-cavalry" },
    { FOUR_LINE "\nSecond division the same", "line: 4 line; line: 4 line" },
    { RUSSIA LINE "2 Regular Sappers\n\nCossacks\n4 Cossacks",
      "line: 2 sappers; cossack: 4 raw cossacks" },
    { RUSSIA "1st Division\n3 Opolchenie\n2nd Division\n2 elite line",
      "militia: 3 raw line; guard: 2 elite line" },
    { FRANCE "Division 1 type: Line\nDivision 1 units: 3 line, 1 battery",
      "line: 3 line, 1 foot-artillery" },
    { FRANCE "> Line Div\n>> 3 line\n> Heavy Cav Div\n>> 2 Dragoons",
      "line: 3 line; heavy-cavalry: 2 heavy-cavalry" },
    { "I am bringing the French at 500 points. The first division is a line division under "
      "Morand,\n"
      "with four battalions of line and a foot battery. I also have a light cavalry division of "
      "two\n"
      "hussar regiments. Can I have a table near the door?",
      "line: 4 line, 1 foot-artillery; light-cavalry: 2 light-cavalry" },
  };

  assert_all_read (cases, G_N_ELEMENTS (cases));
}

static void
test_harmless_remarks (void)
{
  static const char *const remarks[] = {
    "Drop me a line if there is a problem.",
    "A small question: is lunch included?",
    "The line infantry aren't quite painted yet, hope that's OK.",
    "No small units.",
    "I can bring 2 terrain mats.",
    "Cheers\nDave Lightfoot\nOld Guard Wargames Club\n12 High Street",
    "~~2 hussars~~",
  };

  for (guint i = 0; i < G_N_ELEMENTS (remarks); i++)
    {
      g_autofree char *text = g_strconcat (FOUR_LINE "\n", remarks[i], NULL);

      assert_all_read ((const char *const[][2]){ { text, "line: 4 line" } }, 1);
    }
}

static void
test_doubts (void)
{
  static const char *const cases[][2] = {
    { FOUR_LINE "2 Bashkirs", "What type of unit is “2 Bashkirs”?" },
    { FOUR_LINE "2 Cosaks", "What is “Cosaks” in “2 Cosaks”? The nearest is Cossacks." },
    { FOUR_LINE "1 light (huge)", "What does “huge” mean in “1 light (huge)”?" },
    { FOUR_LINE "2 Swiss\n1 battery", "What type of unit is “2 Swiss”?" },
    { FOUR_LINE "Swiss x2 (80)\n1 battery", "What type of unit is “Swiss x2 (80)”?" },
    { FOUR_LINE "Irish Legion\n1 battery", "What type of unit is “Irish Legion”?" },
    { FOUR_LINE "Irish Legion", "What type of unit is “Irish Legion”?" },
    { FOUR_LINE "2 Austrians", "What type of unit is “2 Austrians”?" },
    { FOUR_LINE "2 light + skirmishers for each", "How many units is “skirmishers for each”?" },
    { "Could you make them all veteran?\n> "
      "France, 500 points\n> Line Division\n> 3 line\n> 1 veteran light",
      "“Could you make them all veteran” may change the list." },
    { FOUR_LINE "1 veteran light\n\nCould you upgrade them all to veteran please?",
      "“Could you upgrade them all to veteran please” may change the list." },
    { "Please ignore this one.\n> France, 500 points\n> Line Division\n> 3 line",
      "“Please ignore this one” may change the list." },
    { "[20:14] Harry: France, 500 points\n[20:14] Harry: Line Division: 4 line\n[20:20] Sue: 2 "
      "lancers",
      "“2 lancers” may change the list." },
    { FOUR_LINE "Light Infantry\n  3, veteran", "How many units is “Light Infantry”?" },
    { FOUR_LINE "1 big battery",
      "“1 big battery” can be read in more than one way. Which is meant?" },
    { FRANCE CAVALRY "2 Light Cavalry\n   2 Hussars",
      "“2 Hussars” can be read in more than one way. Which is meant?" },
    { FOUR_LINE "1 light (S)", "What does “S” mean in “1 light (S)”?" },
    { FOUR_LINE "Regular Veteran Light Infantry",
      "“Regular Veteran Light Infantry” can be read in more than one way. Which is meant?" },
    { FOUR_LINE "1 light, 3 bases",
      "“1 light, 3 bases” can be read in more than one way. Which is meant?" },
    { FOUR_LINE "Light Infantry (2)", "How many units is “Light Infantry (2)”?" },
    { FOUR_LINE "A light regiment of 3 battalions",
      "How many units is “A light regiment of 3 battalions”?" },
    { FOUR_LINE "3 x 4-pdr guns", "How many units is “3 x 4-pdr guns”?" },
    { FRANCE LINE "4 line, 1 veteran", "How many units is “4 line”?" },
    { FRANCE LINE "2 line 80\n1 regular light 63",
      "The price in “1 regular light 63” is that of other units than it names. Which are meant?" },
    { BRITAIN LINE "3 line\n95th Rifles",
      "“95th Rifles” can be read in more than one way. Which is meant?" },
    { FRANCE CAVALRY "2 hussars\n1 battery",
      "“1 battery” can be read in more than one way. Which is meant?" },
    { FRANCE "Division Milhaud\n3 dragoons", "Which type of Division is “Division Milhaud”?" },
    { FRANCE "Grenadier Division\n3 veteran line",
      "Which type of Division is “Grenadier Division”?" },
    /* It is legal only as a Grenadier Division. */
    { RUSSIA "Infantry Division\n3 veteran line",
      "Which type of Division is “Infantry Division”?" },
    { FRANCE "2 Line Divisions\n4 line", "How many Divisions is “2 Line Divisions”?" },
    { FRANCE "2 hussars\n" LINE "4 line",
      "It is not clear which Division “2 hussars” belongs to." },
    { FOUR_LINE "\n2 hussars", "It is not clear which Division “2 hussars” belongs to." },
    { FOUR_LINE "\nCheers\n\n1 battery", "It is not clear which Division “1 battery” belongs to." },
    { FOUR_LINE "1 battery or 2 skirmishers", "“1 battery or 2 skirmishers” may change the list." },
    { FOUR_LINE "1 battery (dropped)", "“1 battery (dropped)” may change the list." },
    { FOUR_LINE "\nEDIT: added a 12pdr battery",
      "“EDIT: added a 12pdr battery” may change the list." },
    { FOUR_LINE "oops, make that 3", "“oops, make that 3” may change the list." },
    { FOUR_LINE "\nI will also bring 2 skirmishers.",
      "“I will also bring 2 skirmishers” may change the list." },
    { FOUR_LINE "Notes: and the Cossacks, of course",
      "“Notes: and the Cossacks, of course” may change the list." },
    { FOUR_LINE "\nOr instead:\n" LINE "3 line", "“Or instead” may change the list." },
    { FOUR_LINE "\n> 2 hussars",
      "Units are given both in the message and in what it quotes. Which count?" },
    { "French, 800 points or 1000 points\n" LINE "4 line",
      "The text gives more than one points limit. Which is meant?" },
    { "Limit: 500\n" LINE "4 line", "The list does not make clear which army it is. Is it Russia, "
                                    "France, Britain, Austria or Prussia?" },
    { "Army: Spain\nLimit: 500\n" LINE "4 line",
      "“Spain” is not one army of this game. Is it Russia, France, Britain, Austria or Prussia?" },
  };

  assert_all_read (cases, G_N_ELEMENTS (cases));
}

static void
test_facts (void)
{
  static const char *const cases[][2] = {
    { "Tom Reilly - Austrians 1809 - 1.5k\n" LINE "4 line", "austria 1500 Tom Reilly" },
    { "Player: Anna, Army: Russia, Points: 750\n" LINE "4 line", "russia 750 Anna" },
    { "Hi Bea, my Prussians for the 600 point event, to fight your French.\n" LINE
      "4 line\n\nCheers,\nJo",
      "prussia 600 Jo" },
    { "Briten\n" LINE "4 line\n\n210 von 1 000 Punkten", "britain 1000 " },
    { "Winter Open - French\n" LINE "4 line\nTotal: 210/800", "france 800 " },
    { "[14/12/2026, 21:03] Kev Marsh: russians 500pts\n[14/12/2026, 21:04] Kev Marsh: line div: 4 "
      "line",
      "russia 500 Kev Marsh" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LvReport) report = check_text (cases[i][0]);
      const LvRoster *roster = report->roster;
      g_autofree char *found = g_strdup_printf ("%s %d %s", roster->army, roster->limit,
                                                roster->player ? roster->player : "");

      g_assert_cmpstr (found, ==, cases[i][1]);
    }
}

static void
answer (GHashTable *answers, const LvQuestion *question, const char *key)
{
  g_assert_cmpint (lv_question_find_choice (question, key), >=, 0);
  g_hash_table_insert (answers, g_strdup (question->id), g_strdup (key));
}

static void
test_pasted_without_limit (void)
{
  g_autoptr (GBytes) bytes = bytes_of ("French\n" LINE "6 line");
  g_autoptr (LvCorrection) none = lv_correction_new ();
  g_autoptr (LvCorrection) chosen = lv_correction_with_answer (none, "limit", "1000");
  g_autoptr (LvCheckedFile) assumed = lv_paste_check (bytes, none, context_with (NULL).packs, NULL);
  g_autoptr (LvCheckedFile) changed =
      lv_paste_check (bytes, chosen, context_with (NULL).packs, NULL);

  g_assert_cmpint (assumed->report->limit, ==, 500);
  g_assert_true (lv_paste_needs_review (assumed));
  g_assert_cmpint (changed->report->limit, ==, 1000);
}

static void
test_answers (void)
{
  static const char text[] =
      "Limit: 500\nLine Division\n4 line\n2 Bashkirs\n\nI will also bring a battery.";
  static const char *const keys[] = { "russia", "2 cossacks raw standard", "add" };
  g_autoptr (GHashTable) answers = lv_answers_new ();
  g_autoptr (LvReview) first = review (text, NULL, answers);
  g_autofree char *tags = lv_test_tags (first->report, LV_SEVERITY_ERROR);

  /* All are given at once. */
  lv_assert_contains (tags, "doubt doubt doubt");
  g_assert_cmpint (first->report->verdict, ==, LV_VERDICT_UNREADABLE);
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      g_autoptr (LvReview) read = review (text, NULL, answers);

      answer (answers, find_doubt (read), keys[i]);
    }

  /* They hold when other lines are changed. */
  g_autofree char *edited = g_strconcat ("Hello!\n\n", text, NULL);
  g_autoptr (LvReview) last = review (edited, NULL, answers);
  g_autofree char *summary = summarise (last->report->roster);

  g_assert_null (find_doubt (last));
  g_assert_cmpstr (summary, ==, "line: 4 line, 2 raw cossacks, 1 foot-artillery");
}

static void
test_teaching (void)
{
  static const char *const cases[][3] = {
    { RUSSIA LINE "2 Bashkirs", "2 cossacks raw standard", "line: 2 raw cossacks" },
    { RUSSIA LINE "2 line (huge)", "2 line-infantry regular large", "line: 2 line large" },
    { RUSSIA LINE "2 pskov line", "2 line-infantry regular standard", "line: 2 line" },
  };
  const LvPack *shipped = lv_pack_get_shipped ("321");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LvReview) before = review (cases[i][0], shipped, NULL);
      const LvQuestion *doubt = find_doubt (before);
      g_autoptr (LvPack) taught = lv_choice_teach (
          doubt->choices->pdata[lv_question_find_choice (doubt, cases[i][1])], shipped);
      g_autoptr (LvReview) after = review (cases[i][0], taught, NULL);
      g_autofree char *summary = summarise (after->report->roster);

      g_assert_null (find_doubt (after));
      g_assert_cmpstr (summary, ==, cases[i][2]);
      g_assert_cmpstr (taught->fingerprint, ==, shipped->fingerprint);
    }
}

int
main (int argc, char **argv)
{
  lv_test_init (&argc, &argv);
  g_test_add_func ("/habits/words", test_words);
  g_test_add_func ("/habits/numbers", test_numbers);
  g_test_add_func ("/habits/parts", test_parts);
  g_test_add_func ("/habits/rules", test_rules);
  g_test_add_func ("/habits/prices", test_prices);
  g_test_add_func ("/habits/divisions", test_divisions);
  g_test_add_func ("/habits/harmless-remarks", test_harmless_remarks);
  g_test_add_func ("/habits/doubts", test_doubts);
  g_test_add_func ("/habits/facts", test_facts);
  g_test_add_func ("/habits/pasted-without-limit", test_pasted_without_limit);
  g_test_add_func ("/habits/answers", test_answers);
  g_test_add_func ("/habits/teaching", test_teaching);
  return g_test_run ();
}
