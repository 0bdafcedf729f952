/* The library commands that carry lists to other members, and to safety. */

#include "app/cli/library/lv-cli-library.h"

#include "core/engine/base/lv-i18n.h"
#include "core/library/lv-backup.h"
#include "core/library/lv-club.h"

LvExit
lv_cli_library_sync (GStrv args)
{
  const LvUsage usage = {
    "library sync",
    _ ("FOLDER"),
    _ ("Takes in what is new in a club’s folder, puts every list there, and names any conflicts."),
    NULL,
    1,
    1
  };
  g_auto (LvLibraryCall) call = { LV_ON_DAMAGE_REPAIR };
  g_autoptr (LvClub) club = NULL;
  g_autoptr (LvSyncReport) report = NULL;
  g_auto (GStrv) conflicts = NULL;

  if (!lv_library_call_parse (&call, &usage, args)
      || !lv_library_call_open_verified (&call,
                                         (LvRescueSources){ .club_folder = call.operands[0] }))
    return LV_EXIT_TROUBLE;

  club = lv_club_new (call.operands[0]);
  report = lv_club_sync (club, call.library, LV_SEND_ALL);
  if (report->failure == NULL || report->received + report->sent > 0)
    lv_cli_print (_ ("Revisions received: %u. Sent: %u.\n"), report->received, report->sent);
  for (guint i = 0; i < report->notices->len; i++)
    lv_cli_warn ("%s", ((LvClubNotice *) report->notices->pdata[i])->message);

  conflicts = lv_library_find_conflicts (call.library, &call.error);
  for (guint i = 0; conflicts != NULL && conflicts[i] != NULL; i++)
    {
      g_autofree char *conflict = lv_library_call_describe_conflict (&call, conflicts[i]);

      if (conflict != NULL)
        lv_cli_print ("%s\n", conflict);
    }
  return report->failure != NULL ? lv_cli_fail_error (call.operands[0], report->failure)
                                 : lv_library_call_end (&call);
}

LvExit
lv_cli_library_resolve (GStrv args)
{
  gboolean keep_all = FALSE;
  const GOptionEntry options[] = {
    { "keep-all", 0, 0, G_OPTION_ARG_NONE, &keep_all,
      N_ ("Also keep each other side, as a list of its own") },
    { NULL },
  };
  const LvUsage usage = {
    "library resolve",
    _ ("ID REVISION"),
    _ ("Resolves a conflict in favour of one side. The others stay in the history."),
    options,
    2,
    2
  };
  g_auto (LvLibraryCall) call = { 0 };
  g_autoptr (GPtrArray) sides = NULL;
  g_autoptr (LvRevision) chosen = NULL;

  if (!lv_library_call_begin (&call, &usage, args))
    return LV_EXIT_TROUBLE;

  sides = lv_library_list_sides (call.library, call.operands[0], &call.error);
  chosen = sides != NULL ? lv_library_dup_revision (call.library, call.operands[0],
                                                    call.operands[1], &call.error)
                         : NULL;
  if (chosen == NULL)
    return lv_library_call_end (&call);
  if (sides->len == 0)
    return lv_cli_fail (_ ("That list is not in conflict."));

  for (guint i = 0; i < sides->len; i++)
    if (g_str_equal (((LvConflictSide *) sides->pdata[i])->tip->id, chosen->id))
      {
        lv_library_resolve (call.library, sides, i,
                            keep_all ? LV_OTHERS_TO_COPIES : LV_OTHERS_TO_HISTORY, &call.error);
        return lv_library_call_end (&call);
      }

  lv_library_call_warn_of_conflict (&call, call.operands[0]);
  return lv_cli_fail (_ ("That revision is not one of the sides."));
}

LvExit
lv_cli_library_member (GStrv args)
{
  const LvUsage usage = { "library member",
                          _ ("[NAME]"),
                          _ ("Shows or sets the name that your revisions carry."),
                          NULL,
                          0,
                          1 };
  g_auto (LvLibraryCall) call = { 0 };
  g_autofree char *name = NULL;

  if (!lv_library_call_begin (&call, &usage, args))
    return LV_EXIT_TROUBLE;

  if (call.operands[0] != NULL
      && !lv_library_set_setting (call.library, LV_SETTING_MEMBER, call.operands[0], &call.error))
    return lv_library_call_end (&call);

  name = lv_library_dup_setting (call.library, LV_SETTING_MEMBER);
  lv_cli_print ("%s\n", name);
  return LV_EXIT_OK;
}

LvExit
lv_cli_library_back_up (GStrv args)
{
  const LvUsage usage = { "library backup",
                          _ ("FILE"),
                          _ ("Copies the whole library, with every revision, to one file."),
                          NULL,
                          1,
                          1 };
  g_auto (LvLibraryCall) call = { LV_ON_DAMAGE_RESCUE };

  /* The backup that this replaces may have what a damaged library has lost. */
  if (!lv_library_call_parse (&call, &usage, args)
      || !lv_library_call_open_verified (&call, (LvRescueSources){ call.operands[0] }))
    return LV_EXIT_TROUBLE;
  return lv_library_back_up (call.library, call.operands[0], &call.error)
             ? lv_library_call_end (&call)
             : lv_cli_fail_error (call.operands[0], call.error);
}

LvExit
lv_cli_library_restore_backup (GStrv args)
{
  const LvUsage usage = { "library restore-backup",
                          _ ("FILE"),
                          _ ("Adds what a backup holds and the library lacks. Later work is kept."),
                          NULL,
                          1,
                          1 };
  g_auto (LvLibraryCall) call = { LV_ON_DAMAGE_REPAIR };
  g_autoptr (LvRescueReport) damage = NULL;
  g_autoptr (LvLibrary) backup = NULL;
  LvExit status;
  guint n;

  if (!lv_library_call_parse (&call, &usage, args))
    return LV_EXIT_TROUBLE;

  backup = lv_library_open_backup (call.operands[0], &damage, &call.error);
  if (backup == NULL)
    return lv_cli_fail_error (call.operands[0], call.error);
  if (damage != NULL)
    lv_cli_warn_of_damage (call.operands[0], damage);
  if (!lv_library_call_open_verified (&call, (LvRescueSources){ call.operands[0] }))
    return LV_EXIT_TROUBLE;
  if (!lv_library_restore_backup (call.library, backup, &n, &call.error))
    return lv_library_call_end (&call);

  n += call.rescue != NULL ? call.rescue->n_healed : 0;
  lv_cli_print (LV_N ("Restored %u list.\n", "Restored %u lists.\n", n), n);
  status = lv_library_call_end (&call);
  return damage != NULL ? LV_EXIT_TROUBLE : status;
}

LvExit
lv_cli_library_repair (GStrv args)
{
  const LvUsage usage = {
    "library repair", NULL,
    _ ("Checks the whole library. If it is damaged, keeps what is whole, and takes the rest from "
       "its automatic backups and the club’s folder.")
  };
  g_auto (LvLibraryCall) call = { LV_ON_DAMAGE_REPAIR };

  if (!lv_library_call_parse (&call, &usage, args)
      || !lv_library_call_open_verified (&call, (LvRescueSources){ NULL }))
    return LV_EXIT_TROUBLE;
  if (call.rescue == NULL)
    lv_cli_print ("%s\n", _ ("The library is not damaged."));
  return lv_library_call_end (&call);
}

LvExit
lv_cli_library_export (GStrv args)
{
  const LvUsage usage = { "library export",
                          _ ("FOLDER"),
                          _ ("Writes every list as a plain roster file. No file is overwritten."),
                          NULL,
                          1,
                          1 };
  g_auto (LvLibraryCall) call = { LV_ON_DAMAGE_RESCUE };
  guint n;

  if (!lv_library_call_parse (&call, &usage, args)
      || !lv_library_call_open_verified (&call, (LvRescueSources){ NULL }))
    return LV_EXIT_TROUBLE;

  lv_library_export (call.library, call.operands[0], &n, &call.error);
  lv_cli_print (LV_N ("Wrote %u file.\n", "Wrote %u files.\n", n), n);
  return call.error == NULL ? lv_library_call_end (&call)
                            : lv_cli_fail_error (call.operands[0], call.error);
}
