#pragma once

#include "core/print/lv-page.h"

G_BEGIN_DECLS

/* A record of the words on a sheet's pages and where they stand, tied to the list that they were
 * printed from. It travels in the PDF, so the reader needs neither the pack nor the language that
 * the pages were made with. It shows up edits; it is no signature, and proves nothing against
 * someone who writes it anew.
 *
 * Its first line is the SHA-256 of the list. Then each page is a line "page", and each line of type
 * on it a line "LEFT TOP RIGHT BOTTOM ORDER TEXT", in tenths of a point. ORDER is ">" if the text
 * runs from left to right, and "?" if its characters may stand in any order. */

GBytes *lv_page_text_write (const GPtrArray *pages, GBytes *list);

G_END_DECLS
