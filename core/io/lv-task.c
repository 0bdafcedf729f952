#include "core/io/lv-task.h"

/* The owner holds one reference, and a running task another. Both are dropped on the main thread,
 * so the data is freed there. */
struct LvTask
{
  LvTaskInfo info;
  gpointer data;
  gpointer owner;
  GCancellable *cancellable;
  guint timer;
  gboolean freed;

  GMutex lock; /* guards the rest */
  GCond cond;
  LvProgress progress;
  gboolean returned;
};

static GQueue waiting = G_QUEUE_INIT;
static gboolean queue_is_busy;

static void
task_clear (gpointer data)
{
  LvTask *self = data;

  self->info.free_data (self->data);
  g_object_unref (self->cancellable);
  g_cond_clear (&self->cond);
  g_mutex_clear (&self->lock);
}

static void
run_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  LvTask *self = data;

  self->info.run (self, self->data);
  g_mutex_lock (&self->lock);
  self->returned = TRUE;
  g_cond_signal (&self->cond);
  g_mutex_unlock (&self->lock);
  g_task_return_boolean (task, TRUE);
}

static gboolean
on_timer (gpointer data)
{
  LvTask *self = data;

  self->info.progress (self->owner, self->data);
  return G_SOURCE_CONTINUE;
}

static void launch (LvTask *self);

static void
launch_next (void)
{
  queue_is_busy = waiting.length > 0;
  if (queue_is_busy)
    launch (g_queue_pop_head (&waiting));
}

static void
on_returned (GObject *source, GAsyncResult *result, gpointer data)
{
  LvTask *self = data;

  g_clear_handle_id (&self->timer, g_source_remove);
  if (self->info.order != LV_TASK_AT_ONCE)
    launch_next ();
  if (!self->freed)
    self->info.done (self->owner, self->data);
  g_rc_box_release_full (self, task_clear);
}

static void
launch (LvTask *self)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_returned, g_rc_box_acquire (self));

  if (self->info.progress != NULL)
    self->timer = g_timeout_add (self->info.progress_ms, on_timer, self);
  g_task_set_task_data (task, self, NULL);
  g_task_run_in_thread (task, run_in_thread);
}

LvTask *
lv_task_start (const LvTaskInfo *info, gpointer data, gpointer owner)
{
  LvTask *self = g_rc_box_new (LvTask);

  *self = (LvTask){ *info, data, owner, g_cancellable_new () };
  g_mutex_init (&self->lock);
  g_cond_init (&self->cond);

  if (info->order == LV_TASK_AT_ONCE)
    {
      launch (self);
      return self;
    }
  g_queue_push_nth (&waiting, self, info->order == LV_TASK_QUEUED_FIRST ? 0 : -1);
  if (!queue_is_busy)
    launch_next ();
  return self;
}

void
lv_task_free (LvTask *self)
{
  self->freed = TRUE;
  g_cancellable_cancel (self->cancellable);
  g_clear_handle_id (&self->timer, g_source_remove);
  g_queue_remove (&waiting, self);
  g_rc_box_release_full (self, task_clear);
}

void
lv_task_wait (LvTask *self)
{
  g_return_if_fail (self->info.order == LV_TASK_AT_ONCE);

  g_mutex_lock (&self->lock);
  while (!self->returned)
    g_cond_wait (&self->cond, &self->lock);
  g_mutex_unlock (&self->lock);
}

LvProgress
lv_task_get_progress (LvTask *self)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  return self->progress;
}

void
lv_task_set_progress (LvTask *self, guint done, guint total)
{
  g_mutex_lock (&self->lock);
  self->progress = (LvProgress){ done, total };
  g_mutex_unlock (&self->lock);
}

GCancellable *
lv_task_get_cancellable (LvTask *self)
{
  return self->cancellable;
}
