#include "core/solve/lv-harm.h"

#include "core/engine/rules/lv-defaults.h"
#include "core/engine/rules/lv-prices.h"
#include "core/engine/rules/lv-slots.h"

/* Few different values keep the search short: see lv_program_add_column(). */
enum
{
  HARM_REGRADE = 5,
  HARM_FURTHER_GRADE = 3,
  MOST_FURTHER_GRADES = 2,
  HARM_RESIZE = 6,
  HARM_UPGRADE = 4,
  HARM_RESPELL = 1,
  HARM_TRANSFER = 7,
  HARM_IF_NAMED = 1,
  HARM_ODD_GRADE = 2,
  HARM_ODD_SIZE = 4,
  HARM_ODD_UPGRADE = 2,
  HARM_REMOVE_JUST_ADDED = 6,
};

static const struct
{
  int remove_unit[2]; /* without a name, and with one */
  int add_unit;
  int add_division;
} harms[] = {
  [LV_PURPOSE_KEEP_UNITS] = { { 60, 100 }, 8, 15 },
  [LV_PURPOSE_FEWER_EDITS] = { { 12, 14 }, 8, 15 },
  [LV_PURPOSE_SPEND] = { { 0, 0 }, 0, 2 },
};
static const int harms_of_conversion[] = { 16, 20 };
static const int harms_of_disbanding[] = { 5, 20 };

int
lv_grade_get_rank (const LvPack *pack, const LvGrade *grade)
{
  for (guint i = 0; i < pack->grades->len; i++)
    if (grade != NULL ? pack->grades->pdata[i] == grade
                      : ((const LvGrade *) pack->grades->pdata[i])->usual)
      return (int) i;
  return 0;
}

static gboolean
unit_is_named (const LvUnit *unit)
{
  return unit->name != NULL || unit->note != NULL;
}

static gboolean
division_is_named (const LvDivision *division)
{
  return division->name != NULL || division->general != NULL;
}

int
lv_harm_of_change (const LvPack *pack, const LvUnit *was, const LvUnit *is)
{
  LvMoveKinds kinds = lv_move_kinds_between (was, is);
  int harm = kinds != 0 && unit_is_named (was) ? HARM_IF_NAMED : 0;

  if (kinds & LV_MOVE_REGRADE)
    {
      int from = lv_grade_get_rank (pack, lv_entries_find (pack->grades, was->grade));
      int to = lv_grade_get_rank (pack, lv_entries_find (pack->grades, is->grade));

      harm +=
          HARM_REGRADE + HARM_FURTHER_GRADE * CLAMP (ABS (to - from) - 1, 0, MOST_FURTHER_GRADES);
    }
  if (kinds & LV_MOVE_RESIZE)
    harm +=
        HARM_RESIZE
        + !(g_str_equal (was->size, LV_DEFAULT_SIZE) || g_str_equal (is->size, LV_DEFAULT_SIZE));
  if (kinds & LV_MOVE_RESPELL)
    harm += HARM_RESPELL;
  if (kinds & (LV_MOVE_DROP_UPGRADE | LV_MOVE_TAKE_UPGRADE))
    harm += HARM_UPGRADE
            * MAX (ABS ((int) g_strv_length ((GStrv) was->upgrades)
                        - (int) g_strv_length ((GStrv) is->upgrades)),
                   1);
  return harm;
}

int
lv_harm_of_transfer (const LvUnit *unit)
{
  return HARM_TRANSFER + (unit_is_named (unit) ? HARM_IF_NAMED : 0);
}

/* Whether the Division is the last of several, and still just as Add Division makes one. */
static gboolean
was_just_added (const LvReport *report, guint index)
{
  const LvDivisionReport *last = &report->divisions[index];

  if (index == 0 || index + 1 < report->roster->n_divisions || last->is.division == NULL
      || division_is_named (last->division))
    return FALSE;

  g_autoptr (LvDivision) blank =
      lv_division_new_default (report->pack, report->roster, last->is.army, last->is.division);
  if (blank->n_units != last->division->n_units)
    return FALSE;
  for (guint i = 0; i < blank->n_units; i++)
    if (unit_is_named (last->units[i].unit)
        || !lv_units_are_alike (last->units[i].unit, blank->units[i]))
      return FALSE;
  return TRUE;
}

int
lv_harm_of_removal (LvPurpose purpose, const LvReport *report, guint index, const LvUnit *unit)
{
  return was_just_added (report, index) ? HARM_REMOVE_JUST_ADDED
                                        : harms[purpose].remove_unit[unit_is_named (unit)];
}

int
lv_harm_if_unowned (int removal)
{
  return removal / 2;
}

/* How much further the unit's grade is from the usual one than its Division makes necessary. */
static int
count_odd_grades (const LvPack *pack, const LvSubject *unit)
{
  int usual = lv_grade_get_rank (pack, NULL);
  int own = ABS (lv_grade_get_rank (pack, unit->grade) - usual);
  int least = own;

  for (int i = 0; i < (int) pack->grades->len; i++)
    if (ABS (i - usual) < least
        && lv_slots_find (unit->division, pack, unit->type, pack->grades->pdata[i]) != 0
        && lv_price_unit (pack, unit->army->entry.id, unit->type, pack->grades->pdata[i],
                          lv_pack_get_default_size (pack), NULL))
      least = ABS (i - usual);
  return own - least;
}

int
lv_harm_of_addition (LvPurpose purpose, const LvPack *pack, const LvSubject *unit)
{
  return harms[purpose].add_unit + HARM_ODD_GRADE * count_odd_grades (pack, unit)
         + (unit->size != lv_pack_get_default_size (pack) ? HARM_ODD_SIZE : 0)
         + HARM_ODD_UPGRADE * (int) g_strv_length ((GStrv) unit->upgrades);
}

int
lv_harm_to_division (LvPurpose purpose, LvMoveKinds kind, const LvDivision *division)
{
  if (kind == LV_MOVE_ADD_DIVISION)
    return harms[purpose].add_division;
  return (kind == LV_MOVE_CONVERT_DIVISION ? harms_of_conversion
                                           : harms_of_disbanding)[division_is_named (division)];
}
