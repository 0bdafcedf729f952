#pragma once

#include "core/event/lv-scoring.h"

#include <adwaita.h>

G_BEGIN_DECLS

/* The part of an event's form that says how it is drawn and scored. */

#define LV_TYPE_SCORING_GROUP (lv_scoring_group_get_type ())
G_DECLARE_FINAL_TYPE (LvScoringGroup, lv_scoring_group, LV, SCORING_GROUP, AdwPreferencesGroup)

void lv_scoring_group_show (LvScoringGroup *self, const LvScoring *scoring);
gboolean lv_scoring_group_read (LvScoringGroup *self, LvScoring *out, GError **error);

G_END_DECLS
