#include "core/event/desk/lv-intake.h"

#include "core/engine/base/lv-error.h"
#include "core/event/lv-event-xml.h"
#include "core/formats/lv-import.h"
#include "core/formats/lv-sources.h"
#include "core/io/lv-parallel.h"

struct LvIntake
{
  LvEvent *event;
  LvImportContext context;
  GPtrArray *given;
  GStrv paths;
  GPtrArray *sources;
  GCancellable *cancellable;
  GThread *thread;

  GMutex lock; /* guards the rest */
  GPtrArray *checked;
  LvProgress progress;
  gboolean finished;
};

static void
checked_free (gpointer data)
{
  LvChecked *checked = data;

  g_object_unref (checked->submission);
  lv_checked_file_unref (checked->result);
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
  return submission;
}

/* Of a submission that the desk already has, this reads only the fields that never change. */
static gpointer
check_item (guint index, gpointer data)
{
  LvIntake *self = data;
  g_autoptr (LvSubmission) submission =
      index < self->given->len ? g_object_ref (self->given->pdata[index])
                               : read_source (self->sources->pdata[index - self->given->len]);
  LvReport *report = NULL;
  GError *error = NULL;
  LvChecked *checked;

  if (submission->bytes == NULL)
    lv_fail (&error, LV_ERROR_IO, 0, "%s", submission->failure);
  else if (lv_event_xml_holds (submission->bytes, self->event))
    return NULL;
  else
    report = lv_import_check_bytes (submission->bytes, &self->context, &error);

  checked = g_new (LvChecked, 1);
  checked->result = lv_checked_file_new (submission->file, report, error);
  checked->submission = g_steal_pointer (&submission);
  return checked;
}

static void
deliver (gpointer checked, gpointer data)
{
  LvIntake *self = data;

  g_mutex_lock (&self->lock);
  if (checked != NULL)
    g_ptr_array_add (self->checked, checked);
  self->progress.done++;
  g_mutex_unlock (&self->lock);
}

static gpointer
run (gpointer data)
{
  LvIntake *self = data;
  guint total;

  for (guint i = 0; self->paths != NULL && self->paths[i] != NULL
                    && !g_cancellable_is_cancelled (self->cancellable);
       i++)
    g_ptr_array_extend_and_steal (self->sources, lv_sources_expand (self->paths[i]));
  total = self->given->len + self->sources->len;

  g_mutex_lock (&self->lock);
  self->progress.total = total;
  g_mutex_unlock (&self->lock);

  lv_parallel_run (total, check_item, deliver, self, self->cancellable);

  g_mutex_lock (&self->lock);
  self->finished = TRUE;
  g_mutex_unlock (&self->lock);
  return NULL;
}

LvIntake *
lv_intake_start (const LvEvent *event, LvPackStore *packs, const GPtrArray *given,
                 const char *const *paths)
{
  LvIntake *self = g_new0 (LvIntake, 1);

  self->event = lv_event_ref (event);
  self->context = (LvImportContext){ g_object_ref (packs), event->pack, event->terms };
  self->given = g_ptr_array_new_with_free_func (g_object_unref);
  for (guint i = 0; given != NULL && i < given->len; i++)
    g_ptr_array_add (self->given, g_object_ref (given->pdata[i]));
  self->paths = g_strdupv ((GStrv) paths);
  self->sources = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_source_unref);
  self->cancellable = g_cancellable_new ();
  self->checked = g_ptr_array_new_with_free_func (checked_free);
  g_mutex_init (&self->lock);
  self->thread = g_thread_new ("livret-intake", run, self);
  return self;
}

GPtrArray *
lv_intake_collect (LvIntake *self, LvProgress *progress, gboolean *finished)
{
  GPtrArray *checked;

  g_mutex_lock (&self->lock);
  checked = self->checked;
  self->checked = g_ptr_array_new_with_free_func (checked_free);
  *progress = self->progress;
  *finished = self->finished;
  g_mutex_unlock (&self->lock);
  return checked;
}

const LvEvent *
lv_intake_get_event (const LvIntake *self)
{
  return self->event;
}

void
lv_intake_free (LvIntake *self)
{
  g_cancellable_cancel (self->cancellable);
  g_thread_join (self->thread);

  g_mutex_clear (&self->lock);
  g_ptr_array_unref (self->checked);
  g_object_unref (self->cancellable);
  g_ptr_array_unref (self->sources);
  g_strfreev (self->paths);
  g_ptr_array_unref (self->given);
  g_object_unref (self->context.packs);
  lv_event_unref (self->event);
  g_free (self);
}
