#include "ui/desk/lv-submission-view.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/rules/lv-labels.h"
#include "core/event/desk/lv-reply.h"
#include "core/event/lv-event-labels.h"
#include "core/library/lv-changes.h"
#include "ui/common/lv-dialogs.h"
#include "ui/common/lv-widgets.h"
#include "ui/desk/lv-desk-dialogs.h"
#include "ui/desk/lv-desk-exports.h"
#include "ui/desk/lv-desk-review.h"
#include "ui/desk/lv-desk-window.h"
#include "ui/review/lv-line-row.h"

struct _LvSubmissionView
{
  AdwBin parent_instance;

  LvDesk *desk;
  LvSubmission *submission;

  /* What `details` was built from. */
  LvCheckedFile *checked;
  LvCheckedFile *previous;

  /* Template children */
  GtkScrolledWindow *scroller;
  GtkLabel *title;
  GtkWidget *more;
  GtkImage *icon;
  GtkLabel *verdict;
  GtkLabel *facts;
  GtkWidget *choice;
  GtkLabel *choice_label;
  GtkButton *choice_button;
  GtkBox *details;
};

G_DEFINE_FINAL_TYPE (LvSubmissionView, lv_submission_view, ADW_TYPE_BIN)

/* The head */

static void
show_verdict (LvSubmissionView *self)
{
  LvSubmission *submission = self->submission;
  const LvReport *report = lv_submission_get_report (submission);
  const char *classes[] = { lv_verdict_get_css_class (submission->verdict), NULL };
  g_autofree char *points = report != NULL ? lv_label_dup_points (report) : NULL;
  g_autofree char *text =
      g_strjoin (" · ", lv_checked_file_get_label (submission->checked), points, NULL);

  gtk_image_set_from_icon_name (
      self->icon, submission->stale ? NULL : lv_verdict_get_icon_name (submission->verdict));
  gtk_widget_set_css_classes (GTK_WIDGET (self->icon), classes);
  gtk_label_set_text (self->verdict, submission->stale ? _ ("Checking…") : text);
}

static char *
dup_sender (LvSubmission *submission)
{
  g_autofree char *sender = lv_text_isolate (submission->sender);

  if (sender != NULL && submission->address != NULL)
    return g_strdup_printf ("%s <%s>", sender, submission->address);
  return g_strdup (sender != NULL ? sender : submission->address);
}

static void
show_facts (LvSubmissionView *self)
{
  LvSubmission *submission = self->submission;
  const LvReport *report = lv_submission_get_report (submission);
  g_autoptr (GPtrArray) lines = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  g_autofree char *path = lv_checked_file_dup_file_name (submission->checked);
  g_autofree char *file = lv_dialog_dup_file_name (path);
  g_autofree char *time = lv_event_label_dup_time (submission->arrived);
  g_autofree char *sender = dup_sender (submission);
  g_autofree char *text = NULL;

  if (submission->former_verdict != submission->verdict)
    g_ptr_array_add (lines,
                     g_strdup_printf (_ ("Before the last amendment or acceptance: %s"),
                                      submission->former_verdict == LV_VERDICT_UNREADABLE
                                          ? _ ("No verdict")
                                          : lv_verdict_get_label (submission->former_verdict)));
  if (report != NULL)
    {
      g_autofree char *name = lv_label_dup_list (report->roster);

      g_ptr_array_add (lines, g_strjoin (" · ", name, lv_label_get_army (report), NULL));
      g_ptr_array_add (lines, g_strdup_printf (_ ("Check code: %s"), submission->code));
    }
  if (sender != NULL)
    g_ptr_array_add (lines, g_strdup_printf (_ ("From: %s"), sender));
  g_ptr_array_add (lines, g_strdup_printf (submission->correction->text != NULL
                                               ? _ ("File: %s, as you corrected it")
                                               : _ ("File: %s"),
                                           file));
  if (submission->arrived != 0)
    g_ptr_array_add (
        lines,
        g_strdup_printf (submission->late ? _ ("Arrived late: %s") : _ ("Arrived: %s"), time));

  text = g_strjoinv ("\n", (GStrv) lines->pdata);
  gtk_label_set_text (self->facts, text);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->facts), path);
}

/* What the organiser may decide about @submission, or NULL. */
static const char *
get_choice (LvSubmission *submission)
{
  switch (submission->status)
    {
    case LV_STATUS_NAMELESS:
      return _ ("The list does not name its player.");
    case LV_STATUS_NAMESAKES:
      return _ ("More than one entrant has this name.");
    case LV_STATUS_CONTESTED:
      return _ ("This player has sent more lists than the event takes, and it is not clear which "
                "is meant.");
    case LV_STATUS_HELD:
      return _ ("This list is late or illegal. The earlier one, which is neither, stands unless "
                "you choose this.");
    case LV_STATUS_SUPERSEDED:
      return _ ("A later list from this player has taken its place.");
    case LV_STATUS_SET_ASIDE:
      return _ ("You have set this aside.");
    default:
      return submission->unexpected ? _ ("This name is not among the entrants expected.") : NULL;
    }
}

static void
show_choice (LvSubmissionView *self)
{
  const char *text = get_choice (self->submission);
  LvStatus status = self->submission->status;
  const char *label = _ ("_Assign to Entrant…");
  const char *action = "submission.assign";

  /* Where several lists may count, to use one does not say which of the others is to go. */
  if (status == LV_STATUS_CONTESTED && lv_desk_get_event (self->desk)->lists_per_entrant > 1)
    {
      label = _ ("_Set Aside");
      action = "submission.set-aside";
    }
  else if (status == LV_STATUS_CONTESTED || status == LV_STATUS_HELD
           || !lv_submission_is_in_play (self->submission))
    {
      label = _ ("_Use This List");
      action = "submission.use";
    }
  gtk_widget_set_visible (self->choice, text != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->choice_button),
                          status != LV_STATUS_SUPERSEDED || self->submission->code != NULL);
  gtk_label_set_text (self->choice_label, text != NULL ? text : "");
  gtk_button_set_label (self->choice_button, label);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->choice_button), action);
}

/* The details */

static void
add_heading (LvSubmissionView *self, const char *text)
{
  GtkWidget *label = lv_label_new (text, "title-4");

  gtk_widget_set_margin_top (label, 10);
  gtk_box_append (self->details, label);
}

static void
add_note (LvSubmissionView *self, const char *text, const char *css_class)
{
  if (text != NULL)
    gtk_box_append (self->details, lv_label_new (text, css_class));
}

static GtkBox *
add_problem (LvSubmissionView *self, LvSeverity severity, const char *text)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *icon = gtk_image_new_from_icon_name (lv_severity_get_icon_name (severity));
  GtkWidget *label = lv_label_new (text, NULL);

  gtk_widget_add_css_class (icon, lv_severity_get_css_class (severity));
  gtk_widget_set_valign (icon, GTK_ALIGN_START);
  lv_widget_set_name_and_tip (icon, lv_severity_get_label (severity));
  gtk_widget_set_hexpand (label, TRUE);
  gtk_label_set_yalign (GTK_LABEL (label), 0);
  gtk_box_append (GTK_BOX (row), icon);
  gtk_box_append (GTK_BOX (row), label);
  gtk_box_append (self->details, row);
  return GTK_BOX (row);
}

static void
add_findings (LvSubmissionView *self)
{
  g_autoptr (GPtrArray) findings = lv_checked_file_list_findings (self->checked);
  g_autoptr (GPtrArray) texts = lv_findings_dup_texts_once (findings);

  for (guint i = 0; i < findings->len; i++)
    {
      const LvFinding *finding = findings->pdata[i];
      const char *text = texts->pdata[i];
      gboolean is_doubt = finding->tag == LV_TAG_DOUBT;
      GtkWidget *button;
      GtkBox *row;

      if (text == NULL || finding->tag == LV_TAG_ASSUMED)
        continue;
      row = add_problem (self, is_doubt ? LV_SEVERITY_WARNING : finding->severity, text);
      if (is_doubt || (finding->severity != LV_SEVERITY_ERROR && finding->accepted == NULL))
        continue;
      button =
          gtk_button_new_with_label (finding->accepted != NULL ? _ ("Withdraw") : _ ("Accept…"));
      gtk_widget_set_valign (button, GTK_ALIGN_START);
      gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                      text, -1);
      gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", i);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "submission.accept");
      gtk_box_append (row, button);
    }
}

static void
add_changes (LvSubmissionView *self, const LvReport *before, const LvReport *after)
{
  g_autoptr (GPtrArray) changes = lv_changes_between (before, after);

  add_heading (self, _ ("Changes from the Earlier List"));
  for (guint i = 0; i < changes->len; i++)
    add_note (self, ((const LvChange *) changes->pdata[i])->text, NULL);
  add_note (self,
            changes->len == 0 ? _ ("None: it is the same list.") : lv_changes_get_notice (changes),
            "dim-label");
}

static void
add_list (LvSubmissionView *self, const LvReport *report)
{
  g_autoptr (GPtrArray) rows = lv_list_rows_new (report);
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE,
                                  "can-focus", FALSE, "can-target", FALSE, NULL);

  gtk_widget_add_css_class (list, "boxed-list");
  gtk_widget_add_css_class (list, "list-as-read");
  for (guint i = 0; i < rows->len; i++)
    gtk_list_box_append (GTK_LIST_BOX (list), lv_line_row_new (rows->pdata[i]));
  gtk_box_append (self->details, list);
}

/* NULL for a list that was not typed, and so has nothing to review. */
static char *
dup_review_label (LvSubmissionView *self)
{
  const LvReview *review = self->checked->review;
  g_autofree char *text = NULL;

  if (self->checked->n_doubts > 0)
    return g_strdup (
        LV_N ("Answer the _Question…", "Answer the _Questions…", self->checked->n_doubts));
  if (review != NULL && review->questions->len > 0)
    return g_strdup_printf (
        LV_N ("Review %u _Assumption…", "Review %u _Assumptions…", review->questions->len),
        review->questions->len);
  text = lv_submission_dup_text (self->submission);
  if (text != NULL || self->submission->correction->text != NULL)
    return g_strdup (_ ("Correct the _Text…"));
  return review == NULL ? g_strdup (_ ("_Type It In…")) : NULL;
}

static void
build_details (LvSubmissionView *self)
{
  const LvReport *report = self->checked->report;
  g_autofree char *cause =
      self->checked->error ? lv_checked_file_dup_first_problem (self->checked) : NULL;
  g_autofree char *review = dup_review_label (self);

  if (cause != NULL)
    add_problem (self, LV_SEVERITY_ERROR, cause);
  add_findings (self);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "submission.review", review != NULL);
  if (review != NULL)
    gtk_box_append (self->details, g_object_new (GTK_TYPE_BUTTON, "label", review, "use-underline",
                                                 TRUE, "action-name", "submission.review", "halign",
                                                 GTK_ALIGN_START, NULL));
  if (report == NULL)
    return;

  if (self->previous != NULL)
    add_changes (self, self->previous->report, report);
  add_heading (self, _ ("The List"));
  add_list (self, report);
  add_note (self, report->roster->notes, NULL);
  add_note (self, lv_label_get_provisional_notice (report), "dim-label");
}

static void
forget_checks (LvSubmissionView *self)
{
  g_clear_pointer (&self->checked, lv_checked_file_unref);
  g_clear_pointer (&self->previous, lv_checked_file_unref);
}

static void
show_details (LvSubmissionView *self)
{
  const LvCheckedFile *previous =
      self->submission->previous != NULL ? self->submission->previous->checked : NULL;
  gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self->details)) != NULL;

  if (self->checked == self->submission->checked && self->previous == previous)
    return;
  forget_checks (self);
  self->checked = lv_checked_file_ref (self->submission->checked);
  self->previous = previous != NULL ? lv_checked_file_ref (previous) : NULL;
  if (had_focus)
    gtk_widget_grab_focus (self->more);
  lv_widget_remove_children (GTK_WIDGET (self->details));
  build_details (self);
}

void
lv_submission_view_show (LvSubmissionView *self, LvDesk *desk, LvSubmission *submission)
{
  GtkWidget *widget = GTK_WIDGET (self);
  g_autofree char *title = NULL;

  g_set_object (&self->desk, desk);
  if (submission != NULL && submission->checked == NULL)
    submission = NULL;
  if (g_set_object (&self->submission, submission))
    gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  gtk_widget_set_visible (GTK_WIDGET (self->scroller), self->submission != NULL);
  if (self->submission == NULL)
    return;

  title = lv_submission_dup_title (submission);
  gtk_label_set_text (self->title, title);
  show_verdict (self);
  show_facts (self);
  show_choice (self);
  show_details (self);
  gtk_widget_action_set_enabled (widget, "submission.reply", !submission->stale);
  gtk_widget_action_set_enabled (widget, "submission.accept", !submission->stale);
  gtk_widget_action_set_enabled (widget, "submission.open", submission->checked->report != NULL);
  gtk_widget_action_set_enabled (widget, "submission.set-aside", !submission->set_aside);
}

/* Actions */

static void
open_copy (GtkWidget *widget, LvDesk *desk, LvSubmission *submission)
{
  const LvEvent *event = lv_desk_get_event (desk);
  LvContext *context = lv_desk_window_get_context (LV_DESK_WINDOW (gtk_widget_get_root (widget)));
  g_autoptr (LvDocument) document =
      lv_document_new (submission->checked->report->roster, lv_desk_get_packs (desk));

  lv_document_set_event (document, event->pack, event->terms);
  lv_context_show_in_new_window (context, document);
}

static void
use (GtkWidget *widget, LvDesk *desk, LvSubmission *submission)
{
  g_autoptr (GError) error = NULL;

  lv_desk_use (desk, submission, &error);
  lv_desk_tell_failure (widget, desk, error);
}

static void
set_aside (GtkWidget *widget, LvDesk *desk, LvSubmission *submission)
{
  g_autoptr (GError) error = NULL;

  lv_desk_set_aside (desk, submission, &error);
  lv_desk_tell_failure (widget, desk, error);
}

static const struct
{
  const char *name;
  void (*run) (GtkWidget *widget, LvDesk *desk, LvSubmission *submission);
} actions[] = {
  { "submission.reply", lv_desk_reply },
  { "submission.assign", lv_desk_ask_entrant },
  { "submission.arrival", lv_desk_ask_arrival },
  { "submission.remove", lv_desk_ask_removal },
  { "submission.open", open_copy },
  { "submission.review", lv_desk_review },
  { "submission.use", use },
  { "submission.set-aside", set_aside },
};

static void
on_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  LvSubmissionView *self = LV_SUBMISSION_VIEW (widget);

  for (guint i = 0; self->submission != NULL && i < G_N_ELEMENTS (actions); i++)
    if (g_str_equal (actions[i].name, name))
      actions[i].run (widget, self->desk, self->submission);
}

static void
on_accept (GtkWidget *widget, const char *name, GVariant *parameter)
{
  LvSubmissionView *self = LV_SUBMISSION_VIEW (widget);
  guint index = g_variant_get_uint32 (parameter);
  const LvReport *report = self->submission != NULL ? self->checked->report : NULL;
  g_autoptr (GError) error = NULL;
  const LvFinding *finding;

  g_return_if_fail (report != NULL && index < report->findings->len);

  finding = report->findings->pdata[index];
  if (finding->accepted == NULL)
    lv_desk_ask_acceptance (widget, self->desk, self->submission, index);
  else if (!lv_desk_accept (self->desk, report, finding, NULL, &error))
    lv_desk_tell_failure (widget, self->desk, error);
}

static void
lv_submission_view_dispose (GObject *object)
{
  LvSubmissionView *self = LV_SUBMISSION_VIEW (object);

  forget_checks (self);
  g_clear_object (&self->submission);
  g_clear_object (&self->desk);
  G_OBJECT_CLASS (lv_submission_view_parent_class)->dispose (object);
}

static void
lv_submission_view_class_init (LvSubmissionViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lv_submission_view_dispose;
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i].name, NULL, on_action);
  gtk_widget_class_install_action (widget_class, "submission.accept", "u", on_accept);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/livret/Livret/desk/lv-submission-view.ui");
  gtk_widget_class_bind_template_child (widget_class, LvSubmissionView, scroller);
  gtk_widget_class_bind_template_child (widget_class, LvSubmissionView, title);
  gtk_widget_class_bind_template_child (widget_class, LvSubmissionView, more);
  gtk_widget_class_bind_template_child (widget_class, LvSubmissionView, icon);
  gtk_widget_class_bind_template_child (widget_class, LvSubmissionView, verdict);
  gtk_widget_class_bind_template_child (widget_class, LvSubmissionView, facts);
  gtk_widget_class_bind_template_child (widget_class, LvSubmissionView, choice);
  gtk_widget_class_bind_template_child (widget_class, LvSubmissionView, choice_label);
  gtk_widget_class_bind_template_child (widget_class, LvSubmissionView, choice_button);
  gtk_widget_class_bind_template_child (widget_class, LvSubmissionView, details);
}

static void
lv_submission_view_init (LvSubmissionView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  lv_widget_set_name_and_tip (self->more, _ ("More for This Submission"));
}
