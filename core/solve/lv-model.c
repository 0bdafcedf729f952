#include "core/solve/lv-model.h"

#include "core/engine/model/lv-edit.h"
#include "core/engine/rules/lv-check.h"

#define ID_LENGTH 10

char *
lv_id_new_seeded (const LvRoster *roster, const char *seed, guint *count)
{
  while (TRUE)
    {
      g_autofree char *text = g_strdup_printf ("%s %u", seed, (*count)++);
      g_autofree char *hash = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);
      g_autofree char *id = g_strdup_printf ("n%.*s", ID_LENGTH - 1, hash);
      LvPlace place;

      if (lv_roster_find_division (roster, id) < 0 && !lv_roster_find_unit (roster, id, &place))
        return g_steal_pointer (&id);
    }
}

/* @report with an id for each unit that lacks one. Its findings are in the same places. */
static LvReport *
dup_with_ids (const LvReport *report)
{
  g_autoptr (LvRoster) roster = lv_roster_ref (report->roster);
  g_autofree char *seed = lv_report_dup_check_code (report);
  guint count = 0;

  for (guint d = 0; d < report->roster->n_divisions; d++)
    for (guint u = 0; u < report->roster->divisions[d]->n_units; u++)
      {
        LvUnit draft = *report->roster->divisions[d]->units[u];

        if (draft.id != NULL)
          continue;

        g_autofree char *id = lv_id_new_seeded (report->roster, seed, &count);
        draft.id = id;

        g_autoptr (LvUnit) unit = lv_unit_new (&draft);
        g_autoptr (LvRoster) before = g_steal_pointer (&roster);
        roster = lv_roster_replace_unit (before, (LvPlace){ d, u }, unit);
      }
  return count > 0 ? lv_check_again (report, roster) : lv_report_ref (report);
}

static LvReport *
dup_strict (const LvReport *report)
{
  if (report->terms == NULL || report->terms->n_acceptances == 0)
    return lv_report_ref (report);

  LvTerms draft = *report->terms;
  draft.n_acceptances = 0;

  g_autoptr (LvTerms) terms = lv_terms_new (&draft);
  return lv_check (report->pack, terms, report->roster);
}

const LvNumber *
lv_pack_find_bonus (const LvPack *pack)
{
  for (guint i = 0; i < pack->numbers->len; i++)
    {
      const LvNumber *rule = pack->numbers->pdata[i];

      if (rule->kind == LV_NUMBER_DIVISIONS && rule->modifier && rule->scope == LV_SCOPE_ARMY)
        return rule;
    }
  return NULL;
}

gboolean
lv_model_earns_bonus (const LvModel *self, const LvUnitReport *unit)
{
  return self->bonus_rule != NULL && unit->counts
         && lv_subject_matches (&unit->is, self->origin->pack, self->bonus_rule->units);
}

static void
home_free (gpointer data)
{
  g_array_unref (((LvHome *) data)->members);
  g_free (data);
}

static void
lot_free (gpointer data)
{
  g_array_unref (((LvLot *) data)->units);
  g_free (data);
}

LvModel *
lv_model_new (const LvReport *report, const LvModelOptions *options)
{
  g_autoptr (LvModel) self = g_new0 (LvModel, 1);
  const LvBounds *bounds = options->bounds;

  self->origin = dup_with_ids (report);
  self->strict = dup_strict (self->origin);
  self->purpose = options->purpose;
  self->bonus_rule = lv_pack_find_bonus (report->pack);
  if (bounds != NULL && bounds->collection != NULL)
    {
      self->collection = lv_collection_ref (bounds->collection);
      self->packing = lv_packing_new (self->collection, self->origin);
    }
  self->goal = lv_goal_new (self->origin, options->target);
  self->catalogue = lv_catalogue_new (self->strict);
  self->homes = g_ptr_array_new_with_free_func (home_free);
  self->lots = g_ptr_array_new_with_free_func (lot_free);
  self->variables = g_array_new (FALSE, FALSE, sizeof (LvVariable));
  self->loans = g_array_new (FALSE, FALSE, sizeof (guint));
  self->program = lv_program_new (options->cancellable);
  self->harm = lv_program_add_row (self->program, LV_NO_MIN, LV_NO_MAX);
  self->points = lv_program_add_row (self->program, LV_NO_MIN, LV_NO_MAX);
  self->bonus = lv_program_add_row (self->program, LV_NO_MIN, LV_NO_MAX);

  if (!lv_model_add_variables (self, options))
    return NULL;
  lv_model_add_rules (self);
  if (self->collection != NULL)
    lv_model_add_stock (self);
  return g_steal_pointer (&self);
}

void
lv_model_free (LvModel *self)
{
  lv_program_free (self->program);
  g_array_unref (self->loans);
  g_array_unref (self->variables);
  g_ptr_array_unref (self->lots);
  g_ptr_array_unref (self->homes);
  lv_catalogue_free (self->catalogue);
  lv_goal_free (self->goal);
  g_clear_pointer (&self->packing, lv_packing_free);
  g_clear_pointer (&self->collection, lv_collection_unref);
  lv_report_unref (self->strict);
  lv_report_unref (self->origin);
  g_free (self);
}

void
lv_model_forbid (LvModel *self, const LvMove *pattern)
{
  for (guint i = 0; i < self->variables->len; i++)
    {
      const LvVariable *variable = lv_model_get_variable (self, i);

      if (lv_move_matches (&variable->move, pattern, self->origin->roster))
        lv_program_bound_column (self->program, variable->column, 0);
    }
}

void
lv_model_permit_all (LvModel *self)
{
  for (guint i = 0; i < self->variables->len; i++)
    lv_program_bound_column (self->program, lv_model_get_variable (self, i)->column,
                             lv_model_get_variable (self, i)->max);
}
