/* Makes a library of the whole revisions, closing the gaps that lost ones leave. */

#include "core/library/lv-rescue-private.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/library/lv-library-private.h"

/* The likeliest parent of the lost parent of @orphan: the latest revision that is old enough. Its
 * rivals are not, so they stay rivals. NULL if the list's first revisions are lost. */
static const LvFound *
find_grandparent (const LvRescuedItem *item, const LvFound *orphan)
{
  const LvFound *best = NULL;

  for (guint i = 0; i < item->found->len; i++)
    {
      const LvFound *other = item->found->pdata[i];

      if (other->stored_as != NULL && other->depth <= orphan->depth - 2
          && (best == NULL || other->depth > best->depth
              || (other->depth == best->depth && !other->has_child)))
        best = other;
    }
  return best;
}

/* The ids of its parents in the new library; NULL while one of them is still to be stored. */
static GStrv
dup_new_parents (LvRescue *rescue, const LvRescuedItem *item, const LvFound *found)
{
  g_autoptr (GStrvBuilder) parents = g_strv_builder_new ();

  for (guint i = 0; found->revision->parents[i] != NULL; i++)
    {
      const LvFound *parent = g_hash_table_lookup (rescue->found, found->revision->parents[i]);

      if (parent == NULL || !g_str_equal (parent->revision->item, item->id))
        parent = find_grandparent (item, found);
      else if (parent->stored_as == NULL)
        return NULL;
      if (parent != NULL)
        g_strv_builder_add (parents, parent->stored_as);
    }
  return g_strv_builder_end (parents);
}

static gboolean
has_lost_parent (LvRescue *rescue, const LvRevision *revision)
{
  for (guint i = 0; revision->parents[i] != NULL; i++)
    if (!g_hash_table_contains (rescue->found, revision->parents[i]))
      return TRUE;
  return FALSE;
}

static LvRevision *
reparent (LvRescue *rescue, const LvRevision *revision, GStrv parents, GError **error)
{
  g_autofree char *member = lv_library_dup_setting (rescue->library, LV_SETTING_MEMBER);
  LvRevision draft = *revision;

  /* A merge that has lost a side is the only copy of that side's edits, so it must be a tip. */
  if (draft.author == NULL && has_lost_parent (rescue, revision))
    draft.author = member;
  draft.parents = (const char *const *) parents;
  draft.roster = NULL;
  return lv_revision_new (&draft, error);
}

static gboolean
store_revision (LvRescue *rescue, LvFound *found, GStrv parents, GError **error)
{
  g_autoptr (LvRevision) revision =
      g_strv_equal ((const char *const *) parents, found->revision->parents)
          ? lv_revision_ref (found->revision)
          : reparent (rescue, found->revision, parents, error);

  if (revision == NULL)
    return FALSE;
  found->stored_as = g_strdup (revision->id);
  return lv_library_insert (rescue->library, revision, LV_SEALING_SEALED, error)
         && lv_library_move_marks (rescue->library, found->revision->id, revision->id, error);
}

static int
compare_depths (gconstpointer a, gconstpointer b)
{
  const LvFound *x = *(LvFound *const *) a;
  const LvFound *y = *(LvFound *const *) b;

  return x->depth != y->depth ? (int) (x->depth - y->depth)
                              : strcmp (x->revision->id, y->revision->id);
}

/* One pass is enough unless a depth is wrong. Ids are hashes, so parents form no circle. */
static gboolean
store_revisions (LvRescue *rescue, LvRescuedItem *item, GError **error)
{
  guint n_left = item->found->len;

  g_ptr_array_sort (item->found, compare_depths);
  for (guint i = 0; n_left > 0; i = (i + 1) % item->found->len)
    {
      LvFound *found = item->found->pdata[i];
      g_auto (GStrv) parents =
          found->stored_as == NULL ? dup_new_parents (rescue, item, found) : NULL;

      if (parents != NULL && !store_revision (rescue, found, parents, error))
        return FALSE;
      n_left -= parents != NULL;
    }
  return TRUE;
}

static void
report_losses (LvRescue *rescue, const LvRescuedItem *item, const char *known_name)
{
  const char *name = known_name != NULL ? known_name : _ ("Untitled");
  g_autoptr (GList) ids = g_hash_table_get_keys (item->lost);

  if (item->found->len == 0)
    {
      g_ptr_array_add (rescue->report->losses,
                       g_strdup_printf (_ ("“%s” is damaged, and could not be rescued."), name));
      return;
    }

  for (GList *link = ids; link != NULL; link = link->next)
    {
      g_autofree char *id = lv_text_clean_line (link->data);

      g_ptr_array_add (
          rescue->report->losses,
          g_strdup_printf (
              g_strcmp0 (link->data, item->current) == 0
                  ? _ ("“%s”: the latest revision (%s) is damaged. An earlier one takes its place.")
                  : _ ("“%s”: an earlier revision (%s) is damaged, and was left out."),
              name, id != NULL ? id : "?"));
    }
}

static gboolean
store_item (LvRescue *rescue, LvRescuedItem *item, GError **error)
{
  const LvFound *current =
      item->current != NULL ? g_hash_table_lookup (rescue->found, item->current) : NULL;
  g_autoptr (LvRevision) in_club = NULL;
  g_autofree char *name = NULL;
  const LvRevision *latest;

  if (item->found->len == 0)
    {
      report_losses (rescue, item, item->name);
      return TRUE;
    }
  if (!store_revisions (rescue, item, error))
    return FALSE;

  latest = ((LvFound *) item->found->pdata[item->found->len - 1])->revision;
  name = lv_revision_dup_name (latest);
  report_losses (rescue, item, name);
  rescue->report->n_lists += latest->kind == LV_ITEM_LIST;
  rescue->report->n_healed += latest->kind == LV_ITEM_LIST && item->healed;

  if (item->current == NULL)
    in_club = lv_rescue_read_from_club (rescue, latest->id);
  return lv_library_update_item (rescue->library, item->id,
                                 current != NULL ? current->stored_as : NULL, error)
         && lv_library_mark_shared (rescue->library, item->id, item->shared || in_club != NULL,
                                    error);
}

static int
compare_texts (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

gboolean
lv_rescue_store (LvRescue *rescue, GError **error)
{
  g_autoptr (GList) items = g_hash_table_get_values (rescue->items);
  g_autoptr (LvStatement) templates =
      lv_sql_query (lv_library_get_sql (rescue->library), "SELECT id FROM templates", "");

  for (GList *link = items; link != NULL; link = link->next)
    if (!store_item (rescue, link->data, error))
      return FALSE;
  g_ptr_array_sort (rescue->report->losses, compare_texts);

  while (lv_statement_next (templates))
    g_hash_table_remove (rescue->lost_templates, lv_statement_get_text (templates, 0));
  for (guint i = 0; i < g_hash_table_size (rescue->lost_templates); i++)
    g_ptr_array_add (rescue->report->losses,
                     g_strdup (_ ("A template is damaged, and was left out.")));
  return lv_statement_finish (templates, error);
}
