#include "core/event/desk/lv-reply.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/rules/lv-labels.h"
#include "core/event/lv-event-labels.h"
#include "core/review/lv-list-rows.h"
#include "core/solve/lv-repair.h"

/* Past this, the first repairs change so much that the later ones would not hold. */
#define MAX_REPAIRED 10

struct LvReply
{
  LvEvent *event;
  LvCheckedFile *checked;
  LvCorrection *correction;
  char *sent; /* the text, or NULL */
  char *entrant;
  LvStatus status;
  gboolean late;
  char *replaced_code; /* of another list that this one supersedes, or NULL */
  GPtrArray *standing; /* LvReport: the entrant's current lists, unless this is one */
};

static GPtrArray *
list_standing (LvDesk *desk, LvSubmission *submission)
{
  const GPtrArray *all = lv_desk_get_submissions (desk);
  GPtrArray *standing = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_report_unref);

  for (guint i = 0; submission->status != LV_STATUS_CURRENT && i < all->len; i++)
    {
      LvSubmission *other = all->pdata[i];

      if (other->status == LV_STATUS_CURRENT
          && g_strcmp0 (other->entrant, submission->entrant) == 0)
        g_ptr_array_add (standing, lv_report_ref (lv_submission_get_report (other)));
    }
  return standing;
}

LvReply *
lv_reply_new (LvDesk *desk, LvSubmission *submission)
{
  const LvSubmission *previous = submission->previous;
  LvReply *self = g_new (LvReply, 1);

  *self = (LvReply){
    .event = lv_event_ref (lv_desk_get_event (desk)),
    .checked = lv_checked_file_ref (submission->checked),
    .correction = lv_correction_ref (submission->correction),
    .entrant = g_strdup (submission->entrant),
    .status = submission->status,
    .late = submission->late,
    .standing = list_standing (desk, submission),
  };
  if (submission->code == NULL || submission->correction->text != NULL
      || submission->checked->review->questions->len > 0)
    self->sent = lv_submission_dup_text (submission);
  if (previous != NULL && !g_str_equal (previous->code, submission->code))
    self->replaced_code = g_strdup (previous->code);
  return self;
}

void
lv_reply_free (LvReply *self)
{
  lv_event_unref (self->event);
  lv_checked_file_unref (self->checked);
  lv_correction_unref (self->correction);
  g_free (self->sent);
  g_free (self->entrant);
  g_free (self->replaced_code);
  g_ptr_array_unref (self->standing);
  g_free (self);
}

G_GNUC_PRINTF (2, 3) static void add_paragraph (GString *text, const char *format, ...)
{
  va_list arguments;

  if (text->len > 0)
    g_string_append_c (text, '\n');
  va_start (arguments, format);
  g_string_append_vprintf (text, format, arguments);
  va_end (arguments);
  g_string_append_c (text, '\n');
}

/* An item about line @number of the list, which it quotes. */
static void
add_item (const LvReply *self, guint number, const char *message, GString *text)
{
  const char *read = self->correction->text != NULL ? self->correction->text : self->sent;
  g_autofree char *line = lv_quote_line (read, number);

  g_string_append (text, "- ");
  if (line != NULL)
    g_string_append (g_string_append (text, line + strspn (line, "-*+ ")), "\n  ");
  g_string_append_printf (text, "%s\n", message);
}

/* The verdict */

/* The other causes tell the organiser what to do, or are about the organiser's computer. */
static gboolean
is_for_player (const GError *error)
{
  return g_error_matches (error, LV_ERROR, LV_ERROR_EMPTY)
         || g_error_matches (error, LV_ERROR, LV_ERROR_MALFORMED)
         || g_error_matches (error, LV_ERROR, LV_ERROR_INVALID)
         || g_error_matches (error, LV_ERROR, LV_ERROR_TOO_LARGE);
}

static void
add_unreadable (const LvReply *self, GString *text)
{
  const GError *error = self->checked->error;
  g_autofree char *path = lv_checked_file_dup_file_name (self->checked);
  g_autofree char *file = g_path_get_basename (path);
  g_autofree char *cause = lv_text_clean_line (error->message);

  add_paragraph (text, _ ("The file “%s”, which you sent for %s, could not be read."), file,
                 self->event->terms->event_name);
  if (cause != NULL && is_for_player (error))
    add_item (self, lv_error_get_line (error), cause, text);
}

static void
add_verdict (const LvReply *self, GString *text)
{
  const char *event = self->event->terms->event_name;

  if (self->checked->report->verdict != LV_VERDICT_LEGAL)
    add_paragraph (text, _ ("Your list cannot be accepted for %s as it stands."), event);
  else if (self->status == LV_STATUS_CURRENT)
    add_paragraph (text, _ ("Your list is accepted for %s."), event);
  else
    add_paragraph (text, _ ("Your list is legal for %s, but it has not been entered."), event);
}

static void
add_standing (const LvReply *self, GString *text)
{
  if (self->status == LV_STATUS_CURRENT && self->replaced_code != NULL)
    add_paragraph (text, _ ("This list replaces your earlier one, whose check code was %s."),
                   self->replaced_code);
  else if (self->status == LV_STATUS_SUPERSEDED)
    add_paragraph (text, _ ("A later list of yours has taken its place."));
  else if (self->status == LV_STATUS_CONTESTED)
    add_paragraph (text,
                   _ ("You sent more lists than the event takes. Please say which you will use."));
  else if (self->status == LV_STATUS_NAMELESS || self->status == LV_STATUS_NAMESAKES)
    add_paragraph (text,
                   _ ("It is not clear whose list this is. Please confirm that it is yours."));

  if (self->standing->len > 0)
    add_paragraph (text, "%s",
                   LV_N ("For now, this list of yours stands:",
                         "For now, these lists of yours stand:", self->standing->len));
  for (guint i = 0; i < self->standing->len; i++)
    {
      const LvReport *report = self->standing->pdata[i];
      g_autofree char *code = lv_report_dup_check_code (report);
      g_autofree char *points = lv_label_dup_points (report);
      g_autofree char *name = lv_text_isolate (report->roster->name);
      g_autofree char *facts =
          g_strjoin (" · ", name != NULL ? name : lv_label_get_army (report), code,
                     lv_verdict_get_label (report->verdict), points, NULL);

      g_string_append_printf (text, "- %s\n", facts);
    }
}

/* Faults */

static void
add_repairs (const LvReport *report, const LvFinding *finding, GString *text,
             GCancellable *cancellable)
{
  g_autoptr (GPtrArray) repairs = lv_repairs_find (report, finding, cancellable, NULL);

  for (guint i = 0; i < repairs->len; i++)
    {
      g_autofree char *repair = lv_repair_dup_text (repairs->pdata[i]);

      g_string_append (text, "    ");
      g_string_append_printf (text, i == 0 ? _ ("To put it right: %s") : _ ("Or: %s"), repair);
      g_string_append_c (text, '\n');
    }
}

GPtrArray *
lv_findings_dup_texts_once (const GPtrArray *findings)
{
  g_autoptr (GPtrArray) all = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) times = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *texts = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < findings->len; i++)
    {
      char *text = lv_finding_dup_text (findings->pdata[i]);

      g_ptr_array_add (all, text);
      g_hash_table_insert (
          times, text, GUINT_TO_POINTER (GPOINTER_TO_UINT (g_hash_table_lookup (times, text)) + 1));
    }
  for (guint i = 0; i < all->len; i++)
    {
      guint n = GPOINTER_TO_UINT (g_hash_table_lookup (times, all->pdata[i]));
      g_autofree char *count = n > 1 ? g_strdup_printf (_ ("(%u times)"), n) : NULL;

      g_ptr_array_add (texts, n > 0 ? g_strjoin (" ", all->pdata[i], count, NULL) : NULL);
      g_hash_table_remove (times, all->pdata[i]);
    }
  return texts;
}

static void
add_findings (const LvReport *report, LvSeverity severity, const char *heading, GString *text,
              GCancellable *cancellable)
{
  g_autoptr (GPtrArray) messages = lv_findings_dup_texts_once (report->findings);
  guint count = 0;

  for (guint i = 0; i < report->findings->len; i++)
    {
      const LvFinding *finding = report->findings->pdata[i];
      const char *message = messages->pdata[i];

      if (finding->severity != severity || message == NULL)
        continue;
      if (count++ == 0)
        add_paragraph (text, "%s", heading);
      g_string_append_printf (text, "- %s\n", message);
      if (severity == LV_SEVERITY_ERROR && count <= MAX_REPAIRED)
        add_repairs (report, finding, text, cancellable);
    }
}

/* How the list was read */

static void
add_questions (const LvReply *self, LvQuestionState state, const char *heading, GString *text)
{
  const GPtrArray *questions = self->checked->review->questions;
  guint count = 0;
  gboolean has_routine = FALSE;

  for (guint i = 0; i < questions->len; i++)
    {
      const LvQuestion *question = questions->pdata[i];
      g_autofree char *message = lv_question_dup_text (question);

      if (question->state != state)
        continue;
      if (count++ == 0)
        add_paragraph (text, "%s", heading);
      if (!question->routine)
        add_item (self, state == LV_QUESTION_OPEN ? question->line : 0, message, text);
      has_routine |= question->routine;
    }
  if (has_routine)
    g_string_append_printf (text, "- %s\n",
                            _ ("Where no grade is given, the unit has the usual one."));
}

/* Each line of @source that @other does not have as often, under @heading. */
static void
add_lines_not_in (const char *source, const char *other, const char *heading, GString *text)
{
  g_auto (GStrv) lines = g_strsplit (source, "\n", -1);
  g_auto (GStrv) others = g_strsplit (other, "\n", -1);
  guint count = 0;

  for (guint i = 0; lines[i] != NULL; i++)
    {
      g_autofree char *line = lv_quote_line (lines[i], 1);
      GStrv match = others;

      while (*match != NULL && !g_str_equal (*match, lines[i]))
        match++;
      if (*match != NULL)
        **match = '\0';
      if (*match != NULL || line == NULL)
        continue;
      if (count++ == 0)
        add_paragraph (text, "%s", heading);
      g_string_append_printf (text, "- %s\n", line);
    }
}

static void
add_correction (const LvReply *self, GString *text)
{
  const char *corrected = self->correction->text;

  if (corrected != NULL && self->sent == NULL)
    {
      add_paragraph (text,
                     _ ("The organiser typed your list in. Please make sure that it is right."));
    }
  else if (corrected != NULL)
    {
      add_lines_not_in (self->sent, corrected, _ ("The organiser took out these lines:"), text);
      add_lines_not_in (corrected, self->sent, _ ("The organiser put in these lines:"), text);
    }
}

static void
add_list (const LvReply *self, GString *text)
{
  const LvReport *list = lv_checked_file_get_list (self->checked);
  g_autoptr (GPtrArray) rows = lv_list_rows_new (list);
  g_autofree char *points = lv_label_dup_points (list);
  g_autofree char *code = lv_report_dup_check_code (list);

  add_paragraph (text, "%s",
                 self->checked->n_doubts > 0 ? _ ("Your list, as far as it was read:")
                                             : _ ("Your list, as it was read:"));
  if (list->roster->name != NULL)
    add_paragraph (text, "%s", list->roster->name);
  add_paragraph (text, _ ("Army: %s"), lv_label_get_army (list));
  for (guint i = 0; i < rows->len; i++)
    {
      const LvListRow *row = rows->pdata[i];

      g_string_append_printf (text, "%s%s", row->kind == LV_LIST_ROW_UNITS ? "  " : "", row->title);
      if (row->names != NULL)
        g_string_append_printf (text, " “%s”", row->names);
      if (row->points != NULL)
        g_string_append_printf (text, " [%s]", row->points);
      g_string_append_c (text, '\n');
    }
  if (self->checked->n_doubts > 0)
    return;
  if (points != NULL)
    g_string_append_printf (text, "%s\n", points);
  g_string_append_printf (text, _ ("Check code: %s"), code);
  g_string_append_c (text, '\n');
}

static void
add_reading (const LvReply *self, GString *text)
{
  g_autofree char *rules = lv_event_label_dup_pack (self->event->pack);
  g_autofree char *provisional = lv_event_label_dup_provisional (self->event->pack);

  add_list (self, text);
  add_questions (self, LV_QUESTION_ASSUMED, _ ("This was assumed. Please say if it is wrong:"),
                 text);
  add_questions (self, LV_QUESTION_ANSWERED,
                 _ ("The organiser decided this. Please say if it is wrong:"), text);
  add_correction (self, text);
  add_paragraph (text, "%s", rules);
  if (provisional != NULL)
    g_string_append_printf (text, "%s\n", provisional);
}

char *
lv_reply_write (const LvReply *self, GCancellable *cancellable)
{
  GString *text = g_string_new (NULL);
  const LvReport *report = self->checked->report;

  if (self->entrant != NULL)
    add_paragraph (text, _ ("Dear %s,"), self->entrant);
  else
    add_paragraph (text, _ ("Hello,"));

  if (report != NULL)
    {
      add_verdict (self, text);
      add_findings (report, LV_SEVERITY_ERROR, _ ("What is wrong:"), text, cancellable);
      add_findings (report, LV_SEVERITY_WARNING, _ ("Please note:"), text, cancellable);
    }
  else if (self->checked->n_doubts > 0)
    {
      add_paragraph (text, _ ("Your list for %s has arrived, but it cannot be checked yet."),
                     self->event->terms->event_name);
      add_questions (self, LV_QUESTION_OPEN, _ ("Please say what you mean here:"), text);
    }
  else
    {
      add_unreadable (self, text);
    }

  if (self->late)
    add_paragraph (text, _ ("It arrived after the deadline (%s)."), self->event->deadline);
  add_standing (self, text);
  if (self->status == LV_STATUS_CURRENT
      && lv_checked_file_get_verdict (self->checked) != LV_VERDICT_LEGAL)
    add_paragraph (text, _ ("Please send a corrected list."));
  if (self->checked->review != NULL)
    add_reading (self, text);
  else if (self->status == LV_STATUS_NO_LIST)
    add_paragraph (text, _ ("Please send your list again, typed in your message or as a Livret "
                            "file (.livret)."));
  return g_string_free (text, FALSE);
}
