#include "core/formats/lv-export.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/xml/lv-roster-xml.h"
#include "core/formats/lv-writers.h"
#include "core/print/lv-pdf-write.h"
#include "core/print/lv-sheet-xml.h"

#include <gio/gio.h>

static const struct
{
  const char *key;
  const char *label;
  const char *extension;
} formats[LV_N_EXPORT_FORMATS] = {
  [LV_EXPORT_PDF] = { "pdf", N_ ("PDF"), ".pdf" },
  [LV_EXPORT_XML] = { "xml", N_ ("XML"), ".xml" },
  [LV_EXPORT_TEXT] = { "text", N_ ("Plain Text"), ".txt" },
  [LV_EXPORT_MARKDOWN] = { "markdown", N_ ("Markdown"), ".md" },
  [LV_EXPORT_CSV] = { "csv", N_ ("Spreadsheet (CSV)"), ".csv" },
  [LV_EXPORT_ROSZ] = { "rosz", N_ ("BattleScribe Roster"), ".rosz" },
};

static GBytes *
export_sheet (const LvReport *report, LvExportFormat format, const LvSheetOptions *options,
              GError **error)
{
  g_autoptr (LvSheet) sheet = lv_sheet_new (report, options, error);

  if (sheet == NULL)
    return NULL;
  return format == LV_EXPORT_PDF ? lv_pdf_write_sheet (sheet, error)
                                 : lv_sheet_xml_write (sheet, error);
}

GBytes *
lv_export (const LvReport *report, LvExportFormat format, const LvSheetOptions *options,
           GError **error)
{
  g_autoptr (LvReport) shown = NULL;

  g_return_val_if_fail (format < LV_N_EXPORT_FORMATS, NULL);

  if (lv_export_format_is_sheet (format))
    return export_sheet (report, format, options, error);

  if (options != NULL && options->battle != NULL)
    {
      lv_fail (error, LV_ERROR_INVALID, 0, _ ("A battle sheet comes only as PDF or XML."));
      return NULL;
    }

  shown = options != NULL && options->for_opponent ? lv_report_dup_for_opponent (report)
                                                   : lv_report_ref (report);
  if (format == LV_EXPORT_TEXT)
    return lv_export_text (shown);
  if (format == LV_EXPORT_MARKDOWN)
    return lv_export_markdown (shown);
  if (format == LV_EXPORT_CSV)
    return lv_export_csv (shown);
  return lv_export_rosz (shown, error);
}

LvExportFormat
lv_export_format_guess (const char *file_name, LvExportFormat otherwise)
{
  g_autofree char *lower = g_ascii_strdown (file_name, -1);

  for (LvExportFormat format = 0; format < LV_N_EXPORT_FORMATS; format++)
    if (g_str_has_suffix (lower, formats[format].extension))
      return format;

  /* An XML export is a roster file. */
  return g_str_has_suffix (lower, LV_ROSTER_EXTENSION) ? LV_EXPORT_XML : otherwise;
}

gboolean
lv_export_format_is_sheet (LvExportFormat format)
{
  return format == LV_EXPORT_PDF || format == LV_EXPORT_XML;
}

const char *
lv_export_format_get_key (LvExportFormat format)
{
  return formats[format].key;
}

const char *
lv_export_format_get_label (LvExportFormat format)
{
  return _ (formats[format].label);
}

const char *
lv_export_format_get_extension (LvExportFormat format)
{
  return formats[format].extension;
}
