#include "core/solve/lv-move.h"

gboolean
lv_units_are_alike (const LvUnit *a, const LvUnit *b)
{
  return g_str_equal (a->type, b->type) && g_str_equal (a->grade, b->grade)
         && g_str_equal (a->size, b->size) && g_strv_equal (a->upgrades, b->upgrades)
         && g_strcmp0 (a->army, b->army) == 0;
}

static gboolean
are_twins (const LvUnit *a, const LvUnit *b)
{
  return a == b || (g_strcmp0 (a->name, b->name) == 0 && lv_units_are_alike (a, b));
}

gboolean
lv_move_matches (const LvMove *self, const LvMove *pattern, const LvRoster *roster)
{
  if ((self->kinds & pattern->kinds) == 0
      || (pattern->division != LV_NOWHERE && pattern->division != self->division)
      || (pattern->type != NULL && pattern->type != self->type)
      || (pattern->grade != NULL && pattern->grade != self->grade)
      || (pattern->division_type != NULL && pattern->division_type != self->division_type))
    return FALSE;
  if (pattern->unit == LV_NOWHERE || self->unit == LV_NOWHERE)
    return pattern->unit == LV_NOWHERE;

  LvUnit *const *units = roster->divisions[self->division]->units;
  return are_twins (units[self->unit], units[pattern->unit]);
}

guint
lv_count_id (const char *const *ids, const char *id)
{
  guint count = 0;

  for (; *ids != NULL; ids++)
    count += g_str_equal (*ids, id);
  return count;
}

static gboolean
has_more_upgrades (const LvUnit *a, const LvUnit *b)
{
  for (const char *const *id = a->upgrades; *id != NULL; id++)
    if (lv_count_id (a->upgrades, *id) > lv_count_id (b->upgrades, *id))
      return TRUE;
  return FALSE;
}

LvMoveKinds
lv_move_kinds_between (const LvUnit *was, const LvUnit *is)
{
  return (g_str_equal (was->type, is->type) ? 0 : LV_MOVE_RESPELL)
         | (g_str_equal (was->grade, is->grade) ? 0 : LV_MOVE_REGRADE)
         | (g_str_equal (was->size, is->size) ? 0 : LV_MOVE_RESIZE)
         | (has_more_upgrades (was, is) ? LV_MOVE_DROP_UPGRADE : 0)
         | (has_more_upgrades (is, was) ? LV_MOVE_TAKE_UPGRADE : 0);
}
