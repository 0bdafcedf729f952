#include "core/event/desk/lv-intake.h"

#include "core/event/lv-event-xml.h"
#include "core/formats/lv-import.h"
#include "core/formats/lv-sources.h"
#include "core/io/lv-parallel.h"

/* Often enough to see the table fill, seldom enough for each batch to be one write. */
#define BATCH_MILLISECONDS 50

struct LvIntake
{
  LvEvent *event;
  LvImportContext context;
  GPtrArray *given;
  GPtrArray *corrections; /* of those given, as they were at the start */
  GStrv paths;
  GPtrArray *sources;
  LvIntakeFunc callback;
  LvTask *task;
  GAsyncQueue *checked; /* LvChecked */
};

/* For the worker, which may start before the intake has been told its task. */
typedef struct
{
  LvIntake *intake;
  LvTask *task;
} Run;

static void
checked_free (gpointer data)
{
  LvChecked *checked = data;

  g_object_unref (checked->submission);
  lv_checked_file_unref (checked->file);
  g_free (checked);
}

static LvSubmission *
read_source (const LvSource *source)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = lv_source_read (source, &error);
  LvSubmission *submission =
      lv_submission_new (lv_source_get_name (source), bytes, lv_source_query_time (source));

  if (bytes == NULL)
    submission->failure = g_strdup (error->message);
  submission->sender = g_strdup (lv_source_get_sender (source));
  submission->address = g_strdup (lv_source_get_address (source));
  submission->note = g_strdup (lv_source_get_note (source));
  return submission;
}

/* Of a submission that the desk already has, this reads only the fields that never change. */
static gpointer
check_item (guint index, gpointer run)
{
  const LvIntake *self = ((Run *) run)->intake;
  gboolean is_given = index < self->given->len;
  g_autoptr (LvSubmission) submission =
      is_given ? g_object_ref (self->given->pdata[index])
               : read_source (self->sources->pdata[index - self->given->len]);
  const LvCorrection *correction =
      is_given ? self->corrections->pdata[index] : submission->correction;
  LvChecked *checked;

  if (submission->bytes != NULL && lv_event_xml_holds (submission->bytes, self->event))
    return NULL;

  checked = g_new (LvChecked, 1);
  checked->file = lv_submission_check (submission, correction, &self->context);
  checked->submission = g_steal_pointer (&submission);
  return checked;
}

static void
deliver (gpointer checked, gpointer data)
{
  const Run *run = data;
  LvProgress progress = lv_task_get_progress (run->task);

  if (checked != NULL)
    g_async_queue_push (run->intake->checked, checked);
  lv_task_set_progress (run->task, progress.done + 1, progress.total);
}

static void
check_all (LvTask *task, gpointer data)
{
  LvIntake *self = data;
  GCancellable *cancellable = lv_task_get_cancellable (task);
  guint total;

  for (guint i = 0;
       self->paths != NULL && self->paths[i] != NULL && !g_cancellable_is_cancelled (cancellable);
       i++)
    g_ptr_array_extend_and_steal (self->sources, lv_sources_expand (self->paths[i]));
  total = self->given->len + self->sources->len;
  lv_task_set_progress (task, 0, total);
  lv_parallel_run (total, check_item, deliver, &(Run){ self, task }, cancellable);
}

static void
hand_over (LvIntake *self, gpointer owner, gboolean finished)
{
  g_autoptr (GPtrArray) batch = g_ptr_array_new_with_free_func (checked_free);

  for (LvChecked *checked; (checked = g_async_queue_try_pop (self->checked)) != NULL;)
    g_ptr_array_add (batch, checked);
  self->callback (owner, batch, lv_task_get_progress (self->task), finished);
}

static void
on_progress (gpointer owner, gpointer self)
{
  hand_over (self, owner, FALSE);
}

static void
on_done (gpointer owner, gpointer self)
{
  hand_over (self, owner, TRUE);
}

static void
destroy (gpointer data)
{
  LvIntake *self = data;

  g_async_queue_unref (self->checked);
  g_ptr_array_unref (self->sources);
  g_strfreev (self->paths);
  g_ptr_array_unref (self->given);
  g_ptr_array_unref (self->corrections);
  g_object_unref (self->context.packs);
  lv_event_unref (self->event);
  g_free (self);
}

LvIntake *
lv_intake_start (const LvEvent *event, LvPackStore *packs, const GPtrArray *given,
                 const char *const *paths, LvIntakeFunc callback, gpointer owner)
{
  static const LvTaskInfo info = { check_all, on_done, destroy, on_progress, BATCH_MILLISECONDS };
  LvIntake *self = g_new0 (LvIntake, 1);

  self->event = lv_event_ref (event);
  self->context = (LvImportContext){ g_object_ref (packs), event->pack, event->terms };
  self->given = g_ptr_array_new_with_free_func (g_object_unref);
  self->corrections = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_correction_unref);
  for (guint i = 0; given != NULL && i < given->len; i++)
    {
      LvSubmission *submission = given->pdata[i];

      g_ptr_array_add (self->given, g_object_ref (submission));
      g_ptr_array_add (self->corrections, lv_correction_ref (submission->correction));
    }
  self->paths = g_strdupv ((GStrv) paths);
  self->sources = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_source_unref);
  self->callback = callback;
  self->checked = g_async_queue_new_full (checked_free);
  self->task = lv_task_start (&info, self, owner);
  return self;
}

const LvEvent *
lv_intake_get_event (const LvIntake *self)
{
  return self->event;
}

/* It waits, since the program may be about to end, and take the readers' libraries with it. */
void
lv_intake_free (LvIntake *self)
{
  g_cancellable_cancel (lv_task_get_cancellable (self->task));
  lv_task_wait (self->task);
  lv_task_free (self->task);
}
