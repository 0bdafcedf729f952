#pragma once

#include "app/cli/lv-cli.h"
#include "core/library/lv-rescue.h"

G_BEGIN_DECLS

/* What the commands of `livret-cli library` share. */

/* What a command does about a damaged library. */
typedef enum
{
  LV_ON_DAMAGE_FAIL,
  LV_ON_DAMAGE_RESCUE, /* reads what is whole, and leaves the file as it is */
  LV_ON_DAMAGE_REPAIR,
} LvOnDamage;

typedef struct
{
  LvOnDamage on_damage; /* set by the command; the rest starts as 0 */
  GStrv operands;
  char *path;
  gboolean is_own; /* there was no --db */
  LvLibrary *library;
  LvPackStore *packs;
  LvRescueReport *rescue; /* NULL unless it was damaged */
  GError *error;
} LvLibraryCall;

/* Parses @args by @usage and --db. FALSE, having said why, if it cannot. So are the next two. */
gboolean lv_library_call_parse (LvLibraryCall *self, const LvUsage *usage, GStrv args);

/* Parses them, and opens the library. */
gboolean lv_library_call_begin (LvLibraryCall *self, const LvUsage *usage, GStrv args);

/* After parsing: opens the library and verifies all of it. */
gboolean lv_library_call_open_verified (LvLibraryCall *self, LvRescueSources sources);

/* If the call's error is due to damage, deals with that, clears the error and returns TRUE. */
gboolean lv_library_call_recover (LvLibraryCall *self);

/* Warns that the file at @path was damaged, and of what is lost. */
void lv_cli_warn_of_damage (const char *path, const LvRescueReport *report);

/* Says what the call's error is, if it has one, and gives the status that follows from that and
 * from any damage. The user's own library also gets its automatic backup. */
LvExit lv_library_call_end (LvLibraryCall *self);

void lv_library_call_clear (LvLibraryCall *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LvLibraryCall, lv_library_call_clear)

/* The list that the first operand names; NULL sets the call's error. */
LvItem *lv_library_call_dup_list (LvLibraryCall *self);

/* Says so, and who disagrees, if the list with @id is in conflict. */
void lv_library_call_warn_of_conflict (LvLibraryCall *self, const char *id);

/* "“VII Corps” (k3f9…) is in conflict…"; NULL if it is not. */
char *lv_library_call_describe_conflict (LvLibraryCall *self, const char *id);

LvExit lv_cli_library_add (GStrv args);
LvExit lv_cli_library_update (GStrv args);
LvExit lv_cli_library_get (GStrv args);
LvExit lv_cli_library_list (GStrv args);
LvExit lv_cli_library_history (GStrv args);
LvExit lv_cli_library_delete (GStrv args);
LvExit lv_cli_library_restore (GStrv args);
LvExit lv_cli_library_name (GStrv args);

LvExit lv_cli_library_sync (GStrv args);
LvExit lv_cli_library_resolve (GStrv args);
LvExit lv_cli_library_member (GStrv args);
LvExit lv_cli_library_back_up (GStrv args);
LvExit lv_cli_library_restore_backup (GStrv args);
LvExit lv_cli_library_repair (GStrv args);
LvExit lv_cli_library_export (GStrv args);

G_END_DECLS
