#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A copy of unsaved work in the user's data folder, at most a second behind. Its owner discards it
 * when the work is saved or given up, so a copy outlives only a crash. */

typedef struct LvRecoveryFile LvRecoveryFile;

/* Gives the copy's contents. It may set @origin to any text on where the work came from. */
typedef GBytes *LvRecoveryFileFunc (gpointer data, char **origin);

/* @extension tells one kind of work from another. Nothing is written yet. */
LvRecoveryFile *lv_recovery_file_new (const char *extension);

/* The LvRecoveryFile of each copy with @extension that no running process has. */
GPtrArray *lv_recovery_file_find_all (const char *extension);

/* Leaves the copy where it is. */
void lv_recovery_file_free (LvRecoveryFile *self);

/* Writes what @func gives, in a moment. */
void lv_recovery_file_schedule (LvRecoveryFile *self, LvRecoveryFileFunc *func, gpointer data);
void lv_recovery_file_discard (LvRecoveryFile *self);

/* Both NULL if there is none, or it cannot be read. */
GBytes *lv_recovery_file_read (LvRecoveryFile *self, gsize max_size);
char *lv_recovery_file_dup_origin (LvRecoveryFile *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvRecoveryFile, lv_recovery_file_free)

G_END_DECLS
