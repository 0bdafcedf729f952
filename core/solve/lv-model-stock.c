/* Holds a list to a collection. A unit that the player chose may leave bases in the box, but a new
 * one has all that its figures allow. What the list already lacks, it may go on lacking. */

#include "core/solve/lv-model.h"

#include "core/engine/rules/lv-prices.h"

/* Holdings that differ only in name and paint. */
typedef struct
{
  LvHolding holding;
  gboolean lacking;
  guint row;
} Supply;

/* Units that could be made of the same figures. */
typedef struct
{
  const LvUnitReport *unit;
  gboolean is_new;
  gboolean is_met; /* by any supply */
  guint row;
} Demand;

static void
add_supply (LvModel *self, GArray *supplies, LvHolding holding, gboolean lacking)
{
  for (guint i = 0; i < supplies->len; i++)
    {
      Supply *like = &g_array_index (supplies, Supply, i);

      if (g_str_equal (like->holding.type, holding.type)
          && g_strcmp0 (like->holding.army, holding.army) == 0
          && like->holding.bases == holding.bases && like->lacking == lacking)
        {
          like->holding.count += holding.count;
          lv_program_bound_row (self->program, like->row, LV_NO_MIN, like->holding.count);
          return;
        }
    }

  Supply supply = { holding, lacking,
                    lv_program_add_row (self->program, LV_NO_MIN, holding.count) };
  g_array_append_val (supplies, supply);
}

static GArray *
list_supplies (LvModel *self)
{
  GArray *supplies = g_array_new (FALSE, FALSE, sizeof (Supply));
  const LvPacking *packing = self->packing;

  for (guint i = 0; i < self->collection->n_holdings; i++)
    if (self->collection->holdings[i].count > 0)
      add_supply (self, supplies, self->collection->holdings[i], FALSE);

  for (guint i = 0; i < packing->n_units; i++)
    {
      const LvUnitReport *unit = packing->units[i].unit;
      const char *army = unit->is.army != NULL ? unit->is.army->entry.id : NULL;

      if (packing->units[i].holding == NULL)
        add_supply (self, supplies, (LvHolding){ NULL, unit->unit->type, army, 1, unit->bases },
                    TRUE);
    }
  return supplies;
}

/* Whether the unit comes in a larger size that has no more than @bases. */
static gboolean
could_be_larger (const LvPack *pack, const LvUnitReport *unit, int bases)
{
  for (guint i = 0; unit->is.type->bases == 0 && i < pack->sizes->len; i++)
    {
      const LvSize *size = pack->sizes->pdata[i];

      if (size->bases > unit->bases && size->bases <= bases
          && lv_price_unit (pack, unit->is.army->entry.id, unit->is.type, unit->is.grade, size,
                            NULL))
        return TRUE;
    }
  return FALSE;
}

static Demand
add_demand (LvModel *self, const GArray *supplies, const LvUnitReport *unit, gboolean is_new)
{
  Demand demand = { unit, is_new, FALSE, lv_program_add_row (self->program, LV_NO_MIN, 0) };
  guint loan = lv_program_add_column (self->program, 0, LV_RANK_FOLLOWS, 0);

  lv_program_add (self->program, demand.row, loan, -1);
  g_array_append_val (self->loans, loan);
  for (guint i = 0; i < supplies->len; i++)
    {
      const Supply *supply = &g_array_index (supplies, Supply, i);

      if (!lv_holding_can_field (&supply->holding, unit)
          || (is_new
              && (supply->lacking
                  || could_be_larger (self->origin->pack, unit, supply->holding.bases))))
        continue;

      guint taken =
          lv_program_add_column (self->program, supply->holding.count, LV_RANK_FOLLOWS, 0);
      lv_program_add (self->program, demand.row, taken, -1);
      lv_program_add (self->program, supply->row, taken, 1);
      demand.is_met = TRUE;
    }
  return demand;
}

static Demand
get_demand (LvModel *self, GArray *demands, const GArray *supplies, const LvVariable *variable)
{
  const LvUnitReport *unit = variable->unit->report;
  gboolean is_new = variable->role == LV_ROLE_ADD;

  for (guint i = 0; i < demands->len; i++)
    {
      const Demand *like = &g_array_index (demands, Demand, i);

      if (like->is_new == is_new && like->unit->is.army == unit->is.army
          && like->unit->bases == unit->bases
          && g_str_equal (like->unit->unit->type, unit->unit->type))
        return *like;
    }

  Demand demand = add_demand (self, supplies, unit, is_new);
  g_array_append_val (demands, demand);
  return demand;
}

void
lv_model_add_stock (LvModel *self)
{
  g_autoptr (GArray) supplies = list_supplies (self);
  g_autoptr (GArray) demands = g_array_new (FALSE, FALSE, sizeof (Demand));

  for (guint i = 0; i < self->variables->len; i++)
    {
      LvVariable *variable = lv_model_get_variable (self, i);

      if (variable->unit == NULL)
        continue;

      Demand demand = get_demand (self, demands, supplies, variable);
      lv_program_add (self->program, demand.row, variable->column, 1);
      if (!demand.is_met)
        variable->max = 0;
    }
  lv_model_permit_all (self);
}

guint
lv_model_permit_loans (LvModel *self)
{
  guint row = lv_program_add_row (self->program, LV_NO_MIN, LV_NO_MAX);

  for (guint i = 0; i < self->loans->len; i++)
    {
      lv_program_bound_column (self->program, g_array_index (self->loans, guint, i), LV_MAX_UNITS);
      lv_program_add (self->program, row, g_array_index (self->loans, guint, i), 1);
    }
  for (guint i = 0; i < self->variables->len; i++)
    if (lv_model_get_variable (self, i)->unit != NULL)
      lv_program_bound_column (self->program, lv_model_get_variable (self, i)->column,
                               LV_MAX_UNITS);
  return row;
}
