#include "ui/sheet/lv-sheet-actions.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/rules/lv-labels.h"
#include "core/formats/lv-export.h"
#include "core/io/lv-file.h"
#include "ui/common/lv-dialogs.h"
#include "ui/sheet/lv-printing.h"
#include "ui/sheet/lv-sheet-choices.h"

/* What was asked for, as it stood when the file chooser opened. */
typedef struct
{
  LvDocument *document;
  LvReport *report;
  LvExportFormat format;
  LvSheetOptions options; /* its battle is lent by the report */
  char *own_path;
} Export;

static void
export_free (gpointer data)
{
  Export *export = data;

  g_object_unref (export->document);
  lv_report_unref (export->report);
  g_free (export->own_path);
  g_free (export);
}

/* The choice of a battle means nothing to a format that is only a list, nor that of a kind to any
 * but PDF. */
static LvSheetOptions
fit_options (LvSheetOptions options, LvExportFormat format)
{
  if (!lv_export_format_is_sheet (format))
    options.battle = NULL;
  if (format != LV_EXPORT_PDF)
    options.kind = LV_SHEET_SINGLE;
  return options;
}

static void
on_export_chosen (GtkWidget *window, const char *const *paths, gpointer data)
{
  const Export *export = data;
  const char *path = paths[0];
  LvExportFormat format = lv_export_format_guess (path, export->format);
  LvSheetOptions options = fit_options (export->options, format);
  g_autofree char *name = lv_dialog_dup_file_name (path);
  g_autofree char *done = g_strdup_printf (_ ("Exported “%s”"), name);
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GError) error = NULL;

  if (lv_file_is_same (path, export->own_path))
    {
      lv_dialog_tell (
          window, _ ("Could Not Export"),
          _ ("That file is the list itself, and an export would replace it. Choose another name."));
      return;
    }

  bytes = lv_export (export->report, format, &options, &error);
  if (bytes != NULL && lv_file_write (path, bytes, &error))
    {
      lv_document_note_output (export->document, export->report->roster, LV_OUTPUT_EXPORTED);
      lv_dialog_toast_file (window, done, path);
    }
  else
    lv_dialog_tell_error (window, _ ("Could Not Export"), path, error);
}

/* Says which copy it is, so that a player does not send the wrong one. */
static char *
suggest_name (const Export *export)
{
  const LvReport *report = export->report;
  LvSheetOptions options = fit_options (export->options, export->format);
  g_autoptr (GString) name = g_string_new (lv_label_get_list_name (report->roster));

  if (options.battle != NULL)
    g_string_append_printf (
        name, " - %s",
        lv_pack_name (report->pack, lv_report_get_battle (report, options.battle)->rule));
  if (options.kind != LV_SHEET_SINGLE)
    g_string_append_printf (name, " - %s", lv_sheet_kind_get_label (options.kind));
  if (options.for_opponent)
    g_string_append_printf (name, " - %s", C_ ("file name", "for opponent"));
  return lv_file_name_for (name->str, lv_export_format_get_extension (export->format));
}

static void
start_export (LvSession *session, LvExportFormat format)
{
  LvDocument *document = lv_session_get_document (session);
  Export *export = g_new (Export, 1);
  g_autofree char *name = NULL;

  *export =
      (Export){ g_object_ref (document), lv_report_ref (lv_document_get_report (document)), format,
                lv_sheet_choices_get (session), g_strdup (lv_document_get_path (document)) };
  name = suggest_name (export);
  lv_dialog_choose (lv_session_get_window (session), LV_CHOOSE_SAVE, _ ("Export"), name,
                    on_export_chosen, export, export_free);
}

static void
activate_export (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  start_export (session, LV_EXPORT_PDF);
}

static void
activate_export_as (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  for (LvExportFormat format = 0; format < LV_N_EXPORT_FORMATS; format++)
    if (g_str_equal (g_variant_get_string (parameter, NULL), lv_export_format_get_key (format)))
      start_export (session, format);
}

static void
copy (LvSession *session, LvExportFormat format, const char *done)
{
  LvDocument *document = lv_session_get_document (session);
  LvSheetOptions options = fit_options (lv_sheet_choices_get (session), format);
  g_autoptr (GBytes) bytes = lv_export (lv_document_get_report (document), format, &options, NULL);
  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  gdk_clipboard_set_text (gtk_widget_get_clipboard (lv_session_get_window (session)), text);
  lv_document_note_output (document, lv_document_get_roster (document), LV_OUTPUT_EXPORTED);
  lv_session_toast (session, done);
}

static void
activate_copy_text (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  copy (session, LV_EXPORT_TEXT, _ ("Copied the list as plain text"));
}

static void
activate_copy_markdown (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  copy (session, LV_EXPORT_MARKDOWN, _ ("Copied the list as Markdown"));
}

static void
activate_print (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  lv_print (session);
}

void
lv_sheet_actions_install (LvSession *session)
{
  static const GActionEntry entries[] = {
    { "print", activate_print },
    { "export", activate_export },
    { "export-as", activate_export_as, "s" },
    { "copy-text", activate_copy_text },
    { "copy-markdown", activate_copy_markdown },
  };

  lv_sheet_choices_install (session);
  lv_session_add_actions (session, LV_NEEDS_REPORT, entries, G_N_ELEMENTS (entries));
}
