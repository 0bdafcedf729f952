#include "core/engine/model/lv-edit.h"

#define ID_LENGTH 10

/* The array functions below only lend their elements: the new value takes its own references. */

static GPtrArray *
lend (gconstpointer values, guint n)
{
  GPtrArray *array = g_ptr_array_sized_new (n + 1);

  for (guint i = 0; i < n; i++)
    g_ptr_array_add (array, ((const gpointer *) values)[i]);
  return array;
}

static GPtrArray *
lend_ids_without (const char *const *ids, const char *unwanted)
{
  GPtrArray *kept = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (; *ids != NULL; ids++)
    if (!g_str_equal (*ids, unwanted))
      g_ptr_array_add (kept, (gpointer) *ids);
  return kept;
}

static LvDivision *
with_units (LvDivision draft, const GPtrArray *units)
{
  draft.units = (LvUnit *const *) units->pdata;
  draft.n_units = units->len;
  return lv_division_new (&draft);
}

static LvRoster *
with_divisions (LvRoster draft, const GPtrArray *divisions)
{
  draft.divisions = (LvDivision *const *) divisions->pdata;
  draft.n_divisions = divisions->len;
  return lv_roster_new (&draft);
}

static LvRoster *
with_division_units (const LvRoster *roster, guint index, const GPtrArray *units)
{
  g_autoptr (LvDivision) division = with_units (*roster->divisions[index], units);

  return lv_roster_replace_division (roster, index, division);
}

static GPtrArray *
lend_units (const LvRoster *roster, guint division)
{
  return lend (roster->divisions[division]->units, roster->divisions[division]->n_units);
}

static gboolean
has_unit (const LvRoster *roster, LvPlace place)
{
  return place.division < roster->n_divisions
         && place.unit < roster->divisions[place.division]->n_units;
}

char *
lv_id_new (void)
{
  static const char letters[] = "abcdefghijkmnpqrstuvwxyz23456789";
  char *id = g_malloc0 (ID_LENGTH + 1);

  for (guint i = 0; i < ID_LENGTH; i++)
    id[i] = letters[g_random_int_range (0, sizeof letters - 1)];
  return id;
}

LvUnit *
lv_unit_duplicate (const LvUnit *unit)
{
  g_autofree char *id = lv_id_new ();
  LvUnit draft = *unit;

  draft.id = id;
  draft.line = 0;
  return lv_unit_new (&draft);
}

LvDivision *
lv_division_duplicate (const LvDivision *division)
{
  g_autoptr (GPtrArray) units = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_unit_unref);
  g_autofree char *id = lv_id_new ();
  LvDivision draft = *division;

  for (guint i = 0; i < division->n_units; i++)
    g_ptr_array_add (units, lv_unit_duplicate (division->units[i]));
  draft.id = id;
  draft.line = 0;
  return with_units (draft, units);
}

LvUnit *
lv_unit_set_upgrade (const LvUnit *unit, const char *upgrade, gboolean taken)
{
  g_autoptr (GPtrArray) upgrades = lend_ids_without (unit->upgrades, upgrade);
  LvUnit draft = *unit;

  if (taken)
    g_ptr_array_add (upgrades, (gpointer) upgrade);
  draft.upgrades = (const char *const *) upgrades->pdata;
  return lv_unit_new (&draft);
}

static LvDivision *
mint_unit_ids (const LvDivision *division)
{
  g_autoptr (GPtrArray) units = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_unit_unref);

  for (guint i = 0; i < division->n_units; i++)
    {
      const LvUnit *unit = division->units[i];

      g_ptr_array_add (units, unit->id != NULL ? lv_unit_ref (unit) : lv_unit_duplicate (unit));
    }
  return with_units (*division, units);
}

LvRoster *
lv_roster_mint_ids (const LvRoster *roster)
{
  g_autoptr (GPtrArray) divisions =
      g_ptr_array_new_with_free_func ((GDestroyNotify) lv_division_unref);
  g_autofree char *id = lv_id_new ();
  LvRoster draft = *roster;

  for (guint i = 0; i < roster->n_divisions; i++)
    g_ptr_array_add (divisions, mint_unit_ids (roster->divisions[i]));
  if (draft.id == NULL)
    draft.id = id;
  return with_divisions (draft, divisions);
}

LvRoster *
lv_roster_insert_division (const LvRoster *roster, guint index, const LvDivision *division)
{
  g_return_val_if_fail (index <= roster->n_divisions, NULL);

  g_autoptr (GPtrArray) divisions = lend (roster->divisions, roster->n_divisions);
  g_ptr_array_insert (divisions, (int) index, (gpointer) division);
  return with_divisions (*roster, divisions);
}

LvRoster *
lv_roster_replace_division (const LvRoster *roster, guint index, const LvDivision *division)
{
  g_return_val_if_fail (index < roster->n_divisions, NULL);

  g_autoptr (GPtrArray) divisions = lend (roster->divisions, roster->n_divisions);
  divisions->pdata[index] = (gpointer) division;
  return with_divisions (*roster, divisions);
}

static LvPlan *
plan_without (const LvPlan *plan, const char *division)
{
  g_autoptr (GPtrArray) held = lend_ids_without (plan->divisions, division);
  g_autoptr (GPtrArray) flank = lend_ids_without (plan->flank, division);
  LvPlan draft = *plan;

  draft.divisions = (const char *const *) held->pdata;
  draft.flank = (const char *const *) flank->pdata;
  return lv_plan_new (&draft);
}

LvRoster *
lv_roster_remove_division (const LvRoster *roster, guint index)
{
  g_return_val_if_fail (index < roster->n_divisions, NULL);

  g_autoptr (GPtrArray) divisions = lend (roster->divisions, roster->n_divisions);
  g_autoptr (GPtrArray) plans = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_plan_unref);
  const LvDivision *removed = g_ptr_array_steal_index (divisions, index);
  LvRoster draft = *roster;

  for (guint i = 0; i < roster->n_plans; i++)
    g_ptr_array_add (plans, plan_without (roster->plans[i], removed->id));
  draft.plans = (LvPlan *const *) plans->pdata;
  return with_divisions (draft, divisions);
}

LvRoster *
lv_roster_move_division (const LvRoster *roster, guint from, guint to)
{
  g_return_val_if_fail (from < roster->n_divisions && to < roster->n_divisions, NULL);

  g_autoptr (GPtrArray) divisions = lend (roster->divisions, roster->n_divisions);
  g_ptr_array_insert (divisions, (int) to, g_ptr_array_steal_index (divisions, from));
  return with_divisions (*roster, divisions);
}

const LvUnit *
lv_roster_get_unit (const LvRoster *roster, LvPlace place)
{
  g_return_val_if_fail (has_unit (roster, place), NULL);

  return roster->divisions[place.division]->units[place.unit];
}

gboolean
lv_roster_find_unit (const LvRoster *roster, const char *id, LvPlace *place)
{
  for (guint i = 0; i < roster->n_divisions; i++)
    for (guint j = 0; j < roster->divisions[i]->n_units; j++)
      if (g_strcmp0 (roster->divisions[i]->units[j]->id, id) == 0)
        {
          *place = (LvPlace){ i, j };
          return TRUE;
        }
  return FALSE;
}

LvRoster *
lv_roster_insert_unit (const LvRoster *roster, LvPlace place, const LvUnit *unit)
{
  g_return_val_if_fail (place.division < roster->n_divisions, NULL);
  g_return_val_if_fail (place.unit <= roster->divisions[place.division]->n_units, NULL);

  g_autoptr (GPtrArray) units = lend_units (roster, place.division);
  g_ptr_array_insert (units, (int) place.unit, (gpointer) unit);
  return with_division_units (roster, place.division, units);
}

LvRoster *
lv_roster_replace_unit (const LvRoster *roster, LvPlace place, const LvUnit *unit)
{
  g_return_val_if_fail (has_unit (roster, place), NULL);

  g_autoptr (GPtrArray) units = lend_units (roster, place.division);
  units->pdata[place.unit] = (gpointer) unit;
  return with_division_units (roster, place.division, units);
}

LvRoster *
lv_roster_remove_unit (const LvRoster *roster, LvPlace place)
{
  g_return_val_if_fail (has_unit (roster, place), NULL);

  g_autoptr (GPtrArray) units = lend_units (roster, place.division);
  g_ptr_array_remove_index (units, place.unit);
  return with_division_units (roster, place.division, units);
}

LvRoster *
lv_roster_move_unit (const LvRoster *roster, LvPlace from, LvPlace to)
{
  g_return_val_if_fail (has_unit (roster, from), NULL);

  g_autoptr (LvRoster) without = lv_roster_remove_unit (roster, from);
  return lv_roster_insert_unit (without, to, lv_roster_get_unit (roster, from));
}

LvRoster *
lv_roster_set_plan (const LvRoster *roster, const char *battle, const LvPlan *plan)
{
  g_autoptr (GPtrArray) plans = lend (roster->plans, roster->n_plans);
  guint index = 0;
  LvRoster draft = *roster;

  if (g_ptr_array_find (plans, lv_roster_get_plan (roster, battle), &index))
    g_ptr_array_remove_index (plans, index);
  else
    index = plans->len;
  if (plan != NULL)
    g_ptr_array_insert (plans, (int) index, (gpointer) plan);

  draft.plans = (LvPlan *const *) plans->pdata;
  draft.n_plans = plans->len;
  return lv_roster_new (&draft);
}

static LvDivision *
without_extensions (const LvDivision *division)
{
  g_autoptr (GPtrArray) units = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_unit_unref);
  LvDivision draft = *division;

  for (guint i = 0; i < division->n_units; i++)
    {
      LvUnit unit = *division->units[i];

      unit.note = NULL;
      unit.extensions = NULL;
      g_ptr_array_add (units, lv_unit_new (&unit));
    }
  draft.extensions = NULL;
  return with_units (draft, units);
}

LvRoster *
lv_roster_for_opponent (const LvRoster *roster)
{
  g_autoptr (GPtrArray) divisions =
      g_ptr_array_new_with_free_func ((GDestroyNotify) lv_division_unref);
  LvRoster draft = *roster;

  for (guint i = 0; i < roster->n_divisions; i++)
    g_ptr_array_add (divisions, without_extensions (roster->divisions[i]));
  draft.notes = NULL;
  draft.extensions = NULL;
  draft.n_plans = 0;
  return with_divisions (draft, divisions);
}

guint
lv_name_counts_get (GHashTable *counts, const char *name)
{
  return name != NULL ? GPOINTER_TO_UINT (g_hash_table_lookup (counts, name)) : 0;
}

guint
lv_name_counts_add (GHashTable *counts, const char *name)
{
  if (name != NULL)
    g_hash_table_insert (counts, (char *) name,
                         GUINT_TO_POINTER (lv_name_counts_get (counts, name) + 1));
  return lv_name_counts_get (counts, name);
}

GHashTable *
lv_roster_count_unit_names (const LvRoster *roster)
{
  GHashTable *counts = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < roster->n_divisions; i++)
    for (guint j = 0; j < roster->divisions[i]->n_units; j++)
      lv_name_counts_add (counts, roster->divisions[i]->units[j]->name);
  return counts;
}

GHashTable *
lv_roster_count_division_names (const LvRoster *roster)
{
  GHashTable *counts = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < roster->n_divisions; i++)
    lv_name_counts_add (counts, roster->divisions[i]->name);
  return counts;
}

static LvDivision *
without_locks (const LvDivision *division)
{
  g_autoptr (GPtrArray) units = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_unit_unref);
  LvDivision draft = *division;

  for (guint i = 0; i < division->n_units; i++)
    {
      LvUnit unit = *division->units[i];

      unit.locked = FALSE;
      g_ptr_array_add (units, lv_unit_new (&unit));
    }
  draft.locked = FALSE;
  return with_units (draft, units);
}

LvRoster *
lv_roster_unlock (const LvRoster *roster)
{
  g_autoptr (GPtrArray) divisions =
      g_ptr_array_new_with_free_func ((GDestroyNotify) lv_division_unref);

  for (guint i = 0; i < roster->n_divisions; i++)
    g_ptr_array_add (divisions, without_locks (roster->divisions[i]));
  return with_divisions (*roster, divisions);
}
