#include "core/formats/lv-checked-file.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/rules/lv-labels.h"
#include "core/io/lv-table.h"

LvCheckedFile *
lv_checked_file_new (const char *file, LvReport *report, GError *error)
{
  LvCheckedFile *self;

  g_return_val_if_fail ((report == NULL) != (error == NULL), NULL);

  self = g_atomic_rc_box_new (LvCheckedFile);
  *self = (LvCheckedFile){ .file = g_strdup (file), .report = report, .error = error };
  return self;
}

LvCheckedFile *
lv_checked_file_read (const char *file, GBytes *bytes, const LvImportContext *context)
{
  LvCheckedFile *self = g_atomic_rc_box_new0 (LvCheckedFile);

  self->file = g_strdup (file);
  self->review = lv_import_review_bytes (bytes, context, &self->error);
  if (self->review == NULL)
    return self;

  for (guint i = 0; i < self->review->questions->len; i++)
    {
      const LvQuestion *question = self->review->questions->pdata[i];

      self->n_doubts += question->state == LV_QUESTION_OPEN;
    }
  if (self->n_doubts == 0)
    self->report = lv_report_ref (self->review->report);
  return self;
}

LvCheckedFile *
lv_checked_file_ref (const LvCheckedFile *self)
{
  return g_atomic_rc_box_acquire ((gpointer) self);
}

static void
checked_file_clear (gpointer data)
{
  LvCheckedFile *self = data;

  g_free (self->file);
  g_clear_pointer (&self->report, lv_report_unref);
  g_clear_pointer (&self->review, lv_review_free);
  g_clear_error (&self->error);
  g_free (self->sender);
  g_free (self->address);
}

void
lv_checked_file_unref (LvCheckedFile *self)
{
  g_atomic_rc_box_release_full (self, checked_file_clear);
}

LvVerdict
lv_checked_file_get_verdict (const LvCheckedFile *self)
{
  return self->report != NULL ? self->report->verdict : LV_VERDICT_UNREADABLE;
}

/* The strongest standing of any rule that the list breaks. */
static LvStanding
get_firmest_fault (const LvReport *report)
{
  LvStanding firmest = LV_STANDING_PROVISIONAL;

  for (guint i = 0; i < report->findings->len; i++)
    {
      const LvFinding *finding = report->findings->pdata[i];

      if (finding->severity == LV_SEVERITY_ERROR)
        firmest = MAX (firmest, finding->standing);
    }

  return firmest;
}

static const char *
get_verdict_label (const LvCheckedFile *self)
{
  return self->report != NULL ? lv_label_get_strict_verdict (self->report)
                              : lv_verdict_get_label (LV_VERDICT_UNREADABLE);
}

const char *
lv_checked_file_get_label (const LvCheckedFile *self)
{
  if (lv_checked_file_get_verdict (self) == LV_VERDICT_ILLEGAL)
    switch (get_firmest_fault (self->report))
      {
      case LV_STANDING_PROVISIONAL:
        return _ ("Illegal by our guesses");
      case LV_STANDING_RULING:
        return _ ("Illegal by our rulings");
      case LV_STANDING_HOUSE:
        return _ ("Illegal by house rules");
      default:
        break;
      }

  return self->n_doubts > 0 ? _ ("Needs a look") : get_verdict_label (self);
}

const LvReport *
lv_checked_file_get_list (const LvCheckedFile *self)
{
  return self->review != NULL ? self->review->report : self->report;
}

GPtrArray *
lv_checked_file_list_findings (const LvCheckedFile *self)
{
  const LvReport *list = lv_checked_file_get_list (self);
  GPtrArray *findings = g_ptr_array_new ();

  for (guint i = 0; list != NULL && i < list->findings->len; i++)
    {
      LvFinding *finding = list->findings->pdata[i];

      if (self->n_doubts == 0 || finding->tag == LV_TAG_DOUBT || finding->tag == LV_TAG_ASSUMED)
        g_ptr_array_add (findings, finding);
    }
  return findings;
}

static char *
dup_clean (const char *text)
{
  char *clean = lv_text_clean_line (text);

  return clean != NULL ? clean : g_strdup ("?");
}

char *
lv_checked_file_dup_file_name (const LvCheckedFile *self)
{
  return dup_clean (self->file);
}

char *
lv_checked_file_dup_first_problem (const LvCheckedFile *self)
{
  g_autoptr (GPtrArray) findings = lv_checked_file_list_findings (self);
  const LvFinding *first = findings->len > 0 ? findings->pdata[0] : NULL;

  if (self->error != NULL)
    {
      g_autofree char *cause = lv_error_describe (self->error, NULL);

      return dup_clean (cause);
    }
  return first != NULL && first->severity != LV_SEVERITY_INFO ? lv_finding_dup_text (first) : NULL;
}

/* Text */

static void
append_problem (GString *text, LvSeverity severity, guint line, const char *message)
{
  g_autofree char *clean = dup_clean (message);

  g_string_append (text, "  ");
  if (line > 0)
    /* Translators: "Error", "Warning" or "Note"; a line of a file; and what was found there. */
    g_string_append_printf (text, _ ("%s, line %u: %s"), lv_severity_get_label (severity), line,
                            clean);
  else
    /* Translators: "Error", "Warning" or "Note", and what was found. */
    g_string_append_printf (text, C_ ("finding", "%s: %s"), lv_severity_get_label (severity),
                            clean);
  g_string_append_c (text, '\n');
}

static void
append_fact (GString *text, const char *fact)
{
  if (fact != NULL)
    g_string_append (g_string_append (text, " · "), fact);
}

static void
append_facts (const LvReport *report, GString *text)
{
  g_autofree char *points = lv_label_dup_points (report);
  g_autofree char *code = lv_report_dup_check_code (report);
  g_autofree char *name = lv_text_isolate (lv_label_get_list_name (report->roster));
  g_autofree char *player = lv_text_isolate (report->roster->player);

  g_string_append (text, "  ");
  g_string_append (text, name);
  append_fact (text, player);
  append_fact (text, lv_label_get_army (report));
  append_fact (text, points);
  g_string_append (text, " · ");
  g_string_append_printf (text, _ ("check code %s"), code);
  g_string_append_c (text, '\n');
}

void
lv_checked_file_append_text (const LvCheckedFile *self, GString *text)
{
  g_autofree char *file = lv_checked_file_dup_file_name (self);
  g_autoptr (GPtrArray) findings = lv_checked_file_list_findings (self);
  const LvReport *report = self->report;

  g_string_append (g_string_append (text, file), ": ");
  g_string_append (text, get_verdict_label (self));
  if (report != NULL && report->provisional)
    g_string_append_printf (text, " (%s)", lv_standing_get_label (LV_STANDING_PROVISIONAL));
  g_string_append_c (text, '\n');

  if (self->error != NULL)
    append_problem (text, LV_SEVERITY_ERROR, lv_error_get_line (self->error), self->error->message);
  if (report != NULL)
    append_facts (report, text);
  for (guint i = 0; i < findings->len; i++)
    {
      const LvFinding *finding = findings->pdata[i];
      g_autofree char *message = lv_finding_dup_text (finding);

      append_problem (text, finding->severity, finding->line, message);
    }
}

/* CSV */

typedef enum
{
  COLUMN_FILE,
  COLUMN_PLAYER,
  COLUMN_NAME,
  COLUMN_ARMY,
  COLUMN_VERDICT,
  COLUMN_POINTS,
  COLUMN_LIMIT,
  COLUMN_UNITS,
  COLUMN_CHECK_CODE,
  COLUMN_PROVISIONAL,
  COLUMN_PACK,
  COLUMN_FINGERPRINT,
  COLUMN_ERRORS,
  COLUMN_WARNINGS,
  COLUMN_FIRST_PROBLEM,
  COLUMN_ACCEPTED,
  COLUMN_DOUBTS,
  COLUMN_ASSUMED,
  N_COLUMNS,
} Column;

static const char *const column_keys[N_COLUMNS] = {
  "file",   "player",   "name",          "army",        "verdict", "points",
  "limit",  "units",    "check_code",    "provisional", "pack",    "pack_fingerprint",
  "errors", "warnings", "first_problem", "accepted",    "doubts",  "assumed",
};

static void
append_row (GString *csv, const char *const *more, const char *const *cells)
{
  guint n_more = more != NULL ? g_strv_length ((GStrv) more) : 0;
  g_autofree const char **row = g_new (const char *, n_more + N_COLUMNS);

  for (guint i = 0; i < n_more + N_COLUMNS; i++)
    row[i] = i < n_more ? more[i] : cells[i - n_more];
  lv_table_append_row (csv, row, n_more + N_COLUMNS);
}

void
lv_checked_file_append_csv_header (const char *const *more, GString *csv)
{
  append_row (csv, more, column_keys);
}

/* Adds @text to a cell that holds several, with spaces between. */
static void
add_to_cell (char **cell, const char *text)
{
  g_autofree char *before = *cell;

  *cell = before != NULL ? g_strjoin (" ", before, text, NULL) : g_strdup (text);
}

static void
fill_findings (const LvCheckedFile *self, char **cells)
{
  g_autoptr (GPtrArray) findings = lv_checked_file_list_findings (self);

  for (guint i = 0; i < findings->len; i++)
    {
      const LvFinding *finding = findings->pdata[i];
      g_autofree char *text = lv_finding_dup_text (finding);

      if (finding->severity == LV_SEVERITY_ERROR)
        add_to_cell (&cells[COLUMN_ERRORS], lv_finding_get_tag_key (finding));
      if (finding->severity == LV_SEVERITY_WARNING)
        add_to_cell (&cells[COLUMN_WARNINGS], lv_finding_get_tag_key (finding));
      if (finding->accepted != NULL)
        add_to_cell (&cells[COLUMN_ACCEPTED], text);
      if (finding->tag == LV_TAG_DOUBT)
        add_to_cell (&cells[COLUMN_DOUBTS], text);
      if (finding->tag == LV_TAG_ASSUMED)
        add_to_cell (&cells[COLUMN_ASSUMED], text);
    }
}

static void
fill_cells (const LvCheckedFile *self, char **cells)
{
  const LvReport *report = lv_checked_file_get_list (self);

  cells[COLUMN_FILE] = lv_checked_file_dup_file_name (self);
  cells[COLUMN_VERDICT] = g_strdup (lv_verdict_get_key (lv_checked_file_get_verdict (self)));
  cells[COLUMN_FIRST_PROBLEM] = lv_checked_file_dup_first_problem (self);
  if (report == NULL)
    {
      cells[COLUMN_ERRORS] = g_strdup (lv_error_get_tag (self->error));
      return;
    }

  fill_findings (self, cells);
  cells[COLUMN_PLAYER] = g_strdup (report->roster->player);
  cells[COLUMN_NAME] = g_strdup (report->roster->name);
  if (self->n_doubts > 0)
    return;

  cells[COLUMN_ARMY] = g_strdup (report->roster->army);
  if (report->pack->has_points)
    {
      cells[COLUMN_POINTS] = g_strdup_printf ("%d", report->points.value);
      cells[COLUMN_LIMIT] = g_strdup_printf ("%d", report->limit);
    }
  cells[COLUMN_UNITS] = g_strdup_printf ("%d", report->unit_count);
  cells[COLUMN_CHECK_CODE] = lv_report_dup_check_code (report);
  cells[COLUMN_PROVISIONAL] = g_strdup (report->provisional ? "yes" : "no");
  cells[COLUMN_PACK] = g_strdup (report->pack->id);
  cells[COLUMN_FINGERPRINT] = g_strdup (report->pack->fingerprint);
}

void
lv_checked_file_append_csv (const LvCheckedFile *self, const char *const *more, GString *csv)
{
  char *cells[N_COLUMNS] = { NULL };

  if (self != NULL)
    fill_cells (self, cells);
  append_row (csv, more, (const char *const *) cells);
  for (Column i = 0; i < N_COLUMNS; i++)
    g_free (cells[i]);
}

/* Tallies */

guint
lv_tally_get_total (const LvTally *self)
{
  return self->of[LV_VERDICT_LEGAL] + self->of[LV_VERDICT_ILLEGAL]
         + self->of[LV_VERDICT_UNREADABLE];
}

char *
lv_tally_dup_text (const LvTally *self)
{
  guint total = lv_tally_get_total (self);

  return g_strdup_printf (LV_N ("%u file: %u legal, %u illegal, %u unreadable",
                                "%u files: %u legal, %u illegal, %u unreadable", total),
                          total, self->of[LV_VERDICT_LEGAL], self->of[LV_VERDICT_ILLEGAL],
                          self->of[LV_VERDICT_UNREADABLE]);
}
