#pragma once

#include "core/engine/rules/lv-finding.h"
#include "core/packs/lv-pack-path.h"

G_BEGIN_DECLS

/* Whether a pack's values are consistent. A pack from outside the program must pass
 * lv_pack_validate() before it judges a list. */

typedef struct
{
  LvSeverity severity; /* a warning is odd, but does not stop the pack from being used */
  LvPackPath path;
  char *message; /* names the place */
} LvPackFault;

/* Every LvPackFault, the errors first. */
GPtrArray *lv_pack_find_faults (const LvPack *pack);

/* Fails with LV_ERROR_INVALID, naming the first error and counting the rest. */
gboolean lv_pack_validate (const LvPack *pack, GError **error);

/* Whether reports use @key themselves, so that no rule may yield it. */
gboolean lv_pack_key_is_reserved (const char *key);

/* Reads a pack file and checks its form. The second validates it too. */
LvPack *lv_pack_read_unchecked (const char *path, GError **error);
LvPack *lv_pack_read (const char *path, GError **error);

G_END_DECLS
