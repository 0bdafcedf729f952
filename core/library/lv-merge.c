#include "core/library/lv-merge.h"

#include "core/engine/model/lv-edit.h"
#include "core/library/lv-merge-units.h"

typedef enum
{
  FIELD_TEXT,
  FIELD_LIMIT,
  FIELD_PACK,
  FIELD_OWNER,
  FIELD_TAG,
  FIELD_DIVISION,
  FIELD_PLAN,
  FIELD_FILE,
} FieldKind;

typedef struct
{
  FieldKind kind;
  char *key;
  LvRevision *source; /* NULL for a contested field that our side removed */
  guint index;        /* in the source's Divisions, plans or tags, or in `texts` */
  gboolean contested;
} Field;

struct LvMergeState
{
  GPtrArray *fields; /* in the list's order */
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

/* NULL is a field that a side does not have. */
static gboolean
fields_agree (const Field *a, const Field *b)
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
    case FIELD_TEXT:
      return g_strcmp0 (TEXT (x, a->index), TEXT (y, b->index)) == 0;
    case FIELD_LIMIT:
      return x->limit == y->limit && x->scenario == y->scenario;
    case FIELD_PACK:
      return g_str_equal (get_pack_id (x), get_pack_id (y));
    case FIELD_OWNER:
      return g_strcmp0 (a->source->owner, b->source->owner) == 0;
    case FIELD_TAG:
      return TRUE;
    case FIELD_DIVISION:
      return lv_divisions_agree (x->divisions[a->index], y->divisions[b->index]);
    case FIELD_PLAN:
      return lv_plan_equal (x->plans[a->index], y->plans[b->index]);
    case FIELD_FILE:
      return g_bytes_equal (a->source->content, b->source->content);
    }
  g_return_val_if_reached (FALSE);
}

gboolean
lv_rosters_agree (const LvRoster *a, const LvRoster *b)
{
  g_autoptr (LvRoster) restamped = NULL;
  LvRoster draft = *a;

  if (a->n_divisions != b->n_divisions || !g_str_equal (get_pack_id (a), get_pack_id (b)))
    return FALSE;

  for (guint i = 0; i < a->n_divisions; i++)
    if (!lv_divisions_agree (a->divisions[i], b->divisions[i]))
      return FALSE;

  /* The model compares the rest, so that nothing it comes to hold can go unsaved. */
  draft.id = b->id;
  draft.divisions = b->divisions;
  draft.pack = b->pack;
  draft.pack_name = b->pack_name;
  draft.pack_version = b->pack_version;
  draft.pack_fingerprint = b->pack_fingerprint;
  restamped = lv_roster_new (&draft);
  return lv_roster_equal (restamped, b);
}

gboolean
lv_revisions_agree (const LvRevision *a, const LvRevision *b)
{
  if (a->deleted != b->deleted || g_strcmp0 (a->owner, b->owner) != 0
      || !g_strv_equal (a->tags, b->tags))
    return FALSE;
  return a->roster != NULL ? lv_rosters_agree (a->roster, b->roster)
                           : g_bytes_equal (a->content, b->content);
}

/* Splitting */

static void
field_free (Field *self)
{
  g_free (self->key);
  g_clear_pointer (&self->source, lv_revision_unref);
  g_free (self);
}

static LvMergeState *
state_new_empty (const LvRevision *model)
{
  LvMergeState *self = g_new0 (LvMergeState, 1);

  self->fields = g_ptr_array_new_with_free_func ((GDestroyNotify) field_free);
  self->by_key = g_hash_table_new (g_str_hash, g_str_equal);
  self->model = model != NULL ? lv_revision_ref (model) : NULL;
  return self;
}

static void
append (LvMergeState *self, const Field *draft)
{
  Field *field = g_memdup2 (draft, sizeof *draft);

  field->key = g_strdup (draft->key);
  if (field->source != NULL)
    lv_revision_ref (field->source);
  g_ptr_array_add (self->fields, field);
  g_hash_table_insert (self->by_key, field->key, field);
}

/* A field with no @name goes by its @index. */
static void
add (LvMergeState *self, FieldKind kind, guint index, const char *name)
{
  g_autofree char *key =
      name != NULL ? g_strdup_printf ("%d %s", kind, name) : g_strdup_printf ("%d %u", kind, index);

  append (self, &(Field){ kind, key, self->model, index });
}

LvMergeState *
lv_merge_state_new (const LvRevision *revision)
{
  LvMergeState *self = state_new_empty (revision);
  const LvRoster *roster;

  if (revision == NULL)
    return self;

  self->deleted = revision->deleted;
  roster = revision->roster;
  if (roster == NULL)
    {
      add (self, FIELD_FILE, 0, NULL);
      return self;
    }

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    add (self, FIELD_TEXT, i, NULL);
  add (self, FIELD_LIMIT, 0, NULL);
  add (self, FIELD_PACK, 0, NULL);
  add (self, FIELD_OWNER, 0, NULL);
  for (guint i = 0; i < roster->n_divisions; i++)
    add (self, FIELD_DIVISION, i, roster->divisions[i]->id);
  for (guint i = 0; i < roster->n_plans; i++)
    add (self, FIELD_PLAN, i, roster->plans[i]->battle);
  for (guint i = 0; revision->tags[i] != NULL; i++)
    add (self, FIELD_TAG, i, revision->tags[i]);
  return self;
}

void
lv_merge_state_free (LvMergeState *self)
{
  g_hash_table_unref (self->by_key);
  g_ptr_array_unref (self->fields);
  g_clear_pointer (&self->model, lv_revision_unref);
  g_free (self);
}

/* Merging */

static const Field *
find (const LvMergeState *self, const char *key)
{
  return g_hash_table_lookup (self->by_key, key);
}

/* Whether the Divisions that @side and @base both have stand in another order. */
static gboolean
is_reordered (const LvMergeState *base, const LvMergeState *side)
{
  guint at = 0;

  for (guint i = 0; i < side->fields->len; i++)
    {
      const Field *field = side->fields->pdata[i];
      const Field *old = find (base, field->key);

      if (field->kind != FIELD_DIVISION || old == NULL)
        continue;
      while (at < base->fields->len && base->fields->pdata[at] != old)
        at++;
      if (at == base->fields->len)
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

  for (guint i = 0; i < leader->fields->len; i++)
    g_ptr_array_add (keys, ((Field *) leader->fields->pdata[i])->key);

  for (guint i = 0; i < other->fields->len; i++)
    {
      const Field *field = other->fields->pdata[i];
      const Field *known = find (leader, field->key);

      if (known != NULL)
        g_ptr_array_find (keys, known->key, &next);
      else
        g_ptr_array_insert (keys, next, field->key);
      next++;
    }
  return keys;
}

typedef enum
{
  BY_DIVISION,
  BY_UNIT,
} Grain;

static const LvDivision *
get_division (const Field *field)
{
  return field != NULL && field->kind == FIELD_DIVISION && field->source != NULL
             ? field->source->roster->divisions[field->index]
             : NULL;
}

/* Appends a field that the sides changed differently. */
static void
append_rivals (LvMergeState *self, const Field *old, const Field *our, const Field *their,
               Grain grain)
{
  Field field = our != NULL ? *our : (Field){ their->kind, their->key };
  g_autoptr (LvRevision) holder = NULL;

  field.contested = TRUE;
  if (grain == BY_UNIT && get_division (old) != NULL && get_division (our) != NULL
      && get_division (their) != NULL && !old->contested)
    {
      gboolean disputed = our->contested || their->contested;
      g_autoptr (LvDivision) merged = lv_division_merge (get_division (old), get_division (our),
                                                         get_division (their), &disputed);
      g_autoptr (LvRoster) roster =
          lv_roster_replace_division (our->source->roster, our->index, merged);

      field.source = holder = lv_revision_new_bare (our->source->item, roster);
      field.contested = disputed;
    }

  append (self, &field);
}

static LvMergeState *
merge (const LvMergeState *base, const LvMergeState *ours, const LvMergeState *theirs, Grain grain)
{
  LvMergeState *self = state_new_empty (ours->model);
  /* Order is never worth a question: if both sides changed it, ours stands. */
  g_autoptr (GPtrArray) keys = is_reordered (base, theirs) && !is_reordered (base, ours)
                                   ? interleave (theirs, ours)
                                   : interleave (ours, theirs);

  self->deleted = ours->deleted && theirs->deleted;
  for (guint i = 0; i < keys->len; i++)
    {
      const Field *old = find (base, keys->pdata[i]);
      const Field *our = find (ours, keys->pdata[i]);
      const Field *their = find (theirs, keys->pdata[i]);
      const Field *taken = fields_agree (old, our) ? their : our;

      if (!fields_agree (old, our) && !fields_agree (old, their) && !fields_agree (our, their))
        append_rivals (self, old, our, their, grain);
      else if (taken != NULL)
        append (self, taken);
    }

  return self;
}

LvMergeState *
lv_merge_three_way (const LvMergeState *base, const LvMergeState *ours, const LvMergeState *theirs)
{
  return merge (base, ours, theirs, BY_DIVISION);
}

LvMergeState *
lv_merge_by_unit (const LvMergeState *base, const LvMergeState *ours, const LvMergeState *theirs)
{
  return merge (base, ours, theirs, BY_UNIT);
}

gboolean
lv_merge_state_has_conflict (const LvMergeState *self)
{
  for (guint i = 0; i < self->fields->len; i++)
    if (((Field *) self->fields->pdata[i])->contested)
      return TRUE;
  return FALSE;
}

/* Joining */

typedef struct
{
  LvRevision revision;
  LvRoster roster;
  GPtrArray *divisions;
  GPtrArray *plans;
  GPtrArray *tags;
} Assembly;

static void
fit_field (Assembly *whole, const Field *field)
{
  const LvRoster *from = field->source->roster;

  switch (field->kind)
    {
    case FIELD_TEXT:
      TEXT (&whole->roster, field->index) = TEXT (from, field->index);
      break;
    case FIELD_LIMIT:
      whole->roster.limit = from->limit;
      whole->roster.scenario = from->scenario;
      break;
    case FIELD_PACK:
      whole->roster.pack = from->pack;
      whole->roster.pack_name = from->pack_name;
      whole->roster.pack_version = from->pack_version;
      whole->roster.pack_fingerprint = from->pack_fingerprint;
      break;
    case FIELD_OWNER:
      whole->revision.owner = field->source->owner;
      break;
    case FIELD_TAG:
      g_ptr_array_add (whole->tags, (char *) field->source->tags[field->index]);
      break;
    case FIELD_DIVISION:
      g_ptr_array_add (whole->divisions, from->divisions[field->index]);
      break;
    case FIELD_PLAN:
      g_ptr_array_add (whole->plans, from->plans[field->index]);
      break;
    case FIELD_FILE:
      whole->revision.content = field->source->content;
      break;
    }
}

static LvRevision *
join (const LvMergeState *self, const char *const *parents, const char *author)
{
  g_autoptr (GPtrArray) divisions = g_ptr_array_new ();
  g_autoptr (GPtrArray) plans = g_ptr_array_new ();
  g_autoptr (GPtrArray) tags = g_ptr_array_new ();
  g_autoptr (LvRoster) roster = NULL;
  Assembly whole = {
    .revision = { .kind = self->model->kind,
                  .item = self->model->item,
                  .parents = parents,
                  .author = author,
                  .deleted = self->deleted },
    .divisions = divisions,
    .plans = plans,
    .tags = tags,
  };

  for (guint i = 0; i < self->fields->len; i++)
    if (((Field *) self->fields->pdata[i])->source != NULL)
      fit_field (&whole, self->fields->pdata[i]);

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

LvRevision *
lv_merge_state_to_revision (const LvMergeState *self, const char *const *parents)
{
  return join (self, parents, NULL);
}

LvRevision *
lv_merge_state_to_signed_revision (const LvMergeState *self, const char *const *parents)
{
  return join (self, parents, LV_MERGE_AUTHOR);
}

LvRoster *
lv_merge_state_to_roster (const LvMergeState *self)
{
  /* A revision without parents needs an author. */
  g_autoptr (LvRevision) revision = join (self, NULL, "-");

  return revision != NULL ? lv_roster_ref (revision->roster) : NULL;
}
