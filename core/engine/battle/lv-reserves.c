#include "core/engine/battle/lv-reserves.h"

/* A set-up is a path through the Divisions in order, which holds each back or does not. A table
 * gives, for each Division and each number of units held before it, the least cost of a legal way
 * on. With it the best path is read off, and each next best is a single detour from an earlier. */

#define NO_WAY G_MAXINT64

/* Outweighs any total of points or units, so that one sum orders by two keys. */
#define FIRST_KEY (G_GINT64_CONSTANT (1) << 32)

typedef struct
{
  const LvReport *report;
  const LvPin *pins;
  LvRanking ranking;
  int max_units;
  gint64 *least;
} Table;

/* The set-up that follows @parent up to @division, chooses otherwise there, and goes on as well as
 * it can. */
typedef struct
{
  gint64 cost;
  const LvSetup *parent;
  guint division;
} Detour;

static gboolean
pins_allow (const LvPin *pins, guint division, gboolean hold)
{
  return pins == NULL || pins[division] != (hold ? LV_PIN_TABLE : LV_PIN_RESERVE);
}

static gint64
cost_of (LvRanking ranking, int units, int points)
{
  if (ranking == LV_RANK_MOST_POINTS)
    return points * FIRST_KEY + units;
  return (ranking == LV_RANK_MOST_HELD ? -1 : 1) * (units * FIRST_KEY + points);
}

static gint64 *
table_row (const Table *table, guint division)
{
  return table->least + (gsize) division * (table->max_units + 1);
}

/* The least cost from @division on, after this choice for it and with @held units held before. */
static gint64
table_cost_after (const Table *table, guint division, int held, gboolean hold)
{
  const LvDivisionReport *chosen = &table->report->divisions[division];
  int units = hold ? chosen->reserve_units : 0;

  if (!pins_allow (table->pins, division, hold) || held + units > table->max_units)
    return NO_WAY;

  gint64 rest = table_row (table, division + 1)[held + units];
  if (rest == NO_WAY || !hold)
    return rest;
  return rest + cost_of (table->ranking, units, chosen->points.value);
}

static void
table_fill (const Table *table, int min_units)
{
  guint n_divisions = table->report->roster->n_divisions;

  for (int held = 0; held <= table->max_units; held++)
    table_row (table, n_divisions)[held] = held >= min_units ? 0 : NO_WAY;

  for (guint i = n_divisions; i-- > 0;)
    for (int held = 0; held <= table->max_units; held++)
      {
        gint64 on_table = table_cost_after (table, i, held, FALSE);
        gint64 in_reserve = table_cost_after (table, i, held, TRUE);

        table_row (table, i)[held] = MIN (on_table, in_reserve);
      }
}

/* Follows @detour to its end, and adds the detours that branch from it to @detours. */
static LvSetup *
follow (const Table *table, Detour detour, GArray *detours)
{
  LvSetup *setup = g_new0 (LvSetup, 1);

  setup->divisions = g_array_new (FALSE, FALSE, sizeof (guint));
  for (guint i = 0; i < table->report->roster->n_divisions; i++)
    {
      gboolean hold;

      if (detour.parent != NULL && i <= detour.division)
        hold = lv_setup_holds (detour.parent, i) != (i == detour.division);
      else
        {
          gint64 on_table = table_cost_after (table, i, setup->units, FALSE);
          gint64 in_reserve = table_cost_after (table, i, setup->units, TRUE);
          gint64 other = MAX (on_table, in_reserve);

          /* On a tie the Division deploys, so the reserve comes from the foot of the list. */
          hold = in_reserve < on_table;
          if (other != NO_WAY)
            {
              Detour branch = { cost_of (table->ranking, setup->units, setup->points) + other,
                                setup, i };

              g_array_append_val (detours, branch);
            }
        }

      if (hold)
        {
          g_array_append_val (setup->divisions, i);
          setup->units += table->report->divisions[i].reserve_units;
          setup->points += table->report->divisions[i].points.value;
        }
    }
  return setup;
}

static Detour
take_cheapest (GArray *detours)
{
  guint best = 0;

  for (guint i = 1; i < detours->len; i++)
    if (g_array_index (detours, Detour, i).cost <= g_array_index (detours, Detour, best).cost)
      best = i;

  Detour detour = g_array_index (detours, Detour, best);
  g_array_remove_index (detours, best);
  return detour;
}

GPtrArray *
lv_reserves_rank (const LvReport *report, const LvBattleReport *battle, const LvPin *pins,
                  LvRanking ranking, guint max)
{
  GPtrArray *setups = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_setup_free);
  int max_units = CLAMP (battle->max_units, 0, report->reserve_units);
  g_autofree gint64 *least =
      g_new0 (gint64, (gsize) (report->roster->n_divisions + 1) * (max_units + 1));
  g_autoptr (GArray) detours = g_array_new (FALSE, FALSE, sizeof (Detour));
  Table table = { report, pins, ranking, max_units, least };

  table_fill (&table, battle->min_units);

  Detour best = { least[0] };
  if (best.cost != NO_WAY)
    g_array_append_val (detours, best);
  while (setups->len < max && detours->len > 0)
    g_ptr_array_add (setups, follow (&table, take_cheapest (detours), detours));
  return setups;
}

LvSetup *
lv_reserves_suggest (const LvReport *report, const LvBattleReport *battle)
{
  g_autoptr (GPtrArray) best = lv_reserves_rank (report, battle, NULL, LV_RANK_FEWEST_UNITS, 1);

  return best->len > 0 ? g_ptr_array_steal_index (best, 0) : NULL;
}

static guint64
add_counts (guint64 a, guint64 b)
{
  return MIN (a + b, LV_MAX_CHOICES + 1);
}

guint64
lv_reserves_count (const LvReport *report, const LvBattleReport *battle, const LvPin *pins)
{
  int max_units = CLAMP (battle->max_units, 0, report->reserve_units);
  g_autofree guint64 *ways = g_new0 (guint64, max_units + 1); /* to hold that many units */
  guint64 total = 0;

  ways[0] = 1;
  for (guint i = 0; i < report->roster->n_divisions; i++)
    {
      int units = report->divisions[i].reserve_units;

      for (int held = max_units; held >= 0; held--)
        ways[held] =
            add_counts (pins_allow (pins, i, FALSE) ? ways[held] : 0,
                        pins_allow (pins, i, TRUE) && held >= units ? ways[held - units] : 0);
    }

  for (int held = MAX (battle->min_units, 0); held <= max_units; held++)
    total = add_counts (total, ways[held]);
  return total;
}

gboolean
lv_setup_holds (const LvSetup *self, guint division)
{
  for (guint i = 0; i < self->divisions->len; i++)
    if (g_array_index (self->divisions, guint, i) == division)
      return TRUE;
  return FALSE;
}

void
lv_setup_free (LvSetup *self)
{
  if (self == NULL)
    return;
  g_array_unref (self->divisions);
  g_free (self);
}
