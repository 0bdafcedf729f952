#include "core/library/lv-library-labels.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/rules/lv-labels.h"

#define BETWEEN " · "

const char *
lv_item_get_state (const LvItem *item, const LvReport *report)
{
  if (item->in_conflict)
    return _ ("In conflict");
  return report != NULL ? lv_label_get_verdict (report) : _ ("Not checked");
}

char *
lv_item_dup_summary (const LvItem *item, const LvReport *report)
{
  GString *text =
      g_string_new (report != NULL ? lv_label_get_army (report) : item->current->roster->army);
  g_autofree char *points = report != NULL ? lv_label_dup_points (report) : NULL;

  if (points != NULL)
    g_string_append_printf (text, BETWEEN "%s", points);
  g_string_append (text, BETWEEN);
  g_string_append_printf (
      text,
      report != NULL && report->provisional && !item->in_conflict ? _ ("%s (provisional)") : "%s",
      lv_item_get_state (item, report));
  return g_string_free (text, FALSE);
}

static char *
dup_tags (const LvRevision *revision)
{
  return revision->tags[0] != NULL ? g_strjoinv (", ", (GStrv) revision->tags) : NULL;
}

char *
lv_item_dup_labels (const LvItem *item)
{
  const LvRevision *current = item->current;
  g_autofree char *owner = lv_text_isolate (
      current->roster != NULL && current->roster->player != NULL ? current->roster->player
                                                                 : current->owner);
  g_autofree char *tags = dup_tags (item->current);
  g_autofree char *shown_tags = lv_text_isolate (tags);

  return g_strjoin (BETWEEN, owner != NULL ? owner : _ ("No owner"), shown_tags, NULL);
}

GPtrArray *
lv_changes_between_revisions (const LvRevision *before, const LvRevision *after, LvPackStore *packs)
{
  GPtrArray *changes = lv_changes_between_rosters (before->roster, after->roster, packs);
  g_autofree char *old_tags = dup_tags (before);
  g_autofree char *new_tags = dup_tags (after);

  lv_changes_add_detail (changes, _ ("Owner"), before->owner, after->owner);
  lv_changes_add_detail (changes, _ ("Tags"), old_tags, new_tags);
  if (before->deleted != after->deleted)
    lv_changes_add_note (changes,
                         after->deleted ? _ ("Moved to the bin") : _ ("Restored from the bin"));
  return changes;
}

static const LvRevision *
find_revision (const GPtrArray *history, guint from, const char *id)
{
  for (guint i = from; id != NULL && i < history->len; i++)
    if (g_str_equal (((LvRevision *) history->pdata[i])->id, id))
      return history->pdata[i];
  return NULL;
}

static char *
describe_merge (const GPtrArray *history, guint index)
{
  const LvRevision *merge = history->pdata[index];
  g_autoptr (GPtrArray) authors = g_ptr_array_new ();
  g_autofree char *names = NULL;

  for (guint i = 0; merge->parents[i] != NULL; i++)
    {
      const LvRevision *parent = find_revision (history, index, merge->parents[i]);

      if (parent != NULL && !lv_revision_is_merge (parent)
          && !g_ptr_array_find_with_equal_func (authors, parent->author, g_str_equal, NULL))
        g_ptr_array_add (authors, (char *) parent->author);
    }
  g_ptr_array_add (authors, NULL);
  names = lv_text_join_and ((const char *const *) authors->pdata);
  if (authors->len == 1)
    return g_strdup (_ ("Merged automatically"));

  return g_strdup_printf (lv_revision_is_merge (merge)
                              ? _ ("Joined the edits of %s")
                              : _ ("Resolved a conflict between the edits of %s"),
                          names);
}

GPtrArray *
lv_changes_made_by (const GPtrArray *history, guint index, LvPackStore *packs)
{
  const LvRevision *revision = history->pdata[index];
  const LvRevision *parent = find_revision (history, index, revision->parents[0]);
  gboolean is_edit = parent != NULL && revision->parents[1] == NULL;
  GPtrArray *changes =
      is_edit ? lv_changes_between_revisions (parent, revision, packs) : lv_changes_new ();
  g_autofree char *merge = parent != NULL && !is_edit ? describe_merge (history, index) : NULL;

  if (parent == NULL)
    lv_changes_add_note (changes, _ ("Added to the library"));
  else if (changes->len == 0)
    lv_changes_add_note (changes, merge != NULL ? merge : _ ("No change to the army"));
  return changes;
}
