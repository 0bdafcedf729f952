#pragma once

#include "core/formats/lv-container.h"
#include "core/formats/lv-sample.h"

G_BEGIN_DECLS

/* Saved mails (.eml, .emlx) and mailboxes (mbox).
 *
 * A mail gives one member for each list in its text or attachments, and for each attachment that
 * cannot be read and so may be one. Its subject and covering text are their note. Pictures count
 * only in a mail that has no list. A mail with none of these gives its text, so that every mail
 * gives something. */

gboolean lv_sample_is_mail (const LvSample *sample, const char *unused);
gboolean lv_unpack_mail (GBytes *bytes, LvUnpacking *unpacking, GError **error);

G_END_DECLS
