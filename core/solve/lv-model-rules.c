/* The pack's rules and the event's terms, as rows. Each gives way by as much as the goal lets the
 * error that it stands for stay. */

#include "core/solve/lv-model.h"

static int
get_leeway (const LvModel *self, LvTag tag, const char *rule, const char *division)
{
  return lv_goal_get_leeway (self->goal, (LvFault){ tag, LV_NOWHERE, rule, division });
}

static const LvVariable *
get_member (const LvModel *self, const LvHome *home, guint index)
{
  return lv_model_get_variable (self, g_array_index (home->members, guint, index));
}

static gboolean
general_matches (const LvModel *self, const LvHome *home, const LvSelector *selector)
{
  return lv_report_count_units (self->strict, home->listed->report, selector) > 0;
}

/* Within a Division */

/* The Division's id if its errors may stay, which they may not once it has another type. */
static const char *
get_faulty_id (const LvModel *self, const LvHome *home)
{
  return home->as_is ? self->origin->roster->divisions[home->division]->id : NULL;
}

static void
add_slot (LvModel *self, const LvHome *home, int index)
{
  const LvSlotReport *slot = &home->listed->report->slots[index];
  const char *id = get_faulty_id (self, home);
  int min = slot->min
            - lv_goal_get_leeway (self->goal, (LvFault){ LV_TAG_SLOT_TOO_FEW, index, NULL, id });
  int max = MIN (slot->max, LV_MAX_UNITS)
            + lv_goal_get_leeway (self->goal, (LvFault){ LV_TAG_SLOT_TOO_MANY, index, NULL, id });
  guint rows[] = { lv_program_add_row (self->program, LV_NO_MIN, 0),
                   lv_program_add_row (self->program, min > 0 ? 0 : LV_NO_MIN, LV_NO_MAX) };

  lv_program_add (self->program, rows[0], home->column, -max);
  lv_program_add (self->program, rows[1], home->column, -min);
  for (guint i = 0; i < home->members->len; i++)
    for (guint j = 0; j < G_N_ELEMENTS (rows) && get_member (self, home, i)->slot == index; j++)
      lv_program_add (self->program, rows[j], get_member (self, home, i)->column, 1);
}

static void
add_strength (LvModel *self, const LvHome *home)
{
  int min = self->origin->pack->organisation->min_units - general_matches (self, home, NULL)
            - get_leeway (self, LV_TAG_DIVISION_TOO_SMALL, NULL, get_faulty_id (self, home));
  guint row = lv_program_add_row (self->program, 0, LV_NO_MAX);

  lv_program_add (self->program, row, home->column, -min);
  for (guint i = 0; i < home->members->len; i++)
    lv_program_add (self->program, row, get_member (self, home, i)->column,
                    get_member (self, home, i)->unit->report->counts);
}

/* Counts @column towards the bonus, and holds it to what the home's units earn. */
static void
add_earning (LvModel *self, const LvHome *home, guint column)
{
  const LvNumber *rule = self->bonus_rule;
  guint row = lv_program_add_row (self->program, 0, LV_NO_MAX);

  lv_program_add (self->program, self->bonus, column, 1);
  lv_program_add (self->program, row, column,
                  general_matches (self, home, rule->units) - rule->per);
  for (guint i = 0; i < home->members->len; i++)
    lv_program_add (self->program, row, get_member (self, home, i)->column,
                    lv_model_earns_bonus (self, get_member (self, home, i)->unit->report));
}

static void
add_bonus (LvModel *self, guint index)
{
  const LvNumber *rule = self->bonus_rule;
  const LvReport *report = self->origin;
  const LvDivisionReport *was = &report->divisions[index];
  gboolean earned = lv_subject_matches (&was->is, report->pack, rule->divisions)
                    && lv_report_count_units (report, was, rule->units) >= rule->per;
  guint kept = lv_program_add_row (self->program, earned ? 1 : LV_NO_MIN, LV_NO_MAX);
  guint lost = lv_program_add_column (self->program, earned, LV_RANK_LEADS, 0);

  lv_program_add (self->program, kept, lost, 1);
  lv_program_add (self->program, self->harm, lost, LV_HARM_OF_LOST_BONUS);
  for (guint i = 0; i < self->homes->len; i++)
    {
      const LvHome *home = self->homes->pdata[i];

      if (home->division != (int) index
          || !lv_subject_matches (&home->listed->report->is, report->pack, rule->divisions))
        continue;

      guint earns = lv_program_add_column (self->program, 1, LV_RANK_FOLLOWS, 0);
      guint exists = lv_program_add_row (self->program, 0, LV_NO_MAX);

      add_earning (self, home, earns);
      lv_program_add (self->program, kept, earns, 1);
      lv_program_add (self->program, exists, home->column, 1);
      lv_program_add (self->program, exists, earns, -1);
    }
}

/* Across the army */

/* How much one Division of @home counts for without its units, or if @unit is set, that does. */
typedef int (*Measure) (const LvModel *self, const LvHome *home, const LvUnitReport *unit,
                        gconstpointer rule);

static void
add_up (LvModel *self, guint row, int factor, Measure measure, gconstpointer rule)
{
  for (guint i = 0; i < self->variables->len; i++)
    {
      const LvVariable *each = lv_model_get_variable (self, i);

      if (each->home != NULL)
        lv_program_add (
            self->program, row, each->column,
            factor
                * measure (self, each->home, each->unit != NULL ? each->unit->report : NULL, rule));
    }
}

static void
add_limit (LvModel *self, int min, int max, Measure measure, gconstpointer rule)
{
  add_up (self, lv_program_add_row (self->program, min, max), 1, measure, rule);
}

static int
count_points (const LvModel *self, const LvHome *home, const LvUnitReport *unit, gconstpointer rule)
{
  return unit != NULL ? unit->points.value : home->listed->report->general_points.value;
}

static int
count_units (const LvModel *self, const LvHome *home, const LvUnitReport *unit, gconstpointer rule)
{
  return unit != NULL;
}

/* Those of one type or one army, or all if @entry is NULL. */
static int
count_divisions (const LvModel *self, const LvHome *home, const LvUnitReport *unit,
                 gconstpointer entry)
{
  const LvSubject *is = &home->listed->report->is;

  return unit == NULL && (entry == NULL || entry == is->division || entry == is->army);
}

static int
count_capped (const LvModel *self, const LvHome *home, const LvUnitReport *unit, gconstpointer cap)
{
  return lv_cap_measure (cap, self->origin->pack, home->listed->report, unit);
}

static gboolean
counts_as (const LvModel *self, const LvHome *home, const LvUnitReport *unit, LvCounted counted,
           const LvSelector *selector)
{
  const LvPack *pack = self->origin->pack;

  if (counted == LV_COUNT_DIVISIONS)
    return unit == NULL && lv_subject_matches (&home->listed->report->is, pack, selector);
  return unit != NULL && unit->counts && lv_subject_matches (&unit->is, pack, selector);
}

static int
count_limited (const LvModel *self, const LvHome *home, const LvUnitReport *unit,
               gconstpointer data)
{
  const LvAllowance *rule = data;

  return unit == NULL && rule->counts == LV_COUNT_UNITS
             ? general_matches (self, home, rule->which)
             : counts_as (self, home, unit, rule->counts, rule->which);
}

static int
count_earning (const LvModel *self, const LvHome *home, const LvUnitReport *unit,
               gconstpointer data)
{
  const LvAllowance *rule = data;

  if (rule->of == LV_COUNT_POINTS)
    return count_points (self, home, unit, NULL);
  return counts_as (self, home, unit, rule->of, rule->others)
         && !(rule->counts == rule->of && rule->which != NULL
              && counts_as (self, home, unit, rule->of, rule->which));
}

static void
add_allowance (LvModel *self, const LvCounter *counter)
{
  const LvAllowance *rule = counter->allowance;
  const LvPack *pack = self->origin->pack;
  int leeway = get_leeway (self, LV_TAG_ALLOWANCE, rule->entry.id, NULL);

  if (rule->of == LV_COUNT_POINTS && !lv_pack_holds (pack, pack->organisation->spent_if))
    {
      add_limit (self, LV_NO_MIN, counter->allowed + leeway, count_limited, rule);
      return;
    }

  int given = rule->per * leeway
              + (lv_pack_holds (pack, pack->organisation->round_up_if) ? rule->per - 1 : 0)
              + (rule->of == LV_COUNT_POINTS ? self->origin->commander_points.value : 0);
  guint row = lv_program_add_row (self->program, LV_NO_MIN, given);

  add_up (self, row, rule->per, count_limited, rule);
  add_up (self, row, -1, count_earning, rule);
}

static void
add_division_caps (LvModel *self)
{
  g_autoptr (GHashTable) done = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < self->homes->len; i++)
    {
      const LvListedDivision *listed = ((const LvHome *) self->homes->pdata[i])->listed;
      const LvSubject *is = &listed->report->is;
      const char *ally = is->allied ? listed->army : NULL;

      if (is->division != NULL && is->division->max != LV_UNLIMITED
          && g_hash_table_add (done, (gpointer) is->division))
        add_limit (self, LV_NO_MIN,
                   is->division->max
                       + get_leeway (self, LV_TAG_TOO_MANY_DIVISIONS, is->division->entry.id, ally),
                   count_divisions, is->division);
      if (is->allied && is->army != NULL && g_hash_table_add (done, (gpointer) is->army))
        add_limit (self, LV_NO_MIN,
                   MIN (lv_terms_get_ally_max (self->origin->terms, self->origin->pack,
                                               self->origin->army, is->army, NULL),
                        LV_MAX_DIVISIONS)
                       + get_leeway (self, LV_TAG_TOO_MANY_DIVISIONS, NULL, ally),
                   count_divisions, is->army);
    }
}

void
lv_model_add_rules (LvModel *self)
{
  const LvReport *report = self->strict;

  for (guint i = 0; i < self->homes->len; i++)
    {
      const LvHome *home = self->homes->pdata[i];

      for (guint slot = 0; slot < home->listed->report->n_slots; slot++)
        add_slot (self, home, (int) slot);
      add_strength (self, home);
      if (home->earning)
        add_earning (self, home, home->column);
    }
  for (guint i = 0; self->bonus_rule != NULL && i < report->roster->n_divisions; i++)
    add_bonus (self, i);

  add_up (self, self->points, 1, count_points, NULL);
  if (report->limit > 0 && get_leeway (self, LV_TAG_OVER_LIMIT, NULL, NULL) == 0)
    lv_program_bound_row (self->program, self->points, LV_NO_MIN,
                          report->limit - report->commander_points.value);

  add_limit (self,
             report->pack->organisation->min_divisions
                 - get_leeway (self, LV_TAG_NO_DIVISIONS, NULL, NULL),
             LV_MAX_DIVISIONS, count_divisions, NULL);
  add_limit (self, LV_NO_MIN, LV_MAX_UNITS, count_units, NULL);
  add_division_caps (self);

  for (guint i = 0; i < report->n_counters; i++)
    if (report->counters[i].allowance != NULL)
      add_allowance (self, &report->counters[i]);

  /* A ban is a fault of the unit or Division itself, which the catalogue knows. */
  for (guint i = 0; report->terms != NULL && i < report->terms->n_caps; i++)
    {
      const LvCap *cap = &report->terms->caps[i];
      int bound = lv_cap_get_bound (cap, report);

      if (lv_cap_is_minimum (cap))
        add_limit (self, bound - get_leeway (self, LV_TAG_UNDER_EVENT_MINIMUM, cap->id, NULL),
                   LV_NO_MAX, count_capped, cap);
      else if (cap->max > 0)
        add_limit (self, LV_NO_MIN, bound + get_leeway (self, LV_TAG_OVER_EVENT_CAP, cap->id, NULL),
                   count_capped, cap);
    }
}
