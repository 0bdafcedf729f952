#pragma once

#include "core/print/lv-metered-stream.h"
#include "core/print/lv-page.h"

#include <poppler.h>

G_BEGIN_DECLS

/* A record of the words on a sheet's pages and where they stand, tied to the list that they were
 * printed from. It travels in the PDF, so the reader needs neither the pack nor the language that
 * the pages were made with. It shows up edits; it is no signature, and proves nothing against
 * someone who writes it anew.
 *
 * Its first line is the SHA-256 of the list. Then each page is a line "page", and each line of type
 * on it a line "LEFT TOP RIGHT BOTTOM ORDER TEXT", in tenths of a point. ORDER is ">" if the text
 * runs from left to right, and "?" if its characters may stand in any order. */

GBytes *lv_transcript_write (const GPtrArray *pages, GBytes *list);

/* NULL if @document's pages say what @transcript does, and that belongs to @list. Otherwise a
 * sentence about the first difference. @transcript may be NULL or damaged. @stream is what
 * @document is read from. */
char *lv_transcript_compare (GBytes *transcript, GBytes *list, PopplerDocument *document,
                             LvMeteredStream *stream);

G_END_DECLS
