#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A message as mail programs save it (.eml): just enough of MIME to find its text and its files. */

typedef struct
{
  char *name; /* of an attachment; NULL for the message's own text, which is then UTF-8 */
  GBytes *contents;
} LvMailPart;

gboolean lv_mail_sniff (GBytes *bytes);

/* The parts (LvMailPart) of a mail, decoded. Its HTML is left out, since that repeats its text. */
GPtrArray *lv_mail_split (GBytes *bytes, GError **error);

/* The text of those @parts that are no attachments. */
GBytes *lv_mail_join_text (const GPtrArray *parts);

G_END_DECLS
