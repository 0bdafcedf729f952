#include "core/engine/rules/lv-choices.h"

#include "core/engine/rules/lv-check.h"
#include "core/engine/rules/lv-defaults.h"
#include "core/engine/rules/lv-prices.h"
#include "core/engine/rules/lv-slots.h"

/* A choice is judged and priced by checking a list that holds nothing else, so that a menu can
 * never disagree with the verdict. */

static LvReport *
check_division_alone (const LvReport *report, const LvDivision *division)
{
  LvDivision *divisions[] = { (LvDivision *) division };
  g_autoptr (LvRoster) roster = lv_roster_new (&(LvRoster){ .game = report->pack->game,
                                                            .army = report->roster->army,
                                                            .divisions = divisions,
                                                            .n_divisions = 1 });

  return lv_check (report->pack, NULL, roster);
}

static LvReport *
check_unit_alone (const LvReport *report, guint index, const LvUnit *unit)
{
  const LvDivision *home = report->roster->divisions[index];
  LvUnit *units[] = { (LvUnit *) unit };
  g_autoptr (LvDivision) division = lv_division_new (
      &(LvDivision){ .type = home->type, .army = home->army, .units = units, .n_units = 1 });

  return check_division_alone (report, division);
}

int
lv_choices_price_division (const LvReport *report, const LvDivision *division)
{
  g_autoptr (LvReport) alone = check_division_alone (report, division);

  return alone->divisions[0].points.value;
}

int
lv_choices_price_unit (const LvReport *report, guint index, const LvUnit *unit)
{
  g_autoptr (LvReport) alone = check_unit_alone (report, index, unit);

  return alone->divisions[0].units[0].points.value;
}

static LvUnit *
choose (const LvUnit *unit, const LvUnitChoice *choice)
{
  LvUnit draft = *unit;

  switch (choice->aspect)
    {
    case LV_ASPECT_TYPE:
      draft.type = choice->id;
      draft.grade = choice->grade;
      break;
    case LV_ASPECT_GRADE:
      draft.grade = choice->id;
      break;
    case LV_ASPECT_SIZE:
      draft.size = choice->id;
      break;
    case LV_ASPECT_UPGRADE:
      return lv_unit_set_upgrade (unit, choice->id, !choice->taken);
    }
  return lv_unit_new (&draft);
}

LvRoster *
lv_choice_apply (const LvRoster *roster, LvPlace place, const LvUnitChoice *choice)
{
  g_autoptr (LvUnit) unit = choose (lv_roster_get_unit (roster, place), choice);

  return lv_roster_replace_unit (roster, place, unit);
}

void
lv_unit_choice_free (LvUnitChoice *self)
{
  g_free (self->id);
  g_free (self->grade);
  g_free (self->name);
  g_free (self);
}

static gboolean
has_tag (const LvReport *report, LvTag tag)
{
  for (guint i = 0; i < report->findings->len; i++)
    if (((const LvFinding *) report->findings->pdata[i])->tag == tag)
      return TRUE;
  return FALSE;
}

/* The unit's own grade if @type may have it in this Division, or else that type's usual one. */
static char *
dup_grade_for_type (const LvPack *pack, const LvUnitReport *unit, const LvUnitType *type)
{
  const LvSubject *is = &unit->is;
  g_autoptr (LvUnit) usual = NULL;

  for (guint i = 0;
       type != is->type && is->division != NULL && is->army != NULL && i < is->division->slots->len;
       i++)
    {
      const LvSlot *slot = is->division->slots->pdata[i];

      if (!lv_slot_takes_type (slot, type))
        continue;
      if (is->grade != NULL && lv_slot_takes_grade (slot, pack, is->grade)
          && lv_price_unit (pack, is->army->entry.id, type, is->grade,
                            lv_pack_get_default_size (pack), NULL))
        return g_strdup (unit->unit->grade);
      if (usual == NULL)
        usual = lv_unit_new_default (pack, is->army, slot, type);
    }
  if (usual == NULL && type != is->type && is->army != NULL && is->grade != NULL
      && !lv_price_unit (pack, is->army->entry.id, type, is->grade, lv_pack_get_default_size (pack),
                         NULL))
    usual = lv_unit_new_default (pack, is->army, NULL, type);
  return g_strdup (usual != NULL ? usual->grade : unit->unit->grade);
}

static LvUnitChoice *
choice_new (LvAspect aspect, const char *id, const char *name, gboolean taken)
{
  LvUnitChoice *self = g_new0 (LvUnitChoice, 1);

  *self = (LvUnitChoice){
    .aspect = aspect, .id = g_strdup (id), .name = g_strdup (name), .taken = taken
  };
  return self;
}

static void
add_upgrades (GPtrArray *choices, const LvPack *pack, const LvUnitReport *unit)
{
  const char *army = unit->is.army != NULL ? unit->is.army->entry.id : NULL;

  for (guint i = 0; i < pack->upgrades->len; i++)
    {
      const LvUpgrade *upgrade = pack->upgrades->pdata[i];
      gboolean taken = g_strv_contains (unit->unit->upgrades, upgrade->entry.id);

      if (!taken && (unit->is.type == NULL || !lv_upgrade_is_open (upgrade, army, unit->is.type)))
        continue;

      LvUnitChoice *choice =
          choice_new (LV_ASPECT_UPGRADE, upgrade->entry.id, lv_pack_name (pack, upgrade), taken);
      choice->priced = TRUE;
      choice->points = lv_price_item (pack, army, upgrade->prices).value;
      g_ptr_array_add (choices, choice);
    }

  for (const char *const *id = unit->unit->upgrades; *id != NULL; id++)
    if (lv_entries_find (pack->upgrades, *id) == NULL)
      g_ptr_array_add (choices, choice_new (LV_ASPECT_UPGRADE, *id, *id, TRUE));
}

GPtrArray *
lv_choices_list (const LvReport *report, LvPlace place, LvAspect aspect)
{
  const LvPack *pack = report->pack;
  const LvUnitReport *unit = &report->divisions[place.division].units[place.unit];
  GPtrArray *choices = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_unit_choice_free);

  if (aspect == LV_ASPECT_UPGRADE)
    {
      add_upgrades (choices, pack, unit);
      return choices;
    }

  const struct
  {
    const GPtrArray *entries;
    gconstpointer current;
    const char *current_id;
    LvTag refusal;
  } aspects[] = {
    [LV_ASPECT_TYPE] = { pack->types, unit->is.type, unit->unit->type, LV_TAG_UNIT_NOT_ALLOWED },
    [LV_ASPECT_GRADE] = { pack->grades, unit->is.grade, unit->unit->grade, LV_TAG_GRADE_NOT_ALLOWED },
    [LV_ASPECT_SIZE] = { pack->sizes, unit->is.size, unit->unit->size, LV_TAG_SIZE_NOT_ALLOWED },
  }, *of = &aspects[aspect];

  for (guint i = 0; i < of->entries->len; i++)
    {
      const LvEntry *entry = of->entries->pdata[i];
      LvUnitChoice *choice =
          choice_new (aspect, entry->id, lv_pack_name (pack, entry), entry == of->current);

      if (aspect == LV_ASPECT_TYPE)
        choice->grade = dup_grade_for_type (pack, unit, (const LvUnitType *) entry);

      g_autoptr (LvUnit) chosen = choose (unit->unit, choice);
      g_autoptr (LvReport) alone = check_unit_alone (report, place.division, chosen);
      const LvUnitReport *checked = &alone->divisions[0].units[0];
      gboolean read_as_another =
          aspect == LV_ASPECT_SIZE && (const LvEntry *) checked->is.size != entry;
      gboolean open =
          (report->scenario && aspect != LV_ASPECT_SIZE) || !has_tag (alone, of->refusal);

      choice->priced = checked->priced;
      choice->points = checked->points.value;
      if (choice->taken || (open && !read_as_another))
        g_ptr_array_add (choices, choice);
      else
        lv_unit_choice_free (choice);
    }

  if (of->current == NULL)
    {
      LvUnitChoice *unknown = choice_new (aspect, of->current_id, of->current_id, TRUE);

      unknown->grade = g_strdup (unit->unit->grade);
      g_ptr_array_add (choices, unknown);
    }
  return choices;
}

LvRoster *
lv_choices_add_unit (const LvReport *report, guint index, guint slot, const LvUnit *unit)
{
  const LvDivisionReport *division = &report->divisions[index];
  guint position = division->division->n_units;

  while (position > 0 && division->units[position - 1].slot > (int) slot)
    position--;
  return lv_roster_insert_unit (report->roster, (LvPlace){ index, position }, unit);
}

LvRoster *
lv_choices_remove_unit (const LvReport *report, guint index, guint slot)
{
  const LvDivisionReport *division = &report->divisions[index];
  const LvUnitReport *chosen = NULL;

  for (guint i = 0; i < division->division->n_units; i++)
    {
      const LvUnitReport *unit = &division->units[i];

      if (unit->slot == (int) slot
          && (chosen == NULL || unit->unit->name == NULL || chosen->unit->name != NULL))
        chosen = unit;
    }
  if (chosen == NULL)
    return lv_roster_ref (report->roster);
  return lv_roster_remove_unit (report->roster, (LvPlace){ index, chosen - division->units });
}
