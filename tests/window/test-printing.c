/* Goes through the real print dialog, whose only printer here is Print to File. */

#include "core/formats/pdf/lv-pdf-read.h"
#include "core/io/lv-file.h"
#include "tests/print/print-test.h"
#include "tests/support/lv-test-ui.h"
#include "ui/sheet/lv-preview.h"

#include <gtk/gtkunixprint.h>

typedef struct
{
  const char *paper;
  GtkPageOrientation orientation;
} Setup;

static GtkPrintUnixDialog *
open_dialog (LvWindow *window, const Setup *setup, const char *path)
{
  g_autoptr (GtkPageSetup) page = gtk_page_setup_new ();
  GtkPaperSize *size = gtk_paper_size_new (setup->paper);
  g_autoptr (GtkPrintSettings) settings = gtk_print_settings_new ();
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);
  GtkPrintUnixDialog *dialog;

  lv_test_click (window, "Print");
  dialog = lv_test_get_toplevel (GTK_TYPE_PRINT_UNIX_DIALOG);
  gtk_print_settings_set (settings, GTK_PRINT_SETTINGS_OUTPUT_URI, uri);
  gtk_print_settings_set_printer (settings, "Print to File");
  gtk_print_unix_dialog_set_settings (dialog, settings);
  lv_test_wait_until (gtk_print_unix_dialog_get_selected_printer (dialog) != NULL);
  gtk_page_setup_set_paper_size (page, size);
  gtk_page_setup_set_orientation (page, setup->orientation);
  gtk_paper_size_free (size);
  gtk_print_unix_dialog_set_page_setup (dialog, page);
  return dialog;
}

static gboolean
is_whole_pdf (const char *path)
{
  g_autoptr (LvTestRun) run = lv_test_run ("pdfinfo", path, NULL);

  return run->status == 0;
}

static void
test_print_to_file (gconstpointer setup)
{
  g_autoptr (LvReport) report = check_grid (6, 9);
  LvWindow *window = lv_test_window_new (report->roster);
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *path = g_build_filename (folder, "printed.pdf", NULL);

  lv_test_click (open_dialog (window, setup, path), "Print");
  lv_test_wait_until (is_whole_pdf (path));

  g_autofree char *text = lv_test_pdf_text (path);
  g_autoptr (GBytes) bytes = lv_file_read (path, LV_MIB, NULL);
  g_autoptr (GPtrArray) remarks = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_finding_free);
  g_autoptr (GError) error = NULL;
  g_autoptr (LvRoster) roster = lv_pdf_read (bytes, remarks, &error);

  lv_assert_contains (text, "Unit 6.9");
  lv_assert_contains (text, "Page 2 of 2");
  g_assert_no_error (error);
  g_assert_cmpuint (lv_roster_count_units (roster), ==, 54);
  g_assert_cmpuint (remarks->len, ==, 0);
  lv_test_window_close (window);
}

static void
test_preview (void)
{
  g_autoptr (LvRoster) roster = lv_test_example ("russia-1000");
  LvWindow *window = lv_test_window_new (roster);
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *path = g_build_filename (folder, "printed.pdf", NULL);

  lv_test_click (open_dialog (window, &(Setup){ GTK_PAPER_NAME_LETTER }, path), "Preview");
  lv_test_wait_until (lv_test_shows (window, "This is what will be printed"));
  lv_test_screenshot (window, "print-preview");

  const GPtrArray *pages = lv_preview_get_pages (lv_test_find (window, LV_TYPE_PREVIEW, NULL));

  g_assert_cmpfloat (((const LvPage *) pages->pdata[0])->width, ==, 612);
  g_assert_true (lv_test_get_toplevel (GTK_TYPE_WINDOW) == window);
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));

  lv_test_click (window, "Print…");
  lv_test_click (lv_test_get_toplevel (GTK_TYPE_PRINT_UNIX_DIALOG), "Cancel");
  lv_test_window_close (window);
}

int
main (int argc, char **argv)
{
  static const Setup a4 = { GTK_PAPER_NAME_A4 };
  static const Setup a5 = { GTK_PAPER_NAME_A5 };
  static const Setup landscape = { GTK_PAPER_NAME_A4, GTK_PAGE_ORIENTATION_LANDSCAPE };

  lv_test_ui_init (&argc, &argv);
  g_test_add_data_func ("/printing/to-file/a4", &a4, test_print_to_file);
  g_test_add_data_func ("/printing/to-file/a5", &a5, test_print_to_file);
  g_test_add_data_func ("/printing/to-file/landscape", &landscape, test_print_to_file);
  g_test_add_func ("/printing/preview", test_preview);
  return g_test_run ();
}
