#include "app/cli/library/lv-cli-library.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/io/lv-sql-backup.h"
#include "core/io/lv-sql-rescue.h"
#include "core/library/lv-backup.h"

gboolean
lv_library_call_parse (LvLibraryCall *self, const LvUsage *usage, GStrv args)
{
  g_autoptr (GArray) options = g_array_new (TRUE, TRUE, sizeof (GOptionEntry));
  GOptionEntry db = { "db",        0,
                      0,           G_OPTION_ARG_FILENAME,
                      &self->path, N_ ("Use this library instead of your own"),
                      N_ ("FILE") };
  LvUsage full = *usage;

  for (const GOptionEntry *option = usage->options; option != NULL && option->long_name != NULL;
       option++)
    g_array_append_vals (options, option, 1);
  g_array_append_val (options, db);
  full.options = &g_array_index (options, GOptionEntry, 0);

  self->operands = lv_cli_parse (&full, args);
  if (self->operands == NULL)
    return FALSE;

  self->is_own = self->path == NULL;
  if (self->is_own)
    self->path = lv_library_dup_default_path ();
  self->packs = lv_pack_store_new (NULL);
  return TRUE;
}

void
lv_cli_warn_of_damage (const char *path, const LvRescueReport *report)
{
  g_autofree char *shown = g_filename_display_name (path);
  g_autofree char *summary = lv_rescue_report_dup_summary (report);
  g_autofree char *old_file =
      report->old_file != NULL ? g_filename_display_name (report->old_file) : NULL;

  lv_cli_warn (C_ ("file and cause", "%s: %s"), shown, summary);
  for (guint i = 0; i < report->losses->len; i++)
    lv_cli_warn ("%s", (char *) report->losses->pdata[i]);
  if (old_file != NULL)
    lv_cli_warn (_ ("The old file is kept as %s."), old_file);
}

static gboolean
is_damaged (LvLibraryCall *self)
{
  return self->library != NULL ? self->error != NULL && lv_library_take_damage (self->library)
                               : lv_sql_error_may_be_damage (self->error);
}

/* If this fails, the first error says best what is wrong with the file. */
static gboolean
recover (LvLibraryCall *self, LvRescueSources sources)
{
  g_autoptr (GError) error = NULL;
  LvLibrary *library = NULL;

  if (self->on_damage == LV_ON_DAMAGE_FAIL || self->rescue != NULL || !is_damaged (self))
    return FALSE;

  if (self->on_damage == LV_ON_DAMAGE_RESCUE)
    library = lv_library_rescue (self->path, sources, &self->rescue, &error);
  else if ((self->rescue = lv_library_repair (self->path, sources, &error)) != NULL)
    library = lv_library_open (self->path, &error);

  if (library == NULL)
    {
      if (!lv_sql_error_may_be_damage (error))
        lv_cli_fail_error (self->path, error);
      return FALSE;
    }

  lv_cli_warn_of_damage (self->path, self->rescue);
  g_clear_error (&self->error);
  g_clear_object (&self->library);
  self->library = library;
  return TRUE;
}

gboolean
lv_library_call_recover (LvLibraryCall *self)
{
  return recover (self, (LvRescueSources){ NULL });
}

gboolean
lv_library_call_begin (LvLibraryCall *self, const LvUsage *usage, GStrv args)
{
  if (!lv_library_call_parse (self, usage, args))
    return FALSE;

  self->library = lv_library_open (self->path, &self->error);
  if (self->library == NULL && !lv_library_call_recover (self))
    lv_library_call_end (self);
  return self->library != NULL;
}

gboolean
lv_library_call_open_verified (LvLibraryCall *self, LvRescueSources sources)
{
  self->library = lv_library_open (self->path, &self->error);
  if ((self->library != NULL && lv_library_verify (self->library, &self->error))
      || recover (self, sources))
    return TRUE;

  lv_library_call_end (self);
  return FALSE;
}

LvExit
lv_library_call_end (LvLibraryCall *self)
{
  gboolean rescued = self->rescue != NULL && self->rescue->old_file == NULL;

  if (self->error == NULL && self->is_own && !rescued)
    lv_library_back_up_if_due (self->library, LV_SQL_BACKUP_EVERY, NULL);

  if (self->error != NULL)
    lv_cli_fail_error (self->path, self->error);
  if (rescued
      || (self->library != NULL ? lv_library_take_damage (self->library)
                                : g_error_matches (self->error, LV_ERROR, LV_ERROR_MALFORMED)))
    lv_cli_warn (_ ("The library needs repair. Run “livret-cli library repair”, or restore a "
                    "backup."));

  return self->error != NULL || rescued || (self->rescue != NULL && self->rescue->losses->len > 0)
             ? LV_EXIT_TROUBLE
             : LV_EXIT_OK;
}

void
lv_library_call_clear (LvLibraryCall *self)
{
  g_strfreev (self->operands);
  g_free (self->path);
  g_clear_pointer (&self->rescue, lv_rescue_report_free);
  g_clear_object (&self->library);
  g_clear_object (&self->packs);
  g_clear_error (&self->error);
}

LvItem *
lv_library_call_dup_list (LvLibraryCall *self)
{
  g_autoptr (LvItem) item = lv_library_dup_item (self->library, self->operands[0], &self->error);

  if (item == NULL || item->current->kind == LV_ITEM_LIST)
    return g_steal_pointer (&item);

  lv_fail (&self->error, LV_ERROR_WRONG_KIND, 0,
           _ ("“%s” is a shared rule pack or event, not a list."), item->id);
  return NULL;
}

char *
lv_library_call_describe_conflict (LvLibraryCall *self, const char *id)
{
  g_autoptr (LvItem) item = lv_library_dup_item (self->library, id, NULL);
  g_autoptr (GPtrArray) sides =
      item != NULL && item->in_conflict ? lv_library_list_sides (self->library, id, NULL) : NULL;
  GString *text;

  if (sides == NULL || sides->len == 0)
    return NULL;

  text = g_string_new (NULL);
  g_string_printf (text,
                   _ ("There is a conflict in “%s” (%s). Choose a side in Livret, or with "
                      "“livret-cli library resolve %s REVISION”:"),
                   item->name != NULL ? item->name : _ ("Untitled"), id, id);
  for (guint i = 0; i < sides->len; i++)
    {
      const LvConflictSide *side = sides->pdata[i];
      g_autofree char *byline = lv_revision_dup_byline (side->tip);

      g_string_append_printf (text, "\n  %s  ", side->tip->id);
      g_string_append_printf (text, side->own ? _ ("%s (your side)") : "%s", byline);
    }
  return g_string_free (text, FALSE);
}

void
lv_library_call_warn_of_conflict (LvLibraryCall *self, const char *id)
{
  g_autofree char *conflict = lv_library_call_describe_conflict (self, id);

  if (conflict != NULL)
    lv_cli_warn (_ ("Warning: %s"), conflict);
}

/* --db may stand before the command, so it is moved to where the command's options are. */
static GStrv
dup_with_command_first (GStrv args)
{
  GStrv moved = g_strdupv (args);
  guint at = 1;

  if (g_strcmp0 (args[1], "--db") == 0 && args[2] != NULL)
    at = 3;
  else if (args[1] != NULL && g_str_has_prefix (args[1], "--db="))
    at = 2;

  if (moved[at] == NULL)
    while (at > 1)
      g_clear_pointer (&moved[--at], g_free);
  for (; at > 1; at--)
    {
      char *command = moved[at];

      moved[at] = moved[at - 1];
      moved[at - 1] = command;
    }
  return moved;
}

LvExit
lv_cli_library (GStrv args)
{
  static const LvCommand commands[] = {
    { "add", N_ ("Store a list, and print its new id"), lv_cli_library_add },
    { "update", N_ ("Store a new revision of a list"), lv_cli_library_update },
    { "get", N_ ("Write a list to a file"), lv_cli_library_get },
    { "list", N_ ("Show or search the lists"), lv_cli_library_list },
    { "history", N_ ("Show a list’s revisions"), lv_cli_library_history },
    { "delete", N_ ("Move a list to the bin"), lv_cli_library_delete },
    { "restore", N_ ("Bring a list back from the bin, or back to a revision"),
      lv_cli_library_restore },
    { "name", N_ ("Name a revision of a list"), lv_cli_library_name },
    { "sync", N_ ("Share every list through a club’s folder"), lv_cli_library_sync },
    { "resolve", N_ ("Resolve a conflict"), lv_cli_library_resolve },
    { "member", N_ ("Show or set the name on your revisions"), lv_cli_library_member },
    { "backup", N_ ("Copy the whole library to one file"), lv_cli_library_back_up },
    { "restore-backup", N_ ("Bring back what a backup holds"), lv_cli_library_restore_backup },
    { "repair", N_ ("Check the library, and mend any damage"), lv_cli_library_repair },
    { "export", N_ ("Write every list as a roster file"), lv_cli_library_export },
    { NULL },
  };
  g_auto (GStrv) ordered = dup_with_command_first (args);

  return lv_cli_dispatch ("livret-cli library", commands, ordered);
}
