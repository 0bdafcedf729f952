#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Bytes that come to an early end once their reader has used its allowance of processor time.
 *
 * A few kilobytes of PDF can unpack to gigabytes, or draw themselves without end, and poppler
 * cannot be cancelled, nor can a parser of HTML. But each reads the file as it goes, and stops when
 * the file does. Use the stream on the thread that made it. */

#define LV_TYPE_METERED_STREAM (lv_metered_stream_get_type ())
G_DECLARE_FINAL_TYPE (LvMeteredStream, lv_metered_stream, LV, METERED_STREAM, GMemoryInputStream)

LvMeteredStream *lv_metered_stream_new (GBytes *bytes, GTimeSpan allowance);
void lv_metered_stream_allow (LvMeteredStream *self, GTimeSpan more);

/* Whether a read has been cut short, so that nothing made of it can be trusted. */
gboolean lv_metered_stream_ran_out (LvMeteredStream *self);

G_END_DECLS
