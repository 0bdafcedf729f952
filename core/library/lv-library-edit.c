/* The revisions that this member makes. */

#include "core/library/lv-library-private.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/model/lv-edit.h"
#include "core/engine/rules/lv-labels.h"
#include "core/engine/xml/lv-xml.h"

static LvTransaction *
begin (LvLibrary *self, GError **error)
{
  return lv_sql_begin (lv_library_get_sql (self), error);
}

/* @draft as made by this member just now, following @parents. */
static LvRevision *
sign (LvLibrary *self, LvRevision draft, const char *const *parents, GError **error)
{
  g_autofree char *member = lv_library_dup_setting (self, LV_SETTING_MEMBER);
  g_autoptr (LvRoster) minted = draft.roster != NULL ? lv_roster_mint_ids (draft.roster) : NULL;

  draft.parents = parents;
  draft.author = member;
  draft.time = lv_library_get_time (self);
  draft.roster = minted;
  return lv_revision_new (&draft, error);
}

static gboolean
store (LvLibrary *self, const LvRevision *revision, LvSealing step, GError **error)
{
  if (revision == NULL)
    return FALSE;
  lv_library_set_own (self, revision->id);
  return lv_library_insert (self, revision, step, error)
         && lv_library_update_item (self, revision->item, revision->id, error);
}

/* Stores @draft after @base, unless they say the same. */
static gboolean
follow (LvLibrary *self, const LvRevision *base, LvRevision draft, GError **error)
{
  g_autoptr (LvRevision) revision = sign (self, draft, (const char *[]){ base->id, NULL }, error);

  return revision != NULL
         && (lv_revisions_agree (base, revision)
             || store (self, revision, LV_SEALING_SEALED, error));
}

static LvRevision *
store_new_list (LvLibrary *self, const LvRoster *roster, const char *const *tags, GError **error)
{
  g_autofree char *id = lv_id_new ();
  g_autofree char *member = lv_library_dup_setting (self, LV_SETTING_MEMBER);
  g_autoptr (LvRevision) revision =
      sign (self, (LvRevision){ .item = id, .owner = member, .tags = tags, .roster = roster }, NULL,
            error);

  return store (self, revision, LV_SEALING_SEALED, error) ? g_steal_pointer (&revision) : NULL;
}

static LvRevision *
store_copy (LvLibrary *self, const LvRevision *original, const char *name, GError **error)
{
  g_autoptr (LvRoster) renamed = NULL;
  LvRoster draft = *original->roster;

  draft.name = name;
  renamed = lv_roster_new (&draft);
  return store_new_list (self, renamed, original->tags, error);
}

LvRevision *
lv_library_add (LvLibrary *self, const LvRoster *roster, GError **error)
{
  g_autoptr (LvTransaction) transaction = begin (self, error);
  g_autoptr (LvRevision) added =
      transaction != NULL ? store_new_list (self, roster, NULL, error) : NULL;

  return added != NULL && lv_library_commit (self, transaction, error) ? g_steal_pointer (&added)
                                                                       : NULL;
}

LvRevision *
lv_library_duplicate (LvLibrary *self, const LvRevision *original, GError **error)
{
  g_autofree char *name =
      g_strdup_printf (_ ("%s (copy)"), lv_label_get_list_name (original->roster));
  g_autoptr (LvTransaction) transaction = begin (self, error);
  g_autoptr (LvRevision) copy =
      transaction != NULL ? store_copy (self, original, name, error) : NULL;

  return copy != NULL && lv_library_commit (self, transaction, error) ? g_steal_pointer (&copy)
                                                                      : NULL;
}

/* Removes @base if it is still a draft, and gives what the next revision must then follow. */
static LvRevision *
withdraw_draft (LvLibrary *self, const LvRevision *base, GError **error)
{
  g_autoptr (LvStatement) rows = lv_sql_query (
      lv_library_get_sql (self),
      "DELETE FROM revisions WHERE id = ? AND drafted IS NOT NULL RETURNING id", "s", base->id);
  g_auto (GStrv) removed = lv_library_collect (rows, error);

  if (removed == NULL)
    return NULL;
  return removed[0] != NULL ? lv_library_load (self, base->parents[0], error)
                            : lv_revision_ref (base);
}

static gboolean
holds_parents (LvLibrary *self, const LvRevision *revision)
{
  for (guint i = 0; revision->parents[i] != NULL; i++)
    {
      g_autoptr (LvStatement) row =
          lv_sql_query (lv_library_get_sql (self), "SELECT 1 FROM revisions WHERE id = ?", "s",
                        revision->parents[i]);

      if (!lv_statement_next (row))
        return !lv_statement_finish (row, NULL);
    }
  return TRUE;
}

/* A repair may have taken @base's history away. Its edits then follow what is left, if anything. */
static LvRevision *
dup_repaired_base (LvLibrary *self, const LvRevision *base, GError **error)
{
  g_autoptr (LvItem) item = lv_library_dup_item (self, base->item, NULL);

  return item != NULL ? lv_revision_ref (item->current) : sign (self, *base, NULL, error);
}

LvRevision *
lv_library_save (LvLibrary *self, const LvRevision *base, const LvRoster *roster, LvSealing step,
                 GError **error)
{
  g_autoptr (LvTransaction) transaction = begin (self, error);
  g_autoptr (LvRevision) parent = NULL;
  g_autoptr (LvRevision) revision = NULL;
  LvRevision draft = *base;

  if (transaction == NULL)
    return NULL;

  if (!holds_parents (self, base))
    parent = dup_repaired_base (self, base, error);
  else if (step == LV_SEALING_REDRAFT)
    parent = withdraw_draft (self, base, error);
  else
    parent = lv_revision_ref (base);
  if (parent == NULL)
    return NULL;

  draft.roster = roster;
  draft.deleted = FALSE;
  revision = sign (self, draft, (const char *[]){ parent->id, NULL }, error);
  if (revision == NULL)
    return NULL;
  if (lv_revisions_agree (base, revision))
    return lv_revision_ref (base);

  /* The parent may be a draft that another window has replaced since, and must then come back. */
  if (!lv_library_insert (self, parent, LV_SEALING_SEALED, error))
    return NULL;

  /* Edits that came to nothing leave no revision. */
  if (lv_revisions_agree (parent, revision))
    {
      lv_revision_unref (revision);
      revision = lv_revision_ref (parent);
    }
  return store (self, revision, step, error) && lv_library_commit (self, transaction, error)
             ? g_steal_pointer (&revision)
             : NULL;
}

gboolean
lv_library_seal (LvLibrary *self, const char *id, GError **error)
{
  return lv_sql_run (
      lv_library_get_sql (self), error,
      "UPDATE revisions SET drafted = NULL WHERE drafted IS NOT NULL AND item = coalesce (?, item)",
      "s", id);
}

gboolean
lv_library_label (LvLibrary *self, const char *id, const char *owner, const char *const *tags,
                  GError **error)
{
  g_autoptr (LvTransaction) transaction = begin (self, error);
  g_autoptr (LvItem) item = transaction != NULL ? lv_library_dup_item (self, id, error) : NULL;
  LvRevision draft;

  if (item == NULL)
    return FALSE;

  draft = *item->current;
  draft.owner = owner;
  draft.tags = tags;
  return follow (self, item->current, draft, error) && lv_library_commit (self, transaction, error);
}

static GStrv
dup_tips (LvLibrary *self, const char *id, GError **error)
{
  g_autoptr (LvGraph) graph = lv_library_load_graph (self, id, error);

  return graph != NULL ? lv_graph_dup_tips (graph) : NULL;
}

static gboolean
delete_after (LvLibrary *self, const char *id, GError **error)
{
  g_autoptr (LvRevision) base = lv_library_load (self, id, error);
  g_autoptr (LvRevision) deletion = NULL;
  LvRevision draft;

  if (base == NULL || base->deleted)
    return base != NULL;

  draft = *base;
  draft.deleted = TRUE;
  deletion = sign (self, draft, (const char *[]){ id, NULL }, error);
  return deletion != NULL && lv_library_insert (self, deletion, LV_SEALING_SEALED, error);
}

gboolean
lv_library_delete (LvLibrary *self, const char *id, GError **error)
{
  g_autoptr (LvTransaction) transaction = begin (self, error);
  g_autoptr (LvItem) item = transaction != NULL ? lv_library_dup_item (self, id, error) : NULL;
  g_auto (GStrv) doomed = NULL;

  if (item == NULL)
    return FALSE;

  /* Each side of a conflict is deleted by itself, so that restoring brings back the choice. */
  doomed = item->in_conflict ? dup_tips (self, id, error)
                             : g_strdupv ((char *[]){ (char *) item->current->id, NULL });
  if (doomed == NULL)
    return FALSE;
  for (guint i = 0; doomed[i] != NULL; i++)
    if (!delete_after (self, doomed[i], error))
      return FALSE;
  return lv_library_update_item (self, id, NULL, error)
         && lv_library_commit (self, transaction, error);
}

gboolean
lv_library_restore (LvLibrary *self, const char *id, const LvRevision *revision, GError **error)
{
  g_autoptr (LvTransaction) transaction = begin (self, error);
  g_autoptr (LvItem) item = transaction != NULL ? lv_library_dup_item (self, id, error) : NULL;
  LvRevision draft;

  if (item == NULL)
    return FALSE;

  draft = revision != NULL ? *revision : *item->current;
  draft.deleted = FALSE;
  return follow (self, item->current, draft, error) && lv_library_commit (self, transaction, error);
}

static char *
identify_file (GBytes *file, LvItemKind *kind, GError **error)
{
  g_autoptr (xmlDoc) doc = lv_xml_parse (file, error);
  const xmlNode *root = doc != NULL ? xmlDocGetRootElement (doc) : NULL;
  const char *key;

  if (root == NULL)
    return NULL;
  if (!lv_xml_is (root, "pack") && !lv_xml_is (root, "event"))
    {
      lv_fail (error, LV_ERROR_WRONG_KIND, 0, _ ("The file is neither a rule pack nor an event."));
      return NULL;
    }

  *kind = lv_xml_is (root, "pack") ? LV_ITEM_PACK : LV_ITEM_EVENT;
  key = lv_xml_require (root, "id", error);
  return key != NULL ? lv_revision_compute_item (*kind, key) : NULL;
}

gboolean
lv_library_store_file (LvLibrary *self, LvRevision draft, const char *const *parents,
                       GError **error)
{
  g_auto (GStrv) tips = dup_tips (self, draft.item, error);
  g_autoptr (LvItem) item = tips != NULL ? lv_library_dup_item (self, draft.item, NULL) : NULL;
  g_autoptr (LvRevision) revision = NULL;

  if (tips == NULL)
    return FALSE;

  if (item != NULL)
    draft.tags = item->current->tags;
  revision = sign (self, draft, parents != NULL ? parents : (const char *const *) tips, error);
  if (revision == NULL)
    return FALSE;

  return (item != NULL && !item->in_conflict && lv_revisions_agree (item->current, revision))
         || store (self, revision, LV_SEALING_SEALED, error);
}

gboolean
lv_library_share_draft (LvLibrary *self, LvRevision draft, const char *const *parents,
                        GError **error)
{
  g_autoptr (LvTransaction) transaction = begin (self, error);

  return transaction != NULL && lv_library_store_file (self, draft, parents, error)
         && lv_library_mark_shared (self, draft.item, TRUE, error)
         && lv_library_commit (self, transaction, error);
}

gboolean
lv_library_share_file (LvLibrary *self, GBytes *file, GError **error)
{
  LvRevision draft = { .content = file };
  g_autofree char *id = identify_file (file, &draft.kind, error);

  draft.item = id;
  return id != NULL && lv_library_share_draft (self, draft, NULL, error);
}

/* Conflicts */

static void
side_free (LvConflictSide *self)
{
  g_clear_pointer (&self->tip, lv_revision_unref);
  g_clear_pointer (&self->fork, lv_revision_unref);
  g_clear_pointer (&self->outcome, lv_revision_unref);
  g_free (self);
}

static gboolean
fill_side (LvLibrary *self, LvConflictSide *side, LvGraph *graph, GStrv tips, guint index,
           GError **error)
{
  g_auto (GStrv) order = g_strdupv (tips);
  g_autofree char *fork = NULL;
  const LvMergeState *merged;

  for (guint i = index; i > 0; i--)
    {
      char *earlier = order[i - 1];

      order[i - 1] = order[i];
      order[i] = earlier;
    }

  side->tip = lv_library_load (self, tips[index], error);
  merged =
      side->tip != NULL ? lv_graph_merge_by_unit (graph, (const char *const *) order, error) : NULL;
  if (merged == NULL)
    return FALSE;

  fork = lv_graph_dup_fork (graph, (const char *const *) order);
  if (fork != NULL && (side->fork = lv_library_load (self, fork, error)) == NULL)
    return FALSE;

  side->outcome = lv_merge_state_to_revision (merged, (const char *const *) tips);
  if (side->outcome == NULL)
    side->outcome = lv_revision_ref (side->tip);
  return TRUE;
}

GPtrArray *
lv_library_list_sides (LvLibrary *self, const char *id, GError **error)
{
  g_autoptr (GPtrArray) sides = g_ptr_array_new_with_free_func ((GDestroyNotify) side_free);
  g_autoptr (LvTransaction) transaction = begin (self, error);
  g_autoptr (LvItem) item = transaction != NULL ? lv_library_dup_item (self, id, error) : NULL;
  g_autoptr (LvGraph) graph = item != NULL ? lv_library_load_graph (self, id, error) : NULL;
  g_auto (GStrv) tips = NULL;

  if (graph == NULL)
    return NULL;
  if (!item->in_conflict)
    return g_steal_pointer (&sides);

  tips = lv_graph_dup_tips (graph);
  for (guint i = 0; tips[i] != NULL; i++)
    {
      LvConflictSide *side = g_new0 (LvConflictSide, 1);

      side->own = g_str_equal (tips[i], item->current->id);
      g_ptr_array_insert (sides, side->own ? 0 : -1, side);
      if (!fill_side (self, side, graph, tips, i, error))
        return NULL;
    }

  /* The choice will name these tips, so no quick edit may replace them meanwhile. */
  return lv_library_seal (self, id, error) && lv_transaction_commit (transaction, error)
             ? g_steal_pointer (&sides)
             : NULL;
}

static gboolean
keep_as_copy (LvLibrary *self, const LvConflictSide *side, GError **error)
{
  /* Translators: a list's name, then a member's. */
  g_autofree char *name = g_strdup_printf (
      _ ("%s (version by %s)"), lv_label_get_list_name (side->outcome->roster), side->tip->author);
  g_autoptr (LvRevision) copy = store_copy (self, side->outcome, name, error);

  return copy != NULL;
}

gboolean
lv_library_resolve (LvLibrary *self, const GPtrArray *sides, guint chosen, LvOthers others,
                    GError **error)
{
  g_autofree const char **tips = g_new0 (const char *, sides->len + 1);
  g_autoptr (LvTransaction) transaction = NULL;
  g_autoptr (LvRevision) revision = NULL;
  LvRevision draft;

  g_return_val_if_fail (chosen < sides->len, FALSE);

  transaction = begin (self, error);
  if (transaction == NULL)
    return FALSE;

  for (guint i = 0; i < sides->len; i++)
    {
      const LvConflictSide *side = sides->pdata[i];

      tips[i] = side->tip->id;
      if (others == LV_OTHERS_TO_COPIES && i != chosen && side->tip->roster != NULL
          && !keep_as_copy (self, side, error))
        return FALSE;
    }

  draft = *((const LvConflictSide *) sides->pdata[chosen])->outcome;
  draft.deleted = FALSE;
  revision = sign (self, draft, tips, error);
  return store (self, revision, LV_SEALING_SEALED, error)
         && lv_library_commit (self, transaction, error);
}
