#include "core/solve/lv-pairs.h"

#include "core/solve/lv-odd-sets.h"

#include <glpk.h>
#include <math.h>

/* A linear program with a column for each pair and a row for each thing. Rows for odd sets are
 * added until the optimum is whole (Edmonds), so nothing has to branch. After each criterion, the
 * duals tell which pairs and rows every optimum has in common. To keep just those is to stay on a
 * face of the same polytope, where the next criterion is solved in the same way. */

/* Duals are halves and quarters of whole costs. */
#define LEAST_DUAL 1e-3

/* The most that blurring adds to the cost of a whole matching. */
#define BLUR 0.2

typedef struct
{
  guint a;
  guint b;
  double cost;
} Pair;

typedef struct
{
  guint n;
  glp_prob *program;
  GArray *pairs; /* Pair, by column; from 1, as GLPK counts */
} Matching;

static Pair
get_pair (const Matching *self, int column)
{
  return g_array_index (self->pairs, Pair, column);
}

static void
build (Matching *self)
{
  glp_add_rows (self->program, (int) self->n);
  g_array_set_size (self->pairs, 1);
  for (guint a = 0; a < self->n; a++)
    {
      glp_set_row_bnds (self->program, (int) a + 1, GLP_FX, 1, 1);
      for (guint b = a + 1; b < self->n; b++)
        {
          int column = glp_add_cols (self->program, 1);

          glp_set_col_bnds (self->program, column, GLP_LO, 0, 0);
          glp_set_mat_col (self->program, column, 2, (int[]){ 0, (int) a + 1, (int) b + 1 },
                           (double[]){ 0, 1, 1 });
          g_array_append_vals (self->pairs, &(Pair){ a, b, 0 }, 1);
        }
    }
}

static void
add_odd_set (Matching *self, const gboolean *set)
{
  g_autofree int *columns = g_new (int, self->pairs->len);
  g_autofree double *ones = g_new (double, self->pairs->len);
  int row = glp_add_rows (self->program, 1);
  int count = 0;
  guint size = 0;
  gboolean smaller;

  /* To bound the pairs within the set, or within the rest, comes to the same and is sparser. */
  for (guint i = 0; i < self->n; i++)
    size += set[i];
  smaller = 2 * size <= self->n;
  for (int column = 1; column < (int) self->pairs->len; column++)
    if (set[get_pair (self, column).a] == smaller && set[get_pair (self, column).b] == smaller)
      {
        columns[++count] = column;
        ones[count] = 1;
      }
  glp_set_mat_row (self->program, row, count, columns, ones);
  glp_set_row_bnds (self->program, row, GLP_UP, 0, (MIN (size, self->n - size) - 1) / 2.0);
}

/* How many rows were added; -1 if the solution is whole. */
static int
add_odd_sets (Matching *self)
{
  gsize n = self->n;
  g_autofree double *used = g_new0 (double, n *n);
  g_autofree double *duals = g_new (double, n *n);
  g_autofree double *cheap = g_new (double, n *n);
  g_autoptr (GPtrArray) sets = g_ptr_array_new_with_free_func (g_free);
  gboolean whole = TRUE;

  for (gsize i = 0; i < n * n; i++)
    duals[i] = INFINITY;
  for (int column = 1; column < (int) self->pairs->len; column++)
    {
      Pair pair = get_pair (self, column);
      double value = glp_get_col_prim (self->program, column);

      whole &= fabs (value - round (value)) < LV_NEGLIGIBLE;
      used[pair.a * n + pair.b] = used[pair.b * n + pair.a] = value;
      duals[pair.a * n + pair.b] = duals[pair.b * n + pair.a] =
          glp_get_col_dual (self->program, column);
    }
  if (whole)
    return -1;

  /* Among many equals, one odd cycle would only give way to the next: so first cut off the
   * widest odd sets that are held together by pairs of almost no cost. */
  for (int halvings = 0; sets->len == 0 && halvings < 20; halvings++)
    {
      double most = ldexp (BLUR, -halvings);

      for (gsize i = 0; i < n * n; i++)
        cheap[i] = duals[i] < most;
      lv_odd_sets_add_parts (sets, cheap, self->n);
    }
  if (sets->len == 0)
    lv_odd_sets_add_parts (sets, used, self->n);
  if (sets->len == 0)
    lv_odd_sets_add_cuts (sets, used, self->n);
  for (guint i = 0; i < sets->len; i++)
    add_odd_set (self, sets->pdata[i]);
  return (int) sets->len;
}

/* Stops at a whole solution, or once the cost is proved to be @enough. */
static gboolean
solve (Matching *self, double enough)
{
  glp_smcp options;
  int n_added;

  glp_init_smcp (&options);
  options.msg_lev = GLP_MSG_OFF;
  options.tol_dj = 1e-10;
  do
    {
      if (glp_simplex (self->program, &options) != 0 || glp_get_status (self->program) != GLP_OPT)
        return FALSE;
      if (glp_get_obj_val (self->program) > enough - LEAST_DUAL)
        return TRUE;
      options.meth = GLP_DUALP;
      n_added = add_odd_sets (self);
    }
  while (n_added > 0);
  return n_added < 0;
}

/* Where many matchings cost the same, the solver wanders among them. So the least cost is found
 * with each pair's blurred a little, and only the duals come from the true ones. */
static gboolean
solve_blurred (Matching *self)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (0);

  for (int column = 1; column < (int) self->pairs->len; column++)
    glp_set_obj_coef (self->program, column,
                      get_pair (self, column).cost + g_rand_double (rand) * BLUR * 2 / self->n);
  return solve (self, INFINITY);
}

static gboolean
minimise (Matching *self)
{
  double least = 0;

  if (!solve_blurred (self))
    return FALSE;
  for (int column = 1; column < (int) self->pairs->len; column++)
    {
      least += get_pair (self, column).cost * round (glp_get_col_prim (self->program, column));
      glp_set_obj_coef (self->program, column, get_pair (self, column).cost);
    }
  return solve (self, least);
}

static void
keep_only_optima (Matching *self)
{
  g_autofree int *dear = g_new (int, self->pairs->len);
  int n_dear = 0;
  guint n_kept = 1;

  for (int row = (int) self->n + 1; row <= glp_get_num_rows (self->program); row++)
    if (glp_get_row_dual (self->program, row) < -LEAST_DUAL)
      glp_set_row_bnds (self->program, row, GLP_FX, glp_get_row_ub (self->program, row), 0);

  for (int column = 1; column < (int) self->pairs->len; column++)
    if (glp_get_col_dual (self->program, column) > LEAST_DUAL)
      dear[++n_dear] = column;
    else
      g_array_index (self->pairs, Pair, n_kept++) = get_pair (self, column);
  g_array_set_size (self->pairs, n_kept);
  if (n_dear > 0)
    glp_del_cols (self->program, n_dear, dear);
}

/* FALSE if the criterion makes no difference. */
static gboolean
set_costs (Matching *self, guint criterion, LvPairCostFunc get_cost, gconstpointer data)
{
  gboolean any = FALSE;

  for (int column = 1; column < (int) self->pairs->len; column++)
    {
      Pair *pair = &g_array_index (self->pairs, Pair, column);

      pair->cost = (double) get_cost (criterion, pair->a, pair->b, data);
      any |= pair->cost > 0;
    }
  return any;
}

static guint *
read_partners (const Matching *self)
{
  guint *partners = g_new0 (guint, self->n);

  for (int column = 1; column < (int) self->pairs->len; column++)
    if (glp_get_col_prim (self->program, column) > 0.5)
      {
        partners[get_pair (self, column).a] = get_pair (self, column).b;
        partners[get_pair (self, column).b] = get_pair (self, column).a;
      }
  return partners;
}

guint *
lv_pairs_find (guint n, guint n_criteria, LvPairCostFunc get_cost, gconstpointer data)
{
  g_return_val_if_fail (n > 0 && n % 2 == 0 && n_criteria > 0, NULL);

  g_autoptr (GArray) pairs = g_array_new (FALSE, TRUE, sizeof (Pair));
  Matching self = { n, glp_create_prob (), pairs };
  gboolean solved = TRUE;
  guint *partners;

  build (&self);
  for (guint i = 0; solved && i < n_criteria; i++)
    if (set_costs (&self, i, get_cost, data) && (solved = minimise (&self)))
      keep_only_optima (&self);

  /* Any whole solution of what is left will do. */
  partners = solved && solve_blurred (&self) ? read_partners (&self) : NULL;
  glp_delete_prob (self.program);
  glp_free_env ();
  return partners;
}
