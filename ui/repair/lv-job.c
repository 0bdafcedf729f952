#include "ui/repair/lv-job.h"

typedef struct
{
  LvJob job;
  LvJobWork work;
  LvJobDone done;
  gpointer owner;
  guint turn;
} Errand;

static void
errand_free (gpointer data)
{
  LvJob *job = &((Errand *) data)->job;

  g_clear_pointer (&job->results, g_ptr_array_unref);
  g_clear_error (&job->error);
  g_object_unref (job->cancellable);
  lv_report_unref (job->report);
  g_free (data);
}

static gboolean
deliver (gpointer data)
{
  Errand *errand = data;

  if (!g_cancellable_is_cancelled (errand->job.cancellable))
    errand->done (errand->owner, &errand->job);
  return G_SOURCE_REMOVE;
}

static void
run (gpointer data, gpointer unused)
{
  Errand *errand = data;

  if (!g_cancellable_is_cancelled (errand->job.cancellable))
    errand->work (&errand->job);
  g_idle_add_full (G_PRIORITY_DEFAULT_IDLE, deliver, errand, errand_free);
}

/* A dialog, which the player is waiting for, goes before the findings' repairs. */
static int
compare_errands (gconstpointer first, gconstpointer second, gpointer unused)
{
  const Errand *a = first;
  const Errand *b = second;

  if ((a->job.finding == NULL) != (b->job.finding == NULL))
    return a->job.finding == NULL ? -1 : 1;
  return (a->turn > b->turn) - (a->turn < b->turn);
}

void
lv_job_start (GCancellable **slot, const LvReport *report, const LvFinding *finding, LvJobWork work,
              LvJobDone done, gpointer owner)
{
  static GThreadPool *pool;
  static guint turns;
  Errand *errand = g_new0 (Errand, 1);

  if (pool == NULL)
    {
      pool = g_thread_pool_new (run, NULL, 1, FALSE, NULL);
      g_thread_pool_set_sort_function (pool, compare_errands, NULL);
    }

  lv_job_cancel (slot);
  *slot = g_cancellable_new ();
  *errand = (Errand){
    { lv_report_ref (report), finding, g_object_ref (*slot) }, work, done, owner, turns++
  };
  g_thread_pool_push (pool, errand, NULL);
}

void
lv_job_cancel (GCancellable **slot)
{
  g_cancellable_cancel (*slot);
  g_clear_object (slot);
}
