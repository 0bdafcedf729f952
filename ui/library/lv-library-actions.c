/* The "library." actions of the sidebar's menus. */

#include "ui/library/lv-library-link.h"

#include "core/context/lv-open.h"
#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/rules/lv-labels.h"
#include "core/engine/xml/lv-roster-xml.h"
#include "core/library/lv-backup.h"
#include "core/library/lv-club-events.h"
#include "ui/common/lv-dialogs.h"
#include "ui/desk/lv-desk-window.h"
#include "ui/library/lv-library-windows.h"

/* What an action has to work with. */
typedef struct
{
  LvLibraryLink *link;
  LvSession *session;
  LvContext *context;
  LvLibrary *library;
  const char *id; /* of the list whose menu it is, or NULL */
  GError *error;  /* told to the user afterwards */
} Call;

typedef struct
{
  const char *name;
  void (*run) (Call *call);
  gboolean takes_id;
  gboolean works_without_library;
} Action;

/* Dialogs answer later, when the library may be another, so they are given the context. */
static void
choose (Call *call, LvChooseMode choice, const char *title, const char *name, LvPathsFunc callback)
{
  lv_dialog_choose (lv_session_get_window (call->session), choice, title, name, callback,
                    g_object_ref (call->context), g_object_unref);
}

/* One list */

static void
history (Call *call)
{
  lv_history_window_present (call->session, call->library, call->id);
}

static void
resolve (Call *call)
{
  lv_conflict_window_present (call->session, call->library, call->id);
}

static void
duplicate (Call *call)
{
  g_autoptr (LvItem) item = lv_library_dup_item (call->library, call->id, &call->error);
  g_autoptr (LvRevision) copy =
      item != NULL ? lv_library_duplicate (call->library, item->current, &call->error) : NULL;

  if (copy != NULL)
    lv_library_link_open (call->link, copy->item);
}

static void
delete_list (Call *call)
{
  g_autoptr (LvItem) item = lv_library_dup_item (call->library, call->id, &call->error);

  if (item == NULL)
    return;
  if (g_strcmp0 (call->id, lv_library_link_get_open_id (call->link)) == 0)
    lv_session_show_document (call->session, NULL);
  if (lv_library_delete (call->library, call->id, &call->error))
    lv_session_toast (call->session,
                      item->shared
                          ? _ ("The list is in the whole club’s bin. Any member can restore it.")
                          : _ ("The list is in the bin"));
}

static void
restore (Call *call)
{
  if (lv_library_restore (call->library, call->id, NULL, &call->error))
    lv_session_toast (call->session, _ ("The list is back in the library"));
}

static void
club (Call *call)
{
  lv_club_window_present (call->session);
}

static void
share (Call *call)
{
  g_autofree char *folder = lv_library_dup_setting (call->library, LV_SETTING_CLUB_FOLDER);

  if (!lv_library_set_shared (call->library, call->id, TRUE, &call->error))
    return;
  if (folder == NULL)
    club (call);
  else
    lv_session_toast (call->session, _ ("The club now gets this list, with its notes and history"));
  lv_club_watch_sync_now (lv_context_get_club_watch (call->context));
}

static void
unshare (Call *call)
{
  if (lv_library_set_shared (call->library, call->id, FALSE, &call->error))
    lv_session_toast (call->session,
                      _ ("Your further edits stay here. The club keeps what it has."));
}

typedef struct
{
  LvLibrary *library;
  char *id;
  GtkEditable *owner;
  GtkEditable *tags;
} Labels;

static void
labels_free (gpointer data, GClosure *closure)
{
  Labels *labels = data;

  g_object_unref (labels->library);
  g_free (labels->id);
  g_free (labels);
}

static void
labels_given_cb (GtkWindow *dialog, const char *response, Labels *labels)
{
  g_auto (GStrv) tags = g_strsplit (gtk_editable_get_text (labels->tags), ",", -1);
  g_autofree char *owner = g_strstrip (g_strdup (gtk_editable_get_text (labels->owner)));
  g_autoptr (GError) error = NULL;

  for (guint i = 0; tags[i] != NULL; i++)
    g_strstrip (tags[i]);
  lv_library_label (labels->library, labels->id, owner, (const char *const *) tags, &error);
  lv_library_check_error (GTK_WIDGET (gtk_window_get_transient_for (dialog)), error);
}

static void
label (Call *call)
{
  g_autoptr (LvItem) item = lv_library_dup_item (call->library, call->id, &call->error);
  g_autoptr (GtkBuilder) builder = NULL;
  g_autofree char *tags = NULL;
  GtkWindow *dialog;
  Labels *labels;

  if (item == NULL)
    return;

  builder = gtk_builder_new_from_resource ("/org/livret/Livret/library/lv-labels-dialog.ui");
  dialog = GTK_WINDOW (gtk_builder_get_object (builder, "dialog"));
  labels = g_new (Labels, 1);
  *labels = (Labels){ g_object_ref (call->library), g_strdup (call->id),
                      GTK_EDITABLE (gtk_builder_get_object (builder, "owner")),
                      GTK_EDITABLE (gtk_builder_get_object (builder, "tags")) };

  tags = g_strjoinv (", ", (GStrv) item->current->tags);
  gtk_editable_set_text (labels->owner, item->current->owner != NULL ? item->current->owner : "");
  gtk_editable_set_text (labels->tags, tags);
  g_signal_connect_data (dialog, "response::save", G_CALLBACK (labels_given_cb), labels,
                         labels_free, 0);
  gtk_window_set_transient_for (dialog, GTK_WINDOW (lv_session_get_window (call->session)));
  gtk_window_present (dialog);
}

/* The desk goes by the list's player, so one that names none takes its owner. */
static GBytes *
write_entry (const LvRevision *revision)
{
  LvRoster draft = *revision->roster;

  draft.player = draft.player != NULL ? draft.player : revision->owner;

  g_autoptr (LvRoster) roster = lv_roster_new (&draft);

  return lv_roster_xml_write (roster);
}

/* The id is the event's, a space, and the list's. */
static void
put_on_desk (Call *call)
{
  g_auto (GStrv) ids = g_strsplit (call->id, " ", 2);
  GtkWindow *window = GTK_WINDOW (lv_session_get_window (call->session));
  g_autoptr (LvItem) item = lv_library_dup_item (call->library, ids[1], &call->error);
  g_autofree char *path =
      item != NULL ? lv_club_event_dup_path (call->library, ids[0], &call->error) : NULL;
  LvDeskWindow *desk = path != NULL ? lv_desk_window_present (gtk_window_get_application (window),
                                                              call->context, path, &call->error)
                                    : NULL;

  if (desk == NULL)
    return;

  g_autoptr (GBytes) entry = write_entry (item->current);

  lv_desk_add_bytes (lv_desk_window_get_desk (desk), lv_label_get_list_name (item->current->roster),
                     entry);
}

/* The whole library */

static void
emptying_confirmed_cb (GtkWidget *window, gpointer library)
{
  g_autoptr (GError) error = NULL;

  lv_library_empty_bin (library, &error);
  lv_library_check_error (window, error);
}

static void
empty_bin (Call *call)
{
  g_autoptr (LvItem) open = lv_library_link_dup_open_item (call->link);

  if (open != NULL && open->in_bin)
    lv_session_show_document (call->session, NULL);

  lv_dialog_confirm (lv_session_get_window (call->session), _ ("Empty the Bin?"),
                     _ ("Your private lists in it are erased, with their history. The club’s lists "
                        "stay in the other members’ bins."),
                     _ ("_Empty"), ADW_RESPONSE_DESTRUCTIVE, emptying_confirmed_cb,
                     g_object_ref (call->library), g_object_unref);
}

static void
files_chosen_cb (GtkWidget *window, const char *const *paths, gpointer context)
{
  g_autoptr (GString) refusals = g_string_new (NULL);
  g_autofree char *text = NULL;
  guint n = 0;

  for (guint i = 0; paths[i] != NULL && lv_context_get_library (context) != NULL; i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (LvDocument) document =
          lv_document_open (paths[i], lv_context_get_packs (context), &error);
      g_autoptr (LvRevision) added =
          document != NULL ? lv_library_add (lv_context_get_library (context),
                                             lv_document_get_roster (document), &error)
                           : NULL;
      g_autofree char *name = g_filename_display_basename (paths[i]);
      g_autofree char *refusal = added == NULL ? lv_error_describe (error, name) : NULL;

      if (added != NULL)
        n++;
      else
        g_string_append_printf (refusals, "%s%s", refusals->len > 0 ? "\n\n" : "", refusal);
    }

  text = g_strdup_printf (LV_N ("Added %u list to the library", "Added %u lists to the library", n),
                          n);
  lv_dialog_toast (window, text);
  if (refusals->len > 0)
    lv_dialog_tell (window, _ ("Some Files Were Not Added"), refusals->str);
}

static void
add_files (Call *call)
{
  choose (call, LV_CHOOSE_FILES, _ ("Add Lists to the Library"), NULL, files_chosen_cb);
}

static void
backup_named_cb (GtkWidget *window, const char *const *paths, gpointer context)
{
  g_autoptr (GError) error = NULL;

  /* The backup that this replaces may have what a damaged library has lost. */
  if (lv_context_verify_library (context, paths[0]) == NULL)
    return;
  if (lv_library_back_up (lv_context_get_library (context), paths[0], &error))
    lv_dialog_toast (window, _ ("The library is backed up"));
  else
    lv_dialog_tell_error (window, _ ("No Backup Was Made"), paths[0], error);
}

static void
back_up (Call *call)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *name = g_date_time_format (now, "Livret %F.livret-backup");

  choose (call, LV_CHOOSE_SAVE, _ ("Back Up the Library"), name, backup_named_cb);
}

static void
replace_library (GtkWidget *window, LvContext *context, LvLibrary *backup)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *aside = lv_context_replace_library (context, backup, &error);
  g_autofree char *shown = aside != NULL ? g_filename_display_name (aside) : NULL;
  g_autofree char *body =
      aside != NULL ? g_strdup_printf (_ ("The old file is kept as %s."), shown) : NULL;

  if (aside != NULL)
    lv_dialog_tell (window, _ ("The Library Is Ready"), body);
  else
    lv_dialog_tell_error (window, _ ("The Library Was Not Replaced"), NULL, error);
}

static void
backup_chosen_cb (GtkWidget *window, const char *const *paths, gpointer context)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LvRescueReport) damage = NULL;
  g_autoptr (LvLibrary) backup = lv_library_open_backup (paths[0], &damage, &error);
  LvLibrary *library = backup != NULL ? lv_context_verify_library (context, paths[0]) : NULL;
  guint n;

  if (backup != NULL && library == NULL)
    replace_library (window, context, backup);
  else if (backup != NULL && lv_library_restore_backup (library, backup, &n, &error))
    {
      g_autofree char *text = g_strdup_printf (LV_N ("Restored %u list. Later work was kept.",
                                                     "Restored %u lists. Later work was kept.", n),
                                               n);

      lv_dialog_toast (
          window,
          n > 0 ? text
                : _ ("All the backup’s lists are already in the library, its bin or its history"));
    }
  else
    lv_dialog_tell_error (window, _ ("Nothing Was Restored"), paths[0], error);

  if (damage != NULL)
    lv_library_tell_of_damage (window, _ ("The Backup Is Damaged"), damage, NULL);
}

static void
restore_backup (Call *call)
{
  choose (call, LV_CHOOSE_FILE, _ ("Restore from a Backup"), NULL, backup_chosen_cb);
}

static void
afresh_confirmed_cb (GtkWidget *window, gpointer context)
{
  if (lv_context_get_library (context) == NULL)
    replace_library (window, context, NULL);
}

static void
start_afresh (Call *call)
{
  lv_dialog_confirm (lv_session_get_window (call->session), _ ("Start a New Library?"),
                     _ ("The present file is kept under another name. Shared lists come back once "
                        "you choose your club’s folder again."),
                     _ ("_Start Afresh"), ADW_RESPONSE_DESTRUCTIVE, afresh_confirmed_cb,
                     g_object_ref (call->context), g_object_unref);
}

static void
try_again (Call *call)
{
  if (call->library == NULL)
    lv_context_reopen_library (call->context);
}

static void
export_folder_chosen_cb (GtkWidget *window, const char *const *paths, gpointer context)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  guint n = 0;

  if (lv_context_verify_library (context, NULL) != NULL
      && !lv_library_export (lv_context_get_library (context), paths[0], &n, &error))
    lv_dialog_tell_error (window, _ ("Not Everything Was Exported"), paths[0], error);
  text = g_strdup_printf (LV_N ("Wrote %u file", "Wrote %u files", n), n);
  lv_dialog_toast (window, text);
}

static void
export_all (Call *call)
{
  choose (call, LV_CHOOSE_FOLDER, _ ("Export All Lists to a Folder"), NULL,
          export_folder_chosen_cb);
}

static const Action actions[] = {
  { "history", history, .takes_id = TRUE },
  { "resolve", resolve, .takes_id = TRUE },
  { "duplicate", duplicate, .takes_id = TRUE },
  { "label", label, .takes_id = TRUE },
  { "share", share, .takes_id = TRUE },
  { "unshare", unshare, .takes_id = TRUE },
  { "delete", delete_list, .takes_id = TRUE },
  { "restore", restore, .takes_id = TRUE },
  { "put-on-desk", put_on_desk, .takes_id = TRUE },
  { "empty-bin", empty_bin },
  { "club", club },
  { "add-files", add_files },
  { "back-up", back_up },
  { "export", export_all },
  { "restore-backup", restore_backup, .works_without_library = TRUE },
  { "start-afresh", start_afresh, .works_without_library = TRUE },
  { "try-again", try_again, .works_without_library = TRUE },
};

static const Action *
find_action (const char *name)
{
  const Action *action = actions;

  while (!g_str_equal (action->name, name))
    action++;
  return action;
}

static void
activate_cb (GAction *action, GVariant *parameter, LvLibraryLink *link)
{
  const Action *chosen = find_action (g_action_get_name (action));
  LvSession *session = lv_library_link_get_session (link);
  Call call = { link, session, lv_session_get_context (session) };
  g_autoptr (LvLibrary) library = NULL;
  /* The parameter belongs to a row's menu, and the action may well remove that row. */
  g_autofree char *id = parameter != NULL ? g_variant_dup_string (parameter, NULL) : NULL;

  /* Every action works on what the user sees, so the last edits are stored first. */
  if (!lv_library_link_flush (link) && g_strcmp0 (id, lv_library_link_get_open_id (link)) == 0)
    {
      lv_session_toast (session, _ ("That must wait until this list’s last edits can be saved"));
      return;
    }

  g_set_object (&library, lv_context_get_library (call.context));
  call.library = library;
  call.id = id;
  if (library != NULL || chosen->works_without_library)
    chosen->run (&call);
  lv_library_check_error (lv_session_get_window (session), call.error);
  g_clear_error (&call.error);
}

void
lv_library_actions_install (GtkWidget *sidebar, LvLibraryLink *link)
{
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      g_autoptr (GSimpleAction) action =
          g_simple_action_new (actions[i].name, actions[i].takes_id ? G_VARIANT_TYPE_STRING : NULL);

      g_signal_connect_object (action, "activate", G_CALLBACK (activate_cb), link, 0);
      g_action_map_add_action (G_ACTION_MAP (group), G_ACTION (action));
    }
  gtk_widget_insert_action_group (sidebar, "library", G_ACTION_GROUP (group));
}
