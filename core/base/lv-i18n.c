#include "core/base/lv-i18n.h"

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
