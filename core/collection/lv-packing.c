#include "core/collection/lv-packing.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/rules/lv-labels.h"

/* A bipartite matching by augmenting paths. */
typedef struct
{
  LvPacking *packing;
  int *left;       /* of each holding */
  gboolean *tried; /* each holding, since a unit was last placed */
} Matching;

static gboolean
is_namesake (const LvHolding *holding, const LvUnitReport *unit)
{
  return holding->name != NULL && g_strcmp0 (holding->name, unit->unit->name) == 0;
}

/* Higher is better. A unit with another name is the last to take a regiment. */
static int
rate (const LvHolding *holding, const LvUnitReport *unit)
{
  return 16 * is_namesake (holding, unit) + 8 * (holding->name == NULL || unit->unit->name == NULL)
         + 4 * (holding->bases == 0 || holding->bases == unit->bases) + 2 * holding->painted
         + (holding->army != NULL);
}

static gboolean
take_spare (Matching *self, LvPackedUnit *packed, gboolean only_namesake)
{
  const LvCollection *collection = self->packing->collection;
  const LvHolding *best = NULL;

  for (guint i = 0; i < collection->n_holdings; i++)
    {
      const LvHolding *holding = &collection->holdings[i];

      if (self->left[i] > 0 && lv_holding_can_field (holding, packed->unit)
          && (!only_namesake || is_namesake (holding, packed->unit))
          && (best == NULL || rate (holding, packed->unit) > rate (best, packed->unit)))
        best = holding;
    }
  if (best == NULL)
    return FALSE;
  self->left[best - collection->holdings]--;
  packed->holding = best;
  return TRUE;
}

/* Gives @packed other figures than it has, if need be those of a unit that can do the same. */
static gboolean
place (Matching *self, LvPackedUnit *packed)
{
  const LvPacking *packing = self->packing;

  if (take_spare (self, packed, FALSE))
    return TRUE;

  for (guint i = 0; i < packing->collection->n_holdings; i++)
    {
      const LvHolding *holding = &packing->collection->holdings[i];

      if (self->tried[i] || !lv_holding_can_field (holding, packed->unit))
        continue;
      self->tried[i] = TRUE;
      for (guint j = 0; j < packing->n_units; j++)
        if (packing->units[j].holding == holding && place (self, &packing->units[j]))
          {
            packed->holding = holding;
            return TRUE;
          }
    }
  return FALSE;
}

static void
match (LvPacking *self)
{
  guint n = self->collection->n_holdings;
  g_autofree int *left = g_new (int, n);
  g_autofree gboolean *tried = g_new0 (gboolean, n);
  Matching matching = { self, left, tried };

  for (guint i = 0; i < n; i++)
    left[i] = self->collection->holdings[i].count;
  for (guint i = 0; i < self->n_units; i++)
    take_spare (&matching, &self->units[i], TRUE);
  for (guint i = 0; i < self->n_units; i++)
    if (self->units[i].holding == NULL && place (&matching, &self->units[i]))
      memset (tried, 0, n * sizeof *tried);
}

LvPacking *
lv_packing_new (const LvCollection *collection, const LvReport *report)
{
  LvPacking *self = g_new (LvPacking, 1);

  *self = (LvPacking){ lv_collection_ref (collection), lv_report_ref (report),
                       g_new (LvPackedUnit, lv_roster_count_units (report->roster)) };
  for (guint d = 0; d < report->roster->n_divisions; d++)
    for (guint u = 0; u < report->roster->divisions[d]->n_units; u++)
      self->units[self->n_units++] = (LvPackedUnit){ { d, u }, &report->divisions[d].units[u] };
  match (self);
  return self;
}

void
lv_packing_free (LvPacking *self)
{
  lv_collection_unref (self->collection);
  lv_report_unref (self->report);
  g_free (self->units);
  g_free (self);
}

gboolean
lv_packing_lacks (const LvPacking *self, LvPlace place)
{
  for (guint i = 0; i < self->n_units; i++)
    if (self->units[i].place.division == place.division && self->units[i].place.unit == place.unit)
      return self->units[i].holding == NULL;
  return FALSE;
}

/* Of the units of @model's type and army. */
static char *
dup_lack (const LvPacking *self, const LvUnitReport *model)
{
  const char *type = lv_label_get_unit_type (self->report, model);
  LvUnitReport any_size = *model;
  int wanted = 0;
  int packed = 0;
  int owned = 0;

  any_size.bases = 0;
  for (guint i = 0; i < self->n_units; i++)
    {
      const LvSubject *is = &self->units[i].unit->is;

      if (is->type == model->is.type && is->army == model->is.army)
        {
          wanted++;
          packed += self->units[i].holding != NULL;
        }
    }
  for (guint i = 0; i < self->collection->n_holdings; i++)
    if (lv_holding_can_field (&self->collection->holdings[i], &any_size))
      owned += self->collection->holdings[i].count;

  if (owned > packed)
    /* Translators: a type of unit, a count, and a smaller count. */
    return g_strdup_printf (_ ("%s: %d needed, %d owned with enough bases."), type, wanted, packed);
  /* Translators: a type of unit, a count, and a smaller count. */
  return g_strdup_printf (_ ("%s: %d needed, %d owned."), type, wanted, packed);
}

static gboolean
is_alike (gconstpointer a, gconstpointer b)
{
  const LvSubject *first = &((const LvUnitReport *) a)->is;
  const LvSubject *second = &((const LvUnitReport *) b)->is;

  return first->type == second->type && first->army == second->army;
}

char *
lv_packing_dup_shortfall (const LvPacking *self)
{
  g_autoptr (GPtrArray) lacking = g_ptr_array_new ();
  g_autoptr (GPtrArray) lines = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  for (guint i = 0; i < self->n_units; i++)
    {
      const LvUnitReport *unit = self->units[i].unit;

      if (self->units[i].holding != NULL || unit->is.type == NULL
          || g_ptr_array_find_with_equal_func (lacking, unit, is_alike, NULL))
        continue;
      g_ptr_array_add (lacking, (gpointer) unit);
      g_ptr_array_add (lines, dup_lack (self, unit));
    }
  return lines->len > 0 ? g_strjoinv ("\n", (GStrv) lines->pdata) : NULL;
}

static int
count_namesakes (const LvReport *report, const LvHolding *holding)
{
  int count = 0;

  for (guint d = 0; d < report->roster->n_divisions; d++)
    for (guint u = 0; u < report->roster->divisions[d]->n_units; u++)
      count += is_namesake (holding, &report->divisions[d].units[u])
               && lv_holding_can_field (holding, &report->divisions[d].units[u]);
  return count;
}

GStrv
lv_collection_dup_names (const LvCollection *self, const LvReport *report, const LvUnitReport *unit)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < self->n_holdings; i++)
    {
      const LvHolding *holding = &self->holdings[i];

      if (holding->name != NULL && lv_holding_can_field (holding, unit)
          && count_namesakes (report, holding) < holding->count
          && g_hash_table_add (seen, (gpointer) holding->name))
        g_strv_builder_add (names, holding->name);
    }
  return g_strv_builder_end (names);
}
