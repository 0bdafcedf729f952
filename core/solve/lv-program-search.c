/* Hands a program to GLPK, and steers its search. */

#include "core/solve/lv-program-private.h"

#include <glpk.h>
#include <math.h>

/* Work is the size of the problem, counted once for each node of the search. */
#define WORK_TO_PROVE 1500000
#define WORK_TO_PROVE_PER_COLUMN 400
#define WORK_IN_BRIEF 60000
#define PIVOTS_PER_NODE 10
#define PIVOTS_BETWEEN_LOOKS 200
#define TIME_LIMIT_MS 30000

/* How many columns the first, narrow search may have. */
#define KERNEL 150

#define TOLERANCE 1e-4

typedef struct
{
  LvProgram *program;
  int *costs;      /* of each column */
  double least;    /* the cost of the best solution in fractions... */
  double *reduced; /* ...and what each use of a column must add to that */
  gint64 work;
  gint64 grace; /* further work, while there is no solution */
  gint64 deadline;

  /* The problem that GLPK has. It counts rows and columns from 1. */
  glp_prob *problem;
  int *numbers;       /* of each column, or 0 if it is left out */
  GArray *priorities; /* int, by number */
  int pivots;
} Search;

static gint64
get_cost (const Search *self)
{
  gint64 cost = 0;

  for (guint i = 0; i < self->program->columns->len; i++)
    cost += (gint64) self->costs[i] * COLUMN (self->program, i)->value;
  return cost;
}

static int
add_number (Search *self, int max, int cost, int priority)
{
  int number = glp_add_cols (self->problem, 1);

  glp_set_col_kind (self->problem, number, GLP_IV);
  glp_set_col_bnds (self->problem, number, max == LV_NO_MAX ? GLP_LO : GLP_DB, 0, max);
  glp_set_obj_coef (self->problem, number, cost);
  if (cost < 0 && max != LV_NO_MAX)
    glp_set_col_stat (self->problem, number, GLP_NU);
  g_array_append_val (self->priorities, priority);
  return number;
}

/* Room for one row, and @sums by number, which is all zero between rows. */
typedef struct
{
  int *numbers;
  double *factors;
  int *sums;
} Scratch;

/* Divides the row by its common factor and rounds its bounds, which GLPK would not. FALSE if that
 * shows it to be impossible. */
static gboolean
load_row (Search *self, const Row *row, const Scratch *scratch)
{
  int divisor = 0;
  int n = 0;

  for (guint i = 0; i < row->summands->len; i++)
    scratch->sums[self->numbers[SUMMAND (row, i)->column]] += SUMMAND (row, i)->factor;
  scratch->sums[0] = 0;
  for (guint i = 0; i < row->summands->len; i++)
    {
      int number = self->numbers[SUMMAND (row, i)->column];

      if (scratch->sums[number] == 0)
        continue;
      divisor = lv_gcd (scratch->sums[number], divisor);
      scratch->numbers[++n] = number;
      scratch->factors[n] = scratch->sums[number];
      scratch->sums[number] = 0;
    }
  if (n == 0)
    return row->held.min <= 0 && row->held.max >= 0;

  double min = ceil ((double) row->held.min / divisor);
  double max = floor ((double) row->held.max / divisor);
  int bounds = row->held.min == LV_NO_MIN   ? GLP_UP
               : row->held.max == LV_NO_MAX ? GLP_LO
               : min < max                  ? GLP_DB
                                            : GLP_FX;
  if (min > max)
    return FALSE;

  int index = glp_add_rows (self->problem, 1);
  for (int i = 1; i <= n; i++)
    scratch->factors[i] /= divisor;
  glp_set_mat_row (self->problem, index, n, scratch->numbers, scratch->factors);
  glp_set_row_bnds (self->problem, index, bounds, min, max);
  if (row->start >= 0 && self->numbers[row->start] != 0 && self->costs[row->start] == 0)
    {
      glp_set_row_stat (self->problem, index, GLP_NS);
      glp_set_col_stat (self->problem, self->numbers[row->start], GLP_BS);
    }
  return TRUE;
}

/* Gives GLPK the program, with the columns held to @maxima. FALSE if it is plainly impossible. */
static gboolean
load (Search *self, const int *maxima)
{
  const LvProgram *program = self->program;
  guint n = program->columns->len;
  g_autofree int *numbers = g_new (int, n + 1);
  g_autofree double *factors = g_new (double, n + 1);
  g_autofree int *sums = g_new0 (int, n + 1);

  glp_erase_prob (self->problem);
  g_array_set_size (self->priorities, 1);
  self->pivots = 0;
  for (guint i = 0; i < n; i++)
    {
      static const int priorities[] = { [LV_RANK_USUAL] = 1, [LV_RANK_LEADS] = 4 };

      self->numbers[i] = maxima[i] > 0 ? add_number (self, maxima[i], self->costs[i],
                                                     priorities[COLUMN (program, i)->rank])
                                       : 0;
    }
  for (guint i = 0; i < program->rows->len; i++)
    {
      const Row *row = ROW (program, i);

      if ((row->held.min != LV_NO_MIN || row->held.max != LV_NO_MAX)
          && !load_row (self, row, &(Scratch){ numbers, factors, sums }))
        return FALSE;
    }
  return TRUE;
}

typedef struct
{
  int cost;
  int likeness;
  int number;
} Member;

static int
compare_members (gconstpointer a, gconstpointer b)
{
  const Member *first = a;
  const Member *second = b;

  return first->cost != second->cost ? first->cost - second->cost
                                     : first->likeness - second->likeness;
}

/* A new column that counts the @n @members. */
static void
add_tally (Search *self, const Member *members, guint n, int priority)
{
  g_autofree int *numbers = g_new (int, n + 2);
  g_autofree double *factors = g_new (double, n + 2);
  int row = glp_add_rows (self->problem, 1);

  for (guint i = 0; i < n; i++)
    {
      numbers[i + 1] = members[i].number;
      factors[i + 1] = 1;
    }
  numbers[n + 1] = add_number (self, LV_NO_MAX, 0, priority);
  factors[n + 1] = -1;
  glp_set_mat_row (self->problem, row, (int) n + 1, numbers, factors);
  glp_set_row_bnds (self->problem, row, GLP_FX, 0, 0);
  glp_set_row_stat (self->problem, row, GLP_NS);
  glp_set_col_stat (self->problem, numbers[n + 1], GLP_BS);
}

/* Counts the columns of each cost, and among those the ones of each likeness. */
static void
add_tallies (Search *self)
{
  g_autoptr (GArray) sorted = g_array_new (FALSE, FALSE, sizeof (Member));

  for (guint i = 0; i < self->program->columns->len; i++)
    {
      const Column *column = COLUMN (self->program, i);
      Member member = { self->costs[i], column->likeness, self->numbers[i] };

      if (member.number != 0 && column->rank == LV_RANK_USUAL
          && (member.cost != 0 || member.likeness != 0))
        g_array_append_val (sorted, member);
    }
  g_array_sort (sorted, compare_members);

  const Member *members = (const Member *) (gpointer) sorted->data;
  for (guint end = 1, of_cost = 0, of_likeness = 0; end <= sorted->len; end++)
    {
      gboolean cost_ends = end == sorted->len || members[end].cost != members[of_cost].cost;

      if (!cost_ends && members[end].likeness == members[of_likeness].likeness)
        continue;
      if (cost_ends && members[of_cost].cost != 0)
        add_tally (self, members + of_cost, end - of_cost, 3);
      if (end - of_likeness > 1)
        add_tally (self, members + of_likeness, end - of_likeness, 2);
      of_likeness = end;
      of_cost = cost_ends ? end : of_cost;
    }
}

/* Counts the work since the last call, and says whether the search must end. */
static gboolean
is_spent (Search *self, gboolean has_solution)
{
  int pivots = glp_get_it_cnt (self->problem);
  gint64 size = glp_get_num_rows (self->problem) + glp_get_num_cols (self->problem);

  self->work -= size * (PIVOTS_PER_NODE + pivots - self->pivots) / PIVOTS_PER_NODE;
  self->pivots = pivots;
  return self->work + (has_solution ? 0 : self->grace) < 0
         || g_cancellable_is_cancelled (self->program->cancellable)
         || g_get_monotonic_time () > self->deadline;
}

/* Solves the problem in fractions. */
static LvOutcome
relax (Search *self)
{
  glp_smcp settings;
  int failure;

  glp_init_smcp (&settings);
  settings.msg_lev = GLP_MSG_OFF;
  settings.meth = GLP_DUALP;
  settings.it_lim = PIVOTS_BETWEEN_LOOKS;
  do
    failure = glp_simplex (self->problem, &settings);
  while (!is_spent (self, FALSE) && failure == GLP_EITLIM);

  if (failure == 0 && glp_get_status (self->problem) == GLP_OPT)
    return LV_OUTCOME_BEST;
  return failure == 0 && glp_get_status (self->problem) == GLP_NOFEAS ? LV_OUTCOME_IMPOSSIBLE
                                                                      : LV_OUTCOME_GAVE_UP;
}

static void
choose_branch (Search *self, glp_tree *tree)
{
  double best_score = -1;
  int best = 0;

  for (int number = 1; number < (int) self->priorities->len; number++)
    if (glp_ios_can_branch (tree, number))
      {
        double value = glp_get_col_prim (self->problem, number);
        double score = g_array_index (self->priorities, int, number) + fabs (value - round (value));

        if (score > best_score + TOLERANCE)
          {
            best_score = score;
            best = number;
          }
      }

  double value = glp_get_col_prim (self->problem, best);
  glp_ios_branch_upon (tree, best, round (value) > value ? GLP_UP_BRNCH : GLP_DN_BRNCH);
}

static void
on_node (glp_tree *tree, void *data)
{
  Search *self = data;

  if (glp_ios_reason (tree) != GLP_IBRANCH)
    return;
  if (is_spent (self, self->program->has_solution || glp_mip_status (self->problem) == GLP_FEAS))
    glp_ios_terminate (tree);
  else
    choose_branch (self, tree);
}

/* Holds the cost below that of the solution in hand. */
static void
demand_better (Search *self)
{
  guint n = self->program->columns->len;
  g_autofree int *numbers = g_new (int, n + 1);
  g_autofree double *factors = g_new (double, n + 1);
  int divisor = 0;
  int row = glp_add_rows (self->problem, 1);
  int length = 0;

  for (guint i = 0; i < n; i++)
    if (self->numbers[i] != 0 && self->costs[i] != 0)
      {
        divisor = lv_gcd (self->costs[i], divisor);
        numbers[++length] = self->numbers[i];
        factors[length] = self->costs[i];
      }
  divisor = MAX (divisor, 1);
  glp_set_mat_row (self->problem, row, length, numbers, factors);
  glp_set_row_bnds (self->problem, row, GLP_UP, 0,
                    divisor * floor ((double) (get_cost (self) - 1) / divisor));
}

/* Looks for a better solution within @maxima, and says whether it looked everywhere. */
static gboolean
branch (Search *self, const int *maxima)
{
  LvProgram *program = self->program;
  glp_iocp settings;

  if (!load (self, maxima))
    return TRUE;
  add_tallies (self);
  if (program->has_solution)
    demand_better (self);

  LvOutcome relaxed = relax (self);
  if (relaxed != LV_OUTCOME_BEST)
    return relaxed == LV_OUTCOME_IMPOSSIBLE;

  glp_init_iocp (&settings);
  settings.msg_lev = GLP_MSG_OFF;
  settings.cb_func = on_node;
  settings.cb_info = self;
  settings.tm_lim = TIME_LIMIT_MS;

  gboolean finished = glp_intopt (self->problem, &settings) == 0;
  int status = glp_mip_status (self->problem);

  if (status != GLP_OPT && status != GLP_FEAS)
    return finished;
  for (guint i = 0; i < program->columns->len; i++)
    COLUMN (program, i)->value =
        self->numbers[i] != 0 ? (int) lround (glp_mip_col_val (self->problem, self->numbers[i]))
                              : 0;
  program->has_solution = lv_program_solution_fits (program);
  return finished && program->has_solution;
}

static int
compare_doubles (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

/* Most columns are of no use, and the fractional solution tells which: each use of a column puts a
 * solution's cost above that one's by at least the column's reduced cost. So we search among the
 * likeliest first, and then only among those that could still do better. */
static LvOutcome
run (Search *self)
{
  LvProgram *program = self->program;
  guint n = program->columns->len;
  g_autofree int *maxima = g_new (int, n + 1);
  double *reduced = self->reduced;

  for (guint i = 0; i < n; i++)
    maxima[i] = lv_program_get_max (program, i);

  LvOutcome relaxed = load (self, maxima) ? relax (self) : LV_OUTCOME_IMPOSSIBLE;
  if (relaxed != LV_OUTCOME_BEST)
    return program->has_solution ? LV_OUTCOME_FOUND : relaxed;

  double least = glp_get_obj_val (self->problem);

  self->least = least;
  for (guint i = 0; i < n; i++)
    reduced[i] =
        self->numbers[i] != 0 ? glp_get_col_dual (self->problem, self->numbers[i]) : INFINITY;

  g_autofree double *sorted = g_memdup2 (reduced, (n + 1) * sizeof *reduced);
  qsort (sorted, n, sizeof *sorted, compare_doubles);

  for (guint width = KERNEL;; width *= 3)
    {
      double gap = program->has_solution ? (double) get_cost (self) - 1 - least : INFINITY;
      double reach = MIN (gap, width < n ? MAX (sorted[width], 0) : INFINITY);
      gint64 held_back = reach < gap ? MAX (self->work, 0) / 2 : 0;
      gint64 grace = self->grace;

      if (gap < -TOLERANCE)
        return LV_OUTCOME_BEST;
      for (guint i = 0; i < n; i++)
        maxima[i] = reduced[i] <= reach + TOLERANCE ? lv_program_get_max (program, i) : 0;

      /* A narrow search must leave some work for the wider ones. */
      self->work -= held_back;
      self->grace = reach < gap ? 0 : grace;
      gboolean finished = branch (self, maxima);
      self->work += held_back;
      self->grace = grace;

      if (finished && program->has_solution && (double) get_cost (self) - 1 - least <= reach)
        return LV_OUTCOME_BEST;
      if (reach >= gap || g_cancellable_is_cancelled (program->cancellable))
        return program->has_solution ? LV_OUTCOME_FOUND
               : finished            ? LV_OUTCOME_IMPOSSIBLE
                                     : LV_OUTCOME_GAVE_UP;
    }
}

static void
hold (const Search *self, guint row, int sign)
{
  LvProgram *program = self->program;
  Range *held = &ROW (program, row)->held;
  double gap = (double) get_cost (self) - self->least;

  *(sign > 0 ? &held->max : &held->min) = lv_program_get_row (program, row);
  for (guint i = 0; i < program->columns->len; i++)
    if (self->reduced[i] > gap + TOLERANCE && COLUMN (program, i)->value == 0)
      COLUMN (program, i)->dropped = TRUE;
}

static LvOutcome
optimise (LvProgram *self, guint row, int sign, LvEffort effort)
{
  g_autofree int *costs = g_new0 (int, self->columns->len + 1);
  g_autofree int *numbers = g_new0 (int, self->columns->len + 1);
  g_autoptr (GArray) priorities = g_array_new (FALSE, TRUE, sizeof (int));
  g_autofree double *reduced = g_new0 (double, self->columns->len + 1);
  const Row *objective = ROW (self, row);

  if (g_cancellable_is_cancelled (self->cancellable))
    return LV_OUTCOME_GAVE_UP;
  for (guint i = 0; i < objective->summands->len; i++)
    costs[SUMMAND (objective, i)->column] += sign * SUMMAND (objective, i)->factor;
  self->has_solution = lv_program_solution_fits (self);

  Search search = {
    .program = self,
    .costs = costs,
    .least = -INFINITY,
    .reduced = reduced,
    .work = effort == LV_EFFORT_PROOF
                ? WORK_TO_PROVE + (gint64) WORK_TO_PROVE_PER_COLUMN * self->columns->len
                : WORK_IN_BRIEF,
    .grace = effort == LV_EFFORT_PROOF ? 0 : WORK_IN_BRIEF * 3,
    .deadline = g_get_monotonic_time () + TIME_LIMIT_MS * G_TIME_SPAN_MILLISECOND,
    .problem = glp_create_prob (),
    .numbers = numbers,
    .priorities = priorities,
  };
  LvOutcome outcome = run (&search);

  /* GLPK keeps its memory by thread, and would leave some behind when this one ends. */
  glp_delete_prob (search.problem);
  glp_free_env ();
  if (lv_outcome_is_solved (outcome))
    hold (&search, row, sign);
  return outcome;
}

LvOutcome
lv_program_minimise (LvProgram *self, guint row, LvEffort effort)
{
  return optimise (self, row, 1, effort);
}

LvOutcome
lv_program_maximise (LvProgram *self, guint row, LvEffort effort)
{
  return optimise (self, row, -1, effort);
}
