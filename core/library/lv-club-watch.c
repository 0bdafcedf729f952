#include "core/library/lv-club-watch.h"

#include "core/library/lv-library-private.h"

#define LOOK_EVERY_MS 1000

/* Catches what a look cannot: a file finished in place, and a draft that has gone quiet. */
#define SYNC_EVERY (15 * G_TIME_SPAN_SECOND)

/* What the thread works with. Only one look runs at a time, and it has all this to itself. */
typedef struct
{
  char *library_path;
  char *folder;
  LvClub *club;
  LvLibrary *library; /* a connection of its own */
  gint64 data_version;
  gint64 synced_at;
  LvSend send;
} Courier;

struct _LvClubWatch
{
  GObject parent_instance;

  LvLibrary *library;
  Courier *courier; /* NULL without a folder */
  LvSyncReport *report;
  guint timer;
  gboolean looking;
  gboolean urgent;
};

G_DEFINE_FINAL_TYPE (LvClubWatch, lv_club_watch, G_TYPE_OBJECT)

static guint synced_signal;

static void
courier_clear (Courier *self)
{
  g_free (self->library_path);
  g_free (self->folder);
  lv_club_free (self->club);
  g_clear_object (&self->library);
}

static void
courier_unref (Courier *self)
{
  g_atomic_rc_box_release_full (self, (GDestroyNotify) courier_clear);
}

/* NULL if there was no call for an exchange. */
static LvSyncReport *
courier_look (Courier *self)
{
  gint64 version;

  if (self->library == NULL && (self->library = lv_library_open (self->library_path, NULL)) == NULL)
    return NULL;

  version = lv_sql_get_data_version (lv_library_get_sql (self->library));
  if (self->send == LV_SEND_QUIET && version == self->data_version
      && g_get_monotonic_time () - self->synced_at < SYNC_EVERY && !lv_club_has_news (self->club))
    return NULL;

  self->data_version = version;
  self->synced_at = g_get_monotonic_time ();
  return lv_club_sync (self->club, self->library, self->send);
}

static void
look_in_thread (GTask *task, gpointer source, gpointer courier, GCancellable *cancellable)
{
  g_task_return_pointer (task, courier_look (courier), (GDestroyNotify) lv_sync_report_free);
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

  if (g_strcmp0 (folder, self->courier != NULL ? self->courier->folder : NULL) == 0)
    return;

  g_clear_pointer (&self->courier, courier_unref);
  if (folder != NULL)
    {
      self->courier = g_atomic_rc_box_new0 (Courier);
      self->courier->library_path = g_strdup (lv_library_get_path (self->library));
      self->courier->club = lv_club_new (folder);
      self->courier->folder = g_steal_pointer (&folder);
    }
  set_report (self, NULL);
}

static void look (LvClubWatch *self);

static void
looked_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree GWeakRef *watch = data;
  g_autoptr (LvClubWatch) self = g_weak_ref_get (watch);
  g_autoptr (LvSyncReport) report = g_task_propagate_pointer (G_TASK (result), NULL);

  g_weak_ref_clear (watch);
  if (self == NULL)
    return;

  self->looking = FALSE;
  if (report != NULL && g_task_get_task_data (G_TASK (result)) == self->courier)
    set_report (self, g_steal_pointer (&report));
  if (self->urgent)
    look (self);
}

static void
look (LvClubWatch *self)
{
  g_autoptr (GTask) task = NULL;
  GWeakRef *watch;

  follow_setting (self);
  if (self->looking || self->courier == NULL)
    return;

  self->courier->send = self->urgent ? LV_SEND_SHARED : LV_SEND_QUIET;
  self->urgent = FALSE;
  self->looking = TRUE;

  watch = g_new (GWeakRef, 1);
  g_weak_ref_init (watch, self);
  task = g_task_new (NULL, NULL, looked_cb, watch);
  g_task_set_task_data (task, g_atomic_rc_box_acquire (self->courier),
                        (GDestroyNotify) courier_unref);
  g_task_run_in_thread (task, look_in_thread);
}

static gboolean
timer_cb (gpointer data)
{
  LvClubWatch *self = data;

  lv_library_poll (self->library);
  look (self);
  return G_SOURCE_CONTINUE;
}

void
lv_club_watch_sync_now (LvClubWatch *self)
{
  self->urgent = TRUE;
  look (self);
}

const LvSyncReport *
lv_club_watch_get_report (LvClubWatch *self)
{
  return self->report;
}

void
lv_club_watch_send_the_rest (LvClubWatch *self)
{
  g_autofree char *folder = lv_library_dup_setting (self->library, LV_SETTING_CLUB_FOLDER);
  g_autoptr (LvClub) spare = folder != NULL ? lv_club_new (folder) : NULL;
  gboolean courier_is_free =
      self->courier != NULL && !self->looking && g_strcmp0 (folder, self->courier->folder) == 0;

  if (folder != NULL)
    lv_sync_report_free (lv_club_sync (courier_is_free ? self->courier->club : spare, self->library,
                                       LV_SEND_SHARED));
}

static void
lv_club_watch_finalize (GObject *object)
{
  LvClubWatch *self = LV_CLUB_WATCH (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->courier, courier_unref);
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
  self->timer = g_timeout_add (LOOK_EVERY_MS, timer_cb, self);
  return self;
}
