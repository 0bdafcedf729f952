#include "core/library/lv-rebase.h"

#include "core/engine/model/lv-edit.h"
#include "core/library/lv-merge.h"

static const char *
pick_text (const char *state, const char *before, const char *after)
{
  return g_strcmp0 (before, after) == 0 ? state : after;
}

static LvUnit *
find_unit (const LvDivision *division, const char *id)
{
  for (guint i = 0; i < division->n_units; i++)
    if (g_strcmp0 (division->units[i]->id, id) == 0)
      return division->units[i];
  return NULL;
}

/* In the order of @state, with each added unit after the one that it follows in @after. */
static GPtrArray *
rebase_units (const LvDivision *state, const LvDivision *before, const LvDivision *after)
{
  GPtrArray *units = g_ptr_array_new ();
  guint next = 0;

  for (guint i = 0; i < state->n_units; i++)
    if (find_unit (before, state->units[i]->id) == NULL
        || find_unit (after, state->units[i]->id) != NULL)
      g_ptr_array_add (units, state->units[i]);

  for (guint i = 0; i < after->n_units; i++)
    {
      LvUnit *unit = after->units[i];
      const LvUnit *old = find_unit (before, unit->id);
      gboolean changed = old == NULL || !lv_unit_equal (old, unit);

      if (g_ptr_array_find (units, find_unit (state, unit->id), &next))
        {
          if (changed)
            units->pdata[next] = unit;
          next++;
        }
      else if (changed)
        g_ptr_array_insert (units, next++, unit);
    }
  return units;
}

static LvDivision *
rebase_division (const LvDivision *state, const LvDivision *before, const LvDivision *after)
{
  g_autoptr (GPtrArray) units = rebase_units (state, before, after);

  return lv_division_new (&(LvDivision){
      .id = after->id,
      .type = pick_text (state->type, before->type, after->type),
      .army = pick_text (state->army, before->army, after->army),
      .name = pick_text (state->name, before->name, after->name),
      .general = pick_text (state->general, before->general, after->general),
      .extensions = pick_text (state->extensions, before->extensions, after->extensions),
      .units = (LvUnit *const *) units->pdata,
      .n_units = units->len,
  });
}

static const LvDivision *
find_division (const LvRoster *roster, const char *id)
{
  int index = lv_roster_find_division (roster, id);

  return index >= 0 ? roster->divisions[index] : NULL;
}

/* @after, in which each Division that both have changed is already merged. */
static LvRoster *
with_merged_divisions (const LvRoster *state, const LvRoster *before, const LvRoster *after)
{
  g_autoptr (GPtrArray) divisions =
      g_ptr_array_new_with_free_func ((GDestroyNotify) lv_division_unref);
  LvRoster draft = *after;

  for (guint i = 0; i < after->n_divisions; i++)
    {
      const LvDivision *theirs = after->divisions[i];
      const LvDivision *own = find_division (state, theirs->id);
      const LvDivision *old = find_division (before, theirs->id);
      gboolean both = own != NULL && old != NULL && !lv_divisions_agree (old, own)
                      && !lv_divisions_agree (old, theirs);

      g_ptr_array_add (divisions,
                       both ? rebase_division (own, old, theirs) : lv_division_ref (theirs));
    }
  draft.divisions = (LvDivision *const *) divisions->pdata;
  return lv_roster_new (&draft);
}

static LvMergeState *
split (const LvRoster *roster, const char *item)
{
  g_autoptr (LvRevision) revision = lv_revision_new_bare (item, roster);

  return lv_merge_state_new (revision);
}

LvRoster *
lv_roster_rebase (const LvRoster *state, const LvRoster *before, const LvRoster *after,
                  const char *item)
{
  g_autoptr (LvRoster) their_roster = with_merged_divisions (state, before, after);
  g_autoptr (LvMergeState) base = split (before, item);
  g_autoptr (LvMergeState) own = split (state, item);
  g_autoptr (LvMergeState) theirs = split (their_roster, item);
  g_autoptr (LvMergeState) merged = lv_merge_three_way (base, theirs, own);

  return lv_merge_state_to_roster (merged);
}
