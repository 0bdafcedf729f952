#include "core/packs/lv-pack-copy.h"
#include "tests/support/lv-test-ui.h"
#include "ui/review/lv-review-window.h"

#include <string.h>

#define LIST "Army: Russia\nLimit: 500\nCossack Division \"A&B <x>\"\n2x Cossacks\n"

static void
activate (LvWindow *window, const char *action)
{
  g_action_group_activate_action (G_ACTION_GROUP (window), action, NULL);
}

static void
paste (LvWindow *window, const char *text)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (window)), text);
  activate (window, "paste-list");
}

static gpointer
wait_for_dialog (void)
{
  lv_test_wait_until (lv_test_get_toplevel (ADW_TYPE_MESSAGE_DIALOG) != NULL);
  lv_test_wait_idle ();
  return lv_test_get_toplevel (ADW_TYPE_MESSAGE_DIALOG);
}

static gpointer
wait_for_review (void)
{
  lv_test_wait_until (lv_test_get_toplevel (LV_TYPE_REVIEW_WINDOW) != NULL);
  lv_test_wait_idle ();
  return lv_test_get_toplevel (LV_TYPE_REVIEW_WINDOW);
}

static void
answer (gpointer dialog, const char *button)
{
  lv_test_click (dialog, button);
  lv_test_wait_until (lv_test_get_toplevel (ADW_TYPE_MESSAGE_DIALOG) == NULL);
}

static void
test_paste (void)
{
  LvWindow *window = lv_test_window_new (NULL);
  gpointer dialog;

  paste (window, " \n");
  lv_assert_shows (dialog = wait_for_dialog (), "Nothing to Paste");
  answer (dialog, "Close");

  paste (window, LIST "2x Zzzz");
  dialog = wait_for_review ();
  g_assert_false (gtk_widget_is_sensitive (lv_test_find (dialog, GTK_TYPE_BUTTON, "Open List")));
  gtk_text_buffer_set_text (
      gtk_text_view_get_buffer (lv_test_find (dialog, GTK_TYPE_TEXT_VIEW, NULL)), LIST, -1);
  lv_test_wait_until (lv_test_shows (dialog, "Legal\nRussia · 100 / 500 points"));
  g_assert_null (lv_window_get_document (window));
  lv_test_click (dialog, "Open List");

  g_assert_cmpint (lv_document_get_report (lv_window_get_document (window))->points.value, ==, 100);
  g_assert_true (lv_document_is_modified (lv_window_get_document (window)));
  lv_assert_shows (window, "A&B <x>");
  lv_test_window_close (window);
}

/* The user's own pack, with one more of the rulebook's values than the shipped one has. */
static LvPack *
install_better_pack (LvWindow *window)
{
  LvPack *pack = lv_pack_fork (lv_pack_get_shipped ("321"));
  LvPrice *price = pack->commander->prices->pdata[0];

  price->points += 7;
  price->standing = LV_STANDING_PUBLISHED;
  lv_pack_seal (pack);
  g_assert_true (lv_pack_store_install (lv_window_get_packs (window), pack, NULL));
  return pack;
}

static const LvReport *
open_pasted (LvWindow *window, const char *text)
{
  lv_session_set_document (lv_window_get_session (window), NULL, NULL);
  paste (window, text);
  lv_test_wait_until (lv_window_get_document (window) != NULL
                      || lv_test_get_toplevel (LV_TYPE_REVIEW_WINDOW) != NULL);
  if (lv_window_get_document (window) == NULL)
    lv_test_click (wait_for_review (), "Open List");
  return lv_document_get_report (lv_window_get_document (window));
}

static void
test_pasted_pack (void)
{
  LvWindow *window = lv_test_window_new (NULL);
  g_autoptr (LvPack) own = install_better_pack (window);
  const LvReport *report = open_pasted (window, LIST);

  g_assert_cmpstr (report->pack->id, ==, own->id);
  g_assert_cmpint (report->points.value, ==, 107);
  g_assert_cmpstr (open_pasted (window, "Pack: 321\n" LIST)->pack->id, ==, "321");
  g_assert_cmpstr (open_pasted (window, "Game: Faux-Bar\nDivision\nRaw Cavalry")->pack->id, ==,
                   "faux-bar");
  lv_pack_store_remove (lv_window_get_packs (window), own->id, NULL);
  lv_test_window_close (window);
}

static void
test_exports (void)
{
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *system = g_build_filename (folder, "livret-321.gst", NULL);
  g_autofree char *template = g_build_filename (folder, "blank.csv", NULL);
  g_autofree char *csv = NULL;
  LvWindow *window = lv_test_window_new (NULL);
  gpointer dialog;

  activate (window, "export-battlescribe");
  lv_test_choose (folder);
  lv_assert_shows (dialog = wait_for_dialog (), "provisional prices");
  lv_test_screenshot (dialog, "battlescribe-notes");
  answer (dialog, "Close");
  g_assert_true (g_file_test (system, G_FILE_TEST_IS_REGULAR));

  /* With a list open, its game is the one that is meant. */
  paste (window, "Game: Faux-Bar\nDivision\nRaw Cavalry");
  lv_test_wait_until (lv_window_get_document (window) != NULL);
  activate (window, "save-csv-template");
  lv_test_choose (template);
  lv_test_wait_until (g_file_test (template, G_FILE_TEST_IS_REGULAR));
  lv_assert_contains (csv = lv_test_read (template), "Second-rate");
  lv_test_window_close (window);
}

int
main (int argc, char **argv)
{
  lv_test_ui_init (&argc, &argv);
  g_test_add_func ("/exchange/paste", test_paste);
  g_test_add_func ("/exchange/pasted-pack", test_pasted_pack);
  g_test_add_func ("/exchange/exports", test_exports);
  return g_test_run ();
}
