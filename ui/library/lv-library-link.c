#include "ui/library/lv-library-link.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/rules/lv-labels.h"
#include "core/library/lv-autosave.h"
#include "core/library/lv-rebase.h"
#include "core/library/lv-templates.h"
#include "ui/common/lv-dialogs.h"
#include "ui/library/lv-library-windows.h"

#define RETRY_MS 400

struct _LvLibraryLink
{
  GObject parent_instance;

  LvSession *session;
  GSignalGroup *document_signals;
  LvAutosave *autosave; /* NULL unless a list of the library's is open */
  gboolean in_bin;
  gboolean may_edit; /* the open list, whoever owns it */
  gboolean is_held;  /* it is another member's, and has edits that wait for a choice */
  gboolean tried_to_add;
  guint add_timer; /* while the library is locked */

  /* The last document that was passed to the session, which may be waiting for the user's answer
   * about unsaved work, and the revision that it was made from. */
  LvDocument *opening;
  LvRevision *opening_base;
};

G_DEFINE_FINAL_TYPE (LvLibraryLink, lv_library_link, G_TYPE_OBJECT)

static guint changed_signal;

static LvLibrary *
get_library (LvLibraryLink *self)
{
  return lv_context_get_library (lv_session_get_context (self->session));
}

static void
enable (LvLibraryLink *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (lv_session_get_actions (self->session), name)),
      enabled);
}

static void
update_actions (LvLibraryLink *self)
{
  gboolean usable = get_library (self) != NULL && lv_session_get_document (self->session) != NULL;

  enable (self, "add-to-library", usable && self->autosave == NULL);
  enable (self, "history", self->autosave != NULL);
  enable (self, "resolve-conflict", self->autosave != NULL);
  enable (self, "keep-template", usable);
  enable (self, "insert-template", usable);
}

/* Keeping */

LvItem *
lv_library_link_dup_open_item (LvLibraryLink *self)
{
  return self->autosave != NULL && get_library (self) != NULL
             ? lv_library_dup_item (get_library (self), lv_autosave_get_id (self->autosave), NULL)
             : NULL;
}

static void
arrived_cb (LvLibraryLink *self)
{
  g_autoptr (LvItem) item =
      lv_library_dup_item (get_library (self), lv_autosave_get_id (self->autosave), NULL);
  g_autofree char *member = lv_library_dup_setting (get_library (self), LV_SETTING_MEMBER);
  g_autofree char *text = NULL;

  if (item == NULL || g_strcmp0 (item->current->author, member) == 0)
    return;

  g_autofree char *author = lv_text_isolate (item->current->author);

  text = !lv_revision_is_merge (item->current)
             ? g_strdup_printf (_ ("%s has changed this list"), author)
             : g_strdup (_ ("Edits made apart were merged into this list"));
  lv_session_toast (self->session, text);
}

static void
failed_cb (LvLibraryLink *self, const GError *error)
{
  g_autofree char *body = g_strdup_printf (
      _ ("%s\n\nLivret will keep trying. To be safe, use Save As to write the list to a file."),
      error->message);

  lv_dialog_tell (lv_session_get_window (self->session), _ ("Your Last Edits Are Not Saved"), body);
}

/* A dialog would take the keys that the user is typing. */
static void
delayed_cb (LvLibraryLink *self)
{
  lv_session_toast (self->session,
                    _ ("Another program is using the library. Your edits will be saved after it."));
}

/* Tells of what has happened to the open list, where its content does not show it. */
static void
watch_state (LvLibraryLink *self)
{
  g_autoptr (LvItem) item = lv_library_link_dup_open_item (self);

  if (item == NULL)
    return;
  if (item->in_bin && !self->in_bin)
    lv_session_toast (self->session, _ ("This list is in the bin. Editing it brings it back."));

  self->in_bin = item->in_bin;
}

/* @base is NULL for a document that is not the library's. */
static void
keep (LvLibraryLink *self, LvDocument *document, const LvRevision *base)
{
  g_clear_object (&self->autosave);
  if (base != NULL && get_library (self) != NULL)
    {
      self->autosave = lv_autosave_new (get_library (self), document, base);
      g_signal_connect_swapped (self->autosave, "arrived", G_CALLBACK (arrived_cb), self);
      g_signal_connect_swapped (self->autosave, "failed", G_CALLBACK (failed_cb), self);
      g_signal_connect_swapped (self->autosave, "delayed", G_CALLBACK (delayed_cb), self);
    }
  self->in_bin = FALSE;
  self->may_edit = FALSE;
  self->is_held = FALSE;
  watch_state (self);
  update_actions (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
add_unless_locked (gpointer data)
{
  LvLibraryLink *self = data;

  self->add_timer = 0;
  if (get_library (self) != NULL && lv_library_is_locked (get_library (self)))
    self->add_timer = g_timeout_add_once (RETRY_MS, add_unless_locked, self);
  else if (lv_document_get_path (lv_session_get_document (self->session)) == NULL)
    g_action_group_activate_action (G_ACTION_GROUP (lv_session_get_actions (self->session)),
                                    "add-to-library", NULL);
}

/* Another member's list */

static void
hold (LvLibraryLink *self, gboolean held)
{
  if (self->is_held == held)
    return;

  self->is_held = held;
  lv_autosave_set_held (self->autosave, held);
  g_signal_emit (self, changed_signal, 0);
}

/* A dialog would take the keys that the user is typing, so the notice asks instead. */
static void
guard_edit_cb (LvLibraryLink *self, LvDocument *document)
{
  if (self->autosave == NULL || self->may_edit)
    return;

  if (lv_document_can_undo (document) && !self->is_held)
    {
      g_autoptr (LvItem) item = lv_library_link_dup_open_item (self);

      self->may_edit = item == NULL || lv_library_is_mine (get_library (self), item)
                       || lv_library_is_own (get_library (self), item->current);
    }
  hold (self, !self->may_edit && lv_document_can_undo (document));
}

gboolean
lv_library_link_is_held (LvLibraryLink *self)
{
  return self->is_held;
}

void
lv_library_link_edit_original (LvLibraryLink *self)
{
  self->may_edit = TRUE;
  hold (self, FALSE);
}

static LvRoster *
drop_state (const LvRoster *state, gpointer data)
{
  return NULL;
}

void
lv_library_link_edit_copy (LvLibraryLink *self)
{
  if (!self->is_held)
    return;

  LvDocument *document = lv_autosave_get_document (self->autosave);
  const LvRevision *base = lv_autosave_get_base (self->autosave);
  g_autoptr (GError) error = NULL;
  g_autoptr (LvRevision) copy = lv_library_duplicate (get_library (self), base, &error);

  if (!lv_library_check_error (lv_session_get_window (self->session), error))
    return;

  /* The copy has another id and name, which Undo must not take back. */
  LvRoster *edited =
      lv_roster_rebase (copy->roster, base->roster, lv_document_get_roster (document), copy->item);

  if (edited == NULL)
    return;

  g_clear_object (&self->autosave);
  lv_document_rebase (document, lv_roster_ref (copy->roster), drop_state, NULL);
  keep (self, document, copy);
  self->may_edit = TRUE;
  lv_document_edit (document, edited);
  lv_session_toast (self->session, _ ("Your edits are kept in a copy"));
}

/* A list with no file goes into the library at its first edit, so that it saves itself; one that is
 * only looked at, as an example may be, does not. */
static void
document_edited_cb (LvLibraryLink *self, LvDocument *document)
{
  if (self->tried_to_add || lv_document_get_path (document) != NULL
      || lv_document_is_autosaved (document) || !lv_document_can_undo (document))
    return;

  self->tried_to_add = TRUE;
  add_unless_locked (self);
}

static void
document_changed_cb (LvLibraryLink *self)
{
  LvDocument *document = lv_session_get_document (self->session);
  g_autoptr (LvDocument) opening = g_steal_pointer (&self->opening);
  g_autoptr (LvRevision) base = g_steal_pointer (&self->opening_base);

  self->tried_to_add = FALSE;
  g_clear_handle_id (&self->add_timer, g_source_remove);
  g_signal_group_set_target (self->document_signals, document);
  if (self->autosave == NULL || lv_autosave_get_document (self->autosave) != document)
    keep (self, document, document == opening ? base : NULL);
}

static void
library_changed_cb (LvLibraryLink *self)
{
  /* With the library gone, the open list is an unsaved one like any other. */
  if (self->autosave != NULL && get_library (self) == NULL)
    {
      LvDocument *document = lv_session_get_document (self->session);

      keep (self, NULL, NULL);
      lv_document_set_autosaved (document, FALSE);
      lv_document_mark_modified (document);
    }
  watch_state (self);
  update_actions (self);
}

gboolean
lv_library_link_flush (LvLibraryLink *self)
{
  lv_library_link_edit_copy (self);

  g_autoptr (LvAutosave) autosave = self->autosave != NULL ? g_object_ref (self->autosave) : NULL;

  return autosave == NULL || lv_autosave_flush (autosave);
}

static void
flush_cb (LvLibraryLink *self)
{
  lv_library_link_flush (self);
}

static void
show_revision (LvLibraryLink *self, const LvRevision *revision)
{
  g_autoptr (LvDocument) document =
      lv_document_new (revision->roster, lv_session_get_packs (self->session));

  lv_document_set_autosaved (document, TRUE);
  g_set_object (&self->opening, document);
  g_clear_pointer (&self->opening_base, lv_revision_unref);
  self->opening_base = lv_revision_ref (revision);
  lv_session_show_document (self->session, document);
}

static void
resolve_conflict (LvLibraryLink *self)
{
  if (lv_library_link_flush (self) && self->autosave != NULL)
    lv_conflict_window_present (self->session, get_library (self),
                                lv_autosave_get_id (self->autosave));
}

void
lv_library_link_open (LvLibraryLink *self, const char *id)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LvItem) item = lv_library_dup_item (get_library (self), id, &error);

  if (item == NULL)
    {
      lv_dialog_tell_error (lv_session_get_window (self->session), _ ("The List Cannot Be Opened"),
                            NULL, error);
      return;
    }
  if (g_strcmp0 (id, lv_library_link_get_open_id (self)) != 0)
    show_revision (self, item->current);
  if (item->in_conflict && g_strcmp0 (id, lv_library_link_get_open_id (self)) == 0)
    resolve_conflict (self);
}

/* Actions */

static void
add_to_library (LvLibraryLink *self)
{
  LvDocument *document = lv_session_get_document (self->session);
  g_autoptr (LvRoster) roster = lv_document_dup_stamped (document);
  g_autoptr (GError) error = NULL;
  g_autoptr (LvRevision) added = lv_library_add (get_library (self), roster, &error);

  if (added == NULL)
    lv_dialog_tell_error (lv_session_get_window (self->session),
                          _ ("The List Is Not in the Library"), NULL, error);
  else if (lv_document_get_path (document) == NULL)
    keep (self, document, added);
  else
    {
      /* Its edits are safe in the copy, so putting the file away needs no question. */
      lv_document_mark_saved (document);
      show_revision (self, added);
      lv_session_toast (self->session,
                        _ ("You are now editing a copy in the library. The file stays as it is."));
    }
}

static void
show_history (LvLibraryLink *self)
{
  if (lv_library_link_flush (self) && self->autosave != NULL)
    lv_history_window_present (self->session, get_library (self),
                               lv_autosave_get_id (self->autosave));
}

typedef struct
{
  LvLibrary *library;
  LvRoster *roster;
  guint division;
} Template;

static void
template_free (gpointer data)
{
  Template *template = data;

  g_object_unref (template->library);
  lv_roster_unref (template->roster);
  g_free (template);
}

static void
template_named_cb (GtkWidget *window, const char *name, gpointer data)
{
  const Template *template = data;
  g_autoptr (GError) error = NULL;

  lv_library_keep_template (template->library, template->roster, template->division, name, &error);
  if (lv_library_check_error (window, error))
    lv_dialog_toast (window, _ ("The Division is kept as a template"));
}

static void
keep_template (LvLibraryLink *self, GVariant *id)
{
  LvDocument *document = lv_session_get_document (self->session);
  const LvRoster *roster = lv_document_get_roster (document);
  const LvReport *report = lv_document_get_report (document);
  int index = lv_roster_find_division (roster, g_variant_get_string (id, NULL));
  Template *template;
  const char *name;

  if (index < 0)
    return;

  name = roster->divisions[index]->name;
  if (name == NULL && report != NULL)
    name = lv_label_get_division_type (report, index);

  template = g_new (Template, 1);
  *template = (Template){ g_object_ref (get_library (self)), lv_roster_ref (roster), index };
  lv_dialog_ask_text (lv_session_get_window (self->session), _ ("Keep as a Template"),
                      _ ("You can then drop this Division into any list of its army."),
                      name != NULL ? name : "", _ ("_Keep"), template_named_cb, template,
                      template_free);
}

static void
insert_template (LvLibraryLink *self)
{
  lv_templates_window_present (self->session, get_library (self));
}

static void
add_action (LvLibraryLink *self, const char *name, const GVariantType *parameter,
            GCallback callback)
{
  g_autoptr (GSimpleAction) action = g_simple_action_new (name, parameter);

  g_signal_connect_object (action, "activate", callback, self, G_CONNECT_SWAPPED);
  g_action_map_add_action (lv_session_get_actions (self->session), G_ACTION (action));
}

static void
lv_library_link_finalize (GObject *object)
{
  LvLibraryLink *self = LV_LIBRARY_LINK (object);

  /* A window that is destroyed without being closed has not asked for this. */
  if (self->autosave != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->autosave, self);
      lv_autosave_flush (self->autosave);
    }
  g_clear_handle_id (&self->add_timer, g_source_remove);
  g_clear_object (&self->autosave);
  g_clear_object (&self->opening);
  g_clear_pointer (&self->opening_base, lv_revision_unref);
  g_object_unref (self->document_signals);
  g_object_unref (self->session);

  G_OBJECT_CLASS (lv_library_link_parent_class)->finalize (object);
}

static void
lv_library_link_class_init (LvLibraryLinkClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lv_library_link_finalize;

  changed_signal = g_signal_new ("changed", LV_TYPE_LIBRARY_LINK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
lv_library_link_init (LvLibraryLink *self)
{
  self->document_signals = g_signal_group_new (LV_TYPE_DOCUMENT);
  g_signal_group_connect_swapped (self->document_signals, "changed",
                                  G_CALLBACK (document_edited_cb), self);
  g_signal_group_connect_swapped (self->document_signals, "changed", G_CALLBACK (guard_edit_cb),
                                  self);
}

LvLibraryLink *
lv_library_link_new (LvSession *session)
{
  LvLibraryLink *self = g_object_new (LV_TYPE_LIBRARY_LINK, NULL);

  self->session = g_object_ref (session);

  add_action (self, "add-to-library", NULL, G_CALLBACK (add_to_library));
  add_action (self, "history", NULL, G_CALLBACK (show_history));
  add_action (self, "resolve-conflict", NULL, G_CALLBACK (resolve_conflict));
  add_action (self, "keep-template", G_VARIANT_TYPE_STRING, G_CALLBACK (keep_template));
  add_action (self, "insert-template", NULL, G_CALLBACK (insert_template));
  update_actions (self);

  g_signal_connect_object (session, "document-changed", G_CALLBACK (document_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "flush", G_CALLBACK (flush_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (lv_session_get_context (session), "library-changed",
                           G_CALLBACK (library_changed_cb), self, G_CONNECT_SWAPPED);
  return self;
}

LvSession *
lv_library_link_get_session (LvLibraryLink *self)
{
  return self->session;
}

const char *
lv_library_link_get_open_id (LvLibraryLink *self)
{
  return self->autosave != NULL ? lv_autosave_get_id (self->autosave) : NULL;
}
