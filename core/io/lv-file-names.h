#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* What the name alone says of a file in a folder that browsers and sync tools write to. */
typedef enum
{
  LV_NAME_ORDINARY,
  LV_NAME_LITTER,      /* hidden, or left by a system or an editor: pass over it */
  LV_NAME_PARTIAL,     /* still being downloaded or synced */
  LV_NAME_PLACEHOLDER, /* stands for a file that is only in the cloud */
} LvNameKind;

/* @name has no folder in it. */
LvNameKind lv_file_name_get_kind (const char *name);

/* Fails with LV_ERROR_IO for a partial file or a placeholder, and says which it is and what to do.
 * Such a file must be neither read nor passed over in silence. */
gboolean lv_file_name_check_complete (const char *name, GError **error);

/* @path, with the extension of the name @like if it has none of its own. */
char *lv_file_name_add_extension (const char *path, const char *like);

G_END_DECLS
