#include "ui/exchange/lv-exchange-actions.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/formats/battlescribe/lv-bs-data.h"
#include "core/formats/lv-writers.h"
#include "core/io/lv-file.h"
#include "ui/common/lv-dialogs.h"
#include "ui/common/lv-web-export.h"
#include "ui/exchange/lv-notes-dialog.h"
#include "ui/exchange/lv-paste-list.h"

/* The open list's pack, or else the first that comes with Livret. */
static LvPack *
dup_current_pack (LvSession *session)
{
  const LvReport *report = lv_session_get_report (session);
  g_autoptr (GPtrArray) packs = report ? NULL : lv_pack_store_list (lv_session_get_packs (session));

  return lv_pack_ref (report ? report->pack : packs->pdata[0]);
}

static void
paste_list (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  lv_paste_list (session);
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

static void
export_page (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  const LvReport *report = lv_session_get_report (session);
  g_autoptr (LvPack) pack = dup_current_pack (session);

  lv_web_export_pack (lv_session_get_window (session), pack, report ? report->roster : NULL);
}

void
lv_exchange_actions_install (LvSession *session)
{
  static const GActionEntry entries[] = {
    { "paste-list", paste_list },
    { "save-csv-template", save_csv_template },
    { "export-battlescribe", export_battlescribe },
    { "export-page", export_page },
  };

  lv_session_add_actions (session, LV_NEEDS_NOTHING, entries, G_N_ELEMENTS (entries));
}
