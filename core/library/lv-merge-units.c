#include "core/library/lv-merge-units.h"

static const glong texts[] = {
  G_STRUCT_OFFSET (LvDivision, type),       G_STRUCT_OFFSET (LvDivision, army),
  G_STRUCT_OFFSET (LvDivision, name),       G_STRUCT_OFFSET (LvDivision, general),
  G_STRUCT_OFFSET (LvDivision, extensions),
};

#define TEXT(division, index) G_STRUCT_MEMBER (const char *, division, texts[index])

/* The side that changed it. Any of the three may be NULL, and so is never given to @equal. */
static gconstpointer
pick (gconstpointer base, gconstpointer ours, gconstpointer theirs, GEqualFunc equal,
      gboolean *disputed)
{
#define SAME(a, b) ((a) != NULL && (b) != NULL ? equal (a, b) : (a) == (b))
  if (SAME (base, ours))
    return theirs;

  *disputed |= !SAME (base, theirs) && !SAME (ours, theirs);
  return ours;
#undef SAME
}

static LvUnit *
find_unit (const LvDivision *division, const char *id)
{
  for (guint i = 0; i < division->n_units; i++)
    if (g_str_equal (division->units[i]->id, id))
      return division->units[i];

  return NULL;
}

static gboolean
has_ids (const LvDivision *division)
{
  for (guint i = 0; i < division->n_units; i++)
    if (division->units[i]->id == NULL)
      return FALSE;

  return TRUE;
}

/* A list that was read in again has new ids throughout, and they then tell nothing. */
static gboolean
keeps_ids (const LvDivision *base, const LvDivision *side)
{
  for (guint i = 0; i < side->n_units; i++)
    if (find_unit (base, side->units[i]->id) != NULL)
      return TRUE;

  return base->n_units < 2 || side->n_units < 2;
}

static gboolean
is_reordered (const LvDivision *base, const LvDivision *side)
{
  guint at = 0;

  for (guint i = 0; i < side->n_units; i++)
    {
      const LvUnit *old = find_unit (base, side->units[i]->id);

      while (old != NULL && at < base->n_units && base->units[at] != old)
        at++;
      if (old != NULL && at == base->n_units)
        return TRUE;
    }

  return FALSE;
}

/* Whose order stands. It does not depend on which side is ours, so that all members agree. */
static gboolean
leads (const LvDivision *base, const LvDivision *side, const LvDivision *other)
{
  if (is_reordered (base, side) != is_reordered (base, other))
    return is_reordered (base, side);

  for (guint i = 0; i < MIN (side->n_units, other->n_units); i++)
    if (!g_str_equal (side->units[i]->id, other->units[i]->id))
      return strcmp (side->units[i]->id, other->units[i]->id) < 0;

  return side->n_units >= other->n_units;
}

/* The ids of @leader in its order, and those that only @other has after what they follow there. */
static GPtrArray *
interleave (const LvDivision *leader, const LvDivision *other)
{
  GPtrArray *ids = g_ptr_array_new ();
  guint next = 0;

  for (guint i = 0; i < leader->n_units; i++)
    g_ptr_array_add (ids, (char *) leader->units[i]->id);

  for (guint i = 0; i < other->n_units; i++, next++)
    {
      guint known;

      if (g_ptr_array_find_with_equal_func (ids, other->units[i]->id, g_str_equal, &known))
        next = known;
      else
        g_ptr_array_insert (ids, (int) next, (char *) other->units[i]->id);
    }

  return ids;
}

/* All that is neither a unit nor one of `texts`. The model compares it, so that nothing which a
 * Division comes to hold is dropped. */
static LvDivision *
dup_rest (const LvDivision *division)
{
  LvDivision draft = *division;

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    TEXT (&draft, i) = "-";
  draft.n_units = 0;
  return lv_division_new (&draft);
}

LvDivision *
lv_division_merge (const LvDivision *base, const LvDivision *ours, const LvDivision *theirs,
                   gboolean *disputed)
{
  if (!has_ids (base) || !has_ids (ours) || !has_ids (theirs) || !keeps_ids (base, ours)
      || !keeps_ids (base, theirs))
    {
      *disputed = TRUE;
      return lv_division_ref (ours);
    }

  g_autoptr (LvDivision) base_rest = dup_rest (base);
  g_autoptr (LvDivision) our_rest = dup_rest (ours);
  g_autoptr (LvDivision) their_rest = dup_rest (theirs);
  g_autoptr (GPtrArray) ids =
      leads (base, ours, theirs) ? interleave (ours, theirs) : interleave (theirs, ours);
  g_autoptr (GPtrArray) units = g_ptr_array_new ();
  LvDivision draft = *(const LvDivision *) pick (base_rest, our_rest, their_rest,
                                                 (GEqualFunc) lv_division_equal, disputed);

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    TEXT (&draft, i) =
        pick (TEXT (base, i), TEXT (ours, i), TEXT (theirs, i), g_str_equal, disputed);

  for (guint i = 0; i < ids->len; i++)
    {
      gconstpointer unit =
          pick (find_unit (base, ids->pdata[i]), find_unit (ours, ids->pdata[i]),
                find_unit (theirs, ids->pdata[i]), (GEqualFunc) lv_unit_equal, disputed);

      if (unit != NULL)
        g_ptr_array_add (units, (gpointer) unit);
    }

  draft.units = (LvUnit *const *) units->pdata;
  draft.n_units = units->len;
  return lv_division_new (&draft);
}
