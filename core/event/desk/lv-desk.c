#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/event/desk/lv-desk-index.h"
#include "core/event/desk/lv-desk-private.h"
#include "core/event/desk/lv-desk-store.h"
#include "core/event/lv-event-xml.h"
#include "core/io/lv-file.h"
#include "core/io/lv-sql-backup.h"

G_DEFINE_FINAL_TYPE (LvDesk, lv_desk, G_TYPE_OBJECT)

enum
{
  SIGNAL_CHANGED,
  SIGNAL_FINISHED,
  SIGNAL_FAILED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void carry_on (LvDesk *self);

void
lv_desk_refresh (LvDesk *self)
{
  guint n_shown = g_list_model_get_n_items (G_LIST_MODEL (self->model));

  g_clear_pointer (&self->entrants, g_ptr_array_unref);
  self->entrants = lv_entrants_match (self->event, self->tournament->players, self->submissions);
  lv_desk_find_sides (self, self->tournament);
  for (guint i = 0; i < n_shown; i++)
    lv_submission_emit_changed (self->submissions->pdata[i]);
  if (self->submissions->len > n_shown)
    g_list_store_splice (self->model, n_shown, 0, self->submissions->pdata + n_shown,
                         self->submissions->len - n_shown);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

/* Taking in what was checked */

static gsize
get_size (LvSubmission *submission)
{
  return submission->bytes != NULL ? g_bytes_get_size (submission->bytes) : 0;
}

static gboolean
have_one_content (LvSubmission *a, LvSubmission *b)
{
  return a->bytes != NULL && b->bytes != NULL ? g_bytes_equal (a->bytes, b->bytes)
                                              : a->bytes == b->bytes;
}

/* To drop the whole inbox again adds only what is new in it. A player who goes back to an earlier
 * list under the same file name has sent something new, though. */
static gboolean
is_known (LvDesk *self, LvSubmission *submission)
{
  gboolean is_latest = TRUE;

  for (guint i = self->submissions->len; i-- > 0;)
    {
      LvSubmission *other = self->submissions->pdata[i];

      if (!g_str_equal (other->file, submission->file)
          || g_strcmp0 (other->address, submission->address) != 0)
        continue;
      if ((is_latest || other->modified == submission->modified)
          && have_one_content (other, submission))
        return TRUE;
      is_latest = FALSE;
    }
  return FALSE;
}

static gboolean
has_room (LvDesk *self, LvSubmission *submission)
{
  gsize size = get_size (submission);

  for (guint i = 0; i < self->submissions->len; i++)
    size += get_size (self->submissions->pdata[i]);
  return self->submissions->len < LV_MAX_SUBMISSIONS && size <= LV_MAX_DESK_BYTES;
}

static gboolean
take_new (LvDesk *self, const LvChecked *checked, GError **error)
{
  LvSubmission *submission = checked->submission;

  lv_submission_set_checked (submission, checked->file);
  submission->former_verdict = submission->verdict;
  if (!lv_desk_store_insert (self->sql, submission, error))
    return FALSE;
  g_ptr_array_add (self->submissions, g_object_ref (submission));
  return TRUE;
}

static LvTransaction *
begin_additions (LvDesk *self, const GPtrArray *batch, GError **error)
{
  gboolean has_mail = FALSE;

  for (guint i = 0; i < batch->len; i++)
    has_mail |= lv_submission_is_mail (((const LvChecked *) batch->pdata[i])->submission);
  if (has_mail && !lv_desk_store_upgrade (self->sql, error))
    return NULL;
  return lv_sql_begin (self->sql, error);
}

static gboolean
take_additions (LvDesk *self, const GPtrArray *batch, GError **error)
{
  g_autoptr (LvTransaction) transaction = begin_additions (self, batch, error);
  guint n_before = self->submissions->len;
  gboolean stored = transaction != NULL;
  gboolean full = FALSE;

  for (guint i = 0; stored && !full && i < batch->len; i++)
    {
      const LvChecked *checked = batch->pdata[i];

      if (is_known (self, checked->submission))
        self->news.n_known++;
      else if (!has_room (self, checked->submission))
        full = TRUE;
      else
        stored = take_new (self, checked, error);
    }
  if (!stored || !lv_transaction_commit (transaction, error))
    {
      g_ptr_array_set_size (self->submissions, n_before);
      return FALSE;
    }

  /* The event may have been amended while these were being checked. */
  for (guint i = n_before; i < self->submissions->len; i++)
    LV_SUBMISSION (self->submissions->pdata[i])->stale =
        lv_intake_get_event (self->intake) != self->event;
  self->news.n_added += self->submissions->len - n_before;
  if (full)
    return lv_fail (
        error, LV_ERROR_TOO_LARGE, 0,
        _ ("A desk holds at most %d files, and %d MiB in all. The rest were not added."),
        LV_MAX_SUBMISSIONS, (int) (LV_MAX_DESK_BYTES / LV_MIB));
  return TRUE;
}

/* The new verdicts are shown even if they cannot be stored, since they can be worked out again. */
static gboolean
take_rechecks (LvDesk *self, const GPtrArray *batch, GError **error)
{
  g_autoptr (GPtrArray) changed = g_ptr_array_new ();
  g_autoptr (LvTransaction) transaction = NULL;

  for (guint i = 0; i < batch->len; i++)
    {
      const LvChecked *checked = batch->pdata[i];
      LvVerdict before = checked->submission->verdict;

      lv_submission_set_checked (checked->submission, checked->file);
      if (checked->submission->verdict != before)
        g_ptr_array_add (changed, checked->submission);
    }
  self->news.n_changed += changed->len;
  if (changed->len == 0)
    return TRUE;

  transaction = lv_sql_begin (self->sql, error);
  for (guint i = 0; transaction != NULL && i < changed->len; i++)
    if (!lv_desk_store_set_verdicts (self->sql, changed->pdata[i], error))
      return FALSE;
  return transaction != NULL && lv_transaction_commit (transaction, error);
}

static void
stop_intake (LvDesk *self)
{
  g_clear_pointer (&self->intake, lv_intake_free);
  self->adding = FALSE;
}

static void
drop_additions (LvDesk *self)
{
  g_ptr_array_set_size (self->waiting_paths, 0);
  g_ptr_array_set_size (self->waiting_lists, 0);
  if (self->adding)
    stop_intake (self);
}

static void
collect (gpointer data, const GPtrArray *batch, LvProgress progress, gboolean finished)
{
  g_autoptr (LvDesk) self = g_object_ref (data);
  g_autoptr (GError) error = NULL;

  self->progress = progress;
  if (!self->adding)
    take_rechecks (self, batch, &error);
  else if (batch->len > 0 && !take_additions (self, batch, &error))
    drop_additions (self);
  if (finished)
    {
      stop_intake (self);
      lv_desk_store_back_up (self->sql, self->event, LV_SQL_BACKUP_EVERY, NULL);
    }

  carry_on (self);
  if (error != NULL)
    g_signal_emit (self, signals[SIGNAL_FAILED], 0, error);
}

static void
start_intake (LvDesk *self)
{
  g_autoptr (GPtrArray) stale = g_ptr_array_new ();

  for (guint i = 0; i < self->submissions->len; i++)
    if (LV_SUBMISSION (self->submissions->pdata[i])->stale)
      g_ptr_array_add (stale, self->submissions->pdata[i]);

  if (stale->len > 0)
    {
      self->intake = lv_intake_start (self->event, self->packs, stale, NULL, collect, self);
    }
  else if (self->waiting_paths->len > 0 || self->waiting_lists->len > 0)
    {
      self->intake =
          lv_intake_start (self->event, self->packs, self->waiting_lists,
                           (const char *const *) self->waiting_paths->pdata, collect, self);
      drop_additions (self);
      self->adding = TRUE;
    }
  self->progress = (LvProgress){ 0 };
}

/* Starts whatever waits, unless something is under way, and tells the views. */
static void
carry_on (LvDesk *self)
{
  if (self->intake == NULL)
    start_intake (self);
  lv_desk_refresh (self);
  if (self->intake == NULL)
    {
      LvDeskNews news = self->news;

      self->news = (LvDeskNews){ 0 };
      g_signal_emit (self, signals[SIGNAL_FINISHED], 0, &news);
    }
}

void
lv_desk_recheck (LvDesk *self)
{
  if (!self->adding)
    stop_intake (self);
  carry_on (self);
}

void
lv_desk_add_paths (LvDesk *self, const char *const *paths)
{
  for (guint i = 0; paths[i] != NULL; i++)
    g_ptr_array_add (self->waiting_paths, g_strdup (paths[i]));
  self->news.offered = TRUE;
  carry_on (self);
}

void
lv_desk_add_bytes (LvDesk *self, const char *name, GBytes *bytes)
{
  g_ptr_array_add (self->waiting_lists,
                   lv_submission_new (name, bytes, g_get_real_time () / G_USEC_PER_SEC));
  self->news.offered = TRUE;
  carry_on (self);
}

const LvProgress *
lv_desk_get_progress (LvDesk *self)
{
  return self->intake != NULL ? &self->progress : NULL;
}

gboolean
lv_desk_is_adding (LvDesk *self)
{
  return self->adding;
}

void
lv_desk_cancel (LvDesk *self)
{
  drop_additions (self);
  self->news.offered = self->news.n_added > 0;
  carry_on (self);
}

/* The object */

gboolean
lv_desk_exists (const LvEvent *event)
{
  g_autofree char *path = lv_desk_store_dup_path (event);

  return g_file_test (path, G_FILE_TEST_EXISTS);
}

LvDesk *
lv_desk_open (const char *event_path, LvPackStore *packs, GError **error)
{
  g_autoptr (LvDesk) self = g_object_new (LV_TYPE_DESK, NULL);

  self->path = g_canonicalize_filename (event_path, NULL);
  self->packs = g_object_ref (packs);
  if ((self->file = lv_file_read (event_path, LV_MAX_EVENT_BYTES, error)) == NULL
      || (self->event = lv_event_xml_read (self->file, error)) == NULL
      || (self->sql = lv_desk_store_open (self->event, &self->old_file, error)) == NULL
      || (self->submissions = lv_desk_store_load (self->sql, error)) == NULL
      || (self->tournament = lv_desk_load_tournament (self, error)) == NULL)
    return NULL;
  lv_desk_index_add (self->event, self->path);
  carry_on (self);
  return g_steal_pointer (&self);
}

const char *
lv_desk_get_old_file (LvDesk *self)
{
  return self->old_file;
}

const LvEvent *
lv_desk_get_event (LvDesk *self)
{
  return self->event;
}

const char *
lv_desk_get_path (LvDesk *self)
{
  return self->path;
}

LvPackStore *
lv_desk_get_packs (LvDesk *self)
{
  return self->packs;
}

GListModel *
lv_desk_get_model (LvDesk *self)
{
  return G_LIST_MODEL (self->model);
}

const GPtrArray *
lv_desk_get_submissions (LvDesk *self)
{
  return self->submissions;
}

const GPtrArray *
lv_desk_get_entrants (LvDesk *self)
{
  return self->entrants;
}

static void
lv_desk_finalize (GObject *object)
{
  LvDesk *self = LV_DESK (object);

  stop_intake (self);
  if (self->sql != NULL)
    lv_desk_store_back_up (self->sql, self->event, 0, NULL);
  g_free (self->old_file);
  g_ptr_array_unref (self->waiting_lists);
  g_ptr_array_unref (self->waiting_paths);
  g_clear_pointer (&self->entrants, g_ptr_array_unref);
  g_clear_pointer (&self->tournament, lv_tournament_free);
  g_object_unref (self->model);
  g_clear_pointer (&self->submissions, g_ptr_array_unref);
  g_clear_pointer (&self->sql, lv_sql_close);
  g_clear_object (&self->packs);
  g_clear_pointer (&self->event, lv_event_unref);
  g_clear_pointer (&self->file, g_bytes_unref);
  g_free (self->path);
  G_OBJECT_CLASS (lv_desk_parent_class)->finalize (object);
}

static void
lv_desk_class_init (LvDeskClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lv_desk_finalize;
  signals[SIGNAL_CHANGED] = g_signal_new ("changed", LV_TYPE_DESK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                          NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_FINISHED] = g_signal_new ("finished", LV_TYPE_DESK, G_SIGNAL_RUN_LAST, 0, NULL,
                                           NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[SIGNAL_FAILED] =
      g_signal_new ("failed", LV_TYPE_DESK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                    G_TYPE_ERROR | G_SIGNAL_TYPE_STATIC_SCOPE);
}

static void
lv_desk_init (LvDesk *self)
{
  self->model = g_list_store_new (LV_TYPE_SUBMISSION);
  self->waiting_paths = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  self->waiting_lists = g_ptr_array_new_with_free_func (g_object_unref);
}
