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
}
