#include "core/formats/lv-format.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/xml/lv-roster-xml.h"
#include "core/formats/battlescribe/lv-bs-file.h"
#include "core/formats/html/lv-html.h"
#include "core/formats/lv-export.h"
#include "core/formats/lv-writers.h"
#include "core/formats/mail/lv-mail.h"
#include "core/formats/office/lv-office.h"
#include "core/formats/pdf/lv-pdf-read.h"
#include "core/io/lv-decode.h"
#include "core/print/lv-pdf-write.h"
#include "core/print/lv-sheet-xml.h"

gboolean
lv_format_check_size (GBytes *bytes, GError **error)
{
  return g_bytes_get_size (bytes) <= LV_MAX_ROSTER_BYTES
         || lv_fail (error, LV_ERROR_TOO_LARGE, 0,
                     _ ("The file is larger than %u MiB, the most that a list may be."),
                     (guint) (LV_MAX_ROSTER_BYTES / LV_MIB));
}

static gboolean
is_roster (const LvSample *sample, const char *root)
{
  return lv_sample_has_root (sample, root) && !lv_sample_is_battlescribe (sample, root);
}

static gboolean
is_pdf (const LvSample *sample, const char *unused)
{
  return lv_pdf_sniff (sample->bytes);
}

static gboolean
is_zip (const LvSample *sample, const char *unused)
{
  return lv_zip_sniff (sample->bytes);
}

static gboolean
read_roster (GBytes *bytes, LvReading *reading, GError **error)
{
  LvStatedTotal total = { 0 };

  if (!lv_format_check_size (bytes, error))
    return FALSE;
  reading->roster = lv_roster_xml_read_with_total (bytes, &total, error);
  reading->native = TRUE;
  if (total.line > 0)
    lv_reading_claim_total (reading, total.points, total.line);
  return reading->roster != NULL;
}

static char *
extract_text (GBytes *bytes, GError **error)
{
  return lv_format_check_size (bytes, error) ? lv_decode_text (bytes, error) : NULL;
}

static GBytes *
write_text (const LvReport *report, GError **error)
{
  return lv_export_text (report);
}

static GBytes *
write_markdown (const LvReport *report, GError **error)
{
  return lv_export_markdown (report);
}

static GBytes *
write_csv (const LvReport *report, GError **error)
{
  return lv_export_csv (report);
}

/* The first that recognises a file is its format. */
/* clang-format off */
const LvFormat lv_formats[] = {
  [LV_EXPORT_PDF] = { "pdf", N_ ("PDF"), ".pdf",
    .recognise = is_pdf, .read = lv_read_pdf, .extract = lv_pdf_extract,
    .write_sheet = lv_pdf_write_sheet },
  [LV_EXPORT_XML] = { "xml", N_ ("XML"), ".xml", LV_FILE_ROSTER,
    .recognise = is_roster, "roster", .read = read_roster, .write_sheet = lv_sheet_xml_write },
  [LV_EXPORT_TEXT] = { "text", N_ ("Plain Text"), ".txt",
    .extract = extract_text, .write = write_text },
  [LV_EXPORT_MARKDOWN] = { "markdown", N_ ("Markdown"), ".md", .write = write_markdown },
  [LV_EXPORT_CSV] = { "csv", N_ ("Spreadsheet (CSV)"), ".csv", .write = write_csv },
  [LV_EXPORT_ROSZ] = { "rosz", N_ ("BattleScribe Roster"), ".rosz",
    .recognise = lv_sample_is_rosz, .read = lv_read_rosz, .write = lv_export_rosz },

  { "ros", .recognise = lv_sample_is_battlescribe, "roster", .read = lv_read_ros },
  { "docx", .recognise = lv_sample_has_file, "word/document", .extract = lv_docx_extract },
  { "xlsx", .recognise = lv_sample_has_file, "xl/workbook.xml", .extract = lv_xlsx_extract },
  { "odt", .recognise = lv_sample_is_opendocument, "text", .extract = lv_odf_extract },
  { "ods", .recognise = lv_sample_is_opendocument, "spreadsheet", .extract = lv_odf_extract },
  { "html", .recognise = lv_sample_is_html, .extract = lv_html_extract },
  { "mail", .recognise = lv_sample_is_mail, .unpack = lv_unpack_mail },

  { "pack", .kind = LV_FILE_PACK, .recognise = lv_sample_has_root, "pack",
    .refusal = N_ ("This is a rule pack, not an army list.") },
  { "event", .kind = LV_FILE_EVENT, .recognise = lv_sample_has_root, "event",
    .refusal = N_ ("This is an event, not an army list.") },
  { "battlescribe-data", .recognise = lv_sample_is_battlescribe,
    .refusal = N_ ("This is a game’s data for BattleScribe, not an army list.") },
  { "picture", .recognise = lv_sample_is_picture,
    .refusal = N_ ("This is a picture, which Livret cannot read. Type the list in, or ask the "
                   "player for it as text.") },
  { "msg", .recognise = lv_sample_has_stream, "__substg1.0_",
    .refusal = N_ ("This is a mail in Outlook’s own format (.msg). Save it as .eml, or save its "
                   "text or attachment.") },
  { "rtf", .recognise = lv_sample_begins_with, "{\\rtf",
    .refusal = N_ ("This is a rich text file (.rtf). Save it as .docx or as plain text.") },
  { "winmail", .recognise = lv_sample_begins_with, "\x78\x9f\x3e\x22",
    .refusal = N_ ("This is an attachment in Outlook’s own format (winmail.dat). Ask the player "
                   "to send the list again, in the text of the mail.") },
  { "locked-office", .recognise = lv_sample_has_stream, "EncryptedPackage",
    .refusal = N_ ("This Word or Excel file is locked with a password. Save it without one.") },
  { "doc", .recognise = lv_sample_has_stream, "WordDocument",
    .refusal = N_ ("This is a Word file in the old format (.doc). Save it as .docx.") },
  { "xls", .recognise = lv_sample_has_stream, "Workbook",
    .refusal = N_ ("This is an Excel file in the old format (.xls). Save it as .xlsx.") },
  { "old-office", .recognise = lv_sample_begins_with, "\xd0\xcf\x11\xe0",
    .refusal = N_ ("This is an office file in an old format. Save it as PDF.") },
  { "xlsb", .recognise = lv_sample_has_file, "xl/workbook.bin",
    .refusal = N_ ("This is a binary Excel workbook (.xlsb). Save it as .xlsx.") },
  { "pptx", .recognise = lv_sample_has_file, "ppt/presentation.xml",
    .refusal = N_ ("This is a PowerPoint presentation. Save it as PDF.") },
  { "opendocument", .recognise = lv_sample_is_opendocument, "",
    .refusal = N_ ("This is an OpenDocument file, but not a text or a spreadsheet. Save it as "
                   "PDF.") },
  { "iwork", .recognise = lv_sample_has_file, "Index/Document.iwa",
    .refusal = N_ ("This is a file of Apple’s Pages, Numbers or Keynote. Export it as Word, Excel "
                   "or PDF.") },
  { "rosterizer", .recognise = lv_sample_is_json, "\"rulebook\"",
    .refusal = N_ ("This is Rosterizer’s own file. Export the list from Rosterizer as text.") },
  { "json", .recognise = lv_sample_is_json,
    .refusal = N_ ("This is another program’s data (JSON). Export the list from that program as "
                   "text.") },
  { "archive", .recognise = lv_sample_begins_with,
    "Rar!\x1a|7z\xbc\xaf|\x1f\x8b|\xfd" "7zXZ|BZh?1AY&SY|\x28\xb5\x2f\xfd",
    .refusal = N_ ("This is an archive, but not a zip. Unpack it first.") },

  { "zip", .recognise = is_zip, .unpack = lv_unpack_zip },

  /* Read as it stands, its encoded text could give another list. */
  { "piece-of-mail", .recognise = lv_sample_head_matches,
    "(?m)^Content-(Type: *multipart/|Transfer-Encoding: *(base64|quoted-printable))",
    .refusal = N_ ("This mail is damaged or cut short. Save it again.") },

  /* The roster reader says what is wrong with XML that is damaged or of another kind. */
  { "other-xml", .recognise = lv_sample_is_markup, .read = read_roster },
};
/* clang-format on */

static gboolean
is_recognised (const LvFormat *format, const LvSample *sample)
{
  return format->recognise != NULL && format->recognise (sample, format->clue);
}

const LvFormat *
lv_format_recognise (GBytes *bytes)
{
  g_auto (LvSample) sample = { 0 };

  lv_sample_init (&sample, bytes);
  for (guint i = 0; i < G_N_ELEMENTS (lv_formats); i++)
    if (is_recognised (&lv_formats[i], &sample))
      return &lv_formats[i];
  return &lv_formats[LV_EXPORT_TEXT];
}

gboolean
lv_format_is_plain_text (const LvFormat *format)
{
  return format == &lv_formats[LV_EXPORT_TEXT];
}

LvFileKind
lv_format_get_kind (GBytes *bytes)
{
  g_auto (LvSample) sample = { bytes, lv_xml_sniff_root (bytes) };

  for (guint i = 0; i < G_N_ELEMENTS (lv_formats); i++)
    if (lv_formats[i].kind != LV_FILE_OTHER && is_recognised (&lv_formats[i], &sample))
      return lv_formats[i].kind;
  return LV_FILE_OTHER;
}

gboolean
lv_format_may_be_container (GBytes *head)
{
  for (guint i = 0; i < G_N_ELEMENTS (lv_formats); i++)
    if (lv_formats[i].unpack != NULL && is_recognised (&lv_formats[i], &(LvSample){ head }))
      return TRUE;
  return FALSE;
}

char *
lv_format_extract (const LvFormat *format, GBytes *bytes, GError **error)
{
  if (format->extract != NULL)
    return format->extract (bytes, error);
  lv_fail (error, LV_ERROR_WRONG_KIND, 0, "%s",
           format->refusal != NULL ? _ (format->refusal) : _ ("This is not a text or a table."));
  return NULL;
}

char *
lv_format_dup_text (GBytes *bytes, GError **error)
{
  const LvFormat *format = lv_format_recognise (bytes);
  g_autoptr (GPtrArray) members = NULL;
  const LvMember *only;

  if (format->unpack != NULL && (members = lv_container_unpack (bytes, error)) == NULL)
    return NULL;
  only = members != NULL && members->len == 1 ? members->pdata[0] : NULL;
  if (only != NULL && only->contents != NULL)
    return lv_format_dup_text (only->contents, error);
  return lv_format_extract (format, bytes, error);
}

GPtrArray *
lv_format_read_table (GBytes *bytes, GError **error)
{
  const LvFormat *format = lv_format_recognise (bytes);
  g_autofree char *text = NULL;

  if (lv_format_is_plain_text (format))
    return lv_table_read (bytes, error);
  text = lv_format_extract (format, bytes, error);
  return text != NULL ? lv_table_split (text, error) : NULL;
}
