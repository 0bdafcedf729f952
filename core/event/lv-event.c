#include "core/event/lv-event.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/event/lv-dates.h"
#include "core/packs/lv-pack-copy.h"

const LvSettingChoice lv_event_details[] = {
  [LV_DETAIL_VENUE] = { "venue", N_ ("Venue") },
  [LV_DETAIL_TIMETABLE] = { "timetable", N_ ("Timetable") },
  [LV_DETAIL_CONTACT] = { "contact", N_ ("Contact") },
  [LV_DETAIL_NOTES] = { "notes", N_ ("Notes") },
  { NULL },
};

gboolean
lv_event_is_late (const LvEvent *self, gint64 time)
{
  return self->deadline != NULL && time > self->due;
}

/* Sets @out to the one way in which we write @text, unless that is NULL or blank. */
static gboolean
copy_time (const char *text, const char **out, gint64 *seconds, GError **error)
{
  g_autofree char *clean = text != NULL ? lv_text_clean_line (text) : NULL;
  g_autoptr (GDateTime) time = NULL;
  gboolean has_time;

  if (lv_text_is_blank (clean))
    return TRUE;
  time = lv_date_parse (clean, &has_time, error);
  if (time == NULL)
    return FALSE;
  if (seconds != NULL)
    *seconds = g_date_time_to_unix (time);
  *out = lv_date_dup_text (time, has_time);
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
  LvScoring usual = lv_scoring_get_usual (LV_SCHEME_WIN_DRAW_LOSS);

  self->id = draft->id != NULL ? g_strdup (draft->id) : g_uuid_string_random ();
  self->lists_per_entrant = CLAMP (draft->lists_per_entrant, 1, LV_MAX_LISTS_PER_ENTRANT);
  self->entrants = (const char *const *) copy_names (draft->entrants);
  self->scoring = g_memdup2 (draft->scoring != NULL ? draft->scoring : &usual, sizeof usual);
  for (LvDetail detail = 0; detail < LV_N_DETAILS; detail++)
    if (!lv_text_is_blank (draft->details[detail]))
      {
        g_autofree char *trimmed = lv_text_trim (draft->details[detail]);

        self->details[detail] = lv_text_clean_paragraphs (trimmed);
      }
  self->pack = lv_pack_with_corrections (draft->pack);
  self->terms = lv_terms_ref (draft->terms);

  if (!lv_terms_check (self->terms, self->pack, error)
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
  g_free ((LvScoring *) self->scoring);
  for (LvDetail detail = 0; detail < LV_N_DETAILS; detail++)
    g_free ((char *) self->details[detail]);
  lv_pack_unref (self->pack);
  lv_terms_unref (self->terms);
}

void
lv_event_unref (LvEvent *self)
{
  g_atomic_rc_box_release_full (self, event_clear);
}
