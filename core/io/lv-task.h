#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Work on another thread, with progress and cancel. Everything but `run`, and the two functions
 * that it may call, happens on the main thread, and needs the main loop to be running. */

typedef struct LvTask LvTask;

typedef struct
{
  guint done;
  guint total; /* 0 until it is known */
} LvProgress;

typedef enum
{
  LV_TASK_AT_ONCE,
  LV_TASK_QUEUED,       /* runs when no other queued task does, so that many use only one core */
  LV_TASK_QUEUED_FIRST, /* the same, ahead of those that are waiting */
} LvTaskOrder;

typedef void (*LvTaskRunFunc) (LvTask *task, gpointer data);
typedef void (*LvTaskNotifyFunc) (gpointer owner, gpointer data);

typedef struct
{
  LvTaskRunFunc run;     /* leaves its output in the data */
  LvTaskNotifyFunc done; /* called after it, even if it was cancelled */
  GDestroyNotify free_data;
  LvTaskNotifyFunc progress; /* called every `progress_ms` until then; may be NULL */
  guint progress_ms;
  LvTaskOrder order;
} LvTaskInfo;

/* Takes @data. It holds no reference to @owner, which must free the task before it goes. */
LvTask *lv_task_start (const LvTaskInfo *info, gpointer data, gpointer owner);

/* Cancels the task, without waiting for it; the owner is not called again. The data is freed once
 * `run` has returned. The owner may call this from its callbacks. */
void lv_task_free (LvTask *self);

/* Blocks until `run` has returned. Only for LV_TASK_AT_ONCE. */
void lv_task_wait (LvTask *self);

LvProgress lv_task_get_progress (LvTask *self);

/* These two are safe from any thread. */
void lv_task_set_progress (LvTask *self, guint done, guint total);
GCancellable *lv_task_get_cancellable (LvTask *self);

G_END_DECLS
