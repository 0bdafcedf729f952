#include "core/engine/model/lv-roster.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"

/* The fields are const to everyone else; only their owner frees them. */
#define FREE(field) g_free ((gpointer) (field))

static const char *const no_ids[] = { NULL };

static const char *const *
copy_ids (const char *const *ids)
{
  if (ids == NULL || ids[0] == NULL)
    return no_ids;

  GStrv copy = g_new0 (char *, g_strv_length ((GStrv) ids) + 1);
  guint n = 0;

  for (; *ids != NULL; ids++)
    {
      copy[n] = lv_text_clean_line (*ids);
      n += copy[n] != NULL;
    }
  return (const char *const *) copy;
}

static void
free_ids (const char *const *ids)
{
  if (ids != no_ids)
    g_strfreev ((GStrv) ids);
}

/* An array of references to @n values of this file. */
static gpointer
ref_all (gconstpointer values, guint n)
{
  gpointer *copy = g_memdup2 (values, n * sizeof (gpointer));

  for (guint i = 0; i < n; i++)
    g_atomic_rc_box_acquire (copy[i]);
  return copy;
}

static void
unref_all (gconstpointer values, guint n, GDestroyNotify unref)
{
  for (guint i = 0; i < n; i++)
    unref (((const gpointer *) values)[i]);
  FREE (values);
}

static gboolean
all_equal (gconstpointer a, guint n_a, gconstpointer b, guint n_b, GEqualFunc equal)
{
  for (guint i = 0; n_a == n_b && i < n_a; i++)
    if (!equal (((const gpointer *) a)[i], ((const gpointer *) b)[i]))
      return FALSE;
  return n_a == n_b;
}

#define SAME(field) (g_strcmp0 (a->field, b->field) == 0)

#define MAX_TEXTS 8

/* A reference-counted copy of @draft, in which each of @texts (fields of @draft) has been cleaned.
 * The texts share the struct's memory, because thousands of lists are read at a time. */
static gpointer
copy_with_texts (gconstpointer draft, gsize size, const char *const *const *texts, guint n_texts)
{
  char *cleaned[MAX_TEXTS] = { NULL };
  const char *clean[MAX_TEXTS];
  gsize total = size;

  for (guint i = 0; i < n_texts; i++)
    {
      clean[i] = *texts[i] != NULL && **texts[i] != '\0' ? *texts[i] : NULL;
      if (clean[i] != NULL && !lv_text_is_plain_ascii (clean[i]))
        clean[i] = cleaned[i] = lv_text_clean_line (clean[i]);
      total += clean[i] != NULL ? strlen (clean[i]) + 1 : 0;
    }

  char *self = memcpy (g_atomic_rc_box_alloc (total), draft, size);
  char *room = self + size;

  for (guint i = 0; i < n_texts; i++)
    {
      G_STRUCT_MEMBER (char *, self, (const char *) texts[i] - (const char *) draft) =
          clean[i] != NULL ? room : NULL;
      if (clean[i] != NULL)
        room = g_stpcpy (room, clean[i]) + 1;
      g_free (cleaned[i]);
    }
  return self;
}

LvUnit *
lv_unit_new (const LvUnit *draft)
{
  const char *const *texts[] = { &draft->id,   &draft->type,    &draft->grade, &draft->size,
                                 &draft->name, &draft->brigade, &draft->army,  &draft->note };
  LvUnit *self = copy_with_texts (draft, sizeof *draft, texts, G_N_ELEMENTS (texts));

  if (self->size == NULL)
    self->size = LV_DEFAULT_SIZE;
  self->upgrades = copy_ids (draft->upgrades);
  self->extensions = g_strdup (draft->extensions);
  return self;
}

static void
clear_unit (gpointer data)
{
  LvUnit *self = data;

  FREE (self->extensions);
  free_ids (self->upgrades);
}

LvUnit *
lv_unit_ref (const LvUnit *self)
{
  return g_atomic_rc_box_acquire ((LvUnit *) self);
}

void
lv_unit_unref (LvUnit *self)
{
  g_atomic_rc_box_release_full (self, clear_unit);
}

gboolean
lv_unit_equal (const LvUnit *a, const LvUnit *b)
{
  return a == b
         || (SAME (id) && SAME (type) && SAME (grade) && SAME (size) && SAME (name)
             && SAME (brigade) && SAME (army) && SAME (note) && a->locked == b->locked
             && SAME (extensions) && g_strv_equal (a->upgrades, b->upgrades));
}

LvDivision *
lv_division_new (const LvDivision *draft)
{
  const char *const *texts[] = { &draft->id, &draft->type, &draft->army, &draft->name,
                                 &draft->general };
  LvDivision *self = copy_with_texts (draft, sizeof *draft, texts, G_N_ELEMENTS (texts));

  self->units = ref_all (draft->units, draft->n_units);
  self->extensions = g_strdup (draft->extensions);
  return self;
}

static void
clear_division (gpointer data)
{
  LvDivision *self = data;

  FREE (self->extensions);
  unref_all (self->units, self->n_units, (GDestroyNotify) lv_unit_unref);
}

LvDivision *
lv_division_ref (const LvDivision *self)
{
  return g_atomic_rc_box_acquire ((LvDivision *) self);
}

void
lv_division_unref (LvDivision *self)
{
  g_atomic_rc_box_release_full (self, clear_division);
}

gboolean
lv_division_equal (const LvDivision *a, const LvDivision *b)
{
  return a == b
         || (SAME (id) && SAME (type) && SAME (army) && SAME (name) && SAME (general)
             && a->arrival == b->arrival && a->locked == b->locked && SAME (extensions)
             && all_equal (a->units, a->n_units, b->units, b->n_units, (GEqualFunc) lv_unit_equal));
}

LvPlan *
lv_plan_new (const LvPlan *draft)
{
  LvPlan *self = g_atomic_rc_box_new (LvPlan);

  *self = (LvPlan){
    .battle = lv_text_clean_line (draft->battle),
    .divisions = copy_ids (draft->divisions),
    .flank = copy_ids (draft->flank),
    .extensions = g_strdup (draft->extensions),
    .line = draft->line,
  };
  return self;
}

static void
clear_plan (gpointer data)
{
  LvPlan *self = data;

  FREE (self->battle);
  FREE (self->extensions);
  free_ids (self->divisions);
  free_ids (self->flank);
}

void
lv_plan_unref (LvPlan *self)
{
  g_atomic_rc_box_release_full (self, clear_plan);
}

gboolean
lv_plan_equal (const LvPlan *a, const LvPlan *b)
{
  return a == b
         || (SAME (battle) && SAME (extensions) && g_strv_equal (a->divisions, b->divisions)
             && g_strv_equal (a->flank, b->flank));
}

LvRoster *
lv_roster_new (const LvRoster *draft)
{
  LvRoster *self = g_atomic_rc_box_new (LvRoster);

  *self = (LvRoster){
    .id = lv_text_clean_line (draft->id),
    .game = lv_text_clean_line (draft->game),
    .army = lv_text_clean_line (draft->army),
    .limit = draft->limit,
    .scenario = draft->scenario,
    .name = lv_text_clean_line (draft->name),
    .player = lv_text_clean_line (draft->player),
    .commander = lv_text_clean_line (draft->commander),
    .notes = lv_text_clean_paragraphs (draft->notes),
    .pack = lv_text_clean_line (draft->pack),
    .pack_name = lv_text_clean_line (draft->pack_name),
    .pack_version = lv_text_clean_line (draft->pack_version),
    .pack_fingerprint = lv_text_clean_line (draft->pack_fingerprint),
    .divisions = ref_all (draft->divisions, draft->n_divisions),
    .n_divisions = draft->n_divisions,
    .plans = ref_all (draft->plans, draft->n_plans),
    .n_plans = draft->n_plans,
    .extensions = g_strdup (draft->extensions),
    .line = draft->line,
  };
  return self;
}

static void
clear_roster (gpointer data)
{
  LvRoster *self = data;

  FREE (self->id);
  FREE (self->game);
  FREE (self->army);
  FREE (self->name);
  FREE (self->player);
  FREE (self->commander);
  FREE (self->notes);
  FREE (self->pack);
  FREE (self->pack_name);
  FREE (self->pack_version);
  FREE (self->pack_fingerprint);
  FREE (self->extensions);
  unref_all (self->divisions, self->n_divisions, (GDestroyNotify) lv_division_unref);
  unref_all (self->plans, self->n_plans, (GDestroyNotify) lv_plan_unref);
}

LvRoster *
lv_roster_ref (const LvRoster *self)
{
  return g_atomic_rc_box_acquire ((LvRoster *) self);
}

void
lv_roster_unref (LvRoster *self)
{
  g_atomic_rc_box_release_full (self, clear_roster);
}

gboolean
lv_roster_equal (const LvRoster *a, const LvRoster *b)
{
  return a == b
         || (SAME (id) && SAME (game) && SAME (army) && a->limit == b->limit
             && a->scenario == b->scenario && SAME (name) && SAME (player) && SAME (commander)
             && SAME (notes) && SAME (pack) && SAME (pack_name) && SAME (pack_version)
             && SAME (pack_fingerprint) && SAME (extensions)
             && all_equal (a->divisions, a->n_divisions, b->divisions, b->n_divisions,
                           (GEqualFunc) lv_division_equal)
             && all_equal (a->plans, a->n_plans, b->plans, b->n_plans, (GEqualFunc) lv_plan_equal));
}

guint
lv_roster_count_units (const LvRoster *self)
{
  guint count = 0;

  for (guint i = 0; i < self->n_divisions; i++)
    count += self->divisions[i]->n_units;
  return count;
}

int
lv_roster_find_division (const LvRoster *self, const char *id)
{
  for (guint i = 0; i < self->n_divisions; i++)
    if (g_strcmp0 (self->divisions[i]->id, id) == 0)
      return (int) i;
  return -1;
}

const LvPlan *
lv_roster_get_plan (const LvRoster *self, const char *battle)
{
  for (guint i = 0; i < self->n_plans; i++)
    if (g_strcmp0 (self->plans[i]->battle, battle) == 0)
      return self->plans[i];
  return NULL;
}

gboolean
lv_roster_check_size (const LvRoster *self, GError **error)
{
  guint units = 0;

  if (self->n_divisions > LV_MAX_DIVISIONS)
    return lv_fail (error, LV_ERROR_TOO_LARGE, self->divisions[LV_MAX_DIVISIONS]->line,
                    _ ("A list may have at most %d Divisions."), LV_MAX_DIVISIONS);

  for (guint i = 0; i < self->n_divisions; i++)
    {
      const LvDivision *division = self->divisions[i];

      if (units + division->n_units > LV_MAX_UNITS)
        return lv_fail (error, LV_ERROR_TOO_LARGE, division->units[LV_MAX_UNITS - units]->line,
                        _ ("A list may have at most %d units."), LV_MAX_UNITS);
      units += division->n_units;

      for (guint j = 0; j < division->n_units; j++)
        if (g_strv_length ((GStrv) division->units[j]->upgrades) > LV_MAX_UPGRADES)
          return lv_fail (error, LV_ERROR_TOO_LARGE, division->units[j]->line,
                          _ ("A unit may have at most %d upgrades."), LV_MAX_UPGRADES);
    }
  return TRUE;
}
