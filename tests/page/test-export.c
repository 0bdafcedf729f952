/* Export as Web Page, from each window that has it. */

#include "core/web/lv-web-page.h"
#include "tests/support/lv-test-ui.h"
#include "ui/desk/lv-desk-window.h"
#include "ui/packs/lv-pack-editor.h"

static gpointer
wait_for_dialog (void)
{
  lv_test_wait_until (lv_test_get_toplevel (ADW_TYPE_MESSAGE_DIALOG) != NULL);
  lv_test_wait_idle ();
  return lv_test_get_toplevel (ADW_TYPE_MESSAGE_DIALOG);
}

static void
answer (gpointer dialog, const char *button)
{
  lv_test_click (dialog, button);
  lv_test_wait_until (lv_test_get_toplevel (ADW_TYPE_MESSAGE_DIALOG) == NULL);
}

static void
assert_saves (const char *part)
{
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *path = g_build_filename (folder, "page.html", NULL);
  g_autofree char *html = NULL;

  if (!lv_web_page_is_available (NULL))
    {
      lv_assert_shows (wait_for_dialog (), "built without Emscripten");
      answer (wait_for_dialog (), "Close");
      return;
    }
  lv_test_choose (path);
  lv_test_wait_until (g_file_test (path, G_FILE_TEST_IS_REGULAR));
  lv_assert_contains (html = lv_test_read (path), part);
}

static void
test_list (void)
{
  g_autoptr (LvRoster) roster = lv_test_example ("faux-bar");
  LvWindow *window = lv_test_window_new (roster);

  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (window), "win.export-page", NULL));
  assert_saves ("Bachelu");
  lv_test_window_close (window);
}

static void
test_pack (void)
{
  g_autoptr (LvPackStore) store = lv_pack_store_new (NULL);
  gpointer editor = lv_pack_editor_present (NULL, store, lv_pack_get_shipped ("faux-bar"));

  lv_test_wait_idle ();
  g_assert_true (gtk_widget_activate_action (editor, "editor.export-page", NULL));
  assert_saves ("<title>Faux-Bar");
  lv_test_window_close (editor);
}

static void
give_address (gpointer dialog)
{
  GtkEditable *entry = lv_test_find (dialog, GTK_TYPE_ENTRY, NULL);

  lv_test_screenshot (dialog, "export-page");
  g_assert_true (adw_message_dialog_get_response_enabled (dialog, "export"));
  gtk_editable_set_text (entry, "lists");
  g_assert_false (adw_message_dialog_get_response_enabled (dialog, "export"));
  gtk_editable_set_text (entry, " lists@example.org ");
  answer (dialog, "Export");
}

static void
test_event (void)
{
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *path = g_build_filename (folder, "open.livret-event", NULL);
  g_autoptr (LvTestRun) run =
      lv_test_cli ("event", "new", "--name=Open", "--limit=500", "-o", path);
  LvWindow *window = lv_test_window_new (NULL);
  gpointer desk =
      lv_desk_window_present (gtk_window_get_application (GTK_WINDOW (window)),
                              lv_session_get_context (lv_window_get_session (window)), path, NULL);

  g_assert_cmpint (run->status, ==, 0);
  lv_test_wait_idle ();
  g_assert_true (gtk_widget_activate_action (desk, "desk.export-page", NULL));
  if (lv_web_page_is_available (NULL))
    give_address (wait_for_dialog ());
  assert_saves ("\"lists@example.org\"");
  lv_test_window_close (desk);
  lv_test_window_close (window);
}

int
main (int argc, char **argv)
{
  lv_test_ui_init (&argc, &argv);
  g_test_add_func ("/page/export/list", test_list);
  g_test_add_func ("/page/export/pack", test_pack);
  g_test_add_func ("/page/export/event", test_event);
  return g_test_run ();
}
