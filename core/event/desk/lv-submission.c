#include "core/event/desk/lv-submission.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/rules/lv-labels.h"
#include "core/formats/lv-typed.h"

G_DEFINE_FINAL_TYPE (LvSubmission, lv_submission, G_TYPE_OBJECT)

static guint changed_signal;

static void
lv_submission_finalize (GObject *object)
{
  LvSubmission *self = LV_SUBMISSION (object);

  g_free (self->file);
  g_bytes_unref (self->bytes);
  g_free (self->failure);
  g_free (self->sender);
  g_free (self->address);
  g_free (self->note);
  g_free (self->assigned);
  lv_correction_unref (self->correction);
  g_clear_pointer (&self->checked, lv_checked_file_unref);
  g_free (self->code);
  g_free (self->player);
  g_free (self->entrant);
  G_OBJECT_CLASS (lv_submission_parent_class)->finalize (object);
}

static void
lv_submission_class_init (LvSubmissionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lv_submission_finalize;
  changed_signal = g_signal_new ("changed", LV_TYPE_SUBMISSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
lv_submission_init (LvSubmission *self)
{
  self->correction = lv_correction_new ();
  self->status = LV_STATUS_NO_LIST;
  self->stale = TRUE;
}

LvSubmission *
lv_submission_new (const char *file, GBytes *bytes, gint64 modified)
{
  LvSubmission *self = g_object_new (LV_TYPE_SUBMISSION, NULL);

  self->file = g_strdup (file);
  self->bytes = bytes != NULL ? g_bytes_ref (bytes) : NULL;
  self->arrived = self->modified = modified;
  return self;
}

LvCheckedFile *
lv_submission_check (LvSubmission *self, const LvCorrection *correction,
                     const LvImportContext *context)
{
  LvImportContext mailed = *context;
  GError *error = NULL;

  mailed.sender = self->sender;
  mailed.note = self->note;
  if (self->bytes != NULL || correction->text != NULL)
    return lv_correction_check (correction, self->file, self->bytes, &mailed);
  lv_fail (&error, LV_ERROR_IO, 0, "%s", self->failure);
  return lv_checked_file_new (self->file, NULL, error);
}

gboolean
lv_submission_is_mail (LvSubmission *self)
{
  return self->sender != NULL || self->address != NULL || self->note != NULL;
}

char *
lv_submission_dup_text (LvSubmission *self)
{
  return self->bytes != NULL ? lv_typed_dup_text (self->bytes) : NULL;
}

static char *
dup_player (LvSubmission *self, const LvReport *report)
{
  g_autofree char *text = report == NULL ? lv_submission_dup_text (self) : NULL;

  if (text != NULL)
    return lv_typed_dup_player (text);
  return report != NULL ? g_strdup (report->roster->player) : NULL;
}

void
lv_submission_set_checked (LvSubmission *self, const LvCheckedFile *checked)
{
  g_free (self->player);
  self->player = dup_player (self, lv_checked_file_get_list (checked));
  g_clear_pointer (&self->checked, lv_checked_file_unref);
  g_free (self->code);
  self->checked = lv_checked_file_ref (checked);
  self->code = checked->report != NULL ? lv_report_dup_check_code (checked->report) : NULL;
  self->verdict = lv_checked_file_get_verdict (checked);
  self->stale = FALSE;
}

void
lv_submission_emit_changed (LvSubmission *self)
{
  g_signal_emit (self, changed_signal, 0);
}

const LvReport *
lv_submission_get_report (LvSubmission *self)
{
  return self->checked != NULL ? self->checked->report : NULL;
}

char *
lv_submission_dup_title (LvSubmission *self)
{
  g_autofree char *name = NULL;
  char *title;

  if (self->entrant != NULL)
    return g_strdup (self->entrant);
  name = g_path_get_basename (self->file);
  title = lv_text_clean_line (name);
  return title != NULL ? title : g_strdup ("?");
}

gboolean
lv_submission_is_in_play (LvSubmission *self)
{
  return self->status != LV_STATUS_SUPERSEDED && self->status != LV_STATUS_SET_ASIDE;
}

gboolean
lv_submission_needs_look (LvSubmission *self)
{
  return self->checked != NULL && self->checked->n_doubts > 0 && lv_submission_is_in_play (self);
}

gboolean
lv_submission_needs_choice (LvSubmission *self)
{
  return self->status == LV_STATUS_NAMELESS || self->status == LV_STATUS_NAMESAKES
         || self->status == LV_STATUS_CONTESTED || self->status == LV_STATUS_HELD;
}

static char *
dup_letters (const char *text)
{
  GString *letters = g_string_new (NULL);

  for (; *text != '\0'; text++)
    if (*text != '-' && *text != ' ')
      g_string_append_c (letters, g_ascii_toupper (*text));
  return g_string_free (letters, FALSE);
}

static gboolean
code_matches (const char *code, const char *text)
{
  g_autofree char *whole = dup_letters (code);
  g_autofree char *typed = dup_letters (text);

  return *typed != '\0' && g_str_has_prefix (whole, typed);
}

gboolean
lv_submission_matches (LvSubmission *self, const char *text)
{
  const LvReport *report = lv_submission_get_report (self);
  g_autofree char *wanted = lv_text_fold (text);
  g_autofree char *file = g_path_get_basename (self->file);
  const char *const fields[] = {
    self->entrant,
    file,
    self->player,
    self->sender,
    self->address,
    report != NULL ? report->roster->name : NULL,
    report != NULL ? lv_label_get_army (report) : NULL,
  };

  for (guint i = 0; i < G_N_ELEMENTS (fields); i++)
    {
      g_autofree char *folded = fields[i] != NULL ? lv_text_fold (fields[i]) : NULL;

      if (folded != NULL && strstr (folded, wanted) != NULL)
        return TRUE;
    }
  return self->code != NULL && code_matches (self->code, text);
}

static const struct
{
  const char *key;
  const char *label;
} statuses[] = {
  [LV_STATUS_CURRENT] = { "current", NC_ ("submission", "Current") },
  [LV_STATUS_NAMELESS] = { "no-name", NC_ ("submission", "Whose?") },
  [LV_STATUS_NAMESAKES] = { "shared-name", NC_ ("submission", "Which player?") },
  [LV_STATUS_CONTESTED] = { "undecided", NC_ ("submission", "Which list?") },
  [LV_STATUS_HELD] = { "held", NC_ ("submission", "Use instead?") },
  [LV_STATUS_SUPERSEDED] = { "superseded", NC_ ("submission", "Superseded") },
  [LV_STATUS_SET_ASIDE] = { "set-aside", NC_ ("submission", "Set aside") },
  [LV_STATUS_NO_LIST] = { "no-list", NC_ ("submission", "No list") },
};

const char *
lv_status_get_key (LvStatus status)
{
  return statuses[status].key;
}

const char *
lv_status_get_label (LvStatus status)
{
  return g_dpgettext2 (GETTEXT_PACKAGE, "submission", statuses[status].label);
}
