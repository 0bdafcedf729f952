#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* What a sheet's PDF carries in its Keywords, which cairo can write and viewers keep when they
 * save: two words, "livret-list-1:" and "livret-pages-1:", each followed by gzip in base64. The
 * number is the format's. */

#define LV_EMBEDDED_LIST_FORMAT 1

typedef struct
{
  GBytes *list;      /* a roster file */
  GBytes *page_text; /* see lv-page-text.h; NULL if it is missing or damaged */
} LvEmbeddedList;

char *lv_embedded_list_write (const LvEmbeddedList *self);

/* Whether @keywords, which may be NULL, carry a list at all, even a damaged one. */
gboolean lv_embedded_list_is_in (const char *keywords);

/* Fills @self, which starts as zeroes. @keywords may be NULL. */
gboolean lv_embedded_list_read (LvEmbeddedList *self, const char *keywords, GError **error);

void lv_embedded_list_clear (LvEmbeddedList *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LvEmbeddedList, lv_embedded_list_clear)

G_END_DECLS
