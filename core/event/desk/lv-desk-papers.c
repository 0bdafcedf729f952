#include "core/event/desk/lv-desk-papers.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/rules/lv-check.h"
#include "core/event/desk/lv-desk-rounds.h"
#include "core/event/desk/lv-reply.h"
#include "core/event/lv-event-labels.h"

static gboolean
is_counted (LvSubmission *submission)
{
  return submission->checked != NULL && lv_submission_is_in_play (submission);
}

static int
compare_titles (gconstpointer a, gconstpointer b)
{
  g_autofree char *first = lv_submission_dup_title (*(LvSubmission *const *) a);
  g_autofree char *second = lv_submission_dup_title (*(LvSubmission *const *) b);

  return g_utf8_collate (first, second);
}

static GPtrArray *
list_sorted (LvDesk *desk)
{
  GPtrArray *sorted = g_ptr_array_new ();

  g_ptr_array_extend (sorted, (GPtrArray *) lv_desk_get_submissions (desk), NULL, NULL);
  g_ptr_array_sort (sorted, compare_titles);
  return sorted;
}

LvTally
lv_desk_tally (LvDesk *desk)
{
  const GPtrArray *submissions = lv_desk_get_submissions (desk);
  LvTally tally = { 0 };

  for (guint i = 0; i < submissions->len; i++)
    if (is_counted (submissions->pdata[i]))
      tally.of[LV_SUBMISSION (submissions->pdata[i])->verdict]++;
  return tally;
}

GPtrArray *
lv_desk_list_doubtful (LvDesk *desk)
{
  GPtrArray *doubtful = g_ptr_array_new ();
  const GPtrArray *submissions = lv_desk_get_submissions (desk);

  for (guint i = 0; i < submissions->len; i++)
    if (lv_submission_needs_look (submissions->pdata[i]))
      g_ptr_array_add (doubtful, submissions->pdata[i]);
  g_ptr_array_sort (doubtful, compare_titles);
  return doubtful;
}

static char *
dup_verdicts (LvDesk *desk, const LvTally *tally)
{
  g_autoptr (GPtrArray) doubtful = lv_desk_list_doubtful (desk);
  guint total = lv_tally_get_total (tally);

  if (doubtful->len == 0)
    return lv_tally_dup_text (tally);
  return g_strdup_printf (LV_N ("%u file: %u legal, %u illegal, %u to look at, %u unreadable",
                                "%u files: %u legal, %u illegal, %u to look at, %u unreadable",
                                total),
                          total, tally->of[LV_VERDICT_LEGAL], tally->of[LV_VERDICT_ILLEGAL],
                          doubtful->len, tally->of[LV_VERDICT_UNREADABLE] - doubtful->len);
}

char *
lv_desk_dup_summary (LvDesk *desk)
{
  const GPtrArray *submissions = lv_desk_get_submissions (desk);
  LvTally tally = lv_desk_tally (desk);
  g_autofree char *verdicts = dup_verdicts (desk, &tally);
  GString *text = g_string_new (submissions->len > 0 ? verdicts : _ ("No lists yet"));
  guint n_others = submissions->len - lv_tally_get_total (&tally);
  guint n_choices = 0;

  for (guint i = 0; i < submissions->len; i++)
    n_choices += lv_submission_needs_choice (submissions->pdata[i]);
  if (n_others > 0)
    g_string_append_printf (
        g_string_append (text, " · "),
        LV_N ("%u more superseded or set aside", "%u more superseded or set aside", n_others),
        n_others);
  if (n_choices > 0)
    g_string_append_printf (g_string_append (text, " · "),
                            LV_N ("%u needs your choice", "%u need your choice", n_choices),
                            n_choices);
  return g_string_free (text, FALSE);
}

char *
lv_desk_dup_roll (LvDesk *desk)
{
  const GPtrArray *entrants = lv_desk_get_entrants (desk);
  const LvEvent *event = lv_desk_get_event (desk);
  g_autoptr (GString) missing = g_string_new (NULL);
  g_autoptr (GString) unread = g_string_new (NULL);
  g_autoptr (GString) late = g_string_new (NULL);

  for (guint i = 0; i < entrants->len; i++)
    {
      const LvEntrant *entrant = entrants->pdata[i];

      if (entrant->n_missing == event->lists_per_entrant)
        g_string_append_printf (missing, _ ("Missing: %s\n"), entrant->name);
      else if (entrant->n_missing > 0)
        g_string_append_printf (
            missing, LV_N ("Missing %d list: %s\n", "Missing %d lists: %s\n", entrant->n_missing),
            entrant->n_missing, entrant->name);
      if (entrant->n_unread > 0)
        g_string_append_printf (unread, _ ("Sent, but not read yet: %s\n"), entrant->name);
      if (entrant->late)
        g_string_append_printf (late, _ ("Late: %s\n"), entrant->name);
    }
  if (missing->len + unread->len + late->len > 0)
    return g_strchomp (g_strconcat (missing->str, unread->str, late->str, NULL));
  return lv_desk_get_tournament (desk)->players->len > 0
             ? g_strdup (_ ("Every entrant’s list came in time."))
             : NULL;
}

char *
lv_desk_dup_roll_summary (LvDesk *desk)
{
  const GPtrArray *entrants = lv_desk_get_entrants (desk);
  guint n_missing = 0;
  guint n_late = 0;

  for (guint i = 0; i < entrants->len; i++)
    {
      const LvEntrant *entrant = entrants->pdata[i];

      n_missing += entrant->n_missing > 0;
      n_late += entrant->late;
    }
  return g_strdup_printf (_ ("Missing: %u · Late: %u"), n_missing, n_late);
}

static LvReport *
dup_under_name (const LvReport *report, const char *entrant)
{
  LvRoster draft = *report->roster;
  g_autoptr (LvRoster) named = NULL;

  draft.player = entrant;
  named = lv_roster_new (&draft);
  return lv_check_again (report, named);
}

GPtrArray *
lv_desk_list_reports (LvDesk *desk)
{
  g_autoptr (GPtrArray) sorted = list_sorted (desk);
  GPtrArray *reports = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_report_unref);

  for (guint i = 0; i < sorted->len; i++)
    {
      LvSubmission *submission = sorted->pdata[i];
      const LvReport *report = lv_submission_get_report (submission);

      if (report != NULL && is_counted (submission) && submission->status != LV_STATUS_HELD)
        g_ptr_array_add (reports, g_strcmp0 (submission->entrant, report->roster->player) != 0
                                      ? dup_under_name (report, submission->entrant)
                                      : lv_report_ref (report));
    }
  return reports;
}

GPtrArray *
lv_desk_list_replies (LvDesk *desk)
{
  g_autoptr (GPtrArray) sorted = list_sorted (desk);
  GPtrArray *replies = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_reply_free);

  for (guint i = 0; i < sorted->len; i++)
    if (is_counted (sorted->pdata[i]))
      g_ptr_array_add (replies, lv_reply_new (desk, sorted->pdata[i]));
  return replies;
}

GBytes *
lv_desk_write_csv (LvDesk *desk)
{
  static const char *const header[] = { "entrant", "status", "arrived", "late", NULL };
  g_autoptr (GPtrArray) sorted = list_sorted (desk);
  const GPtrArray *entrants = lv_desk_get_entrants (desk);
  /* Without the byte-order mark, Excel takes UTF-8 for Windows-1252. */
  GString *csv = g_string_new ("\xef\xbb\xbf");

  lv_checked_file_append_csv_header (header, csv);
  for (guint i = 0; i < sorted->len; i++)
    {
      LvSubmission *submission = sorted->pdata[i];
      g_autofree char *arrived =
          submission->arrived != 0 ? lv_event_label_dup_time (submission->arrived) : g_strdup ("");
      const char *const cells[] = {
        submission->entrant != NULL ? submission->entrant : "",
        lv_status_get_key (submission->status),
        arrived,
        submission->late ? "yes" : "no",
        NULL,
      };

      if (submission->checked != NULL)
        lv_checked_file_append_csv (submission->checked, cells, csv);
    }
  for (guint i = 0; i < entrants->len; i++)
    {
      const LvEntrant *entrant = entrants->pdata[i];
      const char *const cells[] = { entrant->name, "missing", "", "", NULL };

      if (entrant->n_missing > 0)
        lv_checked_file_append_csv (NULL, cells, csv);
    }
  return g_string_free_to_bytes (csv);
}
