#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Why something could not be read or written. An illegal list is no error: it is a report with
 * findings. A message gives the cause alone; lv_error_describe() adds the file and line. */
typedef enum
{
  LV_ERROR_EMPTY,
  LV_ERROR_MALFORMED,  /* damaged or cut short */
  LV_ERROR_WRONG_KIND, /* sound, but not what was asked for */
  LV_ERROR_INVALID,    /* the right kind, with content that it may not have */
  LV_ERROR_NEWER_FORMAT,
  LV_ERROR_TOO_LARGE, /* past a stated limit */
  LV_ERROR_PACK_MISSING,
  LV_ERROR_CHANGED, /* another program wrote the file since we read it */
  LV_ERROR_IO,
  LV_ERROR_DOUBT, /* a typed list that can be read in more than one way */
} LvErrorCode;

#define LV_ERROR (lv_error_quark ())
GQuark lv_error_quark (void);

/* Sets an LV_ERROR at @line (0 for none). Returns FALSE, so that a caller can return it. */
gboolean lv_fail (GError **error, LvErrorCode code, guint line, const char *format, ...)
    G_GNUC_PRINTF (4, 5);

/* 0 if @error has no line or is of another domain. */
guint lv_error_get_line (const GError *error);

/* The tag of the one finding that an unreadable file gets, such as "malformed". */
const char *lv_error_get_tag (const GError *error);

/* "a.livret, line 4: cause". @file_name may be NULL. */
char *lv_error_describe (const GError *error, const char *file_name);

G_END_DECLS
