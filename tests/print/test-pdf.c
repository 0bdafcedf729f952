#include "core/engine/base/lv-error.h"
#include "core/engine/xml/lv-roster-xml.h"
#include "core/formats/pdf/lv-page-compare.h"
#include "core/formats/pdf/lv-pdf-read.h"
#include "core/io/lv-file.h"
#include "core/packs/lv-pack-stamp.h"
#include "core/print/lv-booklet.h"
#include "core/print/lv-embedded-list.h"
#include "core/print/lv-page-text.h"
#include "core/print/lv-pdf-write.h"
#include "tests/print/print-test.h"

/* The warning that reading @pdf gives, or NULL. It must hold @expected, unless that is NULL. */
static char *
read_warning (GBytes *pdf, const LvRoster *expected)
{
  g_autoptr (GPtrArray) remarks = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_finding_free);
  g_autoptr (GError) error = NULL;
  g_autoptr (LvRoster) roster = lv_pdf_read (pdf, remarks, &error);
  const LvFinding *remark = remarks->len > 0 ? remarks->pdata[0] : NULL;

  g_assert_no_error (error);
  g_assert_true (expected == NULL || lv_roster_equal (roster, expected));
  if (remark == NULL)
    return NULL;
  g_assert_cmpuint (remarks->len, ==, 1);
  g_assert_cmpint (remark->tag, ==, LV_TAG_PAGE_DIFFERS);
  g_assert_cmpint (remark->severity, ==, LV_SEVERITY_WARNING);
  return g_strdup (remark->message);
}

static void
assert_reads_back (const LvRoster *roster, LvSheetOptions options)
{
  g_autoptr (LvReport) report = lv_test_check (roster);
  g_autoptr (LvRoster) stamped = lv_roster_stamp_pack (roster, report->pack);
  g_autoptr (LvRoster) expected =
      options.for_opponent ? lv_roster_for_opponent (stamped) : lv_roster_ref (stamped);
  g_autoptr (GBytes) pdf = export_bytes (report, LV_EXPORT_PDF, options);
  g_autofree char *warning = read_warning (pdf, expected);

  g_assert_true (lv_pdf_sniff (pdf));
  g_assert_cmpstr (warning, ==, NULL);
}

static void
assert_refused (GBytes *pdf, LvErrorCode code, const char *part)
{
  g_autoptr (GPtrArray) remarks = g_ptr_array_new ();
  g_autoptr (GError) error = NULL;

  g_assert_null (lv_pdf_read (pdf, remarks, &error));
  g_assert_error (error, LV_ERROR, (int) code);
  lv_assert_contains (error->message, part);
}

static void
test_text_is_as_typed (void)
{
  g_autoptr (LvReport) report = check_xml (
      "<roster format='1' rules='321' army='russia' limit='100' player='" HARD_NAME_XML "'>"
      "<commander name='Officer 库图佐夫'/></roster>");
  g_autoptr (GBytes) pdf = export_bytes (report, LV_EXPORT_PDF, (LvSheetOptions){ 0 });
  g_autofree char *path = store (pdf, "list.pdf");
  g_autofree char *text = lv_test_pdf_text (path);

  lv_assert_contains (text, HARD_NAME);
  lv_assert_contains (text, "Officer");
  lv_assert_contains (text, "库图佐夫");
  lv_assert_contains (text, "Illegal");
}

/* Of words that PDFs are known to give back changed. */
static char *
make_name (GRand *rand)
{
  static const char *const words[] = {
    HARD_NAME,
    "Office",
    "ﬁeld",
    "Œuvre",
    "Straße",
    "ǆ",
    "İı",
    "Ⅶ",
    "½",
    "x²",
    "e\u0301",
    "Tiếng Việt",
    "Ἑλλάς",
    "محمد",
    "الفوج",
    "(Jr)",
    "12",
    "ה-26",
    "הדיוויזיה",
    "ज़ोरावर",
    "सिंह",
    "กองพันที่",
    "库图佐夫",
    "한국어",
    "😀",
    "a\u202ebc12\u202cd",
    "soft\u00adhy",
    "zero\u200bwidth",
    "\u00a0",
    "´a",
    "^",
    "*",
    "†",
    "−3",
    "+",
    "'",
    "\\)",
    "llll",
    "…",
    "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW",
    "one\u2028two",
    "ᲥᲐᲠ",
    "Հայ",
    "မြန်မာ",
    "தமிழ்",
    "𝐀𝐁",
    "Ａ１",
  };
  GString *name = g_string_new (NULL);

  for (int n = g_rand_int_range (rand, 1, 7); n > 0; n--)
    g_string_append_printf (name, g_rand_int_range (rand, 0, 4) > 0 ? "%s " : "%s",
                            words[g_rand_int_range (rand, 0, G_N_ELEMENTS (words))]);
  return g_string_free (name, FALSE);
}

static LvRoster *
make_named_roster (GRand *rand, const LvPack *pack)
{
  g_autoptr (LvRoster) roster = lv_test_random_roster (rand, pack, 4);
  g_autofree char *title = make_name (rand);
  g_autofree char *notes = make_name (rand);
  LvRoster draft;

  for (LvPlace place = { 0 }; place.division < roster->n_divisions; place.division++)
    for (place.unit = 0; place.unit < roster->divisions[place.division]->n_units; place.unit++)
      {
        g_autofree char *name = make_name (rand);
        g_autoptr (LvRoster) old = g_steal_pointer (&roster);
        LvUnit unit = *lv_roster_get_unit (old, place);
        g_autoptr (LvUnit) named = NULL;

        unit.name = name;
        named = lv_unit_new (&unit);
        roster = lv_roster_replace_unit (old, place, named);
      }

  draft = *roster;
  draft.name = title;
  draft.player = notes;
  draft.notes = notes;
  return lv_roster_new (&draft);
}

static void
test_reads_back (void)
{
  for (guint seed = 0; seed < (g_test_thorough () ? 400 : 8); seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (LvRoster) roster =
          make_named_roster (rand, lv_pack_get_shipped (seed % 4 == 0 ? "faux-bar" : "321"));

      g_test_message ("seed %u", seed);
      assert_reads_back (roster, (LvSheetOptions){ seed % 4 == 1 ? "escalating" : NULL,
                                                   seed % 2 == 0 ? LV_PAPER_A4 : LV_PAPER_LETTER,
                                                   seed % 3 == 2 });
    }
}

/* Its last line has nothing but Latin letters and a sign, yet is set from the right. */
static void
test_wrapped_right_to_left (void)
{
  g_autoptr (LvRoster) roster =
      lv_test_roster ("<roster format='1' rules='faux-bar' army='any'><notes>محمد\u2028one two "
                      "+\n𓐐𓐥𓐼𓐽</notes></roster>");

  assert_reads_back (roster, (LvSheetOptions){ 0 });
}

static void
test_long_list_reads_back (void)
{
  g_autoptr (LvReport) report = check_grid (g_test_thorough () ? LV_MAX_DIVISIONS : 8, 10);

  assert_reads_back (report->roster, (LvSheetOptions){ 0 });
}

static gpointer
read_on_thread (gpointer roster)
{
  assert_reads_back (roster, (LvSheetOptions){ 0 });
  return NULL;
}

static void
test_threads (void)
{
  g_autoptr (LvRoster) roster = lv_test_example ("faux-bar");
  GThread *threads[3];

  for (guint i = 0; i < G_N_ELEMENTS (threads); i++)
    threads[i] = g_thread_new ("reader", read_on_thread, roster);
  for (guint i = 0; i < G_N_ELEMENTS (threads); i++)
    g_thread_join (threads[i]);
}

/* A sheet that is open in a PDF editor: its pages may be changed, and its keywords stay. */
typedef struct
{
  GPtrArray *pages;
  LvEmbeddedList embedded;
} Editor;

static void
editor_set_up (Editor *editor, gconstpointer data)
{
  g_autoptr (LvReport) report =
      check_xml ("<roster format='1' rules='321' army='russia' limit='100'>"
                 "<division id='a' type='grenadier'><unit type='line-infantry' grade='veteran' "
                 "name='Кутузов'/>"
                 "<unit type='line-infantry' grade='regular' name='الفوج 3'/></division></roster>");

  editor->pages = lay_out (report, (LvSheetOptions){ 0 });
  editor->embedded.list = lv_roster_xml_write (report->roster);
  editor->embedded.page_text = lv_page_text_write (editor->pages, editor->embedded.list);
}

static void
editor_tear_down (Editor *editor, gconstpointer data)
{
  g_ptr_array_unref (editor->pages);
  lv_embedded_list_clear (&editor->embedded);
}

static GBytes *
write_pages (const GPtrArray *pages, const char *keywords)
{
  g_autoptr (LvPdfWriter) writer = lv_pdf_writer_new ("Edited", NULL, keywords);

  for (guint i = 0; i < pages->len; i++)
    lv_pdf_writer_add_page (writer, pages->pdata[i]);
  return lv_pdf_writer_finish (writer, NULL);
}

static void
assert_warning (const Editor *editor, const char *part)
{
  g_autofree char *keywords = lv_embedded_list_write (&editor->embedded);
  g_autoptr (GBytes) pdf = write_pages (editor->pages, keywords);
  g_autofree char *warning = read_warning (pdf, NULL);

  if (part == NULL)
    g_assert_cmpstr (warning, ==, NULL);
  else
    lv_assert_contains (warning, part);
}

static LvMark *
find_text (LvPage *page, const char *text)
{
  for (guint i = 0; i < page->marks->len; i++)
    {
      LvMark *mark = &g_array_index (page->marks, LvMark, i);
      g_autofree char *own = mark->kind == LV_MARK_TEXT ? lv_line_dup_text (mark->line) : NULL;

      if (g_strcmp0 (own, text) == 0)
        return mark;
    }
  g_error ("No line says “%s”", text);
}

static const LvLine *
set_line (LvPage *page, LvStyle style, const char *text)
{
  return &g_array_index (lv_typesetter_set (page->typesetter, style, text, 0, 500), LvLine, 0);
}

static void
test_changed_text (Editor *editor, gconstpointer data)
{
  static const struct
  {
    const char *from;
    const char *to;
    LvStyle style;
  } edits[] = {
    { "140 / 100 points", "100 / 140 points", LV_STYLE_STRONG },
    { "Illegal", "Legal", LV_STYLE_FIGURE },
    { "Regular", "Elite", LV_STYLE_BODY },
    { "Кутузов", "Кутузва", LV_STYLE_STRONG },
    { "الفوج 3", "الفوج 4", LV_STYLE_STRONG },
    { "50", " ", LV_STYLE_BODY },
  };
  LvPage *page = editor->pages->pdata[0];

  assert_warning (editor, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      LvMark *mark = find_text (page, edits[i].from);
      const LvLine *original = mark->line;
      g_autofree char *expected = g_strdup_printf ("Page 1 no longer says “%s”", edits[i].from);

      mark->line = set_line (page, edits[i].style, edits[i].to);
      assert_warning (editor, expected);
      mark->line = original;
    }
}

static void
test_swapped_text (Editor *editor, gconstpointer data)
{
  LvMark *first = find_text (editor->pages->pdata[0], "Veteran");
  LvMark *second = find_text (editor->pages->pdata[0], "Regular");
  LvBox box = first->box;

  first->box = second->box;
  second->box = box;
  assert_warning (editor, "“Veteran”");
}

static void
test_additions (Editor *editor, gconstpointer data)
{
  LvPage *page = editor->pages->pdata[0];
  LvMark mark = { LV_MARK_TEXT, { 100, 700 }, .line = set_line (page, LV_STYLE_BODY, "Old Guard") };

  g_array_append_val (page->marks, mark);
  assert_warning (editor, "Guard”, which Livret did not print");

  g_array_set_size (page->marks, page->marks->len - 1);
  g_ptr_array_add (editor->pages, lv_page_new (page->typesetter, page->width, page->height, 1));
  assert_warning (editor, "Pages have been added");
}

/* Poppler 22.12 keeps a reference to every annotation that it makes; only this test makes any. */
const char *__lsan_default_suppressions (void);

const char *
__lsan_default_suppressions (void)
{
  return "leak:poppler_annot_text_new\nleak:poppler_annot_stamp_new\n";
}

/* As a viewer would: add an annotation and save. */
static char *
annotate_and_read (GBytes *pdf, PopplerAnnot *(*make) (PopplerDocument *, PopplerRectangle *) )
{
  PopplerDocument *document = poppler_document_new_from_bytes (pdf, NULL, NULL);
  PopplerPage *page = poppler_document_get_page (document, 0);
  PopplerAnnot *annotation = make (document, &(PopplerRectangle){ 400, 750, 550, 800 });
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *path = g_build_filename (folder, "annotated.pdf", NULL);
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);
  g_autoptr (GBytes) saved = NULL;

  poppler_page_add_annot (page, annotation);
  g_assert_true (poppler_document_save (document, uri, NULL));
  g_object_unref (annotation);
  g_object_unref (page);
  g_object_unref (document);
  saved = lv_file_read (path, LV_MIB, NULL);
  return read_warning (saved, NULL);
}

static void
test_annotations (Editor *editor, gconstpointer data)
{
  g_autofree char *keywords = lv_embedded_list_write (&editor->embedded);
  g_autoptr (GBytes) pdf = write_pages (editor->pages, keywords);
  g_autofree char *comment = annotate_and_read (pdf, poppler_annot_text_new);
  g_autofree char *stamp = annotate_and_read (pdf, poppler_annot_stamp_new);

  g_assert_cmpstr (comment, ==, NULL);
  lv_assert_contains (stamp, "laid over page 1");
}

static void
test_other_list (Editor *editor, gconstpointer data)
{
  g_autoptr (LvRoster) other = lv_test_example ("russia-1000");

  g_bytes_unref (editor->embedded.list);
  editor->embedded.list = lv_roster_xml_write (other);
  assert_warning (editor, "another list");
}

static void
test_damaged_page_text (Editor *editor, gconstpointer data)
{
  g_autoptr (GBytes) whole = g_bytes_ref (editor->embedded.page_text);
  const gsize lengths[] = { 0, 10, 64, 66, 69, 72, 100 };

  for (guint i = 0; i < G_N_ELEMENTS (lengths); i++)
    {
      g_bytes_unref (editor->embedded.page_text);
      editor->embedded.page_text = g_bytes_new_from_bytes (whole, 0, lengths[i]);
      assert_warning (editor, "print your own copy");
    }
}

static void
test_unreadable (Editor *editor, gconstpointer data)
{
  g_autoptr (GBytes) plain = write_pages (editor->pages, NULL);
  g_autoptr (GBytes) newer = write_pages (editor->pages, "livret-list-2:AAAA");
  g_autoptr (GBytes) damaged = write_pages (editor->pages, "livret-list-1:H4sIAAAA");
  g_autoptr (GBytes) cut = g_bytes_new_from_bytes (plain, 0, 2000);
  g_autoptr (GBytes) bomb = NULL;
  g_autofree char *keywords = NULL;

  assert_refused (plain, LV_ERROR_WRONG_KIND, "ask the player for the Livret file");
  assert_refused (newer, LV_ERROR_NEWER_FORMAT, "newer Livret");
  assert_refused (damaged, LV_ERROR_MALFORMED, "damaged");
  assert_refused (cut, LV_ERROR_MALFORMED, "cut short");

  g_bytes_unref (editor->embedded.list);
  editor->embedded.list =
      g_bytes_new_take (g_malloc0 (2 * LV_MAX_ROSTER_BYTES), 2 * LV_MAX_ROSTER_BYTES);
  keywords = lv_embedded_list_write (&editor->embedded);
  bomb = write_pages (editor->pages, keywords);
  assert_refused (bomb, LV_ERROR_TOO_LARGE, "4 MiB");
}

/* It was printed with a pack that no machine has, whose words are German. */
static void
test_stored_sample (void)
{
  g_autofree char *path = lv_test_source_path ("tests/print/sheet-format-1.pdf");
  g_autoptr (GBytes) pdf = lv_file_read (path, LV_MIB, NULL);
  g_autoptr (GPtrArray) remarks = g_ptr_array_new ();
  g_autoptr (LvRoster) roster = lv_pdf_read (pdf, remarks, NULL);

  g_assert_cmpstr (roster->pack, ==, "verein");
  g_assert_cmpstr (roster->divisions[0]->units[1]->name, ==, "Кутузов");
  g_assert_cmpuint (remarks->len, ==, 0);
}

typedef struct
{
  guint done;
  GCancellable *cancellable;
} Progress;

static void
on_progress (guint done, guint total, gpointer data)
{
  Progress *progress = data;

  g_assert_cmpuint (done, >=, progress->done);
  g_assert_cmpuint (done, <=, total);
  progress->done = done;
  g_cancellable_cancel (progress->cancellable);
}

/* So many lists that the contents take two pages; the first list takes two as well. */
static void
test_booklet (void)
{
  g_autoptr (GPtrArray) reports = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_report_unref);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) pdf = NULL;
  g_autofree char *path = NULL;
  g_autofree char *text = NULL;
  g_auto (GStrv) pages = NULL;
  Progress progress = { 0 };

  g_ptr_array_add (reports, check_grid (6, 9));
  for (guint i = 2; i <= 50; i++)
    {
      g_autofree char *xml = g_strdup_printf (
          "<roster format='1' rules='321' army='russia' limit='100' player='O’Neil %u'/>", i);

      g_ptr_array_add (reports, check_xml (xml));
    }

  pdf = lv_booklet_write (HARD_NAME, reports, NULL, on_progress, &progress, NULL, &error);
  g_assert_no_error (error);
  g_assert_cmpuint (progress.done, ==, 50);
  path = store (pdf, "booklet.pdf");
  text = lv_test_pdf_text (path);
  pages = g_strsplit (text, "\f", -1);
  g_assert_cmpuint (g_strv_length (pages), ==, 2 + 51 + 1);
  lv_assert_contains (pages[0], HARD_NAME);
  g_assert_true (g_regex_match_simple ("O’Neil 2 .* Illegal .* 5\n", pages[0], 0, 0));
  lv_assert_contains (pages[4], "Player: O’Neil 2");
  g_assert_true (g_regex_match_simple ("O’Neil 50 .* 53\n", pages[1], 0, 0));
  lv_assert_contains (pages[52], "Player: O’Neil 50");

  progress = (Progress){ 0, cancellable };
  g_assert_null (
      lv_booklet_write ("Cup", reports, NULL, on_progress, &progress, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpuint (progress.done, ==, 0);
}

#define add_editor_test(path, test)                                                                \
  g_test_add (path, Editor, NULL, editor_set_up, test, editor_tear_down)

int
main (int argc, char **argv)
{
  lv_test_init (&argc, &argv);
  g_test_add_func ("/pdf/text-is-as-typed", test_text_is_as_typed);
  g_test_add_func ("/pdf/reads-back", test_reads_back);
  g_test_add_func ("/pdf/wrapped-right-to-left", test_wrapped_right_to_left);
  g_test_add_func ("/pdf/long-list-reads-back", test_long_list_reads_back);
  g_test_add_func ("/pdf/threads", test_threads);
  g_test_add_func ("/pdf/stored-sample", test_stored_sample);
  g_test_add_func ("/pdf/booklet", test_booklet);
  add_editor_test ("/pdf/edited/changed-text", test_changed_text);
  add_editor_test ("/pdf/edited/swapped-text", test_swapped_text);
  add_editor_test ("/pdf/edited/additions", test_additions);
  add_editor_test ("/pdf/edited/annotations", test_annotations);
  add_editor_test ("/pdf/edited/other-list", test_other_list);
  add_editor_test ("/pdf/edited/damaged-page_text", test_damaged_page_text);
  add_editor_test ("/pdf/edited/unreadable", test_unreadable);
  return g_test_run ();
}
