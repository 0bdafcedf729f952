#include "core/io/lv-metered-stream.h"

#include <time.h>

/* Poppler reads a GMemoryInputStream afresh each time, where it would cache any other stream. */
struct _LvMeteredStream
{
  GMemoryInputStream parent_instance;

  gint64 deadline;
  gboolean ran_out;
};

G_DEFINE_FINAL_TYPE (LvMeteredStream, lv_metered_stream, G_TYPE_MEMORY_INPUT_STREAM)

/* The thread's own time where there is such a clock, so that a busy computer changes nothing. */
static gint64
get_time (void)
{
#ifdef CLOCK_THREAD_CPUTIME_ID
  struct timespec now;

  if (clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now) == 0)
    return (gint64) now.tv_sec * G_USEC_PER_SEC + now.tv_nsec / 1000;
#endif
  return g_get_monotonic_time ();
}

static gssize
read_metered (GInputStream *stream, void *buffer, gsize count, GCancellable *cancellable,
              GError **error)
{
  LvMeteredStream *self = LV_METERED_STREAM (stream);

  self->ran_out = self->ran_out || get_time () > self->deadline;
  if (self->ran_out)
    return 0;
  return G_INPUT_STREAM_CLASS (lv_metered_stream_parent_class)
      ->read_fn (stream, buffer, count, cancellable, error);
}

static void
lv_metered_stream_class_init (LvMeteredStreamClass *klass)
{
  G_INPUT_STREAM_CLASS (klass)->read_fn = read_metered;
}

static void
lv_metered_stream_init (LvMeteredStream *self)
{
}

LvMeteredStream *
lv_metered_stream_new (GBytes *bytes, GTimeSpan allowance)
{
  LvMeteredStream *self = g_object_new (LV_TYPE_METERED_STREAM, NULL);

  g_memory_input_stream_add_bytes (G_MEMORY_INPUT_STREAM (self), bytes);
  self->deadline = get_time () + allowance;
  return self;
}

void
lv_metered_stream_allow (LvMeteredStream *self, GTimeSpan more)
{
  self->deadline += more;
}

gboolean
lv_metered_stream_ran_out (LvMeteredStream *self)
{
  return self->ran_out;
}
