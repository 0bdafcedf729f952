#include "core/io/lv-parallel.h"

/* How far the work may run ahead of a slow item. */
#define WINDOW 256

typedef struct
{
  guint n_items;
  LvWorkFunc work;
  LvDeliverFunc deliver;
  gpointer data;
  GCancellable *cancellable;

  GMutex lock; /* guards the rest */
  GCond room;
  guint n_begun;
  guint n_delivered;
  gboolean delivering;
  gboolean ready[WINDOW];
  gpointer products[WINDOW];
} Run;

/* Called with the lock held. It is let go for each delivery, so that the others can work on. */
static void
deliver_ready (Run *run)
{
  if (run->delivering)
    return;

  run->delivering = TRUE;
  while (run->ready[run->n_delivered % WINDOW])
    {
      guint place = run->n_delivered % WINDOW;

      g_mutex_unlock (&run->lock);
      run->deliver (run->products[place], run->data);
      g_mutex_lock (&run->lock);
      run->ready[place] = FALSE;
      if (run->n_begun - run->n_delivered++ == WINDOW)
        g_cond_broadcast (&run->room);
    }
  run->delivering = FALSE;
}

static gpointer
work_through (gpointer data)
{
  Run *run = data;

  g_mutex_lock (&run->lock);
  while (run->n_begun < run->n_items && !g_cancellable_is_cancelled (run->cancellable))
    {
      guint index = run->n_begun;
      gpointer product;

      if (index - run->n_delivered == WINDOW)
        {
          g_cond_wait (&run->room, &run->lock);
          continue;
        }
      run->n_begun++;
      g_mutex_unlock (&run->lock);
      product = run->work (index, run->data);
      g_mutex_lock (&run->lock);
      run->products[index % WINDOW] = product;
      run->ready[index % WINDOW] = TRUE;
      deliver_ready (run);
    }
  g_mutex_unlock (&run->lock);
  return NULL;
}

void
lv_parallel_run (guint n_items, LvWorkFunc work, LvDeliverFunc deliver, gpointer data,
                 GCancellable *cancellable)
{
  Run run = { n_items, work, deliver, data, cancellable };
  guint n_threads = n_items > 1 ? MIN (n_items, g_get_num_processors ()) : 1;
  g_autoptr (GPtrArray) helpers = g_ptr_array_new ();

  g_mutex_init (&run.lock);
  g_cond_init (&run.room);

  /* The caller is one of the threads, so the work gets done even if no other can be started. */
  for (guint i = 1; i < n_threads; i++)
    {
      GThread *helper = g_thread_try_new ("livret-check", work_through, &run, NULL);

      if (helper != NULL)
        g_ptr_array_add (helpers, helper);
    }
  work_through (&run);
  for (guint i = 0; i < helpers->len; i++)
    g_thread_join (helpers->pdata[i]);

  g_cond_clear (&run.room);
  g_mutex_clear (&run.lock);
}
