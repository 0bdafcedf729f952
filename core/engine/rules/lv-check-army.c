#include "core/engine/base/lv-i18n.h"
#include "core/engine/rules/lv-check-private.h"
#include "core/engine/rules/lv-labels.h"
#include "core/engine/rules/lv-terms.h"

/* The rules about the army as a whole: its points, and which Divisions it may have. */

static void
check_points (LvReport *report)
{
  int excess = report->points.value - report->limit;

  lv_check_use (report, report->points.standing);
  if (report->limit > 0 && excess > 0)
    lv_check_add (report, LV_TAG_OVER_LIMIT, report->points.standing, LV_NOWHERE, LV_NOWHERE,
                  LV_N ("The list costs %d points, but the limit is %d. Cut %d point.",
                        "The list costs %d points, but the limit is %d. Cut %d points.", excess),
                  report->points.value, report->limit, excess)
        ->excess = excess;
}

static void
check_division_count (LvReport *report)
{
  const LvOrganisation *rule = report->pack->organisation;
  int count = (int) report->roster->n_divisions;

  lv_check_use (report, rule->standing);
  if (count < rule->min_divisions)
    lv_check_add (report, LV_TAG_NO_DIVISIONS, rule->standing, LV_NOWHERE, LV_NOWHERE,
                  LV_N ("An army needs at least %d Division, and this has %d. Add a Division.",
                        "An army needs at least %d Divisions, and this has %d. Add a Division.",
                        rule->min_divisions),
                  rule->min_divisions, count)
        ->excess = rule->min_divisions - count;
}

typedef gboolean (*Likeness) (const LvSubject *a, const LvSubject *b);

static gboolean
same_type (const LvSubject *a, const LvSubject *b)
{
  return a->division == b->division;
}

static gboolean
same_army (const LvSubject *a, const LvSubject *b)
{
  return a->army == b->army;
}

/* If Division @index is the first past @max of those like it, how many there are in all; else 0. */
static int
count_if_first_over (const LvReport *report, guint index, Likeness alike, int max)
{
  int before = 0;
  int all = 0;

  if (max == LV_UNLIMITED)
    return 0;
  for (guint i = 0; i < report->roster->n_divisions; i++)
    if (alike (&report->divisions[i].is, &report->divisions[index].is))
      {
        all++;
        before += i < index;
      }
  return before == max ? all : 0;
}

static void
check_type_cap (LvReport *report, guint index)
{
  const LvDivisionType *type = report->divisions[index].is.division;
  int count = count_if_first_over (report, index, same_type, type->max);

  if (count > 0)
    lv_check_add (report, LV_TAG_TOO_MANY_DIVISIONS, type->entry.standing, index, LV_NOWHERE,
                  _ ("The army has %d of the type %s, but may have at most %d. Remove %d."), count,
                  lv_pack_name (report->pack, type), type->max, count - type->max)
        ->excess = count - type->max;
}

static void
check_ally_cap (LvReport *report, guint index)
{
  const LvArmy *other = report->divisions[index].is.army;
  LvStanding standing;
  int max = lv_terms_get_ally_max (report->terms, report->pack, report->army, other, &standing);
  int count = count_if_first_over (report, index, same_army, max);

  lv_check_use (report, standing);
  if (count > 0 && max == 0)
    /* Translators: two armies. */
    lv_check_add (report, LV_TAG_TOO_MANY_DIVISIONS, standing, index, LV_NOWHERE,
                  _ ("%s may have no allied Divisions from %s, unless an event or your rule pack "
                     "allows them. Remove %d."),
                  lv_pack_name (report->pack, report->army), lv_pack_name (report->pack, other),
                  count)
        ->excess = count;
  else if (count > 0)
    lv_check_add (
        report, LV_TAG_TOO_MANY_DIVISIONS, standing, index, LV_NOWHERE,
        LV_N ("The army has %d allied Division from %s, but may have at most %d. Remove %d.",
              "The army has %d allied Divisions from %s, but may have at most %d. Remove %d.",
              count),
        count, lv_pack_name (report->pack, other), max, count - max)
        ->excess = count - max;
}

void
lv_check_army (LvReport *report)
{
  const char *army = report->roster->army;

  if (report->army == NULL)
    lv_check_add_unknown (report, LV_NOWHERE, LV_NOWHERE,
                          g_strdup_printf (_ ("The rule pack has no army “%s”."), army),
                          report->pack->armies, army);
  check_points (report);
  check_division_count (report);

  for (guint i = 0; i < report->roster->n_divisions; i++)
    {
      const LvSubject *is = &report->divisions[i].is;

      if (is->division != NULL)
        check_type_cap (report, i);
      if (is->allied && is->army != NULL && report->army != NULL)
        check_ally_cap (report, i);
    }
}
