#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* What a sheet's PDF carries in its Keywords, which cairo can write and viewers keep when they
 * save: two words, "livret-list-1:" and "livret-pages-1:", each followed by gzip in base64. The
 * number is the format's. */

#define LV_ENCLOSURE_FORMAT 1

typedef struct
{
  GBytes *list;       /* a roster file */
  GBytes *transcript; /* see lv-transcript.h; NULL if it is missing or damaged */
} LvEnclosure;

char *lv_enclosure_write (const LvEnclosure *self);

/* Fills @self, which starts as zeroes. @keywords may be NULL. */
gboolean lv_enclosure_read (LvEnclosure *self, const char *keywords, GError **error);

void lv_enclosure_clear (LvEnclosure *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LvEnclosure, lv_enclosure_clear)

G_END_DECLS
