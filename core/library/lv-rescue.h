#pragma once

#include "core/library/lv-library.h"

G_BEGIN_DECLS

/* Gets all that is whole out of a damaged library. What is not whole is taken from its automatic
 * backups and its club's folder. A revision that is in none of them is left out, and those that
 * followed it are given new parents, and so new ids. */

/* More places to look in. Either may be NULL. */
typedef struct
{
  const char *backup;
  const char *club_folder;
} LvRescueSources;

typedef struct
{
  guint n_lists;     /* that it now has */
  guint n_healed;    /* of those, how many needed a backup or the club */
  GPtrArray *losses; /* a sentence for each revision or template that is known to be lost */
  char *old_file;    /* after a repair, where the damaged file is kept */
} LvRescueReport;

void lv_rescue_report_free (LvRescueReport *self);

/* "The file was damaged. 12 lists were rescued." */
char *lv_rescue_report_dup_summary (const LvRescueReport *self);

/* A sound library in memory, made from the one at @path, which is not written. */
LvLibrary *lv_library_rescue (const char *path, LvRescueSources sources, LvRescueReport **report,
                              GError **error);

/* The same, written over the library at @path. Others may have that open, and see it change. */
LvRescueReport *lv_library_repair (const char *path, LvRescueSources sources, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvRescueReport, lv_rescue_report_free)

G_END_DECLS
