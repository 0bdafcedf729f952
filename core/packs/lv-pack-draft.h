#pragma once

#include "core/packs/lv-pack-store.h"

G_BEGIN_DECLS

/* A pack that is open for editing, with its undo history. An edit is made on a copy, so one that
 * fails half-way is simply not committed:
 *
 *   g_autoptr (LvPack) pack = lv_pack_draft_begin (draft);
 *   if (lv_pack_edit_set (pack, path, "max", "4", &error))
 *     lv_pack_draft_commit (draft, pack);
 *
 * Signals: "changed", after every step. "reshaped" comes before it if records were added, removed
 * or moved, so that paths may now mean something else; prices and profile values do not count. */

#define LV_TYPE_PACK_DRAFT (lv_pack_draft_get_type ())
G_DECLARE_FINAL_TYPE (LvPackDraft, lv_pack_draft, LV, PACK_DRAFT, GObject)

/* A draft of @pack itself if that is installed in @packs, and otherwise of a copy with a new id.
 * It starts from lv_pack_dup_current(). */
LvPackDraft *lv_pack_draft_new (LvPackStore *packs, const LvPack *pack);
LvPackDraft *lv_pack_draft_new_game (LvPackStore *packs, const char *name);

/* A draft keeps a copy of its unsaved edits until it is closed. This gives an LvPackDraft for each
 * that never was, as after a crash; it need not be valid yet. */
GPtrArray *lv_pack_draft_recover_all (LvPackStore *packs);
void lv_pack_draft_close (LvPackDraft *self);

const LvPack *lv_pack_draft_get_pack (LvPackDraft *self);

/* The pack as it was last saved, or NULL if it never was. */
const LvPack *lv_pack_draft_get_saved (LvPackDraft *self);

/* An unsealed copy of the pack, to change. */
LvPack *lv_pack_draft_begin (LvPackDraft *self);

/* Seals @pack and makes it the current state, as one step of undo. An equal pack is no step. */
void lv_pack_draft_commit (LvPackDraft *self, LvPack *pack);

/* Whether the values that later steps change are house rules, and not from the rulebook. */
void lv_pack_draft_set_house_rules (LvPackDraft *self, gboolean house_rules);

gboolean lv_pack_draft_can_undo (LvPackDraft *self);
gboolean lv_pack_draft_can_redo (LvPackDraft *self);
void lv_pack_draft_undo (LvPackDraft *self);
void lv_pack_draft_redo (LvPackDraft *self);

gboolean lv_pack_draft_is_modified (LvPackDraft *self);

/* Installs the pack, under the next version if it was saved before. If that fails, as it does for
 * an invalid pack, the edits stay. Unless @overwrite is set, it fails with
 * LV_ERROR_CHANGED if another version has been installed meanwhile. */
gboolean lv_pack_draft_save (LvPackDraft *self, gboolean overwrite, GError **error);

G_END_DECLS
