#include "core/engine/rules/lv-subject.h"

#include "core/engine/base/lv-text.h"

static gboolean
has_trait (gconstpointer entry, const char *trait)
{
  return entry != NULL && lv_strv_has (((const LvEntry *) entry)->traits, trait);
}

static gboolean
has_id (gconstpointer entry, const char *id)
{
  return entry != NULL && g_str_equal (((const LvEntry *) entry)->id, id);
}

static gboolean
subject_has_trait (const LvSubject *self, const LvPack *pack, const char *trait)
{
  if (self->allied && g_str_equal (trait, LV_TRAIT_ALLIED))
    return TRUE;
  if (self->kind == LV_SUBJECT_GENERAL)
    return g_str_equal (trait, LV_TRAIT_GENERAL);
  if (self->kind == LV_SUBJECT_DIVISION)
    return has_trait (self->division, trait) || has_trait (self->army, trait);

  for (guint i = 0; self->upgrades != NULL && self->upgrades[i] != NULL; i++)
    if (has_trait (lv_entries_find (pack->upgrades, self->upgrades[i]), trait))
      return TRUE;
  return has_trait (self->type, trait) || has_trait (self->grade, trait)
         || has_trait (self->size, trait);
}

static gboolean
term_is_true (const LvSubject *self, const LvPack *pack, const LvTerm *term)
{
  switch (term->kind)
    {
    case LV_TERM_TRAIT:
      return subject_has_trait (self, pack, term->name);
    case LV_TERM_SETTING:
      return lv_pack_holds (pack, term->name);
    case LV_TERM_TYPE:
      return has_id (self->type, term->name);
    case LV_TERM_GRADE:
      return has_id (self->grade, term->name);
    case LV_TERM_SIZE:
      return has_id (self->size, term->name);
    case LV_TERM_UPGRADE:
      return lv_strv_has ((GStrv) self->upgrades, term->name);
    case LV_TERM_DIVISION:
      return has_id (self->division, term->name);
    case LV_TERM_ARMY:
      return has_id (self->army, term->name);
    }
  g_return_val_if_reached (FALSE);
}

gboolean
lv_subject_matches (const LvSubject *self, const LvPack *pack, const LvSelector *selector)
{
  gboolean clause_holds = FALSE;

  for (guint i = 0; selector != NULL && i < selector->n_terms; i++)
    {
      const LvTerm *term = &selector->terms[i];

      clause_holds = clause_holds || term_is_true (self, pack, term) != term->negated;
      if (term->ends_clause)
        {
          if (!clause_holds)
            return FALSE;
          clause_holds = FALSE;
        }
    }
  return TRUE;
}

LvStanding
lv_selector_get_standing (const LvSelector *selector, const LvPack *pack)
{
  LvStanding standing = LV_STANDING_PUBLISHED;

  for (guint i = 0; selector != NULL && i < selector->n_terms; i++)
    if (selector->terms[i].kind == LV_TERM_SETTING)
      standing = lv_standing_weakest (
          standing, lv_pack_get_condition_standing (pack, selector->terms[i].name));
  return standing;
}

gboolean
lv_subject_hangs_on_setting (const LvSubject *self, const LvPack *pack, const LvSelector *selector)
{
  gboolean already_true = FALSE;
  gboolean has_setting = FALSE;

  for (guint i = 0; selector != NULL && i < selector->n_terms; i++)
    {
      const LvTerm *term = &selector->terms[i];

      if (term->kind == LV_TERM_SETTING)
        has_setting = TRUE;
      else if (term_is_true (self, pack, term) != term->negated)
        already_true = TRUE;
      if (term->ends_clause)
        {
          if (has_setting && !already_true)
            return TRUE;
          already_true = has_setting = FALSE;
        }
    }
  return FALSE;
}
