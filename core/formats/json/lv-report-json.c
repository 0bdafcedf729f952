#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-text.h"
#include "core/formats/lv-checked-file.h"

#include <json-glib/json-glib.h>

/* Outside scripts depend on these keys: add to them, but never rename or remove one. */

static void
set_text (JsonObject *object, const char *key, const char *text)
{
  if (text != NULL)
    json_object_set_string_member (object, key, text);
  else
    json_object_set_null_member (object, key);
}

/* A key that the pack names may be NULL, and never displaces one of ours. */
static void
set_figure (JsonObject *object, JsonObject *standings, const char *key, LvFigure figure)
{
  if (key == NULL || json_object_has_member (object, key))
    return;
  json_object_set_int_member (object, key, figure.value);
  if (standings != NULL)
    json_object_set_string_member (standings, key, lv_standing_get_key (figure.standing));
}

static void
set_numbers (JsonObject *object, JsonObject *standings, const LvNumberReport *numbers,
             guint n_numbers)
{
  for (guint i = 0; i < n_numbers; i++)
    set_figure (object, standings, numbers[i].rule->entry.id, numbers[i].figure);
}

static JsonObject *
describe_division (const LvReport *report, const LvDivisionReport *division)
{
  JsonObject *object = json_object_new ();
  JsonObject *standings = json_object_new ();

  set_text (object, "id", division->division->id);
  if (report->pack->has_points)
    set_figure (object, standings, "points", division->points);
  json_object_set_int_member (object, "units", division->unit_count);
  set_numbers (object, standings, division->numbers, division->n_numbers);
  json_object_set_object_member (object, "standings", standings);
  return object;
}

static JsonObject *
describe_finding (const LvReport *report, const LvFinding *finding)
{
  JsonObject *object = json_object_new ();

  set_text (object, "tag", lv_finding_get_tag_key (finding));
  set_text (object, "severity", lv_severity_get_key (finding->severity));
  set_text (object, "standing", lv_standing_get_key (finding->standing));
  if (finding->division != LV_NOWHERE)
    {
      const LvDivision *division = report->roster->divisions[finding->division];

      set_text (object, "division", division->id);
      if (finding->unit != LV_NOWHERE && division->units[finding->unit]->id != NULL)
        set_text (object, "unit", division->units[finding->unit]->id);
    }
  if (finding->line > 0)
    json_object_set_int_member (object, "line", finding->line);
  set_text (object, "message", finding->message);
  if (finding->accepted != NULL)
    set_text (object, "accepted", finding->accepted);
  return object;
}

static void
describe_figures (const LvReport *report, JsonObject *object)
{
  JsonObject *standings = json_object_new ();

  if (report->pack->has_points)
    {
      set_figure (object, standings, "points", report->points);
      json_object_set_int_member (object, "limit", report->limit);
    }
  json_object_set_int_member (object, "units", report->unit_count);
  for (guint i = 0; i < report->n_allowances; i++)
    {
      const LvAllowanceReport *allowance = &report->allowances[i];

      set_figure (object, NULL, allowance->rule->count_key,
                  (LvFigure){ .value = allowance->count });
      set_figure (object, standings, allowance->rule->allowed_key, allowance->allowed);
    }
  set_numbers (object, standings, report->numbers, report->n_numbers);
  json_object_set_object_member (object, "standings", standings);
}

static void
describe_report (const LvReport *report, JsonObject *object, JsonArray *findings)
{
  JsonArray *divisions = json_array_new ();
  g_autofree char *code = lv_report_dup_check_code (report);

  set_text (object, "name", report->roster->name);
  set_text (object, "player", report->roster->player);
  set_text (object, "verdict", lv_verdict_get_key (report->verdict));
  json_object_set_boolean_member (object, "provisional", report->provisional);
  describe_figures (report, object);
  set_text (object, "army", report->roster->army);
  set_text (object, "check_code", code);
  set_text (object, "pack", report->pack->id);
  set_text (object, "pack_version", report->pack->version);
  set_text (object, "pack_fingerprint", report->pack->fingerprint);

  for (guint i = 0; i < report->roster->n_divisions; i++)
    json_array_add_object_element (divisions, describe_division (report, &report->divisions[i]));
  json_object_set_array_member (object, "divisions", divisions);
  for (guint i = 0; i < report->findings->len; i++)
    json_array_add_object_element (findings, describe_finding (report, report->findings->pdata[i]));
}

static JsonObject *
describe_error (const GError *error)
{
  JsonObject *object = json_object_new ();
  g_autofree char *message = lv_text_clean_line (error->message);

  set_text (object, "tag", lv_error_get_tag (error));
  set_text (object, "severity", lv_severity_get_key (LV_SEVERITY_ERROR));
  if (lv_error_get_line (error) > 0)
    json_object_set_int_member (object, "line", lv_error_get_line (error));
  set_text (object, "message", message);
  return object;
}

/* JSON-GLib 1.6 leaves U+001F and the C1 controls unescaped: the first is not JSON, and terminals
 * obey the rest. Only a file's name can hold them, and scripts need that exactly. */
static void
escape_controls (GString *json, gsize from)
{
  for (gsize i = from; i < json->len; i++)
    {
      guchar byte = json->str[i];
      guchar next = json->str[i + 1];
      gboolean c1 = byte == 0xc2 && next < 0xa0;
      char escape[sizeof "\\u0000"];

      if (byte >= 0x20 && byte != 0x7f && !c1)
        continue;
      g_snprintf (escape, sizeof escape, "\\u%04x", c1 ? next : byte);
      g_string_insert (g_string_erase (json, i, c1 ? 2 : 1), i, escape);
    }
}

void
lv_checked_file_append_json (const LvCheckedFile *self, GString *json)
{
  g_autoptr (JsonGenerator) generator = json_generator_new ();
  g_autoptr (JsonNode) root = json_node_new (JSON_NODE_OBJECT);
  g_autofree char *file = g_utf8_make_valid (self->file, -1);
  JsonObject *object = json_object_new ();
  JsonArray *findings = json_array_new ();
  gsize start = json->len;

  set_text (object, "file", file);
  if (self->report != NULL)
    {
      describe_report (self->report, object, findings);
    }
  else
    {
      set_text (object, "verdict", lv_verdict_get_key (LV_VERDICT_UNREADABLE));
      json_array_add_object_element (findings, describe_error (self->error));
    }
  json_object_set_array_member (object, "findings", findings);

  json_node_take_object (root, object);
  json_generator_set_root (generator, root);
  json_generator_to_gstring (generator, json);
  escape_controls (json, start);
}
