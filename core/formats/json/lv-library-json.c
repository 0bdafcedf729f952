#include "core/formats/json/lv-library-json.h"

/* Outside scripts depend on these keys: add to them, but never rename or remove one. */

json_t *
lv_list_summary_to_json (const LvListSummary *self)
{
  const LvReport *report = self->report;
  json_t *object = json_object ();

  lv_json_set_text (object, "id", self->id);
  lv_json_set_text (object, "name", self->name);
  lv_json_set_text (object, "revision", self->revision);
  lv_json_set_text (object, "rules", self->roster->game);
  lv_json_set_text (object, "army", self->roster->army);
  lv_json_set_text (object, "player", self->roster->player);
  lv_json_set_text (object, "owner", self->owner);
  lv_json_set_texts (object, "tags", self->tags);
  lv_json_set_boolean (object, "conflict", self->in_conflict);
  lv_json_set_text (object, "verdict",
                    lv_verdict_get_key (report != NULL ? report->verdict : LV_VERDICT_UNREADABLE));
  if (report != NULL)
    lv_json_set_boolean (object, "provisional", report->provisional);
  if (report != NULL && report->pack->has_points)
    {
      lv_json_set_int (object, "points", report->points.value);
      lv_json_set_int (object, "limit", report->limit);
    }
  return object;
}

static void
set_time (json_t *object, const char *key, gint64 seconds)
{
  g_autoptr (GDateTime) time = seconds > 0 ? g_date_time_new_from_unix_utc (seconds) : NULL;
  g_autofree char *date = time != NULL ? g_date_time_format_iso8601 (time) : NULL;

  lv_json_set_text (object, key, date);
}

json_t *
lv_revision_summary_to_json (const LvRevisionSummary *self)
{
  json_t *object = json_object ();

  lv_json_set_text (object, "revision", self->id);
  lv_json_set_texts (object, "parents", self->parents);
  lv_json_set_text (object, "author", self->author);
  set_time (object, "time", self->time);
  lv_json_set_text (object, "name", self->name);
  lv_json_set_boolean (object, "automatic", self->author == NULL);
  lv_json_set_boolean (object, "deleted", self->deleted);
  lv_json_set_boolean (object, "current", self->current);
  lv_json_set_text (object, "label", self->label);
  set_time (object, "exported", self->exported);
  set_time (object, "printed", self->printed);
  return object;
}
