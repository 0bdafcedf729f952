#include "core/formats/lv-export.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/xml/lv-roster-xml.h"
#include "core/formats/lv-format.h"

GBytes *
lv_export (const LvReport *report, LvExportFormat format, const LvSheetOptions *options,
           GError **error)
{
  g_autoptr (LvReport) shown = NULL;

  g_return_val_if_fail (format < LV_N_EXPORT_FORMATS, NULL);

  if (options != NULL && options->kind != LV_SHEET_SINGLE && format != LV_EXPORT_PDF)
    {
      lv_fail (error, LV_ERROR_INVALID, 0,
               _ ("Tournament sheets, labels and cards come only as PDF."));
      return NULL;
    }
  if (lv_export_format_is_sheet (format))
    {
      g_autoptr (LvSheet) sheet = lv_sheet_new (report, options, error);

      return sheet != NULL ? lv_formats[format].write_sheet (sheet, error) : NULL;
    }
  if (options != NULL && options->battle != NULL)
    {
      lv_fail (error, LV_ERROR_INVALID, 0, _ ("A battle sheet comes only as PDF or XML."));
      return NULL;
    }
  shown = options != NULL && options->for_opponent ? lv_report_dup_for_opponent (report)
                                                   : lv_report_ref (report);
  return lv_formats[format].write (shown, error);
}

LvExportFormat
lv_export_format_guess (const char *file_name, LvExportFormat otherwise)
{
  g_autofree char *lower = g_ascii_strdown (file_name, -1);

  for (LvExportFormat format = 0; format < LV_N_EXPORT_FORMATS; format++)
    if (g_str_has_suffix (lower, lv_formats[format].extension))
      return format;

  /* An XML export is a roster file. */
  return g_str_has_suffix (lower, LV_ROSTER_EXTENSION) ? LV_EXPORT_XML : otherwise;
}

gboolean
lv_export_format_is_sheet (LvExportFormat format)
{
  return lv_formats[format].write_sheet != NULL;
}

const char *
lv_export_format_get_key (LvExportFormat format)
{
  return lv_formats[format].id;
}

const char *
lv_export_format_get_label (LvExportFormat format)
{
  return _ (lv_formats[format].label);
}

const char *
lv_export_format_get_extension (LvExportFormat format)
{
  return lv_formats[format].extension;
}
