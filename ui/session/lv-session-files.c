#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/rules/lv-labels.h"
#include "core/engine/xml/lv-roster-xml.h"
#include "core/io/lv-file.h"
#include "ui/common/lv-dialogs.h"
#include "ui/session/lv-recent.h"
#include "ui/session/lv-session-private.h"

/* Saving and closing, and the questions that guard unsaved work. */

typedef enum
{
  STAY,
  SHOW,
  CLOSE
} Then;

/* A request to save or close a document, which may wait for the user. It is reference-counted,
 * since one dialog may lead to another. */
typedef struct
{
  LvSession *session;
  LvDocument *from; /* the document that it concerns */
  Then then;
  LvDocument *next; /* for SHOW; NULL is the first screen */
} Request;

static Request *
request_new (LvSession *self, Then then, LvDocument *next)
{
  Request *request = g_rc_box_new0 (Request);

  request->session = g_object_ref (self);
  g_set_object (&request->from, lv_session_get_document (self));
  request->then = then;
  g_set_object (&request->next, next);
  return request;
}

static void
request_clear (gpointer data)
{
  g_object_unref (((Request *) data)->session);
  g_clear_object (&((Request *) data)->from);
  g_clear_object (&((Request *) data)->next);
}

static void
request_unref (gpointer request)
{
  g_rc_box_release_full (request, request_clear);
}

static void
request_release (gpointer request, GClosure *closure)
{
  request_unref (request);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Request, request_unref)

static void
finish (LvSession *self, const Request *request)
{
  if (lv_session_get_document (self) != request->from)
    return;
  if (request->then == SHOW)
    lv_session_set_document (self, request->next, NULL);
  else if (request->then == CLOSE)
    gtk_window_destroy (GTK_WINDOW (lv_session_get_window (self)));
}

static void save_to (LvSession *self, const char *path, LvSaveMode mode, Request *request);

static void
on_path_chosen (GtkWidget *window, const char *const *paths, gpointer request)
{
  /* The chooser has asked about replacing a file that is there. */
  save_to (((Request *) request)->session, paths[0], LV_SAVE_OVERWRITE, request);
}

static void
choose_path (LvSession *self, Request *request)
{
  g_autofree char *name = lv_file_name_for (
      lv_label_get_list_name (lv_document_get_roster (request->from)), LV_ROSTER_EXTENSION);

  lv_dialog_choose (lv_session_get_window (self), LV_CHOOSE_SAVE, _ ("Save List"), name,
                    on_path_chosen, g_rc_box_acquire (request), request_unref);
}

static void
save (LvSession *self, Request *request)
{
  const char *path = lv_document_get_path (request->from);

  if (path != NULL)
    save_to (self, path, LV_SAVE_CAREFULLY, request);
  else
    choose_path (self, request);
}

static void
on_answer (AdwMessageDialog *dialog, const char *response, Request *request)
{
  LvSession *self = request->session;

  if (lv_session_get_window (self) == NULL)
    return;
  if (g_str_equal (response, "discard"))
    finish (self, request);
  else if (g_str_equal (response, "save"))
    save (self, request);
  else if (g_str_equal (response, "save-as"))
    choose_path (self, request);
  else if (g_str_equal (response, "replace"))
    save_to (self, lv_document_get_path (request->from), LV_SAVE_OVERWRITE, request);
}

typedef struct
{
  const char *id;
  const char *label;
} Answer;

static void
ask (LvSession *self, Request *request, const char *heading, const char *body, Answer risky,
     Answer safe)
{
  AdwMessageDialog *dialog =
      lv_dialog_new_message (lv_session_get_window (self), heading, body, _ ("_Cancel"));

  adw_message_dialog_add_responses (dialog, risky.id, risky.label, safe.id, safe.label, NULL);
  adw_message_dialog_set_response_appearance (dialog, risky.id, ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_response_appearance (dialog, safe.id, ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, safe.id);
  g_signal_connect_data (dialog, "response", G_CALLBACK (on_answer), g_rc_box_acquire (request),
                         request_release, 0);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
save_to (LvSession *self, const char *path, LvSaveMode mode, Request *request)
{
  g_autofree char *target = g_strdup (path);
  g_autofree char *name = lv_dialog_dup_file_name (target);
  g_autoptr (GError) error = NULL;

  if (lv_document_save (request->from, target, mode, &error))
    {
      g_autofree char *done = g_strdup_printf (_ ("Saved “%s”"), name);

      lv_recent_add (target);
      if (request->then == STAY)
        lv_session_toast (self, done);
      finish (self, request);
    }
  else if (g_error_matches (error, LV_ERROR, LV_ERROR_CHANGED))
    {
      g_autofree char *body = g_strdup_printf (_ ("Another program has changed “%s” since it was "
                                                  "opened. Replacing it loses those changes."),
                                               name);

      ask (self, request, _ ("The File Has Changed"), body, (Answer){ "replace", _ ("_Replace") },
           (Answer){ "save-as", _ ("Save _As…") });
    }
  else
    lv_dialog_tell_error (lv_session_get_window (self), _ ("Could Not Save"), target, error);
}

static void
close_document (LvSession *self, Then then, LvDocument *next)
{
  if (lv_session_get_document (self) != NULL)
    lv_session_flush (self);

  g_autoptr (Request) request = request_new (self, then, next);

  if (lv_session_get_document (self) == NULL
      || !lv_document_is_modified (lv_session_get_document (self)))
    {
      finish (self, request);
      return;
    }

  g_autofree char *name = lv_label_dup_list (lv_document_get_roster (request->from));
  g_autofree char *body = g_strdup_printf (_ ("“%s” has changes that are not saved."), name);

  ask (self, request, _ ("Save Changes?"), body, (Answer){ "discard", _ ("_Discard") },
       (Answer){ "save", _ ("_Save") });
}

void
lv_session_show_document (LvSession *self, LvDocument *document)
{
  if (document != lv_session_get_document (self))
    close_document (self, SHOW, document);
}

void
lv_session_close (LvSession *self)
{
  close_document (self, CLOSE, NULL);
}

static void
activate_save (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (Request) request = request_new (self, STAY, NULL);

  lv_session_flush (self);
  if (lv_document_is_autosaved (lv_session_get_document (self))
      && !lv_document_is_modified (lv_session_get_document (self)))
    lv_dialog_toast_with_action (lv_session_get_window (self), _ ("Saved in the library"),
                                 _ ("Save a _Copy…"), "win.save-as");
  else
    save (self, request);
}

static void
activate_save_as (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (Request) request = request_new (self, STAY, NULL);

  lv_session_flush (self);
  choose_path (self, request);
}

void
lv_session_add_save_actions (LvSession *self)
{
  static const GActionEntry entries[] = { { "save", activate_save },
                                          { "save-as", activate_save_as } };

  lv_session_add_actions (self, LV_NEEDS_DOCUMENT, entries, G_N_ELEMENTS (entries));
}
