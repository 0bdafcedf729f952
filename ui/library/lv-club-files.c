#include "ui/library/lv-club-files.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/xml/lv-pack-xml.h"
#include "core/formats/lv-import.h"
#include "core/io/lv-file.h"
#include "core/library/lv-club-events.h"
#include "ui/common/lv-dialogs.h"
#include "ui/common/lv-widgets.h"
#include "ui/desk/lv-desk-actions.h"
#include "ui/library/lv-library-windows.h"
#include "ui/packs/lv-pack-actions.h"

#define LV_TYPE_CLUB_FILES (lv_club_files_get_type ())
G_DECLARE_FINAL_TYPE (LvClubFiles, lv_club_files, LV, CLUB_FILES, AdwPreferencesGroup)

struct _LvClubFiles
{
  AdwPreferencesGroup parent_instance;

  LvSession *session;
  LvLibrary *library;
  LvPackStore *packs; /* lent by the session */
  guint idle;
  GPtrArray *rules; /* LvClubRules, as the rows show them */

  GtkListBox *list; /* owned by the template */
};

G_DEFINE_FINAL_TYPE (LvClubFiles, lv_club_files, ADW_TYPE_PREFERENCES_GROUP)

/* The buttons' handlers get the revision or pack that they act on. */

static LvClubFiles *
get_self (GtkWidget *button)
{
  return LV_CLUB_FILES (gtk_widget_get_ancestor (button, LV_TYPE_CLUB_FILES));
}

static void
install_cb (GtkWidget *button, LvPackInstall *install)
{
  LvClubFiles *self = get_self (button);

  lv_pack_offer_install (self->session, GTK_WIDGET (self), install);
}

static void
save_cb (GtkWidget *button, const LvRevision *revision)
{
  LvClubFiles *self = get_self (button);
  g_autofree char *name = lv_revision_dup_name (revision);
  g_autofree char *file_name = lv_file_name_for (name != NULL ? name : _ ("Untitled"),
                                                 lv_item_kind_get_extension (revision->kind));

  lv_dialog_save_bytes (GTK_WIDGET (self), _ ("Save a Copy"), file_name, revision->content);
}

static void
rules_cb (GtkWidget *button, LvClubRules *rules)
{
  lv_club_rules_window_present (get_self (button)->session, button, rules);
}

static void
choose_rules_cb (GtkWidget *button, const LvRevision *revision)
{
  LvClubFiles *self = get_self (button);
  g_autoptr (GError) error = NULL;

  lv_club_choose_rules (self->library, self->packs, revision->item, &error);
  lv_library_check_error (GTK_WIDGET (self), error);
}

static void
open_event_cb (GtkWidget *button, const LvRevision *revision)
{
  LvClubFiles *self = get_self (button);
  g_autoptr (LvSession) session = g_object_ref (self->session);
  g_autoptr (GError) error = NULL;
  g_autofree char *path = lv_club_event_dup_path (self->library, revision->item, &error);

  if (path == NULL)
    {
      lv_dialog_tell_error (button, _ ("Could Not Read the Event"), NULL, error);
      return;
    }

  gtk_window_close (GTK_WINDOW (gtk_widget_get_root (button)));
  lv_desk_open_path (session, path);
}

static void
withdraw_cb (GtkWidget *button, const LvRevision *revision)
{
  LvClubFiles *self = get_self (button);
  g_autoptr (GError) error = NULL;

  lv_library_delete (self->library, revision->item, &error);
  lv_library_check_error (GTK_WIDGET (self), error);
}

static void
restore_cb (GtkWidget *button, const LvRevision *revision)
{
  LvClubFiles *self = get_self (button);
  g_autoptr (GError) error = NULL;

  lv_library_restore (self->library, revision->item, NULL, &error);
  lv_library_check_error (GTK_WIDGET (self), error);
}

static void
share_pack_cb (GtkWidget *button, const LvPack *pack)
{
  LvClubFiles *self = get_self (button);
  g_autoptr (GBytes) file = lv_pack_xml_write (pack);
  g_autoptr (GError) error = NULL;

  lv_library_share_file (self->library, file, &error);
  lv_library_check_error (GTK_WIDGET (self), error);
}

/* What the others could not read is not sent to them. */
static gboolean
share_file (LvClubFiles *self, const char *path, GError **error)
{
  g_autoptr (GBytes) file = lv_file_read (path, LV_MAX_REVISION_BYTES, error);
  LvFileKind kind = file != NULL ? lv_import_sniff (file) : LV_FILE_OTHER;
  g_autoptr (LvPackInstall) pack =
      kind == LV_FILE_PACK ? lv_pack_install_new (self->packs, file, error) : NULL;

  if (kind == LV_FILE_EVENT)
    return lv_club_event_share (self->library, path, error);
  return file != NULL && (kind != LV_FILE_PACK || pack != NULL)
         && lv_library_share_file (self->library, file, error);
}

static void
file_chosen_cb (GtkWidget *widget, const char *const *paths, gpointer data)
{
  g_autoptr (GError) error = NULL;

  if (!share_file (LV_CLUB_FILES (widget), paths[0], &error))
    lv_dialog_tell_error (widget, _ ("The File Was Not Shared"), paths[0], error);
}

static void
share_file_cb (LvClubFiles *self)
{
  lv_dialog_choose (GTK_WIDGET (self), LV_CHOOSE_FILE, _ ("Share an Event or a Rule Pack"), NULL,
                    file_chosen_cb, NULL, NULL);
}

/* Rows */

static void
on_click (GtkWidget *button, GCallback callback, gpointer data, GCallback unref)
{
  g_signal_connect_data (button, "clicked", callback, data, (GClosureNotify) unref, 0);
}

static void
on_click_revision (GtkWidget *button, GCallback callback, const LvRevision *revision)
{
  on_click (button, callback, lv_revision_ref (revision), G_CALLBACK (lv_revision_unref));
}

/* NULL unless @revision is the club's rules. */
static LvClubRules *
find_rules (LvClubFiles *self, const LvRevision *revision)
{
  for (guint i = 0; i < self->rules->len; i++)
    if (g_str_equal (((LvClubRules *) self->rules->pdata[i])->revision->id, revision->id))
      return self->rules->pdata[i];

  return NULL;
}

/* Adds to @shared the id of a pack that is installed just as the club has it. */
static void
offer_pack (LvClubFiles *self, AdwActionRow *row, const LvRevision *revision, GHashTable *shared)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LvPackInstall) install = lv_pack_install_new (self->packs, revision->content, &error);
  LvClubRules *rules = find_rules (self, revision);

  if (install == NULL)
    adw_action_row_set_subtitle (row, error->message);
  else if (install->kind == LV_INSTALL_NOTHING)
    {
      g_hash_table_add (shared, g_strdup (install->pack->id));
      GtkWidget *label = gtk_label_new (_ ("Installed"));

      gtk_widget_add_css_class (label, "dim-label");
      adw_action_row_add_suffix (row, label);
    }
  else
    on_click (lv_row_add_button (row, _ ("Install"), NULL, _ ("Install this pack")),
              G_CALLBACK (install_cb), lv_pack_install_ref (install),
              G_CALLBACK (lv_pack_install_unref));

  if (rules != NULL)
    on_click (lv_row_add_button (row, _ ("Review…"), NULL, _ ("See what these rules change")),
              G_CALLBACK (rules_cb), lv_club_rules_ref (rules), G_CALLBACK (lv_club_rules_unref));
  else if (install != NULL)
    on_click_revision (
        lv_row_add_button (row, NULL, "non-starred-symbolic", _ ("Make These the Club’s Rules")),
        G_CALLBACK (choose_rules_cb), revision);
}

static void
append_revision (LvClubFiles *self, const LvItem *item, const LvRevision *revision,
                 GHashTable *shared)
{
  g_autofree char *name = lv_revision_dup_name (revision);
  g_autofree char *byline = lv_revision_dup_byline (revision);
  const char *state = item->in_bin ? _ ("Withdrawn")
                      : item->in_conflict
                          ? _ ("One of several rival versions; share one again to resolve it")
                          : NULL;
  g_autofree char *subtitle =
      g_strjoin (" · ",
                 find_rules (self, revision) != NULL ? _ ("The club’s rules")
                 : revision->kind == LV_ITEM_PACK    ? _ ("Rule pack")
                                                     : _ ("Event"),
                 byline, state, NULL);
  AdwActionRow *row = lv_row_new (name != NULL ? name : _ ("Untitled"), subtitle);

  gtk_list_box_append (self->list, GTK_WIDGET (row));
  if (item->in_bin)
    {
      on_click_revision (lv_row_add_button (row, _ ("Restore"), NULL, _ ("Share this again")),
                         G_CALLBACK (restore_cb), revision);
      return;
    }

  if (revision->kind == LV_ITEM_PACK)
    offer_pack (self, row, revision, shared);
  else if (g_str_equal (revision->id, item->current->id))
    on_click_revision (lv_row_add_button (row, _ ("Open"), NULL, _ ("Open this event")),
                       G_CALLBACK (open_event_cb), revision);
  on_click_revision (lv_row_add_button (row, NULL, "document-save-symbolic", _ ("Save a Copy…")),
                     G_CALLBACK (save_cb), revision);
  on_click_revision (
      lv_row_add_button (row, NULL, "user-trash-symbolic", _ ("Withdraw from the Club")),
      G_CALLBACK (withdraw_cb), revision);
}

static void
append_items (LvClubFiles *self, LvItemKind kind, gboolean in_bin, GHashTable *shared)
{
  g_auto (GStrv) ids = lv_library_find (self->library, &(LvQuery){ kind, in_bin }, NULL);

  for (guint i = 0; ids != NULL && ids[i] != NULL; i++)
    {
      g_autoptr (LvItem) item = lv_library_dup_item (self->library, ids[i], NULL);
      g_autoptr (GPtrArray) sides = item != NULL && item->in_conflict
                                        ? lv_library_list_sides (self->library, ids[i], NULL)
                                        : NULL;
      g_autoptr (GHashTable) ignored =
          g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

      if (item != NULL && sides == NULL)
        append_revision (self, item, item->current, shared);
      for (guint s = 0; sides != NULL && s < sides->len; s++)
        append_revision (self, item, ((LvConflictSide *) sides->pdata[s])->tip, ignored);
    }
}

static void
fill (gpointer data)
{
  LvClubFiles *self = data;
  g_autoptr (GHashTable) shared = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) packs = lv_pack_store_list (self->packs);

  self->idle = 0;
  g_clear_pointer (&self->rules, g_ptr_array_unref);
  self->rules = lv_club_list_rules (self->library, self->packs);
  lv_widget_remove_children (GTK_WIDGET (self->list));
  append_items (self, LV_ITEM_EVENT, FALSE, shared);
  append_items (self, LV_ITEM_PACK, FALSE, shared);

  for (guint i = 0; i < packs->len; i++)
    {
      const LvPack *pack = packs->pdata[i];
      AdwActionRow *row;

      if (lv_pack_is_shipped (pack) || g_hash_table_contains (shared, pack->id))
        continue;
      row = lv_row_new (pack->name, _ ("Your rule pack; the club does not have this version"));
      on_click (lv_row_add_button (row, _ ("Share"), NULL, _ ("Share this pack")),
                G_CALLBACK (share_pack_cb), lv_pack_ref (pack), G_CALLBACK (lv_pack_unref));
      gtk_list_box_append (self->list, GTK_WIDGET (row));
    }

  append_items (self, LV_ITEM_EVENT, TRUE, shared);
  append_items (self, LV_ITEM_PACK, TRUE, shared);
  if (gtk_list_box_get_row_at_index (self->list, 0) == NULL)
    gtk_list_box_append (self->list, GTK_WIDGET (lv_row_new (_ ("None are shared yet"), NULL)));
}

/* Not at once, since the change often comes from the button of a row that will go. */
static void
queue_fill (LvClubFiles *self)
{
  if (self->idle == 0)
    self->idle = g_idle_add_once (fill, self);
}

static void
lv_club_files_finalize (GObject *object)
{
  LvClubFiles *self = LV_CLUB_FILES (object);

  g_clear_handle_id (&self->idle, g_source_remove);
  g_ptr_array_unref (self->rules);
  g_object_unref (self->library);
  g_object_unref (self->session);

  G_OBJECT_CLASS (lv_club_files_parent_class)->finalize (object);
}

static void
lv_club_files_class_init (LvClubFilesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lv_club_files_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/livret/Livret/library/lv-club-files.ui");
  gtk_widget_class_bind_template_child (widget_class, LvClubFiles, list);
  gtk_widget_class_bind_template_callback (widget_class, share_file_cb);
}

static void
lv_club_files_init (LvClubFiles *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
lv_club_files_new (LvSession *session, LvLibrary *library)
{
  LvClubFiles *self = g_object_new (LV_TYPE_CLUB_FILES, NULL);

  self->library = g_object_ref (library);
  self->session = g_object_ref (session);
  self->packs = lv_session_get_packs (session);
  g_signal_connect_object (library, "changed", G_CALLBACK (queue_fill), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->packs, "changed", G_CALLBACK (queue_fill), self,
                           G_CONNECT_SWAPPED);
  fill (self);
  return GTK_WIDGET (self);
}
