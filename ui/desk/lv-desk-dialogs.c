#include "ui/desk/lv-desk-dialogs.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/event/desk/lv-desk-rounds.h"
#include "core/event/lv-dates.h"
#include "core/event/lv-event-labels.h"
#include "ui/common/lv-dialogs.h"
#include "ui/common/lv-widgets.h"

/* What a prompt is about. It holds the check that was shown, which a recheck may replace. */
typedef struct
{
  LvDesk *desk;
  LvSubmission *submission;
  LvCheckedFile *checked;
  guint finding;
  GtkEditable *entry; /* lent by a dialog that has one */
} Prompt;

static Prompt *
prompt_new (LvDesk *desk, LvSubmission *submission, guint finding)
{
  Prompt *self = g_new (Prompt, 1);

  *self = (Prompt){ g_object_ref (desk), g_object_ref (submission),
                    lv_checked_file_ref (submission->checked), finding };
  return self;
}

static void
prompt_free (gpointer data)
{
  Prompt *self = data;

  g_object_unref (self->desk);
  g_object_unref (self->submission);
  lv_checked_file_unref (self->checked);
  g_free (self);
}

static void
prompt_release (gpointer self, GClosure *closure)
{
  prompt_free (self);
}

static void
reload (GtkWidget *parent, gpointer desk)
{
  g_autoptr (GError) error = NULL;

  if (!lv_desk_reload (desk, &error))
    lv_dialog_tell_error (parent, _ ("Could Not Read the Event"), lv_desk_get_path (desk), error);
}

void
lv_desk_tell_failure (GtkWidget *parent, LvDesk *desk, const GError *error)
{
  if (g_error_matches (error, LV_ERROR, LV_ERROR_CHANGED))
    lv_dialog_confirm (
        parent, _ ("The Event’s File Has Changed"),
        _ ("Another program has written it since you opened the desk, so your change was not "
           "saved. Load that version, and then make your change again."),
        _ ("_Load"), ADW_RESPONSE_SUGGESTED, reload, g_object_ref (desk), g_object_unref);
  else if (error != NULL)
    lv_dialog_tell_error (parent, _ ("The Change Was Not Saved"), NULL, error);
}

static void
accept_finding (GtkWidget *parent, const char *reason, gpointer data)
{
  const Prompt *prompt = data;
  const LvReport *report = prompt->checked->report;
  g_autoptr (GError) error = NULL;

  lv_desk_accept (prompt->desk, report, report->findings->pdata[prompt->finding], reason, &error);
  lv_desk_tell_failure (parent, prompt->desk, error);
}

void
lv_desk_ask_acceptance (GtkWidget *parent, LvDesk *desk, LvSubmission *submission, guint finding)
{
  const LvFinding *about = submission->checked->report->findings->pdata[finding];
  g_autofree char *message = lv_finding_dup_text (about);
  g_autofree char *body =
      g_strdup_printf (_ ("%s\n\nGive your reason. It is kept in the event’s file and printed with "
                          "the list, and holds only for the check code %s."),
                       message, submission->code);

  lv_dialog_ask_text (parent, _ ("Accept the List Despite This?"), body, "", _ ("_Accept"),
                      accept_finding, prompt_new (desk, submission, finding), prompt_free);
}

static void
set_arrival (GtkWidget *parent, const char *text, gpointer data)
{
  const Prompt *prompt = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GDateTime) time = lv_date_parse (text, NULL, &error);

  if (time != NULL)
    lv_desk_set_arrival (prompt->desk, prompt->submission, g_date_time_to_unix (time), &error);
  lv_desk_tell_failure (parent, prompt->desk, error);
}

void
lv_desk_ask_arrival (GtkWidget *parent, LvDesk *desk, LvSubmission *submission)
{
  g_autofree char *time =
      submission->arrived != 0 ? lv_event_label_dup_time (submission->arrived) : g_strdup ("");

  lv_dialog_ask_text (
      parent, _ ("When Did It Arrive?"),
      _ ("Livret goes by the mail’s date or else the file’s, which may be when you saved it."),
      time, _ ("_Set"), set_arrival, prompt_new (desk, submission, 0), prompt_free);
}

static void
remove_submission (GtkWidget *parent, gpointer data)
{
  const Prompt *prompt = data;
  g_autoptr (GError) error = NULL;

  lv_desk_remove (prompt->desk, prompt->submission, &error);
  lv_desk_tell_failure (parent, prompt->desk, error);
}

void
lv_desk_ask_removal (GtkWidget *parent, LvDesk *desk, LvSubmission *submission)
{
  g_autofree char *file = lv_checked_file_dup_file_name (submission->checked);
  g_autofree char *body = g_strdup_printf (
      _ ("The desk will forget its copy of “%s”. The file itself is not touched."), file);

  lv_dialog_confirm (parent, _ ("Remove from the Desk?"), body, _ ("_Remove"),
                     ADW_RESPONSE_DESTRUCTIVE, remove_submission, prompt_new (desk, submission, 0),
                     prompt_free);
}

static void
copy_choice (GtkDropDown *choice, GParamSpec *pspec, GtkEditable *entry)
{
  if (gtk_drop_down_get_selected (choice) > 0)
    gtk_editable_set_text (entry,
                           gtk_string_object_get_string (gtk_drop_down_get_selected_item (choice)));
}

static void
assign (AdwMessageDialog *dialog, const char *response, const Prompt *prompt)
{
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (dialog));
  g_autoptr (GError) error = NULL;

  lv_desk_assign (prompt->desk, prompt->submission, gtk_editable_get_text (prompt->entry), &error);
  lv_desk_tell_failure (GTK_WIDGET (parent), prompt->desk, error);
}

/* Those whose lists are still missing come first, being the likeliest. */
static GtkWidget *
make_entrant_choice (const GPtrArray *entrants)
{
  GtkStringList *names = gtk_string_list_new (NULL);
  GtkWidget *choice;

  gtk_string_list_append (names, _ ("Choose an entrant…"));
  for (int missing = TRUE; missing >= FALSE; missing--)
    for (guint i = 0; i < entrants->len; i++)
      {
        const LvEntrant *entrant = entrants->pdata[i];

        if ((entrant->n_missing > 0) == missing)
          gtk_string_list_append (names, entrant->name);
      }
  choice = gtk_drop_down_new (G_LIST_MODEL (names), NULL);
  lv_drop_down_enable_search (GTK_DROP_DOWN (choice));
  gtk_widget_set_visible (choice, entrants->len > 0);
  lv_widget_set_accessible_name (choice, _ ("Entrants"));
  return choice;
}

void
lv_desk_ask_entrant (GtkWidget *parent, LvDesk *desk, LvSubmission *submission)
{
  GtkWidget *widget =
      adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (parent)), _ ("Whose List Is This?"),
                              _ ("Choose an entrant or type a name. Leave it blank to go by the "
                                 "name in the list or mail."));
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (widget);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 12);
  GtkWidget *choice = make_entrant_choice (lv_desk_get_entrants (desk));
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "activates-default", TRUE, "placeholder-text",
                                   _ ("Name"), NULL);
  Prompt *prompt = prompt_new (desk, submission, 0);
  gboolean is_placed = submission->entrant != NULL && !submission->unexpected
                       && submission->status != LV_STATUS_NAMESAKES;
  const LvEntrant *suggested =
      is_placed ? NULL : lv_entrants_suggest (lv_desk_get_entrants (desk), submission);

  lv_editable_show_text (GTK_EDITABLE (entry),
                         suggested != NULL ? suggested->name : submission->entrant);
  lv_widget_set_accessible_name (entry, _ ("Name"));
  gtk_box_append (GTK_BOX (box), choice);
  gtk_box_append (GTK_BOX (box), entry);
  g_signal_connect_object (choice, "notify::selected", G_CALLBACK (copy_choice), entry, 0);

  adw_message_dialog_set_extra_child (dialog, box);
  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "assign", _ ("_Assign"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "assign", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "assign");
  prompt->entry = GTK_EDITABLE (entry);
  g_signal_connect_data (dialog, "response::assign", G_CALLBACK (assign), prompt, prompt_release,
                         0);
  gtk_window_present (GTK_WINDOW (dialog));
}

/* Swapping players */

typedef struct
{
  LvDesk *desk;
  guint round;
  guint index;
  guint seat;
  GArray *ids; /* as the dialog offers them */
} Swap;

static void
swap_free (gpointer data, GClosure *closure)
{
  Swap *self = data;

  g_object_unref (self->desk);
  g_array_unref (self->ids);
  g_free (self);
}

static void
swap (AdwMessageDialog *dialog, const char *response, const Swap *self)
{
  guint chosen =
      gtk_drop_down_get_selected (GTK_DROP_DOWN (adw_message_dialog_get_extra_child (dialog)));
  g_autoptr (GError) error = NULL;
  g_autoptr (LvDeskEdit) edit = chosen < self->ids->len ? lv_desk_begin (self->desk, &error) : NULL;

  if (edit != NULL
      && lv_tournament_seat (edit->tournament, self->round, self->index, self->seat,
                             g_array_index (self->ids, int, chosen), &error))
    lv_desk_commit (edit, &error);
  lv_desk_tell_failure (GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (dialog))), self->desk,
                        error);
}

void
lv_desk_ask_swap (GtkWidget *parent, LvDesk *desk, guint number, guint index, guint seat)
{
  const LvTournament *tournament = lv_desk_get_tournament (desk);
  const LvRound *round = lv_tournament_get_round (tournament, number, NULL);
  const LvPairing *pairing = lv_round_get_pairing (round, index);
  const LvPlayer *seated = lv_tournament_get_player (tournament, pairing->players[seat]);
  g_autofree char *body =
      seated != NULL ? g_strdup_printf (_ ("Who is to change places with %s?"), seated->name)
                     : g_strdup (_ ("Who is to play in place of the bye?"));
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (
      adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (parent)), _ ("Swap Players"), body));
  GtkStringList *names = gtk_string_list_new (NULL);
  GtkWidget *choice;
  Swap *self = g_new (Swap, 1);

  *self =
      (Swap){ g_object_ref (desk), number, index, seat, g_array_new (FALSE, FALSE, sizeof (int)) };
  for (guint i = 0; i < tournament->players->len; i++)
    {
      const LvPlayer *player = tournament->players->pdata[i];
      const LvPairing *own = lv_round_find (round, player->id, NULL);

      if (own == pairing || player->dropped)
        continue;
      g_array_append_val (self->ids, player->id);
      gtk_string_list_take (
          names, own == NULL ? g_strdup_printf (_ ("%s (not in this round)"), player->name)
                 : lv_pairing_is_bye (own)
                     ? g_strdup_printf (_ ("%s (bye)"), player->name)
                     : g_strdup_printf (_ ("%s (table %d)"), player->name, own->table));
    }
  choice = gtk_drop_down_new (G_LIST_MODEL (names), NULL);
  lv_drop_down_enable_search (GTK_DROP_DOWN (choice));
  lv_widget_set_accessible_name (choice, _ ("Entrants"));
  adw_message_dialog_set_extra_child (dialog, choice);
  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "swap", _ ("_Swap"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "swap", ADW_RESPONSE_SUGGESTED);
  g_signal_connect_data (dialog, "response::swap", G_CALLBACK (swap), self, swap_free, 0);
  gtk_window_present (GTK_WINDOW (dialog));
}

/* Helpers */

void
lv_desk_close_form (GtkLabel *problem, const GError *error)
{
  if (error == NULL)
    {
      gtk_window_destroy (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (problem))));
      return;
    }
  gtk_label_set_text (problem, error->message);
  gtk_widget_set_visible (GTK_WIDGET (problem), TRUE);
}

gboolean
lv_desk_open_draft (GtkWidget *parent, const char *uri)
{
  g_autoptr (GError) error = NULL;

  if (!lv_dialog_open_uri (parent, uri, &error))
    lv_dialog_tell_error (parent, _ ("Could Not Open a Mail Program"), NULL, error);
  return error == NULL;
}

/* Until GTK 4.12, a drop-down matches only how a line begins, unless its own filter is changed. */
static void
match_anywhere (GtkWidget *widget)
{
  GListModel *model = NULL;

  if (GTK_IS_LIST_VIEW (widget)
      && GTK_IS_SINGLE_SELECTION (gtk_list_view_get_model (GTK_LIST_VIEW (widget))))
    model = gtk_single_selection_get_model (
        GTK_SINGLE_SELECTION (gtk_list_view_get_model (GTK_LIST_VIEW (widget))));
  if (GTK_IS_FILTER_LIST_MODEL (model)
      && GTK_IS_STRING_FILTER (gtk_filter_list_model_get_filter (GTK_FILTER_LIST_MODEL (model))))
    g_object_set (gtk_filter_list_model_get_filter (GTK_FILTER_LIST_MODEL (model)), "match-mode",
                  GTK_STRING_FILTER_MATCH_MODE_SUBSTRING, NULL);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    match_anywhere (child);
}

void
lv_drop_down_enable_search (GtkDropDown *drop_down)
{
  g_autoptr (GtkExpression) text =
      gtk_property_expression_new (GTK_TYPE_STRING_OBJECT, NULL, "string");

  gtk_drop_down_set_expression (drop_down, text);
  gtk_drop_down_set_enable_search (drop_down, TRUE);
  match_anywhere (GTK_WIDGET (drop_down));
}
