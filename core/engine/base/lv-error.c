#include "core/engine/base/lv-error.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"

typedef struct
{
  guint line;
} LvErrorPrivate;

static void
lv_error_private_init (LvErrorPrivate *priv)
{
  priv->line = 0;
}

static void
lv_error_private_copy (const LvErrorPrivate *source, LvErrorPrivate *target)
{
  *target = *source;
}

static void
lv_error_private_clear (LvErrorPrivate *priv)
{
}

G_DEFINE_EXTENDED_ERROR (LvError, lv_error)

gboolean
lv_fail (GError **error, LvErrorCode code, guint line, const char *format, ...)
{
  if (error == NULL)
    return FALSE;

  va_list args;
  va_start (args, format);
  GError *made = g_error_new_valist (LV_ERROR, code, format, args);
  va_end (args);

  lv_error_get_private (made)->line = line;
  g_propagate_error (error, made);
  return FALSE;
}

guint
lv_error_get_line (const GError *error)
{
  return error->domain == LV_ERROR ? lv_error_get_private (error)->line : 0;
}

const char *
lv_error_get_tag (const GError *error)
{
  static const char *const tags[] = {
    [LV_ERROR_EMPTY] = "empty-file",
    [LV_ERROR_MALFORMED] = "malformed",
    [LV_ERROR_WRONG_KIND] = "not-a-list",
    [LV_ERROR_INVALID] = "invalid",
    [LV_ERROR_NEWER_FORMAT] = "newer-format",
    [LV_ERROR_TOO_LARGE] = "too-large",
    [LV_ERROR_PACK_MISSING] = "pack-missing",
    [LV_ERROR_CHANGED] = "changed",
    [LV_ERROR_IO] = "cannot-read",
    [LV_ERROR_DOUBT] = "doubt",
  };

  return tags[error->domain == LV_ERROR ? error->code : LV_ERROR_IO];
}

char *
lv_error_describe (const GError *error, const char *file_name)
{
  /* A cause may quote the file, and a file's name may be any bytes. */
  g_autofree char *cause = lv_text_clean_paragraphs (error->message);
  g_autofree char *name = lv_text_clean_line (file_name);
  const char *text = cause != NULL ? cause : "";
  guint line = lv_error_get_line (error);

  if (name != NULL && line > 0)
    return g_strdup_printf (_ ("%s, line %u: %s"), name, line, text);
  if (name != NULL)
    /* Translators: a file's name, and what is wrong with it */
    return g_strdup_printf (C_ ("file and cause", "%s: %s"), name, text);
  if (line > 0)
    return g_strdup_printf (_ ("Line %u: %s"), line, text);
  return g_strdup (text);
}
