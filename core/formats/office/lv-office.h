#pragma once

#include "core/formats/lv-markup.h"
#include "core/formats/lv-plain-text.h"
#include "core/io/lv-zip.h"

G_BEGIN_DECLS

/* Office documents, as the text that lv-plain-text.h describes. Hidden worksheets, hidden text and
 * tracked deletions are left out. Comments and footnotes come last. */

char *lv_docx_extract (GBytes *bytes, GError **error);
char *lv_xlsx_extract (GBytes *bytes, GError **error);

/* An OpenDocument text or spreadsheet, zipped or flat. */
char *lv_odf_extract (GBytes *bytes, GError **error);

/* What their readers share. */

/* Of the XML that is read from a document's zip. Pictures do not count. */
#define LV_MAX_OFFICE_BYTES (12 * LV_MIB)
#define LV_MAX_OFFICE_FILE_BYTES (4 * LV_MIB)

/* The files (LvZipEntry) in a document, with the contents of those that are @wanted. */
GPtrArray *lv_office_unzip (GBytes *bytes, LvZipFilter wanted, GError **error);

/* Blind to case. NULL if there is none. */
const LvZipEntry *lv_office_find (const GPtrArray *files, const char *name);

/* A @file that is NULL is missing, and so the document is damaged. */
xmlDoc *lv_office_parse (const LvZipEntry *file, GError **error);

/* Returns FALSE. */
gboolean lv_office_fail_damaged (GError **error);

/* Adds a stored number as a spreadsheet shows it: 40, not 39.999999999999993 or 4E1. */
void lv_office_add_number (LvPlainText *text, const char *number, gboolean struck);

typedef enum
{
  LV_STYLE_STRUCK,
  LV_STYLE_HIDDEN,
  LV_STYLE_LIST_DEPTH, /* 0 outside a list */
  LV_N_STYLE_PROPERTIES,
} LvStyleProperty;

#define LV_STYLE_UNSET (-1)

/* Named styles, each of which takes what it leaves unset from its parent. */
GHashTable *lv_styles_new (void);
void lv_styles_add (GHashTable *styles, const char *name, const char *parent,
                    const int values[LV_N_STYLE_PROPERTIES]);

/* @name may be NULL. */
int lv_styles_get (GHashTable *styles, const char *name, LvStyleProperty property, int fallback);

G_END_DECLS
