#include "core/solve/lv-goal.h"

typedef struct
{
  LvFault key;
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
  const LvFault *fault = data;
  const char *id = fault->unit != NULL ? fault->unit : fault->division;

  return (id != NULL ? g_str_hash (id) : 0) * LV_N_TAGS + fault->tag;
}

static gboolean
fault_equal (gconstpointer first, gconstpointer second)
{
  const LvFault *a = first;
  const LvFault *b = second;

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

static LvFault
fault_of (const LvReport *report, const LvFinding *finding)
{
  LvFault fault = { .tag = finding->tag, .rule = finding->rule, .slot = LV_NOWHERE };

  /* “Too many” names one of those that it counts, and another once that one has gone. */
  if (finding->division == LV_NOWHERE || finding->tag == LV_TAG_ALLOWANCE
      || finding->tag == LV_TAG_OVER_EVENT_CAP)
    return fault;

  const LvDivision *division = report->roster->divisions[finding->division];
  if (finding->tag == LV_TAG_TOO_MANY_DIVISIONS)
    {
      fault.division = report->divisions[finding->division].is.allied ? division->army : NULL;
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
lv_goal_new (const LvReport *report, const LvFinding *target)
{
  LvGoal *self = g_new0 (LvGoal, 1);

  self->faults = g_hash_table_new_full (fault_hash, fault_equal, g_free, NULL);
  if (target == NULL)
    return self;

  for (guint i = 0, n = lv_report_count_findings (report, LV_SEVERITY_ERROR); i < n; i++)
    {
      const LvFinding *finding = g_ptr_array_index (report->findings, i);
      Fault first = { fault_of (report, finding) };
      Fault *fault = g_hash_table_lookup (self->faults, &first);

      if (fault == NULL)
        g_hash_table_add (self->faults, fault = g_memdup2 (&first, sizeof first));
      fault->allowed =
          finding->tag == LV_TAG_OVER_LIMIT ? G_MAXINT : fault->allowed + finding->excess;
    }

  LvFault mended = fault_of (report, target);
  g_hash_table_remove (self->faults, &mended);
  return self;
}

int
lv_goal_get_leeway (const LvGoal *self, LvFault fault)
{
  const Fault *known = g_hash_table_lookup (self->faults, &fault);

  return known != NULL ? known->allowed : 0;
}

gboolean
lv_goal_tolerates (const LvGoal *self, const LvReport *report, const LvFinding *finding)
{
  return lv_goal_get_leeway (self, fault_of (report, finding)) > 0;
}

gboolean
lv_goal_is_met (LvGoal *self, const LvReport *report)
{
  GHashTableIter iter;
  gpointer each;

  g_hash_table_iter_init (&iter, self->faults);
  while (g_hash_table_iter_next (&iter, &each, NULL))
    ((Fault *) each)->left = ((Fault *) each)->allowed;

  for (guint i = 0, n = lv_report_count_findings (report, LV_SEVERITY_ERROR); i < n; i++)
    {
      const LvFinding *finding = g_ptr_array_index (report->findings, i);
      LvFault key = fault_of (report, finding);
      Fault *fault = g_hash_table_lookup (self->faults, &key);

      if (fault == NULL || fault->left < finding->excess)
        return FALSE;
      fault->left -= finding->excess;
    }
  return TRUE;
}

void
lv_goal_free (LvGoal *self)
{
  g_hash_table_unref (self->faults);
  g_free (self);
}
