#include "core/event/lv-event.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"

static int
fetch_number (const GMatchInfo *match, int group, int fallback)
{
  g_autofree char *digits = g_match_info_fetch (match, group);
  int number;

  return digits != NULL && lv_text_to_int (digits, 0, 9999, &number) ? number : fallback;
}

GDateTime *
lv_event_parse_time (const char *text, GError **error)
{
  g_autoptr (GRegex) form = g_regex_new (
      "^\\s*(\\d{4})[-/.](\\d\\d?)[-/.](\\d\\d?)(?:(?:[Tt]|\\s+)(\\d\\d?):(\\d\\d))?\\s*$", 0, 0,
      NULL);
  g_autoptr (GMatchInfo) match = NULL;
  GDateTime *time = NULL;

  if (g_regex_match (form, text, 0, &match))
    time = g_date_time_new_local (fetch_number (match, 1, 0), fetch_number (match, 2, 0),
                                  fetch_number (match, 3, 0), fetch_number (match, 4, 23),
                                  fetch_number (match, 5, 59), 59);
  if (time == NULL)
    lv_fail (error, LV_ERROR_INVALID, 0,
             _ ("“%s” is not a date. Write the year first: 2027-03-06, or 2027-03-06 18:00."),
             text);
  return time;
}

gboolean
lv_event_is_late (const LvEvent *self, gint64 time)
{
  return self->deadline != NULL && time > self->due;
}

static void
add_ids (GPtrArray *ids, const GPtrArray *entries)
{
  for (guint i = 0; i < entries->len; i++)
    {
      const LvEntry *entry = entries->pdata[i];

      if (!g_ptr_array_find_with_equal_func (ids, entry->id, g_str_equal, NULL))
        g_ptr_array_add (ids, entry->id);
    }
}

static gboolean
check_among (GPtrArray *ids, const char *id, guint line, GError **error)
{
  g_autofree char *choices = NULL;

  if (g_ptr_array_find_with_equal_func (ids, id, g_str_equal, NULL))
    return TRUE;
  if (ids->len == 0)
    return lv_fail (error, LV_ERROR_INVALID, line, _ ("The rule pack has no “%s”."), id);
  choices = lv_text_join_or ((const char *const *) ids->pdata);
  return lv_fail (error, LV_ERROR_INVALID, line, _ ("The rule pack has no “%s”. Choose %s."), id,
                  choices);
}

static gboolean
check_entry (const GPtrArray *entries, const char *id, guint line, GError **error)
{
  g_autoptr (GPtrArray) ids = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  add_ids (ids, entries);
  return check_among (ids, id, line, error);
}

gboolean
lv_event_check_army (const LvPack *pack, const char *id, guint line, GError **error)
{
  return check_entry (pack->armies, id, line, error);
}

gboolean
lv_event_check_option (const LvPack *pack, const char *id, guint line, GError **error)
{
  return check_entry (pack->options, id, line, error);
}

gboolean
lv_event_check_cap (const LvPack *pack, const LvCap *cap, guint line, GError **error)
{
  g_autoptr (GPtrArray) ids = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  if (cap->army != NULL && !lv_event_check_army (pack, cap->army, line, error))
    return FALSE;
  if (cap->kind != LV_CAP_DIVISION)
    return check_entry (cap->kind == LV_CAP_GRADE ? pack->grades : pack->types, cap->id, line,
                        error);

  for (guint i = 0; i < pack->armies->len; i++)
    {
      const LvArmy *army = pack->armies->pdata[i];

      if (cap->army == NULL || g_str_equal (cap->army, army->entry.id))
        add_ids (ids, army->divisions);
    }
  return check_among (ids, cap->id, line, error);
}

static gboolean
check_terms (const LvTerms *terms, const LvPack *pack, GError **error)
{
  if (terms->event_name == NULL)
    return lv_fail (error, LV_ERROR_INVALID, 0, _ ("An event needs a name."));
  if (pack->has_points && (terms->limit < 1 || terms->limit > LV_MAX_LIMIT))
    return lv_fail (error, LV_ERROR_INVALID, 0,
                    _ ("An event for this game needs a points limit from 1 to %d."), LV_MAX_LIMIT);
  if (!pack->has_points && terms->limit != 0)
    return lv_fail (error, LV_ERROR_INVALID, 0,
                    _ ("This game has no points, so an event cannot limit them."));

  for (guint i = 0; terms->armies[i] != NULL; i++)
    if (!lv_event_check_army (pack, terms->armies[i], 0, error))
      return FALSE;
  for (guint i = 0; terms->options[i] != NULL; i++)
    if (!lv_event_check_option (pack, terms->options[i], 0, error))
      return FALSE;
  for (guint i = 0; i < terms->n_caps; i++)
    if (!lv_event_check_cap (pack, &terms->caps[i], 0, error))
      return FALSE;
  return TRUE;
}

/* Sets @out to the one way in which we write @text, unless that is NULL or blank. */
static gboolean
copy_time (const char *text, const char **out, gint64 *seconds, GError **error)
{
  g_autofree char *clean = text != NULL ? lv_text_clean_line (text) : NULL;
  g_autoptr (GDateTime) time = NULL;

  if (clean == NULL)
    return TRUE;
  time = lv_event_parse_time (clean, error);
  if (time == NULL)
    return FALSE;
  if (seconds != NULL)
    *seconds = g_date_time_to_unix (time);
  *out = g_date_time_format (time, strchr (clean, ':') != NULL ? "%0Y-%m-%d %H:%M" : "%0Y-%m-%d");
  return TRUE;
}

static GStrv
copy_names (const char *const *names)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  for (guint i = 0; names != NULL && names[i] != NULL; i++)
    {
      g_autofree char *name = lv_text_clean_line (names[i]);

      if (name != NULL && *g_strstrip (name) != '\0')
        g_strv_builder_add (builder, name);
    }
  return g_strv_builder_end (builder);
}

LvEvent *
lv_event_new (const LvEvent *draft, GError **error)
{
  g_autoptr (LvEvent) self = g_atomic_rc_box_new0 (LvEvent);

  self->id = draft->id != NULL ? g_strdup (draft->id) : g_uuid_string_random ();
  self->lists_per_entrant = CLAMP (draft->lists_per_entrant, 1, LV_MAX_LISTS_PER_ENTRANT);
  self->entrants = (const char *const *) copy_names (draft->entrants);
  self->pack = lv_pack_ref (draft->pack);
  self->terms = lv_terms_ref (draft->terms);

  if (!check_terms (self->terms, self->pack, error)
      || !copy_time (draft->date, &self->date, NULL, error)
      || !copy_time (draft->deadline, &self->deadline, &self->due, error))
    return NULL;
  if (g_strv_length ((GStrv) self->entrants) > LV_MAX_ENTRANTS)
    {
      lv_fail (error, LV_ERROR_TOO_LARGE, 0, _ ("An event may have at most %d entrants."),
               LV_MAX_ENTRANTS);
      return NULL;
    }
  return g_steal_pointer (&self);
}

LvEvent *
lv_event_ref (const LvEvent *self)
{
  return g_atomic_rc_box_acquire ((gpointer) self);
}

static void
event_clear (gpointer data)
{
  LvEvent *self = data;

  g_free ((char *) self->id);
  g_free ((char *) self->date);
  g_free ((char *) self->deadline);
  g_strfreev ((GStrv) self->entrants);
  lv_pack_unref (self->pack);
  lv_terms_unref (self->terms);
}

void
lv_event_unref (LvEvent *self)
{
  g_atomic_rc_box_release_full (self, event_clear);
}
