#pragma once

#include "core/engine/model/lv-roster.h"
#include "core/engine/rules/lv-pack.h"

#include <gio/gio.h>

G_BEGIN_DECLS

/* The packs that this user has: the shipped ones and those installed in a folder. Packs are read
 * when first asked for. Look-ups are safe from any thread.
 *
 * Signal "changed": a pack was installed, replaced or removed. */

#define LV_TYPE_PACK_STORE (lv_pack_store_get_type ())
G_DECLARE_FINAL_TYPE (LvPackStore, lv_pack_store, LV, PACK_STORE, GObject)

/* @folder need not exist. NULL means the usual one, in the user's data folder. */
LvPackStore *lv_pack_store_new (const char *folder);

/* The pack with @id; LV_ERROR_PACK_MISSING, with that id, if there is none. */
LvPack *lv_pack_store_dup (LvPackStore *self, const char *id, GError **error);

/* The pack that @roster names, or else its game's shipped one. */
LvPack *lv_pack_store_dup_for_roster (LvPackStore *self, const LvRoster *roster, GError **error);

/* The pack in the file @id_or_path, if there is such a file, or else the one with that id. */
LvPack *lv_pack_store_resolve (LvPackStore *self, const char *id_or_path, GError **error);
gboolean lv_pack_names_file (const char *id_or_path);

/* Every pack (LvPack), the shipped ones first. */
GPtrArray *lv_pack_store_list (LvPackStore *self);

/* The same; @problems gets a line for each file in the folder that had to be passed over. */
GPtrArray *lv_pack_store_list_with_problems (LvPackStore *self, GStrv *problems);

/* Keeps @pack under its fingerprint, so that a later change can be explained. */
gboolean lv_pack_store_keep (LvPackStore *self, const LvPack *pack, GError **error);

/* The kept or shipped pack with @fingerprint, or NULL. */
LvPack *lv_pack_store_dup_kept (LvPackStore *self, const char *fingerprint);

/* Adds @pack, or replaces the one with its id. A shipped pack's id is refused, and so is a pack
 * that fails lv_pack_validate(). */
gboolean lv_pack_store_install (LvPackStore *self, const LvPack *pack, GError **error);

/* For a pack that came inside another file, such as an event: keeps it, and installs it unless one
 * with its id is there already. Lists that name it can then be checked on their own. */
gboolean lv_pack_store_adopt (LvPackStore *self, const LvPack *pack, GError **error);

/* Uninstalls a pack. Its values are kept, by fingerprint. */
gboolean lv_pack_store_remove (LvPackStore *self, const char *id, GError **error);

/* A shipped pack, which lives as long as the program; NULL if none has @id. */
const LvPack *lv_pack_get_shipped (const char *id);

/* Whether @pack has the id and the values of a shipped one. */
gboolean lv_pack_is_shipped (const LvPack *pack);

G_END_DECLS
