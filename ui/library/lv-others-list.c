#include "ui/library/lv-library-link.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/rules/lv-labels.h"
#include "core/library/lv-rebase.h"
#include "ui/common/lv-dialogs.h"
#include "ui/library/lv-library-windows.h"

/* The first edit to another member's list. */

typedef struct
{
  LvLibraryLink *link; /* weak */
  gboolean *allowed;
  LvDocument *document;
  LvRoster *before;
  LvRoster *edited;
} Edit;

static void
edit_free (gpointer data, GClosure *closure)
{
  Edit *edit = data;

  g_clear_weak_pointer (&edit->link);
  g_object_unref (edit->document);
  lv_roster_unref (edit->before);
  lv_roster_unref (edit->edited);
  g_free (edit);
}

/* The list may have changed while the question stood, and a copy has another name. */
static void
make_edit (const Edit *edit, LvDocument *document)
{
  const LvRoster *present = lv_document_get_roster (document);
  LvRoster *roster = lv_roster_rebase (present, edit->before, edit->edited, present->id);

  if (roster != NULL)
    lv_document_edit (document, roster);
}

static void
response_cb (GtkWindow *dialog, const char *response, const Edit *edit)
{
  LvSession *session = edit->link != NULL ? lv_library_link_get_session (edit->link) : NULL;
  g_autoptr (LvItem) item = session != NULL && lv_session_get_document (session) == edit->document
                                ? lv_library_link_dup_open_item (edit->link)
                                : NULL;
  g_autoptr (LvRevision) copy = NULL;
  g_autoptr (GError) error = NULL;

  if (item == NULL || g_str_equal (response, "close"))
    return;

  if (g_str_equal (response, "copy"))
    {
      copy = lv_library_duplicate (lv_context_get_library (lv_session_get_context (session)),
                                   item->current, &error);
      if (!lv_library_check_error (lv_session_get_window (session), error))
        return;
      lv_library_link_open (edit->link, copy->item);
      if (g_strcmp0 (lv_library_link_get_open_id (edit->link), copy->item) != 0)
        return;
    }

  *edit->allowed = TRUE;
  make_edit (edit, lv_session_get_document (session));
}

void
lv_others_list_ask (LvLibraryLink *link, gboolean *allowed)
{
  LvSession *session = lv_library_link_get_session (link);
  LvDocument *document = lv_session_get_document (session);
  g_autoptr (LvItem) item = lv_library_link_dup_open_item (link);

  if (item == NULL)
    return;

  g_autofree char *owner =
      lv_text_abridge (item->current->owner != NULL ? item->current->owner : _ ("A member"));
  g_autofree char *body = g_strdup_printf (
      _ ("This list belongs to %s. If you edit it, it changes for the whole club."), owner);
  AdwMessageDialog *dialog = lv_dialog_new_message (
      lv_session_get_window (session), _ ("Edit a Copy Instead?"), body, _ ("_Cancel"));
  Edit *edit = g_new (Edit, 1);

  *edit = (Edit){ NULL, allowed, g_object_ref (document),
                  .edited = lv_roster_ref (lv_document_get_roster (document)) };
  g_set_weak_pointer (&edit->link, link);
  while (lv_document_can_undo (document))
    lv_document_undo (document);
  edit->before = lv_roster_ref (lv_document_get_roster (document));

  adw_message_dialog_add_responses (dialog, "original", _ ("Edit _This List"), "copy",
                                    _ ("_Edit a Copy"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "copy", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "copy");
  g_signal_connect_data (dialog, "response", G_CALLBACK (response_cb), edit, edit_free, 0);
  gtk_window_present (GTK_WINDOW (dialog));
}
