#include "core/library/lv-merge.h"

typedef enum
{
  PART_TEXT,
  PART_LIMIT,
  PART_PACK,
  PART_OWNER,
  PART_TAG,
  PART_DIVISION,
  PART_PLAN,
  PART_FILE,
} PartKind;

typedef struct
{
  PartKind kind;
  char *key;
  LvRevision *source; /* NULL for a contested part that our side removed */
  guint index;        /* in the source's Divisions, plans or tags, or in `texts` */
  gboolean contested;
} Part;

struct LvMergeState
{
  GPtrArray *parts; /* in the list's order */
  GHashTable *by_key;
  LvRevision *model; /* any revision of the item */
  gboolean deleted;
};

static const glong texts[] = {
  G_STRUCT_OFFSET (LvRoster, game),       G_STRUCT_OFFSET (LvRoster, army),
  G_STRUCT_OFFSET (LvRoster, name),       G_STRUCT_OFFSET (LvRoster, player),
  G_STRUCT_OFFSET (LvRoster, commander),  G_STRUCT_OFFSET (LvRoster, notes),
  G_STRUCT_OFFSET (LvRoster, extensions),
};

#define TEXT(roster, index) G_STRUCT_MEMBER (const char *, roster, texts[index])

/* Comparing */

static const char *
get_pack_id (const LvRoster *roster)
{
  return roster->pack != NULL ? roster->pack : roster->game;
}

static LvDivision *
without_unit_ids (const LvDivision *division)
{
  g_autoptr (GPtrArray) units = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_unit_unref);
  LvDivision draft = *division;

  for (guint i = 0; i < division->n_units; i++)
    {
      LvUnit unit = *division->units[i];

      unit.id = NULL;
      g_ptr_array_add (units, lv_unit_new (&unit));
    }
  draft.units = (LvUnit *const *) units->pdata;
  return lv_division_new (&draft);
}

gboolean
lv_divisions_agree (const LvDivision *a, const LvDivision *b)
{
  g_autoptr (LvDivision) bare_a = NULL;
  g_autoptr (LvDivision) bare_b = NULL;

  if (lv_division_equal (a, b))
    return TRUE;
  bare_a = without_unit_ids (a);
  bare_b = without_unit_ids (b);
  return lv_division_equal (bare_a, bare_b);
}

/* NULL is a part that a side does not have. */
static gboolean
parts_agree (const Part *a, const Part *b)
{
  const LvRoster *x, *y;

  if (a == NULL || b == NULL)
    return a == b;
  if (a->contested || b->contested)
    return FALSE;

  x = a->source->roster;
  y = b->source->roster;
  switch (a->kind)
    {
    case PART_TEXT:
      return g_strcmp0 (TEXT (x, a->index), TEXT (y, b->index)) == 0;
    case PART_LIMIT:
      return x->limit == y->limit;
    case PART_PACK:
      return g_str_equal (get_pack_id (x), get_pack_id (y));
    case PART_OWNER:
      return g_strcmp0 (a->source->owner, b->source->owner) == 0;
    case PART_TAG:
      return TRUE;
    case PART_DIVISION:
      return lv_divisions_agree (x->divisions[a->index], y->divisions[b->index]);
    case PART_PLAN:
      return lv_plan_equal (x->plans[a->index], y->plans[b->index]);
    case PART_FILE:
      return g_bytes_equal (a->source->content, b->source->content);
    }
  g_return_val_if_reached (FALSE);
}

gboolean
lv_revisions_agree (const LvRevision *a, const LvRevision *b)
{
  g_autoptr (LvRoster) restamped = NULL;
  LvRoster draft;

  if (a->deleted != b->deleted || g_strcmp0 (a->owner, b->owner) != 0
      || !g_strv_equal (a->tags, b->tags))
    return FALSE;
  if (a->roster == NULL)
    return g_bytes_equal (a->content, b->content);
  if (a->roster->n_divisions != b->roster->n_divisions
      || !g_str_equal (get_pack_id (a->roster), get_pack_id (b->roster)))
    return FALSE;

  for (guint i = 0; i < a->roster->n_divisions; i++)
    if (!lv_divisions_agree (a->roster->divisions[i], b->roster->divisions[i]))
      return FALSE;

  /* The model compares the rest, so that nothing it comes to hold can go unsaved. */
  draft = *a->roster;
  draft.divisions = b->roster->divisions;
  draft.pack = b->roster->pack;
  draft.pack_name = b->roster->pack_name;
  draft.pack_version = b->roster->pack_version;
  draft.pack_fingerprint = b->roster->pack_fingerprint;
  restamped = lv_roster_new (&draft);
  return lv_roster_equal (restamped, b->roster);
}

/* Taking apart */

static void
part_free (Part *self)
{
  g_free (self->key);
  g_clear_pointer (&self->source, lv_revision_unref);
  g_free (self);
}

static LvMergeState *
parts_new_empty (const LvRevision *model)
{
  LvMergeState *self = g_new0 (LvMergeState, 1);

  self->parts = g_ptr_array_new_with_free_func ((GDestroyNotify) part_free);
  self->by_key = g_hash_table_new (g_str_hash, g_str_equal);
  self->model = model != NULL ? lv_revision_ref (model) : NULL;
  return self;
}

static void
append (LvMergeState *self, const Part *draft)
{
  Part *part = g_memdup2 (draft, sizeof *draft);

  part->key = g_strdup (draft->key);
  if (part->source != NULL)
    lv_revision_ref (part->source);
  g_ptr_array_add (self->parts, part);
  g_hash_table_insert (self->by_key, part->key, part);
}

/* A part with no @name goes by its @index. */
static void
add (LvMergeState *self, PartKind kind, guint index, const char *name)
{
  g_autofree char *key =
      name != NULL ? g_strdup_printf ("%d %s", kind, name) : g_strdup_printf ("%d %u", kind, index);

  append (self, &(Part){ kind, key, self->model, index });
}

LvMergeState *
lv_merge_state_new (const LvRevision *revision)
{
  LvMergeState *self = parts_new_empty (revision);
  const LvRoster *roster;

  if (revision == NULL)
    return self;

  self->deleted = revision->deleted;
  roster = revision->roster;
  if (roster == NULL)
    {
      add (self, PART_FILE, 0, NULL);
      return self;
    }

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    add (self, PART_TEXT, i, NULL);
  add (self, PART_LIMIT, 0, NULL);
  add (self, PART_PACK, 0, NULL);
  add (self, PART_OWNER, 0, NULL);
  for (guint i = 0; i < roster->n_divisions; i++)
    add (self, PART_DIVISION, i, roster->divisions[i]->id);
  for (guint i = 0; i < roster->n_plans; i++)
    add (self, PART_PLAN, i, roster->plans[i]->battle);
  for (guint i = 0; revision->tags[i] != NULL; i++)
    add (self, PART_TAG, i, revision->tags[i]);
  return self;
}

void
lv_merge_state_free (LvMergeState *self)
{
  g_hash_table_unref (self->by_key);
  g_ptr_array_unref (self->parts);
  g_clear_pointer (&self->model, lv_revision_unref);
  g_free (self);
}

/* Merging */

static const Part *
find (const LvMergeState *self, const char *key)
{
  return g_hash_table_lookup (self->by_key, key);
}

/* Whether the Divisions that @side and @base both have stand in another order. */
static gboolean
is_reordered (const LvMergeState *base, const LvMergeState *side)
{
  guint at = 0;

  for (guint i = 0; i < side->parts->len; i++)
    {
      const Part *part = side->parts->pdata[i];
      const Part *old = find (base, part->key);

      if (part->kind != PART_DIVISION || old == NULL)
        continue;
      while (at < base->parts->len && base->parts->pdata[at] != old)
        at++;
      if (at == base->parts->len)
        return TRUE;
    }
  return FALSE;
}

/* The keys of @leader in its order, and those that only @other has after what they follow there. */
static GPtrArray *
interleave (const LvMergeState *leader, const LvMergeState *other)
{
  GPtrArray *keys = g_ptr_array_new ();
  guint next = 0;

  for (guint i = 0; i < leader->parts->len; i++)
    g_ptr_array_add (keys, ((Part *) leader->parts->pdata[i])->key);

  for (guint i = 0; i < other->parts->len; i++)
    {
      const Part *part = other->parts->pdata[i];
      const Part *known = find (leader, part->key);

      if (known != NULL)
        g_ptr_array_find (keys, known->key, &next);
      else
        g_ptr_array_insert (keys, next, part->key);
      next++;
    }
  return keys;
}

LvMergeState *
lv_merge_three_way (const LvMergeState *base, const LvMergeState *ours, const LvMergeState *theirs)
{
  LvMergeState *self = parts_new_empty (ours->model);
  /* Order is never worth a question: if both sides changed it, ours stands. */
  g_autoptr (GPtrArray) keys = is_reordered (base, theirs) && !is_reordered (base, ours)
                                   ? interleave (theirs, ours)
                                   : interleave (ours, theirs);

  self->deleted = ours->deleted && theirs->deleted;
  for (guint i = 0; i < keys->len; i++)
    {
      const Part *old = find (base, keys->pdata[i]);
      const Part *our = find (ours, keys->pdata[i]);
      const Part *their = find (theirs, keys->pdata[i]);
      const Part *taken = our;
      Part contested;

      if (parts_agree (old, our))
        taken = their;
      else if (!parts_agree (old, their) && !parts_agree (our, their))
        {
          contested = our != NULL ? *our : (Part){ their->kind, their->key };
          contested.contested = TRUE;
          taken = &contested;
        }

      if (taken != NULL)
        append (self, taken);
    }
  return self;
}

gboolean
lv_merge_state_has_conflict (const LvMergeState *self)
{
  for (guint i = 0; i < self->parts->len; i++)
    if (((Part *) self->parts->pdata[i])->contested)
      return TRUE;
  return FALSE;
}

/* Putting together */

typedef struct
{
  LvRevision revision;
  LvRoster roster;
  GPtrArray *divisions;
  GPtrArray *plans;
  GPtrArray *tags;
} Assembly;

static void
fit_part (Assembly *whole, const Part *part)
{
  const LvRoster *from = part->source->roster;

  switch (part->kind)
    {
    case PART_TEXT:
      TEXT (&whole->roster, part->index) = TEXT (from, part->index);
      break;
    case PART_LIMIT:
      whole->roster.limit = from->limit;
      break;
    case PART_PACK:
      whole->roster.pack = from->pack;
      whole->roster.pack_name = from->pack_name;
      whole->roster.pack_version = from->pack_version;
      whole->roster.pack_fingerprint = from->pack_fingerprint;
      break;
    case PART_OWNER:
      whole->revision.owner = part->source->owner;
      break;
    case PART_TAG:
      g_ptr_array_add (whole->tags, (char *) part->source->tags[part->index]);
      break;
    case PART_DIVISION:
      g_ptr_array_add (whole->divisions, from->divisions[part->index]);
      break;
    case PART_PLAN:
      g_ptr_array_add (whole->plans, from->plans[part->index]);
      break;
    case PART_FILE:
      whole->revision.content = part->source->content;
      break;
    }
}

LvRevision *
lv_merge_state_to_revision (const LvMergeState *self, const char *const *parents)
{
  g_autoptr (GPtrArray) divisions = g_ptr_array_new ();
  g_autoptr (GPtrArray) plans = g_ptr_array_new ();
  g_autoptr (GPtrArray) tags = g_ptr_array_new ();
  g_autoptr (LvRoster) roster = NULL;
  Assembly whole = {
    .revision = { .kind = self->model->kind,
                  .item = self->model->item,
                  .parents = parents,
                  .deleted = self->deleted },
    .divisions = divisions,
    .plans = plans,
    .tags = tags,
  };

  for (guint i = 0; i < self->parts->len; i++)
    if (((Part *) self->parts->pdata[i])->source != NULL)
      fit_part (&whole, self->parts->pdata[i]);

  if (self->model->kind == LV_ITEM_LIST)
    {
      whole.roster.divisions = (LvDivision *const *) divisions->pdata;
      whole.roster.n_divisions = divisions->len;
      whole.roster.plans = (LvPlan *const *) plans->pdata;
      whole.roster.n_plans = plans->len;
      whole.revision.roster = roster = lv_roster_new (&whole.roster);
    }
  g_ptr_array_add (tags, NULL);
  whole.revision.tags = (const char *const *) tags->pdata;

  /* Reading it back is the test of soundness, so the rules for a list stand in one place. */
  return lv_revision_new (&whole.revision, NULL);
}
