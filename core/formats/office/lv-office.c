#include "core/formats/office/lv-office.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"

#include <string.h>

/* Styles can name one another in a circle. */
#define MAX_STYLE_DEPTH 16
#define MAX_STYLE_NAME_BYTES 256

gboolean
lv_office_fail_damaged (GError **error)
{
  return lv_fail (error, LV_ERROR_MALFORMED, 0,
                  _ ("This document is damaged, or locked with a password. Save it again without "
                     "one."));
}

/* What is wrong with the zip or the XML inside a document would mean nothing to its author. */
static void
fail_because (const GError *cause, GError **error)
{
  if (g_error_matches (cause, LV_ERROR, LV_ERROR_TOO_LARGE))
    lv_plain_text_fail_too_large (error);
  else
    lv_office_fail_damaged (error);
}

GPtrArray *
lv_office_unzip (GBytes *bytes, LvZipFilter wanted, GError **error)
{
  LvZipBudget budget = { LV_MAX_OFFICE_BYTES, LV_MAX_ZIP_ENTRIES };
  g_autoptr (GError) cause = NULL;
  GPtrArray *files = lv_zip_read (bytes, wanted, &budget, &cause);

  if (files == NULL)
    fail_because (cause, error);
  return files;
}

const LvZipEntry *
lv_office_find (const GPtrArray *files, const char *name)
{
  for (guint i = 0; i < files->len; i++)
    if (g_ascii_strcasecmp (((const LvZipEntry *) files->pdata[i])->name, name) == 0)
      return files->pdata[i];
  return NULL;
}

xmlDoc *
lv_office_parse (const LvZipEntry *file, GError **error)
{
  g_autoptr (GError) cause = NULL;
  xmlDoc *doc = NULL;

  if (file == NULL || file->contents == NULL)
    lv_office_fail_damaged (error);
  else if (g_bytes_get_size (file->contents) > LV_MAX_OFFICE_FILE_BYTES)
    lv_plain_text_fail_too_large (error);
  else if ((doc = lv_xml_parse (file->contents, &cause)) == NULL)
    fail_because (cause, error);
  return doc;
}

void
lv_office_add_number (LvPlainText *text, const char *number, gboolean struck)
{
  char shown[G_ASCII_DTOSTR_BUF_SIZE];
  char *end;
  double value = g_ascii_strtod (number, &end);

  if (end > number && *end == '\0')
    number = g_ascii_formatd (shown, sizeof shown, "%.15g", value);
  lv_plain_text_add (text, number, struck);
}

typedef struct
{
  char *parent;
  int values[LV_N_STYLE_PROPERTIES];
} Style;

static void
style_free (gpointer data)
{
  g_free (((Style *) data)->parent);
  g_free (data);
}

GHashTable *
lv_styles_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, style_free);
}

void
lv_styles_add (GHashTable *styles, const char *name, const char *parent,
               const int values[LV_N_STYLE_PROPERTIES])
{
  Style *style;

  if (name == NULL)
    return;
  style = g_new (Style, 1);
  style->parent = g_strndup (parent, MAX_STYLE_NAME_BYTES);
  memcpy (style->values, values, sizeof style->values);
  g_hash_table_insert (styles, g_strdup (name), style);
}

int
lv_styles_get (GHashTable *styles, const char *name, LvStyleProperty property, int fallback)
{
  for (guint i = 0; i < MAX_STYLE_DEPTH && name != NULL; i++)
    {
      const Style *style = g_hash_table_lookup (styles, name);

      if (style != NULL && style->values[property] != LV_STYLE_UNSET)
        return style->values[property];
      name = style != NULL ? style->parent : NULL;
    }
  return fallback;
}
