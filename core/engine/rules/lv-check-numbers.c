#include "core/engine/base/lv-i18n.h"
#include "core/engine/rules/lv-check-private.h"
#include "core/engine/rules/lv-labels.h"

/* The pack's counting rules: allowances, the numbers that follow from a list, and reserves. */

/* A run of Divisions: one, or the whole army. */
typedef struct
{
  const LvDivisionReport *first;
  guint n;
} Span;

static Span
whole_army (const LvReport *report)
{
  return (Span){ report->divisions, report->roster->n_divisions };
}

static int
count_units (const LvReport *report, Span span, const LvSelector *selector)
{
  int count = 0;

  for (guint i = 0; i < span.n; i++)
    count += lv_report_count_units (report, &span.first[i], selector);
  return count;
}

/* How "one per N" is read. */
typedef struct
{
  gboolean spent;
  gboolean round_up;
} Reading;

static int
read_per (const LvReport *report, Reading reading, LvCounted of, int earning, int per)
{
  if (of == LV_COUNT_POINTS)
    earning = reading.spent || report->scenario ? MAX (report->points.value, 0) : report->limit;
  return lv_share_of ((LvShare){ 1, per }, earning, reading.round_up ? LV_ROUND_UP : LV_ROUND_DOWN);
}

static Reading
get_reading (const LvPack *pack)
{
  return (Reading){ lv_pack_holds (pack, pack->organisation->spent_if),
                    lv_pack_holds (pack, pack->organisation->round_up_if) };
}

/* One per @per points, or per @per of @earning. It rests on a ruling about how to read that only
 * where the opposite ruling would give another figure; or, if @wanted is not 0, would give that
 * many. */
static LvFigure
count_per (const LvReport *report, LvCounted of, int earning, int per, int wanted)
{
  const LvOrganisation *rule = report->pack->organisation;
  Reading ours = get_reading (report->pack);
  LvFigure figure = { read_per (report, ours, of, earning, per), LV_STANDING_PUBLISHED };
  const struct
  {
    const char *condition;
    Reading opposite;
  } rulings[] = {
    { rule->spent_if, { !ours.spent, ours.round_up } },
    { rule->round_up_if, { ours.spent, !ours.round_up } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rulings); i++)
    {
      int other = read_per (report, rulings[i].opposite, of, earning, per);

      if (wanted > 0 ? other >= wanted : other != figure.value)
        figure.standing = lv_standing_weakest (
            figure.standing, lv_pack_get_condition_standing (report->pack, rulings[i].condition));
    }
  return figure;
}

/* The units or Divisions that earn an allowance, which those that it limits never do. */
static int
count_earning (const LvReport *report, const LvAllowance *rule)
{
  const LvPack *pack = report->pack;
  const LvSelector *limited = rule->counts == rule->of ? rule->which : NULL;
  int count = 0;

  for (guint i = 0; i < report->roster->n_divisions; i++)
    {
      const LvDivisionReport *division = &report->divisions[i];
      guint n = rule->of == LV_COUNT_DIVISIONS ? 1 : division->division->n_units;

      for (guint j = 0; j < n; j++)
        {
          const LvSubject *is =
              rule->of == LV_COUNT_DIVISIONS ? &division->is : &division->units[j].is;

          count += (rule->of == LV_COUNT_DIVISIONS || division->units[j].counts)
                   && lv_subject_matches (is, pack, rule->others)
                   && (limited == NULL || !lv_subject_matches (is, pack, limited));
        }
    }
  return count;
}

static int
count_limited (const LvReport *report, const LvAllowance *rule)
{
  int count = 0;

  if (rule->counts == LV_COUNT_UNITS)
    return count_units (report, whole_army (report), rule->which);
  for (guint i = 0; i < report->roster->n_divisions; i++)
    count += lv_subject_matches (&report->divisions[i].is, report->pack, rule->which);
  return count;
}

static char *
dup_allowance_fault (const LvReport *report, const LvCounter *counter, int earning)
{
  const LvAllowance *rule = counter->allowance;
  int count = counter->figure.value;
  const char *noun = count == 1 && rule->one != NULL ? rule->one : rule->many;
  const char *what =
      noun != NULL ? lv_pack_text (report->pack, noun) : lv_pack_name (report->pack, rule);
  int allowed = counter->allowed;

  if (rule->of == LV_COUNT_UNITS)
    /* Translators: the first two are a count and what is counted, such as "3 batteries" */
    return g_strdup_printf (
        _ ("%d %s, but the army may have %d (one per %d other units, of which it has %d)."), count,
        what, allowed, rule->per, earning);
  if (rule->of == LV_COUNT_DIVISIONS)
    return g_strdup_printf (
        _ ("%d %s, but the army may have %d (one per %d other Divisions, of which it has %d)."),
        count, what, allowed, rule->per, earning);
  if (get_reading (report->pack).spent)
    return g_strdup_printf (_ ("%d %s, but %d points spent allow %d (one per %d points)."), count,
                            what, report->points.value, allowed, rule->per);
  return g_strdup_printf (_ ("%d %s, but a %d-point game allows %d (one per %d points)."), count,
                          what, report->limit, allowed, rule->per);
}

static LvCounter
check_allowance (LvReport *report, const LvAllowance *rule)
{
  const LvPack *pack = report->pack;
  int earning = rule->of == LV_COUNT_POINTS ? 0 : count_earning (report, rule);
  LvStanding standing = lv_standing_weakest (
      rule->entry.standing, lv_standing_weakest (lv_selector_get_standing (rule->which, pack),
                                                 lv_selector_get_standing (rule->others, pack)));

  if (rule->of == LV_COUNT_POINTS && get_reading (pack).spent)
    standing = lv_standing_weakest (standing, report->points.standing);

  int count = count_limited (report, rule);
  LvFigure allowed = count_per (report, rule->of, earning, rule->per, 0);
  LvCounter counter = {
    .id = rule->entry.id,
    .key = rule->count_key,
    .figure = { count, lv_standing_weakest (allowed.standing, standing) },
    .allowed = allowed.value,
    .allowed_key = rule->allowed_key,
    .allowance = rule,
  };

  lv_check_use (report, standing);
  if (count <= allowed.value)
    return counter;

  g_autofree char *fault = dup_allowance_fault (report, &counter, earning);
  const char *advice =
      rule->entry.note != NULL ? lv_pack_text (pack, rule->entry.note) : _ ("Take fewer.");
  LvFinding *finding =
      lv_check_add (report, LV_TAG_ALLOWANCE,
                    lv_standing_weakest (
                        standing, count_per (report, rule->of, earning, rule->per, count).standing),
                    LV_NOWHERE, LV_NOWHERE, "%s %s", fault, advice);

  finding->rule = rule->entry.id;
  finding->excess = count - allowed.value;
  return counter;
}

static gboolean
case_fits (const LvReport *report, const LvCase *rule, Span span)
{
  guint units = 0;

  for (guint i = 0; i < span.n; i++)
    {
      const LvDivisionReport *division = &span.first[i];

      if (!lv_subject_matches (&division->is, report->pack, rule->divisions))
        return FALSE;
      for (guint j = 0; j < division->division->n_units; j++, units++)
        if (!lv_subject_matches (&division->units[j].is, report->pack, rule->every_unit))
          return FALSE;
    }
  return rule->every_unit == NULL || units > 0;
}

static LvFigure
compute_number (const LvReport *report, const LvNumber *rule, Span span)
{
  LvFigure figure = { 0, LV_STANDING_PUBLISHED };

  switch (rule->kind)
    {
    case LV_NUMBER_SHARE:
      figure.value =
          lv_share_of (rule->share, count_units (report, span, rule->units), rule->rounding);
      break;
    case LV_NUMBER_PER_POINTS:
      figure = count_per (report, LV_COUNT_POINTS, 0, rule->per, 0);
      if (get_reading (report->pack).spent)
        figure.standing = lv_standing_weakest (figure.standing, report->points.standing);
      break;
    case LV_NUMBER_DIVISIONS:
      for (guint i = 0; i < span.n; i++)
        figure.value += lv_subject_matches (&span.first[i].is, report->pack, rule->divisions)
                        && lv_report_count_units (report, &span.first[i], rule->units) >= rule->per;
      break;
    case LV_NUMBER_CASES:
      for (guint i = 0; i < rule->cases->len; i++)
        if (case_fits (report, rule->cases->pdata[i], span))
          {
            figure.value = ((const LvCase *) rule->cases->pdata[i])->value;
            break;
          }
      break;
    }
  return figure;
}

/* Appends to the @n of @counters, which has room for all the pack's numbers. */
static void
add_numbers (LvReport *report, LvScope scope, Span span, LvCounter *counters, guint *n)
{
  const LvPack *pack = report->pack;

  for (guint i = 0; i < pack->numbers->len; i++)
    {
      const LvNumber *rule = pack->numbers->pdata[i];

      if (rule->scope != scope)
        continue;

      LvFigure figure = compute_number (report, rule, span);

      if (figure.value == 0 && rule->at_least_one_if != NULL)
        lv_figure_add (&figure,
                       (LvFigure){ lv_pack_holds (pack, rule->at_least_one_if),
                                   lv_pack_get_condition_standing (pack, rule->at_least_one_if) });
      figure.standing = lv_standing_weakest (
          lv_standing_weakest (figure.standing, rule->entry.standing),
          lv_standing_weakest (lv_selector_get_standing (rule->units, pack),
                               lv_selector_get_standing (rule->divisions, pack)));
      lv_check_use (report, figure.standing);
      counters[(*n)++] =
          (LvCounter){ rule->entry.id, rule->entry.id, figure, LV_UNLIMITED, .number = rule };
    }
}

static void
check_plan (LvReport *report, LvBattleReport *self)
{
  const LvPack *pack = report->pack;
  const LvPlan *plan = self->plan;
  const char *battle = lv_pack_name (pack, self->rule);
  gboolean flank_counts = lv_pack_holds (pack, pack->reserves->flank_if);
  LvStanding standing = self->standing;
  guint held = 0;
  LvFinding *finding = NULL;

  if (plan->flank[0] != NULL)
    standing = lv_standing_weakest (
        standing, lv_pack_get_condition_standing (pack, pack->reserves->flank_if));
  for (guint i = 0; plan->divisions[i] != NULL; i++)
    {
      int index = lv_roster_find_division (report->roster, plan->divisions[i]);

      held += index >= 0;
      if (index >= 0 && (flank_counts || !g_strv_contains (plan->flank, plan->divisions[i])))
        self->plan_units += report->divisions[index].reserve_units;
    }
  self->plan_is_legal = self->plan_units >= self->min_units && self->plan_units <= self->max_units;

  if (self->plan_units < self->min_units)
    finding = lv_check_add (report, LV_TAG_RESERVE_TOO_SMALL, standing, LV_NOWHERE, LV_NOWHERE,
                            _ ("%s: the plan holds back %d of the army’s %d units, but needs at "
                               "least %d. Hold back more."),
                            battle, self->plan_units, report->reserve_units, self->min_units);
  else if (self->plan_units > self->max_units)
    finding = lv_check_add (report, LV_TAG_RESERVE_TOO_LARGE, standing, LV_NOWHERE, LV_NOWHERE,
                            _ ("%s: the plan holds back %d of the army’s %d units, but may hold at "
                               "most %d. Put more on the table."),
                            battle, self->plan_units, report->reserve_units, self->max_units);
  else if (held > 0 && held == report->roster->n_divisions)
    finding = lv_check_add (report, LV_TAG_RESERVE_WHOLE_ARMY, self->rule->entry.standing,
                            LV_NOWHERE, LV_NOWHERE,
                            _ ("%s: the plan holds back the whole army. That is legal, but leaves "
                               "nothing on the table."),
                            battle);
  if (finding != NULL)
    {
      finding->rule = self->rule->entry.id;
      finding->line = plan->line;
    }
}

/* The bounds rest on the ruling about which units count only if it could leave any out. */
static LvStanding
get_reserve_standing (const LvReport *report)
{
  const LvSelector *selector = report->pack->reserves->units;

  for (guint i = 0; i < report->roster->n_divisions; i++)
    for (guint j = 0; j < report->divisions[i].division->n_units; j++)
      if (lv_subject_hangs_on_setting (&report->divisions[i].units[j].is, report->pack, selector))
        return lv_selector_get_standing (selector, report->pack);
  return LV_STANDING_PUBLISHED;
}

static void
check_reserves (LvReport *report)
{
  const GPtrArray *rules = report->pack->reserves->battles;
  LvStanding standing = get_reserve_standing (report);
  int all = report->reserve_units;

  report->n_battles = rules->len;
  report->battles = g_new (LvBattleReport, rules->len);
  for (guint i = 0; i < rules->len; i++)
    {
      const LvBattle *rule = rules->pdata[i];

      report->battles[i] = (LvBattleReport){
        .rule = rule,
        .min_units = lv_share_of (rule->at_least, all, LV_ROUND_UP),
        .max_units = rule->at_most.denominator != 0
                         ? MIN (lv_share_of (rule->at_most, all, LV_ROUND_DOWN), all)
                         : all,
        .standing = lv_standing_weakest (rule->entry.standing, standing),
        .plan = lv_roster_get_plan (report->roster, rule->entry.id),
      };
      lv_check_use (report, rule->entry.standing);
      if (report->battles[i].plan != NULL)
        check_plan (report, &report->battles[i]);
    }

  for (guint i = 0; i < report->roster->n_plans; i++)
    {
      const LvPlan *plan = report->roster->plans[i];

      if (lv_entries_find (rules, plan->battle) == NULL)
        lv_check_add (report, LV_TAG_UNKNOWN_BATTLE, LV_STANDING_PUBLISHED, LV_NOWHERE, LV_NOWHERE,
                      _ ("The rule pack has no battle type “%s”, so that reserve plan is kept but "
                         "not checked."),
                      plan->battle)
            ->line = plan->line;
    }
}

void
lv_check_numbers (LvReport *report)
{
  const LvPack *pack = report->pack;
  LvFigure units = { report->unit_count,
                     lv_selector_get_standing (pack->organisation->units, pack) };

  report->counters = g_new (LvCounter, 1 + pack->allowances->len + pack->numbers->len);
  report->counters[report->n_counters++] = (LvCounter){ "units", "units", units, LV_UNLIMITED };
  for (guint i = 0; i < pack->allowances->len; i++)
    report->counters[report->n_counters++] = check_allowance (report, pack->allowances->pdata[i]);
  add_numbers (report, LV_SCOPE_ARMY, whole_army (report), report->counters, &report->n_counters);

  for (guint i = 0; i < report->roster->n_divisions; i++)
    {
      LvDivisionReport *division = &report->divisions[i];

      division->counters = g_new (LvCounter, pack->numbers->len);
      add_numbers (report, LV_SCOPE_DIVISION, (Span){ division, 1 }, division->counters,
                   &division->n_counters);
    }
  check_reserves (report);
}
