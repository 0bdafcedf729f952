#pragma once

#include "app/cli/lv-cli.h"
#include "core/library/lv-library.h"

G_BEGIN_DECLS

/* What the commands of `livret-cli library` share. */

typedef struct
{
  GStrv operands;
  LvLibrary *library;
  LvPackStore *packs;
  GError *error;
} LvLibraryCall;

/* Parses @args by @usage and --db, and opens the library. FALSE, having said why, if it cannot. */
gboolean lv_library_call_begin (LvLibraryCall *self, const LvUsage *usage, GStrv args);

/* Says what the call's error is, if it has one, and gives the status that follows from that. */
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

LvExit lv_cli_library_sync (GStrv args);
LvExit lv_cli_library_resolve (GStrv args);
LvExit lv_cli_library_member (GStrv args);
LvExit lv_cli_library_back_up (GStrv args);
LvExit lv_cli_library_restore_backup (GStrv args);
LvExit lv_cli_library_export (GStrv args);

G_END_DECLS
