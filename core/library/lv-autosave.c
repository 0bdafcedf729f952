#include "core/library/lv-autosave.h"

#include "core/library/lv-marks.h"
#include "core/library/lv-merge.h"
#include "core/library/lv-rebase.h"

#define SAVE_DELAY_MS 400
#define PATIENT_TRIES 10 /* before the user is told of a locked library */
#define RETRY_DELAY_MS 5000

/* A run of quick edits, which makes one revision, ends at a pause or when it has grown long. */
#define LONGEST_PAUSE (2 * G_TIME_SPAN_MINUTE)
#define LONGEST_RUN (10 * G_TIME_SPAN_MINUTE)

/* A state that was exported or printed, and is not marked yet. */
typedef struct
{
  LvRoster *roster;
  LvOutput output;
} Output;

struct _LvAutosave
{
  GObject parent_instance;

  LvLibrary *library;
  LvDocument *document;
  LvRevision *base; /* what the document's edits follow on from */
  LvRoster *saved;  /* the document's roster when it last matched `base` */
  GQueue outputs;
  guint timer;
  guint n_locked; /* tries in a row that found the library locked */

  gint64 run_began; /* 0 unless `base` is a draft of ours */
  gint64 last_saved;
  gboolean busy; /* the signals that it hears are of its own making */
  gboolean failing;
  gboolean held;
};

G_DEFINE_FINAL_TYPE (LvAutosave, lv_autosave, G_TYPE_OBJECT)

static guint arrived_signal;
static guint failed_signal;
static guint delayed_signal;

static void save_after (LvAutosave *self, guint delay);

static void
output_free (gpointer data)
{
  Output *self = data;

  lv_roster_unref (self->roster);
  g_free (self);
}

static gboolean
is_dirty (LvAutosave *self)
{
  return !lv_roster_equal (self->saved, lv_document_get_roster (self->document));
}

static void
rest_on (LvAutosave *self, const LvRevision *base)
{
  LvRevision *kept = lv_revision_ref (base);

  g_clear_pointer (&self->base, lv_revision_unref);
  g_clear_pointer (&self->saved, lv_roster_unref);
  self->base = kept;
  self->saved = lv_roster_ref (lv_document_get_roster (self->document));
  lv_document_mark_saved (self->document);
}

/* A kept pack only serves to explain a later change, so the save stands without it. */
static void
keep_pack (LvAutosave *self)
{
  const LvReport *report = lv_document_get_report (self->document);

  if (report != NULL)
    lv_pack_store_keep (lv_document_get_packs (self->document), report->pack, NULL);
}

static gboolean
save (LvAutosave *self)
{
  gint64 now = g_get_monotonic_time ();
  gboolean in_run = self->run_began != 0 && now - self->last_saved < LONGEST_PAUSE
                    && now - self->run_began < LONGEST_RUN;
  g_autoptr (LvRoster) roster = lv_document_dup_stamped (self->document);
  g_autoptr (GError) error = NULL;
  g_autoptr (LvRevision) revision = lv_library_save (
      self->library, self->base, roster, in_run ? LV_SEALING_REDRAFT : LV_SEALING_DRAFT, &error);

  if (revision == NULL)
    {
      save_after (self, RETRY_DELAY_MS);
      if (!self->failing)
        g_signal_emit (self, failed_signal, 0, error);
      return FALSE;
    }

  keep_pack (self);

  /* An edit that changed nothing has not made another window's draft ours to replace. */
  if (g_strv_contains (revision->parents, self->base->id))
    self->run_began = now;
  self->last_saved = now;
  rest_on (self, revision);
  return TRUE;
}

/* A state that is not in the library yet first gets a revision of its own. */
static gboolean
mark_output (LvAutosave *self, const Output *output)
{
  const char *id = self->base->item;
  g_autoptr (LvRevision) revision = NULL;

  self->run_began = 0;
  if (lv_library_mark_output (self->library, id, output->roster, output->output, NULL))
    return TRUE;

  revision = lv_library_save (self->library, self->base, output->roster, LV_SEALING_SEALED, NULL);
  if (revision == NULL)
    return FALSE;

  keep_pack (self);
  lv_revision_unref (self->base);
  lv_roster_unref (self->saved);
  self->base = g_steal_pointer (&revision);
  self->saved = lv_roster_ref (output->roster);
  return lv_library_mark_output (self->library, self->base->item, output->roster, output->output,
                                 NULL);
}

static void
mark_outputs (LvAutosave *self)
{
  while (self->outputs.head != NULL && mark_output (self, self->outputs.head->data))
    output_free (g_queue_pop_head (&self->outputs));
}

typedef struct
{
  const LvRoster *before;
  const LvRevision *after;
} Arrival;

static LvRoster *
rebase_state (const LvRoster *state, gpointer data)
{
  const Arrival *arrival = data;
  g_autoptr (LvRoster) rebased =
      lv_roster_rebase (state, arrival->before, arrival->after->roster, arrival->after->item);

  if (rebased != NULL && lv_rosters_agree (rebased, arrival->after->roster))
    return lv_roster_ref (arrival->after->roster);
  return g_steal_pointer (&rebased);
}

static void
follow (LvAutosave *self)
{
  g_autoptr (LvItem) item = lv_library_dup_item (self->library, self->base->item, NULL);
  gboolean differs;

  if (item == NULL || g_str_equal (item->current->id, self->base->id))
    return;

  differs = !g_bytes_equal (item->current->content, self->base->content);
  if (differs && lv_library_is_own (self->library, item->current))
    {
      if (!lv_document_edit (self->document, lv_roster_ref (item->current->roster)))
        return;
    }
  else if (differs)
    lv_document_rebase (self->document, lv_roster_ref (item->current->roster), rebase_state,
                        &(Arrival){ self->saved, item->current });

  self->run_began = 0;
  rest_on (self, item->current);
  if (differs)
    g_signal_emit (self, arrived_signal, 0);
}

/* Fresh edits are stored before anything is brought in, so that the library merges the two. */
static gboolean
reconcile (LvAutosave *self)
{
  gboolean safe = TRUE;

  g_clear_handle_id (&self->timer, g_source_remove);
  if (self->held && is_dirty (self))
    return FALSE;

  self->busy = TRUE;
  mark_outputs (self);
  if (is_dirty (self))
    safe = save (self);
  else
    lv_document_mark_saved (self->document);
  if (safe)
    follow (self);
  self->failing = !safe;
  self->busy = FALSE;
  return safe;
}

static void
reconcile_unless_locked (LvAutosave *self)
{
  if ((is_dirty (self) || self->outputs.head != NULL) && lv_library_is_locked (self->library))
    {
      save_after (self, SAVE_DELAY_MS);
      if (++self->n_locked == PATIENT_TRIES)
        g_signal_emit (self, delayed_signal, 0);
      return;
    }
  self->n_locked = 0;
  reconcile (self);
}

static void
timer_cb (gpointer data)
{
  LvAutosave *self = data;

  self->timer = 0;
  reconcile_unless_locked (self);
}

static void
save_after (LvAutosave *self, guint delay)
{
  if (self->timer == 0)
    self->timer = g_timeout_add_once (delay, timer_cb, self);
}

static void
document_changed_cb (LvAutosave *self)
{
  if (!self->busy)
    save_after (self, SAVE_DELAY_MS);
}

static void
library_changed_cb (LvAutosave *self)
{
  if (!self->busy && !self->failing)
    reconcile_unless_locked (self);
}

static void
output_cb (LvAutosave *self, const LvRoster *roster, LvOutput output)
{
  Output *pending = g_new (Output, 1);

  *pending = (Output){ lv_roster_ref (roster), output };
  g_queue_push_tail (&self->outputs, pending);
  if (!self->busy)
    reconcile_unless_locked (self);
}

void
lv_autosave_set_held (LvAutosave *self, gboolean held)
{
  self->held = held;
  save_after (self, SAVE_DELAY_MS);
}

gboolean
lv_autosave_flush (LvAutosave *self)
{
  if (self->busy || !reconcile (self))
    return !is_dirty (self);

  /* Sealing only lets the club have it sooner; an exchange seals it anyway once it is quiet. */
  if (self->run_began != 0)
    lv_library_seal (self->library, self->base->item, NULL);
  self->run_began = 0;
  return TRUE;
}

static void
lv_autosave_finalize (GObject *object)
{
  LvAutosave *self = LV_AUTOSAVE (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_queue_clear_full (&self->outputs, output_free);
  g_object_unref (self->library);
  g_object_unref (self->document);
  lv_revision_unref (self->base);
  lv_roster_unref (self->saved);

  G_OBJECT_CLASS (lv_autosave_parent_class)->finalize (object);
}

static void
lv_autosave_class_init (LvAutosaveClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lv_autosave_finalize;

  arrived_signal = g_signal_new ("arrived", LV_TYPE_AUTOSAVE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  failed_signal = g_signal_new ("failed", LV_TYPE_AUTOSAVE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_ERROR);
  delayed_signal = g_signal_new ("delayed", LV_TYPE_AUTOSAVE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
lv_autosave_init (LvAutosave *self)
{
}

LvAutosave *
lv_autosave_new (LvLibrary *library, LvDocument *document, const LvRevision *base)
{
  LvAutosave *self = g_object_new (LV_TYPE_AUTOSAVE, NULL);

  self->library = g_object_ref (library);
  self->document = g_object_ref (document);
  lv_document_set_autosaved (document, TRUE);
  rest_on (self, base);

  g_signal_connect_object (document, "changed", G_CALLBACK (document_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "output", G_CALLBACK (output_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (library, "changed", G_CALLBACK (library_changed_cb), self,
                           G_CONNECT_SWAPPED);

  /* The list may have moved on since @base was read. */
  save_after (self, SAVE_DELAY_MS);
  return self;
}

LvDocument *
lv_autosave_get_document (LvAutosave *self)
{
  return self->document;
}

const LvRevision *
lv_autosave_get_base (LvAutosave *self)
{
  return self->base;
}

const char *
lv_autosave_get_id (LvAutosave *self)
{
  return self->base->item;
}
