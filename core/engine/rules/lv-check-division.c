#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/rules/lv-check-private.h"
#include "core/engine/rules/lv-labels.h"
#include "core/engine/rules/lv-prices.h"
#include "core/engine/rules/lv-slots.h"

/* The unit being checked. */
typedef struct
{
  LvReport *report;
  const LvPack *pack;
  const char *army;
  LvUnitReport *unit;
  int division_index;
  int index;
} Check;

static char *
dup_place (const Check *check)
{
  g_autofree char *unit = lv_label_dup_unit (check->report, check->unit);
  g_autofree char *division = lv_label_dup_division (check->report, check->division_index);

  /* Translators: a unit, and the Division that it is in */
  return g_strdup_printf (C_ ("unit in Division", "%s in %s"), unit, division);
}

/* Takes @sentence. */
static char *
locate (const Check *check, char *sentence)
{
  g_autofree char *place = dup_place (check);
  g_autofree char *fault = sentence;

  /* Translators: a unit and its Division, then what is wrong with it */
  return g_strdup_printf (C_ ("place and fault", "%s: %s"), place, fault);
}

static void G_GNUC_PRINTF (4, 5)
    add_fault (const Check *check, LvTag tag, LvStanding standing, const char *format, ...)
{
  va_list args;
  va_start (args, format);
  g_autofree char *message = locate (check, g_strdup_vprintf (format, args));
  va_end (args);

  lv_check_add (check->report, tag, standing, check->division_index, check->index, "%s", message);
}

/* Takes @sentence. */
static void
add_unknown (const Check *check, char *sentence, const GPtrArray *entries, const char *id)
{
  lv_check_add_unknown (check->report, check->division_index, check->index,
                        locate (check, sentence), entries, id);
}

static void
identify (const Check *check)
{
  const LvPack *pack = check->pack;
  const LvUnit *unit = check->unit->unit;
  LvSubject *is = &check->unit->is;

  is->kind = LV_SUBJECT_UNIT;
  is->type = lv_entries_find (pack->types, unit->type);
  is->grade = lv_entries_find (pack->grades, unit->grade);
  is->size = lv_entries_find (pack->sizes, unit->size);
  is->upgrades = unit->upgrades;
  if (is->type != NULL && is->size != NULL)
    is->size = lv_unit_type_read_size (is->type, pack, is->size);

  if (is->type == NULL)
    add_unknown (check, g_strdup_printf (_ ("the rule pack has no unit type “%s”."), unit->type),
                 pack->types, unit->type);
  if (is->grade == NULL)
    add_unknown (check, g_strdup_printf (_ ("the rule pack has no grade “%s”."), unit->grade),
                 pack->grades, unit->grade);
  if (is->size == NULL)
    add_unknown (check, g_strdup_printf (_ ("the rule pack has no size “%s”."), unit->size),
                 pack->sizes, unit->size);
}

/* A unit from another army than its Division's is priced as that army's. */
static void
check_nation (Check *check)
{
  const char *army = check->unit->unit->army;
  LvSubject *is = &check->unit->is;

  if (army == NULL || g_strcmp0 (army, check->army) == 0)
    return;

  check->army = army;
  is->army = lv_entries_find (check->pack->armies, army);
  is->allied = g_strcmp0 (army, check->report->roster->army) != 0;
  if (is->army == NULL)
    add_unknown (check, g_strdup_printf (_ ("the rule pack has no army “%s”."), army),
                 check->pack->armies, army);
  else
    add_fault (check, LV_TAG_UNIT_NOT_ALLOWED, check->pack->organisation->standing,
               _ ("it is from %s, and its Division is not. Change its army or remove it."),
               lv_pack_name (check->pack, is->army));
}

static void
describe (const Check *check)
{
  LvUnitReport *unit = check->unit;
  const LvEntry *entries[] = { (const LvEntry *) unit->is.type, (const LvEntry *) unit->is.grade,
                               (const LvEntry *) unit->is.size };

  for (guint i = 0; i < G_N_ELEMENTS (entries); i++)
    if (entries[i] != NULL)
      lv_check_use (check->report, entries[i]->standing);

  unit->counts = lv_subject_matches (&unit->is, check->pack, check->pack->organisation->units);
  if (unit->is.type != NULL && unit->is.type->bases != 0)
    unit->bases = unit->is.type->bases;
  else if (unit->is.size != NULL)
    unit->bases = unit->is.size->bases;

  if (unit->is.grade != NULL && unit->is.grade->falls_at.denominator != 0 && unit->bases != 0)
    unit->falls_to = lv_entries_find (check->pack->grades, unit->is.grade->falls_to);
  if (unit->falls_to != NULL)
    unit->falls_at = MAX (lv_share_of (unit->is.grade->falls_at, unit->bases, LV_ROUND_UP), 1);
}

/* A size that is unknown or not allowed costs as the default one does. */
static void
price (const Check *check)
{
  LvUnitReport *unit = check->unit;
  const LvSubject *is = &unit->is;
  const LvSize *usual = lv_pack_get_default_size (check->pack);

  unit->points = (LvFigure){ 0, LV_STANDING_PUBLISHED };
  if (is->type == NULL || is->grade == NULL)
    return;

  unit->priced =
      is->size != NULL
      && lv_price_unit (check->pack, check->army, is->type, is->grade, is->size, &unit->points);
  if (unit->priced)
    return;

  unit->priced =
      lv_price_unit (check->pack, check->army, is->type, is->grade, usual, &unit->points);
  if (unit->priced && is->size != NULL)
    add_fault (check, LV_TAG_SIZE_NOT_ALLOWED,
               is->type->bases != 0 ? is->type->entry.standing : is->size->price_standing,
               _ ("this type does not come in the size %s. Make it %s."),
               lv_pack_name (check->pack, is->size), lv_pack_name (check->pack, usual));
}

static gboolean
is_repeat (const char *const *ids, guint index)
{
  for (guint i = 0; i < index; i++)
    if (g_str_equal (ids[i], ids[index]))
      return TRUE;
  return FALSE;
}

static void
check_upgrades (const Check *check)
{
  const char *const *ids = check->unit->unit->upgrades;
  const LvUnitType *type = check->unit->is.type;

  for (guint i = 0; ids[i] != NULL; i++)
    {
      const LvUpgrade *upgrade = lv_entries_find (check->pack->upgrades, ids[i]);

      if (upgrade == NULL)
        {
          add_unknown (check, g_strdup_printf (_ ("the rule pack has no upgrade “%s”."), ids[i]),
                       check->pack->upgrades, ids[i]);
          continue;
        }

      const char *name = lv_pack_name (check->pack, upgrade);

      lv_check_use (check->report, upgrade->entry.standing);
      lv_figure_add (&check->unit->points,
                     lv_price_item (check->pack, check->army, upgrade->prices));
      if (is_repeat (ids, i))
        add_fault (check, LV_TAG_UPGRADE_NOT_ALLOWED, upgrade->entry.standing,
                   _ ("it takes the upgrade %s more than once. Keep one."), name);
      else if (type != NULL && !lv_upgrade_is_open (upgrade, check->army, type))
        add_fault (check, LV_TAG_UPGRADE_NOT_ALLOWED, upgrade->entry.standing,
                   _ ("the upgrade %s is not open to it. Remove the upgrade."), name);
    }
}

static LvSlotSet
find_slots (const Check *check, const LvGrade *grade)
{
  return lv_slots_find (check->unit->is.division, check->pack, check->unit->is.type, grade);
}

static void
refuse_grade (const Check *check, LvStanding standing)
{
  const LvPack *pack = check->pack;
  const LvSubject *is = &check->unit->is;
  g_autoptr (GPtrArray) open = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (guint i = 0; i < pack->grades->len; i++)
    if ((is->division == NULL || find_slots (check, pack->grades->pdata[i]) != 0)
        && lv_price_unit (pack, check->army, is->type, pack->grades->pdata[i],
                          lv_pack_get_default_size (pack), NULL))
      g_ptr_array_add (open, (gpointer) lv_pack_name (pack, pack->grades->pdata[i]));

  g_autofree char *choices = lv_text_join_or ((const char *const *) open->pdata);

  if (open->len > 0)
    add_fault (check, LV_TAG_GRADE_NOT_ALLOWED, standing,
               _ ("the grade %s is not open to it here. Make it %s."),
               lv_pack_name (pack, is->grade), choices);
  else
    add_fault (check, LV_TAG_GRADE_NOT_ALLOWED, standing,
               _ ("no grade is open to it here. Move it or remove it."));
}

static LvStanding
get_refusal_standing (const Check *check)
{
  const LvSubject *is = &check->unit->is;
  LvStanding standing = LV_STANDING_PUBLISHED;

  for (guint i = 0; i < is->division->slots->len; i++)
    if (lv_slot_takes_type (is->division->slots->pdata[i], is->type))
      standing =
          lv_standing_weakest (standing, lv_slot_get_grade_standing (is->division->slots->pdata[i],
                                                                     check->pack, is->grade));
  return standing;
}

/* The slots that the unit may fill. A wrong grade is one fault, so such a unit fills its slot. */
static LvSlotSet
check_fit (const Check *check)
{
  const LvSubject *is = &check->unit->is;

  if (is->type == NULL || is->division == NULL)
    return 0;

  LvSlotSet exact = find_slots (check, is->grade);
  LvSlotSet open = exact != 0 ? exact : find_slots (check, NULL);

  if (open == 0)
    add_fault (check, LV_TAG_UNIT_NOT_ALLOWED, is->division->entry.standing,
               _ ("this kind of Division has no place for %s. Move the unit or remove it."),
               lv_pack_name (check->pack, is->type));
  else if (exact == 0)
    refuse_grade (check, get_refusal_standing (check));
  else if (is->grade != NULL && !check->unit->priced)
    refuse_grade (check, is->type->entry.standing);
  return open;
}

static void
check_slot (LvReport *report, guint index, guint slot_index)
{
  const LvSlotReport *slot = &report->divisions[index].slots[slot_index];
  const LvSlot *rule = slot->slot;

  lv_check_use (report, lv_standing_weakest (rule->standing, rule->grades_standing));
  if (slot->filled >= slot->min && slot->filled <= slot->max)
    return;

  g_autofree char *division = lv_label_dup_division (report, index);
  g_autofree char *name =
      lv_label_dup_slot (report->pack, report->divisions[index].is.division, slot_index);
  int excess = MAX (slot->min - slot->filled, slot->filled - slot->max);
  LvFinding *finding = NULL;

  if (slot->filled < slot->min)
    finding = lv_check_add (
        report, LV_TAG_SLOT_TOO_FEW,
        lv_standing_weakest (rule->standing,
                             lv_pack_get_condition_standing (report->pack, rule->optional_if)),
        index, LV_NOWHERE,
        /* Translators: a Division; a count; a type of unit; the least allowed; the shortfall */
        _ ("%s has %d %s, but needs at least %d. Add %d."), division, slot->filled, name, slot->min,
        excess);
  else
    finding = lv_check_add (
        report, LV_TAG_SLOT_TOO_MANY, rule->standing, index, LV_NOWHERE,
        /* Translators: a Division; a count; a type of unit; the most allowed; the excess */
        _ ("%s has %d %s, but may have at most %d. Move or remove %d."), division, slot->filled,
        name, slot->max, excess);
  finding->slot = (int) slot_index;
  finding->excess = excess;
}

static void
fill_slots (LvReport *report, guint index, const LvSlotSet *open)
{
  LvDivisionReport *self = &report->divisions[index];
  const LvDivisionType *type = self->is.division;
  g_autofree int *assigned = g_new (int, self->division->n_units);

  self->n_slots = type->slots->len;
  self->slots = g_new (LvSlotReport, self->n_slots);
  for (guint i = 0; i < self->n_slots; i++)
    {
      const LvSlot *slot = type->slots->pdata[i];

      self->slots[i] = (LvSlotReport){ slot, 0, lv_slot_get_min (slot, report->pack), slot->max };
    }

  lv_slots_assign (type, report->pack, open, self->division->n_units, assigned);
  for (guint i = 0; i < self->division->n_units; i++)
    {
      self->units[i].slot = assigned[i];
      if (assigned[i] != LV_NOWHERE)
        self->slots[assigned[i]].filled++;
    }
  for (guint i = 0; i < self->n_slots; i++)
    check_slot (report, index, i);
}

static void
identify_division (LvReport *report, guint index, const char *army)
{
  const LvDivision *division = report->divisions[index].division;
  LvSubject *is = &report->divisions[index].is;

  is->kind = LV_SUBJECT_DIVISION;
  is->allied = g_strcmp0 (army, report->roster->army) != 0;
  is->army = is->allied ? lv_entries_find (report->pack->armies, army) : report->army;
  is->division = is->army != NULL ? lv_entries_find (is->army->divisions, division->type) : NULL;
  if (is->division != NULL)
    {
      lv_check_use (report, is->division->entry.standing);
      return;
    }

  g_autofree char *name = lv_label_dup_division (report, index);

  if (is->army != NULL)
    lv_check_add_unknown (report, index, LV_NOWHERE,
                          g_strdup_printf (_ ("%s: the army %s has no Division type “%s”."), name,
                                           lv_pack_name (report->pack, is->army), division->type),
                          is->army->divisions, division->type);
  else if (is->allied)
    lv_check_add_unknown (report, index, LV_NOWHERE,
                          g_strdup_printf (_ ("%s: the rule pack has no army “%s”."), name, army),
                          report->pack->armies, army);
}

static void
check_strength (LvReport *report, guint index)
{
  const LvOrganisation *rule = report->pack->organisation;
  int count = report->divisions[index].unit_count;

  if (count >= rule->min_units)
    return;

  g_autofree char *name = lv_label_dup_division (report, index);

  lv_check_add (report, LV_TAG_DIVISION_TOO_SMALL, rule->standing, index, LV_NOWHERE,
                LV_N ("%s has %d unit, but a Division needs at least %d. Add to it, or remove it.",
                      "%s has %d units, but a Division needs at least %d. Add to it, or remove it.",
                      count),
                name, count, rule->min_units)
      ->excess = rule->min_units - count;
}

void
lv_check_division (LvReport *report, guint index)
{
  const LvPack *pack = report->pack;
  const LvDivision *division = report->roster->divisions[index];
  const char *army = division->army != NULL ? division->army : report->roster->army;
  LvDivisionReport *self = &report->divisions[index];
  g_autofree LvSlotSet *open = g_new (LvSlotSet, division->n_units);

  self->division = division;
  identify_division (report, index, army);

  LvSubject general = self->is;
  general.kind = LV_SUBJECT_GENERAL;
  self->general_counts = lv_subject_matches (&general, pack, pack->organisation->units);
  self->general_points = lv_price_item (pack, army, pack->general->prices);
  self->points = self->general_points;
  self->units = g_new (LvUnitReport, division->n_units);

  for (guint i = 0; i < division->n_units; i++)
    {
      Check check = { report, pack, army, &self->units[i], (int) index, (int) i };

      self->units[i] =
          (LvUnitReport){ .unit = division->units[i], .is = self->is, .slot = LV_NOWHERE };
      identify (&check);
      check_nation (&check);
      describe (&check);
      price (&check);
      open[i] = check_fit (&check);
      check_upgrades (&check);
      lv_figure_add (&self->points, self->units[i].points);
    }

  self->unit_count = lv_report_count_units (report, self, NULL);
  self->reserve_units = lv_report_count_units (report, self, pack->reserves->units);
  check_strength (report, index);
  if (self->is.division != NULL)
    fill_slots (report, index, open);

  lv_figure_add (&report->points, self->points);
  report->unit_count += self->unit_count;
  report->reserve_units += self->reserve_units;
}
