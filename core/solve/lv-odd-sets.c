#include "core/solve/lv-odd-sets.h"

#define UNREACHED G_MAXUINT

/* Searches breadth first, and sets in @before the vertex from which each was reached. */
static void
search (const double *weights, gsize n, guint source, guint *before)
{
  g_autofree guint *queue = g_new (guint, n);
  guint length = 0;

  for (guint v = 0; v < n; v++)
    before[v] = UNREACHED;
  before[source] = queue[length++] = source;
  for (guint i = 0; i < length; i++)
    for (guint v = 0; v < n; v++)
      if (before[v] == UNREACHED && weights[queue[i] * n + v] > LV_NEGLIGIBLE)
        {
          before[v] = queue[i];
          queue[length++] = v;
        }
}

static void
add_if_odd (GPtrArray *sets, const gboolean *set, guint n)
{
  guint size = 0;

  for (guint v = 0; v < n; v++)
    size += set[v];
  if (size % 2 == 1)
    g_ptr_array_add (sets, g_memdup2 (set, n * sizeof *set));
}

void
lv_odd_sets_add_parts (GPtrArray *sets, const double *weights, guint n)
{
  g_autofree guint *before = g_new (guint, n);
  g_autofree gboolean *seen = g_new0 (gboolean, n);
  g_autofree gboolean *part = g_new (gboolean, n);

  for (guint start = 0; start < n; start++)
    {
      if (seen[start])
        continue;
      search (weights, n, start, before);
      for (guint v = 0; v < n; v++)
        seen[v] |= part[v] = before[v] != UNREACHED;
      add_if_odd (sets, part, n);
    }
}

/* The weight of the least cut between @source and @sink. The source's side of it is what is reached
 * in @before. GLPK's own maximum flow takes only whole numbers. */
static double
find_least_cut (const double *weights, gsize n, guint source, guint sink, guint *before)
{
  g_autofree double *room = g_memdup2 (weights, n * n * sizeof *weights);
  double total = 0;

  for (search (room, n, source, before); before[sink] != UNREACHED;
       search (room, n, source, before))
    {
      double flow = 1;

      for (guint v = sink; v != source; v = before[v])
        flow = MIN (flow, room[before[v] * n + v]);
      for (guint v = sink; v != source; v = before[v])
        {
          room[before[v] * n + v] -= flow;
          room[v * n + before[v]] += flow;
        }
      total += flow;
    }
  return total;
}

/* Padberg and Rao showed that the least odd cut is an edge of the Gomory-Hu tree, which this builds
 * by Gusfield's method. */
void
lv_odd_sets_add_cuts (GPtrArray *sets, const double *weights, guint n)
{
  g_autofree guint *parent = g_new0 (guint, n);
  g_autofree double *cut = g_new0 (double, n);
  g_autofree guint *before = g_new (guint, n);
  g_autofree gboolean *below = g_new (gboolean, n);

  for (guint s = 1; s < n; s++)
    {
      guint t = parent[s];
      double weight = cut[s] = find_least_cut (weights, n, s, t, before);

      for (guint v = 0; v < n; v++)
        if (v != s && parent[v] == t && before[v] != UNREACHED)
          parent[v] = s;
      if (before[parent[t]] != UNREACHED)
        {
          parent[s] = parent[t];
          parent[t] = s;
          cut[s] = cut[t];
          cut[t] = weight;
        }
    }

  for (guint s = 1; s < n; s++)
    {
      if (cut[s] > 1 - 100 * LV_NEGLIGIBLE)
        continue;
      for (guint v = 0; v < n; v++)
        {
          guint above = v;

          while (above != s && above != 0)
            above = parent[above];
          below[v] = above == s;
        }
      add_if_odd (sets, below, n);
    }
}
