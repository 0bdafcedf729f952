#include "ui/sheet/lv-printing.h"

#include "core/print/lv-layout.h"

typedef struct
{
  LvSheet *sheet;
  GPtrArray *pages;
} Job;

static void
job_free (gpointer data, GClosure *closure)
{
  Job *job = data;

  g_clear_pointer (&job->pages, g_ptr_array_unref);
  lv_sheet_free (job->sheet);
  g_free (job);
}

static void
on_begin_print (GtkPrintOperation *operation, GtkPrintContext *context, Job *job)
{
  g_autoptr (LvTypesetter) typesetter = lv_typesetter_new ();

  job->sheet->paper = lv_paper_find_nearest (gtk_print_context_get_width (context),
                                             gtk_print_context_get_height (context));
  g_clear_pointer (&job->pages, g_ptr_array_unref);
  job->pages = lv_layout_sheet (job->sheet, typesetter);
  gtk_print_operation_set_n_pages (operation, (int) job->pages->len);
}

static void
on_draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int index, Job *job)
{
  const LvPage *page = job->pages->pdata[index];
  cairo_t *cr = gtk_print_context_get_cairo_context (context);
  double width = gtk_print_context_get_width (context);
  double scale = MIN (width / page->width, gtk_print_context_get_height (context) / page->height);

  cairo_translate (cr, (width - scale * page->width) / 2, 0);
  cairo_scale (cr, scale, scale);
  lv_page_draw (page, cr);
}

static void
suggest_paper (GtkPrintOperation *operation, LvPaper paper)
{
  g_autoptr (GtkPageSetup) setup = gtk_page_setup_new ();
  GtkPaperSize *size =
      gtk_paper_size_new (paper == LV_PAPER_LETTER ? GTK_PAPER_NAME_LETTER : GTK_PAPER_NAME_A4);

  gtk_page_setup_set_paper_size (setup, size);
  gtk_paper_size_free (size);
  gtk_print_operation_set_default_page_setup (operation, setup);
}

GtkPrintOperation *
lv_print_operation_new (const LvReport *report, const LvSheetOptions *options, GError **error)
{
  LvSheet *sheet = lv_sheet_new (report, options, error);
  GtkPrintOperation *operation;
  Job *job;

  if (sheet == NULL)
    return NULL;

  job = g_new0 (Job, 1);
  job->sheet = sheet;
  operation = gtk_print_operation_new ();

  /* The pages have margins of their own. */
  gtk_print_operation_set_use_full_page (operation, TRUE);
  gtk_print_operation_set_unit (operation, GTK_UNIT_POINTS);
  gtk_print_operation_set_embed_page_setup (operation, TRUE);
  gtk_print_operation_set_job_name (operation, sheet->title);
  suggest_paper (operation, sheet->paper);
  g_signal_connect (operation, "begin-print", G_CALLBACK (on_begin_print), job);
  g_signal_connect_data (operation, "draw-page", G_CALLBACK (on_draw_page), job, job_free, 0);
  return operation;
}
