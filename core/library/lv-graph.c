#include "core/library/lv-graph.h"

#include "core/engine/base/lv-text.h"

typedef struct
{
  char *id;
  guint index; /* above those of its parents */
  GPtrArray *parents;
  gboolean automatic;
} Node;

struct LvGraph
{
  GPtrArray *nodes;
  GHashTable *by_id;
  GHashTable
      *merges; /* ids joined by spaces, to LvMergeState; criss-crosses ask for the same often */
  LvRevisionLoader load;
  gpointer data;
};

/* Marks on nodes, which pass from a node to all its ancestors. */
enum
{
  OURS = 1 << 0,
  THEIRS = 1 << 1,
  OUTDONE = 1 << 2, /* a later node has been chosen */
};

static void
node_free (Node *self)
{
  g_free (self->id);
  g_ptr_array_unref (self->parents);
  g_free (self);
}

LvGraph *
lv_graph_new (LvRevisionLoader load, gpointer data)
{
  LvGraph *self = g_new0 (LvGraph, 1);

  self->nodes = g_ptr_array_new_with_free_func ((GDestroyNotify) node_free);
  self->by_id = g_hash_table_new (g_str_hash, g_str_equal);
  self->merges =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) lv_merge_state_free);
  self->load = load;
  self->data = data;
  return self;
}

void
lv_graph_free (LvGraph *self)
{
  g_hash_table_unref (self->merges);
  g_hash_table_unref (self->by_id);
  g_ptr_array_unref (self->nodes);
  g_free (self);
}

gboolean
lv_graph_add (LvGraph *self, const char *id, const char *const *parents, gboolean automatic)
{
  g_autoptr (GPtrArray) found = g_ptr_array_new ();
  Node *node;

  for (guint i = 0; parents[i] != NULL; i++)
    g_ptr_array_add (found, g_hash_table_lookup (self->by_id, parents[i]));
  if (g_ptr_array_find (found, NULL, NULL))
    return FALSE;

  node = g_new (Node, 1);
  *node = (Node){ g_strdup (id), self->nodes->len, g_steal_pointer (&found), automatic };
  g_ptr_array_add (self->nodes, node);
  g_hash_table_insert (self->by_id, node->id, node);
  return TRUE;
}

static void
mark (LvGraph *self, guint8 *marks, const char *id, guint8 bits)
{
  const Node *node = g_hash_table_lookup (self->by_id, id);

  if (node != NULL)
    marks[node->index] |= bits;
}

/* Spreads @marks, and gives the sorted ids of the latest nodes that have all the @wanted ones. */
static GStrv
find_latest (LvGraph *self, guint8 *marks, guint8 wanted, gboolean with_automatic)
{
  g_autoptr (GStrvBuilder) latest = g_strv_builder_new ();
  GStrv ids;

  for (guint i = self->nodes->len; i-- > 0;)
    {
      const Node *node = self->nodes->pdata[i];

      if ((marks[i] & (wanted | OUTDONE)) == wanted && (with_automatic || !node->automatic))
        {
          g_strv_builder_add (latest, node->id);
          marks[i] |= OUTDONE;
        }
      for (guint p = 0; p < node->parents->len; p++)
        marks[((Node *) node->parents->pdata[p])->index] |= marks[i];
    }

  ids = g_strv_builder_end (latest);
  lv_strv_sort (ids);
  return ids;
}

GStrv
lv_graph_dup_tips (LvGraph *self)
{
  g_autofree guint8 *marks = g_new0 (guint8, self->nodes->len);

  return find_latest (self, marks, 0, FALSE);
}

/* The latest ancestors that @theirs has in common with the first @n_ours of @ours. */
static GStrv
find_bases (LvGraph *self, const char *const *ours, guint n_ours, const char *theirs)
{
  g_autofree guint8 *marks = g_new0 (guint8, self->nodes->len);

  for (guint i = 0; i < n_ours; i++)
    mark (self, marks, ours[i], OURS);
  mark (self, marks, theirs, THEIRS);
  return find_latest (self, marks, OURS | THEIRS, TRUE);
}

gboolean
lv_graph_follows (LvGraph *self, const char *id, const char *ancestor)
{
  g_auto (GStrv) bases = find_bases (self, &id, 1, ancestor);

  return g_strcmp0 (bases[0], ancestor) == 0;
}

char *
lv_graph_dup_fork (LvGraph *self, const char *const *ids)
{
  g_auto (GStrv) bases = find_bases (self, ids + 1, g_strv_length ((GStrv) ids) - 1, ids[0]);

  return g_strdup (bases[0]);
}

typedef LvMergeState *(*MergeFunc) (const LvMergeState *base, const LvMergeState *ours,
                                    const LvMergeState *theirs);

static const LvMergeState *merge_all (LvGraph *self, const char *const *ids, MergeFunc merge,
                                      GError **error);

/* Merges the last of the @n @ids into the merge of the others. Where they have several latest
 * ancestors in common, the merge of those is the base. */
static LvMergeState *
merge_last (LvGraph *self, const char *const *ids, guint n, MergeFunc merge, GError **error)
{
  g_autofree const char **others = g_memdup2 (ids, n * sizeof *ids);
  g_auto (GStrv) bases = find_bases (self, ids, n - 1, ids[n - 1]);
  const LvMergeState *base, *ours, *theirs;

  others[n - 1] = NULL;
  base = merge_all (self, (const char *const *) bases, merge, error);
  ours = base != NULL ? merge_all (self, others, merge, error) : NULL;
  theirs = ours != NULL ? merge_all (self, ids + n - 1, merge, error) : NULL;
  return theirs != NULL ? merge (base, ours, theirs) : NULL;
}

static LvMergeState *
load_state (LvGraph *self, const char *id, GError **error)
{
  g_autoptr (LvRevision) revision = self->load (id, self->data, error);

  return revision != NULL ? lv_merge_state_new (revision) : NULL;
}

static const LvMergeState *
merge_all (LvGraph *self, const char *const *ids, MergeFunc merge, GError **error)
{
  g_autofree char *joined = g_strjoinv (" ", (GStrv) ids);
  g_autofree char *key = g_strconcat (joined, merge == lv_merge_by_unit ? "+" : "", NULL);
  LvMergeState *state = g_hash_table_lookup (self->merges, key);
  guint n = g_strv_length ((GStrv) ids);

  if (state != NULL)
    return state;

  if (n == 0)
    state = lv_merge_state_new (NULL);
  else if (n == 1)
    state = load_state (self, ids[0], error);
  else
    state = merge_last (self, ids, n, merge, error);

  if (state != NULL)
    g_hash_table_insert (self->merges, g_steal_pointer (&key), state);
  return state;
}

const LvMergeState *
lv_graph_merge (LvGraph *self, const char *const *ids, GError **error)
{
  return merge_all (self, ids, lv_merge_three_way, error);
}

const LvMergeState *
lv_graph_merge_by_unit (LvGraph *self, const char *const *ids, GError **error)
{
  return merge_all (self, ids, lv_merge_by_unit, error);
}
