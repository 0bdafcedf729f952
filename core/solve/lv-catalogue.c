#include "core/solve/lv-catalogue.h"

#include "core/engine/rules/lv-check.h"
#include "core/solve/lv-move.h"

G_STATIC_ASSERT (LV_N_TAGS <= 64);

struct LvCatalogue
{
  const LvReport *report;
  GHashTable *kinds;     /* a set of LvUnit */
  GHashTable *divisions; /* from army and type to LvListedDivision */
  GPtrArray *checks;     /* LvReport */
};

static guint
kind_hash (gconstpointer data)
{
  const LvUnit *unit = data;

  return (g_str_hash (unit->type) * 31 + g_str_hash (unit->grade)) * 31 + g_str_hash (unit->size);
}

static void
division_free (gpointer data)
{
  g_hash_table_unref (((LvListedDivision *) data)->units);
  g_free (data);
}

LvCatalogue *
lv_catalogue_new (const LvReport *report)
{
  LvCatalogue *self = g_new (LvCatalogue, 1);

  self->report = report;
  self->kinds = g_hash_table_new_full (kind_hash, (GEqualFunc) lv_units_are_alike,
                                       (GDestroyNotify) lv_unit_unref, NULL);
  self->divisions = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, division_free);
  self->checks = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_report_unref);
  return self;
}

void
lv_catalogue_free (LvCatalogue *self)
{
  g_hash_table_unref (self->divisions);
  g_hash_table_unref (self->kinds);
  g_ptr_array_unref (self->checks);
  g_free (self);
}

const LvUnit *
lv_catalogue_get_kind (LvCatalogue *self, const LvUnit *unit)
{
  LvUnit *kind = g_hash_table_lookup (self->kinds, unit);

  if (kind != NULL)
    return kind;
  kind = lv_unit_new (&(LvUnit){ .type = unit->type,
                                 .grade = unit->grade,
                                 .size = unit->size,
                                 .upgrades = unit->upgrades,
                                 .army = unit->army });
  g_hash_table_add (self->kinds, kind);
  return kind;
}

gboolean
lv_tag_is_intrinsic (LvTag tag)
{
  return tag == LV_TAG_UNIT_NOT_ALLOWED || tag == LV_TAG_GRADE_NOT_ALLOWED
         || tag == LV_TAG_SIZE_NOT_ALLOWED || tag == LV_TAG_UPGRADE_NOT_ALLOWED
         || tag == LV_TAG_UNKNOWN_ENTRY || tag == LV_TAG_BANNED || tag == LV_TAG_ARMY_NOT_ALLOWED;
}

/* Checks a list of just @draft, and finds the @faults of its unit, or its own if it has none. */
static const LvDivisionReport *
check_alone (LvCatalogue *self, const LvDivision *draft, LvTagSet *faults)
{
  g_autoptr (LvDivision) division = lv_division_new (draft);
  g_autoptr (LvRoster) roster = lv_roster_new (&(LvRoster){ .game = self->report->pack->game,
                                                            .army = self->report->roster->army,
                                                            .divisions = &division,
                                                            .n_divisions = 1 });
  LvReport *alone = lv_check_again (self->report, roster);

  for (guint i = 0; i < alone->findings->len; i++)
    {
      const LvFinding *finding = alone->findings->pdata[i];

      if (lv_tag_is_intrinsic (finding->tag) && finding->division == 0
          && finding->unit == (draft->n_units > 0 ? 0 : LV_NOWHERE))
        *faults |= LV_TAG_BIT (finding->tag);
    }
  g_ptr_array_add (self->checks, alone);
  return alone->divisions;
}

const LvListedDivision *
lv_catalogue_get_division (LvCatalogue *self, const char *army, const char *type)
{
  g_autofree char *key = g_strjoin ("\1", type, army, NULL);
  LvListedDivision *listed = g_hash_table_lookup (self->divisions, key);

  if (listed != NULL)
    return listed;

  listed = g_new0 (LvListedDivision, 1);
  listed->report = check_alone (self, &(LvDivision){ .type = type, .army = army }, &listed->faults);
  listed->army = army != NULL ? listed->report->division->army : self->report->roster->army;
  listed->units = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_hash_table_insert (self->divisions, g_steal_pointer (&key), listed);
  return listed;
}

const LvListedUnit *
lv_catalogue_get_unit (LvCatalogue *self, const LvListedDivision *division, const LvUnit *kind)
{
  LvListedUnit *listed = g_hash_table_lookup (division->units, kind);

  if (listed != NULL)
    return listed;

  LvDivision draft = *division->report->division;
  draft.units = (LvUnit *const *) &kind;
  draft.n_units = 1;
  listed = g_new0 (LvListedUnit, 1);
  listed->report = check_alone (self, &draft, &listed->faults)->units;

  /* As in the check, a unit of the wrong grade still fills a slot. */
  const LvSubject *is = &listed->report->is;
  if (is->division != NULL && is->type != NULL)
    {
      listed->slots = lv_slots_find (is->division, self->report->pack, is->type, is->grade);
      if (listed->slots == 0)
        listed->slots = lv_slots_find (is->division, self->report->pack, is->type, NULL);
    }
  g_hash_table_insert (division->units, (gpointer) kind, listed);
  return listed;
}
