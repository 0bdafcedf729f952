#pragma once

#include "core/packs/lv-pack-store.h"

G_BEGIN_DECLS

/* Installing a pack that the user has been given, as a file or through a club. */

typedef enum
{
  LV_INSTALL_ADD,
  LV_INSTALL_REPLACE,
  LV_INSTALL_NOTHING, /* the store has just this pack, wording and all */
} LvInstallKind;

typedef struct
{
  LvInstallKind kind;
  LvPackStore *store;
  LvPack *pack;      /* an edited shipped pack has an id of its own here */
  LvPack *installed; /* the one with that id, or NULL */
} LvPackInstall;

/* Reads and validates the pack @file, and works out what installing it would do. */
LvPackInstall *lv_pack_install_new (LvPackStore *store, GBytes *file, GError **error);

LvPackInstall *lv_pack_install_ref (LvPackInstall *self);
void lv_pack_install_unref (LvPackInstall *self);

/* What would be added or replaced, with its differences, for the user to agree to. */
char *lv_pack_install_describe (const LvPackInstall *self);

gboolean lv_pack_install_apply (const LvPackInstall *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvPackInstall, lv_pack_install_unref)

G_END_DECLS
