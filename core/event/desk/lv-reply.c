#include "core/event/desk/lv-reply.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/rules/lv-labels.h"
#include "core/event/lv-event-labels.h"
#include "core/solve/lv-repair.h"

/* Past this, the first repairs change so much that the later ones would not hold. */
#define MAX_REPAIRED 10

struct LvReply
{
  LvEvent *event;
  LvCheckedFile *result;
  char *entrant;
  LvStatus status;
  gboolean late;
};

LvReply *
lv_reply_new (const LvEvent *event, LvSubmission *submission)
{
  LvReply *self = g_new (LvReply, 1);

  *self = (LvReply){
    .event = lv_event_ref (event),
    .result = lv_checked_file_ref (submission->result),
    .entrant = g_strdup (submission->entrant),
    .status = submission->status,
    .late = submission->late,
  };
  return self;
}

void
lv_reply_free (LvReply *self)
{
  lv_event_unref (self->event);
  lv_checked_file_unref (self->result);
  g_free (self->entrant);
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

static char *
dup_file_name (const LvReply *self)
{
  g_autofree char *path = lv_checked_file_dup_file_name (self->result);
  return g_path_get_basename (path);
}

static void
add_unreadable (const LvReply *self, GString *text)
{
  g_autofree char *file = dup_file_name (self);
  g_autofree char *problem = lv_checked_file_dup_first_problem (self->result);

  add_paragraph (text, _ ("The file “%s”, which you sent for %s, could not be read."), file,
                 self->event->terms->event_name);
  add_paragraph (text, "%s", problem);
  add_paragraph (text, _ ("Please send your list again, as a Livret file (.livret) if you can."));
}

static void
add_verdict (const LvReply *self, GString *text)
{
  const LvReport *report = self->result->report;
  g_autofree char *list =
      report->roster->name ? g_strdup (report->roster->name) : dup_file_name (self);
  const char *event = self->event->terms->event_name;
  g_autofree char *points = lv_label_dup_points (report);
  g_autofree char *code = lv_report_dup_check_code (report);

  if (report->verdict != LV_VERDICT_LEGAL)
    add_paragraph (text, _ ("Your list “%s” cannot be accepted for %s as it stands."), list, event);
  else if (self->status == LV_STATUS_CURRENT)
    add_paragraph (text, _ ("Your list “%s” is accepted for %s."), list, event);
  else
    add_paragraph (text, _ ("Your list “%s” is legal for %s, but it has not been entered."), list,
                   event);

  if (self->status == LV_STATUS_SUPERSEDED)
    add_paragraph (text, _ ("A later list of yours has taken its place."));
  else if (self->status == LV_STATUS_CONTESTED)
    add_paragraph (text,
                   _ ("You sent more lists than the event takes. Please say which you will use."));
  else if (self->status == LV_STATUS_NAMELESS || self->status == LV_STATUS_NAMESAKES)
    add_paragraph (text,
                   _ ("It is not clear whose list this is. Please confirm that it is yours."));

  add_paragraph (text, _ ("Army: %s"), lv_label_get_army (report));
  if (points != NULL)
    g_string_append_printf (text, "%s\n", points);
  g_string_append_printf (text, _ ("Check code: %s"), code);
  g_string_append_c (text, '\n');
}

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

static void
add_findings (const LvReport *report, LvSeverity severity, const char *heading, GString *text,
              GCancellable *cancellable)
{
  guint count = 0;

  for (guint i = 0; i < report->findings->len; i++)
    {
      const LvFinding *finding = report->findings->pdata[i];
      g_autofree char *message = NULL;

      if (finding->severity != severity)
        continue;
      if (count++ == 0)
        add_paragraph (text, "%s", heading);
      message = lv_finding_dup_text (finding);
      g_string_append_printf (text, "- %s\n", message);
      if (severity == LV_SEVERITY_ERROR && count <= MAX_REPAIRED)
        add_repairs (report, finding, text, cancellable);
    }
}

char *
lv_reply_write (const LvReply *self, GCancellable *cancellable)
{
  GString *text = g_string_new (NULL);
  const LvReport *report = self->result->report;
  g_autofree char *provisional = NULL;
  g_autofree char *rules = NULL;

  if (self->entrant != NULL)
    add_paragraph (text, _ ("Dear %s,"), self->entrant);
  else
    add_paragraph (text, _ ("Hello,"));
  if (report == NULL)
    {
      add_unreadable (self, text);
      return g_string_free (text, FALSE);
    }

  add_verdict (self, text);
  add_findings (report, LV_SEVERITY_ERROR, _ ("What is wrong:"), text, cancellable);
  add_findings (report, LV_SEVERITY_WARNING, _ ("Please note:"), text, cancellable);
  if (self->late)
    add_paragraph (text, _ ("It arrived after the deadline (%s)."), self->event->deadline);
  if (report->verdict != LV_VERDICT_LEGAL && self->status == LV_STATUS_CURRENT)
    add_paragraph (text, _ ("Please send a corrected list."));

  rules = lv_event_label_dup_pack (self->event->pack);
  add_paragraph (text, "%s", rules);
  provisional = lv_event_label_dup_provisional (self->event->pack);
  if (provisional != NULL)
    g_string_append_printf (text, "%s\n", provisional);
  return g_string_free (text, FALSE);
}
