#include "core/engine/model/lv-matching.h"

typedef struct Member Member;

struct Member
{
  const LvUnit *unit;
  LvPlace place;
  Member *partner;
};

typedef struct
{
  const LvRoster *roster;
  int *divisions; /* each one's partner, or -1 */
  guint *starts;  /* where each Division's units begin in `members` */
  Member *members;
  guint n_members;
} Side;

struct LvMatching
{
  Side before;
  Side after;
  gboolean related; /* ids can be trusted; those of lists typed apart may be mere positions */
};

static gboolean
same (const char *a, const char *b)
{
  return g_strcmp0 (a, b) == 0;
}

static gboolean
same_and_given (const char *a, const char *b)
{
  return a != NULL && same (a, b);
}

static gboolean
same_choices (const LvUnit *a, const LvUnit *b)
{
  return same (a->type, b->type) && same (a->grade, b->grade) && same (a->size, b->size)
         && g_strv_equal (a->upgrades, b->upgrades);
}

/* Tests of two units, from the surest down. */

typedef gboolean (*Likeness) (const LvUnit *a, const LvUnit *b);

static gboolean
same_id (const LvUnit *a, const LvUnit *b)
{
  return same_and_given (a->id, b->id);
}

static gboolean
identical (const LvUnit *a, const LvUnit *b)
{
  return same_choices (a, b) && same (a->name, b->name);
}

static gboolean
namesakes (const LvUnit *a, const LvUnit *b)
{
  return same_and_given (a->name, b->name);
}

static gboolean
same_type_and_size (const LvUnit *a, const LvUnit *b)
{
  return same (a->type, b->type) && same (a->size, b->size);
}

static gboolean
same_type (const LvUnit *a, const LvUnit *b)
{
  return same (a->type, b->type);
}

typedef enum
{
  ANYWHERE,
  IN_ONE_DIVISION,
} Reach;

static guint
match_units (LvMatching *self, Likeness alike, Reach reach)
{
  guint paired = 0;

  for (guint i = 0; i < self->before.n_members; i++)
    {
      Member *a = &self->before.members[i];

      for (guint j = 0; a->partner == NULL && j < self->after.n_members; j++)
        {
          Member *b = &self->after.members[j];

          if (b->partner != NULL
              || (reach == IN_ONE_DIVISION
                  && self->before.divisions[a->place.division] != (int) b->place.division))
            continue;
          if (self->related && a->unit->id != NULL && b->unit->id != NULL && alike != identical)
            continue;
          if (alike (a->unit, b->unit))
            {
              a->partner = b;
              b->partner = a;
              paired++;
            }
        }
    }
  return paired;
}

/* 0 for two Divisions that cannot be the same one. */
static int
score_divisions (const LvMatching *self, const LvDivision *a, const LvDivision *b)
{
  enum
  {
    BY_ID = 1000000,
    BY_NAME = 10000,
    BY_GENERAL = 5000,
    BY_UNIT = 2
  };
  g_autofree gboolean *taken = NULL;
  int score = same (a->id, b->id) ? 2 : 1;

  if (self->related)
    return same (a->id, b->id) ? BY_ID : 0;
  if (same_and_given (a->name, b->name))
    score += BY_NAME;
  else if (!same (a->type, b->type))
    return 0;
  if (same_and_given (a->general, b->general))
    score += BY_GENERAL;

  taken = g_new0 (gboolean, b->n_units);
  for (guint i = 0; i < a->n_units; i++)
    for (guint j = 0; j < b->n_units; j++)
      if (!taken[j]
          && (namesakes (a->units[i], b->units[j]) || identical (a->units[i], b->units[j])))
        {
          taken[j] = TRUE;
          score += BY_UNIT;
          break;
        }
  return score;
}

/* Takes the likest pair, again and again. */
static void
match_divisions (LvMatching *self)
{
  guint rows = self->before.roster->n_divisions;
  guint columns = self->after.roster->n_divisions;
  g_autofree int *scores = g_new (int, rows *columns);

  for (guint i = 0; i < rows * columns; i++)
    scores[i] = score_divisions (self, self->before.roster->divisions[i / columns],
                                 self->after.roster->divisions[i % columns]);

  for (;;)
    {
      int best = 0;
      guint at = 0;

      for (guint i = 0; i < rows * columns; i++)
        if (scores[i] > best && self->before.divisions[i / columns] < 0
            && self->after.divisions[i % columns] < 0)
          {
            best = scores[i];
            at = i;
          }
      if (best == 0)
        return;
      self->before.divisions[at / columns] = at % columns;
      self->after.divisions[at % columns] = at / columns;
    }
}

static void
side_init (Side *side, const LvRoster *roster)
{
  side->roster = roster;
  side->divisions = g_new (int, roster->n_divisions);
  side->starts = g_new (guint, roster->n_divisions);
  side->members = g_new (Member, lv_roster_count_units (roster));

  for (guint d = 0; d < roster->n_divisions; d++)
    {
      side->divisions[d] = -1;
      side->starts[d] = side->n_members;
      for (guint u = 0; u < roster->divisions[d]->n_units; u++)
        side->members[side->n_members++] = (Member){ roster->divisions[d]->units[u], { d, u } };
    }
}

static void
side_clear (Side *side)
{
  g_free (side->divisions);
  g_free (side->starts);
  g_free (side->members);
}

LvMatching *
lv_matching_new (const LvRoster *before, const LvRoster *after)
{
  LvMatching *self = g_new0 (LvMatching, 1);

  side_init (&self->before, before);
  side_init (&self->after, after);

  self->related = match_units (self, same_id, ANYWHERE) > 0;
  match_divisions (self);
  match_units (self, identical, IN_ONE_DIVISION);
  match_units (self, namesakes, IN_ONE_DIVISION);
  match_units (self, namesakes, ANYWHERE);
  match_units (self, same_choices, IN_ONE_DIVISION);
  match_units (self, same_type_and_size, IN_ONE_DIVISION);
  match_units (self, same_type, IN_ONE_DIVISION);
  return self;
}

void
lv_matching_free (LvMatching *self)
{
  side_clear (&self->before);
  side_clear (&self->after);
  g_free (self);
}

static const Side *
get_side (const LvMatching *self, LvSide side)
{
  return side == LV_SIDE_BEFORE ? &self->before : &self->after;
}

int
lv_matching_get_division (const LvMatching *self, LvSide side, guint division)
{
  return get_side (self, side)->divisions[division];
}

const LvPlace *
lv_matching_get_unit (const LvMatching *self, LvSide side, LvPlace place)
{
  const Side *own = get_side (self, side);
  const Member *partner = own->members[own->starts[place.division] + place.unit].partner;

  return partner != NULL ? &partner->place : NULL;
}

/* Adopting ids */

/* @ids with each Division's id in @from replaced by that of the one at its index in @to. */
static GStrv
translate_ids (const char *const *ids, const LvRoster *from, const GPtrArray *to)
{
  g_autoptr (GStrvBuilder) translated = g_strv_builder_new ();

  for (guint i = 0; ids[i] != NULL; i++)
    g_strv_builder_add (translated,
                        ((LvDivision *) to->pdata[lv_roster_find_division (from, ids[i])])->id);
  return g_strv_builder_end (translated);
}

static LvDivision *
adopt_division (const LvMatching *self, guint index, LvAdoption adoption)
{
  g_autoptr (GPtrArray) units = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_unit_unref);
  const LvRoster *model = self->before.roster;
  LvDivision draft = *self->after.roster->divisions[index];
  int partner = self->after.divisions[index];
  g_autofree char *fresh = lv_id_new ();

  for (guint u = 0; u < draft.n_units; u++)
    {
      const LvPlace *origin = lv_matching_get_unit (self, LV_SIDE_AFTER, (LvPlace){ index, u });
      LvUnit unit = *draft.units[u];

      if (origin != NULL && (unit.id == NULL || adoption == LV_ADOPT_ALL))
        unit.id = lv_roster_get_unit (model, *origin)->id;
      g_ptr_array_add (units, lv_unit_new (&unit));
    }

  if (adoption == LV_ADOPT_ALL)
    draft.id = partner >= 0 ? model->divisions[partner]->id : fresh;
  draft.units = (LvUnit *const *) units->pdata;
  return lv_division_new (&draft);
}

LvRoster *
lv_roster_adopt_ids (const LvRoster *roster, const LvRoster *model, LvAdoption adoption)
{
  g_autoptr (LvMatching) self = lv_matching_new (model, roster);
  g_autoptr (GPtrArray) divisions =
      g_ptr_array_new_with_free_func ((GDestroyNotify) lv_division_unref);
  g_autoptr (GPtrArray) plans = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_plan_unref);
  LvRoster draft = *roster;

  for (guint d = 0; d < roster->n_divisions; d++)
    g_ptr_array_add (divisions, adopt_division (self, d, adoption));

  for (guint p = 0; p < roster->n_plans; p++)
    {
      LvPlan plan = *roster->plans[p];
      g_auto (GStrv) held_back = translate_ids (plan.divisions, roster, divisions);
      g_auto (GStrv) flank = translate_ids (plan.flank, roster, divisions);

      plan.divisions = (const char *const *) held_back;
      plan.flank = (const char *const *) flank;
      g_ptr_array_add (plans, lv_plan_new (&plan));
    }

  draft.divisions = (LvDivision *const *) divisions->pdata;
  draft.plans = (LvPlan *const *) plans->pdata;
  return lv_roster_new (&draft);
}
