#include "ui/exchange/lv-exchange-actions.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/formats/battlescribe/lv-bs-data.h"
#include "core/formats/lv-import.h"
#include "core/formats/lv-writers.h"
#include "core/io/lv-file.h"
#include "ui/common/lv-dialogs.h"
#include "ui/exchange/lv-notes-dialog.h"

#include <string.h>

/* The open list's pack, or else the first that comes with Livret. */
static LvPack *
dup_current_pack (LvSession *session)
{
  const LvReport *report = lv_session_get_report (session);
  g_autoptr (GPtrArray) packs = report ? NULL : lv_pack_store_list (lv_session_get_packs (session));

  return lv_pack_ref (report ? report->pack : packs->pdata[0]);
}

static void
open_pasted (LvSession *session, const LvRoster *roster)
{
  g_autoptr (LvDocument) document = lv_document_new (roster, lv_session_get_packs (session));

  /* The clipboard will not keep it. */
  lv_document_mark_modified (document);
  lv_session_show_document (session, document);
}

typedef struct
{
  LvSession *session;
  LvRoster *roster;
} Pasted;

static void
on_open_response (GtkWindow *dialog, const char *response, const Pasted *pasted)
{
  open_pasted (pasted->session, pasted->roster);
}

static void
pasted_free (gpointer data, GClosure *closure)
{
  Pasted *pasted = data;

  g_object_unref (pasted->session);
  lv_roster_unref (pasted->roster);
  g_free (pasted);
}

static void
confirm_pasted (LvSession *session, const LvImport *import)
{
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  Pasted *pasted = g_new (Pasted, 1);
  AdwMessageDialog *dialog;

  for (guint i = 0; i < import->remarks->len; i++)
    g_ptr_array_add (notes, lv_finding_dup_text (import->remarks->pdata[i]));
  dialog = lv_notes_dialog_new (
      GTK_WINDOW (lv_session_get_window (session)), _ ("Open the Pasted List?"),
      _ ("The list was read. Make sure that nothing below belongs in it."), notes);
  adw_message_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "open", _ ("_Open List"),
                                    NULL);
  adw_message_dialog_set_response_appearance (dialog, "open", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "open");
  adw_message_dialog_set_close_response (dialog, "cancel");
  *pasted = (Pasted){ g_object_ref (session), lv_roster_ref (import->roster) };
  g_signal_connect_data (dialog, "response::open", G_CALLBACK (on_open_response), pasted,
                         pasted_free, 0);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
paste_text (LvSession *session, const char *text)
{
  LvImportContext context = { .packs = lv_session_get_packs (session) };
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (GError) error = NULL;
  g_autoptr (LvImport) import = lv_import_bytes (bytes, &context, &error);

  if (import == NULL)
    lv_dialog_tell_error (lv_session_get_window (session), _ ("Could Not Read the Pasted List"),
                          NULL, error);
  else if (import->remarks->len > 0)
    confirm_pasted (session, import);
  else
    open_pasted (session, import->roster);
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (LvSession) session = data;
  GtkWidget *window = lv_session_get_window (session);
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (window == NULL || !gtk_widget_get_realized (window))
    return;
  if (text != NULL && text[strspn (text, " \t\r\n")] != '\0')
    paste_text (session, text);
  else
    lv_dialog_tell (window, _ ("Nothing to Paste"),
                    _ ("Copy a list from a mail, a forum or a spreadsheet first."));
}

static void
paste_list (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (lv_session_get_window (session)), NULL,
                                 on_clipboard_read, g_object_ref (session));
}

static void
save_csv_template (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  g_autoptr (LvPack) pack = dup_current_pack (session);
  g_autoptr (GBytes) csv = lv_export_csv_template (pack);
  g_autofree char *name = lv_file_name_for (_ ("Blank army list"), ".csv");

  lv_dialog_save_bytes (lv_session_get_window (session), _ ("Save a Blank List for Spreadsheets"),
                        name, csv);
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
export_battlescribe (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  lv_dialog_choose (lv_session_get_window (session), LV_CHOOSE_FOLDER,
                    _ ("Choose a Folder for the BattleScribe Data"), NULL, on_folder_chosen,
                    dup_current_pack (session), (GDestroyNotify) lv_pack_unref);
}

void
lv_exchange_actions_install (LvSession *session)
{
  static const GActionEntry entries[] = {
    { "paste-list", paste_list },
    { "save-csv-template", save_csv_template },
    { "export-battlescribe", export_battlescribe },
  };

  lv_session_add_actions (session, LV_NEEDS_NOTHING, entries, G_N_ELEMENTS (entries));
}
