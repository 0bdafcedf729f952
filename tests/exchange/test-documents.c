/* The text that each kind of document gives. Those in documents/ were saved by LibreOffice. */

#include "core/formats/lv-format.h"
#include "core/formats/lv-plain-text.h"
#include "core/formats/pdf/lv-pdf-read.h"
#include "core/packs/lv-price-grid.h"
#include "tests/exchange/exchange-test.h"
#include "tests/fuzz/lv-forge.h"

#define TABLE(cell_break)                                                                          \
  "Division\tQty\tUnit\tGrade\tPoints\n"                                                           \
  "Line Division\t4\tLine Infantry\tRegular\t160\n"                                                \
  "\t1\tLight Infantry with rifles from Finland\t~~Regular~~ Veteran\t55\n"                        \
  "\t1\tFoot Artillery\t\t50\n"                                                                    \
  "Cossack Division\t3\tCossacks" cell_break "(Don)\tRaw\t75\n"                                    \
  "\t~~1~~\t~~Hussars~~\t~~Regular~~\t~~45~~\n"                                                    \
  "Total\t\t\t\t340\n"
#define LETTER(cell_break)                                                                         \
  "Russia, 1000 points\nPlayer: Zoë Müller\n" TABLE (                                              \
      cell_break) "Reserve Division\n- 2 x Grenadiers\n  - large\n- ~~1 x Cuirassiers~~\n- 1 x "   \
                  "Heavy Artillery\n"
#define WORKBOOK                                                                                   \
  "Russia, 1000 points\nDate\t2027-03-05\n\n" TABLE (                                              \
      LV_CELL_BREAK) "\f\nPlayer\tZoë Müller\n\f\nArrives late\n"

#define RUN(text) "<r><t>" text "</t></r>"
#define PARAGRAPH(text) "<p>" RUN (text) "</p>"
#define CELL(text) "<tc>" PARAGRAPH (text) "</tc>"

static GBytes *
read_document (const char *name)
{
  g_autofree char *relative = g_build_filename ("tests/exchange/documents", name, NULL);
  g_autofree char *path = lv_test_source_path (relative);

  return lv_file_read (path, LV_MIB, NULL);
}

/* These two take @document. */
static void
assert_text (GBytes *document, const char *expected)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = lv_format_dup_text (document, &error);

  g_assert_no_error (error);
  g_assert_cmpstr (text, ==, expected);
  g_bytes_unref (document);
}

static void
assert_no_text (GBytes *document, LvErrorCode code, const char *cause)
{
  assert_bytes_refused (document, code, 0, cause);
  g_bytes_unref (document);
}

static char *
expand (const char *pattern)
{
  g_autoptr (GBytes) bytes = lv_forge_text (pattern);

  return text_of (bytes);
}

static GBytes *
pdf_of (const char *pattern, guint n_pages)
{
  g_autoptr (GBytes) commands = lv_forge_text (pattern);

  return lv_forge_pdf ("", commands, n_pages);
}

static void
test_saved_files (void)
{
  assert_text (read_document ("letter.docx"), LETTER (LV_CELL_BREAK));
  assert_text (read_document ("letter.odt"), LETTER (LV_CELL_BREAK));
  assert_text (read_document ("letter.html"), LETTER (LV_CELL_BREAK));
  assert_text (read_document ("letter.pdf"), LETTER (" "));
  assert_text (read_document ("workbook.xlsx"), WORKBOOK);
  assert_text (read_document ("workbook.ods"), WORKBOOK);
  assert_text (read_document ("workbook.pdf"),
               "List\nRussia, 1000 points\nDate\t2027-03-05\n" TABLE (
                   " ") "\nPage 1\nPlayer\nPlayer\tZoë Müller\n\nPage 2\n");
}

/* Never a part of the text, which could be another list. */
static void
test_cut_short (void)
{
  static const char *const names[] = { "letter.docx", "letter.odt", "workbook.xlsx", "letter.pdf" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (GBytes) whole = read_document (names[i]);
      g_autofree char *expected = lv_format_dup_text (whole, NULL);

      for (gsize size = 8; size < g_bytes_get_size (whole); size += g_test_thorough () ? 7 : 997)
        {
          g_autoptr (GBytes) start = g_bytes_new_from_bytes (whole, 0, size);
          g_autofree char *text = lv_format_dup_text (start, NULL);

          g_assert_cmpstr (text != NULL ? text : expected, ==, expected);
        }
    }
}

static void
test_docx (void)
{
  assert_text (lv_forge_docx ("<p><del><r><delText>3</delText></r></del><ins>" RUN (
                                  "4") "</ins>"
                                       "<r><tab/><t>Line</t><noBreakHyphen/><br/></r>"
                                       "<r><rPr><vanish/></rPr><t>hidden</t></r>"
                                       "<r><instrText>HYPERLINK</instrText></r>"
                                       "<r><rPr><strike val='0'/></rPr><t>kept</t></r></p>",
                              NULL),
               "4\tLine-\nkept\n");
  assert_text (lv_forge_docx ("<p><pPr><pStyle val='b'/></pPr>" RUN ("a ") RUN ("b ") "</p>",
                              "<style styleId='a'><rPr><dstrike/></rPr></style>"
                              "<style styleId='b'><name val='List Bullet 2'/><basedOn val='a'/>"
                              "<pPr><numPr><numId val='3'/></numPr></pPr></style>"),
               "  - ~~a b~~\n");
  assert_text (lv_forge_docx ("<p><r><AlternateContent><Choice>" PARAGRAPH (
                                  "box") "</Choice>"
                                         "<Fallback>" PARAGRAPH (
                                             "box") "</Fallback></AlternateContent></r></p>",
                              NULL),
               "box\n");
  assert_text (
      lv_forge_docx (
          "<tbl><tr><tc>" PARAGRAPH ("a")
              PARAGRAPH ("b") "<tbl><tr>" CELL ("c") "<sdt><sdtPr><showingPlcHdr/></sdtPr>" CELL (
                  "Choose") "</sdt>"
                            "<sdt>" CELL (
                                "d") "</sdt></tr>"
                                     "<tr><trPr><del/></trPr>" CELL (
                                         "gone") "</tr>"
                                                 "<tr><trPr><gridBefore val='2'/></trPr>" CELL (
                                                     "e") "</tr>"
                                                          "</tbl></tc></tr></tbl>",
          NULL),
      "a\nb\nc\t\td\n\t\te\n");
  assert_text (lv_forge_zip_of ("word/comments.xml", bytes_of ("<a>" PARAGRAPH ("comment") "</a>"),
                                "word/document.xml", bytes_of ("<a>" PARAGRAPH ("text") "</a>"),
                                "word/header1.xml", bytes_of ("<a>" PARAGRAPH ("header") "</a>"),
                                NULL),
               "header\ntext\ncomment\n");
}

static void
test_xlsx (void)
{
  assert_text (
      lv_forge_xlsx ("<row r='3'><c r='B3'><v>39.999999999999993</v></c><c><v>1.5E2</v></c>"
                     "<c r='F3' t='b'><v>1</v></c><c t='e'><v>#REF!</v></c></row>"
                     "<row><c t='s'><v>0</v></c><c s='1'><v>46451</v></c>"
                     "<c s='2'><f>A1</f><v>40</v></c><c s='1'/></row>",
                     "<si><t>a_x000D_\nb</t><rPh><t>sound</t></rPh></si>",
                     "<numFmts><numFmt numFmtId='164' formatCode='[Red]0 \"men\"'/></numFmts>"
                     "<cellXfs><xf/><xf numFmtId='14'/><xf numFmtId='164'/></cellXfs>"),
      "\n\n\t40\t150\t\t\tTRUE\t#REF!\na" LV_CELL_BREAK "b\t2027-03-05\t40\n");
  assert_no_text (lv_forge_xlsx ("<row><c t='s'><v>1</v></c></row>", "<si/>", NULL),
                  LV_ERROR_MALFORMED, "damaged");
  assert_no_text (lv_forge_xlsx ("<row>", NULL, NULL), LV_ERROR_MALFORMED, "damaged");
  assert_no_text (lv_forge_xlsx ("<row><c/></row>", NULL, NULL), LV_ERROR_EMPTY, "no text");
}

static void
test_odf (void)
{
  assert_text (
      lv_forge_odf ("spreadsheet",
                    "<table><table-column default-cell-style-name='out'/>"
                    "<table-row number-rows-repeated='2'><table-cell><p>a</p></table-cell>"
                    "<covered-table-cell><p>covered</p></covered-table-cell>"
                    "<table-cell number-columns-repeated='2' value-type='float' value='1000'>"
                    "<p>1,000.00</p></table-cell>"
                    "<table-cell number-columns-repeated='16000'/></table-row>"
                    "<table-row number-rows-repeated='1048000'>"
                    "<table-cell number-columns-repeated='16384'/></table-row></table>",
                    "<style name='out'><text-properties text-line-through-style='solid'/>"
                    "</style>"),
      "~~a~~\t\t1000\t1000\n~~a~~\t\t1000\t1000\n");
  assert_text (lv_forge_odf ("text",
                             "<tracked-changes><p>gone</p></tracked-changes>\n"
                             "<p>a<note><note-citation>1</note-citation><p>note</p></note> \n"
                             "<s c='2'/>b<tab/>c<line-break/>d</p>",
                             NULL),
               "a   b\tc\nd\nnote\n");
}

static void
test_html (void)
{
  static const char *const cases[][2] = {
    { "<div>a  &amp;\n<b>b</b><br></div><div><br></div><div>c&nbsp;&nbsp;d</div>",
      "a & b\n\nc  d\n" },
    { "<!doctype HTML><title>t</title><script>s</script><p hidden>h<p>a</html><p>b", "a\nb\n" },
    { "<p>new<blockquote>old<blockquote>older</blockquote><ul><li>x</ul></blockquote>",
      "new\n> old\n> > older\n> - x\n" },
    { "<div><blockquote style='margin:0 0 0 40px;border:none'>indented</blockquote>",
      "indented\n" },
    { "<div><del>3</del> 4 <span style='TEXT-DECORATION: line-through'>a<br>b</span>",
      "~~3~~ 4 ~~a~~\n~~b~~\n" },
    { "<html><style>.a{color:red}td.b, .c {text-decoration:line-through}</style>"
      "<p class=a>a<p class='a c'>c",
      "a\n~~c~~\n" },
    { "<html><p style='mso-list:l0 level2 lfo1'><![if !supportLists]>"
      "<span style='mso-list:Ignore'>o&nbsp;</span><![endif]>rifles<o:p></o:p></p>",
      "  - rifles\n" },
    { "<table><tr><td>a<br>b<table><tr><td rowspan=2>c<td>d<tr><td>e</table><td>f</table>",
      "a\nb\nc\td\n\te\nf\n" },
    { "<pre>a\n  b\tc</pre>", "a\n  b\tc\n" },
    { "<html><meta charset='iso-8859-2'><p>\xa3ukasz", "Łukasz\n" },
    { "<html><meta charset='iso-8859-1'><p>Zo\xc3\xa9", "Zoé\n" },
  };
  g_autofree char *long_text = expand ("{3000:é#€ 库\n}");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_text (bytes_of (cases[i][0]), cases[i][1]);

  /* The parser is given a page piece by piece. */
  assert_text (lv_forge_text ("<html>{3000:<p title='é'>é#&euro;<!-- # --> 库</p>}"), long_text);
}

static void
test_pdf (void)
{
  assert_text (
      pdf_of ("BT /F 10 Tf 12 TL 50 700 Td (1.  Line Division) ' (   4 Line) ' T* (End) ' ET", 1),
      "1. Line Division\n  4 Line\n\nEnd\n");
  assert_text (pdf_of ("BT /F 10 Tf 50 700 Td (under) Tj 0 -12 Td (struck kept) Tj ET"
                       " 50 698.5 30 0.5 re 50 690.5 36 0.5 re f",
                       1),
               "under\n~~struck~~ kept\n");
  assert_no_text (pdf_of ("0 0 99 99 re f", 1), LV_ERROR_WRONG_KIND, "scan");
}

static void
test_limits (void)
{
  g_autofree char *large = expand ("<p>{4200000: }</p>");
  g_autofree char *string = expand ("<si><t>{100000:x}</t></si>");
  g_autofree char *rows = expand ("{50:<row><c t='s'><v>0</v></c></row>}");
  GBytes *documents[] = {
    lv_forge_docx (large, NULL),
    lv_forge_xlsx (rows, string, NULL),
    lv_forge_odf ("spreadsheet",
                  "<table><table-row number-rows-repeated='9999999'><table-cell "
                  "number-columns-repeated='9999999'><p>x</p></table-cell></table-row></table>",
                  NULL),
    lv_forge_text ("<html>{300:<div>}x"),
    pdf_of ("BT /F 9 Tf 9 9 Td (x) Tj ET", LV_MAX_PDF_PAGES + 1),
  };

  for (guint i = 0; i < G_N_ELEMENTS (documents); i++)
    assert_no_text (documents[i], LV_ERROR_TOO_LARGE, "too long");
}

#define PRICES(points)                                                                             \
  "<table><table-row><table-cell><p>Read me</p></table-cell></table-row></table><table>"           \
  "<table-row number-rows-repeated='2'/><table-row><table-cell><p>size</p></table-cell>"           \
  "<table-cell><p>type</p></table-cell><table-cell><p>grade</p></table-cell>"                      \
  "<table-cell><p>points</p></table-cell></table-row><table-row><table-cell/>"                     \
  "<table-cell><p>Cossacks</p></table-cell><table-cell><p>Raw</p></table-cell>"                    \
  "<table-cell><p>" points "</p></table-cell></table-row></table>"                                 \
  "<table><table-row><table-cell><p>Notes, \"unquoted</p></table-cell></table-row></table>"

static void
test_prices_from_workbook (void)
{
  const LvPack *pack = lv_pack_get_shipped ("321");
  g_autoptr (GBytes) good = lv_forge_odf ("spreadsheet", PRICES ("77"), NULL);
  g_autoptr (GBytes) bad = lv_forge_odf ("spreadsheet", PRICES ("many"), NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (LvPack) priced = lv_test_apply_prices (pack, good, &error);
  LvFigure price = { 0 };

  g_assert_no_error (error);
  lv_price_cell_get (
      priced,
      &(LvPriceCell){ lv_pack_path_find (LV_PACK_ROOT, priced, "unit-type", "cossacks"),
                      .grade = "raw" },
      &price);
  g_assert_cmpint (price.value, ==, 77);
  g_assert_null (lv_test_apply_prices (pack, bad, &error));
  lv_assert_contains (error->message, "Row 4, column 4");
}

int
main (int argc, char **argv)
{
  lv_test_init (&argc, &argv);
  g_test_add_func ("/documents/saved-files", test_saved_files);
  g_test_add_func ("/documents/cut-short", test_cut_short);
  g_test_add_func ("/documents/docx", test_docx);
  g_test_add_func ("/documents/xlsx", test_xlsx);
  g_test_add_func ("/documents/odf", test_odf);
  g_test_add_func ("/documents/html", test_html);
  g_test_add_func ("/documents/pdf", test_pdf);
  g_test_add_func ("/documents/limits", test_limits);
  g_test_add_func ("/documents/prices-from-workbook", test_prices_from_workbook);
  return g_test_run ();
}
