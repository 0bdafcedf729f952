#include "core/print/lv-page-text.h"

#include <math.h>

GBytes *
lv_page_text_write (const GPtrArray *pages, GBytes *list)
{
  g_autofree char *digest = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, list);
  GString *page_text = g_string_new (digest);

  for (guint p = 0; p < pages->len; p++)
    {
      const LvPage *page = pages->pdata[p];

      g_string_append (page_text, "\npage");
      for (guint i = 0; i < page->marks->len; i++)
        {
          const LvMark *mark = &g_array_index (page->marks, LvMark, i);
          LvBox box = lv_page_locate (page, mark);
          g_autofree char *text = NULL;

          if (mark->kind != LV_MARK_TEXT)
            continue;
          text = lv_line_dup_text (mark->line);
          g_string_append_printf (page_text, "\n%ld %ld %ld %ld %c %s", lround (10 * box.x),
                                  lround (10 * box.y), lround (10 * (box.x + box.width)),
                                  lround (10 * (box.y + box.height)),
                                  lv_line_is_left_to_right (mark->line) ? '>' : '?', text);
        }
    }
  return g_string_free_to_bytes (page_text);
}
