#include "tests/fuzz/lv-forge.h"

#include "core/print/lv-embedded-list.h"

#include <archive.h>
#include <archive_entry.h>
#include <gio/gio.h>

/* Objects 1 to 4 are the catalogue, the metadata, the drawing and the list of pages. */
#define FIRST_PAGE 5

static const char *
expand (GString *out, const char *pattern, guint index)
{
  while (*pattern != '\0' && *pattern != '}')
    if (*pattern == '{')
      {
        char *colon;
        guint count = g_ascii_strtoull (pattern + 1, &colon, 10);

        for (guint i = 0; i < count; i++)
          pattern = expand (out, colon + 1, i) + 1;
      }
    else if (*pattern++ == '#')
      g_string_append_printf (out, "%u", index);
    else
      g_string_append_c (out, pattern[-1]);
  return pattern;
}

GBytes *
lv_forge_text (const char *pattern)
{
  GString *text = g_string_new (NULL);

  expand (text, pattern, 0);
  return g_string_free_to_bytes (text);
}

static void
begin_object (GString *pdf, GString *index, guint number)
{
  g_string_append_printf (index, "%010" G_GSIZE_FORMAT " 00000 n \n", pdf->len);
  g_string_append_printf (pdf, "%u 0 obj\n", number);
}

static void
append_stream (GString *pdf, GBytes *contents)
{
  g_autoptr (GZlibCompressor) zlib = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB, -1);
  g_autoptr (GOutputStream) memory = g_memory_output_stream_new_resizable ();
  g_autoptr (GOutputStream) stream = g_converter_output_stream_new (memory, G_CONVERTER (zlib));
  gsize size = g_bytes_get_size (contents);

  if (size > 0)
    g_output_stream_write_all (stream, g_bytes_get_data (contents, NULL), size, NULL, NULL, NULL);
  g_output_stream_close (stream, NULL, NULL);
  size = g_memory_output_stream_get_data_size (G_MEMORY_OUTPUT_STREAM (memory));
  g_string_append_printf (pdf, "<< /Filter /FlateDecode /Length %" G_GSIZE_FORMAT " >> stream\n",
                          size);
  g_string_append_len (pdf, g_memory_output_stream_get_data (G_MEMORY_OUTPUT_STREAM (memory)),
                       size);
  g_string_append (pdf, "\nendstream endobj\n");
}

GBytes *
lv_forge_pdf (const char *keywords, GBytes *commands, guint n_pages)
{
  GString *pdf = g_string_new ("%PDF-1.4\n");
  g_autoptr (GString) index = g_string_new ("0000000000 65535 f \n");

  begin_object (pdf, index, 1);
  g_string_append (pdf, "<< /Type /Catalog /Pages 4 0 R >> endobj\n");
  begin_object (pdf, index, 2);
  g_string_append_printf (pdf, "<< /Keywords (%s) >> endobj\n", keywords);
  begin_object (pdf, index, 3);
  append_stream (pdf, commands);

  begin_object (pdf, index, 4);
  g_string_append_printf (
      pdf,
      "<< /Type /Pages /Count %u /MediaBox [0 0 600 800] /Resources << /Font << "
      "/F << /Type /Font /Subtype /Type1 /BaseFont /Courier >> >> >> /Kids [",
      n_pages);
  for (guint i = 0; i < n_pages; i++)
    g_string_append_printf (pdf, "%u 0 R ", FIRST_PAGE + i);
  g_string_append (pdf, "] >> endobj\n");
  for (guint i = 0; i < n_pages; i++)
    {
      begin_object (pdf, index, FIRST_PAGE + i);
      g_string_append (pdf, "<< /Type /Page /Parent 4 0 R /Contents 3 0 R >> endobj\n");
    }

  g_string_append_printf (pdf,
                          "xref\n0 %u\n%strailer << /Size %u /Root 1 0 R /Info 2 0 R >>\n"
                          "startxref\n%" G_GSIZE_FORMAT "\n%%%%EOF\n",
                          FIRST_PAGE + n_pages, index->str, FIRST_PAGE + n_pages, pdf->len);
  return g_string_free_to_bytes (pdf);
}

char *
lv_forge_keywords (GBytes *list, const char *pages)
{
  g_autofree char *digest = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, list);
  char *page_text = g_strconcat (digest, pages, NULL);
  g_auto (LvEmbeddedList) embedded = { g_bytes_ref (list),
                                       g_bytes_new_take (page_text, strlen (page_text)) };

  return lv_embedded_list_write (&embedded);
}

static la_ssize_t
append_block (struct archive *writer, void *zip, const void *block, size_t size)
{
  g_byte_array_append (zip, block, size);
  return size;
}

GBytes *
lv_forge_zip (const char *name, GBytes *contents, guint n_copies)
{
  GByteArray *zip = g_byte_array_new ();
  struct archive *writer = archive_write_new ();
  struct archive_entry *header = archive_entry_new ();
  gsize size;
  const void *data = g_bytes_get_data (contents, &size);

  archive_write_set_format_zip (writer);
  archive_write_set_bytes_in_last_block (writer, 1);
  g_assert_cmpint (archive_write_open (writer, zip, NULL, append_block, NULL), ==, ARCHIVE_OK);
  archive_entry_set_mode (header, AE_IFREG | 0644);
  archive_entry_set_size (header, size);
  for (guint i = 0; i < n_copies; i++)
    {
      g_autofree char *path = g_strdup_printf ("%u/%s", i, name);

      archive_entry_set_pathname (header, path);
      g_assert_cmpint (archive_write_header (writer, header), ==, ARCHIVE_OK);
      g_assert_cmpint (archive_write_data (writer, data, size), ==, size);
    }
  archive_entry_free (header);
  archive_write_free (writer);
  return g_byte_array_free_to_bytes (zip);
}

GBytes *
lv_forge_zip_of (const char *name, ...)
{
  GByteArray *zip = g_byte_array_new ();
  struct archive *writer = archive_write_new ();
  va_list args;

  archive_write_set_format_zip (writer);
  archive_write_set_bytes_in_last_block (writer, 1);
  g_assert_cmpint (archive_write_open (writer, zip, NULL, append_block, NULL), ==, ARCHIVE_OK);
  va_start (args, name);
  for (; name != NULL; name = va_arg (args, const char *))
    {
      g_autoptr (GBytes) contents = va_arg (args, GBytes *);
      struct archive_entry *entry = archive_entry_new ();

      archive_entry_set_pathname (entry, name);
      archive_entry_set_mode (entry, AE_IFREG | 0644);
      archive_entry_set_mtime (entry, LV_FORGED_ZIP_TIME, 0);
      archive_entry_set_size (entry, (la_int64_t) g_bytes_get_size (contents));
      g_assert_cmpint (archive_write_header (writer, entry), ==, ARCHIVE_OK);
      archive_write_data (writer, g_bytes_get_data (contents, NULL), g_bytes_get_size (contents));
      archive_entry_free (entry);
    }
  va_end (args);
  g_assert_cmpint (archive_write_free (writer), ==, ARCHIVE_OK);
  return g_byte_array_free_to_bytes (zip);
}

static GBytes *
wrap (const char *before, const char *inside, const char *after)
{
  char *xml = g_strconcat (before, inside != NULL ? inside : "", after, NULL);

  return g_bytes_new_take (xml, strlen (xml));
}

GBytes *
lv_forge_docx (const char *body, const char *styles)
{
  return lv_forge_zip_of ("word/document.xml",
                          wrap ("<document><body>", body, "</body></document>"), "word/styles.xml",
                          wrap ("<styles>", styles, "</styles>"), NULL);
}

GBytes *
lv_forge_xlsx (const char *rows, const char *strings, const char *styles)
{
  return lv_forge_zip_of (
      "xl/workbook.xml", wrap ("<workbook><sheets>", "<sheet id='a'/>", "</sheets></workbook>"),
      "xl/_rels/workbook.xml.rels",
      wrap ("<Relationships>", "<Relationship Id='a' Target='a.xml'/>", "</Relationships>"),
      "xl/a.xml", wrap ("<worksheet><sheetData>", rows, "</sheetData></worksheet>"),
      "xl/sharedStrings.xml", wrap ("<sst>", strings, "</sst>"), "xl/styles.xml",
      wrap ("<styleSheet>", styles, "</styleSheet>"), NULL);
}

GBytes *
lv_forge_odf (const char *kind, const char *body, const char *styles)
{
  char *xml = g_strdup_printf ("<document mimetype='application/vnd.oasis.opendocument.%s'>"
                               "<styles>%s</styles><body><%s>%s</%s></body></document>",
                               kind, styles != NULL ? styles : "", kind, body, kind);

  return g_bytes_new_take (xml, strlen (xml));
}
