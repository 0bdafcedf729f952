/* Opens, backs up and repairs the user's library. */

#include "core/context/lv-context-private.h"

#include "core/io/lv-sql-backup.h"
#include "core/io/lv-sql-rescue.h"
#include "core/library/lv-backup.h"

#define TICK_SECONDS 1
#define BACKUP_EVERY_TICKS 600 /* to see if one is due */
#define MAX_REPAIRS 3          /* a disk that goes on failing needs a person */

static void
emit_library_changed (LvContext *self)
{
  g_signal_emit_by_name (self, "library-changed");
}

static void
on_synced (LvContext *self)
{
  const LvSyncReport *report = lv_club_watch_get_report (self->watch);

  self->must_verify |= report != NULL && report->met_damage;
  g_signal_emit_by_name (self, "synced");
}

static void
finish_backup (LvContext *self)
{
  if (self->backup != NULL)
    lv_task_wait (self->backup);
  g_clear_pointer (&self->backup, lv_task_free);
}

void
lv_context_close_library (LvContext *self)
{
  finish_backup (self);
  g_clear_handle_id (&self->timer, g_source_remove);
  if (self->library != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->library, self);
      g_signal_handlers_disconnect_by_data (self->watch, self);
    }
  g_clear_object (&self->watch);
  g_clear_object (&self->library);
  g_clear_error (&self->library_error);
}

static gboolean
repair_file (LvContext *self, const char *backup)
{
  g_autofree char *path = lv_library_dup_default_path ();
  LvRescueReport *report = self->n_repairs++ < MAX_REPAIRS
                               ? lv_library_repair (path, (LvRescueSources){ backup }, NULL)
                               : NULL;

  if (report == NULL)
    return FALSE;
  g_clear_pointer (&self->repair_report, lv_rescue_report_free);
  self->repair_report = report;
  return TRUE;
}

static void
repair_or_close (LvContext *self, const GError *error, const char *backup)
{
  g_autoptr (GError) copy = g_error_copy (error);

  finish_backup (self);
  self->must_verify = FALSE;
  if (lv_sql_error_may_be_damage (error) && repair_file (self, backup))
    {
      lv_library_take_damage (self->library);
      lv_library_poll (self->library);
    }
  else
    {
      lv_context_close_library (self);
      self->library_error = g_steal_pointer (&copy);
    }
  emit_library_changed (self);
}

void
lv_context_handle_library_error (LvContext *self, const GError *error)
{
  g_return_if_fail (self->library != NULL);

  repair_or_close (self, error, NULL);
}

LvLibrary *
lv_context_verify_library (LvContext *self, const char *backup)
{
  g_autoptr (GError) error = NULL;

  self->must_verify = FALSE;
  if (self->library != NULL && !lv_library_verify (self->library, &error)
      && lv_sql_error_may_be_damage (error))
    repair_or_close (self, error, backup);
  return self->library;
}

LvRescueReport *
lv_context_take_repair_report (LvContext *self)
{
  return g_steal_pointer (&self->repair_report);
}

static void
back_up_in_thread (LvTask *task, gpointer data)
{
  gboolean *met_damage = data;
  g_autofree char *path = lv_library_dup_default_path ();
  g_autoptr (GError) error = NULL;
  g_autoptr (LvLibrary) library = lv_library_open (path, &error);

  if (library != NULL)
    lv_library_back_up_if_due (library, LV_SQL_BACKUP_EVERY, &error);
  *met_damage = lv_sql_error_may_be_damage (error);
}

static void
on_backed_up (gpointer owner, gpointer met_damage)
{
  LvContext *self = owner;

  self->must_verify |= *(gboolean *) met_damage;
  finish_backup (self);
}

/* Damage is met in the middle of other calls, so it is repaired from here. */
static gboolean
on_tick (gpointer data)
{
  static const LvTaskInfo backup = { back_up_in_thread, on_backed_up, g_free };
  LvContext *self = data;

  self->must_verify |= lv_library_take_damage (self->library);
  if ((!self->must_verify && self->n_ticks++ % BACKUP_EVERY_TICKS != 0)
      || lv_library_is_locked (self->library))
    return G_SOURCE_CONTINUE;

  if (self->must_verify)
    lv_context_verify_library (self, NULL);
  else if (self->backup == NULL)
    self->backup = lv_task_start (&backup, g_new0 (gboolean, 1), self);
  return G_SOURCE_CONTINUE;
}

void
lv_context_reopen_library (LvContext *self)
{
  g_autofree char *path = lv_library_dup_default_path ();

  g_return_if_fail (self->n_holds > 0);

  lv_context_close_library (self);
  self->n_repairs = self->n_ticks = 0;
  self->library = lv_library_open (path, &self->library_error);
  if (lv_sql_error_may_be_damage (self->library_error) && repair_file (self, NULL))
    {
      g_clear_error (&self->library_error);
      self->library = lv_library_open (path, &self->library_error);
    }
  if (self->library != NULL)
    {
      self->watch = lv_club_watch_new (self->library);
      self->timer = g_timeout_add_seconds (TICK_SECONDS, on_tick, self);
      g_signal_connect_swapped (self->library, "changed", G_CALLBACK (emit_library_changed), self);
      g_signal_connect_swapped (self->watch, "synced", G_CALLBACK (on_synced), self);
    }
  emit_library_changed (self);
}

void
lv_context_hold_library (LvContext *self)
{
  if (self->n_holds++ == 0)
    lv_context_reopen_library (self);
}

void
lv_context_release_library (LvContext *self)
{
  g_return_if_fail (self->n_holds > 0);

  if (--self->n_holds > 0)
    return;
  finish_backup (self);
  if (self->library != NULL)
    {
      lv_club_watch_flush (self->watch);
      lv_library_back_up_if_due (self->library, 0, NULL);
    }
  lv_context_close_library (self);
}

char *
lv_context_replace_library (LvContext *self, LvLibrary *backup, GError **error)
{
  g_autofree char *path = lv_library_dup_default_path ();
  char *old_file;

  g_return_val_if_fail (self->library_error != NULL, NULL);

  old_file = lv_library_replace (path, backup, error);
  if (old_file != NULL)
    lv_context_reopen_library (self);
  return old_file;
}

LvLibrary *
lv_context_get_library (LvContext *self)
{
  return self->library;
}

LvClubWatch *
lv_context_get_club_watch (LvContext *self)
{
  return self->watch;
}

const GError *
lv_context_get_library_error (LvContext *self)
{
  return self->library_error;
}

const LvCollection *
lv_context_get_collection (LvContext *self, const char *game, GError **error)
{
  g_autoptr (LvRevision) revision = NULL;

  if (self->library == NULL || !lv_library_find_collection (self->library, game, &revision, error))
    return NULL;

  LvCollection *collection =
      g_hash_table_lookup (self->collections, revision != NULL ? revision->id : "");
  if (collection == NULL && (collection = lv_revision_read_collection (revision, error)) != NULL)
    g_hash_table_insert (self->collections, g_strdup (revision->id), collection);
  return collection;
}

const LvCollection *
lv_context_get_collection_for (LvContext *self, const LvReport *report)
{
  const LvCollection *collection =
      report != NULL ? lv_context_get_collection (self, report->roster->game, NULL) : NULL;

  for (guint i = 0; collection != NULL && i < collection->n_holdings; i++)
    if (collection->holdings[i].army == NULL
        || g_str_equal (collection->holdings[i].army, report->roster->army))
      return collection;
  return NULL;
}
