/* The harnesses for what gives text: office files, web pages, other programs' PDFs and mail. */

#include "core/formats/lv-format.h"
#include "tests/fuzz/lv-forge.h"
#include "tests/fuzz/lv-fuzz.h"

#define DOCUMENTS "tests/exchange/documents/"
#define SENT "tests/submissions/sent/"

static void
add_text (GPtrArray *seeds, const char *text)
{
  g_ptr_array_add (seeds, g_bytes_new_static (text, strlen (text)));
}

/* Takes @document. */
static void
use_document (GBytes *document, guint lot)
{
  g_autoptr (GError) error = NULL;
  char *text = lv_format_extract (lv_format_recognise (document), document, &error);

  if (lv_fuzz_was_read (text, error))
    g_assert_true (g_utf8_validate (text, -1, NULL));
  g_free (text);
  lv_text_harness.run (document, lot);
  g_bytes_unref (document);
}

/* A changed byte in a zip only spoils a checksum. So the input is the XML that goes into one, with
 * form feeds between its files. Those that are missing are empty. */
static GStrv
split_files (GBytes *input)
{
  gsize size;
  const char *data = g_bytes_get_data (input, &size);
  g_autofree char *text = g_strndup (size > 0 ? data : "", size);
  g_autofree char *padded = g_strconcat (text, "\f\f", NULL);

  return g_strsplit (padded, "\f", -1);
}

static void
run_docx (GBytes *input, guint lot)
{
  g_auto (GStrv) files = split_files (input);

  use_document (lv_forge_docx (files[0], files[1]), lot);
}

static void
seed_docx (GPtrArray *seeds)
{
  add_text (seeds,
            "<p><r><t>Army: Russia</t><br/><t>Limit: 500</t><cr/><t>Cossack Division</t></r></p>"
            "<p><pPr><pStyle val='a'/><numPr><ilvl val='1'/><numId val='2'/></numPr></pPr>"
            "<r><t>2</t><tab/><t>Cossacks</t></r><r><rPr><strike/></rPr><t>x</t></r></p>\f"
            "<style styleId='a'><name val='List Bullet 2'/><basedOn val='a'/>"
            "<pPr><outlineLvl val='9'/></pPr><rPr><vanish val='0'/></rPr></style>");
  add_text (seeds,
            "<tbl><tr><trPr><gridBefore val='1'/></trPr><tc><tcPr><gridSpan val='2'/></tcPr>"
            "<p><r><t>Unit</t><sym/></r></p><p/></tc><sdt><sdtPr><showingPlcHdr/></sdtPr><tc/>"
            "</sdt></tr></tbl><del/><Fallback/>");
}

static void
run_xlsx (GBytes *input, guint lot)
{
  g_auto (GStrv) files = split_files (input);

  use_document (lv_forge_xlsx (files[0], files[1], files[2]), lot);
}

static void
seed_xlsx (GPtrArray *seeds)
{
  add_text (seeds, "<row r='2'><c r='B2' t='s'><v>0</v></c><c s='1'><v>46000.5</v></c></row>\f"
                   "<si><r><rPr><strike/></rPr><t>a_x000A_</t></r><t>Cossacks</t></si>\f"
                   "<numFmts><numFmt numFmtId='164' formatCode='[a]\"b\"\\ dd'/></numFmts><fonts>"
                   "<font><strike/></font></fonts><cellXfs><xf/><xf numFmtId='164' fontId='0'/>"
                   "</cellXfs>");
  add_text (seeds, "<row><c t='inlineStr'><is><t>Unit</t></is></c><c t='b'><v>1</v></c>"
                   "<c t='str'><v>a</v></c><c><v>4E1</v></c></row>");
}

static void
run_odf (GBytes *input, guint lot)
{
  g_auto (GStrv) files = split_files (input);

  use_document (lv_forge_odf ("text", files[0], files[1]), lot);
  use_document (lv_forge_odf ("spreadsheet", files[0], files[1]), lot);
}

static void
seed_odf (GPtrArray *seeds)
{
  add_text (seeds,
            "<table><table-column number-columns-repeated='2' default-cell-style-name='a'/>"
            "<table-row number-rows-repeated='2'><table-cell value-type='float' value='4'>"
            "<annotation><p>a</p></annotation></table-cell><covered-table-cell/>"
            "<table-cell number-columns-repeated='2'><p>Cossacks</p></table-cell></table-row>"
            "</table>\f<style name='a' parent-style-name='b'>"
            "<text-properties text-line-through-style='solid' display='true'/></style>");
  add_text (seeds,
            "<h>Russia</h><list><list-item><p>2<s c='2'/><tab/><span style-name='a'>x</span>"
            "<line-break/><note><p>a</p></note><frame><p>b</p></frame></p></list-item></list>");
}

static void
run_html (GBytes *input, guint lot)
{
  use_document (g_bytes_ref (input), lot);
}

static void
seed_html (GPtrArray *seeds)
{
  lv_fuzz_add_file (seeds, DOCUMENTS "letter.html");
  add_text (seeds, "<html><meta charset=koi8-r><style>td.a,.b{text-decoration:line-through}</style>"
                   "<blockquote style='border:none'><pre class='a b'> x</pre></blockquote>"
                   "<p style='mso-list:l0 level2'><![if !a]>&nbsp;<![endif]><br><s>y</s>"
                   "<table><tr><td rowspan=2 colspan=2>a<td hidden>b<tr><td>c</table>");
}

/* The input is the drawing commands of two pages. */
static void
run_pdf_text (GBytes *input, guint lot)
{
  use_document (lv_forge_pdf ("", input, 2), lot);
}

static void
seed_pdf_text (GPtrArray *seeds)
{
  add_text (seeds,
            "BT /F 10 Tf 14 TL 50 700 Td (Army: Russia) ' (Limit: 500) ' (Cossack Division) '"
            " (- 2 Cossacks) ' (1. Hussars) ' ET 50 633 m 120 633 l S");
  add_text (seeds, "BT /F 10 Tf 20 TL 50 700 Td (Division  Qty  Unit) ' (          4 Line) '"
                   " (Line      1    Foot) ' 0 1 -1 0 9 9 Tm (Up) Tj ET"
                   " 40 692 200 1 re 40 672 200 1 re 100 652 140 1 re 40 632 200 1 re f");
}

static void
run_mail (GBytes *input, guint lot)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) members = lv_container_unpack (input, &error);

  if (!lv_fuzz_was_read (members, error))
    return;
  g_assert_true (members->len > 0 || lv_zip_sniff (input));
  for (guint i = 0; i < members->len; i++)
    {
      const LvMember *member = members->pdata[i];

      lv_fuzz_was_read (member->contents, member->error);
      lv_fuzz_take_text (g_strdup (member->sender));
      lv_fuzz_take_text (g_strdup (member->address));
      g_assert_true (member->name == NULL || g_utf8_validate (member->name, -1, NULL));
      g_assert_true (member->note == NULL || g_utf8_validate (member->note, -1, NULL));
    }
  lv_text_harness.run (input, lot);
}

static void
seed_mail (GPtrArray *seeds)
{
  lv_fuzz_add_file (seeds, DOCUMENTS "mail-flowed.eml");
  lv_fuzz_add_file (seeds, DOCUMENTS "mail-iso-8859-2.eml");
  lv_fuzz_add_file (seeds, SENT "eml-qp.eml");
  add_text (seeds, "From a\nFrom: =?utf-8?q?Zo=C3=A9?= <z@example.org>\n"
                   "Content-Type: multipart/mixed; boundary=b\n\n"
                   "--b\nContent-Type: multipart/alternative; boundary=c\n\n--c\n\nx\n"
                   "--c\nContent-Type: text/html\n\n<p>Cossacks\n--c--\n"
                   "--b\nContent-Type: image/png\nContent-ID: <a>\n\nGIF89a\n"
                   "--b\nContent-Type: text/csv; charset=latin2; name=a\n"
                   "Content-Transfer-Encoding: base64\n\neCx5\n"
                   "--b\nContent-Type: message/rfc822\n\nMessage-ID: <a>\n\ny\n--b--\n\n"
                   "From b\nReceived: a\n\n>From here\n");
}

const LvHarness lv_docx_harness = { "docx", run_docx, seed_docx };
const LvHarness lv_xlsx_harness = { "xlsx", run_xlsx, seed_xlsx };
const LvHarness lv_odf_harness = { "odf", run_odf, seed_odf };
const LvHarness lv_html_harness = { "html", run_html, seed_html };
const LvHarness lv_pdf_text_harness = { "pdf-text", run_pdf_text, seed_pdf_text };
const LvHarness lv_mail_harness = { "mail", run_mail, seed_mail };
