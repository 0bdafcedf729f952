/* Keeps each item's row true to its revisions. */

#include "core/library/lv-library-private.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"

static gboolean
fail_on_parent (LvLibrary *self, GError **error)
{
  return lv_library_fail_damaged (
      self, _ ("The library is damaged: a revision follows one that is not there."), error);
}

/* Raises @depth above that of the revision @parent, and seals that. */
static gboolean
build_on (LvLibrary *self, const char *item, const char *parent, gint64 *depth, GError **error)
{
  LvSql *sql = lv_library_get_sql (self);
  g_autoptr (LvStatement) row = lv_sql_query (
      sql, "SELECT depth FROM revisions WHERE id = ? AND item = ?", "ss", parent, item);

  if (!lv_statement_next (row))
    return lv_statement_finish (row, error) && fail_on_parent (self, error);

  *depth = MAX (*depth, lv_statement_get_int (row, 0) + 1);
  return lv_sql_run (sql, error,
                     "UPDATE revisions SET drafted = NULL WHERE id = ? AND drafted IS NOT NULL",
                     "s", parent);
}

gboolean
lv_library_insert (LvLibrary *self, const LvRevision *revision, LvSealing step, GError **error)
{
  LvSql *sql = lv_library_get_sql (self);
  g_autofree char *parents = g_strjoinv (" ", (GStrv) revision->parents);
  gint64 depth = 0;

  for (guint i = 0; revision->parents[i] != NULL; i++)
    if (!build_on (self, revision->item, revision->parents[i], &depth, error))
      return FALSE;

  return lv_sql_run (
      sql, error,
      "INSERT INTO revisions (id, item, parents, depth, time, automatic, drafted, bytes)"
      " VALUES (?1, ?2, ?3, ?4, ?5, ?6, CASE WHEN ?7 THEN ?5 END, ?8) ON CONFLICT (id) DO NOTHING",
      "sssxxiib", revision->id, revision->item, parents, depth, revision->time,
      revision->author == NULL, step != LV_SEALING_SEALED, revision->bytes);
}

static LvRevision *
load_for_graph (const char *id, gpointer library, GError **error)
{
  return lv_library_load (library, id, error);
}

LvGraph *
lv_library_load_graph (LvLibrary *self, const char *item, GError **error)
{
  g_autoptr (LvGraph) graph = lv_graph_new (load_for_graph, self);
  g_autoptr (LvStatement) rows =
      lv_sql_query (lv_library_get_sql (self),
                    "SELECT coalesce (id, ''), coalesce (parents, ''), automatic FROM revisions"
                    " WHERE item = ? ORDER BY depth, id",
                    "s", item);

  while (lv_statement_next (rows))
    {
      g_auto (GStrv) parents = g_strsplit (lv_statement_get_text (rows, 1), " ", -1);

      if (!lv_graph_add (graph, lv_statement_get_text (rows, 0), (const char *const *) parents,
                         lv_statement_get_int (rows, 2) != 0))
        {
          fail_on_parent (self, error);
          return NULL;
        }
    }
  return lv_statement_finish (rows, error) ? g_steal_pointer (&graph) : NULL;
}

static gboolean
record (LvLibrary *self, const LvRevision *current, gboolean in_conflict, gboolean in_bin,
        GError **error)
{
  g_autofree char *name = lv_revision_dup_name (current);
  g_autofree char *sort_key = lv_text_fold (name != NULL ? name : "");
  g_autoptr (LvStatement) row =
      lv_sql_query (lv_library_get_sql (self),
                    "INSERT INTO items (id, kind, revision, name, sort_key, in_conflict, in_bin)"
                    " VALUES (?1, ?2, ?3, ?4, coalesce (?5, ''), ?6, ?7) ON CONFLICT (id) DO UPDATE"
                    " SET kind = ?2, revision = ?3, name = ?4, sort_key = excluded.sort_key, "
                    "in_conflict = ?6, in_bin = ?7"
                    " RETURNING number",
                    "sisssii", current->item, lv_revision_get_listed_kind (current), current->id,
                    name, sort_key, in_conflict, in_bin);
  gint64 number = 0;

  while (lv_statement_next (row))
    number = lv_statement_get_int (row, 0);
  return lv_statement_finish (row, error) && lv_library_index (self, number, current, error);
}

/* In a conflict a member keeps what they had, or moves on to a tip that follows from it, so that
 * their own work never gives way to another's unasked. */
static gboolean
record_conflict (LvLibrary *self, LvGraph *graph, GStrv tips, const char *had, GError **error)
{
  g_autoptr (LvRevision) side = NULL;
  gboolean all_deleted = TRUE;
  gboolean followed = FALSE;
  int best = -1;

  for (guint i = 0; tips[i] != NULL; i++)
    {
      g_autoptr (LvRevision) tip = lv_library_load (self, tips[i], error);
      gboolean follows = had != NULL && lv_graph_follows (graph, tips[i], had);

      if (tip == NULL)
        return FALSE;
      all_deleted &= tip->deleted;
      followed |= follows;
      if (2 * follows + !tip->deleted > best)
        {
          best = 2 * follows + !tip->deleted;
          g_clear_pointer (&side, lv_revision_unref);
          side = g_steal_pointer (&tip);
        }
    }

  /* What no tip follows is an earlier automatic merge, which holds this member's work. */
  if (had != NULL && !followed && !all_deleted)
    {
      g_clear_pointer (&side, lv_revision_unref);
      side = lv_library_load (self, had, error);
    }
  return side != NULL && record (self, side, !all_deleted, all_deleted, error);
}

/* Sets @merge, unless the @tips are in conflict. */
static gboolean
merge_tips (LvGraph *graph, const char *const *tips, LvRevision **merge, GError **error)
{
  const LvMergeState *state = lv_graph_merge (graph, tips, error);

  if (state != NULL && !lv_merge_state_has_conflict (state))
    *merge = lv_merge_state_to_revision (state, tips);
  else if (state != NULL && (state = lv_graph_merge_by_unit (graph, tips, error)) != NULL
           && !lv_merge_state_has_conflict (state))
    *merge = lv_merge_state_to_signed_revision (state, tips);

  return state != NULL;
}

gboolean
lv_library_update_item (LvLibrary *self, const char *item, const char *own, GError **error)
{
  g_autoptr (LvGraph) graph = lv_library_load_graph (self, item, error);
  g_autoptr (LvRevision) current = NULL;
  g_autoptr (LvStatement) row = NULL;
  g_auto (GStrv) tips = NULL;
  g_auto (GStrv) had = NULL;

  if (graph == NULL)
    return FALSE;

  tips = lv_graph_dup_tips (graph);
  if (tips[0] == NULL)
    return fail_on_parent (self, error);
  if (tips[1] == NULL)
    {
      current = lv_library_load (self, tips[0], error);
      return current != NULL && record (self, current, FALSE, current->deleted, error);
    }

  if (!merge_tips (graph, (const char *const *) tips, &current, error))
    return FALSE;
  if (current != NULL)
    return lv_library_insert (self, current, LV_SEALING_SEALED, error)
           && record (self, current, FALSE, current->deleted, error);

  row = lv_sql_query (lv_library_get_sql (self), "SELECT revision FROM items WHERE id = ?", "s",
                      item);
  had = lv_library_collect (row, error);
  return had != NULL && record_conflict (self, graph, tips, own != NULL ? own : had[0], error);
}
