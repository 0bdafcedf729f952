#include "tests/print/print-test.h"
#include "tests/support/lv-test-ui.h"
#include "ui/sheet/lv-preview.h"

static void
show_view (LvWindow *window, const char *name)
{
  lv_test_click (window, name);
  lv_test_wait_idle ();
}

static char *
read_preview (LvPreview *preview)
{
  lv_test_wait_idle ();
  return lv_page_dup_text (lv_preview_get_pages (preview)->pdata[0]);
}

static void
rename_list (LvWindow *window, const char *name)
{
  LvDocument *document = lv_window_get_document (window);
  LvRoster draft = *lv_document_get_roster (document);

  draft.name = name;
  lv_document_edit (document, lv_roster_new (&draft));
}

static gboolean
has_text (LvPreview *preview, const char *text)
{
  g_autofree char *shown = read_preview (preview);

  return strstr (shown, text) != NULL;
}

static void
test_preview_follows (void)
{
  g_autoptr (LvRoster) roster = lv_test_example ("russia-1000");
  LvWindow *window = lv_test_window_new (roster);
  g_autofree char *first = NULL;
  g_autofree char *hidden = NULL;
  g_autofree char *second = NULL;
  LvPreview *preview;

  show_view (window, "Sheet");
  preview = lv_test_find (window, LV_TYPE_PREVIEW, NULL);
  lv_assert_shows (window, "1 page");
  lv_test_screenshot (window, "sheet");

  rename_list (window, "A&B <x> %s");
  lv_test_wait_until (has_text (preview, "A&B"));
  first = read_preview (preview);
  lv_assert_contains (first, "A&B <x> %s");

  show_view (window, "Army");
  rename_list (window, "Unseen");
  hidden = read_preview (preview);
  g_assert_cmpstr (hidden, ==, first);

  show_view (window, "Sheet");
  second = read_preview (preview);
  lv_assert_contains (second, "Unseen");
  lv_test_window_close (window);
}

static char *
export_as (LvWindow *window, const char *name)
{
  g_autofree char *folder = lv_test_make_folder ();
  char *path = g_build_filename (folder, name, NULL);

  gtk_widget_activate_action (GTK_WIDGET (window), "win.export", NULL);
  lv_test_choose (path);
  lv_test_wait_until (g_file_test (path, G_FILE_TEST_EXISTS));
  return path;
}

static void
test_export_is_what_is_shown (void)
{
  g_autoptr (LvRoster) roster = lv_test_example ("russia-1000");
  LvWindow *window = lv_test_window_new (roster);
  g_autofree char *shown = NULL;
  g_autofree char *pdf = NULL;
  g_autofree char *printed = NULL;
  g_autofree char *markdown = NULL;
  g_autofree char *written = NULL;
  g_autoptr (LvTestRun) info = NULL;

  show_view (window, "Sheet");
  gtk_drop_down_set_selected (lv_test_find (window, GTK_TYPE_DROP_DOWN, "Which sheet"), 2);
  lv_test_click (window, "Options");
  gtk_drop_down_set_selected (lv_test_find (window, GTK_TYPE_DROP_DOWN, "Paper size"), 1);
  gtk_check_button_set_active (lv_test_find (window, GTK_TYPE_CHECK_BUTTON, NULL), TRUE);
  shown = read_preview (lv_test_find (window, LV_TYPE_PREVIEW, NULL));
  lv_assert_contains (shown, "Encounter battle");
  lv_assert_contains (shown, "Order of battle");

  pdf = export_as (window, "sheet.pdf");
  printed = lv_test_pdf_text (pdf);
  lv_assert_contains (printed, "Order of battle");
  assert_lacks (printed, "Notes");
  info = lv_test_run ("pdfinfo", pdf, NULL);
  lv_assert_contains (info->out, "612 x 792");

  markdown = export_as (window, "post.md");
  written = lv_test_read (markdown);
  lv_assert_contains (written, roster->divisions[0]->name);
  assert_lacks (written, roster->notes);
  lv_test_window_close (window);
}

static void
test_export_from_reserves (void)
{
  g_autoptr (LvRoster) roster = lv_test_example ("russia-1000");
  LvWindow *window = lv_test_window_new (roster);

  show_view (window, "Reserves");
  lv_test_click (window, "Escalating battle (roll 5–6)");

  g_autofree char *setup_path = export_as (window, "set-up.pdf");
  g_autofree char *setup = lv_test_pdf_text (setup_path);

  show_view (window, "Army");

  g_autofree char *army_path = export_as (window, "roster.pdf");
  g_autofree char *army = lv_test_pdf_text (army_path);

  lv_assert_contains (setup, "Escalating battle");
  assert_lacks (setup, "Set battle");
  lv_assert_contains (army, "Set battle");
  lv_test_window_close (window);
}

static void
test_labels (void)
{
  g_autoptr (LvRoster) roster = lv_test_example ("russia-1000");
  LvWindow *window = lv_test_window_new (roster);

  show_view (window, "Sheet");

  GtkDropDown *kind = lv_test_find (window, GTK_TYPE_DROP_DOWN, "Which sheet");
  LvPreview *preview = lv_test_find (window, LV_TYPE_PREVIEW, NULL);

  gtk_drop_down_set_selected (kind, 5);
  g_assert_true (has_text (preview, "40 × 10 mm"));
  gtk_spin_button_set_value (lv_test_find (window, GTK_TYPE_SPIN_BUTTON, "Width"), 30);

  g_autofree char *path = export_as (window, "labels.pdf");
  g_autofree char *printed = lv_test_pdf_text (path);

  lv_assert_contains (printed, "30 × 10 mm");
  gtk_drop_down_set_selected (kind, 6);
  g_assert_true (has_text (preview, "60 × 44 mm"));
  lv_test_window_close (window);
}

static void
test_export_spares_the_list (void)
{
  static const char xml[] = "<roster format='1' rules='faux-bar' army='any'/>";
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *path = lv_test_write (folder, "list.xml", xml);
  LvWindow *window = lv_test_window_new (NULL);
  g_autofree char *after = NULL;
  GtkWidget *dialog;

  lv_window_open_path (window, path);
  gtk_widget_activate_action (GTK_WIDGET (window), "win.export-as", "s", "pdf");
  lv_test_choose (path);
  lv_test_wait_until ((dialog = lv_test_get_toplevel (ADW_TYPE_MESSAGE_DIALOG)) != NULL);
  lv_assert_shows (dialog, "the list itself");
  gtk_window_close (GTK_WINDOW (dialog));

  after = lv_test_read (path);
  g_assert_cmpstr (after, ==, xml);
  lv_test_window_close (window);
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer text)
{
  *(char **) text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
}

static void
assert_copies (LvWindow *window, const char *action, LvExportFormat format)
{
  const LvReport *report = lv_document_get_report (lv_window_get_document (window));
  g_autoptr (GBytes) expected = export_bytes (report, format, (LvSheetOptions){ 0 });
  g_autofree char *text = NULL;

  gtk_widget_activate_action (GTK_WIDGET (window), action, NULL);
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (window)), NULL, on_pasted,
                                 &text);
  lv_test_wait_until (text != NULL);
  g_assert_cmpmem (text, strlen (text), g_bytes_get_data (expected, NULL),
                   g_bytes_get_size (expected));
}

static void
test_copy (void)
{
  g_autoptr (LvRoster) roster = lv_test_example ("faux-bar");
  LvWindow *window = lv_test_window_new (roster);

  assert_copies (window, "win.copy-text", LV_EXPORT_TEXT);
  assert_copies (window, "win.copy-markdown", LV_EXPORT_MARKDOWN);
  lv_test_window_close (window);
}

int
main (int argc, char **argv)
{
  lv_test_ui_init (&argc, &argv);
  g_test_add_func ("/sheet-view/preview-follows", test_preview_follows);
  g_test_add_func ("/sheet-view/export-is-what-is-shown", test_export_is_what_is_shown);
  g_test_add_func ("/sheet-view/export-from-reserves", test_export_from_reserves);
  g_test_add_func ("/sheet-view/labels", test_labels);
  g_test_add_func ("/sheet-view/export-spares-the-list", test_export_spares_the_list);
  g_test_add_func ("/sheet-view/copy", test_copy);
  return g_test_run ();
}
