#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Files that Livret itself would never write. */

/* The text that @pattern stands for, with a NUL after it: "{3:a#}" gives "a0a1a2". */
GBytes *lv_forge_text (const char *pattern);

/* A PDF with @keywords, whose @n_pages all show the drawing @commands. The font is /F. */
GBytes *lv_forge_pdf (const char *keywords, GBytes *commands, guint n_pages);

/* The keywords that carry @list, and a record of its @pages: see lv-page-text.h. */
char *lv_forge_keywords (GBytes *list, const char *pages);

/* A zip of @n_copies of @contents, whose names end with @name. */
GBytes *lv_forge_zip (const char *name, GBytes *contents, guint n_copies);

/* A zip of pairs of a name and contents, which it takes. Each is dated LV_FORGED_ZIP_TIME. */
#define LV_FORGED_ZIP_TIME 1700000000
GBytes *lv_forge_zip_of (const char *name, ...) G_GNUC_NULL_TERMINATED;

/* Office files round the XML of their main files. @styles and @strings may be NULL. */
GBytes *lv_forge_docx (const char *body, const char *styles);
GBytes *lv_forge_xlsx (const char *rows, const char *strings, const char *styles);

/* A flat OpenDocument file whose @kind is "text" or "spreadsheet". */
GBytes *lv_forge_odf (const char *kind, const char *body, const char *styles);

G_END_DECLS
