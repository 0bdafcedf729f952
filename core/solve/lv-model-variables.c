/* What may become of each Division and unit, and what may be added. */

#include "core/solve/lv-model.h"

#include "core/engine/base/lv-text.h"

#define MAX_VARIABLES 60000

/* Units of one army and kind that are between Divisions. */
typedef struct
{
  const char *army;
  const LvUnit *kind;
  guint row;
} Transit;

typedef struct
{
  LvModel *model;
  const LvModelOptions *options;
  const LvPack *pack;
  const LvReport *report;
  gboolean rearranges; /* units may move, and Divisions go or change type */
  GArray *transits;
} Builder;

static gboolean
is_full (const Builder *self)
{
  return self->model->variables->len > MAX_VARIABLES
         || g_cancellable_is_cancelled (self->options->cancellable);
}

static gboolean
is_declined (const Builder *self, const LvMove *move)
{
  const LvBounds *bounds = self->options->bounds;

  for (guint i = 0; bounds != NULL && i < bounds->n_declined; i++)
    if (lv_move_matches (move, &bounds->declined[i], self->report->roster))
      return TRUE;
  return FALSE;
}

/* Returns its column. @points is what it does to the total, as the player would see it. */
static guint
add_variable (Builder *self, LvVariable variable, int points)
{
  LvModel *model = self->model;
  LvColumnRank rank = variable.role <= LV_ROLE_DISBAND ? LV_RANK_LEADS : LV_RANK_USUAL;

  if (is_declined (self, &variable.move))
    variable.max = 0;
  variable.column = lv_program_add_column (model->program, variable.max, rank, points);
  lv_program_add (model->program, model->harm, variable.column, variable.harm);
  if (variable.unit != NULL)
    g_array_append_val (variable.home->members, model->variables->len);
  g_array_append_val (model->variables, variable);
  return variable.column;
}

/* A variable like @model for each slot that its unit may fill, each counted in @rows. */
static void
add_to_slots (Builder *self, LvVariable model, int points, const guint *rows, guint n_rows)
{
  LvSlotSet slots = model.unit->slots;

  for (model.slot = LV_NOWHERE; model.slot < LV_MAX_SLOTS; model.slot++)
    {
      if (model.slot == LV_NOWHERE ? slots != 0 : (slots >> model.slot & 1) == 0)
        continue;

      guint column = add_variable (self, model, points);
      for (guint i = 0; i < n_rows; i++)
        lv_program_add (self->model->program, rows[i], column, 1);
      if (model.role == LV_ROLE_STAY && model.harm == 0 && model.home->as_is)
        lv_program_start_with (self->model->program, rows[0], column);
    }
}

/* The errors that lie in one unit, or with LV_NOWHERE in the Division itself: those that may stay,
 * and in @untolerated the rest. */
static LvTagSet
find_faults (const Builder *self, guint division, int unit, LvTagSet *untolerated)
{
  LvTagSet tolerated = 0;

  *untolerated = 0;
  for (guint i = 0; self->report->divisions[division].faulty && i < self->report->findings->len;
       i++)
    {
      const LvFinding *finding = self->report->findings->pdata[i];

      if (finding->division == (int) division && finding->unit == unit
          && lv_tag_is_intrinsic (finding->tag))
        *(lv_goal_tolerates (self->model->goal, self->report, finding) ? &tolerated
                                                                       : untolerated) |=
            LV_TAG_BIT (finding->tag);
    }
  return tolerated & ~*untolerated;
}

/* What the pack does not know may be right under another, so only its own repair may touch it. */
static gboolean
division_is_frozen (const Builder *self, guint index)
{
  LvTagSet untolerated;

  return self->report->roster->divisions[index]->locked
         || (find_faults (self, index, LV_NOWHERE, &untolerated)
             & LV_TAG_BIT (LV_TAG_UNKNOWN_ENTRY));
}

/* Homes */

static guint
add_home (Builder *self, LvHome draft, LvMoveKinds kind, int max)
{
  LvHome *home = g_memdup2 (&draft, sizeof draft);
  const LvDivision *division =
      draft.division != LV_NOWHERE ? self->report->roster->divisions[draft.division] : NULL;
  LvVariable variable = {
    LV_ROLE_HOME,
    { kind, draft.division, LV_NOWHERE, .division_type = draft.listed->report->is.division },
    kind != 0 ? lv_harm_to_division (self->model->purpose, kind, division) : 0,
    home,
    .max = max,
  };

  home->members = g_array_new (FALSE, FALSE, sizeof (guint));
  home->column = add_variable (self, variable, 0);
  g_ptr_array_add (self->model->homes, home);
  return home->column;
}

/* A Division may become a type that has a slot for the type of each of its units. */
static gboolean
could_become (const Builder *self, const LvDivisionReport *division, const LvDivisionType *type)
{
  for (guint i = 0; i < division->division->n_units; i++)
    if (division->units[i].is.type == NULL
        || lv_slots_find (type, self->pack, division->units[i].is.type, NULL) == 0)
      return FALSE;
  return type != division->is.division;
}

static const LvListedDivision *
get_listed (const Builder *self, const LvArmy *army, const LvDivisionType *type)
{
  return lv_catalogue_get_division (
      self->model->catalogue, army != self->report->army ? army->entry.id : NULL, type->entry.id);
}

static void
add_old_homes (Builder *self, guint index)
{
  LvProgram *program = self->model->program;
  const LvDivisionReport *division = &self->report->divisions[index];
  const LvArmy *army = division->is.army != NULL ? division->is.army : self->report->army;
  const LvListedDivision *own = lv_catalogue_get_division (
      self->model->catalogue, division->is.allied ? division->division->army : NULL,
      division->division->type);
  guint row = lv_program_add_row (program, 1, 1);
  LvTagSet untolerated;

  if ((own->faults & ~find_faults (self, index, LV_NOWHERE, &untolerated)) == 0)
    {
      guint column = add_home (self, (LvHome){ own, (int) index, TRUE }, 0, 1);

      lv_program_add (program, row, column, 1);
      lv_program_start_with (program, row, column);
    }
  if (!self->rearranges || division_is_frozen (self, index))
    return;

  for (guint i = 0; i < army->divisions->len; i++)
    {
      const LvDivisionType *type = army->divisions->pdata[i];
      const LvListedDivision *other =
          could_become (self, division, type) ? get_listed (self, army, type) : NULL;

      if (other != NULL && other->faults == 0)
        lv_program_add (
            program, row,
            add_home (self, (LvHome){ other, (int) index }, LV_MOVE_CONVERT_DIVISION, 1), 1);
    }

  LvVariable disband = {
    LV_ROLE_DISBAND,
    { LV_MOVE_REMOVE_DIVISION, (int) index, LV_NOWHERE },
    lv_harm_to_division (self->model->purpose, LV_MOVE_REMOVE_DIVISION, division->division),
    .max = 1,
  };
  lv_program_add (program, row, add_variable (self, disband, 0), 1);
}

static void
add_new_homes (Builder *self, const LvArmy *army)
{
  const LvNumber *bonus = self->options->counts_bonus ? self->model->bonus_rule : NULL;

  for (guint i = 0; army != NULL && i < army->divisions->len; i++)
    {
      const LvDivisionType *type = army->divisions->pdata[i];
      const LvListedDivision *listed = get_listed (self, army, type);
      int max = MIN (type->max, LV_MAX_DIVISIONS);

      if (listed->faults != 0)
        continue;
      add_home (self, (LvHome){ listed, LV_NOWHERE }, LV_MOVE_ADD_DIVISION, max);
      if (bonus != NULL && lv_subject_matches (&listed->report->is, self->pack, bonus->divisions))
        add_home (self, (LvHome){ listed, LV_NOWHERE, .earning = TRUE }, LV_MOVE_ADD_DIVISION, max);
    }
}

/* @kind in @home, if it has no fault there. */
static const LvListedUnit *
find_sound (const Builder *self, const LvHome *home, const LvUnit *kind)
{
  const LvDivisionType *division = home->listed->report->is.division;
  const LvUnitType *type = lv_entries_find (self->pack->types, kind->type);

  if (division == NULL || type == NULL
      || lv_slots_find (division, self->pack, type,
                        lv_entries_find (self->pack->grades, kind->grade))
             == 0)
    return NULL;

  const LvListedUnit *unit = lv_catalogue_get_unit (self->model->catalogue, home->listed, kind);
  return unit->faults == 0 ? unit : NULL;
}

/* The list's units */

static const LvUnitReport *
get_first (const Builder *self, const LvLot *lot)
{
  return &self->report->divisions[lot->division].units[g_array_index (lot->units, guint, 0)];
}

/* Whether a move of this very unit was declined. */
static gboolean
is_singled_out (const Builder *self, guint division, guint unit)
{
  const LvBounds *bounds = self->options->bounds;

  for (guint i = 0; bounds != NULL && i < bounds->n_declined; i++)
    {
      LvMove same = bounds->declined[i];

      same.division = (int) division;
      same.unit = (int) unit;
      if (bounds->declined[i].unit != LV_NOWHERE
          && lv_move_matches (&same, &bounds->declined[i], self->report->roster))
        return TRUE;
    }
  return FALSE;
}

static gboolean
is_ordinary (const Builder *self, guint division, guint index)
{
  const LvUnitReport *unit = &self->report->divisions[division].units[index];

  return !unit->faulty && !unit->unit->locked && !is_singled_out (self, division, index);
}

static void
add_to_lot (Builder *self, guint first_lot, guint division, guint index)
{
  GPtrArray *lots = self->model->lots;
  const LvUnit *unit = self->report->roster->divisions[division]->units[index];
  const LvPacking *packing = self->model->packing;
  gboolean unowned = packing != NULL && lv_packing_lacks (packing, (LvPlace){ division, index });
  LvTagSet untolerated;

  for (guint i = first_lot; i < lots->len && is_ordinary (self, division, index); i++)
    {
      LvLot *lot = lots->pdata[i];
      const LvUnit *first = get_first (self, lot)->unit;

      if (lv_units_are_alike (first, unit) && lot->unowned == unowned
          && lv_harm_of_transfer (first) == lv_harm_of_transfer (unit)
          && is_ordinary (self, division, g_array_index (lot->units, guint, 0)))
        {
          g_array_append_val (lot->units, index);
          return;
        }
    }

  LvLot *lot = g_new0 (LvLot, 1);
  lot->division = division;
  lot->unowned = unowned;
  lot->units = g_array_append_val (g_array_new (FALSE, FALSE, sizeof (guint)), index);
  lot->tolerated = find_faults (self, division, (int) index, &untolerated);
  lot->frozen = unit->locked || division_is_frozen (self, division)
                || (lot->tolerated & LV_TAG_BIT (LV_TAG_UNKNOWN_ENTRY));
  g_ptr_array_add (lots, lot);
}

/* The unit's type, or the one that it is likely a misspelling of; or NULL. */
static const LvUnitType *
guess_type (const Builder *self, const LvUnitReport *unit)
{
  const GPtrArray *types = self->pack->types;

  if (unit->is.type != NULL)
    return unit->is.type;

  g_autofree const char **ids = g_new0 (const char *, types->len + 1);
  for (guint i = 0; i < types->len; i++)
    ids[i] = ((const LvEntry *) types->pdata[i])->id;
  return lv_entries_find (types, lv_text_find_nearest (unit->unit->type, ids));
}

static gboolean
is_no_worse (const Builder *self, const LvUnitReport *was, const LvUnitReport *is)
{
  return was->faulty || lv_units_are_alike (was->unit, is->unit)
         || (is->points.value > was->points.value && is->bases >= was->bases
             && lv_grade_get_rank (self->pack, is->is.grade)
                    >= lv_grade_get_rank (self->pack, was->is.grade)
             && !(lv_move_kinds_between (was->unit, is->unit) & LV_MOVE_DROP_UPGRADE));
}

/* A fault may stay only as it is: a wrong grade may not become another wrong one. */
static const LvListedUnit *
find_tolerable (const Builder *self, const LvLot *lot, const LvHome *home, const LvUnit *kind,
                LvMoveKinds kinds)
{
  LvTagSet tolerated = home->as_is ? lot->tolerated : 0;

  if (kinds & LV_MOVE_REGRADE)
    tolerated &= ~(LV_TAG_BIT (LV_TAG_GRADE_NOT_ALLOWED) | LV_TAG_BIT (LV_TAG_BANNED));
  if (kinds & LV_MOVE_RESIZE)
    tolerated &= ~LV_TAG_BIT (LV_TAG_SIZE_NOT_ALLOWED);
  if (tolerated == 0 && home->listed->report->is.division != NULL)
    return find_sound (self, home, kind);

  const LvListedUnit *unit = lv_catalogue_get_unit (self->model->catalogue, home->listed, kind);
  return (unit->faults & ~tolerated) == 0 ? unit : NULL;
}

static LvVariable
draft_for_lot (const Builder *self, const LvLot *lot, LvRole role, const LvUnit *kind)
{
  const LvUnitReport *was = get_first (self, lot);

  return (LvVariable){
    role,
    { lv_move_kinds_between (was->unit, kind), (int) lot->division,
      (int) g_array_index (lot->units, guint, 0), was->is.type },
    lv_harm_of_change (self->pack, was->unit, kind),
    .lot = lot,
    .kind = kind,
    .max = (int) lot->units->len,
  };
}

static void
add_stays (Builder *self, const LvLot *lot, const LvHome *home, const GPtrArray *kinds)
{
  const LvUnitReport *was = get_first (self, lot);
  guint rows[] = { lot->row, lv_program_add_row (self->model->program, LV_NO_MIN, 0) };

  lv_program_add (self->model->program, rows[1], home->column, -(int) lot->units->len);
  for (guint i = 0; i < kinds->len; i++)
    {
      LvVariable stay = draft_for_lot (self, lot, LV_ROLE_STAY, kinds->pdata[i]);

      stay.home = home;
      stay.unit = find_tolerable (self, lot, home, stay.kind, stay.move.kinds);
      if (stay.unit != NULL
          && (self->model->purpose != LV_PURPOSE_SPEND
              || is_no_worse (self, was, stay.unit->report)))
        add_to_slots (self, stay, stay.unit->report->points.value - was->points.value, rows, 2);
    }
}

static guint
get_transit (Builder *self, const char *army, const LvUnit *kind)
{
  for (guint i = 0; i < self->transits->len; i++)
    {
      const Transit *transit = &g_array_index (self->transits, Transit, i);

      if (transit->kind == kind && g_str_equal (transit->army, army))
        return transit->row;
    }

  Transit transit = { army, kind, lv_program_add_row (self->model->program, 0, 0) };
  g_array_append_val (self->transits, transit);
  return transit.row;
}

static void
add_departure (Builder *self, const LvLot *lot, const char *army, const LvUnit *kind)
{
  const LvUnitReport *was = get_first (self, lot);
  const LvListedUnit *unit = NULL;
  LvVariable leave = draft_for_lot (self, lot, LV_ROLE_LEAVE, kind);

  for (guint i = 0; unit == NULL && i < self->model->homes->len; i++)
    {
      const LvHome *home = self->model->homes->pdata[i];

      if (home->division != (int) lot->division && g_str_equal (home->listed->army, army))
        unit = find_sound (self, home, kind);
    }
  if (unit == NULL
      || (self->model->purpose == LV_PURPOSE_SPEND && !is_no_worse (self, was, unit->report)))
    return;

  leave.move.kinds |= LV_MOVE_TRANSFER;
  leave.harm += lv_harm_of_transfer (was->unit);

  guint column = add_variable (self, leave, unit->report->points.value - was->points.value);
  lv_program_add (self->model->program, lot->row, column, 1);
  lv_program_add (self->model->program, get_transit (self, army, kind), column, -1);
}

static void
add_fates (Builder *self, LvLot *lot)
{
  LvModel *model = self->model;
  const LvUnitReport *was = get_first (self, lot);
  const LvArmy *own = self->report->divisions[lot->division].is.army;
  const char *army = own != NULL ? own->entry.id : self->report->roster->army;
  const LvUnitType *type = lot->frozen ? NULL : guess_type (self, was);
  const LvUnit *kind = lv_catalogue_get_kind (model->catalogue, was->unit);
  g_autoptr (GPtrArray) kinds =
      type != NULL ? lv_model_list_kinds (self->model, type, army, was->unit) : g_ptr_array_new ();

  if (!g_ptr_array_find (kinds, kind, NULL))
    g_ptr_array_add (kinds, (gpointer) kind);
  lot->row = lv_program_add_row (model->program, (int) lot->units->len, (int) lot->units->len);
  for (guint i = 0; i < model->homes->len; i++)
    if (((const LvHome *) model->homes->pdata[i])->division == (int) lot->division)
      add_stays (self, lot, model->homes->pdata[i], kinds);
  if (lot->frozen)
    return;

  for (guint i = 0; self->rearranges && own != NULL && i < kinds->len; i++)
    add_departure (self, lot, army, kinds->pdata[i]);
  if (model->purpose == LV_PURPOSE_SPEND)
    return;

  LvVariable remove = draft_for_lot (self, lot, LV_ROLE_REMOVE, kind);
  remove.move.kinds = LV_MOVE_REMOVE_UNIT;
  remove.harm = lv_harm_of_removal (model->purpose, self->report, lot->division, was->unit);
  if (lot->unowned)
    remove.harm = lv_harm_if_unowned (remove.harm);
  lv_program_add (model->program, lot->row, add_variable (self, remove, -was->points.value), 1);
}

/* Units from elsewhere */

static void
add_arrivals (Builder *self, const LvHome *home)
{
  for (guint i = 0; i < self->transits->len; i++)
    {
      const Transit *transit = &g_array_index (self->transits, Transit, i);
      LvVariable arrive = { LV_ROLE_ARRIVE, LV_MOVE (0), .home = home, .kind = transit->kind,
                            .max = LV_MAX_UNITS };

      if (g_str_equal (transit->army, home->listed->army)
          && (arrive.unit = find_sound (self, home, arrive.kind)) != NULL)
        add_to_slots (self, arrive, 0, &transit->row, 1);
    }
}

static void
add_additions (Builder *self, const LvHome *home, const LvUnitType *type)
{
  const LvDivisionType *division = home->listed->report->is.division;

  if (lv_slots_find (division, self->pack, type, NULL) == 0)
    return;

  g_autoptr (GPtrArray) kinds = lv_model_list_kinds (self->model, type, home->listed->army, NULL);
  for (guint i = 0; i < kinds->len; i++)
    {
      const LvListedUnit *unit = find_sound (self, home, kinds->pdata[i]);

      if (unit == NULL)
        continue;

      LvVariable add = {
        LV_ROLE_ADD,
        { LV_MOVE_ADD_UNIT, home->division, LV_NOWHERE, type, unit->report->is.grade, division },
        lv_harm_of_addition (self->model->purpose, self->pack, &unit->report->is),
        home,
        .kind = kinds->pdata[i],
        .unit = unit,
        .max = LV_MAX_UNITS,
      };
      add_to_slots (self, add, unit->report->points.value, NULL, 0);
    }
}

gboolean
lv_model_add_variables (LvModel *model, const LvModelOptions *options)
{
  const LvReport *report = model->strict;
  g_autoptr (GArray) transits = g_array_new (FALSE, FALSE, sizeof (Transit));
  Builder self = { model,
                   options,
                   report->pack,
                   report,
                   model->purpose != LV_PURPOSE_SPEND || report->verdict != LV_VERDICT_LEGAL,
                   transits };

  for (guint d = 0; d < report->roster->n_divisions; d++)
    {
      guint first_lot = model->lots->len;

      add_old_homes (&self, d);
      for (guint u = 0; u < report->roster->divisions[d]->n_units; u++)
        add_to_lot (&self, first_lot, d, u);
    }
  add_new_homes (&self, report->army);

  g_autoptr (GPtrArray) allies = lv_report_list_allies (report);

  for (guint i = 0; i < allies->len; i++)
    add_new_homes (&self, allies->pdata[i]);

  for (guint i = 0; i < model->lots->len && !is_full (&self); i++)
    add_fates (&self, model->lots->pdata[i]);

  for (guint i = 0; i < model->homes->len && !is_full (&self); i++)
    {
      const LvHome *home = model->homes->pdata[i];

      if (home->division != LV_NOWHERE && division_is_frozen (&self, home->division))
        continue;
      add_arrivals (&self, home);
      for (guint j = 0; j < self.pack->types->len && !is_full (&self); j++)
        add_additions (&self, home, self.pack->types->pdata[j]);
    }
  return !is_full (&self);
}
