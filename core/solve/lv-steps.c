#include "core/solve/lv-steps.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/battle/lv-plan.h"
#include "core/engine/model/lv-edit.h"
#include "core/engine/rules/lv-labels.h"
#include "core/engine/rules/lv-prices.h"
#include "core/solve/lv-move.h"

typedef enum
{
  VERB_ADD,
  VERB_ADD_TO,
  VERB_ADD_WITH,
  VERB_REMOVE,
  VERB_CHANGE,
  VERB_GIVE,
  VERB_TAKE,
  VERB_MOVE,
  VERB_MERGE,
  VERB_HOLD_BACK,
  VERB_DEPLOY,
} Verb;

/* One thing done, to @count units that go by the same words. */
typedef struct
{
  Verb verb;
  char *subject;
  char *object; /* or NULL */
  int count;
  int points;
  GArray *moves;
} Deed;

typedef struct
{
  const LvReport *before;
  const LvReport *after;
  int here;
  GHashTable *old_places; /* a unit's id to its LvPlace */
  GHashTable *new_places;
  GArray *deeds;
  LvStanding standing; /* of the prices involved */
} Comparison;

static void
deed_clear (gpointer data)
{
  Deed *deed = data;

  g_free (deed->subject);
  g_free (deed->object);
  g_clear_pointer (&deed->moves, g_array_unref);
}

static GArray *
deeds_new (void)
{
  GArray *deeds = g_array_new (FALSE, FALSE, sizeof (Deed));

  g_array_set_clear_func (deeds, deed_clear);
  return deeds;
}

static gboolean
deeds_are_alike (const Deed *a, const Deed *b)
{
  return a->verb == b->verb && g_strcmp0 (a->object, b->object) == 0;
}

/* Takes @subject and @object. */
static void
record (GArray *deeds, Verb verb, LvMove move, char *subject, char *object, int points)
{
  Deed deed = { verb, subject, object, 1, points };

  for (guint i = 0; i < deeds->len; i++)
    {
      Deed *earlier = &g_array_index (deeds, Deed, i);

      if (deeds_are_alike (earlier, &deed) && g_str_equal (earlier->subject, subject))
        {
          earlier->count++;
          earlier->points += points;
          g_array_append_val (earlier->moves, move);
          deed_clear (&deed);
          return;
        }
    }
  deed.moves = g_array_append_val (g_array_new (FALSE, FALSE, sizeof (LvMove)), move);
  g_array_append_val (deeds, deed);
}

static char *
phrase (Verb verb, const char *subject, const char *object)
{
  switch (verb)
    {
    case VERB_ADD:
      /* Translators: this and the next few are repairs. %s is one or more units or Divisions. */
      return g_strdup_printf (C_ ("repair", "Add %s"), subject);
    case VERB_ADD_TO:
      /* Translators: units, then a Division. */
      return g_strdup_printf (C_ ("repair", "Add %s to %s"), subject, object);
    case VERB_ADD_WITH:
      /* Translators: a type of Division, then its units. */
      return g_strdup_printf (C_ ("repair", "Add %s with %s"), subject, object);
    case VERB_REMOVE:
      return g_strdup_printf (C_ ("repair", "Remove %s"), subject);
    case VERB_CHANGE:
      /* Translators: a unit or Division, then a grade, size or type. */
      return g_strdup_printf (C_ ("repair", "Change %s to %s"), subject, object);
    case VERB_GIVE:
      /* Translators: an upgrade, then a unit. */
      return g_strdup_printf (C_ ("repair", "Give %s to %s"), object, subject);
    case VERB_TAKE:
      /* Translators: an upgrade, then a unit. */
      return g_strdup_printf (C_ ("repair", "Take %s from %s"), object, subject);
    case VERB_MOVE:
      /* Translators: units, then a Division. */
      return g_strdup_printf (C_ ("repair", "Move %s to %s"), subject, object);
    case VERB_MERGE:
      /* Translators: two Divisions. */
      return g_strdup_printf (C_ ("repair", "Merge %s into %s"), subject, object);
    case VERB_HOLD_BACK:
      /* Translators: this and the next are about Divisions in a reserve plan. */
      return g_strdup_printf (C_ ("repair", "Hold back %s"), subject);
    case VERB_DEPLOY:
      return g_strdup_printf (C_ ("repair", "Put %s on the table"), subject);
    }
  g_return_val_if_reached (NULL);
}

static char *
dup_subject (const Deed *deed)
{
  if (deed->count == 1)
    return g_strdup (deed->subject);
  /* Translators: “2 × Regular Line Infantry” */
  return g_strdup_printf (_ ("%d × %s"), deed->count, deed->subject);
}

/* "A, B and C": the subjects of all of @deeds that are like @model. */
static char *
dup_subjects (const GArray *deeds, const Deed *model)
{
  g_autoptr (GPtrArray) subjects = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < deeds->len; i++)
    if (deeds_are_alike (&g_array_index (deeds, Deed, i), model))
      g_ptr_array_add (subjects, dup_subject (&g_array_index (deeds, Deed, i)));
  g_ptr_array_add (subjects, NULL);
  return lv_text_join_and ((const char *const *) subjects->pdata);
}

static char *
dup_sentence (const GArray *deeds)
{
  GString *sentence = g_string_new (NULL);

  for (guint i = 0; i < deeds->len; i++)
    {
      const Deed *deed = &g_array_index (deeds, Deed, i);
      guint first = 0;

      while (!deeds_are_alike (&g_array_index (deeds, Deed, first), deed))
        first++;
      if (first < i)
        continue;

      g_autofree char *subjects = dup_subjects (deeds, deed);
      g_autofree char *text = phrase (deed->verb, subjects, deed->object);
      g_string_append_printf (sentence, "%s%s", i > 0 ? ". " : "", text);
    }
  return g_string_free (sentence, FALSE);
}

static GHashTable *
map_places (const LvRoster *roster)
{
  GHashTable *places = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);

  for (guint d = 0; d < roster->n_divisions; d++)
    for (guint u = 0; u < roster->divisions[d]->n_units; u++)
      {
        LvPlace place = { d, u };

        g_hash_table_insert (places, (gpointer) roster->divisions[d]->units[u]->id,
                             g_memdup2 (&place, sizeof place));
      }
  return places;
}

static LvMove
move_of_unit (LvMoveKinds kinds, LvPlace place)
{
  return (LvMove){ kinds, (int) place.division, (int) place.unit };
}

static int
count_price (Comparison *self, LvFigure price)
{
  self->standing = lv_standing_weakest (self->standing, price.standing);
  return price.value;
}

static gboolean
goes_without_saying (const Comparison *self, guint old_division)
{
  return (int) old_division == self->here || self->before->roster->n_divisions == 1;
}

static char *
dup_old_unit (const Comparison *self, LvPlace place)
{
  const LvUnitReport *unit = &self->before->divisions[place.division].units[place.unit];
  g_autofree char *name = lv_label_dup_unit (self->before, unit);

  if (unit->unit->name != NULL || goes_without_saying (self, place.division))
    return g_steal_pointer (&name);

  g_autofree char *division = lv_label_dup_division (self->before, place.division);
  /* Translators: a unit that has no name, and its Division. */
  return g_strdup_printf (C_ ("unit in Division", "%s in %s"), name, division);
}

static int
find_old_division (const Comparison *self, guint new_division)
{
  return lv_roster_find_division (self->before->roster,
                                  self->after->roster->divisions[new_division]->id);
}

/* A Division of the new list, by the words that the player knows it by. */
static char *
dup_destination (const Comparison *self, guint new_division)
{
  int old = find_old_division (self, new_division);

  if (old >= 0)
    return lv_label_dup_division (self->before, old);
  /* Translators: %s is a type of Division, to which a repair moves a unit. */
  return g_strdup_printf (_ ("the new %s"), lv_label_get_division_type (self->after, new_division));
}

/* The points of the upgrades that @a has more of than @b, each of which is recorded with @verb. */
static int
compare_upgrades (Comparison *self, LvPlace place, Verb verb, const LvUnit *a, const LvUnit *b)
{
  const LvPack *pack = self->before->pack;
  const LvArmy *army = self->before->divisions[place.division].is.army;
  int total = 0;

  for (const char *const *id = a->upgrades; *id != NULL; id++)
    {
      const LvUpgrade *upgrade = lv_entries_find (pack->upgrades, *id);
      int points = 0;

      if (lv_count_id (id, *id) <= lv_count_id (b->upgrades, *id))
        continue;
      if (upgrade != NULL && army != NULL)
        points = count_price (self, lv_price_item (pack, army->entry.id, upgrade->prices))
                 * (verb == VERB_GIVE ? 1 : -1);
      record (self->deeds, verb,
              move_of_unit (verb == VERB_GIVE ? LV_MOVE_TAKE_UPGRADE : LV_MOVE_DROP_UPGRADE, place),
              dup_old_unit (self, place),
              g_strdup (upgrade != NULL ? lv_pack_name (pack, upgrade) : *id), points);
      total += points;
    }
  return total;
}

static void
compare_unit (Comparison *self, LvPlace place, const LvUnitReport *is)
{
  const LvUnitReport *was = &self->before->divisions[place.division].units[place.unit];

  if (lv_unit_equal (was->unit, is->unit))
    return;

  gboolean regraded = !g_str_equal (was->unit->grade, is->unit->grade);
  gboolean resized = !g_str_equal (was->unit->size, is->unit->size);
  int points = count_price (self, is->points) - count_price (self, was->points);

  points -= compare_upgrades (self, place, VERB_TAKE, was->unit, is->unit);
  points -= compare_upgrades (self, place, VERB_GIVE, is->unit, was->unit);
  if (!g_str_equal (was->unit->type, is->unit->type))
    record (self->deeds, VERB_CHANGE, move_of_unit (LV_MOVE_RESPELL, place),
            dup_old_unit (self, place), lv_label_dup_unit_kind (self->after, is), points);
  else if (regraded || resized)
    {
      const char *qualities[] = { lv_label_get_grade (self->after, is),
                                  resized ? lv_label_get_size (self->after, is) : NULL, NULL };

      record (
          self->deeds, VERB_CHANGE,
          move_of_unit ((regraded ? LV_MOVE_REGRADE : 0) | (resized ? LV_MOVE_RESIZE : 0), place),
          dup_old_unit (self, place), lv_text_join_and (qualities + (regraded ? 0 : 1)), points);
    }
}

static const LvPlace *
find_new_place (const Comparison *self, guint old_division, guint unit)
{
  return g_hash_table_lookup (self->new_places,
                              self->before->roster->divisions[old_division]->units[unit]->id);
}

/* The Division of the new list that all the units of @old_division are in, or LV_NOWHERE. */
static int
find_heir (const Comparison *self, guint old_division)
{
  int heir = LV_NOWHERE;

  for (guint i = 0; i < self->before->roster->divisions[old_division]->n_units; i++)
    {
      const LvPlace *place = find_new_place (self, old_division, i);

      if (place == NULL || (i > 0 && (int) place->division != heir))
        return LV_NOWHERE;
      heir = (int) place->division;
    }
  return heir;
}

static void
compare_old_division (Comparison *self, guint index)
{
  const LvDivisionReport *was = &self->before->divisions[index];
  int now = lv_roster_find_division (self->after->roster, was->division->id);
  int home = now >= 0 ? now : find_heir (self, index);
  int lost = 0;

  if (now >= 0 && was->is.division != self->after->divisions[now].is.division)
    record (self->deeds, VERB_CHANGE,
            (LvMove){ LV_MOVE_CONVERT_DIVISION, (int) index, LV_NOWHERE,
                      .division_type = self->after->divisions[now].is.division },
            lv_label_dup_division (self->before, index),
            g_strdup (lv_label_get_division_type (self->after, now)), 0);

  for (guint i = 0; i < was->division->n_units; i++)
    {
      const LvPlace *to = find_new_place (self, index, i);
      LvPlace from = { index, i };

      if (to == NULL && now < 0)
        lost += count_price (self, was->units[i].points);
      else if (to == NULL)
        record (self->deeds, VERB_REMOVE, move_of_unit (LV_MOVE_REMOVE_UNIT, from),
                dup_old_unit (self, from), NULL, -count_price (self, was->units[i].points));
      else
        {
          if ((int) to->division != home)
            record (self->deeds, VERB_MOVE, move_of_unit (LV_MOVE_TRANSFER, from),
                    dup_old_unit (self, from), dup_destination (self, to->division), 0);
          compare_unit (self, from, &self->after->divisions[to->division].units[to->unit]);
        }
    }

  if (now < 0)
    record (self->deeds, home >= 0 ? VERB_MERGE : VERB_REMOVE,
            (LvMove){ LV_MOVE_REMOVE_DIVISION, (int) index, LV_NOWHERE },
            lv_label_dup_division (self->before, index),
            home >= 0 ? dup_destination (self, home) : NULL,
            -lost - count_price (self, was->general_points));
}

static char *
dup_new_unit (const Comparison *self, const LvUnitReport *unit)
{
  g_autofree char *kind = lv_label_dup_unit_kind (self->after, unit);
  g_autofree char *name = lv_label_dup_unit (self->after, unit);

  if (unit->unit->name == NULL)
    return g_steal_pointer (&kind);
  /* Translators: a regiment’s name, and the kind of unit that a repair fields it as. */
  return g_strdup_printf (C_ ("repair", "%s as %s"), name, kind);
}

/* Records the new units of a Division of the new list in @deeds. Returns their points. */
static int
record_new_units (Comparison *self, GArray *deeds, guint index, const char *destination)
{
  const LvDivisionReport *division = &self->after->divisions[index];
  int total = 0;

  for (guint i = 0; i < division->division->n_units; i++)
    {
      const LvUnitReport *unit = &division->units[i];

      if (g_hash_table_contains (self->old_places, unit->unit->id))
        continue;
      record (deeds, destination != NULL ? VERB_ADD_TO : VERB_ADD,
              (LvMove){ LV_MOVE_ADD_UNIT, find_old_division (self, index), LV_NOWHERE,
                        unit->is.type, unit->is.grade },
              dup_new_unit (self, unit), g_strdup (destination), count_price (self, unit->points));
      total += unit->points.value;
    }
  return total;
}

static void
record_new_division (Comparison *self, guint index)
{
  const LvDivisionReport *division = &self->after->divisions[index];
  const char *type = lv_label_get_division_type (self->after, index);
  g_autoptr (GArray) units = deeds_new ();
  int points =
      count_price (self, division->general_points) + record_new_units (self, units, index, NULL);
  char *subject =
      division->is.allied && division->is.army != NULL
          ? g_strdup_printf ("%s (%s)", type, lv_pack_name (self->after->pack, division->is.army))
          : g_strdup (type);

  LvMove move = { LV_MOVE_ADD_DIVISION, LV_NOWHERE, LV_NOWHERE,
                  .division_type = division->is.division };

  if (units->len == 0)
    record (self->deeds, VERB_ADD, move, subject, NULL, points);
  else
    record (self->deeds, VERB_ADD_WITH, move, subject,
            dup_subjects (units, &g_array_index (units, Deed, 0)), points);
}

static void
compare (Comparison *self)
{
  g_autoptr (GHashTable) old_places = map_places (self->before->roster);
  g_autoptr (GHashTable) new_places = map_places (self->after->roster);

  self->old_places = old_places;
  self->new_places = new_places;
  for (guint i = 0; i < self->after->roster->n_divisions; i++)
    {
      int old = find_old_division (self, i);

      if (old < 0)
        record_new_division (self, i);
      else if (self->after->roster->divisions[i] != self->before->roster->divisions[old])
        {
          g_autofree char *destination =
              goes_without_saying (self, old) ? NULL : dup_destination (self, i);

          record_new_units (self, self->deeds, i, destination);
        }
    }
  for (guint i = 0; i < self->before->roster->n_divisions; i++)
    compare_old_division (self, i);
}

static void
step_free (gpointer data)
{
  LvStep *step = data;

  g_free (step->text);
  g_array_unref (step->moves);
  g_free (step);
}

static LvRepair *
describe (const Comparison *comparison)
{
  const GArray *deeds = comparison->deeds;
  LvRepair *self = g_new0 (LvRepair, 1);

  self->sentence = dup_sentence (deeds);
  self->points = (LvFigure){ comparison->after->points.value - comparison->before->points.value,
                             comparison->standing };
  self->roster = lv_roster_ref (comparison->after->roster);
  self->steps = g_ptr_array_new_with_free_func (step_free);
  for (guint i = 0; i < deeds->len; i++)
    {
      const Deed *deed = &g_array_index (deeds, Deed, i);
      g_autofree char *subject = dup_subject (deed);
      LvStep *step = g_new0 (LvStep, 1);

      step->text = phrase (deed->verb, subject, deed->object);
      step->points = deed->points;
      step->moves = g_array_ref (deed->moves);
      g_ptr_array_add (self->steps, step);
    }
  return self;
}

LvRepair *
lv_repair_new (const LvReport *before, const LvReport *after, int here)
{
  g_autoptr (GArray) deeds = deeds_new ();
  Comparison comparison = { before, after, here, .deeds = deeds,
                            .standing = LV_STANDING_PUBLISHED };

  if (before != after)
    compare (&comparison);
  return describe (&comparison);
}

LvRepair *
lv_repair_new_for_plan (const LvReport *before, const LvReport *after, const char *battle)
{
  g_autoptr (GArray) deeds = deeds_new ();

  for (guint i = 0; i < before->roster->n_divisions; i++)
    {
      const LvDivision *division = before->roster->divisions[i];
      LvPost post = lv_plan_get_post (lv_roster_get_plan (after->roster, battle), division);

      if (post != lv_plan_get_post (lv_roster_get_plan (before->roster, battle), division))
        record (deeds, post == LV_POST_TABLE ? VERB_DEPLOY : VERB_HOLD_BACK, LV_MOVE (0),
                lv_label_dup_division (before, i), NULL, 0);
    }
  return describe (
      &(Comparison){ before, after, .deeds = deeds, .standing = LV_STANDING_PUBLISHED });
}
