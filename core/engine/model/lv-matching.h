#pragma once

#include "core/engine/model/lv-edit.h"

G_BEGIN_DECLS

/* Which Divisions and units of one list are the same as which of another: by id where the lists
 * have ids in common, and by likeness where they have none. */

typedef struct LvMatching LvMatching;

typedef enum
{
  LV_SIDE_BEFORE,
  LV_SIDE_AFTER,
} LvSide;

/* Borrows both rosters. */
LvMatching *lv_matching_new (const LvRoster *before, const LvRoster *after);
void lv_matching_free (LvMatching *self);

/* The index in the other list of @side's Division, or -1. */
int lv_matching_get_division (const LvMatching *self, LvSide side, guint division);

/* The place in the other list of @side's unit, or NULL. */
const LvPlace *lv_matching_get_unit (const LvMatching *self, LvSide side, LvPlace place);

typedef enum
{
  LV_ADOPT_MISSING, /* only units without an id take one */
  LV_ADOPT_ALL,     /* for a form that has no ids, whose reader made them up */
} LvAdoption;

/* @roster with the ids of its counterparts in @model, so that it can follow on from that. */
LvRoster *lv_roster_adopt_ids (const LvRoster *roster, const LvRoster *model, LvAdoption adoption);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvMatching, lv_matching_free)

G_END_DECLS
