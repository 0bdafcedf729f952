#include "core/io/lv-file-names.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"

#include <string.h>

/* In lower case. The first that matches decides. */
static const struct
{
  const char *prefix;
  const char *suffix; /* NULL if the prefix is the whole name */
  LvNameKind kind;
} names[] = {
  { "._", "", LV_NAME_LITTER }, /* macOS's attributes of another file */

  { "", ".crdownload", LV_NAME_PARTIAL }, /* Chrome, Edge */
  { "", ".part", LV_NAME_PARTIAL },       /* Firefox, KDE */
  { "", ".download", LV_NAME_PARTIAL },   /* Safari; a folder */
  { "", ".opdownload", LV_NAME_PARTIAL }, /* Opera */
  { "", ".partial", LV_NAME_PARTIAL },    /* Internet Explorer, rclone */
  { "", ".filepart", LV_NAME_PARTIAL },   /* WinSCP */
  { "", ".!sync", LV_NAME_PARTIAL },      /* Resilio */
  { "~syncthing~", ".tmp", LV_NAME_PARTIAL },
  { ".syncthing.", ".tmp", LV_NAME_PARTIAL },

  { ".", ".icloud", LV_NAME_PLACEHOLDER },
  { "", ".nextcloud", LV_NAME_PLACEHOLDER },
  { "", ".owncloud", LV_NAME_PLACEHOLDER },
  { "", ".rsls", LV_NAME_PLACEHOLDER }, /* Resilio */

  { ".", "", LV_NAME_LITTER },
  { "~$", "", LV_NAME_LITTER },
  { "~", ".tmp", LV_NAME_LITTER },
  { "", "~", LV_NAME_LITTER },
  { "", ":zone.identifier", LV_NAME_LITTER },
  { "__macosx", NULL, LV_NAME_LITTER },
  { "thumbs.db", NULL, LV_NAME_LITTER },
  { "ehthumbs.db", NULL, LV_NAME_LITTER },
  { "desktop.ini", NULL, LV_NAME_LITTER },
  { "icon\r", NULL, LV_NAME_LITTER },
  { "table_of_contents", NULL, LV_NAME_LITTER }, /* beside Apple Mail's mailbox */
  { "$recycle.bin", NULL, LV_NAME_LITTER },
  { "system volume information", NULL, LV_NAME_LITTER },
};

/* Nextcloud and ownCloud download "list.txt" as ".list.txt.~4e2a1f". */
static gboolean
is_nextcloud_download (const char *name)
{
  const char *mark = name[0] == '.' ? g_strrstr (name + 1, ".~") : NULL;

  return mark != NULL && mark[2] != '\0' && mark[2 + strspn (mark + 2, "0123456789abcdef")] == '\0';
}

LvNameKind
lv_file_name_get_kind (const char *name)
{
  g_autofree char *lower = g_ascii_strdown (name, -1);

  if (is_nextcloud_download (lower))
    return LV_NAME_PARTIAL;
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    if (names[i].suffix == NULL ? g_str_equal (lower, names[i].prefix)
                                : g_str_has_prefix (lower, names[i].prefix)
                                      && g_str_has_suffix (lower, names[i].suffix))
      return names[i].kind;
  return LV_NAME_ORDINARY;
}

gboolean
lv_file_name_check_complete (const char *name, GError **error)
{
  LvNameKind kind = lv_file_name_get_kind (name);

  if (kind == LV_NAME_PARTIAL)
    return lv_fail (error, LV_ERROR_IO, 0,
                    _ ("This file has not finished downloading. Wait until it has, or download it "
                       "again."));
  if (kind == LV_NAME_PLACEHOLDER)
    return lv_fail (error, LV_ERROR_IO, 0,
                    _ ("This is a placeholder for a file that is still in the cloud. Download the "
                       "file to this computer first."));
  return TRUE;
}

char *
lv_file_name_add_extension (const char *path, const char *like)
{
  /* "St.Cyr" and "Corps v1.2" have none. */
  gboolean has_one =
      g_regex_match_simple ("\\.([a-z][a-z0-9-]*|[A-Z][A-Z0-9-]*)$", path, G_REGEX_RAW, 0);

  return g_strconcat (path, has_one ? NULL : strrchr (like, '.'), NULL);
}
