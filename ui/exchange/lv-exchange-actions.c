#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/formats/battlescribe/lv-bs-data.h"
#include "core/formats/lv-import.h"
#include "core/formats/lv-writers.h"
#include "core/io/lv-file.h"
#include "ui/common/lv-dialogs.h"
#include "ui/exchange/lv-notes-dialog.h"
#include "ui/shell/lv-features.h"

#include <string.h>

/* The open list's pack, or else the first that comes with Livret. */
static LvPack *
dup_current_pack (LvWindow *window)
{
  LvDocument *document = lv_window_get_document (window);
  const LvReport *report = document ? lv_document_get_report (document) : NULL;
  g_autoptr (GPtrArray) packs = report ? NULL : lv_pack_store_list (lv_window_get_packs (window));

  return lv_pack_ref (report ? report->pack : packs->pdata[0]);
}

static void
open_pasted (LvWindow *window, const LvRoster *roster)
{
  g_autoptr (LvDocument) document = lv_document_new (roster, lv_window_get_packs (window));

  /* The clipboard will not keep it. */
  lv_document_mark_modified (document);
  lv_window_show_document (window, document);
}

static void
on_open_response (GtkWindow *dialog, const char *response, gpointer roster)
{
  open_pasted (LV_WINDOW (g_object_get_data (G_OBJECT (dialog), "window")), roster);
}

static void
release_roster (gpointer roster, GClosure *closure)
{
  lv_roster_unref (roster);
}

static void
confirm_pasted (LvWindow *window, const LvImport *import)
{
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  AdwMessageDialog *dialog;

  for (guint i = 0; i < import->remarks->len; i++)
    g_ptr_array_add (notes, lv_finding_dup_text (import->remarks->pdata[i]));
  dialog = lv_notes_dialog_new (
      GTK_WINDOW (window), _ ("Open the Pasted List?"),
      _ ("The list was read. Make sure that nothing below belongs in it."), notes);
  adw_message_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "open", _ ("_Open List"),
                                    NULL);
  adw_message_dialog_set_response_appearance (dialog, "open", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "open");
  adw_message_dialog_set_close_response (dialog, "cancel");
  g_object_set_data (G_OBJECT (dialog), "window", window);
  g_signal_connect_data (dialog, "response::open", G_CALLBACK (on_open_response),
                         lv_roster_ref (import->roster), release_roster, 0);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
paste_text (LvWindow *window, const char *text)
{
  LvImportContext context = { .packs = lv_window_get_packs (window) };
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (GError) error = NULL;
  g_autoptr (LvImport) import = lv_import_bytes (bytes, &context, &error);

  if (import == NULL)
    lv_dialog_tell_error (GTK_WIDGET (window), _ ("Could Not Read the Pasted List"), NULL, error);
  else if (import->remarks->len > 0)
    confirm_pasted (window, import);
  else
    open_pasted (window, import->roster);
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (LvWindow) window = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (!gtk_widget_get_realized (GTK_WIDGET (window)))
    return;
  if (text != NULL && text[strspn (text, " \t\r\n")] != '\0')
    paste_text (window, text);
  else
    lv_dialog_tell (GTK_WIDGET (window), _ ("Nothing to Paste"),
                    _ ("Copy a list from a mail, a forum or a spreadsheet first."));
}

static void
paste_list (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (window), NULL, on_clipboard_read,
                                 g_object_ref (window));
}

static void
save_csv_template (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (LvPack) pack = dup_current_pack (window);
  g_autoptr (GBytes) csv = lv_export_csv_template (pack);
  g_autofree char *name = lv_file_name_for (_ ("Blank army list"), ".csv");

  lv_dialog_save_bytes (window, _ ("Save a Blank List for Spreadsheets"), name, csv);
}

static void
on_folder_chosen (GtkWidget *window, const char *const *paths, gpointer pack)
{
  g_autoptr (LvBsData) data = lv_bs_data_new (pack);
  g_autofree char *folder = g_filename_display_basename (paths[0]);
  g_autofree char *body = NULL;
  g_autoptr (GError) error = NULL;
  AdwMessageDialog *dialog;

  if (!lv_bs_data_save (data, paths[0], &error))
    {
      lv_dialog_tell_error (window, _ ("Could Not Export the BattleScribe Data"), paths[0], error);
      return;
    }
  body = g_strdup_printf (
      LV_N ("%u file was written to “%s”. Players should know this:",
            "%u files were written to “%s”. Players should know this:", data->files->len),
      data->files->len, folder);
  dialog = lv_notes_dialog_new (GTK_WINDOW (window), _ ("BattleScribe Data Exported"), body,
                                data->notes);
  adw_message_dialog_add_response (dialog, "close", _ ("_Close"));
  adw_message_dialog_set_default_response (dialog, "close");
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
export_battlescribe (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  lv_dialog_choose (window, LV_CHOOSE_FOLDER, _ ("Choose a Folder for the BattleScribe Data"), NULL,
                    on_folder_chosen, dup_current_pack (window), (GDestroyNotify) lv_pack_unref);
}

void
lv_exchange_actions_install (LvWindow *window)
{
  static const GActionEntry entries[] = {
    { "paste-list", paste_list },
    { "save-csv-template", save_csv_template },
    { "export-battlescribe", export_battlescribe },
  };

  lv_window_add_actions (window, LV_NEEDS_NOTHING, entries, G_N_ELEMENTS (entries));
}
