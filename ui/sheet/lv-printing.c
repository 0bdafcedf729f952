#include "ui/sheet/lv-printing.h"

#include "core/engine/base/lv-i18n.h"
#include "core/io/lv-file.h"
#include "core/print/lv-layout.h"
#include "core/print/lv-pdf-write.h"
#include "ui/common/lv-dialogs.h"
#include "ui/sheet/lv-sheet-choices.h"

#define POINTS_AN_INCH 72

typedef struct
{
  LvSheet *sheet;
  GPtrArray *pages;
  LvDocument *document;
  LvRoster *unmarked; /* the list as it is printed; NULL once a page has been drawn */
} Job;

static void
job_free (gpointer data, GClosure *closure)
{
  Job *job = data;

  g_clear_pointer (&job->pages, g_ptr_array_unref);
  g_clear_pointer (&job->unmarked, lv_roster_unref);
  g_object_unref (job->document);
  lv_sheet_free (job->sheet);
  g_free (job);
}

static LvPaper
get_paper (GtkPrintContext *context)
{
  return lv_paper_find_nearest (gtk_print_context_get_width (context),
                                gtk_print_context_get_height (context));
}

static void
on_begin_print (GtkPrintOperation *operation, GtkPrintContext *context, Job *job)
{
  g_autoptr (LvTypesetter) typesetter = lv_typesetter_new ();
  cairo_surface_t *surface = cairo_get_target (gtk_print_context_get_cairo_context (context));

  job->sheet->options.paper = get_paper (context);
  g_clear_pointer (&job->pages, g_ptr_array_unref);
  job->pages = lv_layout_sheet (job->sheet, typesetter);
  for (guint i = 0; i < job->pages->len; i++)
    lv_page_fit (job->pages->pdata[i], gtk_print_context_get_width (context),
                 gtk_print_context_get_height (context));
  gtk_print_operation_set_n_pages (operation, (int) job->pages->len);

  /* What Print to File makes can then be sent to an organiser, like an export. */
  if (cairo_surface_get_type (surface) == CAIRO_SURFACE_TYPE_PDF)
    lv_pdf_embed_list (surface, job->sheet, job->pages);
}

static void
on_draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int index, Job *job)
{
  if (job->unmarked != NULL)
    lv_document_note_output (job->document, job->unmarked, LV_OUTPUT_PRINTED);
  g_clear_pointer (&job->unmarked, lv_roster_unref);
  lv_page_draw (job->pages->pdata[index], gtk_print_context_get_cairo_context (context));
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

static void
suggest_file_name (GtkPrintOperation *operation, const char *title)
{
  g_autoptr (GtkPrintSettings) settings = gtk_print_settings_new ();
  g_autofree char *name = lv_file_name_for (title, "");

  gtk_print_settings_set (settings, GTK_PRINT_SETTINGS_OUTPUT_BASENAME, name);
  gtk_print_operation_set_print_settings (operation, settings);
}

static void
on_done (GtkPrintOperation *operation, GtkPrintOperationResult result, LvSession *session)
{
  g_autoptr (GError) error = NULL;

  if (result == GTK_PRINT_OPERATION_RESULT_ERROR)
    gtk_print_operation_get_error (operation, &error);
  if (error != NULL)
    lv_dialog_tell_error (lv_session_get_window (session), _ ("Could Not Print"), NULL, error);
}

static void
on_preview_ready (GtkPrintOperationPreview *preview, GtkPrintContext *context, LvSession *session)
{
  LvSheetOptions options = lv_sheet_choices_get (session);
  GtkWidget *window = lv_session_get_window (session);

  options.paper = get_paper (context);
  lv_sheet_choices_set (session, &options);
  gtk_widget_activate_action (window, "win.show-view", "s", "sheet");
  lv_dialog_toast_with_action (window, _ ("This is what will be printed"), _ ("_Print…"),
                               "win.print");
  gtk_print_operation_preview_end_preview (preview);
}

/* GTK's own preview needs Evince, and does nothing without it. The Sheet page is shown instead. */
static gboolean
on_preview (GtkPrintOperation *operation, GtkPrintOperationPreview *preview,
            GtkPrintContext *context, GtkWindow *parent, LvSession *session)
{
  /* GTK insists on something to draw on. */
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 1, 1);
  cairo_t *cr = cairo_create (surface);

  gtk_print_context_set_cairo_context (context, cr, POINTS_AN_INCH, POINTS_AN_INCH);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  g_signal_connect_object (preview, "ready", G_CALLBACK (on_preview_ready), session,
                           G_CONNECT_DEFAULT);
  return TRUE;
}

void
lv_print (LvSession *session)
{
  LvSheetOptions options = lv_sheet_choices_get (session);
  g_autoptr (GtkPrintOperation) operation = gtk_print_operation_new ();
  Job *job = g_new0 (Job, 1);

  job->sheet = lv_sheet_new (lv_session_get_report (session), &options, NULL);
  job->document = g_object_ref (lv_session_get_document (session));
  job->unmarked = lv_roster_ref (lv_document_get_roster (job->document));

  /* The pages have margins of their own. */
  gtk_print_operation_set_use_full_page (operation, TRUE);
  gtk_print_operation_set_unit (operation, GTK_UNIT_POINTS);
  gtk_print_operation_set_embed_page_setup (operation, TRUE);
  gtk_print_operation_set_job_name (operation, job->sheet->title);
  gtk_print_operation_set_allow_async (operation, TRUE);
  suggest_paper (operation, job->sheet->options.paper);
  suggest_file_name (operation, job->sheet->title);

  g_signal_connect (operation, "begin-print", G_CALLBACK (on_begin_print), job);
  g_signal_connect_data (operation, "draw-page", G_CALLBACK (on_draw_page), job, job_free, 0);
  g_signal_connect_object (operation, "preview", G_CALLBACK (on_preview), session,
                           G_CONNECT_DEFAULT);
  g_signal_connect_object (operation, "done", G_CALLBACK (on_done), session, G_CONNECT_DEFAULT);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG,
                           GTK_WINDOW (lv_session_get_window (session)), NULL);
}
