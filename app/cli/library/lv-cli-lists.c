/* The library commands that store and show lists. */

#include "app/cli/library/lv-cli-library.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/model/lv-matching.h"
#include "core/engine/rules/lv-labels.h"
#include "core/formats/json/lv-library-json.h"
#include "core/io/lv-file.h"
#include "core/library/lv-backup.h"
#include "core/library/lv-library-labels.h"
#include "core/library/lv-marks.h"

enum
{
  FORMAT_TEXT,
  FORMAT_JSON,
};

static const char *const formats[] = { "text", "json", NULL };

#define FORMAT_OPTION(format)                                                                      \
  {                                                                                                \
    "format", 0, 0, G_OPTION_ARG_FILENAME, &(format), N_ ("text or json"), N_ ("FORMAT")           \
  }

/* Storing */

/* NULL, having said why, if @path holds no list. */
static LvImport *
read_list (LvLibraryCall *call, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = lv_file_read (path, LV_MAX_IMPORT_BYTES, &error);
  LvImport *import =
      bytes != NULL ? lv_import_bytes (bytes, &(LvImportContext){ call->packs }, &error) : NULL;

  if (import == NULL)
    lv_cli_fail_error (path, error);
  for (guint i = 0; import != NULL && import->remarks != NULL && i < import->remarks->len; i++)
    lv_cli_warn ("%s: %s", path, ((LvFinding *) import->remarks->pdata[i])->message);
  return import;
}

/* An illegal list is stored like any other, with a warning. */
static void
warn_if_illegal (LvLibraryCall *call, const LvRevision *stored)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LvReport) report =
      lv_item_check (&(LvItem){ .current = (LvRevision *) stored }, call->packs, &error);

  if (report == NULL)
    lv_cli_warn (_ ("The list is stored, but cannot be checked. %s"), error->message);
  else if (report->verdict == LV_VERDICT_ILLEGAL)
    {
      g_autofree char *first = lv_finding_dup_text (report->findings->pdata[0]);

      lv_cli_warn (_ ("The list is stored, but is illegal. %s"), first);
    }
}

LvExit
lv_cli_library_add (GStrv args)
{
  const LvUsage usage = {
    "library add",
    _ ("LIST"),
    _ ("Stores a list, in any form that Livret reads, and prints its new id."),
    NULL,
    1,
    1
  };
  g_auto (LvLibraryCall) call = { 0 };
  g_autoptr (LvImport) import = NULL;
  g_autoptr (LvRevision) added = NULL;

  if (!lv_library_call_begin (&call, &usage, args)
      || (import = read_list (&call, call.operands[0])) == NULL)
    return LV_EXIT_TROUBLE;

  added = lv_library_add (call.library, import->roster, &call.error);
  if (added != NULL)
    {
      lv_cli_print ("%s\n", added->item);
      warn_if_illegal (&call, added);
    }
  return lv_library_call_end (&call);
}

/* The list's revision @prefix, or its current one if that is NULL. */
static LvRevision *
dup_revision (LvLibraryCall *call, const char *prefix)
{
  g_autoptr (LvItem) item = lv_library_call_dup_list (call);

  if (item == NULL)
    return NULL;
  return prefix != NULL ? lv_library_dup_revision (call->library, item->id, prefix, &call->error)
                        : lv_revision_ref (item->current);
}

LvExit
lv_cli_library_update (GStrv args)
{
  g_autofree char *base_id = NULL;
  const GOptionEntry options[] = {
    { "base", 0, 0, G_OPTION_ARG_FILENAME, &base_id,
      N_ ("The revision that the file was made from, if not the current one"), N_ ("REVISION") },
    { NULL },
  };
  const LvUsage usage = { "library update",
                          _ ("ID LIST"),
                          _ ("Stores a new revision of a list, and prints the revision’s id."),
                          options,
                          2,
                          2 };
  g_auto (LvLibraryCall) call = { 0 };
  g_autoptr (LvImport) import = NULL;
  g_autoptr (LvRevision) base = NULL;
  g_autoptr (LvRevision) saved = NULL;
  g_autoptr (LvRoster) roster = NULL;

  if (!lv_library_call_begin (&call, &usage, args)
      || (import = read_list (&call, call.operands[1])) == NULL)
    return LV_EXIT_TROUBLE;

  base = dup_revision (&call, base_id);
  if (base == NULL)
    return lv_library_call_end (&call);

  roster = lv_roster_adopt_ids (import->roster, base->roster,
                                import->native ? LV_ADOPT_MISSING : LV_ADOPT_ALL);
  saved = lv_library_save (call.library, base, roster, LV_SEALING_SEALED, &call.error);
  if (saved != NULL)
    {
      lv_cli_print ("%s\n", saved->id);
      warn_if_illegal (&call, saved);
      lv_library_call_warn_of_conflict (&call, saved->item);
    }
  return lv_library_call_end (&call);
}

LvExit
lv_cli_library_get (GStrv args)
{
  g_autofree char *output = NULL;
  g_autofree char *revision_id = NULL;
  const GOptionEntry options[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
      N_ ("The file to write, or - for standard output"), N_ ("FILE") },
    { "revision", 0, 0, G_OPTION_ARG_FILENAME, &revision_id,
      N_ ("This revision instead of the current one"), N_ ("REVISION") },
    { NULL },
  };
  const LvUsage usage = {
    "library get", _ ("ID -o FILE"), _ ("Writes a list as a roster file."), options, 1, 1
  };
  g_auto (LvLibraryCall) call = { LV_ON_DAMAGE_RESCUE };
  g_autoptr (LvRevision) revision = NULL;

  if (!lv_library_call_begin (&call, &usage, args))
    return LV_EXIT_TROUBLE;
  if (output == NULL)
    return lv_cli_fail (_ ("Say where to write the list: -o FILE, or -o - for standard output."));

  do
    revision = dup_revision (&call, revision_id);
  while (revision == NULL && lv_library_call_recover (&call));
  if (revision == NULL || !lv_library_check_is_elsewhere (call.library, output, &call.error))
    return lv_library_call_end (&call);

  /* A script may come back with this revision as --base, so no quick edit may replace it. */
  lv_library_seal (call.library, revision->item, NULL);
  if (revision_id == NULL)
    lv_library_call_warn_of_conflict (&call, revision->item);
  if (revision_id == NULL && revision->deleted)
    lv_cli_warn (
        _ ("Warning: the list has been deleted. “livret-cli library restore %s” brings it back."),
        revision->item);
  return lv_cli_write (output, revision->content) == LV_EXIT_OK ? lv_library_call_end (&call)
                                                                : LV_EXIT_TROUBLE;
}

LvExit
lv_cli_library_delete (GStrv args)
{
  const LvUsage usage = { "library delete",
                          _ ("ID"),
                          _ ("Moves a list to the bin, from which any member can restore it."),
                          NULL,
                          1,
                          1 };
  g_auto (LvLibraryCall) call = { 0 };

  if (!lv_library_call_begin (&call, &usage, args))
    return LV_EXIT_TROUBLE;

  lv_library_delete (call.library, call.operands[0], &call.error);
  return lv_library_call_end (&call);
}

LvExit
lv_cli_library_restore (GStrv args)
{
  g_autofree char *revision_id = NULL;
  const GOptionEntry options[] = {
    { "revision", 0, 0, G_OPTION_ARG_FILENAME, &revision_id,
      N_ ("Make the list as it was in this revision"), N_ ("REVISION") },
    { NULL },
  };
  const LvUsage usage = { "library restore",
                          _ ("ID"),
                          _ ("Brings a list back from the bin, or back to an earlier revision."),
                          options,
                          1,
                          1 };
  g_auto (LvLibraryCall) call = { 0 };
  g_autoptr (LvRevision) revision = NULL;

  if (!lv_library_call_begin (&call, &usage, args))
    return LV_EXIT_TROUBLE;

  if (revision_id == NULL || (revision = dup_revision (&call, revision_id)) != NULL)
    lv_library_restore (call.library, call.operands[0], revision, &call.error);
  return lv_library_call_end (&call);
}

LvExit
lv_cli_library_name (GStrv args)
{
  g_autofree char *revision_id = NULL;
  const GOptionEntry options[] = {
    { "revision", 0, 0, G_OPTION_ARG_FILENAME, &revision_id,
      N_ ("This revision instead of the current one"), N_ ("REVISION") },
    { NULL },
  };
  const LvUsage usage = { "library name",
                          _ ("ID NAME"),
                          _ ("Names a revision in the list’s history. An empty name removes it."),
                          options,
                          2,
                          2 };
  g_auto (LvLibraryCall) call = { 0 };
  g_autoptr (LvRevision) revision = NULL;

  if (!lv_library_call_begin (&call, &usage, args))
    return LV_EXIT_TROUBLE;

  revision = dup_revision (&call, revision_id);
  if (revision != NULL)
    lv_library_name_revision (call.library, revision, call.operands[1], &call.error);
  return lv_library_call_end (&call);
}

/* Showing */

static json_t *
describe_item (const LvItem *item, const LvReport *report)
{
  return lv_list_summary_to_json (&(LvListSummary){
      .id = item->id,
      .name = item->name,
      .revision = item->current->id,
      .owner = item->current->owner,
      .tags = item->current->tags,
      .in_conflict = item->in_conflict,
      .roster = item->current->roster,
      .report = report,
  });
}

static void
print_item (const LvItem *item, const LvReport *report)
{
  g_autofree char *summary = lv_item_dup_summary (item, report);
  g_autofree char *labels = lv_item_dup_labels (item);

  lv_cli_print ("%s  %s · %s · %s\n", item->id, lv_label_get_list_name (item->current->roster),
                summary, labels);
}

static GPtrArray *
find_items (LvLibraryCall *call, const LvQuery *query)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_item_free);
  g_auto (GStrv) ids = lv_library_find (call->library, query, &call->error);

  for (guint i = 0; ids != NULL && ids[i] != NULL; i++)
    {
      LvItem *item = lv_library_dup_item (call->library, ids[i], &call->error);

      if (item == NULL)
        return NULL;
      g_ptr_array_add (items, item);
    }
  return ids != NULL ? g_steal_pointer (&items) : NULL;
}

LvExit
lv_cli_library_list (GStrv args)
{
  g_autofree char *format = NULL;
  g_autofree char *words = NULL;
  LvQuery query = { LV_ITEM_LIST };
  const GOptionEntry options[] = {
    FORMAT_OPTION (format),
    { "search", 0, 0, G_OPTION_ARG_FILENAME, &words,
      N_ ("Only the lists with these words in their names or tags"), N_ ("WORDS") },
    { "bin", 0, 0, G_OPTION_ARG_NONE, &query.in_bin, N_ ("The lists in the bin instead") },
    { NULL },
  };
  const LvUsage usage = { "library list", NULL,
                          _ ("Shows the lists, judged by the rule packs as they now are."),
                          options };
  g_auto (LvLibraryCall) call = { LV_ON_DAMAGE_RESCUE };
  g_autoptr (json_t) json = json_array ();
  g_autoptr (GPtrArray) items = NULL;
  int chosen;

  if (!lv_library_call_begin (&call, &usage, args)
      || (chosen = lv_cli_choose ("format", format, formats)) < 0)
    return LV_EXIT_TROUBLE;

  query.words = words;
  do
    items = find_items (&call, &query);
  while (items == NULL && lv_library_call_recover (&call));
  if (items == NULL)
    return lv_library_call_end (&call);

  for (guint i = 0; i < items->len; i++)
    {
      g_autoptr (LvReport) report = lv_item_check (items->pdata[i], call.packs, NULL);

      if (chosen == FORMAT_JSON)
        json_array_append_new (json, describe_item (items->pdata[i], report));
      else
        print_item (items->pdata[i], report);
    }

  if (chosen == FORMAT_JSON)
    lv_cli_print_json (json);
  return lv_library_call_end (&call);
}

static json_t *
describe_revision (LvLibraryCall *call, const LvRevision *revision, gboolean current)
{
  g_autoptr (LvMarks) marks = lv_library_dup_marks (call->library, revision);

  return lv_revision_summary_to_json (&(LvRevisionSummary){
      .id = revision->id,
      .parents = revision->parents,
      .author = lv_revision_is_merge (revision) ? NULL : revision->author,
      .time = revision->time,
      .name = revision->roster->name,
      .deleted = revision->deleted,
      .current = current,
      .label = marks->name,
      .exported = marks->exported,
      .printed = marks->printed,
  });
}

static void
print_revision (LvLibraryCall *call, const GPtrArray *history, guint index, gboolean current)
{
  const LvRevision *revision = history->pdata[index];
  g_autofree char *byline = lv_revision_dup_byline (revision);
  g_autoptr (GPtrArray) changes = lv_changes_made_by (history, index, call->packs);
  g_autoptr (LvMarks) marks = lv_library_dup_marks (call->library, revision);
  g_autofree char *marks_text = lv_marks_dup_text (marks);

  lv_cli_print ("%s  ", revision->id);
  lv_cli_print (current ? _ ("%s (current)") : "%s", byline);
  if (marks_text != NULL)
    lv_cli_print (" · %s", marks_text);
  lv_cli_print ("\n");
  for (guint i = 0; i < changes->len; i++)
    lv_cli_print ("    %s\n", ((LvChange *) changes->pdata[i])->text);
  if (lv_changes_get_notice (changes) != NULL)
    lv_cli_print ("    %s\n", lv_changes_get_notice (changes));
}

LvExit
lv_cli_library_history (GStrv args)
{
  g_autofree char *format = NULL;
  const GOptionEntry options[] = { FORMAT_OPTION (format), { NULL } };
  const LvUsage usage = { "library history",
                          _ ("ID"),
                          _ ("Shows the revisions of every branch of a list, the latest first."),
                          options,
                          1,
                          1 };
  g_auto (LvLibraryCall) call = { LV_ON_DAMAGE_RESCUE };
  g_autoptr (json_t) json = json_array ();
  g_autoptr (LvItem) item = NULL;
  g_autoptr (GPtrArray) history = NULL;
  int chosen;

  if (!lv_library_call_begin (&call, &usage, args)
      || (chosen = lv_cli_choose ("format", format, formats)) < 0)
    return LV_EXIT_TROUBLE;

  /* As with `get`, the ids that a script is given must last. */
  lv_library_seal (call.library, call.operands[0], NULL);
  do
    {
      g_clear_pointer (&item, lv_item_free);
      item = lv_library_call_dup_list (&call);
      history = item != NULL ? lv_library_list_history (call.library, item->id, &call.error) : NULL;
    }
  while (history == NULL && lv_library_call_recover (&call));
  if (history == NULL)
    return lv_library_call_end (&call);

  for (guint i = 0; i < history->len; i++)
    {
      gboolean current = g_str_equal (((LvRevision *) history->pdata[i])->id, item->current->id);

      if (chosen == FORMAT_JSON)
        json_array_append_new (json, describe_revision (&call, history->pdata[i], current));
      else
        print_revision (&call, history, i, current);
    }

  if (chosen == FORMAT_JSON)
    lv_cli_print_json (json);
  return lv_library_call_end (&call);
}
