#pragma once

#include "core/engine/rules/lv-pack.h"

G_BEGIN_DECLS

/* A pack as data for BattleScribe and the apps that read its format: see docs/battlescribe.md. */

typedef struct
{
  char *name; /* safe as a file name */
  GBytes *contents;
} LvBsFile;

typedef struct
{
  GPtrArray *files; /* LvBsFile: the game system (.gst), then a catalogue (.cat) for each army */
  GPtrArray *notes; /* sentences: what the format cannot hold, and which values are provisional */
} LvBsData;

LvBsData *lv_bs_data_new (const LvPack *pack);
void lv_bs_data_free (LvBsData *self);

/* Writes the files into @folder, which is made if need be. */
gboolean lv_bs_data_save (const LvBsData *self, const char *folder, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvBsData, lv_bs_data_free)

G_END_DECLS
