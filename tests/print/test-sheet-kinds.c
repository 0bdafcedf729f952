/* What is taken to the table: boxes, large print, the tournament's sheets, labels and cards. */

#include "core/engine/base/lv-error.h"
#include "core/formats/lv-import.h"
#include "tests/print/print-test.h"

#include <math.h>

#define MM (72 / 25.4)

static guint
count_marks (const GPtrArray *pages, LvMarkKind kind, double width)
{
  guint n = 0;

  for (guint p = 0; p < pages->len; p++)
    {
      const LvPage *page = pages->pdata[p];

      for (guint i = 0; i < page->marks->len; i++)
        {
          const LvMark *mark = &g_array_index (page->marks, LvMark, i);

          n += mark->kind == kind && fabs (mark->box.width - width) < 0.01;
        }
    }
  return n;
}

static guint
count_boxes (const LvReport *report, LvSheetOptions options)
{
  g_autoptr (GPtrArray) pages = lay_out (report, options);

  return count_marks (pages, LV_MARK_FRAME, 7.6);
}

static void
test_every_sheet_is_tidy (void)
{
  static const char *const examples[] = { "russia-1500", "faux-bar" };

  for (guint i = 0; i < G_N_ELEMENTS (examples); i++)
    {
      g_autoptr (LvReport) report = check_example (examples[i]);
      const LvSheetOptions options[] = {
        { .battle = report->n_battles > 0 ? "encounter" : NULL, .paper = LV_PAPER_LETTER },
        { .kind = LV_SHEET_TOURNAMENT },
        { .kind = LV_SHEET_TOURNAMENT, .large_print = TRUE },
        { .kind = LV_SHEET_LABELS },
        { .kind = LV_SHEET_LABELS, .size = lv_sheet_kind_get_sizes (LV_SHEET_LABELS)->least },
        { .kind = LV_SHEET_LABELS, .size = lv_sheet_kind_get_sizes (LV_SHEET_LABELS)->most },
        { .kind = LV_SHEET_CARDS, .size = lv_sheet_kind_get_sizes (LV_SHEET_CARDS)->least },
        { .kind = LV_SHEET_CARDS, .size = lv_sheet_kind_get_sizes (LV_SHEET_CARDS)->most },
      };

      for (guint j = 0; j < G_N_ELEMENTS (options); j++)
        {
          g_autoptr (GPtrArray) pages = lay_out (report, options[j]);

          assert_tidy (pages);
        }
    }
}

static void
test_large_print (void)
{
  g_autoptr (LvReport) report = check_example ("russia-1000");
  g_autoptr (GPtrArray) pages = lay_out (report, (LvSheetOptions){ .large_print = TRUE });

  g_assert_cmpuint (pages->len, >, 1);
  g_assert_cmpfloat (((const LvPage *) pages->pdata[0])->scale * LV_MIN_TYPE_SIZE, >=, 10);
}

/* Two Divisions of 5 units of 4 bases: each breaks at 3, and the army loses at 4. */
static void
test_boxes_for_losses (void)
{
  g_autoptr (LvReport) report = check_grid (2, 5);

  g_assert_cmpuint (count_boxes (report, (LvSheetOptions){ 0 }), ==, 40 + 3 + 3 + 4);
  g_assert_cmpuint (count_boxes (report, (LvSheetOptions){ .battle = "set" }), ==, 40 + 3 + 3 + 4);
  g_assert_cmpuint (count_boxes (report, (LvSheetOptions){ .kind = LV_SHEET_CARDS }), ==,
                    40 + 3 + 3);
}

/* They bear 1 and 4, and one more shakes each. */
static void
test_boxes_for_hits (void)
{
  g_autoptr (LvReport) report = check_xml (
      "<roster format='1' rules='faux-bar' army='any'><division id='a' type='division'>"
      "<unit type='line-infantry' grade='raw'/><unit type='line-infantry' grade='elite'/>"
      "</division></roster>");
  g_autofree char *text = read_pages (report, (LvSheetOptions){ 0 });

  lv_assert_contains (text, "\tHits\n");
  g_assert_cmpuint (count_boxes (report, (LvSheetOptions){ 0 }), ==, 2 + 5);
}

static void
test_namesakes (void)
{
  g_autoptr (LvReport) grid = check_grid (1, 3);
  g_autoptr (LvDivision) copy = lv_division_duplicate (grid->roster->divisions[0]);
  g_autoptr (LvRoster) doubled = lv_roster_insert_division (grid->roster, 1, copy);
  g_autoptr (LvRoster) roster = lv_roster_remove_unit (doubled, (LvPlace){ 1, 2 });
  g_autoptr (LvReport) report = lv_test_check (roster);
  g_autofree char *text = read_pages (report, (LvSheetOptions){ 0 });

  lv_assert_contains (text, "Division 1 (2)");
  lv_assert_contains (text, "Unit 1.2 (1)\t");
  lv_assert_contains (text, "Unit 1.2 (2)\t");
  lv_assert_contains (text, "Unit 1.3\t");
}

static void
test_tournament (void)
{
  static const char *const parts[] = { "Roster",           "Set battle",
                                       "Encounter battle", "Escalating battle",
                                       "Opponent’s copy",  "Reminders" };
  g_autoptr (LvReport) report = check_example ("russia-1500");
  const LvSheetOptions options = { .kind = LV_SHEET_TOURNAMENT, .paper = LV_PAPER_A4 };
  g_autoptr (GPtrArray) pages = lay_out (report, options);
  g_autoptr (GBytes) pdf = export_bytes (report, LV_EXPORT_PDF, options);
  g_autoptr (LvPackStore) packs = lv_pack_store_new (NULL);
  g_autoptr (LvImport) import = lv_import_bytes (pdf, &(LvImportContext){ .packs = packs }, NULL);

  g_assert_cmpuint (pages->len, ==, G_N_ELEMENTS (parts));
  for (guint i = 0; i < pages->len; i++)
    {
      g_autofree char *text = lv_page_dup_text (pages->pdata[i]);

      g_assert_cmpstr (((const LvPage *) pages->pdata[i])->bookmark, ==, parts[i]);
      g_assert_cmpint (strstr (text, "Squares  ") != NULL, ==, i == 5);
      g_assert_cmpint (strstr (text, "Suggested") != NULL || strstr (text, "Saved plan") != NULL,
                       ==, i < 4);
    }
  g_assert_cmpuint (lv_roster_count_units (import->roster), ==,
                    lv_roster_count_units (report->roster));
  g_assert_true (import->remarks == NULL || import->remarks->len == 0);
}

static void
test_labels_and_cards (void)
{
  g_autoptr (LvReport) report = check_grid (13, 5);
  const LvSheetOptions labels = { .kind = LV_SHEET_LABELS,
                                  .size = { 45, 12 },
                                  .paper = LV_PAPER_A4 };
  g_autoptr (GPtrArray) label_pages = lay_out (report, labels);
  g_autoptr (GPtrArray) card_pages = lay_out (
      report, (LvSheetOptions){ .kind = LV_SHEET_CARDS, .size = { 63, 88 }, .paper = LV_PAPER_A4 });
  g_autofree char *text = read_pages (report, labels);
  g_autoptr (GError) error = NULL;

  /* 78 labels, four across: 20 rows and so 21 lines. */
  lv_assert_contains (text, "13\tUnit 13.5\nRegular Line Infantry\t3");
  lv_assert_contains (text, "45 × 12 mm");
  g_assert_cmpuint (count_marks (label_pages, LV_MARK_FILL, 4 * 45 * MM), ==, 21);
  g_assert_cmpuint (count_marks (card_pages, LV_MARK_COLOUR, 63 * MM), ==, 78);

  g_assert_null (
      lv_sheet_new (report, &(LvSheetOptions){ .kind = LV_SHEET_CARDS, .size = { 9, 9 } }, &error));
  g_assert_error (error, LV_ERROR, LV_ERROR_INVALID);
  lv_assert_contains (error->message, "50 × 40 mm");
}

static void
test_command (void)
{
  g_autofree char *list = lv_test_source_path ("data/examples/russia-1000.livret");
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *pdf = g_build_filename (folder, "labels.pdf", NULL);
  g_autoptr (LvTestRun) good =
      lv_test_cli ("export", list, "--to", "pdf", "--sheet", "labels", "--size", "30x8", "-o", pdf);
  g_autoptr (LvTestRun) size =
      lv_test_cli ("export", list, "--to", "pdf", "--sheet", "cards", "--size", "big", "-o", pdf);
  g_autoptr (LvTestRun) format =
      lv_test_cli ("export", list, "--to", "xml", "--sheet", "tournament", "-o", "-");
  g_autofree char *text = lv_test_pdf_text (pdf);

  g_assert_cmpint (good->status, ==, 0);
  lv_assert_contains (text, "30 × 8 mm");
  g_assert_cmpint (size->status, ==, 2);
  lv_assert_contains (size->err, "such as 40x10");
  g_assert_cmpint (format->status, ==, 2);
  lv_assert_contains (format->err, "only as PDF");
}

int
main (int argc, char **argv)
{
  lv_test_init (&argc, &argv);
  g_test_add_func ("/sheet-kinds/tidy", test_every_sheet_is_tidy);
  g_test_add_func ("/sheet-kinds/large-print", test_large_print);
  g_test_add_func ("/sheet-kinds/boxes/losses", test_boxes_for_losses);
  g_test_add_func ("/sheet-kinds/boxes/hits", test_boxes_for_hits);
  g_test_add_func ("/sheet-kinds/namesakes", test_namesakes);
  g_test_add_func ("/sheet-kinds/tournament", test_tournament);
  g_test_add_func ("/sheet-kinds/labels-and-cards", test_labels_and_cards);
  g_test_add_func ("/sheet-kinds/command", test_command);
  return g_test_run ();
}
