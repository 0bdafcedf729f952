#include "core/io/lv-parallel.h"

/* Items go to the pool in batches, since waking a thread costs about as much as checking a list. */
#define MAX_BATCH 32

/* How far the work may run ahead of a slow item. */
#define BATCHES_PER_THREAD 4

typedef struct
{
  guint first;
  guint n_items;
  guint n_outputs; /* fewer than n_items if cancelled */
  gpointer outputs[MAX_BATCH];
  gboolean finished;
} Batch;

typedef struct
{
  LvWorkFunc work;
  gpointer data;
  GCancellable *cancellable;
  GAsyncQueue *finished; /* Batch */
} Run;

static void
run_batch (gpointer data, gpointer user_data)
{
  Batch *batch = data;
  const Run *run = user_data;

  for (; batch->n_outputs < batch->n_items && !g_cancellable_is_cancelled (run->cancellable);
       batch->n_outputs++)
    batch->outputs[batch->n_outputs] = run->work (batch->first + batch->n_outputs, run->data);
  g_async_queue_push (run->finished, batch);
}

/* NULL if one thread is enough, or no other can be started. */
static GThreadPool *
pool_new (Run *run, guint n_threads)
{
  g_autoptr (GError) error = NULL;
  GThreadPool *pool =
      n_threads > 1 ? g_thread_pool_new (run_batch, run, (int) n_threads, TRUE, &error) : NULL;

  if (pool == NULL || error == NULL)
    return pool;
  g_thread_pool_free (pool, TRUE, TRUE);
  return NULL;
}

void
lv_parallel_run (guint n_items, LvWorkFunc work, LvDeliverFunc deliver, gpointer data,
                 GCancellable *cancellable)
{
  g_autoptr (GAsyncQueue) finished = g_async_queue_new ();
  Run run = { work, data, cancellable, finished };
  guint n_threads = n_items > 1 ? MIN (n_items, g_get_num_processors ()) : 1;
  guint max_pending = n_threads * BATCHES_PER_THREAD;
  guint batch_size = CLAMP (n_items / (max_pending * 8), 1, MAX_BATCH);
  GThreadPool *pool = pool_new (&run, n_threads);
  GQueue pending = G_QUEUE_INIT;

  for (guint next = 0;;)
    {
      while (next < n_items && pending.length < (pool != NULL ? max_pending : 1)
             && !g_cancellable_is_cancelled (cancellable))
        {
          Batch *batch = g_new (Batch, 1);

          *batch = (Batch){ next, MIN (batch_size, n_items - next) };
          next += batch->n_items;
          g_queue_push_tail (&pending, batch);
          if (pool != NULL)
            g_thread_pool_push (pool, batch, NULL);
          else
            run_batch (batch, &run);
        }

      g_autofree Batch *oldest = g_queue_pop_head (&pending);

      if (oldest == NULL)
        break;
      while (!oldest->finished)
        ((Batch *) g_async_queue_pop (finished))->finished = TRUE;
      for (guint i = 0; i < oldest->n_outputs; i++)
        deliver (oldest->outputs[i], data);
    }
  if (pool != NULL)
    g_thread_pool_free (pool, FALSE, TRUE);
}
