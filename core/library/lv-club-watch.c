#include "core/library/lv-club-watch.h"

#include "core/io/lv-task.h"
#include "core/library/lv-library-private.h"

#define POLL_EVERY_MS 1000

/* Catches what a poll cannot: a file finished in place, and a draft that is no longer edited. */
#define SYNC_EVERY (15 * G_TIME_SPAN_SECOND)

/* The state of syncing with one folder. While a poll runs, its thread may change all but `folder`.
 */
typedef struct
{
  char *library_path;
  char *folder;
  LvClub *club;
  LvLibrary *library; /* a connection of its own */
  gint64 data_version;
  gint64 synced_at;
  LvSend send;
  LvSyncReport *report; /* of the last poll; NULL if there was nothing to sync */
} Sync;

struct _LvClubWatch
{
  GObject parent_instance;

  LvLibrary *library;
  Sync *sync;   /* NULL without a folder */
  LvTask *task; /* the poll that is running, or NULL */
  LvSyncReport *report;
  guint timer;
  gboolean urgent;
};

G_DEFINE_FINAL_TYPE (LvClubWatch, lv_club_watch, G_TYPE_OBJECT)

static guint synced_signal;

static void
sync_clear (gpointer data)
{
  Sync *self = data;

  g_free (self->library_path);
  g_free (self->folder);
  lv_club_free (self->club);
  g_clear_object (&self->library);
  g_clear_pointer (&self->report, lv_sync_report_free);
}

static void
sync_unref (gpointer self)
{
  g_rc_box_release_full (self, sync_clear);
}

static void
sync_if_changed (LvTask *task, gpointer data)
{
  Sync *self = data;
  gint64 version;

  if (self->library == NULL && (self->library = lv_library_open (self->library_path, NULL)) == NULL)
    return;

  version = lv_sql_get_data_version (lv_library_get_sql (self->library));
  if (self->send == LV_SEND_QUIET && version == self->data_version
      && g_get_monotonic_time () - self->synced_at < SYNC_EVERY && !lv_club_has_news (self->club))
    return;

  self->data_version = version;
  self->synced_at = g_get_monotonic_time ();
  self->report = lv_club_sync (self->club, self->library, self->send);
}

static void
set_report (LvClubWatch *self, LvSyncReport *report)
{
  g_clear_pointer (&self->report, lv_sync_report_free);
  self->report = report;
  lv_library_poll (self->library);
  g_signal_emit (self, synced_signal, 0);
}

static void
follow_setting (LvClubWatch *self)
{
  g_autofree char *folder = lv_library_dup_setting (self->library, LV_SETTING_CLUB_FOLDER);

  if (g_strcmp0 (folder, self->sync != NULL ? self->sync->folder : NULL) == 0)
    return;

  g_clear_pointer (&self->sync, sync_unref);
  if (folder != NULL)
    {
      self->sync = g_rc_box_new0 (Sync);
      self->sync->library_path = g_strdup (lv_library_get_path (self->library));
      self->sync->club = lv_club_new (folder);
      self->sync->folder = g_steal_pointer (&folder);
    }
  set_report (self, NULL);
}

static void poll_folder (LvClubWatch *self);

static void
on_polled (gpointer owner, gpointer data)
{
  g_autoptr (LvClubWatch) self = g_object_ref (owner);
  Sync *sync = data;

  g_clear_pointer (&self->task, lv_task_free);
  if (sync->report != NULL && sync == self->sync)
    set_report (self, g_steal_pointer (&sync->report));
  if (self->urgent)
    poll_folder (self);
}

static void
poll_folder (LvClubWatch *self)
{
  static const LvTaskInfo info = { sync_if_changed, on_polled, sync_unref };

  follow_setting (self);
  if (self->task != NULL || self->sync == NULL)
    return;

  self->sync->send = self->urgent ? LV_SEND_SHARED : LV_SEND_QUIET;
  self->urgent = FALSE;
  self->task = lv_task_start (&info, g_rc_box_acquire (self->sync), self);
}

static gboolean
timer_cb (gpointer data)
{
  LvClubWatch *self = data;

  lv_library_poll (self->library);
  poll_folder (self);
  return G_SOURCE_CONTINUE;
}

void
lv_club_watch_sync_now (LvClubWatch *self)
{
  self->urgent = TRUE;
  poll_folder (self);
}

const LvSyncReport *
lv_club_watch_get_report (LvClubWatch *self)
{
  return self->report;
}

void
lv_club_watch_flush (LvClubWatch *self)
{
  g_autofree char *folder = lv_library_dup_setting (self->library, LV_SETTING_CLUB_FOLDER);
  g_autoptr (LvClub) spare = folder != NULL ? lv_club_new (folder) : NULL;
  gboolean sync_is_idle =
      self->sync != NULL && self->task == NULL && g_strcmp0 (folder, self->sync->folder) == 0;

  if (folder != NULL)
    lv_sync_report_free (
        lv_club_sync (sync_is_idle ? self->sync->club : spare, self->library, LV_SEND_SHARED));
}

static void
lv_club_watch_finalize (GObject *object)
{
  LvClubWatch *self = LV_CLUB_WATCH (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->task, lv_task_free);
  g_clear_pointer (&self->sync, sync_unref);
  g_clear_pointer (&self->report, lv_sync_report_free);
  g_object_unref (self->library);

  G_OBJECT_CLASS (lv_club_watch_parent_class)->finalize (object);
}

static void
lv_club_watch_class_init (LvClubWatchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lv_club_watch_finalize;

  synced_signal = g_signal_new ("synced", LV_TYPE_CLUB_WATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void
lv_club_watch_init (LvClubWatch *self)
{
}

LvClubWatch *
lv_club_watch_new (LvLibrary *library)
{
  LvClubWatch *self = g_object_new (LV_TYPE_CLUB_WATCH, NULL);

  self->library = g_object_ref (library);
  self->timer = g_timeout_add (POLL_EVERY_MS, timer_cb, self);
  return self;
}
