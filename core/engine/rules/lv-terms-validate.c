/* Whether an event's terms are about things that its pack has. */

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/rules/lv-terms.h"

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

gboolean
lv_entries_check (const GPtrArray *entries, const char *id, guint line, GError **error)
{
  g_autoptr (GPtrArray) ids = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  for (guint i = 0; i < entries->len; i++)
    g_ptr_array_add (ids, ((const LvEntry *) entries->pdata[i])->id);
  return id == NULL || check_among (ids, id, line, error);
}

gboolean
lv_cap_check (const LvCap *self, const LvPack *pack, guint line, GError **error)
{
  g_autoptr (GPtrArray) ids = lv_cap_list_ids (self->kind, pack, self->army);

  if (self->is_share && !pack->has_points)
    return lv_fail (error, LV_ERROR_INVALID, line,
                    _ ("This game has no points, so an event cannot limit them."));
  return lv_entries_check (pack->armies, self->army, line, error)
         && check_among (ids, self->id, line, error);
}

gboolean
lv_alliance_check (const LvAlliance *self, const LvPack *pack, guint line, GError **error)
{
  return lv_entries_check (pack->armies, self->army, line, error)
         && lv_entries_check (pack->armies, self->ally, line, error);
}

gboolean
lv_terms_check (const LvTerms *terms, const LvPack *pack, GError **error)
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
    if (!lv_entries_check (pack->armies, terms->armies[i], 0, error))
      return FALSE;
  for (guint i = 0; terms->options[i] != NULL; i++)
    if (!lv_entries_check (pack->options, terms->options[i], 0, error))
      return FALSE;
  for (guint i = 0; i < terms->n_caps; i++)
    if (!lv_cap_check (&terms->caps[i], pack, 0, error))
      return FALSE;
  for (guint i = 0; i < terms->n_alliances; i++)
    if (!lv_alliance_check (&terms->alliances[i], pack, 0, error))
      return FALSE;
  return TRUE;
}
