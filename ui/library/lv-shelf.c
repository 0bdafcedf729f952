#include "ui/library/lv-shelf.h"

#include "core/engine/base/lv-i18n.h"
#include "core/library/lv-backup.h"
#include "ui/common/lv-dialogs.h"

struct _LvShelf
{
  GObject parent_instance;

  char *path;
  LvLibrary *library;
  LvClubWatch *watch;
  GError *problem;
};

G_DEFINE_FINAL_TYPE (LvShelf, lv_shelf, G_TYPE_OBJECT)

static guint changed_signal;
static guint synced_signal;

static void
emit_changed (LvShelf *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
emit_synced (LvShelf *self)
{
  g_signal_emit (self, synced_signal, 0);
}

static void
let_go (LvShelf *self)
{
  if (self->library != NULL)
    g_signal_handlers_disconnect_by_data (self->library, self);
  g_clear_object (&self->watch);
  g_clear_object (&self->library);
  g_clear_error (&self->problem);
}

void
lv_shelf_try_again (LvShelf *self)
{
  let_go (self);
  self->library = lv_library_open (self->path, &self->problem);
  if (self->library != NULL)
    {
      self->watch = lv_club_watch_new (self->library);
      g_signal_connect_swapped (self->library, "changed", G_CALLBACK (emit_changed), self);
      g_signal_connect_swapped (self->watch, "synced", G_CALLBACK (emit_synced), self);
    }
  emit_changed (self);
}

void
lv_shelf_give_up (LvShelf *self, const GError *problem)
{
  GError *kept = g_error_copy (problem);

  let_go (self);
  self->problem = kept;
  emit_changed (self);
}

char *
lv_shelf_start_afresh (LvShelf *self, const char *backup, GError **error)
{
  char *aside;

  g_return_val_if_fail (self->library == NULL, NULL);

  aside = lv_library_start_afresh (self->path, backup, error);
  if (aside != NULL)
    lv_shelf_try_again (self);
  return aside;
}

static void
lv_shelf_finalize (GObject *object)
{
  LvShelf *self = LV_SHELF (object);

  if (self->watch != NULL)
    lv_club_watch_send_the_rest (self->watch);
  let_go (self);
  g_free (self->path);

  G_OBJECT_CLASS (lv_shelf_parent_class)->finalize (object);
}

static void
lv_shelf_class_init (LvShelfClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lv_shelf_finalize;

  changed_signal = g_signal_new ("changed", LV_TYPE_SHELF, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  synced_signal = g_signal_new ("synced", LV_TYPE_SHELF, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void
lv_shelf_init (LvShelf *self)
{
  self->path = lv_library_dup_default_path ();
  lv_shelf_try_again (self);
}

LvShelf *
lv_shelf_dup_default (void)
{
  static LvShelf *shelf;

  if (shelf != NULL)
    return g_object_ref (shelf);

  shelf = g_object_new (LV_TYPE_SHELF, NULL);
  g_object_add_weak_pointer (G_OBJECT (shelf), (gpointer *) &shelf);
  return shelf;
}

LvLibrary *
lv_shelf_get_library (LvShelf *self)
{
  return self->library;
}

LvClubWatch *
lv_shelf_get_watch (LvShelf *self)
{
  return self->watch;
}

const GError *
lv_shelf_get_problem (LvShelf *self)
{
  return self->problem;
}

LvClubStatus
lv_shelf_get_club_status (LvShelf *self)
{
  g_autofree char *folder =
      self->library != NULL ? lv_library_dup_setting (self->library, LV_SETTING_CLUB_FOLDER) : NULL;
  const LvSyncReport *report = folder != NULL ? lv_club_watch_get_report (self->watch) : NULL;
  gboolean waiting = FALSE;

  if (folder == NULL)
    return (LvClubStatus){ "system-users-symbolic", _ ("Share with a Club…") };
  if (report == NULL)
    return (LvClubStatus){ "emblem-synchronizing-symbolic", _ ("Looking at the club folder…") };
  if (report->failure != NULL)
    return (LvClubStatus){ "dialog-warning-symbolic", _ ("Cannot sync with the club") };

  for (guint i = 0; i < report->notices->len; i++)
    {
      LvNoticeKind kind = ((LvClubNotice *) report->notices->pdata[i])->kind;

      if (kind == LV_NOTICE_UNREADABLE)
        return (LvClubStatus){ "dialog-warning-symbolic", _ ("Some club files cannot be read") };
      waiting |= kind != LV_NOTICE_STRAY;
    }
  if (waiting)
    return (LvClubStatus){ "emblem-synchronizing-symbolic", _ ("Waiting for club files") };
  return (LvClubStatus){ "system-users-symbolic", _ ("In step with the club folder") };
}

gboolean
lv_shelf_went_well (GtkWidget *parent, const GError *error)
{
  if (error != NULL)
    lv_dialog_tell_error (parent, _ ("The Library Was Not Changed"), NULL, error);
  return error == NULL;
}
