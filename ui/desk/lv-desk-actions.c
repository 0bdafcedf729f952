#include "ui/desk/lv-desk-actions.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/xml/lv-terms-xml.h"
#include "core/event/desk/lv-desk-file.h"
#include "core/event/desk/lv-desk-store.h"
#include "core/event/lv-event-labels.h"
#include "core/event/lv-event-xml.h"
#include "core/io/lv-file.h"
#include "core/packs/lv-pack-stamp.h"
#include "ui/common/lv-dialogs.h"
#include "ui/common/lv-widgets.h"
#include "ui/desk/lv-desk-window.h"
#include "ui/desk/lv-event-editor.h"

static void
open_desk (LvSession *session, const char *path)
{
  g_autoptr (GError) error = NULL;

  if (lv_desk_window_present (
          gtk_window_get_application (GTK_WINDOW (lv_session_get_window (session))),
          lv_session_get_context (session), path, &error)
      == NULL)
    lv_dialog_tell_error (lv_session_get_window (session), _ ("Could Not Open the Desk"), NULL,
                          error);
}

/* A new event */

typedef struct
{
  LvSession *session;
  GBytes *file;
} NewEvent;

static void
new_event_free (gpointer data)
{
  NewEvent *event = data;

  g_object_unref (event->session);
  g_bytes_unref (event->file);
  g_free (event);
}

static void
save_new_event (GtkWidget *editor, const char *const *paths, gpointer data)
{
  const NewEvent *event = data;
  g_autoptr (GError) error = NULL;

  if (!lv_file_write (paths[0], event->file, &error))
    {
      lv_dialog_tell_error (editor, _ ("Could Not Save the Event"), paths[0], error);
      return;
    }
  gtk_window_destroy (GTK_WINDOW (editor));
  open_desk (event->session, paths[0]);
}

static void
on_event_made (GtkWidget *editor, const LvEvent *event, LvSession *session)
{
  g_autofree char *name = lv_file_name_for (event->terms->event_name, LV_EVENT_EXTENSION);
  NewEvent *made = g_new (NewEvent, 1);

  *made = (NewEvent){ g_object_ref (session), lv_event_xml_write (event) };
  lv_dialog_choose (editor, LV_CHOOSE_SAVE, _ ("Save the Event"), name, save_new_event, made,
                    new_event_free);
}

static void
new_event (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  LvEventEditor *editor = lv_event_editor_new (GTK_WINDOW (lv_session_get_window (session)),
                                               lv_session_get_packs (session), NULL);

  g_signal_connect_object (editor, "done", G_CALLBACK (on_event_made), session, 0);
  gtk_window_present (GTK_WINDOW (editor));
}

static void
open_known_desk (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  open_desk (session, g_variant_get_bytestring (parameter));
}

static void
leave_event (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  LvDocument *document = lv_session_get_document (session);

  lv_document_edit (document, lv_roster_with_terms (lv_document_get_roster (document), NULL));
  lv_document_set_event (document, NULL, NULL);
}

void
lv_desk_actions_install (LvSession *session)
{
  static const GActionEntry entries[] = { { "new-event", new_event },
                                          { "open-desk", open_known_desk, "ay" } };
  static const GActionEntry leave = { "leave-event", leave_event };

  lv_session_add_actions (session, LV_NEEDS_NOTHING, entries, G_N_ELEMENTS (entries));
  lv_session_add_actions (session, LV_NEEDS_EVENT, &leave, 1);
}

/* A desk from another computer */

typedef struct
{
  LvSession *session;
  char *path;
  LvEvent *event;
} Arrival;

static void
arrival_free (gpointer data)
{
  Arrival *self = data;

  g_object_unref (self->session);
  g_free (self->path);
  lv_event_unref (self->event);
  g_free (self);
}

static void
install_desk (GtkWidget *parent, gpointer data)
{
  const Arrival *self = data;
  LvDeskWindow *window =
      lv_desk_window_find (gtk_window_get_application (GTK_WINDOW (parent)), self->event);
  g_autoptr (GError) error = NULL;
  g_autofree char *event_path = NULL;

  if (window != NULL)
    gtk_window_destroy (GTK_WINDOW (window));
  event_path = lv_desk_file_install (self->path, NULL, &error);
  if (event_path != NULL)
    open_desk (self->session, event_path);
  else
    lv_dialog_tell_error (parent, _ ("Could Not Open the Desk"), self->path, error);
}

void
lv_desk_open_desk_file (LvSession *session, const char *path)
{
  GtkWidget *window = lv_session_get_window (session);
  g_autoptr (GError) error = NULL;
  LvEvent *event = lv_desk_file_read_event (path, &error);
  Arrival *self;

  if (event == NULL)
    {
      lv_dialog_tell_error (window, _ ("Could Not Open the Desk"), path, error);
      return;
    }
  self = g_new (Arrival, 1);
  *self = (Arrival){ g_object_ref (session), g_strdup (path), event };
  if (lv_desk_exists (event))
    {
      g_autofree char *desk = lv_desk_store_dup_path (event);
      g_autofree char *folder = g_path_get_dirname (desk);
      g_autofree char *shown = g_filename_display_name (folder);
      g_autofree char *body = g_strdup_printf (
          _ ("This computer already has a desk for “%s”. The file will take its place, even if it "
             "is older, and the two are not merged. A copy of the old desk is kept in %s."),
          event->terms->event_name, shown);

      lv_dialog_confirm (window, _ ("Replace This Event’s Desk?"), body, _ ("_Replace"),
                         ADW_RESPONSE_DESTRUCTIVE, install_desk, self, arrival_free);
      return;
    }
  install_desk (window, self);
  arrival_free (self);
}

/* Opening one, as a player or as its organiser */

typedef struct
{
  LvSession *session;
  char *path;
  LvEvent *event;
  GPtrArray *armies; /* LvArmy: those allowed */
  GtkDropDown *army;
} EventPrompt;

static void
prompt_free (gpointer data, GClosure *closure)
{
  EventPrompt *self = data;

  g_object_unref (self->session);
  g_free (self->path);
  lv_event_unref (self->event);
  g_ptr_array_unref (self->armies);
  g_object_unref (self->army);
  g_free (self);
}

static void
judge_by (LvDocument *document, const LvEvent *event)
{
  const LvRoster *roster = lv_document_get_roster (document);
  g_autoptr (LvTerms) carried = lv_roster_dup_terms (roster, NULL);

  /* The saved list will name this pack. Should installing it fail, the event's file still has it.
   */
  lv_pack_store_adopt (lv_document_get_packs (document), event->pack, NULL);
  lv_document_set_event (document, event->pack, event->terms);

  /* A list that was built for the event follows its amendments. */
  if (carried != NULL && g_str_equal (carried->event_name, event->terms->event_name))
    lv_document_edit (document, lv_roster_with_terms (roster, event->terms));
}

static void
build_list (LvSession *session, const LvEvent *event, const LvArmy *army)
{
  g_autoptr (LvRoster) blank = lv_roster_new_for_army (event->pack, army, event->terms->limit);
  g_autoptr (LvRoster) roster = lv_roster_with_terms (blank, event->terms);
  g_autoptr (LvDocument) document = lv_document_new (roster, lv_session_get_packs (session));

  judge_by (document, event);
  lv_session_show_document (session, document);
}

static void
on_response (GtkWindow *dialog, const char *response, EventPrompt *self)
{
  LvSession *session = self->session;

  if (g_str_equal (response, "desk"))
    open_desk (session, self->path);
  else if (g_str_equal (response, "build"))
    build_list (session, self->event, self->armies->pdata[gtk_drop_down_get_selected (self->army)]);
  else if (g_str_equal (response, "check") && lv_session_get_document (session) != NULL)
    judge_by (lv_session_get_document (session), self->event);
}

static EventPrompt *
prompt_new (LvSession *session, const char *path, const LvEvent *event)
{
  EventPrompt *self = g_new (EventPrompt, 1);
  GtkStringList *names = gtk_string_list_new (NULL);

  *self = (EventPrompt){ g_object_ref (session), g_strdup (path), lv_event_ref (event),
                         g_ptr_array_new () };
  for (guint i = 0; i < event->pack->armies->len; i++)
    {
      LvArmy *army = event->pack->armies->pdata[i];

      if (lv_terms_allows_army (event->terms, army->entry.id))
        {
          g_ptr_array_add (self->armies, army);
          gtk_string_list_append (names, lv_pack_name (event->pack, army));
        }
    }
  self->army = g_object_ref_sink (GTK_DROP_DOWN (gtk_drop_down_new (G_LIST_MODEL (names), NULL)));
  return self;
}

static GtkWidget *
make_prompt_view (const EventPrompt *self)
{
  g_autofree char *terms = lv_event_label_dup_terms (self->event);
  g_autofree char *warning = lv_event_label_dup_provisional (self->event->pack);
  g_autoptr (GString) text = g_string_new (NULL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 12);
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);

  g_string_printf (text, "%s\n%s", terms, warning != NULL ? warning : "");
  for (LvDetail detail = 0; detail < LV_N_DETAILS; detail++)
    if (self->event->details[detail] != NULL)
      g_string_append_printf (text, "\n\n%s\n%s", _ (lv_event_details[detail].label),
                              self->event->details[detail]);
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", lv_label_new (text->str, NULL),
                                "hscrollbar-policy", GTK_POLICY_NEVER, "propagate-natural-height",
                                TRUE, "min-content-height", 200, "max-content-height", 260,
                                "width-request", 420, NULL));
  gtk_box_append (GTK_BOX (row), gtk_label_new (_ ("Army for a new list")));
  gtk_box_append (GTK_BOX (row), GTK_WIDGET (self->army));
  gtk_widget_set_hexpand (GTK_WIDGET (self->army), TRUE);
  lv_widget_set_accessible_name (GTK_WIDGET (self->army), _ ("Army for a new list"));
  gtk_widget_set_visible (row, self->armies->len > 1);
  gtk_box_append (GTK_BOX (box), row);
  return box;
}

void
lv_desk_open_path (LvSession *session, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LvEvent) event = lv_event_xml_read_file (path, &error);
  AdwMessageDialog *dialog;
  EventPrompt *prompt;
  const char *likeliest;

  if (event == NULL)
    {
      lv_dialog_tell_error (lv_session_get_window (session), _ ("Could Not Read the Event"), path,
                            error);
      return;
    }

  prompt = prompt_new (session, path, event);
  dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (GTK_WINDOW (lv_session_get_window (session)),
                                                       event->terms->event_name, NULL));
  adw_message_dialog_set_extra_child (dialog, make_prompt_view (prompt));
  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "desk",
                                    _ ("Open the Organiser’s _Desk"), NULL);
  if (lv_session_get_document (session) != NULL)
    adw_message_dialog_add_response (dialog, "check", _ ("Check the _Open List Against It"));
  adw_message_dialog_add_response (dialog, "build", _ ("_Build a List for This Event"));
  adw_message_dialog_set_response_enabled (dialog, "build", prompt->armies->len > 0);

  likeliest = lv_desk_exists (event) ? "desk" : "build";
  adw_message_dialog_set_response_appearance (dialog, likeliest, ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, likeliest);
  g_signal_connect_data (dialog, "response", G_CALLBACK (on_response), prompt, prompt_free, 0);
  gtk_window_present (GTK_WINDOW (dialog));
}
