#pragma once

#include "core/formats/lv-sample.h"

G_BEGIN_DECLS

/* Web pages and the HTML of mails, as the text that lv-plain-text.h describes. Nothing that a page
 * links to is fetched, and no script is run. */

/* A whole page, or a piece of one. */
gboolean lv_sample_is_html (const LvSample *sample, const char *unused);

char *lv_html_extract (GBytes *bytes, GError **error);

/* The same for HTML that is already UTF-8, whatever it says. */
char *lv_html_to_text (const char *html, GError **error);

G_END_DECLS
