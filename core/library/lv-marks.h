#pragma once

#include "core/document/lv-document.h"
#include "core/library/lv-library.h"

G_BEGIN_DECLS

/* What this member has noted of a revision. A marked revision is sealed, so no quick edit replaces
 * it. Marks go into backups, but not to the club. */

typedef struct
{
  char *name;      /* NULL if it has none */
  gint64 exported; /* when it last was, in Unix seconds; 0 for never */
  gint64 printed;
} LvMarks;

LvMarks *lv_library_dup_marks (LvLibrary *self, const LvRevision *revision);
void lv_marks_free (LvMarks *self);

/* "Sent to Leeds · Exported · Printed"; NULL if there are none. */
char *lv_marks_dup_text (const LvMarks *self);

/* A blank @name removes it. */
gboolean lv_library_name_revision (LvLibrary *self, const LvRevision *revision, const char *name,
                                   GError **error);

/* Marks the latest revision of the list @id that holds @roster. */
gboolean lv_library_mark_output (LvLibrary *self, const char *id, const LvRoster *roster,
                                 LvOutput output, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvMarks, lv_marks_free)

G_END_DECLS
