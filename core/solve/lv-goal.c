#include "core/solve/lv-goal.h"

/* An error apart from its wording and from where its cause now stands in the list. Errors that
 * differ in nothing here count as one, and so must go together. */
typedef struct
{
  LvTag tag;
  const char *rule;
  const char *division;
  const char *unit;
  int slot;

  int allowed; /* the excess that may stay */
  int left;    /* how much of that the list being measured has not used */
} Fault;

struct LvGoal
{
  GHashTable *faults; /* a set of Fault */
};

static guint
fault_hash (gconstpointer data)
{
  const Fault *fault = data;
  const char *id = fault->unit != NULL ? fault->unit : fault->division;

  return (id != NULL ? g_str_hash (id) : 0) * LV_N_TAGS + fault->tag;
}

static gboolean
fault_equal (gconstpointer first, gconstpointer second)
{
  const Fault *a = first;
  const Fault *b = second;

  return a->tag == b->tag && a->slot == b->slot && g_strcmp0 (a->rule, b->rule) == 0
         && g_strcmp0 (a->division, b->division) == 0 && g_strcmp0 (a->unit, b->unit) == 0;
}

/* Too many Divisions are either too many of a type or too many of an ally's. */
static gboolean
exceeds_its_type (const LvReport *report, const LvFinding *finding)
{
  const LvDivisionType *type = report->divisions[finding->division].is.division;
  int count = 0;

  for (guint i = 0; i < report->roster->n_divisions; i++)
    count += report->divisions[i].is.division == type;
  return type != NULL && count - type->max == finding->excess;
}

static Fault
fault_of (const LvReport *report, const LvFinding *finding)
{
  Fault fault = { .tag = finding->tag, .rule = finding->rule, .slot = LV_NOWHERE };

  /* “Too many” names one of those that it counts, and another once that one has gone. */
  if (finding->division == LV_NOWHERE || finding->tag == LV_TAG_ALLOWANCE
      || finding->tag == LV_TAG_OVER_EVENT_CAP)
    return fault;

  const LvDivision *division = report->roster->divisions[finding->division];
  if (finding->tag == LV_TAG_TOO_MANY_DIVISIONS)
    {
      fault.division = division->army;
      fault.rule = exceeds_its_type (report, finding) ? division->type : NULL;
      return fault;
    }

  if (finding->unit != LV_NOWHERE && finding->tag != LV_TAG_SLOT_TOO_MANY)
    fault.unit = division->units[finding->unit]->id;
  else
    fault.slot = finding->slot;
  fault.division = division->id;
  return fault;
}

LvGoal *
lv_goal_new_legal (void)
{
  LvGoal *self = g_new0 (LvGoal, 1);

  self->faults = g_hash_table_new_full (fault_hash, fault_equal, g_free, NULL);
  return self;
}

LvGoal *
lv_goal_new_no_worse (const LvReport *report, const LvFinding *target)
{
  guint n_errors = lv_report_count_findings (report, LV_SEVERITY_ERROR);
  LvGoal *self = lv_goal_new_legal ();

  for (guint i = 0; i < n_errors; i++)
    {
      const LvFinding *finding = g_ptr_array_index (report->findings, i);
      Fault key = fault_of (report, finding);
      Fault *fault = g_hash_table_lookup (self->faults, &key);

      if (fault == NULL)
        g_hash_table_add (self->faults, fault = g_memdup2 (&key, sizeof key));
      fault->allowed = key.tag == LV_TAG_OVER_LIMIT ? G_MAXINT : fault->allowed + finding->excess;
    }

  if (target != NULL)
    {
      Fault key = fault_of (report, target);

      g_hash_table_remove (self->faults, &key);
    }
  return self;
}

static gboolean
is_shortage (LvTag tag)
{
  return tag == LV_TAG_NO_DIVISIONS || tag == LV_TAG_DIVISION_TOO_SMALL
         || tag == LV_TAG_SLOT_TOO_FEW;
}

/* Lower comes first. A Division is dealt with before its units, and a surplus before a
 * shortage that it might fill. */
static int
urgency_of (const LvFinding *finding)
{
  switch (finding->tag)
    {
    case LV_TAG_TOO_MANY_DIVISIONS:
      return 0;
    case LV_TAG_UNIT_NOT_ALLOWED:
      return 1;
    case LV_TAG_SLOT_TOO_MANY:
      return 2;
    case LV_TAG_SLOT_TOO_FEW:
      return 4;
    case LV_TAG_DIVISION_TOO_SMALL:
    case LV_TAG_NO_DIVISIONS:
      return 5;
    default:
      return finding->unit == LV_NOWHERE && finding->division != LV_NOWHERE ? 0 : 3;
    }
}

/* The part of @finding's excess that may not stay. */
static int
take_excess (LvGoal *self, const LvReport *report, const LvFinding *finding)
{
  Fault key = fault_of (report, finding);
  Fault *fault = g_hash_table_lookup (self->faults, &key);

  if (fault == NULL)
    return finding->excess;

  int forgiven = MIN (fault->left, finding->excess);
  fault->left -= forgiven;
  return finding->excess - forgiven;
}

LvDistance
lv_goal_measure (LvGoal *self, const LvReport *report)
{
  guint n_errors = lv_report_count_findings (report, LV_SEVERITY_ERROR);
  LvDistance distance = { 0 };
  GHashTableIter iter;
  gpointer fault;

  g_hash_table_iter_init (&iter, self->faults);
  while (g_hash_table_iter_next (&iter, &fault, NULL))
    ((Fault *) fault)->left = ((Fault *) fault)->allowed;

  for (guint i = 0; i < n_errors; i++)
    {
      const LvFinding *finding = g_ptr_array_index (report->findings, i);
      int excess = take_excess (self, report, finding);

      if (finding->tag == LV_TAG_OVER_LIMIT)
        {
          distance.over = finding->excess;
          distance.points = excess;
        }
      else if (excess > 0)
        {
          if (is_shortage (finding->tag))
            distance.shortage += finding->tag == LV_TAG_NO_DIVISIONS ? excess : 2 * excess;
          else
            distance.surplus += excess;
          if (distance.next == NULL || urgency_of (finding) < urgency_of (distance.next))
            distance.next = finding;
        }
    }
  return distance;
}

void
lv_goal_free (LvGoal *self)
{
  g_hash_table_unref (self->faults);
  g_free (self);
}

gboolean
lv_distance_is_nearer (const LvDistance *a, const LvDistance *b)
{
  return a->surplus != b->surplus ? a->surplus < b->surplus : a->shortage < b->shortage;
}
