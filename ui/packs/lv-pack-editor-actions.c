#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/xml/lv-pack-xml.h"
#include "core/formats/lv-format.h"
#include "core/io/lv-file.h"
#include "core/packs/lv-pack-diff.h"
#include "core/packs/lv-pack-validate.h"
#include "core/packs/lv-price-table.h"
#include "core/print/lv-army-book.h"
#include "ui/common/lv-dialogs.h"
#include "ui/common/lv-web-export.h"
#include "ui/packs/lv-pack-binding.h"
#include "ui/packs/lv-pack-editor-private.h"
#include "ui/packs/lv-rulebook-window.h"

static gboolean save (LvPackEditor *self, gboolean overwrite);

static void
save_anyway (GtkWidget *editor, gpointer data)
{
  save (LV_PACK_EDITOR (editor), TRUE);
}

static gboolean
save (LvPackEditor *self, gboolean overwrite)
{
  GtkWidget *widget = GTK_WIDGET (self);
  g_autoptr (GError) error = NULL;

  if (!lv_pack_form_flush (self->form))
    return FALSE;
  if (!lv_pack_validate (lv_pack_draft_get_pack (self->draft), NULL))
    {
      lv_pack_editor_show_faults (self);
      return FALSE;
    }
  if (lv_pack_draft_save (self->draft, overwrite, &error))
    {
      g_signal_emit_by_name (self, "saved", lv_pack_draft_get_saved (self->draft));
      return TRUE;
    }

  if (g_error_matches (error, LV_ERROR, LV_ERROR_CHANGED))
    lv_dialog_confirm (widget, _ ("Replace the Installed Pack?"), error->message, _ ("_Replace"),
                       ADW_RESPONSE_DESTRUCTIVE, save_anyway, NULL, NULL);
  else
    lv_dialog_tell_error (widget, _ ("The Pack Was Not Saved"), NULL, error);
  return FALSE;
}

static void
activate_save (GtkWidget *widget, const char *name, GVariant *parameter)
{
  save (LV_PACK_EDITOR (widget), FALSE);
}

void
lv_pack_share (GtkWidget *parent, const LvPack *pack)
{
  g_autoptr (GBytes) bytes = lv_pack_xml_write (pack);
  g_autofree char *name = lv_file_name_for (pack->name, LV_PACK_EXTENSION);

  lv_dialog_save_bytes (parent, _ ("Share Rule Pack"), name, bytes);
}

/* Saving comes first, so that the file has the version and values that its author has. */
static void
activate_share (GtkWidget *widget, const char *name, GVariant *parameter)
{
  LvPackEditor *self = LV_PACK_EDITOR (widget);

  if (save (self, FALSE))
    lv_pack_share (widget, lv_pack_draft_get_saved (self->draft));
}

static void
activate_export_page (GtkWidget *widget, const char *name, GVariant *parameter)
{
  LvPackEditor *self = LV_PACK_EDITOR (widget);

  if (save (self, FALSE))
    lv_web_export_pack (widget, lv_pack_draft_get_saved (self->draft), NULL);
}

static void
activate_undo (GtkWidget *widget, const char *name, GVariant *parameter)
{
  if (lv_pack_form_flush (LV_PACK_EDITOR (widget)->form))
    lv_pack_draft_undo (LV_PACK_EDITOR (widget)->draft);
}

static void
activate_redo (GtkWidget *widget, const char *name, GVariant *parameter)
{
  if (lv_pack_form_flush (LV_PACK_EDITOR (widget)->form))
    lv_pack_draft_redo (LV_PACK_EDITOR (widget)->draft);
}

static void
import_prices (GtkWidget *widget, const char *const *paths, gpointer data)
{
  LvPackDraft *draft = LV_PACK_EDITOR (widget)->draft;
  g_autoptr (LvPack) before = lv_pack_ref (lv_pack_draft_get_pack (draft));
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) table = lv_file_read (paths[0], LV_MAX_PRICE_TABLE_BYTES, &error);
  g_autoptr (GPtrArray) rows = table != NULL ? lv_format_read_table (table, &error) : NULL;
  g_autoptr (LvPack) after = rows != NULL ? lv_price_table_apply (before, rows, &error) : NULL;
  g_autofree char *summary = NULL;

  if (after == NULL)
    {
      lv_dialog_tell_error (widget, _ ("No Price Was Imported"), paths[0], error);
      return;
    }
  summary = lv_pack_diff_summarise (before, after, 8);
  lv_pack_draft_commit (draft, after);
  lv_dialog_tell (widget, _ ("Prices Imported"), summary);
}

static void
activate_import_prices (GtkWidget *widget, const char *name, GVariant *parameter)
{
  lv_pack_form_flush (LV_PACK_EDITOR (widget)->form);
  lv_dialog_choose (widget, LV_CHOOSE_FILE, _ ("Import Prices"), NULL, import_prices, NULL, NULL);
}

static void
activate_export_prices (GtkWidget *widget, const char *name, GVariant *parameter)
{
  const LvPack *pack;
  g_autoptr (GBytes) table = NULL;
  g_autofree char *file_name = NULL;

  lv_pack_form_flush (LV_PACK_EDITOR (widget)->form);
  pack = lv_pack_draft_get_pack (LV_PACK_EDITOR (widget)->draft);
  table = lv_price_table_write (pack);
  file_name = lv_file_name_for (pack->name, ".csv");
  lv_dialog_save_bytes (widget, _ ("Export Prices"), file_name, table);
}

static void
activate_import_rulebook (GtkWidget *widget, const char *name, GVariant *parameter)
{
  LvPackEditor *self = LV_PACK_EDITOR (widget);
  LvPackPath top = lv_pack_path_cut (self->opened, 1);

  lv_pack_form_flush (self->form);

  const LvEntry *army = lv_pack_path_get_record (top) == &lv_army_record
                            ? lv_pack_path_resolve (top, lv_pack_draft_get_pack (self->draft))
                            : NULL;

  lv_rulebook_window_present (GTK_WINDOW (self), self->draft, army != NULL ? army->id : NULL);
}

static void
activate_army_book (GtkWidget *widget, const char *name, GVariant *parameter)
{
  lv_pack_form_flush (LV_PACK_EDITOR (widget)->form);

  const LvPack *pack = lv_pack_draft_get_pack (LV_PACK_EDITOR (widget)->draft);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) pdf = lv_army_book_write (pack, LV_PAPER_DEFAULT, &error);
  g_autofree char *file_name = lv_file_name_for (pack->name, ".pdf");

  if (pdf != NULL)
    lv_dialog_save_bytes (widget, _ ("Army Book"), file_name, pdf);
  else
    lv_dialog_tell_error (widget, _ ("Army Book"), NULL, error);
}

static void
on_close_response (LvPackEditor *self, const char *response, GtkWindow *dialog)
{
  /* GTK 4.8 reaches for a dialog's parent even when that has been finalised first. */
  gtk_window_set_transient_for (dialog, NULL);
  if (g_str_equal (response, "discard") || (g_str_equal (response, "save") && save (self, FALSE)))
    gtk_window_destroy (GTK_WINDOW (self));
}

gboolean
lv_pack_editor_close_request (GtkWindow *window)
{
  LvPackEditor *self = LV_PACK_EDITOR (window);
  AdwMessageDialog *dialog;

  lv_pack_form_flush (self->form);
  if (!lv_pack_draft_is_modified (self->draft))
    return GDK_EVENT_PROPAGATE;

  dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (
      window, _ ("Save the Rule Pack?"), _ ("Changes that are not saved will be lost.")));
  adw_message_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "discard", _ ("_Discard"),
                                    "save", _ ("_Save"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_response_appearance (dialog, "save", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "save");
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_close_response), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
  return GDK_EVENT_STOP;
}

void
lv_pack_editor_update_actions (LvPackEditor *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean has_points = lv_pack_draft_get_pack (self->draft)->has_points;

  gtk_widget_action_set_enabled (widget, "editor.undo", lv_pack_draft_can_undo (self->draft));
  gtk_widget_action_set_enabled (widget, "editor.redo", lv_pack_draft_can_redo (self->draft));
  gtk_widget_action_set_enabled (widget, "editor.import-prices", has_points);
  gtk_widget_action_set_enabled (widget, "editor.export-prices", has_points);
}

void
lv_pack_editor_class_install_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "editor.save", NULL, activate_save);
  gtk_widget_class_install_action (widget_class, "editor.share", NULL, activate_share);
  gtk_widget_class_install_action (widget_class, "editor.export-page", NULL, activate_export_page);
  gtk_widget_class_install_action (widget_class, "editor.import-rulebook", NULL,
                                   activate_import_rulebook);
  gtk_widget_class_install_action (widget_class, "editor.army-book", NULL, activate_army_book);
  gtk_widget_class_install_action (widget_class, "editor.undo", NULL, activate_undo);
  gtk_widget_class_install_action (widget_class, "editor.redo", NULL, activate_redo);
  gtk_widget_class_install_action (widget_class, "editor.import-prices", NULL,
                                   activate_import_prices);
  gtk_widget_class_install_action (widget_class, "editor.export-prices", NULL,
                                   activate_export_prices);
}
