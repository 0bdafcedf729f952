#pragma once

#include "core/io/lv-sql.h"
#include "core/library/lv-graph.h"
#include "core/library/lv-library.h"

G_BEGIN_DECLS

/* What the files of core/library share. `revisions` is the truth; the rest of an item's row, and
 * its search words, follow from it by lv_library_update_item(). */

extern const LvSqlSchema lv_library_schema;

/* Takes @sql. @path is that of the file that it stands for. */
LvLibrary *lv_library_new_in_memory (LvSql *sql, const char *path);

LvSql *lv_library_get_sql (LvLibrary *self);
gint64 lv_library_get_time (LvLibrary *self);

/* Notes that the library is damaged, sets @error to @message, and returns FALSE. */
gboolean lv_library_fail_damaged (LvLibrary *self, const char *message, GError **error);

/* A value that this member keeps about @id, as the setting "@prefix@id"; NULL if there is none.
 * Settings keep the library at format 1, and every version carries them through a backup. */
char *lv_library_dup_note (LvLibrary *self, const char *prefix, const char *id);
gboolean lv_library_set_note (LvLibrary *self, const char *prefix, const char *id,
                              const char *value, GError **error);

/* The name that stands in for the member's until they give one. */
char *lv_library_dup_account_name (void);

/* Stores @draft as this member's, and shares its item, which keeps its tags. With no @parents it
 * follows all that is there. */
gboolean lv_library_share_draft (LvLibrary *self, LvRevision draft, const char *const *parents,
                                 GError **error);

/* Records @id for lv_library_is_own(). */
void lv_library_set_own (LvLibrary *self, const char *id);

/* Commits an outermost transaction, and emits "changed". */
gboolean lv_library_commit (LvLibrary *self, LvTransaction *transaction, GError **error);

/* The first column of each of the @rows. */
GStrv lv_library_collect (LvStatement *rows, GError **error);

/* The revision in a @row of its id and its bytes, which are verified against the id. */
LvRevision *lv_library_read_row (LvLibrary *self, LvStatement *row, GError **error);

/* The revision with exactly this @id. */
LvRevision *lv_library_load (LvLibrary *self, const char *id, GError **error);
LvGraph *lv_library_load_graph (LvLibrary *self, const char *item, GError **error);

/* These need a transaction, in which each item that gets a revision must also be updated. */

/* Does nothing if @revision is there already. Its parents must be, and are sealed. */
gboolean lv_library_insert (LvLibrary *self, const LvRevision *revision, LvSealing step,
                            GError **error);

/* Merges the item's tips or finds them in conflict, and records how it stands. @own is the revision
 * that this member has just made, or NULL. */
gboolean lv_library_update_item (LvLibrary *self, const char *item, const char *own,
                                 GError **error);

/* Stores @draft, which is of no list, after @parents or else all of its item's tips, unless it says
 * nothing new. */
gboolean lv_library_store_file (LvLibrary *self, LvRevision draft, const char *const *parents,
                                GError **error);

gboolean lv_library_mark_shared (LvLibrary *self, const char *id, gboolean shared, GError **error);

/* Gives the marks of the revision with the id @from to that with the id @to. */
gboolean lv_library_move_marks (LvLibrary *self, const char *from, const char *to, GError **error);

/* Adds those of @source's that the library lacks. The ids of damaged templates are added to the set
 * @damaged, unless that is NULL. */
gboolean lv_library_copy_templates_and_settings (LvLibrary *self, LvSql *source,
                                                 GHashTable *damaged, GError **error);

/* Replaces the words by which the item in @row is found. */
gboolean lv_library_index (LvLibrary *self, gint64 row, const LvRevision *revision, GError **error);

G_END_DECLS
