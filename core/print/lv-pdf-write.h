#pragma once

#include "core/print/lv-page.h"
#include "core/print/lv-sheet.h"

G_BEGIN_DECLS

/* Makes a PDF in memory, because cairo 1.16 loses a file's late write errors. */

typedef struct LvPdfWriter LvPdfWriter;

/* @author and @keywords may be NULL. */
LvPdfWriter *lv_pdf_writer_new (const char *title, const char *author, const char *keywords);
void lv_pdf_writer_add_page (LvPdfWriter *self, const LvPage *page);

/* After this the writer can only be freed. */
GBytes *lv_pdf_writer_finish (LvPdfWriter *self, GError **error);
void lv_pdf_writer_free (LvPdfWriter *self);

/* Puts @sheet's list inside a PDF @surface, with a record of the @pages (LvPage) that it will show.
 */
void lv_pdf_embed_list (cairo_surface_t *surface, const LvSheet *sheet, const GPtrArray *pages);

/* The sheet's pages, with its list inside. */
GBytes *lv_pdf_write_sheet (const LvSheet *sheet, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvPdfWriter, lv_pdf_writer_free)

G_END_DECLS
