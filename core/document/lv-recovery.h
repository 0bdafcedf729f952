#pragma once

#include "core/document/lv-document.h"

G_BEGIN_DECLS

/* Keeps a copy of a document's unsaved work in the user's data folder, at most a second behind,
 * until that work is saved or this is freed. So a copy outlives only a crash. */

typedef struct LvRecovery LvRecovery;

LvRecovery *lv_recovery_new (LvDocument *document);
void lv_recovery_free (LvRecovery *self);

/* The work that crashes left: LvRecovery, each with a modified document. The caller takes each one
 * over. A copy that is still in use, or cannot be read, stays where it is. */
GPtrArray *lv_recovery_find_all (LvPackStore *packs);

LvDocument *lv_recovery_get_document (LvRecovery *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvRecovery, lv_recovery_free)

G_END_DECLS
