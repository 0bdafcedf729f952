#pragma once

#include "core/io/lv-metered-stream.h"

#include <poppler.h>

G_BEGIN_DECLS

/* Compares a PDF's pages with its record of them: see core/print/lv-page-text.h. */

/* NULL if @document's pages say what @page_text does, and that belongs to @list. Otherwise a
 * sentence about the first difference. @page_text may be NULL or damaged. @stream is what
 * @document is read from. */
char *lv_page_text_compare (GBytes *page_text, GBytes *list, PopplerDocument *document,
                            LvMeteredStream *stream);

G_END_DECLS
