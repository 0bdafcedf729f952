/* Work on other threads. */

#include "core/io/lv-parallel.h"
#include "core/io/lv-task.h"
#include "tests/support/lv-test.h"

static GString *finished;
static guint n_freed;

static void
do_nothing (LvTask *task, gpointer name)
{
}

static void
run_until_cancelled (LvTask *task, gpointer name)
{
  lv_task_set_progress (task, 3, 7);
  while (!g_cancellable_is_cancelled (lv_task_get_cancellable (task)))
    g_usleep (1000);
}

static void
note_done (gpointer owner, gpointer name)
{
  g_string_append (finished, name);
}

static void
note_freed (gpointer name)
{
  n_freed++;
}

static void
reset (void)
{
  g_string_truncate (finished, 0);
  n_freed = 0;
}

static void
cancel_on_progress (gpointer owner, gpointer name)
{
  LvTask **task = owner;

  if (lv_task_get_progress (*task).done == 3)
    g_cancellable_cancel (lv_task_get_cancellable (*task));
}

static void
test_progress_and_cancel (void)
{
  const LvTaskInfo info = { run_until_cancelled, note_done, note_freed, cancel_on_progress, 1 };
  LvTask *task;

  reset ();
  task = lv_task_start (&info, (gpointer) "a", &task);
  while (finished->len == 0)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpuint (lv_task_get_progress (task).total, ==, 7);
  g_assert_cmpuint (n_freed, ==, 0);
  lv_task_free (task);
  g_assert_cmpuint (n_freed, ==, 1);
}

static LvTask *
queue (const char *name, LvTaskRunFunc run, LvTaskOrder order)
{
  return lv_task_start (&(LvTaskInfo){ run, note_done, note_freed, .order = order },
                        (gpointer) name, NULL);
}

static void
test_queue (void)
{
  reset ();

  LvTask *running = queue ("a", run_until_cancelled, LV_TASK_QUEUED);
  LvTask *second = queue ("b", do_nothing, LV_TASK_QUEUED);
  LvTask *dropped = queue ("c", run_until_cancelled, LV_TASK_QUEUED);
  LvTask *last = queue ("d", do_nothing, LV_TASK_QUEUED);
  LvTask *first = queue ("e", do_nothing, LV_TASK_QUEUED_FIRST);

  lv_task_free (dropped);
  lv_task_free (running);
  g_assert_cmpuint (n_freed, ==, 1);
  while (finished->len < 3)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpstr (finished->str, ==, "ebd");
  lv_task_free (first);
  lv_task_free (second);
  lv_task_free (last);
  g_assert_cmpuint (n_freed, ==, 5);
}

typedef struct
{
  int begun; /* atomic */
  guint delivered;
  guint cancel_at;
  GCancellable *cancellable;
} Count;

static gpointer
work (guint index, gpointer count)
{
  g_atomic_int_inc (&((Count *) count)->begun);
  if (index == 0)
    g_usleep (20000);
  return GUINT_TO_POINTER (index);
}

static void
deliver (gpointer index, gpointer data)
{
  Count *count = data;

  if (!g_cancellable_is_cancelled (count->cancellable))
    g_assert_cmpuint (GPOINTER_TO_UINT (index), ==, count->delivered);
  g_assert_cmpuint (g_atomic_int_get (&count->begun) - count->delivered, <=,
                    128 * g_get_num_processors ());
  if (++count->delivered == count->cancel_at)
    g_cancellable_cancel (count->cancellable);
}

static void
test_parallel (void)
{
  static const guint sizes[] = { 0, 1, 2, 63, 100003 };
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Count cancelled = { .cancel_at = 100, .cancellable = cancellable };

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      Count count = { 0 };

      lv_parallel_run (sizes[i], work, deliver, &count, NULL);
      g_assert_cmpuint (count.delivered, ==, sizes[i]);
    }

  lv_parallel_run (1000000, work, deliver, &cancelled, cancellable);
  g_assert_cmpuint (cancelled.delivered, ==, cancelled.begun);
  g_assert_cmpuint (cancelled.delivered, <, 1000000);
}

int
main (int argc, char **argv)
{
  lv_test_init (&argc, &argv);
  finished = g_string_new (NULL);

  g_test_add_func ("/tasks/progress-and-cancel", test_progress_and_cancel);
  g_test_add_func ("/tasks/queue", test_queue);
  g_test_add_func ("/tasks/parallel", test_parallel);
  return g_test_run ();
}
