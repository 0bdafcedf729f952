#pragma once

#include "core/formats/lv-reading.h"

G_BEGIN_DECLS

/* Reads the list that a sheet carries inside it, or the text of any other PDF. Needs no pack, and
 * is safe to call from several threads. */

/* Whether @bytes begin as a PDF does. */
gboolean lv_pdf_sniff (GBytes *bytes);

/* If the pages' text no longer agrees with the list, an LV_TAG_PAGE_DIFFERS finding is added to
 * @remarks (LvFinding). A PDF with no list in it is LV_ERROR_WRONG_KIND, with a message that tells
 * the organiser what to ask for. */
LvRoster *lv_pdf_read (GBytes *bytes, GPtrArray *remarks, GError **error);

/* The same, for the table of formats. */
gboolean lv_read_pdf (GBytes *bytes, LvReading *reading, GError **error);

/* The text of a PDF that carries no list, as lv-plain-text.h describes it. */
#define LV_MAX_PDF_PAGES 20
char *lv_pdf_extract (GBytes *bytes, GError **error);

/* The same for the pages from @first to @last, counted from 1. */
char *lv_pdf_extract_pages (GBytes *bytes, int first, int last, GError **error);

/* 0 if it cannot be opened. */
int lv_pdf_count_pages (GBytes *bytes);

G_END_DECLS
