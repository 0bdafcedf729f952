/* Turns a solution back into a list. */

#include "core/solve/lv-model.h"

#include "core/collection/lv-packing.h"
#include "core/engine/rules/lv-check.h"

/* A unit, and what the solution makes of it. */
typedef struct
{
  const LvVariable *variable;
  const LvUnit *was; /* NULL if it is new */
  guint position;    /* in the Division that it was in */
} Posting;

typedef struct
{
  LvModel *model;
  GArray *postings;
  GPtrArray *divisions; /* LvDivision */
  char *seed;
  guint n_ids;
} Reader;

static int
get_count (const LvModel *model, const LvVariable *variable)
{
  return lv_program_get_column (model->program, variable->column);
}

static int
compare_harm (gconstpointer a, gconstpointer b)
{
  return (*(const LvVariable *const *) a)->harm - (*(const LvVariable *const *) b)->harm;
}

/* The later a unit stands in its lot, the newer it is likely to be, and the more it has to bear. */
static void
share_out (Reader *self, const GPtrArray *used, const LvLot *lot)
{
  const LvDivision *division = self->model->origin->roster->divisions[lot->division];
  guint next = 0;

  for (guint i = 0; i < used->len; i++)
    {
      const LvVariable *variable = used->pdata[i];

      for (int n = variable->lot == lot ? get_count (self->model, variable) : 0; n > 0; n--)
        {
          guint position = g_array_index (lot->units, guint, next++);
          Posting posting = { variable, division->units[position], position };

          g_array_append_val (self->postings, posting);
        }
    }
}

static void
receive (Reader *self, const LvVariable *arrive)
{
  for (guint i = 0; i < self->postings->len; i++)
    {
      Posting *posting = &g_array_index (self->postings, Posting, i);
      const LvVariable *leave = posting->variable;

      if (leave->role == LV_ROLE_LEAVE && leave->kind == arrive->kind
          && self->model->origin->divisions[leave->lot->division].is.army
                 == arrive->home->listed->report->is.army)
        {
          posting->variable = arrive;
          return;
        }
    }
}

static void
post_units (Reader *self)
{
  const LvModel *model = self->model;
  g_autoptr (GPtrArray) used = g_ptr_array_new ();
  GString *seed = g_string_new (model->origin->roster->id);

  for (guint i = 0; i < model->variables->len; i++)
    {
      LvVariable *variable = lv_model_get_variable (model, i);

      if (get_count (model, variable) == 0)
        continue;
      g_ptr_array_add (used, variable);
      g_string_append_printf (seed, " %u:%d", i, get_count (model, variable));
    }
  self->seed = g_string_free (seed, FALSE);

  g_ptr_array_sort (used, compare_harm);
  for (guint i = 0; i < model->lots->len; i++)
    share_out (self, used, model->lots->pdata[i]);

  for (guint i = 0; i < used->len; i++)
    {
      const LvVariable *variable = used->pdata[i];

      for (int n = get_count (model, variable); n > 0; n--)
        if (variable->role == LV_ROLE_ARRIVE)
          receive (self, variable);
        else if (variable->role == LV_ROLE_ADD)
          g_array_append_vals (self->postings, &(Posting){ variable }, 1);
    }
}

static LvUnit *
make_unit (Reader *self, const Posting *posting)
{
  const LvUnit *kind = posting->variable->kind;

  if (posting->was != NULL && lv_units_are_alike (posting->was, kind))
    return lv_unit_ref (posting->was);

  g_autofree char *id = posting->was == NULL ? lv_id_new_seeded (self->model->origin->roster,
                                                                 self->seed, &self->n_ids)
                                             : NULL;
  LvUnit draft = posting->was != NULL ? *posting->was : (LvUnit){ .id = id };

  draft.type = kind->type;
  draft.grade = kind->grade;
  draft.size = kind->size;
  draft.upgrades = kind->upgrades;
  return lv_unit_new (&draft);
}

static int
compare_positions (gconstpointer a, gconstpointer b)
{
  return (int) (*(const Posting *const *) a)->position
         - (int) (*(const Posting *const *) b)->position;
}

/* Units that stay keep their order. Each other one goes after those of its slot and earlier ones.
 */
static GPtrArray *
arrange (const GPtrArray *postings)
{
  GPtrArray *arranged = g_ptr_array_new ();

  for (guint i = 0; i < postings->len; i++)
    if (((const Posting *) postings->pdata[i])->variable->role == LV_ROLE_STAY)
      g_ptr_array_add (arranged, postings->pdata[i]);
  g_ptr_array_sort (arranged, compare_positions);

  for (guint i = 0; i < postings->len; i++)
    {
      const LvVariable *variable = ((const Posting *) postings->pdata[i])->variable;
      guint at = arranged->len;

      if (variable->role == LV_ROLE_STAY)
        continue;
      while (at > 0 && ((const Posting *) arranged->pdata[at - 1])->variable->slot > variable->slot)
        at--;
      g_ptr_array_insert (arranged, (int) at, postings->pdata[i]);
    }
  return arranged;
}

static void
add_division (Reader *self, const LvHome *home, const GPtrArray *postings)
{
  const LvRoster *roster = self->model->origin->roster;
  const LvDivision *was = home->division != LV_NOWHERE ? roster->divisions[home->division] : NULL;
  g_autofree char *id = was == NULL ? lv_id_new_seeded (roster, self->seed, &self->n_ids) : NULL;
  g_autoptr (GPtrArray) arranged = arrange (postings);
  g_autoptr (GPtrArray) units = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_unit_unref);
  LvDivision draft = was != NULL ? *was : (LvDivision){ .id = id };

  for (guint i = 0; i < arranged->len; i++)
    g_ptr_array_add (units, make_unit (self, arranged->pdata[i]));
  if (!home->as_is)
    {
      draft.type = home->listed->report->division->type;
      draft.army = home->listed->report->division->army;
    }
  draft.units = (LvUnit *const *) units->pdata;
  draft.n_units = units->len;
  g_ptr_array_add (self->divisions, was != NULL && lv_division_equal (was, &draft)
                                        ? lv_division_ref (was)
                                        : lv_division_new (&draft));
}

/* Units that a Division needs some of are dealt first, so that each gets its share of them. */
static int
get_turn (const LvModel *model, const LvVariable *variable)
{
  const LvUnitReport *unit = variable->unit->report;
  int need = variable->home->earning && lv_model_earns_bonus (model, unit) ? 0
             : unit->counts                                                ? 1
                                                                           : 2;

  return need * LV_MAX_SLOTS + variable->slot;
}

static int
compare_turns (gconstpointer a, gconstpointer b, gpointer model)
{
  return get_turn (model, (*(const Posting *const *) a)->variable)
         - get_turn (model, (*(const Posting *const *) b)->variable);
}

/* Lower for the Division that has fewest in @slot, and then fewest in all. */
static guint
rate_hand (const GPtrArray *hand, int slot)
{
  guint rating = hand->len;

  for (guint i = 0; i < hand->len; i++)
    rating += ((const Posting *) hand->pdata[i])->variable->slot == slot ? LV_MAX_UNITS : 0;
  return rating;
}

/* Deals the home's units evenly, so each Division is within the bounds that all are together. */
static void
add_divisions (Reader *self, const LvHome *home, guint count)
{
  g_autoptr (GPtrArray) postings = g_ptr_array_new ();
  g_autoptr (GPtrArray) hands = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);

  for (guint i = 0; i < self->postings->len; i++)
    if (g_array_index (self->postings, Posting, i).variable->home == home)
      g_ptr_array_add (postings, &g_array_index (self->postings, Posting, i));
  g_ptr_array_sort_with_data (postings, compare_turns, self->model);

  while (hands->len < count)
    g_ptr_array_add (hands, g_ptr_array_new ());
  for (guint i = 0; i < postings->len; i++)
    {
      int slot = ((const Posting *) postings->pdata[i])->variable->slot;
      GPtrArray *best = hands->pdata[0];

      for (guint j = 1; j < count; j++)
        if (rate_hand (hands->pdata[j], slot) < rate_hand (best, slot))
          best = hands->pdata[j];
      g_ptr_array_add (best, postings->pdata[i]);
    }
  for (guint i = 0; i < count; i++)
    add_division (self, home, hands->pdata[i]);
}

static LvRoster *
make_roster (LvModel *model)
{
  const LvRoster *origin = model->origin->roster;
  g_autoptr (GArray) postings = g_array_new (FALSE, FALSE, sizeof (Posting));
  g_autoptr (GPtrArray) divisions =
      g_ptr_array_new_with_free_func ((GDestroyNotify) lv_division_unref);
  g_autoptr (LvRoster) remaining = lv_roster_ref (origin);
  Reader reader = { model, postings, divisions };

  post_units (&reader);
  for (guint i = 0; i < model->homes->len; i++)
    {
      const LvHome *home = model->homes->pdata[i];
      int count = lv_program_get_column (model->program, home->column);

      if (count > 0)
        add_divisions (&reader, home, count);
    }
  g_free (reader.seed);

  /* Removing a Division takes it out of the reserve plans too. */
  for (guint i = model->variables->len; i-- > 0;)
    {
      const LvVariable *variable = lv_model_get_variable (model, i);

      if (variable->role == LV_ROLE_DISBAND && get_count (model, variable) > 0)
        {
          g_autoptr (LvRoster) larger = g_steal_pointer (&remaining);

          remaining = lv_roster_remove_division (larger, variable->move.division);
        }
    }

  LvRoster draft = *remaining;
  draft.divisions = (LvDivision *const *) divisions->pdata;
  draft.n_divisions = divisions->len;
  return lv_roster_new (&draft);
}

/* @report with each new unit named after the regiment that is packed for it. */
static LvReport *
name_new_units (const LvModel *model, const LvReport *report)
{
  g_autoptr (LvPacking) packing = lv_packing_new (model->collection, report);
  g_autoptr (LvRoster) roster = lv_roster_ref (report->roster);

  for (guint i = 0; i < packing->n_units; i++)
    {
      const LvPackedUnit *packed = &packing->units[i];
      LvUnit draft = *packed->unit->unit;
      LvPlace place;

      if (packed->holding == NULL || packed->holding->name == NULL
          || lv_roster_find_unit (model->origin->roster, draft.id, &place))
        continue;
      draft.name = packed->holding->name;

      g_autoptr (LvUnit) unit = lv_unit_new (&draft);
      g_autoptr (LvRoster) before = g_steal_pointer (&roster);
      roster = lv_roster_replace_unit (before, packed->place, unit);
    }
  return lv_check_again (report, roster);
}

LvReport *
lv_model_read (LvModel *self)
{
  g_autoptr (LvRoster) roster = make_roster (self);
  g_autoptr (LvReport) report = lv_check_again (self->strict, roster);

  if (!lv_goal_is_met (self->goal, report))
    return NULL;
  return self->collection != NULL ? name_new_units (self, report) : g_steal_pointer (&report);
}
