#include "core/formats/pdf/lv-pdf-read.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/rules/lv-finding.h"
#include "core/engine/xml/lv-roster-xml.h"
#include "core/formats/lv-plain-text.h"
#include "core/formats/pdf/lv-page-compare.h"
#include "core/formats/pdf/lv-pdf-lines.h"
#include "core/print/lv-embedded-list.h"

/* A sheet of ours opens in a few milliseconds. */
#define ALLOWANCE (500 * G_TIME_SPAN_MILLISECOND)

/* More for each page of another program's PDF that has been read, which may have photographs. */
#define ALLOWANCE_A_PAGE (250 * G_TIME_SPAN_MILLISECOND)

/* Poppler keeps global state (its parameters, colour profiles and font caches) that not every
 * release guards. */
static GMutex poppler_lock;

gboolean
lv_pdf_sniff (GBytes *bytes)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  gsize start = 0;

  /* Mail and web programs may put white space or a byte order mark first. */
  if (size >= 3 && memcmp (data, "\xef\xbb\xbf", 3) == 0)
    start = 3;
  while (start < size && g_ascii_isspace (data[start]))
    start++;
  return size - start >= 5 && memcmp (data + start, "%PDF-", 5) == 0;
}

static gboolean
fail_damaged (GError **error)
{
  return lv_fail (error, LV_ERROR_MALFORMED, 0,
                  _ ("This PDF is damaged or cut short: ask the player for the Livret file."));
}

static PopplerDocument *
open_document (LvMeteredStream *stream, gsize size, GError **error)
{
  g_autoptr (GError) cause = NULL;
  PopplerDocument *document = NULL;

  if (size > 0)
    document = poppler_document_new_from_stream (G_INPUT_STREAM (stream), size, NULL, NULL, &cause);

  if (g_error_matches (cause, POPPLER_ERROR, POPPLER_ERROR_ENCRYPTED))
    lv_fail (error, LV_ERROR_WRONG_KIND, 0,
             _ ("This PDF needs a password: ask the player for the Livret file."));
  else if (document == NULL)
    fail_damaged (error);
  return document;
}

static LvRoster *
read_document (PopplerDocument *document, LvMeteredStream *stream, GPtrArray *remarks,
               GError **error)
{
  g_auto (LvEmbeddedList) embedded = { 0 };
  g_autofree char *keywords = poppler_document_get_keywords (document);
  g_autofree char *difference = NULL;
  LvRoster *roster;

  if (!lv_embedded_list_read (&embedded, keywords, error))
    return NULL;

  roster = lv_roster_xml_read (embedded.list, error);
  if (roster == NULL)
    return NULL;

  difference = lv_page_text_compare (embedded.page_text, embedded.list, document, stream);
  if (difference != NULL)
    {
      /* Translators: %s is a sentence that says what was changed. */
      char *message = g_strdup_printf (
          _ ("%s It is the list inside the PDF that was checked; print your own copy of it."),
          difference);

      g_ptr_array_add (remarks,
                       lv_finding_new (LV_TAG_PAGE_DIFFERS, LV_STANDING_PUBLISHED, message));
    }
  return roster;
}

static void
fail_too_slow (GError **error)
{
  g_clear_error (error);
  lv_fail (error, LV_ERROR_TOO_LARGE, 0,
           _ ("This PDF takes too long to read: ask the player for the Livret file."));
}

LvRoster *
lv_pdf_read (GBytes *bytes, GPtrArray *remarks, GError **error)
{
  g_autoptr (LvMeteredStream) stream = lv_metered_stream_new (bytes, ALLOWANCE);
  PopplerDocument *document;
  LvRoster *roster;

  g_mutex_lock (&poppler_lock);
  document = open_document (stream, g_bytes_get_size (bytes), error);
  roster = document != NULL ? read_document (document, stream, remarks, error) : NULL;
  g_clear_object (&document);
  g_mutex_unlock (&poppler_lock);

  if (roster == NULL && lv_metered_stream_ran_out (stream))
    fail_too_slow (error);
  return roster;
}

gboolean
lv_read_pdf (GBytes *bytes, LvReading *reading, GError **error)
{
  reading->remarks = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_finding_free);
  reading->roster = lv_pdf_read (bytes, reading->remarks, error);
  return reading->roster != NULL;
}

static gboolean
read_lines (PopplerDocument *document, LvMeteredStream *stream, int first, int last, GArray *lines,
            GError **error)
{
  g_autofree char *keywords = poppler_document_get_keywords (document);
  int n_pages = poppler_document_get_n_pages (document);

  if (lv_embedded_list_is_in (keywords))
    return lv_fail (error, LV_ERROR_WRONG_KIND, 0, _ ("This is not a text or a table."));
  if (first > MAX (n_pages, 1))
    return lv_fail (error, LV_ERROR_INVALID, 0,
                    LV_N ("This PDF has only %d page.", "This PDF has only %d pages.", n_pages),
                    n_pages);

  last = MIN (last, n_pages);
  if (last - first >= LV_MAX_PDF_PAGES)
    return lv_plain_text_fail_too_large (error);
  for (int i = first - 1; i < last && !lv_metered_stream_ran_out (stream); i++)
    {
      PopplerPage *page = poppler_document_get_page (document, i);
      gboolean fits;

      if (page == NULL)
        return fail_damaged (error);
      fits = lv_pdf_lines_add_page (lines, page);
      g_object_unref (page);
      if (!fits)
        return lv_plain_text_fail_too_large (error);
      lv_metered_stream_allow (stream, ALLOWANCE_A_PAGE);
    }
  return lines->len > 0
         || lv_fail (error, LV_ERROR_WRONG_KIND, 0,
                     _ ("This PDF is a scan or a picture, with no text that Livret can read. Type "
                        "the list in, or ask the player for it as text."));
}

int
lv_pdf_count_pages (GBytes *bytes)
{
  g_autoptr (LvMeteredStream) stream = lv_metered_stream_new (bytes, ALLOWANCE);
  PopplerDocument *document;
  int n_pages;

  g_mutex_lock (&poppler_lock);
  document = open_document (stream, g_bytes_get_size (bytes), NULL);
  n_pages = document != NULL ? poppler_document_get_n_pages (document) : 0;
  g_clear_object (&document);
  g_mutex_unlock (&poppler_lock);
  return n_pages;
}

char *
lv_pdf_extract (GBytes *bytes, GError **error)
{
  return lv_pdf_extract_pages (bytes, 1, G_MAXINT, error);
}

char *
lv_pdf_extract_pages (GBytes *bytes, int first, int last, GError **error)
{
  g_autoptr (LvMeteredStream) stream = lv_metered_stream_new (bytes, ALLOWANCE);
  g_autoptr (GArray) lines = lv_pdf_lines_new ();
  PopplerDocument *document;
  gboolean was_read;

  g_mutex_lock (&poppler_lock);
  document = open_document (stream, g_bytes_get_size (bytes), error);
  was_read = document != NULL && read_lines (document, stream, first, last, lines, error);
  g_clear_object (&document);
  g_mutex_unlock (&poppler_lock);

  if (lv_metered_stream_ran_out (stream))
    fail_too_slow (error);
  else if (was_read)
    return lv_pdf_lines_to_text (lines, error);
  return NULL;
}
