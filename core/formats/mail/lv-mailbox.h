#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Finds the mails in a file, and measures them before GMime is given any. */

/* For each mail, with those that it forwards. */
#define LV_MAX_MAIL_PARTS 1000
#define LV_MAX_MAIL_HEADERS 10000
#define LV_MAX_MAIL_HEADER_BYTES 32768 /* of one */
#define LV_MAX_MAIL_HEADERS_BYTES 524288

/* Whether a file that begins with @head is a mail or a mailbox, and not a typed list whose first
 * lines merely have colons. */
gboolean lv_mailbox_sniff (GBytes *head);

/* The mails (GBytes) in such a file; but no more than @most + 1. */
GPtrArray *lv_mailbox_split (GBytes *bytes, guint most);

gboolean lv_mail_check_limits (GBytes *mail, GError **error);

G_END_DECLS
