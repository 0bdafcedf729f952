#pragma once

#include "config.h"

#include <glib/gi18n-lib.h>

G_BEGIN_DECLS

/* Whole sentences with a count in them. */
#define LV_N(singular, plural, n) g_dngettext (GETTEXT_PACKAGE, singular, plural, (gulong) (n))

/* Adopts the user's locale. LIVRET_LOCALEDIR points an uninstalled build at its catalogues. */
void lv_i18n_init (void);

/* The index among @codes ("fr") of the language that gettext speaks, so that a page is in one
 * language; -1 for English, or if none fits. */
int lv_i18n_choose_language (const char *const *codes, guint n_codes);

G_END_DECLS
