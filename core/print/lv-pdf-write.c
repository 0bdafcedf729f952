#include "core/print/lv-pdf-write.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/xml/lv-roster-xml.h"
#include "core/print/lv-embedded-list.h"
#include "core/print/lv-layout.h"
#include "core/print/lv-page-text.h"

#include <cairo-pdf.h>
#include <math.h>

struct LvPdfWriter
{
  GByteArray *output;
  cairo_surface_t *surface;
  cairo_status_t status; /* the first failure */
  GPtrArray *bookmarks;  /* for each page so far, its title or NULL */
};

static cairo_status_t
append (void *closure, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (closure, data, length);
  return CAIRO_STATUS_SUCCESS;
}

static void
set_field (cairo_surface_t *surface, cairo_pdf_metadata_t field, const char *text)
{
  if (text != NULL)
    cairo_pdf_surface_set_metadata (surface, field, text);
}

static void
set_metadata (cairo_surface_t *surface, const char *title, const char *author, const char *keywords)
{
  set_field (surface, CAIRO_PDF_METADATA_TITLE, title);
  set_field (surface, CAIRO_PDF_METADATA_AUTHOR, author);
  set_field (surface, CAIRO_PDF_METADATA_KEYWORDS, keywords);
  set_field (surface, CAIRO_PDF_METADATA_CREATOR, "Livret " LV_VERSION);
}

LvPdfWriter *
lv_pdf_writer_new (const char *title, const char *author, const char *keywords)
{
  LvPdfWriter *self = g_new0 (LvPdfWriter, 1);

  self->output = g_byte_array_new ();
  self->surface = cairo_pdf_surface_create_for_stream (append, self->output, 1, 1);
  self->bookmarks = g_ptr_array_new_with_free_func (g_free);
  set_metadata (self->surface, title, author, keywords);
  return self;
}

void
lv_pdf_writer_add_page (LvPdfWriter *self, const LvPage *page)
{
  cairo_t *cr;

  cairo_pdf_surface_set_size (self->surface, page->width, page->height);
  cr = cairo_create (self->surface);
  lv_page_draw (page, cr);

  for (guint i = 0; i < page->marks->len; i++)
    {
      const LvMark *mark = &g_array_index (page->marks, LvMark, i);
      LvBox box = lv_page_locate (page, mark);
      g_autofree char *link = NULL;

      if (mark->kind != LV_MARK_LINK)
        continue;
      /* Whole numbers, because cairo 1.16 reads decimals in the user's locale. */
      link = g_strdup_printf ("dest='page%u' rect=[%ld %ld %ld %ld]", mark->page, lround (box.x),
                              lround (box.y), lround (box.width), lround (box.height));
      cairo_tag_begin (cr, CAIRO_TAG_LINK, link);
      cairo_tag_end (cr, CAIRO_TAG_LINK);
    }

  /* Links go by name, since cairo 1.16 cannot link by number to a page that is still to come. */
  g_ptr_array_add (self->bookmarks, g_strdup (page->bookmark));
  if (page->bookmark != NULL)
    {
      g_autofree char *destination =
          g_strdup_printf ("name='page%u' x=0 y=0", self->bookmarks->len);

      cairo_tag_begin (cr, CAIRO_TAG_DEST, destination);
      cairo_tag_end (cr, CAIRO_TAG_DEST);
    }

  cairo_show_page (cr);
  if (self->status == CAIRO_STATUS_SUCCESS)
    self->status = cairo_status (cr);
  cairo_destroy (cr);
}

GBytes *
lv_pdf_writer_finish (LvPdfWriter *self, GError **error)
{
  /* In cairo 1.16 an outline entry that is followed by a failed page crashes. */
  for (guint i = 0; i < self->bookmarks->len && self->status == CAIRO_STATUS_SUCCESS; i++)
    if (self->bookmarks->pdata[i] != NULL)
      {
        g_autofree char *link = g_strdup_printf ("page=%u", i + 1);

        cairo_pdf_surface_add_outline (self->surface, CAIRO_PDF_OUTLINE_ROOT,
                                       self->bookmarks->pdata[i], link, 0);
      }

  cairo_surface_finish (self->surface);
  if (self->status == CAIRO_STATUS_SUCCESS)
    self->status = cairo_surface_status (self->surface);
  if (self->status != CAIRO_STATUS_SUCCESS)
    {
      lv_fail (error, LV_ERROR_IO, 0, _ ("The PDF could not be made: %s."),
               cairo_status_to_string (self->status));
      return NULL;
    }
  return g_byte_array_free_to_bytes (g_steal_pointer (&self->output));
}

void
lv_pdf_writer_free (LvPdfWriter *self)
{
  cairo_surface_destroy (self->surface);
  g_clear_pointer (&self->output, g_byte_array_unref);
  g_ptr_array_unref (self->bookmarks);
  g_free (self);
}

void
lv_pdf_embed_list (cairo_surface_t *surface, const LvSheet *sheet, const GPtrArray *pages)
{
  g_auto (LvEmbeddedList) embedded = { lv_roster_xml_write (sheet->roster) };
  g_autofree char *keywords = NULL;

  embedded.page_text = lv_page_text_write (pages, embedded.list);
  keywords = lv_embedded_list_write (&embedded);
  set_metadata (surface, sheet->title, sheet->roster->player, keywords);
}

GBytes *
lv_pdf_write_sheet (const LvSheet *sheet, GError **error)
{
  g_autoptr (LvTypesetter) typesetter = lv_typesetter_new ();
  g_autoptr (GPtrArray) pages = lv_layout_sheet (sheet, typesetter);
  g_autoptr (LvPdfWriter) writer = lv_pdf_writer_new (NULL, NULL, NULL);

  lv_pdf_embed_list (writer->surface, sheet, pages);
  for (guint i = 0; i < pages->len; i++)
    lv_pdf_writer_add_page (writer, pages->pdata[i]);
  return lv_pdf_writer_finish (writer, error);
}
