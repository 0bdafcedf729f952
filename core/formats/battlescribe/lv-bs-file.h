#pragma once

#include "core/formats/lv-reading.h"
#include "core/formats/lv-sample.h"

G_BEGIN_DECLS

/* BattleScribe's files, for the table of formats. */

/* Whether it is one of them, with the root element @root, or with any if that is NULL. */
gboolean lv_sample_is_battlescribe (const LvSample *sample, const char *root);

/* A zip of just a roster. */
gboolean lv_sample_is_rosz (const LvSample *sample, const char *unused);

gboolean lv_read_ros (GBytes *bytes, LvReading *reading, GError **error);
gboolean lv_read_rosz (GBytes *bytes, LvReading *reading, GError **error);

G_END_DECLS
