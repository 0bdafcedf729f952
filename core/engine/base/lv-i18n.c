#include "core/engine/base/lv-i18n.h"

#include <locale.h>

void
lv_i18n_init (void)
{
  const char *folder = g_getenv ("LIVRET_LOCALEDIR");

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, folder != NULL ? folder : LV_LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  /* GLib 2.74 makes its C locale on first use. Threads that race to do so are left with errno set,
   * and take a sound number for a bad one. */
  g_ascii_strtoll ("0", NULL, 10);
}

int
lv_i18n_choose_language (const char *const *codes, guint n_codes)
{
  const char *locale = setlocale (LC_MESSAGES, NULL);

  /* gettext ignores LANGUAGE in these locales. */
  if (locale == NULL || g_str_equal (locale, "C") || g_str_equal (locale, "POSIX"))
    return -1;
  for (const char *const *name = g_get_language_names ();
       *name != NULL && !g_str_equal (*name, "en"); name++)
    for (guint i = 0; i < n_codes; i++)
      if (g_strcmp0 (codes[i], *name) == 0)
        return (int) i;
  return -1;
}
