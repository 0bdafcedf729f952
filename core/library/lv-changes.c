#include "core/library/lv-changes.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/model/lv-matching.h"
#include "core/engine/rules/lv-check.h"
#include "core/engine/rules/lv-labels.h"

typedef struct
{
  const LvReport *before;
  const LvReport *after;
  LvMatching *matching;
  GPtrArray *changes;
} Comparison;

static const LvFigure free_of_charge = { 0, LV_STANDING_PUBLISHED };

static void
change_free (LvChange *self)
{
  g_free (self->text);
  g_free (self);
}

GPtrArray *
lv_changes_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) change_free);
}

/* Takes @text. */
static void
add (Comparison *c, LvChangeKind kind, char *text, LvFigure was, LvFigure is)
{
  LvChange *change = g_new0 (LvChange, 1);

  change->kind = kind;
  change->text = text;
  if (was.value != is.value && c->before->pack->has_points && c->after->pack->has_points)
    {
      g_autofree char *points = lv_label_dup_signed (is.value - was.value);

      change->points = is.value - was.value;
      change->provisional =
          was.standing == LV_STANDING_PROVISIONAL || is.standing == LV_STANDING_PROVISIONAL;
      /* Translators: a change, then what it costs: "Ladoga: Regular → Veteran, +10". */
      change->text = g_strdup_printf (C_ ("change and its points", "%s, %s"), text, points);
      g_free (text);
    }
  g_ptr_array_add (c->changes, change);
}

void
lv_changes_add_note (GPtrArray *changes, const char *text)
{
  LvChange note = { LV_CHANGE_ALTERED, g_strdup (text) };

  g_ptr_array_add (changes, g_memdup2 (&note, sizeof note));
}

/* Adds "Regular → Veteran", or with a @label "name: Ladoga → Poltava", if the two differ. */
static void
contrast (GPtrArray *details, const char *label, const char *was, const char *is)
{
  if (g_strcmp0 (was, is) == 0)
    return;

  const char *none = C_ ("no value", "none");
  g_autofree char *before = lv_text_isolate (was != NULL ? was : none);
  g_autofree char *after = lv_text_isolate (is != NULL ? is : none);
  g_autofree char *arrow = g_strdup_printf ("%s → %s", before, after);

  g_ptr_array_add (
      details, label != NULL ? g_strdup_printf (C_ ("detail and its change", "%s %s"), label, arrow)
                             : g_steal_pointer (&arrow));
}

/* One change made of all the @details that concern @subject, if there are any. */
static void
add_details (Comparison *c, const char *subject, GPtrArray *details, LvFigure was, LvFigure is)
{
  g_autofree char *joined = NULL;

  if (details->len == 0)
    return;
  g_ptr_array_add (details, NULL);
  joined = g_strjoinv (", ", (GStrv) details->pdata);
  add (c, LV_CHANGE_ALTERED,
       g_strdup_printf (C_ ("subject and its changes", "%s: %s"), subject, joined), was, is);
}

void
lv_changes_add_detail (GPtrArray *changes, const char *subject, const char *was, const char *is)
{
  g_autoptr (GPtrArray) details = g_ptr_array_new_with_free_func (g_free);

  contrast (details, NULL, was, is);
  add_details (&(Comparison){ .changes = changes }, subject, details, free_of_charge,
               free_of_charge);
}

static char *
dup_if_set (int number)
{
  return number > 0 ? g_strdup_printf ("%d", number) : NULL;
}

static const char *
get_pack_id (const LvRoster *roster)
{
  return roster->pack != NULL ? roster->pack : roster->game;
}

static void
compare_details (Comparison *c)
{
  const LvRoster *was = c->before->roster;
  const LvRoster *is = c->after->roster;
  g_autofree char *old_limit = dup_if_set (was->limit);
  g_autofree char *new_limit = dup_if_set (is->limit);

  lv_changes_add_detail (c->changes, _ ("List name"), was->name, is->name);
  lv_changes_add_detail (c->changes, _ ("Player"), was->player, is->player);
  lv_changes_add_detail (c->changes, _ ("Rule pack"), get_pack_id (was), get_pack_id (is));
  if (g_strcmp0 (was->army, is->army) != 0)
    lv_changes_add_detail (c->changes, _ ("Army"), lv_label_get_army (c->before),
                           lv_label_get_army (c->after));
  lv_changes_add_detail (c->changes, _ ("Points limit"), old_limit, new_limit);
  if (was->scenario != is->scenario)
    lv_changes_add_note (c->changes, is->scenario ? _ ("The list became a scenario")
                                                  : _ ("The list is no longer a scenario"));
  lv_changes_add_detail (c->changes, _ ("Commander"), was->commander, is->commander);
  if (g_strcmp0 (was->notes, is->notes) != 0)
    lv_changes_add_note (c->changes, _ ("The notes were changed"));
  if (g_strcmp0 (was->extensions, is->extensions) != 0)
    lv_changes_add_note (c->changes, _ ("Another program’s data was changed"));
}

static const LvUnitReport *
get_unit (const LvReport *report, LvPlace place)
{
  return &report->divisions[place.division].units[place.unit];
}

/* "Ladoga (Regular Line Infantry)" */
static char *
dup_unit_in_full (const LvReport *report, const LvUnitReport *unit)
{
  g_autofree char *kind = lv_label_dup_unit_kind (report, unit);
  g_autofree char *name = lv_text_isolate (unit->unit->name);

  return name != NULL ? g_strdup_printf ("%s (%s)", name, kind) : g_steal_pointer (&kind);
}

/* "Ladoga", or "Line Infantry in 26th Division" */
static char *
dup_unit_subject (const LvReport *report, LvPlace place)
{
  const LvUnitReport *unit = get_unit (report, place);
  g_autofree char *division = lv_label_dup_division (report, place.division);

  if (unit->unit->name != NULL)
    return lv_text_isolate (unit->unit->name);
  return g_strdup_printf (C_ ("unit in Division", "%s in %s"),
                          lv_label_get_unit_type (report, unit), division);
}

static void
compare_locks (GPtrArray *details, gboolean was, gboolean is)
{
  if (was != is)
    g_ptr_array_add (details, g_strdup (is ? C_ ("detail", "locked") : C_ ("detail", "unlocked")));
}

static void
compare_unit (Comparison *c, LvPlace from, LvPlace to)
{
  const LvUnitReport *was = get_unit (c->before, from);
  const LvUnitReport *is = get_unit (c->after, to);
  g_autoptr (GPtrArray) details = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *old_upgrades = lv_label_dup_upgrades (c->before, was);
  g_autofree char *new_upgrades = lv_label_dup_upgrades (c->after, is);
  g_autofree char *subject = dup_unit_subject (c->after, to);

  contrast (details, C_ ("detail", "name"), was->unit->name, is->unit->name);
  if (g_strcmp0 (was->unit->type, is->unit->type) != 0)
    contrast (details, NULL, lv_label_get_unit_type (c->before, was),
              lv_label_get_unit_type (c->after, is));
  if (g_strcmp0 (was->unit->grade, is->unit->grade) != 0)
    contrast (details, NULL, lv_label_get_grade (c->before, was),
              lv_label_get_grade (c->after, is));
  if (g_strcmp0 (was->unit->size, is->unit->size) != 0)
    contrast (details, NULL, lv_label_get_size (c->before, was), lv_label_get_size (c->after, is));
  if (!g_strv_equal (was->unit->upgrades, is->unit->upgrades))
    contrast (details, C_ ("detail", "upgrades"), old_upgrades, new_upgrades);
  contrast (details, C_ ("detail", "brigade"), was->unit->brigade, is->unit->brigade);
  contrast (details, C_ ("detail", "army"), was->unit->army, is->unit->army);
  contrast (details, C_ ("detail", "note"), was->unit->note, is->unit->note);
  compare_locks (details, was->unit->locked, is->unit->locked);

  if (lv_matching_get_division (c->matching, LV_SIDE_BEFORE, from.division) != (int) to.division)
    {
      g_autofree char *old_home = lv_label_dup_division (c->before, from.division);
      g_autofree char *new_home = lv_label_dup_division (c->after, to.division);

      g_ptr_array_add (details, g_strdup_printf (_ ("moved from %s to %s"), old_home, new_home));
    }
  if (details->len == 0 && was->points.value != is->points.value && c->before->pack->has_points
      && c->after->pack->has_points)
    g_ptr_array_add (details, g_strdup (_ ("new price")));
  add_details (c, subject, details, was->points, is->points);
}

/* A unit that only @side has. */
static void
add_lone_unit (Comparison *c, LvSide side, LvPlace place)
{
  const LvReport *report = side == LV_SIDE_BEFORE ? c->before : c->after;
  const LvUnitReport *unit = get_unit (report, place);
  g_autofree char *name = dup_unit_in_full (report, unit);
  g_autofree char *division = lv_label_dup_division (report, place.division);

  if (side == LV_SIDE_BEFORE)
    add (c, LV_CHANGE_REMOVED, g_strdup_printf (_ ("Removed %s from %s"), name, division),
         unit->points, free_of_charge);
  else
    add (c, LV_CHANGE_ADDED, g_strdup_printf (_ ("Added %s to %s"), name, division), free_of_charge,
         unit->points);
}

/* A Division that only @side has, priced with the units that came or went with it. */
static void
add_lone_division (Comparison *c, LvSide side, guint index)
{
  const LvReport *report = side == LV_SIDE_BEFORE ? c->before : c->after;
  const LvDivisionReport *division = &report->divisions[index];
  g_autofree char *name = lv_label_dup_division (report, index);
  LvFigure points = division->points;
  guint n = division->division->n_units;

  for (guint u = 0; u < division->division->n_units; u++)
    if (lv_matching_get_unit (c->matching, side, (LvPlace){ index, u }) != NULL)
      {
        points.value -= division->units[u].points.value;
        n--;
      }

  if (side == LV_SIDE_BEFORE)
    add (c, LV_CHANGE_REMOVED,
         g_strdup_printf (LV_N ("Removed %s with %u unit", "Removed %s with %u units", n), name, n),
         points, free_of_charge);
  else
    add (c, LV_CHANGE_ADDED,
         g_strdup_printf (LV_N ("Added %s with %u unit", "Added %s with %u units", n), name, n),
         free_of_charge, points);
}

static gboolean
units_were_reordered (Comparison *c, guint from, guint to)
{
  guint reached = 0;

  for (guint u = 0; u < c->after->roster->divisions[to]->n_units; u++)
    {
      const LvPlace *origin = lv_matching_get_unit (c->matching, LV_SIDE_AFTER, (LvPlace){ to, u });

      /* Units paired by likeness have no order worth telling. */
      if (origin == NULL || origin->division != from
          || get_unit (c->before, *origin)->unit->id == NULL
          || g_strcmp0 (get_unit (c->before, *origin)->unit->id,
                        c->after->roster->divisions[to]->units[u]->id)
                 != 0)
        continue;
      if (origin->unit < reached)
        return TRUE;
      reached = origin->unit;
    }
  return FALSE;
}

static void
compare_division (Comparison *c, guint from, guint to)
{
  const LvDivision *was = c->before->roster->divisions[from];
  const LvDivision *is = c->after->roster->divisions[to];
  g_autoptr (GPtrArray) details = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *subject = lv_label_dup_division (c->after, to);
  g_autofree char *old_turn = dup_if_set (was->arrival);
  g_autofree char *new_turn = dup_if_set (is->arrival);

  contrast (details, C_ ("detail", "name"), was->name, is->name);
  if (g_strcmp0 (was->type, is->type) != 0)
    contrast (details, NULL, lv_label_get_division_type (c->before, from),
              lv_label_get_division_type (c->after, to));
  contrast (details, C_ ("detail", "allied army"), was->army, is->army);
  contrast (details, C_ ("detail", "General"), was->general, is->general);
  contrast (details, C_ ("detail", "turn of arrival"), old_turn, new_turn);
  compare_locks (details, was->locked, is->locked);
  if (units_were_reordered (c, from, to))
    g_ptr_array_add (details, g_strdup (_ ("units in a new order")));
  add_details (c, subject, details, c->before->divisions[from].general_points,
               c->after->divisions[to].general_points);

  for (guint u = 0; u < was->n_units; u++)
    if (lv_matching_get_unit (c->matching, LV_SIDE_BEFORE, (LvPlace){ from, u }) == NULL)
      add_lone_unit (c, LV_SIDE_BEFORE, (LvPlace){ from, u });
}

static void
compare_divisions (Comparison *c)
{
  gboolean reordered = FALSE;
  int reached = 0;

  for (guint d = 0; d < c->before->roster->n_divisions; d++)
    if (lv_matching_get_division (c->matching, LV_SIDE_BEFORE, d) < 0)
      add_lone_division (c, LV_SIDE_BEFORE, d);

  for (guint d = 0; d < c->after->roster->n_divisions; d++)
    {
      int from = lv_matching_get_division (c->matching, LV_SIDE_AFTER, d);

      if (from < 0)
        add_lone_division (c, LV_SIDE_AFTER, d);
      else
        compare_division (c, from, d);
      reordered |= from >= 0 && from < reached;
      reached = MAX (reached, from);

      for (guint u = 0; u < c->after->roster->divisions[d]->n_units; u++)
        {
          LvPlace place = { d, u };
          const LvPlace *origin = lv_matching_get_unit (c->matching, LV_SIDE_AFTER, place);

          if (origin != NULL)
            compare_unit (c, *origin, place);
          else if (from >= 0)
            add_lone_unit (c, LV_SIDE_AFTER, place);
        }
    }

  if (reordered)
    lv_changes_add_note (c->changes, _ ("The Divisions are in a new order"));
}

/* The Divisions of @side's plan for @battle, named and ordered as in the later list so that a mere
 * renaming is no change of plan. NULL if there is no plan. */
static char *
dup_plan (Comparison *c, LvSide side, const char *battle)
{
  const LvRoster *roster = (side == LV_SIDE_BEFORE ? c->before : c->after)->roster;
  const LvPlan *plan = lv_roster_get_plan (roster, battle);
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  if (plan == NULL)
    return NULL;

  for (guint d = 0; d < c->after->roster->n_divisions; d++)
    {
      int own = side == LV_SIDE_AFTER ? (int) d
                                      : lv_matching_get_division (c->matching, LV_SIDE_AFTER, d);
      const char *id = own >= 0 ? roster->divisions[own]->id : NULL;
      g_autofree char *name = lv_label_dup_division (c->after, d);

      if (lv_strv_has ((GStrv) plan->flank, id))
        g_ptr_array_add (names, g_strdup_printf (_ ("%s (flank march)"), name));
      else if (lv_strv_has ((GStrv) plan->divisions, id))
        g_ptr_array_add (names, g_steal_pointer (&name));
    }

  if (names->len == 0)
    return g_strdup (_ ("nothing held back"));
  g_ptr_array_add (names, NULL);
  return lv_text_join_and ((const char *const *) names->pdata);
}

static void
compare_plan (Comparison *c, const char *battle)
{
  const LvBattleReport *known = lv_report_get_battle (c->after, battle);
  g_autofree char *was = dup_plan (c, LV_SIDE_BEFORE, battle);
  g_autofree char *is = dup_plan (c, LV_SIDE_AFTER, battle);
  g_autofree char *subject = g_strdup_printf (
      _ ("Reserve (%s)"), known != NULL ? lv_pack_name (c->after->pack, known->rule) : battle);

  lv_changes_add_detail (c->changes, subject, was, is);
}

GPtrArray *
lv_changes_between (const LvReport *before, const LvReport *after)
{
  g_autoptr (LvMatching) matching = lv_matching_new (before->roster, after->roster);
  Comparison c = { before, after, matching, lv_changes_new () };

  compare_details (&c);
  compare_divisions (&c);
  for (guint i = 0; i < after->roster->n_plans; i++)
    compare_plan (&c, after->roster->plans[i]->battle);
  for (guint i = 0; i < before->roster->n_plans; i++)
    if (lv_roster_get_plan (after->roster, before->roster->plans[i]->battle) == NULL)
      compare_plan (&c, before->roster->plans[i]->battle);
  return c.changes;
}

/* A pack that knows nothing stands in for a missing one, so that every entry goes by its id. */
LvReport *
lv_check_somehow (const LvRoster *roster, LvPackStore *packs)
{
  g_autoptr (LvPack) pack = lv_pack_store_dup_for_roster (packs, roster, NULL);

  if (pack == NULL)
    {
      pack = lv_pack_new (get_pack_id (roster), roster->game, roster->game);
      pack->has_points = FALSE;
      lv_pack_seal (pack);
    }
  return lv_check (pack, NULL, roster);
}

GPtrArray *
lv_changes_between_rosters (const LvRoster *before, const LvRoster *after, LvPackStore *packs)
{
  g_autoptr (LvReport) was = lv_check_somehow (before, packs);
  g_autoptr (LvReport) is = lv_check_somehow (after, packs);

  return lv_changes_between (was, is);
}

const char *
lv_changes_get_notice (const GPtrArray *changes)
{
  for (guint i = 0; i < changes->len; i++)
    if (((const LvChange *) changes->pdata[i])->provisional)
      return _ ("These points rest on provisional prices.");
  return NULL;
}
