#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/event/desk/lv-desk-index.h"
#include "core/event/desk/lv-desk-private.h"
#include "core/event/desk/lv-desk-store.h"
#include "core/event/lv-event-xml.h"
#include "core/event/tournament/lv-register.h"
#include "core/io/lv-file.h"

/* What the organiser decides at the desk. */

/* The event */

/* Rechecks the submissions with @code, or all if that is NULL. */
static void
adopt_event (LvDesk *self, const LvEvent *event, GBytes *file, const char *code)
{
  g_clear_pointer (&self->event, lv_event_unref);
  g_clear_pointer (&self->file, g_bytes_unref);
  self->event = lv_event_ref (event);
  self->file = g_bytes_ref (file);
  lv_register_add_file_names (self->tournament, event->entrants);
  lv_desk_index_add (event, self->path);

  for (guint i = 0; i < self->submissions->len; i++)
    {
      LvSubmission *submission = self->submissions->pdata[i];

      if (code != NULL && g_strcmp0 (code, submission->code) != 0)
        continue;
      submission->stale = TRUE;
      if (submission->former_verdict != submission->verdict)
        {
          /* At worst, an old change of verdict is shown once more after a restart. */
          submission->former_verdict = submission->verdict;
          lv_desk_store_set_verdicts (self->sql, submission, NULL);
        }
    }
  self->news.amended |= code == NULL;
  lv_desk_recheck (self);
}

/* Makes the desk's event like @model, but with @terms. */
static gboolean
save_event (LvDesk *self, const LvEvent *model, LvTerms *terms, const char *code, GError **error)
{
  LvEvent draft = *model;
  g_autoptr (GBytes) file = NULL;
  g_autoptr (LvEvent) proof = NULL;

  draft.id = self->event->id;
  draft.terms = terms;
  file = lv_event_xml_write (&draft);

  /* Never replace the file by one that could not be read back. */
  proof = lv_event_xml_read (file, error);
  if (proof == NULL)
    return FALSE;
  if (!lv_file_write_if_unchanged (self->path, file, self->file, error))
    {
      g_autofree char *name = g_filename_display_basename (self->path);

      g_prefix_error (error, "%s: ", name);
      return FALSE;
    }
  adopt_event (self, proof, file, code);
  return TRUE;
}

gboolean
lv_desk_amend (LvDesk *self, const LvEvent *event, GError **error)
{
  LvTerms draft = *event->terms;
  LvEvent nameless = *event;
  g_autoptr (LvTerms) terms = NULL;

  if (self->event->entrants[0] != NULL && !lv_desk_store_register (self, error))
    return FALSE;
  nameless.entrants = NULL;
  draft.acceptances = self->event->terms->acceptances;
  draft.n_acceptances = self->event->terms->n_acceptances;
  terms = lv_terms_new (&draft);
  return save_event (self, &nameless, terms, NULL, error);
}

gboolean
lv_desk_reload (LvDesk *self, GError **error)
{
  g_autoptr (GBytes) file = lv_file_read (self->path, LV_MAX_EVENT_BYTES, error);
  g_autoptr (LvEvent) event = file != NULL ? lv_event_xml_read (file, error) : NULL;

  if (event == NULL)
    return FALSE;
  if (!g_str_equal (event->id, self->event->id))
    return lv_fail (error, LV_ERROR_WRONG_KIND, 0, _ ("The file now holds another event."));
  adopt_event (self, event, file, NULL);
  return TRUE;
}

gboolean
lv_desk_accept (LvDesk *self, const LvReport *report, const LvFinding *finding, const char *reason,
                GError **error)
{
  g_autofree char *clean = reason != NULL ? lv_text_clean_line (reason) : NULL;
  g_autofree char *code = lv_report_dup_check_code (report);
  g_autoptr (LvTerms) terms = lv_terms_accept (self->event->terms, report, finding, clean);

  return save_event (self, self->event, terms, code, error);
}

gboolean
lv_desk_remember (LvDesk *self, const LvChoice *choice, GError **error)
{
  g_autoptr (LvPack) taught = lv_choice_teach (choice, self->event->pack);
  LvEvent draft = *self->event;

  draft.pack = taught;
  if (!save_event (self, &draft, draft.terms, NULL, error))
    return FALSE;
  self->news.amended = FALSE;
  return TRUE;
}

/* Single submissions */

gboolean
lv_desk_correct (LvDesk *self, LvSubmission *submission, const LvCorrection *correction,
                 GError **error)
{
  const LvImportContext context = { self->packs, self->event->pack, self->event->terms };
  g_autoptr (LvCheckedFile) checked = NULL;

  if (lv_correction_equal (correction, submission->correction))
    return TRUE;
  checked = lv_submission_check (submission, correction, &context);
  if (!lv_desk_store_set_correction (self->sql, submission, correction,
                                     lv_checked_file_get_verdict (checked), error))
    return FALSE;

  lv_correction_unref (submission->correction);
  submission->correction = lv_correction_ref (correction);
  lv_submission_set_checked (submission, checked);
  submission->former_verdict = submission->verdict;
  lv_desk_recheck (self);
  return TRUE;
}

gboolean
lv_desk_assign (LvDesk *self, LvSubmission *submission, const char *entrant, GError **error)
{
  g_autofree char *clean = entrant != NULL ? lv_text_clean_line (entrant) : NULL;

  if (!lv_desk_store_set_entrant (self->sql, submission, clean, error))
    return FALSE;
  g_free (submission->assigned);
  submission->assigned = g_steal_pointer (&clean);
  lv_desk_refresh (self);
  return TRUE;
}

gboolean
lv_desk_set_arrival (LvDesk *self, LvSubmission *submission, gint64 time, GError **error)
{
  if (!lv_desk_store_set_arrival (self->sql, submission, time, error))
    return FALSE;
  submission->arrived = time;
  lv_desk_refresh (self);
  return TRUE;
}

gboolean
lv_desk_set_replied (LvDesk *self, LvSubmission *submission, gboolean replied, GError **error)
{
  if (!lv_desk_store_set_replied (self->sql, submission, replied, error))
    return FALSE;
  submission->replied = replied;
  lv_desk_refresh (self);
  return TRUE;
}

gboolean
lv_desk_set_aside (LvDesk *self, LvSubmission *submission, GError **error)
{
  if (!lv_desk_store_set_aside (self->sql, submission, TRUE, error))
    return FALSE;
  submission->set_aside = TRUE;
  lv_desk_refresh (self);
  return TRUE;
}

gboolean
lv_desk_use (LvDesk *self, LvSubmission *submission, GError **error)
{
  g_autoptr (GPtrArray) rivals = lv_entrants_find_rivals (self->entrants, self->event, submission);
  g_autoptr (LvTransaction) transaction = lv_sql_begin (self->sql, error);

  if (transaction == NULL || !lv_desk_store_set_aside (self->sql, submission, FALSE, error))
    return FALSE;
  for (guint i = 0; i < rivals->len; i++)
    if (!lv_desk_store_set_aside (self->sql, rivals->pdata[i], TRUE, error))
      return FALSE;
  if (!lv_transaction_commit (transaction, error))
    return FALSE;

  submission->set_aside = FALSE;
  for (guint i = 0; i < rivals->len; i++)
    LV_SUBMISSION (rivals->pdata[i])->set_aside = TRUE;
  lv_desk_refresh (self);
  return TRUE;
}

gboolean
lv_desk_remove (LvDesk *self, LvSubmission *submission, GError **error)
{
  g_autoptr (LvSubmission) held = g_object_ref (submission);
  guint index;

  if (!g_ptr_array_find (self->submissions, held, &index))
    return TRUE;
  if (!lv_desk_store_delete (self->sql, held, error))
    return FALSE;

  held->previous = NULL;
  g_ptr_array_remove_index (self->submissions, index);
  g_list_store_remove (self->model, index);
  lv_desk_refresh (self);
  return TRUE;
}
