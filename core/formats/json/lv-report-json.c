#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-text.h"
#include "core/formats/lv-checked-file.h"
#include "core/io/lv-json.h"

/* Outside scripts depend on these keys: add to them, but never rename or remove one. */

/* A key that the pack names may be NULL, and never displaces one of ours. */
static void
set_figure (json_t *object, json_t *standings, const char *key, LvFigure figure)
{
  if (key == NULL || json_object_get (object, key) != NULL)
    return;
  lv_json_set_int (object, key, figure.value);
  if (standings != NULL)
    lv_json_set_text (standings, key, lv_standing_get_key (figure.standing));
}

static void
set_counters (json_t *object, json_t *standings, const LvCounter *counters, guint n_counters)
{
  for (guint i = 0; i < n_counters; i++)
    {
      const LvCounter *counter = &counters[i];

      /* Only a figure that a rule gives has a standing; a plain count has none. */
      set_figure (object, counter->number != NULL ? standings : NULL, counter->key,
                  counter->figure);
      set_figure (object, standings, counter->allowed_key,
                  (LvFigure){ counter->allowed, counter->figure.standing });
    }
}

static json_t *
describe_division (const LvReport *report, const LvDivisionReport *division)
{
  json_t *object = json_object ();
  json_t *standings = json_object ();

  lv_json_set_text (object, "id", division->division->id);
  if (report->pack->has_points)
    set_figure (object, standings, "points", division->points);
  lv_json_set_int (object, "units", division->unit_count);
  set_counters (object, standings, division->counters, division->n_counters);
  json_object_set_new (object, "standings", standings);
  return object;
}

static json_t *
describe_finding (const LvReport *report, const LvFinding *finding)
{
  json_t *object = json_object ();

  lv_json_set_text (object, "tag", lv_finding_get_tag_key (finding));
  lv_json_set_text (object, "severity", lv_severity_get_key (finding->severity));
  lv_json_set_text (object, "standing", lv_standing_get_key (finding->standing));
  if (finding->division != LV_NOWHERE)
    {
      const LvDivision *division = report->roster->divisions[finding->division];

      lv_json_set_text (object, "division", division->id);
      if (finding->unit != LV_NOWHERE && division->units[finding->unit]->id != NULL)
        lv_json_set_text (object, "unit", division->units[finding->unit]->id);
    }
  if (finding->line > 0)
    lv_json_set_int (object, "line", finding->line);
  lv_json_set_text (object, "message", finding->message);
  if (finding->accepted != NULL)
    lv_json_set_text (object, "accepted", finding->accepted);
  return object;
}

static void
describe_figures (const LvReport *report, json_t *object)
{
  json_t *standings = json_object ();

  if (report->pack->has_points)
    {
      set_figure (object, standings, "points", report->points);
      lv_json_set_int (object, "limit", report->limit);
    }
  set_counters (object, standings, report->counters, report->n_counters);
  json_object_set_new (object, "standings", standings);
}

static void
describe_report (const LvReport *report, json_t *object)
{
  json_t *divisions = json_array ();
  g_autofree char *code = lv_report_dup_check_code (report);

  lv_json_set_boolean (object, "provisional", report->provisional);
  if (report->scenario)
    lv_json_set_boolean (object, "scenario", TRUE);
  describe_figures (report, object);
  lv_json_set_text (object, "army", report->roster->army);
  lv_json_set_text (object, "check_code", code);
  lv_json_set_text (object, "pack", report->pack->id);
  lv_json_set_text (object, "pack_version", report->pack->version);
  lv_json_set_text (object, "pack_fingerprint", report->pack->fingerprint);

  for (guint i = 0; i < report->roster->n_divisions; i++)
    json_array_append_new (divisions, describe_division (report, &report->divisions[i]));
  json_object_set_new (object, "divisions", divisions);
}

static json_t *
describe_error (const GError *error)
{
  json_t *object = json_object ();
  g_autofree char *message = lv_text_clean_line (error->message);

  lv_json_set_text (object, "tag", lv_error_get_tag (error));
  lv_json_set_text (object, "severity", lv_severity_get_key (LV_SEVERITY_ERROR));
  if (lv_error_get_line (error) > 0)
    lv_json_set_int (object, "line", lv_error_get_line (error));
  lv_json_set_text (object, "message", message);
  return object;
}

static void
describe_mail (const LvCheckedFile *self, json_t *object)
{
  g_autoptr (GDateTime) time = self->sent > 0 ? g_date_time_new_from_unix_utc (self->sent) : NULL;
  g_autofree char *sent = time != NULL ? g_date_time_format_iso8601 (time) : NULL;

  if (self->sender == NULL && self->address == NULL)
    return;
  lv_json_set_text (object, "sender", self->sender);
  lv_json_set_text (object, "address", self->address);
  lv_json_set_text (object, "sent", sent);
}

void
lv_checked_file_append_json (const LvCheckedFile *self, GString *json)
{
  g_autoptr (json_t) object = json_object ();
  g_autoptr (GPtrArray) found = lv_checked_file_list_findings (self);
  const LvReport *list = lv_checked_file_get_list (self);
  json_t *findings = json_array ();

  lv_json_set_text (object, "file", self->file);
  describe_mail (self, object);
  if (list != NULL)
    {
      lv_json_set_text (object, "name", list->roster->name);
      lv_json_set_text (object, "player", list->roster->player);
    }
  lv_json_set_text (object, "verdict", lv_verdict_get_key (lv_checked_file_get_verdict (self)));
  if (self->report != NULL)
    describe_report (self->report, object);

  if (self->error != NULL)
    json_array_append_new (findings, describe_error (self->error));
  for (guint i = 0; i < found->len; i++)
    json_array_append_new (findings, describe_finding (list, found->pdata[i]));
  json_object_set_new (object, "findings", findings);
  lv_json_append (object, LV_JSON_ONE_LINE, json);
}
