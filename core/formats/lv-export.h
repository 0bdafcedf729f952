#pragma once

#include "core/engine/rules/lv-report.h"
#include "core/print/lv-sheet-options.h"

G_BEGIN_DECLS

/* A checked list in each form that it can leave Livret in. Safe to call from several threads. */

/* The first rows of the table in lv-format.c. */
typedef enum
{
  LV_EXPORT_PDF,
  LV_EXPORT_XML,
  LV_EXPORT_TEXT,
  LV_EXPORT_MARKDOWN,
  LV_EXPORT_CSV,
  LV_EXPORT_ROSZ,
  LV_N_EXPORT_FORMATS,
} LvExportFormat;

/* @options may be NULL. An illegal list is exported like any other, and says that it is. */
GBytes *lv_export (const LvReport *report, LvExportFormat format, const LvSheetOptions *options,
                   GError **error);

/* The format that @file_name's extension stands for, or else @otherwise. */
LvExportFormat lv_export_format_guess (const char *file_name, LvExportFormat otherwise);

/* Whether @format holds a whole sheet, and so can be a battle sheet. */
gboolean lv_export_format_is_sheet (LvExportFormat format);

/* Untranslated ("markdown"); for people ("Markdown"); and for file names (".md"). */
const char *lv_export_format_get_key (LvExportFormat format);
const char *lv_export_format_get_label (LvExportFormat format);
const char *lv_export_format_get_extension (LvExportFormat format);

G_END_DECLS
